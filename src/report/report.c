#include <glib/gi18n-lib.h>

#include "model/language.h"
#include "report/kinds.h"

const AdjChoice adj_report_choices[] = {
    {"roster", N_("Rosters")},       {"labels", N_("Stand Labels")},  {"reference", N_("Reference Sheet")},
    {"report", N_("Battle Report")}, {"pack", N_("Convention Pack")}, {NULL, NULL},
};

const AdjChoice adj_grouping_choices[] = {
    {"player", N_("By Player")}, {"brigade", N_("By Brigade")}, {NULL, NULL}};

gboolean adj_report_is_grouped(AdjReportKind kind)
{
    return kind == ADJ_REPORT_ROSTER || kind == ADJ_REPORT_LABELS;
}

void adj_join(GString *list, const char *item)
{
    if (item && *item)
        g_string_append_printf(list, "%s%s", list->len > 0 ? " · " : "", item);
}

char *adj_rules_title(const AdjCharts *charts)
{
    const AdjHeading *scale = adj_charts_row(charts, "scales", charts->scale);
    GString *title = g_string_new(adj_translate(charts->name));

    if (scale && scale->chart->rows->len > 1)
        adj_join(title, adj_translate(scale->label));
    return g_string_free(title, FALSE);
}

char *adj_rules_credit(const AdjCharts *charts)
{
    return g_strdup_printf(_("%s This sheet is unofficial, and does not replace the rule book."),
                           adj_translate(charts->credit));
}

AdjDocument *adj_report_compose(const AdjContext *context, AdjReportOptions options, AdjProgress *progress,
                                GError **error)
{
    static AdjDocument *(*const makers[])(const AdjReportJob *job) = {
        [ADJ_REPORT_ROSTER] = adj_compose_roster,       [ADJ_REPORT_LABELS] = adj_compose_labels,
        [ADJ_REPORT_REFERENCE] = adj_compose_reference, [ADJ_REPORT_BATTLE] = adj_compose_battle,
        [ADJ_REPORT_PACK] = adj_compose_pack,
    };
    g_autoptr(GString) title = g_string_new(_(adj_report_choices[options.kind].label));

    adj_join(title, adj_language_example(adj_record_name(adj_state_game(context->state))));
    g_autoptr(AdjDocument) document =
        makers[options.kind](&(AdjReportJob){context, options, progress, title->str});
    adj_flow_number_pages(document);
    return adj_progress_check(progress, error) ? g_steal_pointer(&document) : NULL;
}
