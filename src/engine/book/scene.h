/* All that a table may read when it is played: who takes part, and what the procedure has worked out. */
#pragma once

#include "charts/book/book.h"
#include "engine/book/blow.h"
#include "engine/kit/given.h"

/* A table's effects fall on the unit, unless they are turned on its enemy. */
typedef enum { ADJ_THE_UNIT, ADJ_THE_ENEMY, ADJ_N_CAST } AdjWhom;

typedef struct {
    const AdjSubject *subject; /* as conditions and modifiers see it; NULL if there is no such party */
    const AdjKeys *units;      /* on whom counts, marks and distances fall; NULL for the subject alone */
    AdjKey side;               /* who is said to win, if not the subject */
    int modifier;              /* the procedure's own, which it has shown; only in a step */
    AdjMessage question;       /* when both roll: the heading and the prompt of its roll */
    gboolean
        takes_own_modifier; /* the umpire's +N or -N is for its roll on the table that is played by name */
} AdjCast;

/* What came of playing a moment. */
typedef struct {
    AdjBlow blows[ADJ_N_CAST];

    /* The rest tells of a step's own table. While the odds are counted, a rule may act only on the blows,
     * `has_failed`, and what its rider reads from `natural`. It may show the others. */
    gboolean is_given;   /* the table was not read: the blows have at most `ammunition` */
    AdjValue given;      /* the overrule of the scene's `decides`, or ADJ_NONE */
    gboolean has_failed; /* of a test; a natural that stands instead fails if it worsens the unit's state */
    gboolean has_ridden; /* the roll was of the rider's dice. If not, the procedure rolls those itself */
    int natural;         /* the unit's dice added up; 0 when none were thrown */
    int totals[ADJ_N_CAST]; /* with the modifiers */
    int against;            /* of a test or a percentage: the number on the dice */
    const AdjHeading *row;  /* of its results; NULL if none was read */
    const AdjCell *cell;
} AdjPlayed;

/* Something else that the procedure reads off the roll of a step, if that is one throw of these dice. */
typedef struct {
    const AdjCell *dice;
    /* Rolls for which it gives the same number are one case of the odds. It never falls as the roll rises. */
    int (*read)(int natural, gconstpointer data);
} AdjRider;

typedef struct {
    const AdjCharts *charts;
    AdjCast cast[ADJ_N_CAST];
    AdjSceneAmount amounts[ADJ_MAX_AMOUNTS]; /* up to the first with no name */

    /* The rest is for a moment that is a step, and all of it may be left out. It is about the step's own
     * table: any other table is headed and asked for by its name. The procedure writes the step's heading. */
    AdjMessage title;    /* the question of its roll */
    AdjMessage asked_as; /* as in AdjRollTable */
    AdjKey roller;       /* the same */
    AdjValue to_beat;    /* a number to beat that the procedure has shown, so that it is not shown twice */

    /* The quantity whose overrule stands for the whole step, and which the book is asked for. */
    const AdjQuantity *decides;
    AdjKey subject;
    gboolean is_given;        /* the umpire has given all that the step would decide, by other quantities */
    const AdjQuantity *total; /* shows the roll's total, and its overrule stands for the roll alone */

    /* When the step is given, its dice are still thrown if a natural roll can touch the ammunition. Without
     * a question here a step of fire does not count ammunition, and such naturals are passed over. */
    struct {
        AdjMessage question;
        const AdjPhrase *runs_low; /* what a natural means that only runs it down; or NULL */
        const AdjPhrase *holds;    /* what any other roll for it alone means; or NULL */
    } ammunition;
    AdjRider rider;

    /* Words what a roll would come to, for the prompt. Where it gives no message, or the roll leads to more
     * than a blow can hold (another roll, a count, a mark), the effects are worded one by one. */
    AdjMessage (*word)(const AdjPlayed *played, gconstpointer data);
    gconstpointer data; /* for this and the rider */
} AdjScene;

/* A number: the step's, or else one of the unit's (see adj_subject_amount()), or with `enemy.` before it one
 * of the enemy's. Zero if there is none. */
AdjFraction adj_scene_amount(const AdjScene *scene, const char *name);
/* The step's amount of that name, or NULL. */
const AdjSceneAmount *adj_scene_supplied(const AdjScene *scene, const char *name);
/* Adds it, or takes the place of the one that is there. */
void adj_scene_supply(AdjScene *scene, const char *name, int value);
AdjFraction adj_scene_operand(const AdjScene *scene, const AdjOperand *operand, AdjFraction n);
/* With the unit and its enemy changed about. */
AdjScene adj_scene_turned(const AdjScene *scene);
/* Blank where there is none. The unit's has the step's amounts too, so it must not outlive the scene. */
AdjSubject adj_scene_subject(const AdjScene *scene, AdjWhom whom);
gboolean adj_scene_meets(const AdjScene *scene, const AdjCondition *condition);

guint adj_cast_count(const AdjCast *cast);
/* ADJ_NO_KEY past the last. */
AdjKey adj_cast_key(const AdjCast *cast, guint index);
AdjValue adj_cast_names(const AdjCast *cast);
