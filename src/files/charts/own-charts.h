/* The umpire's own charts, for every rule system: his patches, kept apart from the shipped charts so that
 * they outlive an update to those. The same file is kept in his data folder and passed to a club-mate. */
#pragma once

#include "engine/army/setup.h"

typedef struct AdjBook AdjBook;

/* The one in the user's data folder, or an empty one. Never NULL: when that file will not do, this is the
 * last good one, and adj_book_problem() says why. */
AdjBook *adj_book_own(void);
/* A translated sentence, or NULL. */
const char *adj_book_problem(const AdjBook *book);
/* The same book, to be changed. Any other that would change it waits until this one is kept or freed. */
AdjBook *adj_book_hold(GError **error);
gboolean adj_book_keep(AdjBook *book, GError **error);

/* The error names the file and the place. */
AdjBook *adj_book_read(const char *path, GError **error);
gboolean adj_book_write(const AdjBook *book, const char *path, GError **error);
void adj_book_free(AdjBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjBook, adj_book_free)

/* His patches to one system, which may be none. They belong to the book. */
const GArray *adj_book_patches(const AdjBook *book, const AdjSystem *system);
/* Changes it in memory. When that would leave a chart unsound it fails, names the place and changes nothing.
 */
gboolean adj_book_amend(AdjBook *book, const AdjSystem *system, const GArray *patches, GError **error);

/* The same, making the change that a game has made to its own patches. An undo leaves alone whatever he has
 * changed elsewhere since. */
gboolean adj_book_follow(AdjBook *book, const AdjSystem *system, const GArray *before, const GArray *after,
                         gboolean is_undo, GError **error);
/* A game in the making, with no units yet, that has his charts. With `book` NULL it has ours. */
AdjSetup *adj_book_setup(const AdjBook *book, const AdjSystem *system);

/* One thing that taking another's charts would change. The texts are translated. */
typedef struct {
    const AdjSystem *system;
    char *place;      /* "Small arms: Rifled musket, Long" */
    char *from;       /* NULL for what is added */
    char *to;         /* NULL for what is removed */
    gboolean was_his; /* it replaces a value that he entered or confirmed */
} AdjDifference;

/* Lays `theirs` over `book` in memory, all or nothing, and gives the AdjDifference that this made. */
GPtrArray *adj_book_merge(AdjBook *book, const AdjBook *theirs, GError **error);
