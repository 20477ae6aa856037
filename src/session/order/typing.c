#include "session/order/typing.h"

#include "engine/order/lexer.h"

gsize adj_typing_end_of_edit(const char *before, const char *after)
{
    gsize old_end = strlen(before);
    gsize end = strlen(after);
    gsize same = 0;

    while (before[same] != '\0' && before[same] == after[same])
        same++;
    while (old_end > same && end > same && before[old_end - 1] == after[end - 1]) {
        old_end--;
        end--;
    }
    return end;
}

gboolean adj_typing_is_unfinished(const AdjRuling *ruling, const char *line, gsize at)
{
    const AdjOrder *order = ruling->order;

    if (ruling->status != ADJ_RULING_MISTAKEN || at == 0 || line[at - 1] == ' ')
        return FALSE;
    if (order->mistake != NULL)
        return order->mistake_start <= at && at <= order->mistake_end;
    /* 1 is no roll of three dice, but it may be the start of 11. */
    return order->rolls->len > 0 && line[at] == '\0';
}

char *adj_typing_without_word(const AdjOrder *order, const char *line, gsize at)
{
    gsize length = order->mistake != NULL ? order->mistake_start : at;
    gsize verb_length = (gsize) (adj_lex_verb_end(line) - line);
    gsize least = length >= verb_length && order->procedure != NULL ? verb_length : 0;

    while (length > least && line[length - 1] != ' ')
        length--;
    return g_strndup(line, length);
}
