#include "app/supply/supply-page.h"

#include <glib/gi18n-lib.h>

#include "app/help/topics.h"
#include "app/supply/supply-column.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"
#include "session/supply/supply-words.h"

/* With more lines than a little scrolling shows, the page starts with only those in need. */
enum { MOST_LINES_IN_FULL = 60 };

struct _AdjSupplyPage {
    AdwBin parent_instance;

    AdwToastOverlay *toasts;
    GtkWidget *bare;
    GtkWidget *content;
    GtkImage *icon;
    GtkLabel *verdict;
    GtkLabel *summary;
    GtkWidget *everyone;
    GtkToggleButton *only_in_need;
    AdjPanes *columns;

    GPtrArray *panes; /* an AdjPane of the columns for each side */
    AdjPending *pending;
    AdjSupplyModel *model;
    AdwToast *toast; /* the last remedy's result, or NULL */
};

G_DEFINE_FINAL_TYPE(AdjSupplyPage, adj_supply_page, ADW_TYPE_BIN)

static void show_summary(AdjSupplyPage *self)
{
    gboolean is_well = self->model->in_need->len == 0;
    g_autofree char *verdict = adj_supply_model_verdict(self->model);
    g_autofree char *summary = adj_supply_model_summary(self->model);

    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->summary, summary);
    gtk_image_set_from_icon_name(self->icon, is_well ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
    adj_part_style(GTK_WIDGET(self->icon), "warning", !is_well);
    adj_part_style(GTK_WIDGET(self->icon), "success", is_well);
}

static AdjSupplyColumn *column_in(gpointer pane)
{
    return ADJ_SUPPLY_COLUMN(adw_bin_get_child(ADW_BIN(pane)));
}

static void add_pane(AdjSupplyPage *self)
{
    enum { COLUMN_EMS = 27 };
    AdjPane *pane = g_object_new(ADJ_TYPE_PANE, "child", g_object_new(ADJ_TYPE_SUPPLY_COLUMN, NULL), "ems",
                                 COLUMN_EMS, "share", 1, NULL);
    adj_panes_append(self->columns, pane);
    g_ptr_array_add(self->panes, pane);
}

static void show_sides(AdjSupplyPage *self)
{
    while (self->panes->len < self->model->sides->len)
        add_pane(self);
    for (guint i = 0; i < self->model->sides->len; i++) {
        const AdjSupplySide *side = &g_array_index(self->model->sides, AdjSupplySide, i);
        const AdjContext *context = self->model->context;
        AdjPane *pane = self->panes->pdata[i];

        adj_supply_column_show(column_in(pane), context, side);
        if (side->node)
            g_object_set(pane, "title", adj_record_short_name(adj_state_get(context->state, side->node->key)),
                         NULL);
    }
}

void adj_supply_page_refresh(AdjSupplyPage *self)
{
    /* Its Undo would now undo something else. */
    if (self->toast)
        adw_toast_dismiss(self->toast);

    adj_supply_model_update(self->model, gtk_toggle_button_get_active(self->only_in_need));
    gtk_widget_set_visible(self->bare, self->model->is_bare);
    gtk_widget_set_visible(self->content, !self->model->is_bare);
    show_summary(self);
    show_sides(self);
}

static void on_choice_changed(AdjSupplyPage *self)
{
    for (guint i = 0; i < self->panes->len; i++)
        adj_supply_column_rewind(column_in(self->panes->pdata[i]));
    adj_supply_page_refresh(self);
}

static void forget_toast(AdjSupplyPage *self)
{
    self->toast = NULL;
}

static void tell_result(AdjSupplyPage *self, const char *result)
{
    self->toast = adw_toast_new("");
    adw_toast_set_custom_title(self->toast, adj_part_paragraph(result, "heading"));
    adw_toast_set_button_label(self->toast, _("Undo"));
    adw_toast_set_action_name(self->toast, "game.undo");
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void give_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjSupplyPage *self = ADJ_SUPPLY_PAGE(widget);
    g_autofree char *result = adj_supply_give(self->pending, g_variant_get_string(parameter, NULL));

    if (result)
        tell_result(self, result);
    else
        gtk_widget_activate_action(widget, "game.table", NULL);
}

static gboolean adj_supply_page_grab_focus(GtkWidget *widget)
{
    AdjSupplyPage *self = ADJ_SUPPLY_PAGE(widget);

    if (gtk_widget_get_visible(self->bare))
        return gtk_widget_child_focus(self->bare, GTK_DIR_TAB_FORWARD);
    return gtk_widget_grab_focus(
        gtk_toggle_button_get_active(self->only_in_need) ? GTK_WIDGET(self->only_in_need) : self->everyone);
}

static void adj_supply_page_finalize(GObject *object)
{
    g_ptr_array_unref(ADJ_SUPPLY_PAGE(object)->panes);
    g_clear_pointer(&ADJ_SUPPLY_PAGE(object)->model, adj_supply_model_free);
    G_OBJECT_CLASS(adj_supply_page_parent_class)->finalize(object);
}

static void adj_supply_page_class_init(AdjSupplyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_supply_page_finalize;
    adj_part_class_set_home(widget_class, adj_supply_page_grab_focus);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("supply/supply-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, bare);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, content);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, icon);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, summary);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, everyone);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, only_in_need);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyPage, columns);
    gtk_widget_class_install_action(widget_class, "supply.give", "s", give_action);
}

static void adj_supply_page_init(AdjSupplyPage *self)
{
    self->panes = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "window.md#supply");
}

AdjSupplyPage *adj_supply_page_new(AdjPending *pending)
{
    AdjSupplyPage *self = g_object_new(ADJ_TYPE_SUPPLY_PAGE, NULL);

    self->pending = pending;
    self->model = adj_supply_model_new(adj_pending_get_context(pending));
    adj_supply_model_update(self->model, TRUE);
    if (self->model->n_nodes > MOST_LINES_IN_FULL)
        gtk_toggle_button_set_active(self->only_in_need, TRUE);
    g_signal_connect_object(self->only_in_need, "toggled", G_CALLBACK(on_choice_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
