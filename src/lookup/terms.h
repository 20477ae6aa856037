/* Words and numbers, made alike however they were spelled, and the matching of those typed to those of a
 * chart. */
#pragma once

#include "model/fraction.h"

typedef struct {
    char *text;          /* folded; a number's is exact, "4.5" */
    gboolean is_number;  /* if so, the next two hold */
    gboolean has_unit;   /* of length */
    char *typed;         /* of a number: as it was written, with any unit */
    GPtrArray *meanings; /* of a typed word: the beginnings of the words that it may stand for */
} AdjSearchTerm;

/* AdjSearchTerm. A number in inches is one term. Unref the array. */
GPtrArray *adj_terms_read(const char *text);
/* Lets each long word be one slip of the finger from what it matches. */
void adj_terms_allow_slips(GPtrArray *terms);
/* Whether a number is the weight of a gun's shot, as in "12 lb". */
gboolean adj_terms_is_weight(const GPtrArray *terms, guint index);

/* Which of the terms are found in a text, one bit for each. The text may be NULL. */
typedef guint32 AdjFound;
AdjFound adj_terms_find(const GPtrArray *terms, const char *text);
/* The same in English text and in its translation. */
AdjFound adj_terms_find_label(const GPtrArray *terms, const char *label);
/* Whether that is all of them. */
gboolean adj_terms_all(const GPtrArray *terms, AdjFound found);
