/* Times of day, as minutes after midnight. */
#pragma once

#include <glib.h>

enum { ADJ_MINUTES_A_DAY = 24 * 60 };

/* Reads 15:30, 15:30:00, 15.30, 15h30, 1530 hrs, 3:30 pm, 3.30 P.M., 3pm and noon. A bare number is not a
 * time. */
gboolean adj_clock_parse(const char *text, int *minutes);
/* "15:30" in every locale. The caller frees it. */
char *adj_clock_to_text(int minutes);
/* "3:30 PM", or as the translation has it. The caller frees it. */
char *adj_clock_display(int minutes);
