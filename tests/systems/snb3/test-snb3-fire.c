/* Movement, fire and demolitions: optional rules 1 to 9, 13 and 15, each on and off. */
#include "systems/snb3/snb3-armies.h"

static void defend_orders_limit_the_advance(void)
{
    static const char *const cases[][2] = {
        {NULL, "10"}, {"@15mm", "8"}, {"-defend-orders", "16"}, {"-defend-orders @15mm", "13"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) t = SNB3(cases[i][0]);
        play(t, "move Bell past=30; order Bell defend");
        g_assert_cmpstr(quantity_text(t, "advance"), ==, cases[i][1]);
        assert_quantity(t, "move 1", "advance", cases[i][1]);
        refuse(t, "move Bell past=16.1", "Defend orders");
    }
}

static void woods_slow_a_grand_tactical_move(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart movement.infantry-line.grand=24; next");
    assert_quantity(t, "move Bell", "allowance", "24");
    assert_quantity(t, "move Bell light-woods", "allowance", "18");
    assert_quantity(t, "move Bell dense-woods", "allowance", "12");
    play(t, "switch woods-movement off; chart ground.dense-woods-base.value=1/4");
    assert_quantity(t, "move Bell dense-woods", "allowance", "6");
}

static void skirmishers_fire_at_half(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-skirmisher-fire");
        double formed = percent_of(t, "fire 1 21 3");
        play(t, "form 1 skirmish");
        assert_near(percent_of(t, "fire 1 21 3"), on ? formed / 2 : formed);
    }
}

static void assert_bands(const char *settings, const char *firer, const char *distances, const char *bands)
{
    g_autoptr(Table) t = SNB3(settings);
    g_auto(GStrv) each = g_strsplit(distances, " ", -1);
    g_auto(GStrv) expected = g_strsplit(bands, " ", -1);
    for (guint i = 0; each[i]; i++) {
        g_autofree char *order = g_strdup_printf("fire %s 21 %s", firer, each[i]);
        assert_quantity(t, order, "band", expected[i]);
    }
}

static void medium_range_is_over_four_inches_up_to_eight(void)
{
    assert_bands(NULL, "1", "4 4.01 8 8.01", "short medium medium long");
    assert_bands("@15mm", "1", "3 3.1 6 6.1", "short medium medium long");
    assert_bands("-small-arms-ranges", "1", "4 8.1", "medium medium");
}

static void carbines_have_rifle_values_and_their_own_ranges(void)
{
    assert_bands(NULL, "8", "3 3.1 6 6.1 10 10.1", "short medium medium long long out");
    assert_bands("@15mm", "8", "2 2.1 5 5.1 8 8.1", "short medium medium long long out");
    assert_bands("-carbines", "8", "3 10", "medium out");
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-carbines");
        assert_near(percent_of(t, "fire 8 21 1"), percent_of(t, "fire 1 21 1"));
        refuse(t, "fire 8 21 10.1", "Out of range");
    }
}

static void smoothbores_are_carbines_or_three_quarters(void)
{
    assert_bands(NULL, "5", "3 3.1 10 10.1", "short medium long out");
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-smoothbores");
        assert_near(percent_of(t, "fire 5 21 1"), percent_of(t, "fire 8 21 1") * (on ? 1 : 0.75));
    }
}

static void rifles_fire_a_class_higher_and_move_as_before(void)
{
    static const struct {
        const char *gun;
        int on, off;
    } cases[] = {{"3-inch", 2, 1},         {"10-pdr-parrott", 2, 1}, {"james", 2, 1},
                 {"20-pdr-parrott", 3, 2}, {"whitworth", 3, 2},      {"30-pdr-parrott", 4, 3}};
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart gun-fire.light-rifle.short=1 gun-fire.medium-rifle.short=2 gun-fire.heavy-rifle.short=3 "
            "gun-fire.siege.short=4");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arm =
            g_strconcat("switch rifled-artillery on; set 6 formation=unlimbered weapon=", cases[i].gun, NULL);
        play(t, arm);
        assert_near(percent_of(t, "fire 6 21 15"), 4 * cases[i].on);
        play(t, "switch rifled-artillery off");
        assert_near(percent_of(t, "fire 6 21 15"), 4 * cases[i].off);
        play(t, "set 6 formation=limbered; move 6");
        int pace = quantity(t, "allowance");
        play(t, "switch rifled-artillery on; move 6");
        g_assert_cmpint(quantity(t, "allowance"), ==, pace);
    }
}

static void a_mixed_battery_fires_each_gun_by_its_class(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart gun-fire.medium-smoothbore.short=10 gun-fire.medium-rifle.short=7; set 6 guns=\"3 "
            "Napoleon + 2 3-inch\"");
    assert_near(percent_of(t, "fire 6 21 15"), 3 * 10 + 2 * 7);
}

static void a_large_bore_multiplies_the_siege_table(void)
{
    static const int bores[][2] = {{6, 1}, {7, 2}, {10, 2}, {11, 3}};
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-siege-guns");
        play(t, "set 6 weapon=4.5-inch");
        double table = percent_of(t, "fire 6 21 20");
        for (size_t i = 0; i < G_N_ELEMENTS(bores); i++) {
            g_autofree char *set = g_strdup_printf("set 6 bore=%d", bores[i][0]);
            play(t, set);
            assert_near(percent_of(t, "fire 6 21 20"), table * (on ? bores[i][1] : 1));
        }
    }
}

static void mortars_correct_by_the_round_or_by_the_hour(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-mortars");
        play(t, "chart ranging.first.value=1/4 ranging.second.value=1/2; set 6 weapon=mortar");
        double first = percent_of(t, "fire 6 21 15");
        play(t, "fire 6 21 15 roll 90");
        assert_near(percent_of(t, "fire 6 21 15"), on ? 2 * first : first);
        assert_near(percent_of(t, "fire 6 22 15"), first);
        play(t, "next; next; next; next; next; next; next");
        assert_near(percent_of(t, "fire 6 21 15"), 2 * first);
    }
}

static void each_whole_hundred_is_a_casualty_and_the_roll_may_add_one(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    preview(t, "fire Bell 21 percent=235");
    assert_near(chance(t, "losses", "3"), 0.35);
    assert_near(chance(t, "losses", "2"), 0.65);
    play(t, "fire Bell Gist percent=235 roll 35 00");
    assert_field(t, "21", "strength", "8");
    assert_field(t, "22", "strength", "9");
    assert_has(due(t), "[morale 22]");
    refuse(t, "fire 1 21 3 roll 101", "1 to 100");
}

static void a_formed_unit_suppresses_twice_its_frontage(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 21 frontage=3; set Bell frontage=4");
    assert_quantity(t, "fire 21 1 3", "suppresses", "6");
    refuse(t, "fire 21 1 3 suppress=1+2+3+4", "Suppression frontage");
    double free_to_fire = percent_of(t, "fire 3 22 3");
    play(t, "fire 21 1 3 suppress=1+2+3 losses=0 roll 50");
    g_assert_cmpfloat(percent_of(t, "fire 3 22 3"), <, free_to_fire);
    assert_near(percent_of(t, "fire 4 22 3"), free_to_fire);
    play(t, "next; form 21 skirmish");
    assert_near(percent_of(t, "fire 3 22 3"), free_to_fire);
    assert_quantity(t, "fire 21 1 3", "suppresses", "3");
    play(t, "switch suppression-frontage off; fire 21 1 3 suppress=1+2+3+4 losses=0");
    g_assert_true(has_status(t, "4", "suppressed"));
}

static void a_demolition_disorders_for_all_of_the_next_hour(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "demolish 1 roll 1 100; next; next; next; next; next; next; next");
    assert_field(t, "1", "morale", "disordered");
    assert_has(due(t), "stays disordered");
    refuse(t, "rally 1 roll 100", "Demolitions");
    play(t, "set 1 morale=broken; rally 1 roll 100; next; next; next; next; next; next");
    refuse(t, "rally 1 roll 100", "Demolitions");
    play(t, "next; rally 1 roll 100");
    assert_field(t, "1", "morale", "good");

    g_autoptr(Table) off = SNB3("-demolitions");
    play(off, "demolish 1 roll 100 100");
    g_assert_cmpint(quantity(off, "losses"), >, 0);
    assert_field(off, "1", "morale", "good");
}

static void these_rules_have_no_stragglers(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    refuse(t, "set 1 stragglers=2", "has no “stragglers”");
}

static void assert_falling(Table *t, const char *order, const char *steps)
{
    g_auto(GStrv) each = g_strsplit(steps, " ", -1);
    double before = G_MAXDOUBLE;
    for (guint i = 0; each[i]; i++) {
        g_autofree char *whole = g_strconcat(order, each[i], NULL);
        double now = percent_of(t, whole);
        g_assert_cmpfloat(now, >, 0);
        g_assert_cmpfloat(now, <=, before);
        before = now;
    }
}

static void every_weapon_has_a_value_that_never_rises_with_range(void)
{
    static const char *const settings[] = {
        NULL, "@15mm", "-small-arms-ranges -carbines -smoothbores -rifled-artillery", "@15mm -carbines"};
    static const char *const firers[][3] = {{"small-arms", "set 1 weapon=", "fire 1 21 "},
                                            {"guns", "set 6 weapon=", "fire 6 21 "}};
    for (size_t s = 0; s < G_N_ELEMENTS(settings) * 2; s++) {
        g_autoptr(Table) t = SNB3(settings[s / 2]);
        const AdjChart *weapons = adj_charts_get(t->context->charts, firers[s % 2][0]);
        for (const AdjHeading *weapon = NULL; (weapon = adj_chart_next_row(weapons, weapon));) {
            g_autofree char *arm = g_strconcat(firers[s % 2][1], weapon->name, NULL);
            play(t, arm);
            assert_falling(t, firers[s % 2][2], "1 2 3 5 7 9 12 15 21 29 36 45 60 80");
        }
    }
}

static void cover_and_poor_troops_never_help_the_firer(void)
{
    static const char *const worse[] = {"grade=elite", "grade=veteran",     "grade=trained",
                                        "grade=green", "morale=disordered", "strength=6"};
    g_autoptr(Table) t = SNB3(NULL);
    assert_falling(t, "fire 1 21 3 ", "flank open fence woods dense-woods wall works");
    double fire = G_MAXDOUBLE;
    double wins = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(worse); i++) {
        g_autofree char *set = g_strconcat("set 1 ", worse[i], NULL);
        play(t, set);
        g_assert_cmpfloat(percent_of(t, "fire 1 21 3"), <=, fire);
        fire = percent_of(t, "fire 1 21 3");
        preview(t, "charge 1 21");
        g_assert_cmpfloat(chance(t, "winner", "Union"), <=, wins);
        wins = chance(t, "winner", "Union");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-fire", defend_orders_limit_the_advance);
    ADD_TEST("snb3-fire", woods_slow_a_grand_tactical_move);
    ADD_TEST("snb3-fire", skirmishers_fire_at_half);
    ADD_TEST("snb3-fire", medium_range_is_over_four_inches_up_to_eight);
    ADD_TEST("snb3-fire", carbines_have_rifle_values_and_their_own_ranges);
    ADD_TEST("snb3-fire", smoothbores_are_carbines_or_three_quarters);
    ADD_TEST("snb3-fire", rifles_fire_a_class_higher_and_move_as_before);
    ADD_TEST("snb3-fire", a_mixed_battery_fires_each_gun_by_its_class);
    ADD_TEST("snb3-fire", a_large_bore_multiplies_the_siege_table);
    ADD_TEST("snb3-fire", mortars_correct_by_the_round_or_by_the_hour);
    ADD_TEST("snb3-fire", each_whole_hundred_is_a_casualty_and_the_roll_may_add_one);
    ADD_TEST("snb3-fire", a_formed_unit_suppresses_twice_its_frontage);
    ADD_TEST("snb3-fire", a_demolition_disorders_for_all_of_the_next_hour);
    ADD_TEST("snb3-fire", these_rules_have_no_stragglers);
    ADD_TEST("snb3-fire", every_weapon_has_a_value_that_never_rises_with_range);
    ADD_TEST("snb3-fire", cover_and_poor_troops_never_help_the_firer);
    return g_test_run();
}
