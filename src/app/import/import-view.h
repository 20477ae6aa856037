/* A roster before anything is made of it: its questions and problems, its columns, what became of each line,
 * its chain of command and its totals. It emits `changed` when it starts and when it stops working. Its
 * actions are `import.*`. */
#pragma once

#include <adwaita.h>

#include "engine/army/setup.h"

#define ADJ_TYPE_IMPORT_VIEW (adj_import_view_get_type())
G_DECLARE_FINAL_TYPE(AdjImportView, adj_import_view, ADJ, IMPORT_VIEW, AdwBin)

/* Makes a setup with the rules, scale and switches that the roster is to be read under, and no armies. */
typedef AdjSetup *(*AdjBlankFunc)(gpointer data);

/* Call it first. `data` must outlive the view. */
void adj_import_view_set_blank(AdjImportView *self, AdjBlankFunc blank, gpointer data);
/* Each of these two starts afresh. `paths` is NULL-terminated. */
void adj_import_view_open(AdjImportView *self, const char *const *paths);
void adj_import_view_paste(AdjImportView *self, const char *text);
/* Fills in the answer to "which side?", should the roster name none. */
void adj_import_view_suggest_side(AdjImportView *self, const char *side);
/* Works it all out again, as when the blank setup would now be different. */
void adj_import_view_review(AdjImportView *self);

/* Whether he has done work that would be lost with it. */
gboolean adj_import_view_has_choices(AdjImportView *self);
/* What the roster is called: the names of its files, or that it was pasted. */
const char *adj_import_view_get_title(AdjImportView *self);
/* Of its first file; NULL for pasted rows. */
const char *adj_import_view_get_path(AdjImportView *self);
/* The mustered armies, which it lends until it next changes; NULL while it works or has problems or open
 * questions. */
AdjSetup *adj_import_view_get_setup(AdjImportView *self);
