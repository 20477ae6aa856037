/* The part of file.h that is the same on every system. */
#include "platform/file.h"

#include <errno.h>

enum { CHUNK_BYTES = 256 * 1024 };

/* Reads the next of the `length` bytes that a file should have. Gives how many; or 0, with an error. */
static gsize read_chunk(const AdjFile *file, goffset offset, goffset length, guchar *chunk, GError **error)
{
    gssize got = adj_file_read_at(file, offset, chunk, (gsize) MIN(length - offset, CHUNK_BYTES), error);

    if (got == 0)
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, g_strerror(ENODATA));
    return (gsize) MAX(got, 0);
}

gboolean adj_file_digest(const AdjFile *file, goffset length, GChecksum *digest, GError **error)
{
    g_autofree guchar *chunk = g_malloc(CHUNK_BYTES);

    g_checksum_reset(digest);
    for (goffset offset = 0; offset < length;) {
        gsize got = read_chunk(file, offset, length, chunk, error);

        if (got == 0)
            return FALSE;
        g_checksum_update(digest, chunk, (gssize) got);
        offset += (goffset) got;
    }
    return TRUE;
}

AdjFile *adj_file_new_copy(const AdjFile *file, const char *path, goffset length, GError **error)
{
    g_autofree guchar *chunk = g_malloc(CHUNK_BYTES);
    g_autoptr(AdjFile) copy = adj_file_new_draft(path, ADJ_FILE_WRITE, error);

    if (copy == NULL)
        return NULL;
    adj_file_take_permissions(copy, path);
    for (goffset offset = 0; offset < length;) {
        gsize got = read_chunk(file, offset, length, chunk, error);

        if (got == 0 || !adj_file_write_at(copy, offset, chunk, got, error))
            return NULL;
        offset += (goffset) got;
    }
    return g_steal_pointer(&copy);
}
