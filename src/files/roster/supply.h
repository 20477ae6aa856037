/* What is done for an army once its rows are enlisted. Private to src/files. */
#pragma once

#include "files/roster/preview.h"

/* Offers a general to each formation that has none, and enlists them if the offer is taken. */
void adj_roster_offer_generals(AdjRosterPreview *preview);
/* Offers labels by side to the units that have none, and says how they are numbered. Reinforcements take
 * free labels of their side without being asked. TRUE if labels go by side. */
gboolean adj_roster_give_labels(AdjRosterPreview *preview);
/* After mustering: labels by side the units that the rules added, such as wagons. */
void adj_roster_label_additions(AdjSetup *setup);
/* Names the units that are listed twice, or are in the game already. */
void adj_roster_notice_repeats(AdjRosterPreview *preview);

/* The formation of the game under way that one of the setup's will join; NULL if it is new, or the game is.
 */
const AdjRecord *adj_roster_joins(const AdjSetup *setup, const AdjRecord *formation);
