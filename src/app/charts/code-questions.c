#include "app/charts/code-questions.h"

#include <glib/gi18n-lib.h>

#include "app/book/sentence-list.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "model/text.h"
#include "session/charts/codes.h"

struct _AdjCodeQuestions {
    GtkBox parent_instance;

    GtkGrid *grid;
    GtkLabel *problem;

    AdjReference *reference;
    GArray *patches;
    GArray *codes; /* AdjNewCode, one for each row of the grid */
    AdjCodesExplained explained;
};

G_DEFINE_FINAL_TYPE(AdjCodeQuestions, adj_code_questions, GTK_TYPE_BOX)

enum { CODE_X, EFFECTS_X, NOTHING_X };

static const AdjCharts *charts_of(AdjCodeQuestions *self)
{
    return adj_reference_get_context(self->reference)->charts;
}

static GtkWidget *part_at(AdjCodeQuestions *self, int x, guint row)
{
    return gtk_grid_get_child_at(self->grid, x, (int) row);
}

/* A code must not come to nothing merely because he passed it over. */
static void read_answer(AdjCodeQuestions *self, guint row)
{
    g_autofree char *effects = adj_sentence_list_get(ADJ_SENTENCE_LIST(part_at(self, EFFECTS_X, row)));
    GtkWidget *nothing = part_at(self, NOTHING_X, row);
    gboolean is_empty = g_str_equal(effects, "-");
    gboolean is_answered = !is_empty || gtk_check_button_get_active(GTK_CHECK_BUTTON(nothing));

    g_array_index(self->codes, AdjNewCode, row).effects = is_answered ? adj_intern(effects) : NULL;
    gtk_widget_set_visible(nothing, is_empty);
}

static void refresh(AdjCodeQuestions *self)
{
    g_autoptr(GString) waiting = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < self->codes->len; i++) {
        const AdjNewCode *code = &g_array_index(self->codes, AdjNewCode, i);

        read_answer(self, i);
        if (!code->effects)
            g_string_append_printf(waiting, "%s%s", waiting->len ? ", " : "", code->code);
    }

    g_autoptr(GArray) all = adj_new_codes_add(charts_of(self), self->codes, self->patches, &error);
    g_autoptr(AdjCharts) tried = all ? adj_reference_try(self->reference, all, &error) : NULL;
    g_autofree char *note =
        waiting->len ? g_strdup_printf(_("Still to be explained: %s"), waiting->str) : NULL;

    adj_part_say(self->problem, tried ? note : error->message);
    adj_part_style(GTK_WIDGET(self->problem), "error", !tried);
    adj_dialog_allow(GTK_WIDGET(self), tried && !note);
}

static void add_question(AdjCodeQuestions *self, guint row, const char *table)
{
    const AdjNewCode *code = &g_array_index(self->codes, AdjNewCode, row);
    GtkWidget *label = adj_part_label(code->code, "title-4");
    GtkWidget *list = adj_sentence_list_new(self->reference, &adj_effects_grammar, table);
    GtkWidget *nothing = gtk_check_button_new_with_label(_("No effect"));
    g_autofree char *name = g_strdup_printf(_("What %s means"), code->code);
    g_autofree char *nothing_name = g_strdup_printf(_("%s has no effect"), code->code);

    adj_sentence_list_set(ADJ_SENTENCE_LIST(list), code->effects);
    adj_sentence_list_invite(ADJ_SENTENCE_LIST(list));
    adj_part_name(list, name);
    adj_part_name(nothing, nothing_name);
    gtk_widget_set_valign(label, GTK_ALIGN_START);
    gtk_widget_set_valign(nothing, GTK_ALIGN_START);
    gtk_widget_set_margin_top(label, 6);
    gtk_widget_set_margin_top(nothing, 4);
    gtk_widget_set_hexpand(list, TRUE);
    gtk_grid_attach(self->grid, label, CODE_X, (int) row, 1, 1);
    gtk_grid_attach(self->grid, list, EFFECTS_X, (int) row, 1, 1);
    gtk_grid_attach(self->grid, nothing, NOTHING_X, (int) row, 1, 1);
    g_signal_connect_object(list, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(nothing, "toggled", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

static void on_accepted(GtkWidget *owner, GtkWidget *extra)
{
    AdjCodeQuestions *self = ADJ_CODE_QUESTIONS(extra);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) all = adj_new_codes_add(charts_of(self), self->codes, self->patches, &error);

    if (all)
        self->explained(owner, all);
    else
        adj_dialog_tell(owner, _("The Codes Cannot Be Added"), error->message);
}

static void adj_code_questions_finalize(GObject *object)
{
    AdjCodeQuestions *self = ADJ_CODE_QUESTIONS(object);

    g_clear_object(&self->reference);
    g_clear_pointer(&self->patches, g_array_unref);
    g_clear_pointer(&self->codes, g_array_unref);
    G_OBJECT_CLASS(adj_code_questions_parent_class)->finalize(object);
}

static void adj_code_questions_class_init(AdjCodeQuestionsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_code_questions_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/code-questions.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjCodeQuestions, grid);
    gtk_widget_class_bind_template_child(widget_class, AdjCodeQuestions, problem);
}

static void adj_code_questions_init(AdjCodeQuestions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_code_questions_ask(GtkWidget *owner, AdjReference *reference, const GArray *patches,
                            AdjCodesExplained explained)
{
    const AdjCharts *charts = adj_reference_get_context(reference)->charts;
    g_autoptr(GArray) codes = adj_new_codes_find(charts, patches);

    if (codes->len == 0) {
        explained(owner, patches);
        return;
    }

    AdjCodeQuestions *self = g_object_new(ADJ_TYPE_CODE_QUESTIONS, NULL);
    self->reference = g_object_ref(reference);
    self->patches = g_array_copy(ADJ_BORROWED(patches));
    self->codes = g_array_ref(codes);
    self->explained = explained;
    for (guint i = 0; i < codes->len; i++)
        add_question(self, i, g_array_index(codes, AdjNewCode, i).table);
    adj_dialog_ask(owner, _("What Do These Codes Mean?"),
                   _("Say once what each does, and it does that in every table. Check any that are filled in "
                     "already, since those are guesses from their spelling."),
                   GTK_WIDGET(self), _("_Add Codes"), on_accepted);
    refresh(self);
}
