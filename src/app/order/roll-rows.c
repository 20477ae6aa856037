#include "app/order/roll-rows.h"

#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/keying.h"
#include "session/order/typed-rolls.h"

enum { LABEL_CHARACTERS = 4, NAME_CHARACTERS = 18, TITLE_CHARACTERS = 32, THROWN_CHARACTERS = 4 };

void adj_needs_show(GtkWidget *wrap, const AdjQuestion *question, const AdjAnswerGroup *met)
{
    AdjBoxFiller needs = {.box = wrap, .keeps_spares = TRUE};

    for (guint i = 0; i < question->groups->len; i++) {
        const AdjAnswerGroup *need = &g_array_index(question->groups, AdjAnswerGroup, i);
        g_autofree char *totals = adj_question_totals(need);
        GtkWidget *pair = adj_box_filler_keep(&needs, "need");

        if (pair == NULL) {
            pair = adj_box_filler_add(&needs, "need", gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5));
            gtk_box_append(GTK_BOX(pair), adj_part_label(NULL, "totals"));
            gtk_box_append(GTK_BOX(pair), adj_part_short_label(NULL, NULL));
        }
        adj_part_say(GTK_LABEL(gtk_widget_get_first_child(pair)), totals);
        adj_part_say(GTK_LABEL(gtk_widget_get_last_child(pair)), need->meaning);
        adj_part_style(pair, "met", need == met);
        adj_part_style(pair, "missed", met != NULL && need != met);
    }
    adj_box_filler_end(&needs);
}

/* Fixed widths line the rows up, and keep them still as the rolls are typed. */
static void add_cell(GtkWidget *row, GtkWidget *label, int characters)
{
    gtk_label_set_width_chars(GTK_LABEL(label), characters);
    gtk_label_set_max_width_chars(GTK_LABEL(label), characters);
    gtk_box_append(GTK_BOX(row), label);
}

static GtkWidget *new_row(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *name = adj_part_short_label(NULL, NULL);
    GtkWidget *needs = adj_wrap_new(10, 0);
    GtkWidget *thrown = adj_part_short_label(NULL, NULL);

    gtk_widget_add_css_class(row, "roll-row");
    gtk_widget_add_css_class(needs, "needs");
    gtk_widget_set_hexpand(needs, TRUE);
    gtk_widget_set_valign(needs, GTK_ALIGN_CENTER);
    gtk_label_set_xalign(GTK_LABEL(thrown), 1);
    add_cell(row, adj_part_short_label(NULL, "roller"), LABEL_CHARACTERS);
    add_cell(row, name, NAME_CHARACTERS);
    gtk_label_set_max_width_chars(GTK_LABEL(name), TITLE_CHARACTERS);
    gtk_box_append(GTK_BOX(row), needs);
    add_cell(row, thrown, THROWN_CHARACTERS);
    return row;
}

/* `thrown` is what has been typed for it, or NULL: the row then names the dice in its place. */
static void show_row(GtkWidget *row, const AdjQuestion *question, const char *thrown, int total)
{
    GtkWidget *label = gtk_widget_get_first_child(row);
    GtkWidget *name = gtk_widget_get_next_sibling(label);
    GtkWidget *last = gtk_widget_get_last_child(row);

    gtk_label_set_text(GTK_LABEL(label), question->label != NULL ? question->label : "");
    adj_part_say(GTK_LABEL(name), question->row);
    adj_part_tip(name, question->title);
    adj_needs_show(gtk_widget_get_next_sibling(name), question, adj_question_group_for(question, total));
    adj_part_say(GTK_LABEL(last), thrown != NULL ? thrown : question->means);
    adj_part_style(last, "thrown", thrown != NULL);
    adj_part_style(last, "dim-label", thrown == NULL);
}

void adj_roll_rows_show(GtkWidget *box, AdjPending *pending, const GPtrArray *questions)
{
    const char *typed = adj_pending_get_typed(pending);
    g_autoptr(GArray) rolls = adj_typed_rolls(adj_pending_get_ruling(pending), typed);
    guint present = adj_keying_place(pending);
    AdjBoxFiller rows = {.box = box};

    for (guint i = 0; i < questions->len; i++) {
        const AdjTyped *roll = i < rolls->len ? &g_array_index(rolls, AdjTyped, i) : NULL;
        g_autofree char *thrown =
            roll != NULL ? g_strndup(typed + roll->start, roll->end - roll->start) : NULL;
        GtkWidget *row = adj_box_filler_keep(&rows, "roll");

        if (row == NULL)
            row = adj_box_filler_add(&rows, "roll", new_row());
        show_row(row, g_ptr_array_index(questions, i), thrown, roll != NULL ? roll->total : -1);
        adj_part_style(row, "present", i == present);
    }
    adj_box_filler_end(&rows);
}

void adj_roll_rows_keep_to_present(GtkWidget *box, gboolean only_present)
{
    for (GtkWidget *row = gtk_widget_get_first_child(box); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        gtk_widget_set_visible(row, !only_present || gtk_widget_has_css_class(row, "present"));
}
