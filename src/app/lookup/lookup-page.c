#include "app/lookup/lookup-page.h"

#include <glib/gi18n-lib.h>

#include "app/charts/chart-editor.h"
#include "app/guide/guide-view.h"
#include "app/help/topics.h"
#include "app/lookup/search-view.h"
#include "app/lookup/what-if-view.h"
#include "app/order/working-view.h"
#include "app/widgets/widgets.h"

typedef struct {
    const char *name;
    const char *title;
    GtkWidget *(*build)(AdjReference *reference); /* NULL for a part that is left out */
} Part;

/* Ctrl+1 shows the first, and so on. */
static const Part parts[] = {
    {"search", N_("Look Up"), adj_search_view_new},

    {"what-if", N_("What If"), adj_what_if_view_new},

    {"charts", N_("Charts"), adj_chart_editor_new},

    {"guide", N_("Your Book"), adj_guide_view_new},
};

struct _AdjLookupPage {
    AdwBin parent_instance;

    GtkStack *stack; /* an AdwBin for each part */
    AdjReference *reference;
};

G_DEFINE_FINAL_TYPE(AdjLookupPage, adj_lookup_page, ADW_TYPE_BIN)

static guint leave_signal;

static GtkWidget *shown_part(AdjLookupPage *self)
{
    AdwBin *bin = ADW_BIN(gtk_stack_get_visible_child(self->stack));
    const char *name = gtk_stack_get_visible_child_name(self->stack);

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!adw_bin_get_child(bin) && g_str_equal(parts[i].name, name))
            adw_bin_set_child(bin, parts[i].build(self->reference));
    return adw_bin_get_child(bin);
}

static GtkWidget *show_part(AdjLookupPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->stack, name);
    return shown_part(self);
}

/* The keys of the page work only while the focus is in it. */
static gboolean adj_lookup_page_grab_focus(GtkWidget *widget)
{
    GtkWidget *part = shown_part(ADJ_LOOKUP_PAGE(widget));

    return gtk_widget_grab_focus(part) || gtk_widget_child_focus(part, GTK_DIR_TAB_FORWARD) ||
           gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void part_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    show_part(ADJ_LOOKUP_PAGE(widget), g_variant_get_string(parameter, NULL));
}

static void what_if_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    adj_what_if_view_shoot(ADJ_WHAT_IF_VIEW(show_part(ADJ_LOOKUP_PAGE(widget), "what-if")),
                           g_variant_get_string(parameter, NULL));
}

static void show_chart_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    adj_chart_editor_show(ADJ_CHART_EDITOR(show_part(ADJ_LOOKUP_PAGE(widget), "charts")),
                          g_variant_get_string(parameter, NULL));
}

static void leave_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_signal_emit(widget, leave_signal, 0);
}

static void adj_lookup_page_dispose(GObject *object)
{
    AdjLookupPage *self = ADJ_LOOKUP_PAGE(object);
    g_autoptr(GObject) reference = (GObject *) g_steal_pointer(&self->reference);

    if (reference)
        g_signal_handlers_disconnect_by_data(self->stack, self);
    G_OBJECT_CLASS(adj_lookup_page_parent_class)->dispose(object);
}

static void adj_lookup_page_class_init(AdjLookupPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_lookup_page_dispose;
    adj_part_class_set_home(widget_class, adj_lookup_page_grab_focus);
    leave_signal = g_signal_new("leave", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("lookup/lookup-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjLookupPage, stack);

    gtk_widget_class_install_action(widget_class, "lookup.part", "s", part_action);
    gtk_widget_class_install_action(widget_class, "lookup.what-if", "s", what_if_action);
    gtk_widget_class_install_action(widget_class, "lookup.show-chart", "s", show_chart_action);
    gtk_widget_class_install_action(widget_class, "lookup.leave", NULL, leave_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "lookup.leave", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_class_add_binding_action(widget_class, GDK_KEY_1 + i, GDK_CONTROL_MASK, "lookup.part", "s",
                                            parts[i].name);
}

static void adj_lookup_page_init(AdjLookupPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "lookup.md");
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].build)
            gtk_stack_add_titled(self->stack, adw_bin_new(), parts[i].name, _(parts[i].title));
}

AdjLookupPage *adj_lookup_page_new(AdjReference *reference)
{
    AdjLookupPage *self = g_object_new(ADJ_TYPE_LOOKUP_PAGE, NULL);

    self->reference = g_object_ref(reference);
    adj_working_view_set_reference(GTK_WIDGET(self), reference);
    shown_part(self);
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(gtk_widget_grab_focus), self);
    return self;
}

void adj_lookup_page_search(AdjLookupPage *self)
{
    gtk_widget_grab_focus(show_part(self, "search"));
}
