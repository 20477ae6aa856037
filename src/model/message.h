/* A sentence as the game keeps it: a permanent id and its figures. It is worded only when shown. */
#pragma once

#include "model/value.h"

enum { ADJ_MESSAGE_MAX_ARGS = 4 };

/* The part that a sentence plays when a result is set out as a headline and a row for each unit. One that
 * goes in a row is about the units of its first figure or, if that names none, about those of the sentence
 * before. */
typedef enum {
    ADJ_TELLS_REMARK, /* stands as it is, under the rows */
    ADJ_TELLS_HEADLINE,
    ADJ_TELLS_EARNED, /* what may be done next */
    ADJ_TELLS_QUOTES, /* the entry only takes back or repeats what another did */
    ADJ_TELLS_MOVE,   /* the units that the entry lists go forward by its distance */

    /* These go in rows. */
    ADJ_TELLS_STORY,  /* how it took what happened */
    ADJ_TELLS_NOTE,   /* what to do or mark on the table */
    ADJ_TELLS_SEQUEL, /* the same, but about the units of the sentence before, whomever it names */
    ADJ_TELLS_BACK,   /* it goes back by the sentence's distance */
    ADJ_TELLS_END,    /* it is taken off the table */
} AdjTelling;

/* The wording is untranslated, with {1} to {4} for the figures. Where there is a plural, the first figure
 * that is a number or a list chooses the form. */
typedef struct {
    const char *id;
    const char *one;
    const char *many; /* NULL when there is no plural */
    AdjTelling part;
    /* Its words in a row, with their plural; NULL where the row's loss and state say it all. */
    const char *brief[2];
    gboolean is_percentage; /* of a line of the working: its value is in percentage points */
} AdjPhrase;

/* After a phrase's wording: ADJ_AS(HEADLINE), or ADJ_IN_ROW(STORY, N_("Holds")). */
#define ADJ_AS(name) .part = ADJ_TELLS_##name
#define ADJ_IN_ROW(name, ...) .part = ADJ_TELLS_##name, .brief = {__VA_ARGS__}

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
