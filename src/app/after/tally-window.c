#include "app/after/tally-window.h"

#include "app/after/objectives-view.h"
#include "app/after/tally-tree.h"
#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/widgets/direct-order.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"
#include "engine/wording.h"

struct _AdjTallyWindow {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    AdjTallyTree *tree;
    AdjObjectivesView *objectives;

    AdjGame *game;
    guint opened_at; /* the history's cursor */
};

G_DEFINE_FINAL_TYPE(AdjTallyWindow, adj_tally_window, ADW_TYPE_WINDOW)

/* Undo reaches only what was done here, since anything earlier would change out of sight. */
static void undo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjTallyWindow *self = ADJ_TALLY_WINDOW(widget);

    if (adj_history_cursor(adj_game_context(self->game)->history) <= self->opened_at) {
        gtk_widget_error_bell(widget);
        return;
    }
    adj_direct_order_or_tell(widget, self->game, "undo");
    adj_objectives_view_show(self->objectives, self->game);
}

static void adj_tally_window_class_init(AdjTallyWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_OBJECTIVES_VIEW);
    g_type_ensure(ADJ_TYPE_TALLY_TREE);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("after/tally-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjTallyWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, AdjTallyWindow, tree);
    gtk_widget_class_bind_template_child(widget_class, AdjTallyWindow, objectives);
    gtk_widget_class_install_action(widget_class, "tally.undo", NULL, undo_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    adj_help_install(widget_class);
}

static void adj_tally_window_init(AdjTallyWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "after.md#the-tally");
}

GtkWindow *adj_tally_window_new(GtkWindow *parent, AdjGame *game)
{
    AdjTallyWindow *self = g_object_new(ADJ_TYPE_TALLY_WINDOW, "transient-for", parent, NULL);
    const AdjContext *context = adj_game_context(game);
    g_autofree char *clock = adj_word_clock(context);

    self->game = game;
    self->opened_at = adj_history_cursor(context->history);
    adw_window_title_set_subtitle(self->heading, clock);
    adj_tally_tree_show(self->tree, context);
    adj_objectives_view_show(self->objectives, game);
    gtk_widget_grab_focus(GTK_WIDGET(self->tree));
    return GTK_WINDOW(self);
}
