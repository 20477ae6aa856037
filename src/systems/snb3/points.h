/* The optional rules give their bonuses in percentage points, for percentile dice. Under a table of the
 * umpire's they are taken in proportion to its dice: 10% is 2 on a d20, and never less than 1. */
#pragma once

#include "systems/snb3/snb3.h"

/* The modifier that those points come to on the dice of a step's table. */
int snb_points_on_dice(const AdjScene *scene, const char *moment, int points);
/* 1 if the unit does better on the table for a positive modifier, and -1 if it does worse. */
int snb_helpful_sign(const AdjCharts *charts, const AdjBookTable *table);
