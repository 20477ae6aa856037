/* What a system tells players on paper: how to fire, test and charge, step by step. It describes the
 * procedures, so a change to one of those is a change here too. */
#pragma once

#include "engine/context.h"

typedef struct {
    /* Untranslated. {chart.row.column}, or {chart.row} for the column `value`, stands for that value. */
    const char *text;
    const char *needs; /* a switch that must be on, or off if ! comes first; or NULL */
    gboolean (*holds)(const AdjCharts *charts); /* any other condition; or NULL */
    /* The moment that it describes, or NULL. The book's tables there are told before it, and in place of it
     * if they take the place of ours. */
    const char *moment;
    const char *amount; /* it is of use only while a table reads this; or NULL */
} AdjDrillStep;

typedef struct {
    const char *verb;          /* of the procedure that it describes */
    const char *title;         /* untranslated */
    const AdjDrillStep *steps; /* the last has no text */
    /* The charts that the steps call for, separated by spaces. `grades:fire,impact` is just those columns. */
    const char *charts;
} AdjDrill;

typedef struct {
    const AdjDrill *drills;  /* the last has no verb */
    const char *morale_verb; /* of the drill that a player has on his own sheet too */
    /* What a player is told of his own grades and weapons: columns of those charts, separated by commas. */
    const char *grade_columns;
    const char *weapon_columns;
    /* Whether a unit may move by a row of the chart `movement`. Without it, any row of its arm will do. */
    gboolean (*moves_at)(const AdjCharts *charts, const AdjRecord *unit, const AdjHeading *rate);
} AdjHandbook;
