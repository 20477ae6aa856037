/* The umpire's books for the rules of a reference: what is said of them, and what he can do with them. Each
 * change is made to his file as it then is, since another window may have changed it. With no game, the
 * reference goes on to the book that was made, or to the usual one if its own has gone. */
#pragma once

#include "files/charts/own-charts.h"
#include "session/charts/reference.h"

typedef struct {
    const char *name; /* interned */
    char *detail;     /* "Usual · 120 changes" */
    gboolean is_usual;
    gboolean is_open; /* it is the reference's */
} AdjListedBook;

/* How a game's copy of its book stands to his. */
typedef enum {
    ADJ_COPY_AGREES, /* or there is no game */
    ADJ_COPY_DIFFERS,
    ADJ_COPY_ALONE, /* he has no book of that name */
} AdjGameCopy;

typedef struct {
    GArray *books; /* AdjListedBook */
    AdjGameCopy copy;
    char *notice;  /* what a copy that does not agree means, or NULL */
    char *problem; /* why his file would not do, or NULL */
} AdjBookListing;

AdjBookListing *adj_books_list(AdjReference *reference);
void adj_book_listing_free(AdjBookListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjBookListing, adj_book_listing_free)

/* A name that is not taken, to offer for a copy of `source`, or with NULL for a new book. The caller frees
 * it. */
char *adj_books_suggest_name(AdjReference *reference, const char *source);
/* `source` is the name of the book to copy, or NULL to start from our charts. */
gboolean adj_books_add(AdjReference *reference, const char *source, const char *name, GError **error);
gboolean adj_books_rename(AdjReference *reference, const char *name, const char *new_name, GError **error);
gboolean adj_books_delete(AdjReference *reference, const char *name, GError **error);
gboolean adj_books_make_usual(AdjReference *reference, const char *name, GError **error);
gboolean adj_books_export(AdjReference *reference, const char *name, const char *path, GError **error);

/* These two need a game. The first makes its copy one of his books. The second makes the copy agree with his
 * book, in one entry, and leaves the house rules alone. */
gboolean adj_books_keep_copy(AdjReference *reference, GError **error);
gboolean adj_books_update_copy(AdjReference *reference, GError **error);
