/* The zip file that a workbook is: its XML parts, inflated, and the limits on all that is made from them. */
#pragma once

#include <glib.h>

/* Each counts the whole workbook. A few bytes can stand for a million cells, so size alone is no guard. */
enum {
    ADJ_WORKBOOK_MOST_BYTES = 32 * 1024 * 1024, /* of inflated XML, and likewise of text in cells */
    ADJ_WORKBOOK_MOST_PARTS = 10000,
    ADJ_WORKBOOK_MOST_SHEETS = 256,
    ADJ_WORKBOOK_MOST_ROWS = 100000,
    ADJ_WORKBOOK_MOST_COLUMNS = 16384,
    ADJ_WORKBOOK_MOST_CELLS = 1000000,
    ADJ_WORKBOOK_MOST_STYLES = 65536,
    ADJ_WORKBOOK_MOST_TAGS = 1500000,
    ADJ_WORKBOOK_MOST_ATTRIBUTES = 2000000,
};

typedef enum { ADJ_LIMIT_BYTES, ADJ_LIMIT_PARTS, ADJ_LIMIT_TAGS, ADJ_LIMIT_CELLS } AdjWorkbookLimit;

typedef struct {
    GHashTable *parts; /* a path in lower case, to its GBytes */
    gsize n_tags;
    gsize n_attributes;
    guint64 markup_squared; /* the sum of the squares of the tags' lengths */
    gsize n_sheets;
    gsize n_rows;
    gsize n_cells;
    gsize n_text_bytes;
    GError *fault; /* the first; all reading stops at it */
} AdjPackage;

/* Never NULL: see its `fault`. */
AdjPackage *adj_package_new(GBytes *bytes);
void adj_package_free(AdjPackage *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPackage, adj_package_free)

gboolean adj_package_has(const AdjPackage *package, const char *path);
/* Hands a part over to the caller, so that none is read twice. NULL, with a fault, if it is not there. */
GBytes *adj_package_take(AdjPackage *package, const char *path);

/* Each of these sets the fault, unless there is one. */
void adj_package_fail(AdjPackage *package, int code, const char *format, ...) G_GNUC_PRINTF(3, 4);
void adj_package_fail_damaged(AdjPackage *package, const char *place);
/* `sheet` is the name of the one that was being read, or NULL. */
void adj_package_fail_limit(AdjPackage *package, AdjWorkbookLimit limit, const char *sheet);

const char *adj_package_password_advice(void);
