/* What docs/cli.md promises to scripts. */
#include "cli/runner.h"
#include "files/scratch.h"
#include "support/table.h"

static void test_wrong_calls(void)
{
    static const char *const calls[][2] = {
        {"", "command"},
        {"fly game.xml", "fly"},
        {"show", "Usage"},
        {"show game.xml more", "Usage"},
        {"show game.xml --seed 1", "Usage"},
        {"show game.xml --jsno", "--jsno"},
        {"preview game.xml", "Usage"},
        {"new game.xml --rules adf", "Usage"},
        {"new game.xml --scenario brickyard", "Usage"},
        {"new game.xml --rules adf --scenario brickyard --roster a.csv", "Usage"},
        {"new game.xml --rules adf --scenario brickyard --seed x", "--seed"},
        {"new game.xml --rules adf --scenario brickyard --map a=b", "--roster"},
        {"new game.xml --rules", "--rules"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(calls); i++)
        cli_fails(calls[i][0], 2, calls[i][1]);
}

static void test_help_and_version(void)
{
    g_autofree char *help = cli_text("--help");
    g_autofree char *version = cli_text("--version");

    assert_mentions(help, "preview GAME ORDER");
    assert_mentions(help, "--encoding");
    g_assert_true(g_regex_match_simple("^adjutant-cli [0-9.]+$", version, 0, 0));
}

static void test_bad_new_makes_nothing(void)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *roster = scratch_file("bad.csv", "side,name,men\nUnion,1st Ohio,many\n");

    cli_fails("new game.xml --rules chess --scenario brickyard", 1, "adf");
    cli_fails(NEW_BRICKYARD " --on fog", 1, "fog");
    cli_fails(NEW_BRICKYARD " --scale 54mm", 1, "54mm");
    cli_fails("new game.xml --rules adf --roster missing.csv", 1, "missing.csv");
    cli_fails("new game.xml --rules adf --roster bad.csv", 1, "Line 2, column “men”: “many”");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    cli_fails("show game.xml", 1, "game.xml");
    cli_fails("show bad.csv", 1, "not an Adjutant game");
}

static void test_refusals_change_nothing(void)
{
    g_autofree char *path = scratch_path("game.xml");

    cli_ok(NEW_BRICKYARD);
    g_autofree char *before = read_file(path);
    cli_fails(NEW_BRICKYARD, 1, "already exists");
    cli_fails("do game.xml 'frie 103 206 1'", 1, "frie");
    cli_fails("do game.xml 'fire 999 206 1' --json", 1, "999");
    cli_fails("do game.xml 'morale 206 roll 13'", 1, "13");
    cli_fails("preview game.xml 'morale Louisiana'", 1, "5th Louisiana");
    cli_ok("preview game.xml 'fire 103 206 1.5 roll 18'");
    assert_file_holds(path, before);
}

static void test_show(void)
{
    cli_ok(NEW_BRICKYARD " --scale 25mm");
    g_autoptr(json_t) state = cli_json("show game.xml");
    json_t *regiment = unit_labelled(state, "103");

    assert_json(state, "rules", "\"adf\"");
    assert_json(state, "turn", "1");
    assert_json(state, "time", "\"15:30\"");
    assert_json(state, "scale", "\"25mm\"");
    assert_json(state, "first", "\"Confederate\"");
    g_assert_nonnull(text_at(state, "phase"));
    assert_json(state, "formations.3.id", "\"Union/XI Corps/von Steinwehr/Coster\"");
    assert_json(state, "formations.3.name", "\"Coster\"");
    assert_json(state, "formations.3.level", "\"brigade\"");
    assert_json(state, "formations.3.status", "[]");

    static const char *const members[][2] = {
        {"name", "\"134th New York\""},
        {"side", "\"Union\""},
        {"arm", "\"infantry\""},
        {"grade", "\"trained\""},
        {"men", "400"},
        {"full_strength", "7"},
        {"strength", "7"},
        {"stragglers", "0"},
        {"stands", "[4,3]"},
        {"morale", "\"good\""},
        {"status", "[]"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(members); i++) {
        assert_json(regiment, members[i][0], members[i][1]);
        g_assert_nonnull(json_object_get(unit_labelled(state, "209"), members[i][0]));
    }
    assert_json(unit_labelled(state, "104"), "guns", "4");
    assert_json(unit_labelled(state, "209"), "arm", "\"leader\"");
}

static void test_stands_and_status(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml lose 103 3");
    cli_ok("do game.xml straggle 206 roll 3");
    cli_ok("do game.xml attach Hays 203");
    g_autoptr(json_t) state = cli_json("show game.xml");

    assert_json(unit_labelled(state, "103"), "stands", "[4]");
    assert_json(unit_labelled(state, "103"), "status", "[\"depleted\"]");
    assert_json(unit_labelled(state, "206"), "stragglers", "3");
    assert_json(unit_labelled(state, "206"), "stands", "[4,4]");
    assert_json(unit_labelled(state, "209"), "attached", "\"203\"");
}

static void test_equal_states_print_alike(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autofree char *before = cli_text("show game.xml --json");

    cli_ok("do game.xml fire 103 206 1 losses=2 morale=shaken");
    cli_ok("do game.xml undo");
    g_autofree char *after = cli_text("--json show game.xml");
    g_assert_cmpstr(after, ==, before);
}

static void test_do(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(json_t) volley = cli_json("do game.xml fire 103 at 206 1.5 losses=2 morale=shaken roll 11");
    g_autoptr(json_t) check = cli_json("do game.xml 'morale 205'");

    assert_mentions(text_at(volley, "summary"), "6th North Carolina");
    assert_json(volley, "values.band", "\"normal\"");
    assert_json(volley, "values.fire_points", "7");
    assert_json(volley, "values.losses", "2");
    assert_json(volley, "values.morale", "\"shaken\"");
    assert_json(volley, "rolls.0", "{\"dice\":\"3d6\",\"value\":11,\"by\":\"table\"}");
    assert_json(check, "rolls.0.by", "\"app\"");

    const char *const present[] = {"lines.1.label",   "lines.1.value", "lines.1.source",
                                   "changes.0.field", "warnings",      "stand_ins.0"};
    for (guint i = 0; i < G_N_ELEMENTS(present); i++)
        g_assert_nonnull(json_at(volley, present[i]));
}

static void test_minus_one_is_a_modifier(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(json_t) plain = cli_json("preview game.xml fire 103 206 1.5");
    g_autoptr(json_t) less = cli_json("preview game.xml fire 103 206 1.5 -1");

    g_assert_cmpint((int) number_at(less, "values.drm"), ==, (int) number_at(plain, "values.drm") - 1);
    cli_ok("do game.xml -- note --json is not an option here");
}

static void assert_sums_to_one(json_t *preview, const char *path)
{
    json_t *chances = json_at(preview, path);
    const char *outcome = NULL;
    json_t *chance = NULL;
    double sum = 0;

    json_object_foreach(chances, outcome, chance) sum += json_number_value(chance);
    g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
}

static void test_preview(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(json_t) volley = cli_json("preview game.xml fire 103 206 1.5");
    g_autoptr(json_t) charge = cli_json("preview game.xml charge 206 at 103");

    assert_json(volley, "rolls", "[]");
    assert_json(volley, "values.dice", "3");
    assert_sums_to_one(volley, "odds.losses");
    assert_sums_to_one(volley, "odds.morale");
    assert_sums_to_one(charge, "odds.winner");
    g_assert_cmpfloat(number_at(volley, "odds.losses.0"), >, 0);
    g_assert_cmpfloat(number_at(volley, "odds.morale.good"), >, 0);
    g_assert_cmpfloat(number_at(charge, "odds.winner.Confederate"), >, 0);
}

static void test_forbidden_preview_still_prints(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(Run) run = cli_run("preview game.xml fire 103 206 50 --json", NULL);
    g_autoptr(json_t) preview = parse_line(run->out);

    g_assert_cmpint(run->status, ==, 1);
    assert_json(preview, "values.band", "\"out\"");
    assert_mentions(run->err, text_at(preview, "refusal"));
}

static void test_standard_input(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autoptr(Run) run =
        cli_run("do game.xml --json", "\xEF\xBB\xBFnote one\r\n\n  \nnote two\nfly\nnote three\n");
    g_autoptr(Run) unended = cli_run("do game.xml", "note four");
    g_autoptr(json_t) log = cli_json("log game.xml");
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);

    g_assert_cmpint(run->status, ==, 1);
    assert_mentions(run->err, "Line 5");
    g_assert_cmpuint(g_strv_length(lines), ==, 2 + 1);
    g_assert_cmpint(unended->status, ==, 0);
    assert_json(log, "entries.0.order", "\"note one\"");
    assert_json(log, "entries.2.order", "\"note four\"");
}

static void test_due_orders_can_be_given(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml straggle 203 roll 2");
    g_autoptr(json_t) due = cli_json("due game.xml");
    g_autoptr(Run) run = cli_run("do game.xml", text_at(due, "items.0.order"));
    g_autoptr(json_t) state = cli_json("show game.xml");

    assert_mentions(text_at(due, "items.0.text"), "7th Louisiana");
    g_assert_cmpint(run->status, ==, 0);
    assert_json(unit_labelled(state, "203"), "stragglers", "0");
}

static void test_chart_values_can_be_given(void)
{
    g_autoptr(json_t) charts = cli_json("charts adf");
    json_t *values = json_at(charts, "values");
    g_autoptr(GString) orders = g_string_new(NULL);

    for (guint i = 0; i < json_array_size(values); i++) {
        json_t *cell = json_array_get(values, i);
        g_autofree char *value = json_dumps(json_object_get(cell, "value"), JSON_COMPACT | JSON_ENCODE_ANY);

        if (g_str_equal(text_at(cell, "source"), "sourced"))
            g_assert_nonnull(text_at(cell, "citation"));
        if (i % 5 == 0)
            g_string_append_printf(orders, "chart %s=%s\n", text_at(cell, "id"), value);
    }
    cli_ok(NEW_BRICKYARD);
    g_autoptr(Run) run = cli_run("do game.xml", orders->str);
    g_assert_cmpuint(orders->len, >, 0);
    g_assert_cmpstr(run->err, ==, "");
}

static void test_seed_repeats_the_rolls(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("new twin.xml --rules adf --scenario brickyard --seed 1863");
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < 6; i++) {
        g_autoptr(json_t) one = cli_json("do game.xml morale 206");
        g_autoptr(json_t) twin = cli_json("do twin.xml morale 206");

        g_assert_true(json_equal(json_at(one, "rolls.0.value"), json_at(twin, "rolls.0.value")));
        g_hash_table_add(seen, GINT_TO_POINTER((int) number_at(one, "rolls.0.value")));
        cli_ok("do game.xml undo");
        cli_ok("do twin.xml undo");
    }
    /* Reopening does not start the series again. */
    g_assert_cmpuint(g_hash_table_size(seen), >, 1);
}

static void test_plain_text(void)
{
    cli_ok(NEW_BRICKYARD);
    g_autofree char *preview = cli_text("preview game.xml fire 103 206 1.5");
    g_autofree char *result = cli_text("do game.xml fire 103 206 1.5 losses=1 morale=shaken");
    g_autofree char *state = cli_text("show game.xml");
    g_autofree char *log = cli_text("log game.xml");
    g_autofree char *due = cli_text("due game.xml");
    g_autofree char *charts = cli_text("charts adf");

    assert_mentions(preview, "≈");
    assert_mentions(preview, "%");
    assert_mentions(result, "6th North Carolina");
    assert_mentions(state, "Shaken");
    assert_mentions(log, "fire 103 at 206");
    assert_mentions(due, "rally 206");
    assert_mentions(charts, "stand-in");
}

static void an_entry_has_an_outcome_for_each_unit_affected(void)
{
    cli_ok(NEW_BRICKYARD);
    cli_ok("do game.xml chart states.shaken.back=3");
    cli_ok("do game.xml fire 103 at 206 losses=1 morale=shaken");

    g_autofree char *json = cli_text("log game.xml --json");
    g_autofree char *text = cli_text("log game.xml");
    assert_has(json, "\"outcomes\":[{\"who\":\"206\",\"losses\":1,\"morale\":\"shaken\",\"moves\":-3,");
    assert_has(text, "206  6th North Carolina  −1  Shaken  back 3 inches");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/wrong-calls-exit-2", test_wrong_calls);
    g_test_add_func("/cli/help-and-version", test_help_and_version);
    g_test_add_func("/cli/bad-new-makes-nothing", test_bad_new_makes_nothing);
    g_test_add_func("/cli/refusals-and-previews-change-nothing", test_refusals_change_nothing);
    g_test_add_func("/cli/show-has-the-promised-keys", test_show);
    g_test_add_func("/cli/stands-are-those-standing-with-their-stragglers", test_stands_and_status);
    g_test_add_func("/cli/equal-states-print-alike", test_equal_states_print_alike);
    g_test_add_func("/cli/do-has-the-promised-keys", test_do);
    g_test_add_func("/cli/minus-one-is-a-modifier", test_minus_one_is_a_modifier);
    g_test_add_func("/cli/preview-gives-odds-and-rolls-nothing", test_preview);
    g_test_add_func("/cli/forbidden-preview-still-prints", test_forbidden_preview_still_prints);
    g_test_add_func("/cli/standard-input-stops-at-a-refusal", test_standard_input);
    g_test_add_func("/cli/due-orders-can-be-given", test_due_orders_can_be_given);
    g_test_add_func("/cli/chart-values-can-be-given", test_chart_values_can_be_given);
    g_test_add_func("/cli/seed-repeats-the-rolls", test_seed_repeats_the_rolls);
    g_test_add_func("/cli/plain-text-is-for-people", test_plain_text);
    g_test_add_func("/cli/outcomes", an_entry_has_an_outcome_for_each_unit_affected);
    return g_test_run();
}
