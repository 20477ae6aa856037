/* What a roster and the choices made about it come to. It is worked out afresh after each choice, on any
 * thread, and makes nothing but a setup in memory. */
#pragma once

#include "engine/army/setup.h"
#include "files/columns/columns.h"
#include "files/columns/problem.h"
#include "files/layout/tidy.h"
#include "files/roster/outline.h"
#include "model/progress.h"

typedef struct {
    AdjImport *import;       /* a copy, with each mend's present line and each pick's whole path */
    GError *refusal;         /* why it is no roster at all; there are then no table, columns or problems */
    AdjTable *table;         /* with the mends made */
    AdjTidy *tidy;           /* the ledger, and where each row came from; NULL with no table */
    AdjColumns *columns;     /* as matched and mapped */
    AdjOutline *outline;     /* empty while the columns will not do */
    GPtrArray *problems;     /* AdjProblem, of the rows that are taken */
    AdjSetup *setup;         /* the sound rows among those, and the notices */
    AdjQuestions *questions; /* and offers */
    gboolean is_mustered;
} AdjRosterPreview;

/* It takes `blank`, a setup with its scale and switches but no units. `progress` may be NULL. */
AdjRosterPreview *adj_roster_preview(const AdjImport *import, AdjSetup *blank, AdjProgress *progress);
void adj_roster_preview_free(AdjRosterPreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRosterPreview, adj_roster_preview_free)

/* Whether the setup is mustered and has every row that is taken. The error gives every open question
 * and every problem. */
gboolean adj_roster_preview_check(const AdjRosterPreview *preview, GError **error);

/* Each of these makes a choice in `import`, a copy of the preview's own, about something that the preview
 * shows. */
void adj_roster_retype_cell(const AdjRosterPreview *preview, AdjImport *import, guint row, guint column,
                            const char *text);
/* Takes or leaves a branch with all that is under it. */
void adj_roster_take(const AdjRosterPreview *preview, AdjImport *import, const AdjBranch *branch,
                     gboolean take);
/* Takes or leaves the rows of a line of the ledger, or takes a line that was left out by a guess. */
void adj_roster_take_line(const AdjRosterPreview *preview, AdjImport *import, const AdjLedgerItem *line,
                          gboolean take);

typedef enum { ADJ_FEED_ALONE, ADJ_FEED_FIRST, ADJ_FEED_LAST } AdjFeed;

/* Has a column feed the target of that id, alone or joined to those that do. Any other id leaves it unused.
 */
void adj_roster_feed(const AdjRosterPreview *preview, AdjImport *import, guint column, const char *id,
                     AdjFeed how);
