/* The command `print`. What is on the pages is tested in tests/report. */
#include <string.h>

#include "cli/runner.h"
#include "support/table.h"

static void each_kind_is_written_on_the_paper_asked_for(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(json_t) roster = cli_json("print game.xml roster out.pdf --by brigade --paper Letter --json");
    g_autoptr(json_t) labels = cli_json("print game.xml labels out.pdf --json");

    assert_json(roster, "file", "\"out.pdf\"");
    assert_json(roster, "paper", "\"letter\"");
    assert_json(roster, "pages", "2");
    assert_json(labels, "paper", "\"a4\"");
    cli_ok("print game.xml reference out.pdf");
    cli_ok("print game.xml report out.pdf");
}

static void a_wrong_call_says_what_would_do(void)
{
    cli_fails("print game.xml map out.pdf", 2, "roster, labels, reference, report");
    cli_fails("print game.xml roster out.pdf --paper a3", 2, "a4, letter");
    cli_fails("print game.xml roster out.pdf --by corps", 2, "player, brigade");
    cli_fails("print game.xml report out.pdf --by player", 2, "--by");
    cli_fails("print game.xml roster", 2, "Usage");
    cli_fails("show game.xml --paper a4", 2, "Usage");
}

static void a_place_that_will_not_do_is_named(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_fails("print game.xml roster ./game.xml", 1, "is a game");
    cli_ok("export game.xml armies.csv");
    cli_fails("print game.xml roster armies.csv", 1, "is not a PDF");
    cli_fails("scenario game.xml armies.csv", 1, "is not a scenario");
    cli_fails("print game.xml roster nowhere/out.pdf", 1, "nowhere/out.pdf");
    cli_fails("print game.xml roster .", 1, "not a file");
    cli_ok("show game.xml");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cli", each_kind_is_written_on_the_paper_asked_for);
    ADD_TEST("cli", a_wrong_call_says_what_would_do);
    ADD_TEST("cli", a_place_that_will_not_do_is_named);
    return g_test_run();
}
