/* A seat, as it is offered to the umpire. */
#pragma once

#include "engine/seat.h"

/* "For the Table", "For Heth (Confederate)". The caller frees it. */
char *adj_seat_title(const AdjState *state, AdjSeat seat);
