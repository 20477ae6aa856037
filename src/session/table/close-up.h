/* Choosing what the close-up of one column of the board holds. Each array is of AdjRosterItem. */
#pragma once

#include "session/table/roster-model.h"

/* Whether it shows every one of `wanted` within its first `room` rows. A formation is shown by its troops. */
gboolean adj_close_up_shows(const AdjRosterModel *roster, const GPtrArray *close_up, const GPtrArray *wanted,
                            guint room);
/* All the units directly under `open`, which may be NULL; those that are `wanted`, within the first `room`
 * rows; and their neighbours, while there is room. If too many are wanted, the last give way to the
 * formations that hold them. Free only the array. */
GPtrArray *adj_close_up_choose(const AdjRosterModel *roster, const AdjRosterItem *open,
                               const GPtrArray *wanted, guint room);
