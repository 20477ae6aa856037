/* The tooltip of a line of the working: where its value comes from, and how to put it right. */
#pragma once

#include "engine/context.h"

/* Of one of an entry's lines. The caller frees it. */
char *adj_working_tip(const AdjContext *context, const GArray *lines, guint index, gboolean can_overrule);
