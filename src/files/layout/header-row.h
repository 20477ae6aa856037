/* Which rows of a sheet are rows of headers. */
#pragma once

#include "files/layout/layout.h"

/* How far down a sheet its first headers are looked for. */
enum { ADJ_MAX_TITLE_ROWS = 50 };

/* What the layout's steps share while they read. */
typedef struct {
    const AdjLayoutRequest *request;
    AdjTidy *tidy;
    GHashTable *senses; /* from a cell's text to its AdjHeaderSense, since the importer is slow to say */
} AdjLayout;

AdjHeaderSense adj_header_sense(AdjLayout *layout, const char *cell);
/* Whether those cells of a row are beyond doubt the headers of a table of units. */
gboolean adj_header_is_certain(AdjLayout *layout, const AdjTable *table, guint row, guint first, guint end);

typedef struct {
    guint row;
    guint score;        /* 0 when no row has a header that is known */
    gboolean is_likely; /* rather than a line of a list that happens to say "Battery" */
} AdjBestHeader;

/* Of the rows at the top, the one that looks most like a row of headers. */
AdjBestHeader adj_header_find_best(AdjLayout *layout, const AdjTable *table);
