/* The action `players`, which opens the players' window and closes it again. */
#pragma once

#include "app/shell/game-view.h"

void adj_players_add_action(GActionMap *actions, AdjGameView *view);
