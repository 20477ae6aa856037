/* Random legal play of every system, with random switches and scales. build-aux/soak runs it under the
 * sanitizers; with `-m slow` it gives a million orders. */
#include "engine/kit/due.h"
#include "engine/order/fields.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "session/order/account.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

enum { QUICK_ORDERS = 1600, SLOW_ORDERS = 1000000, TRIES_A_GAME = 400, LOOK_EVERY = 16 };

static void assert_state_is(Table *t, const char *expected)
{
    g_autofree char *now = snapshot(t);
    g_assert_cmpstr(now, ==, expected);
}

static void assert_odds_sum_to_one(Table *t, const char *line)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line, ADJ_DICE_ASK);
    gboolean is_small = ruling->entry->lines->len < 60;
    g_autoptr(AdjOdds) odds = ruling->plan && is_small ? adj_plan_count_odds(ruling->plan, NULL, NULL) : NULL;
    for (guint s = 0; odds && s < odds->spreads->len; s++) {
        const GArray *chances = g_array_index(odds->spreads, AdjSpread, s).chances;
        double sum = 0;
        for (guint i = 0; i < chances->len; i++)
            sum += g_array_index(chances, AdjChance, i).chance;
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
    }
}

static void assert_unit_is_possible(Table *t, const AdjRecord *unit)
{
    g_autoptr(GError) error = NULL;
    adj_unit_check(t->context, unit, &error);
    g_assert_no_error(error);

    g_autoptr(AdjView) view = adj_view_new(t->context, unit);
    int drawn = 0;
    for (guint i = 0; i < view->stands->len; i++)
        drawn += g_array_index(view->stands, AdjStand, i).present +
                 g_array_index(view->stands, AdjStand, i).straggling;
    g_assert_cmpint(drawn, ==, adj_record_int(unit, ADJ_UNIT_STRENGTH));
}

/* Whatever the system and the order, each unit's outcome has the state that it is now in. */
static void assert_outcomes_are_true(Table *t, const AdjEntry *entry)
{
    g_auto(AdjOutcomes) outcomes = adj_entry_outcomes(t->context->state, entry);
    g_autofree char *told = adj_account_gist(t->context, entry, G_MAXUINT);

    g_assert_true(*told && !strchr(told, '{'));
    for (guint i = 0; i < outcomes.units->len; i++) {
        const AdjUnitOutcome *outcome = &g_array_index(outcomes.units, AdjUnitOutcome, i);
        const AdjRecord *unit = adj_state_get(t->context->state, outcome->unit);

        g_assert_cmpstr(adj_value_word(outcome->morale), ==, adj_record_text(unit, ADJ_UNIT_MORALE));
    }
}

static void assert_result_is_sound(Table *t, const AdjEntry *entry)
{
    g_autofree char *sentence = adj_word_messages(t->context, entry->summary);
    g_assert_true(*sentence && !strchr(sentence, '{'));
    assert_outcomes_are_true(t, entry);

    AdjKey last = ADJ_NO_KEY;
    for (guint i = 0; i < entry->changes->len; i++) {
        AdjKey key = g_array_index(entry->changes, AdjChange, i).key;
        const AdjRecord *record = adj_state_get(t->context->state, key);
        if (key != last && record && (record->who & ADJ_WHO_UNIT))
            assert_unit_is_possible(t, record);
        last = key;
    }
}

static void assert_allowed(Table *t, const char *order)
{
    g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, order, ADJ_DICE_ROLL);
    if (ruling->problem)
        g_error("A dead end: “%s” is refused: %s", order, ruling->problem);
}

static gboolean is_over(Table *t)
{
    return adj_record_flag(adj_state_game(t->context->state), ADJ_GAME_OVER);
}

/* Returns one of the orders that are due, or else `next`. */
static char *assert_there_is_a_way_on(Table *t, GRand *rand)
{
    g_autoptr(GPtrArray) items = adj_due_list(t->context);
    for (guint i = 0; i < items->len; i++)
        assert_allowed(t, ((const AdjDueItem *) items->pdata[i])->order);
    if (!is_over(t))
        assert_allowed(t, "next");

    guint chosen = pick(rand, items->len + 1);
    return g_strdup(chosen < items->len ? ((const AdjDueItem *) items->pdata[chosen])->order : "next");
}

static char *random_settings(const AdjSystem *system, GRand *rand)
{
    g_autoptr(AdjCharts) charts = adj_systems_charts(system);
    const AdjChart *scales = adj_charts_get(charts, "scales");
    const AdjChart *switches = adj_charts_get(charts, "switches");
    const AdjHeading *scale = scales->rows->pdata[pick(rand, scales->rows->len)];
    GString *settings = g_string_new("@");

    g_string_append(settings, scale->name);
    for (guint i = 0; switches && i < switches->rows->len; i++)
        g_string_append_printf(settings, " %s%s", pick(rand, 2) ? "-" : "",
                               ((const AdjHeading *) switches->rows->pdata[i])->name);
    return g_string_free(settings, FALSE);
}

/* Returns the number of orders that were carried out. */
static guint play_a_game(const AdjSystem *system, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree char *settings = random_settings(system, rand);
    g_autoptr(Table) t = table_new(system->id, example_for(system->id, seed % 3 == 0), settings);
    g_autofree char *start = snapshot(t);

    for (guint tries = 1; tries <= TRIES_A_GAME; tries++) {
        gboolean looks = tries % LOOK_EVERY == 0;
        g_autofree char *line = looks        ? assert_there_is_a_way_on(t, rand)
                                : is_over(t) ? g_strdup("undo")
                                             : any_order(t->context, rand);
        if (tries % LOOK_EVERY == 1)
            assert_odds_sum_to_one(t, line);
        g_autoptr(AdjRuling) ruling = adj_game_do(t->game, line, NULL);
        if (ruling)
            assert_result_is_sound(t, ruling->entry);
    }
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(t->context->state, unit, ADJ_WHO_UNIT));)
        assert_unit_is_possible(t, unit);

    guint carried_out = adj_history_written(t->context->history);
    g_autofree char *end = snapshot(t);
    table_reopen(t);
    assert_state_is(t, end);
    g_assert_cmpuint(adj_history_cursor(t->context->history), >, 30);
    g_autofree char *back = g_strdup_printf("undo %u", adj_history_cursor(t->context->history));
    play(t, back);
    assert_state_is(t, start);
    return carried_out;
}

static void play_a_system(gconstpointer system)
{
    guint wanted = (g_test_slow() ? SLOW_ORDERS : QUICK_ORDERS) / adj_systems_count();
    guint given = 0;
    guint32 seed = 0;

    while (given < wanted) {
        g_test_message("Game %u", ++seed);
        given += play_a_game(system, seed);
    }
    g_test_message("%u orders were carried out in %u games", given, seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autofree char *name = g_strconcat("/random-play/stays-sound-reopens-alike-and-undoes-to-the-start/",
                                            (*system)->id, NULL);
        g_test_add_data_func(name, *system, play_a_system);
    }
    return g_test_run();
}
