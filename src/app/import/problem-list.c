/* What must be put right, each with its remedies beside it. The rows that share an unknown word are one item.
 */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "session/import/preview-words.h"

enum { ENTRY_CHARACTERS = 8 };

static const AdjProblem *problem_at(AdjImportView *self, GtkWidget *widget)
{
    return self->problems->pdata[adj_row_place(widget)];
}

static void on_entered(GtkWidget *entry, AdjImportView *self)
{
    const AdjProblem *problem = problem_at(self, entry);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));

    if (adj_problem_wants_a_name(problem))
        adj_import_mean(self->import, problem->field, problem->word, text);
    else
        adj_roster_retype_cell(self->preview, self->import, problem->row, (guint) problem->column, text);
    adj_import_view_review(self);
}

static void on_icon_pressed(GtkWidget *entry, GtkEntryIconPosition position, AdjImportView *self)
{
    on_entered(entry, self);
}

static void on_edit_clicked(GtkWidget *button, AdjImportView *self)
{
    adj_row_editor_open(self, problem_at(self, button)->row);
}

static void on_leave_clicked(GtkWidget *button, AdjImportView *self)
{
    guint place = problem_at(self, button)->row - 1;

    adj_roster_take(self->preview, self->import, self->preview->outline->rows->pdata[place], FALSE);
    adj_import_view_review(self);
}

static void make_menu(GtkMenuButton *button, gpointer self)
{
    const AdjProblem *problem = problem_at(self, GTK_WIDGET(button));
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < problem->choices->len; i++) {
        const AdjChoice *choice = &g_array_index(problem->choices, AdjChoice, i);

        adj_part_add_menu_item(menu, choice->label, "import.mean",
                               g_variant_new("(sss)", problem->field, problem->word, choice->id));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_button(AdjImportView *self, GtkWidget *row, const char *part, GtkWidget *button,
                       GCallback clicked)
{
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect(button, "clicked", clicked, self);
    gtk_box_append(adj_row_part(row, "remedies"), adj_row_keep(row, part, button));
}

static GtkWidget *make_row(gpointer self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                    "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *remedies = g_object_new(GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", ENTRY_CHARACTERS, "max-width-chars",
                                    2 * ENTRY_CHARACTERS, "secondary-icon-name", "object-select-symbolic",
                                    "secondary-icon-tooltip-text", _("Use This (Enter)"), NULL);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("It Means"), NULL);

    gtk_box_append(GTK_BOX(texts), adj_row_keep(row, "place", adj_part_paragraph("", "heading")));
    gtk_box_append(GTK_BOX(texts), adj_row_keep(row, "reason", adj_part_paragraph("", NULL)));
    gtk_box_append(GTK_BOX(row), texts);
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "remedies", remedies));
    gtk_box_append(GTK_BOX(remedies), adj_row_keep(row, "entry", entry));
    gtk_box_append(GTK_BOX(remedies), adj_row_keep(row, "menu", menu));
    g_signal_connect(entry, "activate", G_CALLBACK(on_entered), self);
    g_signal_connect(entry, "icon-release", G_CALLBACK(on_icon_pressed), self);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), make_menu, self, NULL);
    add_button(self, row, "edit", adj_part_icon_button("document-edit-symbolic", _("Correct the Row")),
               G_CALLBACK(on_edit_clicked));
    add_button(self, row, "leave", adj_part_icon_button("list-remove-symbolic", _("Leave the Row Out")),
               G_CALLBACK(on_leave_clicked));
    return row;
}

static void fill_row(gpointer data, GtkWidget *row, guint index)
{
    AdjImportView *self = data;
    const AdjProblem *problem = self->problems->pdata[index];
    g_autofree char *place = adj_preview_problem_place(self->preview, problem);
    g_autofree char *reason = adj_preview_problem_reason(problem);
    g_autofree char *cell = g_strdup_printf(_("%1$s, %2$s"), problem->place ? problem->place : "",
                                            problem->header ? problem->header : "");
    g_autofree char *meaning = problem->word ? g_strdup_printf(_("What “%s” means"), problem->word) : NULL;
    GtkWidget *entry = adj_row_part(row, "entry");

    adj_part_say(adj_row_part(row, "place"), place);
    adj_part_say(adj_row_part(row, "reason"), reason);
    gtk_widget_set_visible(entry,
                           adj_problem_wants_a_name(problem) || (problem->column >= 0 && !problem->word));
    gtk_editable_set_text(GTK_EDITABLE(entry),
                          problem->column >= 0
                              ? adj_table_cell(self->preview->table, problem->row, (guint) problem->column)
                              : "");
    if (adj_problem_wants_a_name(problem) && self->likely_side)
        gtk_editable_set_text(GTK_EDITABLE(entry), self->likely_side);
    adj_part_name(entry, adj_problem_wants_a_name(problem) ? _("The side of every unit") : cell);
    gtk_widget_set_visible(adj_row_part(row, "menu"), problem->choices != NULL);
    if (meaning)
        adj_part_name_menu(adj_row_part(row, "menu"), meaning);
    gtk_widget_set_visible(adj_row_part(row, "edit"), problem->line > 0);
    gtk_widget_set_visible(adj_row_part(row, "leave"), problem->line > 0);
}

gboolean adj_problem_list_focus(AdjImportView *self, guint place)
{
    static const char *const remedies[] = {"entry", "menu", "edit"};
    GtkWidget *row = adj_recycler_row(self->problem_list, place);

    for (guint i = 0; row && i < G_N_ELEMENTS(remedies); i++) {
        GtkWidget *remedy = adj_row_part(row, remedies[i]);

        if (gtk_widget_get_visible(remedy) && gtk_widget_grab_focus(remedy))
            return TRUE;
    }
    return FALSE;
}

static void mean_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    const char *field = NULL;
    const char *word = NULL;
    const char *meaning = NULL;

    g_variant_get(parameter, "(&s&s&s)", &field, &word, &meaning);
    adj_import_mean(self->import, field, word, meaning);
    adj_import_view_review(self);
}

void adj_problem_list_install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "import.mean", "(sss)", mean_action);
}

void adj_problem_list_init(AdjImportView *self)
{
    adj_recycler_attach(self->problem_list, make_row, fill_row, self);
    g_signal_connect_swapped(self->problem_list, "activate", G_CALLBACK(adj_problem_list_focus), self);
}

void adj_problem_list_show(AdjImportView *self)
{
    g_ptr_array_set_size(self->problems, 0);
    for (guint i = 0; self->preview && i < self->preview->problems->len; i++) {
        AdjProblem *problem = self->preview->problems->pdata[i];

        if (problem->n_alike > 0 && !adj_import_view_takes_nothing(self))
            g_ptr_array_add(self->problems, problem);
    }

    guint count = self->problems->len;
    g_autofree char *heading =
        g_strdup_printf(ngettext("%u Thing to Put Right", "%u Things to Put Right", count), count);
    gtk_label_set_text(self->problem_heading, heading);
    gtk_widget_set_visible(self->problem_pane, count > 0);
    adj_recycler_show(self->problem_list, count);
}
