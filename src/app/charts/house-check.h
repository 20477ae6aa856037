/* The check button that says whether amendments are house rules. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

/* Makes it show and set `house`, or hides it when there is no game. The binding is borrowed. */
GBinding *adj_house_check_bind(GtkWidget *check, AdjReference *reference);
