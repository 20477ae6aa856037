#include "files/workbook/workbook.h"

static gboolean starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= strlen(magic) &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

gboolean adj_is_workbook(GBytes *bytes)
{
    return starts_with(bytes, "PK\x03\x04") || starts_with(bytes, "\xD0\xCF\x11\xE0");
}

GPtrArray *adj_workbook_read(GBytes *bytes, GError **error)
{
    g_free(adj_table_decode(bytes, NULL, error));
    return NULL;
}
