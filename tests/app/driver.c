#include "app/driver.h"

#include <atspi/atspi.h>
#include <signal.h>
#include <sys/prctl.h>

enum { DEADLINE_SECONDS = 120, POLL_MICROSECONDS = 40 * 1000 };

/* Names of our own for g_autoptr, which only some versions of AT-SPI provide for. */
typedef AtspiAccessible Widget;
typedef AtspiComponent Component;
typedef AtspiStateSet States;
typedef AtspiText Text;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Widget, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Component, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(States, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, g_object_unref)

struct Driver {
    GSubprocess *process;
    char *pid;
    gboolean ended;
};

typedef struct {
    Driver *driver;
    const char *path;
    const char *text;
    AtspiRect *place; /* where the widget came to rest */
} Query;

/* Returns what it printed, or NULL when it failed. */
static char *try_xdotool(const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "xdotool");
    g_strv_builder_addv(builder, (const char **) arguments);

    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    g_autofree char *output = NULL;
    int status = 0;
    g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output,
                 NULL, &status, &error);
    g_assert_no_error(error);
    return g_spawn_check_wait_status(status, NULL) ? g_steal_pointer(&output) : NULL;
}

static void xdotool(const char *const *arguments)
{
    g_autofree char *output = try_xdotool(arguments);
    g_assert_nonnull(output);
}

static Widget *find_application(Driver *driver)
{
    g_autoptr(Widget) desktop = atspi_get_desktop(0);

    atspi_accessible_clear_cache(desktop);
    for (int i = 0; i < atspi_accessible_get_child_count(desktop, NULL); i++) {
        g_autoptr(Widget) application = atspi_accessible_get_child_at_index(desktop, i, NULL);
        g_autofree char *pid =
            g_strdup_printf("%u", application ? atspi_accessible_get_process_id(application, NULL) : 0);

        if (g_str_equal(pid, driver->pid)) {
            atspi_accessible_set_cache_mask(application, ATSPI_CACHE_NONE);
            return g_steal_pointer(&application);
        }
    }
    return NULL;
}

static gboolean has_state(Widget *widget, AtspiStateType state)
{
    g_autoptr(States) states = atspi_accessible_get_state_set(widget);
    return states && atspi_state_set_contains(states, state);
}

/* Widgets come and go while they are read, so any call may fail; the next poll sees how things ended. */
static GPtrArray *children_of(Widget *widget)
{
    GPtrArray *children = g_ptr_array_new_with_free_func(g_object_unref);
    int n_children = atspi_accessible_get_child_count(widget, NULL);

    for (int i = 0; i < n_children; i++) {
        Widget *child = atspi_accessible_get_child_at_index(widget, i, NULL);
        if (child)
            g_ptr_array_add(children, child);
    }
    return children;
}

/* Steps past the first pattern if the widget has that name. */
static char **patterns_after(Widget *widget, char **patterns)
{
    g_autofree char *name = atspi_accessible_get_name(widget, NULL);
    return name && g_pattern_match_simple(*patterns, name) ? patterns + 1 : patterns;
}

/* Leaves in `route` the index of each child on the way down. */
static Widget *find_inside(Widget *widget, char **patterns, GArray *route)
{
    patterns = patterns_after(widget, patterns);
    if (!*patterns)
        return g_object_ref(widget);

    int n_children = atspi_accessible_get_child_count(widget, NULL);
    for (int i = 0; i < n_children; i++) {
        g_autoptr(Widget) child = atspi_accessible_get_child_at_index(widget, i, NULL);
        Widget *found = child ? find_inside(child, patterns, route) : NULL;
        if (found) {
            g_array_prepend_val(route, i);
            return found;
        }
    }
    return NULL;
}

static Widget *find_along(Widget *widget, char **patterns, const GArray *route, guint depth)
{
    patterns = patterns_after(widget, patterns);
    if (!*patterns)
        return g_object_ref(widget);
    if (depth == route->len)
        return NULL;
    g_autoptr(Widget) child =
        atspi_accessible_get_child_at_index(widget, g_array_index(route, int, depth), NULL);
    return child ? find_along(child, patterns, route, depth + 1) : NULL;
}

/* A search takes thousands of calls, so the way to where a path was last found is tried first. */
static Widget *find(Driver *driver, const char *path)
{
    static GData *routes;
    g_autoptr(Widget) application = find_application(driver);
    g_auto(GStrv) patterns = g_strsplit(path, " > ", -1);
    if (!application)
        return NULL;

    const GArray *known = g_datalist_get_data(&routes, path);
    Widget *found = known ? find_along(application, patterns, known, 0) : NULL;
    if (found)
        return found;
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(int));
    found = find_inside(application, patterns, route);
    if (found)
        g_datalist_set_data_full(&routes, path, g_steal_pointer(&route), (GDestroyNotify) g_array_unref);
    return found;
}

static void read_names(Widget *widget, GString *text)
{
    g_autofree char *name = atspi_accessible_get_name(widget, NULL);
    g_autoptr(GPtrArray) children = children_of(widget);

    if (name && *name)
        g_string_append_printf(text, "%s\n", name);
    for (guint i = 0; i < children->len; i++)
        read_names(children->pdata[i], text);
}

static void give_up(Driver *driver, const char *what)
{
    g_autoptr(Widget) application = driver->ended ? NULL : find_application(driver);
    g_autoptr(GString) text = g_string_new(driver->ended ? "The program had ended." : "The window said:\n");

    if (application)
        read_names(application, text);
    g_printerr("%s\n", text->str);
    g_error("Waited in vain for: %s", what);
}

void driver_wait_until(Driver *driver, DriverCondition condition, gconstpointer data, const char *what)
{
    gint64 deadline = g_get_monotonic_time() + DEADLINE_SECONDS * G_TIME_SPAN_SECOND;

    for (;;) {
        while (g_main_context_iteration(NULL, FALSE))
            continue;
        if (condition(data))
            return;
        if (driver->ended || g_get_monotonic_time() > deadline)
            give_up(driver, what);
        g_usleep(POLL_MICROSECONDS);
    }
}

static gboolean is_there(gconstpointer data)
{
    const Query *query = data;
    g_autoptr(Widget) widget = find(query->driver, query->path);
    return widget != NULL;
}

static gboolean is_gone(gconstpointer data)
{
    return !((const Query *) data)->driver->ended && !is_there(data);
}

static gboolean has_focus(gconstpointer data)
{
    const Query *query = data;
    g_autoptr(Widget) widget = find(query->driver, query->path);
    return widget && has_state(widget, ATSPI_STATE_FOCUSED);
}

static gboolean has_text(gconstpointer data)
{
    const Query *query = data;
    g_autoptr(Widget) widget = find(query->driver, query->path);
    g_autoptr(Text) entry = widget ? atspi_accessible_get_text_iface(widget) : NULL;
    g_autofree char *text =
        entry ? atspi_text_get_text(entry, 0, atspi_text_get_character_count(entry, NULL), NULL) : NULL;

    return g_strcmp0(text, query->text) == 0;
}

static AtspiRect *extents_of(Widget *widget)
{
    g_autoptr(Component) component = widget ? atspi_accessible_get_component_iface(widget) : NULL;
    return component ? atspi_component_get_extents(component, ATSPI_COORD_TYPE_WINDOW, NULL) : NULL;
}

/* Finding a widget takes hundreds of calls, so it is found once and then looked at twice. */
static gboolean is_at_rest(gconstpointer data)
{
    const Query *query = data;
    g_autoptr(Widget) widget = find(query->driver, query->path);
    g_autofree AtspiRect *before = extents_of(widget);
    if (!before || before->width <= 0 || !has_state(widget, ATSPI_STATE_SENSITIVE))
        return FALSE;

    g_usleep(POLL_MICROSECONDS);
    g_autofree AtspiRect *after = extents_of(widget);
    *query->place = *before;
    return after && memcmp(before, after, sizeof *before) == 0;
}

static gboolean takes_focus(gconstpointer data)
{
    const Query *query = data;
    g_autofree char *output =
        try_xdotool((const char *[]){"search", "--all", "--onlyvisible", "--pid", query->driver->pid,
                                     "--name", query->text, "windowfocus", NULL});
    return output != NULL;
}

static gboolean has_closed(gconstpointer data)
{
    const Query *query = data;
    g_autofree char *output = try_xdotool((const char *[]){"search", "--all", "--onlyvisible", "--pid",
                                                           query->driver->pid, "--name", query->text, NULL});
    return output == NULL;
}

static gboolean has_ended(gconstpointer data)
{
    return ((const Driver *) data)->ended;
}

void driver_wait_for(Driver *driver, const char *path)
{
    driver_wait_until(driver, is_there, &(Query){.driver = driver, .path = path}, path);
}

void driver_wait_until_gone(Driver *driver, const char *path)
{
    driver_wait_until(driver, is_gone, &(Query){.driver = driver, .path = path}, path);
}

void driver_wait_for_focus(Driver *driver, const char *path)
{
    driver_wait_until(driver, has_focus, &(Query){.driver = driver, .path = path}, path);
}

void driver_wait_for_text(Driver *driver, const char *path, const char *text)
{
    driver_wait_until(driver, has_text, &(Query){.driver = driver, .path = path, .text = text}, text);
}

void driver_focus_window(Driver *driver, const char *title)
{
    driver_wait_until(driver, takes_focus, &(Query){.driver = driver, .text = title}, title);
}

void driver_dismiss(Driver *driver, const char *title)
{
    driver_key(driver, "Escape");
    driver_wait_until(driver, has_closed, &(Query){.driver = driver, .text = title}, title);
}

void driver_click(Driver *driver, const char *path)
{
    AtspiRect place = {0};
    driver_wait_until(driver, is_at_rest, &(Query){.driver = driver, .path = path, .place = &place}, path);

    /* With no window manager the window is at the corner of the screen. */
    g_autofree char *x = g_strdup_printf("%d", place.x + place.width / 2);
    g_autofree char *y = g_strdup_printf("%d", place.y + place.height / 2);
    xdotool((const char *[]){"mousemove", x, y, "click", "1", NULL});
}

char *driver_read(Driver *driver, const char *path)
{
    driver_wait_for(driver, path);

    g_autoptr(Widget) widget = find(driver, path);
    GString *text = g_string_new(NULL);
    g_assert_nonnull(widget);
    read_names(widget, text);
    return g_string_free(text, FALSE);
}

void driver_type(Driver *driver, const char *text)
{
    g_autofree char *keys = g_strdelimit(g_strdup(text), "\n", '\r');
    xdotool((const char *[]){"type", "--", keys, NULL});
}

void driver_key(Driver *driver, const char *key)
{
    xdotool((const char *[]){"key", key, NULL});
}

static void on_ended(GObject *process, GAsyncResult *result, gpointer data)
{
    ((Driver *) data)->ended = TRUE;
}

/* A failed assertion aborts the test, which must not leave the program running. */
static void die_with_the_test(gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* AT-SPI's client warns whenever it asks about a widget or a program that is just coming or going. */
static gboolean is_fatal(const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
    return g_strcmp0(domain, "dbind") != 0;
}

static void ignore(const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

static void connect_to_atspi(void)
{
    if (!atspi_is_initialized())
        g_log_set_handler("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore, NULL);
    g_test_log_set_fatal_handler(is_fatal, NULL);
    atspi_init();
    atspi_set_timeout(DEADLINE_SECONDS * 1000, DEADLINE_SECONDS * 1000);
}

Driver *driver_start(const char *program, const char *game)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_autoptr(GError) error = NULL;
    Driver *driver = g_new0(Driver, 1);

    connect_to_atspi();
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-warnings", TRUE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_the_test, NULL, NULL);
    driver->process = g_subprocess_launcher_spawn(launcher, &error, program, game, NULL);
    g_assert_no_error(error);
    driver->pid = g_strdup(g_subprocess_get_identifier(driver->process));
    g_subprocess_wait_async(driver->process, NULL, on_ended, driver);
    driver_focus_window(driver, ".");
    return driver;
}

static void driver_free(Driver *driver)
{
    g_object_unref(driver->process);
    g_free(driver->pid);
    g_free(driver);
}

void driver_quit(Driver *driver)
{
    driver_key(driver, "ctrl+q");
    driver_wait_until(driver, has_ended, driver, "the program to end");
    g_assert_true(g_subprocess_get_successful(driver->process));
    driver_free(driver);
}

void driver_kill(Driver *driver)
{
    g_subprocess_force_exit(driver->process);
    driver_wait_until(driver, has_ended, driver, "the program to die");
    g_assert_true(g_subprocess_get_if_signaled(driver->process));
    g_assert_cmpint(g_subprocess_get_term_sig(driver->process), ==, SIGKILL);
    driver_free(driver);
}

void driver_copy(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) xclip = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
        &error, "xclip", "-selection", "clipboard", NULL);
    g_assert_no_error(error);
    g_subprocess_communicate_utf8(xclip, text, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
}
