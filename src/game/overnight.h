/* What the night between two days of battle does to one record. The flags of its fields say what is cleared,
 * so no rule system is known here. */
#pragma once

#include "engine/context.h"

/* All FALSE is the usual night: stragglers return, ammunition refills and losses stand. */
typedef struct {
    gboolean keep_stragglers;
    gboolean keep_ammunition;
    gboolean restore_losses;
} AdjNight;

/* `record` is a copy of one of the game's. FALSE when it does not outlast the day. The clock, arrivals and
 * leaders who only left the field are the caller's to see to. */
gboolean adj_night_pass(const AdjNight *night, AdjRecord *record);
