/* An order's example, as it would be typed in the game in hand. */
#pragma once

#include "engine/order/procedure.h"

/* The declared example, if those whom it names are in the game and could play their parts. Otherwise others
 * take their places, and the label of a slot stands where nobody can. The caller frees it. */
char *adj_procedure_example(const AdjContext *context, const AdjProcedure *procedure);
