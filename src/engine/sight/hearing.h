/* Which sentences and which steps of a working a seat may hear, by what engine/secrets.h declares. */
#pragma once

#include "engine/order/procedure.h"

/* A seat, and the whole game that it is told of. */
typedef struct {
    const AdjContext *context;
    AdjSeat seat;
} AdjHearer;

/* Whether it knows the secrets of every record that the value names. */
gboolean adj_hearer_knows(const AdjHearer *hearer, AdjValue value);
/* The value without the records that it does not see. */
AdjValue adj_hearer_value(const AdjHearer *hearer, AdjValue value);
/* What it sees of a value of a record's field. */
AdjValue adj_hearer_field(const AdjHearer *hearer, const AdjRecord *record, guint field, AdjValue value);
/* What it hears of a sentence of a public order, which may be ADJ_NO_MESSAGE. */
AdjMessage adj_hearer_message(const AdjHearer *hearer, const AdjMessage *message);
/* Whether it may read the step that a heading opens. `read_last` says the same of the step before. */
gboolean adj_hearer_reads_step(const AdjHearer *hearer, const AdjLine *heading, gboolean read_last);
/* Whether it heads only a part of the step before: see ADJ_INNER_STEP. */
gboolean adj_hearer_is_inner_step(const AdjHearer *hearer, const AdjLine *heading);

/* Whether the context's seat is told of something on Due: its own, or what both sides will see done. */
gboolean adj_duty_is_seen(const AdjContext *context, const char *verb, const AdjMessage *text);
/* Whether a seat sees such an order given to anyone's units, and its dice thrown. */
gboolean adj_seat_sees_order(const AdjContext *context, AdjSeat seat, const AdjProcedure *procedure);
