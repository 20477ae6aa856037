/* The zip file that a workbook is: its XML parts, inflated, and the limits on all that is made from them. */
#pragma once

#include <glib.h>

/* Each counts the whole workbook. A few bytes can stand for a million cells, so size alone is no guard. */
enum {
    ADJ_WORKBOOK_MOST_BYTES = 32 * 1024 * 1024, /* of inflated XML, and likewise of text in cells */
    ADJ_WORKBOOK_MOST_PARTS = 10000,
    ADJ_WORKBOOK_MOST_SHEETS = 256,
    ADJ_WORKBOOK_MOST_ROWS = 100000,
    ADJ_WORKBOOK_MOST_CELLS = 1000000,
};

typedef struct {
    GHashTable *parts; /* a path in lower case, to its GBytes */
    gsize n_tags;
    gsize n_attributes;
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
void adj_package_fail_too_large(AdjPackage *package);

const char *adj_package_password_advice(void);
