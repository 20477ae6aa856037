/* A unit as the steps of a procedure hold it: what cannot change in one order, apart from what can. */
#pragma once

#include "systems/adf/adf.h"

/* It has no padding, so that equal ones are equal byte for byte. */
typedef struct {
    int strength;
    int stragglers;
    guint rung;       /* its state */
    AdfMorale morale; /* what that counts as */
    int losses;       /* hits taken in this order */
    int horse_hits;
    int recovered;  /* strength that has come back in this order */
    int ammunition; /* steps by which it has run down in this order */
    AdjFate fate;   /* of its attached leader */
    gboolean was_checked;
    gboolean owes_check; /* one has been called for, and not yet taken */
    int check_modifier;  /* of that check */
    gboolean is_stopped; /* its order does not take effect */
} AdfCondition;

typedef struct {
    const AdjCharts *charts;
    AdjSubject subject;
    AdjArm arm;
    const AdjHeading *grade;
    int full_strength;
    guint stands; /* at full strength */
    gboolean loses_smaller_first;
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
