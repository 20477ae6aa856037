/* Laying out and saving each kind of PDF for armies of Gettysburg's size. It fails when the rosters miss the
 * target. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "report/pdf.h"
#include "report/report.h"
#include "support/table.h"
#include "systems/registry.h"

enum { UNITS = 587, BRIGADES = 130, TARGET_MS = 2000 };

static char *armies(void)
{
    GString *csv = g_string_new("side,corps,division,brigade,name,arm,men,guns\n");

    for (int i = 0; i < UNITS; i++) {
        int brigade = i * BRIGADES / UNITS;

        g_string_append_printf(csv, "%s,Corps %d,Division %d,Brigade %d,",
                               brigade < BRIGADES / 2 ? "Union" : "Confederate", brigade / 12, brigade / 4,
                               brigade);
        if (i % 5 == 4)
            g_string_append_printf(csv, "Battery %d of the Light Artillery,artillery,100,6\n", i);
        else
            g_string_append_printf(csv, "%dth Pennsylvania,infantry,%d,\n", i, 150 + i * 37 % 330);
    }
    return g_string_free(csv, FALSE);
}

/* The first includes loading the fonts, as a user's would. */
static gboolean time_kind(const Table *table, AdjReportKind kind)
{
    g_autofree char *path = g_build_filename(table->folder, "out.pdf", NULL);
    gint64 start = g_get_monotonic_time();
    g_autoptr(AdjDocument) document =
        adj_report_compose(table->context, (AdjReportOptions){.kind = kind}, NULL, NULL);
    gboolean is_saved = adj_pdf_save(document, path, NULL, NULL);
    double ms = (double) (g_get_monotonic_time() - start) / 1000;

    printf("%-5s %-10s %3u pages %6.0f ms", table->context->system->id, adj_report_choices[kind].id,
           document->pages->len, ms);
    if (kind == ADJ_REPORT_ROSTER)
        printf(" (target %d)", TARGET_MS);
    printf("\n");
    g_remove(path);
    return is_saved && (kind != ADJ_REPORT_ROSTER || ms < TARGET_MS);
}

int main(void)
{
    g_autofree char *roster = armies();
    gboolean met = TRUE;

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) table = table_new((*system)->id, roster, NULL);

        for (AdjReportKind kind = 0; adj_report_choices[kind].id; kind++)
            met &= time_kind(table, kind);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
