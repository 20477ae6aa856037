/* Which blanks the pending order's form has; control.h describes each. The order must have a procedure. */
#pragma once

#include "session/chooser-row.h"
#include "session/order/blank.h"

/* These give arrays of AdjBlank, which the caller frees. */

/* One for each slot, whether or not it is filled. */
GArray *adj_form_slots(const AdjProcedure *procedure);
/* One for each NAME=VALUE that is given. */
GArray *adj_form_values(AdjPending *pending);
/* What to open when an input is asked for: those that belong to one optional rule are wanted together. */
GArray *adj_form_inputs_with(AdjPending *pending, const char *name);

/* The blank in which to give a named value; FALSE when the order takes no such name. */
gboolean adj_form_find(AdjPending *pending, const char *name, AdjKey subject, AdjBlank *place);

/* Whether further blanks are added from adj_blank_search(), and if they can be yet. */
typedef enum { ADJ_ADDS_NOTHING, ADJ_ADDS_ONCE_NAMED, ADJ_ADDS_NOW } AdjAdding;

AdjAdding adj_form_adding(const AdjOrder *order);
/* One of the names that were found, with what it holds now. */
AdjChooserRow adj_form_describe_name(AdjPending *pending, const char *name);
