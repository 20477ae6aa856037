/* What a rule is worked out with: the lines of the working, the quantities that the umpire may overrule, and
 * the one door for dice.
 *
 * The same rule runs once to be shown and many times to count the odds. While counting, lines are dropped
 * and each roll takes every outcome in turn, so a rule never asks which it is doing. Nothing here reaches
 * the state. The functions that only write lines take a NULL work, to find a value without showing it. */
#pragma once

#include "engine/order/procedure.h"
#include "engine/resolve/subject.h"

typedef struct AdjWork AdjWork;

/* Opens a step. `subject` is the unit that it is about, or ADJ_NO_KEY. */
void adj_work_heading(AdjWork *work, AdjMessage label, AdjKey subject);
/* A value from the roster or the table. */
void adj_work_fact(AdjWork *work, AdjLineKind kind, AdjMessage label, AdjValue value);
/* A value that rests on a chart's. */
void adj_work_line(AdjWork *work, AdjLineKind kind, AdjMessage label, AdjValue value, const AdjCell *cell);

/* Each shows what it adds or multiplies by, unless that changes nothing, and returns it. */
int adj_work_add(AdjWork *work, AdjMessage label, const AdjCell *cell, int times);
AdjFraction adj_work_multiply(AdjWork *work, AdjMessage label, const AdjCell *cell);
/* A row's value in one column, under the row's own label. The row may be NULL. */
int adj_work_add_row(AdjWork *work, const AdjHeading *row, const char *column);
/* A value of a chart that has the single column `value`, under its row's label. */
AdjValue adj_work_setting(AdjWork *work, const AdjCharts *charts, const char *chart, const char *row);
/* One value of a row of results, under its column's label, unless it is zero. */
AdjValue adj_work_cell(AdjWork *work, const AdjHeading *row, const char *column);
/* Every row of a chart of modifiers whose conditions hold. `enemy` may be NULL. */
int adj_work_modifiers(AdjWork *work, const AdjChart *chart, const AdjSubject *unit, const AdjSubject *enemy);
AdjFraction adj_work_factors(AdjWork *work, const AdjChart *chart, const AdjSubject *unit,
                             const AdjSubject *enemy);
/* The umpire's +N or -N. */
int adj_work_own_modifier(AdjWork *work);
/* The same, without showing it. */
int adj_work_peek_own_modifier(const AdjWork *work);

/* What the umpire gave for a quantity, or ADJ_NONE. `subject` is ADJ_NO_KEY unless each unit has its own. */
AdjValue adj_work_overrule(AdjWork *work, const AdjQuantity *quantity, AdjKey subject);
gboolean adj_work_is_overruled(AdjWork *work, const AdjQuantity *quantity, AdjKey subject);
/* Closes the lines that make a quantity, and returns the value to go on with: the umpire's, if he gave one.
 */
AdjValue adj_work_quantity(AdjWork *work, const AdjQuantity *quantity, AdjKey subject, AdjValue worked_out);
int adj_work_total(AdjWork *work, const AdjQuantity *quantity, AdjKey subject, int worked_out);
/* Closes the lines of a quantity whose overrule, if it has one, the rule has already read into `value`. */
void adj_work_show(AdjWork *work, const AdjQuantity *quantity, AdjKey subject, AdjValue value);
/* As adj_work_quantity(), for a row of a chart. A NULL row is the word `out`. */
const AdjHeading *adj_work_row(AdjWork *work, const AdjQuantity *quantity, AdjKey subject,
                               const AdjChart *chart, const AdjHeading *worked_out);

/* Whether the step must return, to wait for a quantity from the book that no roll stands for. */
gboolean adj_work_asks_book(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject);
/* After a missing roll the later steps still run, to show their quantities as they stand. A step that is not
 * called for yet may use this to show them too. */
gboolean adj_work_is_ahead(const AdjWork *work);
/* No later roll is asked for with one that is missing, as the step that waits may have more to make. */
void adj_work_stop_gathering(AdjWork *work);
/* Whether lines are being kept. It is only for sparing the trouble of making them. */
gboolean adj_work_is_shown(const AdjWork *work);
/* Only while lines are being kept. */
const AdjContext *adj_work_context(const AdjWork *work);

/* A row's name for a line or a sentence that is saved: the term of one of ours, and the text of one that the
 * umpire added, which outlasts the row. */
AdjValue adj_book_name(const AdjHeading *row);
