/* The order line: reading it, completing it and writing it. */
#include "engine/order/complete.h"
#include "engine/order/edit.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"
#include "model/text.h"
#include "support/table.h"

#define BRICKYARD table_new("adf", "brickyard", NULL)

static const char *in_full(Table *t, const char *line)
{
    g_autoptr(AdjOrder) order = adj_order_parse(t->context, line);
    g_assert_cmpstr(order->mistake, ==, NULL);
    g_free(t->text);
    return t->text = adj_order_in_full(t->context, order, NULL);
}

static void every_spelling_of_a_distance_is_the_same(void)
{
    static const char *const spellings[] = {"4.5",   "4,5",   "4 1/2",  "4½",      "4 ½",
                                            "4.5\"", "4.5in", "4.5 in", "11.43cm", "9/2"};
    g_autoptr(Table) t = BRICKYARD;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *line = g_strdup_printf("f 103 206 %s woods", spellings[i]);
        g_autofree char *own = g_strdup_printf("f 103@%s+102@1 206", spellings[i]);
        g_autoptr(AdjOrder) order = adj_order_parse(t->context, line);
        g_assert_cmpstr(order->mistake, ==, NULL);
        g_assert_true(adj_value_equal(order->slots[2].value, adj_distance((AdjFraction){9, 2})));
        g_assert_cmpstr(in_full(t, own), ==, "fire 103@4.5+102@1 at 206");
    }
    g_assert_cmpstr(in_full(t, "f 103 206 1/2"), ==, "fire 103 at 206 1/2");
}

static void who_is_a_label_a_path_or_enough_of_a_name(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_assert_cmpstr(in_full(t, "FIRE 134TH AT \"6th north\" 2"), ==, "fire 103 at 206 2");
    g_assert_cmpstr(in_full(t, "f early/hays pennsylvania 2"), ==, "fire Hays at 101 2");
    g_assert_cmpstr(in_full(t, "f Avery/6th “154th New York” 2"), ==, "fire 206 at 102 2");
    g_assert_cmpstr(in_full(t, "attach Hays 203"), ==, "attach 209 203");
    g_assert_cmpstr(in_full(t, "f 103 206 201"), ==, "fire 103 at 206 201");
}

static void a_name_or_label_is_known_only_while_a_unit_has_it(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "set 103 name=Zouaves id=Z9; set 102 name=Z9");
    g_assert_cmpstr(in_full(t, "f zouaves 206 2"), ==, "fire Z9 at 206 2");
    g_assert_cmpstr(in_full(t, "f \"Coster / Zouaves\" 206 2"), ==, "fire Z9 at 206 2");
    g_assert_cmpstr(in_full(t, "f z9 206 2"), ==, "fire Z9 at 206 2");
    refuse(t, "f 103 206 2", "103");
    refuse(t, "f \"134th New York\" 206 2", "134th");

    play(t, "undo");
    play(t, "undo");
    g_assert_cmpstr(in_full(t, "f \"134th New York\" 206 2"), ==, "fire 103 at 206 2");
    refuse(t, "f z9 206 2", "z9");
    refuse(t, "f zouaves 206 2", "zouaves");
}

static void a_mistake_names_its_cause_and_changes_nothing(void)
{
    static const char *const cases[][2] = {
        {"fier 103 206 2", "“fire”"},
        {"fire 103 206 2 wods", "“woods”"},
        {"fire 103 6th 2", "6th Louisiana; 206 6th North Carolina"},
        {"fire 13 206 2", "“13”"},
        {"fire 105 206 2", "Leader"},
        {"fire 103", "Target"},
        {"fire 103 206", "Distance"},
        {"fire 103 206 2x", "not a distance"},
        {"fire 103 206 2 11.5", "one number too many"},
        {"fire 103 206 2 roll 19", "3 to 18"},
        {"fire 103 206 2 roll 2", "3 to 18"},
        {"fire 103 206 2 roll 3 7", "Too many rolls"},
        {"fire 103 206 2 roll 7.5", "not a roll"},
        {"fire 103 206 2 loses=1", "“losses”"},
        {"fire 103 206 2 losses=-1", "from 0 to"},
        {"fire 103 206 2 losses=1 losses=2", "twice"},
        {"fire 103 206 2 morale=happy", "good, disordered, shaken, routed"},
        {"fire 103 206 2 207:flank", "takes no part"},
        {"fire 103 206 2 woods wall", "not both"},
        {"fire 103+103 206 2", "twice"},
        {"fire 103 102 2", "same side"},
        {"fire 103 103 2 anyway", "its own target"},
        {"lose 103 -1", "from 0 to"},
        {"reform 103 +1", "no modifier"},
        {"form 103 limbered anyway", "not a formation"},
        {"set 103 stragglers=9", "more stragglers"},
        {"set 103 id=101", "already"},
        {"set 103 weapon=napoleon", "not for the arm"},
        {"set 105 strength=3", "has no"},
        {"set Early parent=Hays", "must stay below"},
        {"chart small-arms.rifled-musket.close=9", "overlap"},
        {"chart small-arms.rifled-musket.far=9", "no chart value"},
        {"chart dice.morale.value=lots", "2d6"},
        {"undo", "nothing to undo"},
        {"fire \xff 206", "UTF-8"},
    };
    g_autoptr(Table) t = BRICKYARD;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        refuse(t, cases[i][0], cases[i][1]);
}

static void a_mistake_has_its_place_in_the_line(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(AdjOrder) order = adj_order_parse(t->context, "f 103 206 2 wods flank");
    g_assert_cmpuint(order->mistake_start, ==, 12);
    g_assert_cmpuint(order->mistake_end, ==, 16);
    g_assert_true(adj_order_has_word(order, "flank", ADJ_NO_KEY));
}

static void punctuation_in_a_name_stays_text(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "set Hays name=\"Hays' & \"\"Hoke's\"\" <1/2> %s {1}\"; note 4\" + roll at=%n");
    g_assert_cmpstr(said(t), ==, "4\" + roll at=%n");
    table_reopen(t);
    g_autofree char *name = adj_who_to_text(t->context->state, who(t, "Hays' & \"Hoke's\" <1/2> %s {1}"));
    g_autofree char *order = g_strconcat("move ", name, NULL);
    play(t, order);
    assert_has(said(t), "Hays' & \"Hoke's\" <1/2> %s {1} may move");
}

static const char *first_suggestion(Table *t, const char *line)
{
    g_autoptr(AdjCompletion) completion = adj_complete(t->context, line, (guint) strlen(line), 5);
    g_assert_cmpuint(completion->suggestions->len, >, 0);
    const AdjSuggestion *first = g_ptr_array_index(completion->suggestions, 0);
    g_free(t->text);
    return t->text = g_strdup_printf("%.*s%s", (int) completion->start, line, first->text);
}

static void completion_offers_verbs_units_words_and_values(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_assert_cmpstr(first_suggestion(t, "dise"), ==, "disengage");
    g_assert_cmpstr(first_suggestion(t, "f "), ==, "f 101");
    g_assert_cmpstr(first_suggestion(t, "f 101+154"), ==, "f 101+102");
    g_assert_cmpstr(first_suggestion(t, "f 201 27"), ==, "f 201 101");
    g_assert_cmpstr(first_suggestion(t, "f 103 206 2 woo"), ==, "f 103 206 2 woods");
    g_assert_cmpstr(first_suggestion(t, "f 103 206 2 206:fl"), ==, "f 103 206 2 206:flank");
    g_assert_cmpstr(first_suggestion(t, "f 103 206 morale=sh"), ==, "f 103 206 morale=shaken");
    g_assert_cmpstr(first_suggestion(t, "form 104 l"), ==, "form 104 limbered");
    g_assert_cmpstr(first_suggestion(t, "set Coster cov"), ==, "set Coster cover=");
}

static guint count_found(Table *t, const char *text)
{
    g_autoptr(GPtrArray) found = adj_who_search(t->context->state, text, ADJ_WHO_UNIT);
    return found->len;
}

static void a_number_in_a_name_matches_whole_or_not_at_all(void)
{
    g_autoptr(Table) t = table_new("adf",
                                   "id,side,brigade,name,men\n"
                                   "901,Union,Cruft,24th Ohio,400\n902,Union,Cruft,Company 12 "
                                   "Guards,400\n903,Union,Cruft,14th and 4th Iowa,400\n"
                                   "904,Union,Cruft,114th Iowa,400\n",
                                   NULL);
    refuse(t, "lose \"4th Ohio\" 1", "No unit");
    refuse(t, "lose \"2 Ohio\" 1", "No unit");
    refuse(t, "lose \"Company 1\" 1", "No unit");
    refuse(t, "lose \"Cruft/Company 1\" 1", "No unit");
    g_assert_cmpstr(in_full(t, "lose \"24 Ohio\" 1"), ==, "lose 901 1");
    g_assert_cmpstr(in_full(t, "lose 4th 1"), ==, "lose 903 1");
    g_assert_cmpstr(in_full(t, "lose 14th 1"), ==, "lose 903 1");

    /* In a search, the number that is still being typed may go on. */
    g_assert_cmpuint(count_found(t, "4th Ohio"), ==, 0);
    g_assert_cmpuint(count_found(t, "1 Guards"), ==, 0);
    g_assert_cmpuint(count_found(t, "Company 1"), ==, 1);
    g_assert_cmpuint(count_found(t, "4"), ==, 1);
    g_assert_false(adj_text_has_part("the 24th ohio fires", "4th ohio"));
    g_assert_true(adj_text_has_part("the 24th ohio fires at the 4th ohio", "4th ohio"));
}

static void the_form_can_fill_a_later_slot_first(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(AdjOrder) empty = adj_order_parse(t->context, "fire");
    g_autofree char *aimed = adj_order_toggle_who(t->context, empty, 1, who(t, "206")->key);
    g_assert_cmpstr(aimed, ==, "fire _ at 206");
    g_autoptr(AdjOrder) order = adj_order_parse(t->context, "f 103 206 2 woods +1 roll 11 ?7");
    g_autofree char *walled = adj_order_with_word(t->context, order, "wall", ADJ_NO_KEY, TRUE);
    g_assert_cmpstr(walled, ==, "f 103 at 206 2 wall +1 roll 11 ?7");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("order", every_spelling_of_a_distance_is_the_same);
    ADD_TEST("order", who_is_a_label_a_path_or_enough_of_a_name);
    ADD_TEST("order", a_name_or_label_is_known_only_while_a_unit_has_it);
    ADD_TEST("order", a_mistake_names_its_cause_and_changes_nothing);
    ADD_TEST("order", a_mistake_has_its_place_in_the_line);
    ADD_TEST("order", punctuation_in_a_name_stays_text);
    ADD_TEST("order", completion_offers_verbs_units_words_and_values);
    ADD_TEST("order", a_number_in_a_name_matches_whole_or_not_at_all);
    ADD_TEST("order", the_form_can_fill_a_later_slot_first);
    return g_test_run();
}
