/* The chain of command as a flat list of the rows that folding and the search leave in sight.
 * An action leaves the items alone, unless it changes who is under whom, or a column. */
#pragma once

#include <gio/gio.h>

#include "engine/context.h"

#define ADJ_TYPE_ROSTER_ITEM (adj_roster_item_get_type())
G_DECLARE_FINAL_TYPE(AdjRosterItem, adj_roster_item, ADJ, ROSTER_ITEM, GObject)

struct _AdjRosterItem {
    GObject parent_instance;

    AdjKey key;
    AdjWho who;
    AdjRosterItem *above; /* borrowed; NULL for a side */
    int depth;
    guint index;    /* among all the items */
    guint end;      /* the index of the first that is not under it */
    guint n_units;  /* under it, at any depth; leaders are not counted */
    AdjValue ranks; /* the column by which its units were put in order */
    gboolean folded;
    gboolean matches; /* it, or a formation above it, is what was searched for */
    gboolean on_path; /* something under it is */
};

/* Whether `item` is `holder`, or is under it. */
gboolean adj_roster_item_holds(const AdjRosterItem *holder, const AdjRosterItem *item);

typedef struct AdjRosterModel AdjRosterModel;

/* It borrows the context. */
AdjRosterModel *adj_roster_model_new(const AdjContext *context);
void adj_roster_model_free(AdjRosterModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRosterModel, adj_roster_model_free)

/* AdjRosterItem. It belongs to the model. */
GListModel *adj_roster_model_rows(const AdjRosterModel *model);
/* Every item, in sight or not, with each formation before its members. */
guint adj_roster_model_n_items(const AdjRosterModel *model);
AdjRosterItem *adj_roster_model_item(const AdjRosterModel *model, guint index);
/* NULL unless the key is now that of a unit or formation. */
AdjRosterItem *adj_roster_model_find(const AdjRosterModel *model, AdjKey key);
/* After an array of AdjChange has been applied. TRUE if the items were arranged afresh. */
gboolean adj_roster_model_follow(AdjRosterModel *model, const GArray *changes);
void adj_roster_model_fold(AdjRosterModel *model, AdjRosterItem *item, gboolean folded);

/* Shows what matches, folded or not, with the formations above it; "" ends the search. Returns the best
 * match, or ADJ_NO_KEY. */
AdjKey adj_roster_model_search(AdjRosterModel *model, const char *text);
gboolean adj_roster_model_is_searching(const AdjRosterModel *model);
