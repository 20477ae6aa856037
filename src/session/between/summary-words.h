/* What a turn's summary says. The caller frees what is not const. */
#pragma once

#include "session/between/summary.h"

/* A cell that has nothing to count. */
#define ADJ_SUMMARY_NOTHING "–"

typedef enum {
    ADJ_SUMMARY_NAME,
    ADJ_SUMMARY_IN_TURN,
    ADJ_SUMMARY_IN_ALL,
    ADJ_SUMMARY_LEFT,
    ADJ_SUMMARY_STRAGGLING,
    ADJ_N_SUMMARY_COLUMNS
} AdjSummaryColumn;

/* "End of Turn 2", or "Turn 2 So Far". */
char *adj_summary_title(const AdjSummary *summary);
/* The turn's hours, whether anything was lost in it, and how many turns are left. */
char *adj_summary_lead(const AdjSummary *summary);
/* The heading of what is not read out. */
const char *adj_summary_aside_title(const AdjSummary *summary);
/* What leaving the page leads to: "Begin Turn 3". */
char *adj_summary_way_on(const AdjSummary *summary);

const char *adj_summary_name(const AdjSummary *summary, AdjKey key);
/* "Lost 7 figures and 1 gun this turn, and 12 figures and 1 gun in all." */
char *adj_summary_losses(const AdjSummary *summary, const AdjSummarySide *side);
/* GStrv: the headings, and a row for each of the side's lines. If there are more than `most` lines, those
 * that lost least are added up in one. Stragglers have a column only if there are any. Free the array. */
GPtrArray *adj_summary_table(const AdjSummary *summary, const AdjSummarySide *side, guint most);

/* A unit with its label, an objective with its points, or a name. */
char *adj_summary_record(const AdjRecord *record);
/* "Broke". */
const char *adj_summary_news_title(AdjNews news);
/* "147th New York (104), 56th Pennsylvania (105)"; NULL for none. */
char *adj_summary_news(const AdjSummarySide *side, AdjNews news);
/* Those that have a mark; or of a count, "7 in all. 2nd Wisconsin (101): 4, 6th Wisconsin (102): 3". */
char *adj_summary_kept(const AdjSummaryKept *kept);
/* "Arriving on turn 3, at 11:00 AM: Meredith, Stone."; NULL when nobody is to come. */
char *adj_summary_coming(const AdjSummary *summary, const AdjSummarySide *side);
/* What to say of a side that has no needs; NULL if it has some, or the rules count none. */
const char *adj_summary_all_is_well(const AdjSummary *summary, const AdjSummarySide *side);
/* What came of an order, with its warnings, less the clock and what is due, which the page gives already. */
char *adj_summary_result(const AdjContext *context, const AdjEntry *entry);
