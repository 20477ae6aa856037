/* The tally's window, and the one that starts the next day. */
#include <glib/gstdio.h>

#include "app/after/sequel-window.h"
#include "app/after/tally-window.h"
#include "app/probe.h"
#include "engine/order/who.h"
#include "support/sitting.h"

static gboolean is_titled(GtkWidget *widget, gconstpointer title)
{
    return ADW_IS_PREFERENCES_ROW(widget) &&
           g_str_equal(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget)), title);
}

static gboolean is_button(GtkWidget *widget, gconstpointer label)
{
    return GTK_IS_BUTTON(widget) && g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), label) == 0;
}

static void test_objectives(Sitting *sitting, gconstpointer unused)
{
    GtkWidget *window = GTK_WIDGET(adj_tally_window_new(NULL, sitting->game));
    gtk_window_present(GTK_WINDOW(window));
    GtkEditable *name = GTK_EDITABLE(find(window, is_named, "Objective’s name"));

    type_in(name, "Kiln & <b>\n");
    g_assert_cmpstr(sitting_last(sitting)->order, ==, "objective 1 Kiln & <b>");
    type_in(name, "kiln & <b>\n");
    g_assert_nonnull(find(window, says, "already"));

    gtk_drop_down_set_selected(GTK_DROP_DOWN(find(window, is_named, "Award Kiln & <b> to")), 2);
    g_assert_cmpstr(sitting_last(sitting)->order, ==, "award \"Kiln & <b>\" Confederate");

    g_signal_emit_by_name(find(window, is_titled, "Kiln & <b>"), "activate");
    gtk_editable_set_text(GTK_EDITABLE(find(window, is_named, "Points")), "seven");
    type_in(name, "\n");
    g_assert_nonnull(find(window, says, "whole number"));
    gtk_editable_set_text(GTK_EDITABLE(find(window, is_named, "Points")), "7");
    type_in(name, "\n");
    g_assert_nonnull(find(window, says, "7 points"));

    g_signal_emit_by_name(find(window, is_titled, "Kiln & <b>"), "activate");
    g_signal_emit_by_name(find(window, is_button, "_Remove"), "clicked");
    g_assert_null(find(window, is_titled, "Kiln & <b>"));
    gtk_widget_activate_action(window, "tally.undo", NULL);
    g_assert_nonnull(find(window, is_titled, "Kiln & <b>"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void test_measures(Sitting *sitting, gconstpointer unused)
{
    sitting_do(sitting, "set 104 guns=37");
    GtkWidget *window = GTK_WIDGET(adj_tally_window_new(NULL, sitting->game));
    gtk_window_present(GTK_WINDOW(window));

    g_assert_null(find(window, says, "37"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(find(window, is_button, "_Guns")), TRUE);
    gtk_test_widget_wait_for_draw(window);
    g_assert_nonnull(find(window, says, "37"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void test_next_day(Sitting *sitting, gconstpointer unused)
{
    sitting_do(sitting, "set game name=Kiln");
    sitting_do(sitting, "lose 101 1");
    GtkWindow *parent = GTK_WINDOW(gtk_window_new());
    GtkWidget *window = GTK_WIDGET(adj_sequel_window_new(parent, sitting->game, TRUE));
    gtk_window_present(GTK_WINDOW(window));
    GtkEditable *time = GTK_EDITABLE(find(window, is_titled, "Starting _time"));

    gtk_switch_set_active(GTK_SWITCH(find(window, is_named, "Losses stand")), FALSE);
    gtk_editable_set_text(time, "dawn");
    g_signal_emit_by_name(find(window, is_button, "_Start"), "clicked");
    g_assert_nonnull(find(window, says, "“dawn” is not a time"));
    gtk_editable_set_text(time, "6 am");
    g_signal_emit_by_name(find(window, is_button, "_Start"), "clicked");

    g_autofree char *path = g_build_filename(sitting->folder, "Kiln, day 2.adjutant", NULL);
    g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_READ, NULL);
    g_assert_nonnull(game);
    const AdjState *state = adj_game_context(game)->state;
    const AdjRecord *unit = adj_who_find(state, "101", ADJ_WHO_UNIT, NULL);
    g_assert_cmpint(adj_record_int(adj_state_game(state), ADJ_GAME_TIME), ==, 360);
    g_assert_cmpint(adj_record_int(unit, ADJ_UNIT_STRENGTH), ==,
                    adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH));
    g_remove(path);
    gtk_window_destroy(parent);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    g_test_add("/after/an-objective-is-named-awarded-revised-and-struck", Sitting, NULL, sitting_open,
               test_objectives, sitting_close);
    g_test_add("/after/the-tally-counts-in-the-measure-chosen", Sitting, NULL, sitting_open, test_measures,
               sitting_close);
    g_test_add("/after/the-next-day-is-made-beside-the-old-game", Sitting, NULL, sitting_open, test_next_day,
               sitting_close);
    return g_test_run();
}
