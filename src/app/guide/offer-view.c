#include "app/guide/offer-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "app/widgets/text-rows.h"
#include "session/guide/books.h"

/* A longer change goes on a line of its own, where it can wrap. */
enum { LONGEST_BESIDE = 16 };

struct _AdjOfferView {
    GtkBox parent_instance;

    GtkDropDown *way;
    GtkLabel *extent;
    GtkListView *list;
    GtkCheckButton *in_game;

    AdjReference *reference;
    AdjBookOffer *offer;
};

G_DEFINE_FINAL_TYPE(AdjOfferView, adj_offer_view, GTK_TYPE_BOX)

static AdjMergeWay chosen_way(AdjOfferView *self)
{
    return (AdjMergeWay) gtk_drop_down_get_selected(self->way);
}

static GtkStringObject *new_row(const AdjDifference *difference)
{
    const char *remark = difference->was_his ? _("Replaces yours") : NULL;

    if (g_utf8_strlen(difference->change, -1) <= LONGEST_BESIDE)
        return adj_text_row_new(difference->place, remark, difference->change);

    g_autofree char *both = g_strjoin("\n", difference->place, difference->change, NULL);
    return adj_text_row_new(both, remark, NULL);
}

static void show_differences(AdjOfferView *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) differences = adj_book_offer_preview(self->offer, chosen_way(self), &error);
    g_autofree char *extent = differences ? adj_differences_sum_up(differences) : g_strdup(error->message);
    GListStore *rows = g_list_store_new(GTK_TYPE_STRING_OBJECT);

    for (guint i = 0; differences && i < differences->len; i++) {
        g_autoptr(GtkStringObject) row = new_row(differences->pdata[i]);
        g_list_store_append(rows, row);
    }

    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(rows));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    gtk_label_set_text(self->extent, extent);
    adj_part_style(GTK_WIDGET(self->extent), "error", error != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->in_game),
                           adj_book_offer_concerns_game(self->offer, chosen_way(self)));
}

gboolean adj_offer_view_take(AdjOfferView *self, GError **error)
{
    gboolean in_game = adj_book_offer_concerns_game(self->offer, chosen_way(self)) &&
                       gtk_check_button_get_active(self->in_game);

    return adj_book_offer_take(self->offer, chosen_way(self), error) &&
           (!in_game || adj_books_update_copy(self->reference, error));
}

static void adj_offer_view_finalize(GObject *object)
{
    AdjOfferView *self = ADJ_OFFER_VIEW(object);

    g_clear_object(&self->reference);
    g_clear_pointer(&self->offer, adj_book_offer_free);
    G_OBJECT_CLASS(adj_offer_view_parent_class)->finalize(object);
}

static void adj_offer_view_class_init(AdjOfferViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_offer_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("guide/offer-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjOfferView, way);
    gtk_widget_class_bind_template_child(widget_class, AdjOfferView, extent);
    gtk_widget_class_bind_template_child(widget_class, AdjOfferView, list);
    gtk_widget_class_bind_template_child(widget_class, AdjOfferView, in_game);
}

static void adj_offer_view_init(AdjOfferView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_text_rows_show_in(self->list);
}

GtkWidget *adj_offer_view_new(AdjReference *reference, AdjBookOffer *offer)
{
    AdjOfferView *self = g_object_new(ADJ_TYPE_OFFER_VIEW, NULL);
    g_autoptr(GtkStringList) ways = gtk_string_list_new(NULL);

    self->reference = g_object_ref(reference);
    self->offer = offer;
    for (AdjMergeWay way = 0; way < ADJ_N_MERGE_WAYS; way++)
        gtk_string_list_take(ways, adj_book_offer_word_way(offer, way));
    gtk_drop_down_set_model(self->way, G_LIST_MODEL(ways));
    gtk_drop_down_set_selected(self->way, adj_book_offer_likely_way(offer));
    g_signal_connect_object(self->way, "notify::selected", G_CALLBACK(show_differences), self,
                            G_CONNECT_SWAPPED);
    show_differences(self);
    return GTK_WIDGET(self);
}
