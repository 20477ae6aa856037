/* Where in the pending order a value goes: one of its slots, or NAME=VALUE. */
#pragma once

#include "session/order/pending.h"

typedef struct {
    AdjField field;
    int slot;       /* -1 for a value named by the field's id */
    AdjKey subject; /* of a named value; or ADJ_NO_KEY */
} AdjPlace;

/* The place of NAME=VALUE in an order: an input, a figure, a record's field or a chart value. FALSE when the
 * order takes no such name. The caller frees nothing: the label of a chart value is interned. */
gboolean adj_place_find(const AdjContext *context, const AdjOrder *order, const char *name, AdjKey subject,
                        AdjPlace *place);
/* The names that a tail of fields or chart values can take and that match `text`, as AdjValue words. Free
 * the array. */
GArray *adj_place_search(const AdjContext *context, const AdjOrder *order, const char *text);

/* As typed, or NULL. */
const char *adj_place_text(const AdjPlace *place, const AdjOrder *order);
AdjValue adj_place_value(const AdjPlace *place, const AdjOrder *order);
/* What holds while the order gives nothing there: the figure worked out, or the value on the books. */
AdjValue adj_place_standing(const AdjPlace *place, const AdjContext *context, const AdjRuling *ruling);
/* The record whose field it would be, which decides the choices that suit; or NULL. */
const AdjRecord *adj_place_record(const AdjPlace *place, const AdjContext *context, const AdjRuling *ruling);
/* Writes it into the pending line; NULL or "" takes it out. */
void adj_place_put(const AdjPlace *place, AdjPending *pending, const char *text);
