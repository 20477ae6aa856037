/* A scenario: a battle's armies, clock, switches and briefing. docs/files.md gives the format. */
#pragma once

#include "engine/army/setup.h"

/* Its text is translated. */
typedef struct {
    char *id;
    char *name;    /* "The Brickyard" */
    char *summary; /* one line: place, date and size */
    GStrv rules;   /* the ids of the systems that play it */
} AdjExample;

/* AdjExample, for each scenario that ships. Free the array. */
GPtrArray *adj_scenario_examples(void);

/* Adds an example, by its id, or a scenario file to a setup that is not yet mustered. After an error the
 * setup is fit only to be freed. */
gboolean adj_scenario_load(const char *id_or_path, AdjSetup *setup, GError **error);
/* Saves a game as it stands, with its house rules but not its log or the umpire's own values, as a scenario
 * that any rule system can play. */
gboolean adj_scenario_write(const AdjContext *context, const char *path, GError **error);
