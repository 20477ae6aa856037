/* What the umpire has said that a roster's words mean: "Superb" is elite. */
#pragma once

#include "files/columns/headers.h"

/* Reads a list of "FIELD:WORD=MEANING", adding an AdjProblem for each that is not one. Free the table. */
GHashTable *adj_meanings_read(const AdjContext *context, const GPtrArray *means, GPtrArray *problems);
/* The text of a cell, with its meaning in place of each word that has one. The caller frees it. */
char *adj_meanings_apply(GHashTable *meanings, const AdjContext *context, AdjTarget target, const char *text);
/* The word in a cell's own text that keeps it from being read, interned; NULL if the fault is of another
 * kind. */
const char *adj_meanings_unknown(GHashTable *meanings, const AdjContext *context, AdjTarget target,
                                 const char *text);
