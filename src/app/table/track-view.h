/* A unit's loss track, drawn as on paper: a box for each point, crossed when it is lost and struck once when
 * it straggles, with the fire levels above and the wreck limit beneath. Its size follows the font's. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/track.h"

#define ADJ_TYPE_TRACK_VIEW (adj_track_view_get_type())
G_DECLARE_FINAL_TYPE(AdjTrackView, adj_track_view, ADJ, TRACK_VIEW, GtkWidget)

/* It takes a copy, and is hidden when there are no boxes. */
void adj_track_view_show(AdjTrackView *self, const AdjTrack *track);
