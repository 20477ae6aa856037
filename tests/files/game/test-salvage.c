/* Damage among a game's entries costs only what it must, and each loss is named. */
#include <glib/gstdio.h>

#include "files/games.h"

/* Opens to play the game of those orders, with the first `old` among its entries replaced. */
static AdjGame *open_spoilt(const char *orders, const char *old, const char *new)
{
    g_autofree char *path = scratch_path("game.xml");

    g_remove(path);
    g_autofree char *text = play_brickyard(path, orders);
    char *entries = strstr(text, "</start>");
    g_autofree char *spoilt = replaced(entries, old, new);
    *entries = '\0';
    g_autofree char *whole = g_strconcat(text, spoilt, NULL);
    write_file(path, whole, -1);
    return reopen(path, ADJ_OPEN_WRITE);
}

static AdjGame *twin_after(const char *orders)
{
    g_autofree char *path = scratch_path("twin.xml");

    g_remove(path);
    AdjGame *twin = new_brickyard(path);
    give(twin, orders);
    return twin;
}

/* The game stands as if just those orders had been given, and so does its repaired file. */
static void assert_as_after(const AdjGame *game, const char *orders)
{
    g_autoptr(AdjGame) twin = twin_after(orders);
    g_autoptr(AdjGame) again = reopen(adj_game_path(game), ADJ_OPEN_READ);

    g_assert_true(adj_state_equal(adj_game_context(game)->state, adj_game_context(twin)->state));
    g_assert_true(adj_state_equal(adj_game_context(again)->state, adj_game_context(twin)->state));
    g_assert_null(adj_game_repair(again));
}

static void assert_losses(const AdjGame *game, guint count)
{
    g_auto(GStrv) lines = g_strsplit(adj_game_repair(game), "\n", -1);

    g_assert_cmpuint(g_strv_length(lines), ==, count + 1);
}

static void test_unknown_is_damage(void)
{
    static const char *const edits[][3] = {
        {" to=\"4\"", " o=\"4\"", "“o”"},
        {"<entry order", "<entry mood=\"1\" order", "“mood”"},
        {"<result say", "<result sa", "“sa”"},
        {"<result ", "<weather/><result ", "<weather>"},
        {"<result ", "<result><set/></result><result ", "nothing inside"},
        {"<result ", "rain<result ", "stray text"},
        {"<result ", "<throw dice=\"d6\" is=\"1\" by=\"ap\"/><result ", "“by”"},
        {"<result ", "<fact overruled=\"no\"/><result ", "“overruled”"},
        {"<undo steps", "<undo far=\"1\" steps", "“far”"},
        {"<undo ", "<aside><waiting order=\"next\"/></aside><undo ", "<waiting>"},
        {"<undo ", "<weather kind=\"rain in the west\"/>\n<undo ", "no entry"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nnote one\nundo", edits[i][0], edits[i][1]);

        assert_mentions(adj_game_repair(game), edits[i][2]);
        assert_losses(game, 1);
    }
}

static void test_spoilt_note_costs_itself(void)
{
    static const char *const typed[] = {"note salt & pork", "note a < b", "note \"so\"", "note \xFF",
                                        "note <!--"};

    for (guint i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nnote two\nnext\nlose 101 1", "note two", typed[i]);

        assert_mentions(adj_game_repair(game), "Entry 2, “note");
        assert_losses(game, 1);
        assert_as_after(game, "lose 101 1\nnext\nlose 101 1");
    }
}

static void test_those_that_rest_on_it_are_named(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nlose 102 1\nlose 101 2\nlose 103 1", " to=", " o=");

    assert_mentions(adj_game_repair(game), "Entry 1, “lose 101 1”");
    assert_mentions(adj_game_repair(game), "Entry 3, “lose 101 2”");
    assert_losses(game, 2);
    assert_as_after(game, "lose 102 1\nlose 103 1");
}

static void test_lost_entry_can_be_given_again(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nlose 102 1", " to=", " o=");

    give(game, "mend 1\nagain");
    assert_as_after(game, "lose 101 1\nlose 102 1");
}

static void test_undo_counts_the_lost_entry(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nnote two\nlose 102 1\nundo 2\nlose 103 1", "two", "&");

    assert_losses(game, 1);
    assert_as_after(game, "lose 101 1\nlose 103 1");
}

static void test_mends_keep_their_numbers(void)
{
    g_autoptr(AdjGame) game =
        open_spoilt("note one\nlose 101 1\nlose 102 1\nmend 2\nagain 2 lose 101 2", "one", "&");

    assert_losses(game, 1);
    assert_as_after(game, "lose 101 2\nlose 102 1");
}

static void test_mend_of_the_lost_entry(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nmend 1\nagain 1 lose 101 2", " to=", " o=");

    assert_losses(game, 1);
    assert_as_after(game, "lose 101 2");
}

static void test_lost_mend(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nmend 1\nagain 1 lose 102 1", "<takes-back", "<takes");

    assert_losses(game, 2);
    assert_as_after(game, "lose 101 1");
}

static void test_lost_redo_undoes_nothing_more(void)
{
    g_autoptr(AdjGame) game =
        open_spoilt("lose 101 1\nlose 102 1\nundo\nredo\nundo\nlose 103 1", "<redo", "<r&do");

    assert_mentions(adj_game_repair(game), "An undo or redo after entry 1");
    assert_as_after(game, "lose 101 1\nlose 103 1");
}

static void test_hole_of_unknown_length(void)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *text = play_brickyard(path, "lose 101 1\nnote two\nnote three\nundo 2\nlose 103 1");
    gsize length = strlen(text);
    char *from = strstr(text, "note two");

    memset(from, 0, (gsize) (strstr(text, "note three") - from));
    write_file(path, text, (gssize) length);
    g_autoptr(AdjGame) game = reopen(path, ADJ_OPEN_WRITE);
    assert_mentions(adj_game_repair(game), "reaches back past the damage");
    assert_as_after(game, "lose 101 1\nlose 103 1");
}

static void test_stray_letter_shifts_nothing(void)
{
    g_autoptr(AdjGame) game = open_spoilt("lose 101 1\nundo\nlose 102 1", "</entry>", "</entry>x");

    assert_mentions(adj_game_repair(game), "No entry was dropped");
    assert_as_after(game, "lose 102 1");
}

static void test_spoilt_slash_adds_no_entry(void)
{
    g_autoptr(AdjGame) game = open_spoilt("note one\nlose 102 1\nundo", "</entry>", "<<entry>");

    g_assert_cmpuint(adj_history_length(adj_game_context(game)->history), ==, 2);
}

static void test_dice_go_on_as_they_would(void)
{
    static const char orders[] = "note one\nundo\nnote two\nnote three\nundo\nnote four";
    static const char *const spoilt[] = {"two", "steps"};

    for (guint i = 0; i < G_N_ELEMENTS(spoilt); i++) {
        adj_game_close(open_spoilt(orders, spoilt[i], "&"));
        g_autofree char *path = scratch_path("game.xml");
        g_autoptr(AdjGame) game = reopen(path, ADJ_OPEN_WRITE);
        g_autoptr(AdjGame) twin = twin_after(orders);

        for (guint n = 0; n < 5; n++) {
            g_autoptr(AdjRuling) ours = adj_game_do(game, "morale 206 anyway", NULL);
            g_autoptr(AdjRuling) theirs = adj_game_do(twin, "morale 206 anyway", NULL);

            g_assert_cmpuint(ours->entry->rolls->len, >, 0);
            g_assert_cmpstr(ours->entry->order, ==, theirs->entry->order);
            give(game, "undo");
            give(twin, "undo");
        }
    }
}

static void test_late_line_is_named(void)
{
    g_autofree char *blank = g_strnfill(70000, '\n');
    g_autofree char *late = g_strconcat(blank, "<undo far=\"1\" ", NULL);
    g_autoptr(AdjGame) game = open_spoilt("note one\nundo", "<undo ", late);
    g_autofree char *kept = scratch_path("game.xml.damaged");
    g_autofree char *text = read_file(kept);
    guint line = 1;

    for (const char *at = text, *undo = strstr(text, "<undo"); at < undo; at++)
        line += *at == '\n';
    g_autofree char *place = g_strdup_printf("Line %u:", line);
    assert_mentions(adj_game_repair(game), place);
}

/* Whatever one byte becomes, the other entries, which have nothing to do with one another, all stand. */
static void test_any_byte(void)
{
    static const char bytes[] = {'&', '<', '>', '"', '/', '\0', '\n', 'x'};
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *text = play_brickyard(path, "note one\nlose 101 1\nnote three\nlose 102 1\nundo 2");
    gsize length = strlen(text);
    g_autoptr(GRand) random = g_rand_new_with_seed(1863);

    for (char *at = strstr(text, "<entry order=\"lose 101"); *at != '\n'; at++) {
        char was = *at;

        *at = bytes[g_rand_int_range(random, 0, G_N_ELEMENTS(bytes))];
        write_file(path, text, (gssize) length);
        *at = was;
        g_autoptr(AdjGame) game = reopen(path, ADJ_OPEN_READ);
        const AdjHistory *history = adj_game_context(game)->history;
        g_assert_cmpuint(adj_history_length(history), ==, 4);
        g_assert_cmpuint(adj_history_cursor(history), ==, 2);
        g_assert_cmpuint(adj_history_entry(history, 3)->changes->len, >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/salvage/nothing-unknown-is-skipped", test_unknown_is_damage);
    g_test_add_func("/salvage/a-spoilt-slash-adds-no-entry", test_spoilt_slash_adds_no_entry);
    g_test_add_func("/salvage/a-spoilt-note-costs-only-itself", test_spoilt_note_costs_itself);
    g_test_add_func("/salvage/those-that-rest-on-it-are-named", test_those_that_rest_on_it_are_named);
    g_test_add_func("/salvage/a-lost-entry-can-be-given-again", test_lost_entry_can_be_given_again);
    g_test_add_func("/salvage/undo-counts-the-lost-entry", test_undo_counts_the_lost_entry);
    g_test_add_func("/salvage/mends-keep-their-numbers", test_mends_keep_their_numbers);
    g_test_add_func("/salvage/a-mend-of-the-lost-entry-stands", test_mend_of_the_lost_entry);
    g_test_add_func("/salvage/a-lost-mend-leaves-the-first-result", test_lost_mend);
    g_test_add_func("/salvage/a-lost-redo-undoes-nothing-more", test_lost_redo_undoes_nothing_more);
    g_test_add_func("/salvage/no-undo-crosses-a-hole", test_hole_of_unknown_length);
    g_test_add_func("/salvage/a-stray-letter-shifts-nothing", test_stray_letter_shifts_nothing);
    g_test_add_func("/salvage/the-dice-go-on-as-they-would", test_dice_go_on_as_they_would);
    g_test_add_func("/salvage/a-line-past-65535-is-named", test_late_line_is_named);
    g_test_add_func("/salvage/any-byte-costs-one-entry-at-most", test_any_byte);
    return g_test_run();
}
