/* The notes that a rule system keeps on a unit or formation, such as its written orders. */
#pragma once

#include <adwaita.h>

#include "engine/army/view.h"

/* Fills a list with them, and hides it when there are none. */
void adj_notes_show(GtkListBox *list, const AdjView *view);
