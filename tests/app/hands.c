#include "app/hands.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "app/probe.h"
#include "app/shell/application.h"

enum { MOST_TURNS = 200, MOST_TOUCHES = 5 };

static GtkNativeDialog *waiting_chooser;
static const char *chosen_path;

/* The application is linked into the test, so these four take the place of GTK's. */

void gtk_native_dialog_show(GtkNativeDialog *self)
{
    if (waiting_chooser)
        hands_choose(NULL);
    waiting_chooser = self;
}

GListModel *gtk_file_chooser_get_files(GtkFileChooser *chooser)
{
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    g_autoptr(GFile) file = chosen_path ? g_file_new_for_path(chosen_path) : NULL;

    if (file)
        g_list_store_append(files, file);
    return G_LIST_MODEL(files);
}

GtkPrintOperationResult gtk_print_operation_run(GtkPrintOperation *op, GtkPrintOperationAction action,
                                                GtkWindow *parent, GError **error)
{
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

void gtk_show_uri(GtkWindow *parent, const char *uri, guint32 timestamp)
{
}

GtkFileChooser *hands_chooser(void)
{
    return GTK_FILE_CHOOSER(waiting_chooser);
}

void hands_choose(const char *path)
{
    g_assert_nonnull(waiting_chooser);
    g_assert_true(!path || g_str_has_prefix(path, g_get_home_dir()));
    chosen_path = path;
    g_signal_emit_by_name(g_steal_pointer(&waiting_chooser), "response",
                          path ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
    chosen_path = NULL;
    hands_settle();
}

void hands_init(void)
{
    if (!g_getenv("HOME") || g_strcmp0(g_getenv("HOME"), g_getenv("XDG_RUNTIME_DIR")) != 0)
        g_error("Run this test under tests/app/on-display");
    g_setenv("GTK_A11Y", "test", TRUE);
    g_setenv("GTK_PRINT_BACKENDS", "file", TRUE);
}

GtkApplication *hands_application(void)
{
    static GtkApplication *application;

    if (!application) {
        application = GTK_APPLICATION(adj_application_new());
        g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    }
    return application;
}

static Display *server(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

/* A spinner never lets the main loop rest, so there is a limit. */
static void take_in(void)
{
    gdk_display_sync(gdk_display_get_default());
    for (guint i = 0; i < MOST_TURNS && g_main_context_iteration(NULL, FALSE); i++)
        continue;
}

static GtkWindow *front_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWindow *front = NULL;

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (!gtk_widget_get_visible(GTK_WIDGET(window)) || is_of_type(GTK_WIDGET(window), "AdjPlayersWindow"))
            continue;
        if (!front || gtk_window_get_modal(window) || !gtk_window_get_modal(front))
            front = window;
    }
    return front;
}

/* On a busy machine even a small game takes long enough to show its progress. */
static gboolean is_opening_a_game(void)
{
    GtkWidget *window = GTK_WIDGET(front_window());

    return window && is_of_type(window, "AdwMessageDialog") && find(window, is_of_type, "GtkProgressBar");
}

/* A button that is pressed by a key, or by a click on its row, acts only a quarter of a second later. */
static gboolean is_pressing_a_button(void)
{
    GtkWidget *window = GTK_WIDGET(front_window());

    return window && find(window, has_style, "keyboard-activating");
}

void hands_settle(void)
{
    take_in();
    while (is_opening_a_game() || is_pressing_a_button())
        g_main_context_iteration(NULL, TRUE);

    GtkWindow *window = front_window();
    GdkFrameClock *clock = window ? gtk_widget_get_frame_clock(GTK_WIDGET(window)) : NULL;
    if (!clock)
        return;

    gint64 frame = gdk_frame_clock_get_frame_counter(g_object_ref(clock));
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
    while (front_window() == window && gdk_frame_clock_get_frame_counter(clock) == frame)
        g_main_context_iteration(NULL, TRUE);
    g_object_unref(clock);
    take_in();
}

static Window x_window_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

/* There is no window manager to do it. */
GtkWindow *hands_front(void)
{
    GtkWindow *window = front_window();
    if (!window)
        return NULL;

    gdk_x11_display_error_trap_push(gdk_display_get_default());
    XRaiseWindow(server(), x_window_of(GTK_WIDGET(window)));
    XSetInputFocus(server(), x_window_of(GTK_WIDGET(window)), RevertToPointerRoot, CurrentTime);
    gdk_x11_display_error_trap_pop_ignored(gdk_display_get_default());
    take_in();
    return front_window();
}

static gboolean place_of(GtkWidget *widget, double across, double down, graphene_point_t *place)
{
    graphene_point_t inside = {(float) (across * gtk_widget_get_width(widget)),
                               (float) (down * gtk_widget_get_height(widget))};

    return gtk_widget_compute_point(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &inside, place);
}

static gboolean is_uncovered(GtkWidget *widget, double across, double down)
{
    graphene_point_t place;
    if (!place_of(widget, across, down, &place))
        return FALSE;

    GtkWidget *hit =
        gtk_widget_pick(GTK_WIDGET(gtk_widget_get_native(widget)), place.x, place.y, GTK_PICK_DEFAULT);
    return hit && (hit == widget || gtk_widget_is_ancestor(hit, widget));
}

static void gather(GtkWidget *widget, GPtrArray *widgets)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (is_uncovered(widget, 0.5, 0.5))
        g_ptr_array_add(widgets, g_object_ref(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather(child, widgets);
}

GPtrArray *hands_within_reach(GtkWindow *window)
{
    GPtrArray *widgets = g_ptr_array_new_with_free_func(g_object_unref);

    gather(GTK_WIDGET(window), widgets);
    return widgets;
}

gboolean is_open_popover(GtkWidget *widget, gconstpointer unused)
{
    return GTK_IS_POPOVER(widget) && gtk_widget_get_mapped(widget) &&
           gtk_popover_get_autohide(GTK_POPOVER(widget));
}

void hands_close_popovers(GtkWindow *window)
{
    for (GtkWidget *popover = NULL; (popover = find(GTK_WIDGET(window), is_open_popover, NULL));
         hands_settle())
        gtk_popover_popdown(GTK_POPOVER(popover));
}

void hands_close_all(void)
{
    if (waiting_chooser)
        hands_choose(NULL);
    for (GtkWindow *window = NULL; (window = front_window());) {
        hands_close_popovers(window);
        gtk_window_set_focus(window, NULL);
        gtk_window_destroy(window);
        take_in();
    }
}

static void send_key(KeySym symbol, gboolean is_down)
{
    XTestFakeKeyEvent(server(), XKeysymToKeycode(server(), symbol), is_down, CurrentTime);
}

static void send_modifiers(GdkModifierType modifiers, gboolean is_down)
{
    if (modifiers & GDK_CONTROL_MASK)
        send_key(GDK_KEY_Control_L, is_down);
    if (modifiers & GDK_SHIFT_MASK)
        send_key(GDK_KEY_Shift_L, is_down);
    if (modifiers & GDK_ALT_MASK)
        send_key(GDK_KEY_Alt_L, is_down);
}

/* About is libadwaita's, and its links lead outside by ways of its own. */
static gboolean may_send(void)
{
    GtkWindow *window = front_window();

    if (window && is_of_type(GTK_WIDGET(window), "AdwAboutWindow"))
        gtk_window_destroy(window);
    else
        return window && !waiting_chooser;
    return FALSE;
}

static void press(guint key, GdkModifierType modifiers)
{
    if (!may_send())
        return;
    if (XkbKeycodeToKeysym(server(), XKeysymToKeycode(server(), key), 0, 0) != key)
        modifiers |= GDK_SHIFT_MASK;
    send_modifiers(modifiers, TRUE);
    send_key(key, TRUE);
    send_key(key, FALSE);
    send_modifiers(modifiers, FALSE);
}

static gboolean on_heard(gboolean *is_heard)
{
    *is_heard = TRUE;
    return GDK_EVENT_PROPAGATE;
}

gboolean hands_are_heard(void)
{
    GtkWidget *window = GTK_WIDGET(front_window());
    if (!window || find(window, is_open_popover, NULL))
        return TRUE;

    GtkEventController *ear = gtk_event_controller_key_new();
    gboolean is_heard = FALSE;
    gtk_event_controller_set_propagation_phase(ear, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit(ear, GTK_LIMIT_NONE);
    g_signal_connect_swapped(ear, "key-pressed", G_CALLBACK(on_heard), &is_heard);
    gtk_widget_add_controller(g_object_ref(window), ear);
    /* GTK holds events back during a frame, and a new window takes a moment to get the focus. */
    for (guint touch = 0; touch < MOST_TOUCHES && !is_heard; touch++) {
        if (touch > 0) {
            hands_settle();
            hands_front();
        }
        send_modifiers(GDK_SHIFT_MASK, TRUE);
        send_modifiers(GDK_SHIFT_MASK, FALSE);
        take_in();
    }
    gtk_widget_remove_controller(window, ear);
    g_object_unref(window);
    return is_heard;
}

void hands_press(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;

    g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
    press(key, modifiers);
    hands_settle();
}

/* A word goes at once, so that the window is not drawn after every letter. */
void hands_type(const char *text)
{
    for (const char *letter = text; *letter; letter++) {
        if (*letter == '\n' || g_ascii_isprint(*letter))
            press(*letter == '\n' ? GDK_KEY_Return : (guint) *letter, 0);
        if (*letter == '\n' || *letter == ' ')
            take_in();
    }
    hands_settle();
}

void hands_point(GtkWidget *widget, double across, double down)
{
    graphene_point_t place;
    double left = 0;
    double top = 0;

    if (!gtk_widget_get_mapped(widget))
        return;
    /* A long list runs off the window, at whose edge a click would begin to resize it. */
    if (!is_uncovered(widget, across, down))
        across = down = 0.5;
    if (!place_of(widget, across, down, &place))
        return;
    gtk_native_get_surface_transform(gtk_widget_get_native(widget), &left, &top);
    XWarpPointer(server(), None, x_window_of(widget), 0, 0, 0, 0, (int) (left + place.x),
                 (int) (top + place.y));
    take_in();
}

void hands_click(Button button)
{
    if (!may_send())
        return;
    XTestFakeButtonEvent(server(), button, True, CurrentTime);
    XTestFakeButtonEvent(server(), button, False, CurrentTime);
    hands_settle();
}
