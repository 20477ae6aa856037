#include "app/shell/open-game.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "app/widgets/dialogs.h"
#include "model/error.h"
#include "session/worker.h"

/* A wait shorter than the first is less of a bother than a dialog that comes and goes. */
enum { UNNOTICED_US = 400000, UPDATE_MS = 50 };

typedef struct {
    char *path;
    AdjWorker *worker;
    AdjGame *game;
    GError *problem;

    AdjOpened opened;
    GtkWidget *window;
    GtkWindow *dialog; /* or NULL */
    GtkProgressBar *bar;
    guint updating;
} Opening;

/* The one that was begun before there was a window, until a window asks for it. */
static Opening *early;

static void open_game(gpointer data, AdjProgress *progress)
{
    Opening *self = data;

    self->game = adj_game_open_in_view(self->path, ADJ_OPEN_WRITE, progress, &self->problem);
    if (g_error_matches(self->problem, ADJ_ERROR, ADJ_ERROR_WRITE)) {
        g_autoptr(GError) error = NULL;

        self->game = adj_game_open_in_view(self->path, ADJ_OPEN_READ, progress, &error);
        if (error) {
            g_error_free(self->problem);
            self->problem = g_steal_pointer(&error);
        }
    }
}

/* A game that is cancelled too late is opened all the same, as there may be a repair to tell of. */
static void finish(gpointer data)
{
    Opening *self = data;

    if (self->dialog) {
        g_source_remove(self->updating);
        g_signal_handlers_disconnect_by_data(self->dialog, self->worker);
        gtk_window_destroy(self->dialog);
        g_object_unref(self->dialog);
        g_object_unref(self->bar);
    }
    if (gtk_widget_get_realized(self->window) &&
        !g_error_matches(self->problem, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        self->opened(self->window, g_steal_pointer(&self->game), self->problem);

    g_clear_pointer(&self->game, adj_game_close);
    g_clear_error(&self->problem);
    g_object_unref(self->window);
    g_free(self->path);
    g_free(self);
}

static gboolean update(gpointer data)
{
    Opening *self = data;

    gtk_progress_bar_set_fraction(self->bar, adj_worker_fraction(self->worker));
    return G_SOURCE_CONTINUE;
}

static void show_progress(Opening *self)
{
    g_autofree char *name = g_filename_display_basename(self->path);

    self->bar = g_object_ref_sink(GTK_PROGRESS_BAR(gtk_progress_bar_new()));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    self->dialog =
        g_object_ref(adj_dialog_wait(self->window, _("Opening the Game"), name, GTK_WIDGET(self->bar)));
    g_signal_connect_swapped(self->dialog, "unmap", G_CALLBACK(adj_worker_cancel), self->worker);
    self->updating = g_timeout_add(UPDATE_MS, update, self);
}

static Opening *begin(const char *path)
{
    Opening *self = g_new0(Opening, 1);

    self->path = g_strdup(path);
    self->worker = adj_worker_start(open_game, finish, self);
    return self;
}

/* GTK exits when it finds no display. That must neither cut a repair short, nor leave it untold. */
static void abandon_early(void)
{
    if (!early)
        return;
    adj_worker_stop(early->worker);
    if (early->game && adj_game_repair(early->game))
        g_printerr("%s\n", adj_game_repair(early->game));
}

void adj_open_game_early(const char *path)
{
    g_return_if_fail(early == NULL);

    if (atexit(abandon_early) == 0)
        early = begin(path);
}

void adj_open_game(GtkWidget *window, const char *path, AdjOpened opened)
{
    gboolean is_begun = early && g_str_equal(early->path, path);
    Opening *self = is_begun ? g_steal_pointer(&early) : begin(path);

    self->opened = opened;
    self->window = g_object_ref(window);
    /* A new window is made ready while the file is read. */
    gtk_window_present(GTK_WINDOW(window));
    if (adj_worker_wait(self->worker, UNNOTICED_US))
        finish(self);
    else
        show_progress(self);
}
