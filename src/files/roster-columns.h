/* Which of a roster's columns hold what: by their headers, or as the umpire has mapped them. */
#pragma once

#include "files/roster-headers.h"
#include "files/table.h"

/* How far down a table its header is looked for, and how far across. */
enum { ADJ_MAX_TITLE_ROWS = 50, ADJ_MAX_COLUMNS = 256 };

typedef struct {
    AdjTarget target;
    GArray *columns; /* guint; the cells of several are joined */
    char *header;    /* as the file has it; several are joined by + */
} AdjBinding;

typedef struct {
    guint header_row;
    GPtrArray *bindings; /* AdjBinding */
    GPtrArray *unused;   /* the headers of the other columns */
} AdjColumns;

/* How much the likeliest row looks like a header: the number of its cells that are known. `maps` is as in
 * AdjRosterOptions. */
guint adj_columns_find_header(const AdjTable *table, const AdjContext *context, const char *const *maps,
                              guint *row);
/* The error gives every problem, one a line. */
AdjColumns *adj_columns_match(const AdjTable *table, const AdjContext *context, const char *const *maps,
                              GError **error);
void adj_columns_free(AdjColumns *columns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjColumns, adj_columns_free)

/* NULL when no column holds that level or field. */
const AdjBinding *adj_columns_binding(const AdjColumns *columns, AdjTargetKind kind, guint index);
/* What a row holds in those columns; "" for nothing, a dash, or a NULL binding. The caller frees it. */
char *adj_binding_text(const AdjBinding *binding, const AdjTable *table, guint row);
