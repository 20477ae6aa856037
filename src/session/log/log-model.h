/* A game's entries as a list, the latest first, with those undone still in it. It needs no display. */
#pragma once

#include <gtk/gtk.h>

#include "engine/resolve/ruling.h"

#define ADJ_TYPE_LOG_ITEM (adj_log_item_get_type())
G_DECLARE_FINAL_TYPE(AdjLogItem, adj_log_item, ADJ, LOG_ITEM, GObject)

struct _AdjLogItem {
    GObject parent_instance;

    AdjEntry *entry;
    guint index; /* in the history */
};

typedef struct AdjLogModel AdjLogModel;

/* It borrows the context. */
AdjLogModel *adj_log_model_new(const AdjContext *context);
void adj_log_model_free(AdjLogModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjLogModel, adj_log_model_free)

/* AdjLogItem. It belongs to the model, and is filtered a part at a time while the main loop is idle. */
GtkFilterListModel *adj_log_model_rows(const AdjLogModel *model);
/* `ruling` has just been applied. */
void adj_log_model_follow(AdjLogModel *model, const AdjRuling *ruling);
/* Keeps the entries of that turn (0 for any) that have `text` in their sentence or order, or that involve the
 * unit that it names or any unit of the formation that it names. */
void adj_log_model_search(AdjLogModel *model, const char *text, int turn);
