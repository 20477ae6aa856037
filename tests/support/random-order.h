/* Orders made up from a procedure's declaration, for tests of what holds of all of them. */
#pragma once

#include "engine/order/procedure.h"

/* A number below `count`. */
guint pick(GRand *rand, guint count);
/* It may well be refused. The caller frees it. */
char *random_order(const AdjContext *context, const AdjProcedure *procedure, GRand *rand);
/* The same, of any procedure, and half the time of the system's main ones. */
char *any_order(const AdjContext *context, GRand *rand);
