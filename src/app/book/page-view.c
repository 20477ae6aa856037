#include "app/book/page-view.h"

#include "app/book/item-view.h"
#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "session/book/changes.h"

/* In pixels: enough to show the question that comes next. */
#define ROOM_BELOW_FOCUS 72

struct _AdjPageView {
    GtkBox parent_instance;
    AdjReference *reference;
    GHashTable *drafts;
};

G_DEFINE_FINAL_TYPE(AdjPageView, adj_page_view, GTK_TYPE_BOX)

static guint turned_signal;
static guint refused_signal;

static void on_filled(AdjPageView *self, const char *field, const char *text)
{
    AdjBookTurn turn = adj_book_fill(self->reference, self->drafts, field, text);

    g_signal_emit(self, turned_signal, 0, turn.show, turn.field);
}

static void on_pressed(AdjPageView *self, const AdjPageButton *button, AdjItemView *item)
{
    g_autoptr(GError) error = NULL;
    AdjBookTurn turn;

    /* The way back leads to where the focus was. */
    if (!gtk_widget_get_focus_child(GTK_WIDGET(item)))
        gtk_widget_grab_focus(GTK_WIDGET(item));
    if (adj_book_press(self->reference, self->drafts, button, &turn, &error))
        g_signal_emit(self, turned_signal, 0, turn.show, turn.field);
    else
        g_signal_emit(self, refused_signal, 0, error->message);
}

static GtkWidget *new_item(AdjPageView *self, const AdjBookPage *page, const AdjPageItem *item)
{
    GtkWidget *view = adj_item_view_new(self->reference, page, item);

    g_signal_connect_swapped(view, "filled", G_CALLBACK(on_filled), self);
    g_signal_connect_swapped(view, "pressed", G_CALLBACK(on_pressed), self);
    return view;
}

static gboolean holds_focus(AdjPageView *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

const char *adj_page_view_get_focus(AdjPageView *self)
{
    GtkWidget *item = holds_focus(self) ? gtk_widget_get_focus_child(GTK_WIDGET(self)) : NULL;

    return item ? adj_item_view_get_id(ADJ_ITEM_VIEW(item)) : NULL;
}

void adj_page_view_show(AdjPageView *self, const char *id)
{
    g_autoptr(AdjBookPage) page =
        adj_book_page_new(adj_reference_get_context(self->reference), self->drafts, id);
    const char *focused = adj_page_view_get_focus(self);
    AdjBoxFiller filler = {.box = GTK_WIDGET(self)};

    for (guint i = 0; i < page->items->len; i++) {
        const AdjPageItem *item = page->items->pdata[i];
        g_autofree char *key = g_strjoin(" ", id, item->id, NULL);
        GtkWidget *view = adj_box_filler_keep(&filler, key);

        if (!view)
            view = adj_box_filler_add(&filler, key, new_item(self, page, item));
        adj_item_view_show(ADJ_ITEM_VIEW(view), item);
    }
    adj_box_filler_end(&filler);
    if (focused && !holds_focus(self))
        adj_page_view_focus(self, focused);
}

static GtkViewport *viewport_of(AdjPageView *self)
{
    return GTK_VIEWPORT(gtk_widget_get_parent(GTK_WIDGET(self)));
}

static gboolean reveal_focus(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AdjPageView *self = ADJ_PAGE_VIEW(widget);
    GtkWidget *item = holds_focus(self) ? gtk_widget_get_focus_child(GTK_WIDGET(self)) : NULL;
    graphene_rect_t bounds;

    if (item && gtk_widget_get_mapped(item) && gtk_widget_get_height(item) == 0)
        return G_SOURCE_CONTINUE;
    if (item && gtk_widget_compute_bounds(item, GTK_WIDGET(self), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport_of(self))),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height + ROOM_BELOW_FOCUS);
    return G_SOURCE_REMOVE;
}

/* A new item has no place until it is laid out, and the viewport would look for it at the top of the page. */
static gboolean focus_item(AdjPageView *self, GtkWidget *item)
{
    gtk_viewport_set_scroll_to_focus(viewport_of(self), FALSE);
    gboolean is_taken = gtk_widget_grab_focus(item);
    gtk_viewport_set_scroll_to_focus(viewport_of(self), TRUE);

    if (is_taken)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_focus, NULL, NULL);
    return is_taken;
}

gboolean adj_page_view_focus(AdjPageView *self, const char *id)
{
    GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(self));

    for (GtkWidget *item = first; item; item = gtk_widget_get_next_sibling(item))
        if (g_strcmp0(adj_item_view_get_id(ADJ_ITEM_VIEW(item)), id) == 0 && focus_item(self, item))
            return TRUE;
    for (GtkWidget *item = first; item; item = gtk_widget_get_next_sibling(item))
        if (focus_item(self, item))
            return TRUE;
    return FALSE;
}

static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (!adj_part_focus_in_order(widget, direction))
        return FALSE;

    GtkWidget *item = gtk_widget_get_focus_child(widget);
    if (item && gtk_widget_get_height(item) == 0)
        gtk_widget_add_tick_callback(widget, reveal_focus, NULL, NULL);
    return TRUE;
}

static void adj_page_view_class_init(AdjPageViewClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = move_focus;
    turned_signal = g_signal_new("turned", ADJ_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    refused_signal = g_signal_new("refused", ADJ_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void adj_page_view_init(AdjPageView *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "book-page");
}

AdjPageView *adj_page_view_new(AdjReference *reference, GHashTable *drafts)
{
    AdjPageView *self = g_object_new(ADJ_TYPE_PAGE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->reference = reference;
    self->drafts = drafts;
    return self;
}
