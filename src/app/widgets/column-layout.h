/* Sets a widget's children down one column and then down the next, as a newspaper does, in as little height
 * as it can. Children of unequal heights waste less room so than in rows. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *adj_column_layout_new(void);
