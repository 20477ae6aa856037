/* The tally, the objectives and the outcome. */
#include "session/after/objectives.h"
#include "session/after/outcome.h"
#include "session/after/tally-lines.h"
#include "session/after/totals.h"
#include "support/small-army.h"

static void assert_row(const GPtrArray *rows, guint place, const char *expected)
{
    g_autofree char *row = g_strjoinv("|", rows->pdata[place]);
    g_assert_cmpstr(row, ==, expected);
}

static void test_totals_show_points_once_there_are_objectives(void)
{
    g_autoptr(AdjGame) game = small_army_create("Totals");
    g_autoptr(GPtrArray) without = adj_totals(adj_game_context(game));

    assert_row(without, 0, "Side|Units|Men|Units fighting|Men lost");
    small_army_give(game, "objective 3 Hill");
    small_army_give(game, "award Hill Confederate");
    g_autoptr(GPtrArray) with = adj_totals(adj_game_context(game));
    assert_row(with, 2, "Confederate|1|600|1|0 (0%)|3");
}

static void test_the_tally_goes_as_deep_as_is_asked(void)
{
    g_autoptr(AdjGame) game = small_army_create("Tally");
    g_autoptr(GListModel) formations = adj_tally_lines(adj_game_context(game), ADJ_WHO_FORMATION);
    g_autoptr(GListModel) all = adj_tally_lines(adj_game_context(game), ADJ_WHO_FORMATION | ADJ_WHO_TROOPS);
    g_autoptr(AdjTallyLine) bare = g_list_model_get_item(formations, 1);
    g_autoptr(AdjTallyLine) south = g_list_model_get_item(all, 1);
    g_autofree char *lost = adj_tally_line_cell(south, ADJ_IN_MEN, ADJ_TALLY_LOST);
    g_autofree char *left = adj_tally_line_cell(south, ADJ_IN_MEN, ADJ_TALLY_LEFT);

    g_assert_null(bare->parts);
    g_assert_cmpuint(g_list_model_get_n_items(south->parts), ==, 1);
    g_assert_cmpstr(lost, ==, "–");
    g_assert_cmpstr(left, ==, "600");
}

static void test_an_objective_is_revised_only_where_it_differs(void)
{
    g_autoptr(AdjGame) game = small_army_create("Objectives");
    const AdjState *state = adj_game_context(game)->state;
    g_autofree char *add = adj_objective_order(state, NULL, "Hill", 3);

    small_army_give(game, add);
    g_assert_null(adj_objective_order(state, small_army_find(game, "Hill"), "Hill", 3));
    g_autofree char *revise = adj_objective_order(state, small_army_find(game, "Hill"), "Hill", 5);
    g_assert_cmpstr(revise, ==, "revise Hill points=5");

    g_autofree char *award = adj_objective_award_order(state, small_army_find(game, "Hill"), 2);
    small_army_give(game, award);
    g_assert_cmpuint(adj_objective_holder(state, small_army_find(game, "Hill")), ==, 2);
}

static void test_an_objective_needs_a_name_and_whole_points(void)
{
    int points = 0;

    g_assert_null(adj_objective_read_name("  ", NULL));
    g_assert_false(adj_objective_read_points("-1", &points, NULL));
    g_assert_true(adj_objective_read_points(" 7 ", &points, NULL));
    g_assert_cmpint(points, ==, 7);
}

static void test_the_chosen_side_wins(void)
{
    g_autoptr(AdjGame) game = small_army_create("The Ford");
    const AdjState *state = adj_game_context(game)->state;
    g_auto(GStrv) choices = adj_outcome_choices(state);
    g_autofree char *line = adj_outcome_order(state, 2);

    g_assert_cmpstrv(choices, ((const char *[]){"No winner", "Union victory", "Confederate victory", NULL}));
    small_army_give(game, line);
    g_auto(AdjBattleOutcome) outcome = adj_battle_outcome(state);
    g_assert_cmpstr(outcome.title, ==, "Confederate Victory");
    g_assert_cmpstr(outcome.ending, ==, "The Ford ended in turn 1.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/after/totals-show-points-once-there-are-objectives",
                    test_totals_show_points_once_there_are_objectives);
    g_test_add_func("/after/the-tally-goes-as-deep-as-is-asked", test_the_tally_goes_as_deep_as_is_asked);
    g_test_add_func("/after/an-objective-is-revised-only-where-it-differs",
                    test_an_objective_is_revised_only_where_it_differs);
    g_test_add_func("/after/an-objective-needs-a-name-and-whole-points",
                    test_an_objective_needs_a_name_and_whole_points);
    g_test_add_func("/after/the-chosen-side-wins", test_the_chosen_side_wins);
    return g_test_run();
}
