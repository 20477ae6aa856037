#include "files/workbook/package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#include "model/error.h"

enum { CHUNK_BYTES = 16 * 1024 };

void adj_package_fail(AdjPackage *package, int code, const char *format, ...)
{
    va_list arguments;

    if (package->fault != NULL)
        return;
    va_start(arguments, format);
    package->fault = g_error_new_valist(ADJ_ERROR, code, format, arguments);
    va_end(arguments);
}

void adj_package_fail_damaged(AdjPackage *package, const char *place)
{
    adj_package_fail(package, ADJ_ERROR_INPUT,
                     _("This workbook is damaged, in “%s”. Open it in a spreadsheet and save it again."),
                     place);
}

static char *word_limit(AdjWorkbookLimit limit)
{
    switch (limit) {
    case ADJ_LIMIT_BYTES:
        return g_strdup_printf(_("A workbook can hold at most %d MiB once it is unpacked."),
                               ADJ_WORKBOOK_MOST_BYTES / (1024 * 1024));
    case ADJ_LIMIT_PARTS:
        return g_strdup_printf(_("A workbook can have at most %1$d sheets, %2$d parts and %3$d styles."),
                               ADJ_WORKBOOK_MOST_SHEETS, ADJ_WORKBOOK_MOST_PARTS, ADJ_WORKBOOK_MOST_STYLES);
    case ADJ_LIMIT_TAGS:
        return g_strdup_printf(
            _("A workbook can have at most %1$d tags and %2$d attributes once it is unpacked."),
            ADJ_WORKBOOK_MOST_TAGS, ADJ_WORKBOOK_MOST_ATTRIBUTES);
    case ADJ_LIMIT_CELLS:
        return g_strdup_printf(
            _("A workbook can have at most %1$d rows, %2$d columns and %3$d cells in use."),
            ADJ_WORKBOOK_MOST_ROWS, ADJ_WORKBOOK_MOST_COLUMNS, ADJ_WORKBOOK_MOST_CELLS);
    }
    g_assert_not_reached();
}

void adj_package_fail_limit(AdjPackage *package, AdjWorkbookLimit limit, const char *sheet)
{
    if (package->fault != NULL)
        return;

    g_autofree char *reason = word_limit(limit);
    adj_package_fail(package, ADJ_ERROR_LIMIT, "%s %s", reason,
                     _("Copy the roster alone to a new workbook."));
    if (sheet != NULL)
        g_prefix_error(&package->fault, _("Sheet “%s”: "), sheet);
}

const char *adj_package_password_advice(void)
{
    return _("This workbook has a password. Open it in a spreadsheet, save a copy with no password, and use "
             "that.");
}

static void fail_to_unpack(AdjPackage *package)
{
    adj_package_fail(package, ADJ_ERROR_INPUT,
                     _("This workbook is cut short or damaged. Copy it again, or save it again from a "
                       "spreadsheet."));
}

/* The size that the zip file states may be a lie, so the bytes are counted as they come. */
static GBytes *inflate_part(AdjPackage *package, struct archive *zip, gsize *n_inflated)
{
    GByteArray *part = g_byte_array_new();
    guint8 chunk[CHUNK_BYTES];
    la_ssize_t length = 0;

    while ((length = archive_read_data(zip, chunk, sizeof chunk)) > 0) {
        *n_inflated += (gsize) length;
        if (*n_inflated > ADJ_WORKBOOK_MOST_BYTES) {
            adj_package_fail_limit(package, ADJ_LIMIT_BYTES, NULL);
            break;
        }
        g_byte_array_append(part, chunk, (guint) length);
    }
    if (length < 0)
        fail_to_unpack(package);
    return g_byte_array_free_to_bytes(part);
}

/* Pictures and the like are passed over without being inflated. */
static void inflate_parts(AdjPackage *package, struct archive *zip)
{
    gsize n_inflated = 0;

    for (guint n_parts = 1; package->fault == NULL; n_parts++) {
        struct archive_entry *entry = NULL;
        int status = archive_read_next_header(zip, &entry);

        if (status == ARCHIVE_EOF)
            return;
        if (status < ARCHIVE_WARN) {
            fail_to_unpack(package);
            return;
        }

        const char *name = archive_entry_pathname(entry);
        g_autofree char *path = g_ascii_strdown(name != NULL ? name : "", -1);

        if (n_parts > ADJ_WORKBOOK_MOST_PARTS)
            adj_package_fail_limit(package, ADJ_LIMIT_PARTS, NULL);
        else if (archive_entry_is_encrypted(entry))
            adj_package_fail(package, ADJ_ERROR_INPUT, "%s", adj_package_password_advice());
        else if (g_str_has_suffix(path, ".xml") || g_str_has_suffix(path, ".rels"))
            g_hash_table_insert(package->parts, g_steal_pointer(&path),
                                inflate_part(package, zip, &n_inflated));
    }
}

AdjPackage *adj_package_new(GBytes *bytes)
{
    AdjPackage *package = g_new0(AdjPackage, 1);
    struct archive *zip = archive_read_new();

    package->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
    archive_read_support_format_zip_seekable(zip);
    if (archive_read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == ARCHIVE_OK)
        inflate_parts(package, zip);
    else
        fail_to_unpack(package);
    archive_read_free(zip);
    return package;
}

void adj_package_free(AdjPackage *package)
{
    g_hash_table_unref(package->parts);
    g_clear_error(&package->fault);
    g_free(package);
}

gboolean adj_package_has(const AdjPackage *package, const char *path)
{
    g_autofree char *key = g_ascii_strdown(path, -1);

    return g_hash_table_contains(package->parts, key);
}

GBytes *adj_package_take(AdjPackage *package, const char *path)
{
    g_autofree char *key = g_ascii_strdown(path, -1);
    GBytes *part = g_hash_table_lookup(package->parts, key);

    if (part == NULL) {
        adj_package_fail_damaged(package, path);
        return NULL;
    }
    g_bytes_ref(part);
    g_hash_table_remove(package->parts, key);
    return part;
}
