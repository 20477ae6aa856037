#include "files/input.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "model/error.h"
#include "model/limits.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* g_file_get_contents() would read an endless pipe until memory ran out. */
GBytes *adj_input_read(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *bytes = g_malloc(ADJ_MAX_INPUT_BYTES + 1);
    g_autoptr(FILE) stream = fopen(path, "rbe");
    gsize length = stream != NULL ? fread(bytes, 1, ADJ_MAX_INPUT_BYTES + 1, stream) : 0;

    if (stream == NULL || ferror(stream)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_READ, _("“%s” cannot be read: %s."), name, g_strerror(errno));
        return NULL;
    }
    if (length > ADJ_MAX_INPUT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("“%s” is too large. A roster, scenario or chart file can be at most %d MiB."), name,
                    ADJ_MAX_INPUT_BYTES / (1024 * 1024));
        return NULL;
    }
    return g_bytes_new(bytes, length);
}
