/* Elements, their players, and whose turn it is, in each rule system. */
#include "engine/kit/acting.h"
#include "support/table.h"

#define ARMIES                                             \
    "id,side,division,brigade,name,arm,men,guns,player\n"  \
    "1,Union,Ames,Bell,1st Maine,infantry,400,,Ann\n"      \
    "2,Union,Ames,Bell,2nd Maine,infantry,400,,Ann\n"      \
    "3,Union,Ames,Cole,5th Ohio,infantry,400,,Bob\n"       \
    "4,Union,Ames,,Battery A,artillery,,4,Bob\n"           \
    "21,Confederate,Fry,Gist,1st Texas,infantry,400,,Cy\n" \
    "22,Confederate,Fry,Hill,3rd Texas,infantry,400,,Cy\n" \
    "23,Confederate,Fry,Guns,Texas Battery,artillery,,4,Cy\n"

static Table *confederates_first(const char *rules)
{
    Table *t = table_new(rules, ARMIES, NULL);
    play(t, "set game first=Confederate");
    return t;
}

static void assert_turn(Table *t, const char *acting_name, const char *next_name)
{
    const AdjRecord *acting = adj_acting_element(t->context);
    const AdjRecord *next = adj_next_element(t->context, acting);
    g_assert_cmpstr(acting ? adj_record_name(acting) : NULL, ==, acting_name);
    g_assert_cmpstr(next ? adj_record_name(next) : NULL, ==, next_name);
}

static AdjActivity activity(Table *t, const char *name)
{
    return adj_element_activity(t->context, who(t, name), adj_acting_element(t->context));
}

static void an_element_is_a_brigade_or_a_unit_in_none(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    g_autoptr(GPtrArray) elements = adj_elements_under(t->context, who(t, "Union"));
    g_assert_cmpuint(elements->len, ==, 3);
    g_assert_true(adj_element_of(t->context, who(t, "2")) == who(t, "Bell"));
    g_assert_true(adj_element_of(t->context, who(t, "4")) == who(t, "4"));
}

static void a_formation_has_a_player_only_if_it_is_all_his(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    play(t, "set 4 player=none");
    g_assert_cmpstr(adj_player_of(t->context->state, who(t, "Bell")), ==, "Ann");
    g_assert_cmpstr(adj_player_of(t->context->state, who(t, "Confederate")), ==, "Cy");
    g_assert_null(adj_player_of(t->context->state, who(t, "Ames")));
}

static void snb3_sides_alternate_from_the_first(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    assert_turn(t, NULL, NULL);
    play(t, "next; next");
    assert_turn(t, NULL, "Gist");
    play(t, "act Gist");
    assert_turn(t, "Gist", "Bell");
    play(t, "move 3");
    assert_turn(t, "Cole", "Hill");
    play(t, "act Hill; act Bell; act Guns; act 4");
    assert_turn(t, "Battery A", NULL);
    play(t, "undo");
    assert_turn(t, "Guns", "Battery A");
    play(t, "next");
    assert_turn(t, NULL, "Gist");
}

static void snb3_an_attached_battery_acts_with_its_brigade(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "attach 4 Cole; next; next; move 4");
    g_autoptr(GPtrArray) troops = adj_element_troops(t->context, who(t, "Cole"));
    g_assert_cmpuint(troops->len, ==, 2);
    assert_turn(t, "Cole", "Gist");
    g_assert_cmpint(activity(t, "4"), ==, ADJ_HAS_NO_TURN);
}

static void adf_a_reaction_takes_no_turn(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    assert_turn(t, NULL, "Gist");
    play(t, "move 22; fire 1 22 losses=0");
    assert_turn(t, "Hill", "Gist");
    g_assert_cmpint(activity(t, "Bell"), ==, ADJ_HAS_NO_TURN);
    play(t, "act Gist");
    assert_turn(t, "Gist", "Guns");
    g_assert_cmpint(activity(t, "Hill"), ==, ADJ_HAS_ACTED);
    play(t, "move 22");
    assert_turn(t, "Hill", "Guns");
    play(t, "act Gist");
    assert_has(warned(t), "already acted");
    play(t, "next");
    assert_turn(t, NULL, "Bell");
}

static void cwb_the_other_side_fires_first(void)
{
    g_autoptr(Table) t = confederates_first("cwb");
    assert_turn(t, NULL, NULL);
    play(t, "next");
    assert_turn(t, NULL, "Gist");
    play(t, "next; act Bell");
    assert_turn(t, "Bell", "Cole");
    play(t, "act Gist");
    assert_turn(t, "Gist", "Hill");
}

static void portable_only_guns_act_in_the_artillery_phase(void)
{
    g_autoptr(Table) t = confederates_first("portable");
    assert_turn(t, NULL, "Guns");
    play(t, "act Guns");
    assert_turn(t, "Guns", "Battery A");
    play(t, "act Bell");
    assert_has(warned(t), "no turn");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("acting", an_element_is_a_brigade_or_a_unit_in_none);
    ADD_TEST("acting", a_formation_has_a_player_only_if_it_is_all_his);
    ADD_TEST("acting", snb3_sides_alternate_from_the_first);
    ADD_TEST("acting", snb3_an_attached_battery_acts_with_its_brigade);
    ADD_TEST("acting", adf_a_reaction_takes_no_turn);
    ADD_TEST("acting", cwb_the_other_side_fires_first);
    ADD_TEST("acting", portable_only_guns_act_in_the_artillery_phase);
    return g_test_run();
}
