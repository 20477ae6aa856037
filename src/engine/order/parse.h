/* Reading an order's line. It never fails: a line that is wrong or unfinished gives an order that holds all
 * that could be read, so that the form can follow each key. docs/orders.md has the grammar. */
#pragma once

#include "engine/order/order.h"

AdjOrder *adj_order_parse(const AdjContext *context, const char *line);
/* The same for what the umpire types, in which a distance with no unit is in the measure that he sees. In any
 * other line it is in inches. */
AdjOrder *adj_order_parse_typed(const AdjContext *context, const char *line);
/* A line of either sort, written so that both read it alike. The caller frees it. */
char *adj_order_with_units(const AdjContext *context, const char *line, gboolean is_typed);
/* The most bytes that a line which starts so may have. */
int adj_order_limit(const char *line);
/* The order of the entry with that number, without its rolls. The caller frees it. */
char *adj_order_of_entry(const AdjContext *context, guint number);
