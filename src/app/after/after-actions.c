#include "app/after/after-actions.h"

#include <glib/gi18n-lib.h>

#include "app/after/sequel-window.h"
#include "app/after/tally-window.h"
#include "app/widgets/dialogs.h"
#include "files/roster/export.h"

static void tally_action(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    gtk_window_present(
        adj_tally_window_new(GTK_WINDOW(gtk_widget_get_root(view)), adj_game_view_get_game(view)));
}

static void sequel_action(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    gboolean is_next_day = g_str_equal(g_action_get_name(G_ACTION(action)), "next-day");

    gtk_window_present(adj_sequel_window_new(GTK_WINDOW(gtk_widget_get_root(view)),
                                             adj_game_view_get_game(view), is_next_day));
}

static void export_to(GtkWidget *view, const char *path)
{
    AdjGame *game = adj_game_view_get_game(ADJ_GAME_VIEW(view));
    g_autoptr(GError) error = NULL;

    if (!adj_roster_export(adj_game_context(game), path, &error))
        adj_dialog_tell(view, _("The Roster Was Not Exported"), error->message);
}

static void export_action(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    const AdjRecord *game = adj_state_game(adj_game_context(adj_game_view_get_game(view))->state);
    /* Translators: a file's name. The game's name alone is often that of the spreadsheet that it came from.
     */
    g_autofree char *name = g_strdup_printf(_("%1$s - turn %2$d.csv"), adj_record_name(game),
                                            adj_record_int(game, ADJ_GAME_TURN));

    adj_dialog_choose_path(view, GTK_FILE_CHOOSER_ACTION_SAVE, _("Export Roster"),
                           g_strdelimit(name, "/", '-'), export_to);
}

void adj_after_add_actions(GActionMap *actions, AdjGameView *view)
{
    static const GActionEntry entries[] = {
        {.name = "tally", .activate = tally_action},
        {.name = "play-again", .activate = sequel_action},
        {.name = "next-day", .activate = sequel_action},
        {.name = "export", .activate = export_action},
    };

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), view);
}
