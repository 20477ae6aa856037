/* What is too long to show or do at once: nothing of it may be out of reach, or half done. */
#include "app/order/give-again.h"
#include "app/order/working-view.h"
#include "app/probe.h"
#include "app/widgets/paged-text.h"
#include "engine/phrases.h"
#include "session/order/mend.h"
#include "support/sitting.h"

enum { N_LINES = 1000, N_ORDERS = 12, SLOW_ORDER_US = 100000 };

static GtkWindow *show(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", scroller, NULL);

    gtk_window_present(window);
    return window;
}

static gboolean turn(GtkWidget *view, const char *name)
{
    GtkWidget *button = find(view, is_named, name);

    if (!gtk_widget_is_sensitive(button))
        return FALSE;
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

/* Lines that count up from 0: a step longer than a page, and then short ones. */
static AdjEntry *long_entry(guint n_reached)
{
    AdjEntry *entry = adj_entry_new();

    for (guint i = 0; i < N_LINES; i++) {
        g_autofree char *text = g_strdup_printf("<%u>", i);
        gboolean is_heading = i == 0 || (i > N_LINES / 2 && i % 7 == 0);
        AdjLine line = {is_heading ? ADJ_LINE_HEADING : ADJ_LINE_FACT, ADJ_USER,
                        ADJ_SAY(adj_say_plain, adj_text(text)), .ahead = i >= n_reached};

        g_array_append_val(entry->lines, line);
    }
    return entry;
}

static gboolean shows_line(GtkWidget *view, guint index)
{
    g_autofree char *text = g_strdup_printf("<%u>", index);

    return find(view, says, text) != NULL;
}

static void test_every_line_is_on_a_page(Sitting *s, gconstpointer data)
{
    g_autoptr(AdjEntry) entry = long_entry(1);
    GtkWidget *view = g_object_new(ADJ_TYPE_WORKING_VIEW, NULL);
    GtkWindow *window = show(view);

    adj_working_view_show(ADJ_WORKING_VIEW(view), adj_game_context(s->game), entry);
    g_assert_false(shows_line(view, N_LINES - 1));
    for (guint i = 0; i < N_LINES; i++) {
        if (!shows_line(view, i))
            g_assert_true(turn(view, "Next Page"));
        g_assert_true(shows_line(view, i));
    }
    g_assert_false(turn(view, "Next Page"));
    g_assert_true(turn(view, "First Page"));
    g_assert_true(shows_line(view, 1));
    gtk_window_destroy(window);
}

static void test_opens_where_the_order_is(Sitting *s, gconstpointer data)
{
    g_autoptr(AdjEntry) entry = long_entry(400);
    GtkWidget *view = g_object_new(ADJ_TYPE_WORKING_VIEW, NULL);
    GtkWindow *window = show(view);

    adj_working_view_show(ADJ_WORKING_VIEW(view), adj_game_context(s->game), entry);
    g_assert_true(shows_line(view, 399));
    g_assert_true(shows_line(view, 0)); /* its step's heading */
    g_assert_false(shows_line(view, 1));
    gtk_window_destroy(window);
}

static void test_a_paged_text_is_whole(Sitting *s, gconstpointer data)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) seen = g_string_new(NULL);
    GtkWidget *paged_text = g_object_new(ADJ_TYPE_PAGED_TEXT, NULL);
    GtkWindow *window = show(paged_text);

    for (guint i = 0; i < N_LINES; i++)
        g_string_append_printf(text, "Regiment %u holds. ", i);
    adj_paged_text_say(ADJ_PAGED_TEXT(paged_text), text->str);
    do
        g_string_append(seen, gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(paged_text))));
    while (turn(paged_text, "Next Page"));
    g_assert_cmpstr(seen->str, ==, text->str);
    gtk_window_destroy(window);
}

static void be_slow(AdjGame *game, const AdjRuling *ruling, gpointer data)
{
    g_usleep(SLOW_ORDER_US);
}

/* The only window that stands over this one, or NULL. */
static GtkWindow *dialog_over(GtkWindow *window)
{
    GListModel *all = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(all, i);

        if (gtk_window_get_transient_for(other) == window)
            return other;
    }
    return NULL;
}

static void test_giving_again_can_be_cancelled(Sitting *s, gconstpointer data)
{
    const AdjHistory *history = adj_game_context(s->game)->history;
    GtkWidget *owner = gtk_label_new(NULL);
    GtkWindow *window = show(owner);

    for (guint i = 0; i < N_ORDERS; i++)
        sitting_do(s, i % 2 == 0 ? "set 103 strength=3" : "set 103 strength=4");
    adj_mend_begin(s->pending, 1);
    adj_game_watch(s->game, be_slow, s);
    adj_give_all_again(owner, s->pending);

    guint waiting = adj_history_n_waiting(history);

    gtk_window_close(dialog_over(window));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_cmpuint(waiting, >, 0);
    g_assert_cmpuint(waiting, <, N_ORDERS);
    g_assert_cmpuint(adj_history_n_waiting(history), ==, waiting);

    adj_give_all_again(owner, s->pending);
    g_assert_nonnull(dialog_over(window));
    while (dialog_over(window) != NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(adj_history_n_waiting(history), ==, 0);
    g_assert_cmpuint(sitting_entries(s), ==, 2 * N_ORDERS + 1);
    gtk_window_destroy(window);
}

static void add(const char *name, void (*test)(Sitting *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/long-orders/", name, NULL);

    g_test_add(path, Sitting, NULL, sitting_open, test, sitting_close);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    add("every-line-of-a-working-is-on-a-page", test_every_line_is_on_a_page);
    add("a-pending-working-opens-where-the-order-is", test_opens_where_the_order_is);
    add("the-pages-of-a-text-are-the-whole", test_a_paged_text_is_whole);
    add("giving-again-can-be-cancelled-and-taken-up", test_giving_again_can_be_cancelled);
    return g_test_run();
}
