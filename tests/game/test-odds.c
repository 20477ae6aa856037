/* The odds of every procedure of every system, none of which is named here.
 *
 * An order's dice are thrown at random, and at each roll every total is played: the odds before it must be
 * the mean of the odds after, and once no roll is left they must be the result itself. Where few enough rolls
 * are left, the whole tree is played out as well. */
#include "engine/kit/due.h"
#include "engine/order/parse.h"
#include "engine/system.h"
#include "support/random-order.h"
#include "support/table.h"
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

static AdjOdds *count(const AdjRuling *ruling, const char *line)
{
    g_autoptr(GError) error = NULL;
    AdjOdds *odds = ruling->plan ? adj_plan_count_odds(ruling->plan, NULL, &error) : NULL;
    if (!odds || odds->spreads->len == 0)
        g_error("“%s” rolls, but has no odds. %s", line, error ? error->message : "");
    for (guint s = 0; s < odds->spreads->len; s++) {
        const GArray *chances = g_array_index(odds->spreads, AdjSpread, s).chances;
        double sum = 0;
        for (guint i = 0; i < chances->len; i++) {
            g_assert_cmpfloat(g_array_index(chances, AdjChance, i).chance, >, 0);
            sum += g_array_index(chances, AdjChance, i).chance;
        }
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
    }
    return odds;
}

static void take_off(const AdjSpread *spread, AdjValue outcome, double chance, const char *line)
{
    for (guint i = 0; i < spread->chances->len; i++)
        if (adj_value_equal(g_array_index(spread->chances, AdjChance, i).outcome, outcome)) {
            g_array_index(spread->chances, AdjChance, i).chance -= chance;
            return;
        }
    g_error("“%s” comes to a “%s” that had no chance", line, spread->quantity->field.id);
}

static void take_off_what_follows(Table *t, const char *line, double reached, const AdjOdds *before)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line, ADJ_DICE_ASK);
    g_autoptr(AdjOdds) after = ruling->prompt ? count(ruling, line) : NULL;
    g_assert_cmpstr(ruling->problem, ==, NULL);
    for (guint s = 0; s < before->spreads->len; s++) {
        const AdjSpread *spread = &g_array_index(before->spreads, AdjSpread, s);
        const char *name = spread->quantity->field.id;
        const GArray *chances = after ? adj_odds_spread(after, name)->chances : NULL;
        if (!after)
            take_off(spread, adj_ruling_quantity(ruling, name, ADJ_NO_KEY), reached, line);
        for (guint i = 0; chances && i < chances->len; i++)
            take_off(spread, g_array_index(chances, AdjChance, i).outcome,
                     reached * g_array_index(chances, AdjChance, i).chance, line);
    }
}

static void assert_odds_are_the_mean_of_the_next(Table *t, const AdjRuling *ruling, const char *line)
{
    g_autoptr(AdjOdds) odds = count(ruling, line);
    AdjDice dice = ruling->prompt->dice;
    g_autofree double *chances = adj_dice_chances(dice);
    for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++) {
        g_autofree char *next = g_strdup_printf("%s roll %d", line, total);
        if (adj_dice_can_show(dice, total))
            take_off_what_follows(t, next, chances[total], odds);
    }
    for (guint s = 0; s < odds->spreads->len; s++) {
        const AdjSpread *spread = &g_array_index(odds->spreads, AdjSpread, s);
        for (guint i = 0; i < spread->chances->len; i++)
            if (ABS(g_array_index(spread->chances, AdjChance, i).chance) > 1e-9)
                g_error("The odds of “%s” in “%s” are not those of its rolls", spread->quantity->field.id,
                        line);
    }
}

static gboolean is_small_tree(Table *t, const char *line)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(lines, g_strdup(line));
    for (guint i = 0; i < lines->len && lines->len <= MOST_RULINGS; i++) {
        const char *so_far = g_ptr_array_index(lines, i);
        g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, so_far, ADJ_DICE_ASK);
        for (int total = 1; ruling->prompt && total <= adj_dice_highest(ruling->prompt->dice); total++)
            if (adj_dice_can_show(ruling->prompt->dice, total))
                g_ptr_array_add(lines, g_strdup_printf("%s roll %d", so_far, total));
    }
    return lines->len <= MOST_RULINGS;
}

static void walk(Table *t, const char *order, GRand *rand, Tally *tally)
{
    g_autoptr(GString) line = g_string_new(order);
    AdjLuck luck = {g_rand_int(rand), 0};
    tally->walked++;
    for (guint place = 0;; place++) {
        g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line->str, ADJ_DICE_ASK);
        if (!ruling->prompt)
            return;
        if (is_small_tree(t, line->str)) {
            assert_odds_are_exact(t, line->str);
            tally->played_out++;
            return;
        }
        assert_odds_are_the_mean_of_the_next(t, ruling, line->str);
        g_string_append_printf(line, " roll %d", adj_dice_throw(ruling->prompt->dice, luck, place));
    }
}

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
    adj_odds_free(count(ruling, line));
    if (*walks > 0) {
        --*walks;
        walk(t, line, rand, tally);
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
