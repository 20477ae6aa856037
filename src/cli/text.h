/* What adjutant-cli prints for people. Scripts should read the JSON instead. */
#pragma once

#include "engine/army/setup.h"
#include "engine/resolve/ruling.h"

void adj_print_setup(const AdjSetup *setup, const char *path);
void adj_print_state(const AdjContext *context);
void adj_print_due(const AdjContext *context);
void adj_print_charts(const AdjCharts *charts);

/* The sentence, any warnings, and the working. */
void adj_print_entry(const AdjContext *context, const AdjEntry *entry);
/* `odds` may be NULL. */
void adj_print_preview(const AdjContext *context, const AdjRuling *ruling, const AdjOdds *odds);
/* The orders that a mend took back and that are still to be given again, if there are any. */
void adj_print_waiting(const AdjContext *context);
void adj_print_log(const AdjContext *context);
