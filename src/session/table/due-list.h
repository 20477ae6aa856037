/* Due: what must be done above what may be, by side and player, a part at a time. */
#pragma once

#include "engine/kit/due.h"

/* Read it freely. It lasts until the game changes. */
typedef struct {
    const AdjContext *context;
    GPtrArray *items; /* AdjDueItem, of which only those shown are worded */
    guint n_must;     /* the first so many must be done, and the rest may be */
    guint n_shown;
    char *heading; /* "Due (3)" */
    char *more;    /* "12 More…"; NULL when all are shown */
} AdjDueList;

AdjDueList *adj_due_list_new(const AdjContext *context);
void adj_due_list_free(AdjDueList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjDueList, adj_due_list_free)

/* Shows twice as many. */
void adj_due_list_show_more(AdjDueList *list);
/* "Must · Confederate · Heth" for the first item of a group, and NULL for the rest. The caller frees it. */
char *adj_due_list_group(const AdjDueList *list, guint place);

/* The buttons are numbered down the list: each item's own, and then its draft's. This gives the item that has
 * that one, or NULL past the last shown. */
const AdjDueItem *adj_due_list_button(const AdjDueList *list, guint number, gboolean *is_draft);
