/* A game's entries as a list, the latest first, with those undone still in it. */
#pragma once

#include <gio/gio.h>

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

/* AdjLogItem, whatever is searched for. It belongs to the model. */
GListModel *adj_log_model_rows(const AdjLogModel *model);
/* `ruling` has just been applied. */
void adj_log_model_follow(AdjLogModel *model, const AdjRuling *ruling);
/* Looks for the entries of that turn (0 for any) that have `text` in their sentence or order, or that involve
 * the unit that it names or any unit of the formation that it names. FALSE when that is every entry. */
gboolean adj_log_model_search(AdjLogModel *model, const char *text, int turn);
/* Whether the last search finds it. A long log is slow to word, so a front end asks a part at a time. */
gboolean adj_log_model_finds(const AdjLogModel *model, const AdjLogItem *item);
