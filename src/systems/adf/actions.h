/* Actions and reactions. The sequence of play is advice, so breaking it only warns. */
#pragma once

#include "systems/adf/adf.h"

typedef enum { ADF_ACTION, ADF_ACTION_OR_REACTION } AdfActing;

typedef struct {
    AdjDeed deed;
    AdfActing acting;
    AdjFraction cost;
    /* It cannot be played without the app, so it is counted even where `count-actions` is off. */
    gboolean is_always_entered;
} AdfAction;

/* Remembers the deed and books its cost, with a warning for a unit that has not that much left.
 * A breakthrough costs nothing, and any other action gives up one that was earned. */
void adf_act(AdjRun *run, const AdjRecord *unit, AdfAction action);
void adf_party_acts(AdjRun *run, const AdjParty *party, AdfAction action);
/* Whether the order is the unit's breakthrough. Without the word, a move or a charge is its next action. */
gboolean adf_breaks_through(const AdjRun *run, const AdjRecord *unit);
/* Whether it has done anything in this phase, and so cannot declare what takes a whole turn. */
gboolean adf_has_acted(const AdjRecord *unit);
/* The actions, or reactions, that the unit has in this phase. */
AdjFraction adf_actions_allowed(const AdjContext *context, const AdjRecord *unit);
/* What an ordinary order costs. */
AdjFraction adf_one_action(const AdjRun *run);
/* A whole active turn's actions. */
AdjFraction adf_whole_turn(const AdjRun *run);

/* Whether it is a road column that fire has halted. */
gboolean adf_must_deploy(const AdjContext *context, const AdjRecord *unit);
/* The objection to any action by a road column that has been ordered to deploy. */
AdjMessage adf_must_deploy_first(const AdjRun *run, const AdjRecord *unit);
/* Forbids a leader reaction unless one of the party has a good enough leader attached. */
void adf_require_reaction_leader(AdjRun *run, const AdjParty *party);
