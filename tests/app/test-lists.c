/* The lists behind the roster, Supply, the Log and Start, which need no display. */
#include <glib/gstdio.h>

#include "game/recipe.h"
#include "session/log/log-model.h"
#include "session/remembered.h"
#include "session/start/recent-games.h"
#include "session/supply/supply-model.h"
#include "session/table/roster-model.h"

/* Under the Union a brigade of 2 and a brigade of 30, and under the Confederates 1. */
static AdjGame *create_game(const char *name)
{
    g_autoptr(GString) roster = g_string_new("id,side,brigade,name,men\n1,Union,Small,1st Maine,600\n"
                                             "2,Union,Small,2nd Maine,600\n3,Confederate,,1st Texas,600\n");
    for (int i = 101; i <= 130; i++)
        g_string_append_printf(roster, "%d,Union,Large,Ohio %d,600\n", i, i);

    g_autofree char *folder = adj_games_folder();
    g_autofree char *roster_path = g_build_filename(folder, "roster.csv", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(roster_path, roster->str, -1, NULL));

    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){.rules = "adf", .roster = roster_path, .name = name}, &error);
    g_assert_no_error(error);
    g_autofree char *path = adj_games_create(folder, setup, &error);
    g_assert_no_error(error);
    AdjGame *game = adj_game_open(path, ADJ_OPEN_WRITE, &error);
    g_assert_no_error(error);
    return game;
}

static void give(AdjGame *game, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(game, line, &error);
    g_assert_no_error(error);
}

static void assert_roster(const AdjGame *game, const AdjRosterModel *model, const char *expected)
{
    GListModel *rows = adj_roster_model_rows(model);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(rows); i++) {
        g_autoptr(AdjRosterItem) item = g_list_model_get_item(rows, i);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               adj_record_name(adj_state_get(adj_game_context(game)->state, item->key)));
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_a_large_formation_starts_folded(void)
{
    g_autoptr(AdjGame) game = create_game("Folds");
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));
    g_autoptr(AdjRosterItem) small = g_list_model_get_item(adj_roster_model_rows(model), 1);

    assert_roster(game, model, "Union, Small, 1st Maine, 2nd Maine, Large, Confederate, 1st Texas");
    adj_roster_model_fold(model, small, TRUE);
    assert_roster(game, model, "Union, Small, Large, Confederate, 1st Texas");
}

static void test_the_search_looks_inside_folds(void)
{
    g_autoptr(AdjGame) game = create_game("Search");
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));

    adj_roster_model_search(model, "117");
    assert_roster(game, model, "Union, Large, Ohio 117");
    adj_roster_model_search(model, "small");
    assert_roster(game, model, "Union, Small, 1st Maine, 2nd Maine");
    g_assert_cmpuint(adj_roster_model_search(model, "Zouaves"), ==, ADJ_NO_KEY);
    assert_roster(game, model, "");
}

static guint place_of(const AdjGame *game, const AdjRosterModel *model, const char *name)
{
    g_autoptr(AdjRosterModel) searched = adj_roster_model_new(adj_game_context(game));

    return adj_roster_model_place(model, adj_roster_model_search(searched, name));
}

static void test_a_fold_stands_for_what_it_hides(void)
{
    g_autoptr(AdjGame) game = create_game("Places");
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));

    assert_roster(game, model, "Union, Small, 1st Maine, 2nd Maine, Large, Confederate, 1st Texas");
    g_assert_cmpuint(place_of(game, model, "Union"), ==, 0);
    g_assert_cmpuint(place_of(game, model, "2nd Maine"), ==, 3);
    g_assert_cmpuint(place_of(game, model, "Ohio 117"), ==, 4);
    g_assert_cmpuint(place_of(game, model, "1st Texas"), ==, 6);
}

static void follow_with_roster(AdjGame *game, const AdjRuling *ruling, gpointer model)
{
    adj_roster_model_follow(model, ruling->entry->changes);
}

static void count(guint *counter)
{
    ++*counter;
}

static void test_only_a_transfer_rearranges_the_roster(void)
{
    g_autoptr(AdjGame) game = create_game("Transfer");
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));
    guint n_changes = 0;

    adj_game_watch(game, follow_with_roster, model);
    g_signal_connect_swapped(adj_roster_model_rows(model), "items-changed", G_CALLBACK(count), &n_changes);
    give(game, "lose 1 2");
    give(game, "undo");
    g_assert_cmpuint(n_changes, ==, 0);

    give(game, "set 2 parent=Large");
    assert_roster(game, model, "Union, Small, 1st Maine, Large, Confederate, 1st Texas");
    give(game, "undo");
    assert_roster(game, model, "Union, Small, 1st Maine, 2nd Maine, Large, Confederate, 1st Texas");
}

static void test_a_side_comes_and_goes(void)
{
    static const char two_sides[] = "Union, Small, 1st Maine, 2nd Maine, Large, Confederate, 1st Texas";
    g_autofree char *three_sides = g_strconcat(two_sides, ", Militia", NULL);
    g_autoptr(AdjGame) game = create_game("Sides");
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));

    adj_game_watch(game, follow_with_roster, model);
    give(game, "organize side Militia");
    assert_roster(game, model, three_sides);
    give(game, "delete Militia");
    assert_roster(game, model, two_sides);
    give(game, "undo");
    assert_roster(game, model, three_sides);
    give(game, "undo");
    assert_roster(game, model, two_sides);
}

static void test_a_column_is_listed_front_first(void)
{
    g_autofree char *folder = adj_games_folder();
    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){.rules = "snb3", .scenario = "brickyard"}, NULL);
    g_autofree char *path = adj_games_create(folder, setup, NULL);
    g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_WRITE, NULL);
    g_autoptr(AdjRosterModel) model = adj_roster_model_new(adj_game_context(game));

    adj_game_watch(game, follow_with_roster, model);
    adj_roster_model_search(model, "North Carolina");
    give(game, "column Avery 208+206+207");
    assert_roster(
        game, model,
        "Confederate, Ewell, Early, Avery, 57th North Carolina, 6th North Carolina, 21st North Carolina");
    give(game, "deploy Avery");
    assert_roster(
        game, model,
        "Confederate, Ewell, Early, Avery, 6th North Carolina, 21st North Carolina, 57th North Carolina");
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
    g_autoptr(AdjGame) game = create_game("Need");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));

    give(game, "set 117 stragglers=2");
    adj_supply_model_update(model, TRUE);
    assert_supply(model, 0, "Large, -Ohio 117");
    assert_supply(model, 1, "");
    adj_supply_model_update(model, FALSE);
    assert_supply(model, 1, "1st Texas");
}

static void test_supply_names_the_worst_off_first(void)
{
    g_autoptr(AdjGame) game = create_game("Worst");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));

    adj_supply_model_update(model, TRUE);
    g_assert_null(adj_supply_model_summary(model));

    give(game, "set 1 ammo=low");
    give(game, "set 2 stragglers=1");
    give(game, "set 101 stragglers=1");
    give(game, "set 3 ammo=out");
    adj_supply_model_update(model, TRUE);
    g_autofree char *summary = adj_supply_model_summary(model);
    g_assert_cmpstr(
        summary, ==,
        "1st Texas: Out of ammunition; 1st Maine: Low on ammunition; 2nd Maine: 1 straggler; and 1 more");
}

static void test_supply_keeps_its_lines_through_an_action(void)
{
    g_autoptr(AdjGame) game = create_game("Lines");
    g_autoptr(AdjSupplyModel) model = adj_supply_model_new(adj_game_context(game));
    guint n_changes = 0;

    adj_supply_model_update(model, FALSE);
    g_signal_connect_swapped(g_array_index(model->sides, AdjSupplySide, 0).lines, "items-changed",
                             G_CALLBACK(count), &n_changes);
    give(game, "set 1 ammo=low");
    adj_supply_model_update(model, FALSE);
    g_assert_cmpuint(n_changes, ==, 0);
}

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
    g_autoptr(AdjGame) game = create_game("Redo");
    g_autoptr(AdjLogModel) model = adj_log_model_new(adj_game_context(game));

    adj_game_watch(game, follow_with_log, model);
    give(game, "note a");
    give(game, "note b");
    give(game, "note c");
    give(game, "undo 2");
    assert_log(model, "note c, note b, note a");
    give(game, "note d");
    assert_log(model, "note d, note a");
}

static void test_the_log_is_searched_by_unit_text_and_turn(void)
{
    g_autoptr(AdjGame) game = create_game("Finding");
    const char *const orders[] = {"lose 2 1", "note Fumée", "next", "next", "lose 3 1", "lose 2 2"};
    for (guint i = 0; i < G_N_ELEMENTS(orders); i++)
        give(game, orders[i]);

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

static void test_a_game_is_saved_under_a_safe_new_name(void)
{
    g_autoptr(AdjGame) first = create_game("../Hays & Hoke: 1/2");
    g_autoptr(AdjGame) second = create_game("../Hays & Hoke: 1/2");

    g_assert_true(g_str_has_suffix(adj_game_path(first), "/games/-Hays & Hoke- 1-2.adjutant"));
    g_assert_true(g_str_has_suffix(adj_game_path(second), "/games/-Hays & Hoke- 1-2 2.adjutant"));
}

static void test_a_game_left_open_is_offered_first(void)
{
    g_autoptr(AdjGame) crashed = create_game("Crashed [1]");
    g_autoptr(AdjGame) closed = create_game("Closed");
    g_autoptr(AdjGame) deleted = create_game("Deleted");

    adj_recent_games_add(crashed, TRUE);
    adj_recent_games_add(closed, FALSE);
    adj_recent_games_add(deleted, FALSE);
    g_assert_no_errno(g_remove(adj_game_path(deleted)));

    /* While it is still being played, it has not crashed. */
    g_autoptr(GPtrArray) meanwhile = adj_recent_games();
    g_assert_false(((AdjRecentGame *) meanwhile->pdata[0])->left_open);
    g_clear_pointer(&crashed, adj_game_close);

    g_autoptr(GPtrArray) games = adj_recent_games();
    g_assert_cmpuint(games->len, ==, 2);
    g_assert_cmpstr(((AdjRecentGame *) games->pdata[0])->name, ==, "Crashed [1]");
    g_assert_cmpstr(((AdjRecentGame *) games->pdata[1])->name, ==, "Closed");
}

/* `folder` stands in for the fixture's /games. */
static void put_in_state_folder(const char *fixture, const char *name, const char *folder)
{
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "adjutant", NULL);
    g_autofree char *path = g_build_filename(state, name, NULL);
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
    g_autofree char *frozen = NULL;

    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "fixtures", fixture, NULL), &frozen,
                                      NULL, NULL));
    g_autoptr(GString) text = g_string_new(frozen);
    g_string_replace(text, "file:///games", uri, 0);
    g_assert_true(adj_games_make_folder(state, NULL) && g_file_set_contents(path, text->str, -1, NULL));
}

static void test_what_was_remembered_is_read(void)
{
    g_autofree char *folder = adj_games_folder();

    adj_game_close(create_game("The Brickyard"));
    adj_game_close(create_game("First Bull Run"));
    put_in_state_folder("recent-1.ini", "recent.ini", folder);
    put_in_state_folder("lookup-1.ini", "lookup.ini", folder);

    g_autoptr(GPtrArray) games = adj_recent_games();
    g_assert_cmpuint(games->len, ==, 2);
    const AdjRecentGame *crashed = games->pdata[0];
    const AdjRecentGame *ended = games->pdata[1];
    g_assert_true(crashed->left_open && !crashed->over && crashed->turn == 3);
    g_assert_true(!ended->left_open && ended->over && ended->turn == 12);

    g_autofree char *rules = adj_remembered("rules");
    g_assert_cmpstr(rules, ==, "snb3");
    g_assert_cmpint(adj_remembered_measure(), ==, ADJ_CENTIMETRES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/roster/a-large-formation-starts-folded", test_a_large_formation_starts_folded);
    g_test_add_func("/roster/the-search-looks-inside-folds", test_the_search_looks_inside_folds);
    g_test_add_func("/roster/a-fold-stands-for-what-it-hides", test_a_fold_stands_for_what_it_hides);
    g_test_add_func("/roster/only-a-transfer-rearranges-it", test_only_a_transfer_rearranges_the_roster);
    g_test_add_func("/roster/a-side-comes-and-goes", test_a_side_comes_and_goes);
    g_test_add_func("/roster/a-column-is-listed-front-first", test_a_column_is_listed_front_first);
    g_test_add_func("/supply/can-show-only-those-in-need", test_supply_can_show_only_those_in_need);
    g_test_add_func("/supply/names-the-worst-off-first", test_supply_names_the_worst_off_first);
    g_test_add_func("/supply/keeps-its-lines-through-an-action",
                    test_supply_keeps_its_lines_through_an_action);
    g_test_add_func("/log/keeps-what-can-be-redone", test_the_log_keeps_what_can_be_redone);
    g_test_add_func("/log/is-searched-by-unit-text-and-turn", test_the_log_is_searched_by_unit_text_and_turn);
    g_test_add_func("/shelf/a-game-is-saved-under-a-safe-new-name",
                    test_a_game_is_saved_under_a_safe_new_name);
    g_test_add_func("/shelf/a-game-left-open-is-offered-first", test_a_game_left_open_is_offered_first);
    g_test_add_func("/shelf/the-frozen-lists-are-read", test_what_was_remembered_is_read);
    return g_test_run();
}
