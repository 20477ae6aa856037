#include "charts/build.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/error.h"
#include "model/text.h"

/* No chart needs more, and sums of such numbers cannot overflow. */
enum { LARGEST_VALUE = 9999 };

static void free_heading(gpointer data)
{
    AdjHeading *heading = data;
    g_free(heading->cells);
    g_free(heading);
}

static void free_chart(gpointer data)
{
    AdjChart *chart = data;
    g_ptr_array_unref(chart->rows);
    g_ptr_array_unref(chart->columns);
    g_clear_pointer(&chart->spellings, g_hash_table_unref);
    g_free(chart);
}

static void clear_charts(gpointer data)
{
    AdjCharts *charts = data;
    g_array_unref(charts->switches);
    g_ptr_array_unref(charts->charts);
    g_hash_table_unref(charts->by_id);
    g_hash_table_unref(charts->tags);
}

AdjCharts *adj_charts_new(const char *id, const char *name, const char *credit)
{
    AdjCharts *charts = g_atomic_rc_box_new0(AdjCharts);
    charts->id = adj_intern(id);
    charts->name = adj_intern(name);
    charts->credit = adj_intern(credit);
    charts->stretch = ADJ_WHOLE(1);
    charts->switches = g_array_new(FALSE, FALSE, sizeof(AdjSwitch));
    charts->charts = g_ptr_array_new_with_free_func(free_chart);
    charts->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    charts->tags = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    return charts;
}

AdjCharts *adj_charts_ref(AdjCharts *charts)
{
    return g_atomic_rc_box_acquire(charts);
}

void adj_charts_unref(AdjCharts *charts)
{
    g_atomic_rc_box_release_full(charts, clear_charts);
}

AdjChart *adj_charts_add_chart(AdjCharts *charts, const AdjChart *model)
{
    AdjChart *chart = g_memdup2(model, sizeof *model);
    chart->rows = g_ptr_array_new_with_free_func(free_heading);
    chart->columns = g_ptr_array_new_with_free_func(free_heading);
    chart->spellings = NULL;
    g_ptr_array_add(charts->charts, chart);
    g_hash_table_insert(charts->by_id, ADJ_BORROWED(chart->id), chart);
    return chart;
}

static AdjHeading *add_heading(AdjChart *chart, GPtrArray *headings, const AdjHeading *model)
{
    AdjHeading *heading = g_memdup2(model, sizeof *model);
    heading->chart = chart;
    heading->index = headings->len;
    heading->term = adj_term(chart->id, heading->name);
    heading->cells = NULL;
    g_ptr_array_add(headings, heading);
    return heading;
}

AdjHeading *adj_chart_add_row(AdjChart *chart, const AdjHeading *model)
{
    AdjHeading *row = add_heading(chart, chart->rows, model);
    row->cells = g_new0(AdjCell, chart->columns->len + 1);
    return row;
}

AdjHeading *adj_chart_add_column(AdjChart *chart, const AdjHeading *model)
{
    AdjHeading *column = add_heading(chart, chart->columns, model);
    for (guint i = 0; i < chart->rows->len; i++) {
        AdjHeading *row = g_ptr_array_index(chart->rows, i);
        row->cells = g_renew(AdjCell, row->cells, chart->columns->len);
        row->cells[column->index] = (AdjCell){0};
    }
    return column;
}

AdjCharts *adj_charts_copy(const AdjCharts *charts)
{
    AdjCharts *copy = adj_charts_new(charts->id, charts->name, charts->credit);
    g_array_append_vals(copy->switches, charts->switches->data, charts->switches->len);
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *model = g_ptr_array_index(charts->charts, i);
        AdjChart *chart = adj_charts_add_chart(copy, model);
        for (guint c = 0; c < model->columns->len; c++)
            adj_chart_add_column(chart, g_ptr_array_index(model->columns, c));
        for (guint r = 0; r < model->rows->len; r++) {
            const AdjHeading *row = g_ptr_array_index(model->rows, r);
            memcpy(adj_chart_add_row(chart, row)->cells, row->cells, model->columns->len * sizeof(AdjCell));
        }
    }
    return copy;
}

AdjHeading *adj_headings_find(const GPtrArray *headings, const char *id)
{
    for (guint i = 0; i < headings->len; i++) {
        AdjHeading *heading = g_ptr_array_index(headings, i);
        if (g_str_equal(heading->id, id))
            return heading;
    }
    return NULL;
}

gboolean adj_is_chart_id(const char *text)
{
    return text && *text && !g_str_equal(text, "to") && strlen(text) <= 64 &&
           text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")] == '\0';
}

static gboolean parse_choice(const AdjCellRule *rule, const char *text, AdjValue *out)
{
    g_auto(GStrv) choices = g_strsplit(rule->choices ? rule->choices : "", " ", -1);
    gboolean is_dash = g_str_equal(text, "–") || g_str_equal(text, "—") || g_str_equal(text, "−");
    for (guint i = 0; choices[i]; i++)
        if (g_ascii_strcasecmp(choices[i], is_dash ? "-" : text) == 0) {
            *out = adj_word(choices[i]);
            return TRUE;
        }
    return FALSE;
}

static gboolean parse_number(const AdjCellRule *rule, const char *text, AdjValue *out)
{
    AdjFraction number;
    gboolean is_distance = rule->type == ADJ_CELL_DISTANCE;
    if (!(is_distance ? adj_distance_parse(text, &number) : adj_fraction_parse(text, &number)))
        return FALSE;
    gboolean ranged = rule->min != 0 || rule->max != 0;
    if ((rule->type == ADJ_CELL_INTEGER && number.den != 1) ||
        adj_fraction_compare(number, ADJ_WHOLE(ranged ? rule->min : -LARGEST_VALUE)) < 0 ||
        adj_fraction_compare(number, ADJ_WHOLE(ranged ? rule->max : LARGEST_VALUE)) > 0)
        return FALSE;
    *out = is_distance ? adj_distance(number) : adj_number(number);
    return TRUE;
}

static gboolean parse_by_type(const AdjCellRule *rule, const char *text, AdjCell *cell)
{
    gboolean flag = FALSE;
    switch (rule->type) {
    case ADJ_CELL_DICE:
        if (adj_dice_parse(text, &cell->dice)) {
            g_autofree char *dice = adj_dice_to_text(cell->dice);
            cell->value = adj_word(dice);
            return TRUE;
        }
        return FALSE;
    case ADJ_CELL_FLAG:
        if (!adj_text_to_flag(text, &flag))
            return FALSE;
        cell->value = adj_flag(flag);
        return TRUE;
    case ADJ_CELL_WORD:
        cell->value = adj_word(text);
        return rule->rows_of && adj_is_chart_id(text);
    default:
        return parse_number(rule, text, &cell->value);
    }
}

static char *describe_number(const AdjCellRule *rule)
{
    gboolean ranged = rule->min != 0 || rule->max != 0;
    int min = ranged ? rule->min : -LARGEST_VALUE;
    int max = ranged ? rule->max : LARGEST_VALUE;
    if (rule->type == ADJ_CELL_DISTANCE)
        return g_strdup_printf(_("a distance of at most %d inches"), max);
    if (rule->type == ADJ_CELL_INTEGER)
        return g_strdup_printf(_("a whole number from %d to %d"), min, max);
    return g_strdup_printf(_("a number from %d to %d"), min, max);
}

static char *describe_rule(const AdjCellRule *rule)
{
    g_autoptr(GString) wanted = g_string_new(rule->choices);
    g_string_replace(wanted, " ", ", ", 0);
    g_autofree char *other = NULL;
    if (rule->type == ADJ_CELL_DICE)
        other = g_strdup(_("dice such as 2d6 or d100"));
    else if (rule->type == ADJ_CELL_FLAG)
        other = g_strdup("yes, no");
    else if (rule->type != ADJ_CELL_WORD)
        other = describe_number(rule);
    else if (rule->rows_of)
        other = g_strdup_printf(_("a row of the chart %s"), rule->rows_of);
    return g_strconcat(wanted->str, wanted->len && other ? ", " : "", other, NULL);
}

static gboolean fill(AdjCell *cell, const AdjCellRule *rule, const char *id, const char *text,
                     AdjSource source, const char *citation, GError **error)
{
    AdjCell filled = {adj_intern(id), .source = source, .citation = adj_intern(citation)};
    if (!parse_choice(rule, text, &filled.value) && !parse_by_type(rule, text, &filled)) {
        g_autofree char *wanted = describe_rule(rule);
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("“%s” will not do for %s, which takes: %s."), text,
                    id, wanted);
        return FALSE;
    }
    *cell = filled;
    return TRUE;
}

gboolean adj_cell_fill(AdjHeading *row, const AdjHeading *column, const char *text, AdjSource source,
                       const char *citation, GError **error)
{
    g_autofree char *id = g_strjoin(".", row->chart->id, row->id, column->id, NULL);
    return fill(&row->cells[column->index], row->rule.declared ? &row->rule : &column->rule, id, text, source,
                citation, error);
}

gboolean adj_limit_fill(AdjHeading *band, gboolean is_row, const char *text, AdjSource source,
                        const char *citation, GError **error)
{
    static const AdjCellRule any_number = {.type = ADJ_CELL_NUMBER};
    g_autofree char *id =
        g_strjoin(".", band->chart->id, is_row ? band->id : "to", is_row ? "to" : band->id, NULL);
    return fill(&band->limit, &any_number, id, text, source, citation, error);
}
