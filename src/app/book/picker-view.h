/* One picker of a sentence: the words before it, and a button with a search, or a field. Typing on the button
 * searches.
 *
 * Signals: filled, with the word; refused, with the reason why a new row could not be made. */
#pragma once

#include <gtk/gtk.h>

#include "session/book/picker.h"

#define ADJ_TYPE_PICKER_VIEW (adj_picker_view_get_type())
G_DECLARE_FINAL_TYPE(AdjPickerView, adj_picker_view, ADJ, PICKER_VIEW, GtkBox)

/* It borrows the reference. */
AdjPickerView *adj_picker_view_new(AdjReference *reference);
/* Text that is still being typed is left alone. */
void adj_picker_view_show(AdjPickerView *self, const AdjPicker *picker);
guint adj_picker_view_get_slot(AdjPickerView *self);
/* Whether it is in the middle of making a row that was named in its picker. It has the focus then. */
gboolean adj_picker_view_is_making(AdjPickerView *self);
