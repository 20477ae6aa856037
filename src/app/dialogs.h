/* Every dialog whose class a later GTK or libadwaita deprecates, so that replacing them touches one file.
 * Each is modal to its owner's window, and calls back only while the owner lives. */
#pragma once

#include <adwaita.h>

void adj_dialog_tell(GtkWidget *owner, const char *heading, const char *body);
/* The same, for paragraphs of text. */
void adj_dialog_read(GtkWidget *owner, const char *heading, const char *text);

typedef void (*AdjAccepted)(GtkWidget *owner, GtkWidget *extra);

/* Offers Cancel and `accept`. It takes `extra`, a widget to show under the body, which may be NULL. */
void adj_dialog_ask(GtkWidget *owner, const char *heading, const char *body, GtkWidget *extra,
                    const char *accept, AdjAccepted accepted);

typedef void (*AdjPathChosen)(GtkWidget *owner, const char *path);

/* `start` is the folder to show first or, when saving, the name to offer; it may be NULL. */
void adj_dialog_choose_path(GtkWidget *owner, GtkFileChooserAction action, const char *title,
                            const char *start, AdjPathChosen chosen);

void adj_dialog_about(GtkWidget *owner);
