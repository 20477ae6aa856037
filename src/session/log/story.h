/* An entry as the story of the battle tells it afterwards: what happened, without what was to be done about
 * it on the table, and without the keeping of the books. */
#pragma once

#include "engine/context.h"

/* A headline, and a line for each unit that suffered or was tested. It is empty for an entry that is no part
 * of the story. The caller frees it. */
char *adj_story_of(const AdjContext *context, const AdjEntry *entry);
