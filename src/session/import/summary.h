/* The title, the totals and the notices of a roster's preview. */
#pragma once

#include "files/roster/preview.h"

typedef struct {
    const char *title;
    char *counts; /* "12 units · 3 brigades" */
    char *notices;
} AdjImportSummary;

/* The names of the files, or that it was pasted if `paths` is NULL. The caller frees it. */
char *adj_import_title(const char *const *paths);
/* Only then is there an encoding to choose. */
gboolean adj_import_has_text_file(const AdjImport *import);

gboolean adj_preview_has_open_question(const AdjRosterPreview *preview);
/* Whether a game can be made of it. */
gboolean adj_preview_is_ready(const AdjRosterPreview *preview);

/* Only for a preview that is not refused. `takes_nothing` while no formation has been ticked. */
AdjImportSummary adj_import_summary(const AdjRosterPreview *preview, gboolean takes_nothing);
void adj_import_summary_clear(AdjImportSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjImportSummary, adj_import_summary_clear)
