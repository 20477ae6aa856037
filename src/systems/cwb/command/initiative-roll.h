/* A leader's roll for initiative, as a step of any plan. */
#pragma once

#include "systems/cwb/cwb.h"

/* The rows of the chart `initiative-results`, in order. */
typedef enum { CWB_LOOSE_CANNON, CWB_INITIATIVE_FAILS, CWB_INITIATIVE_SUCCEEDS } CwbInitiativeResult;

/* Plain data, for a plan's setup. */
typedef struct {
    const AdjCharts *charts;
    AdjKey leader;
    int rating;
    int anti_initiative; /* of all his superiors; zero it where it does not apply */
} CwbInitiative;

extern const AdjQuantity cwb_initiative_points, cwb_roll_needed, cwb_initiative;
/* For the figures of a procedure that has the step. */
#define CWB_INITIATIVE_QUANTITIES &cwb_initiative_points, &cwb_roll_needed, &cwb_initiative

CwbInitiative cwb_initiative_of(const AdjRun *run, const AdjRecord *leader);
/* A whole step. The result is left as it was while the roll is missing. */
void cwb_work_initiative(AdjWork *work, const CwbInitiative *initiative, CwbInitiativeResult *result);
guint cwb_report_initiative(const AdjCharts *charts, CwbInitiativeResult result, AdjOutcome *outcomes);
