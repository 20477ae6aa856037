#include "session/between/summary.h"

#include <glib/gi18n-lib.h>

#include "charts/book/book.h"
#include "engine/kit/due.h"
#include "engine/kit/sequence.h"
#include "engine/kit/troops.h"
#include "engine/log/preparation.h"
#include "engine/order/who.h"
#include "engine/orders/orders.h"
#include "model/counts.h"
#include "model/error.h"
#include "session/supply/supply-model.h"
#include "session/supply/supply-words.h"

static void clear_action(gpointer data)
{
    AdjSummaryAction *action = data;
    g_free(action->label);
    g_free(action->name);
    g_free(action->order);
}

static void clear_item(gpointer data)
{
    AdjSummaryItem *item = data;
    g_free(item->name);
    g_free(item->state);
    g_free(item->advice);
    g_array_unref(item->actions);
}

static void clear_kept(gpointer data)
{
    g_ptr_array_unref(((AdjSummaryKept *) data)->records);
}

static void clear_side(gpointer data)
{
    AdjSummarySide *side = data;
    for (AdjNews news = 0; news < ADJ_N_NEWS; news++)
        g_ptr_array_unref(side->news[news]);
    g_array_unref(side->kept);
    g_array_unref(side->lines);
    g_array_unref(side->needs);
    g_ptr_array_unref(side->coming);
}

static GArray *new_array(guint size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, FALSE, size);
    g_array_set_clear_func(array, clear);
    return array;
}

/* ---- What is read out ---- */

static gboolean had_arrived(const AdjSummary *summary, const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_ARRIVES) <= summary->turn;
}

void adj_summary_line_add(AdjSummaryLine *line, const AdjSummaryLine *part)
{
    adj_losses_add(&line->in_turn, part->in_turn);
    adj_losses_add(&line->in_all, part->in_all);
    adj_losses_add(&line->full, part->full);
    line->stragglers += part->stragglers;
}

static AdjSummaryLine count_unit(const AdjSummary *summary, const AdjRecord *unit)
{
    const AdjRecord *then = adj_state_get(summary->books->state, unit->key);
    AdjTally tally = adj_tally(summary->context, unit);
    AdjSummaryLine line = {
        .key = unit->key,
        .in_turn = adj_review_lost(summary->review, unit->key),
        .in_all = adj_losses_less(adj_losses_of(summary->context, &tally),
                                  adj_review_lost_since(summary->review, unit->key)),
    };

    if (then && had_arrived(summary, then)) {
        line.full = (AdjLosses){tally.figures, tally.guns, tally.units, tally.men};
        if (!adj_record_flag(then, ADJ_UNIT_REMOVED))
            line.stragglers = adj_record_int(then, ADJ_UNIT_STRAGGLERS);
    }
    return line;
}

static gboolean is_broken(const AdjContext *books, const AdjRecord *unit)
{
    return adj_rung_is_broken(books->charts, adj_rung_of(books->charts, unit)) &&
           !adj_record_flag(unit, ADJ_UNIT_REMOVED);
}

static void add_news(const AdjSummary *summary, const AdjRecord *unit, AdjSummarySide *side)
{
    const AdjReview *review = summary->review;

    if (adj_review_befell(review, unit->key, ADJ_EVENT_KILLED)) {
        adj_records_add(side->news[ADJ_NEWS_KILLED], unit);
    } else if (adj_review_befell(review, unit->key, ADJ_EVENT_WOUNDED)) {
        adj_records_add(side->news[ADJ_NEWS_WOUNDED], unit);
    } else if (adj_review_befell(review, unit->key, ADJ_EVENT_REMOVED)) {
        adj_records_add(side->news[ADJ_NEWS_REMOVED], unit);
    } else {
        gboolean broke = adj_review_befell(review, unit->key, ADJ_EVENT_BROKE);
        if (broke)
            adj_records_add(side->news[ADJ_NEWS_BROKE], unit);
        if (adj_review_befell(review, unit->key, ADJ_EVENT_RALLIED))
            adj_records_add(side->news[ADJ_NEWS_RALLIED], unit);
        if (!broke && is_broken(summary->books, unit))
            adj_records_add(side->news[ADJ_NEWS_STILL_BROKEN], unit);
    }
}

/* A formation's units are gone through together, so it can only be the last in the list. */
static void add_once(GPtrArray *formations, const AdjRecord *formation)
{
    if (formations->len == 0 || adj_records_get(formations, formations->len - 1) != formation)
        adj_records_add(formations, formation);
}

/* A brigade arrives by its name. Any other unit, such as a corps' battery, arrives by its own. */
static const AdjRecord *arrives_as(const AdjState *state, const AdjRecord *unit)
{
    const AdjRecord *parent = adj_army_parent(state, unit);
    return parent->who == ADJ_WHO_BRIGADE ? parent : unit;
}

static void add_arrival(const AdjSummary *summary, const AdjRecord *unit, AdjSummarySide *side)
{
    const AdjState *state = summary->books->state;
    int turn = adj_record_int(unit, ADJ_UNIT_ARRIVES);

    if (turn == summary->turn)
        add_once(side->news[ADJ_NEWS_ARRIVED], arrives_as(state, unit));
    if (turn <= summary->turn || !side->is_known || adj_record_flag(unit, ADJ_UNIT_REMOVED))
        return;
    if (side->arrival_turn == 0 || turn < side->arrival_turn) {
        side->arrival_turn = turn;
        g_ptr_array_set_size(side->coming, 0);
    }
    if (turn == side->arrival_turn)
        add_once(side->coming, arrives_as(state, unit));
}

/* Losses go by the chain of command as it is now, as the tally's do. */
static void add_formation(const AdjSummary *summary, const AdjRecord *formation, AdjSummarySide *side)
{
    g_autoptr(GPtrArray) children = adj_army_children(summary->context->state, formation);
    AdjSummaryLine line = {.key = formation->key};

    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *unit = adj_records_get(children, i);
        const AdjRecord *then = adj_state_get(summary->books->state, unit->key);
        if (unit->who & ADJ_WHO_TROOPS) {
            AdjSummaryLine part = count_unit(summary, unit);
            adj_summary_line_add(&line, &part);
        }
        if (!then || !(then->who & ADJ_WHO_UNIT))
            continue;
        add_arrival(summary, then, side);
        if (had_arrived(summary, then))
            add_news(summary, then, side);
    }
    adj_summary_line_add(&side->total, &line);
    if (line.full.units > 0)
        g_array_append_val(side->lines, line);

    for (guint i = 0; i < children->len; i++)
        if (adj_records_get(children, i)->who & ADJ_WHO_FORMATION)
            add_formation(summary, adj_records_get(children, i), side);
}

/* A count stays with a unit that has left the table, as its prisoners do. A mark does not. */
static void find_keepers(const AdjState *state, AdjKey side, AdjWho who, guint field, AdjSummaryKept *kept)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next_with(state, record, who, field));) {
        AdjValue value = adj_pairs_get(adj_record_get(record, field), kept->row->name);
        gboolean is_gone = (record->who & ADJ_WHO_UNIT) && adj_record_flag(record, ADJ_UNIT_REMOVED);
        if (value.type == ADJ_VALUE_NONE || (is_gone && value.type != ADJ_VALUE_NUMBER) ||
            adj_army_side(state, record)->key != side)
            continue;
        kept->total += adj_value_int(value);
        adj_records_add(kept->records, record);
    }
}

static int highest_first(gconstpointer a, gconstpointer b, gpointer count)
{
    return adj_record_count(*(const AdjRecord *const *) b, count) -
           adj_record_count(*(const AdjRecord *const *) a, count);
}

static void add_kept(const AdjContext *books, const char *chart_id, guint of_formations, guint of_units,
                     AdjSummarySide *side)
{
    const AdjChart *chart = adj_charts_get(books->charts, chart_id);
    for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));) {
        AdjSummaryKept kept = {row, .records = g_ptr_array_new()};
        find_keepers(books->state, side->total.key, ADJ_WHO_FORMATION, of_formations, &kept);
        find_keepers(books->state, side->total.key, ADJ_WHO_UNIT, of_units, &kept);
        g_ptr_array_sort_with_data(kept.records, highest_first, ADJ_BORROWED(row->name));
        if (kept.records->len > 0)
            g_array_append_val(side->kept, kept);
        else
            clear_kept(&kept);
    }
}

static void add_side(AdjSummary *summary, const AdjRecord *record)
{
    AdjSummarySide side = {
        .total.key = record->key,
        .lines = g_array_new(FALSE, FALSE, sizeof(AdjSummaryLine)),
        .is_known = adj_seat_knows(summary->context->state, summary->context->seat, record),
        .needs = new_array(sizeof(AdjSummaryItem), clear_item),
        .kept = new_array(sizeof(AdjSummaryKept), clear_kept),
        .coming = g_ptr_array_new(),
    };

    for (AdjNews news = 0; news < ADJ_NEWS_HOLDS; news++)
        side.news[news] = g_ptr_array_new();
    side.news[ADJ_NEWS_HOLDS] =
        adj_state_referrers(summary->books->state, record->key, ADJ_WHO_OBJECTIVE, ADJ_OBJECTIVE_SIDE);
    add_formation(summary, record, &side);
    add_kept(summary->books, ADJ_MARKS, ADJ_FORMATION_MARKS, ADJ_UNIT_MARKS, &side);
    add_kept(summary->books, ADJ_COUNTS, ADJ_FORMATION_COUNTS, ADJ_UNIT_COUNTS, &side);
    g_array_append_val(summary->sides, side);
}

/* ---- What is not ---- */

static void offer(AdjSummaryItem *item, const AdjRemedy *remedy, const char *whom)
{
    AdjSummaryAction action = {g_strdup(remedy->label), adj_supply_remedy_name(remedy, whom),
                               g_strdup(remedy->order)};
    g_array_append_val(item->actions, action);
}

static void add_need(const AdjSummary *summary, const AdjSupplyNode *node, GArray *needs, GHashTable *offered)
{
    const AdjState *state = summary->books->state;
    const AdjRecord *record = adj_state_get(state, node->key);
    const char *name = adj_supply_name(state, node);
    AdjSummaryItem item = {
        .key = node->key,
        .name = adj_record_label(record) ? adj_who_display(state, record) : g_strdup(name),
        .state = g_strdup(node->state),
        .advice = g_strdup(node->advice),
        .tone = node->tone,
        .actions = new_array(sizeof(AdjSummaryAction), clear_action),
    };

    for (guint i = 0; summary->is_current && i < node->remedies->len; i++) {
        const AdjRemedy *remedy = node->remedies->pdata[i];
        if (remedy->is_suggested) {
            offer(&item, remedy, name);
            g_hash_table_add(offered, g_strdup(remedy->order));
        }
    }
    g_array_append_val(needs, item);
}

static void add_needs(AdjSummary *summary, GHashTable *offered)
{
    const AdjState *state = summary->books->state;
    g_autoptr(AdjSupplyModel) supply = adj_supply_model_new(summary->books);
    g_autoptr(GHashTable) sides = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < summary->sides->len; i++) {
        AdjSummarySide *side = &g_array_index(summary->sides, AdjSummarySide, i);
        if (side->is_known)
            g_hash_table_insert(sides, GUINT_TO_POINTER(side->total.key), side);
    }
    adj_supply_model_update(supply, TRUE);
    for (guint i = 0; i < supply->in_need->len; i++) {
        const AdjSupplyNode *node = supply->in_need->pdata[i];
        AdjKey key = adj_army_side(state, adj_state_get(state, node->key))->key;
        AdjSummarySide *side = g_hash_table_lookup(sides, GUINT_TO_POINTER(key));
        if (side)
            add_need(summary, node, side->needs, offered);
    }
}

static void add_due(AdjSummary *summary, GHashTable *offered)
{
    g_autoptr(GPtrArray) due = adj_due_list(summary->context);

    for (guint i = 0; i < due->len; i++) {
        const AdjDueItem *owed = due->pdata[i];
        if (owed->urgency != ADJ_DUE_MUST || g_hash_table_contains(offered, owed->order))
            continue;

        AdjSummaryItem item = {.state = g_strdup(owed->text),
                               .actions = new_array(sizeof(AdjSummaryAction), clear_action)};
        offer(&item, &(AdjRemedy){.label = owed->action, .order = owed->order}, owed->text);
        g_array_append_val(summary->due, item);
    }
}

AdjSummary *adj_summary_new(const AdjContext *context, int turn, GError **error)
{
    if (turn < 1 || turn > adj_sequence_turn(context)) {
        adj_fail(error, _("There is no turn %1$d to sum up: the game is in turn %2$d."), turn,
                 adj_sequence_turn(context));
        return NULL;
    }

    AdjSummary *summary = g_new0(AdjSummary, 1);
    g_autoptr(GHashTable) offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    summary->context = context;
    summary->turn = turn;
    summary->review = adj_review_new(context, turn);
    summary->books = adj_review_books(summary->review);
    summary->is_current = summary->books == context;
    summary->has_secrets = !adj_seat_sees_all(context->state, ADJ_TABLE_SEAT);
    summary->sides = new_array(sizeof(AdjSummarySide), clear_side);
    summary->due = new_array(sizeof(AdjSummaryItem), clear_item);
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));)
        add_side(summary, side);
    add_needs(summary, offered);
    if (summary->is_current && adj_seat_sees_all(context->state, context->seat))
        add_due(summary, offered);
    return summary;
}

void adj_summary_free(AdjSummary *summary)
{
    g_array_unref(summary->sides);
    g_array_unref(summary->due);
    adj_review_free(summary->review);
    g_free(summary);
}

const AdjSummarySide *adj_summary_side(const AdjSummary *summary, guint index)
{
    return &g_array_index(summary->sides, AdjSummarySide, index);
}

static gboolean closes_turn(const AdjHeading *phase)
{
    return phase && adj_cell_is(adj_row_cell(phase, "kind"), "end");
}

gboolean adj_turn_is_closing(const AdjContext *context)
{
    return closes_turn(adj_sequence_phase(context));
}

gboolean adj_ruling_ends_turn(const AdjContext *context, const AdjRuling *ruling)
{
    const AdjEntry *entry = ruling->entry;

    if (ruling->travel != 0 || entry->settles || !adj_entry_is_of(entry, &adj_next_procedure))
        return FALSE;
    if (closes_turn(adj_chart_row(adj_charts_get(context->charts, "phases"), entry->phase)))
        return FALSE;
    return adj_turn_is_closing(context) || entry->turn < adj_sequence_turn(context);
}

gboolean adj_ruling_moves_clock(const AdjRuling *ruling)
{
    const GArray *changes = ruling->entry->changes;

    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        if (change->key == ADJ_GAME_KEY &&
            (change->field == ADJ_GAME_PHASE || change->field == ADJ_GAME_OVER))
            return TRUE;
    }
    return FALSE;
}
