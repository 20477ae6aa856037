/* The odds that a gamer expects of Across A Deadly Field's stand-ins, and of combined fire on any table. */
#include "support/table.h"

static const char armies[] = "id,side,brigade,name,arm,men,grade,guns\n"
                             "1,Union,Bell,1st Maine,infantry,480,veteran,\n"
                             "2,Union,Bell,2nd Maine,infantry,480,veteran,\n"
                             "3,Union,Bell,3rd Maine,infantry,480,veteran,\n"
                             "4,Union,Cole,1st Cavalry,cavalry,480,veteran,\n"
                             "5,Union,Dunn,Battery A,artillery,,veteran,6 3-inch\n"
                             "6,Union,Dunn,Battery B,artillery,,veteran,4 Napoleon\n"
                             "7,Union,Dunn,Battery C,artillery,,veteran,2 Napoleon + 4 Whitworth\n"
                             "8,Union,Bell,Colonel Bell,leader,,,\n"
                             "21,Confederate,Gist,1st Texas,infantry,480,veteran,\n"
                             "22,Confederate,Gist,2nd Texas,infantry,480,veteran,\n"
                             "23,Confederate,Hart,Hart's battery,artillery,,veteran,6 Napoleon\n";

static double chance_of_loss(Table *t, const char *order)
{
    preview(t, order);
    return 1 - chance(t, "losses", "0");
}

static double chance_to_carry(Table *t, const char *order)
{
    preview(t, order);
    return chance(t, "winner", "Union");
}

static void long_range_fire_can_take_a_figure_but_seldom_does(void)
{
    static const char *const orders[] = {"fire 1 21 2.1",  "fire 1 21 6",  "fire 1 21 6 area",
                                         "fire 5 21 14.1", "fire 5 21 20", "fire 5 21 20 area",
                                         "fire 5 23 20",   "fire 6 21 16", "fire 6 23 16"};
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_assert_cmpfloat(chance_of_loss(t, orders[i]), >, 0.001);
        g_assert_cmpfloat(chance_of_loss(t, orders[i]), <, 0.2);
    }
}

static void four_napoleons_can_hurt_a_battery_at_500_yards(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    g_assert_cmpfloat(chance_of_loss(t, "fire 6 23 5"), >, 0.1);
}

static void canister_reaches_over_the_friends_of_either_army(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    preview(t, "fire 23 1 6 over=21 height=2 clearance=3");
    g_assert_cmpint(t->last->status, !=, ADJ_RULING_FORBIDDEN);
    g_assert_cmpstr(quantity_text(t, "band"), ==, "canister");
    preview(t, "fire 5 21 4 over=1 height=1 clearance=2");
    g_assert_cmpint(t->last->status, !=, ADJ_RULING_FORBIDDEN);
    g_assert_cmpstr(quantity_text(t, "band"), ==, "canister");
}

static void horsemen_fail_against_steady_infantry_but_ride_down_others(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    g_assert_cmpfloat(chance_to_carry(t, "charge 4 21"), <, chance_to_carry(t, "charge 1 21") * 2 / 3);
    g_assert_cmpfloat(chance_to_carry(t, "charge 4 21 flank"), >, chance_to_carry(t, "charge 1 21 flank"));
    play(t, "set 21 morale=shaken");
    g_assert_cmpfloat(chance_to_carry(t, "charge 4 21"), >, 0.5);
}

static void six_napoleons_are_harder_to_charge_in_front_than_infantry(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    g_assert_cmpfloat(chance_to_carry(t, "charge 1 23"), <, chance_to_carry(t, "charge 1 21") * 2 / 3);
    g_assert_cmpfloat(chance_to_carry(t, "charge 1 23 flank"), >=, chance_to_carry(t, "charge 1 21 flank"));
}

static void a_firer_that_would_spoil_a_volley_is_left_out(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    double alone = chance_of_loss(t, "fire 1 21 1");
    g_assert_cmpfloat_with_epsilon(chance_of_loss(t, "fire 1@1+2@5 21"), alone, 1e-9);
    g_assert_cmpint(quantity(t, "fire_points"), ==, 8);

    play(t, "set 2 morale=disordered");
    g_assert_cmpfloat(chance_of_loss(t, "fire 1+2 21 1"), >, alone);
    g_assert_cmpint(quantity(t, "fire_points"), ==, 16);
    g_assert_cmpint(quantity(t, "drm"), ==, -1);
}

static void one_close_figure_does_not_lend_its_range_to_a_brigade(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    play(t, "set 1 strength=1");
    g_assert_cmpfloat_with_epsilon(chance_of_loss(t, "fire 1@1+2@5+3@5 21"),
                                   chance_of_loss(t, "fire 2+3 21 5"), 1e-9);
}

static const char *any_of(GRand *rand, const char *choices)
{
    g_auto(GStrv) each = g_strsplit(choices, " ", -1);
    return g_intern_string(each[g_rand_int_range(rand, 0, (int) g_strv_length(each))]);
}

/* Results never fall down a column or along a row. The dice and the penalty of long range are anything. */
static void enter_any_table(Table *t, GRand *rand)
{
    enum { ROWS = 10, COLUMNS = 7, NOTHING = 0, CHECK = 1 };
    int results[ROWS + 1][COLUMNS + 1] = {0};
    g_autoptr(GString) order = g_string_new("chart");
    for (int row = 1; row <= ROWS; row++)
        for (int column = 1; column <= COLUMNS; column++) {
            int result = MAX(results[row - 1][column], results[row][column - 1]);
            result += g_rand_int_range(rand, 0, 6) == 0;
            results[row][column] = result;
            g_string_append_printf(order, " fire-results.r%d.fp%d=", row, column);
            if (result > CHECK)
                g_string_append_printf(order, "%d", result - CHECK);
            else
                g_string_append(order, result == NOTHING ? "-" : "M");
        }
    g_string_append_printf(order, " small-arms-bands.long.dice=%s", any_of(rand, "1 2 4"));
    g_string_append_printf(order, " gun-bands.long.dice=%s", any_of(rand, "1 2 4"));
    g_string_append_printf(order, " fire-modifiers.long.value=%s", any_of(rand, "0 -2 -6"));
    play(t, order->str);
}

enum { FIRERS = 7 };

static void put_in_any_state(Table *t, GRand *rand)
{
    for (int unit = 1; unit <= FIRERS; unit++) {
        gboolean is_battery = unit > 4;
        g_autoptr(GString) order = g_string_new(NULL);
        g_string_printf(order, "set %d grade=%s", unit, any_of(rand, "elite veteran green"));
        g_string_append_printf(order, " morale=%s", any_of(rand, "good good disordered shaken"));
        g_string_append_printf(order, " strength=%s", any_of(rand, is_battery ? "1 2" : "1 3 5 8"));
        if (!is_battery)
            g_string_append_printf(order, " weapon=%s", any_of(rand, "smoothbore repeater rifled-musket"));
        /* It is refused when it happens to change nothing. */
        g_autoptr(AdjRuling) ruling = adj_game_do(t->game, order->str, NULL);
    }
}

static double chance_of_volley(Table *t, GPtrArray *firers, const char *words)
{
    g_autoptr(GString) order = g_string_new("fire ");
    for (guint i = 0; i < firers->len; i++)
        g_string_append_printf(order, "%s%s", i > 0 ? "+" : "", (const char *) firers->pdata[i]);
    g_string_append_printf(order, " at 21 %s anyway", words);
    return chance_of_loss(t, order->str);
}

static void assert_each_firer_helps_or_does_no_harm(Table *t, GRand *rand)
{
    const char *words = any_of(rand, "open area woods flank -4 +3 1:moved");
    g_autoptr(GPtrArray) named = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) shuffled = g_ptr_array_new();
    double before = 0;
    for (int unit = 1; unit <= FIRERS; unit++) {
        char *firer = g_strdup_printf("%d@%s", unit, any_of(rand, unit > 4 ? "1 4 8 15" : "0.5 1 2 3"));
        g_ptr_array_add(named, firer);
        g_ptr_array_insert(shuffled, g_rand_int_range(rand, 0, unit), firer);
        double now = chance_of_volley(t, named, words);
        int points = quantity(t, "fire_points");
        g_assert_cmpfloat(now, >=, before - 1e-9);
        g_assert_cmpint(points, <=, unit > 4 ? 18 : 16);

        g_assert_cmpfloat_with_epsilon(chance_of_volley(t, shuffled, words), now, 1e-9);
        g_assert_cmpint(quantity(t, "fire_points"), ==, points);
        before = now;
    }
}

static void another_firer_never_lowers_the_chance_of_a_loss_in_any_order(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
    play(t, "attach 8 2");
    for (int round = 0; round < 40; round++) {
        g_autofree char *rate = g_strdup_printf("set 8 rating=%d", round % 2 ? 2 : -1);
        play(t, rate);
        if (round >= 10)
            enter_any_table(t, rand);
        put_in_any_state(t, rand);
        assert_each_firer_helps_or_does_no_harm(t, rand);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-odds", long_range_fire_can_take_a_figure_but_seldom_does);
    ADD_TEST("adf-odds", four_napoleons_can_hurt_a_battery_at_500_yards);
    ADD_TEST("adf-odds", canister_reaches_over_the_friends_of_either_army);
    ADD_TEST("adf-odds", horsemen_fail_against_steady_infantry_but_ride_down_others);
    ADD_TEST("adf-odds", six_napoleons_are_harder_to_charge_in_front_than_infantry);
    ADD_TEST("adf-odds", a_firer_that_would_spoil_a_volley_is_left_out);
    ADD_TEST("adf-odds", one_close_figure_does_not_lend_its_range_to_a_brigade);
    ADD_TEST("adf-odds", another_firer_never_lowers_the_chance_of_a_loss_in_any_order);
    return g_test_run();
}
