/* Fire, morale and charges in the base game. */
#include "engine/kit/due.h"
#include "systems/adf/adf-armies.h"

static void men_round_to_figures_and_guns_to_sections(void)
{
    g_autoptr(Table) t =
        table_new("adf", "side,name,arm,men,guns\nA,a,,449,\nA,b,,450,\nA,c,,5,\nB,d,artillery,,5\n", NULL);
    assert_field(t, "1", "strength", "7");
    assert_field(t, "2", "strength", "8");
    assert_field(t, "3", "strength", "1");
    assert_field(t, "4", "strength", "3");
}

static void three_stands_deplete_sooner(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "set 3 basing=3; lose 3 2");
    g_assert_cmpstr(stands(t, "3"), ==, "2 2");
    g_assert_true(has_status(t, "3", "depleted"));
}

static void combined_fire_is_capped_by_arm(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart guns.napoleon.power=5");
    preview(t, "fire 1+2+3 21 2");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 16);
    preview(t, "fire 10 21 2");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 14);
    preview(t, "fire Guns 21 8");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 18);
}

static void a_band_includes_its_limit(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart small-arms.rifled-musket.long=10");
    preview(t, "fire 1 21 10");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "long");
    preview(t, "fire 1 21 10.1");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "out");
    refuse(t, "fire 1 21 10.1", "Out of range");
    preview(t, "fire 1@3+2@10 21");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "long");
    preview(t, "fire 1 21 25.4cm");
    g_assert_cmpint(t->last->status, ==, ADJ_RULING_WAITING);
}

static void larger_figures_double_every_distance(void)
{
    g_autoptr(Table) t = ADF("@25mm");
    play(t, "chart small-arms.rifled-musket.long=6 movement.infantry-line.value=6; fire 1 21 12; move 2");
    g_assert_cmpint(quantity(t, "allowance"), ==, 12);
    refuse(t, "fire 3 21 12.1", "Out of range");
}

static void a_mixed_battery_fires_the_guns_that_reach(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart guns.napoleon.power=3 guns.3-inch.power=2 guns.napoleon.long=16 guns.3-inch.long=20");
    preview(t, "fire 7 21 16");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 3 + 2 * 2);
    preview(t, "fire 7 21 17");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 2 * 2);
}

static void artillery_into_the_rear_is_plus_four(void)
{
    g_autoptr(Table) t = ADF(NULL);
    preview(t, "fire 6 21 8");
    int from_the_front = quantity(t, "mmp");
    preview(t, "fire 6 21 8 rear");
    g_assert_cmpint(quantity(t, "mmp"), ==, from_the_front + 4);
}

static void fire_asks_for_its_own_roll_then_the_leaders_then_morale(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "attach Gist 21; fire 1 21 1 roll 20 12 12");
    g_assert_true(has_status(t, "23", "removed"));
    assert_has(said(t), "Gist is killed");
    g_assert_cmpint(quantity(t, "losses"), >, 0);
    assert_field(t, "21", "morale", "good");
}

static void the_roll_must_beat_the_morale_point(void)
{
    g_autoptr(Table) t = ADF(NULL);
    preview(t, "morale 1 mmp=7");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 15.0 / 36, 1e-12);
    play(t, "morale 1 mmp=7 roll 8; morale 2 mmp=7 roll 7");
    assert_field(t, "1", "morale", "good");
    assert_field(t, "2", "morale", "disordered");
    refuse(t, "rally 2", "reforms instead");
}

static void a_rout_asks_who_was_near(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "next; morale 2 morale=routed");
    g_assert_cmpstr(due(t), ==, "[nearby 2][rally 2]");
    play(t, "nearby 2 Bell; next");
    assert_has(warned(t), "still due");
    g_autoptr(GPtrArray) owed = adj_due_list(t->context);
    assert_has(warned(t), ((const AdjDueItem *) g_ptr_array_index(owed, 0))->text);
    assert_has(due(t), "[morale 1+3][rally 2]");
}

static void cover_lasts_until_the_unit_moves_or_falls_back(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart fire-modifiers.fence.value=-1 fire-modifiers.wall.value=-3; set Bell cover=fence");
    preview(t, "fire 21 1 2");
    g_assert_cmpint(quantity(t, "drm"), ==, -1);
    preview(t, "fire 21 1 2 wall");
    g_assert_cmpint(quantity(t, "drm"), ==, -3);
    play(t, "move 1; morale 2 morale=shaken; morale 3 morale=disordered");
    assert_field(t, "1", "cover", "none");
    assert_field(t, "2", "cover", "none");
    assert_field(t, "3", "cover", "fence");
}

static void losses_are_dealt_among_several_targets(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "fire 21 Bell 2 hits=4 losses.3=0 morale=good");
    assert_field(t, "1", "strength", "6");
    assert_field(t, "2", "strength", "7");
    assert_field(t, "3", "strength", "6");
    g_assert_cmpstr(due(t), ==, "[morale 2]");
}

static void a_charge_runs_checks_fire_checks_and_impact(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "charge 1+2 at 21+22 attack=0 defence=0 hits=0 roll 12 12 12 12 12 2");
    g_assert_cmpstr(quantity_text(t, "winner"), ==, "Union");
    assert_field(t, "21", "morale", "routed");
    assert_field(t, "22", "morale", "routed");
    assert_has(said(t), "break through");
    play(t, "undo; charge 1+2 at 21+22 attack=0 defence=0 hits=0 roll 12 12 12 12 7 7");
    g_assert_cmpstr(quantity_text(t, "winner"), ==, "Confederate");
}

static void a_charge_can_end_before_contact(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "charge 1 at 21 mmp=20 roll 2");
    g_assert_cmpstr(quantity_text(t, "winner"), ==, "Union");
    play(t, "undo; charge 1 at 21 flank mmp.1=20 roll 12 2");
    g_assert_cmpstr(quantity_text(t, "winner"), ==, "Confederate");
    refuse(t, "charge 1 at 21", "routed");
    refuse(t, "charge 2 at 21 30", "Out of reach");
}

static void a_charge_from_the_book_needs_no_roll(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "charge 1 at 21 winner=Union losses=2 morale=shaken losses.1=1 morale.1=good");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "21", "strength", "6");
    assert_field(t, "21", "morale", "shaken");
    assert_field(t, "1", "strength", "7");
    assert_field(t, "1", "morale", "good");
}

static void odds_equal_every_roll_played_out(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "attach Gist 21; set 21 stragglers=5; set 2 morale=shaken");
    assert_odds_are_exact(t, "fire 1 21 2 woods");
    assert_odds_are_exact(t, "fire 24 Bell 3");
    assert_odds_are_exact(t, "withdraw 6 at 22 3");
    assert_odds_are_exact(t, "morale 2+1");
    assert_odds_are_exact(t, "rally 2");
    assert_odds_are_exact(t, "move 3+1 continuous");
    assert_odds_are_exact(t, "arrive 11");
}

/* Coins in place of dice keep the whole tree small enough to walk. */
static void charge_odds_equal_every_roll_played_out(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart dice.morale.value=d3 dice.impact.value=d2 dice.fire.value=d2 dice.leader.value=d2;"
            "chart morale-results.narrow.to=0 morale-results.bad.to=1 impact-results.narrow.to=0 "
            "impact-results.clear.to=1;"
            "set 1 stragglers=6; attach Gist 21");
    assert_odds_are_exact(t, "charge 1+2+3 at 21+22 dice=2 drm=10 mmp=3 mmp.22=3 mmp.1=2 mmp.2=2 mmp.3=1");
    assert_odds_are_exact(t, "charge 21 at 1+6 dice=1 drm=12 mmp=2 mmp.6=3 mmp.21=1");
    /* The first named neither leads nor takes the odd loss, and a column may be halted. */
    play(t, "lose 22 1; form 2 road-column");
    assert_odds_are_exact(t, "charge 3+2 at 22+21 dice=1 drm=10 mmp=2 mmp.21=3 mmp.3=1 mmp.2=1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-combat", men_round_to_figures_and_guns_to_sections);
    ADD_TEST("adf-combat", three_stands_deplete_sooner);
    ADD_TEST("adf-combat", combined_fire_is_capped_by_arm);
    ADD_TEST("adf-combat", a_band_includes_its_limit);
    ADD_TEST("adf-combat", larger_figures_double_every_distance);
    ADD_TEST("adf-combat", a_mixed_battery_fires_the_guns_that_reach);
    ADD_TEST("adf-combat", artillery_into_the_rear_is_plus_four);
    ADD_TEST("adf-combat", fire_asks_for_its_own_roll_then_the_leaders_then_morale);
    ADD_TEST("adf-combat", the_roll_must_beat_the_morale_point);
    ADD_TEST("adf-combat", a_rout_asks_who_was_near);
    ADD_TEST("adf-combat", cover_lasts_until_the_unit_moves_or_falls_back);
    ADD_TEST("adf-combat", losses_are_dealt_among_several_targets);
    ADD_TEST("adf-combat", a_charge_runs_checks_fire_checks_and_impact);
    ADD_TEST("adf-combat", a_charge_can_end_before_contact);
    ADD_TEST("adf-combat", a_charge_from_the_book_needs_no_roll);
    ADD_TEST("adf-combat", odds_equal_every_roll_played_out);
    ADD_TEST("adf-combat", charge_odds_equal_every_roll_played_out);
    return g_test_run();
}
