/* The inside of a work and of a plan, for the three files that drive them. */
#pragma once

#include "engine/resolve/old-rolls.h"
#include "engine/resolve/plan.h"
#include "engine/resolve/ruling.h"
#include "engine/resolve/throw-cache.h"

typedef struct {
    int natural; /* one of the totals that come to this */
    AdjValue value;
    int side_effect;
    AdjNaturalSet met;
    double chance;
} AdjBranch;

/* A roll on a path: the ways that it can go, and the one that is being tried. */
typedef struct {
    GArray *branches; /* AdjBranch */
    guint taken;
} AdjFork;

struct AdjWork {
    const AdjOrder *order;
    AdjKey principal;
    AdjRolled rolled; /* the latest */

    /* While the working is shown; `ruling` is NULL while counting. */
    AdjRuling *ruling;
    AdjTerms terms;
    const AdjContext *context;
    AdjKey heading_subject;
    guint first_open_line; /* the lines from here on go to make the next quantity */
    gboolean *used;        /* for each of the order's values */
    gboolean is_ahead;
    gboolean is_gathering;  /* a roll of the present step would be asked with the first that is missing */
    gboolean is_foreseeing; /* and that roll is for a check that the order will leave owing */
    AdjOldRolls *old_rolls; /* NULL unless the order is being given again */
    GArray *falls;          /* AdjThrowClass: the rolls of the present step of a plan; or NULL */
    GArray *notes;          /* AdjBookNote; NULL until there is one */

    /* While counting, a step is run once for each path through its rolls. */
    const GArray *made; /* AdjThrowClass: its first rolls, if the table has made them already; or NULL */
    GArray *forks;      /* AdjFork: one for each later roll, of which the first `n_forks` are on the path */
    guint n_forks;
    guint n_rolls;         /* that the step has made in this run */
    AdjThrowCache *throws; /* kept from one step to the next */
};

typedef struct {
    AdjStep step;
    guint index;
    gboolean counts;
    gboolean is_own; /* it counts only when the odds are about the unit that has its index */
    AdjForget forget;
    gboolean joins; /* its roll is asked together with those of the steps before it */
} AdjPlanned;

/* A plan is its own forecast once it has been played as far as the rolls go. */
struct AdjPlan {
    AdjOrder *order;
    AdjCharts *charts;
    AdjKey principal;
    GPtrArray *memory;
    GArray *steps;       /* AdjPlanned */
    guint together_from; /* the first of the steps that those now added join; or G_MAXUINT */
    AdjReport report;    /* it has at most one of these two */
    AdjUnitReport unit_report;
    guint units_asked[ADJ_MOST_ASKED]; /* with a unit report, the index of the step of each roll asked for */
    gconstpointer setup;
    gsize size;
    gpointer progress; /* as it stood before `next_step` */
    guint next_step;
    GArray *made; /* AdjThrowClass: the rolls that `next_step` made before it had to wait */
};

/* By whichever report it has. */
guint adj_plan_report(const AdjPlan *plan, gconstpointer progress, guint unit, AdjOutcome *outcomes);

/* Keeps a named quantity in the ruling, in place of any earlier value. */
void adj_ruling_note(AdjRuling *ruling, const AdjQuantity *quantity, AdjKey subject, AdjValue value);
