/* The armies as rosters and labels deal them out: each player's units, or each side's. */
#pragma once

#include "report/report.h"

typedef struct {
    AdjSeat seat; /* of its player, or else of its side */
    char *title;
    char *detail;      /* or NULL */
    GPtrArray *bodies; /* GPtrArray of AdjRecord: the units directly under one formation; never empty */
} AdjCommand;

/* AdjCommand, in the order of the chain of command. Every unit is in one. The records belong to the state;
 * free the array. */
GPtrArray *adj_commands(const AdjState *state, AdjGrouping grouping);
guint adj_command_n_units(const AdjCommand *command);
guint adj_commands_n_units(const GPtrArray *commands);

/* "Veteran · Rifled musket", "Leader · Rating 2": as much of that as the seat may see. The caller frees it.
 */
char *adj_unit_particulars(const AdjContext *context, AdjSeat seat, const AdjRecord *unit);
