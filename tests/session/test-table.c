/* What stands around the order at the table: the heading, Due and the last results. */
#include "session/heading.h"
#include "session/order/account.h"
#include "session/table/due-list.h"
#include "session/table/last-results.h"
#include "support/small-army.h"
#include "support/table.h"

static void test_the_heading_follows_the_game(void)
{
    g_autoptr(AdjGame) game = small_army_create("Heading");
    g_auto(AdjUndoTips) before = adj_undo_tips(adj_game_context(game));

    g_assert_false(before.can_undo);
    g_assert_cmpstr(before.undo, ==, "Nothing to undo");

    small_army_give(game, "end");
    g_auto(AdjTurnHeading) heading = adj_turn_heading(adj_game_context(game));
    g_assert_cmpstr(heading.title, ==, "Heading");
    g_assert_true(heading.is_over);

    small_army_give(game, "undo");
    g_auto(AdjUndoTips) after = adj_undo_tips(adj_game_context(game));
    g_assert_true(after.can_redo && !after.can_undo);
    g_assert_true(g_str_has_prefix(after.redo, "Redo: "));
}

static void test_a_long_due_list_is_shown_in_parts(void)
{
    g_autoptr(AdjGame) game = small_army_create("Due");

    /* Those of one formation are one item, so each gets a brigade of its own. */
    for (int unit = 101; unit <= 125; unit++) {
        g_autofree char *organize = g_strdup_printf("organize brigade B%d in=Union", unit);
        g_autofree char *set = g_strdup_printf("set %d parent=B%d stragglers=1", unit, unit);

        small_army_give(game, organize);
        small_army_give(game, set);
    }

    g_autoptr(AdjDueList) due = adj_due_list_new(adj_game_context(game));
    g_assert_cmpstr(due->heading, ==, "Due (25)");
    g_assert_cmpstr(due->more, ==, "19 More…");
    g_autofree char *group = adj_due_list_group(due, 0);
    g_assert_cmpstr(group, ==, "May be done · Union");
    g_assert_null(adj_due_list_group(due, 1));
    g_assert_null(((const AdjDueItem *) due->items->pdata[due->n_shown])->text);
    for (int i = 0; i < 3; i++)
        adj_due_list_show_more(due);
    g_assert_cmpuint(due->n_shown, ==, 25);
    g_assert_null(due->more);
}

static void test_the_last_six_results_stand_latest_first(void)
{
    g_autoptr(AdjGame) game = small_army_create("Results");

    for (int i = 0; i < 9; i++)
        small_army_give(game, "note a");
    small_army_give(game, "undo");

    g_autoptr(GArray) results = adj_last_results(adj_game_context(game));
    g_assert_cmpuint(results->len, ==, 6);
    g_assert_cmpuint(g_array_index(results, AdjLastResult, 0).number, ==, 8);
    g_assert_cmpuint(g_array_index(results, AdjLastResult, 5).number, ==, 3);
}

static void test_a_pass_is_no_result(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);

    play(t, "lose 206 1; act Hays");

    g_autoptr(GArray) results = adj_last_results(t->context);
    g_assert_cmpuint(results->len, ==, 1);

    const GArray *lines = g_array_index(results, AdjLastResult, 0).summary;
    const AdjGistLine *row = &g_array_index(lines, AdjGistLine, 1);
    g_assert_null(g_array_index(lines, AdjGistLine, 0).label);
    g_assert_cmpstr(row->label, ==, "206");
    g_assert_true(g_str_has_prefix(row->text, "6th North Carolina · −1"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/table/the-heading-follows-the-game", test_the_heading_follows_the_game);
    g_test_add_func("/table/a-long-due-list-is-shown-in-parts", test_a_long_due_list_is_shown_in_parts);
    g_test_add_func("/table/the-last-six-results-stand-latest-first",
                    test_the_last_six_results_stand_latest_first);
    g_test_add_func("/table/a-pass-is-no-result", test_a_pass_is_no_result);
    return g_test_run();
}
