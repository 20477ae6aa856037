#include "app/driver.h"

#include <signal.h>
#include <sys/prctl.h>

enum { DEADLINE_SECONDS = 120, POLL_MICROSECONDS = 40 * 1000 };

struct Driver {
    GSubprocess *process;
    char *pid;
    ScreenReader *reader;
    gboolean ended;
};

typedef struct {
    Driver *driver;
    const char *path;
    const char *text;
    Extents *place; /* where the widget came to rest */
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

static GNode *find_inside(GNode *node, char **patterns)
{
    if (g_pattern_match_simple(*patterns, ((const Seen *) node->data)->name))
        patterns++;
    if (!*patterns)
        return node;

    GNode *found = NULL;
    for (GNode *child = node->children; child && !found; child = child->next)
        found = find_inside(child, patterns);
    return found;
}

/* It lasts until the next search. */
static GNode *find(Driver *driver, const char *path)
{
    GNode *tree = screen_reader_look(driver->reader);
    g_auto(GStrv) patterns = g_strsplit(path, " > ", -1);
    return tree ? find_inside(tree, patterns) : NULL;
}

static void read_names(const GNode *node, GString *text)
{
    const Seen *seen = node->data;

    if (*seen->name)
        g_string_append_printf(text, "%s\n", seen->name);
    for (const GNode *child = node->children; child; child = child->next)
        read_names(child, text);
}

static void give_up(Driver *driver, const char *what)
{
    const GNode *tree = driver->ended ? NULL : screen_reader_look(driver->reader);
    g_autoptr(GString) text = g_string_new(driver->ended ? "The program had ended." : "The window said:\n");

    if (tree)
        read_names(tree, text);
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
    return find(query->driver, query->path) != NULL;
}

static gboolean is_gone(gconstpointer data)
{
    return !((const Query *) data)->driver->ended && !is_there(data);
}

static gboolean has_focus(gconstpointer data)
{
    const Query *query = data;
    const GNode *widget = find(query->driver, query->path);
    return widget && screen_reader_has_state(query->driver->reader, widget->data, STATE_FOCUSED);
}

static gboolean has_text(gconstpointer data)
{
    const Query *query = data;
    const GNode *widget = find(query->driver, query->path);
    g_autofree char *text = widget ? screen_reader_text(query->driver->reader, widget->data) : NULL;
    return g_strcmp0(text, query->text) == 0;
}

static gboolean is_at_rest(gconstpointer data)
{
    const Query *query = data;
    ScreenReader *reader = query->driver->reader;
    const GNode *widget = find(query->driver, query->path);
    if (!widget || !screen_reader_has_state(reader, widget->data, STATE_SENSITIVE))
        return FALSE;

    Extents before = screen_reader_extents(reader, widget->data);
    g_usleep(POLL_MICROSECONDS);
    *query->place = screen_reader_extents(reader, widget->data);
    return before.width > 0 && memcmp(&before, query->place, sizeof before) == 0;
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

/* The chooser's own completion races keys that come so fast. It finds nothing to add while the text ends in a
 * mark that no name has. */
void driver_choose_file(Driver *driver, const char *title, const char *path)
{
    driver_focus_window(driver, title);
    driver_type(driver, "/%");
    driver_key(driver, "Left");
    driver_type(driver, g_path_skip_root(path));
    driver_key(driver, "Delete");
    driver_key(driver, "Return");
    driver_wait_until(driver, has_closed, &(Query){.driver = driver, .text = title}, title);
}

Extents driver_place(Driver *driver, const char *path)
{
    Extents place = {0};

    driver_wait_until(driver, is_at_rest, &(Query){.driver = driver, .path = path, .place = &place}, path);
    return place;
}

void driver_click(Driver *driver, const char *path)
{
    Extents place = driver_place(driver, path);

    /* With no window manager the window is at the corner of the screen. */
    g_autofree char *x = g_strdup_printf("%d", place.x + place.width / 2);
    g_autofree char *y = g_strdup_printf("%d", place.y + place.height / 2);
    xdotool((const char *[]){"mousemove", x, y, "click", "1", NULL});
}

char *driver_read(Driver *driver, const char *path)
{
    driver_wait_for(driver, path);

    const GNode *widget = find(driver, path);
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

Driver *driver_start(const char *program, const char *game)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_autoptr(GError) error = NULL;
    Driver *driver = g_new0(Driver, 1);

    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-warnings", TRUE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_the_test, NULL, NULL);
    driver->process = g_subprocess_launcher_spawn(launcher, &error, program, game, NULL);
    g_assert_no_error(error);
    driver->pid = g_strdup(g_subprocess_get_identifier(driver->process));
    driver->reader = screen_reader_new(g_ascii_strtoull(driver->pid, NULL, 10));
    g_subprocess_wait_async(driver->process, NULL, on_ended, driver);
    driver_focus_window(driver, ".");
    return driver;
}

static void driver_free(Driver *driver)
{
    screen_reader_free(driver->reader);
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
