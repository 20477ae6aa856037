/* What holds of any game: undo, dice, overrules, and the faults that other programs shipped. */
#include "engine/army/tally.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "model/limits.h"
#include "model/text.h"
#include "support/table.h"
#include "systems/registry.h"

#define BRICKYARD table_new("adf", "brickyard", NULL)

static void assert_state_is(Table *t, const char *expected)
{
    g_autofree char *now = snapshot(t);
    g_assert_cmpstr(now, ==, expected);
}

static void one_undo_takes_back_a_whole_volley(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autofree char *start = snapshot(t);
    play(t, "fire 103 206 2 losses=2 morale=shaken roll 18");
    g_assert_true(has_status(t, "103", "low-ammo"));
    g_assert_cmpstr(
        said(t), ==,
        "134th New York fires on 6th North Carolina. 6th North Carolina loses 2 figures and is shaken. "
        "Move it back 2 inches. 134th New York is low on ammunition.");
    g_autofree char *after = snapshot(t);
    play(t, "undo");
    assert_state_is(t, start);
    table_reopen(t);
    play(t, "redo");
    assert_state_is(t, after);
}

static void acting_and_undoing_twice_leaves_no_mark(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "set 103 ammo=out");
    g_autofree char *start = snapshot(t);
    play(t, "resupply 103; undo; resupply 103; undo");
    assert_state_is(t, start);
    play(t, "note a new line of play");
    refuse(t, "redo", "nothing to redo");
}

static void a_bonus_counts_once_and_the_lines_add_up(void)
{
    g_autoptr(Table) t = BRICKYARD;
    preview(t, "fire 206 103 2 flank");
    int without = quantity(t, "drm");
    preview(t, "fire 206 103 2 flank +1");
    play(t, "fire 206 103 2 flank +1");
    g_assert_cmpint(quantity(t, "drm"), ==, without + 1);
    int sum = 0;
    for (guint i = 0; i < t->last->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(t->last->entry->lines, AdjLine, i);
        if (line->kind == ADJ_LINE_MODIFIER && g_strcmp0(line->quantity, "drm") == 0)
            sum += adj_value_int(line->value);
    }
    g_assert_cmpint(sum, ==, without + 1);
}

static void a_word_is_for_one_order_and_disorder_stays(void)
{
    g_autoptr(Table) t = BRICKYARD;
    preview(t, "fire 102 206 2");
    int plain = quantity(t, "drm");
    play(t, "fire 103 206 2 flank losses=0 morale=disordered");
    preview(t, "fire 102 206 2");
    g_assert_cmpint(quantity(t, "drm"), ==, plain);
    assert_field(t, "206", "morale", "disordered");
}

static void resolving_again_does_not_reroll_but_a_new_entry_does(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 8; i++) {
        g_autoptr(AdjRuling) first = adj_game_resolve(t->game, "morale Hays", ADJ_DICE_ROLL);
        table_reopen(t);
        play(t, "morale Hays");
        g_assert_cmpstr(t->last->entry->order, ==, first->entry->order);
        g_hash_table_add(seen, g_strdup(first->entry->order));
        play(t, "undo");
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 8);
}

static void a_preview_rolls_nothing_and_asks_for_the_first_missing_roll(void)
{
    g_autoptr(Table) t = BRICKYARD;
    preview(t, "fire 103 206 2 dice=3 roll ?");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    g_assert_cmpint(t->last->prompt->dice.count, ==, 3);
    preview(t, "fire 103 206 2 dice=3 roll 16");
    g_assert_cmpint(t->last->prompt->dice.count, ==, 2);
    g_assert_cmpfloat_with_epsilon(chance(t, "losses", "0"), 0, 1e-12);
}

static void the_book_is_asked_for_results_and_not_for_the_dice_of_a_stand_in(void)
{
    static const char *const steps[][2] = {{"f 103 206", "losses"},
                                           {"f 103 206 losses=0", "check"},
                                           {"f 103 206 losses=0 roll 9", "check"},
                                           {"f 103 206 losses=1 roll 9", "morale"}};
    g_autoptr(Table) t = BRICKYARD;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, steps[i][0], ADJ_DICE_BOOK);
        g_assert_cmpint(ruling->status, ==, ADJ_RULING_WAITING);
        g_assert_cmpstr(ruling->prompt->quantity ? ruling->prompt->quantity->field.id : NULL, ==,
                        steps[i][1]);
    }
    play(t, "switch ammunition off; f 103 206 losses=1 morale=shaken");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "206", "strength", "7");
}

static void a_corrected_chart_is_the_users_and_can_be_undone(void)
{
    g_autoptr(Table) t = BRICKYARD;
    const char *id = adj_intern("fire-modifiers.woods.value");
    for (int pass = 0; pass < 2; pass++) {
        preview(t, "fire 103 206 2 woods");
        g_autoptr(GPtrArray) before = adj_entry_stand_ins(t->last->entry);
        g_assert_true(g_ptr_array_find(before, id, NULL));
        play(t, "chart fire-modifiers.woods.value=−7");
        table_reopen(t);
        preview(t, "fire 103 206 2 woods");
        g_assert_cmpint(quantity(t, "drm"), ==, -7);
        g_autoptr(GPtrArray) after = adj_entry_stand_ins(t->last->entry);
        g_assert_false(g_ptr_array_find(after, id, NULL));
        play(t, "undo");
    }
}

static void two_phases_make_half_an_hour_and_the_battle_ends(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "lose 103 7; next; next; lose 102 2");
    g_autofree char *clock = adj_word_clock(t->context);
    g_assert_cmpstr(clock, ==, "Turn 2 · 4:00 PM · Confederate active");
    g_autoptr(GArray) men = adj_tally_by_turn(t->context, who(t, "Coster"));
    g_assert_cmpuint(men->len, ==, 3);
    g_assert_cmpint(g_array_index(men, gint64, 0), ==, 284 + 240 + 400);
    g_assert_cmpint(g_array_index(men, gint64, 1), ==, 284 + 240);
    g_assert_cmpint(g_array_index(men, gint64, 2), ==, 284 + 120);
    play(t, "remove Union");
    g_assert_cmpstr(due(t), ==, "[end]");
    play(t, "end Confederate");
    assert_has(said(t), "Union lost 520 men");
}

static void a_volley_past_the_limit_is_refused(void)
{
    g_autoptr(GString) roster = g_string_new("side,name,men\nConfederate,Target,400\n");
    for (int i = 0; i <= ADJ_MAX_IN_A_VOLLEY; i++)
        g_string_append_printf(roster, "Union,Regiment %d,400\n", i);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, roster->str, NULL);
        refuse(t, "fire Union 1 1 anyway", "At most 500");
        play(t, "remove 2; fire Union 1 1");
    }
}

static void a_result_with_no_distance_causes_no_loss_that_was_not_given(void)
{
    static const struct {
        const char *rules, *example, *order, *target;
    } cases[] = {
        {"adf", "brickyard", "fire Early Coster losses=0 morale=good roll 17", "Coster"},
        {"snb3", "brickyard", "fire Early Coster losses=0 morale=good roll 17", "Coster"},
        {"cwb", "mcphersons-ridge", "fire Heth 101+104 losses=0 morale=good roll 12", "Union"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) t = table_new(cases[i].rules, cases[i].example, NULL);
        play(t, cases[i].order);
        g_assert_cmpint(adj_tally(t->context, who(t, cases[i].target)).men_lost, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("play", one_undo_takes_back_a_whole_volley);
    ADD_TEST("play", acting_and_undoing_twice_leaves_no_mark);
    ADD_TEST("play", a_bonus_counts_once_and_the_lines_add_up);
    ADD_TEST("play", a_word_is_for_one_order_and_disorder_stays);
    ADD_TEST("play", resolving_again_does_not_reroll_but_a_new_entry_does);
    ADD_TEST("play", a_preview_rolls_nothing_and_asks_for_the_first_missing_roll);
    ADD_TEST("play", the_book_is_asked_for_results_and_not_for_the_dice_of_a_stand_in);
    ADD_TEST("play", a_corrected_chart_is_the_users_and_can_be_undone);
    ADD_TEST("play", two_phases_make_half_an_hour_and_the_battle_ends);
    ADD_TEST("play", a_volley_past_the_limit_is_refused);
    ADD_TEST("play", a_result_with_no_distance_causes_no_loss_that_was_not_given);
    return g_test_run();
}
