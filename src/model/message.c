#include "model/message.h"

gboolean adj_message_equal(const AdjMessage *a, const AdjMessage *b)
{
    gboolean equal = a->phrase == b->phrase;
    for (guint i = 0; equal && i < ADJ_MESSAGE_MAX_ARGS; i++)
        equal = adj_value_equal(a->args[i], b->args[i]);
    return equal;
}
