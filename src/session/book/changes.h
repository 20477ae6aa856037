/* What the fields and buttons of the book's pages do. Each change is one amendment, and so one undo. What is
 * refused stays among the drafts, which are the book's alone and are known by their fields' ids. */
#pragma once

#include "session/book/page.h"

/* Where the editor goes next. Both are interned, and may be NULL. */
typedef struct {
    const char *show;  /* a page or a chart */
    const char *field; /* the id of the one to go to */
} AdjBookTurn;

/* `text` is as it is stored. */
AdjBookTurn adj_book_fill(AdjReference *reference, GHashTable *drafts, const char *field, const char *text);
/* Puts in force the drafts that have become sound, and gives each of the rest its reason. */
void adj_book_settle(AdjReference *reference, GHashTable *drafts);
/* Those of the fields on a page. It says how many there were. */
guint adj_book_drop_drafts(AdjReference *reference, GHashTable *drafts, const char *page);
gboolean adj_book_press(AdjReference *reference, GHashTable *drafts, const AdjPageButton *button,
                        AdjBookTurn *turn, GError **error);
