/* The steps of a charge, apart from the order that sets it up and reads out its result. */
#pragma once

#include "systems/adf/volley.h"

typedef enum { ADF_DEFENDERS, ADF_ATTACKERS } AdfCamp;

typedef struct {
    guint n_defenders;
    guint n_units;
    const AdfUnit *units; /* the defenders, then the attackers */
    AdfVolley volley;     /* the defenders' */
    AdjKey sides[2];      /* by AdfCamp */
} AdfCharge;

/* The units of one camp that are still in the fight. */
typedef struct {
    guint count;
    guint lead; /* the first of them, among the charge's units */
    int figures;
    guint members; /* a bit for each */
    int total;     /* its impact roll, with modifiers */
} AdfForce;

typedef struct {
    AdfForce forces[2]; /* by AdfCamp */
    int hits;           /* of the defensive fire */
    gboolean is_decided;
    AdfCamp winner;
    gboolean made_contact;
    guint result; /* one more than the row of the chart `impact-results`; 0 when none was read */
    AdfCondition conditions[];
} AdfChargeProgress;

enum { ADF_MOST_IN_A_CHARGE = 32 };

extern const AdjFigure adf_attack, adf_defence;

guint adf_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes);
void adf_charge_plan(AdjPlan *plan, const AdfCharge *charge);
