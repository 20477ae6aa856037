/* Distances in running text, such as a briefing or a rule's help. The caller frees each string. */
#pragma once

#include <glib.h>

/* The text with its inches in the measure that the umpire prefers; NULL for NULL.
 *
 * "6 inches" becomes "15.2 cm". Where that could mislead, the inches stay and the centimetres follow them in
 * brackets: in a sentence with a bare number, which may be in inches too, and after a mark such as 3″, which
 * may name a gun. "3-inch" always does, and is left alone. */
char *adj_prose_in_measure(const char *text);
/* The same for the help of a switch or a row, which is translated first. */
char *adj_help_display(const char *help);
