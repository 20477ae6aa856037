#include "app/guide/guide-view.h"

#include <glib/gi18n-lib.h>

#include "app/charts/cell-editor.h"
#include "app/guide/book-list.h"
#include "app/help/topics.h"
#include "app/widgets/panes.h"
#include "app/widgets/text-rows.h"
#include "app/widgets/widgets.h"
#include "session/guide/guide.h"
#include "session/row-list.h"

struct _AdjGuideView {
    AdwBin parent_instance;

    GtkLabel *tally;
    GtkProgressBar *progress;
    GtkLabel *advice;
    GtkStack *stack;
    GtkListView *list;
    GtkWidget *card;
    GtkWidget *step;
    GtkLabel *step_title;
    GtkLabel *step_text;
    AdjCellEditor *editor;
    GtkLabel *hint;
    GtkButton *open;
    GtkButton *agree;
    GtkLabel *problem;
    AdwBin *books;

    AdjReference *reference;
    AdjRowList *rows;
    GtkSingleSelection *selection;
    GHashTable *row_for; /* the same rows, by their item's id */
    gboolean listing;

    const AdjSystem *system; /* of the three below */
    AdjGuide *guide;         /* an item for each row; NULL while counting */
    GHashTable *uses;        /* NULL while counting */
    GCancellable *counting;
};

G_DEFINE_FINAL_TYPE(AdjGuideView, adj_guide_view, ADW_TYPE_BIN)

/* What the card says for each kind of item. */
static const struct {
    const char *hint;
    const char *open;
    const char *agree; /* NULL where the value's own Confirm does that */
} cards[] = {
    [ADJ_GUIDE_STEP] =
        {N_("This step is our guess. If your book goes about it otherwise, change it. Down and Up skip."),
         N_("_Change This Step"), N_("My Book _Agrees")},
    [ADJ_GUIDE_CHART] =
        {N_("Type your book’s values one by one, with Enter after each, or paste them all into the "
            "whole chart. Down and Up skip."),
         N_("Show the Whole _Chart"), N_("The Whole Chart _Agrees")},
    [ADJ_GUIDE_VALUE] =
        {N_("Type your book’s value and press Enter, or press Enter alone if it agrees. Down and Up skip."),
         N_("Show the Whole _Chart"), NULL},
};

/* NULL when nothing is listed there. */
static const AdjGuideItem *item_at(AdjGuideView *self, guint place)
{
    if (!self->guide || place >= self->guide->items->len)
        return NULL;
    return &g_array_index(self->guide->items, AdjGuideItem, place);
}

static const AdjGuideItem *selected_item(AdjGuideView *self)
{
    return item_at(self, gtk_single_selection_get_selected(self->selection));
}

/* It is hidden when `label` is NULL. */
static void show_button(GtkButton *button, const char *label)
{
    gtk_widget_set_visible(GTK_WIDGET(button), label != NULL);
    if (!label)
        return;
    gtk_button_set_label(button, _(label));
    adj_part_name(GTK_WIDGET(button), gtk_label_get_text(GTK_LABEL(gtk_button_get_child(button))));
}

static void show_selected(AdjGuideView *self)
{
    if (self->listing)
        return;

    const AdjGuideItem *item = selected_item(self);
    gtk_widget_set_visible(self->card, item != NULL);
    if (!item)
        return;
    gtk_widget_set_visible(self->step, item->cell == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->editor), item->cell != NULL);
    adj_part_say(self->step_title, item->title);
    adj_part_say(self->step_text, item->text);
    adj_part_say(self->hint, _(cards[item->kind].hint));
    show_button(self->open, cards[item->kind].open);
    show_button(self->agree, cards[item->kind].agree);
    if (item->cell)
        adj_cell_editor_show(self->editor, self->reference, item->cell, NULL);
}

static void select_row(AdjGuideView *self, guint place)
{
    if (place >= g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        return;
    gtk_single_selection_set_selected(self->selection, place);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", place);
}

/* A row that says the same as before is kept, so that the list holds still. */
static GtkStringObject *make_row(AdjGuideView *self, const AdjGuideItem *item)
{
    g_autoptr(GtkStringObject) row = adj_text_row_new(item->title, item->remark, item->value);
    GtkStringObject *old = g_hash_table_lookup(self->row_for, item->id);

    if (old && adj_text_row_equal(old, row))
        return g_object_ref(old);
    g_hash_table_insert(self->row_for, ADJ_BORROWED(item->id), g_object_ref(row));
    return g_steal_pointer(&row);
}

/* The selection keeps its place in the list, where the next stand-in succeeds one that is settled. */
static void show_list(AdjGuideView *self)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
    guint place = selected_item(self) ? gtk_single_selection_get_selected(self->selection) : 0;

    g_clear_pointer(&self->guide, adj_guide_free);
    self->guide = adj_guide_new(adj_reference_get_context(self->reference), self->uses);
    for (guint i = 0; i < self->guide->items->len; i++)
        g_ptr_array_add(rows, make_row(self, item_at(self, i)));

    guint count = rows->len;
    self->listing = TRUE;
    adj_row_list_become(self->rows, rows);
    select_row(self, MIN(place, count - 1));
    self->listing = FALSE;

    show_selected(self);
    gtk_label_set_text(self->tally, self->guide->headline);
    gtk_progress_bar_set_fraction(self->progress, self->guide->fraction);
    adj_part_say(self->advice, self->guide->advice);
    gtk_stack_set_visible_child_name(self->stack, count > 0 ? "list" : "none");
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
    AdjGuideView *self = data;

    if (!uses)
        return;

    gboolean had_keys = gtk_widget_is_focus(GTK_WIDGET(self->stack));

    self->uses = uses;
    show_list(self);
    if (had_keys)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void stop_counting(AdjGuideView *self)
{
    g_cancellable_cancel(self->counting);
    g_clear_object(&self->counting);
    g_clear_pointer(&self->uses, g_hash_table_unref);
    g_clear_pointer(&self->guide, adj_guide_free);
    self->system = NULL;
}

static void start_counting(AdjGuideView *self, const AdjSystem *system)
{
    stop_counting(self);
    self->system = system;
    self->counting = g_cancellable_new();
    adj_row_list_become(self->rows, &(GPtrArray){0});
    show_selected(self);
    gtk_stack_set_visible_child_name(self->stack, "counting");

    g_autoptr(GTask) task = g_task_new(NULL, self->counting, on_counted, self);
    Count count = {adj_guide_games(self->reference), system};

    g_task_set_task_data(task, g_memdup2(&count, sizeof count), count_free);
    g_task_run_in_thread(task, count_in_thread);
}

static void refresh(AdjGuideView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const AdjSystem *system = adj_reference_get_context(self->reference)->system;

    adj_part_say(self->problem, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "guide.undo", adj_reference_can_undo(self->reference));
    if (system != self->system)
        start_counting(self, system);
    else if (self->uses)
        show_list(self);
}

static void adj_guide_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(adj_guide_view_parent_class)->map(widget);
    refresh(ADJ_GUIDE_VIEW(widget));
}

static void adj_guide_view_unmap(GtkWidget *widget)
{
    stop_counting(ADJ_GUIDE_VIEW(widget));
    GTK_WIDGET_CLASS(adj_guide_view_parent_class)->unmap(widget);
}

static gboolean adj_guide_view_grab_focus(GtkWidget *widget)
{
    AdjGuideView *self = ADJ_GUIDE_VIEW(widget);
    const AdjGuideItem *item = selected_item(self);

    if (!item)
        return gtk_widget_grab_focus(GTK_WIDGET(self->stack));
    return gtk_widget_grab_focus(item->cell ? GTK_WIDGET(self->editor) : GTK_WIDGET(self->agree));
}

static void take_keys(AdjGuideView *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "guide.undo", adj_reference_can_undo(self->reference));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key_in_card(AdjGuideView *self, guint keyval)
{
    guint place = gtk_single_selection_get_selected(self->selection);

    if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    select_row(self, keyval == GDK_KEY_Up ? place - 1 : place + 1);
    take_keys(self);
    return GDK_EVENT_STOP;
}

static void on_open(AdjGuideView *self)
{
    const AdjGuideItem *item = selected_item(self);

    gtk_widget_activate_action(GTK_WIDGET(self), "lookup.show-chart", "s",
                               item->cell ? item->cell : item->id);
}

static void open_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    select_row(ADJ_GUIDE_VIEW(widget), g_variant_get_uint32(parameter));
    on_open(ADJ_GUIDE_VIEW(widget));
}

static void on_agree(AdjGuideView *self)
{
    g_autoptr(GError) error = NULL;

    if (!adj_guide_confirm(self->reference, selected_item(self), &error))
        adj_part_say(self->problem, error->message);
    take_keys(self);
}

static void undo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjGuideView *self = ADJ_GUIDE_VIEW(widget);
    g_autoptr(GError) error = NULL;

    if (!adj_reference_undo(self->reference, &error))
        adj_part_say(self->problem, error->message);
    take_keys(self);
}

static void adj_guide_view_finalize(GObject *object)
{
    AdjGuideView *self = ADJ_GUIDE_VIEW(object);

    g_clear_object(&self->reference);
    g_object_unref(self->selection);
    g_hash_table_unref(self->row_for);
    G_OBJECT_CLASS(adj_guide_view_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(ADJ_TYPE_CELL_EDITOR);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("guide/guide-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, tally);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, progress);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, stack);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, list);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, card);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, editor);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, problem);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, books);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, advice);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, step);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, step_title);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, step_text);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, hint);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, open);
    gtk_widget_class_bind_template_child(widget_class, AdjGuideView, agree);
    gtk_widget_class_bind_template_callback(widget_class, take_keys);
    gtk_widget_class_bind_template_callback(widget_class, on_key_in_card);
    gtk_widget_class_bind_template_callback(widget_class, on_open);
    gtk_widget_class_bind_template_callback(widget_class, on_agree);
}

static void adj_guide_view_class_init(AdjGuideViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_guide_view_finalize;
    widget_class->map = adj_guide_view_map;
    widget_class->unmap = adj_guide_view_unmap;
    adj_part_class_set_home(widget_class, adj_guide_view_grab_focus);
    bind_template(widget_class);
    gtk_widget_class_install_action(widget_class, "guide.open", "u", open_action);
    gtk_widget_class_install_action(widget_class, "guide.undo", NULL, undo_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "guide.undo", NULL);
}

static void adj_guide_view_init(AdjGuideView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "stand-ins.md");
    self->row_for = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    self->rows = adj_row_list_new();
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    adj_text_rows_show_with_buttons(self->list, "guide.open", _("Open in Its Editor"));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
    g_signal_connect_object(self->selection, "notify::selected-item", G_CALLBACK(show_selected), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *adj_guide_view_new(AdjReference *reference)
{
    AdjGuideView *self = g_object_new(ADJ_TYPE_GUIDE_VIEW, NULL);

    self->reference = g_object_ref(reference);
    adw_bin_set_child(self->books, adj_book_list_new(reference));
    g_signal_connect_object(reference, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
