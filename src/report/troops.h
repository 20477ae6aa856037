/* The ranges, moves and morale of just the troops in one command. */
#pragma once

#include "lookup/lookup.h"
#include "report/commands.h"
#include "report/flow.h"

/* `lookup` is that of no words, which has every weapon and move. */
void adj_flow_add_troops(AdjFlow *flow, const AdjContext *context, const AdjLookup *lookup,
                         const AdjCommand *command);
