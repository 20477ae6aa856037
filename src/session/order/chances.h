/* The odds of an order in words: a row for each figure, with the chance of each of its outcomes. */
#pragma once

#include "engine/resolve/ruling.h"

/* No more rows than this deserve bars. */
enum { ADJ_MOST_BAR_ROWS = 3 };

/* Either way, nothing that can happen reads as 0%. */
typedef enum { ADJ_WHOLE_PERCENT, ADJ_TENTHS_OF_PERCENT } AdjChanceRounding;

typedef struct {
    char *name;    /* "Shaken" */
    char *percent; /* "25%" */
    double chance;
} AdjOddsCell;

typedef struct {
    const char *title; /* "Morale" */
    GArray *cells;     /* AdjOddsCell */
    gboolean is_yes_or_no;
    gboolean deserves_bars; /* where there is room for them */
} AdjOddsRow;

/* Whether there is anything left to chance. `ruling` may be NULL. */
gboolean adj_chances_exist(const AdjRuling *ruling);
/* Counts them on a worker thread. The ruling need not outlive the call. Where units each roll for themselves,
 * the odds are those of the one whose roll is in that place among those asked. */
void adj_chances_count(const AdjRuling *ruling, guint place, GCancellable *cancellable,
                       GAsyncReadyCallback done, gpointer data);
/* The caller owns them. Fails as adj_plan_count_odds() does, and always once it has been cancelled. */
AdjOdds *adj_chances_count_finish(GAsyncResult *result, GError **error);

/* AdjOddsRow. The caller unrefs the array. */
GArray *adj_chances_rows(const AdjContext *context, const AdjOdds *odds, AdjChanceRounding rounding);
/* A row that has no bars, as "Steady (75%) · Shaken (25%)". The caller frees it. */
char *adj_chances_in_brief(const AdjOddsRow *row);
/* The unit that the odds are about, when it is one among several; otherwise NULL. The caller frees it. */
char *adj_chances_subject(const AdjContext *context, const AdjRuling *ruling, guint place);
