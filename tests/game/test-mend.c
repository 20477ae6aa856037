/* Mending an earlier result. No test here leans on a chart's numbers: results are overruled, or compared. */
#include "engine/army/tally.h"
#include "engine/log/mending.h"
#include "engine/orders/orders.h"
#include "engine/system.h"
#include "files/game/soundness.h"
#include "model/limits.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

#define BRICKYARD table_new("adf", "brickyard", "-ammunition")

static void assert_state_is(Table *t, const char *expected)
{
    g_autofree char *now = snapshot(t);
    g_assert_cmpstr(now, ==, expected);
}

static void assert_waiting(Table *t, const char *expected)
{
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (guint number = 0; (number = adj_history_next_waiting(t->context->history, number));)
        g_string_append_printf(numbers, "%s%u", numbers->len ? " " : "", number);
    g_assert_cmpstr(numbers->str, ==, expected);
}

static void give_all_again(Table *t)
{
    while (adj_history_n_waiting(t->context->history) > 0)
        play(t, "again");
}

static void one_entry_goes_alone_and_the_others_stand(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(Table) without = BRICKYARD;
    play(t, "fire 103 206 2 losses=2 morale=shaken; lose 101 1; fire 201 102 2 losses=1 morale=good; mend 1");
    play(without, "lose 101 1; fire 201 102 2 losses=1 morale=good");
    g_autofree char *expected = snapshot(without);
    table_reopen(t);
    assert_state_is(t, expected);
    assert_waiting(t, "1");
    g_autofree char *line = adj_mending_line(t->context, 1);
    g_assert_cmpstr(line, ==, "again 1 fire 103 at 206 2 losses=2 morale=shaken");
}

static void a_mended_shot_is_as_if_it_had_been_given_rightly(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(Table) right = BRICKYARD;
    play(t, "fire 103 206 2 dice=3 check=no roll 11; lose 101 1; fire 102 207 2 dice=3 check=no "
            "roll 12");
    play(t, "mend 3; again 3 fire 102 207 2 woods dice=3 check=no");
    g_assert_cmpuint(g_array_index(t->last->entry->rolls, AdjRoll, 0).value, ==, 12);
    g_autofree char *given = g_strdup(t->last->entry->order);
    play(right, "fire 103 206 2 dice=3 check=no roll 11; lose 101 1");
    play(right, given);
    g_autofree char *expected = snapshot(right);
    assert_state_is(t, expected);
    assert_waiting(t, "");
}

static void entries_that_rest_on_it_are_named_and_go_only_on_the_umpires_word(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "lose 206 1; lose 101 1; fire 206 103 2 losses=1 morale=good; lose 103 1; lose 207 1");
    refuse(t, "mend 1", "Entries 3 and 4 rest on entry 1");
    play(t, "mend 1 anyway");
    assert_waiting(t, "1 3 4");
}

static void a_later_loss_to_the_firer_is_not_in_the_way_of_its_shot(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "fire 103 206 2 losses=1 morale=good; remove 103");
    g_autofree char *before = snapshot(t);
    refuse(t, "mend 1", "Entry 2 rests");
    play(t, "mend 1 anyway");
    give_all_again(t);
    assert_state_is(t, before);
}

static void one_undo_cancels_a_mend_and_nothing_waits(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "lose 206 1; lose 206 1");
    g_autofree char *before = snapshot(t);
    play(t, "mend 1 anyway; again; undo");
    assert_waiting(t, "1 2");
    play(t, "undo");
    table_reopen(t);
    assert_waiting(t, "");
    assert_state_is(t, before);
    refuse(t, "again", "No order is waiting");
    play(t, "redo 2");
    assert_waiting(t, "2");
}

static void an_order_is_given_again_in_its_own_phase(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "lose 103 7; lose 101 1; next; note dusk; next; lose 102 2; chart fire-modifiers.woods.value=-7");
    play(t, "mend 1 anyway");
    assert_waiting(t, "1 3 5 6");
    assert_field(t, "game", "turn", "1");
    play(t, "drop");
    give_all_again(t);
    g_autoptr(GArray) men = adj_tally_by_turn(t->context, who(t, "Coster"));
    g_assert_cmpuint(men->len, ==, 3);
    g_assert_cmpint(g_array_index(men, gint64, 0), ==, 284 + 240 + 400);
    g_assert_cmpint(g_array_index(men, gint64, 1) - g_array_index(men, gint64, 2), ==, 120);
    g_assert_cmpint(adj_tally(t->context, who(t, "103")).men_lost, ==, 0);
}

static void what_rests_on_an_added_row_goes_back_with_it(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    g_autofree char *start = snapshot(t);
    play(t, "chart grades.militia.after=green; chart grades.militia.bmp=9; set 101 grade=militia");
    refuse(t, "mend 1", "2 and 3");
    play(t, "mend 1 anyway");
    g_autofree char *now = snapshot(t);
    g_assert_cmpstr(now, ==, start);
}

static void results_stand_when_a_chart_correction_is_taken_back(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "chart fire-modifiers.woods.value=-7; fire 103 206 2 woods; next; mend 1");
    assert_has(warned(t), "entry 2");
    assert_waiting(t, "1");
    play(t, "again 1 chart fire-modifiers.woods.value=-6");
    preview(t, "fire 102 207 2 woods");
    int in_woods = quantity(t, "drm");
    preview(t, "fire 102 207 2");
    g_assert_cmpint(in_woods - quantity(t, "drm"), ==, -6);
}

static void only_a_standing_entry_can_be_mended(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "lose 206 1; mend 1");
    refuse(t, "mend 1", "waits");
    refuse(t, "mend 2", "part of a mend");
    refuse(t, "mend 3", "no entry 3");
    refuse(t, "again 2", "first that waits is entry 1");
    refuse(t, "again 1 undo", "cannot take the place");
    play(t, "again");
    refuse(t, "mend 1", "entry 3 took its place");
    play(t, "mend 3; drop");
    refuse(t, "mend 5", "part of a mend");
    play(t, "undo");
    refuse(t, "mend 5", "undone");
}

static void each_roll_goes_to_the_question_that_it_answered(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "morale 101+102+103 roll 4 ?5 6; mend 1");
    table_reopen(t);
    play(t, "again 1 morale 103+102");
    g_assert_cmpstr(t->last->entry->order, ==, "morale 103+102 roll 6 ?5");
    assert_has(warned(t), "roll of 4 on 2d6 is no longer needed");
}

static void a_new_question_is_asked_and_takes_nobodys_roll(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "morale 102+103 roll 5 6; mend 1");
    preview(t, "again 1 morale 101+102+103");
    g_assert_cmpint(t->last->status, ==, ADJ_RULING_WAITING);
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    play(t, "again 1 morale 101+102+103 roll 9");
    g_assert_cmpstr(t->last->entry->order, ==, "morale 101+102+103 roll 9 5 6");
}

static void a_roll_of_other_dice_is_dropped_and_asked_anew(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "fire 103 206 2 dice=3 check=no roll 4; mend 1");
    preview(t, "again 1 fire 103 206 2 dice=2 check=no");
    g_assert_cmpint(t->last->prompt->dice.count, ==, 2);
    assert_has(warned(t), "roll of 4 on 3d6 is dropped");
}

static void the_dice_follow_a_shot_to_its_right_target(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "fire 103 206 2 dice=3 check=no roll 4; mend 1; again 1 fire 103 207 2 dice=3 check=no");
    g_assert_cmpstr(t->last->entry->order, ==, "fire 103 at 207 2 dice=3 check=no roll 4");
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *) a, *(char *const *) b);
}

/* A record that an order makes takes a new key each time, and so may come in another place. */
static char *sorted_snapshot(Table *t)
{
    g_autofree char *text = snapshot(t);
    g_auto(GStrv) records = g_strsplit(text, "\n", -1);
    qsort((void *) records, g_strv_length(records), sizeof *records, by_text);
    return g_strjoinv("\n", records);
}

static void mend_and_check(Table *t, guint number)
{
    g_autofree char *before = snapshot(t);
    g_autofree char *sorted_before = sorted_snapshot(t);
    g_autofree char *mend = g_strdup_printf("mend %u anyway", number);
    g_autoptr(GError) error = NULL;
    play(t, mend);
    adj_state_check(t->context->state, t->context->charts, &error);
    g_assert_no_error(error);
    g_autofree char *mended = snapshot(t);
    play(t, "undo");
    assert_state_is(t, before);
    play(t, "redo");
    table_reopen(t);
    assert_state_is(t, mended);

    while (adj_history_n_waiting(t->context->history) > 0) {
        play(t, "again");
        g_assert_cmpstr(t->last->entry->order, ==,
                        adj_history_entry(t->context->history, t->last->entry->settles - 1)->order);
    }
    g_autofree char *sorted_after = sorted_snapshot(t);
    g_assert_cmpstr(sorted_after, ==, sorted_before);
}

/* An order given again is rightly worked by the charts as they then are, so those are left alone; and a
 * setting that changed nothing when it was given may rightly change something later. */
static gboolean is_plain_play(const AdjRuling *ruling)
{
    const AdjEntry *entry = ruling->entry;
    return !adj_procedure_is_about_log(ruling->order->procedure) &&
           !adj_changes_touch_charts(entry->changes) &&
           (entry->procedure != ADJ_USER || entry->changes->len > 0);
}

static void mend_at_random(const char *rules, guint32 seed)
{
    g_autoptr(Table) t = table_new(rules, example_for(rules, 0), NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (int round = 0; round < 4; round++) {
        for (int given = 0; given < 10;) {
            g_autofree char *line = any_order(t->context, rand);
            g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, line, ADJ_DICE_ROLL);
            if (is_plain_play(ruling))
                given += adj_game_commit(t->game, ruling, NULL);
        }
        guint last = adj_history_cursor(t->context->history);
        mend_and_check(t, last - (guint) g_rand_int_range(rand, 0, 10));
    }
}

static void mending_and_giving_all_again_unchanged_changes_nothing(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++)
        for (guint32 seed = 1; seed <= (g_test_slow() ? 150 : 4); seed++)
            mend_at_random((*system)->id, seed);
}

static void a_chart_order_may_be_as_long_when_it_is_given_again(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autofree char *gap = g_strnfill(ADJ_MAX_ORDER_BYTES, ' ');
    g_autofree char *chart = g_strconcat("again 1 chart", gap, "fire-modifiers.woods.value=-7", NULL);
    g_autofree char *loss = g_strconcat("again 1 lose", gap, "101 1", NULL);
    play(t, "chart fire-modifiers.woods.value=-8; mend 1");
    refuse(t, loss, "longer than the limit");
    play(t, chart);
    assert_waiting(t, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("mend", one_entry_goes_alone_and_the_others_stand);
    ADD_TEST("mend", a_mended_shot_is_as_if_it_had_been_given_rightly);
    ADD_TEST("mend", entries_that_rest_on_it_are_named_and_go_only_on_the_umpires_word);
    ADD_TEST("mend", a_later_loss_to_the_firer_is_not_in_the_way_of_its_shot);
    ADD_TEST("mend", one_undo_cancels_a_mend_and_nothing_waits);
    ADD_TEST("mend", an_order_is_given_again_in_its_own_phase);
    ADD_TEST("mend", what_rests_on_an_added_row_goes_back_with_it);
    ADD_TEST("mend", results_stand_when_a_chart_correction_is_taken_back);
    ADD_TEST("mend", only_a_standing_entry_can_be_mended);
    ADD_TEST("mend", each_roll_goes_to_the_question_that_it_answered);
    ADD_TEST("mend", a_new_question_is_asked_and_takes_nobodys_roll);
    ADD_TEST("mend", a_roll_of_other_dice_is_dropped_and_asked_anew);
    ADD_TEST("mend", the_dice_follow_a_shot_to_its_right_target);
    ADD_TEST("mend", mending_and_giving_all_again_unchanged_changes_nothing);
    ADD_TEST("mend", a_chart_order_may_be_as_long_when_it_is_given_again);
    return g_test_run();
}
