/* Whose fire a volley suppresses, and how much frontage it can cover. */
#pragma once

#include "systems/snb3/snb3.h"

extern const AdjFigure snb_frontage, snb_suppresses;

/* Shows the frontage, and forbids a suppress=… that it cannot cover. */
void snb_judge_suppression(AdjRun *run, const AdjParty *firers);
/* Suppresses those named, or else as many of the targets as the frontage touches. */
void snb_suppress(AdjRun *run, const AdjParty *targets, guint n_targets);
