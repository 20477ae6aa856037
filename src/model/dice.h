/* Kinds of dice, what they can show, and the app's own rolls. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_DICE_SUM,        /* 3d6; percentile dice are one die of 100 sides */
    ADJ_DICE_TENS_UNITS, /* d66: two d6 read as 11 to 66 */
} AdjDiceReading;

typedef struct {
    AdjDiceReading reading;
    int count;
    int sides;
} AdjDice;

enum { ADJ_MAX_DICE = 20, ADJ_MAX_SIDES = 100 };

/* Reads d6, 3d6, d100, d% and d66. */
gboolean adj_dice_parse(const char *text, AdjDice *out);
/* "1d6", "3d6", "d100", "d66". The caller frees it. */
char *adj_dice_to_text(AdjDice dice);

int adj_dice_lowest(AdjDice dice);
int adj_dice_highest(AdjDice dice);
gboolean adj_dice_can_show(AdjDice dice, int total);
/* The chance of each total, indexed by the total, up to the highest. The caller frees it. */
double *adj_dice_chances(AdjDice dice);

/* The app's roll depends on these three numbers alone, so resolving an order again does not reroll it. */
typedef struct {
    guint64 seed;
    guint entries_written;
} AdjLuck;

int adj_dice_throw(AdjDice dice, AdjLuck luck, guint place_in_order);
