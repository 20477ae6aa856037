/* What is different about the order of a what-if, which is tried again and again. The caller frees each line.
 */
#pragma once

#include "game/what-if.h"
#include "session/order/preview.h"

/* The order to begin with. A shot starts at the end of its first band. */
char *adj_trial_first_line(AdjWhatIf *what_if);
/* An order as it was before any dice or insisting, less what the charts no longer have. */
char *adj_trial_bare_line(const AdjContext *context, const AdjOrder *order);

/* What is wrong or missing, or NULL. The pending order must have a ruling. */
const char *adj_trial_problem(AdjPending *pending);
/* The main button, given what is in the field for the dice. */
AdjGo adj_trial_go(AdjPending *pending, const char *dice);
