#include "report/document.h"

#include <glib/gi18n-lib.h>

#include "platform/locale.h"

const AdjChoice adj_paper_choices[] = {{"a4", N_("A4")}, {"letter", N_("US Letter")}, {NULL, NULL}};

AdjPaper adj_paper_of_locale(void)
{
    return adj_locale_uses_letter_paper() ? ADJ_PAPER_LETTER : ADJ_PAPER_A4;
}

double adj_paper_width(AdjPaper paper)
{
    return paper == ADJ_PAPER_LETTER ? 612 : 595.276;
}

double adj_paper_height(AdjPaper paper)
{
    return paper == ADJ_PAPER_LETTER ? 792 : 841.89;
}

AdjDocument *adj_document_new(AdjPaper paper, const char *title)
{
    AdjDocument *document = g_atomic_rc_box_new(AdjDocument);

    *document = (AdjDocument){paper, g_strdup(title), adj_blocks_new()};
    return document;
}

AdjDocument *adj_document_ref(AdjDocument *document)
{
    return g_atomic_rc_box_acquire(document);
}

static void clear_document(gpointer data)
{
    AdjDocument *document = data;

    g_ptr_array_unref(document->pages);
    g_free(document->title);
}

void adj_document_unref(AdjDocument *document)
{
    g_atomic_rc_box_release_full(document, clear_document);
}

void adj_document_append(AdjDocument *document, AdjDocument *part)
{
    g_ptr_array_extend_and_steal(document->pages, g_steal_pointer(&part->pages));
    part->pages = adj_blocks_new();
    adj_document_unref(part);
}

void adj_document_draw(const AdjDocument *document, guint page, cairo_t *cr)
{
    g_return_if_fail(page < document->pages->len);
    adj_block_draw(document->pages->pdata[page], cr);
}
