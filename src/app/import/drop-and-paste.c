#include "app/import/drop-and-paste.h"

#include <glib/gi18n-lib.h>

#include "model/text.h"

typedef struct {
    GtkWidget *owner; /* weak while the clipboard is read */
    AdjPathsChosen dropped;
    AdjTextPasted pasted;
} Receiver;

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        const Receiver *receiver)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(0, g_free, TRUE);

    for (const GSList *link = g_value_get_boxed(value); link; link = link->next) {
        char *path = g_file_get_path(link->data);

        /* The rest alone would be a part of the armies, taken for the whole. */
        if (!path)
            return FALSE;
        g_ptr_array_add(paths, path);
    }
    if (paths->len > 0)
        receiver->dropped(receiver->owner, (const char *const *) paths->pdata);
    return paths->len > 0;
}

void adj_roster_accept_drops(GtkWidget *owner, AdjPathsChosen dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    Receiver *receiver = g_new0(Receiver, 1);

    *receiver = (Receiver){owner, .dropped = dropped};
    g_object_set_data_full(G_OBJECT(target), "adj-receiver", receiver, g_free);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), receiver);
    gtk_widget_add_controller(owner, GTK_EVENT_CONTROLLER(target));
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Receiver *receiver = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWidget *owner = receiver->owner;

    g_clear_weak_pointer(&receiver->owner);
    if (!owner || !gtk_widget_get_root(owner))
        return;
    if (text && *text)
        receiver->pasted(owner, text);
    else
        adj_dialog_tell(
            owner, _("There Is Nothing to Paste"),
            _("Copy a list of units first, or a spreadsheet’s rows together with their headers."));
}

void adj_roster_paste(GtkWidget *owner, AdjTextPasted pasted)
{
    Receiver *receiver = g_new0(Receiver, 1);

    receiver->pasted = pasted;
    g_set_weak_pointer(&receiver->owner, owner);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(owner), NULL, on_clipboard_read, receiver);
}

gboolean adj_path_is_roster(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : "", -1);

    return adj_text_lists("csv tsv tab txt md markdown xls xlsx xlsm ods numbers", ending);
}
