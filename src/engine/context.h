/* What an order is read, resolved and worded against. It borrows everything that it points to. */
#pragma once

#include "charts/tailor.h"
#include "engine/corrections.h"
#include "engine/seat.h"
#include "model/army.h"
#include "model/history.h"

typedef struct AdjSystem AdjSystem;

typedef struct {
    const AdjSystem *system;
    const AdjState *state;
    AdjCharts *charts;         /* those in force */
    AdjCharts *base_charts;    /* before the game's scale, switches and corrections */
    const AdjHistory *history; /* NULL while a game is being set up */
    AdjSeat seat;              /* who is looking: the umpire, except in a context from engine/sight/ */
} AdjContext;

/* Whether the one who is looking may know a record's secrets. If not they are blank, and a blank must not be
 * read as a fact, such as that it has no ammunition. */
gboolean adj_context_knows(const AdjContext *context, const AdjRecord *record);

/* The charts that a state's scale, switches and corrections make of `base`. The caller owns them. */
AdjCharts *adj_charts_for_state(const AdjCharts *base, const AdjState *state, GError **error);
/* The charts that other patches would make in place of the corrections. The caller owns them. */
AdjCharts *adj_charts_with_patches(const AdjContext *context, const GArray *patches, GError **error);
/* The charts that would be in force with more patches, and in `all`, unless that is NULL, the corrections
 * that would make them. The caller owns both. */
AdjCharts *adj_charts_amended(const AdjContext *context, const GArray *changes, GArray **all, GError **error);
/* Whether an array of AdjChange touches the corrections; or those, the scale or the switches. */
gboolean adj_changes_correct_charts(const GArray *changes);
gboolean adj_changes_touch_charts(const GArray *changes);
/* The list of the switches that a new game has on. */
AdjValue adj_default_switches(const AdjCharts *charts);
/* The list of the switches that are on, in the charts' order, with one of them changed. */
AdjValue adj_switches_with(const AdjCharts *charts, const char *id, gboolean on);
