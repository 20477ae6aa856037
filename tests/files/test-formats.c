/* Every format that has been released must open for good, so a fixture is never made again once it has been.
 * In tests/fixtures, format-N.xml comes from:
 *
 *   adjutant-cli new format-N.xml --rules adf --scenario brickyard --seed 1863 &&
 *       adjutant-cli do format-N.xml < format-N.orders
 *
 * and format-N-RULES.xml likewise, with those rules and their first example.
 */
#include "engine/kit/checks.h"
#include "files/games.h"
#include "files/setups.h"

static const AdjRecord *unit_in(const AdjGame *game, const char *label)
{
    return adj_who_find(adj_game_context(game)->state, label, ADJ_WHO_UNIT, NULL);
}

static void assert_every_sentence_is_known(const AdjEntry *entry)
{
    for (guint i = 0; i < entry->summary->len; i++)
        g_assert_cmpstr(g_array_index(entry->summary, AdjMessage, i).phrase->id, !=, "unknown");
    for (guint i = 0; i < entry->lines->len; i++)
        g_assert_cmpstr(g_array_index(entry->lines, AdjLine, i).label.phrase->id, !=, "unknown");
}

static AdjGame *open_fixture(const char *name, guint n_entries)
{
    g_autofree char *text = read_file(g_test_get_filename(G_TEST_DIST, "fixtures", name, NULL));
    g_autofree char *path = scratch_file("game.xml", text);
    AdjGame *game = reopen(path, ADJ_OPEN_WRITE);
    const AdjHistory *history = adj_game_context(game)->history;

    g_assert_cmpstr(adj_game_repair(game), ==, NULL);
    g_assert_cmpuint(adj_history_length(history), ==, n_entries);
    for (guint i = 0; i < n_entries; i++)
        assert_every_sentence_is_known(adj_history_entry(history, i));
    return game;
}

static void test_format_1(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-1.xml", 10);
    const AdjContext *context = adj_game_context(game);

    g_assert_cmpuint(adj_history_cursor(context->history), ==, 9);

    g_assert_cmpstr(adj_history_entry(context->history, 5)->order, ==, "note Hays' & Hoke's <1/2> %s");
    assert_field(unit_in(game, "206"), ADJ_UNIT_STRENGTH, "6");
    assert_field(unit_in(game, "206"), ADJ_UNIT_MORALE, ":shaken");
    assert_field(unit_in(game, "205"), ADJ_UNIT_STRAGGLERS, "3");
    assert_field(unit_in(game, "101"), ADJ_UNIT_STRENGTH, "4");
    g_assert_false(adj_charts_is_on(context->charts, "area-fire"));
    g_assert_cmpint(adj_cell_int(adj_charts_find_cell(context->charts, "grades.green.bmp")), ==, 7);

    give(game, "redo\nfire 104 at 205 2\nundo 11");
    assert_field(unit_in(game, "206"), ADJ_UNIT_STRENGTH, "8");
}

static void test_format_1_snb3(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-1-snb3.xml", 10);

    assert_field(unit_in(game, "103"), ADJ_UNIT_STRENGTH, "8");
    /* The file says "2 inches (1)", which could not be put in centimetres. */
    g_assert_nonnull(strstr(adj_charts_switch(adj_game_context(game)->charts, "bayonet-charges")->help,
                            "or 1 inch with 15 mm"));
    g_autoptr(AdjRuling) charge = adj_game_preview(game, "charge Hays 102", ADJ_DICE_ASK);
    g_assert_cmpint(adj_value_int(adj_ruling_quantity(charge, "column_bonus", ADJ_NO_KEY)), ==, 40);

    give(game, "next\ntrain-check 212\nresupply Avery from 211\nundo 13");
    assert_field(unit_in(game, "103"), ADJ_UNIT_STRENGTH, "10");
}

static void test_format_2(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-2.xml", 9);
    const AdjContext *context = adj_game_context(game);

    assert_field(unit_in(game, "120"), ADJ_UNIT_GRADE, ":militia");
    assert_field(unit_in(game, "103"), ADJ_UNIT_STRENGTH, "6");
    g_assert_cmpint(adj_cell_int(adj_charts_find_cell(context->charts, "grades.militia.bmp")), ==, 8);
    g_assert_nonnull(adj_state_next(context->state, NULL, ADJ_WHO_OBJECTIVE));
    g_assert_true(adj_history_waits(context->history, 5));

    give(game, "again");
    assert_field(unit_in(game, "101"), ADJ_UNIT_STRENGTH, "4");
    give(game, "undo 10");
    g_assert_null(unit_in(game, "120"));
}

static void test_book_in_old_games(void)
{
    static const struct {
        const char *name;
        guint n_entries;
        const char *correction;
        int value;
    } games[] = {{"format-1.xml", 10, "grades.green.bmp", 7}, {"format-2.xml", 9, "grades.militia.bmp", 8}};

    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(AdjGame) game = open_fixture(games[i].name, games[i].n_entries);

        give(game, "chart codes.hard.after=- codes.hard.label=\"3*\" codes.hard.effects=\"lose 3\" "
                   "fire-results.r1.fp1=\"3*\" morale-results.collapse.value=4");
        const AdjCharts *charts = adj_game_context(game)->charts;
        g_assert_cmpint(adj_cell_int(adj_charts_find_cell(charts, games[i].correction)), ==, games[i].value);
        g_assert_cmpstr(adj_cell_text(adj_charts_find_cell(charts, "leader-fates.killed.fate")), ==,
                        "leader killed");
        g_assert_cmpstr(adj_chart_column(adj_charts_get(charts, "impact-results"), "loser")->means, ==,
                        "lose N");

        g_autoptr(AdjRuling) volley =
            adj_game_preview(game, "fire 104 205 2 anyway fire_points=1 dice=3 drm=0 roll 4", ADJ_DICE_ASK);
        g_assert_cmpint(adj_value_int(adj_ruling_quantity(volley, "losses", unit_in(game, "205")->key)), ==,
                        3);
    }
}

static void test_format_2_cwb(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-2-cwb.xml", 7);

    assert_field(unit_in(game, "201"), ADJ_UNIT_STRENGTH, "10");
    assert_field(unit_in(game, "101"), ADJ_UNIT_COVER, ":breastworks");
    give(game, "resupply 101\nnext\nundo 9");
    assert_field(unit_in(game, "201"), ADJ_UNIT_STRENGTH, "12");
}

static void test_format_2_portable(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-2-portable.xml", 3);

    assert_field(unit_in(game, "201"), ADJ_UNIT_MORALE, ":disordered");
    give(game, "rally 201 roll 6");
    assert_field(unit_in(game, "201"), ADJ_UNIT_MORALE, ":good");
}

static void test_format_3(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-3-snb3.xml", 6);
    const AdjContext *context = adj_game_context(game);

    g_assert_cmpint(adj_cell_int(adj_charts_find_cell(context->charts, "morale.loss.value")), ==, 5);
    assert_field(unit_in(game, "203"), ADJ_UNIT_EARLIER, "[:moved :busy]");
    assert_field(unit_in(game, "206"), ADJ_UNIT_BREAKTHROUGH, "4in");
    g_autoptr(AdjRuling) owed = adj_game_preview(game, "morale 202", ADJ_DICE_ASK);
    g_autoptr(AdjRuling) at_once = adj_game_preview(game, "morale 203 flank +5", ADJ_DICE_ASK);
    g_assert_true(adj_value_equal(adj_ruling_quantity(owed, "fail", ADJ_NO_KEY),
                                  adj_ruling_quantity(at_once, "fail", ADJ_NO_KEY)));

    give(game, "morale 202\nmove 206 4\nundo 8");
    assert_field(unit_in(game, "202"), ADJ_UNIT_STRENGTH, "5");
}

/* Those formats kept only that a check was owed, with its cause in ADF. */
static void test_checks_of_old(void)
{
    g_autoptr(AdjGame) game = open_fixture("format-2-owed.xml", 2);

    g_autoptr(AdjRuling) owed = adj_game_preview(game, "morale 102", ADJ_DICE_ASK);
    g_assert_true(adj_owes_check(adj_game_context(game), unit_in(game, "102")));
    give(game, "morale 102 morale=good");
    g_assert_false(adj_owes_check(adj_game_context(game), unit_in(game, "102")));
    g_autoptr(AdjRuling) plain = adj_game_preview(game, "morale 102", ADJ_DICE_ASK);
    g_assert_cmpint(adj_value_int(adj_ruling_quantity(owed, "mmp", ADJ_NO_KEY)), >,
                    adj_value_int(adj_ruling_quantity(plain, "mmp", ADJ_NO_KEY)));

    g_clear_pointer(&game, adj_game_close);
    g_autoptr(AdjGame) other = open_fixture("format-2-owed-snb3.xml", 2);
    give(other, "morale 102 morale=good");
    g_assert_true(adj_owes_check(adj_game_context(other), unit_in(other, "102")));
    give(other, "morale 102 morale=good");
    g_assert_false(adj_owes_check(adj_game_context(other), unit_in(other, "102")));
}

static void assert_permits(const AdjGame *game, const char *orders, const char *expected)
{
    static const char *const columns[] = {"holds", "moves", "fires", "charges"};
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
        const AdjCell *cell = adj_charts_cell(adj_game_context(game)->charts, "orders", orders, columns[i]);

        g_assert_nonnull(cell);
        g_string_append(found, adj_cell_int(cell) ? " yes" : " no");
    }
    g_assert_cmpstr(found->str + 1, ==, expected);
}

static gboolean charge_goes_against_orders(AdjGame *game)
{
    g_autoptr(AdjRuling) charge = adj_game_preview(game, "charge 203 102", ADJ_DICE_ASK);
    const GArray *warnings = charge->entry->warnings;

    for (guint i = 0; i < warnings->len; i++)
        if (g_str_equal(g_array_index(warnings, AdjMessage, i).phrase->id, "snb3.orders_bar_charging"))
            return TRUE;
    return FALSE;
}

/* Its chart of orders says only which of them hold an element near its baseline. */
static void test_new_columns(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "fixtures", "format-2-owed-snb3.xml", NULL));
    g_autofree char *path = scratch_file("game.xml", text);
    AdjGame *game = reopen(path, ADJ_OPEN_WRITE);

    g_assert_null(strstr(text, "<column id=\"charges\""));
    assert_permits(game, "defend", "yes yes yes yes");
    assert_permits(game, "maneuver", "no yes yes no");
    assert_permits(game, "reserve", "no no no no");

    give(game, "order Hays reserve\nnext\nnext");
    g_assert_true(charge_goes_against_orders(game));
    give(game, "house orders.reserve.charges=yes");
    adj_game_close(game);

    g_autoptr(AdjGame) again = reopen(path, ADJ_OPEN_WRITE);
    g_assert_cmpstr(adj_game_repair(again), ==, NULL);
    assert_permits(again, "reserve", "no no no yes");
    g_assert_false(charge_goes_against_orders(again));
    give(again, "charge 203 102");
    g_assert_true(adj_record_flag(unit_in(again, "203"), ADJ_UNIT_BUSY));
}

static void test_upgrade(void)
{
    g_autofree char *text = read_file(g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.xml", NULL));
    g_autofree char *path = scratch_file("game.xml", text);
    AdjGame *game = reopen(path, ADJ_OPEN_WRITE);

    assert_file_holds(path, text);
    give(game, "chart grades.militia.after=green\nset 101 grade=militia");
    adj_game_close(game);

    g_autofree char *upgraded = read_file(path);
    assert_mentions(upgraded, "<adjutant-game format=\"3\" ");
    g_autoptr(AdjGame) again = reopen(path, ADJ_OPEN_WRITE);
    g_assert_cmpstr(adj_game_repair(again), ==, NULL);
    assert_field(unit_in(again, "101"), ADJ_UNIT_GRADE, ":militia");
}

static void test_scenario_1(void)
{
    g_autoptr(GError) error = NULL;
    AdjRecipe recipe = {"adf",
                        .scenario = g_test_get_filename(G_TEST_DIST, "fixtures", "scenario-1.xml", NULL)};
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&recipe, &error);

    g_assert_no_error(error);
    g_assert_false(adj_charts_is_on(setup->charts, "ammunition"));
    assert_field(adj_who_find(setup->state, "101", ADJ_WHO_UNIT, NULL), ADJ_UNIT_FORMATION, ":road-column");
    assert_field(adj_who_find(setup->state, "101", ADJ_WHO_UNIT, NULL), ADJ_UNIT_ARRIVES, "3");
    assert_field(adj_who_find(setup->state, "201", ADJ_WHO_UNIT, NULL), ADJ_UNIT_COVER, ":woods");
}

static void test_scenario_2(void)
{
    g_autoptr(GError) error = NULL;
    AdjRecipe recipe = {"snb3",
                        .scenario = g_test_get_filename(G_TEST_DIST, "fixtures", "scenario-2.xml", NULL)};
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&recipe, &error);

    g_assert_no_error(error);
    const AdjRecord *regiment = adj_who_find(setup->state, "101", ADJ_WHO_UNIT, NULL);
    assert_field(regiment, ADJ_UNIT_FULL_STRENGTH, "8");
    assert_field(regiment, ADJ_UNIT_STRENGTH, "6");
    assert_field(regiment, ADJ_UNIT_ARRIVES, "2");
    assert_field(adj_who_find(setup->state, "201", ADJ_WHO_UNIT, NULL), ADJ_UNIT_GRADE, ":trained");
    assert_field(adj_who_find(setup->state, "bridge", ADJ_WHO_OBJECTIVE, NULL), ADJ_OBJECTIVE_POINTS, "5");
    g_assert_null(adj_state_next(setup->state, NULL, ADJ_WHO_TRAIN));
}

static void test_scenario_3(void)
{
    g_autoptr(GError) error = NULL;
    AdjRecipe recipe = {"cwb",
                        .scenario = g_test_get_filename(G_TEST_DIST, "fixtures", "scenario-3.xml", NULL)};
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&recipe, &error);
    g_autoptr(GString) labels = g_string_new(NULL);

    g_assert_no_error(error);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_UNIT));)
        g_string_append_printf(labels, "%s ", adj_record_label(unit));
    g_assert_cmpstr(labels->str, ==, "101 201 none 103 104 105 106 202 203 ");

    const AdjRecord *order = adj_state_next(setup->state, NULL, ADJ_WHO_OTHER);
    guint field = 0;
    g_assert_true(adj_kind_find_field(order->kind, "sender", &field));
    g_assert_cmpstr(adj_state_last_name(setup->state, adj_record_key(order, field)), ==, "McClellan");
    g_assert_true(adj_kind_find_field(order->kind, "text", &field));
    assert_field(order, field, "'Take the bridge");
    g_assert_cmpstr(adj_state_next(setup->state, order, ADJ_WHO_OTHER)->kind->id, ==, "trench");
}

/* The game that it came from had a grade of the umpire's own. */
static void test_roster_export_1(void)
{
    g_autofree char *charts =
        scratch_file("charts.xml", "<adjutant-charts format='1'><rules id='adf'><set "
                                   "id='grades.militia.after' value='green'/></rules></adjutant-charts>");
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_read(charts, NULL);
    g_autoptr(GError) error = NULL;
    AdjRecipe recipe = {"adf",
                        .roster = g_test_get_filename(G_TEST_DIST, "fixtures", "roster-export-1.csv", NULL),
                        .own_charts = own_charts};
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&recipe, &error);

    g_assert_no_error(error);
    g_assert_cmpuint(setup->n_units, ==, 16);
    const AdjRecord *regiment = adj_who_find(setup->state, "103", ADJ_WHO_UNIT, NULL);
    assert_field(regiment, ADJ_UNIT_FULL_STRENGTH, "7");
    assert_field(regiment, ADJ_UNIT_STRENGTH, "6");
    assert_field(regiment, ADJ_UNIT_COVER, ":fence");
    assert_field(adj_who_find(setup->state, "120", ADJ_WHO_UNIT, NULL), ADJ_UNIT_GRADE, ":militia");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/formats/format-1-opens-and-plays-on", test_format_1);
    g_test_add_func("/formats/format-1-of-snb3-opens-and-plays-on", test_format_1_snb3);
    g_test_add_func("/formats/format-2-opens-and-plays-on", test_format_2);
    g_test_add_func("/formats/format-2-of-cwb-opens-and-plays-on", test_format_2_cwb);
    g_test_add_func("/formats/format-2-of-portable-opens-and-plays-on", test_format_2_portable);
    g_test_add_func("/formats/format-3-opens-and-plays-on", test_format_3);
    g_test_add_func("/formats/an-old-game-takes-a-books-codes", test_book_in_old_games);
    g_test_add_func("/formats/checks-owed-in-format-2-are-still-owed", test_checks_of_old);
    g_test_add_func("/formats/format-2-of-snb3-learns-what-orders-permit", test_new_columns);
    g_test_add_func("/formats/an-old-game-is-upgraded-when-first-played-on", test_upgrade);
    g_test_add_func("/formats/scenario-format-1-opens", test_scenario_1);
    g_test_add_func("/formats/scenario-format-2-opens", test_scenario_2);
    g_test_add_func("/formats/scenario-format-3-opens", test_scenario_3);
    g_test_add_func("/formats/an-exported-roster-opens", test_roster_export_1);
    return g_test_run();
}
