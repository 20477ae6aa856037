#include "app/order/mend-offer.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "session/order/mend.h"

enum { LIST_WIDTH = 440, LIST_HEIGHT = 220 };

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

static GtkWidget *list_later_entries(const AdjMendWarning *warning)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);

    for (guint i = 0; i < warning->names->len; i++) {
        GtkWidget *label = adj_part_label(warning->names->pdata[i], "dim-label");

        gtk_widget_set_valign(label, GTK_ALIGN_START);
        gtk_grid_attach(GTK_GRID(grid), label, 0, (int) i, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), adj_part_paragraph(warning->gists->pdata[i], NULL), 1, (int) i, 1, 1);
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "width-request", LIST_WIDTH, "height-request", LIST_HEIGHT, NULL);
}

static void ask(GtkWidget *owner, const Offer *offer, const AdjMendWarning *warning)
{
    GtkWidget *list = list_later_entries(warning);

    g_object_set_data_full(G_OBJECT(list), OFFER_KEY, g_memdup2(offer, sizeof *offer), g_free);
    adj_dialog_ask(owner, warning->heading, warning->body, list, _("_Mend"), on_accepted);
}

void adj_mend_offer(GtkWidget *owner, AdjPending *pending, guint number)
{
    g_auto(AdjMendWarning) warning = adj_mend_warning(adj_pending_get_context(pending), number);
    Offer offer = {pending, number};

    if (warning.obstacle != NULL)
        adj_dialog_tell(owner, _("Nothing Was Changed"), warning.obstacle);
    else if (warning.heading != NULL)
        ask(owner, &offer, &warning);
    else
        begin(owner, &offer);
}
