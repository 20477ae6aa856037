/* A whole turn of First Bull Run in the real window, which shows only what these rules use. */
#include "app/playing.h"
#include "game/recipe.h"

static void give(const Playing *playing, const char *keys, const char *result)
{
    driver_type(playing->driver, keys);
    driver_wait_for(playing->driver, result);
}

static void a_full_turn_is_played_from_the_keyboard(Playing *playing, gconstpointer recipe)
{
    give(playing, "f 108 201 4\n5\n", "Evans · Hit · Disordered*");
    give(playing, "next\n", "Both sides roll for the initiative.");
    give(playing, "i\n2\n5\n", "*Confederate has the initiative*");
    give(playing, "next\n", "Evans is disordered, and must roll to rally.");
    give(playing, "r 201 enemy\n2\n", "Evans · Routs · take off the table*");
    driver_wait_for(playing->driver, "*Confederate has lost 1 unit*");
    give(playing, "next\nmove 202\n", "*Bee may move up to 2 squares*");
    give(playing, "next\nnext\nc 101 202\n4\n5\n", "Bee · Hit · Disordered · back 1 square*");
    give(playing, "next\n", "*Union has lost 0 units*");
    give(playing, "next\n", "Between Turns > Confederate > Lost 1 unit this turn.");
    driver_key(playing->driver, "Escape");

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_true(adj_record_flag(playing_unit(game, "201"), ADJ_UNIT_REMOVED));
    g_assert_true(adj_record_is(playing_unit(game, "202"), ADJ_UNIT_MORALE, "disordered"));
    g_autofree char *board = driver_read(playing->driver, "Board");
    g_assert_nonnull(strstr(board, "Disordered"));
    g_assert_null(strstr(board, "figure"));
}

int main(int argc, char **argv)
{
    static const AdjRecipe recipe = {.rules = "portable", .scenario = "first-bull-run"};
    g_test_init(&argc, &argv, NULL);
    g_test_add("/portable/a_full_turn_is_played_from_the_keyboard", Playing, &recipe, playing_start,
               a_full_turn_is_played_from_the_keyboard, playing_finish);
    return g_test_run();
}
