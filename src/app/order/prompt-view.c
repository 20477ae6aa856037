#include "app/order/prompt-view.h"

#include <glib/gi18n-lib.h>

#include "app/order/keypad.h"
#include "app/order/parts.h"
#include "app/order/wrap.h"
#include "engine/fields.h"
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
    char *shown;          /* all that the answers say, so that they are remade only when it changes */
};

G_DEFINE_FINAL_TYPE(AdjPromptView, adj_prompt_view, GTK_TYPE_BOX)

static GtkWidget *new_answer(const char *label, const char *text)
{
    GtkWidget *button = adj_part_button(label, "answer");

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", text);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "order.answer");
    return button;
}

static void add_number(GtkWidget *row, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);

    adj_wrap_append(ADJ_WRAP(row), new_answer(text, text));
}

/* A row for buttons, under a caption that may be NULL. */
static GtkWidget *add_group(AdjPromptView *self, const char *caption)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *row = adj_wrap_new(2, 2);

    gtk_widget_add_css_class(group, "answers");
    if (caption != NULL)
        gtk_box_append(GTK_BOX(group), adj_part_paragraph(caption, "need"));
    gtk_box_append(GTK_BOX(group), row);
    adj_wrap_append(self->answers, group);
    return row;
}

static void add_totals(GtkWidget *row, AdjDice dice, int lowest, int highest)
{
    for (int total = lowest; total <= highest; total++) {
        if (adj_dice_can_show(dice, total))
            add_number(row, total);
    }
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

static void add_keypad(AdjPromptView *self, AdjPending *pending, const AdjPrompt *prompt)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *needs = adj_wrap_new(14, 0);

    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *totals = word_totals(need);
        g_autofree char *result = adj_word_message(adj_pending_get_context(pending), &need->result);
        GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);

        gtk_box_append(GTK_BOX(pair), adj_part_label(totals, "totals"));
        gtk_box_append(GTK_BOX(pair), adj_part_short_label(result, NULL));
        adj_wrap_append(ADJ_WRAP(needs), pair);
    }
    gtk_widget_set_visible(needs, prompt->needs->len > 0);
    gtk_box_append(GTK_BOX(group), needs);
    gtk_box_append(GTK_BOX(group), adj_keypad_new(pending, prompt->dice));
    adj_wrap_append(self->answers, group);
}

static void add_rolls(AdjPromptView *self, const AdjContext *context, const AdjPrompt *prompt)
{
    if (prompt->needs->len == 0)
        add_totals(add_group(self, NULL), prompt->dice, adj_dice_lowest(prompt->dice),
                   adj_dice_highest(prompt->dice));
    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *result = adj_word_message(context, &need->result);

        add_totals(add_group(self, result), prompt->dice, need->lowest, need->highest);
    }
}

static void add_sides(GtkWidget *row, const AdjContext *context, const AdjField *field)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);

    for (guint i = 0; i < sides->len; i++) {
        const AdjRecord *side = g_ptr_array_index(sides, i);
        g_autofree char *text = adj_field_to_text(context, field, adj_key(side->key));

        adj_wrap_append(ADJ_WRAP(row), new_answer(adj_record_name(side), text));
    }
}

static void add_results(AdjPromptView *self, const AdjContext *context, const AdjField *field)
{
    GtkWidget *row = add_group(self, NULL);

    if (field->type == ADJ_TYPE_WORD || field->type == ADJ_TYPE_FLAG) {
        g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);

        for (guint i = 0; i < choices->len; i++) {
            const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);

            adj_wrap_append(ADJ_WRAP(row), new_answer(choice->label, choice->id));
        }
    } else if (field->type == ADJ_TYPE_WHO && (field->takes & ADJ_WHO_SIDE) != 0) {
        add_sides(row, context, field);
    } else if (field->type == ADJ_TYPE_INTEGER || field->type == ADJ_TYPE_NUMBER) {
        int highest = field->max > 0 ? MIN(field->max, HIGHEST_RESULT) : HIGHEST_RESULT;

        for (int number = MAX(field->min, 0); number <= highest; number++)
            add_number(row, number);
    }
}

static char *describe(const AdjContext *context, const AdjPrompt *prompt)
{
    if (prompt->figure != NULL)
        return g_strdup_printf("%p", (const void *) prompt->figure);

    g_autofree char *dice = adj_dice_to_text(prompt->dice);
    GString *text = g_string_new(dice);

    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *result = adj_word_message(context, &need->result);

        g_string_append_printf(text, " %d %d %s", need->lowest, need->highest, result);
    }
    return g_string_free(text, FALSE);
}

static void show_answers(AdjPromptView *self, AdjPending *pending, const AdjPrompt *prompt)
{
    const AdjContext *context = adj_pending_get_context(pending);
    g_autofree char *description = describe(context, prompt);

    if (g_strcmp0(description, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_steal_pointer(&description);
    adj_part_empty(GTK_WIDGET(self->answers));
    if (prompt->figure != NULL)
        add_results(self, context, &prompt->figure->field);
    else if (wants_keypad(prompt->dice))
        add_keypad(self, pending, prompt);
    else
        add_rolls(self, context, prompt);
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

    g_autofree char *question = adj_word_message(context, &prompt->question);
    g_autofree char *dice =
        prompt->figure == NULL ? adj_dice_to_text(prompt->dice) : g_strdup(_("From your book"));

    gtk_label_set_text(self->question, question);
    gtk_label_set_text(self->dice, dice);
    self->asking = adj_pending_is_at_prompt(pending);
    self->for_the_app = adj_game_dice_policy(adj_pending_get_game(pending)) == ADJ_DICE_ROLL;
    adj_part_style(GTK_WIDGET(self), "asking", self->asking);
    fold(self);
    show_answers(self, pending, prompt);
}

static void adj_prompt_view_finalize(GObject *object)
{
    g_free(ADJ_PROMPT_VIEW(object)->shown);
    G_OBJECT_CLASS(adj_prompt_view_parent_class)->finalize(object);
}

static void adj_prompt_view_class_init(AdjPromptViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_prompt_view_finalize;
    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_css_name(widget_class, "prompt");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_ORDER_UI "prompt-view.ui");
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, question);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, dice);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, answers);
    gtk_widget_class_bind_template_child(widget_class, AdjPromptView, unfold);
}

static void adj_prompt_view_init(AdjPromptView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
