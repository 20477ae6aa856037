/* A unit as the steps of a procedure hold it. */
#pragma once

#include "systems/snb3/snb3.h"

/* It has no padding, so that equal ones are equal byte for byte. */
typedef struct {
    int strength;
    guint rung;       /* its state; snb_put_on_rung() sets this and the next */
    SnbMorale morale; /* what that counts as */
    int incoming;     /* hits from fire that it is about to take */
    int losses;       /* in this order */
    int recovered;    /* the same */
    int ammunition;   /* steps that a table has run it down */
    AdjFate fate;
    gboolean was_tested;
    gboolean has_failed;
    gboolean owes_test;
    int test_modifier;         /* of that test; more is worse */
    gboolean is_behind_broken; /* a regiment ahead of it in its column has broken in this order */
    guint fighter; /* in a fight that it is still in, 1 if it takes its side's first odd loss, and so on; or 0
                    */
} SnbCondition;

typedef struct {
    const AdjCharts *charts;
    AdjSubject subject;
    AdjWho who;
    const AdjHeading *grade;
    int men_each; /* to a casting */
    int stand;    /* castings on one */
    int full_strength;
    int lost_before;   /* in the whole battle, before this order */
    int lost_just_now; /* the part of that which called for the test that it owes */
    guint rank;        /* 1 for the front of a column that takes part as one; 0 outside any */
    guint place;       /* 0 if the first of a party's odd hits falls on it, and so on */
    guint at_best;     /* no test or rally leaves it on a better rung than this */
    AdjLeaders leaders;
    SnbCondition start;
} SnbUnit;

gboolean snb_has_lasting_disorder(const AdjContext *context, const AdjRecord *unit);
/* The best rung that rallying can bring it to. */
guint snb_rallies_to(const AdjContext *context, const AdjRecord *unit);

SnbUnit snb_unit(AdjRun *run, const AdjRecord *record);
/* One for each member, in the plan's memory. Odd hits fall on them in that order. */
SnbUnit *snb_units(AdjRun *run, AdjPlan *plan, const AdjParty *party);
void snb_unit_tag(SnbUnit *unit, const char *word);
AdjSubject snb_subject(const SnbUnit *unit, const SnbCondition *condition);

/* By castings at the start of the order. Of two alike, the one that is first on the roster is. */
gboolean snb_is_stronger(const SnbUnit *unit, const SnbUnit *other);

void snb_take_losses(const SnbUnit *unit, SnbCondition *condition, int losses);
/* Shows the figure `losses`, and takes that many or the umpire's. */
void snb_settle_losses(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, int losses);
void snb_put_on_rung(const SnbUnit *unit, SnbCondition *condition, guint rung);
/* Shows the figure `morale`, and gives the unit that state or the umpire's. */
void snb_settle_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, guint rung);
/* The stands that so many of its castings are on. */
int snb_stands(const SnbUnit *unit, int castings);
/* The castings that a blow's hits and stands would cost it. */
int snb_castings_hit(const SnbUnit *unit, const SnbCondition *condition, const AdjBlow *blow);
/* Lays all that a table did to it on its condition. */
void snb_take_blow(const SnbUnit *unit, SnbCondition *condition, const AdjBlow *blow);
/* The same for one of `count` units, which share the hits. Any stands are lost by the one in place 0. */
void snb_take_share(const SnbUnit *unit, SnbCondition *condition, AdjBlow blow, guint place, guint count);

typedef enum {
    SNB_TEST_PLAIN = 0,
    SNB_TEST_RALLY = 1 << 0,    /* the step is `rally`, not `check` */
    SNB_TEST_MODIFIED = 1 << 1, /* the umpire's +N or -N belongs to this test */
    SNB_TEST_INTERIM = 1 << 2,  /* the figure `morale` is what comes of the whole order, not of this */
    SNB_TEST_GOING_IN = 1 << 3, /* an attacker's, which halts if it fails */
} SnbTest;

/* Each of these two is the whole of a step. */
void snb_test_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbTest kind);
void snb_risk_leader(AdjWork *work, const SnbUnit *unit, SnbCondition *condition);

/* The odds of its losses and its morale. */
guint snb_report_unit(const SnbUnit *unit, const SnbCondition *condition, AdjOutcome *outcomes);
