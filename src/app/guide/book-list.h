/* The umpire's books for one rule system: opening, making, copying, renaming, deleting and sharing them, and
 * keeping a game's copy in step with his. It says so when his stored file would not do. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_BOOK_LIST (adj_book_list_get_type())
G_DECLARE_FINAL_TYPE(AdjBookList, adj_book_list, ADJ, BOOK_LIST, GtkBox)

GtkWidget *adj_book_list_new(AdjReference *reference);
/* What Export and Import do once a file is chosen. The first writes the book whose menu was last used, or
 * else the open one. The second shows what would change, and waits for his word. */
void adj_book_list_export(GtkWidget *list, const char *path);
void adj_book_list_import(GtkWidget *list, const char *path);
