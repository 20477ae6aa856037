/* A row's arm, where it takes more than one cell to tell: "3rd Ohio Cavalry" is cavalry. */
#pragma once

#include "files/roster/row.h"

/* FALSE when it names neither cavalry nor artillery. */
gboolean adj_roster_arm_in(const char *name, AdjArm *arm);
/* Of a row that gives none. `rows` is set to those of the notice that says so. */
AdjArm adj_row_likely_arm(AdjRowReader *reader, gboolean has_guns, AdjRows **rows);
/* Whether the row's arm is heavy artillery that has no guns. */
gboolean adj_row_serves_as_infantry(const AdjRowReader *reader, gboolean has_guns);
/* Whether any of `words`, which are in lower case and separated by spaces, is a whole word of the text. */
gboolean adj_roster_mentions(const char *text, const char *words);
