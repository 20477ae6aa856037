#include "app/shell/launch.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "session/start/recent-games.h"

#define AGAIN_KEY "launch-again"

static void choose_folder(GtkWidget *owner, GtkWidget *extra)
{
    const AdjPathChosen *again = g_object_get_data(G_OBJECT(owner), AGAIN_KEY);

    adj_dialog_choose_path(owner, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Save the Game In"),
                           g_get_home_dir(), *again);
}

static void open_in_main_window(GtkWidget *owner, const char *path)
{
    GtkWidget *opener = owner;

    if (GTK_IS_WINDOW(owner)) {
        opener = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(owner)));
        gtk_window_destroy(GTK_WINDOW(owner));
    }
    gtk_widget_activate_action(opener, "win.open-path", "^ay", path);
}

void adj_launch(GtkWidget *owner, const AdjSetup *setup, const char *folder, AdjPathChosen again)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = adj_games_create(folder, setup, &error);

    if (path) {
        open_in_main_window(owner, path);
    } else if (g_error_matches(error, ADJ_ERROR, ADJ_ERROR_WRITE)) {
        g_object_set_data_full(G_OBJECT(owner), AGAIN_KEY, g_memdup2(&again, sizeof again), g_free);
        adj_dialog_ask(owner, _("The Game Cannot Be Started"), error->message, NULL,
                       _("Choose Another _Folder…"), choose_folder);
    } else {
        adj_dialog_tell(owner, _("The Game Cannot Be Started"), error->message);
    }
}
