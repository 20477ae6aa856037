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
    guint count;
    SnbArmament armaments[];
} SnbShooter;

enum { SNB_DEEPEST_RANK = 6 };

typedef struct {
    guint count;
    const SnbUnit *units;
    const SnbShooter **shooters; /* NULL for a unit that cannot fire */
    AdjMessage title;
    const AdjFigure *figure; /* snb_percent for an order's own volley, which then shows its band too */
    guint n_ranks;           /* that many at the head of the units are a column, of which one fires */
    guint depth;             /* that many ranks of a column are in the line of fire; 0 for any other target */
    const SnbUnit *targets;
    gboolean stops_on_failing; /* a unit that fails its test does not fire */
    gboolean is_range_assumed;
} SnbVolley;

typedef struct {
    int hits[SNB_DEEPEST_RANK]; /* on each rank; on any other target, all in the first */
    int roll;                   /* 0 when there was none */
    guint32 fired;              /* a bit for each of the first 32 units that fired; any after those did too */
} SnbEffect;

gboolean snb_did_fire(const SnbVolley *volley, const SnbEffect *effect, guint index);
gboolean snb_runs_low(const SnbVolley *volley, const SnbEffect *effect, guint index);

/* Why the unit cannot fire at that distance (which may be ADJ_NONE), or ADJ_NO_MESSAGE. */
AdjMessage snb_cannot_fire(const AdjRun *run, const AdjRecord *unit, AdjValue distance);
/* The row of ranges that reaches farthest, and how far. */
const AdjHeading *snb_longest_ranges(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach);
/* In the plan's memory. With no distance it fires at the band called `medium`. */
SnbShooter *snb_shooter(const AdjRun *run, AdjPlan *plan, const AdjMember *firer, AdjKey target);
/* How many ranks of a column fire reaches. */
guint snb_depth_of_fire(const AdjCharts *charts);

/* Shows the percentage, and gives it; negative when nobody is left to fire. */
AdjFraction snb_aim(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers,
                    const AdjSubject *target);
/* Rolls, unless the hits are known and no ammunition hangs on it. FALSE when the step must return. */
gboolean snb_shoot(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, AdjFraction percent,
                   gboolean hits_are_known, SnbEffect *effect);
/* Those that fall on one of the targets: by rank in a column, and otherwise dealt out in turn. */
int snb_hits_on(const SnbVolley *volley, const SnbEffect *effect, guint target, guint n_targets);
/* What the roll did to the firers' ammunition, and a mortar's aim. */
void snb_spend(AdjRun *run, const SnbVolley *volley, const SnbEffect *effect);
