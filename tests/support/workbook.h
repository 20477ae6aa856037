/* Writes small workbooks, for tests of what reads them. */
#pragma once

#include <glib.h>

typedef enum { WORKBOOK_XLSX, WORKBOOK_ODS } WorkbookKind;

/* `rows` has a line to a row and a tab between cells. A cell of digits is stored as a number, and one like
 * 10:30 as a time. A cell "^" is merged with the one above it. A line that starts with "~" is a hidden row.
 */
typedef struct {
    const char *name;
    const char *rows;
    gboolean is_hidden;
} WorkbookSheet;

GBytes *workbook_write(WorkbookKind kind, const WorkbookSheet *sheets, guint n_sheets);

/* A zip file, from each part's name and then its text, up to a NULL. */
GBytes *workbook_zip(const char *const *parts);
/* The same, from one text in which a line such as "=== content.xml" starts each part. */
GBytes *workbook_zip_listing(const char *listing);
