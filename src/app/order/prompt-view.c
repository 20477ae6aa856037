#include "app/order/prompt-view.h"

#include <glib/gi18n-lib.h>

#include "app/order/keypad.h"
#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "engine/order/fields.h"
#include "engine/wording.h"

/* Dice with more totals than this get a keypad, and a number from the book gets a button up to the other. */
enum { MOST_TOTALS = 40, HIGHEST_RESULT = 8 };

struct _AdjPromptView {
    GtkBox parent_instance;

    GtkLabel *question;
    GtkLabel *dice;
    AdjWrap *answers;
    GtkWidget *unfold;
    gboolean cramped;
    gboolean asking;
    gboolean for_the_app; /* the app is to make the roll */
};

G_DEFINE_FINAL_TYPE(AdjPromptView, adj_prompt_view, GTK_TYPE_BOX)

static void add_answer(AdjBoxFiller *row, const char *label, const char *text)
{
    g_autofree char *key = g_strjoin("\n", label, text, NULL);

    if (adj_box_filler_keep(row, key) != NULL)
        return;

    GtkWidget *button = adj_box_filler_add(row, key, adj_part_button(label, "answer"));

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", text);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "order.answer");
}

static void add_number(AdjBoxFiller *row, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);

    add_answer(row, text, text);
}

/* A row for buttons, under a caption that may be NULL. */
static AdjBoxFiller add_group(AdjBoxFiller *groups, const char *caption)
{
    GtkWidget *group = adj_box_filler_keep(groups, "group");

    if (group == NULL) {
        group = adj_box_filler_add(groups, "group", gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
        gtk_widget_add_css_class(group, "answers");
        gtk_box_append(GTK_BOX(group), adj_part_paragraph(NULL, "need"));
        gtk_box_append(GTK_BOX(group), adj_wrap_new(2, 2));
    }
    adj_part_say(GTK_LABEL(gtk_widget_get_first_child(group)), caption);
    return (AdjBoxFiller){.box = gtk_widget_get_last_child(group)};
}

static void add_totals(AdjBoxFiller *groups, const char *caption, AdjDice dice, int lowest, int highest)
{
    AdjBoxFiller row = add_group(groups, caption);

    for (int total = lowest; total <= highest; total++) {
        if (adj_dice_can_show(dice, total))
            add_number(&row, total);
    }
    adj_box_filler_end(&row);
}

static gboolean wants_keypad(AdjDice dice)
{
    int totals = 0;

    for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++)
        totals += adj_dice_can_show(dice, total) ? 1 : 0;
    return dice.reading == ADJ_DICE_TENS_UNITS || totals > MOST_TOTALS;
}

static char *word_totals(const AdjNeed *need)
{
    if (need->lowest == need->highest) {
        /* Translators: a total of the dice before what it gives, as in "100: Routs". */
        return g_strdup_printf(C_("totals", "%d:"), need->lowest);
    }
    /* Translators: totals of the dice before what they give, as in "1–35: No effect". */
    return g_strdup_printf(C_("totals", "%d–%d:"), need->lowest, need->highest);
}

static void add_need(AdjBoxFiller *needs, const AdjContext *context, const AdjNeed *need)
{
    g_autofree char *totals = word_totals(need);
    g_autofree char *result = adj_word_message(context, &need->result);
    GtkWidget *pair = adj_box_filler_keep(needs, "need");

    if (pair == NULL) {
        pair = adj_box_filler_add(needs, "need", gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5));
        gtk_box_append(GTK_BOX(pair), adj_part_label(NULL, "totals"));
        gtk_box_append(GTK_BOX(pair), adj_part_short_label(NULL, NULL));
    }
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(pair)), totals);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(pair)), result);
}

static void add_keypad(AdjBoxFiller *groups, AdjPending *pending, const AdjPrompt *prompt)
{
    g_autofree char *dice = adj_dice_to_text(prompt->dice);
    GtkWidget *group = adj_box_filler_keep(groups, dice);

    if (group == NULL) {
        group = adj_box_filler_add(groups, dice, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        gtk_box_append(GTK_BOX(group), adj_wrap_new(14, 0));
        gtk_box_append(GTK_BOX(group), adj_keypad_new(pending, prompt->dice));
    }

    AdjBoxFiller needs = {.box = gtk_widget_get_first_child(group)};

    for (guint i = 0; i < prompt->needs->len; i++)
        add_need(&needs, adj_pending_get_context(pending), &g_array_index(prompt->needs, AdjNeed, i));
    adj_box_filler_end(&needs);
    gtk_widget_set_visible(needs.box, prompt->needs->len > 0);
}

static void add_rolls(AdjBoxFiller *groups, const AdjContext *context, const AdjPrompt *prompt)
{
    if (prompt->needs->len == 0)
        add_totals(groups, NULL, prompt->dice, adj_dice_lowest(prompt->dice), adj_dice_highest(prompt->dice));
    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *result = adj_word_message(context, &need->result);

        add_totals(groups, result, prompt->dice, need->lowest, need->highest);
    }
}

static void add_sides(AdjBoxFiller *row, const AdjContext *context, const AdjField *field)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);

    for (guint i = 0; i < sides->len; i++) {
        const AdjRecord *side = g_ptr_array_index(sides, i);
        g_autofree char *text = adj_field_to_text(context, field, adj_key(side->key));

        add_answer(row, adj_record_short_name(side), text);
    }
}

static void add_results(AdjBoxFiller *groups, const AdjContext *context, const AdjField *field)
{
    AdjBoxFiller row = add_group(groups, NULL);

    if (field->type == ADJ_TYPE_WORD || field->type == ADJ_TYPE_FLAG) {
        g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);

        for (guint i = 0; i < choices->len; i++) {
            const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);

            add_answer(&row, choice->label, choice->id);
        }
    } else if (field->type == ADJ_TYPE_WHO && (field->takes & ADJ_WHO_SIDE) != 0) {
        add_sides(&row, context, field);
    } else if (field->type == ADJ_TYPE_INTEGER || field->type == ADJ_TYPE_NUMBER) {
        int highest = field->max > 0 ? MIN(field->max, HIGHEST_RESULT) : HIGHEST_RESULT;

        for (int number = MAX(field->min, 0); number <= highest; number++)
            add_number(&row, number);
    }
    adj_box_filler_end(&row);
}

static void show_answers(AdjPromptView *self, AdjPending *pending, const AdjPrompt *prompt)
{
    const AdjContext *context = adj_pending_get_context(pending);
    AdjBoxFiller groups = {.box = GTK_WIDGET(self->answers)};

    if (prompt->quantity != NULL)
        add_results(&groups, context, &prompt->quantity->field);
    else if (wants_keypad(prompt->dice))
        add_keypad(&groups, pending, prompt);
    else
        add_rolls(&groups, context, prompt);
    adj_box_filler_end(&groups);
}

static void fold(AdjPromptView *self)
{
    gboolean folded = !self->asking && (self->cramped || self->for_the_app);

    gtk_widget_set_visible(GTK_WIDGET(self->answers), !folded);
    gtk_widget_set_visible(self->unfold, folded && !self->for_the_app);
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

    g_autofree char *question = adj_word_title(context, &prompt->question);
    g_autofree char *dice =
        prompt->quantity == NULL ? adj_dice_to_text(prompt->dice) : g_strdup(_("From your book"));

    adj_part_say(self->question, question);
    gtk_label_set_text(self->dice, dice);
    self->asking = adj_pending_is_at_prompt(pending);
    self->for_the_app = adj_game_dice_policy(adj_pending_get_game(pending)) == ADJ_DICE_ROLL;
    adj_part_style(GTK_WIDGET(self), "asking", self->asking);
    fold(self);
    show_answers(self, pending, prompt);
}

static void adj_prompt_view_class_init(AdjPromptViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_css_name(widget_class, "prompt");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/prompt-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, question);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, dice);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, answers);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, unfold);
}

static void adj_prompt_view_init(AdjPromptView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
