/* The keys for dice that have too many totals, or too many faces, for a button each. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"

#define ADJ_TYPE_KEYPAD (adj_keypad_get_type())
G_DECLARE_FINAL_TYPE(AdjKeypad, adj_keypad, ADJ, KEYPAD, GtkBox)

GtkWidget *adj_keypad_new(AdjPending *pending, AdjDice dice, gboolean takes_faces);
