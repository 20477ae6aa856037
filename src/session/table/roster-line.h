/* What one row of the roster says. */
#pragma once

#include "engine/army/view.h"
#include "engine/resolve/ruling.h"
#include "session/table/roster-model.h"

typedef enum {
    ADJ_MARK_NONE,
    ADJ_MARK_OPEN,   /* its card is shown */
    ADJ_MARK_NAMED,  /* in the pending order */
    ADJ_MARK_TARGET, /* of the pending order */
} AdjMark;

typedef struct {
    const AdjRecord *record;
    AdjView *view;
    char *detail;      /* a formation's level or size, or a strength that stands do not show; or NULL */
    gboolean is_level; /* the detail is a fire level with its strength */
    gboolean is_absent;
    gboolean is_folded;
    char *fold_action; /* "Fold Hays"; NULL for a unit */
} AdjRosterLine;

/* It lasts until the game changes. Nothing can be folded during a search. */
AdjRosterLine adj_roster_line(const AdjContext *context, const AdjRosterItem *item, gboolean can_fold);
void adj_roster_line_clear(AdjRosterLine *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjRosterLine, adj_roster_line_clear)

/* For a roster that has room for them: the grade of troops or else the arm, and the formation that it is in.
 * NULL when the unit has no such thing. The caller frees them. */
char *adj_roster_grade(const AdjContext *context, const AdjRecord *unit);
char *adj_roster_formation(const AdjContext *context, const AdjRecord *unit);

/* Makes `marks` a table from key to AdjMark, of those that the order names. `order` may be NULL. */
void adj_roster_find_marks(GHashTable *marks, const AdjOrder *order);
