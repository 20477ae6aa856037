/* The version macros cannot check a template or a style sheet, so each is built here, where a warning is
 * fatal. */
#include <adwaita.h>

#include "app/help/topics.h"
#include "app/widgets/widgets.h"
#include "manual/manual.h"

static void build_template(const char *type_name)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    GType type = gtk_builder_get_type_from_name(builder, type_name);
    g_assert_true(g_type_is_a(type, GTK_TYPE_WIDGET));

    GtkWidget *widget = g_object_ref_sink(g_object_new(type, NULL));
    g_assert_nonnull(gtk_widget_get_first_child(widget));

    g_autofree char *topic = adj_help_topic(widget);
    if (!adj_manual_follow(NULL, topic).page)
        g_test_fail_printf("F1 on %s opens %s, which leads nowhere", type_name, topic);

    if (GTK_IS_WINDOW(widget))
        gtk_window_destroy(GTK_WINDOW(widget));
    g_assert_finalize_object(widget);
}

static void test_interface_builds(gconstpointer path)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("<template class=\"(\\w+)\"", g_bytes_get_data(bytes, NULL), 0, 0);

    if (parts[1]) {
        build_template(parts[1]);
        return;
    }

    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    g_autoptr(GError) error = NULL;
    gtk_builder_add_from_resource(builder, path, &error);
    g_assert_no_error(error);
}

static void on_parsing_error(GtkCssProvider *provider, GtkCssSection *section, const GError *error)
{
    g_autofree char *place = gtk_css_section_to_string(section);
    g_test_fail_printf("%s: %s", place, error->message);
}

static void test_style_sheet_parses(gconstpointer path)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    g_signal_connect(provider, "parsing-error", G_CALLBACK(on_parsing_error), NULL);
    gtk_css_provider_load_from_resource(provider, path);
}

static void add_tests_for(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    g_assert_nonnull(names);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        g_autofree char *test = g_strconcat("/templates/", path + strlen(ADJ_UI("")), NULL);

        if (g_str_has_suffix(path, "/"))
            add_tests_for(path);
        else
            g_test_add_data_func_full(
                test, g_strdup(path),
                g_str_has_suffix(path, ".css") ? test_style_sheet_parses : test_interface_builds, g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    adw_init();
    add_tests_for(ADJ_UI(""));
    return g_test_run();
}
