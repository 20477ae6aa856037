/* An entry's working, line by line, with its dice and where each value comes from. A line that reads a
 * chart value opens it for correcting; F4 takes the keys to the lines, and Escape gives them back.
 *
 * Signal: quantity-chosen (const char *name, guint subject), from a view that offers its figures.
 * Signal: folded, when the umpire folds or unfolds it. */
#pragma once

#include <adwaita.h>

#include "engine/order/procedure.h"
#include "session/charts/reference.h"

#define ADJ_TYPE_WORKING_VIEW (adj_working_view_get_type())
G_DECLARE_FINAL_TYPE(AdjWorkingView, adj_working_view, ADJ, WORKING_VIEW, AdwBin)

typedef enum {
    ADJ_WORKING_WHOLE,  /* and it does not fold */
    ADJ_WORKING_FOLDED, /* to the step of the roll in hand */
    ADJ_WORKING_UNFOLDED,
} AdjWorkingFold;

/* Names the charts that are corrected from any working in `widget`, which may be the working itself. */
void adj_working_view_set_reference(GtkWidget *widget, AdjReference *reference);
/* A long working is shown a page at a time, so it borrows the context and holds the entry. A NULL entry
 * empties it. */
void adj_working_view_show(AdjWorkingView *self, const AdjContext *context, const AdjEntry *entry);
/* Call it before showing a working, with the number of its lines that lead up to the roll in hand, or 0 if it
 * is not to fold. A new prompt finds it folded. */
void adj_working_view_fold_at(AdjWorkingView *self, guint n_leading, gboolean is_new_prompt);
AdjWorkingFold adj_working_view_get_fold(AdjWorkingView *self);
/* From now on the procedure's named quantities can be clicked. NULL makes them plain again. */
void adj_working_view_offer_quantities(AdjWorkingView *self, const AdjProcedure *procedure);
/* From now on its steps stand side by side, as far as there is room. */
void adj_working_view_pack_in_columns(AdjWorkingView *self);
/* The last step that the order has reached, or NULL. */
GtkWidget *adj_working_view_get_present_step(AdjWorkingView *self);
/* Gives the keys to its first chart value, as F4 does. FALSE if it has none. */
gboolean adj_working_view_enter(AdjWorkingView *self);
