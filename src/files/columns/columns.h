/* Which of a roster's columns hold what: by their headers, or as the umpire has mapped them. */
#pragma once

#include "files/columns/headers.h"
#include "files/layout/block.h"

typedef struct {
    AdjTarget target;
    GArray *columns; /* guint; the cells of several are joined */
    char *header;    /* as the file has it; several are joined by + */
    gboolean is_mapped;
    AdjTarget headed;         /* what its header says, where it turned out to hold something else */
    gboolean ends_with_state; /* its last column has the states that the names lack */
} AdjBinding;

typedef struct {
    GPtrArray *bindings; /* AdjBinding */
    guint width;
    gboolean names_generals[ADJ_MAX_COLUMNS]; /* such a column is used, though it has no binding */
} AdjColumns;

/* The table's row 0 has the headers, and `place` says where they stand. `maps` is as in AdjImport. It adds an
 * AdjProblem for each map or header that will not do. */
AdjColumns *adj_columns_match(const AdjTable *table, const char *place, const AdjContext *context,
                              const GPtrArray *maps, GPtrArray *problems);
void adj_columns_free(AdjColumns *columns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjColumns, adj_columns_free)

/* A new binding with no columns yet, which it lends. */
AdjBinding *adj_columns_bind(AdjColumns *columns, AdjTarget target);
void adj_binding_join(AdjBinding *binding, guint column, const char *header);
/* It finds even a target that is mapped to no column. */
AdjBinding *adj_columns_find(const AdjColumns *columns, AdjTarget target);
/* NULL when no column holds that level or field. */
const AdjBinding *adj_columns_binding(const AdjColumns *columns, AdjTargetKind kind, guint index);
/* NULL for a column that is not used. */
const AdjBinding *adj_columns_binding_of(const AdjColumns *columns, guint column);
/* As a map names a column: by its header, or as "#3" where that would not tell. The caller frees it. */
char *adj_columns_name(const AdjColumns *columns, const AdjTable *table, guint column);
/* The headers of all columns or of the unused, separated by commas. `count` may be NULL. The caller frees it.
 */
char *adj_columns_list(const AdjColumns *columns, const AdjTable *table, gboolean only_unused, guint *count);
/* Empty, or a dash. */
gboolean adj_cell_is_blank(const char *cell);
/* What a row holds in those columns; "" for nothing, a dash, or a NULL binding. The caller frees it. */
char *adj_binding_text(const AdjBinding *binding, const AdjTable *table, guint row);
