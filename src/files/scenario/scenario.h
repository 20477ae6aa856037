/* A scenario: a battle's armies, clock, switches and briefing. docs/files.md gives the format. */
#pragma once

#include "files/charts/own-charts.h"

/* Its text is translated. */
typedef struct {
    char *id;
    char *name;    /* "The Brickyard" */
    char *summary; /* one line: place, date and size */
    GStrv rules;   /* the ids of the systems that play it */
} AdjExample;

/* AdjExample, for each scenario that ships. Free the array. */
GPtrArray *adj_scenario_examples(void);

/* A setup that is not yet mustered, from an example, by its id, or a scenario file. `book` is as for
 * adj_own_charts_choose(), but if it is NULL and the scenario carries a book, that is played: in the umpire's
 * own version if he has one. */
AdjSetup *adj_scenario_load(const char *id_or_path, const AdjSystem *system, const AdjOwnCharts *own_charts,
                            const char *book, GError **error);
/* Saves a game as it stands, with its house rules and its book if that has a name, but not its log, as a
 * scenario that any rule system can play. */
gboolean adj_scenario_write(const AdjContext *context, const char *path, GError **error);
