/* Sending a document to a printer, through the system's own dialog. */
#pragma once

#include <gtk/gtk.h>

#include "report/document.h"

/* Returns when the pages have gone, or the dialog is cancelled, which is no error. Its Print to File is never
 * let write over a game. */
gboolean adj_printer_run(GtkWindow *parent, AdjDocument *document, GError **error);
