/* The steps of a charge, apart from the order that sets it up and reads out its result. */
#pragma once

#include "systems/adf/volley.h"

typedef enum { ADF_DEFENDERS, ADF_ATTACKERS } AdfCamp;

enum { ADF_MOST_IN_A_CHARGE = 32 };

typedef struct {
    guint n_defenders;
    guint n_units;
    const AdfUnit *units;               /* the defenders, then the attackers */
    AdfVolley volley;                   /* the defenders' */
    const AdfTarget *target;            /* the attackers, as that volley sees them */
    const AdjKeys *camps[2];            /* by AdfCamp */
    AdjKey sides[2];                    /* by AdfCamp */
    guint places[ADF_MOST_IN_A_CHARGE]; /* each unit's turn, within its camp, to take an odd loss */
} AdfCharge;

/* The units of one camp that are still in the fight. */
typedef struct {
    guint count;
    guint lead; /* the strongest of them, among the charge's units */
    int figures;
    guint members;      /* a bit for each */
    guint before_first; /* how many take an odd loss before the charge's first unit does */
    int total;          /* its impact roll, with modifiers */
} AdfForce;

typedef struct {
    AdfForce forces[2];     /* by AdfCamp */
    int hits;               /* of the defensive fire */
    guint firers;           /* a bit for each unit that gave it */
    gboolean halts_columns; /* its result calls for a check, and there is a road column to halt */
    gboolean is_decided;
    AdfCamp winner;
    gboolean made_contact;
    guint result; /* one more than the row of the chart `impact-results`; 0 when none was read */
    AdfCondition conditions[];
} AdfChargeProgress;

extern const AdjQuantity adf_attack, adf_defence;

guint adf_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes);
void adf_charge_plan(AdjPlan *plan, const AdfCharge *charge);
