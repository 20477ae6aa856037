/* A book's parts in the umpire's words. Everything is translated, and the caller frees each `char *`. */
#pragma once

#include "charts/book/book.h"

/* "Take 2 losses", "Check morale at +1", "The enemy: Run out of ammunition". `n` is what N stands for, or
 * NULL to leave it as "N". */
char *adj_effect_sentence(const AdjCharts *charts, const AdjEffect *effect, const AdjFraction *n);
/* The same, one after another: "Take 2 losses. Check morale at +1". "No effect" for none. */
char *adj_effects_sentence(const AdjCharts *charts, const GArray *effects, const AdjFraction *n);
/* "2", "N", "Stands", "Fatigue (the enemy’s)". */
char *adj_operand_title(const AdjCharts *charts, const AdjOperand *operand);
/* "Natural 17 or more", "Every die a 6". */
char *adj_book_natural_title(const AdjBookNatural *natural);
/* "The roll", "Firepower", "Cover (the enemy’s)". */
char *adj_read_by_title(const AdjCharts *charts, const AdjReadBy *by);

/* For lists to pick from: "The roll must beat a number", "Each brigade". */
const char *adj_table_reading_title(AdjTableReading reading);
const char *adj_table_for_title(AdjTableFor played_for);
/* "Fire", "Close action". */
const char *adj_procedure_title(const char *procedure);
/* "Roll 2d6, which must beat 7." The caller frees it. */
char *adj_roll_sentence(AdjTableReading reading, const char *dice, const char *number);
