#include "app/charts/cell-editor.h"

#include <glib/gi18n-lib.h>

#include "app/charts/house-check.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"
#include "engine/wording.h"
#include "model/text.h"
#include "session/charts/cell.h"
#include "systems/registry.h"

struct _AdjCellEditor {
    GtkBox parent_instance;

    GtkLabel *place;
    GtkLabel *source;
    GtkWidget *controls;
    GtkEditable *entry; /* it holds the value even while the choices stand in its place */
    GtkLabel *unit;
    GtkWidget *choices;
    GtkLabel *note;
    GtkLabel *problem;
    GtkWidget *correct;
    GtkWidget *confirm;
    GtkWidget *ours;
    GtkWidget *drop;
    GtkWidget *house;

    AdjReference *reference;
    GBinding *house_binding;
    const char *id;      /* interned */
    const char *present; /* interned: the value as the charts have it */
    gboolean is_stand_in;
    GtkWidget *chosen; /* the choice that is the present value, or NULL */
};

G_DEFINE_FINAL_TYPE(AdjCellEditor, adj_cell_editor, GTK_TYPE_BOX)

static guint done_signal;

static char *typed(AdjCellEditor *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
}

static gboolean is_changed(AdjCellEditor *self)
{
    g_autofree char *text = typed(self);

    return g_strcmp0(text, self->present) != 0;
}

static void on_typed(AdjCellEditor *self)
{
    gboolean changed = is_changed(self);

    gtk_widget_set_sensitive(self->correct, changed);
    gtk_widget_set_sensitive(self->confirm, !changed);
    adj_part_style(self->correct, "suggested-action", changed);
    adj_part_style(self->confirm, "suggested-action", !changed);
    adj_part_style(GTK_WIDGET(self->entry), "error", FALSE);
    adj_part_say(self->problem, NULL);
}

static void amend_layer(AdjCellEditor *self, AdjLayer layer, const char *value)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;

    adj_patches_add(patches, self->id, value);
    if (adj_reference_amend_layer(self->reference, layer, patches, &error)) {
        g_signal_emit(self, done_signal, 0);
        return;
    }
    adj_part_say(self->problem, error->message);
    adj_part_style(GTK_WIDGET(self->entry), "error", TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void amend(AdjCellEditor *self, const char *value)
{
    amend_layer(self, adj_reference_get_layer(self->reference), value);
}

static void on_drop(AdjCellEditor *self)
{
    amend_layer(self, ADJ_LAYER_HOUSE, ADJ_PATCH_USUAL);
}

static void on_correct(AdjCellEditor *self)
{
    g_autofree char *text = typed(self);

    amend(self, text);
}

static void on_confirm(AdjCellEditor *self)
{
    amend(self, ADJ_PATCH_CONFIRMED);
}

static void on_ours(AdjCellEditor *self)
{
    amend(self, ADJ_PATCH_OURS);
}

static gboolean on_enter(AdjCellEditor *self)
{
    if (is_changed(self))
        on_correct(self);
    else if (self->is_stand_in)
        on_confirm(self);
    else
        g_signal_emit(self, done_signal, 0);
    return GDK_EVENT_STOP;
}

static gboolean on_key_in_choices(AdjCellEditor *self, guint keyval)
{
    return (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && on_enter(self);
}

static void on_chosen(GtkCheckButton *choice, AdjCellEditor *self)
{
    if (gtk_check_button_get_active(choice))
        gtk_editable_set_text(self->entry, gtk_widget_get_name(GTK_WIDGET(choice)));
}

static void show_choices(AdjCellEditor *self, const GArray *choices)
{
    GtkCheckButton *first = NULL;

    for (guint i = 0; i < choices->len; i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);
        GtkWidget *button = gtk_check_button_new_with_label(choice->label);

        gtk_widget_set_name(button, choice->id);
        adj_part_name(button, choice->label);
        gtk_check_button_set_group(GTK_CHECK_BUTTON(button), first);
        first = first ? first : GTK_CHECK_BUTTON(button);
        if (g_str_equal(choice->id, self->present)) {
            gtk_check_button_set_active(GTK_CHECK_BUTTON(button), TRUE);
            self->chosen = button;
        }
        g_signal_connect(button, "toggled", G_CALLBACK(on_chosen), self);
        adj_wrap_append(ADJ_WRAP(self->choices), button);
    }
    gtk_widget_set_visible(self->choices, choices->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->entry), choices->len == 0);
}

static void add_sentence(GString *text, const char *sentence)
{
    if (sentence)
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", sentence);
}

static void show_source(AdjCellEditor *self, const AdjContext *context, const AdjCell *cell)
{
    g_autofree char *source =
        adj_word_line_source(context, &(AdjLine){.source = cell->source, .cell = cell->id});
    gboolean is_house = adj_state_has_house_rule(context->state, cell->id);
    g_autoptr(GString) text = g_string_new(is_house ? _("A house rule, for this game alone.") : source);
    g_autoptr(AdjCharts) shipped = cell->source == ADJ_USER ? adj_systems_charts(context->system) : NULL;
    const AdjCell *ours = shipped ? adj_charts_find_cell(shipped, cell->id) : NULL;

    if (ours) {
        g_autofree char *value = adj_cell_display(shipped, ours);
        g_autofree char *sentence = g_strdup_printf(_("Ours is %s."), value);

        add_sentence(text, sentence);
    }
    adj_part_say(self->source, text->str);
    gtk_widget_set_visible(self->ours, ours != NULL && !is_house);
    gtk_widget_set_visible(self->drop, is_house);
}

/* Why the box may not hold the figure that he clicked on. A line that shows a word, such as a range band,
 * needs no such note. */
static char *word_difference(const AdjContext *context, const AdjCell *cell, const AdjLine *line)
{
    gboolean is_number = line->value.type == ADJ_VALUE_NUMBER || line->value.type == ADJ_VALUE_DISTANCE;
    g_autofree char *shown = adj_word_line_value(context, line);

    if (line->kind == ADJ_LINE_ROLL)
        return g_strdup(_("This changes which dice the chart names, not what was rolled."));
    if (!is_number || adj_fraction_compare(line->value.number, adj_cell_number(cell)) == 0)
        return NULL;
    return g_strdup_printf(
        _("The line shows %s, as it was worked out. You are changing the chart’s own value."), shown);
}

/* A value's title leaves out a chart's only column, so that is named beside the box. */
static const char *lone_column(const AdjCellAddress *place)
{
    gboolean is_telling =
        place->column && place->chart->columns->len == 1 && place->column->label != place->column->id;

    return is_telling ? adj_translate(place->column->label) : NULL;
}

static void show_note(AdjCellEditor *self, const AdjContext *context, const AdjCell *cell,
                      const AdjLine *line)
{
    static const char *const units[] = {
        [ADJ_INCHES] = N_("inches"), [ADJ_HEXES] = N_("hexes"), [ADJ_SQUARES] = N_("squares")};
    AdjCellAddress place = adj_cell_place(context->charts, cell->id);
    AdjFraction stretch = context->charts->stretch;
    g_autofree char *difference = line ? word_difference(context, cell, line) : NULL;
    g_autoptr(GString) text = g_string_new(difference);
    gboolean is_distance = place.rule->type == ADJ_CELL_DISTANCE;

    if (is_distance && stretch.num != stretch.den) {
        g_autofree char *scaled =
            adj_word_value(context, adj_distance(adj_cell_distance(cell, context->charts)));
        g_autofree char *sentence = g_strdup_printf(
            _("The chart’s value is before scaling: at the scale in force it comes to %s."), scaled);

        add_sentence(text, sentence);
    }
    add_sentence(text, adj_translate(place.chart->help));
    adj_part_say(self->note, text->str);
    adj_part_say(self->unit, is_distance ? _(units[context->charts->measure]) : lone_column(&place));
}

void adj_cell_editor_show(AdjCellEditor *self, AdjReference *reference, const char *id, const AdjLine *line)
{
    const AdjContext *context = adj_reference_get_context(reference);
    const AdjCell *cell = adj_charts_find_cell(context->charts, id);

    if (g_set_object(&self->reference, reference)) {
        if (self->house_binding)
            g_binding_unbind(self->house_binding);
        g_set_object(&self->house_binding, adj_house_check_bind(self->house, reference));
    }
    self->id = adj_intern(id);
    self->chosen = NULL;
    adj_part_empty(self->choices);
    gtk_widget_set_visible(self->controls, cell != NULL);
    if (!cell) {
        adj_part_say(self->place, NULL);
        adj_part_say(self->source, _("The charts no longer have this value."));
        return;
    }

    g_autofree char *place = adj_word_value(context, adj_cell_term(cell));
    g_autofree char *present = adj_cell_to_text(cell);
    g_autoptr(GArray) choices = adj_cell_choices(context->charts, cell);

    self->present = adj_intern(present);
    self->is_stand_in = cell->source == ADJ_STAND_IN;
    adj_part_say(self->place, place);
    show_source(self, context, cell);
    show_note(self, context, cell, line);
    show_choices(self, choices);
    gtk_widget_set_visible(self->confirm, self->is_stand_in);
    gtk_editable_set_text(self->entry, present);
    on_typed(self);
}

static gboolean adj_cell_editor_grab_focus(GtkWidget *widget)
{
    AdjCellEditor *self = ADJ_CELL_EDITOR(widget);

    if (!gtk_widget_get_visible(self->controls))
        return FALSE;
    if (gtk_widget_get_visible(self->choices))
        return gtk_widget_grab_focus(self->chosen ? self->chosen : gtk_widget_get_first_child(self->choices));

    gboolean taken = gtk_widget_grab_focus(GTK_WIDGET(self->entry));

    gtk_editable_select_region(self->entry, 0, -1);
    return taken;
}

static void adj_cell_editor_finalize(GObject *object)
{
    g_clear_object(&ADJ_CELL_EDITOR(object)->reference);
    g_clear_object(&ADJ_CELL_EDITOR(object)->house_binding);
    G_OBJECT_CLASS(adj_cell_editor_parent_class)->finalize(object);
}

static void adj_cell_editor_class_init(AdjCellEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_cell_editor_finalize;
    adj_part_class_set_home(widget_class, adj_cell_editor_grab_focus);
    done_signal =
        g_signal_new("done", ADJ_TYPE_CELL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/cell-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, place);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, source);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, controls);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, entry);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, unit);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, choices);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, note);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, problem);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, correct);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, confirm);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, ours);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, drop);
    gtk_widget_class_bind_template_child(widget_class, AdjCellEditor, house);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_key_in_choices);
    gtk_widget_class_bind_template_callback(widget_class, on_correct);
    gtk_widget_class_bind_template_callback(widget_class, on_confirm);
    gtk_widget_class_bind_template_callback(widget_class, on_ours);
    gtk_widget_class_bind_template_callback(widget_class, on_drop);
}

static void adj_cell_editor_init(AdjCellEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
