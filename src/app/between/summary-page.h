/* The page between turns. It stands in place of the Table page's panes, above the order line, which keeps the
 * keys. It shows itself when a turn ends, and hides as soon as an order is typed. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_SUMMARY_PAGE (adj_summary_page_get_type())
G_DECLARE_FINAL_TYPE(AdjSummaryPage, adj_summary_page, ADJ, SUMMARY_PAGE, AdwBin)

/* It borrows the pending order, and is hidden until it is opened. */
AdjSummaryPage *adj_summary_page_new(AdjPending *pending);
/* On the latest turn. */
void adj_summary_page_open(AdjSummaryPage *self);
void adj_summary_page_close(AdjSummaryPage *self);
/* After each change to the game. */
void adj_summary_page_refresh(AdjSummaryPage *self, const AdjRuling *ruling);
/* Presses the button that has that place among the numbered ones. */
void adj_summary_page_do(AdjSummaryPage *self, guint index);
