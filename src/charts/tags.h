/* What is true of a unit (veteran, shaken, woods), as a set of bits that modifiers' conditions test. */
#pragma once

#include <glib.h>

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

/* `unit.shaken|routed` or `!enemy.artillery`: the unit or its enemy has one of these tags, or has none. */
typedef struct {
    gboolean of_enemy;
    gboolean negated;
    AdjTags any;
} AdjTerm;

/* Holds when all its terms do. */
typedef struct {
    guint n_terms;
    AdjTerm terms[ADJ_MAX_TERMS];
} AdjCondition;

/* Numbers any new words in `numbers`, a table from interned word to tag. */
gboolean adj_condition_parse(const char *text, GHashTable *numbers, AdjCondition *out, GError **error);
/* `enemy` may be NULL. */
gboolean adj_condition_holds(const AdjCondition *condition, const AdjTags *unit, const AdjTags *enemy);
gboolean adj_condition_mentions(const AdjCondition *condition, AdjTag tag);
