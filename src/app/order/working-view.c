#include "app/order/working-view.h"

#include <glib/gi18n-lib.h>

#include "app/order/parts.h"
#include "app/order/wrap.h"
#include "engine/wording.h"

/* Steps stand side by side where there is room for two this wide. */
enum { STEP_CHARACTERS = 32 };

struct _AdjWorkingView {
    AdwBin parent_instance;

    AdjWrap *steps;
    GtkLabel *legend;
    GtkWidget *present_step;
    const AdjProcedure *procedure;
};

G_DEFINE_FINAL_TYPE(AdjWorkingView, adj_working_view, ADW_TYPE_BIN)

static guint figure_chosen_signal;

static void choose_figure(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const char *name;
    guint32 subject;

    g_variant_get(parameter, "(&su)", &name, &subject);
    g_signal_emit(widget, figure_chosen_signal, 0, name, subject);
}

static GtkWidget *new_tag(const char *text)
{
    GtkWidget *tag = adj_part_label(text, "tag");

    gtk_widget_set_valign(tag, GTK_ALIGN_CENTER);
    return tag;
}

static GtkWidget *new_figure_button(const AdjLine *line, const char *label, GtkWidget *row)
{
    GtkWidget *button = gtk_button_new();
    g_autofree char *name = g_strdup_printf(_("Overrule “%s”"), label);

    gtk_button_set_child(GTK_BUTTON(button), row);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(su)", line->figure, line->subject);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "working.choose");
    adj_part_name(button, name);
    return button;
}

static gboolean is_offered(AdjWorkingView *self, const AdjLine *line)
{
    return self->procedure != NULL && line->kind == ADJ_LINE_FIGURE && line->figure != NULL &&
           adj_procedure_figure(self->procedure, line->figure) != NULL;
}

static void explain(GtkWidget *row, const char *source, gboolean offered)
{
    g_autoptr(GString) tip = g_string_new(source);

    if (offered)
        g_string_append_printf(tip, "%s%s", tip->len > 0 ? "\n" : "",
                               _("Click to overrule it for this order."));
    if (tip->len > 0)
        gtk_widget_set_tooltip_text(row, tip->str);
}

static GtkWidget *new_row(AdjWorkingView *self, const AdjContext *context, const AdjLine *line)
{
    g_autofree char *label = adj_word_message(context, &line->label);
    g_autofree char *value = adj_word_line_value(context, line);
    g_autofree char *source = adj_word_line_source(context, line);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *words = adj_part_paragraph(label, NULL);

    gtk_widget_set_hexpand(words, TRUE);
    gtk_box_append(GTK_BOX(row), words);
    if (line->overruled)
        gtk_box_append(GTK_BOX(row), new_tag(_("Your figure")));
    gtk_box_append(GTK_BOX(row), adj_part_short_label(value, "value"));
    gtk_box_append(GTK_BOX(row), adj_part_label(adj_line_shows_stand_in(line) ? "°" : "", "mark"));

    if (is_offered(self, line))
        row = new_figure_button(line, label, row);
    explain(row, source, is_offered(self, line));
    gtk_widget_add_css_class(row, "line");
    gtk_widget_add_css_class(row, adj_line_kind_id(line->kind));
    adj_part_style(row, "overruled", line->overruled);
    adj_part_style(row, "ahead", line->ahead);
    return row;
}

static GtkBox *add_step(AdjWorkingView *self, const AdjContext *context, const AdjLine *first)
{
    GtkWidget *step = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_widget_add_css_class(step, "step");
    if (first->kind == ADJ_LINE_HEADING) {
        g_autofree char *text = adj_word_message(context, &first->label);
        GtkWidget *heading = adj_part_paragraph(text, "step-heading");

        adj_part_style(heading, "ahead", first->ahead);
        gtk_box_append(GTK_BOX(step), heading);
    }
    if (!first->ahead)
        self->present_step = step;
    adj_wrap_append(self->steps, step);
    return GTK_BOX(step);
}

static const char *legend_for(const AdjEntry *entry)
{
    for (guint i = 0; i < entry->lines->len; i++) {
        if (g_array_index(entry->lines, AdjLine, i).source != ADJ_STAND_IN)
            continue;
        if (entry->procedure == ADJ_STAND_IN)
            return _("° A stand-in, not your book’s figure. The procedure is Adjutant’s own too.");
        return _("° A stand-in, not your book’s figure.");
    }
    return entry->procedure == ADJ_STAND_IN && entry->lines->len > 0
               ? _("The procedure is Adjutant’s own, not your book’s.")
               : NULL;
}

void adj_working_view_show(AdjWorkingView *self, const AdjContext *context, const AdjEntry *entry)
{
    GtkBox *step = NULL;

    self->present_step = NULL;
    adj_part_empty(GTK_WIDGET(self->steps));
    adj_part_say(self->legend, entry != NULL ? legend_for(entry) : NULL);
    for (guint i = 0; entry != NULL && i < entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(entry->lines, AdjLine, i);

        if (step == NULL || line->kind == ADJ_LINE_HEADING)
            step = add_step(self, context, line);
        if (line->kind != ADJ_LINE_HEADING)
            gtk_box_append(step, new_row(self, context, line));
    }
}

GtkWidget *adj_working_view_get_present_step(AdjWorkingView *self)
{
    return self->present_step;
}

void adj_working_view_offer_figures(AdjWorkingView *self, const AdjProcedure *procedure)
{
    self->procedure = procedure;
}

static void adj_working_view_class_init(AdjWorkingViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    figure_chosen_signal = g_signal_new("figure-chosen", ADJ_TYPE_WORKING_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
    gtk_widget_class_install_action(widget_class, "working.choose", "(su)", choose_figure);
    gtk_widget_class_set_css_name(widget_class, "working");
}

static void adj_working_view_init(AdjWorkingView *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    self->steps = ADJ_WRAP(adj_wrap_new(12, 12));
    adj_wrap_set_columns(self->steps, STEP_CHARACTERS);
    self->legend = GTK_LABEL(adj_part_paragraph(NULL, "legend"));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->steps));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->legend));
    adw_bin_set_child(ADW_BIN(self), box);
    adj_part_name(GTK_WIDGET(self), _("Working"));
}

GtkWidget *adj_working_view_new(void)
{
    return g_object_new(ADJ_TYPE_WORKING_VIEW, NULL);
}
