/* Every page and dialog fits a small screen, can be worked by Tab, and can be read by a screen reader. */
#include "app/shell/application.h"
#include "app/tour.h"

enum { MOST_STOPS = 400 };

static GtkApplication *application;
static const Screen *screen;

typedef void (*Check)(GtkWidget *widget, GString *faults, gpointer data);

static void check_each(GtkWidget *widget, Check check, GString *faults, gpointer data)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    check(widget, faults, data);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        check_each(child, check, faults, data);
}

/* The widget is named by its type, and by those of our own that hold it. */
static void blame(GString *faults, GtkWidget *widget, const char *fault)
{
    g_string_append_printf(faults, "\n  %s: %s", fault, G_OBJECT_TYPE_NAME(widget));
    while ((widget = gtk_widget_get_parent(widget)))
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Adj"))
            g_string_append_printf(faults, " < %s", G_OBJECT_TYPE_NAME(widget));
}

static void check_size(GtkWindow *window, GString *faults)
{
    int width = 0;
    int height = 0;

    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_VERTICAL, MAX(width, screen->width), &height, NULL,
                       NULL, NULL);
    if (width > screen->width || height > screen->height)
        g_string_append_printf(faults, "\n  too large: it needs %d by %d", width, height);
}

static gboolean is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
           GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget);
}

static gboolean has_label(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);

    if (gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
        return TRUE;
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return FALSE;

    g_autofree char *difference =
        gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
    return difference != NULL;
}

/* The parts of GTK's own controls go by the name of the whole. */
static GtkWidget *whole_of(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    GtkWidget *row = gtk_widget_get_ancestor(widget, ADW_TYPE_ENTRY_ROW);

    if (GTK_IS_TEXT(widget))
        return row ? row : parent;
    return GTK_IS_SPIN_BUTTON(parent) ? parent : widget;
}

/* From 4.12 GTK falls back on a tooltip, and names the toggle in a menu button after that button. */
static gboolean is_named_by_gtk(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);

    return gtk_check_version(4, 12, 0) == NULL &&
           gtk_widget_get_tooltip_text(GTK_IS_MENU_BUTTON(parent) ? parent : widget) != NULL;
}

static void check_name(GtkWidget *widget, GString *faults, gpointer unused)
{
    gboolean is_drawn = g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Adj") &&
                        gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_IMG;
    gboolean takes_focus = gtk_widget_is_focus(widget) && GTK_IS_SCROLLED_WINDOW(widget) &&
                           !gtk_widget_get_ancestor(widget, ADW_TYPE_STATUS_PAGE);

    if ((is_control(widget) || is_drawn || takes_focus || GTK_IS_PROGRESS_BAR(widget) ||
         GTK_IS_LEVEL_BAR(widget)) &&
        !has_label(whole_of(widget)) && !is_named_by_gtk(widget))
        blame(faults, widget, "nameless");
}

/* Within these Tab makes one stop, and the arrows or other keys do the rest. */
static gboolean is_one_stop(GtkWidget *widget)
{
    static const char *const types[] = {"GtkListView",  "GtkColumnView", "GtkSpinButton", "AdwViewSwitcher",
                                        "AdjChartGrid", "AdjRangeChart", "AdjBoardList",  NULL};

    return g_strv_contains(types, G_OBJECT_TYPE_NAME(widget));
}

static GtkWidget *stop_of(GtkWidget *widget)
{
    for (GtkWidget *holder = widget; holder; holder = gtk_widget_get_parent(holder))
        if (is_one_stop(holder))
            widget = holder;
    return widget;
}

/* What is not focusable has a key of its own, or its row's. */
static void list_control(GtkWidget *widget, GString *faults, gpointer controls)
{
    if (is_control(widget) && gtk_widget_is_sensitive(widget) && gtk_widget_get_focusable(widget) &&
        !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS))
        g_ptr_array_add(controls, g_object_ref(widget));
}

static void check_reached(const GPtrArray *controls, GHashTable *reached, GString *faults)
{
    for (guint i = 0; i < controls->len; i++)
        if (!g_hash_table_contains(reached, stop_of(controls->pdata[i])) &&
            !g_hash_table_contains(reached, gtk_widget_get_ancestor(controls->pdata[i], ADW_TYPE_ACTION_ROW)))
            blame(faults, controls->pdata[i], "never reached by Tab");
}

static void check_tab(GtkWindow *window, GString *faults)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) controls = g_ptr_array_new_with_free_func(g_object_unref);
    GtkWidget *home = gtk_window_get_focus(window);
    gboolean came_round = FALSE;

    if (!home) {
        g_string_append(faults, "\n  nothing has the focus");
        return;
    }
    g_object_ref(home);
    check_each(GTK_WIDGET(window), list_control, faults, controls);
    for (int i = 0; i < MOST_STOPS && !came_round; i++) {
        const GtkWidget *before = gtk_window_get_focus(window);
        g_signal_emit_by_name(window, "move-focus", GTK_DIR_TAB_FORWARD);

        GtkWidget *focus = gtk_window_get_focus(window);
        /* A label keeps the focus while Tab goes through its links. */
        if (!focus || (focus == before && GTK_IS_LABEL(focus)))
            continue;
        came_round = !g_hash_table_add(seen, focus);
        g_hash_table_add(reached, stop_of(focus));
        if (!is_control(focus))
            check_name(focus, faults, NULL);
    }
    if (!came_round)
        g_string_append(faults, "\n  Tab does not come round");
    check_reached(controls, reached, faults);
    gtk_window_set_focus(window, gtk_widget_get_root(home) ? home : NULL);
    g_object_unref(home);
}

static char *faults_of(GtkWindow *window)
{
    GString *faults = g_string_new(NULL);

    check_size(window, faults);
    check_each(GTK_WIDGET(window), check_name, faults, NULL);
    check_tab(window, faults);
    return g_string_free(faults, FALSE);
}

static void visit(GtkWindow *window, const char *scene)
{
    g_autofree char *faults = faults_of(window);

    if (*faults) {
        g_printerr("%s:%s\n", scene, faults);
        g_test_fail();
    }
}

static void test_every_page(gconstpointer data)
{
    screen = data;
    tour_take(application, screen, visit);
}

static void test_faults_are_found(gconstpointer data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", box, NULL);

    screen = data;
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "width-request", screen->width, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", "Shy", "can-focus", FALSE, NULL));
    gtk_window_present(window);
    tour_settle(window);

    g_autofree char *faults = faults_of(window);
    g_assert_nonnull(strstr(faults, "too large"));
    g_assert_nonnull(strstr(faults, "nameless"));
    g_assert_nonnull(strstr(faults, "never reached"));
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    static const Screen netbook = {1024, 600, 100};
    static const Screen large_text = {1366, 768, 200};

    g_setenv("GTK_A11Y", "test", TRUE);
    g_test_init(&argc, &argv, NULL);
    application = GTK_APPLICATION(adj_application_new());
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_test_add_data_func("/access/faults-are-found", &netbook, test_faults_are_found);
    g_test_add_data_func("/access/every-page-at-1024x600", &netbook, test_every_page);
    g_test_add_data_func("/access/every-page-with-double-text", &large_text, test_every_page);
    return g_test_run();
}
