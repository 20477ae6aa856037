/* A unit as conditions and modifiers see it. */
#pragma once

#include "charts/charts.h"

/* A named number that a step supplies to a book's tables: `points`, `hits`, `margin`. For an axis that is
 * read by a chart of words, the name is that chart's id and the value is the row's term; without one, the
 * axis is read by the unit's tags. */
typedef struct {
    const char *name;
    AdjValue value;
    gboolean is_percentage; /* so that a test against it is scaled to whatever dice the table has */
} AdjSceneAmount;

enum { ADJ_MAX_AMOUNTS = 8 };

/* adj_run_subject() fills these in from the books, all but `stands`. A system keeps them in step with its
 * condition. */
typedef struct {
    int strength;      /* `strength` */
    int full_strength; /* for `share-lost` */
    int lost;          /* `lost`, in the whole battle */
    int just_lost;     /* `just-lost` */
    int stands;        /* `stands`, whole or in part */
    int stragglers;    /* `stragglers` */
    int rating;        /* `rating`: its own if it is a leader, or else its commander's */
    AdjValue counts;   /* the book's, as its record holds them */
} AdjUnitAmounts;

typedef struct {
    AdjKey key;
    AdjTags tags;
    AdjTags seen; /* those of its tags that the order's words gave it */
    AdjUnitAmounts amounts;
    const AdjSceneAmount *supplied; /* NULL, but while a table is being played for it */
} AdjSubject;

/* The word may be NULL, or one that no condition tests. */
void adj_subject_tag(AdjSubject *subject, const AdjCharts *charts, const char *word, gboolean on);
/* So much more of its strength has been lost since the subject was made. */
void adj_subject_lose(AdjSubject *subject, int losses);

/* One of its amounts or counts; zero if there is no such. `subject` may be NULL. */
AdjFraction adj_subject_amount(const AdjSubject *subject, const char *name);
/* The amount or count that a row of modifiers is multiplied by, or NULL. */
const char *adj_modifier_each(const AdjHeading *row, gboolean *of_enemy);
/* Whether a condition holds, comparisons and all. Either subject may be NULL. */
gboolean adj_subject_meets(const AdjCondition *condition, const AdjSubject *unit, const AdjSubject *enemy);
