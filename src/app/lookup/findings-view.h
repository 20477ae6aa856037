/* The widgets that show a lookup's findings. None of them keeps the lookup. */
#pragma once

#include <gtk/gtk.h>

#include "lookup/lookup.h"

/* The bands of the weapon that was meant, side by side. */
GtkWidget *adj_bands_view_new(const AdjLookup *lookup);
GtkWidget *adj_pace_view_new(const AdjLookupPace *pace, AdjMeasure measure);
/* With no more than `most` of its notes. */
GtkWidget *adj_topic_view_new(const AdjLookupTopic *topic, guint most);

/* "Long to 8″", with the mark of its source. The caller frees it. */
char *adj_band_and_limit(const AdjLookup *lookup, const AdjLookupBand *band);
/* The groups of modifiers, side by side. A click on one shows it in its chart. */
GtkWidget *adj_modifiers_view_new(const AdjLookup *lookup);
