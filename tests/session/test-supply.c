/* The lines of Supply. */
#include "session/supply/supply-model.h"
#include "support/small-army.h"

static void count(guint *counter)
{
    ++*counter;
}

/* Each line is its depth in dashes and then its name. */
static void assert_supply(const AdjSupplyModel *model, guint side, const char *expected)
{
    GListModel *lines = G_LIST_MODEL(g_array_index(model->sides, AdjSupplySide, side).lines);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(lines); i++) {
        g_autoptr(AdjSupplyLine) line = g_list_model_get_item(lines, i);
        g_string_append_printf(names, "%s%.*s%s", i > 0 ? ", " : "", line->depth, "---",
                               adj_record_name(adj_state_get(model->context->state, line->node->key)));
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_supply_can_show_only_those_in_need(void)
{
    g_autoptr(AdjGame) game = small_army_create("Need");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));

    small_army_give(game, "set 117 stragglers=2");
    adj_supply_model_update(model, TRUE);
    assert_supply(model, 0, "Large, -Ohio 117");
    assert_supply(model, 1, "");
    adj_supply_model_update(model, FALSE);
    assert_supply(model, 1, "1st Texas");
}

static void test_supply_names_the_worst_off_first(void)
{
    g_autoptr(AdjGame) game = small_army_create("Worst");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));

    adj_supply_model_update(model, TRUE);
    g_autofree char *at_first = adj_supply_model_summary(model);
    g_assert_cmpstr(at_first, ==, "Nobody is short, straggling or cut off.");

    small_army_give(game, "set 1 ammo=low");
    small_army_give(game, "set 2 stragglers=1");
    small_army_give(game, "set 101 stragglers=1");
    small_army_give(game, "set 3 ammo=out");
    adj_supply_model_update(model, TRUE);
    g_autofree char *summary = adj_supply_model_summary(model);
    g_assert_cmpstr(
        summary, ==,
        "1st Texas: Out of ammunition; 1st Maine: Low on ammunition; 2nd Maine: 1 straggler; and 1 more");
}

static void test_supply_keeps_its_lines_through_an_action(void)
{
    g_autoptr(AdjGame) game = small_army_create("Lines");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));
    guint n_changes = 0;

    adj_supply_model_update(model, FALSE);
    g_signal_connect_swapped(g_array_index(model->sides, AdjSupplySide, 0).lines, "items-changed",
                             G_CALLBACK(count), &n_changes);
    small_army_give(game, "set 1 ammo=low");
    adj_supply_model_update(model, FALSE);
    g_assert_cmpuint(n_changes, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/supply/can-show-only-those-in-need", test_supply_can_show_only_those_in_need);
    g_test_add_func("/supply/names-the-worst-off-first", test_supply_names_the_worst_off_first);
    g_test_add_func("/supply/keeps-its-lines-through-an-action",
                    test_supply_keeps_its_lines_through_an_action);
    return g_test_run();
}
