/* A document as a PDF file. */
#pragma once

#include "report/document.h"

/* Fails for a path that cannot be written, or that is `game_path` by any name; that may be NULL. */
gboolean adj_pdf_check_place(const char *path, const char *game_path, GError **error);
/* Writes all of it or nothing: after an error, or when it is cancelled, whatever was at the path is as it
 * was. It checks the place first. */
gboolean adj_pdf_save(const AdjDocument *document, const char *path, const char *game_path,
                      AdjProgress *progress, GError **error);
