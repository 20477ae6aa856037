/* The quick reference: the sequence of play, and each of the system's drills with the charts that it needs.
 */
#include <glib/gi18n-lib.h>

#include "lookup/lookup.h"
#include "lookup/tables.h"
#include "report/chart-table.h"
#include "report/drill.h"
#include "report/kinds.h"

enum { COLUMNS = 2, NUMBER_WIDTH = 15 };

/* The largest that keeps to one sheet is used. */
static const double type_sizes[] = {10, 9.5, 9, 8.5, ADJ_LEAST_TYPE};

static void add_step(GPtrArray *steps, const char *text, const AdjFlow *flow)
{
    double width = adj_flow_width(flow);
    double size = adj_flow_type(flow);
    AdjBlock *block = adj_block_new();
    g_autofree char *number = g_strdup_printf("%u", steps->len + 1);

    adj_block_text(block, (AdjFace){.size = size, .bold = TRUE}, 2, 0, NUMBER_WIDTH, number);
    block->height =
        adj_block_text(block, (AdjFace){.size = size}, NUMBER_WIDTH, 0, width - NUMBER_WIDTH, text) + 1;
    g_ptr_array_add(steps, block);
}

static void add_steps(AdjFlow *flow, const char *title, const GPtrArray *steps)
{
    g_autoptr(AdjBlock) words = adj_block_new();
    g_autoptr(AdjBlock) head = adj_block_new();
    double width = adj_flow_width(flow);

    adj_block_text(words, (AdjFace){.size = adj_flow_type(flow) + 3, .bold = TRUE}, 2, 0, width - 4, title);
    adj_block_fill(head, (AdjBox){0, 0, width, words->height}, 2 * ADJ_INK_TINT);
    adj_block_place(head, words, 0, 0, 1);
    head->height += 2;
    adj_flow_add(flow, (AdjRowGroup){head, .rows = steps, .keep_whole = TRUE, .space_after = 4});
}

/* Lookup words it, among its other topics. */
static void add_sequence(AdjFlow *flow, const AdjContext *context, const AdjLookup *lookup)
{
    const char *title = adj_translate(adj_charts_get(context->charts, "phases")->label);
    g_autoptr(GPtrArray) steps = adj_blocks_new();
    AdjSource source = ADJ_SOURCED;

    for (guint i = 0; i < lookup->topics->len; i++) {
        const AdjLookupTopic *topic = lookup->topics->pdata[i];

        for (guint n = 0; g_str_equal(topic->title, title) && n < topic->notes->len; n++) {
            const AdjLookupNote *note = topic->notes->pdata[n];
            /* A phase's title begins with its number, which the step has already. */
            const char *name = note->title + strspn(note->title, "0123456789. ");
            g_autofree char *text =
                note->detail ? g_strdup_printf(C_("phase, what happens", "%s. %s"), name, note->detail)
                             : g_strdup(name);

            source = note->source == ADJ_STAND_IN ? ADJ_STAND_IN : source;
            add_step(steps, text, flow);
        }
    }
    g_autofree char *marked = adj_marked(title, source);
    add_steps(flow, marked, steps);
}

static void add_text(AdjFlow *flow, const char *title, const AdjDrillText *text)
{
    g_autoptr(GPtrArray) steps = adj_blocks_new();

    for (guint i = 0; i < text->steps->len; i++)
        add_step(steps, text->steps->pdata[i], flow);
    add_steps(flow, title, steps);
}

static void add_book_charts(AdjFlow *flow, const AdjCharts *charts, const AdjDrillText *text)
{
    for (guint i = 0; i < text->charts->len; i++)
        if (!adj_chart_is_superseded(charts, text->charts->pdata[i]))
            adj_flow_add_chart(flow, charts, (AdjChartPart){.chart = text->charts->pdata[i]});
    adj_flow_add_codes(flow, charts, text->codes);
}

static void add_drill(AdjFlow *flow, const AdjContext *context, const AdjDrill *drill, const char *left_out)
{
    g_autoptr(AdjDrillText) text = adj_drill_text_new(context, drill);
    g_autofree char *title =
        adj_marked(_(drill->title), adj_system_procedure(context->system, drill->verb)->source);
    g_auto(GStrv) charts = g_strsplit(drill->charts, " ", -1);

    add_text(flow, title, text);
    for (char **id = charts; *id; id++) {
        g_auto(GStrv) parts = g_strsplit(*id, ":", 2);
        const AdjChart *chart = adj_charts_get(context->charts, parts[0]);

        g_ptr_array_remove(text->charts, ADJ_BORROWED(chart));
        if (g_strcmp0(parts[0], left_out) != 0 && !adj_chart_is_superseded(context->charts, chart))
            adj_flow_add_chart(flow, context->charts, (AdjChartPart){chart, .columns = parts[1]});
    }
    add_book_charts(flow, context->charts, text);
}

static void add_other_tables(AdjFlow *flow, const AdjContext *context)
{
    g_autoptr(AdjDrillText) text = adj_drill_text_new(context, NULL);

    if (text->steps->len > 0)
        add_text(flow, _("Other tables"), text);
    add_book_charts(flow, context->charts, text);
}

void adj_flow_add_morale_drill(AdjFlow *flow, const AdjContext *context)
{
    const AdjHandbook *handbook = context->system->handbook;

    for (const AdjDrill *drill = handbook->drills; drill->verb; drill++)
        if (g_str_equal(drill->verb, handbook->morale_verb))
            add_drill(flow, context, drill, "grades");
}

static AdjDocument *compose_in(const AdjReportJob *job, double size)
{
    const AdjContext *context = job->context;
    g_autofree char *legend = adj_paper_legend();
    g_autofree char *rules = adj_rules_title(context->charts);
    g_autofree char *title = g_strdup_printf(_("Quick reference: %s"), rules);
    g_autofree char *credit = adj_rules_credit(context->charts);
    g_autoptr(AdjLookup) lookup = adj_lookup(context, "");
    AdjFlow *flow = adj_flow_new(job->options.paper, COLUMNS, job->title, legend);

    adj_flow_set_type(flow, size);
    adj_flow_section(flow, title, credit);
    add_sequence(flow, context, lookup);
    for (const AdjDrill *drill = context->system->handbook->drills; drill->verb; drill++)
        add_drill(flow, context, drill, NULL);
    add_other_tables(flow, context);
    return adj_flow_finish(flow);
}

AdjDocument *adj_compose_quick_reference(const AdjReportJob *job)
{
    AdjDocument *document = compose_in(job, type_sizes[0]);

    for (guint i = 1; i < G_N_ELEMENTS(type_sizes) && document->pages->len > ADJ_PAGES_IN_A_SHEET; i++) {
        adj_document_unref(document);
        document = compose_in(job, type_sizes[i]);
    }
    return document;
}
