/* The command `lookup`. */
#include <string.h>

#include "cli/runner.h"
#include "support/table.h"

static void a_shot_gives_its_band_at_the_scale_asked_for(void)
{
    g_autoptr(json_t) large = cli_json("lookup snb3 carbine 6 --json");
    g_autoptr(json_t) small = cli_json("lookup snb3 carbine 6 --scale 15mm --json");
    g_autoptr(json_t) beyond = cli_json("lookup snb3 carbine 10.1 --json");

    assert_json(large, "values.band", "\"medium\"");
    assert_json(large, "lines.2.label", "\"Medium\"");
    assert_json(large, "lines.2.value", "6");
    assert_json(large, "lines.2.source", "\"sourced\"");
    assert_json(large, "rolls", "[]");
    assert_json(large, "changes", "[]");
    assert_json(large, "warnings", "[]");
    assert_json(small, "values.band", "\"long\"");
    assert_json(beyond, "values.band", "\"out\"");
}

static void a_shot_has_the_dice_that_a_volley_would(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(json_t) volley = cli_json("preview game.xml fire 103 206 1.5 --json");
    g_autoptr(json_t) lookup = cli_json("lookup adf enfield 1 1/2 --json");

    g_assert_true(json_equal(json_at(lookup, "values.dice"), json_at(volley, "values.dice")));
    g_assert_true(json_equal(json_at(lookup, "values.band"), json_at(volley, "values.band")));
    assert_json(lookup, "stand_ins.0", "\"small-arms.rifled-musket.close\"");
}

static void the_text_gives_values_and_sources(void)
{
    g_autofree char *text = cli_text("lookup adf area");

    assert_has(text, "−1");
    assert_has(text, "Across A Deadly Field, Optional Rules, Area Fire");
}

static void what_cannot_be_looked_up_is_named(void)
{
    cli_fails("lookup adf zeppelin", 1, "zeppelin");
    cli_fails("lookup chess rifle", 1, "chess");
    cli_fails("lookup adf rifle --scale 54mm", 1, "54mm");
    cli_fails("lookup adf rifle --seed 1", 2, "Usage");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cli", a_shot_gives_its_band_at_the_scale_asked_for);
    ADD_TEST("cli", a_shot_has_the_dice_that_a_volley_would);
    ADD_TEST("cli", the_text_gives_values_and_sources);
    ADD_TEST("cli", what_cannot_be_looked_up_is_named);
    return g_test_run();
}
