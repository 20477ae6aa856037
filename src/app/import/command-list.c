/* The formations that the rows make, with a tick beside each that is taken. */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "files/problems.h"
#include "session/import/preview-words.h"

enum { INDENT = 18, MOST_ALL_UNFOLDED = 30, MOST_CORPS_UNFOLDED = 1000 };

static const AdjBranch *branch_at(AdjImportView *self, guint place)
{
    return place < self->branches->len ? self->branches->pdata[place] : NULL;
}

/* A long roster starts folded to its divisions. */
static gboolean is_unfolded(AdjImportView *self, const AdjBranch *formation)
{
    const AdjOutline *outline = self->preview->outline;
    gboolean at_first = outline->formations->len <= MOST_ALL_UNFOLDED ||
                        (formation->level < ADJ_DIVISION && outline->formations->len <= MOST_CORPS_UNFOLDED);

    return at_first != g_hash_table_contains(self->flipped, formation->path);
}

void adj_command_list_show(AdjImportView *self)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();

    g_ptr_array_set_size(self->branches, 0);
    if (self->preview)
        g_ptr_array_add(waiting, self->preview->outline->root);
    while (waiting->len > 0) {
        AdjBranch *branch = g_ptr_array_steal_index(waiting, waiting->len - 1);

        if (!branch->children)
            continue;
        if (branch->parent)
            g_ptr_array_add(self->branches, branch);
        if (branch->parent && !is_unfolded(self, branch))
            continue;
        for (guint i = branch->children->len; i > 0; i--)
            g_ptr_array_add(waiting, branch->children->pdata[i - 1]);
    }
    adj_recycler_show(self->command_list, self->branches->len);
}

static void flip(AdjImportView *self, const AdjBranch *formation)
{
    if (!g_hash_table_remove(self->flipped, formation->path))
        g_hash_table_add(self->flipped, ADJ_BORROWED(formation->path));
    adj_command_list_show(self);
}

static void take(AdjImportView *self, const AdjBranch *branch, gboolean taken)
{
    adj_roster_take(self->preview, self->import, branch, taken);
    adj_import_view_review(self);
}

static void open_branch(AdjImportView *self, guint place)
{
    flip(self, branch_at(self, place));
}

static void on_opened(GtkWidget *button, AdjImportView *self)
{
    open_branch(self, adj_row_place(button));
}

static void on_ticked(GtkCheckButton *tick, AdjImportView *self)
{
    if (!self->showing)
        take(self, branch_at(self, adj_row_place(GTK_WIDGET(tick))), gtk_check_button_get_active(tick));
}

static GtkWidget *make_row(gpointer self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *fold = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focusable", FALSE, NULL);
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "can-focus", FALSE, NULL);
    GtkWidget *detail = adj_part_short_label("", "sample");

    gtk_widget_set_hexpand(detail, TRUE);
    gtk_label_set_xalign(GTK_LABEL(detail), 1);
    g_signal_connect(fold, "clicked", G_CALLBACK(on_opened), self);
    g_signal_connect(tick, "toggled", G_CALLBACK(on_ticked), self);
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "fold", fold));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "tick", tick));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "name", adj_part_short_label("", NULL)));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "detail", detail));
    return row;
}

static gboolean has_formations(const AdjBranch *formation)
{
    for (guint i = 0; i < formation->children->len; i++)
        if (((const AdjBranch *) formation->children->pdata[i])->children)
            return TRUE;
    return FALSE;
}

static void fill_opener(AdjImportView *self, GtkWidget *button, const AdjBranch *branch)
{
    gboolean unfolded = is_unfolded(self, branch);
    g_autofree char *name = g_strdup_printf(unfolded ? _("Fold %s") : _("Unfold %s"), branch->name);

    gtk_button_set_icon_name(GTK_BUTTON(button), unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
    adj_row_offer(button, has_formations(branch), name);
}

static void fill_row(gpointer data, GtkWidget *row, guint place)
{
    AdjImportView *self = data;
    const AdjBranch *branch = branch_at(self, place);
    GtkCheckButton *tick = adj_row_part(row, "tick");
    g_autofree char *detail = adj_preview_branch(branch);
    g_autofree char *name = g_strdup_printf(_("Take %s"), branch->name);
    int depth = 0;

    for (const AdjBranch *above = branch->parent; above->parent; above = above->parent)
        depth++;
    gtk_widget_set_margin_start(row, depth * INDENT);
    fill_opener(self, adj_row_part(row, "fold"), branch);
    self->showing = TRUE;
    gtk_check_button_set_active(tick, branch->n_taken == branch->n_rows);
    gtk_check_button_set_inconsistent(tick, branch->n_taken > 0 && branch->n_taken < branch->n_rows);
    self->showing = FALSE;
    adj_part_name(GTK_WIDGET(tick), name);
    gtk_label_set_text(adj_row_part(row, "name"), branch->name);
    gtk_label_set_text(adj_row_part(row, "detail"), detail);
    adj_part_style(adj_row_part(row, "name"), "heading", has_formations(branch));
    adj_part_style(adj_row_part(row, "name"), "dim-label", branch->n_taken == 0);
    adj_part_style(row, "faulty", branch->n_faulty > 0);
}

static gboolean on_key_pressed(AdjImportView *self, guint key)
{
    GtkSingleSelection *selection = GTK_SINGLE_SELECTION(gtk_list_view_get_model(self->command_list));
    const AdjBranch *branch = branch_at(self, gtk_single_selection_get_selected(selection));

    if (!branch || (key != GDK_KEY_space && key != GDK_KEY_Left && key != GDK_KEY_Right))
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_space)
        take(self, branch, branch->n_taken < branch->n_rows);
    else if (is_unfolded(self, branch) == (key == GDK_KEY_Left))
        flip(self, branch);
    return GDK_EVENT_STOP;
}

static void take_all_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);

    if (self->preview)
        take(self, self->preview->outline->root, g_variant_get_boolean(parameter));
}

void adj_command_list_install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "import.take-all", "b", take_all_action);
}

void adj_command_list_init(AdjImportView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    adj_recycler_attach(self->command_list, make_row, fill_row, self);
    g_signal_connect_swapped(self->command_list, "activate", G_CALLBACK(open_branch), self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self->command_list), keys);
}
