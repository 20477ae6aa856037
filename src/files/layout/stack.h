/* The tables of a sheet, each with the titles above it and the notes below. */
#pragma once

#include "files/layout/header-row.h"

typedef struct {
    AdjTable *table;
    AdjLinePlace place;
    const char *side;        /* that its name or its file's gives, or NULL */
    const char *side_reason; /* a sentence that says so */
} AdjSheet;

/* Adds the rows of every table, and accounts for every line. */
void adj_sheet_read_tables(AdjLayout *layout, const AdjSheet *sheet);
/* The same for a sheet with no row of headers. FALSE, with nothing added, if it is no list of units. */
gboolean adj_sheet_read_list(AdjLayout *layout, const AdjSheet *sheet);
