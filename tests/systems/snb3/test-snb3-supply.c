/* Ammunition and trains: optional rules 16 to 18, each on and off. */
#include "engine/army/supply.h"
#include "systems/snb3/snb3-armies.h"

static void an_empty_battery_keeps_one_canister_shot(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "fire 6 21 20 losses=0 roll 100");
    g_assert_true(has_status(t, "6", "out-of-ammo"));
    refuse(t, "fire 6 21 12.6", "Artillery ammunition");
    refuse(t, "fire 6 21 5 last_canister=no", "Artillery ammunition");
    play(t, "fire 6 21 12.5");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "canister");
    refuse(t, "fire 6 21 1", "Artillery ammunition");
    play(t, "resupply 6 from 11 10; fire 6 22 20");

    g_autoptr(Table) off = SNB3("-artillery-ammunition -ammo-trains");
    play(off, "fire 6 21 20 losses=0 roll 100");
    refuse(off, "fire 6 21 1", "Artillery ammunition");
    play(off, "resupply 6");
    assert_has(said(off), "stands down");
}

static void each_high_roll_halves_a_brigades_later_fire(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double full = percent_of(t, "fire 2 21 3");
    play(t, "fire Bell 21 3 losses=0 roll 95");
    assert_field(t, "Bell", "ammo", "1");
    play(t, "fire 1 21 3 losses=0 roll 96");
    assert_near(adj_fraction_to_double(adj_ruling_quantity(t->last, "percent", ADJ_NO_KEY).number), full);
    assert_near(percent_of(t, "fire 2 21 3"), full / 2);
    assert_near(percent_of(t, "fire 2 21 3 ammo=1"), full);
    play(t, "fire Bell 21 3 losses=0 roll 99");
    assert_near(percent_of(t, "fire 2 21 3"), full / 4);
    assert_near(percent_of(t, "fire 7 21 3"), full);
    play(t, "chart ammunition.least.value=1/4; fire 1 21 3 losses=0 roll 00");
    g_assert_true(has_status(t, "Bell", "out-of-ammo"));
    refuse(t, "fire 1 21 3", "Brigade ammunition");

    g_autoptr(Table) off = SNB3("-brigade-ammunition");
    play(off, "fire Bell 21 3 roll 100");
    assert_field(off, "Bell", "ammo", "1");
}

static void only_formed_infantry_runs_a_brigade_low(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t,
         "form 1 skirmish; attach 6 Bell; fire 1 21 3 roll 100; fire 6 22 9 roll 100; fire 8 23 3 roll 100");
    assert_field(t, "Bell", "ammo", "1");
    assert_field(t, "Horse", "ammo", "1");
    double full = percent_of(t, "fire 1 24 3");
    play(t, "fire 2 21 3 roll 100");
    assert_near(percent_of(t, "fire 1 24 3"), full / 2);
}

static void the_nearest_threshold_wins(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set Union ammo-threshold=80; set Bell ammo-threshold=90;"
            "fire 1 21 losses=0 roll 89; fire 7 21 losses=0 roll 80; fire 23 5 losses=0 roll 95");
    assert_field(t, "Bell", "ammo", "1");
    assert_field(t, "Egan", "ammo", "0.5");
    assert_field(t, "Hill", "ammo", "1");
}

static void a_volley_in_a_close_action_spends_ammunition_too(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "charge 1 21 roll 100 97 100 50");
    assert_field(t, "Gist", "ammo", "0.5");
    assert_field(t, "Bell", "ammo", "1");
}

static void each_division_and_corps_is_given_a_train(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    assert_field(t, "Ames's train", "strength", "4");
    assert_field(t, "Orr's train", "strength", "8");
    g_assert_cmpstr(stands(t, "Orr's train"), ==, "4 4");

    g_autoptr(Table) off = SNB3("-ammo-trains");
    g_assert_null(adj_state_next(off->context->state, NULL, ADJ_WHO_TRAIN));
    play(off, "set Bell ammo=0.25; resupply Bell");
    assert_field(off, "Bell", "ammo", "1");
    play(off, "switch ammo-trains on");
    assert_field(off, "Ames's train", "id", "11");
}

static void a_division_train_serves_its_own_unless_the_corps_commander_is_with_it(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set Bell+Egan ammo=0.5");
    refuse(t, "resupply Bell", "only way to refill");
    refuse(t, "resupply Bell from 12 9.5", "corps commander");
    refuse(t, "resupply Bell from 11 10.1", "within 10 inches");
    refuse(t, "resupply Bell from 25 1", "serves only Pike");
    play(t, "attach 9 12; resupply Bell from 12 9.5; resupply Egan from 10 10");
    assert_field(t, "Bell", "ammo", "1");
    assert_field(t, "Egan", "ammo", "1");
    g_autoptr(Table) small = SNB3("@15mm");
    refuse(small, "resupply Bell from 11 8.1", "within 8 inches");
}

static void an_enemy_at_sixteen_inches_cuts_the_line(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "supply 11 16");
    g_assert_true(has_status(t, "11", "cut-off"));
    play(t, "supply 11 16.1");
    g_assert_false(has_status(t, "11", "cut-off"));
    refuse(t, "train-check 11", "in supply");
    refuse(t, "supply 10 cut", "only a division");
    g_assert_false(has_status(t, "27", "cut-off"));
    play(t, "supply 27 cut");
}

#define THREE_ENGAGED                                                                                       \
    "supply 11 cut; fire 1+2 21 losses=0 roll 96; fire 21 5 losses=0 roll 50; fire 6 21 losses=0 roll 50; " \
    "fire 7 21 losses=0 roll 50;"

static void a_cut_off_train_adds_five_for_each_brigade_and_battery_engaged(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, THREE_ENGAGED "next; next; next; next; next; next");
    g_assert_cmpstr(due(t), ==, "[train-check 11]");
    play(t, "train-check 11 roll 80");
    g_assert_cmpint(quantity(t, "engaged"), ==, 3);
    g_assert_false(has_status(t, "11", "exhausted"));
    g_assert_cmpstr(due(t), ==, "");
    play(t, "undo; train-check 11 engaged=2 roll 81");
    g_assert_false(has_status(t, "11", "exhausted"));
    play(t, "undo; train-check 11 roll 81; next; next");
    refuse(t, "resupply Bell from 11 1", "exhausted");
    g_assert_cmpstr(due(t), ==, "[supply 11 open][resupply Bell from 10]");
    play(t, "supply 11 open; resupply Bell from 11 1");
    g_assert_cmpstr(due(t), ==, "");
}

static void a_train_roll_that_is_put_off_keeps_its_hours_count(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, THREE_ENGAGED "next; next; next; next; next; next; next");
    assert_has(due(t), "[train-check 11]");
    play(t, "train-check 11 roll 1");
    g_assert_cmpint(quantity(t, "engaged"), ==, 3);
    assert_quantity(t, "train-check 11", "engaged", "0");
}

static void a_train_is_shot_at_as_artillery_and_two_stands_recrew_it(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    assert_near(percent_of(t, "fire 21 11 3"), percent_of(t, "fire 21 6 3"));
    refuse(t, "recrew 11 1", "still has a crew");
    play(t, "chart arms.infantry.stand=3; fire 21 11 losses=4; lose 2 7");
    g_assert_false(has_status(t, "11", "removed"));
    refuse(t, "resupply Bell from 11", "no crew");
    refuse(t, "recrew 11 2", "2 stands");
    play(t, "recrew 11 1; resupply Bell from 11");
    assert_field(t, "1", "strength", "4");
    assert_field(t, "11", "strength", "4");
}

static void captors_destroy_a_train_in_one_whole_idle_impulse(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; capture 11 21 destroy");
    refuse(t, "resupply Bell from 11", "enemy hands");
    play(t, "next; fire 21 1 losses=0 roll 50; next");
    g_assert_false(has_status(t, "11", "removed"));
    play(t, "next");
    g_assert_true(has_status(t, "11", "removed"));
}

static void captors_move_a_train_off_after_two_whole_impulses(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; capture 11 21; next; next");
    refuse(t, "move 11", "2 whole impulses");
    play(t, "move 11 held=2; undo; next; move 11 grand");
    int pace = quantity(t, "allowance");
    play(t, "set 6 weapon=4.5-inch formation=limbered; move 6 grand");
    g_assert_cmpint(quantity(t, "allowance"), ==, pace);
    play(t, "capture 11 1");
    g_assert_false(has_status(t, "11", "captured"));
    g_assert_true(has_status(t, "11", "no-crew"));
}

static const AdjSupplyNode *child(const AdjSupplyNode *node, Table *t, const char *name)
{
    for (guint i = 0; i < node->children->len; i++)
        if (((const AdjSupplyNode *) g_ptr_array_index(node->children, i))->key == who(t, name)->key)
            return g_ptr_array_index(node->children, i);
    g_error("%s is not there", name);
}

static void the_supply_tree_hangs_brigades_under_their_trains(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set Bell ammo=0.5; supply 11 cut; next");
    g_autoptr(AdjSupplyNode) root = adj_supply_tree(t->context);
    const AdjSupplyNode *train = child(child(child(root, t, "Union"), t, "10"), t, "11");
    g_assert_true(train->is_cut_off);
    g_assert_null(child(train, t, "6")->state);
    const AdjRemedy *remedy = g_ptr_array_index(child(train, t, "Bell")->remedies, 0);
    g_assert_cmpstr(remedy->order, ==, "resupply Bell from 11");
}

static void losing_the_corps_train_cuts_off_its_divisions(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "capture 10 21");
    g_assert_true(has_status(t, "11", "cut-off"));
    refuse(t, "supply 11 20", "corps train is lost");
    play(t, "capture 10 Bell; lose 1 6; recrew 10 1");
    g_assert_false(has_status(t, "11", "cut-off"));
    assert_field(t, "10", "strength", "4");
}

static void a_brigade_with_no_train_above_it_refills_by_breaking_off(void)
{
    g_autoptr(Table) t = table_new(
        "snb3", "side,brigade,name,men\nUnion,Bell,1st Maine,400\nConfederate,Gist,1st Texas,400\n", NULL);
    play(t, "set Bell ammo=0.5; next");
    g_assert_cmpstr(due(t), ==, "[resupply Bell]");
    play(t, "resupply Bell");
    assert_field(t, "Bell", "ammo", "1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-supply", an_empty_battery_keeps_one_canister_shot);
    ADD_TEST("snb3-supply", each_high_roll_halves_a_brigades_later_fire);
    ADD_TEST("snb3-supply", only_formed_infantry_runs_a_brigade_low);
    ADD_TEST("snb3-supply", the_nearest_threshold_wins);
    ADD_TEST("snb3-supply", a_volley_in_a_close_action_spends_ammunition_too);
    ADD_TEST("snb3-supply", each_division_and_corps_is_given_a_train);
    ADD_TEST("snb3-supply", a_division_train_serves_its_own_unless_the_corps_commander_is_with_it);
    ADD_TEST("snb3-supply", an_enemy_at_sixteen_inches_cuts_the_line);
    ADD_TEST("snb3-supply", a_cut_off_train_adds_five_for_each_brigade_and_battery_engaged);
    ADD_TEST("snb3-supply", a_train_roll_that_is_put_off_keeps_its_hours_count);
    ADD_TEST("snb3-supply", a_train_is_shot_at_as_artillery_and_two_stands_recrew_it);
    ADD_TEST("snb3-supply", captors_destroy_a_train_in_one_whole_idle_impulse);
    ADD_TEST("snb3-supply", captors_move_a_train_off_after_two_whole_impulses);
    ADD_TEST("snb3-supply", the_supply_tree_hangs_brigades_under_their_trains);
    ADD_TEST("snb3-supply", losing_the_corps_train_cuts_off_its_divisions);
    ADD_TEST("snb3-supply", a_brigade_with_no_train_above_it_refills_by_breaking_off);
    return g_test_run();
}
