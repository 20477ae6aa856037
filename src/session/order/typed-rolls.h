/* The rolls in what is typed at a prompt. They stand apart, as `41 ? 4+4 3h`; percentile rolls and those of
 * d66 may also run together, two digits to each, as `417705`. */
#pragma once

#include "engine/resolve/ruling.h"

typedef enum {
    ADJ_TYPED_TOTAL,   /* or the faces that give one, or a pool's successes */
    ADJ_TYPED_FOR_APP, /* ? */
    ADJ_TYPED_GARBLED, /* it begins as a number, and is none */
    ADJ_TYPED_WORD,    /* a situation word, a modifier or NAME=VALUE, and so no roll */
} AdjTypedKind;

typedef struct {
    AdjTypedKind kind;
    guint start; /* its bytes in the text */
    guint end;
    int total; /* from adj_typed_rolls(), if it suits the dice asked; otherwise negative */
} AdjTyped;

/* Each is an array of AdjTyped for the caller to free: all the parts of the text, or all but its words. */
GArray *adj_typed_parts(const AdjRuling *ruling, const char *text);
GArray *adj_typed_rolls(const AdjRuling *ruling, const char *text);

/* Whether one die gives the tens, and another the units. */
gboolean adj_dice_are_digits(AdjDice dice);
/* Whether the text is nothing but two digits for each roll that is asked, so that no key need end it. */
gboolean adj_typed_is_whole_run(const AdjRuling *ruling, const char *text);
