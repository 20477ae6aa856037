/* The orders that edit the armies, and reinforcements. */
#include "engine/army/labels.h"
#include "engine/army/tally.h"
#include "engine/log/preparation.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "files/scratch.h"
#include "game/recipe.h"
#include "support/table.h"
#include "systems/registry.h"

#define ADF table_new("adf", "brickyard", NULL)
#define SNB3 table_new("snb3", "brickyard", NULL)

static void a_new_unit_is_mustered_by_its_system(void)
{
    g_autoptr(Table) adf = ADF;
    g_autoptr(Table) snb3 = SNB3;
    const char *orders =
        "add Coster name=\"73rd Pennsylvania\" men=360 id=150; add Coster name=Wiedrich guns=6 id=151";
    play(adf, orders);
    play(snb3, orders);
    assert_field(adf, "150", "strength", "6");  /* 60 men a figure */
    assert_field(adf, "151", "strength", "3");  /* 2 guns a section */
    assert_field(snb3, "150", "strength", "9"); /* 40 men a casting */
    assert_field(snb3, "151", "strength", "6");
    assert_field(snb3, "151", "serves", "Coster");
}

static void adding_leaves_what_has_befallen_the_others(void)
{
    g_autoptr(Table) t = SNB3;
    play(t, "set Hays ammo=0; set 201 strength=0");
    g_autofree char *before = snapshot(t);
    play(t, "add Hays like=202");
    g_autofree char *after = snapshot(t);
    g_assert_true(g_str_has_prefix(after, before));
}

static void a_train_named_after_its_formation_is_renamed_with_it(void)
{
    g_autoptr(Table) t = SNB3;
    play(t, "organize division Rodes in=Ewell; renumber Rodes 900; add Rodes arm=train name=Wagons id=901");
    play(t, "set Rodes name=Johnson");
    assert_field(t, "900", "name", "\"Johnson's train\"");
    assert_field(t, "901", "name", "Wagons");
}

static void like_copies_the_roster_and_not_the_losses(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "set 103 player=Ann grade=elite; lose 103 2; set 103 ammo=low; add Coster like=103");
    assert_field(t, "106", "name", "\"135th New York\"");
    assert_field(t, "106", "player", "Ann");
    assert_field(t, "106", "grade", "elite");
    assert_field(t, "106", "strength", "7");
    assert_field(t, "106", "ammo", "full");
    play(t, "add Coster like=103 men=120; add Hays like=201; add Union like=104 weapon=3-inch id=9");
    assert_field(t, "107", "strength", "2");
    assert_field(t, "211", "name", "\"10th Louisiana\"");
    assert_field(t, "9", "guns", "\"4 3-inch\"");
}

static void names_count_on(void)
{
    static const char *const pairs[][2] = {
        {"5th Louisiana", "6th Louisiana"}, {"10th Ohio", "11th Ohio"},
        {"20th Maine", "21st Maine"},       {"2d Iowa", "3rd Iowa"},
        {"111th NY", "112th NY"},           {"Battery B, 4th US", "Battery C, 4th US"},
        {"Pickets", "Pickets 2"},           {"Pickets 9", "Pickets 10"},
        {"Légion 1", "Légion 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *next = adj_name_after(pairs[i][0], NULL, NULL);
        g_assert_cmpstr(next, ==, pairs[i][1]);
    }
}

static void a_unit_that_makes_no_sense_is_refused(void)
{
    g_autoptr(Table) t = ADF;
    refuse(t, "add Hays name=Nobody", "neither men nor strength");
    refuse(t, "add Hays men=300 id=101", "has the label 101 already");
    refuse(t, "add Hays men=300 weapon=napoleon", "not for the arm");
    refuse(t, "add Hays arm=leader men=300", "has no “men”");
    refuse(t, "add Hays men=300 parent=Avery", "parent");
}

static void a_reinforcement_waits_for_its_turn(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "add Coster men=300 arrives=4:30pm");
    assert_has(said(t), "arrives on turn 3");
    refuse(t, "fire 106 201 2", "has not arrived");
}

static void a_formation_takes_its_place_and_what_its_system_gives_it(void)
{
    g_autoptr(Table) t = SNB3;
    play(t, "organize division Rodes in=Ewell; organize brigade O'Neal's Alabama brigade in=Rodes");
    assert_field(t, "Rodes's train", "parent", "Rodes");
    assert_field(t, "Rodes/O'Neal's Alabama brigade", "ammo", "1");
    play(t, "organize brigade in=Rodes \"A in=B\"");
    assert_field(t, "A in=B", "parent", "Rodes");
    refuse(t, "organize brigade HAYS in=Early", "there already");
    refuse(t, "set Avery name=Hays", "there already");
    refuse(t, "organize corps Hill in=Early", "must stay below");
    refuse(t, "organize brigade Gordon", "belongs to");
}

static void a_side_can_always_be_named_in_an_order(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "organize brigade Union in=Early; add Union men=300 id=9");
    g_assert_cmpint(adj_army_parent(t->context->state, who(t, "9"))->who, ==, ADJ_WHO_SIDE);
    refuse(t, "organize side 3", "taken for a label");
}

static void a_transfer_leaves_its_column_and_a_battery_serves_its_new_brigade(void)
{
    g_autoptr(Table) t = SNB3;
    play(t, "set Hays column=201+202+203; transfer 202 Avery; transfer 104 Coster");
    assert_field(t, "Hays", "column", "201+203");
    assert_field(t, "104", "serves", "Coster");
    play(t, "transfer 104 Union");
    assert_field(t, "104", "serves", "none");
    refuse(t, "transfer Early Hays", "must stay below");
}

static void only_a_unit_that_has_not_played_changes_sides_and_its_ties_are_cut(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "set 105 attached=101; transfer 101 Hays; lose 102 1");
    assert_field(t, "105", "attached", "none");
    refuse(t, "transfer Coster Early", "cannot change sides");
}

static void renumbering_follows_the_roster_and_passes_over_others_labels(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "renumber Avery 103");
    assert_field(t, "Isaac Avery", "id", "106");
    assert_field(t, "57th North Carolina", "id", "109");
    play(t, "renumber Hays");
    assert_field(t, "Harry Hays", "id", "201");
    assert_field(t, "9th Louisiana", "id", "206");
}

static void nothing_refers_to_what_is_deleted_and_the_log_still_names_it(void)
{
    g_autoptr(Table) t = SNB3;
    play(t, "set 102 grade=green; set 104 serves=Coster; set 105 attached=102; delete 102");
    assert_field(t, "105", "attached", "none");
    play(t, "delete Coster; organize side Locals; delete Confederate");
    assert_field(t, "104", "serves", "none");
    assert_field(t, "game", "first", "Union");
    refuse(t, "delete Locals", "two sides");
    table_reopen(t);
    g_autofree char *first =
        adj_word_messages(t->context, adj_history_entry(t->context->history, 0)->summary);
    g_assert_cmpstr(first, ==, "154th New York: Grade is now Green.");
}

static void a_unit_that_has_fought_is_not_deleted(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "fire 103 206 2 losses=0 morale=good roll 9");
    refuse(t, "delete 206", "“remove”");
    refuse(t, "delete Coster", "“remove”");
    play(t, "undo; delete 206");
}

static void a_mend_never_brings_back_a_label_that_is_taken(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "delete 101; add Hays men=300 id=101");
    refuse(t, "mend 1", "rests on");
}

static void a_unit_added_again_keeps_its_dice(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "add Hays men=300; morale Hays; mend 1 anyway; again; again");
    g_assert_cmpstr(t->last->entry->order, ==, adj_history_entry(t->context->history, 1)->order);
}

static void strength_follows_men_until_there_are_losses(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "lose 103 1; set Coster men=600");
    assert_field(t, "101", "strength", "10");
    assert_field(t, "102", "full_strength", "10");
    assert_field(t, "103", "strength", "6");
    assert_has(warned(t), "134th New York has taken losses");
}

static void a_unit_may_change_its_arm_until_it_has_played(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "set 105 attached=102; set 101 guns=6 arm=artillery; set 102 arm=leader; lose 103 1");
    assert_field(t, "101", "strength", "3");
    assert_field(t, "101", "formation", "unlimbered");
    assert_field(t, "105", "attached", "none");
    refuse(t, "set 103 arm=artillery", "Only infantry and cavalry");
}

static void a_date_is_read_in_any_usual_spelling(void)
{
    static const char *const dates[] = {"1862-09-17", "17 September 1862", "Sept. 17th, 1862", "9/17/1862",
                                        "1862/9/17"};
    g_autoptr(Table) t = ADF;
    for (size_t i = 0; i < G_N_ELEMENTS(dates); i++) {
        g_autofree char *order = g_strdup_printf("set game date=none; set game date=\"%s\"", dates[i]);
        play(t, order);
        assert_field(t, "game", "date", "1862-09-17");
    }
    refuse(t, "set game date=9/17/62", "not a date");
    refuse(t, "set game date=\"September 1862\"", "not a date");
    refuse(t, "set game date=\"31 September 1862\"", "not a date");
}

static void a_briefing_keeps_its_paragraphs(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "set game briefing=\"Hold. ¶ Help comes.\"");
    table_reopen(t);
    g_assert_cmpstr(adj_record_text(who(t, "game"), ADJ_GAME_BRIEFING), ==, "Hold.\n\nHelp comes.");
    assert_field(t, "game", "briefing", "\"Hold.¶Help comes.\"");
}

static void the_opening_ends_at_the_first_order_of_play(void)
{
    g_autoptr(Table) t = ADF;
    play(t, "add Hays men=300; note ready; switch ammunition off; set 101 men=300; next; delete 211");
    g_assert_cmpuint(adj_history_preparation(t->context->history), ==, 4);
    play(t, "undo 4");
    g_assert_cmpuint(adj_history_preparation(t->context->history), ==, 2);
}

static void the_army_that_the_opening_leaves_is_the_one_that_starts(void)
{
    g_autoptr(Table) t = table_new("adf", NULL, NULL);
    play(t, "add Union men=600; lose 101 1");
    g_autoptr(GArray) men = adj_tally_by_turn(t->context, who(t, "Union"));
    g_assert_cmpint(g_array_index(men, gint64, 0), ==, 600);
    g_assert_cmpint(g_array_index(men, gint64, 1), ==, 540);
}

static void an_empty_game_has_two_sides_and_nothing_due(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, NULL, NULL);
        for (int phase = 0; phase < 12; phase++) {
            g_assert_cmpstr(due(t), ==, "");
            play(t, "next");
        }
        play(t, "add Confederate men=300; add Union arm=leader");
        g_assert_cmpstr(due(t), ==, "");
        assert_field(t, "101", "parent", "Union");
        assert_field(t, "201", "parent", "Confederate");
    }
}

static void reinforcements_join_their_namesakes_as_one_entry(void)
{
    g_autofree char *path = scratch_file("more.csv", "id,side,division,brigade,name,arm,men,arrives\n"
                                                     "201,confederate,Early,Gordon,13th Georgia,,312,3\n"
                                                     "301,confederate,Early,Hays,1st Louisiana,,172,\n");
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id,
                                       "id,side,corps,division,brigade,name,men\n"
                                       "101,Union,XI,Steinwehr,Coster,27th Pennsylvania,284\n"
                                       "201,Confederate,Ewell,Early,Hays,5th Louisiana,196\n"
                                       "210,Confederate,Ewell,Early,Hays,6th Louisiana,218\n",
                                       NULL);
        g_autofree char *start = snapshot(t);
        g_autoptr(AdjSetup) setup = adj_recipe_prepare(&(AdjRecipe){(*system)->id, .roster = path}, NULL);
        g_autoptr(AdjRuling) ruling = adj_game_reinforce(t->game, setup, NULL);
        g_autofree char *summary = adj_word_messages(t->context, ruling->entry->summary);
        g_autofree char *warnings = adj_word_messages(t->context, ruling->entry->warnings);
        g_assert_cmpstr(summary, ==, "2 units join Confederate.");
        assert_has(warnings, "The label 201 is taken, so 13th Georgia has 21");

        table_reopen(t);
        g_assert_true(adj_army_parent(t->context->state, who(t, "Gordon")) == who(t, "Ewell/Early"));
        assert_field(t, "301", "parent", "Hays");
        assert_field(t, "13th Georgia", "arrives", "3");
        g_assert_cmpuint(adj_history_preparation(t->context->history), ==, 1);
        play(t, "undo");
        g_autofree char *end = snapshot(t);
        g_assert_cmpstr(end, ==, start);
    }
}

static void reinforcements_join_the_side_that_they_mean(void)
{
    g_autofree char *path =
        scratch_file("more.csv", "id,side,brigade,name,men\n290,C.S.A.,Hays,1st Louisiana,172\n");
    g_autoptr(Table) t = ADF;
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&(AdjRecipe){"adf", .roster = path}, NULL);
    g_autoptr(AdjRuling) ruling = adj_game_reinforce(t->game, setup, NULL);

    g_assert_nonnull(ruling);
    g_assert_true(adj_army_parent(t->context->state, who(t, "290")) == who(t, "Early/Hays"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("editing", a_new_unit_is_mustered_by_its_system);
    ADD_TEST("editing", adding_leaves_what_has_befallen_the_others);
    ADD_TEST("editing", a_train_named_after_its_formation_is_renamed_with_it);
    ADD_TEST("editing", like_copies_the_roster_and_not_the_losses);
    ADD_TEST("editing", names_count_on);
    ADD_TEST("editing", a_unit_that_makes_no_sense_is_refused);
    ADD_TEST("editing", a_reinforcement_waits_for_its_turn);
    ADD_TEST("editing", a_formation_takes_its_place_and_what_its_system_gives_it);
    ADD_TEST("editing", a_side_can_always_be_named_in_an_order);
    ADD_TEST("editing", a_transfer_leaves_its_column_and_a_battery_serves_its_new_brigade);
    ADD_TEST("editing", only_a_unit_that_has_not_played_changes_sides_and_its_ties_are_cut);
    ADD_TEST("editing", renumbering_follows_the_roster_and_passes_over_others_labels);
    ADD_TEST("editing", nothing_refers_to_what_is_deleted_and_the_log_still_names_it);
    ADD_TEST("editing", a_unit_that_has_fought_is_not_deleted);
    ADD_TEST("editing", a_mend_never_brings_back_a_label_that_is_taken);
    ADD_TEST("editing", a_unit_added_again_keeps_its_dice);
    ADD_TEST("editing", strength_follows_men_until_there_are_losses);
    ADD_TEST("editing", a_unit_may_change_its_arm_until_it_has_played);
    ADD_TEST("editing", a_date_is_read_in_any_usual_spelling);
    ADD_TEST("editing", a_briefing_keeps_its_paragraphs);
    ADD_TEST("editing", the_opening_ends_at_the_first_order_of_play);
    ADD_TEST("editing", the_army_that_the_opening_leaves_is_the_one_that_starts);
    ADD_TEST("editing", an_empty_game_has_two_sides_and_nothing_due);
    ADD_TEST("editing", reinforcements_join_their_namesakes_as_one_entry);
    ADD_TEST("editing", reinforcements_join_the_side_that_they_mean);
    return g_test_run();
}
