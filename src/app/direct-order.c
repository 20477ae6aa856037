#include "app/direct-order.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs.h"
#include "model/error.h"

static GtkWidget *main_window(GtkWidget *origin)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(origin));
    GtkWindow *parent = gtk_window_get_transient_for(window);

    return GTK_WIDGET(parent ? parent : window);
}

gboolean adj_direct_order(GtkWidget *origin, AdjGame *game, const char *line, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(game, line, &failure);
    if (ruling)
        return TRUE;

    if (g_error_matches(failure, ADJ_ERROR, ADJ_ERROR_WRITE))
        gtk_widget_activate_action(main_window(origin), "game.write-failed", "s", failure->message);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

void adj_direct_order_or_tell(GtkWidget *origin, AdjGame *game, const char *line)
{
    g_autoptr(GError) error = NULL;

    if (!adj_direct_order(origin, game, line, &error) && !g_error_matches(error, ADJ_ERROR, ADJ_ERROR_WRITE))
        adj_dialog_tell(origin, _("Nothing Was Changed"), error->message);
}
