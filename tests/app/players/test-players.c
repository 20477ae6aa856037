/* The players' window. */
#include "app/players/players-window.h"
#include "app/probe.h"
#include "app/shell/game-view.h"
#include "session/players.h"
#include "support/table.h"

/* The window holds the pending order, which `out` borrows unless it is NULL. */
static GtkWidget *show(Table *t, AdjPending **out)
{
    g_autoptr(AdjPending) pending = adj_pending_new(t->game);
    GtkWindow *window = adj_players_window_new(pending);

    if (out != NULL)
        *out = pending;
    gtk_window_present(window);
    return GTK_WIDGET(window);
}

static void it_says_who_must_roll_in_place_of_the_last_result(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    AdjPending *pending = NULL;
    GtkWidget *window = show(t, &pending);
    GtkWidget *result = find(window, is_of_type, "GtkScrolledWindow");

    play(t, "lose 101 1; set 206 player=Avery");
    adj_pending_set_typed(pending, "morale 206 fail=40");
    g_assert_null(find(window, says, "roll d100"));
    g_assert_nonnull(find(result, says, "101"));
    adj_pending_submit(pending);
    g_assert_nonnull(find(result, says, "Avery’s player: roll d100 for 206; 41 or more holds"));
    g_assert_null(find(result, says, "101"));
    g_assert_nonnull(find(window, says, "101"));
    adj_pending_abandon(pending);
    g_assert_null(find(window, says, "roll d100"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void it_shows_the_turn_and_the_last_result_and_in_an_open_game_its_working(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    GtkWidget *window = show(t, NULL);

    play(t, "fire 103 206 1.5 woods losses=1 morale=shaken roll 9");
    g_assert_nonnull(find(window, says, "Turn 1 · 3:30 PM · Confederate active"));
    g_assert_nonnull(find(window, says, "is next to act"));
    g_assert_nonnull(find(window, says, "6th North Carolina"));
    g_assert_nonnull(find(window, says, "Shaken"));
    g_assert_null(find(window, says, "Firepower"));
    g_assert_null(find(window, says, "basic morale point"));

    play(t, "set game open=yes");
    g_assert_nonnull(find(window, says, "Firepower"));
    g_assert_nonnull(find(window, says, "Morale of 6th North Carolina"));
    g_assert_null(find(find(window, is_of_type, "AdjWorkingView"), is_of_type, "GtkButton"));

    play(t, "next; next");
    g_assert_nonnull(find(window, says, "Turn 2 · 4:00 PM"));
    g_assert_nonnull(find(window, says, "Last result: turn 1 · Confederate active"));
    play(t, "undo 4");
    g_assert_null(find(window, says, "6th North Carolina"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void it_keeps_the_umpires_secrets(void)
{
    static const char *const secrets[] = {
        "note Ambush",
        "set Union briefing=Ambush",
        "set Heth orders=attack goal=Ambush",
        "move 101 anyway",
        "initiative Heth attack Ambush anyway roll 12",
    };
    g_autoptr(Table) t = table_new("cwb", "mcphersons-ridge", NULL);
    GtkWidget *window = show(t, NULL);

    play(t, "lose 201 1");
    for (guint i = 0; i < G_N_ELEMENTS(secrets); i++) {
        play(t, secrets[i]);

        g_autoptr(GPtrArray) results = adj_players_results(t->context);
        g_assert_cmpuint(results->len, ==, 1);
        g_assert_cmpstr(((const AdjEntry *) g_ptr_array_index(results, 0))->order, ==, "lose 201 1");
        g_assert_null(find(window, says, "Ambush"));
    }
    gtk_window_destroy(GTK_WINDOW(window));
}

static void a_volley_is_magnified_and_stays_in_the_window(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "set game open=yes; fire 103 206 1.5 roll 16 7");
    GtkWidget *window = show(t, NULL);
    gtk_test_widget_wait_for_draw(window);

    GtkWidget *sentence = find(window, says, "fires on");
    GtkWidget *working = find(window, is_of_type, "AdjWorkingView");
    graphene_rect_t drawn;
    g_assert_true(gtk_widget_compute_bounds(sentence, window, &drawn));
    g_assert_cmpfloat(drawn.size.height, >=, 2 * gtk_widget_get_height(sentence));
    g_assert_true(gtk_widget_compute_bounds(working, window, &drawn));
    g_assert_cmpfloat(drawn.size.height, >=, 1.25 * gtk_widget_get_height(working));
    g_assert_cmpfloat(drawn.origin.y + drawn.size.height, <=, gtk_widget_get_height(window));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void one_key_opens_and_closes_it_and_it_goes_with_the_game(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    AdjGameView *view = adj_game_view_new(g_steal_pointer(&t->game));
    GtkWindow *umpires = g_object_new(GTK_TYPE_WINDOW, "child", view, NULL);
    GListModel *windows = gtk_window_get_toplevels();

    gtk_window_present(umpires);
    for (guint press = 1; press <= 3; press++) {
        g_action_group_activate_action(adj_game_view_get_actions(view), "players", NULL);
        g_assert_cmpuint(g_list_model_get_n_items(windows), ==, 1 + press % 2);
    }
    gtk_window_destroy(umpires);
    g_assert_cmpuint(g_list_model_get_n_items(windows), ==, 0);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    ADD_TEST("players", it_says_who_must_roll_in_place_of_the_last_result);
    ADD_TEST("players", it_shows_the_turn_and_the_last_result_and_in_an_open_game_its_working);
    ADD_TEST("players", it_keeps_the_umpires_secrets);
    ADD_TEST("players", a_volley_is_magnified_and_stays_in_the_window);
    ADD_TEST("players", one_key_opens_and_closes_it_and_it_goes_with_the_game);
    return g_test_run();
}
