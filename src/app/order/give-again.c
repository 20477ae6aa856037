#include "app/order/give-again.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "app/widgets/parts.h"
#include "session/order/mend.h"

/* A wait shorter than the first is less of a bother than a dialog that comes and goes. After it, the window
 * is drawn and the keys are read between spells of work. */
enum { UNNOTICED_US = 400000, SPELL_US = 100000 };

typedef struct {
    AdjPending *pending;
    guint total;
    GtkWindow *dialog;
    GtkProgressBar *bar;
    guint source;
} Giving;

static guint count_waiting(AdjPending *pending)
{
    return adj_history_n_waiting(adj_pending_get_context(pending)->history);
}

/* Whether there is more to give when the time is up. */
static gboolean give_for(AdjPending *pending, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;

    while (adj_mend_give_next(pending)) {
        if (g_get_monotonic_time() >= deadline)
            return TRUE;
    }
    return FALSE;
}

static void show_progress(Giving *self)
{
    guint given = self->total - MIN(count_waiting(self->pending), self->total);
    g_autofree char *text = g_strdup_printf(_("%1$u of %2$u"), given, self->total);

    gtk_progress_bar_set_fraction(self->bar, (double) given / self->total);
    gtk_progress_bar_set_text(self->bar, text);
}

static gboolean go_on(gpointer data)
{
    Giving *self = data;

    if (give_for(self->pending, SPELL_US))
        show_progress(self);
    else
        gtk_window_destroy(self->dialog);
    return G_SOURCE_CONTINUE;
}

/* However the work ends, it is by the dialog's going. */
static void stop(Giving *self)
{
    g_signal_handlers_disconnect_by_data(self->dialog, self);
    g_source_remove(self->source);
}

void adj_give_all_again(GtkWidget *owner, AdjPending *pending)
{
    guint total = count_waiting(pending);

    if (!give_for(pending, UNNOTICED_US))
        return;

    const char *heading = _("Giving the Orders Again");
    Giving *self = g_new(Giving, 1);

    *self = (Giving){pending, total, .bar = GTK_PROGRESS_BAR(gtk_progress_bar_new())};
    gtk_progress_bar_set_show_text(self->bar, TRUE);
    adj_part_name(GTK_WIDGET(self->bar), heading);
    show_progress(self);
    self->dialog = adj_dialog_wait(owner, heading,
                                   _("If you cancel, those already given stand, and the rest go on waiting."),
                                   GTK_WIDGET(self->bar));
    self->source = g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, go_on, self, g_free);
    g_signal_connect_swapped(self->dialog, "unmap", G_CALLBACK(stop), self);
    g_signal_connect_object(owner, "unmap", G_CALLBACK(gtk_window_destroy), self->dialog, G_CONNECT_SWAPPED);
}
