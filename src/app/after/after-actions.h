/* A game's actions `tally`, `play-again`, `next-day` and `export`. */
#pragma once

#include "app/shell/game-view.h"

void adj_after_add_actions(GActionMap *actions, AdjGameView *view);
