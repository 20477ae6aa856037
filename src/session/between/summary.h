/* The summary of a turn: what is read out to the whole table, and apart from that, what each side keeps to
 * itself and what the umpire can do about it. For any seat but the umpire's, give it a sight's context. */
#pragma once

#include "engine/army/view.h"
#include "engine/log/review.h"
#include "engine/resolve/ruling.h"

/* A side, or a formation with the troops directly under it. Those still to come are not in `full`. */
typedef struct {
    AdjKey key;
    AdjLosses in_turn;
    AdjLosses in_all; /* to the end of the turn */
    AdjLosses full;   /* all that it had to lose */
    int stragglers;
} AdjSummaryLine;

typedef enum {
    ADJ_NEWS_KILLED,
    ADJ_NEWS_WOUNDED,
    ADJ_NEWS_REMOVED,
    ADJ_NEWS_BROKE,
    ADJ_NEWS_RALLIED,
    ADJ_NEWS_STILL_BROKEN,
    ADJ_NEWS_ARRIVED, /* brigades, and units outside any */
    ADJ_NEWS_HOLDS,   /* objectives */
    ADJ_N_NEWS
} AdjNews;

typedef struct {
    char *label; /* "Resupply" */
    char *name;  /* "Resupply: 7th Louisiana" */
    char *order;
} AdjSummaryAction;

/* Something that wants the umpire's attention. */
typedef struct {
    AdjKey key;   /* or ADJ_NO_KEY */
    char *name;   /* whom it is about, or NULL */
    char *state;  /* "Low on ammunition" */
    char *advice; /* or NULL */
    AdjTone tone;
    GArray *actions; /* AdjSummaryAction; empty once the next turn is under way */
} AdjSummaryItem;

/* One of the book's counts or marks, and those of a side that have it. */
typedef struct {
    const AdjHeading *row;
    int total;          /* of a count; 0 for a mark */
    GPtrArray *records; /* AdjRecord; of a count, the highest first */
} AdjSummaryKept;

typedef struct {
    AdjSummaryLine total;
    GArray *lines;               /* AdjSummaryLine, in the order of the roster */
    GPtrArray *news[ADJ_N_NEWS]; /* AdjRecord */
    GArray *kept;                /* AdjSummaryKept: the marks, and then the counts */

    /* The rest is not for the other side. It is empty unless the seat may know it. */
    gboolean is_known;
    GArray *needs;     /* AdjSummaryItem: Supply's ammunition, stragglers and trains, the gravest first */
    int arrival_turn;  /* the first turn after this one on which any of it arrives, or 0 */
    GPtrArray *coming; /* AdjRecord: the brigades and other units that arrive then */
} AdjSummarySide;

/* Read it freely. It lasts until the game changes. */
typedef struct {
    const AdjContext *context;
    const AdjContext *books; /* as the turn left them */
    int turn;
    gboolean is_current; /* the books are the game's own, so that things can be done about them */
    gboolean has_secrets;
    GArray *sides; /* AdjSummarySide */
    GArray *due;   /* AdjSummaryItem: what must be done, and is not among the needs */
    AdjReview *review;
} AdjSummary;

/* It fails for a turn that has not begun. */
AdjSummary *adj_summary_new(const AdjContext *context, int turn, GError **error);
void adj_summary_free(AdjSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSummary, adj_summary_free)

void adj_summary_line_add(AdjSummaryLine *line, const AdjSummaryLine *part);
const AdjSummarySide *adj_summary_side(const AdjSummary *summary, guint index);
/* Whether the game is in a phase that only closes its turn, such as the end of the hour. */
gboolean adj_turn_is_closing(const AdjContext *context);
/* Whether the ruling, just applied, brought the play of a turn to its end. */
gboolean adj_ruling_ends_turn(const AdjContext *context, const AdjRuling *ruling);
/* Whether it changed the phase, or ended the battle, or undid either. */
gboolean adj_ruling_moves_clock(const AdjRuling *ruling);
