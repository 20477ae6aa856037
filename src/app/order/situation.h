/* What the umpire sees on the table: a chip for each situation word, a menu that gives a word to one unit
 * or asks for an input, and his own modifier.
 *
 * Signal: input-chosen (const char *name). */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_SITUATION (adj_situation_get_type())
G_DECLARE_FINAL_TYPE(AdjSituation, adj_situation, ADJ, SITUATION, AdwBin)

/* The pending order must have a procedure. It hides itself when that takes none of these. */
void adj_situation_show(AdjSituation *self, AdjPending *pending);
