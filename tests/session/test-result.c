/* The last result, as the players are told it. */
#include "engine/wording.h"
#include "session/order/result.h"
#include "support/sitting.h"

static void assert_players_see(Sitting *s, const char *order)
{
    g_auto(AdjResult) result = adj_result_for_players(adj_game_context(s->game));

    g_assert_cmpstr(result.entry->order, ==, order);
}

static void test_mended(Sitting *s, gconstpointer data)
{
    sitting_do(s, "lose 101 1");
    sitting_do(s, "lose 206 1");
    sitting_do(s, "mend 2");
    assert_players_see(s, "lose 101 1");
    sitting_do(s, "again 2 lose 206 2");
    assert_players_see(s, "lose 206 2");
}

static void test_long_name(Sitting *s, gconstpointer data)
{
    const AdjContext *context = adj_game_context(s->game);
    g_autofree char *name = g_strnfill(4000, 'W');
    g_autofree char *line = g_strconcat("set 103 name=", name, NULL);
    g_autofree char *start = g_strdup_printf("%.100s…", name);

    sitting_do(s, line);

    g_autofree char *worded = adj_word_value(context, adj_key(sitting_key(s, "103")));
    g_assert_cmpstr(worded, ==, start);
    g_assert_cmpstr(adj_record_name(adj_state_get(context->state, sitting_key(s, "103"))), ==, name);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/result/a-mended-one-takes-the-place-of-the-old", Sitting, NULL, sitting_open, test_mended,
               sitting_close);
    g_test_add("/result/a-long-name-is-cut-in-sentences-and-kept-whole", Sitting, NULL, sitting_open,
               test_long_name, sitting_close);
    return g_test_run();
}
