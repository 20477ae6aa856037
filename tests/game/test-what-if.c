/* A what-if is the same order as in a real game, with units that are only described. */
#include "engine/resolve/loss-curve.h"
#include "engine/wording.h"
#include "game/what-if.h"
#include "support/table.h"
#include "systems/registry.h"

#define SHOOTERS \
    "id,side,brigade,name,arm,men,guns\n1,Firer,A,Firer,infantry,400,\n2,Firer,A,Firer’s leader,leader,,\n"
#define GUNNERS \
    "id,side,brigade,name,arm,men,guns\n1,Firer,A,Firer,artillery,,4\n2,Firer,A,Firer’s leader,leader,,\n"
#define TARGETS "3,Target,B,Target,infantry,400,\n4,Target,B,Target’s leader,leader,,\n"

static const char *const first_systems[] = {"adf", "snb3"};

static void describe(AdjWhatIf *what_if, AdjWhatIfSide side, const char *id, const char *text)
{
    g_autoptr(GError) error = NULL;
    adj_what_if_describe(what_if, side, id, text, &error);
    g_assert_no_error(error);
}

static AdjRuling *try_it(AdjWhatIf *what_if, const char *rest)
{
    g_autofree char *start = adj_what_if_line(what_if);
    g_autofree char *line = g_strdup_printf("%s %s", start, rest);
    return adj_game_preview(adj_what_if_game(what_if), line, ADJ_DICE_ASK);
}

/* Every value of the working, with its source, and every chance. */
static char *account(const AdjContext *context, const AdjRuling *ruling)
{
    g_assert_cmpstr(ruling->problem, ==, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ruling->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(ruling->entry->lines, AdjLine, i);
        g_autofree char *value = adj_word_line_value(context, line);
        g_autofree char *source = adj_word_line_source(context, line);
        g_string_append_printf(text, "%s %s\n", value, source);
    }
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(ruling->plan, NULL, NULL);
    for (guint s = 0; s < odds->spreads->len; s++) {
        const GArray *chances = g_array_index(odds->spreads, AdjSpread, s).chances;
        for (guint i = 0; i < chances->len; i++)
            g_string_append_printf(text, "%d:%.12f ", g_array_index(chances, AdjChance, i).rank,
                                   g_array_index(chances, AdjChance, i).chance);
    }
    return g_string_free(text, FALSE);
}

static void assert_same(Table *t, const char *order, AdjWhatIf *what_if, const char *rest)
{
    g_autoptr(AdjRuling) tried = try_it(what_if, rest);
    preview(t, order);
    g_autofree char *real = account(t->context, t->last);
    g_autofree char *imagined = account(adj_game_context(adj_what_if_game(what_if)), tried);
    g_assert_cmpstr(imagined, ==, real);
}

static void each_kind_is_the_same_as_in_a_real_game(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(first_systems); i++) {
        g_autoptr(Table) t = table_new(first_systems[i], SHOOTERS TARGETS, NULL);
        g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
        play(t, "set 1 strength=12 full_strength=12 grade=green; attach 4 3;"
                "set 3 strength=5 full_strength=9 cover=fence morale=disordered");
        describe(what_if, ADJ_WHAT_IF_ACTOR, "strength", "12");
        describe(what_if, ADJ_WHAT_IF_ACTOR, "grade", "Green");
        describe(what_if, ADJ_WHAT_IF_TARGET, "full_strength", "9");
        describe(what_if, ADJ_WHAT_IF_TARGET, "strength", " 5");
        describe(what_if, ADJ_WHAT_IF_TARGET, "cover", "fence");
        describe(what_if, ADJ_WHAT_IF_TARGET, "morale", "disordered");
        describe(what_if, ADJ_WHAT_IF_TARGET, "attached", "yes");
        assert_same(t, "fire 1 3 1.5 flank +1", what_if, "1.5 flank +1");
        adj_what_if_set_kind(what_if, ADJ_WHAT_IF_CHECK);
        assert_same(t, "morale 3 flank", what_if, "flank");
        adj_what_if_set_kind(what_if, ADJ_WHAT_IF_CHARGE);
        assert_same(t, "charge 1 3", what_if, "");
    }
}

static void each_kind_is_the_same_in_whole_hexes(void)
{
    g_autoptr(Table) t = table_new("cwb", SHOOTERS TARGETS, NULL);
    g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
    play(t, "set 1 strength=12 full_strength=12; attach 4 3; set 3 cover=trench morale=shaken");
    describe(what_if, ADJ_WHAT_IF_ACTOR, "strength", "12");
    describe(what_if, ADJ_WHAT_IF_TARGET, "cover", "trench");
    describe(what_if, ADJ_WHAT_IF_TARGET, "morale", "shaken");
    describe(what_if, ADJ_WHAT_IF_TARGET, "attached", "yes");
    assert_same(t, "fire 1 3 2 flank +1", what_if, "2 flank +1");
    adj_what_if_set_kind(what_if, ADJ_WHAT_IF_CHECK);
    assert_same(t, "morale 3 flank", what_if, "flank");
    adj_what_if_set_kind(what_if, ADJ_WHAT_IF_CHARGE);
    assert_same(t, "charge 1 3", what_if, "");
}

static void it_takes_the_games_scale_switches_and_corrections(void)
{
    g_autoptr(Table) t = table_new("adf", GUNNERS TARGETS, "-ammunition");
    g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
    describe(what_if, ADJ_WHAT_IF_ACTOR, "arm", "artillery");
    describe(what_if, ADJ_WHAT_IF_ACTOR, "guns", "6");
    g_autofree char *scale = g_strdup_printf(
        "set game scale=%s", adj_chart_last_row(adj_charts_get(t->context->charts, "scales"))->name);
    play(t, scale);
    play(t, "set 1 guns=6; chart fire-modifiers.woods.value=-7");
    adj_what_if_follow(what_if, t->context);
    assert_same(t, "fire 1 3 3 woods", what_if, "3 woods");
}

static void a_result_changes_neither_the_units_nor_the_open_game(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, example_for((*system)->id, 0), NULL);
        g_autofree char *before = snapshot(t);
        g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
        g_autoptr(AdjWhatIf) untried = adj_what_if_new(t->context);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        adj_what_if_set_kind(what_if, ADJ_WHAT_IF_CHARGE);
        adj_what_if_set_kind(untried, ADJ_WHAT_IF_CHARGE);
        g_autofree char *line = adj_what_if_line(what_if);
        for (int i = 0; i < 40; i++) {
            g_autoptr(AdjRuling) ruling = adj_game_do(adj_what_if_game(what_if), line, NULL);
            g_assert_cmpuint(ruling->entry->warnings->len, ==, 0);
            g_hash_table_add(seen, g_strdup(ruling->entry->order));
        }
        g_assert_cmpuint(g_hash_table_size(seen), >, 1);
        g_assert_true(adj_state_equal(adj_game_context(adj_what_if_game(what_if))->state,
                                      adj_game_context(adj_what_if_game(untried))->state));
        table_reopen(t);
        g_autofree char *after = snapshot(t);
        g_assert_cmpstr(after, ==, before);
        g_assert_cmpuint(adj_history_written(t->context->history), ==, 0);
    }
}

static void a_bad_description_is_refused_and_changes_nothing(void)
{
    static const char *const bad[][2] = {{"strength", "many"}, {"strength", "0"},      {"stragglers", "9"},
                                         {"arm", "train"},     {"weapon", "napoleon"}, {"grade", "%s"}};
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
    describe(what_if, ADJ_WHAT_IF_ACTOR, "strength", "8");
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(adj_what_if_describe(what_if, ADJ_WHAT_IF_ACTOR, bad[i][0], bad[i][1], &error));
        g_assert_nonnull(error);
        describe(what_if, ADJ_WHAT_IF_TARGET, "cover", "fence");
        g_assert_cmpint(adj_record_int(adj_what_if_unit(what_if, ADJ_WHAT_IF_ACTOR), ADJ_UNIT_STRENGTH), ==,
                        8);
    }
}

static void a_weapon_finds_an_arm_that_carries_it(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
    g_assert_true(adj_what_if_arm_with(what_if, "whitworth"));
    describe(what_if, ADJ_WHAT_IF_ACTOR, "guns", "2 Napoleon + 1 3-inch");
    g_assert_true(adj_what_if_arm_with(what_if, "james"));
    g_assert_false(adj_what_if_arm_with(what_if, "pike"));
    const AdjRecord *firer = adj_what_if_unit(what_if, ADJ_WHAT_IF_ACTOR);
    g_assert_cmpstr(adj_record_text(firer, ADJ_UNIT_WEAPON), ==, "james");
    g_assert_cmpuint(adj_list_length(adj_record_get(firer, ADJ_UNIT_GUNS)), ==, 3);
}

static void assert_curve_is_the_mean_of_the_odds(AdjWhatIf *what_if)
{
    g_autoptr(AdjRuling) bare = try_it(what_if, "");
    g_autoptr(GArray) steps = adj_loss_curve(adj_game_context(adj_what_if_game(what_if)), bare);
    g_assert_cmpuint(steps->len, >=, bare->ruler->bands->len);
    for (guint at = 0, inches = 1; at < steps->len; inches++) {
        while (at < steps->len &&
               adj_fraction_compare(ADJ_WHOLE(inches), g_array_index(steps, AdjLossStep, at).limit) > 0)
            at++;
        g_autofree char *distance = g_strdup_printf("%u", inches);
        g_autoptr(AdjRuling) ruling = try_it(what_if, distance);
        g_autoptr(AdjOdds) odds = ruling->problem ? NULL : adj_plan_count_odds(ruling->plan, NULL, NULL);
        const GArray *chances = odds ? adj_odds_spread(odds, "losses")->chances : NULL;
        double mean = 0;
        for (guint i = 0; chances && i < chances->len; i++)
            mean += g_array_index(chances, AdjChance, i).chance *
                    adj_value_int(g_array_index(chances, AdjChance, i).outcome);
        g_assert_cmpfloat_with_epsilon(
            mean, at < steps->len ? g_array_index(steps, AdjLossStep, at).losses : 0, 1e-12);
    }
}

static void the_curve_is_the_mean_of_the_odds_at_every_distance(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(first_systems); i++) {
        g_autoptr(Table) t = table_new(first_systems[i], "brickyard", NULL);
        g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
        assert_curve_is_the_mean_of_the_odds(what_if);
        describe(what_if, ADJ_WHAT_IF_ACTOR, "arm", "artillery");
        describe(what_if, ADJ_WHAT_IF_ACTOR, "guns", "2 Napoleon + 2 3-inch");
        assert_curve_is_the_mean_of_the_odds(what_if);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("what-if", each_kind_is_the_same_as_in_a_real_game);
    ADD_TEST("what-if", each_kind_is_the_same_in_whole_hexes);
    ADD_TEST("what-if", it_takes_the_games_scale_switches_and_corrections);
    ADD_TEST("what-if", a_result_changes_neither_the_units_nor_the_open_game);
    ADD_TEST("what-if", a_bad_description_is_refused_and_changes_nothing);
    ADD_TEST("what-if", the_curve_is_the_mean_of_the_odds_at_every_distance);
    ADD_TEST("what-if", a_weapon_finds_an_arm_that_carries_it);
    return g_test_run();
}
