/* The reference: the quick reference, and then all the charts in force, in the order in which a turn needs
 * them. */
#include <glib/gi18n-lib.h>

#include "charts/prose.h"
#include "lookup/lookup.h"
#include "lookup/tables.h"
#include "model/text.h"
#include "report/chart-table.h"
#include "report/kinds.h"

enum { COLUMNS = 2 };

/* Charts that the engine knows in every system. Those not named here stand between the first and the last,
 * in their file's order. */
static const char *const first_charts[] = {"dice", "movement", "ground", "moves", "grades"};
static const char *const last_charts[] = {"states", "formations"};
/* These serve to set a game up, or are given another way. */
#define LEFT_OUT "scales clock phases arms"

static gboolean is_among(const char *id, const char *const *ids, gsize n_ids)
{
    for (gsize i = 0; i < n_ids; i++)
        if (g_str_equal(ids[i], id))
            return TRUE;
    return FALSE;
}

static gboolean has_only_dashes(const AdjChart *chart)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        for (guint c = 0; c < chart->columns->len; c++)
            if (!adj_cell_is(&row->cells[c], "-"))
                return FALSE;
    }
    return chart->columns->len > 0;
}

/* One that its file keeps off the sheet, a lone band that changes nothing, or formations among which infantry
 * has no choice. */
static gboolean tells_nothing(const AdjChart *chart)
{
    gboolean is_formations = g_str_equal(chart->id, "formations");
    guint count = 0;

    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
        count += !is_formations || adj_cell_int(adj_row_cell(row, "infantry"));
    return chart->is_unprinted || has_only_dashes(chart) ||
           (count == 1 && (is_formations ||
                           (chart->columns->len == 1 &&
                            adj_value_equal(adj_chart_next_row(chart, NULL)->cells[0].value, adj_int(0)))));
}

static void add_named(GPtrArray *list, const AdjCharts *charts, const char *const *ids, gsize n_ids)
{
    for (gsize i = 0; i < n_ids; i++)
        if (adj_charts_get(charts, ids[i]) && !tells_nothing(adj_charts_get(charts, ids[i])))
            g_ptr_array_add(list, ADJ_BORROWED(adj_charts_get(charts, ids[i])));
}

static GPtrArray *charts_in_order(const AdjCharts *charts)
{
    GPtrArray *list = g_ptr_array_new();

    add_named(list, charts, first_charts, G_N_ELEMENTS(first_charts));
    for (guint i = 0; i < charts->charts->len; i++) {
        AdjChart *chart = charts->charts->pdata[i];

        if (!adj_text_lists(LEFT_OUT, chart->id) && !adj_chart_lists_parts(chart) && !tells_nothing(chart) &&
            !adj_chart_is_superseded(charts, chart) &&
            !is_among(chart->id, first_charts, G_N_ELEMENTS(first_charts)) &&
            !is_among(chart->id, last_charts, G_N_ELEMENTS(last_charts)))
            g_ptr_array_add(list, chart);
    }
    add_named(list, charts, last_charts, G_N_ELEMENTS(last_charts));
    return list;
}

static AdjBlock *note_row(const AdjFlow *flow, const char *title, const char *detail)
{
    AdjBlock *row = adj_block_new();
    double width = adj_flow_width(flow) - 2;
    double y = adj_block_text(row, (AdjFace){.size = adj_flow_type(flow), .bold = TRUE}, 1, 0, width, title);

    row->height = adj_block_text(row, (AdjFace){.size = adj_flow_type(flow)}, 1, y, width, detail) + 1;
    return row;
}

static void add_switches(AdjFlow *flow, const AdjCharts *charts)
{
    g_autoptr(GPtrArray) rows = adj_blocks_new();
    g_autoptr(GString) off = g_string_new(NULL);

    for (guint i = 0; i < charts->switches->len; i++) {
        const AdjSwitch *rule = &g_array_index(charts->switches, AdjSwitch, i);
        g_autofree char *title =
            adj_marked(adj_translate(rule->label), rule->citation ? ADJ_SOURCED : ADJ_STAND_IN);
        g_autofree char *help = adj_help_display(rule->help);

        if (rule->on)
            g_ptr_array_add(rows, note_row(flow, title, help));
        else
            adj_join(off, adj_translate(rule->label));
    }
    if (off->len > 0)
        g_ptr_array_add(rows, note_row(flow, _("Not in use"), off->str));
    adj_flow_add_titled(flow, _("Optional rules"), rows);
}

AdjDocument *adj_compose_charts(const AdjReportJob *job)
{
    const AdjCharts *charts = job->context->charts;
    g_autofree char *legend = adj_paper_legend();
    g_autofree char *rules = adj_rules_title(charts);
    g_autofree char *title = g_strdup_printf(_("Charts: %s"), rules);
    g_autofree char *credit = adj_rules_credit(charts);
    g_autoptr(GPtrArray) list = charts_in_order(charts);
    AdjFlow *flow = adj_flow_new(job->options.paper, COLUMNS, job->title, legend);

    adj_flow_section(flow, title, credit);
    for (guint i = 0; i < list->len && adj_progress_step(job->progress, i, list->len); i++)
        adj_flow_add_chart(flow, charts, (AdjChartPart){.chart = list->pdata[i]});
    add_switches(flow, charts);
    return adj_flow_finish(flow);
}

AdjDocument *adj_compose_reference(const AdjReportJob *job)
{
    AdjDocument *document = adj_compose_quick_reference(job);

    adj_document_append(document, adj_compose_charts(job));
    return document;
}
