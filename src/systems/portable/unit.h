/* A unit as steps hold it: how it strikes, what a hit does to it, and how that reaches the books. */
#pragma once

#include "systems/portable/portable.h"

/* What an order has done to a unit so far. */
typedef struct {
    int hits;
    PortableMorale morale;
    AdjFate fate;      /* of the commander who is with it */
    int back;          /* the squares that it falls back */
    AdjBlow aftermath; /* whatever else the commander's roll does to it, by the umpire's book */
} PortableCondition;

/* It points only into the charts. A lone commander is a unit whose attached leader is himself. */
typedef struct {
    const AdjCharts *charts;
    AdjSubject subject;
    const AdjHeading *grade;
    AdjLeaders leaders;
    gboolean is_commander;
    int owed_modifier; /* of a check that a table called for; more is worse */
    PortableCondition start;
} PortableUnit;

typedef enum { PORTABLE_BY_FIRE, PORTABLE_IN_COMBAT } PortableBlow;

/* It is still taken where limited commanders give it no effect. */
#define PORTABLE_COMMANDER_WORD                                           \
    {                                                                     \
        "commander", N_("Commander next to it"), .owner = ADJ_OWNER_ACTOR \
    }

/* The state that a row of results names in its column `morale`. */
PortableMorale portable_state_in(const AdjCharts *charts, const AdjHeading *result);
gboolean portable_is_mounted(const AdjRecord *unit);
/* Its value in the chart `movement`. */
const AdjCell *portable_pace(const AdjCharts *charts, const AdjRecord *unit);

/* For any order that moves a unit by its own choice. */
AdjMessage portable_cannot_move(const AdjRun *run, const AdjMember *member);
void portable_set_off(AdjRun *run, const AdjRecord *unit);

PortableUnit portable_unit(AdjRun *run, const AdjRecord *record);
/* The same for a unit that shoots or fights, with a warning if a commander beside it is of no help. */
PortableUnit portable_fighter(AdjRun *run, const AdjRecord *record);

/* Rolls to hit, with the modifier whose lines have just been written. FALSE for a miss, or a missing roll. */
gboolean portable_strike(AdjWork *work, AdjMessage title, const PortableUnit *unit, PortableBlow blow,
                         int modifier);
/* Whether the hits on a unit are the umpire's to give, so that nobody rolls for them. From the book, it asks.
 */
gboolean portable_hits_are_given(AdjWork *work, const PortableUnit *unit);
/* A step's end: the hits that the condition holds, or the umpire's, take effect. */
void portable_suffer(AdjWork *work, const PortableUnit *unit, PortableBlow blow,
                     PortableCondition *condition);
/* A whole step: a commander rolls if he, or his unit, was hit. */
void portable_risk_commander(AdjWork *work, const PortableUnit *unit, PortableCondition *condition);
/* Its hits, its state and its commander's fate, for a plan's report. */
guint portable_report(const PortableUnit *unit, const PortableCondition *condition, AdjOutcome *outcomes);

/* Puts a unit in a state. One that routs is removed, and counts against its side. */
void portable_set_morale(AdjRun *run, AdjKey unit, PortableMorale morale);
/* Enters the condition in the books, and says it. FALSE when nothing befell the unit. */
gboolean portable_announce(AdjRun *run, const PortableUnit *unit, const PortableCondition *condition);
/* What a table of the umpire's book does to it. */
void portable_take_blow(AdjRun *run, const AdjRecord *record, const AdjBlow *blow);
