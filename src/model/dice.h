/* Kinds of dice, what they can show, and the app's own rolls. Natural rolls are in natural.h. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_DICE_SUM,        /* 3d6; percentile dice are one die of 100 sides */
    ADJ_DICE_TENS_UNITS, /* d66: two d6 read as 11 to 66 */
    ADJ_DICE_POOL,       /* each die succeeds or fails, and the total is how many succeed */
} AdjDiceReading;

typedef struct {
    AdjDiceReading reading;
    int count;
    int sides;
    int succeeds_on; /* in a pool, this face or more: from 1, when all do, to one more than `sides` */
} AdjDice;

enum { ADJ_MAX_DICE = 20, ADJ_MAX_SIDES = 100, ADJ_MAX_POOL = 200 };

/* What each die of one throw shows. */
typedef struct {
    guint8 count; /* 0 when only the total is known */
    guint8 shown[ADJ_MAX_POOL];
} AdjFaces;

/* Reads d6, 3d6, d100, d% and d66. */
gboolean adj_dice_parse(const char *text, AdjDice *out);
/* Reads 30d10 as a pool that succeeds on that face. */
gboolean adj_dice_parse_pool(const char *text, int succeeds_on, AdjDice *out);
/* "1d6", "3d6", "d100", "d66"; a pool as its dice alone. The caller frees it. */
char *adj_dice_to_text(AdjDice dice);
gboolean adj_dice_equal(AdjDice a, AdjDice b);

int adj_dice_lowest(AdjDice dice);
int adj_dice_highest(AdjDice dice);
gboolean adj_dice_can_show(AdjDice dice, int total);
/* The chance of each total, indexed by the total, up to the highest. The caller frees it. */
double *adj_dice_chances(AdjDice dice);

/* The highest total that comes up no more than `percent` times in a hundred, with all below it. */
int adj_dice_within(AdjDice dice, int percent);

/* Reads 4+4. */
gboolean adj_faces_parse(const char *text, AdjFaces *out);
/* The caller frees it. */
char *adj_faces_to_text(const AdjFaces *faces);
/* Whether there is a face for each die, and one that it has. */
gboolean adj_dice_suit_faces(AdjDice dice, const AdjFaces *faces);
/* What one die adds to a sum or a pool. */
int adj_dice_face_worth(AdjDice dice, int face);
int adj_dice_total(AdjDice dice, const AdjFaces *faces);

/* The app's roll depends on these three numbers alone, so resolving an order again does not reroll it. */
typedef struct {
    guint64 seed;
    guint entries_written;
} AdjLuck;

AdjFaces adj_dice_throw_faces(AdjDice dice, AdjLuck luck, guint place_in_order);
/* The total of those faces. */
int adj_dice_throw(AdjDice dice, AdjLuck luck, guint place_in_order);
