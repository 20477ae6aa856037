/* The totals and the notices of a roster's preview. */
#pragma once

#include "files/roster/preview.h"

typedef struct {
    const char *title;
    char *counts; /* "12 units · 3 brigades" */
    char *notices;
} AdjImportSummary;

/* Only for a preview that is not refused. `takes_nothing` while no formation has been ticked. */
AdjImportSummary adj_import_summary(const AdjRosterPreview *preview, gboolean takes_nothing);
void adj_import_summary_clear(AdjImportSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjImportSummary, adj_import_summary_clear)
