/* The labelled control for one place in the pending order, chosen by the field's type: a unit picker, chips
 * or an entry. Each edit is written to the line at once.
 *
 * Signal: dropped, when a named value is taken out of the order. */
#pragma once

#include <adwaita.h>

#include "lookup/lookup.h"
#include "session/order/blank.h"

#define ADJ_TYPE_FIELD_EDITOR (adj_field_editor_get_type())
G_DECLARE_FINAL_TYPE(AdjFieldEditor, adj_field_editor, ADJ, FIELD_EDITOR, GtkBox)

/* The pending order must have a procedure. */
GtkWidget *adj_field_editor_new(AdjPending *pending, const AdjBlank *place);
const AdjBlank *adj_field_editor_get_place(AdjFieldEditor *self);
/* Shows what the order now holds. */
void adj_field_editor_refresh(AdjFieldEditor *self);
