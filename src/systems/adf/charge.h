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
    const AdjKeys *camps[2];            /* by AdfCamp */
    AdjKey sides[2];                    /* by AdfCamp */
    guint places[ADF_MOST_IN_A_CHARGE]; /* each unit's turn, within its camp, to take an odd loss */
    gboolean book_reads_units;          /* in the impact or its result */
} AdfCharge;

/* The units of one camp that are still in the fight. */
typedef struct {
    guint count;
    guint lead;       /* the strongest of them, among the charge's units */
    AdfCondition led; /* that unit, as it closed */
    int figures;
    int stands;         /* counted only if the book reads them */
    guint members;      /* a bit for each */
    guint before_first; /* how many take an odd loss before the charge's first unit does */
    int modifier;       /* of its impact */
} AdfForce;

typedef enum {
    ADF_UNDECIDED,
    ADF_NO_CONTACT, /* one camp broke or stopped short */
    ADF_WON,
    ADF_DRAWN, /* the defenders stay where they are, and so count as the winners */
} AdfVerdict;

typedef struct {
    AdfForce forces[2];     /* by AdfCamp */
    guint coming_on;        /* a bit for each attacker that has set off */
    AdfShot shot;           /* the defensive fire */
    AdjBlow fire;           /* what that does to the attackers */
    guint firers;           /* a bit for each unit that gave it */
    gboolean halts_columns; /* it calls for a check, and there is a road column to halt */
    gboolean is_fought;     /* the impact has been rolled */
    gboolean is_void;       /* and is to have no result */
    gboolean wins[2];       /* by AdfCamp, as the book has said so far */
    int totals[2];          /* the same; they are only shown */
    int margin;
    AdfVerdict verdict;
    AdfCamp winner;
    AdfCondition conditions[];
} AdfChargeProgress;

AdfCamp adf_enemy_of(AdfCamp camp);
/* The odds are about so many of its first units. */
guint adf_charge_count_reported(const AdfCharge *charge);

extern const AdjQuantity adf_attack, adf_defence;

guint adf_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes);
void adf_charge_plan(AdjPlan *plan, const AdfCharge *charge);
/* Adds the steps from contact to the result of the impact. */
void adf_impact_plan(AdjPlan *plan);
