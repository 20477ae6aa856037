/* The order lines that the Armies page gives. It needs no display. `chosen` is an array of records that is
 * not empty. The caller frees each line. */
#pragma once

#include "session/army/columns.h"

/* Puts typed text in a column for all that are chosen, or for `in_hand` alone where each needs its own value.
 * A formation stands for its units, and those that the value does not suit are left out. The start of a word
 * will do. NULL, with no error, when nothing would change. */
char *adj_line_fill(const AdjContext *context, const GPtrArray *chosen, const AdjRecord *in_hand,
                    const AdjColumn *column, const char *text, GError **error);
/* The same for one field of records of one kind, all of which have it. */
char *adj_line_set(const AdjContext *context, const GPtrArray *chosen, const AdjField *field,
                   const char *text, GError **error);

/* A unit beside the one in hand, or in the formation in hand, like the nearest of an arm that `like` allows;
 * failing that, a plain one of `arm`. */
char *adj_line_add(const AdjContext *context, const AdjRecord *in_hand, AdjWho like, AdjArm arm);
/* A formation under the nearest one of a higher level. `in_hand` may be NULL for a side. */
char *adj_line_organize(const AdjContext *context, const AdjRecord *in_hand, AdjLevel level);
char *adj_line_transfer(const AdjContext *context, const GPtrArray *chosen, const AdjRecord *formation);
char *adj_line_attach(const AdjContext *context, const AdjRecord *leader, const AdjRecord *unit);
/* `first` is the first label as typed, or "". */
char *adj_line_renumber(const AdjContext *context, const GPtrArray *chosen, const char *first);
char *adj_line_delete(const AdjContext *context, const GPtrArray *chosen);
