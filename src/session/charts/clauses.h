/* A modifier's conditions as the umpire reads and picks them. The caller frees each string and array. */
#pragma once

#include "engine/context.h"
#include "session/charts/places.h"

/* The unit or its enemy has one of the words, or has none of them; or else one of its amounts compares so. */
typedef struct {
    gboolean of_enemy;
    gboolean negated;
    AdjValue words;
    const char *amount; /* NULL unless it compares. This and the next two are interned, and as in the file */
    const char *comparison;
    const char *number;
} AdjClause;

/* Each sign, and how it reads. It ends with an empty one. */
extern const AdjChoice adj_comparisons[];

/* Something that can be true of a unit. Its strings are interned, and translated. */
typedef struct {
    const char *word;
    const char *label;
    const char *group;  /* "Morale states" */
    gboolean is_amount; /* which is compared, and not tested */
} AdjTrait;

/* Every AdjTrait that a condition can test. */
GArray *adj_traits_list(const AdjContext *context);
/* NULL when there is none. */
const AdjTrait *adj_traits_find(const GArray *traits, const char *word);
/* "Shaken or Routed". */
char *adj_traits_word(const GArray *traits, AdjValue words);

/* An array of AdjClause. `when` is as in the file, or NULL. */
GArray *adj_clauses_read(const char *when);
/* As in the file, without the clauses that have no words. */
char *adj_clauses_write(const GArray *clauses);
/* What one clause asks, without whom it asks it of: "Cavalry or Artillery", "Fatigue at least 2". It is the
 * same for a negated clause. */
char *adj_clause_word_test(const GArray *traits, const AdjClause *clause);
/* "Unit: Cavalry; Unit: not Dismounted". */
char *adj_clauses_word(const GArray *traits, const char *when);
/* The same for a modifier, with what multiplies it. */
char *adj_modifier_word(const GArray *traits, const AdjHeading *row);
