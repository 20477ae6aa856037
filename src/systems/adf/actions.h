/* Actions and reactions. The sequence of play is advice, so breaking it only warns. */
#pragma once

#include "systems/adf/adf.h"

typedef enum { ADF_ACTION, ADF_ACTION_OR_REACTION } AdfActing;

/* Books that many actions to a unit. */
void adf_act(AdjRun *run, const AdjRecord *unit, AdfActing acting, AdjFraction cost);
void adf_party_acts(AdjRun *run, const AdjParty *party, AdfActing acting, AdjFraction cost);
/* The actions, or reactions, that the unit has in this phase. */
AdjFraction adf_actions_allowed(const AdjContext *context, const AdjRecord *unit);
/* What an ordinary order costs. */
AdjFraction adf_one_action(const AdjRun *run);
/* A whole active turn's actions. */
AdjFraction adf_whole_turn(const AdjRun *run);

/* The objection to any action by a road column that has been ordered to deploy. */
AdjMessage adf_must_deploy_first(const AdjRun *run, const AdjRecord *unit);
/* Forbids a leader reaction unless one of the party has a good enough leader attached. */
void adf_require_reaction_leader(AdjRun *run, const AdjParty *party);
