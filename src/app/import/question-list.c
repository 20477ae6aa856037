/* The questions, which stand above the lines, and the offers, which stand beside the totals. Each topic has
 * one row, hidden until it arises. A question stays once it is answered, so that the answer can be changed.
 */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"

#define TOPIC "adj-topic"
#define VALUE "adj-value"

enum { GAP = 6, NUMBER_CHARACTERS = 6 };

static AdjTopic topic_of(GtkWidget *control)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(control), TOPIC));
}

static void answer(AdjImportView *self, GtkWidget *control, const char *value)
{
    if (self->showing || !self->import)
        return;
    adj_import_answer(self->import, topic_of(control), value);
    adj_import_view_review(self);
}

static void on_clicked(GtkWidget *button, AdjImportView *self)
{
    answer(self, button, g_object_get_data(G_OBJECT(button), VALUE));
}

static void on_number_entered(GtkWidget *entry, AdjImportView *self)
{
    g_autoptr(GError) error = NULL;
    const char *value = adj_topic_parse(topic_of(entry), gtk_editable_get_text(GTK_EDITABLE(entry)), &error);

    if (value)
        answer(self, entry, value);
    else
        adj_dialog_tell(entry, _("That Is Not an Answer"), error->message);
}

static void on_switched(GtkWidget *toggle, GParamSpec *property, AdjImportView *self)
{
    const AdjRosterAnswer *answers = adj_topic_info(topic_of(toggle))->answers;

    answer(self, toggle, answers[gtk_switch_get_active(GTK_SWITCH(toggle)) ? 0 : 1].value);
}

static GtkWidget *add_control(GtkWidget *row, const char *part, GtkWidget *control, AdjTopic topic)
{
    g_object_set_data(G_OBJECT(control), TOPIC, GUINT_TO_POINTER(topic));
    return adj_row_keep(row, part, control);
}

static GtkWidget *make_question(AdjImportView *self, AdjTopic topic)
{
    const AdjTopicInfo *info = adj_topic_info(topic);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP);
    AdjWrap *answers = ADJ_WRAP(adj_wrap_new(GAP, GAP));

    for (const AdjRosterAnswer *each = info->answers; each->value; each++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(each->label));

        g_object_set_data(G_OBJECT(button), VALUE, ADJ_BORROWED(each->value));
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
        adj_wrap_append(answers, add_control(row, each->value, button, topic));
    }
    if (info->most > 0) {
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Other"), "width-chars",
                                        NUMBER_CHARACTERS, "max-width-chars", NUMBER_CHARACTERS, NULL);

        adj_part_name(entry, _("Another number"));
        g_signal_connect(entry, "activate", G_CALLBACK(on_number_entered), self);
        adj_wrap_append(answers, add_control(row, "number", entry, topic));
    }
    adj_wrap_append(answers,
                    adj_row_keep(row, "hint", adj_part_label(_("Enter gives the likely answer."), "sample")));
    gtk_widget_add_css_class(row, "question");
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "text", adj_part_paragraph("", NULL)));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(answers));
    return row;
}

static GtkWidget *make_offer(AdjImportView *self, AdjTopic topic)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2 * GAP);
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

    g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), self);
    gtk_box_append(GTK_BOX(row), add_control(row, "switch", toggle, topic));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "text", adj_part_paragraph("", NULL)));
    return row;
}

void adj_question_list_init(AdjImportView *self)
{
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        gboolean is_offer = adj_topic_info(topic)->is_offer;

        self->topics[topic] = is_offer ? make_offer(self, topic) : make_question(self, topic);
        gtk_box_append(is_offer ? self->offer_box : self->question_box, self->topics[topic]);
    }
    adj_question_list_show(self);
}

static void fill_question(GtkWidget *row, const AdjRosterQuestion *question)
{
    GtkEditable *number = adj_row_part(row, "number");

    for (const AdjRosterAnswer *each = question->info->answers; each->value; each++) {
        GtkWidget *button = adj_row_part(row, each->value);
        gboolean is_in_force = g_str_equal(each->value, question->answer);

        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), is_in_force && !question->is_open);
        adj_part_style(button, "suggested-action", is_in_force && question->is_open);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       question->text, -1);
    }
    if (number)
        gtk_editable_set_text(number, adj_row_part(row, question->answer) ? "" : question->answer);
    gtk_widget_set_visible(adj_row_part(row, "hint"), question->is_open);
    adj_part_style(adj_row_part(row, "text"), "heading", question->is_open);
    adj_part_style(row, "open", question->is_open);
}

static void fill_offer(GtkWidget *row, const AdjRosterQuestion *offer)
{
    GtkWidget *toggle = adj_row_part(row, "switch");

    gtk_switch_set_active(GTK_SWITCH(toggle), g_str_equal(offer->answer, offer->info->answers[0].value));
    adj_part_name(toggle, offer->text);
}

static const AdjRosterQuestion *question_on(AdjImportView *self, AdjTopic topic)
{
    return self->preview ? adj_questions_find(self->preview->questions, topic) : NULL;
}

void adj_question_list_show(AdjImportView *self)
{
    gboolean has_offer = FALSE;

    self->showing = TRUE;
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        const AdjRosterQuestion *question = question_on(self, topic);
        GtkWidget *row = self->topics[topic];

        gtk_widget_set_visible(row, question != NULL);
        if (!question)
            continue;
        gtk_label_set_text(adj_row_part(row, "text"), question->text);
        has_offer |= question->info->is_offer;
        if (question->info->is_offer)
            fill_offer(row, question);
        else
            fill_question(row, question);
    }
    self->showing = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self->offer_box), has_offer);
}

gboolean adj_question_list_focus(AdjImportView *self)
{
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        const AdjRosterQuestion *question = question_on(self, topic);

        if (question && question->is_open) {
            GtkWidget *button = adj_row_part(self->topics[topic], question->likely);

            return gtk_widget_grab_focus(button ? button : adj_row_part(self->topics[topic], "number"));
        }
    }
    return FALSE;
}
