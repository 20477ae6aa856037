/* What a roster lacks and is offered, its sides' spellings, its repeats, and how it joins a game. */
#include "files/problems.h"
#include "files/roster/preview.h"
#include "files/setups.h"
#include "systems/registry.h"

#define ARMY                                                 \
    "side,division,brigade,name,men,arrives,player\n"        \
    "Union,II Division,Holt's Brigade,9th Maine,300,3,Ann\n" \
    "Union,II Division,Holt's Brigade,8th Maine,310,2,Ann\n" \
    "Union,II Division,Granite,4th Vermont,320,,Bob\n"       \
    "Confederate,,Stiles' Brigade,6th Florida,330,,\n"

static AdjSetup *blank_for(const char *rules)
{
    return adj_recipe_blank(&(AdjRecipe){.rules = rules}, NULL);
}

static AdjRosterPreview *read_into(AdjSetup *blank, const char *text, gboolean takes_offers)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(AdjImport) import = adj_import_new(bytes);
    g_autoptr(GError) error = NULL;

    import->answers.takes_offers = takes_offers;
    AdjRosterPreview *preview = adj_roster_preview(import, blank, NULL);
    adj_roster_preview_check(preview, &error);
    g_assert_no_error(error);
    return preview;
}

static AdjRosterPreview *with_offers(const char *text)
{
    return read_into(blank_for("adf"), text, TRUE);
}

static AdjRosterPreview *joining(const AdjRosterPreview *game, const char *text, gboolean takes_offers)
{
    return read_into(adj_recipe_blank_like(&game->setup->context), text, takes_offers);
}

/* `expected` gives each unit as its label and name. */
static void assert_units(const AdjRosterPreview *preview, AdjWho who, const char *expected)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(preview->setup->state, unit, who));)
        adj_sentences_add(units, "%s %s", adj_record_label(unit), adj_record_name(unit));

    g_autofree char *found = adj_strings_join(units, "; ");
    g_assert_cmpstr(found, ==, expected);
}

static gboolean notices(const AdjRosterPreview *preview, const char *part)
{
    g_autofree char *all = adj_strings_join(preview->setup->notices, "\n");

    return strstr(all, part) != NULL;
}

static void test_an_offer_is_off_unless_taken(void)
{
    g_autoptr(AdjRosterPreview) preview = read_into(blank_for("adf"), ARMY, FALSE);

    assert_units(preview, ADJ_WHO_UNIT, "1 9th Maine; 2 8th Maine; 3 4th Vermont; 4 6th Florida");
    g_assert_cmpstr(adj_questions_find(preview->questions, ADJ_OFFER_GENERALS)->answer, ==, "no");
    g_assert_cmpstr(adj_questions_find(preview->questions, ADJ_OFFER_LABELS)->answer, ==, "in-order");
}

static void test_generals_are_named_after_their_commands(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system != NULL; system++) {
        g_autoptr(AdjRosterPreview) preview = read_into(blank_for((*system)->id), ARMY, TRUE);

        assert_units(preview, ADJ_WHO_LEADER,
                     "104 II Division commander; 105 Holt; 106 Granite Brigade commander; 202 Stiles");
        assert_belongs_to(preview->setup, "105", "Union/II Division/Holt's Brigade");
    }
}

static void test_a_place_is_not_taken_for_a_person(void)
{
    g_autoptr(AdjRosterPreview) preview = with_offers("side,brigade,name,men\n"
                                                      "Union,St. Anne's Volunteers,9th Maine,300\n"
                                                      "Union,O'Dea's Maine Bde.,8th Maine,300\n");

    assert_units(preview, ADJ_WHO_LEADER, "103 St. Anne's Volunteers Brigade commander; 104 O'Dea");
}

static void test_a_general_comes_with_his_first_troops(void)
{
    g_autoptr(AdjRosterPreview) preview = with_offers(ARMY);

    g_assert_cmpint(adj_record_int(unit_of(preview->setup, "105"), ADJ_UNIT_ARRIVES), ==, 2);
    assert_field(unit_of(preview->setup, "105"), ADJ_UNIT_PLAYER, "'Ann");
    g_assert_false(adj_record_has(unit_of(preview->setup, "104"), ADJ_UNIT_ARRIVES));
    g_assert_false(adj_record_has(unit_of(preview->setup, "104"), ADJ_UNIT_PLAYER));
}

static void test_a_commander_column_names_the_generals(void)
{
    g_autoptr(AdjRosterPreview) preview = with_offers("side,division,brigade,name,men,Commander,Div. Cdr\n"
                                                      "Union,1st,A,9th Maine,300,Col. Holt,Gen. Vane\n"
                                                      "Union,1st,A,8th Maine,300,,\n"
                                                      "Union,1st,B,7th Maine,300,,\n");

    assert_units(preview, ADJ_WHO_LEADER, "104 Gen. Vane; 105 Col. Holt; 106 B Brigade commander");
    g_assert_false(notices(preview, "not used"));
}

static void test_a_regiments_colonel_is_not_promoted(void)
{
    g_autoptr(AdjRosterPreview) preview = with_offers("side,brigade,name,men,Commander\n"
                                                      "Union,Holt's Brigade,9th Maine,300,Col. Ash\n"
                                                      "Union,Holt's Brigade,8th Maine,300,Col. Elm\n"
                                                      "Union,Vane's Brigade,7th Maine,300,Col. Yew\n");

    assert_units(preview, ADJ_WHO_LEADER, "104 Holt; 105 Vane");
    g_assert_true(notices(preview, "not used: Commander"));
}

static void test_nothing_is_offered_to_a_whole_roster(void)
{
    g_autoptr(AdjRosterPreview) preview =
        with_offers("id,side,brigade,name,arm,men\n7,Union,A,9th Maine,,300\n8,Union,A,Holt,leader,\n");

    g_assert_cmpuint(preview->questions->asked->len, ==, 0);
    assert_units(preview, ADJ_WHO_UNIT, "7 9th Maine; 8 Holt");
}

static void test_a_side_keeps_clear_of_anothers_labels(void)
{
    g_autoptr(AdjRosterPreview) preview =
        with_offers("id,side,name,men\n,Union,Ash,300\n150,Confederate,Elm,300\n,Confederate,Yew,300\n");

    assert_units(preview, ADJ_WHO_TROOPS, "201 Ash; 150 Elm; 151 Yew");
}

static void test_a_large_army_has_longer_labels(void)
{
    g_autoptr(GString) text = g_string_new("side,name,men\nUnion,Ash,300\n");

    for (int i = 1; i <= 100; i++)
        g_string_append_printf(text, "Confederate,Regiment %d,300\n", i);

    g_autoptr(AdjRosterPreview) preview = with_offers(text->str);
    g_assert_cmpstr(adj_record_name(unit_of(preview->setup, "1001")), ==, "Ash");
    g_assert_cmpstr(adj_record_name(unit_of(preview->setup, "2100")), ==, "Regiment 100");
}

static void test_the_rules_own_trains_are_labelled_by_side(void)
{
    for (const char *const *rules = (const char *[]){"snb3", "cwb", NULL}; *rules != NULL; rules++) {
        g_autoptr(AdjRosterPreview) preview = read_into(blank_for(*rules), ARMY, TRUE);
        const AdjState *state = preview->setup->state;

        g_assert_nonnull(adj_state_next(state, NULL, ADJ_WHO_TRAIN));
        for (const AdjRecord *train = NULL; (train = adj_state_next(state, train, ADJ_WHO_TRAIN));) {
            gboolean is_union = g_str_equal(adj_record_name(adj_army_side(state, train)), "Union");

            g_assert_true(g_pattern_match_simple(is_union ? "1??" : "2??", adj_record_label(train)));
        }
    }
}

static void test_a_side_has_many_spellings(void)
{
    g_autoptr(AdjRosterPreview) preview =
        with_offers("side,name,men\nUnion,Ash,300\nUnion.,Elm,300\nConfederate,Yew,300\nC.S.A.,Fir,300\n");

    assert_belongs_to(preview->setup, "Elm", "Union");
    assert_belongs_to(preview->setup, "Fir", "Confederate");
    g_assert_true(notices(preview, "The side “C.S.A.” is taken to be “Confederate”."));
    g_assert_false(notices(preview, "more than two sides"));
}

static void test_reinforcements_take_free_labels_of_their_side(void)
{
    g_autoptr(AdjRosterPreview) game = with_offers(ARMY);
    g_autoptr(AdjRosterPreview) more = joining(game,
                                               "side,brigade,name,men\n"
                                               "CSA,Stiles' Brigade,7th Florida,300\n"
                                               "Union.,Wray's Brigade,5th Iowa,300\n",
                                               TRUE);

    /* Stiles is in the game already. */
    assert_units(more, ADJ_WHO_UNIT, "203 7th Florida; 107 5th Iowa; 108 Wray");
    assert_belongs_to(more->setup, "203", "Confederate/Stiles' Brigade");
    g_assert_false(notices(more, "repeat"));
}

static void test_a_new_side_among_reinforcements_is_pointed_out(void)
{
    g_autoptr(AdjRosterPreview) game = with_offers(ARMY);
    g_autoptr(AdjRosterPreview) more = joining(game, "side,name,men\nOnion,5th Iowa,300\n", FALSE);

    assert_units(more, ADJ_WHO_UNIT, "301 5th Iowa");
    g_assert_true(notices(more, "“Union”, “Confederate”, “Onion”"));
}

static void test_a_repeat_is_named(void)
{
    g_autoptr(AdjRosterPreview) game = with_offers(ARMY);
    g_autoptr(AdjRosterPreview) again = joining(game, ARMY, FALSE);
    g_autoptr(AdjRosterPreview) doubled = with_offers(ARMY "Union,II Division,Granite,4th Vermont,320,,Bob\n"
                                                           "Union,II Division,Granite,9th Maine,300,,Bob\n");

    g_assert_false(notices(game, "repeat"));
    g_assert_true(notices(again, "4 rows repeat units that are in the game already: 9th Maine (Holt's"));
    g_assert_true(notices(doubled, "1 row repeats an earlier one, so this unit is there twice: 4th Vermont"));
}

static void test_an_answer_is_one_of_those_listed(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(adj_topic_parse(ADJ_ASK_BLANKS, "Above", NULL), ==, "above");
    g_assert_cmpstr(adj_topic_parse(ADJ_ASK_STAND_SIZE, "05", NULL), ==, "5");
    g_assert_null(adj_topic_parse(ADJ_ASK_STAND_SIZE, "0", NULL));
    g_assert_null(adj_topic_parse(ADJ_ASK_BLANKS, "below", &error));
    g_assert_cmpstr(error->message, ==, "--blanks takes above|empty, not “below”.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/offers/an-offer-is-off-unless-taken", test_an_offer_is_off_unless_taken);
    g_test_add_func("/offers/generals-are-named-after-their-commands",
                    test_generals_are_named_after_their_commands);
    g_test_add_func("/offers/a-general-comes-with-his-first-troops",
                    test_a_general_comes_with_his_first_troops);
    g_test_add_func("/offers/a-commander-column-names-the-generals",
                    test_a_commander_column_names_the_generals);
    g_test_add_func("/offers/a-regiments-colonel-is-not-promoted", test_a_regiments_colonel_is_not_promoted);
    g_test_add_func("/offers/nothing-is-offered-to-a-whole-roster",
                    test_nothing_is_offered_to_a_whole_roster);
    g_test_add_func("/offers/a-side-keeps-clear-of-anothers-labels",
                    test_a_side_keeps_clear_of_anothers_labels);
    g_test_add_func("/offers/a-large-army-has-longer-labels", test_a_large_army_has_longer_labels);
    g_test_add_func("/offers/a-side-has-many-spellings", test_a_side_has_many_spellings);
    g_test_add_func("/offers/reinforcements-take-free-labels-of-their-side",
                    test_reinforcements_take_free_labels_of_their_side);
    g_test_add_func("/offers/a-new-side-among-reinforcements-is-pointed-out",
                    test_a_new_side_among_reinforcements_is_pointed_out);
    g_test_add_func("/offers/a-repeat-is-named", test_a_repeat_is_named);
    g_test_add_func("/offers/an-answer-is-one-of-those-listed", test_an_answer_is_one_of_those_listed);
    g_test_add_func("/offers/the-rules-own-trains-are-labelled-by-side",
                    test_the_rules_own_trains_are_labelled_by_side);
    g_test_add_func("/offers/a-place-is-not-taken-for-a-person", test_a_place_is_not_taken_for_a_person);
    return g_test_run();
}
