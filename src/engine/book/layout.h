/* The inside of the player: a table laid out for a scene, and what one throw on it comes to. */
#pragma once

#include "charts/book/book.h"
#include "engine/book/scene.h"

/* ---- layout.c ---- */

/* All that is known of a table before its dice are thrown. */
typedef struct {
    const AdjScene *scene;
    const AdjBookTable *table;
    gboolean is_step; /* it is the step's own, so that the scene's title, modifiers and hooks are for it */
    gboolean is_idle; /* it has dice but none to throw, or a dash for its number: nothing comes of it */
    int times;        /* as in AdjRollTable */
    int modifier;
    int against;                /* on the dice */
    int sure;                   /* of a percentage: its whole hundreds */
    gboolean reads_results;     /* for its result, rather than for the number to roll against */
    gboolean needs_n;           /* some effect that is not in a cell of its results names N */
    const AdjHeading *fixed[2]; /* by AdjAxis: the heading of its results that no roll chooses, or NULL */
} AdjLayout;

/* It shows the modifiers and the number to roll against. `work` may be NULL. */
AdjLayout adj_lay_out(AdjWork *work, const AdjScene *scene, const AdjBookTable *table, gboolean is_step);
/* For the other side of a contest, whose scene is `turned`. */
AdjLayout adj_lay_out_answer(AdjWork *work, const AdjScene *turned, const AdjLayout *first);
/* The cell of its results that gives the number to roll against, or NULL. */
const AdjCell *adj_layout_number_cell(const AdjLayout *layout);
/* With a count of 0 when none are thrown. */
AdjDice adj_layout_dice(const AdjLayout *layout);
/* FALSE too for the lone dash that a table of his has until he gives it results. */
gboolean adj_table_has_results(const AdjBookTable *table);
gboolean adj_table_is_read_by_roll(const AdjBookTable *table);

/* Where one throw falls. */
typedef struct {
    int natural;
    int total;
    int n; /* what the results are read by: the total, the successes, the miss or the margin */
    gboolean has_failed;
    AdjNaturalSet met;       /* by their places among the table's naturals */
    const AdjHeading *at[2]; /* by AdjAxis; no row if the results are not read, and no column if all apply */
} AdjVerdict;

AdjVerdict adj_layout_read(const AdjLayout *layout, int natural, AdjNaturalSet met);
/* The same for a contest that the unit leads by so much, which may be negative. */
AdjVerdict adj_layout_read_lead(const AdjLayout *layout, int lead);
/* The one cell that it read, or NULL. */
const AdjCell *adj_verdict_cell(const AdjVerdict *verdict);
/* Whether a natural stands instead of the table's result. */
gboolean adj_verdict_is_replaced(const AdjLayout *layout, const AdjVerdict *verdict);

/* One list of effects that a verdict calls for. */
typedef struct {
    const GArray *effects;
    AdjFraction n;
    const AdjCell *written;        /* where the effects are; it may have no id */
    const AdjHeading *column;      /* of the results, if they come from there */
    const AdjCode *code;           /* or NULL */
    const AdjBookNatural *natural; /* or NULL */
    gboolean is_turned;            /* it befalls the enemy, who lost the contest */
    gboolean is_only_ammunition;   /* the result was given, so its other effects are left out */
} AdjStroke;

/* Begin with `*place` at 0. FALSE when there are no more. */
gboolean adj_verdict_next(const AdjLayout *layout, const AdjVerdict *verdict, guint *place,
                          AdjStroke *stroke);
AdjStroke adj_natural_stroke(const AdjBookNatural *natural);

/* ---- strike.c ---- */

AdjWhom adj_stroke_whom(const AdjStroke *stroke, const AdjEffect *effect);
/* FALSE for an effect that is left out, or whose number comes to nought. */
gboolean adj_stroke_has(const AdjScene *scene, const AdjStroke *stroke, const AdjEffect *effect);
/* Its whole number, or its distance on the table; ADJ_NONE if it takes neither. */
AdjValue adj_stroke_value(const AdjScene *scene, const AdjStroke *stroke, const AdjEffect *effect);
/* Adds the effects to the blows and, with a work, notes the rest. It passes over `roll`. FALSE if there was
 * more than the blows can hold. */
gboolean adj_strike(AdjWork *work, const AdjScene *scene, const AdjStroke *stroke, AdjBlow *blows);
gboolean adj_effects_touch_ammunition(const GArray *effects);
gboolean adj_effects_are_all_ammunition(const GArray *effects);

/* ---- telling.c ---- */

void adj_tell_stroke(AdjWork *work, const AdjLayout *layout, const AdjVerdict *verdict,
                     const AdjStroke *stroke);
void adj_tell_contest(AdjWork *work, const AdjLayout *layout, const AdjPlayed *played);
/* What a table that is not a step's own is asked for as. */
AdjMessage adj_table_question(const AdjScene *scene, const AdjBookTable *table);
/* What a verdict would mean, for the prompt. */
AdjMessage adj_verdict_meaning(const AdjLayout *layout, const AdjVerdict *verdict);
AdjMessage adj_contest_meaning(const AdjLayout *layout, int lead);
AdjMessage adj_natural_meaning(const AdjLayout *layout, const AdjBookNatural *natural);

/* ---- throwing.c ---- */

/* Throws a table that is not a contest. If it `is_given`, only the verdict's naturals count. FALSE while it
 * waits. */
gboolean adj_throw_table(AdjWork *work, const AdjLayout *layout, gboolean is_given, AdjVerdict *verdict);
/* The same for a contest. Each of the three arrays is by AdjWhom. */
gboolean adj_throw_contest(AdjWork *work, const AdjLayout *sides, int *totals, AdjNaturalSet *met);
/* How far the unit is ahead; negative when it loses. */
int adj_contest_lead(const AdjBookTable *table, const int *totals);
/* What `shows` is for so many dice, and the chart value that says so. */
AdjShows adj_natural_shows(const AdjScene *scene, const AdjBookNatural *natural, AdjDice dice,
                           const AdjCell **cell);
/* Fills in the rest of `played`, which has its blows. */
void adj_verdict_describe(const AdjLayout *layout, const AdjVerdict *verdict, AdjPlayed *played);
