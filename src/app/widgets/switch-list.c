#include "app/widgets/switch-list.h"

#include "app/widgets/widgets.h"
#include "charts/prose.h"

struct _AdjSwitchList {
    AdwBin parent_instance;

    const char *rules;  /* interned: the system whose switches these are */
    AdjMeasure measure; /* that their help is worded in */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(AdjSwitchList, adj_switch_list, ADW_TYPE_BIN)

static guint switched_signal;

static void on_flipped(AdjSwitchList *self, GParamSpec *property, GtkSwitch *control)
{
    if (!self->showing)
        g_signal_emit(self, switched_signal, 0, gtk_widget_get_name(GTK_WIDGET(control)),
                      gtk_switch_get_active(control));
}

static void make_rows(AdjSwitchList *self, GtkListBox *list, const GArray *switches)
{
    adj_list_box_empty(list);
    for (guint i = 0; i < switches->len; i++) {
        const AdjSwitch *rule = &g_array_index(switches, AdjSwitch, i);
        g_autofree char *help = adj_help_display(rule->help);
        GtkWidget *row = adj_plain_row_new(adj_translate(rule->label), help);
        GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "name", rule->id, "focusable", FALSE, NULL);

        adj_row_add_control(row, control);
        g_signal_connect_object(control, "notify::active", G_CALLBACK(on_flipped), self, G_CONNECT_SWAPPED);
        gtk_list_box_append(list, row);
    }
}

static void adj_switch_list_class_init(AdjSwitchListClass *klass)
{
    switched_signal = g_signal_new("switched", ADJ_TYPE_SWITCH_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void adj_switch_list_init(AdjSwitchList *self)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    adw_bin_set_child(ADW_BIN(self), list);
}

void adj_switch_list_show(AdjSwitchList *self, const AdjCharts *charts)
{
    GtkListBox *list = GTK_LIST_BOX(adw_bin_get_child(ADW_BIN(self)));

    if (self->rules != charts->id || self->measure != adj_measure_preferred())
        make_rows(self, list, charts->switches);
    self->rules = charts->id;
    self->measure = adj_measure_preferred();

    self->showing = TRUE;
    for (guint i = 0; i < charts->switches->len; i++) {
        AdwActionRow *row = ADW_ACTION_ROW(gtk_list_box_get_row_at_index(list, (int) i));
        gtk_switch_set_active(GTK_SWITCH(adw_action_row_get_activatable_widget(row)),
                              g_array_index(charts->switches, AdjSwitch, i).on);
    }
    self->showing = FALSE;
}
