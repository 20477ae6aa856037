/* One entry in the Log's list: its turn, sentence and order. */
#pragma once

#include <gtk/gtk.h>

#include "session/log/log-model.h"

#define ADJ_TYPE_LOG_ROW (adj_log_row_get_type())
G_DECLARE_FINAL_TYPE(AdjLogRow, adj_log_row, ADJ, LOG_ROW, GtkGrid)

/* It keeps neither. */
void adj_log_row_show(AdjLogRow *self, const AdjContext *context, const AdjLogItem *item);
