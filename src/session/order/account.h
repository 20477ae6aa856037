/* An entry as it is told to the table: a headline, a row for each unit, whatever else must be said, and what
 * has been earned. An order to an army has hundreds of rows, so each is worded only when it is asked for. */
#pragma once

#include "engine/army/view.h"
#include "engine/log/outcomes.h"

/* No text is NULL, though any but the name may be empty. */
typedef struct {
    AdjKey unit;
    char *label;
    char *name;
    char *loss;   /* "−3" */
    char *state;  /* "Holds", "Broken", "Halts · Disordered" */
    char *action; /* what to do on the table: "back 5 inches" */
    AdjTone tone; /* of the state */
} AdjAccountRow;

typedef struct {
    char *headline; /* with no rows, it is all that the entry says */
    guint n_rows;
    char *remarks; /* this and the next may be empty */
    char *earned;

    /* Its own. */
    const AdjContext *context;
    AdjEntry *entry;
    AdjOutcomes outcomes;
    GPtrArray *rows; /* AdjUnitOutcome, of those */
} AdjAccount;

/* It keeps the entry alive, but not the context. */
AdjAccount *adj_account_new(const AdjContext *context, const AdjEntry *entry);
AdjAccount *adj_account_ref(AdjAccount *account);
void adj_account_unref(AdjAccount *account);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjAccount, adj_account_unref)

AdjAccountRow adj_account_row(const AdjAccount *account, guint index);
void adj_account_row_clear(AdjAccountRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjAccountRow, adj_account_row_clear)

typedef struct {
    char *label; /* of the unit whose row it is, to be set apart from its name; otherwise NULL */
    char *text;
} AdjGistLine;

/* For a narrow place: the headline, a line for each of the first `most_rows` rows, and the start of the rest.
 * AdjGistLine. Free the array. */
GArray *adj_account_gist_lines(const AdjContext *context, const AdjEntry *entry, guint most_rows);
/* The same as plain text. The caller frees it. */
char *adj_account_gist(const AdjContext *context, const AdjEntry *entry, guint most_rows);
