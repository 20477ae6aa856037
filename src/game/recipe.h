/* The choices that make a new game. */
#pragma once

#include "engine/army/setup.h"
#include "files/charts/own-charts.h"
#include "files/roster/roster.h"

typedef struct {
    const char *rules;
    const char *scenario;            /* an example's id or a file; or NULL */
    const char *roster;              /* a file; or NULL. With neither, the game has two empty sides */
    const char *const *more_rosters; /* files that are read with it; NULL-terminated, or NULL */
    AdjRosterOptions roster_options;
    const char *name;               /* NULL for the scenario's, or the roster file's */
    const char *scale;              /* NULL for the scenario's, or the default */
    const char *start;              /* the time of the first turn; likewise */
    const char *const *on;          /* switches, NULL-terminated, or NULL; they win over the scenario's */
    const char *const *off;         /* likewise */
    const AdjOwnCharts *own_charts; /* the umpire's own charts, or NULL for ours */
    const char *book; /* the name of one of his books, or a file; NULL for the scenario's, or his usual one */
} AdjRecipe;

/* The mustered setup, with its notices. It writes nothing. */
AdjSetup *adj_recipe_prepare(const AdjRecipe *recipe, GError **error);
/* With the choices made but no armies, for adj_roster_preview(). */
AdjSetup *adj_recipe_blank(const AdjRecipe *recipe, GError **error);
/* The same, for reinforcements, with the charts and the clock of a game under way. */
AdjSetup *adj_recipe_blank_like(const AdjContext *game);
