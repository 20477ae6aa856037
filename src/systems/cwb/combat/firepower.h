/* The fire points of those who fire together, from fire levels and pooled guns. */
#pragma once

#include "systems/cwb/combat/stack.h"

typedef struct {
    const CwbUnit *unit;
    const AdjHeading *band; /* NULL in close combat */
    int hexes;              /* of its line that fire */
    gboolean is_stacked;    /* it shares a hex with the others that are */
    guint place;            /* in its own stack, in close combat */
    AdjFraction yield;      /* what it makes of the room in its hex; cwb_rank_firers() fills it in */
} CwbFirer;

typedef struct {
    const AdjCharts *charts;
    guint count;
    CwbFirer *firers;
    gboolean at_troops; /* and not at guns or wagons */
} CwbFirers;

/* A hex fires only so much, so those who share one are put in order: the most telling fire first. */
void cwb_rank_firers(CwbFirers *firers);
/* `losses` is what their stack has suffered so far, or NULL. */
AdjFraction cwb_fire_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses);
gboolean cwb_has_small_arms(const CwbFirers *firers);
/* Takes the guns' ammunition from the pool, and marks small arms low if they have run low. */
void cwb_spend_ammunition(AdjRun *run, const CwbFirers *firers, gboolean runs_low);
