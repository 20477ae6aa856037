/* The commands `tally`, `summary` and `export`, and a new game from an old one. */
#include "cli/runner.h"
#include "support/table.h"

static void the_tally_gives_losses_and_points(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml set 101 full_strength=10 men=500 strength=7 stragglers=1");
    cli_ok("do game.xml objective 3 The kiln");
    cli_ok("do game.xml award kiln Confederate");
    g_autoptr(json_t) tally = cli_json("tally game.xml --json");
    g_autofree char *text = cli_text("tally game.xml");

    assert_json(tally, "sides.0.men.lost", "150");
    assert_json(tally, "sides.0.men.straggling", "50");
    assert_json(tally, "sides.0.formations.0.figures.lost", "3");
    assert_json(tally, "sides.1.points", "3");
    assert_json(tally, "objectives.0.side", "\"Confederate\"");
    assert_has(text, "Confederate: 3 points");
}

static void a_new_game_follows_an_old_one_and_leaves_it_alone(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml lose 101 1");
    g_autofree char *before = cli_text("log game.xml --json");
    cli_ok("new again.xml --again game.xml");
    cli_ok("new two.xml --next-day game.xml --start 6am");
    cli_ok("new fresh.xml --next-day game.xml --restore-losses --keep-stragglers --keep-ammunition");
    cli_ok("export game.xml out.csv");
    cli_ok("new back.xml --rules adf --roster out.csv");

    const char *const lost[][2] = {{"again", "0"}, {"two", "1"}, {"fresh", "0"}, {"back", "1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(lost); i++) {
        g_autofree char *call = g_strdup_printf("tally %s.xml --json", lost[i][0]);
        g_autoptr(json_t) tally = cli_json(call);
        assert_json(tally, "sides.0.figures.lost", lost[i][1]);
    }
    g_autoptr(json_t) two = cli_json("show two.xml --json");
    assert_json(two, "time", "\"06:00\"");

    cli_fails("new game.xml --again game.xml", 1, "game.xml");
    cli_fails("export game.xml ./game.xml", 1, "is a game");
    cli_fails("export game.xml two.xml", 1, "is a game");
    cli_fails("new x.xml --next-day game.xml --start dawn", 1, "not a time");
    cli_fails("new x.xml --again game.xml --restore-losses", 2, "--next-day");
    cli_fails("new x.xml --again game.xml --rules snb3", 2, "Usage");
    cli_fails("export game.xml", 2, "Usage");
    g_autofree char *after = cli_text("log game.xml --json");
    g_assert_cmpstr(after, ==, before);
}

static void the_summary_gives_each_turns_losses(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(Run) run =
        cli_run("do game.xml", "lose 101 2\nlose 201 1\nnext\nnext\nlose 102 1\nset 201 ammo=low\n");
    g_autoptr(json_t) first = cli_json("summary game.xml 1 --json");
    g_autoptr(json_t) latest = cli_json("summary game.xml --json");
    g_autofree char *text = cli_text("summary game.xml");

    g_assert_cmpint(run->status, ==, 0);
    assert_json(first, "turn", "1");
    assert_json(first, "sides.0.name", "\"Union\"");
    assert_json(first, "sides.0.lost", "2");
    assert_json(first, "sides.1.lost", "1");
    assert_json(first, "sides.1.needs", "[]");
    assert_json(latest, "turn", "2");
    assert_json(latest, "sides.0.lost", "1");
    assert_json(latest, "sides.0.lost_in_all", "3");
    assert_json(latest, "sides.1.needs.0.orders.0", "\"resupply 201\"");
    assert_has(text, "Lost 1 figure this turn; 3 figures in all.");
    assert_has(strstr(text, "Not to Be Read Out"), "201 5th Louisiana: Low on ammunition");

    cli_fails("summary game.xml 3", 1, "the game is in turn 2");
    cli_fails("summary game.xml 0", 1, "no turn 0");
    cli_fails("summary game.xml noon", 1, "not the number of a turn");
    cli_fails("summary game.xml 1 2", 2, "Usage");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("after", the_tally_gives_losses_and_points);
    ADD_TEST("after", a_new_game_follows_an_old_one_and_leaves_it_alone);
    ADD_TEST("after", the_summary_gives_each_turns_losses);
    return g_test_run();
}
