#include <string.h>

#include "lookup/lookup.h"
#include "support/table.h"
#include "systems/registry.h"

static AdjLookup *look_up(const Table *table, const char *words)
{
    return adj_lookup(table->context, words);
}

static const AdjLookupNote *note_titled(const AdjLookup *lookup, const char *title)
{
    for (guint i = 0; i < lookup->topics->len; i++) {
        const AdjLookupTopic *topic = lookup->topics->pdata[i];
        for (guint j = 0; j < topic->notes->len; j++)
            if (g_str_equal(((const AdjLookupNote *) topic->notes->pdata[j])->title, title))
                return topic->notes->pdata[j];
    }
    return NULL;
}

static void assert_finds(const Table *table, const char *words, const char *title, const char *value)
{
    g_autoptr(AdjLookup) lookup = look_up(table, words);
    const AdjLookupNote *note = note_titled(lookup, title);

    if (!note)
        g_error("“%s” should find “%s”", words, title);
    g_assert_cmpstr(note->value, ==, value);
}

static void assert_sums_up(const Table *table, const char *words, const char *part)
{
    g_autoptr(AdjLookup) lookup = look_up(table, words);
    assert_has(lookup->summary, part);
}

static void a_weapon_is_told_from_its_distance_however_it_is_spelled(void)
{
    static const char *const cases[][3] = {
        {"3in", "3-inch", NULL},
        {"3\"", "3-inch", NULL},
        {"3 inch rifle", "3-inch", NULL},
        {"ORDNANCE", "3-inch", NULL},
        {"ordinance 7", "3-inch", "7"},
        {"3in 8", "3-inch", "8"},
        {"3in at 3in", "3-inch", "3"},
        {"3-inch 12", "3-inch", "12"},
        {"4.5in 4,5", "4-5-inch", "4.5"},
        {"nap 12", "napoleon", "12"},
        {"12 nap", "napoleon", NULL},
        {"12 lb napoleon", "napoleon", NULL},
        {"napoleon 12 pounder", "napoleon", NULL},
        {"12pdr 6", "napoleon", "6"},
        {"8 napoleons", "napoleon", "8"},
        {"napolean", "napoleon", NULL},
        {"how 12lb 5", "howitzer", "5"},
        {"20 parrott 10", "20-pdr-parrott", "10"},
        {"6-pdr", "6-pdr", NULL},
        {"carbine 5.5", "carbine", "5.5"},
        {"5.5 carbine", "carbine", "5.5"},
        {"carbine range 2", "carbine", "2"},
        {"rifle 3in", "rifled-musket", "3"},
        {"rifle 12.7cm", "rifled-musket", "5"},
        {"enfield 4 1/2", "rifled-musket", "4.5"},
        {"enf 4½", "rifled-musket", "4.5"},
        {"musket rifled .5", "rifled-musket", "0.5"},
        {"smooth", "smoothbore", NULL},
    };

    for (const char *const *rules = (const char *const[]){"adf", "snb3", NULL}; *rules; rules++) {
        g_autoptr(Table) table = table_new(*rules, "brickyard", NULL);

        for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
            g_autoptr(AdjLookup) lookup = look_up(table, cases[i][0]);
            g_autofree char *distance =
                adj_lookup_is_a_shot(lookup) ? adj_fraction_to_text(lookup->distance.number) : NULL;

            g_test_message("%s: %s", *rules, cases[i][0]);
            g_assert_nonnull(lookup->best);
            g_assert_cmpstr(lookup->best->row->name, ==, cases[i][1]);
            g_assert_cmpstr(distance, ==, cases[i][2]);
        }
    }
}

static void a_band_includes_its_limit_at_the_games_scale_and_switches(void)
{
    g_autoptr(Table) large = table_new("snb3", "brickyard", "@25mm carbines");
    g_autoptr(Table) small = table_new("snb3", "brickyard", "@15mm carbines");
    g_autoptr(Table) base = table_new("snb3", "brickyard", "@25mm -small-arms-ranges");

    assert_sums_up(large, "carbine 6", "Medium");
    assert_sums_up(large, "carbine 10", "Long");
    assert_sums_up(large, "carbine 10.1", "Out of range");
    assert_sums_up(small, "carbine 6", "Long");
    assert_sums_up(large, "rifle 9", "Long");
    assert_sums_up(base, "rifle 9", "Medium");
}

static void a_bare_number_is_in_the_chosen_measure(void)
{
    g_autoptr(Table) table = table_new("snb3", "brickyard", "@25mm carbines");
    adj_measure_prefer(ADJ_CENTIMETRES);

    g_autoptr(AdjLookup) bare = adj_lookup(table->context, "carbine 25.4");
    g_autoptr(AdjLookup) stated = adj_lookup(table->context, "carbine 5in");

    assert_has(bare->summary, "at 25.4 cm: Long");
    assert_has(stated->summary, "at 12.7 cm: Medium");
    adj_measure_prefer(ADJ_INCHES);
}

static void corrections_are_followed_and_lose_their_mark(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);

    play(table, "chart small-arms.carbine.long=9 small-arms-bands.long.dice=1 fire-modifiers.woods.value=-5");
    assert_sums_up(table, "carbine 9", "Long · 1 die");
    assert_finds(table, "woods", "Target in woods", "−5");
}

static void modifiers_are_found_by_what_makes_them_apply(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);
    g_autoptr(AdjLookup) lookup = look_up(table, "sunken road");
    const AdjLookupNote *wall = note_titled(lookup, "Target behind a wall");

    g_assert_nonnull(wall);
    g_assert_cmpstr(wall->detail, ==, "Enemy: Wall");
    g_assert_cmpstr(wall->place, ==, "fire-modifiers.wall.value");
    g_assert_true(g_str_has_suffix(wall->value, ADJ_STAND_IN_MARK));
    g_assert_cmpuint(lookup->weapons->len, ==, 0);
    assert_finds(table, "rear morale", "Artillery fire into the rear", "+4");
}

static void an_optional_rule_says_whether_it_is_on_and_takes_its_rows_with_it(void)
{
    g_autoptr(Table) on = table_new("snb3", "brickyard", "skirmisher-fire");
    g_autoptr(Table) off = table_new("snb3", "brickyard", "-skirmisher-fire");
    g_autoptr(AdjLookup) without = look_up(off, "skirm");

    assert_finds(on, "skirm", "Skirmisher fire", "On");
    assert_finds(on, "skirm firer", "Skirmishers", "×0.5");
    assert_finds(off, "skirm", "Skirmisher fire", "Off");
    g_assert_cmpstr(note_titled(without, "Skirmisher fire")->sources, ==,
                    "Stars 'N' Bars III, optional rule 3");
    for (guint i = 0; i < without->topics->len; i++)
        g_assert_false(
            g_str_has_prefix(((const AdjLookupTopic *) without->topics->pdata[i])->title, "Fire: the firer"));
}

static void no_words_give_the_weapons_movement_and_the_sequence(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);
    g_autoptr(AdjLookup) lookup = look_up(table, " ");
    g_autoptr(AdjLookup) nonsense = look_up(table, "zeppelin");

    g_assert_cmpuint(lookup->weapons->len, >, 0);
    g_assert_cmpuint(lookup->paces->len, ==, 1);
    g_assert_cmpuint(lookup->topics->len, ==, 1);
    g_assert_nonnull(note_titled(lookup, "1. Confederate active"));
    assert_finds(table, "sequence", "2. Union active", NULL);
    g_assert_true(adj_lookup_is_empty(nonsense));
}

static void assert_moves_as_ordered(Table *table, const char *words, const char *unit)
{
    static const char *const grounds[][2] = {
        {"Open ground", ""}, {"Woods", "woods"}, {"Rough ground", "rough"}, {"On a road", "road"}};
    g_autoptr(AdjLookup) lookup = look_up(table, words);
    const AdjLookupPace *pace = lookup->paces->pdata[0];
    const AdjLookupRate *rate = pace->rates->pdata[0];

    for (guint i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_autofree char *order = g_strdup_printf("move %s %s", unit, grounds[i][1]);
        AdjFraction allowance;
        guint column = 0;

        preview(table, order);
        g_assert_true(adj_distance_parse(quantity_text(table, "allowance"), &allowance));
        g_assert_true(g_ptr_array_find_with_equal_func(pace->grounds, grounds[i][0], g_str_equal, &column));
        g_assert_cmpint(
            adj_fraction_compare(g_array_index(rate->moves, AdjLookupMove, column).length, allowance), ==, 0);
    }
}

static void the_table_of_movement_agrees_with_the_order(void)
{
    g_autoptr(Table) adf = table_new("adf", "brickyard", "@25mm");
    g_autoptr(Table) snb3 = table_new("snb3", "brickyard", "@15mm");

    play(adf, "set 101 formation=road-column");
    assert_moves_as_ordered(adf, "inf column move", "101");
    assert_moves_as_ordered(adf, "infantry line", "102");
    play(snb3, "next; set 104 formation=limbered");
    assert_moves_as_ordered(snb3, "medium arty grand", "104");
    assert_moves_as_ordered(snb3, "grand inf line", "102");
}

static void every_weapon_is_found_by_its_label_and_read_as_the_rules_read_it(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1863);

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
        g_autoptr(AdjSetup) setup = adj_setup_new(*system, charts);
        g_autoptr(AdjLookup) all = adj_lookup(&setup->context, "");

        for (guint i = 0; i < all->weapons->len; i++) {
            const AdjHeading *row = ((const AdjLookupWeapon *) all->weapons->pdata[i])->row;
            int inches = g_rand_int_range(random, 1, 30);
            g_autofree char *words = g_strdup_printf("%s %d", row->label, inches);
            g_autoptr(AdjLookup) one = adj_lookup(&setup->context, words);

            g_assert_cmpstr(one->best->row->name, ==, row->name);
            g_assert_true(
                (one->best->there ? one->best->there->row : NULL) ==
                adj_weapon_band(setup->charts, adj_weapon_ranges(setup->charts, row), ADJ_WHOLE(inches)));
        }
    }
}

/* "Fire: fire-dice fire-modifiers; …", by the chart that each topic's first note leads to. */
static void assert_groups(const char *rules, const char *expected)
{
    const AdjSystem *const *system = adj_systems();

    while (!g_str_equal((*system)->id, rules))
        system++;

    g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
    g_autoptr(AdjSetup) setup = adj_setup_new(*system, charts);
    g_autoptr(AdjLookup) all = adj_lookup(&setup->context, "");
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint i = 0; i < all->groups->len; i++) {
        const AdjLookupGroup *group = &g_array_index(all->groups, AdjLookupGroup, i);

        g_string_append_printf(found, "%s%s:", i > 0 ? "; " : "", group->title);
        for (guint t = 0; t < group->topics->len; t++) {
            const AdjLookupNote *first = ((const AdjLookupTopic *) group->topics->pdata[t])->notes->pdata[0];

            g_string_append_printf(found, " %.*s", (int) strcspn(first->place, "."), first->place);
        }
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void no_words_give_the_modifiers_of_fire_morale_and_close_action(void)
{
    assert_groups("adf",
                  "Fire: fire-dice fire-modifiers; Morale: morale-modifiers; Close Action: impact-modifiers");
    assert_groups(
        "snb3",
        "Fire: firer-factors target-factors; Morale: morale-modifiers; Close Action: action-modifiers");
    assert_groups("cwb", "Fire: fire-shifts fire-modifiers straggler-modifiers; Morale: morale-shifts "
                         "standing-fast; Close Action: odds-factors odds-modifiers");
    assert_groups(
        "portable",
        "Fire: fire-modifiers; Morale: rally-modifiers; Close Action: combat-modifiers attack-modifiers");
}

static void any_text_gets_an_answer_that_can_be_shown(void)
{
    static const char *const pieces[] = {"3",    "1/0", "99999999999", ".",    ",",  "\"",  "½",
                                         "²",    "cm",  " ",           "nap",  "%s", "<b>", "é",
                                         "\xff", "-",   "lb",          "move", "in", "0"};
    g_autoptr(Table) table = table_new("snb3", "brickyard", NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1863);

    for (int round = 0; round < 150; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int n = g_rand_int_range(random, 1, round < 145 ? 6 : 200); n > 0; n--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);

        g_autoptr(AdjLookup) lookup = look_up(table, text->str);
        g_assert_true(g_utf8_validate(lookup->summary, -1, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("lookup", a_weapon_is_told_from_its_distance_however_it_is_spelled);
    ADD_TEST("lookup", a_band_includes_its_limit_at_the_games_scale_and_switches);
    ADD_TEST("lookup", a_bare_number_is_in_the_chosen_measure);
    ADD_TEST("lookup", corrections_are_followed_and_lose_their_mark);
    ADD_TEST("lookup", modifiers_are_found_by_what_makes_them_apply);
    ADD_TEST("lookup", an_optional_rule_says_whether_it_is_on_and_takes_its_rows_with_it);
    ADD_TEST("lookup", no_words_give_the_weapons_movement_and_the_sequence);
    ADD_TEST("lookup", no_words_give_the_modifiers_of_fire_morale_and_close_action);
    ADD_TEST("lookup", the_table_of_movement_agrees_with_the_order);
    ADD_TEST("lookup", every_weapon_is_found_by_its_label_and_read_as_the_rules_read_it);
    ADD_TEST("lookup", any_text_gets_an_answer_that_can_be_shown);
    return g_test_run();
}
