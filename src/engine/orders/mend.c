/* Taking an earlier entry back, and then giving its order again or dropping it. */
#include <glib/gi18n-lib.h>

#include "engine/log/mending.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "model/limits.h"

/* Beyond so many, entries are counted rather than named. */
enum { MOST_NAMED = 12 };

static AdjValue number_at(const GArray *numbers, guint place)
{
    return adj_int((int) g_array_index(numbers, guint, place));
}

static const AdjEntry *entry_at(const AdjRun *run, const GArray *numbers, guint place)
{
    return adj_history_entry(run->context->history, g_array_index(numbers, guint, place) - 1);
}

static void list_entries(AdjRun *run, const GArray *numbers)
{
    adj_work_heading(run->work, ADJ_SAY_ONLY(adj_say_taken_back_step), ADJ_NO_KEY);
    for (guint i = 0; i < MIN(numbers->len, MOST_NAMED); i++) {
        const GArray *summary = entry_at(run, numbers, i)->summary;
        adj_work_fact(run->work, ADJ_LINE_FACT,
                      summary->len ? g_array_index(summary, AdjMessage, 0)
                                   : ADJ_SAY(adj_say_entry_line, number_at(numbers, i)),
                      number_at(numbers, i));
    }
    if (numbers->len > MOST_NAMED)
        adj_work_fact(run->work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adj_say_more_entries),
                      adj_int((int) numbers->len - MOST_NAMED));
}

static AdjMessage refusal(const GArray *numbers)
{
    if (numbers->len > MOST_NAMED)
        return ADJ_SAY(adj_say_many_rest_on_entry, adj_int((int) numbers->len - 1), number_at(numbers, 1),
                       number_at(numbers, 0));
    AdjValue later[MOST_NAMED];
    for (guint i = 1; i < numbers->len; i++)
        later[i - 1] = number_at(numbers, i);
    return ADJ_SAY(adj_say_rests_on_entry, adj_list(later, numbers->len - 1), number_at(numbers, 0));
}

static void reverse_changes(AdjRun *run, const GArray *numbers)
{
    for (guint i = numbers->len; i > 0; i--) {
        const GArray *changes = entry_at(run, numbers, i - 1)->changes;
        for (guint c = changes->len; c > 0; c--) {
            AdjChange inverse = adj_change_inverse(&g_array_index(changes, AdjChange, c - 1));
            g_array_append_val(run->ruling->entry->changes, inverse);
        }
    }
}

/* As when a chart is corrected, results stand when a correction or a switch is taken back. */
static void warn_of_results_that_stand(AdjRun *run, const GArray *numbers)
{
    const AdjHistory *history = run->context->history;
    guint first = 0;
    int count = 0;
    for (guint number = g_array_index(numbers, guint, 0), place = 0; number <= adj_history_cursor(history);
         number++) {
        if (place < numbers->len && g_array_index(numbers, guint, place) == number)
            place++;
        else if (adj_history_stands(history, number - 1) &&
                 adj_history_entry(history, number - 1)->lines->len > 0 && count++ == 0)
            first = number;
    }
    if (count > 0)
        adj_run_warn(run, ADJ_SAY(adj_say_worked_under_it, adj_int(count), adj_int((int) first)));
}

static void mend(AdjRun *run)
{
    guint number = (guint) adj_value_int(adj_run_slot(run, 0));
    g_autofree char *obstacle = adj_mending_obstacle(run->context->history, number);
    if (obstacle) {
        adj_run_reject(run, "%s", obstacle);
        return;
    }

    g_autoptr(GArray) numbers = adj_mending_reach(run->context, number);
    list_entries(run, numbers);
    if (adj_changes_touch_charts(entry_at(run, numbers, 0)->changes))
        warn_of_results_that_stand(run, numbers);
    if (numbers->len > 1 && !run->order->anyway) {
        adj_run_forbid(run, refusal(numbers));
        return;
    }
    reverse_changes(run, numbers);
    adj_run_say(run, ADJ_SAY(adj_say_taken_back, number_at(numbers, 0)));
    if (numbers->len > 1)
        adj_run_say(run, ADJ_SAY(adj_say_taken_back_too, adj_int((int) numbers->len - 1)));
    run->ruling->entry->takes_back = g_steal_pointer(&numbers);
}

#define ENTRY_SLOT(flags)                                                                     \
    {                                                                                         \
        .field = { "entry", N_("Entry"), ADJ_TYPE_INTEGER, flags, 1, .max = ADJ_MAX_ENTRIES } \
    }

const AdjProcedure adj_mend_procedure = {
    .verb = "mend",
    .label = N_("Mend an Entry"),
    .help =
        N_("Takes back an earlier entry, by its number in the log, to be given again with the same dice."),
    .example = "mend 5",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {ENTRY_SLOT(ADJ_FIELD_PLAIN)},
    .resolve = mend,
};

/* The entry that the order names, or else the first that waits. It is 0, and the order is rejected, if that
 * does not wait. */
static guint waiting_entry(AdjRun *run)
{
    guint first = adj_history_next_waiting(run->context->history, 0);
    guint named = (guint) adj_value_int(adj_run_slot(run, 0));
    if (first && (!named || adj_history_waits(run->context->history, named)))
        return named ? named : first;
    if (first)
        adj_run_reject(run,
                       _("Entry %1$u is not waiting to be given again. The first that waits is entry %2$u."),
                       named, first);
    else
        adj_run_reject(run, "%s",
                       _("No order is waiting to be given again. Take an entry back first, as in: mend 5"));
    return 0;
}

/* The parser reads past a sound `again` to the order itself, so only an unsound one comes here. */
static void again(AdjRun *run)
{
    if (waiting_entry(run))
        adj_run_need(run, 0);
}

const AdjProcedure adj_again_procedure = {
    .verb = "again",
    .label = N_("Give Again"),
    .help =
        N_("Gives an order that was taken back again, with the same dice: as it was, or as you write it."),
    .example = "again 5 fire 103 at 206 1.5 woods",
    .source = ADJ_USER,
    .slots = {ENTRY_SLOT(ADJ_FIELD_OPTIONAL),
              {.field = {"order", N_("Order"), ADJ_TYPE_TEXT, .flags = ADJ_FIELD_OPTIONAL}}},
    .resolve = again,
};

static void drop(AdjRun *run)
{
    run->ruling->entry->settles = waiting_entry(run);
    adj_run_say(run, ADJ_SAY(adj_say_dropped, adj_int((int) run->ruling->entry->settles)));
}

const AdjProcedure adj_drop_procedure = {
    .verb = "drop",
    .label = N_("Drop a Waiting Order"),
    .help = N_("Leaves out an order that was taken back, instead of giving it again."),
    .example = "drop 5",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {ENTRY_SLOT(ADJ_FIELD_OPTIONAL)},
    .resolve = drop,
};
