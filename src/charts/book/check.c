/* Whether a book can be played: every roll has a result, every chain of tables ends, and nothing is read at a
 * moment that does not have it. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/read.h"
#include "charts/build.h"
#include "charts/titles.h"
#include "model/error.h"

static const char *title_of(const AdjBookTable *table)
{
    return adj_translate(table->row->label);
}

/* Chains */

/* A table, and all that it can do. */
typedef struct {
    const AdjBookTable *table;
    GPtrArray *draws; /* a set of lists of effects for each thing that it settles; one of a set is done */
    gboolean is_open; /* it is being measured, so to meet it again is to loop */
    guint depth;      /* 0 until it is measured */
    guint rolls;
    guint kinds; /* a bit for each AdjEffectKind that it has, or that a table has which it leads to */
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
        node->kinds |= 1U << effect->kind;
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
        node->kinds |= next->kinds;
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

static gboolean refuse_effect(const Visit *visit, const Node *node, AdjEffectKind kind, GError **error)
{
    return adj_fail(error, _("The table “%1$s” has the effect “%2$s”, which does nothing at “%3$s”."),
                    title_of(node->table), _(adj_effect_form(kind)->label),
                    adj_translate(visit->moment->row->label));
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
        if (!adj_effect_is_heeded(visit->moment->row, effect->kind))
            return refuse_effect(visit, node, effect->kind, error);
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

static gboolean check_when(const Visit *visit, const Node *node, GError **error)
{
    const AdjCondition *condition = &node->table->row->condition;
    for (guint i = 0; i < condition->n_terms; i++) {
        const AdjTerm *term = &condition->terms[i];
        const AdjHeading *amount = term->amount ? adj_book_amount(visit->charts, term->amount) : NULL;
        if (amount && !adj_amount_is_of_unit(amount) &&
            (term->of_enemy || !g_ptr_array_find(visit->moment->amounts, amount, NULL)))
            return refuse_unknown(visit, node, amount->label, error);
        if (!check_enemy(visit, node, term->of_enemy, error))
            return FALSE;
    }
    return TRUE;
}

/* There are hits to save only where the step brings some, or where they come with the save. */
static gboolean check_saves(const Visit *visit, const Node *node, GError **error)
{
    enum { HITS = 1U << ADJ_EFFECT_LOSE | 1U << ADJ_EFFECT_LOSE_STAND };
    const AdjMoment *moment = visit->moment;
    guint kinds = node->kinds;
    for (guint i = 0; moment->kind == ADJ_MOMENT_BETWEEN && i < moment->tables->len; i++) {
        const AdjBookTable *other = moment->tables->pdata[i];
        kinds |= ((const Node *) g_hash_table_lookup(visit->nodes, other->row->name))->kinds;
    }
    return !(node->kinds & 1U << ADJ_EFFECT_SAVE) || (kinds & HITS) ||
           g_ptr_array_find(moment->amounts, adj_book_amount(visit->charts, "hits"), NULL) ||
           refuse_effect(visit, node, ADJ_EFFECT_SAVE, error);
}

static gboolean check_moment(const Visit *visit, GError **error)
{
    const AdjMoment *moment = visit->moment;
    gboolean is_covered = moment->kind != ADJ_MOMENT_STEP;
    for (guint i = 0; i < moment->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(moment->tables, i);
        Node *node = g_hash_table_lookup(visit->nodes, table->row->name);
        if (!check_at(visit, node, error) || !check_when(visit, node, error) ||
            !check_saves(visit, node, error))
            return FALSE;
        is_covered = is_covered || table->row->condition.n_terms == 0;
    }
    return is_covered ||
           adj_fail(error, _("The step “%s” needs a table with no conditions, or it might have no result."),
                    adj_translate(moment->row->label));
}

/* Even a table at no moment cannot have an effect that the rules heed nowhere. */
static gboolean check_offered(const AdjCharts *charts, const Node *node, GError **error)
{
    for (AdjEffectKind kind = 0; !node->table->moment && kind < ADJ_N_EFFECTS; kind++) {
        if (!(node->kinds & 1U << kind) || adj_effect_is_offered(charts, kind))
            continue;
        adj_fail(error, _("These rules cannot have the effect “%s”."), _(adj_effect_form(kind)->label));
        return adj_part_blame(node->table->row, NULL, error);
    }
    return TRUE;
}

gboolean adj_book_check(const AdjCharts *charts, GError **error)
{
    const AdjBook *book = charts->book;
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(NULL, NULL, NULL, free_node);
    for (guint i = 0; i < book->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(book->tables, i);
        if (!adj_book_check_table(charts, table, error))
            return adj_part_blame(table->row, NULL, error);
        if (!g_hash_table_insert(nodes, ADJ_BORROWED(table->row->name), node_new(charts, table)))
            return adj_fail(error, _("The id “%s” is used twice."), table->row->name);
    }
    for (guint i = 0; i < book->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(book->tables, i);
        Node *node = g_hash_table_lookup(nodes, table->row->name);
        if (!measure(nodes, node, error) || !check_offered(charts, node, error))
            return FALSE;
    }
    for (guint i = 0; i < book->moments->len; i++)
        if (!check_moment(&(Visit){charts, nodes, g_ptr_array_index(book->moments, i)}, error))
            return FALSE;
    return adj_book_check_amounts(charts, error);
}
