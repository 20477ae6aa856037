/* A whole turn of McPherson's Ridge by the brigade series' rules, in the real window. */
#include "app/playing.h"
#include "engine/wording.h"
#include "game/recipe.h"
#include "support/table.h"

/* Reading the window is slow, so most results are read from the file. */
static void expect(const Playing *playing, guint n_entries, const char *result)
{
    playing_wait_for_entries(playing, n_entries);

    g_autoptr(AdjGame) game = playing_read(playing);
    g_autofree char *said = adj_word_messages(adj_game_context(game), playing_last_entry(game)->summary);
    assert_has(said, result);
}

static void give(const Playing *playing, const char *keys, guint n_entries, const char *result)
{
    driver_type(playing->driver, keys);
    expect(playing, n_entries, result);
}

static void do_what_is_due(const Playing *playing, const char *rolls, guint n_entries, const char *result)
{
    driver_key(playing->driver, "alt+1");
    if (rolls)
        driver_type(playing->driver, rolls);
    expect(playing, n_entries, result);
}

static void play_the_confederates(const Playing *playing)
{
    give(playing, "o Hill attack in-person \"Go in\"\n", 1, "delivered at once");
    /* Lee's 4 and Hill's 1, in person and complex, come to 5, where a 6 is the shorter delay. */
    do_what_is_due(playing, "6\n", 2, "a roll of 1 to 2");
    give(playing, "next\nmove 201\n", 4, "up to 6 movement points");
    /* An A level of breech-loaders at one hex is 6 points, and a 6 on that column one casualty. At morale B
     * a 4 is one straggler, and 55 is shaken. */
    give(playing, "next\nf 103 201 1\n6\n4\n55\n", 6, "Archer's brigade is shaken");
    give(playing, "next\n", 7, "rally");
    do_what_is_due(playing, NULL, 8, "Archer's brigade is back to normal");
}

static void play_the_union(const Playing *playing)
{
    give(playing, "next\no Buford move 4 oral\n", 10, "delivered on turn 2. Union has 12 command points");
    give(playing, "next\nmove 101\n", 12, "up to 6 movement points");
    /* An A level of muskets at two hexes is 2 points, and a 7 on that column half a casualty. */
    give(playing, "next\nf 202 101 2\n7\n3\n1\n55\n", 14, "Cutler's brigade is shaken");
    give(playing, "next\n", 15, "rally");
    do_what_is_due(playing, NULL, 16, "Cutler's brigade is back to normal");
}

static void a_full_turn_is_played_from_the_keyboard(Playing *playing, gconstpointer recipe)
{
    play_the_confederates(playing);
    play_the_union(playing);

    give(playing, "next\n", 17, "Turn 2 begins");
    driver_wait_for(playing->driver, "Heth took small-arms fire*");
    do_what_is_due(playing, "3\n", 18, "Heth keeps attacking");
    do_what_is_due(playing, "2\n", 19, "Hill accepts the order to attack");
    driver_key(playing->driver, "Escape");
    driver_click(playing->driver, "Board > Confederate*");
    driver_wait_for(playing->driver, "Notes > Go in");

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_cmpint(adj_record_int(playing_unit(game, "201"), ADJ_UNIT_STRENGTH), ==, 12 - 1);
    g_assert_cmpint(adj_record_int(playing_unit(game, "201"), ADJ_UNIT_STRAGGLERS), ==, 1);
    g_assert_cmpint(adj_record_int(playing_unit(game, "101"), ADJ_UNIT_STRENGTH), ==, 16);
}

int main(int argc, char **argv)
{
    static const AdjRecipe recipe = {.rules = "cwb", .scenario = "mcphersons-ridge"};
    g_test_init(&argc, &argv, NULL);
    g_test_add("/cwb/a_full_turn_is_played_from_the_keyboard", Playing, &recipe, playing_start,
               a_full_turn_is_played_from_the_keyboard, playing_finish);
    return g_test_run();
}
