#include "files/workbook/workbook.h"

#include <glib/gi18n-lib.h>

#include "files/workbook/ods.h"
#include "files/workbook/xlsx.h"
#include "model/error.h"

#define ZIP_MAGIC "PK\x03\x04"
/* An XLS is a compound document, and so is an XLSX with a password. */
#define COMPOUND_MAGIC "\xD0\xCF\x11\xE0"

static gboolean starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= strlen(magic) &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

gboolean adj_is_workbook(GBytes *bytes)
{
    return starts_with(bytes, ZIP_MAGIC) || starts_with(bytes, COMPOUND_MAGIC);
}

/* A compound document lists its streams in entries of one size, each starting with a name in UTF-16. */
static gboolean has_encrypted_package(GBytes *bytes)
{
    enum { ENTRY_BYTES = 128 };
    static const char name[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize at = 0; at + sizeof name <= size; at += ENTRY_BYTES)
        if (memcmp(data + at, name, sizeof name) == 0)
            return TRUE;
    return FALSE;
}

GPtrArray *adj_workbook_read(GBytes *bytes, GError **error)
{
    if (starts_with(bytes, COMPOUND_MAGIC)) {
        if (has_encrypted_package(bytes))
            adj_fail(error, "%s", adj_package_password_advice());
        else
            adj_fail(error, _("This is an old XLS workbook, or another old Office file. Open it in a "
                              "spreadsheet, save it as XLSX or ODS, and use that."));
        return NULL;
    }

    g_autoptr(AdjPackage) package = adj_package_new(bytes);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify) adj_table_free);

    if (adj_is_open_document(package))
        adj_ods_read(package, sheets);
    else
        adj_xlsx_read(package, sheets);
    if (sheets->len == 0)
        adj_package_fail(package, ADJ_ERROR_INPUT,
                         _("This file is not an XLSX or ODS workbook. Save it as one, or copy its rows and "
                           "paste them into Adjutant’s window."));
    if (package->fault != NULL) {
        g_propagate_error(error, g_steal_pointer(&package->fault));
        return NULL;
    }
    return g_steal_pointer(&sheets);
}
