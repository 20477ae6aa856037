/* What If: a calculator for a shot, a check or a charge, for a table that keeps its books on paper. */
#pragma once

#include <adwaita.h>

#include "session/book/trial.h"
#include "session/charts/reference.h"

#define ADJ_TYPE_WHAT_IF_VIEW (adj_what_if_view_get_type())
G_DECLARE_FINAL_TYPE(AdjWhatIfView, adj_what_if_view, ADJ, WHAT_IF_VIEW, AdwBin)

GtkWidget *adj_what_if_view_new(AdjReference *reference);
/* The same, to stand beside something that is being changed, from which it never takes the focus. */
GtkWidget *adj_what_if_view_new_beside(AdjReference *reference);
/* Sets up that trial, unless it is the last that was, and leaves the focus where it is. */
void adj_what_if_view_try(AdjWhatIfView *self, const AdjBookTrial *trial);
/* Sets up a shot from a weapon's row name, and perhaps a space and a distance: "carbine 5.5". */
void adj_what_if_view_shoot(AdjWhatIfView *self, const char *shot);
