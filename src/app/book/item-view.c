#include "app/book/item-view.h"

#include "app/book/sentence-list.h"
#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "model/text.h"

struct _AdjItemView {
    GtkBox parent_instance;
    GtkWidget *head;
    GtkLabel *title;
    GtkLabel *source;
    GtkBox *body;
    GtkLabel *text;
    GtkLabel *refusal;
    GtkWidget *buttons;
    AdjSentenceList *sentences; /* of a field */
    const char *id;             /* interned */
};

G_DEFINE_FINAL_TYPE(AdjItemView, adj_item_view, GTK_TYPE_BOX)

enum { FIELD_TITLE_CHARACTERS = 16 };

static guint filled_signal;
static guint pressed_signal;

/* Either signal may end in a page without this item. */
static void on_changed(AdjItemView *view)
{
    g_autoptr(AdjItemView) self = g_object_ref(view);
    g_autofree char *text = adj_sentence_list_get(self->sentences);

    g_signal_emit(self, filled_signal, 0, self->id, text);
}

static void on_clicked(AdjItemView *view, GObject *widget)
{
    g_autoptr(AdjItemView) self = g_object_ref(view);
    AdjPageButton button = *(AdjPageButton *) g_object_get_data(widget, "button");

    g_signal_emit(self, pressed_signal, 0, &button);
}

static GtkWidget *new_button(AdjItemView *self, const AdjPageButton *button)
{
    GtkWidget *widget = adj_part_button(button->label, NULL);

    g_object_set_data_full(G_OBJECT(widget), "button", g_memdup2(button, sizeof *button), g_free);
    g_signal_connect_swapped(widget, "clicked", G_CALLBACK(on_clicked), self);
    return widget;
}

static void show_buttons(AdjItemView *self, const GArray *buttons)
{
    AdjBoxFiller filler = {.box = self->buttons};

    for (guint i = 0; i < buttons->len; i++) {
        const AdjPageButton *button = &g_array_index(buttons, AdjPageButton, i);
        g_autofree char *key = g_strjoin(" ", button->target, button->label, NULL);

        if (!adj_box_filler_keep(&filler, key))
            adj_box_filler_add(&filler, key, new_button(self, button));
    }
    adj_box_filler_end(&filler);
    gtk_widget_set_visible(self->buttons, buttons->len > 0);
}

void adj_item_view_show(AdjItemView *self, const AdjPageItem *item)
{
    gtk_label_set_text(self->title, item->title ? item->title : "");
    gtk_widget_set_visible(self->head, item->title != NULL);
    if (item->title)
        adj_part_name(GTK_WIDGET(self), item->title);
    adj_part_say(self->source, item->source);
    adj_part_say(self->text, item->text);
    adj_part_say(self->refusal, item->refusal);
    show_buttons(self, item->buttons);
    if (self->sentences)
        adj_sentence_list_set(self->sentences, item->value);
}

const char *adj_item_view_get_id(AdjItemView *self)
{
    return self->id;
}

static gboolean adj_item_view_grab_focus(GtkWidget *widget)
{
    AdjItemView *self = ADJ_ITEM_VIEW(widget);
    GtkWidget *first =
        self->sentences ? GTK_WIDGET(self->sentences) : gtk_widget_get_first_child(self->buttons);

    return first && gtk_widget_grab_focus(first);
}

static void adj_item_view_class_init(AdjItemViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    adj_part_class_set_home(widget_class, adj_item_view_grab_focus);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    filled_signal = g_signal_new("filled", ADJ_TYPE_ITEM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    pressed_signal = g_signal_new("pressed", ADJ_TYPE_ITEM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("book/item-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, head);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, title);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, source);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, body);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, text);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, refusal);
    gtk_widget_class_bind_template_child(widget_class, AdjItemView, buttons);
}

static void adj_item_view_init(AdjItemView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* A field has its title at the side. */
static void add_sentences(AdjItemView *self, GtkWidget *sentences)
{
    self->sentences = ADJ_SENTENCE_LIST(sentences);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_HORIZONTAL);
    gtk_label_set_width_chars(self->title, FIELD_TITLE_CHARACTERS);
    gtk_label_set_max_width_chars(self->title, FIELD_TITLE_CHARACTERS);
    gtk_widget_set_hexpand(self->head, FALSE);
    gtk_box_prepend(self->body, sentences);
    g_signal_connect_swapped(sentences, "changed", G_CALLBACK(on_changed), self);
}

GtkWidget *adj_item_view_new(AdjReference *reference, const AdjBookPage *page, const AdjPageItem *item)
{
    static const char *const styles[] = {[ADJ_ITEM_TITLE] = "page-title",
                                         [ADJ_ITEM_SECTION] = "section",
                                         [ADJ_ITEM_CARD] = "part",
                                         [ADJ_ITEM_FIELD] = "field",
                                         [ADJ_ITEM_BUTTONS] = "buttons"};
    AdjItemView *self = g_object_new(ADJ_TYPE_ITEM_VIEW, NULL);

    self->id = adj_intern(item->id);
    gtk_widget_add_css_class(GTK_WIDGET(self), styles[item->kind]);
    if (item->grammar)
        add_sentences(self, adj_sentence_list_new(reference, item->grammar, page->table));
    return GTK_WIDGET(self);
}
