#include "report/pdf.h"

#include "config.h"

#include <cairo-pdf.h>
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>

#include "model/error.h"

static gboolean cannot_write(const char *path, const char *reason, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("“%s” cannot be written: %s"), name, reason);
    return FALSE;
}

gboolean adj_pdf_check_place(const char *path, const char *game_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    GStatBuf there;
    GStatBuf game;

    if (g_stat(path, &there) != 0)
        return g_access(folder, W_OK) == 0 || cannot_write(path, g_strerror(errno), error);
    if (game_path && g_stat(game_path, &game) == 0 && game.st_dev == there.st_dev &&
        game.st_ino == there.st_ino)
        return cannot_write(path, _("It is the game’s own file. Choose another name."), error);
    if (!S_ISREG(there.st_mode))
        return cannot_write(path, _("It is not an ordinary file."), error);
    return g_access(path, W_OK) == 0 || cannot_write(path, g_strerror(errno), error);
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length)
{
    g_string_append_len(bytes, (const char *) data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t render(const AdjDocument *document, GString *bytes, AdjProgress *progress)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append, bytes, adj_paper_width(document->paper), adj_paper_height(document->paper));
    cairo_t *cr = cairo_create(surface);
    guint n_pages = document->pages->len;

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Adjutant " ADJ_VERSION);
    for (guint page = 0; page < n_pages && adj_progress_step(progress, page, n_pages); page++) {
        adj_document_draw(document, page, cr);
        cairo_show_page(cr);
    }
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

static gboolean replace(const char *path, const GString *bytes, GError **error)
{
    /* A link stays a link. */
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;

    /* A limit on file size must fail the write, which is cleared away, and not kill the program. */
    (void) signal(SIGXFSZ, SIG_IGN);
    return g_file_set_contents_full(target ? target : path, bytes->str, (gssize) bytes->len,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                    &cause) ||
           cannot_write(path, cause->message, error);
}

gboolean adj_pdf_save(const AdjDocument *document, const char *path, const char *game_path,
                      AdjProgress *progress, GError **error)
{
    if (!adj_pdf_check_place(path, game_path, error))
        return FALSE;

    g_autoptr(GString) bytes = g_string_new(NULL);
    cairo_status_t status = render(document, bytes, progress);
    if (status != CAIRO_STATUS_SUCCESS)
        return cannot_write(path, cairo_status_to_string(status), error);
    return adj_progress_check(progress, error) && replace(path, bytes, error);
}
