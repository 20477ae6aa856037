/* The parts of aiming, moving, charging and forming that are the same whatever the rules. */
#pragma once

#include "engine/resolve/run.h"

/* The band of a row of ranges at that distance, or the umpire's; NULL beyond its reach. With no distance it
 * is the band called `usual`. */
const AdjHeading *adj_run_band(const AdjRun *run, const AdjHeading *ranges, AdjValue distance,
                               const char *usual);
typedef enum {
    ADJ_AIM_MISSING, /* the order needs a distance */
    ADJ_AIM_ASSUMED, /* it has only a result, or is to be read from the book; the usual band stands in */
    ADJ_AIM_KNOWN, /* its firers have distances, or the umpire gave the band or the quantity that they decide
                    */
} AdjAim;

/* Asks for the distance when it is missing. A volley on an
 * assumed band must cause no loss that the umpire did not give. */
AdjAim adj_run_aim(AdjRun *run, const AdjParty *firers, const AdjQuantity *decided_by_distance);
/* Whether the umpire has given a volley's hits, or its first target's losses. */
gboolean adj_run_has_result(const AdjRun *run);

/* A unit's tags once it has left the cover that it starts in. */
AdjSubject adj_run_subject_on_the_move(const AdjRun *run, const AdjRecord *unit);
/* Says how far the party may go, or that it goes `distance`, with a warning if that is too far. */
void adj_run_say_move(AdjRun *run, const AdjParty *party, AdjValue allowance, AdjValue distance);
/* The objection to a charge from farther than `reach`, or than the umpire's allowance. */
AdjMessage adj_out_of_reach(const AdjRun *run, const AdjMember *member, AdjFraction reach);

/* The slots of `fire`, at troops or a train. */
#define ADJ_FIRE_SLOTS                                                                                 \
    {                                                                                                  \
        {ADJ_PARTY("firer", N_("Firer"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR},                     \
            {ADJ_PARTY("target", N_("Target"), ADJ_WHO_TROOPS | ADJ_WHO_TRAIN), ADJ_ROLE_TARGET, "at", \
             ADJ_WHO_TROOPS},                                                                          \
        {                                                                                              \
            ADJ_ANY_DISTANCE, .role = ADJ_ROLE_RANGE                                                   \
        }                                                                                              \
    }
/* The slots of `move`. */
#define ADJ_MOVE_SLOTS                                                                       \
    {                                                                                        \
        {ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_UNIT), ADJ_ROLE_ACTOR, NULL, ADJ_WHO_TROOPS}, \
        {                                                                                    \
            .field = ADJ_ANY_DISTANCE                                                        \
        }                                                                                    \
    }
/* The slots of `form`. */
#define ADJ_FORM_SLOTS                                                                       \
    {                                                                                        \
        {ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR},             \
        {                                                                                    \
            .field = { "formation", N_("Formation"), ADJ_TYPE_WORD, .charts = "formations" } \
        }                                                                                    \
    }
/* The objection to a formation that is not for the unit's arm. */
AdjMessage adj_cannot_take_formation(const AdjRun *run, const AdjMember *member);
/* Puts the party into the formation, and says so. NULL when the order is rejected. */
const AdjParty *adj_run_form(AdjRun *run, AdjObjection objection);
