/* Orders that name several units: each is judged for itself, in whatever order they are named. */
#include "systems/adf/adf-armies.h"

static void a_check_that_waits_keeps_the_volleys_modifiers(void)
{
    static const char *const words[] = {"", "flank", "rear", "wall supported", "leader", "leader=Gunner"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autoptr(Table) t = ADF("-ammunition");
        g_autofree char *first = g_strconcat("fire 24 2+1 losses.2=2 losses.1=0 ", words[i], NULL);
        g_autofree char *second = g_strconcat("fire 24 1+2 losses.2=2 losses.1=0 ", words[i], NULL);
        preview(t, first);
        int at_once = quantity(t, "mmp");
        play(t, second);
        table_reopen(t);
        preview(t, "morale 2");
        g_assert_cmpint(quantity(t, "mmp"), ==, at_once);
    }
}

static void every_target_checks_and_every_column_halts(void)
{
    static const char *const results[] = {"chart fire-results.r10.fp7=M", "chart fire-results.r10.fp7=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autoptr(Table) t = ADF("-ammunition");
        play(t, results[i]);
        play(t, "form 3 road-column; fire 21 2+3 1 fire_points=99 drm=99 morale=good");
        assert_field(t, "3", "strength", "6");
        g_assert_cmpstr(due(t), ==, "[morale 3][form 3 line]");
    }
}

static void a_later_targets_result_can_be_given(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "fire 21 1+2+3 hits=3 morale=good morale.2=shaken check.3=no");
    assert_field(t, "2", "morale", "shaken");
    g_assert_cmpstr(due(t), ==, "[rally 2]");
}

static void odd_hits_are_spread_over_a_brigade(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    for (int volley = 0; volley < 3; volley++)
        play(t, "fire 21 Bell hits=1 morale=good");
    assert_field(t, "1", "strength", "7");
    assert_field(t, "2", "strength", "7");
    assert_field(t, "3", "strength", "5");
    play(t, "lose 2 1; fire 21 2+1 hits=1 morale=good");
    assert_field(t, "2", "strength", "5");
}

static void each_targets_cover_counts_by_its_share(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart fire-modifiers.works.value=-4 fire-modifiers.wall.value=-3 grades.veteran.fire=0 "
            "small-arms.rifled-musket.fire=0 small-arms-bands.close.dice=4; set 2 cover=works");
    static const struct {
        const char *order;
        int drm;
    } cases[] = {
        {"fire 21 1+2 1", -2},        {"fire 21 2+1 1", -2},        {"fire 21 2+1+3 1", -1},
        {"fire 21 1+3 1 3:wall", -2}, {"fire 21 3+1 1 3:wall", -2}, {"fire 21 1+2 1 wall", -3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        preview(t, cases[i].order);
        g_assert_cmpint(quantity(t, "drm"), ==, cases[i].drm);
    }
    preview(t, "fire 21 1+3 0.1 3:disengaging");
    g_assert_cmpint(quantity(t, "dice"), ==, 3);
}

static void standing_cover_faces_the_front(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart fire-modifiers.wall.value=-3 fire-modifiers.woods.value=-2 fire-modifiers.flank.value=2");
    preview(t, "fire 21 1 1 flank");
    int drm = quantity(t, "drm");
    preview(t, "charge 21 at 1 rear");
    int defence = quantity(t, "defence");
    preview(t, "morale 1 guns-in-rear");
    int mmp = quantity(t, "mmp");

    play(t, "set 1 cover=wall");
    preview(t, "fire 21 1 1 flank");
    g_assert_cmpint(quantity(t, "drm"), ==, drm);
    preview(t, "charge 21 at 1 rear");
    g_assert_cmpint(quantity(t, "defence"), ==, defence);
    preview(t, "morale 1 guns-in-rear");
    g_assert_cmpint(quantity(t, "mmp"), ==, mmp);
    play(t, "chart morale-modifiers.canister-overhead.value=4 morale-modifiers.guns-in-rear.value=4");
    play(t, "fire 6 21 4 band=canister over=1 height=1 clearance=2 losses=0; morale 1 morale=good");
    g_assert_cmpint(quantity(t, "mmp"), ==, mmp);
    preview(t, "fire 21 1 1 flank wall");
    g_assert_cmpint(quantity(t, "drm"), ==, drm - 3);
    play(t, "set 1 cover=woods");
    preview(t, "fire 21 1 1 flank");
    g_assert_cmpint(quantity(t, "drm"), ==, drm - 2);
}

static void the_strongest_leads_a_charge(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart grades.elite.impact=5 grades.veteran.impact=1 grades.trained.impact=0");
    preview(t, "charge 2+3 at 21+22");
    int attack = quantity(t, "attack");
    int defence = quantity(t, "defence");
    double carried = chance(t, "winner", "Union");
    g_assert_cmpint(defence - attack, ==, 1);

    preview(t, "charge 3+2 at 22+21");
    g_assert_cmpint(quantity(t, "attack"), ==, attack);
    g_assert_cmpint(quantity(t, "defence"), ==, defence);
    g_assert_cmpfloat_with_epsilon(chance(t, "winner", "Union"), carried, 1e-12);
}

static void odd_losses_in_a_charge_fall_on_the_least_hit(void)
{
    static const char *const orders[] = {"charge 1+2 at 21+22", "charge 2+1 at 22+21"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(Table) t = ADF(NULL);
        play(t, "chart impact-results.narrow.loser=1 impact-results.narrow.winner=0; lose 1+21 1");
        g_autofree char *order =
            g_strconcat(orders[i], " hits=1 attack=1 defence=0 roll 12 12 12 12 7 7", NULL);
        play(t, order);
        assert_field(t, "1", "strength", "7");
        assert_field(t, "2", "strength", "7");
        assert_field(t, "21", "strength", "7");
        assert_field(t, "22", "strength", "7");
    }
}

static void a_leader_steadies_the_same_two(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "chart grades.veteran.bmp=5 grades.trained.bmp=5 grades.elite.bmp=5 morale.loss.value=1");
    preview(t, "morale 3+2+1 leader");
    g_assert_cmpint(quantity(t, "mmp.1"), ==, 5 - 2);
    g_assert_cmpint(quantity(t, "mmp.2"), ==, 5 - 2);
    g_assert_cmpint(quantity(t, "mmp.3"), ==, 5);

    play(t, "fire 21 1+3+2 hits=3 leader morale=good");
    preview(t, "morale 3");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 1);
    preview(t, "morale 2");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 1 - 2);

    play(t, "undo; attach Bell 3");
    preview(t, "morale 2+1+3 leader");
    g_assert_cmpint(quantity(t, "mmp.1"), ==, 5 - 2);
    g_assert_cmpint(quantity(t, "mmp.2"), ==, 5);
    g_assert_cmpint(quantity(t, "mmp.3"), ==, 5 - 2);
}

static void a_leader_speeds_only_the_brigade_that_he_is_with(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart movement.infantry-line.value=6; attach Bell 1");
    preview(t, "move 2+1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 6 + 2);
    preview(t, "move 1+4");
    g_assert_cmpint(quantity(t, "allowance"), ==, 6);
}

static void friends_need_room_on_both_sides_from_every_battery(void)
{
    g_autoptr(Table) t = ADF(NULL);
    refuse(t, "fire 6 21 3.9 band=normal over=1 height=1 clearance=2", "range of 4 inches");
    refuse(t, "fire 6@8+7@5 21 band=normal over=1 height=1 clearance=3", "range of 6 inches");
    play(t, "fire 6 21 4 band=normal over=1 height=1 clearance=2");
}

static void a_division_in_sequence_rolls_once_with_its_general(void)
{
    g_autoptr(Table) t = table_new("adf",
                                   "id,side,division,brigade,name,arm,men,rating,arrives\n"
                                   "1,Union,Ames,Bell,1st Maine,infantry,480,,3\n"
                                   "2,Confederate,Fry,Gist,1st Texas,infantry,480,,3\n"
                                   "3,Confederate,Fry,Hood,2nd Texas,infantry,480,,4\n"
                                   "4,Confederate,Fry,,General Fry,leader,,1,3\n"
                                   "5,Confederate,Fry,Ives,3rd Texas,infantry,480,,9\n",
                                   NULL);
    play(t, "next; next");
    g_assert_cmpstr(due(t), ==, "[arrive 1][arrive 2+4+3]");
    play(t, "arrive 2+4+3 roll 6");
    g_assert_cmpstr(due(t), ==, "[arrive 1]");
    assert_field(t, "3", "arrives", "5");
    assert_field(t, "5", "arrives", "9");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-parties", a_check_that_waits_keeps_the_volleys_modifiers);
    ADD_TEST("adf-parties", every_target_checks_and_every_column_halts);
    ADD_TEST("adf-parties", a_later_targets_result_can_be_given);
    ADD_TEST("adf-parties", odd_hits_are_spread_over_a_brigade);
    ADD_TEST("adf-parties", each_targets_cover_counts_by_its_share);
    ADD_TEST("adf-parties", standing_cover_faces_the_front);
    ADD_TEST("adf-parties", the_strongest_leads_a_charge);
    ADD_TEST("adf-parties", odd_losses_in_a_charge_fall_on_the_least_hit);
    ADD_TEST("adf-parties", a_leader_steadies_the_same_two);
    ADD_TEST("adf-parties", a_leader_speeds_only_the_brigade_that_he_is_with);
    ADD_TEST("adf-parties", friends_need_room_on_both_sides_from_every_battery);
    ADD_TEST("adf-parties", a_division_in_sequence_rolls_once_with_its_general);
    return g_test_run();
}
