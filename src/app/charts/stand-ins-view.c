#include "app/charts/stand-ins-view.h"

#include <glib/gi18n-lib.h>

#include "app/charts/cell-editor.h"
#include "app/charts/sharing.h"
#include "app/help/topics.h"
#include "app/widgets/panes.h"
#include "app/widgets/text-rows.h"
#include "app/widgets/widgets.h"
#include "engine/wording.h"
#include "game/stand-ins.h"
#include "session/charts/cell.h"
#include "session/row-list.h"
#include "session/start/recent-games.h"
#include "systems/registry.h"

struct _AdjStandInsView {
    AdwBin parent_instance;

    GtkLabel *tally;
    GtkProgressBar *progress;
    GtkStack *stack;
    GtkListView *list;
    GtkWidget *card;
    AdjCellEditor *editor;
    GtkLabel *problem;
    AdwBin *sharing;

    AdjReference *reference;
    AdjRowList *rows;
    GtkSingleSelection *selection;
    GHashTable *row_for; /* the same rows, by their value's id */
    gboolean listing;

    const AdjSystem *system; /* of the three below */
    AdjCharts *shipped;
    GHashTable *uses; /* NULL while counting */
    GCancellable *counting;
};

G_DEFINE_FINAL_TYPE(AdjStandInsView, adj_stand_ins_view, ADW_TYPE_BIN)

/* NULL when nothing is listed. */
static const char *selected_id(AdjStandInsView *self)
{
    GObject *row = gtk_single_selection_get_selected_item(self->selection);

    return row ? g_object_get_data(row, "id") : NULL;
}

static void show_selected(AdjStandInsView *self)
{
    if (self->listing)
        return;
    gtk_widget_set_visible(self->card, selected_id(self) != NULL);
    if (selected_id(self))
        adj_cell_editor_show(self->editor, self->reference, selected_id(self), NULL);
}

static void select_row(AdjStandInsView *self, guint place)
{
    if (place >= g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        return;
    gtk_single_selection_set_selected(self->selection, place);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", place);
}

/* A row that says the same as before is kept, so that the list holds still. */
static GtkStringObject *make_row(AdjStandInsView *self, const AdjContext *context, const AdjStandIn *stand_in)
{
    const AdjCell *cell = stand_in->cell;
    g_autofree char *place = adj_word_value(context, adj_cell_term(cell));
    g_autofree char *value = adj_cell_display(context->charts, cell);
    g_autofree char *uses =
        g_strdup_printf(ngettext("Used in %u order", "Used in %u orders", stand_in->uses), stand_in->uses);
    g_autoptr(GtkStringObject) row = adj_text_row_new(place, stand_in->uses > 0 ? uses : NULL, value);
    GtkStringObject *old = g_hash_table_lookup(self->row_for, cell->id);

    if (old && adj_text_row_equal(old, row))
        return g_object_ref(old);
    g_object_set_data(G_OBJECT(row), "id", ADJ_BORROWED(cell->id));
    g_hash_table_insert(self->row_for, ADJ_BORROWED(cell->id), g_object_ref(row));
    return g_steal_pointer(&row);
}

static void show_tally(AdjStandInsView *self, guint settled, guint left)
{
    guint all = settled + left;
    g_autofree char *text = g_strdup_printf(ngettext("%1$u of %2$u stand-in confirmed or corrected",
                                                     "%1$u of %2$u stand-ins confirmed or corrected", all),
                                            settled, all);

    gtk_label_set_text(self->tally, text);
    gtk_progress_bar_set_fraction(self->progress, all > 0 ? (double) settled / all : 1);
}

/* The selection keeps its place in the list, where the next stand-in succeeds one that is settled. */
static void show_list(AdjStandInsView *self)
{
    const AdjContext *context = adj_reference_get_context(self->reference);
    g_autoptr(GArray) left = adj_stand_ins_left(context->charts, self->uses);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
    guint place = selected_id(self) ? gtk_single_selection_get_selected(self->selection) : 0;

    for (guint i = 0; i < left->len; i++)
        g_ptr_array_add(rows, make_row(self, context, &g_array_index(left, AdjStandIn, i)));
    self->listing = TRUE;
    adj_row_list_become(self->rows, rows);
    select_row(self, MIN(place, left->len - 1));
    self->listing = FALSE;

    show_selected(self);
    show_tally(self, adj_stand_ins_settled(context->charts, self->shipped), left->len);
    gtk_stack_set_visible_child_name(self->stack, left->len > 0 ? "list" : "none");
}

typedef struct {
    GStrv paths;
    const AdjSystem *system;
} Count;

static void count_free(gpointer data)
{
    g_strfreev(((Count *) data)->paths);
    g_free(data);
}

static void count_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Count *count = data;
    GHashTable *uses =
        adj_stand_ins_count_uses((const char *const *) count->paths, count->system, cancellable);

    if (uses)
        g_task_return_pointer(task, uses, (GDestroyNotify) g_hash_table_unref);
    else
        g_task_return_error_if_cancelled(task);
}

/* A cancelled count gives NULL, and the view may be gone by then. */
static void on_counted(GObject *source, GAsyncResult *result, gpointer data)
{
    GHashTable *uses = g_task_propagate_pointer(G_TASK(result), NULL);
    AdjStandInsView *self = data;

    if (!uses)
        return;

    gboolean had_keys = gtk_widget_is_focus(GTK_WIDGET(self->stack));

    self->uses = uses;
    show_list(self);
    if (had_keys)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* An open game is read from its file like the others, so that the thread shares nothing with the window. */
static GStrv list_games(AdjStandInsView *self)
{
    AdjGame *open = adj_reference_get_game(self->reference);
    g_autofree char *open_path = open ? g_canonicalize_filename(adj_game_path(open), NULL) : NULL;
    g_autoptr(GPtrArray) recent = adj_recent_games();
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    if (open_path)
        g_strv_builder_add(paths, open_path);
    for (guint i = 0; i < recent->len; i++) {
        const AdjRecentGame *game = recent->pdata[i];

        if (g_strcmp0(game->path, open_path) != 0)
            g_strv_builder_add(paths, game->path);
    }
    return g_strv_builder_end(paths);
}

static void stop_counting(AdjStandInsView *self)
{
    g_cancellable_cancel(self->counting);
    g_clear_object(&self->counting);
    g_clear_pointer(&self->uses, g_hash_table_unref);
    g_clear_pointer(&self->shipped, adj_charts_unref);
    self->system = NULL;
}

static void start_counting(AdjStandInsView *self, const AdjSystem *system)
{
    stop_counting(self);
    self->system = system;
    self->shipped = adj_systems_charts(system);
    self->counting = g_cancellable_new();
    adj_row_list_become(self->rows, &(GPtrArray){0});
    show_selected(self);
    gtk_stack_set_visible_child_name(self->stack, "counting");

    g_autoptr(GTask) task = g_task_new(NULL, self->counting, on_counted, self);
    Count count = {list_games(self), system};

    g_task_set_task_data(task, g_memdup2(&count, sizeof count), count_free);
    g_task_run_in_thread(task, count_in_thread);
}

static void refresh(AdjStandInsView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const AdjSystem *system = adj_reference_get_context(self->reference)->system;

    adj_part_say(self->problem, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "stand-ins.undo",
                                  adj_reference_can_undo(self->reference));
    if (system != self->system)
        start_counting(self, system);
    else if (self->uses)
        show_list(self);
}

static void adj_stand_ins_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(adj_stand_ins_view_parent_class)->map(widget);
    refresh(ADJ_STAND_INS_VIEW(widget));
}

static void adj_stand_ins_view_unmap(GtkWidget *widget)
{
    stop_counting(ADJ_STAND_INS_VIEW(widget));
    GTK_WIDGET_CLASS(adj_stand_ins_view_parent_class)->unmap(widget);
}

static gboolean adj_stand_ins_view_grab_focus(GtkWidget *widget)
{
    AdjStandInsView *self = ADJ_STAND_INS_VIEW(widget);

    return gtk_widget_grab_focus(selected_id(self) ? GTK_WIDGET(self->editor) : GTK_WIDGET(self->stack));
}

static void take_keys(AdjStandInsView *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "stand-ins.undo",
                                  adj_reference_can_undo(self->reference));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key_in_card(AdjStandInsView *self, guint keyval)
{
    guint place = gtk_single_selection_get_selected(self->selection);

    if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    select_row(self, keyval == GDK_KEY_Up ? place - 1 : place + 1);
    take_keys(self);
    return GDK_EVENT_STOP;
}

static void on_show_chart(AdjStandInsView *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "lookup.show-chart", "s", selected_id(self));
}

static void undo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjStandInsView *self = ADJ_STAND_INS_VIEW(widget);
    g_autoptr(GError) error = NULL;

    if (!adj_reference_undo(self->reference, &error))
        adj_part_say(self->problem, error->message);
    take_keys(self);
}

static void adj_stand_ins_view_finalize(GObject *object)
{
    AdjStandInsView *self = ADJ_STAND_INS_VIEW(object);

    g_clear_object(&self->reference);
    g_object_unref(self->selection);
    g_hash_table_unref(self->row_for);
    G_OBJECT_CLASS(adj_stand_ins_view_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(ADJ_TYPE_CELL_EDITOR);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/stand-ins-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, tally);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, progress);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, stack);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, list);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, card);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, editor);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, problem);
    gtk_widget_class_bind_template_child(widget_class, AdjStandInsView, sharing);
    gtk_widget_class_bind_template_callback(widget_class, take_keys);
    gtk_widget_class_bind_template_callback(widget_class, on_key_in_card);
    gtk_widget_class_bind_template_callback(widget_class, on_show_chart);
}

static void adj_stand_ins_view_class_init(AdjStandInsViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_stand_ins_view_finalize;
    widget_class->map = adj_stand_ins_view_map;
    widget_class->unmap = adj_stand_ins_view_unmap;
    adj_part_class_set_home(widget_class, adj_stand_ins_view_grab_focus);
    bind_template(widget_class);
    gtk_widget_class_install_action(widget_class, "stand-ins.undo", NULL, undo_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "stand-ins.undo", NULL);
}

static void adj_stand_ins_view_init(AdjStandInsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "stand-ins.md");
    self->row_for = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    self->rows = adj_row_list_new();
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    adj_text_rows_show_in(self->list);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
    g_signal_connect_object(self->selection, "notify::selected-item", G_CALLBACK(show_selected), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *adj_stand_ins_view_new(AdjReference *reference)
{
    AdjStandInsView *self = g_object_new(ADJ_TYPE_STAND_INS_VIEW, NULL);

    self->reference = g_object_ref(reference);
    adw_bin_set_child(self->sharing, adj_sharing_new(reference));
    g_signal_connect_object(reference, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
