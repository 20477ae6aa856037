/* The named quantitys that mean the same in every rule system. */
#pragma once

#include "engine/resolve/plan.h"

extern const AdjQuantity adj_band, adj_hits, adj_losses, adj_check, adj_morale, adj_fate, adj_winner,
    adj_allowance;

/* For procedures' declarations: a slot for units or formations of them, and a distance that may be left out.
 */
#define ADJ_PARTY(id, label, who)                                                   \
    {                                                                               \
        id, label, ADJ_TYPE_WHO, ADJ_FIELD_LIST, .takes = (who) | ADJ_WHO_FORMATION \
    }
#define ADJ_ANY_DISTANCE                                                           \
    {                                                                              \
        "distance", N_("Distance"), ADJ_TYPE_DISTANCE, .flags = ADJ_FIELD_OPTIONAL \
    }

/* The two outcomes of a unit, its losses and its state, for a plan's report. */
guint adj_report_unit(int losses, const AdjHeading *state, AdjOutcome *outcomes);
/* The same two of the attacker, in a fight whose odds are about the defender. */
guint adj_report_attacker(int losses, const AdjHeading *state, AdjOutcome *outcomes);
/* Whether a volley costs its firers ammunition. */
guint adj_report_ammunition(gboolean runs_low, AdjOutcome *outcomes);
