/* Making a book, for those who finish or patch charts: everyone else gets it with them. */
#pragma once

#include "charts/book/book.h"
#include "charts/patch.h"

/* Gives the charts, which are in force and otherwise sound, their book. The error names the place. */
gboolean adj_book_read(AdjCharts *charts, GError **error);
/* The part of that which is about tables together: chains of them, and what each moment can give them. */
gboolean adj_book_check(const AdjCharts *charts, GError **error);
/* The part about one table alone, which leaves the place to the caller. */
gboolean adj_book_check_table(const AdjCharts *charts, const AdjBookTable *table, GError **error);
/* And the part about the amounts that any chart's rows name. */
gboolean adj_book_check_amounts(const AdjCharts *charts, GError **error);
void adj_book_free(AdjBook *book);

/* Puts the place before an error's message, and returns FALSE. `key` is a column of the part, or NULL. */
gboolean adj_part_blame(const AdjHeading *part, const char *key, GError **error);
/* The effects that the book has read from that interned text; none for NULL. */
const GArray *adj_book_effects(const AdjBook *book, const char *text);
/* What kind of thing the stored text names, without looking for an amount. `out` gets any chart of words. */
void adj_read_by_classify(const AdjCharts *charts, const char *text, AdjReadBy *out);

/* Makes the charts of each table that the umpire has added, in the shape that its axes ask for. */
gboolean adj_tables_make_charts(AdjCharts *charts, GError **error);
/* Once the patches are applied: those charts take the names of their tables, and follow the charts of words
 * by which they are read. */
void adj_tables_settle_charts(AdjCharts *charts, const GArray *patches);
/* The results of a table of his say what they are read by. */
void adj_table_name_axes(const AdjCharts *charts, const AdjBookTable *table);

/* The code that text in a cell stands for, or NULL. Ours, such as M, are known in either case. */
const AdjCode *adj_book_match_code(const AdjCharts *charts, const char *text);
