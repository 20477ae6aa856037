/* What is true of a unit (veteran, shaken, woods), as a set of bits that modifiers' conditions test. */
#pragma once

#include "model/fraction.h"

/* The charts number the words that their conditions mention. Any other word is ADJ_NO_TAG, which no
 * condition tests. */
typedef guint AdjTag;
enum { ADJ_NO_TAG = 0, ADJ_MAX_TAGS = 256, ADJ_MAX_TERMS = 6 };

typedef struct {
    guint64 bits[ADJ_MAX_TAGS / 64];
} AdjTags;

void adj_tags_put(AdjTags *tags, AdjTag tag, gboolean on);
gboolean adj_tags_have(const AdjTags *tags, AdjTag tag);
gboolean adj_tags_overlap(const AdjTags *a, const AdjTags *b);

typedef enum { ADJ_LESS, ADJ_AT_MOST, ADJ_EQUAL, ADJ_AT_LEAST, ADJ_MORE } AdjComparison;

/* `unit.shaken|routed` or `!enemy.artillery`: the unit or its enemy has one of these tags, or has none. Or
 * `unit.share-lost>=1/3`: one of its amounts compares so with a number. */
typedef struct {
    gboolean of_enemy;
    gboolean negated;
    AdjTags any;
    const char *amount; /* interned; NULL unless it compares */
    AdjComparison comparison;
    AdjFraction number;
} AdjTerm;

/* "<", "<=", "=", ">=", ">". */
const char *adj_comparison_sign(AdjComparison comparison);
/* Whether the amount compares as the term says, leaving aside its negation. */
gboolean adj_term_admits(const AdjTerm *term, AdjFraction amount);

/* Holds when all its terms do. */
typedef struct {
    guint n_terms;
    AdjTerm terms[ADJ_MAX_TERMS];
} AdjCondition;

/* Numbers any new words in `numbers`, a table from interned word to tag. */
gboolean adj_condition_parse(const char *text, GHashTable *numbers, AdjCondition *out, GError **error);
/* By tags alone, so that no comparison is so: see adj_subject_meets(). `enemy` may be NULL. */
gboolean adj_condition_holds(const AdjCondition *condition, const AdjTags *unit, const AdjTags *enemy);
gboolean adj_condition_mentions(const AdjCondition *condition, AdjTag tag);
