/* Bringing into line what follows from the umpire's edits to records, and rejecting edits that make no sense.
 */
#pragma once

#include "engine/resolve/run.h"

/* For every draft, each of which must be of a record that the state has. */
void adj_settle_edits(AdjRun *run);

/* Each rejects the order if the draft cannot stand: a label that is taken; a formation out of its place in
 * the chain of command, or beside another of its name. */
void adj_check_label(AdjRun *run, const AdjRecord *unit);
void adj_check_formation(AdjRun *run, const AdjRecord *formation);
void adj_settle_guns(const AdjCharts *charts, const AdjRecord *before, AdjRecord *battery);

/* Whether a field of `holder` is to stop referring to `other`. */
typedef gboolean (*AdjTieTest)(const AdjRecord *holder, guint field, const AdjRecord *other, gpointer data);
/* Drops each such reference, other than the chain of command itself. */
void adj_cut_ties(AdjRun *run, AdjTieTest is_cut, gpointer data);
