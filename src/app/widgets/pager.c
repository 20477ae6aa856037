#include "app/widgets/pager.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"

typedef enum { FIRST, PREVIOUS, NEXT, LAST, N_TURNS } Turn;

struct _AdjPager {
    GtkBox parent_instance;

    /* Most pagers are never seen, so these are NULL until there is a second page. */
    GtkLabel *place;
    GtkWidget *buttons[N_TURNS];

    guint page;
    guint n_pages;
};

G_DEFINE_FINAL_TYPE(AdjPager, adj_pager, GTK_TYPE_BOX)

static guint turned_signal;

static guint page_after(AdjPager *self, Turn turn)
{
    guint last = self->n_pages - 1;
    const guint pages[N_TURNS] = {
        [FIRST] = 0, [PREVIOUS] = MAX(self->page, 1) - 1, [NEXT] = MIN(self->page + 1, last), [LAST] = last};

    return pages[turn];
}

static void on_clicked(GtkWidget *button, AdjPager *self)
{
    Turn turn = FIRST;

    while (self->buttons[turn] != button)
        turn++;
    adj_pager_set(self, page_after(self, turn), self->n_pages);
    g_signal_emit(self, turned_signal, 0);
}

static void add_button(AdjPager *self, Turn turn, const char *icon, const char *name)
{
    self->buttons[turn] = adj_part_icon_button(icon, name);
    gtk_widget_add_css_class(self->buttons[turn], "flat");
    g_signal_connect(self->buttons[turn], "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self), self->buttons[turn]);
}

static void make_children(AdjPager *self)
{
    add_button(self, FIRST, "go-first-symbolic", _("First Page"));
    add_button(self, PREVIOUS, "go-previous-symbolic", _("Previous Page"));
    self->place = GTK_LABEL(adj_part_short_label(NULL, "numeric"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->place));
    add_button(self, NEXT, "go-next-symbolic", _("Next Page"));
    add_button(self, LAST, "go-last-symbolic", _("Last Page"));
}

void adj_pager_set(AdjPager *self, guint page, guint n_pages)
{
    self->page = page;
    self->n_pages = n_pages;
    gtk_widget_set_visible(GTK_WIDGET(self), n_pages > 1);
    if (n_pages <= 1)
        return;
    if (self->place == NULL)
        make_children(self);

    g_autofree char *place = g_strdup_printf(_("Page %1$u of %2$u"), page + 1, n_pages);

    gtk_label_set_text(self->place, place);
    for (Turn turn = FIRST; turn < N_TURNS; turn++)
        gtk_widget_set_sensitive(self->buttons[turn], page_after(self, turn) != page);
}

guint adj_pager_get_page(AdjPager *self)
{
    return self->page;
}

static void adj_pager_class_init(AdjPagerClass *klass)
{
    turned_signal =
        g_signal_new("turned", ADJ_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "pager");
}

static void adj_pager_init(AdjPager *self)
{
}

AdjPager *adj_pager_new(void)
{
    return g_object_new(ADJ_TYPE_PAGER, "spacing", 4, "visible", FALSE, NULL);
}
