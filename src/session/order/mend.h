/* Mending an earlier result through the pending order. Entries go by their numbers. It needs no display. */
#pragma once

#include "session/order/pending.h"

/* Takes back an entry and all that rest on it, and leaves its order on the line. */
void adj_mend_begin(AdjPending *pending, guint number);
/* The waiting entry whose order is on the line, or else the first that waits; 0 when none does. */
guint adj_mend_present(AdjPending *pending);
/* Puts the order of that present entry on the line, unless it is there. */
void adj_mend_edit(AdjPending *pending);
/* Leaves it out. */
void adj_mend_drop(AdjPending *pending);
/* Gives the one on the line as it has been edited, or else the next as it was. One that needs a new roll or
 * is refused stays on the line. TRUE if it was given, and another waits. */
gboolean adj_mend_give_next(AdjPending *pending);

/* What is said while orders wait to be given again. */
typedef struct {
    char *count;
    char *present; /* what the present entry came to before */
    const char *give_all;
    gboolean can_edit; /* its order is not on the line yet */
} AdjMendProgress;

/* At least one order must be waiting. */
AdjMendProgress adj_mend_progress(AdjPending *pending);
void adj_mend_progress_clear(AdjMendProgress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjMendProgress, adj_mend_progress_clear)

/* What to say before an entry is mended. With neither an obstacle nor a heading, there is no need to ask. */
typedef struct {
    char *obstacle; /* why it cannot be; or NULL */
    char *heading;
    char *body;
    GPtrArray *names; /* of the later entries that would go back with it: "Entry 12" */
    GPtrArray *gists; /* what each came to. A long list ends with "…", which has the name "". */
} AdjMendWarning;

AdjMendWarning adj_mend_warning(const AdjContext *context, guint number);
void adj_mend_warning_clear(AdjMendWarning *warning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjMendWarning, adj_mend_warning_clear)
