/* One roll on the fire table, for a fire order or for the defenders of a charge. */
#pragma once

#include "systems/adf/target.h"

/* A regiment's muskets, or those sections of a battery that have one kind of gun. */
typedef struct {
    const AdjHeading *weapon;
    const AdjHeading *band; /* NULL beyond range */
    int count;
} AdfArmament;

typedef struct {
    guint count;
    AdfArmament armaments[];
} AdfShooter;

typedef struct {
    guint count;
    const AdfUnit *units;
    const AdfShooter **shooters; /* NULL for a unit that cannot fire */
    AdjMessage title;
    gboolean is_modified; /* the umpire's +N or -N belongs to it */
    gboolean is_range_assumed;
    gboolean counts_ammunition;
} AdfVolley;

typedef struct {
    const AdjCharts *charts;
    int points;
    int dice;
    int drm;
} AdfShot;

typedef struct {
    int hits;
    gboolean calls_for_check;
    gboolean spends_ammunition;
} AdfEffect;

/* In the plan's memory. */
AdfShooter *adf_shooter(const AdjRun *run, AdjPlan *plan, const AdjRecord *unit, AdjValue distance);
/* The weapon that reaches farthest, and how far. */
const AdjHeading *adf_longest_weapon(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach);
/* Why the unit cannot fire at all, or ADJ_NO_MESSAGE. */
AdjMessage adf_cannot_fire(const AdjRun *run, const AdjRecord *unit);

/* Shows the firepower, dice and modifier. `firers` has a condition for each unit of the volley; those that
 * have routed since the order began do not fire. */
AdfShot adf_aim(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, const AdfTarget *target);

AdjDice adf_shot_dice(const AdfShot *shot);
/* The cell of the fire table for a natural total. */
const AdjCell *adf_shot_result(const AdfShot *shot, int total);

/* Whether it has any dice and any firepower. */
gboolean adf_is_a_shot(const AdfShot *shot);

/* Rolls, if there is a shot and anything left to roll for. FALSE when the step must return and wait. */
gboolean adf_shoot(AdjWork *work, const AdfVolley *volley, const AdfShot *shot, gboolean losses_are_given,
                   AdfEffect *effect);
