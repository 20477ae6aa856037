/* What a roster's column can hold, and the headers that say so. */
#pragma once

#include "engine/context.h"

typedef enum {
    ADJ_TARGET_NONE,
    ADJ_TARGET_LEVEL,  /* the name of the unit's formation at an AdjLevel */
    ADJ_TARGET_FIELD,  /* a field of the unit */
    ADJ_TARGET_GUN,    /* how many guns it has of one type */
    ADJ_TARGET_STANDS, /* its size in stands */
    ADJ_TARGET_STATE,  /* one of those in roster-state.h */
} AdjTargetKind;

typedef struct {
    AdjTargetKind kind;
    guint index;    /* the level, or the field */
    const char *id; /* as a map names it: the level's, the field's or the gun's */
    AdjWho owner;   /* of ADJ_TARGET_STATE: the row's unit, or its formation of one level */
} AdjTarget;

extern const AdjTarget adj_stands_target;

/* `rank` may be NULL. It is 0 for the target's own id, and higher the looser the match. */
AdjTarget adj_roster_target(const AdjContext *context, const char *header, guint *rank);
/* A level or a field. */
AdjTarget adj_target_at(const AdjContext *context, AdjTargetKind kind, guint index);
/* What its cells are read as. */
const AdjField *adj_target_field(const AdjContext *context, AdjTarget target);
/* Translated. */
const char *adj_target_label(const AdjContext *context, AdjTarget target);
/* AdjTarget: every level, field and type of gun that is worth offering. Free the array. */
GArray *adj_roster_targets(const AdjContext *context);
gboolean adj_target_equal(AdjTarget a, AdjTarget b);
/* The ids of every level and field, separated by commas. The caller frees it. */
char *adj_roster_target_ids(const AdjContext *context);
