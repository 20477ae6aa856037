/* The one way in which a rule rolls dice. The rule lays out a table, and the engine does the rest: it takes
 * the umpire's overrule in place of the roll, asks his book or waits for the dice, tells the prompt what each
 * total would mean, and tries every result when it counts the odds. */
#pragma once

#include "engine/resolve/work.h"
#include "model/natural.h"

/* What comes of a roll. Throws with the same value, side effect and naturals are one case of the odds, so a
 * rule may act on nothing else of the roll, though it may show the rest. */
typedef struct {
    AdjValue value;
    AdjMessage meaning; /* as the prompt says it */
    int side_effect;    /* anything else that it decides, such as a failure that leaves the state as it was */
} AdjRollResult;

/* The totals above the band before, up to and including `highest`. */
typedef struct {
    int highest;
    AdjRollResult result;
} AdjRollBand;

/* The `highest` of a table's last band. */
enum { ADJ_OR_MORE = G_MAXINT };

/* Where a roll falls on its table. */
typedef struct {
    int natural;           /* what the dice show; of a pool, how many succeed, which may be 0 */
    int total;             /* with the modifier */
    const AdjHeading *row; /* of the table's chart, or NULL */
    const AdjCell *cell;   /* in its column, or NULL */
    AdjNaturalSet met;     /* of the table's naturals */
} AdjReading;

/* Something that the dice may show, which has a meaning of its own. */
typedef struct {
    AdjShows shows;
    AdjMessage meaning; /* as the prompt says it, after "Double 1:"; or none */
    gboolean is_apart;  /* it is no part of the result, as ammunition is not, so it is rolled for even when
                           the result is given */
} AdjRollNatural;

/* The roll that is left to make when the result is given, for the naturals that are apart from it. */
typedef struct {
    AdjMessage question;  /* or none, for the table's own */
    AdjMessage otherwise; /* what it means to meet none of them; or none, for "nothing more" */
    gboolean is_stand_in; /* the rule is in no book, so the app rolls for an umpire who reads from his */
} AdjRollApart;

typedef struct {
    AdjMessage question;
    const AdjCell *dice; /* the chart value that names them */
    int times;           /* so many of those dice are added together; with 0 they are thrown as named */
    int modifier;
    /* A pool is `times` of the dice, and with 0 nothing is thrown. Its natural total is how many of them
     * show `succeeds_on` or more. An order that needs more than ADJ_MAX_POOL, or adds up more than
     * ADJ_MAX_DICE, is refused. */
    gboolean is_pool;
    int succeeds_on;
    const AdjRollNatural *naturals; /* the faces are asked for only when a total leaves these in doubt */
    guint n_naturals;               /* at most ADJ_MAX_NATURALS */

    /* A total is read in one of three ways. First, on bands that the rule lays out: */
    const AdjRollBand *bands;
    /* Or on a chart whose rows are bands. The value is the cell in `column` or, with no column, the row's
     * term. `meaning` is worded with it; without one the value speaks for itself. */
    const AdjChart *chart;
    const AdjHeading *column;
    const AdjPhrase *meaning;
    const AdjChart *results;          /* if the cells name rows of this chart, the value is that row's term */
    AdjValue at_most;                 /* if they are counts, there may be no more than these to take */
    const AdjPhrase *meaning_of_zero; /* and a count of none may have words of its own */
    /* Or by the rule's own arithmetic, on the total or on where it falls in the chart. */
    AdjRollResult (*result_of)(const AdjReading *reading, gconstpointer data);
    gconstpointer data;
    /* With `result_of`, for dice of many sides: the highest natural total that does just what this one does.
     * It may be NULL. */
    int (*alike_up_to)(int natural, gconstpointer data);
    /* With none of the three the total is itself the value, as when it is to be set against another roll. */

    /* The quantity whose overrule takes the roll's place, and which the book is asked for; or NULL. */
    const AdjQuantity *decides;
    AdjKey subject;
    gboolean is_given; /* the umpire has given all that the roll would decide, by other quantities */
    AdjRollApart apart;

    AdjKey roller;       /* whose dice they are, if not the first whom the question names, or the subject */
    AdjMessage asked_as; /* for the prompt, if the question tells what a roll asked with this one decides */
} AdjRollTable;

typedef struct {
    AdjValue value; /* the result's; or the umpire's, which is ADJ_NONE if he gave other quantities */
    int side_effect;
    gboolean is_given;  /* so that the table was not read */
    AdjReading reading; /* all zeros when no dice were thrown; when the value is given, it has only `natural`,
                           and in `met` the naturals that are apart */
} AdjRolled;

AdjDice adj_roll_table_dice(const AdjRollTable *table);
/* NULL while it waits for the dice or the book: the step then returns. The answer lasts until the next roll.
 * The odds run a step once for each path through its rolls, so rolls are best made in steps of their own. */
const AdjRolled *adj_work_roll(AdjWork *work, const AdjRollTable *table);
/* Whether to ask, with the rolls that are waited for, for a check that this step will leave owing. The step
 * then goes through that check, to no effect. The window takes the roll on to the order that pays it. */
gboolean adj_work_foresees(AdjWork *work);
/* Whether the odds are being counted, and the next roll is not one that the table has made already. */
gboolean adj_work_tries_every_roll(const AdjWork *work);
/* Shows the chart value that the roll read, if it read one. */
void adj_work_show_cell(AdjWork *work, const AdjRolled *rolled, AdjMessage label);
