/* Whether a book can be played: every roll has a result, every chain of tables ends, and nothing is read at a
 * moment that does not have it. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/read.h"
#include "charts/book/sentences.h"
#include "charts/build.h"
#include "charts/titles.h"
#include "model/error.h"

static const char *title_of(const AdjBookTable *table)
{
    return adj_translate(table->row->label);
}

/* One table */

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

static gboolean check_table(const AdjCharts *charts, const AdjBookTable *table, GError **error)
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

/* Chains */

/* A table, and all that it can do. */
typedef struct {
    const AdjBookTable *table;
    GPtrArray *draws; /* a set of lists of effects for each thing that it settles; one of a set is done */
    gboolean is_open; /* it is being measured, so to meet it again is to loop */
    guint depth;      /* 0 until it is measured */
    guint rolls;
    const AdjMoment *checked_at;
} Node;

static void free_node(gpointer data)
{
    Node *node = data;
    g_ptr_array_unref(node->draws);
    g_free(node);
}

static GPtrArray *add_draw(Node *node)
{
    GPtrArray *draw = g_ptr_array_new();
    g_ptr_array_add(node->draws, draw);
    return draw;
}

static void add_outcome(GPtrArray *draw, const GArray *effects)
{
    if (effects->len > 0 && !g_ptr_array_find(draw, effects, NULL))
        g_ptr_array_add(draw, ADJ_BORROWED(effects));
}

static Node *node_new(const AdjCharts *charts, const AdjBookTable *table)
{
    Node *node = g_new0(Node, 1);
    node->table = table;
    node->draws = g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref);
    for (guint i = 0; i < table->naturals->len; i++)
        add_outcome(add_draw(node), g_array_index(table->naturals, AdjBookNatural, i).effects);
    GPtrArray *draw = add_draw(node);
    add_outcome(draw, table->passes);
    add_outcome(draw, table->fails);

    draw = add_draw(node);
    add_outcome(draw, table->means);
    for (guint c = 0; table->results && c < table->results->columns->len; c++) {
        const AdjHeading *column = g_ptr_array_index(table->results->columns, c);
        if (!column->in_force)
            continue;
        if (c > 0 && table->read_by[ADJ_COLUMNS].kind == ADJ_BY_ALL)
            draw = add_draw(node);
        add_outcome(draw, adj_book_means(charts, table, column));
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(table->results, row));)
            add_outcome(draw, adj_book_result(charts, table, row, column).effects);
    }
    return node;
}

static gboolean measure(GHashTable *nodes, Node *node, GError **error);

/* Adds to `rolls` those that the effects lead to. */
static gboolean measure_outcome(GHashTable *nodes, Node *node, const GArray *effects, guint *rolls,
                                GError **error)
{
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (effect->kind != ADJ_EFFECT_ROLL)
            continue;
        Node *next = g_hash_table_lookup(nodes, effect->name);
        if (next == node)
            return adj_fail(error, _("The table “%s” rolls on itself, so it might never end."),
                            title_of(node->table));
        if (next->is_open)
            return adj_fail(
                error,
                _("The table “%1$s” rolls on “%2$s”, which leads back to it, so they might never end."),
                title_of(node->table), title_of(next->table));
        if (!measure(nodes, next, error))
            return FALSE;
        node->depth = MAX(node->depth, next->depth + 1);
        *rolls += next->rolls;
    }
    return TRUE;
}

static gboolean measure(GHashTable *nodes, Node *node, GError **error)
{
    if (node->depth > 0)
        return TRUE;
    node->is_open = TRUE;
    node->depth = 1;
    node->rolls = 1;
    for (guint d = 0; d < node->draws->len; d++) {
        const GPtrArray *draw = g_ptr_array_index(node->draws, d);
        guint most = 0;
        for (guint i = 0; i < draw->len; i++) {
            guint rolls = 0;
            if (!measure_outcome(nodes, node, draw->pdata[i], &rolls, error))
                return FALSE;
            most = MAX(most, rolls);
        }
        node->rolls += most;
    }
    node->is_open = FALSE;

    if (node->depth > ADJ_MAX_CHAIN)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("The table “%1$s” begins a chain of more than %2$d tables, each rolling on the next."),
                    title_of(node->table), ADJ_MAX_CHAIN);
    else if (node->rolls > ADJ_MAX_CHAIN_ROLLS)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("The table “%1$s” could lead to more than %2$d rolls."), title_of(node->table),
                    ADJ_MAX_CHAIN_ROLLS);
    else
        return TRUE;
    return FALSE;
}

/* Moments */

typedef struct {
    const AdjCharts *charts;
    GHashTable *nodes;
    const AdjMoment *moment;
} Visit;

static void note_read(const Node *node, const char *name)
{
    if (name)
        g_hash_table_add(node->table->reads, ADJ_BORROWED(name));
}

static void note_conditions(const Node *node, const AdjHeading *row)
{
    for (guint i = 0; i < row->condition.n_terms; i++)
        note_read(node, row->condition.terms[i].amount);
    note_read(node, row->each);
}

static void note_all_read_by(const Node *node, const AdjBookTable *next)
{
    GHashTableIter iter;
    gpointer name;
    g_hash_table_iter_init(&iter, next->reads);
    while (g_hash_table_iter_next(&iter, &name, NULL))
        note_read(node, name);
    note_conditions(node, next->row);
}

static gboolean check_enemy(const Visit *visit, const Node *node, gboolean names_enemy, GError **error)
{
    return !names_enemy || visit->moment->enemy ||
           adj_fail(error, _("The table “%1$s” names the enemy, but there is none at “%2$s”."),
                    title_of(node->table), adj_translate(visit->moment->row->label));
}

static gboolean refuse_unknown(const Visit *visit, const Node *node, const char *label, GError **error)
{
    return adj_fail(error, _("The table “%1$s” reads “%2$s”, which is not known at “%3$s”."),
                    title_of(node->table), adj_translate(label), adj_translate(visit->moment->row->label));
}

static gboolean check_operand(const Visit *visit, const Node *node, const AdjOperand *operand, GError **error)
{
    if (operand->kind != ADJ_OPERAND_AMOUNT)
        return TRUE;
    note_read(node, operand->name);
    const AdjHeading *amount = adj_book_amount(visit->charts, operand->name);
    if (!adj_amount_is_of_unit(amount) && !g_ptr_array_find(visit->moment->amounts, amount, NULL))
        return refuse_unknown(visit, node, amount->label, error);
    return check_enemy(visit, node, operand->of_enemy, error);
}

static gboolean check_read_by(const Visit *visit, const Node *node, const AdjReadBy *by, GError **error)
{
    note_read(node, by->kind == ADJ_BY_WORDS ? by->words->id : NULL);
    gboolean is_range = by->kind == ADJ_BY_WORDS && g_str_has_suffix(by->words->id, "-bands");
    if (is_range &&
        (visit->moment->kind == ADJ_MOMENT_AFTER || !g_str_equal(visit->moment->procedure, "fire")))
        return refuse_unknown(visit, node, by->words->label, error);
    return check_operand(visit, node, &by->amount, error) && check_enemy(visit, node, by->of_enemy, error);
}

static gboolean check_at(const Visit *visit, Node *node, GError **error);

/* The check that it called for would be made on the same table. */
static gboolean check_no_further_check(const Visit *visit, const Node *node, const AdjEffect *effect,
                                       GError **error)
{
    const AdjMoment *moment = visit->moment;
    if (effect->kind != ADJ_EFFECT_CHECK || moment->kind != ADJ_MOMENT_STEP ||
        !g_str_equal(moment->procedure, "morale"))
        return TRUE;
    return adj_fail(error,
                    _("The table “%s” calls for a check as the result of a check, so it might never end. "
                      "Have it roll on another table instead."),
                    title_of(node->table));
}

static gboolean check_outcome(const Visit *visit, const Node *node, const GArray *effects, GError **error)
{
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (!check_operand(visit, node, &effect->operand, error) ||
            !check_enemy(visit, node, effect->on_enemy, error) ||
            !check_no_further_check(visit, node, effect, error))
            return FALSE;
        if (effect->kind != ADJ_EFFECT_ROLL)
            continue;
        Node *next = g_hash_table_lookup(visit->nodes, effect->name);
        if (!check_at(visit, next, error))
            return FALSE;
        note_all_read_by(node, next->table);
    }
    return TRUE;
}

static gboolean check_at(const Visit *visit, Node *node, GError **error)
{
    const AdjBookTable *table = node->table;
    if (node->checked_at == visit->moment)
        return TRUE;
    node->checked_at = visit->moment;

    gboolean is_contest = table->reading == ADJ_READ_HIGHER || table->reading == ADJ_READ_LOWER;
    if (!check_enemy(visit, node, is_contest, error) || !check_operand(visit, node, &table->against, error) ||
        !check_read_by(visit, node, &table->read_by[ADJ_ROWS], error) ||
        !check_read_by(visit, node, &table->read_by[ADJ_COLUMNS], error))
        return FALSE;
    for (const AdjHeading *row = NULL; table->modifiers && (row = adj_chart_next_row(table->modifiers, row));)
        note_conditions(node, row);
    for (guint i = 0; i < table->naturals->len; i++) {
        const char *within = g_array_index(table->naturals, AdjBookNatural, i).within;
        if (within && !check_operand(visit, node, &(AdjOperand){ADJ_OPERAND_AMOUNT, .name = within}, error))
            return FALSE;
    }
    for (guint i = 0; i < table->n_factors; i++)
        if (!check_operand(visit, node, &table->factors[i], error))
            return FALSE;
    for (guint d = 0; d < node->draws->len; d++) {
        const GPtrArray *draw = g_ptr_array_index(node->draws, d);
        for (guint i = 0; i < draw->len; i++)
            if (!check_outcome(visit, node, draw->pdata[i], error))
                return FALSE;
    }
    return TRUE;
}

static gboolean check_moment(const Visit *visit, GError **error)
{
    const AdjMoment *moment = visit->moment;
    gboolean is_covered = moment->kind != ADJ_MOMENT_STEP;
    for (guint i = 0; i < moment->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(moment->tables, i);
        if (!check_at(visit, g_hash_table_lookup(visit->nodes, table->row->name), error))
            return FALSE;
        is_covered = is_covered || table->row->condition.n_terms == 0;
    }
    return is_covered ||
           adj_fail(error, _("The step “%s” needs a table with no conditions, or it might have no result."),
                    adj_translate(moment->row->label));
}

/* Conditions and modifiers */

static gboolean check_amounts_named(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    AdjOperand operand;
    for (guint i = 0; i < row->condition.n_terms; i++) {
        const char *name = row->condition.terms[i].amount;
        if (name && !adj_book_amount(charts, name))
            return adj_fail(error, _("The book has no amount or count called “%s”."), name);
    }
    if (!row->each)
        return TRUE;
    if (!adj_operand_parse(charts, row->each, &operand, error))
        return FALSE;
    return (operand.kind == ADJ_OPERAND_AMOUNT && !operand.negated) ||
           adj_fail(error, _("The book has no amount or count called “%s”."), row->each);
}

static gboolean check_conditions(const AdjCharts *charts, GError **error)
{
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
            if (!check_amounts_named(charts, row, error))
                return adj_part_blame(row, NULL, error);
    }
    return TRUE;
}

gboolean adj_book_check(const AdjCharts *charts, GError **error)
{
    const AdjBook *book = charts->book;
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(NULL, NULL, NULL, free_node);
    for (guint i = 0; i < book->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(book->tables, i);
        if (!check_table(charts, table, error))
            return adj_part_blame(table->row, NULL, error);
        if (!g_hash_table_insert(nodes, ADJ_BORROWED(table->row->name), node_new(charts, table)))
            return adj_fail(error, _("The id “%s” is used twice."), table->row->name);
    }
    for (guint i = 0; i < book->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(book->tables, i);
        if (!measure(nodes, g_hash_table_lookup(nodes, table->row->name), error))
            return FALSE;
    }
    for (guint i = 0; i < book->moments->len; i++)
        if (!check_moment(&(Visit){charts, nodes, g_ptr_array_index(book->moments, i)}, error))
            return FALSE;
    return check_conditions(charts, error);
}
