/* Close combat, as a plan's steps. */
#pragma once

#include "systems/cwb/combat/volley.h"

typedef enum { CWB_ATTACKER, CWB_DEFENDER } CwbRole;

/* Each array is by CwbRole. */
typedef struct {
    const CwbStack *stacks[2];
    CwbVolley volleys[2]; /* with no firers for a stack that cannot fire */
    AdjKey sides[2];
    gboolean winner_is_given;
    int most_stragglers; /* that the defender's first check can cause */
} CwbCharge;

typedef enum { CWB_UNDECIDED, CWB_ROLL_AGAIN, CWB_ATTACKER_WINS, CWB_DEFENDER_WINS } CwbVerdict;

typedef struct {
    CwbCondition conditions[2];
    guint8 verdict;  /* a CwbVerdict */
    guint8 fired[2]; /* whether each has had its shot */
    guint8 unused;   /* fills what would be padding */
} CwbChargeProgress;

extern const AdjQuantity cwb_attack, cwb_defence;

void cwb_charge_plan(AdjPlan *plan, const CwbCharge *charge);
guint cwb_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes);
