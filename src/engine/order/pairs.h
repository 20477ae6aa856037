/* A record's counts or marks as text: "2 fatigue + 3 prisoners", and "winded until turn + broken". */
#pragma once

#include "engine/context.h"

gboolean adj_pairs_parse(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                         GError **error);
/* As it is typed. The caller frees it. */
char *adj_pairs_to_text(AdjValue pairs);
/* For people, without those that the book does not have in force. The caller frees it. */
char *adj_pairs_display(const AdjCharts *charts, const AdjField *field, AdjValue pairs);
