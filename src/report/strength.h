/* The plot of each side's strength, at the start of every turn and now: its figures, its scale and where each
 * point falls. The window and the battle report each ink it in their own way. */
#pragma once

#include "engine/context.h"
#include "report/block.h"

typedef struct {
    const char *name; /* both are interned */
    const char *short_name;
    GArray *men; /* gint64, one for each point */
} AdjStrengthSeries;

typedef struct {
    GArray *series; /* AdjStrengthSeries, one for each side */
    guint n_points; /* at least two */
    gint64 step;    /* the men between two lines of the grid */
    gint64 ceiling; /* the men at the top line */
    AdjBox frame;   /* what the axes enclose; for whoever draws it to set */
} AdjStrengths;

/* Of the first `most_sides` sides, on a grid of no more than `most_steps`. It does not keep the context. */
AdjStrengths *adj_strengths_new(const AdjContext *context, guint most_sides, gint64 most_steps);
void adj_strengths_free(AdjStrengths *strengths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjStrengths, adj_strengths_free)

const AdjStrengthSeries *adj_strengths_series(const AdjStrengths *strengths, guint side);
double adj_strengths_x(const AdjStrengths *strengths, guint point);
double adj_strengths_y(const AdjStrengths *strengths, guint side, guint point);
/* The y of so many men. */
double adj_strengths_level(const AdjStrengths *strengths, gint64 men);

/* The least of 1, 2, 5, 10, 20… that covers the total in so many steps. */
gint64 adj_round_step(gint64 total, gint64 most_steps);
