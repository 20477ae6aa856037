/* A shot, a check or a charge with no roster. Two units, which the umpire describes, stand in a scratch game,
 * where the ordinary procedures run. Nothing here touches another game or the disk. */
#pragma once

#include "game/game.h"

typedef struct AdjWhatIf AdjWhatIf;

typedef enum { ADJ_WHAT_IF_SHOT, ADJ_WHAT_IF_CHECK, ADJ_WHAT_IF_CHARGE, ADJ_WHAT_IF_N_KINDS } AdjWhatIfKind;
/* A check is the target's. */
typedef enum { ADJ_WHAT_IF_ACTOR, ADJ_WHAT_IF_TARGET, ADJ_WHAT_IF_N_SIDES } AdjWhatIfSide;

/* A shot between two regiments of infantry, under the system, charts, scale, switches and corrections of
 * `rules`, which it copies. */
AdjWhatIf *adj_what_if_new(const AdjContext *rules);
void adj_what_if_free(AdjWhatIf *what_if);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjWhatIf, adj_what_if_free)

/* Goes over to other rules, and keeps as much of each description as they allow. */
void adj_what_if_follow(AdjWhatIf *what_if, const AdjContext *rules);
/* The same game throughout. Its watchers hear of each change, after which its records are new ones. */
AdjGame *adj_what_if_game(const AdjWhatIf *what_if);

AdjWhatIfKind adj_what_if_kind(const AdjWhatIf *what_if);
void adj_what_if_set_kind(AdjWhatIf *what_if, AdjWhatIfKind kind);
/* The order, with its units and nothing else. The caller frees it. */
char *adj_what_if_line(const AdjWhatIf *what_if);
/* Named for its part in the order; NULL when it has none. */
const AdjRecord *adj_what_if_unit(const AdjWhatIf *what_if, AdjWhatIfSide side);

/* One thing that can be said of a side: a field of its unit, its brigade or its leader. */
typedef struct {
    AdjField field; /* as it is asked for, which may be narrower than the record's own */
    AdjValue value;
    const AdjRecord *record;
    gboolean is_rare;
} AdjAttribute;

/* AdjAttribute, the rare ones last; good until the next change. Free the array. */
GArray *adj_what_if_attributes(const AdjWhatIf *what_if, AdjWhatIfSide side);
/* Gives the attribute with that id a value, as it would be typed; no text brings back the default. On an
 * error nothing has changed. */
gboolean adj_what_if_describe(AdjWhatIf *what_if, AdjWhatIfSide side, const char *id, const char *text,
                              GError **error);
/* Makes it a shot with that weapon, by an arm that carries it. FALSE when none does. */
gboolean adj_what_if_arm_with(AdjWhatIf *what_if, const char *weapon);
/* Forgets both descriptions. */
void adj_what_if_clear(AdjWhatIf *what_if);
