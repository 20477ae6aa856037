/* Playing a table outside any procedure, for a unit or a formation: at an `after` moment, or by the order
 * `table`. */
#pragma once

#include "charts/book/book.h"
#include "engine/book/play.h"

/* The amount that is what a unit lost at the moment. */
#define ADJ_JUST_LOST "just-lost"

/* One playing of a table. It points into no state, so that it can be part of a plan's setup. */
typedef struct {
    AdjSubject cast[ADJ_N_CAST]; /* the enemy's key is ADJ_NO_KEY if there is none */
    AdjValue amounts;            /* pairs, as in model/counts.h */
} AdjOccasion;

/* As the run has left it so far. A formation has the strength and the counts of all that is in it, and its
 * leader's rating. Where units have no strength, each counts as one, and is lost when it routs. */
AdjSubject adj_run_book_subject(const AdjRun *run, const AdjRecord *record);
/* What that counts as lost of a unit, which may be NULL. */
int adj_book_losses(const AdjContext *context, const AdjRecord *unit);
/* Whether the run has left any troops of a formation on the table; or the unit itself, if it is troops. */
gboolean adj_run_has_troops(const AdjRun *run, const AdjRecord *record);
/* Those for whom it is played at a moment: units, or formations of one size. */
AdjWho adj_table_level(const AdjBookTable *table);

/* It borrows the occasion. */
AdjScene adj_occasion_scene(const AdjOccasion *occasion, const AdjCharts *charts);
/* Whether playing it can call for dice, its own or those of a table that it leads to. */
gboolean adj_table_needs_dice(const AdjCharts *charts, const AdjBookTable *table);

/* Writes a blow on the books of a unit or a formation, with any distances that are noted for a formation. A
 * formation's losses, stragglers and recoveries are shared among its troops, the strongest first, and a fate
 * is its leader's. All else befalls each of its troops. */
void adj_run_strike(AdjRun *run, AdjKey key, const AdjBlow *blow);
