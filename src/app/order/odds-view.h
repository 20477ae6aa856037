/* The odds of a ruling as bars with words. They are counted on a worker thread, and the old ones stay in
 * place until the new are ready, so that typing never waits and nothing jumps. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_ODDS_VIEW (adj_odds_view_get_type())
G_DECLARE_FINAL_TYPE(AdjOddsView, adj_odds_view, ADJ, ODDS_VIEW, AdwBin)

/* It hides itself when the pending order has no odds. */
void adj_odds_view_show(AdjOddsView *self, AdjPending *pending);
/* The height of the panel that it is in, in lines of text. In a low one, words take the place of bars. */
void adj_odds_view_set_room(AdjOddsView *self, int lines);
