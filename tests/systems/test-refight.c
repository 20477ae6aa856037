/* Each refight comes out much as it did on the day. docs/refight.md says what history's figures rest on. */
#include "support/refight.h"

/* A side's loss is of history's order within this factor, give or take a casting or half a figure. */
enum { FACTOR = 2, ROUNDING = 40 };

static void assert_of_historys_order(double men_lost, int on_the_day)
{
    g_assert_cmpfloat(men_lost, >=, (double) on_the_day / FACTOR);
    g_assert_cmpfloat(men_lost, <=, on_the_day * FACTOR + ROUNDING);
}

static Refights assert_as_on_the_day(FightId id, const char *rules, guint battles)
{
    const History *history = &fights[id].history;
    Refights all = refight(&fights[id], rules, battles, NULL);
    if (history->line_broke)
        g_assert_cmpfloat(all.mean[REFIGHT_BREAKS], >, 2.0 / 3);
    else
        g_assert_cmpfloat(all.mean[REFIGHT_BREAKS], <, 1.0 / 3);
    assert_of_historys_order(all.mean[REFIGHT_UNION], history->union_men);
    assert_of_historys_order(all.mean[REFIGHT_CONFEDERATE], history->confederate_men);
    g_assert_cmpint(all.mean[REFIGHT_UNION] > all.mean[REFIGHT_CONFEDERATE], ==,
                    history->union_men > history->confederate_men);
    return all;
}

/* The two sides lost over 770 men, and the Union two guns. */
static void the_brickyard_is_carried(gconstpointer rules)
{
    Refights all = assert_as_on_the_day(BRICKYARD, rules, 100);
    double men_lost = all.mean[REFIGHT_UNION] + all.mean[REFIGHT_CONFEDERATE];
    g_assert_cmpfloat(all.deviation[REFIGHT_BREAKS], >, 0.01);
    g_assert_cmpfloat(men_lost, >, 770 * 0.8);
    g_assert_cmpfloat(men_lost, <, 770 * 1.3);
    g_assert_cmpfloat_with_epsilon(all.mean[REFIGHT_UNION_GUNS], 2, 1);
}

static void a_long_gun_duel_costs_a_few_guns(gconstpointer rules)
{
    assert_as_on_the_day(BENNERS_HILL, rules, 60);
}

static void an_assault_on_a_wall_is_bloodily_repulsed(gconstpointer rules)
{
    assert_as_on_the_day(PICKETTS_CHARGE, rules, 20);
}

static void horsemen_do_not_break_steady_infantry(gconstpointer rules)
{
    assert_as_on_the_day(GAINESS_MILL, rules, 200);
}

static void add_for_both_systems(const char *name, GTestDataFunc test)
{
    static const char *const systems[] = {"adf", "snb3"};
    for (size_t i = 0; i < G_N_ELEMENTS(systems); i++) {
        g_autofree char *path = g_strdup_printf("/refight/%s/%s", systems[i], name);
        g_test_add_data_func(path, systems[i], test);
    }
}

#define ADD_FOR_BOTH_SYSTEMS(test) add_for_both_systems(#test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_FOR_BOTH_SYSTEMS(the_brickyard_is_carried);
    ADD_FOR_BOTH_SYSTEMS(a_long_gun_duel_costs_a_few_guns);
    ADD_FOR_BOTH_SYSTEMS(an_assault_on_a_wall_is_bloodily_repulsed);
    ADD_FOR_BOTH_SYSTEMS(horsemen_do_not_break_steady_infantry);
    return g_test_run();
}
