#include "files/problems.h"
#include "files/setups.h"
#include "model/limits.h"

#define CLEAN                                        \
    "side,brigade,name,arm,men,grade\n"              \
    "Union,Iron,2nd Wisconsin,infantry,1200,elite\n" \
    "Confederate,Archer,\"Légion, 1st\",cavalry,300,green\n"

static AdjSetup *try_bytes(const char *text, gssize length, AdjRosterOptions options, GError **error)
{
    g_autofree char *path = scratch_path("roster.csv");

    write_file(path, text, length);
    return adj_recipe_prepare(&(AdjRecipe){.rules = "adf", .roster = path, .roster_options = options}, error);
}

static AdjSetup *import_mapped(const char *text, const char *const *maps)
{
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = try_bytes(text, -1, (AdjRosterOptions){.maps = maps}, &error);

    g_assert_no_error(error);
    return setup;
}

static AdjSetup *import(const char *text)
{
    return import_mapped(text, NULL);
}

/* The caller frees it. */
static char *refusal(const char *text, const char *const *maps, int code)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(try_bytes(text, -1, (AdjRosterOptions){.maps = maps}, &error));
    g_assert_error(error, ADJ_ERROR, code);
    return g_strdup(error->message);
}

static void assert_notice(const AdjSetup *setup, const char *part)
{
    g_autofree char *all = adj_strings_join(setup->notices, "\n");

    assert_mentions(all, part);
}

static void test_every_column(void)
{
    g_autoptr(AdjSetup) setup = import(
        "id,side,corps,division,brigade,name,arm,men,strength,grade,weapon,guns,rating,arrives,player\n"
        "7,Union,I,Wadsworth,Iron,2nd Wisconsin,,420,,elite,smoothbore,,,3,Ann\n"
        "8.0,Union,I,,Iron,6th Wisconsin,,,6,,,,,,\n"
        "9,Union,I,Wadsworth,,James Wadsworth,leader,,,,,,2,,\n"
        "10,Union,,,,Hall,artillery,,,,,1 Napoleon + 2 Napoleons,,,\n");

    assert_belongs_to(setup, "7", "Union/I/Wadsworth/Iron");
    assert_field(unit_of(setup, "6th Wisconsin"), ADJ_UNIT_LABEL, "'8");
    assert_belongs_to(setup, "8", "Union/I/Iron");
    assert_belongs_to(setup, "9", "Union/I/Wadsworth");
    assert_belongs_to(setup, "10", "Union");
    assert_field(unit_of(setup, "7"), ADJ_UNIT_STRENGTH, "7");
    assert_field(unit_of(setup, "7"), ADJ_UNIT_GRADE, ":elite");
    assert_field(unit_of(setup, "7"), ADJ_UNIT_WEAPON, ":smoothbore");
    assert_field(unit_of(setup, "7"), ADJ_UNIT_ARRIVES, "3");
    assert_field(unit_of(setup, "7"), ADJ_UNIT_PLAYER, "'Ann");
    assert_field(unit_of(setup, "8"), ADJ_UNIT_FULL_STRENGTH, "6");
    assert_field(unit_of(setup, "9"), ADJ_UNIT_RATING, "2");
    assert_field(unit_of(setup, "10"), ADJ_UNIT_GUNS, "[:napoleon :napoleon :napoleon]");
    assert_notice(setup, "2 rows name no arm");
}

static const char *const untidy[][2] = {
    {"byte-order-mark", "\xEF\xBB\xBF" CLEAN},
    {"title-rows", "Order of battle; 1 July, 1863\nUnit,list\n\n" CLEAN},
    {"semicolons", "side;brigade;name;arm;men;grade\r\nUnion;Iron;2nd Wisconsin;infantry;1.200;elite\r\n"
                   "Confederate;Archer;Légion, 1st;cavalry;300,00;green"},
    {"tabs", "side\tbrigade\tname\tarm\tmen\tgrade\rUnion\tIron\t2nd Wisconsin\tN/A\t1,200\telite\r"
             "Confederate\tArcher\tLégion, 1st\tcavalry\t300\tgreen\r"},
    {"sep-line", "sep=|\nside|brigade|name|arm|men|grade\nUnion|Iron|2nd Wisconsin|-|1 200|elite\n"
                 "Confederate|Archer|Légion, 1st|cavalry|300|green\n"},
    {"empty-rows-and-spaces", ",,,,,,,\n, Side ,BRIGADE,name,arm,men,grade,\n\n"
                              ",Union , Iron,\"2nd\nWisconsin\",Infantry,\"1,200\", Elite,,\n  \n,,,,\n"
                              ",Confederate,Archer\u00a0, \"Légion,  1st\" ,CAVALRY,300,green\n\n"},
    {"synonyms", "Quality,Men (engaged),Branch,Regiment,Bde.,Army\nelite,1200,Inf.,2nd Wisconsin,Iron,Union\n"
                 "green,300,Cav,\"Légion, 1st\",Archer,Confederate\n"},
};

static void test_reads_as_clean(gconstpointer text)
{
    g_autoptr(AdjSetup) clean = import(CLEAN);
    g_autoptr(AdjSetup) setup = import(text);

    assert_field(unit_of(setup, "2nd Wisconsin"), ADJ_UNIT_MEN, "1200");
    g_assert_true(adj_state_equal(setup->state, clean->state));
}

static void test_encoding_is_named_not_guessed(void)
{
    const char *const encodings[] = {"windows-1252", "UTF-16"};
    g_autoptr(AdjSetup) clean = import(CLEAN);

    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize length = 0;
        g_autofree char *bytes = g_convert(CLEAN, -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autoptr(GError) error = NULL;

        g_assert_null(try_bytes(bytes, (gssize) length, (AdjRosterOptions){0}, &error));
        g_assert_error(error, ADJ_ERROR, ADJ_ERROR_ENCODING);
        assert_mentions(error->message, "--encoding");

        g_autoptr(AdjSetup) setup =
            try_bytes(bytes, (gssize) length, (AdjRosterOptions){.encoding = encodings[i]}, NULL);
        g_assert_true(adj_state_equal(setup->state, clean->state));
    }
}

static void test_columns_count_guns(void)
{
    g_autoptr(AdjSetup) setup = import("side,name,men,12lb_napoleons,3inch_rifles,guns\n"
                                       "Union,Hall,,1,2,3\nUnion,1st Ohio,300,0,0,0\n");
    AdjValue guns = adj_record_get(unit_of(setup, "Hall"), ADJ_UNIT_GUNS);

    g_assert_cmpint(unit_of(setup, "Hall")->who, ==, ADJ_WHO_ARTILLERY);
    g_assert_cmpint(unit_of(setup, "1st Ohio")->who, ==, ADJ_WHO_INFANTRY);
    g_assert_cmpuint(adj_list_length(guns), ==, 3);
    g_assert_cmpstr(adj_value_word(adj_list_item(guns, 0)), ==, "napoleon");
    g_assert_cmpstr(adj_value_word(adj_list_item(guns, 1)), !=, "napoleon");
    assert_notice(setup, "taken as artillery (line 2)");
}

static void test_maps_join_and_replace_columns(void)
{
    const char *const maps[] = {"name=No+State", "side=Flag", "men=Strength", "formation=", NULL};
    g_autoptr(AdjSetup) setup =
        import_mapped("State,No,Flag,Strength,Formation,Notes\nOhio,1st,Union,420,Left wing,late\n", maps);

    assert_belongs_to(setup, "1st Ohio", "Union");
    assert_field(unit_of(setup, "1st Ohio"), ADJ_UNIT_STRENGTH, "7");
    assert_notice(setup, "not used: Formation, Notes");
}

static void test_bad_maps(void)
{
    const char *const maps[] = {"name=Title", "colour=side", "side", NULL};
    g_autofree char *message = refusal(CLEAN, maps, ADJ_ERROR_INPUT);

    assert_mentions(message, "no column “Title”");
    assert_mentions(message, "mapped to “colour”");
    assert_mentions(message, "“side” is not a map");
}

static void test_brigades_of_one_name_stay_apart(void)
{
    g_autoptr(AdjSetup) setup = import("id,side,division,brigade,name,men\n1,A,X,Smith,1st,100\n"
                                       "2,A,Y,Smith,1st,100\n3,B,X,Smith,1st,100\n4,a,x,SMITH,2nd,100\n");

    assert_belongs_to(setup, "2", "A/Y/Smith");
    assert_belongs_to(setup, "3", "B/X/Smith");
    assert_belongs_to(setup, "4", "A/X/Smith");
}

static void test_what_is_left_out_is_said(void)
{
    g_autoptr(AdjSetup) setup =
        import("Title\nside,name,arm,men,strength\nA,Lee,leader,12,\nA,1st,infantry,,420\n");

    assert_notice(setup, "headers are on line 2");
    assert_notice(setup, "“men” is left out of 1 row");
    assert_notice(setup, "men=Strength");
}

static void test_third_side_is_noticed(void)
{
    g_autoptr(AdjSetup) setup = import(CLEAN "Unoin,Iron,6th Wisconsin,infantry,300,elite\n");

    assert_notice(setup, "“Unoin”");
}

static void test_every_problem_has_its_place(void)
{
    g_autofree char *message = refusal("Title\n\nid,side,name,Men,Quality,weapon\n"
                                       "1,A,\"two\nlines\",lots,grand?,\n"
                                       "2,,1st,100,,\n"
                                       "3,A,,-5,,\n"
                                       "1,A,2nd,100,,\n"
                                       "5,A,3rd,,,\n"
                                       "6,A,4th,1,200,elite,smoothbore\n"
                                       "7,A,5th,100,,napoleon\n"
                                       "8,A,\"6th,100,,\n"
                                       "9,A,\"7th\",100,,\n",
                                       NULL, ADJ_ERROR_INPUT);
    const char *const problems[] = {"Line 4, column “Men”: “lots”",
                                    "Line 4, column “Quality”: “grand?”",
                                    "Line 6, column “side” is empty",
                                    "Line 7, column “name” is empty",
                                    "Line 7, column “Men”: “-5”",
                                    "Line 8, column “id”, value “1”: Line 4",
                                    "Line 9, column “Men” is empty",
                                    "Line 10, column 7: “smoothbore”",
                                    "Line 11, column “weapon”, value “napoleon”",
                                    "Line 12: a cell starts with a quotation mark"};

    for (guint i = 0; i < G_N_ELEMENTS(problems); i++)
        assert_mentions(message, problems[i]);
}

static void test_what_is_no_roster(void)
{
    static const char *const files[][2] = {
        {"", "No row of headers"},
        {"Remember to bring the dice.\n", "No row of headers"},
        {"side,name,men\n", "no units"},
        {"name,men\n1st,300\n", "--map side=COLUMN"},
        {"side,name,men,MEN\nA,1st,3,4\n", "both hold"},
        {"side,name,guns,Napoleon\nA,Hall,6,4\n", "come to 4"},
        {"PK\x03\x04", "cut short or damaged"},
        {"<?xml version=\"1.0\"?>\n<row also=\"name, men, side, guns\"/>\n", "XML file"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *message = refusal(files[i][0], NULL, ADJ_ERROR_INPUT);

        assert_mentions(message, "roster.csv");
        assert_mentions(message, files[i][1]);
    }
}

static void test_limits(void)
{
    g_autoptr(GString) text = g_string_new("side,brigade,name,men\n");

    for (guint i = 0; i < ADJ_MAX_UNITS; i++)
        g_string_append_printf(text, "A,B%u,R%u,300\n", i / 5, i);
    g_autoptr(AdjSetup) setup = import(text->str);
    g_assert_cmpuint(setup->n_units, ==, ADJ_MAX_UNITS);

    g_autofree char *too_many = refusal(g_string_append(text, "A,B,R,300\n")->str, NULL, ADJ_ERROR_LIMIT);
    assert_mentions(too_many, "20000");

    g_autofree char *huge = g_strnfill(ADJ_MAX_INPUT_BYTES + 1, ',');
    g_autofree char *too_large = refusal(huge, NULL, ADJ_ERROR_LIMIT);
    assert_mentions(too_large, "16 MiB");
}

static void test_no_row_is_dropped_silently(void)
{
    static const char *const cells[] = {"A", "A", "A",       "300",     "300", "300",
                                        "",  "-", "\"a,b\"", "3\" gun", "é"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1863);
    guint accepted = 0;

    for (guint round = 0; round < 200; round++) {
        g_autoptr(GString) text = g_string_new("side,name,men\n");
        guint rows = (guint) g_rand_int_range(random, 1, 4);

        for (guint row = 0; row < rows; row++)
            g_string_append_printf(text, "A,%s,%s\n", cells[g_rand_int_range(random, 0, G_N_ELEMENTS(cells))],
                                   cells[g_rand_int_range(random, 2, 7)]);

        g_autoptr(GError) error = NULL;
        g_autoptr(AdjSetup) setup = try_bytes(text->str, -1, (AdjRosterOptions){0}, &error);
        if (setup != NULL)
            g_assert_cmpuint(setup->n_units, ==, rows);
        else
            assert_mentions(error->message, "Line ");
        accepted += setup != NULL;
    }
    g_assert_cmpuint(accepted, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(untidy); i++) {
        g_autofree char *name = g_strconcat("/roster/reads-as-clean-with/", untidy[i][0], NULL);

        g_test_add_data_func(name, untidy[i][1], test_reads_as_clean);
    }
    g_test_add_func("/roster/every-column-is-read", test_every_column);
    g_test_add_func("/roster/encoding-is-named-not-guessed", test_encoding_is_named_not_guessed);
    g_test_add_func("/roster/columns-count-guns-by-type", test_columns_count_guns);
    g_test_add_func("/roster/maps-join-and-replace-columns", test_maps_join_and_replace_columns);
    g_test_add_func("/roster/bad-maps-are-explained", test_bad_maps);
    g_test_add_func("/roster/brigades-of-one-name-stay-apart", test_brigades_of_one_name_stay_apart);
    g_test_add_func("/roster/what-is-left-out-is-said", test_what_is_left_out_is_said);
    g_test_add_func("/roster/third-side-is-noticed", test_third_side_is_noticed);
    g_test_add_func("/roster/every-problem-has-its-place", test_every_problem_has_its_place);
    g_test_add_func("/roster/what-is-no-roster-is-explained", test_what_is_no_roster);
    g_test_add_func("/roster/limits-are-kept", test_limits);
    g_test_add_func("/roster/no-row-is-dropped-silently", test_no_row_is_dropped_silently);
    return g_test_run();
}
