/* What could stand at the cursor of an order line: verbs, units, situation words, names and values. */
#pragma once

#include "engine/context.h"

typedef struct {
    char *text;   /* to put in the line; a space should follow unless it ends with = */
    char *label;  /* translated */
    char *detail; /* translated, or NULL */
} AdjSuggestion;

typedef struct {
    guint start;            /* a suggestion replaces the bytes from here to the cursor */
    GPtrArray *suggestions; /* AdjSuggestion, best first */
} AdjCompletion;

/* `cursor` counts bytes. */
AdjCompletion *adj_complete(const AdjContext *context, const char *line, guint cursor, guint at_most);
void adj_completion_free(AdjCompletion *completion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjCompletion, adj_completion_free)
