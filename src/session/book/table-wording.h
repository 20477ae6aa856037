/* A table in a few sentences, and whose it is. */
#pragma once

#include "charts/book/book.h"
#include "engine/context.h"

/* Whether it has a value of ours that he has neither changed nor confirmed. */
gboolean adj_table_is_stand_in(const AdjBookTable *table);
/* The caller frees each. */
char *adj_table_word_source(const AdjBookTable *table);
char *adj_table_word(const AdjContext *context, const AdjBookTable *table);
