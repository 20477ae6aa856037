#include "app/import/reinforce-window.h"

#include <glib/gi18n-lib.h>

#include "app/help/help-window.h"
#include "app/import/drop-and-paste.h"
#include "app/import/import-view.h"
#include "app/widgets/widgets.h"
#include "game/recipe.h"
#include "model/error.h"

enum { MARGIN = 48 };

struct _AdjReinforceWindow {
    AdwWindow parent_instance;

    AdjImportView *import;
    AdjGame *game;
};

G_DEFINE_FINAL_TYPE(AdjReinforceWindow, adj_reinforce_window, ADW_TYPE_WINDOW)

static AdjSetup *make_blank(gpointer data)
{
    return adj_recipe_blank_like(adj_game_context(((AdjReinforceWindow *) data)->game));
}

static void on_changed(AdjReinforceWindow *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "reinforce.accept",
                                  adj_import_view_get_setup(self->import) != NULL);
}

static void accept_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjReinforceWindow *self = ADJ_REINFORCE_WINDOW(widget);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling =
        adj_game_reinforce(self->game, adj_import_view_get_setup(self->import), &error);

    if (ruling)
        gtk_window_close(GTK_WINDOW(self));
    else if (!g_error_matches(error, ADJ_ERROR, ADJ_ERROR_WRITE))
        adj_dialog_tell(widget, _("The Reinforcements Cannot Join"), error->message);
}

static void on_dropped(GtkWidget *widget, const char *const *paths)
{
    adj_import_view_open(ADJ_REINFORCE_WINDOW(widget)->import, paths);
}

static void adj_reinforce_window_class_init(AdjReinforceWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_IMPORT_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("import/reinforce-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjReinforceWindow, import);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_install_action(widget_class, "reinforce.accept", NULL, accept_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "reinforce.accept",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    adj_help_install(widget_class);
}

static void adj_reinforce_window_init(AdjReinforceWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_import_view_set_blank(self->import, make_blank, self);
    adj_roster_accept_drops(GTK_WIDGET(self), on_dropped);
    on_changed(self);
}

GtkWindow *adj_reinforce_window_new(GtkWindow *parent, AdjGame *game)
{
    AdjReinforceWindow *self = g_object_new(ADJ_TYPE_REINFORCE_WINDOW, "transient-for", parent, NULL);

    self->game = game;
    gtk_window_set_default_size(GTK_WINDOW(self), gtk_widget_get_width(GTK_WIDGET(parent)) - MARGIN,
                                gtk_widget_get_height(GTK_WIDGET(parent)) - MARGIN);
    gtk_widget_grab_focus(GTK_WIDGET(self->import));
    return GTK_WINDOW(self);
}

void adj_reinforce_window_paste(AdjReinforceWindow *self, const char *text, const char *likely_side)
{
    adj_import_view_suggest_side(self->import, likely_side);
    adj_import_view_paste(self->import, text);
}
