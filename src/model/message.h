/* A sentence as the game keeps it: a permanent id and its figures. It is worded only when shown. */
#pragma once

#include "model/value.h"

enum { ADJ_MESSAGE_MAX_ARGS = 4 };

/* The wording is untranslated, with {1} to {4} for the figures. Where there is a plural, the first figure
 * that is a number or a list chooses the form. */
typedef struct {
    const char *id;
    const char *one;
    const char *many; /* NULL when there is no plural */
} AdjPhrase;

typedef struct {
    const AdjPhrase *phrase; /* NULL for no message */
    AdjValue args[ADJ_MESSAGE_MAX_ARGS];
} AdjMessage;

/* Marks a singular and its plural for translation, as N_() marks one string. */
#define NP_(one, many) one, many

#define ADJ_SAY(name, ...) ((AdjMessage){&(name), {__VA_ARGS__}})
#define ADJ_SAY_ONLY(name) ((AdjMessage){.phrase = &(name)})
#define ADJ_NO_MESSAGE ((AdjMessage){.phrase = NULL})

gboolean adj_message_equal(const AdjMessage *a, const AdjMessage *b);
