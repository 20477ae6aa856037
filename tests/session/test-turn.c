/* The turn as the umpire is told it: who is acting, and what is due from whom. */
#include "engine/kit/sequence.h"
#include "session/heading.h"
#include "session/order/chances.h"
#include "session/table/due-list.h"
#include "support/table.h"
#include "systems/registry.h"

#define ARMIES                                               \
    "id,side,division,brigade,name,arm,men,player,arrives\n" \
    "1,Union,Ames,Bell,1st Maine,infantry,400,Ann,\n"        \
    "2,Union,Ames,Cole,5th Ohio,infantry,400,Ann,\n"         \
    "3,Union,Dunn,Egan,6th Iowa,infantry,400,Bob,2\n"        \
    "4,Union,Ames,Bell,John Bell,leader,,Ann Lee,\n"         \
    "21,Confederate,Fry,Gist,1st Texas,infantry,400,Cy,\n"

static Table *confederates_first(const char *rules)
{
    Table *t = table_new(rules, ARMIES, NULL);
    play(t, "set game first=Confederate");
    return t;
}

static void passing_gives_the_next_its_turn(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    g_auto(AdjWhoseTurn) in_orders = adj_whose_turn(t->context);
    g_assert_null(in_orders.text);
    g_assert_null(in_orders.pass);

    play(t, "next; next");
    g_auto(AdjWhoseTurn) at_first = adj_whose_turn(t->context);
    g_assert_cmpstr(at_first.text, ==, "Gist (Confederate, Cy) is next to act");
    play(t, at_first.pass);
    g_auto(AdjWhoseTurn) after = adj_whose_turn(t->context);
    g_assert_true(g_str_has_prefix(after.text, "Gist (Confederate, Cy) is acting · then Bell (Union, "));
}

static void orders_are_due_by_player_with_the_first_side_first(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "set 4 player=Ann");
    g_assert_cmpstr(due(t), ==, "[order Gist attack][order Bell+Cole attack]");

    g_autoptr(AdjDueList) list = adj_due_list_new(t->context);
    g_autofree char *group = adj_due_list_group(list, 1);
    gboolean is_draft = FALSE;
    g_assert_cmpstr(group, ==, "May be done · Union · Ann");
    g_assert_cmpstr(adj_due_list_button(list, 3, &is_draft)->draft, ==, "order Bell+Cole ");
    g_assert_true(is_draft);
    g_assert_null(adj_due_list_button(list, 4, &is_draft));

    play(t, "o Union defend; o Fry attack");
    g_assert_cmpstr(due(t), ==, "");
}

static void a_brigade_with_only_a_borrowed_battery_can_be_given_orders(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "add Ames arm=artillery guns=4 id=77; set 77 serves=Cole; remove 2; o Bell defend; o Fry attack");
    g_assert_cmpstr(due(t), ==, "[order 77 attack]");
    play(t, "order 77 attack");
    g_assert_cmpstr(due(t), ==, "");
}

static void elements_given_the_same_orders_share_a_sentence(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "o Bell+Cole attack");
    g_assert_cmpstr(said(t), ==, "Orders for Bell and Cole: Attack.");
    play(t, "o Ames defend");
    assert_has(said(t), "Orders for Bell and Cole: Defend. Bell and Cole may advance at most");
    assert_has(said(t), "past their baselines.");
}

static void an_arrival_is_known_when_orders_are_given(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "o Union defend; o Fry attack; next; next; next; next; next; next; next");
    g_assert_cmpstr(due(t), ==, "[note Egan enters this turn.]");
}

static void a_unit_that_has_not_come_owes_only_its_arrival(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    play(t, "set 1+3 morale=shaken");
    g_assert_cmpstr(due(t), ==, "[arrive 3][rally 1]");
}

static void going_against_orders_draws_a_warning(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "o Bell reserve; o Cole withdraw; next; next");
    preview(t, "charge 1 21");
    assert_has(warned(t), "Bell is under Reserve orders, which do not let it charge.");
    preview(t, "fire 1 21 3");
    assert_has(warned(t), "open fire");
    preview(t, "move 1");
    assert_has(warned(t), "let it move");
    preview(t, "fire 1 21 3 opportunity");
    g_assert_cmpstr(warned(t), ==, "");
    preview(t, "fire 2 21 3");
    g_assert_cmpstr(warned(t), ==, "");
    play(t, "house orders.reserve.charges=yes");
    preview(t, "charge 1 21");
    g_assert_cmpstr(warned(t), ==, "");
}

static void a_lost_leader_may_be_succeeded_in_every_system(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = confederates_first((*system)->id);
        play(t, "remove 4");
        assert_has(due(t), "[add Bell arm=leader player=\"Ann Lee\"]");
        play(t, "add Bell arm=leader player=\"Ann Lee\"");
        g_assert_nonnull(adj_unit_commander(t->context->state, who(t, "1")));
        g_assert_null(strstr(due(t), "[add"));
    }
}

static void a_subordinate_may_be_promoted_in_every_system(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = confederates_first((*system)->id);
        play(t, "add Ames arm=leader id=77; add Cole arm=leader id=78; add Egan arm=leader id=79; remove 77");
        assert_has(due(t), "[promote 4 Ames][promote 78 Ames]");
        g_assert_null(strstr(due(t), "[promote 79"));

        play(t, "promote 78 Ames");
        g_assert_true(adj_unit_commander(t->context->state, who(t, "2")) == who(t, "78"));
        g_assert_null(strstr(due(t), "[promote"));
        g_assert_null(strstr(due(t), "[add Ames"));
        assert_has(due(t), "[add Cole arm=leader");
        play(t, "add Cole arm=leader");
        g_assert_null(strstr(due(t), "[add"));
    }
}

static void a_promotion_is_to_a_formation_above(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    refuse(t, "promote 4 Dunn", "does not lead a part of Dunn");
    refuse(t, "promote 4 Fry anyway", "cannot be promoted");
    refuse(t, "promote 4 Bell anyway", "cannot be promoted");
    play(t, "add Ames arm=leader name=Adelbert; promote 4 Ames");
    assert_has(warned(t), "Ames still has a leader: Adelbert.");
}

static void a_breakthrough_can_be_begun_as_a_charge(void)
{
    g_autoptr(Table) t = confederates_first("adf");
    play(t, "remove 3; set 21 breakthrough=4");
    g_autoptr(AdjDueList) list = adj_due_list_new(t->context);
    const AdjDueItem *item = list->items->pdata[0];
    g_autofree char *charge = g_strconcat(item->draft, "1", NULL);
    g_assert_cmpstr(item->order, ==, "move 21 breakthrough");
    play(t, charge);
    g_assert_true(adj_record_flag(who(t, "21"), ADJ_UNIT_CHARGED));
}

static void a_refill_with_no_train_named_lists_those_that_serve(void)
{
    g_autoptr(Table) t = table_new("snb3", ARMIES, "ammo-trains brigade-ammunition");
    play(t, "set Bell ammo=0.5; next");
    refuse(t, "resupply Bell", "can draw on Ames");
}

static void an_arrival_is_known_from_the_start_of_its_turn(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        const char *rules = (*system)->id;
        g_autoptr(Table) t = table_new(rules, ARMIES, g_str_equal(rules, "adf") ? "-variable-arrival" : NULL);
        play(t, "set game first=Confederate; set 2 arrives=2");
        while (adj_sequence_turn(t->context) < 2)
            play(t, "next");
        assert_has(due(t), "[note Cole and Egan enter this turn.]");
    }
}

static void long_names_leave_the_sides_out_of_the_header(void)
{
    g_autoptr(Table) t = confederates_first("snb3");
    play(t, "next; next; act Gist");
    g_auto(AdjWhoseTurn) plain = adj_whose_turn(t->context);
    g_assert_cmpstr(plain.brief, ==, plain.text);

    play(t, "set Gist name=Brockenbrough; set Bell name=Schimmelfennig; set 4 player=Ann");
    g_auto(AdjWhoseTurn) turn = adj_whose_turn(t->context);
    g_assert_cmpstr(turn.brief, ==, "Brockenbrough (Cy) is acting · then Schimmelfennig (Ann)");
}

static void a_sides_arrivals_are_rolled_in_one_order(void)
{
    g_autoptr(Table) t =
        table_new("adf", ARMIES "5,Union,Dunn,Egan,7th Iowa,infantry,400,Bob,3\n", "variable-arrival");
    play(t, "set 2 arrives=2");
    g_assert_cmpstr(due(t), ==, "[arrive 2+Dunn each]");
    preview(t, "arrive 2+Dunn each");
    g_assert_cmpuint(t->last->asked->len, ==, 2);
    play(t, "arrive 2+Dunn each roll 3 6");
    assert_field(t, "2", "arrives", "2");
    assert_field(t, "3", "arrives", "3");
    assert_field(t, "5", "arrives", "4");
    g_assert_cmpstr(due(t), ==, "");
}

static void a_brigades_routs_are_one_question(void)
{
    g_autoptr(Table) t = table_new("adf", ARMIES "5,Union,Ames,Bell,2nd Maine,infantry,400,Ann,\n", NULL);
    play(t, "set game first=Confederate; morale 1 morale=routed; morale 5 morale=routed");
    assert_has(due(t), "[nearby 1+5]");
    refuse(t, "nearby 1+21 2", "different sides");
    play(t, "nearby 1+5 2");
    g_assert_null(strstr(due(t), "nearby"));
    assert_has(due(t), "[morale 2]");
}

static void a_leader_who_cannot_help_draws_a_warning(void)
{
    static const char *const rules[] = {"adf", "snb3"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(Table) t = confederates_first(rules[i]);
        preview(t, "morale 21 leader=4");
        assert_has(warned(t), "John Bell is on the other side, and is no help to 1st Texas.");
        preview(t, "morale 2 leader=4");
        g_assert_null(strstr(warned(t), "no help"));
        preview(t, "charge 21 2 leader=4");
        g_assert_null(strstr(warned(t), "no help"));
        play(t, "set 4 arrives=5");
        preview(t, "morale 2 leader=4");
        assert_has(warned(t), "John Bell is not on the table");
    }
}

static void each_unit_of_a_check_has_the_odds_that_it_would_have_alone(void)
{
    static const char *const upsets[][2] = {
        {"adf", "set 1 morale=shaken; set 2 morale=routed"},
        {"snb3", "set 1 morale=disordered; set 2 morale=broken"},
        {"cwb", "set 1 morale=disorganized; set 2 morale=routed"},
        {"portable", "set 1 morale=disordered; set 2 morale=disordered grade=elite"},
    };
    for (size_t each = 0; each < G_N_ELEMENTS(upsets); each++) {
        g_autoptr(Table) t = confederates_first(upsets[each][0]);
        play(t, upsets[each][1]);
        preview(t, "rally 2 anyway");
        g_autoptr(AdjOdds) alone = adj_plan_count_odds(t->last->plan, NULL, NULL);
        preview(t, "rally 1+2 anyway");
        guint place = t->last->asked->len - 1;
        g_autoptr(AdjOdds) second = adj_plan_count_odds_at(t->last->plan, place, NULL, NULL);
        g_autofree char *subject = adj_chances_subject(t->context, t->last, place);

        const GArray *expected = adj_odds_spread(alone, "morale")->chances;
        const GArray *found = adj_odds_spread(second, "morale")->chances;
        g_assert_cmpstr(subject, ==, "5th Ohio");
        g_assert_cmpuint(found->len, ==, expected->len);
        for (guint i = 0; i < found->len; i++) {
            g_assert_cmpint(g_array_index(found, AdjChance, i).rank, ==,
                            g_array_index(expected, AdjChance, i).rank);
            g_assert_cmpfloat_with_epsilon(g_array_index(found, AdjChance, i).chance,
                                           g_array_index(expected, AdjChance, i).chance, 1e-9);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("turn", passing_gives_the_next_its_turn);
    ADD_TEST("turn", orders_are_due_by_player_with_the_first_side_first);
    ADD_TEST("turn", a_brigade_with_only_a_borrowed_battery_can_be_given_orders);
    ADD_TEST("turn", elements_given_the_same_orders_share_a_sentence);
    ADD_TEST("turn", an_arrival_is_known_when_orders_are_given);
    ADD_TEST("turn", a_unit_that_has_not_come_owes_only_its_arrival);
    ADD_TEST("turn", going_against_orders_draws_a_warning);
    ADD_TEST("turn", a_lost_leader_may_be_succeeded_in_every_system);
    ADD_TEST("turn", a_subordinate_may_be_promoted_in_every_system);
    ADD_TEST("turn", a_promotion_is_to_a_formation_above);
    ADD_TEST("turn", a_breakthrough_can_be_begun_as_a_charge);
    ADD_TEST("turn", a_refill_with_no_train_named_lists_those_that_serve);
    ADD_TEST("turn", an_arrival_is_known_from_the_start_of_its_turn);
    ADD_TEST("turn", long_names_leave_the_sides_out_of_the_header);
    ADD_TEST("turn", a_sides_arrivals_are_rolled_in_one_order);
    ADD_TEST("turn", a_brigades_routs_are_one_question);
    ADD_TEST("turn", a_leader_who_cannot_help_draws_a_warning);
    ADD_TEST("turn", each_unit_of_a_check_has_the_odds_that_it_would_have_alone);
    return g_test_run();
}
