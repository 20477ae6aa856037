/* Tables and headed text, as wide as a flow's column and in its size of type. */
#pragma once

#include "report/flow.h"

typedef struct {
    char *title;
    char *help;       /* or NULL */
    GPtrArray *texts; /* row by row; the first row and the first column hold the headings */
    guint n_columns;
    gboolean may_turn; /* rows and columns may change places, if it then fits */
    gboolean is_prose; /* it is set to the left, and its last column takes the spare room */
} AdjPaperTable;

/* It copies the title and the help. */
AdjPaperTable *adj_paper_table_new(const char *title, const char *help, guint n_columns);
void adj_paper_table_free(AdjPaperTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPaperTable, adj_paper_table_free)
/* The next cell. The first copies the text, and the second takes it. */
void adj_paper_table_add(AdjPaperTable *table, const char *text);
void adj_paper_table_take(AdjPaperTable *table, char *text);

/* One that is too wide is turned or, failing that, set in parts. A list of single values is set in two
 * halves, side by side. One with only its headings adds nothing. */
void adj_flow_add_table(AdjFlow *flow, const AdjPaperTable *table);
/* Any AdjBlock under a title such as the tables have. */
void adj_flow_add_titled(AdjFlow *flow, const char *title, const GPtrArray *rows);
