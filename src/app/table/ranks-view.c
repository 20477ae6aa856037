#include "app/table/ranks-view.h"

#include <glib/gi18n-lib.h>

#include "app/table/badges.h"
#include "app/table/stands.h"
#include "app/widgets/widgets.h"
#include "session/direct-order.h"
#include "session/table/card.h"

struct _AdjRanksView {
    GtkBox parent_instance;

    GtkGrid *grid;
    GtkLabel *refusal;

    AdjGame *game;
    AdjValue ranks;
    char *reorder;
};

G_DEFINE_FINAL_TYPE(AdjRanksView, adj_ranks_view, GTK_TYPE_BOX)

static const AdjRecord *unit_at(AdjRanksView *self, guint place)
{
    return adj_state_get(adj_game_context(self->game)->state,
                         adj_value_key(adj_list_item(self->ranks, place)));
}

static void swap_action(GtkWidget *widget, const char *name, GVariant *place)
{
    AdjRanksView *self = ADJ_RANKS_VIEW(widget);
    g_autofree char *line = adj_card_swap_order(adj_game_context(self->game)->state, self->ranks,
                                                self->reorder, g_variant_get_uint32(place));
    g_autoptr(GError) error = NULL;

    if (!adj_direct_order(self->game, line, &error))
        adj_part_say(self->refusal, error->message);
}

static GtkWidget *swap_button(const char *icon, const char *name, guint first, gboolean is_possible)
{
    GtkWidget *button = adj_part_icon_button(icon, name);

    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_sensitive(button, is_possible);
    if (is_possible) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", first);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "ranks.swap");
    }
    return button;
}

static GtkWidget *buttons_for(AdjRanksView *self, guint place)
{
    const char *name = adj_record_short_name(unit_at(self, place));
    g_autofree char *forward = g_strdup_printf(_("Move %s forward"), name);
    g_autofree char *back = g_strdup_printf(_("Move %s back"), name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_box_append(GTK_BOX(box), swap_button("go-up-symbolic", forward, place - 1, place > 0));
    gtk_box_append(GTK_BOX(box),
                   swap_button("go-down-symbolic", back, place, place + 1 < adj_list_length(self->ranks)));
    gtk_widget_set_visible(box, self->reorder != NULL);
    return box;
}

static void add_rank(AdjRanksView *self, guint place)
{
    const AdjContext *context = adj_game_context(self->game);
    const AdjRecord *unit = unit_at(self, place);
    g_autoptr(AdjView) view = adj_view_new(context, unit);
    GtkWidget *rank = adj_part_label(NULL, "rank");
    GtkWidget *stands = g_object_new(ADJ_TYPE_STANDS, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *badges = g_object_new(ADJ_TYPE_BADGES, NULL);
    GtkWidget *cells[] = {rank,
                          adj_part_short_label(adj_record_label(unit), "unit-label"),
                          adj_part_short_label(adj_record_short_name(unit), NULL),
                          stands,
                          badges,
                          buttons_for(self, place)};

    adj_rank_show(GTK_LABEL(rank), (int) place + 1);
    adj_stands_show(ADJ_STANDS(stands), unit, view);
    adj_badges_show(ADJ_BADGES(badges), view, ADJ_GAUGES_AS_PIPS);
    gtk_widget_set_hexpand(stands, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        gtk_widget_set_valign(cells[i], GTK_ALIGN_CENTER);
        gtk_grid_attach(self->grid, cells[i], (int) i, (int) place, 1, 1);
    }
}

void adj_ranks_view_show(AdjRanksView *self, AdjGame *game, const AdjView *view)
{
    self->game = game;
    self->ranks = view->ranks;
    g_free(self->reorder);
    self->reorder = g_strdup(view->reorder);

    adj_part_say(self->refusal, NULL);
    adj_part_empty(GTK_WIDGET(self->grid));
    for (guint place = 0; place < adj_list_length(self->ranks); place++)
        add_rank(self, place);
    gtk_widget_set_visible(GTK_WIDGET(self), adj_list_length(self->ranks) > 0);
}

static void adj_ranks_view_finalize(GObject *object)
{
    g_free(ADJ_RANKS_VIEW(object)->reorder);
    G_OBJECT_CLASS(adj_ranks_view_parent_class)->finalize(object);
}

static void adj_ranks_view_class_init(AdjRanksViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_ranks_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/ranks-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjRanksView, grid);
    gtk_widget_class_bind_template_child(widget_class, AdjRanksView, refusal);
    gtk_widget_class_install_action(widget_class, "ranks.swap", "u", swap_action);
}

static void adj_ranks_view_init(AdjRanksView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
