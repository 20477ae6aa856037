/* Reading a value into a cell, by the rule of its row or column. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "charts/build.h"
#include "charts/patch.h"
#include "charts/titles.h"
#include "model/error.h"
#include "model/text.h"

/* No chart needs more, and sums of such numbers cannot overflow. */
enum { LARGEST_VALUE = 9999 };
enum { LONGEST_TEXT = 1000 };

static gboolean is_dash(const char *text)
{
    return g_strv_contains((const char *const[]){"-", "–", "—", "−", NULL}, text);
}

/* `x2` is a number too, but in a table of results it is more likely a code. */
static gboolean is_plain_number(const char *text)
{
    AdjFraction number;
    return !g_ascii_isalpha(*text) && adj_fraction_parse(text, &number);
}

gboolean adj_code_check(const char *text, GError **error)
{
    if (!*text || g_utf8_strlen(text, -1) > ADJ_LONGEST_CODE)
        return adj_fail(error, _("A code has from 1 to %d letters."), ADJ_LONGEST_CODE);
    if (is_dash(text) || is_plain_number(text) || g_ascii_strcasecmp(text, ADJ_PATCH_OURS) == 0 ||
        g_ascii_strcasecmp(text, ADJ_PATCH_CONFIRMED) == 0)
        return adj_fail(error, _("“%s” cannot be a code, since it has a meaning already."), text);
    return TRUE;
}

static gboolean parse_choice(const AdjCellRule *rule, const char *text, AdjValue *out)
{
    g_auto(GStrv) choices = g_strsplit(rule->choices ? rule->choices : "", " ", -1);
    for (guint i = 0; choices[i]; i++)
        if (g_ascii_strcasecmp(choices[i], is_dash(text) ? "-" : text) == 0) {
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
    case ADJ_CELL_TEXT:
        cell->value = !*text || is_dash(text) ? adj_word("-") : adj_text(text);
        return strlen(text) <= LONGEST_TEXT;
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
    else if (rule->type == ADJ_CELL_TEXT)
        other = g_strdup_printf(_("text of at most %d bytes"), LONGEST_TEXT);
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

/* Whether the book has the code is found when the charts are finished. */
static gboolean parse_code(const AdjHeading *row, const AdjHeading *column, const char *text, AdjCell *cell)
{
    if (!row || !column || !row->chart->takes_codes)
        return FALSE;
    AdjCellType type = adj_cell_rule(row, column)->type;
    gboolean is_no_code = type == ADJ_CELL_TEXT || type == ADJ_CELL_DICE ||
                          (!g_ascii_isalpha(*text) && adj_cell_accepts(row, column, text)) ||
                          (type == ADJ_CELL_FLAG && adj_cell_accepts(row, column, text));
    if (is_no_code || !(is_dash(text) || adj_code_check(text, NULL)))
        return FALSE;
    cell->value = adj_word(is_dash(text) ? "-" : text);
    return TRUE;
}

static gboolean fill(AdjCell *cell, const AdjHeading *row, const AdjHeading *column, const char *text,
                     AdjSource source, const char *citation, GError **error)
{
    g_autofree char *id = adj_cell_id(row, column);
    AdjCell filled = {adj_intern(id), .source = source, .citation = adj_intern(citation)};
    if (!parse_code(row, column, text, &filled) && !parse(row, column, text, &filled)) {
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
