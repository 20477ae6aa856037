/* The armies as rosters and labels deal them out: each player's units, or each side's. */
#pragma once

#include "report/report.h"

typedef struct {
    char *title;
    char *detail;      /* or NULL */
    GPtrArray *bodies; /* GPtrArray of AdjRecord: the units directly under one formation; never empty */
} AdjCommand;

/* AdjCommand, in the order of the chain of command. Every unit is in one. The records belong to the state;
 * free the array. */
GPtrArray *adj_commands(const AdjState *state, AdjGrouping grouping);
guint adj_commands_n_units(const GPtrArray *commands);

/* "Veteran · Rifled musket", "Leader · Rating 2". The caller frees it. */
char *adj_unit_particulars(const AdjContext *context, const AdjRecord *unit);
