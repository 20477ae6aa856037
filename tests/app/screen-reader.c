#include "app/screen-reader.h"

#define ATSPI "org.a11y.atspi."
#define ROOT "/org/a11y/atspi/accessible/root"

enum { IN_WINDOW = 1 };
enum { ITEM_SELF = 0, ITEM_N_CHILDREN = 4, ITEM_NAME = 6 };

struct ScreenReader {
    GDBusConnection *bus;
    guint32 pid;
    char *program; /* its name on the bus, once found */
    GNode *tree;
};

/* A look asks all that it can at once: waiting for each answer costs more than the answer. */
typedef struct {
    ScreenReader *reader;
    GHashTable *cache; /* from a widget's path to its item */
    guint n_unanswered;
} Look;

typedef struct {
    Look *look;
    GNode *node;
} Question;

/* Returns the reply's one value, or NULL. */
static GVariant *call(GDBusConnection *bus, const char *name, const char *object, const char *interface,
                      const char *method, GVariant *arguments)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
        bus, name, object, interface, method, arguments, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);
    return reply ? g_variant_get_child_value(reply, 0) : NULL;
}

static GVariant *ask(ScreenReader *reader, const char *object, const char *interface, const char *method,
                     GVariant *arguments)
{
    return call(reader->bus, reader->program, object, interface, method, arguments);
}

static GVariant *ask_property(ScreenReader *reader, const char *object, const char *interface,
                              const char *property)
{
    g_autoptr(GVariant) boxed = ask(reader, object, "org.freedesktop.DBus.Properties", "Get",
                                    g_variant_new("(ss)", interface, property));
    return boxed ? g_variant_get_variant(boxed) : NULL;
}

ScreenReader *screen_reader_new(guint32 pid)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GVariant) address =
        call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL);
    g_assert_nonnull(address);

    ScreenReader *reader = g_new0(ScreenReader, 1);
    reader->pid = pid;
    reader->bus = g_dbus_connection_new_for_address_sync(g_variant_get_string(address, NULL),
                                                         G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                             G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                         NULL, NULL, &error);
    g_assert_no_error(error);
    return reader;
}

static gboolean free_seen(GNode *node, gpointer unused)
{
    Seen *seen = node->data;

    g_free(seen->object);
    g_free(seen->name);
    g_free(seen);
    return FALSE;
}

static void free_tree(GNode *tree)
{
    g_node_traverse(tree, G_PRE_ORDER, G_TRAVERSE_ALL, -1, free_seen, NULL);
    g_node_destroy(tree);
}

void screen_reader_free(ScreenReader *reader)
{
    g_clear_pointer(&reader->tree, free_tree);
    g_object_unref(reader->bus);
    g_free(reader->program);
    g_free(reader);
}

static char *find_program(ScreenReader *reader)
{
    g_autoptr(GVariant) programs =
        call(reader->bus, ATSPI "Registry", ROOT, ATSPI "Accessible", "GetChildren", NULL);

    for (gsize i = 0; programs && i < g_variant_n_children(programs); i++) {
        const char *name = NULL;
        g_variant_get_child(programs, i, "(&so)", &name, NULL);
        g_autoptr(GVariant) pid = call(reader->bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                       "GetConnectionUnixProcessID", g_variant_new("(s)", name));
        if (pid && g_variant_get_uint32(pid) == reader->pid)
            return g_strdup(name);
    }
    return NULL;
}

/* In one call, the program's cache names all the widgets that have been asked about before, and tells which
 * have no children. It cannot give the tree, as in GTK 4.8 it also lists hidden widgets without saying so. */
static GHashTable *read_cache(ScreenReader *reader)
{
    GHashTable *cache =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
    g_autoptr(GVariant) items = ask(reader, "/org/a11y/atspi/cache", ATSPI "Cache", "GetItems", NULL);

    for (gsize i = 0; items && i < g_variant_n_children(items); i++) {
        GVariant *item = g_variant_get_child_value(items, i);
        char *object = NULL;
        g_variant_get_child(item, ITEM_SELF, "(so)", NULL, &object);
        g_hash_table_insert(cache, object, item);
    }
    /* It does not count the program's windows. */
    g_hash_table_remove(cache, ROOT);
    return cache;
}

static char *ask_name(ScreenReader *reader, const char *object)
{
    g_autoptr(GVariant) name = ask_property(reader, object, ATSPI "Accessible", "Name");
    return name ? g_variant_dup_string(name, NULL) : g_strdup("");
}

static GNode *see(Look *look, const char *object);

static void on_children(GObject *bus, GAsyncResult *result, gpointer data)
{
    g_autofree Question *question = data;
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) children = reply ? g_variant_get_child_value(reply, 0) : NULL;

    for (gsize i = 0; children && i < g_variant_n_children(children); i++) {
        g_autofree char *child = NULL;
        g_variant_get_child(children, i, "(so)", NULL, &child);
        g_node_append(question->node, see(question->look, child));
    }
    question->look->n_unanswered--;
}

/* Its children are added as they are told. */
static GNode *see(Look *look, const char *object)
{
    GVariant *item = g_hash_table_lookup(look->cache, object);
    Seen *seen = g_new(Seen, 1);
    GNode *node = g_node_new(seen);
    int n_children = -1;

    seen->object = g_strdup(object);
    if (item) {
        g_variant_get_child(item, ITEM_NAME, "s", &seen->name);
        g_variant_get_child(item, ITEM_N_CHILDREN, "i", &n_children);
    } else {
        seen->name = ask_name(look->reader, object);
    }
    if (n_children != 0) {
        look->n_unanswered++;
        g_dbus_connection_call(look->reader->bus, look->reader->program, object, ATSPI "Accessible",
                               "GetChildren", NULL, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, on_children,
                               g_memdup2(&(Question){look, node}, sizeof(Question)));
    }
    return node;
}

GNode *screen_reader_look(ScreenReader *reader)
{
    g_clear_pointer(&reader->tree, free_tree);
    if (!reader->program)
        reader->program = find_program(reader);
    if (!reader->program)
        return NULL;

    g_autoptr(GHashTable) cache = read_cache(reader);
    Look look = {.reader = reader, .cache = cache};
    reader->tree = see(&look, ROOT);
    while (look.n_unanswered > 0)
        g_main_context_iteration(NULL, TRUE);
    return reader->tree;
}

gboolean screen_reader_has_state(ScreenReader *reader, const Seen *widget, SeenState state)
{
    g_autoptr(GVariant) states = ask(reader, widget->object, ATSPI "Accessible", "GetState", NULL);
    guint32 bits = 0;

    if (states)
        g_variant_get_child(states, 0, "u", &bits);
    return (bits >> state & 1) != 0;
}

Extents screen_reader_extents(ScreenReader *reader, const Seen *widget)
{
    g_autoptr(GVariant) reply =
        ask(reader, widget->object, ATSPI "Component", "GetExtents", g_variant_new("(u)", IN_WINDOW));
    Extents extents = {0};

    if (reply)
        g_variant_get(reply, "(iiii)", &extents.x, &extents.y, &extents.width, &extents.height);
    return extents;
}

char *screen_reader_text(ScreenReader *reader, const Seen *widget)
{
    g_autoptr(GVariant) length = ask_property(reader, widget->object, ATSPI "Text", "CharacterCount");
    g_autoptr(GVariant) text = length ? ask(reader, widget->object, ATSPI "Text", "GetText",
                                            g_variant_new("(ii)", 0, g_variant_get_int32(length)))
                                      : NULL;
    return text ? g_variant_dup_string(text, NULL) : NULL;
}
