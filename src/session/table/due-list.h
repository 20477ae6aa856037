/* Due: what must be done above what may be, a part at a time. */
#pragma once

#include "engine/kit/due.h"

/* Read it freely. */
typedef struct {
    GPtrArray *items; /* AdjDueItem */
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
/* "Must" or "May", for the item at that place. */
const char *adj_due_list_group(const AdjDueList *list, guint place);
