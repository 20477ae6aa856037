/* What every rule system reads in a unit's books, and what each does to them in the same way. */
#pragma once

#include "charts/ladder.h"
#include "engine/kit/quantities.h"
#include "engine/resolve/run.h"
#include "model/limits.h"

/* Its state, and the one of ours that this counts as: see charts/ladder.h. */
guint adj_rung_of(const AdjCharts *charts, const AdjRecord *unit);
guint adj_morale_of(const AdjCharts *charts, const AdjRecord *unit);
void adj_run_set_rung(AdjRun *run, AdjKey unit, guint rung);
void adj_run_set_morale(AdjRun *run, AdjKey unit, guint morale);
/* Tags the subject with another state, and with the one that this counts as. */
void adj_subject_change_rung(AdjSubject *subject, const AdjCharts *charts, guint from, guint to);
/* Its row of the chart `grades`, or the first for a unit that has none. */
const AdjHeading *adj_grade_of(const AdjCharts *charts, const AdjRecord *unit);
/* Its strength less its stragglers. */
int adj_in_the_ranks(const AdjRecord *unit);

/* Gives back so much of the strength that it has lost, and says so. */
void adj_run_recover(AdjRun *run, AdjKey unit, int strength);
/* Says to move it back, and takes from it its cover and any breakthrough. */
void adj_run_fall_back(AdjRun *run, AdjKey unit, AdjFraction distance);

/* The slots of `lose`, for units that `who` allows. */
#define ADJ_LOSE_SLOTS(who)                                                               \
    {                                                                                     \
        {ADJ_PARTY("unit", N_("Unit"), who), ADJ_ROLE_ACTOR, NULL, ADJ_WHO_TROOPS},       \
        {                                                                                 \
            .field = { "count", N_("Losses"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH } \
        }                                                                                 \
    }
/* The whole of `lose`, given what so many losses do to one unit. Where that says nothing, it has no effect.
 */
void adj_run_lose(AdjRun *run, void (*lose)(AdjRun *run, const AdjRecord *unit, int count));
