/* One casualty roll, for a fire order or for one side of a close action or firefight. */
#pragma once

#include "systems/snb3/unit.h"

/* A regiment's muskets, or those guns of a battery that are of one kind. */
typedef struct {
    const AdjHeading *weapon;
    const AdjHeading *ranges; /* the weapon itself, or a gun's class */
    const AdjHeading *band;   /* NULL beyond range */
    const AdjCell *each;      /* the percentage for a casting or a gun */
    int guns;
    const AdjCell *bore;    /* a siege gun's multiplier, or NULL */
    const AdjCell *ranging; /* a mortar's, or NULL */
    int corrections;
} SnbArmament;

typedef struct {
    AdjFraction ammunition;   /* what a regiment's fire is multiplied by */
    AdjKey holder;            /* whose ammunition it spends */
    int runs_low_on;          /* 0 when no roll can */
    const AdjCell *threshold; /* where that came from, unless the umpire set it */
    gboolean is_last_shot;
    AdjKey mark; /* the target that its mortars range on */
    guint count;
    SnbArmament armaments[];
} SnbShooter;

enum { SNB_DEEPEST_RANK = 6 };

/* Of a column among the firers, one regiment fires. Of a column among the targets, the front is aimed at. */
typedef struct {
    guint count;
    const SnbUnit *units;
    SnbShooter **shooters; /* NULL for a unit that cannot fire */
    guint n_targets;
    const SnbUnit *targets;
    AdjMessage title;
    const AdjQuantity *quantity; /* snb_percent for an order's own volley, which then shows its band too */
    gboolean stops_on_failing;   /* a unit that fails its test does not fire */
    gboolean is_range_assumed;
} SnbVolley;

/* A volley that has been worked out, and is still to be rolled. */
typedef struct {
    AdjFraction percent; /* negative when nobody is left to fire */
    AdjFraction *shares; /* for each target, its part of the percentage; those aimed at add up to 1 */
} SnbAim;

void snb_aim_clear(SnbAim *aim);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SnbAim, snb_aim_clear)

typedef struct {
    int hits;           /* on the targets that were aimed at */
    int roll;           /* 0 when there was none */
    gboolean is_rolled; /* the roll decided the hits, and so those behind a column's front too */
    guint32 fired;      /* a bit for each of the first 32 units that fired; any after those did too */
} SnbEffect;

gboolean snb_is_firing(const SnbVolley *volley, const SnbCondition *firers, guint index);
/* FALSE for a regiment behind the front of a column. */
gboolean snb_is_aimed_at(const SnbUnit *target);
/* For one that is behind, the share of the fire at its front that reaches it; NULL if none does. */
const AdjCell *snb_reach_of(const SnbUnit *target);

gboolean snb_did_fire(const SnbVolley *volley, const SnbEffect *effect, guint index);
gboolean snb_runs_low(const SnbVolley *volley, const SnbEffect *effect, guint index);

/* Why the unit cannot fire at that distance (which may be ADJ_NONE), or ADJ_NO_MESSAGE. */
AdjMessage snb_cannot_fire(const AdjRun *run, const AdjRecord *unit, AdjValue distance);
/* The row of ranges that reaches farthest, and how far. */
const AdjHeading *snb_longest_ranges(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach);
/* In the plan's memory. With no distance it fires at the band called `medium`. */
SnbShooter *snb_shooter(const AdjRun *run, AdjPlan *plan, const AdjMember *firer, const AdjParty *targets);
void snb_spare_smaller_batteries(SnbShooter **shooters, const SnbUnit *units, guint count);
/* Mortars start afresh when they limber or move, and when their target moves. */
void snb_lose_the_range(AdjRun *run, AdjKey battery);
void snb_spoil_aim_at(AdjRun *run, AdjKey target);
/* How many ranks of a column fire reaches. */
guint snb_depth_of_fire(const AdjCharts *charts);

/* Shows the percentage. */
SnbAim snb_aim(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers,
               const SnbCondition *targets);
/* Rolls, unless the hits are known and no ammunition hangs on it. FALSE when the step must return. */
gboolean snb_shoot(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, const SnbAim *aim,
                   gboolean hits_are_known, SnbEffect *effect);
/* The hits that fall on each target. The caller frees them. */
int *snb_deal_hits(const SnbVolley *volley, const SnbAim *aim, const SnbEffect *effect);
/* What the roll did to the firers' ammunition, and a mortar's aim. */
void snb_spend(AdjRun *run, const SnbVolley *volley, const SnbEffect *effect);
