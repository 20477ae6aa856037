#include "files/output.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "files/game-format.h"
#include "model/error.h"

enum { HEAD_BYTES = 256 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static gboolean is_a_game(const char *path)
{
    char head[HEAD_BYTES + 1] = {0};
    g_autoptr(FILE) stream = fopen(path, "rbe");

    return stream != NULL && fread(head, 1, HEAD_BYTES, stream) > 0 &&
           strstr(head, "<" ADJ_GAME_ROOT) != NULL;
}

static gboolean cannot_write(const char *path, const char *reason, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("“%s” cannot be written: %s"), name, reason);
    return FALSE;
}

gboolean adj_output_check(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *folder = g_path_get_dirname(path);
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);

    if (exists && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return adj_fail(error, _("“%s” is not a file. Choose another name."), name);
    if (exists && is_a_game(path))
        return adj_fail(error, _("“%s” is a game, which would be lost. Choose another name."), name);
    return g_access(exists ? path : folder, W_OK) == 0 || cannot_write(path, g_strerror(errno), error);
}

gboolean adj_output_write(const char *path, const char *bytes, gsize length, GError **error)
{
    g_autofree char *target = realpath(path, NULL); /* so that a link stays a link */
    g_autoptr(GError) cause = NULL;

    if (!adj_output_check(path, error))
        return FALSE;

    /* A limit on file size must fail the write, which is cleared away, and not kill the program. */
    (void) signal(SIGXFSZ, SIG_IGN);
    if (g_file_set_contents_full(target != NULL ? target : path, bytes, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &cause))
        return TRUE;
    return cannot_write(path, cause->message, error);
}
