/* A page of the manual, read from Markdown into a flat run of passages whose text is Pango markup. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_PASSAGE_HEADING,
    ADJ_PASSAGE_PARAGRAPH,
    ADJ_PASSAGE_CODE,
    ADJ_PASSAGE_PICTURE,
    ADJ_PASSAGE_TABLE_HEAD, /* the rows that follow it are its table's */
    ADJ_PASSAGE_TABLE_ROW,
} AdjPassageKind;

typedef struct {
    AdjPassageKind kind;
    guint level;      /* a heading's, from 1; otherwise the number of lists that it is in */
    char *marker;     /* the bullet or number, if it begins an item of a list */
    char *name;       /* a heading's anchor, or a picture's file */
    GString *text;    /* plain; a picture's description */
    GPtrArray *cells; /* GStrings of markup, with <a> for links. Only a table's rows have more than one. */
    GPtrArray *links; /* the addresses that it links to */
} AdjPassage;

typedef struct {
    char *file;          /* "orders.md" */
    char *part;          /* the heading that the contents list it under */
    GPtrArray *passages; /* the first is the title */
} AdjPage;

AdjPage *adj_page_parse(const char *file, const char *markdown);
void adj_page_free(AdjPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPage, adj_page_free)

const AdjPassage *adj_page_passage(const AdjPage *page, guint index);
const char *adj_page_title(const AdjPage *page);
const char *adj_passage_markup(const AdjPassage *passage, guint cell);
