/* A modifier's conditions, to be picked from what the app knows about a unit. */
#pragma once

#include <gtk/gtk.h>

#include "engine/context.h"

#define ADJ_TYPE_CLAUSE_LIST (adj_clause_list_get_type())
G_DECLARE_FINAL_TYPE(AdjClauseList, adj_clause_list, ADJ, CLAUSE_LIST, GtkBox)

/* `when` is as in the file, or NULL. */
void adj_clause_list_set(AdjClauseList *self, const AdjContext *context, const char *when);
/* As in the file; empty when nothing is picked. The caller frees it. */
char *adj_clause_list_get(AdjClauseList *self);
