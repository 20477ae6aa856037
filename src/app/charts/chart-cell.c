#include "app/charts/chart-cell.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "charts/marks.h"

enum { NUMBER_CHARS = 4, WIDEST_CHARS = 20 };

struct _AdjChartCell {
    GtkBox parent_instance;
    GtkEditable *entry;
    GtkLabel *mark;
    GtkMenuButton *choices; /* or NULL */
    GArray *words;          /* AdjChartWord */
    gboolean is_typed;
    gboolean has_caret; /* he has asked to edit within the value, not to replace it */
};

G_DEFINE_FINAL_TYPE(AdjChartCell, adj_chart_cell, GTK_TYPE_BOX)

static guint chosen_signal;

char *adj_chart_cell_source(const AdjCell *cell, gboolean is_house)
{
    if (is_house)
        return g_strdup(_("A house rule, for this game alone."));
    if (cell->source == ADJ_USER)
        return g_strdup(_("Your own value."));
    if (cell->source == ADJ_SOURCED)
        return cell->citation ? g_strdup_printf(_("Source: %s."), adj_translate(cell->citation))
                              : g_strdup(_("By the published rules."));
    return cell->citation ? g_strdup_printf(_("A stand-in of Adjutant’s own, not the book’s. %s."),
                                            adj_translate(cell->citation))
                          : g_strdup(_("A stand-in of Adjutant’s own, not the book’s."));
}

/* A menu is dear, so it is made only when it is asked for. */
static void make_menu(GtkMenuButton *button, gpointer data)
{
    AdjChartCell *self = data;
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < self->words->len; i++) {
        const char *label = g_array_index(self->words, AdjChartWord, i).label;
        adj_part_add_menu_item(menu, label, "cell.choose", g_variant_new_string(label));
    }
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_choices(AdjChartCell *self)
{
    self->choices = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "pan-down-symbolic", "has-frame", FALSE,
                                 "tooltip-text", _("Choices (Alt+Down)"), NULL);
    adj_part_name_menu(self->choices, _("Choices"));
    gtk_menu_button_set_create_popup_func(self->choices, make_menu, self, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->choices));
    gtk_editable_set_alignment(self->entry, 0);
}

static void show_source(AdjChartCell *self, const AdjCell *cell, gboolean is_house, const AdjDraft *draft)
{
    g_autofree char *source = draft ? g_strdup(draft->reason) : adj_chart_cell_source(cell, is_house);
    const char *mark = cell->source == ADJ_STAND_IN ? ADJ_STAND_IN_MARK : "§";

    if (is_house)
        mark = ADJ_HOUSE_RULE_MARK;
    else if (cell->source == ADJ_USER)
        mark = "✓";
    gtk_label_set_text(self->mark, draft ? "!" : mark);
    adj_part_style(GTK_WIDGET(self), "draft", draft != NULL);
    adj_part_style(GTK_WIDGET(self), "own", !draft && cell->source == ADJ_USER);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), source);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   source ? source : "", -1);
}

static gboolean has_focus(AdjChartCell *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(gtk_editable_get_delegate(self->entry)));
}

/* In digits. A capital, as in the code 2M+1, needs half as much again. */
static int width_of(const char *text)
{
    int halves = 0;

    for (const char *letter = text; *letter; letter = g_utf8_next_char(letter))
        halves += g_unichar_isupper(g_utf8_get_char(letter)) ? 3 : 2;
    return CLAMP((halves + 1) / 2, NUMBER_CHARS, WIDEST_CHARS);
}

void adj_chart_cell_show(AdjChartCell *self, const AdjCharts *charts, AdjEditorPlace place, gboolean is_house,
                         const AdjDraft *draft)
{
    g_autofree char *name = adj_chart_place_name(place);
    g_autofree char *text = draft ? g_strdup(draft->text) : adj_chart_place_text(charts, place);
    int width = width_of(text);

    adj_part_name(GTK_WIDGET(self->entry), name);
    show_source(self, adj_chart_place_cell(place), is_house, draft);
    g_clear_pointer(&self->words, g_array_unref);
    self->words = adj_chart_place_choices(charts, place);
    if (self->words->len > 0 && !self->choices)
        add_choices(self);
    if (self->is_typed)
        return;
    gtk_editable_set_width_chars(self->entry, width);
    gtk_editable_set_max_width_chars(self->entry, width);
    gtk_editable_set_text(self->entry, text);
    self->is_typed = FALSE;
    if (has_focus(self))
        adj_chart_cell_expect_key(self);
}

char *adj_chart_cell_take_typed(AdjChartCell *self)
{
    gboolean is_typed = self->is_typed;

    self->is_typed = FALSE;
    self->has_caret = FALSE;
    return is_typed ? g_strdup(gtk_editable_get_text(self->entry)) : NULL;
}

void adj_chart_cell_expect_key(AdjChartCell *self)
{
    if (!self->is_typed && !self->has_caret)
        gtk_editable_select_region(self->entry, 0, -1);
}

gboolean adj_chart_cell_keeps_arrow(AdjChartCell *self, int step)
{
    int length = (int) g_utf8_strlen(gtk_editable_get_text(self->entry), -1);
    int start;
    int end;

    if (gtk_editable_get_selection_bounds(self->entry, &start, &end))
        return ABS(end - start) < length;
    return gtk_editable_get_position(self->entry) != (step < 0 ? 0 : length);
}

void adj_chart_cell_place_caret(AdjChartCell *self)
{
    self->has_caret = TRUE;
    gtk_editable_set_position(self->entry, -1);
}

void adj_chart_cell_offer_choices(AdjChartCell *self)
{
    if (self->choices)
        gtk_menu_button_popup(self->choices);
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *label)
{
    AdjChartCell *self = ADJ_CHART_CELL(widget);

    gtk_editable_set_text(self->entry, g_variant_get_string(label, NULL));
    self->is_typed = TRUE;
    gtk_widget_grab_focus(widget);
    g_signal_emit(self, chosen_signal, 0);
}

static void on_changed(AdjChartCell *self)
{
    self->is_typed = TRUE;
}

/* The first click selects the whole value, so that typing replaces it. A second places the caret. */
static void on_pressed(AdjChartCell *self, int n_press, double x, double y, GtkGesture *click)
{
    self->has_caret = has_focus(self);
    if (self->has_caret)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_left(AdjChartCell *self)
{
    gtk_editable_select_region(self->entry, 0, 0);
}

static gboolean adj_chart_cell_grab_focus(GtkWidget *widget)
{
    AdjChartCell *self = ADJ_CHART_CELL(widget);
    gboolean taken = gtk_widget_grab_focus(GTK_WIDGET(self->entry));

    self->has_caret = FALSE;
    gtk_editable_select_region(self->entry, 0, -1);
    return taken;
}

static void adj_chart_cell_dispose(GObject *object)
{
    g_clear_pointer(&ADJ_CHART_CELL(object)->words, g_array_unref);
    gtk_widget_dispose_template(GTK_WIDGET(object), ADJ_TYPE_CHART_CELL);
    G_OBJECT_CLASS(adj_chart_cell_parent_class)->dispose(object);
}

static void adj_chart_cell_class_init(AdjChartCellClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_chart_cell_dispose;
    widget_class->grab_focus = adj_chart_cell_grab_focus;
    chosen_signal =
        g_signal_new("chosen", ADJ_TYPE_CHART_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "cell.choose", "s", on_choose);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/chart-cell.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjChartCell, entry);
    gtk_widget_class_bind_template_child(widget_class, AdjChartCell, mark);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_left);
}

static void adj_chart_cell_init(AdjChartCell *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
