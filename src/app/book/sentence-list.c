#include "app/book/sentence-list.h"

#include <glib/gi18n-lib.h>

#include "app/book/picker-view.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "model/text.h"

enum { GAP = 6 };

struct _AdjSentenceList {
    GtkBox parent_instance;
    GtkWidget *add;
    GtkLabel *note;

    AdjReference *reference;
    const AdjGrammar *grammar;
    const char *table; /* interned */
    GArray *sentences; /* AdjSentence */
    GPtrArray *lines;  /* Line */
};

G_DEFINE_FINAL_TYPE(AdjSentenceList, adj_sentence_list, GTK_TYPE_BOX)

/* The widgets of one sentence. Those that are not needed are hidden, since the one that asks for a change
 * must outlast it. */
typedef struct {
    AdjSentenceList *list;
    guint index;
    GtkWidget *box;
    GtkWidget *pickers;
} Line;

static guint changed_signal;

static void show_lines(AdjSentenceList *self);

static const AdjCharts *charts_of(AdjSentenceList *self)
{
    return adj_reference_get_context(self->reference)->charts;
}

char *adj_sentence_list_get(AdjSentenceList *self)
{
    return adj_sentences_write(self->grammar, charts_of(self), self->sentences);
}

static void tell_if_changed(AdjSentenceList *self, const char *before)
{
    g_autofree char *after = adj_sentence_list_get(self);

    show_lines(self);
    if (!g_str_equal(before, after))
        g_signal_emit(self, changed_signal, 0);
}

static void on_filled(AdjPickerView *view, const char *word, Line *line)
{
    AdjSentenceList *self = line->list;
    g_autofree char *before = adj_sentence_list_get(self);

    if (line->index >= self->sentences->len)
        return;
    adj_sentence_fill(self->grammar, &g_array_index(self->sentences, AdjSentence, line->index),
                      adj_picker_view_get_slot(view), word);
    tell_if_changed(self, before);
}

static void on_remove(Line *line)
{
    AdjSentenceList *self = line->list;
    g_autofree char *before = adj_sentence_list_get(self);

    gtk_widget_set_visible(self->add, TRUE);
    gtk_widget_grab_focus(self->add);
    g_array_remove_index(self->sentences, line->index);
    tell_if_changed(self, before);
}

static void add_line(AdjSentenceList *self)
{
    Line *line = g_new0(Line, 1);

    *line =
        (Line){self, self->lines->len, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP), adj_wrap_new(GAP, GAP)};
    gtk_widget_set_hexpand(line->pickers, TRUE);
    gtk_box_append(GTK_BOX(line->box), line->pickers);
    if (self->grammar->remove) {
        GtkWidget *button = adj_part_icon_button("list-remove-symbolic", _(self->grammar->remove));

        gtk_widget_add_css_class(button, "flat");
        gtk_widget_set_valign(button, GTK_ALIGN_START);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove), line);
        gtk_box_append(GTK_BOX(line->box), button);
    }
    gtk_widget_insert_before(line->box, GTK_WIDGET(self), GTK_WIDGET(self->note));
    g_ptr_array_add(self->lines, line);
}

static GtkWidget *add_view(Line *line)
{
    AdjPickerView *view = adj_picker_view_new(line->list->reference);

    g_signal_connect(view, "filled", G_CALLBACK(on_filled), line);
    g_signal_connect_swapped(view, "refused", G_CALLBACK(adj_part_say), line->list->note);
    adj_wrap_append(ADJ_WRAP(line->pickers), GTK_WIDGET(view));
    return GTK_WIDGET(view);
}

static void show_line(Line *line, const AdjSentence *sentence)
{
    AdjSentenceList *self = line->list;
    AdjSetting setting = {adj_reference_get_context(self->reference), self->table};
    g_autoptr(GArray) pickers = adj_sentence_lay_out(self->grammar, &setting, sentence);
    GtkWidget *view = gtk_widget_get_first_child(line->pickers);

    for (guint i = 0; view || i < pickers->len; i++, view = gtk_widget_get_next_sibling(view)) {
        if (!view)
            view = add_view(line);
        gtk_widget_set_visible(view, i < pickers->len);
        if (i < pickers->len)
            adj_picker_view_show(ADJ_PICKER_VIEW(view), &g_array_index(pickers, AdjPicker, i));
    }
}

static void show_lines(AdjSentenceList *self)
{
    while (self->lines->len < self->sentences->len)
        add_line(self);
    for (guint i = 0; i < self->lines->len; i++) {
        Line *line = self->lines->pdata[i];

        gtk_widget_set_visible(line->box, i < self->sentences->len);
        if (i < self->sentences->len)
            show_line(line, &g_array_index(self->sentences, AdjSentence, i));
    }
    adj_part_say(self->note, NULL);
    gtk_widget_set_visible(self->add, self->grammar->add && self->sentences->len < self->grammar->most);
}

/* Its first picker that must still be filled, or else its first. */
static gboolean focus_line(AdjSentenceList *self, guint index)
{
    const Line *line = self->lines->pdata[index];
    AdjSetting setting = {adj_reference_get_context(self->reference), self->table};
    g_autoptr(GArray) pickers =
        adj_sentence_lay_out(self->grammar, &setting, &g_array_index(self->sentences, AdjSentence, index));
    GtkWidget *view = gtk_widget_get_first_child(line->pickers);

    for (guint i = 0; i < pickers->len; i++, view = gtk_widget_get_next_sibling(view))
        if (!g_array_index(pickers, AdjPicker, i).word)
            return gtk_widget_grab_focus(view);
    return gtk_widget_grab_focus(gtk_widget_get_first_child(line->pickers));
}

static void on_add(AdjSentenceList *self)
{
    g_array_set_size(self->sentences, self->sentences->len + 1);
    show_lines(self);
    focus_line(self, self->sentences->len - 1);
}

void adj_sentence_list_invite(AdjSentenceList *self)
{
    g_array_set_size(self->sentences, MAX(self->sentences->len, 1));
    show_lines(self);
}

void adj_sentence_list_set(AdjSentenceList *self, const char *text)
{
    g_autoptr(GArray) sentences = adj_sentences_read(self->grammar, charts_of(self), text);
    g_autofree char *wanted = adj_sentences_write(self->grammar, charts_of(self), sentences);
    g_autofree char *present = adj_sentence_list_get(self);

    if (!self->grammar->read || (!g_str_equal(wanted, present) && g_strcmp0(text, present) != 0)) {
        g_array_unref(self->sentences);
        self->sentences = g_steal_pointer(&sentences);
    }
    show_lines(self);
}

static gboolean adj_sentence_list_grab_focus(GtkWidget *widget)
{
    AdjSentenceList *self = ADJ_SENTENCE_LIST(widget);

    return self->sentences->len > 0 ? focus_line(self, 0) : gtk_widget_grab_focus(self->add);
}

static void adj_sentence_list_finalize(GObject *object)
{
    g_array_unref(ADJ_SENTENCE_LIST(object)->sentences);
    g_ptr_array_unref(ADJ_SENTENCE_LIST(object)->lines);
    G_OBJECT_CLASS(adj_sentence_list_parent_class)->finalize(object);
}

static void adj_sentence_list_class_init(AdjSentenceListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_sentence_list_finalize;
    adj_part_class_set_home(GTK_WIDGET_CLASS(klass), adj_sentence_list_grab_focus);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    changed_signal = g_signal_new("changed", ADJ_TYPE_SENTENCE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void adj_sentence_list_init(AdjSentenceList *self)
{
    self->lines = g_ptr_array_new_with_free_func(g_free);
    self->note = GTK_LABEL(adj_part_paragraph("", "error"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->note));
    gtk_widget_add_css_class(GTK_WIDGET(self), "sentences");
}

GtkWidget *adj_sentence_list_new(AdjReference *reference, const AdjGrammar *grammar, const char *table)
{
    AdjSentenceList *self =
        g_object_new(ADJ_TYPE_SENTENCE_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", GAP, NULL);

    self->reference = reference;
    self->grammar = grammar;
    self->table = adj_intern(table);
    self->sentences = adj_sentences_read(grammar, charts_of(self), NULL);
    self->add = adj_part_button(grammar->add ? _(grammar->add) : "", "add");
    gtk_widget_set_halign(self->add, GTK_ALIGN_START);
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add), self);
    gtk_box_append(GTK_BOX(self), self->add);
    show_lines(self);
    return GTK_WIDGET(self);
}
