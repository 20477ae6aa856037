/* Cells as people write them, and columns that are known by what they hold. */
#include "engine/order/fields.h"
#include "files/problems.h"
#include "files/roster/preview.h"
#include "files/setups.h"

static const char *const systems[] = {"adf", "cwb", "portable", "snb3"};
static const char *const systems_with_strengths[] = {"adf", "cwb", "snb3"};

static AdjSetup *try_roster(const char *rules, const char *text, AdjRosterOptions options, GError **error)
{
    g_autofree char *path = scratch_path("roster.csv");

    write_file(path, text, -1);
    return adj_recipe_prepare(&(AdjRecipe){.rules = rules, .roster = path, .roster_options = options}, error);
}

static AdjSetup *import_with(const char *rules, const char *text, AdjRosterOptions options)
{
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = try_roster(rules, text, options, &error);

    g_assert_no_error(error);
    return setup;
}

static AdjSetup *import(const char *rules, const char *text)
{
    return import_with(rules, text, (AdjRosterOptions){0});
}

static AdjSetup *import_answering(const char *rules, const char *text, AdjTopic topic, const char *answer)
{
    AdjRosterOptions options = {0};

    options.answers.values[topic] = answer;
    return import_with(rules, text, options);
}

static void assert_refused(const char *rules, const char *text, const char *part)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(try_roster(rules, text, (AdjRosterOptions){0}, &error));
    assert_mentions(error->message, part);
}

static void assert_same_army(const char *rules, const char *text, const char *plain)
{
    g_autoptr(AdjSetup) setup = import(rules, text);
    g_autoptr(AdjSetup) expected = import(rules, plain);

    g_test_message("%s: %s", rules, text);
    g_assert_true(adj_state_equal(setup->state, expected->state));
}

static void assert_notice(const AdjSetup *setup, const char *part)
{
    g_autofree char *all = adj_strings_join(setup->notices, "\n");

    assert_mentions(all, part);
}

static void test_a_number_may_be_dressed(gconstpointer rules)
{
    static const char *const cells[] = {"~1250",   "c. 1250",     "ca 1,250",  "about 1 250 men", "1250 Men",
                                        "1250[1]", "1,250 [a]",   "1250*",     "1250²",           "1250?",
                                        "≈1250",   "1250 (est.)", "1250 men†", "approx. 1250"};

    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *text = g_strdup_printf("side,name,men\nA,1st,\"%s\"\n", cells[i]);

        assert_same_army(rules, text, "side,name,men\nA,1st,1250\n");
    }
}

static void test_two_numbers_are_not_one(gconstpointer rules)
{
    static const char *const cells[] = {"600/30", "c. 600/30", "600-650", "600 (30)", "600 horses", "1 4/2"};
    g_autoptr(AdjSetup) setup = import(rules, "side,name,men\nA,1st,600\n");
    AdjValue value;

    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *text = g_strdup_printf("side,name,men\nA,1st,%s\n", cells[i]);
        g_autofree char *reason = g_strdup_printf("“%s” is not a whole number", cells[i]);

        assert_refused(rules, text, reason);
    }
    assert_refused(rules, "side,name,guns\nA,Hall,4/2\n", "Line 2");
    g_assert_false(adj_field_parse(&setup->context, &adj_unit_fields[ADJ_UNIT_MEN], "600/30", &value, NULL));
    g_assert_false(adj_field_parse(&setup->context, &adj_unit_fields[ADJ_UNIT_ARRIVES], "6/2", &value, NULL));
}

static void test_guns_in_any_order(gconstpointer rules)
{
    static const char *const cells[][2] = {
        {"6 guns", "6"},
        {"c. 6 pieces[2]", "6"},
        {"Napoleon (6)", "6 Napoleon"},
        {"Napoleons x 6", "6 Napoleon"},
        {"6 (Napoleon)", "6 Napoleon"},
        {"6 guns (3-inch)", "6 3-inch"},
        {"6 Parrott guns", "6 Parrott"},
        {"3-inch (6)", "6 3-inch"},
        {"4 Napoleon / 2 Parrott", "4 Napoleon + 2 Parrott"},
        {"4 Napoleon/2 3-inch", "4 Napoleon + 2 3-inch"},
        {"Napoleon (4), 10-pdr Parrott (2)", "4 Napoleon + 2 Parrott"},
        {"Napoleon x4 / Parrott x2", "4 Napoleon + 2 Parrott"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *text = g_strdup_printf("side,name,guns\nA,Hall,\"%s\"\n", cells[i][0]);
        g_autofree char *plain = g_strdup_printf("side,name,guns\nA,Hall,%s\n", cells[i][1]);

        assert_same_army(rules, text, plain);
    }

    const char *const means[] = {"guns:Long Tom=Napoleon", NULL};
    g_autoptr(AdjSetup) setup =
        import_with(rules, "side,name,guns\nA,Hall,Long Tom (3)\n", (AdjRosterOptions){.means = means});
    g_assert_cmpuint(adj_list_length(adj_record_get(unit_of(setup, "Hall"), ADJ_UNIT_GUNS)), ==, 3);
}

static void test_a_cell_is_believed_over_its_header(gconstpointer rules)
{
    assert_same_army(rules, "side,name,strength\nA,1st,520 men\nA,Hall,4 guns\nA,Reed,2 Parrott\n",
                     "side,name,men,guns\nA,1st,520,\nA,Hall,,4\nA,Reed,,2 Parrott\n");
    assert_same_army(rules, "side,name,size\nA,1st,12 figs\n", "side,name,figures\nA,1st,12\n");
    assert_refused(rules, "side,name,men,guns\nA,Hall,4 guns,6\n", "“4 guns” is not a whole number");
}

static void test_columns_go_by_what_they_hold(gconstpointer rules)
{
    static const char *const headers[] = {"Morale", "Rating", "Type"};

    for (guint i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autofree char *text =
            g_strdup_printf("side,name,men,%s\nA,1st,300,Elite\nA,2nd,300,Green[1]\n", headers[i]);
        g_autoptr(AdjSetup) setup = import(rules, text);

        assert_same_army(rules, text, "side,name,men,grade\nA,1st,300,elite\nA,2nd,300,green\n");
        assert_notice(setup, "is read as “Grade”");
    }
    assert_same_army(
        rules, "side,name,arm,men,rating\nA,1st,,300,Elite\nA,Elm,leader,,2\nA,Ash,leader,,3\n",
        "side,name,arm,men,grade,rating\nA,1st,,300,elite,\nA,Elm,leader,,,2\nA,Ash,leader,,,3\n");
    assert_same_army(rules, "side,formation,name,men\nA,Elm,1st,300\n",
                     "side,brigade,name,men\nA,Elm,1st,300\n");
    assert_same_army(rules, "side,formation,name,men\nA,Elm's Division,1st,300\n",
                     "side,division,name,men\nA,Elm's Division,1st,300\n");
}

static void test_columns_that_hold_what_they_say(gconstpointer rules)
{
    g_autoptr(AdjSetup) setup = import(rules, "side,name,men,morale,formation\nA,1st,300,steady,line\n");

    assert_belongs_to(setup, "1st", "A");
    assert_refused(rules, "side,name,men,morale\nA,1st,300,steady\nA,2nd,300,green\n",
                   "“green” is not one of");
    assert_refused(rules, "side,name,men,formation\nA,1st,300,Square\n", "“Square” is not one of");
}

static void test_usual_words(gconstpointer rules)
{
    const char *worst = g_str_equal(rules, "cwb") ? "E" : "green";
    g_autofree char *plain = g_strdup_printf("side,name,arm,men,grade,guns\nA,1st,infantry,300,elite,\n"
                                             "A,Hall,artillery,90,veteran,4\nA,2nd,infantry,900,%s,\n",
                                             worst);
    g_autoptr(AdjSetup) setup = import(rules, "side,name,arm,men\nA,1st,Dismounted Cavalry,300\n");
    AdjValue value;

    assert_same_army(rules,
                     "side,name,arm,Head Count,grade,guns\nA,1st,Sharpshooters,300,Crack,\n"
                     "A,Hall,Heavy Artillery,90,Seasoned,4\nA,2nd,Heavy Artillery,900,Militia,\n",
                     plain);
    assert_same_army(rules, "side,name,arm,men\nA,1st,Dismounted Cavalry,300\n",
                     "side,name,arm,men,formation\nA,1st,cavalry,300,dismounted\n");
    g_assert_true(
        adj_field_parse(&setup->context, &adj_unit_fields[ADJ_UNIT_GRADE], "seasoned", &value, NULL));
}

static void test_the_arm_from_the_name(gconstpointer rules)
{
    static const struct {
        const char *name;
        AdjWho who;
    } units[] = {
        {"5th Iowa Cavalry", ADJ_WHO_CAVALRY},   {"6th Ky. Cav.", ADJ_WHO_CAVALRY},
        {"Reed's Battery", ADJ_WHO_ARTILLERY},   {"Macon Light Artillery", ADJ_WHO_ARTILLERY},
        {"Cavanagh's Rifles", ADJ_WHO_INFANTRY}, {"2nd Heavy Artillery", ADJ_WHO_INFANTRY},
    };

    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autofree char *text = g_strdup_printf("id,side,name,men\n7,A,%s,120\n", units[i].name);
        g_autoptr(AdjSetup) setup = import(rules, text);

        g_assert_cmpint(unit_of(setup, "7")->who, ==, units[i].who);
        assert_notice(setup, units[i].who == ADJ_WHO_INFANTRY ? "as infantry" : "by its name");
    }

    g_autoptr(AdjSetup) said = import(rules, "id,side,name,arm,men\n7,A,5th Cavalry,infantry,120\n");
    g_assert_cmpint(unit_of(said, "7")->who, ==, ADJ_WHO_INFANTRY);
}

static void test_names_in_two_columns(gconstpointer rules)
{
    assert_same_army(rules, "side,regiment,battery,men\nA,1st Ohio,,300\nA,,Hall's,90\n",
                     "side,name,arm,men\nA,1st Ohio,infantry,300\nA,Hall's,artillery,90\n");
    assert_same_army(
        rules,
        "side,state,unit,arm,men\nA,Ohio,1st,,300\nA,Iowa,2nd,,300\nA,Ohio,Elm,leader,\n"
        "A,Iowa,Iowa Rifles,,300\n",
        "side,name,arm,men\nA,1st Ohio,,300\nA,2nd Iowa,,300\nA,Elm,leader,\nA,Iowa Rifles,,300\n");
    assert_same_army(rules, "side,state,name,men\nA,Ohio,1st Rifles,300\n",
                     "side,name,men\nA,1st Rifles,300\n");

    const char *const maps[] = {"name=unit", NULL};
    g_autoptr(AdjSetup) setup =
        import_with(rules, "side,state,unit,men\nA,Ohio,1st,300\n", (AdjRosterOptions){.maps = maps});
    assert_field(unit_of(setup, "1st"), ADJ_NAME, "'1st");
}

static void test_men_or_figures_is_asked(gconstpointer rules)
{
    static const char *const rosters[][2] = {{"side,name,size\nA,1st,18\nA,2nd,12\n", "18"},
                                             {"side,name,strength\nA,1st,360\nA,2nd,90\nA,3rd,200\n", "360"}};

    for (guint i = 0; i < G_N_ELEMENTS(rosters); i++) {
        g_autoptr(AdjSetup) men = import_answering(rules, rosters[i][0], ADJ_ASK_SIZE, "men");
        g_autoptr(AdjSetup) figures = import_answering(rules, rosters[i][0], ADJ_ASK_SIZE, "figures");

        assert_refused(rules, rosters[i][0], "--size");
        assert_field(unit_of(men, "1st"), ADJ_UNIT_MEN, rosters[i][1]);
        assert_field(unit_of(figures, "1st"), ADJ_UNIT_STRENGTH, rosters[i][1]);
    }

    g_autoptr(AdjSetup) both =
        import_answering(rules, "side,name,strength,figures\nA,1st,360,14\n", ADJ_ASK_SIZE, "men");
    assert_field(unit_of(both, "1st"), ADJ_UNIT_MEN, "360");
    assert_field(unit_of(both, "1st"), ADJ_UNIT_STRENGTH, "14");

    g_autoptr(AdjSetup) crew = import(rules, "side,name,men,guns\nA,Hall,30,2\n");
    assert_field(unit_of(crew, "Hall"), ADJ_UNIT_MEN, "30");
}

static void test_stands(gconstpointer rules)
{
    const char *text = "side,name,stands,guns\nA,1st,5,\nA,Hall,1,4\n";
    g_autoptr(AdjSetup) setup = import_answering(rules, text, ADJ_ASK_STAND_SIZE, "3");
    g_autoptr(AdjSetup) by_guns = import(rules, "side,name,guns\nA,Hall,4\n");

    assert_refused(rules, text, "--stand-size");
    assert_field(unit_of(setup, "1st"), ADJ_UNIT_STRENGTH, "15");
    g_assert_cmpint(adj_record_int(unit_of(setup, "Hall"), ADJ_UNIT_STRENGTH), ==,
                    adj_record_int(unit_of(by_guns, "Hall"), ADJ_UNIT_STRENGTH));
    assert_same_army(rules, "side,name,men,stands\nA,1st,300,5\n", "side,name,men\nA,1st,300\n");
    assert_refused(rules, "side,name,stands\nA,1st,900\n", "at most 999");
}

static void test_rules_without_strengths_ask_no_size(void)
{
    assert_same_army("portable", "side,name,stands\nA,1st,5\n", "side,name\nA,1st\n");
    assert_same_army("portable", "side,name,strength\nA,1st,500\n", "side,name\nA,1st\n");
}

static void test_letters_are_not_taken_for_arms(void)
{
    const char *text = "side,name,men,class\nA,1st,300,A\nA,2nd,300,C\n";

    assert_refused("adf", text, "“C” is not one of: elite");
    assert_same_army("cwb", "side,name,men,morale\nA,1st,300,A\nA,2nd,300,C\n", text);
}

static void add(const char *rules, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/cells/%s/%s", rules, name);

    g_test_add_data_func(path, rules, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(systems); i++) {
        add(systems[i], "a-number-may-have-a-unit-a-footnote-or-about", test_a_number_may_be_dressed);
        add(systems[i], "two-numbers-are-not-one", test_two_numbers_are_not_one);
        add(systems[i], "guns-are-read-in-any-order", test_guns_in_any_order);
        add(systems[i], "a-cell-is-believed-over-its-header", test_a_cell_is_believed_over_its_header);
        add(systems[i], "columns-go-by-what-they-hold", test_columns_go_by_what_they_hold);
        add(systems[i], "columns-that-hold-what-they-say-stay", test_columns_that_hold_what_they_say);
        add(systems[i], "the-usual-words-are-known", test_usual_words);
        add(systems[i], "the-arm-comes-from-the-name", test_the_arm_from_the_name);
        add(systems[i], "names-may-be-in-two-columns", test_names_in_two_columns);
    }
    for (guint i = 0; i < G_N_ELEMENTS(systems_with_strengths); i++) {
        add(systems_with_strengths[i], "men-or-figures-is-asked", test_men_or_figures_is_asked);
        add(systems_with_strengths[i], "a-stand-is-asked-about", test_stands);
    }
    g_test_add_func("/cells/rules-without-strengths-ask-no-size", test_rules_without_strengths_ask_no_size);
    g_test_add_func("/cells/letters-are-not-taken-for-arms", test_letters_are_not_taken_for_arms);
    return g_test_run();
}
