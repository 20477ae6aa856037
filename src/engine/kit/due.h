/* What is owed or earned. The list is worked out from the state each time, so nothing in it can go stale. */
#pragma once

#include "engine/context.h"

typedef enum { ADJ_DUE_MUST, ADJ_DUE_MAY } AdjUrgency;

/* One kind of thing that can be owed. */
typedef struct {
    AdjUrgency urgency;
    const char *action; /* untranslated */
    const char *verb;   /* NULL for a reminder, whose order puts its sentence in the log */
    const char *tail;   /* what follows the units in the order, or NULL */
    /* Another way to meet it, by an order that the umpire must finish. It has none without an action. */
    struct {
        const char *action;
        const char *verb;
        const char *tail;
    } draft;
    const char *head; /* what comes before the units in the order, or NULL; it outlives the list */
} AdjDuty;

typedef struct {
    AdjUrgency urgency;
    AdjKey side;        /* whose it is; ADJ_NO_KEY for the whole table's */
    const char *player; /* or NULL */
    /* Where the table must be asked who is affected: AdjKey of the likely units, the nearest in the chain
     * of command first. Those chosen go in the order's slot `asks_slot`. Otherwise NULL. */
    GArray *candidates;
    guint asks_slot;

    /* These are NULL until it is worded. */
    char *text;         /* translated */
    char *action;       /* translated, for a button: "Reform" */
    char *order;        /* can be given as it stands */
    char *draft_action; /* these two stay NULL where the duty has no draft */
    char *draft;

    /* What it is worded from. */
    AdjDuty duty;
    AdjMessage message;
    GArray *named; /* AdjKey: those that its order names */
    AdjKey from;   /* one that its order names after `from`; or ADJ_NO_KEY */
} AdjDueItem;

/* AdjDueItem, not yet worded. What must be done comes before what may be. Each part goes by side, starting
 * with the one that goes first, and then by player. Free the array. */
GPtrArray *adj_due_gather(const AdjContext *context);
/* The state must be as it was when the item was gathered. It may be asked twice. */
void adj_due_word(const AdjContext *context, AdjDueItem *item);
/* The same list with every item worded. */
GPtrArray *adj_due_list(const AdjContext *context);
/* Only what must be done, not yet worded. */
GPtrArray *adj_due_pressing(const AdjContext *context);

/* The rest is for rule systems. */
typedef struct AdjDue AdjDue;

/* The item belongs to the list. `record`, which its order names, may be NULL. */
AdjDueItem *adj_due_add(AdjDue *due, const AdjDuty *duty, const AdjRecord *record, AdjMessage text);
/* Makes the item someone else's than the record's that it was added with. */
void adj_due_assign(const AdjDue *due, AdjDueItem *item, const AdjRecord *owner);
/* Has its order name another of the same side. An item of several players' is just the side's. */
void adj_due_join(const AdjDue *due, AdjDueItem *item, const AdjRecord *record);
/* Those that its order names, as a list for a sentence. */
AdjValue adj_due_names(const AdjDueItem *item);

typedef gboolean (*AdjOwes)(const AdjContext *context, const AdjRecord *unit);
typedef void (*AdjDueVisit)(const AdjContext *context, AdjDue *due, const AdjRecord *record);

/* Adds the units that owe the duty, those of one formation as one item. `alone` is worded with the unit,
 * `together` with the formation and a count. Only those with a value in `field` are asked, in the sense of
 * adj_state_next_with(), and only if they are on the table. */
void adj_due_add_units(AdjDue *due, const AdjDuty *duty, guint field, AdjOwes owes, const AdjPhrase *alone,
                       const AdjPhrase *together);
/* Reminds each side, in one item, of the units that enter this turn but whose time to do so has not come. */
void adj_due_add_arrivals(AdjDue *due, AdjOwes is_waiting);
/* Likewise, for the units that owe a morale check. `can_check` is NULL where any of them can. */
void adj_due_add_checks(AdjDue *due, const AdjDuty *duty, AdjOwes can_check);
/* Shows each unit or formation that `who` allows and that has a value in `field`, removed or not, to a
 * function that adds its items. */
void adj_due_visit(AdjDue *due, AdjWho who, guint field, AdjDueVisit visit);
