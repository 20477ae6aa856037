/* What distances are measured in, and how they are read and shown.
 *
 * A game with a tape keeps inches, which are shown as centimetres if the umpire prefers those: give the
 * functions here the rules' measure, and they see to it. A game on a grid keeps whole hexes or squares. The
 * caller frees each string. */
#pragma once

#include "model/fraction.h"

typedef enum { ADJ_INCHES, ADJ_CENTIMETRES, ADJ_HEXES, ADJ_SQUARES } AdjMeasure;

gboolean adj_measure_is_grid(AdjMeasure measure);
/* Inches or centimetres, for the whole program, as its language is. At first it is inches. */
void adj_measure_prefer(AdjMeasure measure);
AdjMeasure adj_measure_preferred(void);
/* The measure to show for rules in `of_rules`: only inches give way to what the umpire prefers. */
AdjMeasure adj_measure_shown(AdjMeasure of_rules);
/* So many of the measure, as the game keeps them. */
AdjFraction adj_measure_length(AdjFraction number, AdjMeasure measure);
/* "Hexes", translated. */
const char *adj_measure_title(AdjMeasure measure);

/* Reads a distance for rules in `measure`. The error says why it will not do. */
gboolean adj_length_parse(const char *text, AdjMeasure measure, AdjFraction *length, GError **error);
/* For a sentence: "4.5 inches", "1 hex". */
char *adj_length_in_words(AdjFraction length, AdjMeasure measure);
/* For a table: "4.5″", "11.4 cm", "2 hexes". */
char *adj_length_display(AdjFraction length, AdjMeasure measure);
/* The same in that very measure, whatever is preferred: for a chart as its book prints it. */
char *adj_length_as_charted(AdjFraction length, AdjMeasure measure);
/* As adj_length_display(), with no unit. */
char *adj_length_number(AdjFraction length, AdjMeasure measure);
/* Whether a band's label already ends with its limit, as "4–6 hexes" does. */
gboolean adj_label_has_length(const char *label, AdjFraction length, AdjMeasure measure);
/* Exactly, for an order: "4.5", or "30cm" where centimetres are shown or it is no plain number of inches. */
char *adj_length_to_text(AdjFraction length, AdjMeasure measure);
/* A bare number in an order or a file is inches, but one that the umpire types is in the measure that he
 * sees. This gives what he typed with any unit that it then needs: "30cm" for "30". */
char *adj_length_as_typed(const char *typed, AdjMeasure measure);
