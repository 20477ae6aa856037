/* The umpire's choice of inches or centimetres, which lasts from one run to the next. charts/measure.h words
 * every distance by it.
 *
 * Property: centimetres. What is on show must be worded again when it changes. */
#pragma once

#include <glib-object.h>

#define ADJ_TYPE_TAPE (adj_tape_get_type())
G_DECLARE_FINAL_TYPE(AdjTape, adj_tape, ADJ, TAPE, GObject)

/* The only one. The first call puts the remembered choice in force. */
AdjTape *adj_tape_get(void);
void adj_tape_use_centimetres(gboolean centimetres);
