/* The guide: what the umpire has still to check against his book, the most used first, and how much of what
 * his games use is his. All its texts are translated. */
#pragma once

#include "game/stand-ins.h"
#include "session/charts/reference.h"

typedef enum { ADJ_GUIDE_STEP, ADJ_GUIDE_CHART, ADJ_GUIDE_VALUE } AdjGuideKind;

typedef struct {
    AdjGuideKind kind;
    const char *id;   /* interned: that of the table's row, the chart or the value */
    const char *cell; /* interned: the value to ask for next; NULL for a step */
    char *title;
    char *remark;     /* "Used in 3 orders", or NULL */
    char *value;      /* "4.5″", "132 values", "Step" */
    const char *step; /* interned: of a step, the table's name */
    char *text;       /* of a step: what ours does */
} AdjGuideItem;

typedef struct {
    GArray *items;  /* AdjGuideItem */
    char *headline; /* "62% of what your games use is now yours" */
    char *advice;
    double fraction; /* that the headline gives */
} AdjGuide;

/* `uses` is from adj_stand_ins_count_uses(), over the files that adj_guide_games() gives. */
AdjGuide *adj_guide_new(const AdjContext *context, GHashTable *uses);
void adj_guide_free(AdjGuide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjGuide, adj_guide_free)

/* The paths of the open game and the recent ones. The caller frees them. */
GStrv adj_guide_games(AdjReference *reference);
/* Makes a whole step or chart his, as it stands. */
gboolean adj_guide_confirm(AdjReference *reference, const AdjGuideItem *item, GError **error);
