#include "app/order/prompt-view.h"

#include "app/order/keypad.h"
#include "app/order/roll-rows.h"
#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/keying.h"
#include "session/order/question.h"

struct _AdjPromptView {
    GtkBox parent_instance;

    GtkLabel *question;
    GtkLabel *dice;
    GtkLabel *note;
    GtkWidget *rows;
    GtkWidget *choices;
    GtkWidget *for_app;
    AdjWrap *answers;
    GtkWidget *unfold;
    gboolean cramped;
    gboolean brief;
    gboolean asking;
    gboolean has_several;
    gboolean for_the_app; /* the app is to make the roll */
};

G_DEFINE_FINAL_TYPE(AdjPromptView, adj_prompt_view, GTK_TYPE_BOX)

static void add_answer(AdjBoxFiller *row, const AdjAnswer *answer)
{
    g_autofree char *key = g_strjoin("\n", answer->label, answer->text, NULL);

    if (adj_box_filler_keep(row, key) != NULL)
        return;

    GtkWidget *button = adj_box_filler_add(row, key, adj_part_button(answer->label, "answer"));

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", answer->text);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "order.answer");
}

static void add_group(AdjBoxFiller *groups, const AdjAnswerGroup *given)
{
    GtkWidget *group = adj_box_filler_keep(groups, "group");

    if (group == NULL) {
        group = adj_box_filler_add(groups, "group", gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
        gtk_widget_add_css_class(group, "answers");
        gtk_box_append(GTK_BOX(group), adj_part_paragraph(NULL, "need"));
        gtk_box_append(GTK_BOX(group), adj_wrap_new(2, 2));
    }
    adj_part_say(GTK_LABEL(gtk_widget_get_first_child(group)), given->meaning);

    AdjBoxFiller row = {.box = gtk_widget_get_last_child(group)};

    for (guint i = 0; i < given->answers->len; i++)
        add_answer(&row, &g_array_index(given->answers, AdjAnswer, i));
    adj_box_filler_end(&row);
}

static void add_keypad(AdjBoxFiller *groups, AdjPending *pending, const AdjQuestion *question)
{
    g_autofree char *key = g_strconcat(question->means, question->keys_faces ? "+" : "", NULL);
    GtkWidget *group = adj_box_filler_keep(groups, key);

    if (group == NULL) {
        group = adj_box_filler_add(groups, key, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        gtk_box_append(GTK_BOX(group), adj_wrap_new(14, 0));
        gtk_box_append(GTK_BOX(group), adj_keypad_new(pending, question->dice, question->keys_faces));
    }

    GtkWidget *needs = gtk_widget_get_first_child(group);
    gboolean has_no_row =
        adj_pending_get_ruling(pending)->asked->len == 1 || !adj_pending_is_at_prompt(pending);
    gboolean tells_needs = has_no_row && question->asking == ADJ_ASK_BY_KEYPAD;

    if (tells_needs)
        adj_needs_show(needs, question, NULL);
    gtk_widget_set_visible(needs, tells_needs && question->groups->len > 0);
}

static void show_answers(AdjPromptView *self, AdjPending *pending, const AdjQuestion *question)
{
    AdjBoxFiller groups = {.box = GTK_WIDGET(self->answers)};

    for (guint i = 0; question->asking != ADJ_ASK_BY_KEYPAD && i < question->groups->len; i++)
        add_group(&groups, &g_array_index(question->groups, AdjAnswerGroup, i));
    if (question->asking == ADJ_ASK_BY_KEYPAD || question->keys_faces)
        add_keypad(&groups, pending, question);
    adj_box_filler_end(&groups);
}

static void fold(AdjPromptView *self)
{
    gboolean folded = !self->asking && (self->cramped || self->for_the_app);

    gtk_widget_set_visible(self->choices, !folded && !self->brief);
    gtk_widget_set_visible(GTK_WIDGET(self->note), !folded && gtk_label_get_text(self->note)[0] != '\0');
    gtk_widget_set_visible(self->rows, !folded && self->has_several && self->asking);
    gtk_widget_set_visible(self->for_app, self->has_several);
    gtk_widget_set_visible(self->unfold, folded && !self->for_the_app);
    adj_roll_rows_keep_to_present(self->rows, self->brief);
}

void adj_prompt_view_set_brief(AdjPromptView *self, gboolean brief)
{
    self->brief = brief;
    fold(self);
}

void adj_prompt_view_set_cramped(AdjPromptView *self, gboolean cramped)
{
    self->cramped = cramped;
    fold(self);
}

void adj_prompt_view_show(AdjPromptView *self, AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);
    const AdjRuling *ruling = adj_pending_get_ruling(pending);
    const AdjPrompt *prompt = ruling != NULL && ruling->status == ADJ_RULING_WAITING ? ruling->prompt : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self), prompt != NULL);
    if (prompt == NULL)
        return;

    g_autoptr(GPtrArray) questions = adj_questions_new(context, ruling);
    g_autofree char *title = adj_questions_title(context, ruling);
    const AdjQuestion *question = g_ptr_array_index(questions, adj_keying_place(pending));

    adj_part_say(self->question, title);
    self->has_several = questions->len > 1;
    gtk_label_set_text(self->dice, question->means);
    gtk_label_set_text(self->note, question->note != NULL ? question->note : "");
    self->asking = adj_pending_is_at_prompt(pending);
    self->for_the_app = adj_game_dice_policy(adj_pending_get_game(pending)) == ADJ_DICE_ROLL;
    adj_part_style(GTK_WIDGET(self), "asking", self->asking);
    if (self->has_several && self->asking)
        adj_roll_rows_show(self->rows, pending, questions);
    fold(self);
    show_answers(self, pending, question);
}

static void adj_prompt_view_class_init(AdjPromptViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_css_name(widget_class, "prompt");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/prompt-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, question);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, dice);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, note);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, rows);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, choices);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, for_app);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, answers);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, unfold);
}

static void adj_prompt_view_init(AdjPromptView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
