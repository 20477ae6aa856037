#include "engine/kit/due.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/book/owed.h"
#include "engine/kit/checks.h"
#include "engine/kit/sequence.h"
#include "engine/order/who.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/sight/hearing.h"
#include "engine/system.h"
#include "engine/wording.h"

/* An item that lists more is too long to take in. */
enum { MOST_LISTED = 8 };

/* An item for more is worded by their number. */
enum { MOST_ROLLERS_NAMED = 3 };

struct AdjDue {
    const AdjContext *context;
    AdjUrgency least; /* units are not asked about anything less urgent */
    GPtrArray *items;
};

static void free_item(gpointer data)
{
    AdjDueItem *item = data;
    g_free(item->text);
    g_free(item->action);
    g_free(item->order);
    g_free(item->draft_action);
    g_free(item->draft);
    g_array_unref(item->named);
    g_clear_pointer(&item->candidates, g_array_unref);
    g_free(item);
}

void adj_due_assign(const AdjDue *due, AdjDueItem *item, const AdjRecord *owner)
{
    item->side = adj_army_side(due->context->state, owner)->key;
    item->player = adj_player_of(due->context->state, owner);
}

AdjDueItem *adj_due_add(AdjDue *due, const AdjDuty *duty, const AdjRecord *record, AdjMessage text)
{
    AdjDueItem *item = g_new(AdjDueItem, 1);
    *item = (AdjDueItem){.urgency = duty->urgency, .duty = *duty, .message = text};
    item->duty.tail = g_intern_string(duty->tail);
    item->duty.draft.tail = g_intern_string(duty->draft.tail);
    item->named = g_array_new(FALSE, FALSE, sizeof(AdjKey));
    if (record) {
        g_array_append_vals(item->named, &record->key, 1);
        adj_due_assign(due, item, record);
    }
    g_ptr_array_add(due->items, item);
    return item;
}

void adj_due_join(const AdjDue *due, AdjDueItem *item, const AdjRecord *record)
{
    g_array_append_vals(item->named, &record->key, 1);
    if (g_strcmp0(item->player, adj_player_of(due->context->state, record)) != 0)
        item->player = NULL;
}

AdjValue adj_due_names(const AdjDueItem *item)
{
    g_autofree AdjValue *names = g_new(AdjValue, item->named->len);
    for (guint i = 0; i < item->named->len; i++)
        names[i] = adj_key(g_array_index(item->named, AdjKey, i));
    return adj_list(names, item->named->len);
}

static int compare(guint a, guint b)
{
    return (a > b) - (a < b);
}

static AdjKey formation_of(const AdjRecord *record)
{
    return record->who & ADJ_WHO_UNIT ? adj_record_key(record, ADJ_PARENT) : record->key;
}

/* Each formation is followed by its own units. */
static int by_formation(gconstpointer a, gconstpointer b)
{
    const AdjRecord *one = *(const AdjRecord *const *) a;
    const AdjRecord *other = *(const AdjRecord *const *) b;
    int order = compare(formation_of(one), formation_of(other));
    if (order == 0)
        order = compare((one->who & ADJ_WHO_UNIT) != 0, (other->who & ADJ_WHO_UNIT) != 0);
    return order != 0 ? order : compare(one->key, other->key);
}

static GPtrArray *records_with(const AdjState *state, AdjWho who, guint field)
{
    GPtrArray *records = g_ptr_array_new();
    for (const AdjRecord *record = NULL; (record = adj_state_next_with(state, record, who, field));)
        adj_records_add(records, record);
    return records;
}

static void add_those_owing(AdjDue *due, const AdjDuty *duty, GPtrArray *units, AdjOwes owes,
                            const AdjPhrase *alone, const AdjPhrase *together)
{
    AdjDueItem *item = NULL;
    const AdjRecord *last = NULL;
    g_ptr_array_sort(units, by_formation);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        if (unit == last || !adj_unit_is_present(due->context->state, unit) ||
            (owes && !owes(due->context, unit)))
            continue;
        if (last && formation_of(last) == formation_of(unit)) {
            g_array_append_vals(item->named, &unit->key, 1);
            item->message =
                ADJ_SAY(*together, adj_record_get(unit, ADJ_PARENT), adj_int((int) item->named->len));
        } else {
            item = adj_due_add(due, duty, unit, ADJ_SAY(*alone, adj_key(unit->key)));
        }
        last = unit;
    }
}

void adj_due_add_units(AdjDue *due, const AdjDuty *duty, guint field, AdjOwes owes, const AdjPhrase *alone,
                       const AdjPhrase *together)
{
    if (duty->urgency > due->least)
        return;
    g_autoptr(GPtrArray) units = records_with(due->context->state, ADJ_WHO_UNIT, field);
    add_those_owing(due, duty, units, owes, alone, together);
}

void adj_due_add_checks(AdjDue *due, const AdjDuty *duty, AdjOwes can_check)
{
    g_autoptr(GPtrArray) units = adj_units_owing_checks(due->context);
    add_those_owing(due, duty, units, can_check, &adj_say_due_check, &adj_say_due_checks);
}

void adj_due_add_arrivals(AdjDue *due, AdjOwes is_waiting)
{
    static const AdjDuty reminder = {ADJ_DUE_MAY, .action = N_("Note It")};
    const AdjState *state = due->context->state;
    if (reminder.urgency > due->least)
        return;
    g_autoptr(GPtrArray) units = records_with(state, ADJ_WHO_TROOPS, ADJ_UNIT_ARRIVES);
    AdjDueItem *item = NULL;
    const AdjRecord *last = NULL;
    g_ptr_array_sort(units, by_formation);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        if (!is_waiting(due->context, unit))
            continue;
        const AdjRecord *brigade = adj_army_above(state, unit, ADJ_WHO_BRIGADE);
        const AdjRecord *listed = brigade ? brigade : unit;
        if (listed == last)
            continue;
        if (item && item->side == adj_army_side(state, unit)->key && item->named->len < MOST_LISTED)
            adj_due_join(due, item, listed);
        else
            item = adj_due_add(due, &reminder, listed, ADJ_NO_MESSAGE);
        item->message = ADJ_SAY(adj_say_due_entry, adj_due_names(item));
        last = listed;
    }
}

void adj_due_visit(AdjDue *due, AdjWho who, guint field, AdjDueVisit visit)
{
    g_autoptr(GPtrArray) records = records_with(due->context->state, who, field);
    g_ptr_array_sort(records, by_formation);
    for (guint i = 0; i < records->len; i++)
        visit(due->context, due, adj_records_get(records, i));
}

static void word_rolls(AdjDueItem *item, const AdjBookTable *table)
{
    if (item->named->len <= MOST_ROLLERS_NAMED)
        item->message = ADJ_SAY(adj_say_due_roll, adj_due_names(item), adj_book_name(table->row));
    else
        item->message = ADJ_SAY(adj_say_due_rolls, adj_int((int) item->named->len - 1),
                                adj_key(g_array_index(item->named, AdjKey, 0)), adj_book_name(table->row));
}

/* One that owes two rolls on a table is listed again when it has made the first. */
static void list_rolls(const AdjContext *context, AdjDue *due)
{
    g_autoptr(GArray) debts = adj_owed_debts(context, ADJ_NO_KEY);
    AdjDueItem *item = NULL;
    for (guint i = 0; i < debts->len; i++) {
        const AdjDebt *debt = &g_array_index(debts, AdjDebt, i);
        gboolean joins = i > 0 && adj_debts_go_together(debt - 1, debt);
        if (joins && debt[-1].who == debt->who)
            continue;
        if (joins && item->named->len < ADJ_MOST_ROLLS_IN_AN_ORDER) {
            adj_due_join(due, item, debt->who);
        } else {
            AdjDuty duty = {ADJ_DUE_MUST, N_("Roll"), adj_table_procedure.verb,
                            .head = debt->table->row->name};
            item = adj_due_add(due, &duty, debt->who, ADJ_NO_MESSAGE);
        }
        word_rolls(item, debt->table);
    }
}

static void list_the_end(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty end = {ADJ_DUE_MAY, N_("End the Battle"), .verb = "end"};
    const AdjRecord *game = adj_state_game(context->state);
    const AdjHeading *phase = adj_sequence_phase(context);
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));) {
        if (adj_tally_is_beaten(context, side)) {
            adj_due_add(due, &end, NULL, ADJ_SAY(adj_say_due_side_beaten, adj_key(side->key)));
            return;
        }
    }
    int turns_left = adj_record_int(game, ADJ_GAME_LAST_TURN) - adj_record_int(game, ADJ_GAME_TURN);
    if (adj_record_has(game, ADJ_GAME_LAST_TURN) &&
        (turns_left < 0 || (turns_left == 0 && !adj_chart_next_row(phase->chart, phase))))
        adj_due_add(due, &end, NULL,
                    ADJ_SAY(adj_say_due_last_turn, adj_record_get(game, ADJ_GAME_LAST_TURN)));
}

static void drop_the_unseen(const AdjContext *context, GPtrArray *items)
{
    gsize count = 0;
    g_autofree AdjDueItem **all = (AdjDueItem **) g_ptr_array_steal(items, &count);
    for (gsize i = 0; i < count; i++) {
        if (adj_duty_is_seen(context, all[i]->duty.verb, &all[i]->message))
            g_ptr_array_add(items, all[i]);
        else
            free_item(all[i]);
    }
}

static GPtrArray *collect(const AdjContext *context, AdjUrgency least)
{
    AdjDue due = {context, least, g_ptr_array_new_with_free_func(free_item)};
    if (adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER))
        return due.items;
    list_the_end(context, &due);
    context->system->list_due(context, &due);
    list_rolls(context, &due);
    drop_the_unseen(context, due.items);
    return due.items;
}

/* The whole table's items come before any side's. */
static AdjKey place_of_side(const AdjDueItem *item, AdjKey first)
{
    if (item->side == ADJ_NO_KEY)
        return 0;
    return item->side == first ? 1 : item->side + 1;
}

static int in_order_of_play(gconstpointer a, gconstpointer b, gpointer first)
{
    const AdjDueItem *one = *(const AdjDueItem *const *) a;
    const AdjDueItem *other = *(const AdjDueItem *const *) b;
    int order = compare(one->urgency, other->urgency);
    if (order == 0)
        order = compare(place_of_side(one, GPOINTER_TO_UINT(first)),
                        place_of_side(other, GPOINTER_TO_UINT(first)));
    return order != 0 ? order : g_strcmp0(one->player, other->player);
}

static GPtrArray *gather(const AdjContext *context, AdjUrgency least)
{
    GPtrArray *items = collect(context, least);
    AdjKey first = adj_record_key(adj_state_game(context->state), ADJ_GAME_FIRST);
    g_ptr_array_sort_with_data(items, in_order_of_play, GUINT_TO_POINTER(first)); /* GLib's sort is stable. */
    return items;
}

GPtrArray *adj_due_gather(const AdjContext *context)
{
    return gather(context, ADJ_DUE_MAY);
}

GPtrArray *adj_due_pressing(const AdjContext *context)
{
    GPtrArray *items = gather(context, ADJ_DUE_MUST);
    guint count = 0;
    while (count < items->len &&
           ((const AdjDueItem *) g_ptr_array_index(items, count))->urgency == ADJ_DUE_MUST)
        count++;
    g_ptr_array_set_size(items, (int) count);
    return items;
}

static void append_name(GString *line, const char *before, const AdjState *state, AdjKey key)
{
    g_autofree char *name = adj_who_to_text(state, adj_state_get(state, key));
    g_string_append_printf(line, "%s%s", before, name);
}

static char *write_order(const AdjState *state, const AdjDueItem *item, const char *verb, const char *tail)
{
    GString *line = g_string_new(verb);
    if (item->duty.head)
        g_string_append_printf(line, " %s", item->duty.head);
    for (guint i = 0; i < item->named->len; i++)
        append_name(line, i == 0 ? " " : "+", state, g_array_index(item->named, AdjKey, i));
    if (item->from != ADJ_NO_KEY)
        append_name(line, " from ", state, item->from);
    if (tail)
        g_string_append_printf(line, " %s", tail);
    return g_string_free(line, FALSE);
}

void adj_due_word(const AdjContext *context, AdjDueItem *item)
{
    const AdjDuty *duty = &item->duty;
    if (item->text)
        return;
    item->text = adj_word_message(context, &item->message);
    item->action = g_strdup(adj_translate(duty->action));
    item->order = duty->verb ? write_order(context->state, item, duty->verb, duty->tail)
                             : g_strconcat("note ", item->text, NULL);
    if (duty->draft.action) {
        item->draft_action = g_strdup(adj_translate(duty->draft.action));
        item->draft = write_order(context->state, item, duty->draft.verb, duty->draft.tail);
    }
}

GPtrArray *adj_due_list(const AdjContext *context)
{
    GPtrArray *items = adj_due_gather(context);
    for (guint i = 0; i < items->len; i++)
        adj_due_word(context, g_ptr_array_index(items, i));
    return items;
}
