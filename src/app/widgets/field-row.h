/* One field of a record, as a row in which it can be corrected. A correction is a `set` order, so it is
 * logged and can be undone; a refusal is shown in the row. Numbers are typed, so the wheel changes none. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_FIELD_ROW (adj_field_row_get_type())
G_DECLARE_FINAL_TYPE(AdjFieldRow, adj_field_row, ADJ, FIELD_ROW, AdwActionRow)

/* It borrows the game. */
GtkWidget *adj_field_row_new(AdjGame *game, const AdjRecord *record, guint field);
/* The same for several records of one kind, which it corrects together. It does not keep the array. */
GtkWidget *adj_field_row_new_for_all(AdjGame *game, const GPtrArray *records, guint field);
/* Shows the value on the books, in place of anything typed. */
void adj_field_row_refresh(AdjFieldRow *self);
/* The same, but what is being typed stays unless the value has changed. */
void adj_field_row_follow(AdjFieldRow *self);
/* Gives the order for what has been typed, without waiting for Enter or for the focus to leave. */
void adj_field_row_settle(AdjFieldRow *self);
