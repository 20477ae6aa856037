#include "files/input.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "model/limits.h"
#include "platform/path.h"

/* g_file_get_contents() would read an endless pipe until memory ran out. */
GBytes *adj_input_read(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GError) cause = NULL;
    gsize length = 0;
    g_autofree char *bytes = adj_path_read_start(path, ADJ_MAX_INPUT_BYTES + 1, &length, &cause);

    if (bytes == NULL) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_READ, _("“%s” cannot be read: %s."), name, cause->message);
        return NULL;
    }
    if (length > ADJ_MAX_INPUT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("“%s” is too large. A roster, scenario or chart file can be at most %d MiB."), name,
                    ADJ_MAX_INPUT_BYTES / (1024 * 1024));
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), length);
}
