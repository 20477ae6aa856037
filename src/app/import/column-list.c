/* The roster's columns, each with a sample and a menu of what it can hold. */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "files/problems.h"
#include "model/text.h"
#include "session/import/preview-words.h"

enum { BUTTON_CHARACTERS = 13 };

/* The fields that most rosters have. The rest are in a menu of their own. */
#define USUAL_FIELDS "name arm men strength stands grade weapon guns"

static void add_item(GMenu *menu, const char *label, guint column, const char *id, AdjFeed how)
{
    adj_part_add_menu_item(menu, label, "import.feed", g_variant_new("(usu)", column, id, how));
}

static void add_targets(AdjImportView *self, GMenu *menu, guint column)
{
    g_autoptr(GArray) targets = adj_roster_targets(&self->preview->setup->context);
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GMenu) levels = g_menu_new();
    g_autoptr(GMenu) guns = g_menu_new();
    g_autoptr(GMenu) others = g_menu_new();

    g_menu_append_submenu(section, _("Chain of Command"), G_MENU_MODEL(levels));
    for (guint i = 0; i < targets->len; i++) {
        AdjTarget target = g_array_index(targets, AdjTarget, i);
        GMenu *home = adj_text_lists(USUAL_FIELDS, target.id) ? section : others;

        if (target.kind == ADJ_TARGET_LEVEL || target.kind == ADJ_TARGET_GUN)
            home = target.kind == ADJ_TARGET_LEVEL ? levels : guns;
        add_item(home, adj_preview_target_label(self->preview, target), column, target.id, ADJ_FEED_ALONE);
    }
    g_menu_append_submenu(section, _("Guns of One Type"), G_MENU_MODEL(guns));
    g_menu_append_submenu(section, _("More"), G_MENU_MODEL(others));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void add_joins(AdjImportView *self, GMenu *menu, const char *title, guint column, AdjFeed how)
{
    const GPtrArray *bindings = self->preview->columns->bindings;
    g_autoptr(GMenu) joins = g_menu_new();

    for (guint i = 0; i < bindings->len; i++) {
        const AdjBinding *binding = bindings->pdata[i];
        AdjType type = adj_target_field(&self->preview->setup->context, binding->target)->type;
        gboolean has_another =
            binding->columns->len > 1 ||
            (binding->columns->len == 1 && g_array_index(binding->columns, guint, 0) != column);

        if (has_another && (type == ADJ_TYPE_TEXT || type == ADJ_TYPE_TALLY || type == ADJ_TYPE_TURN))
            add_item(joins, adj_preview_target_label(self->preview, binding->target), column,
                     binding->target.id, how);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(joins)) > 0)
        g_menu_append_submenu(menu, title, G_MENU_MODEL(joins));
}

static void make_menu(GtkMenuButton *button, gpointer data)
{
    AdjImportView *self = data;
    guint column = adj_row_place(GTK_WIDGET(button));
    g_autoptr(GMenu) menu = g_menu_new();

    add_item(menu, _("Not Used"), column, "", ADJ_FEED_ALONE);
    add_joins(self, menu, _("Join to the End Of"), column, ADJ_FEED_LAST);
    add_joins(self, menu, _("Join to the Start Of"), column, ADJ_FEED_FIRST);
    add_targets(self, menu, column);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *make_row(gpointer self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *texts =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    GtkWidget *use = adj_row_keep(row, "use", adj_part_short_label("", NULL));
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", use, "always-show-arrow", TRUE, "valign",
                                   GTK_ALIGN_CENTER, NULL);

    gtk_label_set_width_chars(GTK_LABEL(use), BUTTON_CHARACTERS);
    gtk_label_set_max_width_chars(GTK_LABEL(use), BUTTON_CHARACTERS);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), make_menu, self, NULL);
    gtk_box_append(GTK_BOX(texts), adj_row_keep(row, "header", adj_part_short_label("", NULL)));
    gtk_box_append(GTK_BOX(texts), adj_row_keep(row, "sample", adj_part_short_label("", "sample")));
    gtk_box_append(GTK_BOX(row), texts);
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "menu", menu));
    return row;
}

static void fill_row(gpointer data, GtkWidget *row, guint column)
{
    AdjImportView *self = data;
    const AdjBinding *binding = adj_columns_binding_of(self->preview->columns, column);
    g_autofree char *header = adj_preview_column_title(self->preview, column);
    g_autofree char *sample = adj_preview_sample(self->preview, column);
    g_autofree char *use = adj_preview_use(self->preview, binding, column);
    /* Translators: a column's header, and what it is read as. */
    g_autofree char *name = g_strdup_printf(_("Column %1$s: %2$s"), header, use);

    gtk_label_set_text(adj_row_part(row, "header"), header);
    gtk_label_set_text(adj_row_part(row, "sample"), sample);
    gtk_label_set_text(adj_row_part(row, "use"), use);
    adj_part_style(row, "unused", binding == NULL);
    adj_part_name_menu(adj_row_part(row, "menu"), name);
}

static void on_activated(GtkListView *list, guint place)
{
    gtk_menu_button_popup(adj_row_part(adj_recycler_row(list, place), "menu"));
}

static void feed_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    guint column = 0;
    const char *id = NULL;
    guint how = 0;

    g_variant_get(parameter, "(u&su)", &column, &id, &how);
    if (!self->preview || !self->preview->columns)
        return;
    adj_roster_feed(self->preview, self->import, column, id, how);
    adj_import_view_review(self);
}

void adj_column_list_install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "import.feed", "(usu)", feed_action);
}

void adj_column_list_init(AdjImportView *self)
{
    adj_recycler_attach(self->column_list, make_row, fill_row, self);
    g_signal_connect(self->column_list, "activate", G_CALLBACK(on_activated), NULL);
}

void adj_column_list_show(AdjImportView *self)
{
    adj_recycler_show(self->column_list,
                      self->preview && self->preview->columns ? self->preview->columns->width : 0);
}
