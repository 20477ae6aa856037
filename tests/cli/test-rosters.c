/* A roster's questions, offers and lines left out, on the command line. */
#include "cli/runner.h"
#include "files/scratch.h"
#include "support/table.h"

#define NEW "new game.xml --rules adf --roster north.csv"

static void write_north(const char *text)
{
    g_free(scratch_file("north.csv", text));
}

static void a_wrong_option_says_what_would_do(void)
{
    cli_fails(NEW " --blanks below", 2, "--blanks takes above|empty, not “below”.");
    cli_fails(NEW " --stand-size 0", 2, "--stand-size takes a whole number from 1 to 99");
    cli_fails(NEW_BRICKYARD " --generals yes", 2, "--generals goes with --roster.");
    cli_fails("show game.xml --sheet Union", 2, "Usage");
}

static void a_question_makes_no_game_until_it_is_answered(void)
{
    write_north("side,name,size\nUnion,9th Maine,12\nConfederate,6th Florida,16\n");
    cli_fails(NEW, 1, "--size figures");
    cli_ok(NEW " --size figures");

    g_autoptr(json_t) state = cli_json("show game.xml --json");
    assert_json(unit_labelled(state, "2"), "strength", "16");
}

static void offers_are_taken_when_asked_for(void)
{
    write_north(
        "side,brigade,name,men\nUnion,Holt's Brigade,9th Maine,300\nCSA,Wray's Brigade,6th Florida,300\n");
    cli_ok(NEW " --generals yes --labels by-side");

    g_autoptr(json_t) state = cli_json("show game.xml --json");
    g_assert_cmpstr(text_at(unit_labelled(state, "102"), "name"), ==, "Holt");
    g_assert_cmpstr(text_at(unit_labelled(state, "201"), "name"), ==, "6th Florida");
}

static void every_roster_is_read_and_what_is_left_out_is_named(void)
{
    write_north("side,name,men\nUnion,9th Maine,300\nUnion,8th Maine,310\nUnion,Total,610\n");
    g_free(scratch_file("south.csv", "Regiment;Men;Side\n6th Florida;330;Confederate\n"));

    g_autoptr(json_t) made = cli_json(NEW " --roster south.csv --json");
    g_autofree char *notices = json_dumps(json_at(made, "notices"), 0);
    assert_json(made, "unit_count", "3");
    assert_has(notices, "north.csv");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("rosters", a_wrong_option_says_what_would_do);
    ADD_TEST("rosters", a_question_makes_no_game_until_it_is_answered);
    ADD_TEST("rosters", offers_are_taken_when_asked_for);
    ADD_TEST("rosters", every_roster_is_read_and_what_is_left_out_is_named);
    return g_test_run();
}
