/* What an order is read, resolved and worded against. It borrows everything that it points to. */
#pragma once

#include "charts/tailor.h"
#include "model/army.h"
#include "model/history.h"

typedef struct AdjSystem AdjSystem;

typedef struct {
    const AdjSystem *system;
    const AdjState *state;
    AdjCharts *charts;         /* those in force */
    AdjCharts *base_charts;    /* before the game's scale, switches and corrections */
    const AdjHistory *history; /* NULL while a game is being set up */
} AdjContext;

/* The charts that a state's scale, switches and corrections make of `base`. The caller owns them. */
AdjCharts *adj_charts_for_state(const AdjCharts *base, const AdjState *state, GError **error);
/* The same, with more corrections that the state does not have yet. */
AdjCharts *adj_charts_with_patches(const AdjCharts *base, const AdjState *state, const AdjPatch *more,
                                   guint n_more, GError **error);
/* Whether an array of AdjChange touches any of those three. */
gboolean adj_changes_touch_charts(const GArray *changes);
/* The list of the switches that are on, in the charts' order, with one of them changed. */
AdjValue adj_switches_with(const AdjCharts *charts, const char *id, gboolean on);
