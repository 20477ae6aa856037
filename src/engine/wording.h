/* Turning what the game keeps into translated plain text, never markup. The caller frees each result. */
#pragma once

#include "engine/context.h"

char *adj_word_value(const AdjContext *context, AdjValue value);
char *adj_word_message(const AdjContext *context, const AdjMessage *message);
/* The same, for a heading or a question: a long list is "1st Maine and 499 others". */
char *adj_word_title(const AdjContext *context, const AdjMessage *message);
/* The same, for the headline of a result, whose rows name the units: a list of four is already long. */
char *adj_word_headline(const AdjContext *context, const AdjMessage *message);
/* An array of AdjMessage, as one paragraph. */
char *adj_word_messages(const AdjContext *context, const GArray *messages);
/* The same, but only the start of a long one, for a place that merely refers to an entry. */
char *adj_word_gist(const AdjContext *context, const GArray *messages);
/* "+1", "×0.5", "4.5″", "Shaken"; "" for a heading. */
char *adj_word_line_value(const AdjContext *context, const AdjLine *line);
/* Where the line's value comes from, as a sentence with any citation. */
char *adj_word_line_source(const AdjContext *context, const AdjLine *line);
/* A line such as "7th Louisiana, Strength: 4 → 3" for each of the first `most` AdjChange. It leaves out
 * bookkeeping, and the filling of a new record, of which the entry's summary tells. */
char *adj_word_changes(const AdjContext *context, const GArray *changes, guint most);
/* The entry's order as it is typed; or its name, if it is made of the charts' ids. Not to be freed. */
const char *adj_word_order(const AdjEntry *entry);
/* "Confederate active". */
char *adj_word_phase(const AdjContext *context, const char *phase);
/* "Turn 3 · 4:30 PM · Confederate active". */
char *adj_word_clock(const AdjContext *context);
