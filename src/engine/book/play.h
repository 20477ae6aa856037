/* The player of tables. It rolls, shows its working and counts for the odds through the work, as any step
 * does, and calls nothing back but the scene's wording and rider.
 *
 * A step may make several rolls, so it may play several moments and roll for itself between them. It returns
 * as soon as one of them waits. If it would have rolled again, it first calls adj_work_stop_gathering().
 *
 * A table's modifiers, and in a step the cast's, are added to the roll of a `total` or of `higher`, to each
 * die of a `pool`, and to the number of `beat`, `within` or `percent`. Under `lower` they are taken off.
 * With `higher` and `lower` the unit rolls first; the winner's blow has `wins`, and on a tie neither has. */
#pragma once

#include "charts/book/book.h"
#include "engine/book/scene.h"

/* Plays the moment of that name: of a step, the first table whose conditions hold; of any other, each in
 * turn, with `hits` less what has been saved. FALSE while it waits for the dice or the book. */
gboolean adj_book_play(AdjWork *work, const AdjScene *scene, const char *name, AdjPlayed *played);
/* Plays one table, by the name of its row of `tables`, wherever it is placed and whatever its conditions. */
gboolean adj_book_play_table(AdjWork *work, const AdjScene *scene, const char *name, AdjPlayed *played);

/* Sets the cast's modifiers for a step, so that each one's advantage helps it however the table is read: to
 * pass, to roll high, or to win. Where only the unit rolls, it has its own less its enemy's. */
void adj_book_favour(AdjScene *scene, const char *moment, int unit, int enemy);

typedef void (*AdjForeseen)(const AdjPlayed *played, double chance, gpointer data);

/* Tells of each way that the moment could go, for a rule that must choose before it rolls. Nothing is shown,
 * asked for or noted. */
void adj_book_foresee(const AdjWork *work, const AdjScene *scene, const char *moment, AdjForeseen foreseen,
                      gpointer data);

/* Whether any table is placed there. With none, a procedure need not plan the step. */
gboolean adj_book_has(const AdjCharts *charts, const char *name);
/* Whether any table there, or any that it leads to, reads the cast's subjects. If none does, the procedure
 * may forget the units before the step, and give subjects that have only their keys. */
gboolean adj_book_reads_units(const AdjCharts *charts, const char *name);
/* Whether playing the moment would throw any dice, if nothing were given. */
gboolean adj_book_would_roll(const AdjScene *scene, const char *name);
/* The table that the step would be played by, or NULL. */
const AdjBookTable *adj_book_step(const AdjScene *scene, const char *name);
/* The dice of a step's own table, with a count of 0 when there are none. */
AdjDice adj_book_dice(const AdjScene *scene, const char *name);
