/* A unit as the steps of a procedure hold it: what cannot change in one order, apart from what can. */
#pragma once

#include "systems/adf/adf.h"

/* It has no padding, so that equal ones are equal byte for byte. */
typedef struct {
    int strength;
    int stragglers;
    AdfMorale morale;
    int losses; /* hits taken in this order */
    int horse_hits;
    AdjFate fate; /* of its attached leader */
    gboolean was_checked;
    gboolean owes_check;
} AdfCondition;

typedef struct {
    const AdjCharts *charts;
    AdjSubject subject;
    AdjArm arm;
    const AdjHeading *grade;
    int full_strength;
    int first_stand;      /* the figures of the stand that it would lose first */
    int horse_hits_first; /* of a withdrawing battery */
    gboolean is_limbered;
    gboolean halts_under_fire; /* as a road column does */
    AdjLeaders leaders;
    int fire_benefit;  /* of the attached leader */
    int losses_before; /* that the check which it is paying fell due for */
    AdfCondition start;
    /* Caught during a continuous move, it starts as it was then. The march still ends as it did. */
    gboolean is_on_the_way;
    AdfCondition after_the_march;
} AdfUnit;

#define ADF_ON_THE_WAY_WORD(whose)                                                                \
    {                                                                                             \
        "on-the-way", N_("Caught during its continuous move"), whose, "continuous-movement", TRUE \
    }

/* AdjStand, the larger first, with losses and stragglers taken in the order of the rules. Free the array. */
GArray *adf_stands_of(const AdjCharts *charts, const AdjRecord *unit);

AdfUnit adf_unit(AdjRun *run, const AdjRecord *record);
/* One for each member, in the plan's memory. An adjacent leader is shared out among them. */
AdfUnit *adf_units(AdjRun *run, AdjPlan *plan, const AdjParty *party);
/* The same for a list of keys. Free the array. */
AdfUnit *adf_units_listed(AdjRun *run, AdjValue keys);
/* Takes back the disorder and the stragglers that come only at the end of a continuous move. */
void adf_catch_on_the_way(AdfUnit *unit, const AdjRecord *record);
/* Warns that the word `on-the-way` means nothing if none of the party has moved continuously. */
void adf_judge_on_the_way(AdjRun *run, const AdjParty *party);
void adf_unit_tag(AdfUnit *unit, const char *word);
/* Its tags under guns in its rear, where cover that faces the front is no help. */
AdjSubject adf_subject_from_behind(const AdjRun *run, const AdjRecord *record);
/* Its tags in that condition. */
AdjSubject adf_subject(const AdfUnit *unit, const AdfCondition *condition);

/* Counting its stragglers as losses, as morale does. */
gboolean adf_feels_depleted(const AdfUnit *unit, const AdfCondition *condition);
/* No more hits than this can do it any harm. */
int adf_most_hits(const AdfUnit *unit, const AdfCondition *condition);
void adf_take_hits(const AdfUnit *unit, AdfCondition *condition, int hits);
/* Routing makes stragglers losses. */
void adf_change_morale(AdfCondition *condition, AdfMorale morale);
/* That many states worse, or better if negative, within the four. */
AdfMorale adf_worsened(AdfMorale morale, int states);

/* The odds of its losses and its morale. */
guint adf_report_unit(const AdfUnit *unit, const AdfCondition *condition, AdjOutcome *outcomes);
