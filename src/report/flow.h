/* Fills a document's pages with blocks, column by column, and gives every page its heading and foot.
 *
 * A block is never split. One that is taller than a whole column is shrunk to fit. */
#pragma once

#include "report/document.h"

typedef struct AdjFlow AdjFlow;

/* `title` heads every page and `note` is its foot. */
AdjFlow *adj_flow_new(AdjPaper paper, guint n_columns, const char *title, const char *note);
/* Frees the flow. The caller owns the document, which has at least one page. */
AdjDocument *adj_flow_finish(AdjFlow *flow);

/* Adds a blank page if the document, printed on both sides of the paper, would end on the front of a sheet.
 */
void adj_flow_end_sheet(AdjDocument *document);
/* Call it once, when the document has all its pages. */
void adj_flow_number_pages(AdjDocument *document);

/* Points. No table is set smaller, and a flow starts with this. */
#define ADJ_LEAST_TYPE 8.0

/* The size of type for the tables and notes that follow. */
void adj_flow_set_type(AdjFlow *flow, double size);
double adj_flow_type(const AdjFlow *flow);
/* Goes on to a second page, if this is the first and more than that share of it is used. */
void adj_flow_turn_over(AdjFlow *flow, double share);

/* Of a column. */
double adj_flow_width(const AdjFlow *flow);

/* Starts a new page with a large title, which the pages that follow repeat in their heading. `detail` may be
 * NULL. */
void adj_flow_section(AdjFlow *flow, const char *title, const char *detail);

/* Rows under a heading. */
typedef struct {
    const AdjBlock *head;  /* is never parted from the first row; or NULL */
    const AdjBlock *again; /* heads each further column that the rows run on to; or NULL */
    const GPtrArray *rows; /* AdjBlock */
    gboolean keep_whole;   /* starts a new column rather than run on, if one would hold it all */
    double space_after;
} AdjRowGroup;

/* It copies the blocks. */
void adj_flow_add(AdjFlow *flow, AdjRowGroup group);
/* "Hays (continued)", with a long title cut short. The caller frees it. */
char *adj_continued(const char *title);
