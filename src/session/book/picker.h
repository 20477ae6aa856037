/* A place in a sentence of the book's editor, which is filled by picking or by typing. All its strings are
 * interned, and those that are shown are translated. */
#pragma once

#include "session/charts/reference.h"

typedef struct {
    const char *word; /* as it is stored */
    const char *label;
    const char *detail; /* or NULL */
    gboolean is_new;    /* picking it makes a row called `word`… */
    const char *after;  /* …behind this one; NULL for the end */
} AdjOption;

/* What may be typed besides the options. */
typedef enum {
    ADJ_TYPED_NOTHING,
    ADJ_TYPED_NUMBER,
    ADJ_TYPED_DICE,
    ADJ_TYPED_NAME, /* of a new row of the chart `makes` */
    ADJ_TYPED_TEXT, /* it has no options */
} AdjTyped;

typedef struct {
    guint slot;        /* which word of its sentence it holds */
    const char *name;  /* for a screen reader */
    const char *lead;  /* the words before it, or NULL */
    const char *word;  /* NULL until it is filled */
    const char *empty; /* what it says until then; NULL for "Choose…" */
    AdjTyped typed;
    const char *makes;
    GArray *options; /* AdjOption */
} AdjPicker;

/* An array of AdjPicker, which owns their options. */
GArray *adj_pickers_new(void);
/* The picker is good until the next is added. */
AdjPicker *adj_pickers_add(GArray *pickers, guint slot, const char *name, const char *word);

/* It does nothing if the word is offered already. */
void adj_picker_offer(AdjPicker *picker, const char *word, const char *label, const char *detail);
/* Each row in force. `chart` may be NULL. */
void adj_picker_offer_rows(AdjPicker *picker, const AdjChart *chart, const char *detail);
void adj_picker_offer_numbers(AdjPicker *picker, int first, int last);
/* Each row in force, and a new one by any name that is typed. */
void adj_picker_offer_to_make(AdjPicker *picker, const AdjCharts *charts, const char *chart);

/* What stands in it. */
const char *adj_picker_label(const AdjPicker *picker);
/* The AdjOption that a search finds, best first, with what the text itself would be or make. Free the array.
 */
GArray *adj_picker_search(const AdjPicker *picker, const AdjCharts *charts, const char *text);
/* The option's word, after making its row if it is new. NULL when that is refused. */
const char *adj_picker_take(const AdjPicker *picker, const AdjOption *option, AdjReference *reference,
                            GError **error);
