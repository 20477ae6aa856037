/* The wheel is turned over each kind of field and drop-down on each page, and must change nothing. */
#include <adwaita.h>

#include "app/hands.h"
#include "app/probe.h"
#include "app/shell/window.h"
#include "files/games.h"

static gboolean holds_a_value(GtkWidget *widget)
{
    return (GTK_IS_EDITABLE(widget) && !GTK_IS_TEXT(widget)) || GTK_IS_DROP_DOWN(widget) ||
           ADW_IS_COMBO_ROW(widget) || GTK_IS_SCALE(widget) || is_of_type(widget, "AdjRulerView") ||
           is_of_type(widget, "AdjChartCell") || is_of_type(widget, "AdjSheetRow");
}

static void read_values(GtkWidget *widget, GString *values)
{
    if (GTK_IS_EDITABLE(widget))
        g_string_append(values, gtk_editable_get_text(GTK_EDITABLE(widget)));
    else if (GTK_IS_DROP_DOWN(widget))
        g_string_append_printf(values, "[%u]", gtk_drop_down_get_selected(GTK_DROP_DOWN(widget)));
    else if (ADW_IS_COMBO_ROW(widget))
        g_string_append_printf(values, "[%u]", adw_combo_row_get_selected(ADW_COMBO_ROW(widget)));
    else if (GTK_IS_SCALE(widget))
        g_string_append_printf(values, "[%g]", gtk_range_get_value(GTK_RANGE(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        read_values(child, values);
}

/* A kind is a widget's type with that of the nearest of ours around it. */
static char *kind_of(GtkWidget *widget)
{
    GtkWidget *around = gtk_widget_get_parent(widget);

    while (!g_str_has_prefix(G_OBJECT_TYPE_NAME(around), "Adj"))
        around = gtk_widget_get_parent(around);
    return g_strjoin(" in ", G_OBJECT_TYPE_NAME(widget), G_OBJECT_TYPE_NAME(around), NULL);
}

/* It may be scrolled away by the first turn, and is then brought back by the second. */
static void turn_over(GtkWidget *widget)
{
    g_autoptr(GString) before = g_string_new(NULL);

    g_test_message("over %s", G_OBJECT_TYPE_NAME(widget));
    read_values(widget, before);
    hands_point(widget, 0.5, 0.5);
    for (Button way = WHEEL_DOWN; way >= WHEEL_UP; way--) {
        g_autoptr(GString) after = g_string_new(NULL);

        hands_click(way);
        read_values(widget, after);
        g_assert_cmpstr(after->str, ==, before->str);
    }
}

static void turn_over_each_kind(GHashTable *kinds)
{
    g_autoptr(GPtrArray) widgets = hands_within_reach(hands_front());

    for (guint i = 0; i < widgets->len; i++)
        if (holds_a_value(widgets->pdata[i]) && g_hash_table_add(kinds, kind_of(widgets->pdata[i])))
            turn_over(widgets->pdata[i]);
}

static void test_wheel(void)
{
    static const struct {
        const char *key;
        const char *text;
    } pages[] = {
        {"<Control>t", "f 103 206 1.5 dice=3 +1 "},
        {"Escape", "lose 101 1"},
        {"Escape", ""},
        {"<Control>f", "134th\n"},
        {"<Control><Shift>a", ""},
        {"<Control>l", ""},
        {"<Control>k", ""},
        {"<Control>2", ""},
        {"<Control>3", ""},
        {"<Control>4", ""},
        {"<Control>comma", ""},
        {"<Control>p", ""},
        {"<Control><Shift>t", ""},
        {"<Control><Shift>n", ""},
        {"<Control>n", ""},
    };
    static const char *const least[] = {"GtkEntry in AdjFieldEditor",       "GtkEntry in AdjFieldRow",
                                        "GtkDropDown in AdjFieldRow",       "GtkEntry in AdjObjectivesView",
                                        "AdjSheetRow in AdjSheet",          "AdjChartCell in AdjChartGrid",
                                        "GtkDropDown in AdjAttributeEditor"};
    g_autofree char *path = scratch_path("game.adjutant");
    g_autofree char *text = play_brickyard(path, "objective 3 Kiln");
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GtkWindow *window = GTK_WINDOW(adj_window_new(hands_application(), NULL));

    adj_window_open(ADJ_WINDOW(window), path);
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        hands_settle();
        hands_front();
        hands_press(pages[i].key);
        hands_type(pages[i].text);
        turn_over_each_kind(kinds);
        if (hands_front() != window)
            gtk_window_close(hands_front());
    }
    hands_close_all();
    assert_file_holds(path, text);
    for (guint i = 0; i < G_N_ELEMENTS(least); i++)
        if (!g_hash_table_contains(kinds, least[i]))
            g_test_fail_printf("The wheel was never over %s", least[i]);
}

int main(int argc, char **argv)
{
    hands_init();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wheel/changes-no-field-on-any-page", test_wheel);
    return g_test_run();
}
