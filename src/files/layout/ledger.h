/* What became of each line of a roster's files. Every line that is not empty has an item. */
#pragma once

#include <glib.h>

/* Where a line stands. Its strings are interned. */
typedef struct {
    const char *file;  /* NULL when there is only one */
    const char *sheet; /* NULL for text */
    guint order;       /* of the sheet or text, among all that are read */
    guint line;        /* from 1; 0 for the whole sheet */
    guint column;      /* from 0, at which its table starts, since tables may stand side by side */
} AdjLinePlace;

/* Whether they are one line of one table, even if other sheets have come or gone. */
gboolean adj_line_place_equal(const AdjLinePlace *a, const AdjLinePlace *b);
/* "Line 7", "Union, row 7" or "club.xlsx, Union, row 7". Where `column` is not negative, a sheet's place
 * names that cell: "Union!C7". The caller frees it. */
char *adj_line_place_text(const AdjLinePlace *place, int column);
/* The same for the middle of a sentence: "line 7". */
char *adj_line_place_phrase(const AdjLinePlace *place);

typedef enum {
    ADJ_LINE_ROWS,      /* it became rows of the tidy table */
    ADJ_LINE_FORMATION, /* it names a side or a formation */
    ADJ_LINE_HEADER,    /* it is a row of headers */
    ADJ_LINE_LEFT_OUT,
} AdjLineFate;

typedef struct {
    AdjLinePlace place;
    char *text; /* its cells, abridged; "" for a whole sheet */
    AdjLineFate fate;
    guint first_row;      /* of the tidy table */
    guint n_rows;         /* a heading has rows too, if it names a commander */
    char *reason;         /* a translated sentence that says what it heads or why it is left out; or NULL */
    gboolean is_doubtful; /* the umpire should look at it, as at a total that disagrees */
    gboolean has_no_headers; /* of a roster above it, so it cannot be taken as a row */
    guint hash;              /* of its cells */
} AdjLedgerItem;

/* A line that the umpire takes as a unit, though it is hidden or looks like a total or a note. The choice
 * lapses if the line is moved or altered. */
typedef struct {
    AdjLinePlace place;
    guint hash;
} AdjTakenLine;

/* An array of AdjLedgerItem, which frees their strings. */
GArray *adj_ledger_new(void);
/* Into the order of the files. */
void adj_ledger_sort(GArray *ledger);
/* Adds sentences that name what is left out, and why. */
void adj_ledger_add_notices(const GArray *ledger, GPtrArray *notices);
