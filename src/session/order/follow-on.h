/* The morale checks that an order leaves owing, which the window asks for as soon as it is carried out. */
#pragma once

#include "engine/resolve/ruling.h"

/* The order that takes them all, for a ruling that is ready; NULL if it leaves none. The caller frees it. */
char *adj_follow_on_line(const AdjContext *context, const AdjRuling *ruling);
