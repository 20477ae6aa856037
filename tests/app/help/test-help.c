/* The help window. */
#include "app/help/help-view.h"
#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/probe.h"
#include "app/shell/game-view.h"
#include "app/tour.h"
#include "support/table.h"

static void assert_at(AdjHelpWindow *window, const char *address)
{
    AdjBookmark wanted = adj_manual_follow(NULL, address);
    AdjBookmark place = adj_help_window_get_place(window);

    g_assert_cmpstr(place.page->file, ==, wanted.page->file);
    g_assert_cmpuint(place.passage, ==, wanted.passage);
}

/* Bad markup is a warning, and so fatal. */
static void every_page_can_be_shown(void)
{
    const GPtrArray *pages = adj_manual_pages();
    GtkWidget *view = g_object_ref_sink(g_object_new(ADJ_TYPE_HELP_VIEW, NULL));

    for (guint i = 0; i < pages->len; i++) {
        const AdjPage *page = g_ptr_array_index(pages, i);

        adj_help_view_show(ADJ_HELP_VIEW(view), (AdjBookmark){page, 0}, NULL);
        g_assert_nonnull(find(view, says, adj_page_title(page)));
    }
    g_assert_finalize_object(view);
}

static gboolean is_in_sight(GtkWidget *window, const char *text)
{
    GtkWidget *view = find(window, is_of_type, "AdjHelpView");
    graphene_rect_t bounds;

    return gtk_widget_compute_bounds(find(view, says, text), view, &bounds) && bounds.size.height > 0 &&
           bounds.origin.y >= 0 && bounds.origin.y < (float) gtk_widget_get_height(view);
}

static void a_link_goes_to_its_heading_and_back_returns(void)
{
    AdjHelpWindow *help = adj_help_window_present("paper.md");
    GtkWidget *window = GTK_WIDGET(help);
    gboolean handled = FALSE;

    g_signal_emit_by_name(find(find(window, is_of_type, "AdjHelpView"), says, "Paper"), "activate-link",
                          "files.md#scenarios", &handled);
    /* Otherwise GTK would start a browser. */
    g_assert_true(handled);
    while (!is_in_sight(window, "A scenario gives a battle"))
        g_main_context_iteration(NULL, TRUE);
    assert_at(help, "files.md#scenarios");

    gtk_widget_activate_action(window, "help.back", NULL);
    assert_at(help, "paper.md");
    gtk_window_destroy(GTK_WINDOW(window));
}

static void enter_opens_the_best_match_and_escape_ends_the_search(void)
{
    AdjHelpWindow *help = adj_help_window_present("paper.md");
    GtkWidget *window = GTK_WIDGET(help);
    GtkWidget *list = find(window, is_of_type, "GtkListBox");

    type_in(GTK_EDITABLE(find(window, is_of_type, "GtkSearchEntry")), "exit status\n");
    assert_at(help, "cli.md#exit-status");
    g_assert_null(find(list, is_named, "Paper"));

    gtk_widget_activate_action(window, "help.escape", NULL);
    g_assert_nonnull(find(list, is_named, "Paper"));
    assert_at(help, "cli.md#exit-status");
    gtk_window_destroy(GTK_WINDOW(window));
}

static void assert_topic(GtkWindow *window, const char *expected)
{
    g_autofree char *topic = adj_help_topic(GTK_WIDGET(window));

    g_assert_cmpstr(topic, ==, expected);
}

static void the_topic_follows_the_umpire(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    AdjGameView *view = adj_game_view_new(g_steal_pointer(&t->game));
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, NULL);

    gtk_window_present(window);
    assert_topic(window, "window.md#table");
    type_in(GTK_EDITABLE(find(find(GTK_WIDGET(view), is_of_type, "AdjOrderLine"), is_of_type, "GtkEntry")),
            "f");
    assert_topic(window, "snb3.md");
    g_action_group_activate_action(adj_game_view_get_actions(view), "log", NULL);
    tour_settle(window);
    assert_topic(window, "window.md#log");
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    ADD_TEST("help", every_page_can_be_shown);
    ADD_TEST("help", a_link_goes_to_its_heading_and_back_returns);
    ADD_TEST("help", enter_opens_the_best_match_and_escape_ends_the_search);
    ADD_TEST("help", the_topic_follows_the_umpire);
    return g_test_run();
}
