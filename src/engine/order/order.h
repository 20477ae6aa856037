/* An order as read from its line. */
#pragma once

#include "engine/order/procedure.h"

/* One name in a slot of who. */
typedef struct {
    AdjKey key;
    AdjValue distance; /* its own, from 101@4; or ADJ_NONE */
} AdjNamed;

typedef struct {
    char *text;     /* as typed; NULL when the slot is empty. It may be set though it could not be read */
    AdjValue value; /* of a slot of who: the key, or the list of keys */
    GArray *named;  /* AdjNamed, of a slot of who; otherwise empty */
} AdjFilling;

typedef struct {
    const char *id;
    AdjKey subject; /* from 207:flank; ADJ_NO_KEY for the word's natural owner */
} AdjGivenWord;

/* NAME=VALUE: an input, an overrule, a field or a chart value. */
typedef struct {
    const char *name;
    AdjKey subject; /* from losses.102; or ADJ_NO_KEY */
    char *text;     /* as typed, with any quotes */
    AdjValue value; /* a chart value is left as text */
} AdjGivenValue;

typedef struct {
    int value;
    gboolean by_app;       /* ?11: a roll that the app has made already */
    gboolean pending;      /* ?: a roll that the app is to make */
    gboolean is_successes; /* 3h: so many dice of a pool succeeded */
    AdjFaces faces;        /* 4+4, in place of `value` */
} AdjGivenRoll;

/* Reads 8, 4+4 and 3h, any of them after ?, and ? alone. */
gboolean adj_given_roll_parse(const char *text, AdjGivenRoll *out);
/* As an order's line has it. The caller frees it. */
char *adj_given_roll_to_text(const AdjGivenRoll *roll);
/* What would give that roll again. */
AdjGivenRoll adj_given_roll_of(const AdjRoll *roll);

/* A letter that stands for `fire`, with part of the shot understood. short-form.h supplies that part. */
typedef enum {
    ADJ_NOT_SHORT,
    ADJ_SHORT_AT,          /* a 104 3: the acting element fires */
    ADJ_SHORT_SAME_TARGET, /* t 105: at the last volley's target */
    ADJ_SHORT_REPLY,       /* x: the last volley's target fires back */
} AdjShortForm;

typedef struct {
    const AdjProcedure *procedure; /* NULL when there is no verb, or an unknown one */
    char *verb;                    /* as typed, or NULL */
    AdjShortForm short_form;
    AdjFilling slots[ADJ_MAX_SLOTS];
    guint next_slot; /* the one that the next name or number would fill */
    GArray *words;   /* AdjGivenWord */
    GArray *values;  /* AdjGivenValue */
    GArray *rolls;   /* AdjGivenRoll */
    int modifier;    /* all of +N and -N together */
    gboolean anyway;
    gboolean lacked_a_unit; /* a distance was bare where centimetres are shown; its text here is not */
    guint again;        /* from `again 5 …`: the number of the entry whose place and dice it takes; or 0 */
    gboolean as_it_was; /* nothing follows the `again`, so all the rest is that entry's */

    char *mistake;       /* the first thing wrong, translated; or NULL */
    guint mistake_start; /* the bytes of the line that it is about */
    guint mistake_end;
} AdjOrder;

AdjOrder *adj_order_new(void);
AdjOrder *adj_order_ref(AdjOrder *order);
void adj_order_unref(AdjOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOrder, adj_order_unref)

gboolean adj_order_has_word(const AdjOrder *order, const char *id, AdjKey subject);
/* NULL when it was not given. */
const AdjGivenValue *adj_order_value(const AdjOrder *order, const char *name, AdjKey subject);

/* The names that NAME=VALUE may have in this order, which must have a procedure. Free only the array. */
GPtrArray *adj_order_names(const AdjContext *context, const AdjOrder *order);
/* The input, quantity or field that such a name means, or NULL. */
const AdjField *adj_order_field(const AdjContext *context, const AdjOrder *order, const char *name);

/* The patches that an order `chart` gives, and the line that gives them. The caller owns each. */
GArray *adj_order_patches(const AdjOrder *order);
char *adj_patches_to_order(const GArray *patches, AdjLayer layer);
