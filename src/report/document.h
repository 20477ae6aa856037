/* Pages that are laid out and ready to draw: on a screen, into a PDF or at a printer. A document needs no
 * game once it is made, and never changes, so any thread may draw it. Lengths are points. */
#pragma once

#include <gio/gio.h>

#include "model/field.h"
#include "model/progress.h"
#include "report/block.h"

typedef enum { ADJ_PAPER_A4, ADJ_PAPER_LETTER } AdjPaper;

/* In the enum's order. */
extern const AdjChoice adj_paper_choices[];

/* Both sides of the paper. */
#define ADJ_PAGES_IN_A_SHEET 2
/* Nothing is drawn nearer the edge than this. */
#define ADJ_PAGE_MARGIN 32.0

AdjPaper adj_paper_of_locale(void);
double adj_paper_width(AdjPaper paper);
double adj_paper_height(AdjPaper paper);

typedef struct {
    AdjPaper paper;
    char *title;
    GPtrArray *pages; /* AdjBlock */
} AdjDocument;

AdjDocument *adj_document_new(AdjPaper paper, const char *title);
AdjDocument *adj_document_ref(AdjDocument *document);
void adj_document_unref(AdjDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjDocument, adj_document_unref)

/* While it is being made: takes another document, and moves its pages to the end of this one. */
void adj_document_append(AdjDocument *document, AdjDocument *part);

/* With the origin at the corner of the sheet. */
void adj_document_draw(const AdjDocument *document, guint page, cairo_t *cr);
