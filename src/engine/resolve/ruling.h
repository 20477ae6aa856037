/* What an order comes to. Resolving changes nothing, so it serves as well for a preview at each key. */
#pragma once

#include "engine/order/order.h"
#include "engine/resolve/odds.h"
#include "model/natural.h"

typedef enum {
    ADJ_RULING_READY,      /* its entry can be applied */
    ADJ_RULING_WAITING,    /* for what `prompt` asks */
    ADJ_RULING_INCOMPLETE, /* a slot is still to be filled */
    ADJ_RULING_FORBIDDEN,  /* by a rule; `anyway` would carry it out, and the working shows how */
    ADJ_RULING_MISTAKEN,
} AdjRulingStatus;

/* What to do about a roll that the order does not give. */
typedef enum {
    ADJ_DICE_ASK,  /* wait for it */
    ADJ_DICE_ROLL, /* the app rolls it */
    ADJ_DICE_BOOK, /* wait for the result that it would decide */
} AdjDicePolicy;

typedef struct {
    AdjDicePolicy dice;
    gboolean preview; /* the app rolls nothing, not even for ? */
    AdjLuck luck;
    gboolean is_typed; /* the line is read by adj_order_parse_typed() */
} AdjTerms;

/* A run of totals that all come to the same thing. */
typedef struct {
    int lowest;
    int highest;
    AdjMessage result;
} AdjNeed;

/* What a natural roll would mean. */
typedef struct {
    AdjShows shows;
    AdjMessage result;
} AdjNaturalNeed;

/* A roll to make or, when `quantity` is set, a result to read from the book. */
typedef struct {
    AdjMessage question; /* "Morale of 6th North Carolina" */
    AdjDice dice;
    GArray *needs; /* AdjNeed, rising; may be empty */
    const AdjQuantity *quantity;
    AdjKey subject; /* answer with adj_order_with_value(…, quantity->field.id, subject, …) */
    AdjKey roller;  /* the unit or side whose dice they are, the first if several share them; or ADJ_NO_KEY */
    gboolean is_owed; /* it is not this order's roll, but that of a check which the order will leave owing */
    guint n_lines;    /* of the working, that lead up to it */
    GArray *naturals; /* AdjNaturalNeed: those that the dice can show */
    GArray *in_doubt; /* int, rising: the totals that will not serve, as their meaning turns on the faces */
} AdjPrompt;

/* For a message: "Morale of 2nd Mississippi (206)". The caller frees it. */
char *adj_prompt_name(const AdjContext *context, const AdjPrompt *prompt);

/* No more rolls than this are asked at once, as nobody could keep his place among them. */
enum { ADJ_MOST_ASKED = 12 };

typedef struct {
    AdjValue band;     /* a term */
    AdjFraction limit; /* on the table */
} AdjRulerBand;

/* A weapon's bands with the distance marked. */
typedef struct {
    AdjValue weapon;   /* a term */
    GArray *bands;     /* AdjRulerBand, rising */
    AdjValue distance; /* or ADJ_NONE */
} AdjRuler;

typedef struct {
    const char *name;
    AdjKey subject; /* ADJ_NO_KEY for the one that the bare name means */
    AdjValue value;
} AdjNamedQuantity;

typedef struct {
    AdjRulingStatus status;
    char *problem;  /* translated; NULL when ready or waiting */
    int empty_slot; /* when incomplete, the slot wanted; otherwise -1 */
    AdjOrder *order;
    AdjEntry *entry;    /* as far as it goes; it has a summary and changes only when ready */
    GArray *quantities; /* AdjNamedQuantity */
    AdjKey principal;   /* the first target, or else the first actor: whom the odds are about */
    AdjPrompt *prompt;  /* the first thing missing, or NULL */
    GPtrArray *asked;   /* AdjPrompt: that one, and the rolls that come next and do not depend on it */
    guint refused_roll; /* the place, from 1, of the given roll that makes it mistaken; or 0 */
    AdjRuler *ruler;    /* or NULL */
    AdjPlan *plan;      /* or NULL, for an order that has no rolls in it */
    int travel;         /* of undo (negative) and redo: how many entries */

    GHashTable *quantity_places; /* private: where each of `quantities` is, by its name and subject */
} AdjRuling;

/* Never NULL. */
AdjRuling *adj_resolve(const AdjContext *context, const char *line, AdjTerms terms);
/* The same for an order that comes with more than a line can hold, which its procedure finds in the run. */
AdjRuling *adj_resolve_with(const AdjContext *context, const char *line, gconstpointer enclosure,
                            AdjTerms terms);
void adj_ruling_free(AdjRuling *ruling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRuling, adj_ruling_free)

/* Makes the ruling mistaken, unless it already is. It takes the text. */
void adj_ruling_reject(AdjRuling *ruling, char *problem);
/* Leaves it with no prompt. */
void adj_ruling_forget_prompt(AdjRuling *ruling);

/* ADJ_NONE when the working has no such quantity. */
AdjValue adj_ruling_quantity(const AdjRuling *ruling, const char *name, AdjKey subject);
