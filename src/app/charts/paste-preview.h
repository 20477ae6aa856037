/* A pasted block before it counts: the chart as it would then be, with its axes named, and a choice to read
 * the block the other way round. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/places.h"
#include "session/charts/reference.h"

#define ADJ_TYPE_PASTE_PREVIEW (adj_paste_preview_get_type())
G_DECLARE_FINAL_TYPE(AdjPastePreview, adj_paste_preview, ADJ, PASTE_PREVIEW, GtkBox)

/* `cursor` has both a row and a column. It fails, with the reason for the block as it stands, when neither
 * way of reading it will do. */
GtkWidget *adj_paste_preview_new(AdjReference *reference, AdjEditorPlace cursor, const char *text,
                                 GError **error);
/* The patches for the block as it is now read. The caller owns them. */
GArray *adj_paste_preview_read(AdjPastePreview *self, GError **error);
