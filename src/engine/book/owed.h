/* The rolls on a book's tables that units and formations owe. Each is a record of the occasion on which it
 * fell due, and the order `table` pays it. */
#pragma once

#include "engine/book/outside.h"
#include "engine/kit/due.h"

/* One order names no more than this, so that it stays within the limit of a line. */
enum { ADJ_MOST_ROLLS_IN_AN_ORDER = 36 };

/* `chain` is the list of the tables that led to it. */
void adj_run_owe_roll(AdjRun *run, const AdjBookTable *table, const AdjOccasion *occasion, AdjValue chain);
/* The oldest that it owes on the table, and that the run has not paid; or NULL. */
const AdjRecord *adj_run_owed_roll(const AdjRun *run, AdjKey who, const AdjBookTable *table);
/* Takes it off the books, and gives the occasion what was so at the time. */
void adj_run_pay_roll(AdjRun *run, const AdjRecord *owed, AdjOccasion *occasion);
/* For a unit that leaves the table. */
void adj_run_waive_rolls(AdjRun *run, AdjKey unit);

/* The table of an owed roll; NULL for any other record, and while the book has no such table in force. */
const AdjBookTable *adj_owed_table(const AdjCharts *charts, const AdjRecord *record);
/* An item for each table, side and player. */
void adj_due_add_rolls(const AdjContext *context, AdjDue *due);
/* The order that pays the first of the rolls whose records have a key of `since` or later, with the others of
 * those on the same table; or NULL. The caller frees it. */
char *adj_owed_rolls_order(const AdjContext *context, AdjKey since);
