/* The units and leaders in one hex, as steps hold them, and what befalls them in one order. */
#pragma once

#include "systems/cwb/combat/stragglers.h"

enum { CWB_MOST_IN_A_STACK = 12, CWB_MOST_LEADERS = 6 };

typedef struct {
    AdjSubject subject;
    AdjWho who;
    const AdjHeading *grade;
    const AdjHeading *weapon; /* or NULL */
    CwbMorale morale;
    int ranks;       /* its strength less its stragglers */
    int to_wreck;    /* the further casualties and stragglers that wreck it */
    AdjValue levels; /* its CWB_LEVELS */
    int hexes;       /* that its line covers */
    gboolean division_falls_with_it;
    gboolean is_deployed; /* in line or unlimbered */
    gboolean is_low;      /* of guns: the pool is empty or out of reach */
} CwbUnit;

typedef struct {
    AdjKey key;
    AdjKey named_by; /* the unit whose figure `fate` is his; ADJ_NO_KEY if a senior is with the same one */
    int rating;
} CwbLeader;

typedef struct {
    const AdjCharts *charts;
    AdjValue names;
    guint count;
    CwbUnit units[CWB_MOST_IN_A_STACK]; /* from the top down */
    guint struck;                       /* the one that takes the casualties */
    guint n_leaders;
    CwbLeader leaders[CWB_MOST_LEADERS]; /* the senior first */
    CwbMorale morale;                    /* the worst of its units' */
    int owed_modifier;                   /* of a check that a table called for; more is worse */
    gboolean is_in_zone;                 /* guns that limber here roll for loss */
    gboolean yields;                     /* it takes even a retreat that it could ignore */

    /* Found once, since counting the odds tags a stack thousands of times. */
    struct {
        AdjTag states[CWB_ROUTED + 1];
        AdjTag wrecked, division_wrecked, low, with_guns, limbered;
        AdjTags of_the_hex; /* those that a retreat leaves behind */
    } tags;
} CwbStack;

typedef enum { CWB_NO_CHECK, CWB_CHECK, CWB_CHECK_UP_1, CWB_CHECK_UP_2 } CwbCheck;

/* A stack's part of a plan's progress. */
typedef struct {
    gint16 lost[CWB_MOST_IN_A_STACK];
    gint16 strayed[CWB_MOST_IN_A_STACK];
    gint16 casualties; /* from fire */
    gint16 guns_lost;  /* in limbering */
    guint8 fates[CWB_MOST_LEADERS];
    guint8 morale;
    guint8 back;    /* hexes of retreat */
    guint8 ignored; /* hexes of a retreat that it need not make */
    guint8 was_checked;
    guint8 runs_low; /* from its own fire */

    /* What a fire result has yet to do. */
    guint8 has_half_casualty;
    guint8 straggler_check; /* a CwbHalf */
    guint8 check;           /* a CwbCheck */
} CwbCondition;

CwbUnit cwb_unit(const AdjRun *run, const AdjRecord *record);
/* In the plan's memory, with its first brigade struck. NULL, with the order rejected, when it is past
 * counting. */
CwbStack *cwb_stack(AdjRun *run, AdjPlan *plan, const AdjParty *party);
/* Fills in a stack of one. */
void cwb_stack_of_one(AdjRun *run, const AdjRecord *unit, CwbStack *stack);
/* The party as one stack if the order has the word `stacked`, and otherwise as a stack for each unit. */
CwbStack *cwb_stacks(AdjRun *run, AdjPlan *plan, const AdjParty *party, guint *count);
void cwb_stack_tag(CwbStack *stack, const char *word);
/* One flanking enemy is enough, whichever unit the word is given for. The stack then loses any cover that
 * faces the front, unless the order names it. */
void cwb_note_flank(AdjRun *run, CwbStack *stack);
void cwb_stack_remember(AdjRun *run, const CwbStack *stack, AdjDeed deed);
/* Takes from one of its units' tags what it has only in its own hex. */
void cwb_stack_leave_behind(const CwbStack *stack, AdjSubject *subject);

/* The unit that takes the casualties, and to which the figures of the whole stack belong. */
AdjKey cwb_struck_key(const CwbStack *stack);
CwbCondition cwb_stack_start(const CwbStack *stack);
int cwb_ranks(const CwbStack *stack, const CwbCondition *condition, guint unit);
/* The first brigade that is left, or else the first unit; -1 when the stack is wiped out. */
int cwb_top(const CwbStack *stack, const CwbCondition *condition);
gboolean cwb_has_unlimbered_guns(const CwbStack *stack, const CwbCondition *condition);
/* One of its units, as modifiers see it now. */
AdjSubject cwb_stack_subject(const CwbStack *stack, const CwbCondition *condition, guint unit);
/* The senior leader who has not fallen, or NULL. */
const CwbLeader *cwb_senior_leader(const CwbStack *stack, const CwbCondition *condition);
/* They leave its top brigade, if it has one. */
void cwb_straggle(const CwbStack *stack, CwbCondition *condition, int stragglers);

/* The worth, in C levels, of one hex of a brigade's line; its own hex is place 0. */
int cwb_hex_worth(const AdjCharts *charts, const CwbUnit *unit, int ranks, int place);
/* The best level that is worth no more than that, or NULL. */
const AdjHeading *cwb_level_worth(const AdjCharts *charts, int worth);
int cwb_worth_of(const AdjHeading *level);
