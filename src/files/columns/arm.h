/* The arm that a name speaks of, as "3rd Ohio Cavalry" does. */
#pragma once

#include "engine/context.h"

/* FALSE when it names neither cavalry nor artillery. */
gboolean adj_roster_arm_in(const char *name, AdjArm *arm);
/* Such regiments were raised for the forts, and took the field with muskets. */
gboolean adj_roster_is_heavy_artillery(const char *text);
/* Whether any of `words`, which are in lower case and separated by spaces, is a whole word of the text. */
gboolean adj_roster_mentions(const char *text, const char *words);
