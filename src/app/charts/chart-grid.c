#include "app/charts/chart-grid.h"

#include <glib/gi18n-lib.h>

#include "app/charts/heading-button.h"
#include "app/widgets/pin.h"
#include "app/widgets/widgets.h"
#include "charts/titles.h"
#include "session/charts/clauses.h"

struct _AdjChartGrid {
    GtkGrid parent_instance;
    AdjReference *reference;
    GHashTable *drafts;
    const char *chart;  /* interned */
    GArray *spots;      /* AdjSpot */
    GPtrArray *widgets; /* one for each spot */
    int cursor;         /* or -1 */
    guint commit_source;
};

G_DEFINE_FINAL_TYPE(AdjChartGrid, adj_chart_grid, GTK_TYPE_GRID)

static guint moved_signal;
static guint shown_signal;

static const AdjCharts *charts_of(AdjChartGrid *self)
{
    return adj_reference_get_context(self->reference)->charts;
}

static AdjEditorPlace place_at(AdjChartGrid *self, int index)
{
    if (index < 0)
        return (AdjEditorPlace){0};

    const AdjChart *chart = adj_charts_get(charts_of(self), self->chart);
    const AdjSpot *spot = &g_array_index(self->spots, AdjSpot, index);
    return (AdjEditorPlace){adj_live_heading(chart, ADJ_ROWS, spot->row),
                            adj_live_heading(chart, ADJ_COLUMNS, spot->column)};
}

static AdjChartCell *cell_at(AdjChartGrid *self, int index)
{
    return index >= 0 && ADJ_IS_CHART_CELL(self->widgets->pdata[index]) ? self->widgets->pdata[index] : NULL;
}

AdjEditorPlace adj_chart_grid_get_cursor(AdjChartGrid *self)
{
    return place_at(self, self->cursor);
}

const AdjCell *adj_chart_grid_get_cell(AdjChartGrid *self)
{
    return cell_at(self, self->cursor) ? adj_chart_place_cell(place_at(self, self->cursor)) : NULL;
}

static void put_cursor(AdjChartGrid *self, int index)
{
    if (self->cursor >= 0)
        gtk_widget_remove_css_class(self->widgets->pdata[self->cursor], "cursor");
    self->cursor = index;
    if (index >= 0)
        gtk_widget_add_css_class(self->widgets->pdata[index], "cursor");
    adj_chart_grid_reveal_cursor(self);
    g_signal_emit(self, moved_signal, 0);
}

void adj_chart_grid_set_cursor(AdjChartGrid *self, AdjEditorPlace place)
{
    const char *row = place.row ? place.row->id : NULL;
    const char *column = place.column ? place.column->id : NULL;
    int index = adj_spots_find(self->spots, ADJ_SPOT_CELL, row, column);

    if (index < 0)
        index = adj_spots_find(self->spots, ADJ_SPOT_HEADING, row, column);
    if (index >= 0)
        put_cursor(self, index);
}

/* Typing a stand-in's own value over it confirms it; any other value retyped is no change. */
static gboolean take_typed(AdjChartGrid *self, int index)
{
    g_autofree char *typed = cell_at(self, index) ? adj_chart_cell_take_typed(cell_at(self, index)) : NULL;
    if (!typed)
        return FALSE;

    AdjEditorPlace place = place_at(self, index);
    const AdjCell *cell = adj_chart_place_cell(place);
    g_autofree char *shown = adj_chart_place_text(charts_of(self), place);
    if (!*g_strstrip(typed) || (cell->source != ADJ_STAND_IN && g_str_equal(typed, shown)))
        adj_drafts_drop(self->drafts, cell->id);
    else
        adj_drafts_put(self->drafts, cell->id, typed);
    return TRUE;
}

void adj_chart_grid_settle(AdjChartGrid *self)
{
    adj_drafts_settle(self->drafts, self->reference);
    adj_chart_grid_show(self, self->chart);
}

void adj_chart_grid_commit(AdjChartGrid *self)
{
    gboolean any = FALSE;

    for (int i = 0; i < (int) self->spots->len; i++)
        any |= take_typed(self, i);
    if (any)
        adj_chart_grid_settle(self);
}

gboolean adj_chart_grid_type(AdjChartGrid *self, const char *text)
{
    const AdjCell *cell = adj_chart_grid_get_cell(self);

    if (!cell)
        return FALSE;
    adj_drafts_put(self->drafts, cell->id, text);
    adj_chart_grid_settle(self);
    return TRUE;
}

static void commit_now(gpointer data)
{
    AdjChartGrid *self = data;

    self->commit_source = 0;
    if (gtk_widget_get_root(data))
        adj_chart_grid_commit(self);
}

/* Not at once: the focus also leaves when the window is being taken apart. */
static void on_left(AdjChartGrid *self)
{
    if (self->commit_source == 0 && self->reference)
        self->commit_source = g_idle_add_once(commit_now, self);
}

static void on_entered(AdjChartGrid *self, GtkEventController *focus)
{
    guint index;

    if (g_ptr_array_find(self->widgets, gtk_event_controller_get_widget(focus), &index))
        put_cursor(self, (int) index);
}

/* The first row and column stay in sight. Pins come last among the children, to be drawn over the rest. */
static void attach(AdjChartGrid *self, GtkWidget *widget, int x, int y)
{
    AdjPinEdges edges = (x == 0 ? ADJ_PIN_START : 0) | (y == 0 ? ADJ_PIN_TOP : 0);

    if (edges)
        widget = adj_pin_new(widget, edges);
    gtk_grid_attach(GTK_GRID(self), widget, x, y, 1, 1);
    if (!edges)
        gtk_widget_insert_after(widget, GTK_WIDGET(self), NULL);
}

static void add_spot(AdjChartGrid *self, const AdjSpot *spot)
{
    GtkWidget *widget =
        spot->kind == ADJ_SPOT_CELL ? g_object_new(ADJ_TYPE_CHART_CELL, NULL) : adj_heading_button_new(spot);
    GtkEventController *focus = gtk_event_controller_focus_new();

    if (spot->kind == ADJ_SPOT_CELL) {
        adj_part_style(widget, "limit", !spot->row || !spot->column);
        g_signal_connect_swapped(widget, "chosen", G_CALLBACK(adj_chart_grid_commit), self);
    }
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    gtk_widget_add_controller(widget, focus);
    attach(self, widget, spot->x, spot->y);
    g_ptr_array_add(self->widgets, widget);
}

static void add_caption(AdjChartGrid *self, const char *text, int x, int y)
{
    if (gtk_grid_get_child_at(GTK_GRID(self), x, y))
        return;

    GtkWidget *label = adj_part_label(text, "note");
    gtk_widget_set_valign(label, y == 0 ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
    attach(self, label, x, y);
}

/* It names the axes, and stays in sight with the headings. NULL for a chart whose headings say enough. */
static GtkWidget *new_corner(const AdjChart *chart)
{
    g_autofree char *down = adj_axis_title(chart, ADJ_ROWS);
    g_autofree char *across = adj_axis_title(chart, ADJ_COLUMNS);
    if (!down && !across)
        return NULL;

    GtkWidget *corner =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END, NULL);
    if (across)
        gtk_box_append(GTK_BOX(corner), adj_part_label(across, "axis"));
    if (down)
        gtk_box_append(GTK_BOX(corner), adj_part_label(down, "axis"));
    return corner;
}

static void build(AdjChartGrid *self, const AdjChart *chart)
{
    g_ptr_array_set_size(self->widgets, 0);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_grid_remove(GTK_GRID(self), child);
    for (guint i = 0; i < self->spots->len; i++) {
        const AdjSpot *spot = &g_array_index(self->spots, AdjSpot, i);

        add_spot(self, spot);
        if (spot->kind == ADJ_SPOT_DETAIL)
            add_caption(self, chart->role == ADJ_CHART_MODIFIERS ? _("Applies when") : _("Said of"), spot->x,
                        0);
        else if (spot->kind == ADJ_SPOT_CELL && (!spot->row || !spot->column))
            add_caption(self, _("Up to"), spot->row ? 1 : 0, spot->row ? 0 : 1);
    }
    attach(self, new_corner(chart), 0, 0);
}

/* The cursor keeps its place, or where that has gone takes the one that follows. */
static void rebuild(AdjChartGrid *self, const AdjChart *chart, GArray *spots)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    gboolean had_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
    int cursor = adj_spots_first(spots);

    if (self->chart == chart->id && self->cursor >= 0) {
        const AdjSpot *old = &g_array_index(self->spots, AdjSpot, self->cursor);
        cursor = adj_spots_find(spots, old->kind, old->row, old->column);
        if (cursor < 0)
            cursor = MIN(self->cursor, (int) spots->len - 1);
    }
    if (had_focus)
        gtk_root_set_focus(root, NULL);
    self->cursor = -1;
    self->chart = chart->id;
    g_array_unref(self->spots);
    self->spots = g_array_ref(spots);
    build(self, chart);
    self->cursor = cursor;
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_cell(AdjChartGrid *self, int index, GHashTable *corrections)
{
    AdjEditorPlace place = place_at(self, index);
    const char *id = adj_chart_place_cell(place)->id;
    const AdjRecord *correction = g_hash_table_lookup(corrections, id);

    adj_chart_cell_show(cell_at(self, index), charts_of(self), place,
                        correction && adj_record_has(correction, ADJ_CORRECTION_HOUSE),
                        g_hash_table_lookup(self->drafts, id));
}

static void show_spot(AdjChartGrid *self, int index, const GArray *traits, GHashTable *corrections)
{
    if (cell_at(self, index))
        show_cell(self, index, corrections);
    else
        adj_heading_button_show(self->widgets->pdata[index], g_array_index(self->spots, AdjSpot, index).kind,
                                place_at(self, index), traits);
}

void adj_chart_grid_show(AdjChartGrid *self, const char *id)
{
    const AdjChart *chart = adj_charts_get(charts_of(self), id);
    g_autoptr(GArray) spots = adj_spots_lay_out(chart);
    g_autoptr(GArray) traits = chart->role == ADJ_CHART_MODIFIERS
                                   ? adj_traits_list(adj_reference_get_context(self->reference))
                                   : NULL;
    g_autoptr(GHashTable) corrections =
        adj_state_corrections(adj_reference_get_context(self->reference)->state);

    if (self->chart != chart->id || !adj_spots_equal(spots, self->spots))
        rebuild(self, chart, spots);
    for (int i = 0; i < (int) spots->len; i++)
        show_spot(self, i, traits, corrections);
    put_cursor(self, self->cursor);
    g_signal_emit(self, shown_signal, 0);
}

static gboolean go_to(AdjChartGrid *self, int index)
{
    if (index >= 0) {
        put_cursor(self, index);
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    return index >= 0;
}

gboolean adj_chart_grid_advance(AdjChartGrid *self, int step)
{
    adj_chart_grid_commit(self);
    return go_to(self, adj_spots_next(self->spots, self->cursor, step));
}

static gboolean move(AdjChartGrid *self, int dx, int dy)
{
    AdjChartCell *cell = cell_at(self, self->cursor);

    if (dx != 0 && cell && adj_chart_cell_keeps_arrow(cell, dx))
        return FALSE;
    adj_chart_grid_commit(self);
    go_to(self, adj_spots_beside(self->spots, self->cursor, dx, dy));
    return TRUE;
}

/* First what is being typed, then the draft beneath it. */
static gboolean restore(AdjChartGrid *self, AdjChartCell *cell)
{
    g_autofree char *typed = adj_chart_cell_take_typed(cell);

    if (!typed && adj_drafts_drop(self->drafts, adj_chart_grid_get_cell(self)->id) == 0)
        return FALSE;
    adj_chart_grid_settle(self);
    return TRUE;
}

static gboolean press_in_cell(AdjChartGrid *self, AdjChartCell *cell, guint key, GdkModifierType held)
{
    adj_chart_cell_expect_key(cell);
    if (key == GDK_KEY_Down && held == GDK_ALT_MASK) {
        adj_chart_cell_offer_choices(cell);
        return TRUE;
    }
    if (key == GDK_KEY_F2) {
        adj_chart_cell_place_caret(cell);
        return TRUE;
    }
    if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && (held == 0 || held == GDK_SHIFT_MASK))
        return move(self, 0, held ? -1 : 1);
    return key == GDK_KEY_Escape && restore(self, cell);
}

static gboolean is_choosing(AdjChartGrid *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

    return focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
}

static gboolean on_key(AdjChartGrid *self, guint key, guint code, GdkModifierType state)
{
    GdkModifierType held = state & gtk_accelerator_get_default_mod_mask();
    AdjChartCell *cell = cell_at(self, self->cursor);

    if (self->cursor < 0 || is_choosing(self))
        return FALSE;
    if (cell && press_in_cell(self, cell, key, held))
        return TRUE;
    if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        return !(held & GDK_CONTROL_MASK) && adj_chart_grid_advance(self, held & GDK_SHIFT_MASK ? -1 : 1);

    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    return held == 0 && dx + dy != 0 && move(self, dx, dy);
}

/* Clear of the headings, which are as wide and as high as their corner. */
static void scroll_to(GtkAdjustment *scroll, double start, double length, AdjPin *corner, GtkOrientation axis)
{
    int cover = adj_pin_get_cover(corner, axis);

    if (start >= cover)
        gtk_adjustment_clamp_page(scroll, start - cover, start + length);
}

static gboolean reveal_cursor(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AdjChartGrid *self = ADJ_CHART_GRID(widget);
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(widget));
    if (self->cursor < 0 || !gtk_widget_get_mapped(widget))
        return G_SOURCE_REMOVE;

    AdjPin *corner = ADJ_PIN(gtk_widget_get_last_child(widget));
    GtkWidget *spot = self->widgets->pdata[self->cursor];
    GtkWidget *pin = gtk_widget_get_ancestor(spot, ADJ_TYPE_PIN);
    graphene_rect_t box;

    if (!gtk_widget_compute_bounds(pin ? pin : spot, widget, &box))
        return G_SOURCE_REMOVE;
    scroll_to(gtk_scrollable_get_hadjustment(viewport), box.origin.x, box.size.width, corner,
              GTK_ORIENTATION_HORIZONTAL);
    scroll_to(gtk_scrollable_get_vadjustment(viewport), box.origin.y, box.size.height, corner,
              GTK_ORIENTATION_VERTICAL);
    return G_SOURCE_REMOVE;
}

void adj_chart_grid_reveal_cursor(AdjChartGrid *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_cursor, NULL, NULL);
}

static gboolean adj_chart_grid_grab_focus(GtkWidget *widget)
{
    AdjChartGrid *self = ADJ_CHART_GRID(widget);

    return self->cursor >= 0 && gtk_widget_grab_focus(self->widgets->pdata[self->cursor]);
}

/* To the rest of the window the table is one stop, at its cursor. */
static gboolean adj_chart_grid_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (!child)
        return gtk_widget_grab_focus(widget);
    return is_choosing(ADJ_CHART_GRID(widget)) && gtk_widget_child_focus(child, direction);
}

static void adj_chart_grid_dispose(GObject *object)
{
    AdjChartGrid *self = ADJ_CHART_GRID(object);

    self->reference = NULL;
    g_clear_handle_id(&self->commit_source, g_source_remove);
    G_OBJECT_CLASS(adj_chart_grid_parent_class)->dispose(object);
    g_clear_pointer(&self->spots, g_array_unref);
    g_clear_pointer(&self->widgets, g_ptr_array_unref);
}

static void adj_chart_grid_class_init(AdjChartGridClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = adj_chart_grid_dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = adj_chart_grid_grab_focus;
    GTK_WIDGET_CLASS(klass)->focus = adj_chart_grid_focus;
    shown_signal =
        g_signal_new("shown", ADJ_TYPE_CHART_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    moved_signal =
        g_signal_new("moved", ADJ_TYPE_CHART_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void adj_chart_grid_init(AdjChartGrid *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->spots = g_array_new(FALSE, FALSE, sizeof(AdjSpot));
    self->widgets = g_ptr_array_new();
    self->cursor = -1;
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_css_class(GTK_WIDGET(self), "chart-grid");
}

AdjChartGrid *adj_chart_grid_new(AdjReference *reference, GHashTable *drafts)
{
    AdjChartGrid *self =
        g_object_new(ADJ_TYPE_CHART_GRID, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);

    self->reference = reference;
    self->drafts = drafts;
    return self;
}
