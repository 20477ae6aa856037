/* Movement points, and what a unit gives up by spending them. */
#pragma once

#include "systems/cwb/unit.h"

/* A slot for how far off the nearest enemy is, which only the map can tell. */
#define CWB_ENEMY_SLOT                                                                                 \
    {                                                                                                  \
        {"enemy", N_("Nearest enemy"), ADJ_TYPE_DISTANCE, .flags = ADJ_FIELD_OPTIONAL}, ADJ_ROLE_RANGE \
    }

/* A distance of the chart `field-distances`. */
AdjValue cwb_field_distance(const AdjCharts *charts, const char *row);
/* FALSE when no distance was given. */
gboolean cwb_is_nearer(AdjValue distance, AdjValue than);

/* Warns unless it is that kind of phase, and the party's own. */
void cwb_advise_phase(AdjRun *run, const AdjParty *party, const char *kind);
/* Whether the unit is on the map, in its own side's phase of that kind. */
gboolean cwb_may_act(const AdjContext *context, const AdjRecord *unit, const char *kind);

/* What the unit has left this phase, with its working. `work` may be NULL. */
AdjFraction cwb_points_left(const AdjRun *run, AdjWork *work, const AdjRecord *unit);
/* An objection to any order that would take diggers out of their hex. */
AdjMessage cwb_is_held_by_digging(const AdjRun *run, const AdjMember *member);
/* The unit leaves its hex by its own choice. */
void cwb_set_off(AdjRun *run, AdjKey unit);
