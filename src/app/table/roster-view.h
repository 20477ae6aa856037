/* The roster: the chain of command, with a search. gtk_widget_grab_focus() on it focuses the search.
 *
 * Signals:
 *   chosen (guint key)   a unit or formation was clicked, or entered from the keyboard */
#pragma once

#include <adwaita.h>

#include "engine/order/order.h"

#define ADJ_TYPE_ROSTER_VIEW (adj_roster_view_get_type())
G_DECLARE_FINAL_TYPE(AdjRosterView, adj_roster_view, ADJ, ROSTER_VIEW, AdwBin)

/* Call once. It borrows the context. */
void adj_roster_view_set_context(AdjRosterView *self, const AdjContext *context);
/* After an array of AdjChange has been applied. */
void adj_roster_view_refresh(AdjRosterView *self, const GArray *changes);
/* Marks those that the order names; NULL for none. */
void adj_roster_view_mark(AdjRosterView *self, const AdjOrder *order);
/* Marks the one whose card is shown; ADJ_NO_KEY for none. */
void adj_roster_view_set_open(AdjRosterView *self, AdjKey key);
