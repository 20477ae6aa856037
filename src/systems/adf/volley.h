/* One volley, for a fire order or for the defenders of a charge: its aim, its roll and its hits. */
#pragma once

#include "systems/adf/blow.h"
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
    const AdjKeys *keys;         /* of those that can */
    const AdfTarget *target;
    AdjMessage title;
    gboolean is_modified; /* the umpire's +N or -N belongs to it */
    gboolean is_range_assumed;
    gboolean counts_ammunition;
} AdfVolley;

/* A volley as it has been aimed. Like the next, it has no padding. */
typedef struct {
    int points;
    int dice;
    int drm;
    guint firer;    /* the unit that it is rolled for: the worst placed */
    guint armament; /* and which of its weapons */
    int strength;   /* of all who fire */
    int stands;     /* the same */
} AdfShot;

/* What comes of it. */
typedef struct {
    AdjBlow on_targets;
    AdjBlow on_firers;
    gboolean given_hits_call_for_check; /* as a bare number on the book's table does */
} AdfEffect;

/* In the plan's memory. */
AdfShooter *adf_shooter(const AdjRun *run, AdjPlan *plan, const AdjRecord *unit, AdjValue distance);
/* The weapon that reaches farthest, and how far. */
const AdjHeading *adf_longest_weapon(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach);
/* Why the unit cannot fire at all, or ADJ_NO_MESSAGE. */
AdjMessage adf_cannot_fire(const AdjRun *run, const AdjRecord *unit);

/* Shows the firepower, dice and modifier. `firers` has a condition for each unit of the volley; those that
 * have routed since the order began do not fire. */
AdfShot adf_aim(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers);
/* The band in which it fires: the last, for one that is fired beyond its range. */
const AdjHeading *adf_band_fired(const AdjCharts *charts, const AdfArmament *armament);

/* Whether it has any dice and any firepower. */
gboolean adf_is_a_shot(const AdfShot *shot);

/* What a shot may be expected to do to its targets, by the book's table. */
typedef struct {
    double chance_of_loss;
    double average_loss;
    double chance_of_effect;
} AdfProspect;

AdfProspect adf_shot_prospect(const AdjWork *work, const AdfVolley *volley, const AdfCondition *firers,
                              const AdfShot *shot);

/* Each of these two gives FALSE when the step must return and wait. The first plays the moment `fire-roll`,
 * if there is a shot. */
gboolean adf_shoot(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, const AdfShot *shot,
                   gboolean losses_are_given, AdfEffect *effect);
/* The second plays `hits` for one target, which it adds to that target's share and to `on_firers`. */
gboolean adf_meet_hits(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers,
                       const AdfShot *shot, const AdfUnit *target, const AdfCondition *condition,
                       AdjBlow *share, AdjBlow *on_firers);
/* Whether one of the volley's units fires in it. */
gboolean adf_is_firing(const AdfVolley *volley, const AdfCondition *firers, guint index);
