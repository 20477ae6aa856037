/* One cell of a roster as a value, allowing for the ways in which spreadsheets and people write them. */
#pragma once

#include "engine/context.h"

/* What a number says that it counts, as in "480 men". */
typedef enum {
    ADJ_COUNTS_MEN,
    ADJ_COUNTS_FIGURES,
    ADJ_COUNTS_STANDS,
    ADJ_COUNTS_GUNS,
    ADJ_COUNTS_UNSAID
} AdjCounted;

/* No regiment on a table has this many figures, and hardly one in the field had fewer men than this. */
enum { ADJ_TOO_MANY_FIGURES = 100, ADJ_TOO_FEW_MEN = 50 };

/* What the cells of a column of stands are read as. No unit has such a field. */
extern const AdjField adj_roster_stands_field;

/* The error names the value and what would do, but not the place. */
gboolean adj_roster_cell_parse(const AdjContext *context, const AdjField *field, const char *text,
                               AdjValue *out, GError **error);
AdjCounted adj_roster_cell_counts(const AdjContext *context, const char *text);
/* Guns as an order gives them: "Napoleon (4)" becomes "4 Napoleon". The caller frees it. */
char *adj_roster_spell_guns(const char *text);
