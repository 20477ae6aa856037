/* What is read out of one side between turns: its losses, brigade by brigade, and its news. */
#pragma once

#include <gtk/gtk.h>

#include "session/between/summary.h"

#define ADJ_TYPE_SUMMARY_CARD (adj_summary_card_get_type())
G_DECLARE_FINAL_TYPE(AdjSummaryCard, adj_summary_card, ADJ, SUMMARY_CARD, GtkBox)

void adj_summary_card_show(AdjSummaryCard *self, const AdjSummary *summary, const AdjSummarySide *side);
