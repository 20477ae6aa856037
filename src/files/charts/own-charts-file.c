/* The file that holds the umpire's own charts. docs/charts.md describes it. */
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "charts/xml.h"
#include "files/charts/own-charts-private.h"
#include "files/input.h"
#include "files/output.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"
#include "platform/lock.h"
#include "systems/registry.h"

enum { OWN_CHARTS_FORMAT = 1, FOLDER_MODE = 0700 };

#define ROOT "adjutant-charts"
#define OWN_NAME "charts.xml"
#define LOCK_NAME "charts.lock"
#define SPARE_NAME "charts-last-good.xml"

static gboolean read_patch(const xmlNode *node, AdjChapter *chapter, GError **error)
{
    static const char *const keys[] = {"id", "value", "was", NULL};
    const char *id = adj_xml_attribute(node, "id");
    GArray *list = adj_xml_is(node, "pin") ? chapter->pins : chapter->patches;
    if (!adj_xml_is(node, "set") && !adj_xml_is(node, "pin"))
        return adj_xml_fail(node, error, _("<%s> does not belong here."), (const char *) node->name);
    if (!adj_xml_check_attributes(node, keys, error))
        return FALSE;
    if (!id || !adj_xml_attribute(node, "value"))
        return adj_xml_fail(node, error, _("<%s> needs an id and a value."), (const char *) node->name);
    if (list->len == ADJ_MAX_PATCHES)
        return adj_xml_fail(node, error, _("A rule system can have at most %d changes to its charts."),
                            ADJ_MAX_PATCHES);
    if (adj_patches_find(list, id))
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), id);

    g_autofree char *value = adj_text_clean(adj_xml_attribute(node, "value"));
    adj_patches_add(list, id, *value ? value : "-");
    if (adj_xml_attribute(node, "was"))
        adj_patches_add(chapter->earlier, id, adj_xml_attribute(node, "was"));
    return TRUE;
}

static gboolean read_chapter(const xmlNode *node, AdjOwnCharts *own_charts, GError **error)
{
    static const char *const keys[] = {"id", NULL};
    g_autoptr(GError) cause = NULL;
    if (!adj_xml_is(node, "rules") || !adj_xml_attribute(node, "id"))
        return adj_xml_fail(node, error, _("Each rule system’s changes go in a <rules> that has its id."));
    if (!adj_xml_check_attributes(node, keys, error))
        return FALSE;
    const AdjSystem *system = adj_systems_find(adj_xml_attribute(node, "id"), &cause);
    if (!system)
        return adj_xml_fail(node, error, "%s", cause->message);
    for (xmlNode *child = xmlFirstElementChild(ADJ_BORROWED(node)); child;
         child = xmlNextElementSibling(child))
        if (!read_patch(child, adj_own_charts_chapter(own_charts, system), error))
            return FALSE;
    return adj_chapter_check(adj_own_charts_chapter(own_charts, system), error);
}

static gboolean read_root(xmlNode *root, AdjOwnCharts *own_charts, GError **error)
{
    static const char *const keys[] = {"format", NULL};
    const char *text = adj_xml_attribute(root, "format");
    guint64 format = 0;
    if (!adj_xml_is(root, ROOT) || !text ||
        !g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &format, NULL))
        return adj_fail(error, _("This is not a file of charts exported from Adjutant."));
    if (format > OWN_CHARTS_FORMAT) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_NEWER, _("These charts need a newer Adjutant."));
        return FALSE;
    }
    gboolean sound = adj_xml_check_attributes(root, keys, error);
    for (xmlNode *child = xmlFirstElementChild(root); sound && child; child = xmlNextElementSibling(child))
        sound = read_chapter(child, own_charts, error);
    return sound;
}

AdjOwnCharts *adj_own_charts_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = adj_input_read(path, error);
    if (!bytes)
        return NULL;
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_new();
    g_autoptr(xmlDoc) doc = adj_xml_parse(bytes, error);
    if (doc && read_root(xmlDocGetRootElement(doc), own_charts, error))
        return g_steal_pointer(&own_charts);
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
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

static gboolean fail_to_save(const char *path, const char *reason, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("Your charts cannot be saved to “%s”: %s."), name,
                reason);
    return FALSE;
}

static gboolean write_as(const AdjOwnCharts *own_charts, const char *path, AdjOutputKind kind, GError **error)
{
    g_autoptr(GString) out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(out, "<" ROOT " format=\"%d\">\n", OWN_CHARTS_FORMAT);
    for (guint i = 0; i < own_charts->chapters->len; i++) {
        const AdjChapter *chapter = g_ptr_array_index(own_charts->chapters, i);
        if (chapter->patches->len == 0)
            continue;
        g_string_append_printf(out, "  <rules id=\"%s\">\n", chapter->system->id);
        write_patches("set", chapter->patches, chapter->earlier, out);
        write_patches("pin", chapter->pins, NULL, out);
        g_string_append(out, "  </rules>\n");
    }
    g_string_append(out, "</" ROOT ">\n");

    return adj_output_write(path, kind, out->str, out->len, error);
}

gboolean adj_own_charts_write(const AdjOwnCharts *own_charts, const char *path, GError **error)
{
    return write_as(own_charts, path, ADJ_OUTPUT_CHARTS, error);
}

static char *own_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "adjutant", name, NULL);
}

AdjOwnCharts *adj_own_charts_current(void)
{
    g_autofree char *path = own_path(OWN_NAME);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return adj_own_charts_new();
    g_autoptr(GError) error = NULL;
    AdjOwnCharts *own_charts = adj_own_charts_read(path, &error);
    if (own_charts)
        return own_charts;

    g_autofree char *spare_path = own_path(SPARE_NAME);
    AdjOwnCharts *spare = adj_own_charts_read(spare_path, NULL);
    own_charts = spare ? spare : adj_own_charts_new();
    own_charts->is_newer = g_error_matches(error, ADJ_ERROR, ADJ_ERROR_NEWER);
    own_charts->problem =
        g_strdup_printf(spare ? _("Your charts cannot be read, so the last good ones are in force. %s")
                              : _("Your charts cannot be read, so Adjutant’s own are in force. %s"),
                        error->message);
    return own_charts;
}

/* The lock is on a file of its own, since the charts' file is replaced at each change. */
AdjOwnCharts *adj_own_charts_hold(GError **error)
{
    g_autofree char *folder = own_path(NULL);
    g_autofree char *path = own_path(OWN_NAME);
    g_autofree char *lock_path = own_path(LOCK_NAME);
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0) {
        fail_to_save(path, g_strerror(errno), error);
        return NULL;
    }

    g_autoptr(GError) cause = NULL;
    AdjFile *lock = adj_lock_wait(lock_path, &cause);
    if (!lock) {
        fail_to_save(path, cause->message, error);
        return NULL;
    }
    AdjOwnCharts *own_charts = adj_own_charts_current();
    own_charts->lock = lock;
    return own_charts;
}

static gboolean copy_file(const char *path, const char *copy_path)
{
    g_autoptr(AdjFile) file = adj_file_open(path, ADJ_FILE_READ, NULL);
    goffset size = file ? adj_file_size(file, NULL) : -1;
    if (size < 0)
        return FALSE;
    g_autoptr(AdjFile) copy = adj_file_new_copy(file, path, size, NULL);
    return copy && adj_file_publish(copy, copy_path, NULL);
}

/* A file that would not do may still hold his work, so it is never written over. */
static gboolean set_aside(const char *path, GError **error)
{
    g_autofree char *kept = g_strconcat(path, ".refused", NULL);
    for (guint number = 2; g_file_test(kept, G_FILE_TEST_EXISTS); number++) {
        g_free(kept);
        kept = g_strdup_printf("%s.refused-%u", path, number);
    }
    /* A copy is safer than a new name: with no file at all, the spare would not be looked for. */
    if (adj_output_check(path, ADJ_OUTPUT_PRIVATE, NULL) && copy_file(path, kept))
        return TRUE;
    return g_rename(path, kept) == 0 || errno == ENOENT || fail_to_save(path, g_strerror(errno), error);
}

gboolean adj_own_charts_keep(AdjOwnCharts *own_charts, GError **error)
{
    g_return_val_if_fail(own_charts->lock != NULL, FALSE);

    g_autofree char *path = own_path(OWN_NAME);
    g_autofree char *spare = own_path(SPARE_NAME);
    if (own_charts->is_newer)
        return fail_to_save(path, _("a newer Adjutant wrote that file"), error);
    gboolean is_kept = write_as(own_charts, spare, ADJ_OUTPUT_PRIVATE, error) &&
                       (!own_charts->problem || set_aside(path, error)) &&
                       write_as(own_charts, path, ADJ_OUTPUT_PRIVATE, error);
    g_clear_pointer(&own_charts->lock, adj_file_close);
    return is_kept;
}
