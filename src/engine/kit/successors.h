/* The successor to a leader who has fallen or left the field. */
#pragma once

#include "engine/kit/due.h"

/* Offers a new leader to each formation that has lost its own, has no other, and still has troops. */
void adj_due_add_successors(AdjDue *due);
