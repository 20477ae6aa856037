#include "systems/cwb/combat/volley-given.h"

#include <glib/gi18n-lib.h>

const AdjQuantity cwb_points = {{"fire_points", N_("Fire points"), ADJ_TYPE_NUMBER, .max = 999},
                                .each = TRUE};
const AdjQuantity cwb_column = {{"column", N_("Table column"), .type = ADJ_TYPE_TEXT}, .each = TRUE};
const AdjQuantity cwb_result = {{"result", N_("Fire result"), .type = ADJ_TYPE_TEXT}, .each = TRUE};

/* As the printed table heads it: <1, 2, 3-4, 21+. The caller frees it. */
static char *heading_of(const AdjHeading *column, int least)
{
    int most = adj_cell_int(&column->limit);
    if (!column->limit.id)
        return g_strdup_printf("%d+", least);
    if (least == 0)
        return g_strdup_printf("<%d", most + 1);
    if (least == most)
        return g_strdup_printf("%d", most);
    return g_strdup_printf("%d-%d", least, most);
}

static AdjValue *head_columns(AdjPlan *plan, const AdjChart *table)
{
    AdjValue *headings = adj_plan_alloc(plan, table->columns->len * sizeof *headings);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(table, ADJ_COLUMNS);
    int least = 0;
    for (guint i = 0; i < columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(columns, i);
        g_autofree char *heading = heading_of(column, least);
        headings[column->index] = adj_text(heading);
        least = adj_cell_int(&column->limit) + 1;
    }
    return headings;
}

/* A column is named by its heading, or by a number of fire points that falls in it. NULL for other text. */
static const AdjHeading *parse_column(const char *text, const AdjChart *table, const AdjValue *headings)
{
    for (guint i = 0; i < table->columns->len; i++)
        if (g_strcmp0(text, adj_value_text(headings[i])) == 0)
            return g_ptr_array_index(table->columns, i);
    AdjFraction points;
    if (adj_fraction_parse(text, &points) && points.num >= 0)
        return adj_chart_column_for(table, ADJ_WHOLE(adj_fraction_floor(points)));
    return NULL;
}

/* A result is one of the table's words, or a number of casualties. ADJ_NONE for other text. */
static AdjValue parse_result(const char *text)
{
    for (CwbCheck check = CWB_NO_CHECK; check <= CWB_CHECK_UP_2; check++)
        if (g_ascii_strcasecmp(text, cwb_check_words[check]) == 0)
            return adj_word(cwb_check_words[check]);
    AdjFraction casualties;
    if (!adj_fraction_parse(text, &casualties) || casualties.num < 0 ||
        adj_fraction_ceiling(casualties) > adj_losses.field.max)
        return ADJ_NONE;
    return casualties.num > 0 ? adj_number(casualties) : adj_word(cwb_check_words[CWB_NO_CHECK]);
}

gboolean cwb_volley_read_given(AdjRun *run, AdjPlan *plan, CwbVolley *volley)
{
    const AdjChart *table = adj_charts_get(run->charts, "fire-results");
    AdjKey target = cwb_struck_key(volley->target);
    volley->headings = head_columns(plan, table);

    const char *column = adj_value_text(adj_work_overrule(run->work, &cwb_column, target));
    if (column)
        volley->given_column = parse_column(column, table, volley->headings);
    if (column && !volley->given_column) {
        adj_run_reject(run, _("“%s” is not a column of the fire table, such as <1, 3-4 or 21+."), column);
        return FALSE;
    }

    const char *result = adj_value_text(adj_work_overrule(run->work, &cwb_result, target));
    if (result)
        volley->given_result = parse_result(result);
    if (result && volley->given_result.type == ADJ_VALUE_NONE) {
        adj_run_reject(run, _("“%s” is not a fire result: give a number of casualties, m, m-1, m-2 or -."),
                       result);
        return FALSE;
    }
    return TRUE;
}

gboolean cwb_volley_outcome_is_given(AdjWork *work, const CwbVolley *volley)
{
    return volley->given_result.type != ADJ_VALUE_NONE ||
           adj_work_is_overruled(work, &adj_losses, cwb_struck_key(volley->target));
}

gboolean cwb_volley_is_given(AdjWork *work, const CwbVolley *volley)
{
    return cwb_volley_outcome_is_given(work, volley) || volley->given_column ||
           adj_work_is_overruled(work, &cwb_points, cwb_struck_key(volley->target));
}
