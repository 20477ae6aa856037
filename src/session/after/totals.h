/* Each side's totals, as a small table. */
#pragma once

#include "engine/context.h"

/* GStrv: a row of headings, and then a row for each side, which begins with its name. Losses are there once
 * a game has begun, and points once there are objectives. Free the array. */
GPtrArray *adj_totals(const AdjContext *context);
