/* Labels and names for units that join a game. */
#pragma once

#include "engine/resolve/run.h"

/* The labels that are taken. */
typedef struct AdjLabels AdjLabels;

/* Those of the run's units, drafts included. It borrows the run. */
AdjLabels *adj_labels_new(const AdjRun *run);
void adj_labels_free(AdjLabels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjLabels, adj_labels_free)

/* FALSE if it was taken already, in any case. */
gboolean adj_labels_take(AdjLabels *labels, const char *label);
/* Each of these takes the label that it gives. The first that is free, counting on from `label`: B7, B8. */
AdjValue adj_labels_after(AdjLabels *labels, const char *label);
/* One that follows those of the formation's units, or else of the nearest formation above that has any. */
AdjValue adj_labels_within(AdjLabels *labels, AdjKey formation);

/* The number from which a side's labels start if nothing says otherwise: 101, 201. */
int adj_labels_first_of_side(const AdjState *state, AdjKey side);

/* The name that comes next: 6th Louisiana after 5th, Battery C after B, Pickets 2 after Pickets. It passes
 * over those that units of `side` have, unless that is NULL. The caller frees it. */
char *adj_name_after(const char *name, const AdjState *state, const AdjRecord *side);
