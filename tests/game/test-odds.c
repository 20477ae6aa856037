/* The odds of every procedure of every system, none of which is named here.
 */
#include "engine/kit/due.h"
#include "engine/order/parse.h"
#include "engine/system.h"
#include "support/odds-walk.h"
#include "support/random-order.h"
#include "systems/registry.h"

enum {
    TRIES = 100,       /* orders made up for each procedure in each battle */
    MOST_WALKED = 2,   /* of those that roll */
    MOST_PLAYED = 2,   /* of those that are allowed, and so change the battle */
    MOST_LINES = 45,   /* a longer working is of too many units to count at each total */
    MOST_RULINGS = 400 /* in a tree that is played out whole */
};

typedef struct {
    guint allowed; /* orders that were worked out */
    guint rolling; /* those of them that asked for dice */
    guint walked;
    guint played_out;
} Tally;

static Tally *tally_of(GHashTable *tallies, const AdjProcedure *procedure)
{
    if (!g_hash_table_contains(tallies, procedure))
        g_hash_table_insert(tallies, ADJ_BORROWED(procedure), g_new0(Tally, 1));
    return g_hash_table_lookup(tallies, procedure);
}

/* TRUE when the order is allowed. `walks` is how many more may be walked. */
static gboolean examine(Table *t, const char *line, GRand *rand, GHashTable *tallies, guint *walks)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line, ADJ_DICE_ASK);
    if (ruling->problem)
        return FALSE;
    Tally *tally = tally_of(tallies, ruling->order->procedure);
    tally->allowed++;
    if (!ruling->prompt)
        return TRUE;
    tally->rolling++;
    if (!ruling->plan)
        g_error("“%s” rolls, but has no odds", line);
    if (ruling->entry->lines->len > MOST_LINES)
        return TRUE;
    adj_odds_free(count_odds(ruling, line));
    if (*walks > 0) {
        --*walks;
        tally->walked++;
        tally->played_out += walk_odds(t, line, rand, MOST_RULINGS);
    }
    return TRUE;
}

/* Due knows the orders that chance would seldom hit on. */
static void examine_what_is_due(Table *t, GRand *rand, GHashTable *tallies)
{
    g_autoptr(GPtrArray) items = adj_due_list(t->context);
    for (guint i = 0; i < items->len; i++) {
        const char *line = ((const AdjDueItem *) g_ptr_array_index(items, i))->order;
        g_autoptr(AdjOrder) order = adj_order_parse(t->context, line);
        guint walks = tally_of(tallies, order->procedure)->walked == 0;
        examine(t, line, rand, tallies, &walks);
    }
}

static void examine_procedure(Table *t, const AdjProcedure *procedure, GRand *rand, GHashTable *tallies)
{
    guint walks = MOST_WALKED;
    for (guint i = 0, played = 0; i < TRIES; i++) {
        g_autofree char *line = random_order(t->context, procedure, rand);
        if (examine(t, line, rand, tallies, &walks) && played++ < MOST_PLAYED)
            play(t, line);
    }
    examine_what_is_due(t, rand, tallies);
}

static void examine_battle(const AdjSystem *system, guint32 seed, GHashTable *tallies)
{
    g_autoptr(Table) t = table_new(system->id, example_for(system->id, seed + 1), NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    /* The first two battles have every optional rule, and the others half of them. */
    for (guint i = 0; i < t->context->charts->switches->len; i++) {
        g_autofree char *line =
            g_strdup_printf("switch %s %s", g_array_index(t->context->charts->switches, AdjSwitch, i).id,
                            seed <= 2 || pick(rand, 2) ? "on" : "off");
        AdjRuling *ruling = adj_game_do(t->game, line, NULL);
        g_clear_pointer(&ruling, adj_ruling_free);
    }
    g_autoptr(GPtrArray) procedures = adj_system_procedures(t->context);
    for (guint i = 0; i < procedures->len; i++)
        examine_procedure(t, g_ptr_array_index(procedures, i), rand, tallies);
}

static void every_procedure_that_rolls_has_exact_odds(gconstpointer data)
{
    const AdjSystem *system = data;
    g_autoptr(GHashTable) tallies = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint32 seed = 1; seed <= (g_test_slow() ? 60 : 3); seed++)
        examine_battle(system, seed, tallies);
    for (const AdjProcedure *const *procedure = system->procedures; *procedure; procedure++) {
        const Tally *tally = tally_of(tallies, *procedure);
        g_test_message("%s: %u allowed, %u rolling, %u walked, %u played out", (*procedure)->verb,
                       tally->allowed, tally->rolling, tally->walked, tally->played_out);
        if (tally->allowed == 0 || (tally->rolling > 0 && tally->played_out == 0))
            g_error("“%s” was never exercised", (*procedure)->verb);
    }
}

static void a_fight_of_one_on_one_gives_the_attackers_odds_too(void)
{
    static const char *const systems[] = {"adf", "snb3"};
    for (guint i = 0; i < G_N_ELEMENTS(systems); i++) {
        g_autoptr(Table) t = table_new(systems[i], "brickyard", NULL);
        preview(t, "charge 201 101 losses.201=2 morale.201=disordered");
        g_assert_cmpfloat_with_epsilon(chance(t, "attacker_losses", "2"), 1, 1e-9);
        g_assert_cmpfloat_with_epsilon(chance(t, "attacker_morale", "disordered"), 1, 1e-9);
    }
}

static void stragglers_have_odds_though_a_battery_leads_the_march(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", "continuous-movement stragglers");
    preview(t, "move 104+103+102 continuous anyway");
    g_assert_cmpuint(t->last->principal, ==, who(t, "103")->key);
    assert_odds_are_exact(t, "move 104+103+102 continuous anyway");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autofree char *path =
            g_strdup_printf("/odds/every_procedure_that_rolls_has_exact_odds/%s", (*system)->id);
        g_test_add_data_func(path, *system, every_procedure_that_rolls_has_exact_odds);
    }
    ADD_TEST("odds", a_fight_of_one_on_one_gives_the_attackers_odds_too);
    ADD_TEST("odds", stragglers_have_odds_though_a_battery_leads_the_march);
    return g_test_run();
}
