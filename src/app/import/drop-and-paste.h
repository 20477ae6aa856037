/* The ways in for a roster besides the file chooser. Each calls back only while the widget lives. */
#pragma once

#include "app/widgets/dialogs.h"

typedef void (*AdjTextPasted)(GtkWidget *owner, const char *text);

void adj_roster_accept_drops(GtkWidget *owner, AdjPathsChosen dropped);
/* Reads the clipboard, or says that it holds no text. */
void adj_roster_paste(GtkWidget *owner, AdjTextPasted pasted);
/* Whether its name says that it is a table, a list or a workbook. */
gboolean adj_path_is_roster(const char *path);
