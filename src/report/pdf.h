/* A document as a PDF file. */
#pragma once

#include "report/document.h"

/* Writes all of it or nothing: after an error, or when it is cancelled, whatever was at the path is as it
 * was. It checks the place first. */
gboolean adj_pdf_save(const AdjDocument *document, const char *path, AdjProgress *progress, GError **error);
