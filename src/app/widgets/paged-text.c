#include "app/widgets/paged-text.h"

#include "app/widgets/pager.h"
#include "app/widgets/parts.h"
#include "model/text.h"

enum { PAGE_BYTES = 800 };

struct _AdjPagedText {
    GtkBox parent_instance;

    AdjPager *pager;
    GtkLabel *label;

    char *text;
    GStrv pages;
};

G_DEFINE_FINAL_TYPE(AdjPagedText, adj_paged_text, GTK_TYPE_BOX)

enum { PROP_SELECTABLE = 1 };

static void show_page(AdjPagedText *self)
{
    adj_part_say(self->label, self->pages[adj_pager_get_page(self->pager)]);
}

void adj_paged_text_say(AdjPagedText *self, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL && text[0] != '\0');
    /* The same text again stays at its page. */
    if (g_strcmp0(text, self->text) == 0)
        return;
    g_free(self->text);
    g_strfreev(self->pages);
    self->text = g_strdup(text);
    self->pages = adj_text_pages(text != NULL ? text : "", PAGE_BYTES);
    adj_pager_set(self->pager, 0, g_strv_length(self->pages));
    show_page(self);
}

static void adj_paged_text_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    gtk_label_set_selectable(ADJ_PAGED_TEXT(object)->label, g_value_get_boolean(value));
}

static void adj_paged_text_finalize(GObject *object)
{
    g_free(ADJ_PAGED_TEXT(object)->text);
    g_strfreev(ADJ_PAGED_TEXT(object)->pages);
    G_OBJECT_CLASS(adj_paged_text_parent_class)->finalize(object);
}

static void adj_paged_text_class_init(AdjPagedTextClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->set_property = adj_paged_text_set_property;
    object_class->finalize = adj_paged_text_finalize;
    g_object_class_install_property(
        object_class, PROP_SELECTABLE,
        g_param_spec_boolean("selectable", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void adj_paged_text_init(AdjPagedText *self)
{
    self->pager = adj_pager_new();
    self->label = GTK_LABEL(adj_part_paragraph(NULL, NULL));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->pager));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    g_signal_connect_swapped(self->pager, "turned", G_CALLBACK(show_page), self);
}
