#include "app/shell/rules-window.h"

#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/widgets/direct-order.h"
#include "app/widgets/field-row.h"
#include "app/widgets/switch-list.h"
#include "app/widgets/widgets.h"
#include "engine/order/fields.h"

struct _AdjRulesWindow {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    AdjSwitchList *switches;
    GtkListBox *fields;

    AdjGame *game;
};

G_DEFINE_FINAL_TYPE(AdjRulesWindow, adj_rules_window, ADW_TYPE_WINDOW)

static void on_switched(AdjRulesWindow *self, const char *id, gboolean on)
{
    g_autofree char *line = g_strdup_printf("switch %s %s", id, on ? "on" : "off");

    adj_direct_order_or_tell(GTK_WIDGET(self), self->game, line);
    adj_switch_list_show(self->switches, adj_game_context(self->game)->charts);
}

static void adj_rules_window_class_init(AdjRulesWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_SWITCH_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("shell/rules-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjRulesWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, AdjRulesWindow, switches);
    gtk_widget_class_bind_template_child(widget_class, AdjRulesWindow, fields);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    adj_help_install(widget_class);
}

static void adj_rules_window_init(AdjRulesWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "orders.md#orders-in-every-system");
}

GtkWindow *adj_rules_window_new(GtkWindow *parent, AdjGame *game)
{
    static const guint fields[] = {ADJ_GAME_SCALE, ADJ_GAME_LAST_TURN};
    AdjRulesWindow *self = g_object_new(ADJ_TYPE_RULES_WINDOW, "transient-for", parent, NULL);
    const AdjContext *context = adj_game_context(game);

    self->game = game;
    adw_window_title_set_subtitle(self->heading, adj_translate(context->charts->name));
    adj_switch_list_show(self->switches, context->charts);
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (adj_field_is_shown(context, adj_state_game(context->state), fields[i]))
            gtk_list_box_append(self->fields,
                                adj_field_row_new(game, adj_state_game(context->state), fields[i]));
    return GTK_WINDOW(self);
}
