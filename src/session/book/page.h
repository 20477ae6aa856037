/* The pages of the book's editor, as worded plain data: a procedure's steps, a table's form, and the lists of
 * tables, codes, counts and marks. A page is known by an interned id, as a chart is. */
#pragma once

#include "session/book/sentences.h"
#include "session/charts/drafts.h"

/* The id of a procedure's page, and of the one that asks for a new table's name, is one of these, a dot, and
 * the procedure or the moment. A part's page has the id of its row, and a list's that of its chart. */
#define ADJ_PAGE_PROCEDURE "procedure"
#define ADJ_PAGE_NEW_TABLE "new-table"
/* The id of a field that makes a new part, or column of results, is this, a dot, and the chart or table. */
#define ADJ_FIELD_NEW_PART "new-part"
#define ADJ_FIELD_NEW_COLUMN "new-column"

typedef enum {
    ADJ_BUTTON_OPEN,   /* a page or a chart */
    ADJ_BUTTON_REMOVE, /* a part, by its row's id */
    ADJ_BUTTON_REMOVE_COLUMN,
    ADJ_BUTTON_RETURN,      /* a table, to ours */
    ADJ_BUTTON_CONFIRM,     /* one of our tables, as his book's */
    ADJ_BUTTON_ADD_NATURAL, /* to a table */
    ADJ_BUTTON_DROP_DRAFT,
} AdjButtonVerb;

/* Its strings are interned. */
typedef struct {
    AdjButtonVerb verb;
    const char *target;
    const char *label;
} AdjPageButton;

typedef enum {
    ADJ_ITEM_TITLE,
    ADJ_ITEM_SECTION, /* a step of a procedure, or a part of a form */
    ADJ_ITEM_CARD,    /* a table or a code, in a sentence */
    ADJ_ITEM_FIELD,
    ADJ_ITEM_BUTTONS,
} AdjPageItemKind;

/* It owns its strings, any of which but `id` may be NULL. */
typedef struct {
    AdjPageItemKind kind;
    char *id; /* its own on the page; of a field, what it sets */
    char *title;
    char *source; /* "≈ Stand-in", "✓ Yours" */
    char *text;
    const AdjGrammar *grammar; /* this and the next two are a field's */
    char *value;               /* as stored; a draft, if there is one */
    char *refusal;             /* why that draft is not in force */
    GArray *buttons;           /* AdjPageButton */
} AdjPageItem;

typedef struct {
    const char *table; /* the id of the table that it is the form of, or NULL */
    GPtrArray *items;  /* AdjPageItem */
} AdjBookPage;

/* The pages that the list of charts offers, as AdjChartWord. Free the array. */
GArray *adj_book_pages_list(const AdjCharts *charts);
/* The page that shows what an id names: a page, or one of the book's parts or a value of one. NULL when that
 * is a chart's to show, or is not there. */
const char *adj_book_page_for(const AdjCharts *charts, const char *id);
/* The one in that list under which a page comes. */
const char *adj_book_page_listed(const AdjCharts *charts, const char *page);
/* Whether any page that comes under that one has a draft. */
gboolean adj_book_page_has_draft(const AdjCharts *charts, GHashTable *drafts, const char *listed);
/* The table that a page is the form of, or NULL. */
const AdjBookTable *adj_book_page_table(const AdjCharts *charts, const char *page);
/* Whether `text`, typed for the value with that id, would do if it were made a code. */
gboolean adj_book_wants_code(const AdjCharts *charts, const char *id, const char *text);
/* The first table that has the chart for its results or modifiers, or NULL. */
const AdjBookTable *adj_book_table_using(const AdjCharts *charts, const AdjChart *chart);
/* What a value of that chart is added to, in sentences; NULL if it has no values. The caller frees it. */
char *adj_book_modifier_bearing(const AdjCharts *charts, const AdjChart *modifiers);

/* `page` must be one that adj_book_page_for() gives. */
AdjBookPage *adj_book_page_new(const AdjContext *context, GHashTable *drafts, const char *page);
void adj_book_page_free(AdjBookPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjBookPage, adj_book_page_free)

/* Interned: "tables.volley". */
const char *adj_book_id(const char *first, const char *second);
/* What follows `first` and a dot in an id, or NULL if it does not begin so. */
const char *adj_book_id_after(const char *id, const char *first);
