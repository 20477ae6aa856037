/* Whether one table can be played: its dice suit its reading, and every roll has a result. */
#include <glib/gi18n-lib.h>

#include "charts/book/read.h"
#include "charts/book/sentences.h"
#include "charts/build.h"
#include "charts/titles.h"
#include "model/error.h"

static gboolean check_words(const AdjChart *results, AdjAxis axis, const AdjChart *words, GError **error)
{
    for (const AdjHeading *word = NULL; (word = adj_chart_next_row(words, word));)
        if (!(axis == ADJ_ROWS ? adj_chart_row : adj_chart_column)(results, word->name))
            return adj_fail(error, _("“%1$s” has no result for “%2$s”."), adj_translate(results->label),
                            adj_translate(word->label));
    return TRUE;
}

static gboolean check_axis(const AdjCharts *charts, const AdjBookTable *table, AdjAxis axis, GError **error)
{
    const AdjReadBy *by = &table->read_by[axis];
    const AdjChart *results = table->results;
    g_autoptr(GPtrArray) headings = adj_chart_in_force(results, axis);
    if (headings->len == 0)
        return adj_fail(error, _("The chart “%s” needs at least one column."), adj_translate(results->label));
    if (by->kind == ADJ_BY_WORDS)
        return check_words(results, axis, by->words, error);
    if (by->kind == ADJ_BY_ROLL && !table->dice)
        return adj_fail(error, _("It is read by the roll, but has no dice."));
    if (by->kind == ADJ_BY_ALL && axis == ADJ_ROWS)
        return adj_fail(error, _("Every column can apply, but only one row."));

    gboolean by_number = by->kind == ADJ_BY_ROLL || by->kind == ADJ_BY_AMOUNT;
    gboolean fits =
        by_number ? results->is_banded[axis] : by->kind == ADJ_BY_ALL && !results->is_banded[axis];
    if (fits || headings->len == 1)
        return TRUE;
    g_autofree char *title = adj_read_by_title(charts, by);
    return adj_fail(error,
                    axis == ADJ_ROWS ? _("The rows of “%1$s” cannot be read by “%2$s”.")
                                     : _("The columns of “%1$s” cannot be read by “%2$s”."),
                    adj_translate(results->label), title);
}

static gboolean is_test(const AdjBookTable *table)
{
    return table->reading == ADJ_READ_BEAT || table->reading == ADJ_READ_WITHIN;
}

static gboolean counts_successes(const AdjBookTable *table)
{
    return table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT;
}

static gboolean check_roll(const AdjBookTable *table, GError **error)
{
    if (!table->dice &&
        (table->reading != ADJ_READ_TOTAL || table->n_factors > 0 || table->naturals->len > 0))
        return adj_fail(error, _("It reads its dice, but has none."));
    if (table->n_factors > 0 && table->dice->dice.reading != ADJ_DICE_SUM)
        return adj_fail(error, _("Dice that are read as tens and units are thrown only once."));
    if (table->read_by[ADJ_ROWS].kind == ADJ_BY_ROLL && table->read_by[ADJ_COLUMNS].kind == ADJ_BY_ROLL)
        return adj_fail(error, _("The roll can pick its row or its column, but not both."));

    /* At a step, the procedure gives a number of its own. */
    gboolean has_number = table->against.kind != ADJ_OPERAND_NONE ||
                          (table->moment && table->moment->kind == ADJ_MOMENT_STEP) ||
                          (counts_successes(table) && table->results);
    if ((is_test(table) || counts_successes(table)) && !has_number)
        return adj_fail(error, _("It needs a number to roll against."));
    if (counts_successes(table) && table->means->len == 0)
        return adj_fail(error, _("It does not say what a success means."));
    if (table->dice && table->reading == ADJ_READ_TOTAL && !table->results && table->naturals->len == 0)
        return adj_fail(error, _("It has dice, but no results."));
    return TRUE;
}

static gboolean needs_unsigned(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (effect->operand.kind == ADJ_OPERAND_N &&
            adj_effect_form(effect->kind)->number != ADJ_TAKES_SIGNED)
            return TRUE;
    }
    return FALSE;
}

/* Its results hold the number that the roll must beat or keep within. */
static gboolean is_tested_against_results(const AdjBookTable *table)
{
    return (table->reading == ADJ_READ_BEAT || table->reading == ADJ_READ_WITHIN) &&
           table->against.kind == ADJ_OPERAND_NONE && table->read_by[ADJ_ROWS].kind != ADJ_BY_ROLL &&
           table->read_by[ADJ_COLUMNS].kind != ADJ_BY_ROLL;
}

static gboolean check_number(const AdjCharts *charts, const AdjBookTable *table, const AdjHeading *row,
                             const AdjHeading *column, GError **error)
{
    if (is_tested_against_results(table))
        return TRUE;

    AdjTableResult result = adj_book_result(charts, table, row, column);
    gboolean is_unexplained = result.n.num != 0 && result.effects->len == 0 && !column->means &&
                              adj_row_cell(table->row, "means")->source == ADJ_USER;
    gboolean is_too_small = result.n.num < 0 && needs_unsigned(result.effects);
    if (!is_unexplained && !is_too_small)
        return TRUE;
    g_autofree char *place = adj_cell_title(row, column);
    return adj_fail(error,
                    is_unexplained ? _("“%s” is a number, but the table does not say what a number means.")
                                   : _("“%s” is below 0, which its effect cannot be."),
                    place);
}

gboolean adj_book_check_table(const AdjCharts *charts, const AdjBookTable *table, GError **error)
{
    if (!check_roll(table, error))
        return FALSE;
    if (table->played_for != ADJ_FOR_UNIT && table->moment && table->moment->kind != ADJ_MOMENT_AFTER)
        return adj_fail(error, _("In the middle of an order, a table is played for the unit alone."));
    if (!table->results)
        return TRUE;
    if (!check_axis(charts, table, ADJ_ROWS, error) || !check_axis(charts, table, ADJ_COLUMNS, error))
        return FALSE;

    g_autoptr(GPtrArray) columns = adj_chart_in_force(table->results, ADJ_COLUMNS);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(table->results, row));)
        for (guint c = 0; c < columns->len; c++)
            if (!check_number(charts, table, row, columns->pdata[c], error))
                return FALSE;
    return TRUE;
}
