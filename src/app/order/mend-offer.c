#include "app/order/mend-offer.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "engine/log/mending.h"
#include "engine/wording.h"
#include "session/order/mend.h"

enum { MOST_LISTED = 50, LIST_WIDTH = 440, LIST_HEIGHT = 220 };

#define OFFER_KEY "adj-mend-offer"

typedef struct {
    AdjPending *pending;
    guint number;
} Offer;

static void begin(GtkWidget *owner, const Offer *offer)
{
    gtk_widget_activate_action(owner, "game.table", NULL);
    adj_mend_begin(offer->pending, offer->number);
}

static void on_accepted(GtkWidget *owner, GtkWidget *list)
{
    begin(owner, g_object_get_data(G_OBJECT(list), OFFER_KEY));
}

static GtkWidget *list_later_entries(const AdjContext *context, const GArray *numbers)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);

    for (guint i = 1; i < MIN(numbers->len, MOST_LISTED + 1); i++) {
        guint number = g_array_index(numbers, guint, i);
        g_autofree char *name = g_strdup_printf(_("Entry %u"), number);
        g_autofree char *summary =
            adj_word_gist(context, adj_history_entry(context->history, number - 1)->summary);
        GtkWidget *label = adj_part_label(name, "dim-label");

        gtk_widget_set_valign(label, GTK_ALIGN_START);
        gtk_grid_attach(GTK_GRID(grid), label, 0, (int) i, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), adj_part_paragraph(summary, NULL), 1, (int) i, 1, 1);
    }
    if (numbers->len > MOST_LISTED + 1)
        gtk_grid_attach(GTK_GRID(grid), adj_part_label("…", NULL), 1, MOST_LISTED + 1, 1, 1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "width-request", LIST_WIDTH, "height-request", LIST_HEIGHT, NULL);
}

static void ask(GtkWidget *owner, const Offer *offer, const GArray *numbers)
{
    guint later = numbers->len - 1;
    GtkWidget *list = list_later_entries(adj_pending_get_context(offer->pending), numbers);
    g_autofree char *heading = g_strdup_printf(_("Mend Entry %u?"), offer->number);
    g_autofree char *body =
        g_strdup_printf(ngettext("%u later entry rests on it. That will be taken back too, and one click "
                                 "gives it again with the same dice.",
                                 "%u later entries rest on it. They will be taken back too, and one click "
                                 "gives them again with the same dice.",
                                 later),
                        later);

    g_object_set_data_full(G_OBJECT(list), OFFER_KEY, g_memdup2(offer, sizeof *offer), g_free);
    adj_dialog_ask(owner, heading, body, list, _("_Mend"), on_accepted);
}

void adj_mend_offer(GtkWidget *owner, AdjPending *pending, guint number)
{
    const AdjContext *context = adj_pending_get_context(pending);
    g_autofree char *obstacle = adj_mending_obstacle(context->history, number);
    g_autoptr(GArray) numbers = obstacle ? NULL : adj_mending_reach(context, number);
    Offer offer = {pending, number};

    if (obstacle)
        adj_dialog_tell(owner, _("Nothing Was Changed"), obstacle);
    else if (numbers->len > 1)
        ask(owner, &offer, numbers);
    else
        begin(owner, &offer);
}
