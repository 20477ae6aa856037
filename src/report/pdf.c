#include "report/pdf.h"

#include "config.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#include "files/output.h"
#include "model/error.h"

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

gboolean adj_pdf_save(const AdjDocument *document, const char *path, AdjProgress *progress, GError **error)
{
    if (!adj_output_check(path, ADJ_OUTPUT_PDF, error))
        return FALSE;

    g_autoptr(GString) bytes = g_string_new(NULL);
    cairo_status_t status = render(document, bytes, progress);
    if (status != CAIRO_STATUS_SUCCESS)
        return adj_fail(error, _("The pages cannot be drawn: %s."), cairo_status_to_string(status));
    return adj_progress_check(progress, error) &&
           adj_output_write(path, ADJ_OUTPUT_PDF, bytes->str, bytes->len, error);
}
