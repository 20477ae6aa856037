/* Breastworks and trenches in the Civil War Brigade series. */
#include "engine/army/view.h"
#include "systems/cwb/cwb-field-armies.h"

/* Unit 1 has just finished breastworks, at 8 am. */
static Table *behind_breastworks(const char *date, const char *switches)
{
    Table *t = in_the_field(date, switches);
    play(t, "build 1 hex=A12.14");
    pass_turns(t, 1);
    play(t, "finish 1 facing=west; set game time=8:00");
    return t;
}

static Table *in_a_trench(void)
{
    Table *t = behind_breastworks("1864-06-01", NULL);
    play(t, "join 7 at 1; entrench 1; set 1 dug=690; next");
    return t;
}

static void breastworks_need_their_switch_and_1863(void)
{
    g_autoptr(Table) off = in_the_field("1863-01-01", "-breastworks");
    refuse(off, "build 1", "switched off");
    g_autoptr(Table) t = in_the_field("1862-12-31", NULL);
    refuse(t, "build 1", "not built before 1863-01-01");
    play(t, "set game date=1863-01-01; build 1; set game date=none; build 2");
    assert_has(warned(t), "no date");
}

static void only_infantry_in_line_four_hexes_from_the_enemy_builds(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "form 2 column");
    refuse(t, "build 2", "only infantry in line");
    refuse(t, "build 6", "only infantry in line");
    refuse(t, "build 7", "only infantry in line");
    refuse(t, "build 1 3", "4 hexes or more");
    play(t, "build 1 4");
    refuse(t, "build 1", "only one set");
}

static void work_is_finished_in_a_later_turn_and_waits_while_the_enemy_is_near(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "build 1");
    refuse(t, "finish 1", "later one");
    assert_lacks(due(t), "finish");
    pass_turns(t, 1);
    refuse(t, "finish 1 3", "must wait");
    play(t, "form 1 column");
    pass_turns(t, 1);
    play(t, "form 1 line");
    assert_has(due(t), "[finish 1]");
    play(t, "finish 1 4 facing=north");
    assert_field(t, "1", "cover", "breastworks");
    refuse(t, "finish 1 facing=south", "cannot be turned");
}

static void unfinished_work_is_lost_when_no_infantry_in_line_is_left(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "build 1; join 2+6 at 1; move 1");
    g_assert_true(has_status(t, "2", "building"));
    g_assert_false(has_status(t, "1", "building"));
    play(t, "move 2");
    assert_has(said(t), "unfinished breastworks");
    g_assert_false(has_status(t, "6", "building"));
}

static void guns_can_hold_breastworks_which_go_when_left_empty(void)
{
    g_autoptr(Table) t = behind_breastworks("1863-07-01", NULL);
    refuse(t, "join 21 at 1", "different sides");
    play(t, "join 7 at 1; move 1");
    assert_lacks(said(t), "lost");
    assert_field(t, "7", "cover", "breastworks");
    assert_field(t, "7", "facing", "west");
    play(t, "form 7 limbered; move 7; next");
    assert_has(said(t), "are lost");
}

static void with_the_option_a_leader_needs_initiative_before_1864(void)
{
    g_autoptr(Table) t = in_the_field("1863-12-31", "breastwork-initiative");
    refuse(t, "build 1", "initiative");
    play(t, "build 12; build 5 independent");
    /* Ratings of 3 and 4 need 10 and 9, whatever the anti-initiative above. */
    play(t, "set 9 anti_initiative=-3; permit 9 roll 9");
    refuse(t, "permit 9", "this turn");
    refuse(t, "build 1", "initiative");
    assert_odds_are_exact(t, "permit 8");
    play(t, "permit 8 roll 9; build 1");
    refuse(t, "build 4", "initiative");
    play(t, "set game date=1864-01-01; build 4");

    g_autoptr(Table) off = in_the_field("1863-12-31", NULL);
    refuse(off, "permit 8", "switched off");
    play(off, "build 1");
}

static void trenches_need_their_switch_breastworks_and_a_date_after_1_may_1864(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-05-01", NULL);
    refuse(t, "entrench 1", "only after 1864-05-01");
    assert_lacks(due(t), "entrench");
    play(t, "set game date=1864-05-02");
    assert_has(due(t), "[entrench 1]");
    refuse(t, "entrench 2", "not in finished breastworks");
    refuse(t, "entrench 1 3", "must wait");
    play(t, "switch trenches off");
    refuse(t, "entrench 1", "switched off");
}

static void a_trench_takes_twelve_hours_of_which_a_night_turn_is_one(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "set game time=17:00; join 2 at 1; entrench 1");
    /* Six half hours to dusk, and nine hours of night. */
    pass_turns(t, 14);
    assert_field(t, "1", "cover", "breastworks");
    play(t, "next");
    assert_has(said(t), "completes trench 1");
    assert_lacks(said(t), "trench 2");
    assert_field(t, "2", "cover", "trench");
    assert_field(t, "1", "facing", "west");
}

static void an_enemy_nearer_than_four_hexes_pauses_the_count_and_loses_none(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "entrench 1 4");
    pass_turns(t, 2);
    assert_has(due(t), "[entrench 1 paused]");
    play(t, "entrench 1 3");
    pass_turns(t, 2);
    assert_field(t, "1", "dug", "60");
    play(t, "entrench 1; next");
    assert_field(t, "1", "dug", "90");
}

static void small_arms_fire_pauses_the_count_unasked(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "entrench 1; next; fire 21 at 1 2 result=- roll 2; next");
    g_assert_true(has_status(t, "1", "digging-paused"));
    pass_phases(t, 6);
    play(t, "entrench 1; next");
    assert_field(t, "1", "dug", "60");
}

static void diggers_may_not_move_and_lose_all_if_they_leave(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "entrench 1");
    pass_turns(t, 2);
    refuse(t, "move 1", "digging");
    refuse(t, "join 1 at 2", "digging");
    refuse(t, "occupy 1", "digging");
    refuse(t, "charge 1 at 21", "digging");
    play(t, "retreat 1 roll 1");
    assert_has(said(t), "loses its 1 hour");
    assert_field(t, "1", "dug", "0");
    refuse(t, "entrench 1", "not in finished breastworks");
}

static void a_trench_is_permanent_and_serves_either_side(void)
{
    g_autoptr(Table) t = in_a_trench();
    refuse(t, "occupy 21 1", "different sides");
    refuse(t, "occupy 21 2", "no trench 2");
    play(t, "move 1; form 7 limbered; move 7");
    assert_has(said(t), "Trench 1 stays");
    table_reopen(t);
    g_autoptr(AdjView) view = adj_view_new(t->context, who(t, "Confederate"));
    g_assert_cmpuint(view->notes->len, ==, 1);
    g_assert_cmpstr(g_array_index(view->notes, AdjNote, 0).state, ==, "Empty");
    pass_turns(t, 1);
    play(t, "occupy 21 1");
    assert_field(t, "21", "cover", "trench");
    assert_field(t, "21", "facing", "west");
    assert_field(t, "21", "hex", "A12.14");
    play(t, "occupy 2");
    assert_field(t, "2", "cover", "trench");
}

static void correcting_the_cover_takes_a_unit_out_of_its_works(void)
{
    g_autoptr(Table) t = in_a_trench();
    play(t, "set 1+7 cover=open; occupy 21 1");
    assert_field(t, "1", "facing", "unstated");
}

static void breastworks_go_when_captured_and_a_trench_stays(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "entrench 1; next; charge 21 at 1 winner=Confederate");
    assert_has(said(t), "breastworks that Able held are lost");
    assert_field(t, "1", "dug", "0");
    play(t, "join 2 at 1");
    assert_field(t, "2", "cover", "none");

    g_autoptr(Table) dug_in = in_a_trench();
    play(dug_in, "set 7 strength=2; charge 21 at 1+7 winner=Confederate");
    assert_has(said(dug_in), "Trench 1 stays");
}

static void empty_breastworks_last_to_the_end_of_the_phase(void)
{
    g_autoptr(Table) t = behind_breastworks("1863-07-01", NULL);
    play(t, "move 1");
    assert_lacks(said(t), "Take the marker off");
    assert_field(t, "1", "cover", "none");
    table_reopen(t);
    play(t, "join 2 at 1 new-hex");
    assert_field(t, "2", "cover", "none");
    play(t, "undo; join 2 at 1; next");
    assert_lacks(said(t), "lost");
    assert_field(t, "1", "cover", "none");
    assert_field(t, "2", "cover", "breastworks");
    assert_field(t, "2", "facing", "west");
    assert_field(t, "2", "hex", "A12.14");

    play(t, "undo; undo; next");
    assert_has(said(t), "breastworks that Able held are lost");
    play(t, "join 2 at 1");
    assert_field(t, "2", "cover", "none");
}

static void any_of_those_who_left_together_names_the_works_or_goes_back(void)
{
    g_autoptr(Table) t = behind_breastworks("1863-07-01", NULL);
    play(t, "join 2 at 1; move 1+2; join 3 at 1");
    assert_field(t, "3", "cover", "breastworks");
    play(t, "undo; join 2 at 2");
    assert_field(t, "2", "cover", "breastworks");
    assert_field(t, "1", "cover", "none");
}

static void breastworks_emptied_by_fire_last_until_a_movement_phase_ends(void)
{
    g_autoptr(Table) t = behind_breastworks("1863-07-01", NULL);
    play(t, "next; fire 21 at 1 1 result=m morale=routed roll 2");
    pass_phases(t, 3);
    play(t, "join 21 at 1");
    assert_field(t, "21", "cover", "breastworks");
    play(t, "undo; next");
    assert_has(said(t), "are lost");
}

static void a_trench_is_dug_again_to_a_new_facing(void)
{
    g_autoptr(Table) t = in_a_trench();
    refuse(t, "entrench 1", "not in finished breastworks");
    pass_phases(t, 7);
    play(t, "build 1");
    pass_turns(t, 1);
    play(t, "finish 1 facing=north");
    refuse(t, "build 1", "only one set");
    assert_has(due(t), "[entrench 1]");
    play(t, "entrench 1; set 1 dug=660; next");
    assert_field(t, "1", "cover", "trench");
    assert_field(t, "1", "facing", "west");
    pass_turns(t, 1);
    assert_has(said(t), "dug trench 1 again");
    assert_field(t, "7", "facing", "north");
    play(t, "move 1; form 7 limbered; move 7; occupy 21 1");
    assert_field(t, "21", "facing", "north");
    assert_field(t, "21", "hex", "A12.14");
    refuse(t, "occupy 2 2", "no trench 2");
}

static void any_fire_at_less_than_four_hexes_pauses_the_diggers_at_either_end(void)
{
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "set 21 cover=breastworks; set 7 strength=5; entrench 1+21; fire 7 at 21 4 result=-");
    g_assert_true(has_status(t, "21", "digging"));
    play(t, "fire 7 at 21 3 result=-");
    g_assert_true(has_status(t, "21", "digging-paused"));
    g_assert_true(has_status(t, "1", "digging"));
    play(t, "fire 1 at 21 2 result=- roll 2");
    g_assert_true(has_status(t, "1", "digging-paused"));
}

static void the_order_of_naming_changes_nothing_about_works(void)
{
    static const char *const pairs[][2] = {
        {"join 3+6 at 1", "join 6+3 at 1"},
        {"entrench 1@3+2@5", "entrench 2@5+1@3"},
    };
    g_autoptr(Table) t = behind_breastworks("1864-06-01", NULL);
    play(t, "join 2 at 1; entrench 1; entrench 1 paused");
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        play(t, pairs[i][0]);
        g_autofree char *one_way = snapshot(t);
        play(t, "undo");
        play(t, pairs[i][1]);
        g_autofree char *other_way = snapshot(t);
        g_assert_cmpstr(one_way, ==, other_way);
        play(t, "undo");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cwb-works", breastworks_need_their_switch_and_1863);
    ADD_TEST("cwb-works", only_infantry_in_line_four_hexes_from_the_enemy_builds);
    ADD_TEST("cwb-works", work_is_finished_in_a_later_turn_and_waits_while_the_enemy_is_near);
    ADD_TEST("cwb-works", unfinished_work_is_lost_when_no_infantry_in_line_is_left);
    ADD_TEST("cwb-works", guns_can_hold_breastworks_which_go_when_left_empty);
    ADD_TEST("cwb-works", with_the_option_a_leader_needs_initiative_before_1864);
    ADD_TEST("cwb-works", trenches_need_their_switch_breastworks_and_a_date_after_1_may_1864);
    ADD_TEST("cwb-works", a_trench_takes_twelve_hours_of_which_a_night_turn_is_one);
    ADD_TEST("cwb-works", an_enemy_nearer_than_four_hexes_pauses_the_count_and_loses_none);
    ADD_TEST("cwb-works", small_arms_fire_pauses_the_count_unasked);
    ADD_TEST("cwb-works", diggers_may_not_move_and_lose_all_if_they_leave);
    ADD_TEST("cwb-works", a_trench_is_permanent_and_serves_either_side);
    ADD_TEST("cwb-works", correcting_the_cover_takes_a_unit_out_of_its_works);
    ADD_TEST("cwb-works", breastworks_go_when_captured_and_a_trench_stays);
    ADD_TEST("cwb-works", empty_breastworks_last_to_the_end_of_the_phase);
    ADD_TEST("cwb-works", any_of_those_who_left_together_names_the_works_or_goes_back);
    ADD_TEST("cwb-works", breastworks_emptied_by_fire_last_until_a_movement_phase_ends);
    ADD_TEST("cwb-works", a_trench_is_dug_again_to_a_new_facing);
    ADD_TEST("cwb-works", any_fire_at_less_than_four_hexes_pauses_the_diggers_at_either_end);
    ADD_TEST("cwb-works", the_order_of_naming_changes_nothing_about_works);
    return g_test_run();
}
