/* What the makers of the book's pages share. */
#pragma once

#include "session/book/page.h"
#include "session/book/table-wording.h"

typedef struct {
    AdjBookPage *page;
    const AdjContext *context;
    const AdjCharts *charts;
    GHashTable *drafts;
} AdjPageMaker;

AdjPageItem *adj_page_add(AdjPageMaker *maker, AdjPageItemKind kind, const char *id, const char *title,
                          const char *text);
/* `value` is the one in force. */
AdjPageItem *adj_page_add_field(AdjPageMaker *maker, const char *id, const char *title,
                                const AdjGrammar *grammar, const char *value);
/* The field of a part's cell, or of its "label" or "when". */
AdjPageItem *adj_page_add_part_field(AdjPageMaker *maker, const AdjHeading *row, const char *key,
                                     const char *title, const AdjGrammar *grammar);
void adj_page_add_button(AdjPageItem *item, AdjButtonVerb verb, const char *target, const char *label);
void adj_page_add_table_card(AdjPageMaker *maker, const AdjBookTable *table);

/* What such a field would hold. The caller frees it. */
char *adj_page_part_value(const AdjPageMaker *maker, const AdjHeading *row, const char *key);

void adj_page_make_procedure(AdjPageMaker *maker, const char *procedure);
void adj_page_make_new_table(AdjPageMaker *maker, const char *moment_name);
void adj_page_make_table(AdjPageMaker *maker, const AdjBookTable *table);
