/* A book as XML. docs/books.md describes it. */
#include <glib/gi18n-lib.h>

#include "files/charts/own-book.h"
#include "model/limits.h"
#include "model/text.h"
#include "systems/registry.h"

static gboolean read_patch(const xmlNode *node, GArray *list, GHashTable *ids, GError **error)
{
    static const char *const keys[] = {"id", "value", "was", NULL};
    const char *id = adj_xml_attribute(node, "id");
    if (!adj_xml_check_attributes(node, keys, error))
        return FALSE;
    if (!id || !adj_xml_attribute(node, "value"))
        return adj_xml_fail(node, error, _("<%s> needs an id and a value."), (const char *) node->name);
    if (list->len == ADJ_MAX_PATCHES)
        return adj_xml_fail(node, error, _("A rule system can have at most %d changes to its charts."),
                            ADJ_MAX_PATCHES);
    if (!g_hash_table_add(ids, ADJ_BORROWED(id)))
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), id);

    g_autofree char *value = adj_text_clean(adj_xml_attribute(node, "value"));
    adj_patches_add(list, id, *value ? value : "-");
    return TRUE;
}

static const char *read_name(const xmlNode *node, GError **error)
{
    g_autoptr(GError) cause = NULL;
    const char *name = adj_own_book_read_name(adj_xml_attribute(node, "name"), &cause);
    if (!name)
        adj_xml_fail(node, error, "%s", cause->message);
    return name;
}

static gboolean read_former_name(const xmlNode *node, AdjOwnBook *book, GError **error)
{
    static const char *const keys[] = {"name", NULL};
    const char *name = adj_xml_check_attributes(node, keys, error) ? read_name(node, error) : NULL;
    if (name)
        g_ptr_array_add(book->former, ADJ_BORROWED(name));
    return name != NULL;
}

static gboolean read_contents(const xmlNode *parent, AdjOwnBook *book, GError **error)
{
    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) pinned = g_hash_table_new(g_str_hash, g_str_equal);
    for (xmlNode *node = xmlFirstElementChild(ADJ_BORROWED(parent)); node;
         node = xmlNextElementSibling(node)) {
        gboolean is_read = FALSE;
        if (adj_xml_is(node, "set"))
            is_read = read_patch(node, book->patches, set, error);
        else if (adj_xml_is(node, "pin"))
            is_read = read_patch(node, book->pins, pinned, error);
        else if (adj_xml_is(node, "formerly"))
            is_read = read_former_name(node, book, error);
        else
            adj_xml_fail(node, error, _("<%s> does not belong here."), (const char *) node->name);
        if (!is_read)
            return FALSE;
        if (adj_xml_attribute(node, "was"))
            adj_patches_add(book->earlier, adj_xml_attribute(node, "id"), adj_xml_attribute(node, "was"));
    }
    return TRUE;
}

static const AdjSystem *read_system(const xmlNode *node, const char *attribute, GError **error)
{
    g_autoptr(GError) cause = NULL;
    const char *id = adj_xml_attribute(node, attribute);
    const AdjSystem *system = id ? adj_systems_find(id, &cause) : NULL;
    if (!id)
        adj_xml_fail(node, error, _("<%s> needs “%s”, to say which rules it is for."),
                     (const char *) node->name, attribute);
    else if (!system)
        adj_xml_fail(node, error, "%s", cause->message);
    return system;
}

/* Format 1 had one book for each system, with no name. */
static AdjOwnBook *begin_unnamed(const xmlNode *node, GError **error)
{
    static const char *const keys[] = {"id", NULL};
    const AdjSystem *system =
        adj_xml_check_attributes(node, keys, error) ? read_system(node, "id", error) : NULL;
    return system ? adj_own_book_new(system, ADJ_FIRST_BOOK) : NULL;
}

static AdjOwnBook *begin_named(const xmlNode *node, GError **error)
{
    static const char *const keys[] = {"rules", "name", "usual", NULL};
    const AdjSystem *system =
        adj_xml_check_attributes(node, keys, error) ? read_system(node, "rules", error) : NULL;
    const char *name = system ? read_name(node, error) : NULL;
    const char *usual = adj_xml_attribute(node, "usual");
    if (!name)
        return NULL;

    g_autoptr(AdjOwnBook) book = adj_own_book_new(system, name);
    if (!usual || adj_text_to_flag(usual, &book->is_usual))
        return g_steal_pointer(&book);
    adj_xml_fail(node, error, _("“usual” is yes or no, not “%s”."), usual);
    return NULL;
}

AdjOwnBook *adj_own_book_from_xml(const xmlNode *node, GError **error)
{
    g_autoptr(AdjOwnBook) book =
        adj_xml_is(node, "rules") ? begin_unnamed(node, error) : begin_named(node, error);
    g_autoptr(GError) cause = NULL;
    if (!book || !read_contents(node, book, error))
        return NULL;
    if (adj_own_book_check(book, &cause))
        return g_steal_pointer(&book);
    adj_xml_fail(node, error, _("In the book “%s”: %s"), adj_book_title(book->name), cause->message);
    return NULL;
}

static void write_patches(const char *element, const GArray *patches, const GArray *earlier, GString *out)
{
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        const AdjPatch *was = earlier ? adj_patches_find(earlier, patch->id) : NULL;
        g_string_append_printf(out, "    <%s", element);
        adj_xml_append_attribute(out, "id", patch->id);
        adj_xml_append_attribute(out, "value", patch->value);
        adj_xml_append_attribute(out, "was",
                                 was && !g_str_equal(was->value, ADJ_PATCH_OURS) ? was->value : NULL);
        g_string_append(out, "/>\n");
    }
}

void adj_own_book_to_xml(const AdjOwnBook *book, GString *out)
{
    g_string_append(out, "  <book");
    adj_xml_append_attribute(out, "rules", book->system->id);
    adj_xml_append_attribute(out, "name", book->name);
    adj_xml_append_attribute(out, "usual", book->is_usual ? "yes" : NULL);
    g_string_append(out, ">\n");
    for (guint i = 0; i < book->former->len; i++) {
        g_string_append(out, "    <formerly");
        adj_xml_append_attribute(out, "name", book->former->pdata[i]);
        g_string_append(out, "/>\n");
    }
    write_patches("set", book->patches, book->earlier, out);
    write_patches("pin", book->pins, NULL, out);
    g_string_append(out, "  </book>\n");
}
