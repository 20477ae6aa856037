/* The log's rows and its search. */
#include "session/log/log-entry.h"
#include "session/log/log-model.h"
#include "support/small-army.h"

static void assert_log(const AdjLogModel *model, const char *expected)
{
    GListModel *rows = adj_log_model_rows(model);
    g_autoptr(GString) orders = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(rows); i++) {
        g_autoptr(AdjLogItem) item = g_list_model_get_item(rows, i);
        if (adj_log_model_finds(model, item))
            g_string_append_printf(orders, "%s%s", orders->len > 0 ? ", " : "", item->entry->order);
    }
    g_assert_cmpstr(orders->str, ==, expected);
}

static void follow_with_log(AdjGame *game, const AdjRuling *ruling, gpointer model)
{
    adj_log_model_follow(model, ruling);
}

static void test_the_log_keeps_what_can_be_redone(void)
{
    g_autoptr(AdjGame) game = small_army_create("Redo");
    g_autoptr(AdjLogModel) model = adj_log_model_new(adj_game_context(game));

    adj_game_watch(game, follow_with_log, model);
    small_army_give(game, "note a");
    small_army_give(game, "note b");
    small_army_give(game, "note c");
    small_army_give(game, "undo 2");
    assert_log(model, "note c, note b, note a");
    small_army_give(game, "note d");
    assert_log(model, "note d, note a");
}

static void test_the_log_is_searched_by_unit_text_and_turn(void)
{
    g_autoptr(AdjGame) game = small_army_create("Finding");
    const char *const orders[] = {"lose 2 1", "note Fumée", "next", "next", "lose 3 1", "lose 2 2"};
    for (guint i = 0; i < G_N_ELEMENTS(orders); i++)
        small_army_give(game, orders[i]);

    g_autoptr(AdjLogModel) model = adj_log_model_new(adj_game_context(game));
    adj_log_model_search(model, "fumee", 0);
    assert_log(model, "note Fumée");
    adj_log_model_search(model, "Small", 0);
    assert_log(model, "lose 2 2, lose 2 1");
    adj_log_model_search(model, "2nd Maine", 1);
    assert_log(model, "lose 2 1");
    adj_log_model_search(model, "", 2);
    assert_log(model, "lose 2 2, lose 3 1");
}

static void test_an_entry_is_reached_by_undo_or_redo(void)
{
    g_autoptr(AdjGame) game = small_army_create("Travel");
    const AdjContext *context = adj_game_context(game);

    for (int i = 0; i < 3; i++)
        small_army_give(game, "note a");
    small_army_give(game, "undo");

    g_auto(AdjLogTravel) back = adj_log_travel(context->history, 0);
    g_auto(AdjLogTravel) forward = adj_log_travel(context->history, 2);
    g_auto(AdjLogLine) line = adj_log_line(context, adj_history_entry(context->history, 2), 2);
    g_assert_cmpstr(back.order, ==, "undo 2");
    g_assert_cmpstr(forward.label, ==, "Redo 1 Entry");
    g_assert_cmpstr(line.mark, ==, "Undone");
}

static void test_an_entry_tells_its_changes(void)
{
    g_autoptr(AdjGame) game = small_army_create("Changes");
    const AdjContext *context = adj_game_context(game);

    small_army_give(game, "lose 2 1");
    g_auto(AdjLogDetail) detail = adj_log_detail(context, adj_history_entry(context->history, 0), 0);
    g_assert_true(g_str_has_prefix(detail.when, "Entry 1 · Turn 1 · "));
    g_assert_nonnull(strstr(detail.changes, "2nd Maine"));
    g_assert_true(detail.can_mend);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/log/keeps-what-can-be-redone", test_the_log_keeps_what_can_be_redone);
    g_test_add_func("/log/is-searched-by-unit-text-and-turn", test_the_log_is_searched_by_unit_text_and_turn);
    g_test_add_func("/log/an-entry-is-reached-by-undo-or-redo", test_an_entry_is_reached_by_undo_or_redo);
    g_test_add_func("/log/an-entry-tells-its-changes", test_an_entry_tells_its_changes);
    return g_test_run();
}
