/* A unit as conditions and modifiers see it. */
#pragma once

#include "charts/charts.h"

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
} AdjSubject;

/* The word may be NULL, or one that no condition tests. */
void adj_subject_tag(AdjSubject *subject, const AdjCharts *charts, const char *word, gboolean on);
/* So much more of its strength has been lost since the subject was made. */
void adj_subject_lose(AdjSubject *subject, int losses);

/* One of its amounts or counts; zero if there is no such. `subject` may be NULL. */
AdjFraction adj_subject_amount(const AdjSubject *subject, const char *name);
/* Whether a condition holds, comparisons and all. Either subject may be NULL. */
gboolean adj_subject_meets(const AdjCondition *condition, const AdjSubject *unit, const AdjSubject *enemy);
