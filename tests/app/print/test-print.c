/* The Print window. What is on the pages is tested in tests/report. */
#include <glib/gstdio.h>

#include "app/print/print-window.h"
#include "app/probe.h"
#include "support/table.h"

typedef struct {
    Table *table;
    GtkWidget *owner;
    GtkWidget *window; /* weak */
    AdjContext context;
} Desk;

static void open_desk(Desk *desk, gconstpointer has_game)
{
    desk->table = table_new("adf", "brickyard", NULL);
    desk->owner = gtk_window_new();
    desk->context = *desk->table->context;
    if (!has_game)
        desk->context.history = NULL;
    g_set_weak_pointer(&desk->window, GTK_WIDGET(adj_print_window_new(desk->owner, &desk->context)));
    gtk_window_present(GTK_WINDOW(desk->window));
}

/* Whatever work is in hand must stop before the game goes. */
static void close_desk(Desk *desk, gconstpointer unused)
{
    gtk_window_destroy(GTK_WINDOW(desk->owner));
    table_free(desk->table);
    g_assert_true(!desk->window || !gtk_widget_get_visible(desk->window));
    g_clear_weak_pointer(&desk->window);
}

static void await_text(const Desk *desk, const char *text)
{
    while (!find(desk->window, says, text))
        g_main_context_iteration(NULL, TRUE);
}

static void pages_are_shown_turned_and_saved(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = g_build_filename(desk->table->folder, "out.pdf", NULL);
    g_autofree char *contents = NULL;

    await_text(desk, "Page 1 of 2");
    g_assert_nonnull(find(desk->window, is_named, "Next Page"));
    g_assert_nonnull(find(desk->window, is_named, "Paper"));
    gtk_widget_activate_action(desk->window, "print.next", NULL);
    gtk_widget_activate_action(desk->window, "print.next", NULL);
    g_assert_nonnull(find(desk->window, says, "Page 2 of 2"));

    adj_print_window_save(ADJ_PRINT_WINDOW(desk->window), path);
    await_text(desk, "Saved “out.pdf”");
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_true(g_str_has_prefix(contents, "%PDF"));
    g_remove(path);
}

static void with_no_game_there_is_only_the_reference_sheet(Desk *desk, gconstpointer unused)
{
    await_text(desk, "Reference Sheet");
    g_assert_null(find(desk->window, says, "Rosters"));
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    g_test_add("/print/pages-are-shown-turned-and-saved", Desk, "game", open_desk,
               pages_are_shown_turned_and_saved, close_desk);
    g_test_add("/print/with-no-game-there-is-only-the-reference-sheet", Desk, NULL, open_desk,
               with_no_game_there_is_only_the_reference_sheet, close_desk);
    return g_test_run();
}
