/* Where in the pending order a value goes: one of its slots, or NAME=VALUE. */
#pragma once

#include "session/order/pending.h"

typedef struct {
    AdjField field;
    int slot;       /* -1 for a value named by the field's id */
    AdjKey subject; /* of a named value; or ADJ_NO_KEY */
} AdjBlank;

/* The place of NAME=VALUE in an order: an input, a figure, a record's field or a chart value. FALSE when the
 * order takes no such name. The caller frees nothing: the label of a chart value is interned. */
gboolean adj_blank_find(const AdjContext *context, const AdjOrder *order, const char *name, AdjKey subject,
                        AdjBlank *place);
/* The names that a tail of fields or chart values can take and that match `text`, as AdjValue words. Free
 * the array. */
GArray *adj_blank_search(const AdjContext *context, const AdjOrder *order, const char *text);

/* As typed, or NULL. */
const char *adj_blank_text(const AdjBlank *place, const AdjOrder *order);
AdjValue adj_blank_value(const AdjBlank *place, const AdjOrder *order);
/* What holds while the order gives nothing there: the figure worked out, or the value on the books. */
AdjValue adj_blank_standing(const AdjBlank *place, const AdjContext *context, const AdjRuling *ruling);
/* The record whose field it would be, which decides the choices that suit; or NULL. */
const AdjRecord *adj_blank_record(const AdjBlank *place, const AdjContext *context, const AdjRuling *ruling);
/* Writes it into the pending line; NULL or "" takes it out. */
void adj_blank_put(const AdjBlank *place, AdjPending *pending, const char *text);
