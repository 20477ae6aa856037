#include "app/print/printer.h"

#include "files/output.h"

typedef struct {
    const AdjDocument *document;

    GError *refusal;
} Printing;

static void on_begin(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
    GtkPrintSettings *settings = gtk_print_operation_get_print_settings(operation);
    const char *uri = settings ? gtk_print_settings_get(settings, GTK_PRINT_SETTINGS_OUTPUT_URI) : NULL;
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;

    if (path && !adj_output_check(path, ADJ_OUTPUT_PDF, &printing->refusal))
        gtk_print_operation_cancel(operation);
}

/* If the printer has smaller paper than the pages were made for, they shrink to fit it. */
static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    double scale = MIN(gtk_print_context_get_width(context) / adj_paper_width(printing->document->paper),
                       gtk_print_context_get_height(context) / adj_paper_height(printing->document->paper));

    if (scale < 1)
        cairo_scale(cr, scale, scale);
    adj_document_draw(printing->document, (guint) page, cr);
}

static GtkPageSetup *page_setup_new(AdjPaper paper)
{
    GtkPageSetup *setup = gtk_page_setup_new();
    GtkPaperSize *size =
        gtk_paper_size_new(paper == ADJ_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

    gtk_page_setup_set_paper_size(setup, size);
    gtk_paper_size_free(size);
    return setup;
}

gboolean adj_printer_run(GtkWindow *parent, AdjDocument *document, GError **error)
{
    /* The dialog runs a main loop, in which the caller's own may be freed. */
    g_autoptr(AdjDocument) held = adj_document_ref(document);

    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = page_setup_new(held->paper);
    Printing printing = {held, NULL};

    g_object_set(operation, "job-name", held->title, "n-pages", (int) held->pages->len, "default-page-setup",
                 setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "show-progress", TRUE, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin), &printing);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), &printing);

    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error) ==
        GTK_PRINT_OPERATION_RESULT_ERROR) {
        g_clear_error(&printing.refusal);
        return FALSE;
    }
    if (!printing.refusal)
        return TRUE;
    g_propagate_error(error, printing.refusal);
    return FALSE;
}
