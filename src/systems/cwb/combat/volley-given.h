/* What the umpire may give in place of a volley's own working: a column of the fire table, or a result. */
#pragma once

#include "systems/cwb/combat/volley.h"

/* These belong to the unit that is fired on. */
extern const AdjQuantity cwb_points, cwb_column, cwb_result;

/* Fills in the volley's headings, and its given column and result. FALSE, with the order rejected, when one
 * is none of the table's. */
gboolean cwb_volley_read_given(AdjRun *run, AdjPlan *plan, CwbVolley *volley);
/* Whether he has given the result or the casualties, so that the fire table is not read. */
gboolean cwb_volley_outcome_is_given(AdjWork *work, const CwbVolley *volley);
/* Whether he has given anything that makes the fire points needless. */
gboolean cwb_volley_is_given(AdjWork *work, const CwbVolley *volley);
