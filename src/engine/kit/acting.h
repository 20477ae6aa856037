/* Whose turn it is within a phase: which element (engine/army/elements.h) is acting, which have acted, and
 * which is next. It is advice. Any element that moves, fires or charges becomes the acting one. */
#pragma once

#include "engine/army/elements.h"

typedef enum {
    ADJ_HAS_NO_TURN, /* the phase is not its to act in, or it has no troops on the table */
    ADJ_YET_TO_ACT,
    ADJ_IS_ACTING,
    ADJ_HAS_ACTED,
} AdjActivity;

/* The element that is acting, or NULL. Ask once, and not for each line of a list. */
const AdjRecord *adj_acting_element(const AdjContext *context);
/* The one whose turn follows that of `acting`, which may be NULL. Where a phase is both sides', they
 * alternate, and the side that goes first begins. NULL when none has yet to act. */
const AdjRecord *adj_next_element(const AdjContext *context, const AdjRecord *acting);
/* It reads only the element's own troops. */
AdjActivity adj_element_activity(const AdjContext *context, const AdjRecord *element,
                                 const AdjRecord *acting);
/* Whether any side's elements take turns in this phase. */
gboolean adj_phase_has_turns(const AdjContext *context);

/* For rule systems: a side's part in the present phase. */
typedef struct {
    AdjWho arms;    /* the troops that take turns; 0 for none */
    gboolean waits; /* until the sides that do not wait have finished */
} AdjPart;
