/* `--as SEAT`. tests/report/test-secrets.c searches every system for leaks; this is the contract. */
#include <string.h>

#include "runner.h"
#include "support/table.h"

#define VOLLEY "fire 103 at 206 1.5 woods"

static void new_game(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml set 103 player=Ann");
    cli_ok("do game.xml set Union briefing=Ford");
    cli_ok("do game.xml set Confederate briefing=Ambush");
    cli_ok("do game.xml set 207 arrives=3 name=Latecomers");
}

static void a_side_sees_its_own_in_full_and_the_enemys_figures(void)
{
    new_game();

    g_autoptr(json_t) whole = cli_json("show game.xml --json");
    g_autoptr(json_t) seen = cli_json("show game.xml --json --as union");
    g_autoptr(json_t) players = cli_json("show game.xml --json --as Ann");
    g_autofree char *text = json_dumps(seen, 0);
    json_t *enemy = unit_labelled(seen, "206");

    g_assert_true(json_equal(unit_labelled(seen, "103"), unit_labelled(whole, "103")));
    g_assert_true(json_equal(seen, players));
    g_assert_cmpstr(text_at(enemy, "name"), ==, "6th North Carolina");
    g_assert_true(json_equal(json_at(enemy, "strength"), json_at(unit_labelled(whole, "206"), "strength")));
    assert_json(enemy, "grade", "null");
    assert_json(enemy, "ammo", "null");
    assert_json(enemy, "men", "null");
    assert_has(text, "Ford");
    g_assert_null(strstr(text, "Ambush"));
    g_assert_null(strstr(text, "Latecomers"));
}

static void the_log_has_the_result_and_only_ones_own_working(void)
{
    new_game();
    cli_ok("do game.xml note Ambush");
    cli_ok("do game.xml " VOLLEY " roll 14 3");

    g_autofree char *firers = cli_text("log game.xml --json --as Union");
    g_autofree char *targets = cli_text("log game.xml --json --as Confederate");
    g_autofree char *table = cli_text("log game.xml --as table");

    assert_has(firers, "Firepower of");
    g_assert_null(strstr(firers, "basic morale point"));
    g_assert_null(strstr(firers, "Ambush"));
    assert_has(targets, "basic morale point");
    g_assert_null(strstr(targets, "Firepower of"));
    assert_has(table, "    2  " VOLLEY "\n");
    assert_has(table, "6th North Carolina  −1  Disordered");
}

static void a_preview_stops_at_the_enemys_secrets(void)
{
    new_game();

    g_autoptr(json_t) whole = cli_json("preview game.xml --json " VOLLEY);
    g_autoptr(json_t) seen = cli_json("preview game.xml --json --as Union " VOLLEY);

    g_assert_cmpuint(json_object_size(json_at(seen, "odds")), ==, 1);
    g_assert_cmpfloat_with_epsilon(number_at(seen, "odds.losses.1"), number_at(whole, "odds.losses.1"), 1e-9);
    g_assert_true(json_equal(json_at(seen, "next_roll"), json_at(whole, "next_roll")));
    assert_json(seen, "values.mmp", "null");
    cli_fails("preview game.xml --as Confederate " VOLLEY, 1, "takes no orders from this seat");
    cli_fails("preview game.xml --as Union set 206 grade=green", 1, "the umpire’s order");
}

static void assert_read_out_alike(const char *turn)
{
    static const char *const read_out[] = {
        "text",       "lost",   "lost_in_all", "guns_lost", "guns_lost_in_all",
        "stragglers", "killed", "removed",     "broke",     "arrived"};
    g_autofree char *command = g_strconcat("summary game.xml --json ", turn, NULL);
    g_autofree char *from_table = g_strconcat(command, " --as table", NULL);
    g_autoptr(json_t) whole = cli_json(command);
    g_autoptr(json_t) seen = cli_json(from_table);

    for (guint side = 0; side < 2; side++) {
        for (guint i = 0; i < G_N_ELEMENTS(read_out); i++) {
            json_t *truth = json_object_get(json_array_get(json_at(whole, "sides"), side), read_out[i]);

            g_assert_true(json_equal(
                json_object_get(json_array_get(json_at(seen, "sides"), side), read_out[i]), truth));
        }
    }
}

static void the_table_is_told_the_summary_that_is_read_out(void)
{
    new_game();
    cli_ok("do game.xml set 104 'guns=\"4 Napoleon\"'");
    cli_ok("do game.xml set 205 strength=3");
    cli_ok("do game.xml lose 104 1");
    cli_ok("do game.xml set game turn=3");
    cli_ok("do game.xml set 104 'guns=\"5 Napoleon\"'");
    cli_ok("do game.xml mend 6");
    cli_ok("do game.xml again 6 set 205 strength=2");
    assert_read_out_alike("1");
    assert_read_out_alike("2");
    assert_read_out_alike("3");

    g_autoptr(json_t) first = cli_json("summary game.xml 1 --json --as Confederate");
    g_autoptr(json_t) state = cli_json("show game.xml --json --as Confederate");
    g_autofree char *log = cli_text("log game.xml --json --as Confederate");
    assert_json(json_array_get(json_at(first, "sides"), 0), "guns_lost", "2");
    assert_json(unit_labelled(state, "104"), "gun_types", "null");
    g_assert_cmpfloat(number_at(unit_labelled(state, "104"), "guns"), >, 0);
    g_assert_null(strstr(log, "apoleon"));
}

static void a_leader_with_the_enemy_leads_nobody(void)
{
    new_game();
    g_autofree char *alone = cli_text("preview game.xml morale 206");

    cli_ok("do game.xml set 105 rating=3");
    cli_ok("do game.xml attach 105 206 anyway");
    g_autofree char *with_prisoner = cli_text("preview game.xml morale 206");
    g_assert_cmpstr(with_prisoner, ==, alone);
}

static void a_preview_has_the_rolls_that_are_asked_together(void)
{
    new_game();

    g_autoptr(json_t) preview = cli_json("preview game.xml --json morale 101+102+103");
    json_t *rolls = json_at(preview, "next_rolls");

    g_assert_cmpuint(json_array_size(rolls), ==, 3);
    g_assert_true(json_equal(json_array_get(rolls, 0), json_at(preview, "next_roll")));
    g_assert_cmpstr(text_at(json_array_get(rolls, 1), "who"), ==, "102");
    g_assert_cmpstr(text_at(json_array_get(rolls, 2), "who"), ==, "103");
}

static void an_open_game_hides_only_the_briefings(void)
{
    new_game();
    cli_ok("do game.xml set game open=yes");

    g_autoptr(json_t) whole = cli_json("show game.xml --json");
    g_autoptr(json_t) seen = cli_json("show game.xml --json --as Union");
    g_autofree char *state = json_dumps(seen, 0);
    g_autofree char *log = cli_text("log game.xml --json --as Union");
    g_autofree char *odds = cli_text("preview game.xml " VOLLEY);
    g_autofree char *seen_odds = cli_text("preview game.xml --as table " VOLLEY);

    g_assert_true(json_equal(json_at(seen, "units"), json_at(whole, "units")));
    g_assert_cmpstr(seen_odds, ==, odds);
    g_assert_null(strstr(state, "Ambush"));
    g_assert_null(strstr(log, "Ambush"));
}

static void a_scenario_keeps_the_private_briefings(void)
{
    new_game();
    cli_ok("scenario game.xml saved.xml");
    cli_ok("new other.xml --rules snb3 --scenario saved.xml");

    g_autofree char *seen = cli_text("show other.xml --json --as Confederate");
    assert_has(seen, "\"briefing\":\"Ambush\"");
}

static void an_unknown_seat_is_refused_with_the_seats(void)
{
    new_game();
    cli_fails("due game.xml --as Bob", 1, "umpire, table, Union, Confederate, Ann");
    cli_fails("print game.xml roster out.pdf --as Bob", 1, "“Bob”");
    cli_fails("do game.xml next --as Union", 2, "Usage");
    cli_ok("do game.xml set 206 player=Ann");
    cli_fails("show game.xml --as Ann", 1, "more than one seat");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("seats", a_side_sees_its_own_in_full_and_the_enemys_figures);
    ADD_TEST("seats", the_log_has_the_result_and_only_ones_own_working);
    ADD_TEST("seats", a_preview_stops_at_the_enemys_secrets);
    ADD_TEST("seats", the_table_is_told_the_summary_that_is_read_out);
    ADD_TEST("seats", a_leader_with_the_enemy_leads_nobody);
    ADD_TEST("seats", a_preview_has_the_rolls_that_are_asked_together);
    ADD_TEST("seats", an_open_game_hides_only_the_briefings);
    ADD_TEST("seats", a_scenario_keeps_the_private_briefings);
    ADD_TEST("seats", an_unknown_seat_is_refused_with_the_seats);
    return g_test_run();
}
