/* House rules: chart values for one game, which lie over the umpire's own and never reach them. */
#include "files/scenario/scenario.h"
#include "game/recipe.h"
#include "game/sequel.h"
#include "support/patching.h"
#include "systems/registry.h"

#define WOODS "fire-modifiers.woods.value"
#define LONG_RANGE "small-arms.rifled-musket.long"
#define NORMAL_RANGE "small-arms.rifled-musket.normal"

static Table *keeping_game(void)
{
    Table *t = table_new("adf", "brickyard", NULL);
    adj_game_keep_charts(t->game);
    return t;
}

/* NULL stands for Adjutant's own value. */
static void assert_value(const AdjCharts *charts, const char *id, const char *value)
{
    if (value)
        assert_cell(charts, id, value, ADJ_USER);
    else
        g_assert_cmpint(adj_charts_find_cell(charts, id)->source, !=, ADJ_USER);
}

static AdjSetup *new_game(void)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = adj_recipe_prepare(&(AdjRecipe){"adf", "brickyard", .own_charts = own_charts}, &error);
    g_assert_no_error(error);
    return setup;
}

static void assert_woods(Table *t, const char *in_this_game, const char *in_new_games)
{
    g_autoptr(AdjSetup) setup = new_game();
    g_assert_null(adj_game_chart_notice(t->game));
    assert_value(t->context->charts, WOODS, in_this_game);
    assert_value(setup->charts, WOODS, in_new_games);
}

static gboolean tells(const AdjSetup *setup, const char *words)
{
    for (guint i = 0; i < setup->notices->len; i++)
        if (strstr(setup->notices->pdata[i], words))
            return TRUE;
    return FALSE;
}

static void a_house_rule_stays_in_its_game(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "house " WOODS "=-7");
    assert_has(said(t), "this game alone");
    assert_woods(t, "-7", NULL);
    play(t, "undo");
    assert_woods(t, NULL, NULL);
    play(t, "redo");
    table_reopen(t);
    assert_woods(t, "-7", NULL);
    refuse(t, "house " WOODS "=plenty", "plenty");
}

static void a_correction_says_that_it_reaches_new_games_and_so_do_they(void)
{
    g_autoptr(Table) t = keeping_game();
    g_autoptr(AdjSetup) plain = new_game();
    g_assert_false(tells(plain, "of your own"));
    play(t, "chart " WOODS "=-7 " LONG_RANGE "=40");
    assert_has(said(t), "new games too");
    g_autoptr(AdjSetup) corrected = new_game();
    g_assert_true(tells(corrected, "2 chart values of your own"));
}

static void a_house_rule_hides_his_value_until_it_is_dropped(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "chart " WOODS "=-6; house " WOODS "=-7");
    assert_woods(t, "-7", "-6");
    play(t, "house " WOODS "=ours");
    assert_woods(t, NULL, "-6");
    play(t, "house fire-modifiers=usual");
    assert_woods(t, "-6", "-6");
    refuse(t, "house fire-modifiers=usual", "no house rule");
    play(t, "undo 2");
    assert_woods(t, "-7", "-6");
    play(t, "undo");
    assert_woods(t, "-6", "-6");
}

static void a_correction_replaces_a_house_rule(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "chart " WOODS "=-5; house " WOODS "=-7; chart " LONG_RANGE "=40");
    assert_woods(t, "-7", "-5");
    play(t, "chart " WOODS "=-6");
    assert_woods(t, "-6", "-6");
    play(t, "undo");
    assert_woods(t, "-7", "-5");
    play(t, "chart " WOODS "=confirmed");
    assert_woods(t, "-7", "-7");
    g_assert_false(adj_state_has_house_rule(t->context->state, WOODS));
    play(t, "house " WOODS "=ours; chart fire-modifiers=ours");
    assert_woods(t, NULL, NULL);
    g_assert_false(adj_state_has_house_rule(t->context->state, WOODS));
}

static void a_correction_that_needs_a_house_rule_is_refused(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "house small-arms.pike.after=smoothbore " LONG_RANGE "=90");
    refuse(t, "chart small-arms.pike.long=50", "make it a house rule too");
    refuse(t, "chart " NORMAL_RANGE "=80", "make it a house rule too");
    play(t, "house small-arms.pike.long=50; set 103 weapon=pike; house small-arms=usual");
    assert_field(t, "103", "weapon", "smoothbore");
    g_autoptr(GArray) left = adj_state_patches(t->context->state);
    g_assert_cmpuint(left->len, ==, 0);
}

static void a_mend_takes_back_the_layer_that_was_changed(void)
{
    g_autoptr(Table) t = keeping_game();
    g_autoptr(Table) other = keeping_game();
    play(other, "chart " WOODS "=-5");
    play(t, "chart " WOODS "=-6; house " WOODS "=-7; note Lunch; mend 2");
    assert_woods(t, "-6", "-6");
    play(t, "again 2");
    assert_woods(t, "-7", "-6");
    play(t, "mend 1 anyway");
    assert_woods(t, NULL, "-5");
    play(t, "undo");
    assert_woods(t, "-7", "-6");
    play(t, "redo; drop 1; again 5");
    assert_woods(t, "-7", "-5");
}

static void house_rules_go_with_play_again_and_the_next_day(void)
{
    g_autoptr(Table) t = keeping_game();
    g_autoptr(Table) other = keeping_game();
    play(t, "next; house " WOODS "=-7 small-arms.pike.after=smoothbore; set 103 weapon=pike");
    play(other, "chart " WOODS "=-5 " LONG_RANGE "=40");

    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(AdjSetup) again = adj_sequel_again(t->context, &(AdjSequel){.own_charts = own_charts}, NULL);
    g_autoptr(AdjSetup) next_day =
        adj_sequel_next_day(t->context, &(AdjSequel){.own_charts = own_charts}, NULL);
    const AdjSetup *const sequels[] = {again, next_day};
    for (size_t i = 0; i < G_N_ELEMENTS(sequels); i++) {
        assert_value(sequels[i]->charts, WOODS, "-7");
        assert_value(sequels[i]->charts, LONG_RANGE, "40");
        g_assert_nonnull(adj_chart_row(adj_charts_get(sequels[i]->charts, "small-arms"), "pike"));
        g_assert_true(adj_state_has_house_rule(sequels[i]->state, WOODS));
        g_assert_false(adj_state_has_house_rule(sequels[i]->state, LONG_RANGE));
        g_assert_true(tells(sequels[i], "House rules set 2"));
        g_assert_false(tells(sequels[i], "lack"));
    }
}

static void a_sequel_keeps_house_rules_that_no_longer_fit_his_charts(void)
{
    g_autoptr(Table) t = keeping_game();
    g_autoptr(Table) other = keeping_game();
    play(t, "next; house " LONG_RANGE "=40");
    play(other, "chart " NORMAL_RANGE "=50 " LONG_RANGE "=60");

    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(AdjSetup) again = adj_sequel_again(t->context, &(AdjSequel){.own_charts = own_charts}, NULL);
    assert_value(again->charts, LONG_RANGE, "40");
    g_assert_true(tells(again, "old game’s charts are used"));
}

/* With `book` NULL, it is played by someone who has changed nothing. */
static AdjSetup *from_saved_scenario(Table *t, const char *rules, const AdjOwnCharts *own_charts)
{
    g_autofree char *path = g_build_filename(t->folder, "scenario.xml", NULL);
    g_autoptr(GError) error = NULL;
    adj_scenario_write(t->context, path, &error);
    g_assert_no_error(error);
    AdjSetup *setup = adj_recipe_prepare(&(AdjRecipe){rules, path, .own_charts = own_charts}, &error);
    g_assert_no_error(error);
    return setup;
}

static void house_rules_go_with_a_saved_scenario_and_his_own_values_do_not(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "chart " WOODS "=-5 " LONG_RANGE "=40; house " WOODS "=-7 small-arms.pike.after=smoothbore");
    play(t, "house small-arms.pike.label=\"Pike & <pole>\"; set 103 weapon=pike");

    g_autoptr(AdjSetup) setup = from_saved_scenario(t, "adf", NULL);
    assert_value(setup->charts, WOODS, "-7");
    assert_value(setup->charts, LONG_RANGE, NULL);
    g_assert_cmpstr(adj_chart_row(adj_charts_get(setup->charts, "small-arms"), "pike")->label, ==,
                    "Pike & <pole>");
    g_assert_true(adj_state_has_house_rule(setup->state, WOODS));
    g_assert_true(tells(setup, "House rules set 3"));
    g_assert_false(tells(setup, "pike"));

    g_autoptr(AdjSetup) other_rules = from_saved_scenario(t, "snb3", NULL);
    g_assert_false(tells(other_rules, "House rules"));
}

static void a_scenario_plays_whatever_values_its_umpire_has(void)
{
    g_autoptr(Table) t = keeping_game();
    play(t, "chart " LONG_RANGE "=40; house " NORMAL_RANGE "=30");
    g_autoptr(AdjSetup) without_his = from_saved_scenario(t, "adf", NULL);
    assert_value(without_his->charts, NORMAL_RANGE, "30");
    assert_value(without_his->charts, LONG_RANGE, "40");

    g_autoptr(Table) other = keeping_game();
    play(other, "chart " WOODS "=-5 small-arms.rifled-musket.close=50 " NORMAL_RANGE "=60 " LONG_RANGE "=70");
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(AdjSetup) against_his = from_saved_scenario(t, "adf", own_charts);
    assert_value(against_his->charts, NORMAL_RANGE, "30");
    assert_value(against_his->charts, WOODS, "-5");
    g_assert_true(tells(against_his, "do not fit your values"));
}

static void a_value_given_again_reaches_new_games_again(void)
{
    g_autoptr(Table) t = keeping_game();
    g_autoptr(Table) other = keeping_game();
    play(t, "chart " WOODS "=-6");
    play(other, "chart " WOODS "=-5");
    play(t, "chart " WOODS "=-6");
    assert_woods(t, "-6", "-6");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("house", a_house_rule_stays_in_its_game);
    ADD_TEST("house", a_correction_says_that_it_reaches_new_games_and_so_do_they);
    ADD_TEST("house", a_house_rule_hides_his_value_until_it_is_dropped);
    ADD_TEST("house", a_correction_replaces_a_house_rule);
    ADD_TEST("house", a_correction_that_needs_a_house_rule_is_refused);
    ADD_TEST("house", a_mend_takes_back_the_layer_that_was_changed);
    ADD_TEST("house", house_rules_go_with_play_again_and_the_next_day);
    ADD_TEST("house", a_sequel_keeps_house_rules_that_no_longer_fit_his_charts);
    ADD_TEST("house", house_rules_go_with_a_saved_scenario_and_his_own_values_do_not);
    ADD_TEST("house", a_scenario_plays_whatever_values_its_umpire_has);
    ADD_TEST("house", a_value_given_again_reaches_new_games_again);
    return g_test_run();
}
