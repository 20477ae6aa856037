/* The umpire's part of the page between turns: what is due, each side's needs and arrivals, and who holds
 * each objective. Its buttons give their orders through the action `summary.give`. */
#pragma once

#include <gtk/gtk.h>

#include "session/between/summary.h"

/* Fills a GtkBox, and makes `orders` those of its numbered buttons. */
void adj_summary_aside_show(GtkWidget *box, const AdjSummary *summary, GPtrArray *orders);
