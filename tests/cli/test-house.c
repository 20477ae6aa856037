/* The umpire's own values and a game's house rules, on the command line. */
#include "cli/runner.h"
#include "files/scratch.h"
#include "support/table.h"

static void the_working_and_a_new_game_say_whose_values_they_use(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autofree char *plain = cli_text("preview game.xml fire 103 at 206 1 woods");
    g_assert_null(strstr(plain, "†"));

    cli_ok("do game.xml chart fire-modifiers.woods.value=-7");
    g_autofree char *own = cli_text("preview game.xml fire 103 at 206 1 woods");
    assert_has(own, "7†");
    assert_has(own, "† Your own value.");

    cli_ok("do game.xml house fire-modifiers.woods.value=-8");
    g_autofree char *house = cli_text("preview game.xml fire 103 at 206 1 woods");
    assert_has(house, "8‡");
    assert_has(house, "‡ A house rule");

    cli_ok("export game.xml armies.csv");
    g_autofree char *from_example = cli_text("new example.xml --rules adf --scenario brickyard");
    g_autofree char *from_roster = cli_text("new roster.xml --rules adf --roster armies.csv");
    assert_has(from_example, "uses 1 chart value of your own");
    assert_has(from_roster, "uses 1 chart value of your own");
}

/* Each game adds rows of its own, and all are given their orders before any is waited for. */
static void games_that_correct_the_charts_at_once_all_keep_their_corrections(void)
{
    enum { GAMES = 3, ORDERS = 6 };
    GSubprocess *games[GAMES];
    for (int game = 0; game < GAMES; game++) {
        g_autofree char *make = g_strdup_printf("new %d.xml --rules adf --scenario brickyard", game);
        g_autofree char *play = g_strdup_printf("do %d.xml", game);
        cli_ok(make);
        games[game] = cli_start(play);
    }
    for (int game = 0; game < GAMES; game++) {
        GOutputStream *input = g_subprocess_get_stdin_pipe(games[game]);
        for (int order = 0; order < ORDERS; order++)
            g_assert_true(g_output_stream_printf(input, NULL, NULL, NULL, "chart grades.g%d-%d.after=green\n",
                                                 game, order));
        g_assert_true(g_output_stream_close(input, NULL, NULL));
    }
    for (int game = 0; game < GAMES; game++) {
        g_assert_true(g_subprocess_wait_check(games[game], NULL, NULL));
        g_object_unref(games[game]);
    }

    g_autofree char *made = cli_text("new next.xml --rules adf --scenario brickyard");
    g_autofree char *all = g_strdup_printf("uses %d chart values of your own", GAMES * ORDERS);
    assert_has(made, all);
}

static void a_book_is_given_as_a_file_or_by_name(void)
{
    static const char elm[] = "<adjutant-charts format='2'><book rules='adf' name='Elm'>"
                              "<set id='small-arms.rifled-musket.long' value='9'/></book></adjutant-charts>";
    g_autofree char *file = scratch_file("elm.xml", elm);
    g_autofree char *made = cli_text("new game.xml --rules adf --scenario brickyard --book elm.xml");
    assert_has(made, "played by the book “Elm”");
    g_autofree char *found = cli_text("lookup adf rifled musket --book elm.xml");
    assert_has(found, "reaches 9″");

    cli_ok("new other.xml --again game.xml --book 'my book'");
    cli_ok("do other.xml chart small-arms.rifled-musket.long=11");
    g_autofree char *his = cli_text("lookup adf rifled musket --book 'My book'");
    assert_has(his, "reaches 11″");
    g_autofree char *listed = cli_text("books adf --json");
    assert_has(listed, "{\"books\":[{\"name\":\"My book\",\"usual\":true,\"changes\":1}]}");
}

static void only_a_book_that_he_has_is_said_to_change(void)
{
    g_autofree char *file =
        scratch_file("elm.xml", "<adjutant-charts format='2'><book rules='adf' name='Elm'>"
                                "<set id='grades.green.bmp' value='9'/></book></adjutant-charts>");
    cli_ok("new elm.game --rules adf --scenario brickyard --book elm.xml");
    g_autofree char *foreseen = cli_text("preview elm.game chart small-arms.rifled-musket.long=11");
    g_assert_null(strstr(foreseen, "new games"));
    g_autoptr(Run) run = cli_run("do elm.game chart small-arms.rifled-musket.long=11", NULL);
    g_assert_cmpint(run->status, ==, 0);
    assert_has(run->err, "holds in this game alone");
    g_autofree char *log = cli_text("log elm.game");
    g_assert_null(strstr(run->out, "new games"));
    g_assert_null(strstr(log, "new games"));

    cli_ok(NEW_BRICKYARD);
    g_autofree char *promised = cli_text("preview game.xml chart small-arms.rifled-musket.long=11");
    assert_has(promised, "for new games too");
    g_autofree char *kept = cli_text("do game.xml chart small-arms.rifled-musket.long=11");
    assert_has(kept, "for new games too");
}

static void a_book_that_tests_a_missing_word_is_refused(void)
{
    g_autofree char *file = scratch_file(
        "elm.xml",
        "<adjutant-charts format='2'><book rules='adf' name='Elm'><set id='tables.own.after' value='-'/>"
        "<set id='tables.own.when' value='unit.windy'/></book></adjutant-charts>");
    cli_fails("new elm.game --rules adf --scenario brickyard --book elm.xml", 1, "It tests for “windy”");
}

static void json_has_counts_and_marks(void)
{
    cli_ok(NEW_BRICKYARD " --on fatigue --on break-point");
    cli_ok("do game.xml 'set 101 counts=\"2 weariness\" marks=\"past-breaking until turn\"'");
    cli_ok("do game.xml 'set 102 counts=\"3 weariness\"'");
    g_autoptr(json_t) state = cli_json("show game.xml --json");
    assert_json(unit_labelled(state, "101"), "counts", "{\"weariness\":2}");
    assert_json(unit_labelled(state, "101"), "marks", "{\"past-breaking\":\"turn\"}");
    assert_json(unit_labelled(state, "103"), "counts", "{}");
    assert_json(state, "formations.0.marks", "{}");

    g_autoptr(json_t) summary = cli_json("summary game.xml 1 --json");
    assert_json(summary, "sides.0.counts", "{\"weariness\":5}");
    assert_json(summary, "sides.0.marks", "{\"past-breaking\":[\"101\"]}");
    assert_json(summary, "sides.1.counts", "{}");
}

static void counts_go_into_the_next_day_by_his_book(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml chart counts.notches.after=- marks.winded.after=-");
    cli_ok("do game.xml 'set 101 counts=\"2 notches\" marks=winded'");
    cli_ok("new second.xml --next-day game.xml");
    g_autoptr(json_t) state = cli_json("show second.xml --json");
    assert_json(unit_labelled(state, "101"), "counts", "{\"notches\":2}");

    /* His book loses them, but the units that have them do not. */
    cli_ok("do second.xml chart counts.notches=ours marks.winded=ours");
    g_autofree char *made = cli_text("new other.xml --next-day game.xml");
    assert_has(made, "Your charts lack “notches”");
    g_autoptr(json_t) other = cli_json("show other.xml --json");
    assert_json(unit_labelled(other, "101"), "marks", "{\"winded\":\"cleared\"}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("house", the_working_and_a_new_game_say_whose_values_they_use);
    ADD_TEST("house", a_book_is_given_as_a_file_or_by_name);
    ADD_TEST("house", games_that_correct_the_charts_at_once_all_keep_their_corrections);
    ADD_TEST("house", only_a_book_that_he_has_is_said_to_change);
    ADD_TEST("house", a_book_that_tests_a_missing_word_is_refused);
    ADD_TEST("house", json_has_counts_and_marks);
    ADD_TEST("house", counts_go_into_the_next_day_by_his_book);
    return g_test_run();
}
