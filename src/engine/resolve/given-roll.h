/* A roll as an order gives it, set against the throw that it is for. */
#pragma once

#include "engine/resolve/throw.h"

/* Fills in the roll's value and faces and returns NULL; or says why the roll will not serve, in a sentence
 * that the caller frees. `name` and `place` say which roll it is. */
char *adj_given_roll_read(const AdjGivenRoll *given, const AdjThrow *throw, const char *name, guint place,
                          AdjRoll *roll);
