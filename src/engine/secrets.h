/* What the rules declare about their sentences, so that engine/sight/ can tell who may hear them. The result
 * of a public order is heard by all, but for the sentences that are listed as secret. A step of the working
 * is the umpire's alone, unless its heading is listed. */
#pragma once

#include "model/message.h"

typedef enum {
    ADJ_SECRET,    /* it tells a secret of those whom it names */
    ADJ_OWN_STEP,  /* it heads a step that rests on no secrets but those of the units in its first figure */
    ADJ_SAME_STEP, /* it heads a step that rests on no more than the one before */
    /* It heads a part of a step, as far as the next quantity or verdict, which rests on no more than that
     * step does and the secrets of the units in its first figure. */
    ADJ_INNER_STEP,
} AdjSecrecy;

/* A list of them ends with a NULL phrase. */
typedef struct {
    const AdjPhrase *phrase;
    AdjSecrecy secrecy;
    const AdjPhrase *instead; /* of a secret: what others hear, with the same figures; or NULL for nothing */
} AdjSecret;
