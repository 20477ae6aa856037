/* Every unit named is judged by the rules, whichever is named first. */
#include "systems/snb3/snb3-armies.h"

#define TWO_COLUMNS                                                                    \
    "chart small-arms-fire.rifled-musket.short=8; transfer 5+7 Cole;" TO_FIRST_IMPULSE \
    "; column Bell; column Cole; next"

static void two_columns_fight_with_two_fronts_and_the_better_bonus(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TWO_COLUMNS);
    assert_quantity(t, "charge Bell+Cole 21", "attackers_fire", "160");
    assert_quantity(t, "charge Cole+Bell 21", "attackers_fire", "160");
    assert_quantity(t, "charge Cole+Bell 21", "column_bonus", "30");
    assert_quantity(t, "charge 21 Bell+Cole", "defenders_fire", "160");
    assert_quantity(t, "charge 21 Cole+Bell", "defenders_fire", "160");
}

static void fire_at_two_columns_goes_by_depth_in_each(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart ranks.second.value=1/4 ranks.third.value=1/8;" TWO_COLUMNS
            "; fire Gist Bell+Cole percent=800 roll 90 100");
    static const char *const left[][2] = {{"1", "6"},  {"2", "9"}, {"3", "10"},
                                          {"4", "10"}, {"5", "6"}, {"7", "9"}};
    for (size_t i = 0; i < G_N_ELEMENTS(left); i++)
        assert_field(t, left[i][0], "strength", left[i][1]);
}

static void defend_orders_bind_every_element_in_a_move_or_charge(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "order Bell defend");
    refuse(t, "move 5+1 past=20", "Defend orders");
    refuse(t, "move 1+5 past=20", "Defend orders");
    refuse(t, "charge 5+1 21 past=10.5", "Defend orders");
    play(t, "charge 5+1 21 past=10");
}

static void odd_hits_go_round_a_brigade_unless_a_unit_is_named_first(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    for (int volley = 0; volley < 4; volley++)
        play(t, "fire 21 Bell hits=1 morale=good roll 50");
    assert_field(t, "1", "strength", "9");
    assert_field(t, "4", "strength", "9");
    play(t, "fire 21 3+Bell hits=1 morale=good roll 50; fire 21 3+Bell hits=1 morale=good roll 50");
    assert_field(t, "3", "strength", "7");
}

static void each_targets_own_cover_counts(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double open = percent_of(t, "fire 21 1+2 3");
    play(t, "chart target-factors.wall.value=1/2; set 1 cover=wall");
    assert_near(percent_of(t, "fire 21 1+2 3"), open * 3 / 4);
    assert_near(percent_of(t, "fire 21 2+1 3"), open * 3 / 4);
    play(t, "fire 21 1+2 3 hits=3 morale=good roll 50");
    assert_field(t, "1", "strength", "9");
    assert_field(t, "2", "strength", "8");
}

static void the_strongest_regiment_leads_a_fight(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart grades.elite.action=10 grades.trained.action=0; set 1 strength=9; set 22 strength=9");
    double plain = percent_of(t, "charge 1+2 Gist");
    play(t, "set 2 grade=elite");
    assert_near(percent_of(t, "charge 1+2 Gist"), plain + 10);
    assert_near(percent_of(t, "charge 2+1 22+21"), plain + 10);
}

static void each_attacker_in_a_firefight_fires_from_its_own_distance(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart small-arms-fire.rifled-musket.short=8 small-arms-fire.rifled-musket.medium=5");
    assert_quantity(t, "firefight 1@5+2@2 21", "attackers_fire", "130");
    assert_quantity(t, "firefight 1@5+2@2 21", "defenders_fire", "80");
}

static void a_wall_faces_the_front_unless_the_order_names_it(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double flanked = percent_of(t, "fire 21 1 3 flank");
    double rushed = percent_of(t, "charge 21 1 rear");
    play(t, "chart target-factors.wall.value=1/2 target-factors.woods.value=3/4; set 1 cover=wall");
    assert_near(percent_of(t, "fire 21 1 3 flank"), flanked);
    assert_near(percent_of(t, "charge 21 1 rear"), rushed);
    assert_near(percent_of(t, "fire 21 1 3 flank wall"), flanked / 2);
    play(t, "set 1 cover=woods");
    assert_near(percent_of(t, "fire 21 1 3 flank"), flanked * 3 / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-parties", two_columns_fight_with_two_fronts_and_the_better_bonus);
    ADD_TEST("snb3-parties", fire_at_two_columns_goes_by_depth_in_each);
    ADD_TEST("snb3-parties", defend_orders_bind_every_element_in_a_move_or_charge);
    ADD_TEST("snb3-parties", odd_hits_go_round_a_brigade_unless_a_unit_is_named_first);
    ADD_TEST("snb3-parties", each_targets_own_cover_counts);
    ADD_TEST("snb3-parties", the_strongest_regiment_leads_a_fight);
    ADD_TEST("snb3-parties", each_attacker_in_a_firefight_fires_from_its_own_distance);
    ADD_TEST("snb3-parties", a_wall_faces_the_front_unless_the_order_names_it);
    return g_test_run();
}
