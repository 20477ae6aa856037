/* What is owed. The list is worked out from the state each time, so nothing in it can go stale. */
#pragma once

#include "engine/context.h"

typedef enum { ADJ_DUE_MUST, ADJ_DUE_MAY } AdjUrgency;

typedef struct {
    AdjUrgency urgency;
    char *text;   /* translated */
    char *action; /* translated, for a button: "Reform" */
    char *order;  /* can be given as it stands */
    /* Where the table must be asked who is affected: AdjKey of the likely units, the nearest in the chain
     * of command first. Those chosen go in the order's slot `asks_slot`. Otherwise NULL. */
    GArray *candidates;
    guint asks_slot;
} AdjDueItem;

/* AdjDueItem, what must be done before what may be. Free the array. */
GPtrArray *adj_due_list(const AdjContext *context);

/* The rest is for rule systems. */
typedef struct AdjDue AdjDue;

/* One kind of thing that can be owed. */
typedef struct {
    AdjUrgency urgency;
    const char *action; /* untranslated */
    const char *verb;
    const char *tail; /* what follows the units in the order, or NULL */
} AdjDuty;

/* The item belongs to the list. */
AdjDueItem *adj_due_add(AdjDue *due, const AdjDuty *duty, const AdjRecord *record, AdjMessage text);

typedef gboolean (*AdjOwes)(const AdjContext *context, const AdjRecord *unit);

/* Adds the units that owe the duty, those of one formation as one item. `alone` is worded with the unit,
 * `together` with the formation and a count. */
void adj_due_add_units(AdjDue *due, const AdjDuty *duty, AdjOwes owes, const AdjPhrase *alone,
                       const AdjPhrase *together);
