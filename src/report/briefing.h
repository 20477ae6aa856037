/* What a seat is told before the battle. Each adds nothing when there is nothing to tell. */
#pragma once

#include "engine/context.h"
#include "engine/seat.h"
#include "report/flow.h"

void adj_flow_add_briefing(AdjFlow *flow, const AdjContext *context, AdjSeat seat);
void adj_flow_add_objectives(AdjFlow *flow, const AdjContext *context, AdjSeat seat);
/* The units still to come, turn by turn. */
void adj_flow_add_arrivals(AdjFlow *flow, const AdjContext *context, AdjSeat seat);
/* What the umpire must bring to put both armies on the table. */
void adj_flow_add_figures(AdjFlow *flow, const AdjContext *context);
