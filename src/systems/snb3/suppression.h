/* Whose fire a volley suppresses, and how much frontage it can cover. */
#pragma once

#include "systems/snb3/snb3.h"

extern const AdjQuantity snb_frontage, snb_suppresses, snb_most_suppressed;

/* Shows the frontage and, if the percentage is known, how many units that much fire can keep down. Forbids a
 * suppress=… that goes beyond either. */
void snb_judge_suppression(AdjRun *run, const AdjParty *firers, gboolean is_percent_known, AdjValue weight);
/* Suppresses those named, or else as many of the targets as it can. */
void snb_suppress(AdjRun *run, const AdjParty *targets);
