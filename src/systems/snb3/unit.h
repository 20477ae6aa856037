/* A unit as the steps of a procedure hold it, and the morale test that they all share. */
#pragma once

#include "systems/snb3/snb3.h"

/* It has no padding, so that equal ones are equal byte for byte. */
typedef struct {
    int strength;
    SnbMorale morale;
    int losses; /* in this order */
    AdjFate fate;
    gboolean was_tested;
    gboolean has_failed;
    gboolean owes_test;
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
    int full_strength;
    int lost_before;   /* in the whole battle, before this order */
    int lost_just_now; /* the part of that which called for the test that it owes */
    guint rank;        /* 1 for the front of a column that takes part as one; 0 outside any */
    guint place;       /* 0 if the first of a party's odd hits falls on it, and so on */
    SnbMorale at_best; /* no test or rally leaves it better than this */
    AdjLeaders leaders;
    SnbCondition start;
} SnbUnit;

gboolean snb_has_lasting_disorder(const AdjContext *context, const AdjRecord *unit);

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
/* Shows the figure `morale`, and gives the unit that state or the umpire's. */
void snb_settle_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbMorale morale);
SnbMorale snb_worsened(SnbMorale morale, int states);

typedef enum {
    SNB_TEST_PLAIN = 0,
    SNB_TEST_RALLY = 1 << 0,    /* passing improves its state, and failing leaves it */
    SNB_TEST_MODIFIED = 1 << 1, /* the umpire's +N or -N belongs to this test */
    SNB_TEST_INTERIM = 1 << 2,  /* the figure `morale` is what comes of the whole order, not of this */
    SNB_TEST_GOING_IN = 1 << 3, /* an attacker's, which halts if it fails */
} SnbTest;

/* Each of these two is the whole of a step. */
void snb_test_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbTest kind);
void snb_risk_leader(AdjWork *work, const SnbUnit *unit, SnbCondition *condition);

/* The odds of its losses and its morale. */
guint snb_report_unit(const SnbUnit *unit, const SnbCondition *condition, AdjOutcome *outcomes);
