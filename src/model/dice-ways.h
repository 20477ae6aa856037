/* The ways in which dice can come to a total. */
#pragma once

#include "model/dice.h"

/* Each set of AdjFaces once, with its faces rising; NULL if there are more than `most`. Not for d66. */
GArray *adj_dice_ways(AdjDice dice, int total, guint most);
