#include "engine/log/review.h"

#include "charts/ladder.h"
#include "engine/kit/sequence.h"
#include "engine/log/preparation.h"
#include "engine/phrases.h"
#include "engine/system.h"

/* Of a unit that the turn, or a later one, has touched. */
typedef struct {
    AdjRecord *earlier; /* its strength and state as they were, while the entries are read backwards */
    AdjLosses in_turn;
    AdjLosses since;
    gboolean events[ADJ_N_EVENTS];
} Account;

struct AdjReview {
    const AdjContext *context;
    int turn;
    GHashTable *accounts; /* from a key to its Account */
    AdjState *past_state; /* this and the next are NULL from the latest turn on */
    AdjCharts *past_charts;
    AdjContext past;
};

AdjLosses adj_losses_of(const AdjContext *context, const AdjTally *tally)
{
    if (adj_tally_counting(context) == ADJ_IN_UNITS)
        return (AdjLosses){.units = tally->units - tally->fighting};
    return (AdjLosses){.figures = tally->figures_lost, .guns = tally->guns_lost, .men = tally->men_lost};
}

void adj_losses_add(AdjLosses *sum, AdjLosses more)
{
    sum->figures += more.figures;
    sum->guns += more.guns;
    sum->units += more.units;
    sum->men += more.men;
}

AdjLosses adj_losses_less(AdjLosses losses, AdjLosses less)
{
    return (AdjLosses){losses.figures - less.figures, losses.guns - less.guns, losses.units - less.units,
                       losses.men - less.men};
}

gboolean adj_losses_are_none(AdjLosses losses)
{
    return losses.figures == 0 && losses.guns == 0 && losses.units == 0 && losses.men == 0;
}

/* Never later than the present one, though the clock has been put back. */
static int turn_of(const AdjContext *context, guint index)
{
    int turn = adj_entry_first_turn(context->history, adj_history_entry(context->history, index));
    return MIN(turn, adj_sequence_turn(context));
}

static gboolean sets_unit(const AdjContext *context, const AdjChange *change)
{
    return change->type == ADJ_CHANGE_SET && change->kind == &context->system->unit;
}

static gboolean is_fighting(const AdjContext *context, const AdjEntry *entry)
{
    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(entry->changes, AdjChange, i);
        if (sets_unit(context, change) &&
            (change->field == ADJ_UNIT_FIRED || change->field == ADJ_UNIT_CHARGED ||
             change->field == ADJ_UNIT_STRENGTH || change->field == ADJ_UNIT_REMOVED))
            return TRUE;
    }
    return FALSE;
}

/* Reforming, refilling and the like can be done from the last turn's summary, so they begin no turn. */
static gboolean is_under_way(const AdjContext *context)
{
    const AdjHistory *history = context->history;
    const AdjHeading *phase = adj_sequence_phase(context);
    int turn = adj_sequence_turn(context);
    if (phase != adj_chart_next_row(phase->chart, NULL))
        return TRUE;

    for (guint i = adj_history_cursor(history); i > 0 && adj_history_entry(history, i - 1)->turn >= turn; i--)
        if (adj_history_stands(history, i - 1) && turn_of(context, i - 1) == turn &&
            is_fighting(context, adj_history_entry(history, i - 1)))
            return TRUE;
    return FALSE;
}

int adj_review_latest_turn(const AdjContext *context)
{
    int turn = adj_sequence_turn(context);
    return turn > 1 && !is_under_way(context) ? turn - 1 : turn;
}

static void free_account(gpointer data)
{
    g_free(((Account *) data)->earlier);
    g_free(data);
}

static Account *find_account(const AdjReview *review, AdjKey key)
{
    return g_hash_table_lookup(review->accounts, GUINT_TO_POINTER(key));
}

static Account *account_of(AdjReview *review, const AdjRecord *unit)
{
    Account *account = find_account(review, unit->key);
    if (!account) {
        account = g_new0(Account, 1);
        account->earlier = adj_record_copy(unit);
        g_hash_table_insert(review->accounts, GUINT_TO_POINTER(unit->key), account);
    }
    return account;
}

static gboolean bears_on_losses(const AdjContext *context, const AdjChange *change)
{
    if (!sets_unit(context, change))
        return FALSE;
    switch (change->field) {
    case ADJ_UNIT_GUNS:
    case ADJ_UNIT_MEN:
    case ADJ_UNIT_FULL_STRENGTH:
    case ADJ_UNIT_STRENGTH:
    case ADJ_UNIT_DETACHED:
    case ADJ_UNIT_MORALE:
    case ADJ_UNIT_REMOVED:
        return TRUE;
    default:
        return FALSE;
    }
}

static AdjLosses losses_of_unit(const AdjContext *context, const AdjRecord *unit)
{
    AdjTally tally = adj_tally(context, unit);
    return adj_losses_of(context, &tally);
}

/* `changes` are all to one record. Whatever a unit has lost when it joins the game was lost in no turn. */
static void count_losses(AdjReview *review, const AdjChange *changes, guint n_changes, int turn)
{
    const AdjRecord *unit = adj_state_get(review->context->state, changes->key);
    gboolean bears = FALSE;
    for (guint i = 0; i < n_changes; i++)
        bears |= bears_on_losses(review->context, &changes[i]);
    if (!bears || !unit || !(unit->who & ADJ_WHO_TROOPS) || changes->type == ADJ_CHANGE_CREATE)
        return;

    Account *account = account_of(review, unit);
    AdjLosses after = losses_of_unit(review->context, account->earlier);
    for (guint i = n_changes; i > 0; i--)
        if (bears_on_losses(review->context, &changes[i - 1]))
            adj_record_set(account->earlier, changes[i - 1].field, changes[i - 1].from);

    AdjLosses lost = adj_losses_less(after, losses_of_unit(review->context, account->earlier));
    if (turn >= review->turn)
        adj_losses_add(turn == review->turn ? &account->in_turn : &account->since, lost);
}

static void count_entry(AdjReview *review, const AdjEntry *entry, int turn)
{
    const AdjChange *changes = (const AdjChange *) (gconstpointer) entry->changes->data;
    for (guint end = entry->changes->len; end > 0;) {
        guint start = end - 1;
        while (start > 0 && changes[start - 1].key == changes[start].key)
            start--;
        count_losses(review, changes + start, end - start, turn);
        end = start;
    }
}

static gboolean says_of(const AdjEntry *entry, const AdjPhrase *phrase, AdjKey key)
{
    for (guint i = 0; i < entry->summary->len; i++) {
        const AdjMessage *message = &g_array_index(entry->summary, AdjMessage, i);
        if (message->phrase == phrase && adj_value_key(message->args[0]) == key)
            return TRUE;
    }
    return FALSE;
}

static void note_removal(const AdjEntry *entry, const AdjChange *change, gboolean *events)
{
    gboolean is_removed = change->to.type != ADJ_VALUE_NONE;
    events[ADJ_EVENT_KILLED] = is_removed && says_of(entry, &adj_say_leader_killed, change->key);
    events[ADJ_EVENT_WOUNDED] = is_removed && says_of(entry, &adj_say_leader_wounded, change->key);
    events[ADJ_EVENT_REMOVED] = is_removed && !events[ADJ_EVENT_KILLED] && !events[ADJ_EVENT_WOUNDED];
}

/* A unit that has rallied and broken again is told of as broken. One that the umpire puts right never broke.
 */
static void note_morale(const AdjContext *context, const AdjEntry *entry, const AdjChange *change,
                        gboolean *events)
{
    const AdjChart *states = adj_charts_get(context->charts, "states");
    const AdjHeading *from = adj_chart_row(states, adj_value_word(change->from));
    const AdjHeading *to = adj_chart_row(states, adj_value_word(change->to));
    if (!from || !to)
        return;

    gboolean was_broken = adj_rung_is_broken(context->charts, from->index);
    if (to->index > from->index) {
        events[ADJ_EVENT_BROKE] |= !was_broken && adj_rung_is_broken(context->charts, to->index);
        events[ADJ_EVENT_RALLIED] = FALSE;
    } else if (!adj_entry_is_play(entry)) {
        events[ADJ_EVENT_BROKE] &= !was_broken;
    } else if (was_broken || adj_entry_is_of(entry, adj_system_procedure(context->system, "rally"))) {
        events[ADJ_EVENT_RALLIED] = TRUE;
    }
}

static void note_events(AdjReview *review, const AdjEntry *entry)
{
    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(entry->changes, AdjChange, i);
        const AdjRecord *unit = adj_state_get(review->context->state, change->key);
        if (!unit || !sets_unit(review->context, change))
            continue;
        if (change->field == ADJ_UNIT_REMOVED)
            note_removal(entry, change, account_of(review, unit)->events);
        if (change->field == ADJ_UNIT_MORALE)
            note_morale(review->context, entry, change, account_of(review, unit)->events);
    }
}

/* The index of the first entry of play that was given in that turn or a later one. */
static guint start_of_turn(const AdjHistory *history, int turn)
{
    guint index = adj_history_preparation(history);
    while (index < adj_history_cursor(history) &&
           (!adj_history_stands(history, index) || adj_history_entry(history, index)->turn < turn))
        index++;
    return index;
}

static void turn_books_back(AdjReview *review)
{
    const AdjContext *now = review->context;
    guint end_of_turn = start_of_turn(now->history, review->turn + 1);

    review->past_state = adj_state_new(&now->system->game);
    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(now->state); key++)
        if (adj_state_get(now->state, key))
            adj_state_put(review->past_state, adj_state_get(now->state, key));
    for (guint i = adj_history_cursor(now->history); i > end_of_turn; i--)
        if (adj_history_stands(now->history, i - 1))
            adj_state_revert(review->past_state, adj_history_entry(now->history, i - 1)->changes);

    review->past_charts = adj_charts_for_state(now->base_charts, review->past_state, NULL);
    review->past = *now;
    review->past.state = review->past_state;
    if (review->past_charts)
        review->past.charts = review->past_charts;
}

AdjReview *adj_review_new(const AdjContext *context, int turn)
{
    const AdjHistory *history = context->history;
    guint start = start_of_turn(history, turn);
    AdjReview *review = g_new0(AdjReview, 1);

    review->context = context;
    review->turn = turn;
    review->accounts = g_hash_table_new_full(NULL, NULL, NULL, free_account);
    for (guint i = adj_history_cursor(history); i > start; i--)
        if (adj_history_stands(history, i - 1))
            count_entry(review, adj_history_entry(history, i - 1), turn_of(context, i - 1));
    for (guint i = start; i < adj_history_cursor(history); i++)
        if (adj_history_stands(history, i) && turn_of(context, i) == turn)
            note_events(review, adj_history_entry(history, i));
    if (turn < adj_review_latest_turn(context))
        turn_books_back(review);
    return review;
}

void adj_review_free(AdjReview *review)
{
    g_hash_table_unref(review->accounts);
    g_clear_pointer(&review->past_state, adj_state_free);
    g_clear_pointer(&review->past_charts, adj_charts_unref);
    g_free(review);
}

const AdjContext *adj_review_books(const AdjReview *review)
{
    return review->past_state ? &review->past : review->context;
}

AdjLosses adj_review_lost(const AdjReview *review, AdjKey unit)
{
    const Account *account = find_account(review, unit);
    return account ? account->in_turn : (AdjLosses){0};
}

AdjLosses adj_review_lost_since(const AdjReview *review, AdjKey unit)
{
    const Account *account = find_account(review, unit);
    return account ? account->since : (AdjLosses){0};
}

gboolean adj_review_befell(const AdjReview *review, AdjKey unit, AdjEvent event)
{
    const Account *account = find_account(review, unit);
    return account && account->events[event];
}
