/* Reading a value into a cell, by the rule of its row or column. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/build.h"
#include "charts/titles.h"
#include "model/error.h"
#include "model/text.h"

/* No chart needs more, and sums of such numbers cannot overflow. */
enum { LARGEST_VALUE = 9999 };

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

static gboolean parse_number(const AdjCellRule *rule, AdjMeasure measure, const char *text, AdjValue *out)
{
    AdjFraction number;
    gboolean is_distance = rule->type == ADJ_CELL_DISTANCE;
    if (!(is_distance ? adj_length_parse(text, measure, &number, NULL) : adj_fraction_parse(text, &number)))
        return FALSE;
    if (rule->is_percent && strchr(text, '%'))
        number = adj_fraction_multiply(number, ADJ_WHOLE(100));
    gboolean ranged = rule->min != 0 || rule->max != 0;
    if ((rule->type == ADJ_CELL_INTEGER && (number.den != 1 || strchr(text, '/'))) ||
        adj_fraction_compare(number, ADJ_WHOLE(ranged ? rule->min : -LARGEST_VALUE)) < 0 ||
        adj_fraction_compare(number, ADJ_WHOLE(ranged ? rule->max : LARGEST_VALUE)) > 0)
        return FALSE;
    *out = is_distance ? adj_distance(number) : adj_number(number);
    return TRUE;
}

static gboolean parse_by_type(const AdjCellRule *rule, AdjMeasure measure, const char *text, AdjCell *cell)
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
        return rule->rows_of && *text;
    default:
        return parse_number(rule, measure, text, &cell->value);
    }
}

static char *describe_number(const AdjCellRule *rule, AdjMeasure measure)
{
    gboolean ranged = rule->min != 0 || rule->max != 0;
    int min = ranged ? rule->min : -LARGEST_VALUE;
    int max = ranged ? rule->max : LARGEST_VALUE;
    if (rule->type == ADJ_CELL_DISTANCE && measure == ADJ_HEXES)
        return g_strdup_printf(_("a whole number of hexes, at most %d"), max);
    if (rule->type == ADJ_CELL_DISTANCE && measure == ADJ_SQUARES)
        return g_strdup_printf(_("a whole number of squares, at most %d"), max);
    if (rule->type == ADJ_CELL_DISTANCE)
        return g_strdup_printf(_("a distance of at most %d inches"), max);
    if (rule->type == ADJ_CELL_INTEGER)
        return g_strdup_printf(_("a whole number from %d to %d"), min, max);
    return g_strdup_printf(_("a number from %d to %d"), min, max);
}

static char *describe_rule(const AdjCellRule *rule, AdjMeasure measure)
{
    g_autoptr(GString) wanted = g_string_new(rule->choices);
    g_string_replace(wanted, " ", ", ", 0);
    g_autofree char *other = NULL;
    if (rule->type == ADJ_CELL_DICE)
        other = g_strdup(_("dice such as 2d6 or d100"));
    else if (rule->type == ADJ_CELL_FLAG)
        other = g_strdup("yes, no");
    else if (rule->type != ADJ_CELL_WORD)
        other = describe_number(rule, measure);
    else if (rule->rows_of)
        other = g_strdup(_("the name of a row of another chart"));
    return g_strconcat(wanted->str, wanted->len && other ? ", " : "", other, NULL);
}

static AdjMeasure measure_of(const AdjHeading *row, const AdjHeading *column)
{
    return (row ? row : column)->chart->measure;
}

static gboolean parse(const AdjHeading *row, const AdjHeading *column, const char *text, AdjCell *cell)
{
    const AdjCellRule *rule = adj_cell_rule(row, column);
    return parse_choice(rule, text, &cell->value) || parse_by_type(rule, measure_of(row, column), text, cell);
}

const AdjCellRule *adj_cell_rule(const AdjHeading *row, const AdjHeading *column)
{
    static const AdjCellRule any_number = {.type = ADJ_CELL_NUMBER};
    if (!row || !column)
        return &any_number;
    return row->rule.declared ? &row->rule : &column->rule;
}

gboolean adj_cell_accepts(const AdjHeading *row, const AdjHeading *column, const char *text)
{
    AdjCell cell = {0};
    return parse(row, column, text, &cell);
}

static gboolean fill(AdjCell *cell, const AdjHeading *row, const AdjHeading *column, const char *text,
                     AdjSource source, const char *citation, GError **error)
{
    g_autofree char *id = adj_cell_id(row, column);
    AdjCell filled = {adj_intern(id), .source = source, .citation = adj_intern(citation)};
    if (!parse(row, column, text, &filled)) {
        g_autofree char *wanted = describe_rule(adj_cell_rule(row, column), measure_of(row, column));
        g_autofree char *place = adj_cell_title(row, column);
        return adj_fail(error, _("“%s” will not do for “%s”, which takes: %s."), text, place, wanted);
    }
    *cell = filled;
    return TRUE;
}

gboolean adj_cell_fill(AdjHeading *row, const AdjHeading *column, const char *text, AdjSource source,
                       const char *citation, GError **error)
{
    return fill(&row->cells[column->index], row, column, text, source, citation, error);
}

gboolean adj_limit_fill(AdjHeading *band, const char *text, AdjSource source, const char *citation,
                        GError **error)
{
    AdjChart *chart = ADJ_BORROWED(band->chart);
    AdjAxis axis = adj_heading_axis(band);
    chart->is_banded[axis] = TRUE;
    return fill(&band->limit, axis == ADJ_ROWS ? band : NULL, axis == ADJ_ROWS ? NULL : band, text, source,
                citation, error);
}
