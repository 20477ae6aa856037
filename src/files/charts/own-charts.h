/* The umpire's own charts: all his books. Each rule system has at least one, and one of them is its usual
 * book. A file that is passed to a club-mate has the same form as the one in his data folder. */
#pragma once

#include "files/charts/own-book.h"

enum { ADJ_MAX_BOOKS = 20 }; /* for one rule system */

typedef struct AdjOwnCharts AdjOwnCharts;

/* Those in the user's data folder, or empty ones. Never NULL: when that file will not do, these are the
 * last good ones, and adj_own_charts_problem() says why. */
AdjOwnCharts *adj_own_charts_current(void);
/* A translated sentence, or NULL. */
const char *adj_own_charts_problem(const AdjOwnCharts *own_charts);
/* The same, to be changed. Any other that would change them waits until these are kept or freed. */
AdjOwnCharts *adj_own_charts_hold(GError **error);
gboolean adj_own_charts_keep(AdjOwnCharts *own_charts, GError **error);

/* The error names the file and the place. */
AdjOwnCharts *adj_own_charts_read(const char *path, GError **error);
/* Writes one book as a file to share. */
gboolean adj_own_book_export(const AdjOwnBook *book, const char *path, GError **error);
void adj_own_charts_free(AdjOwnCharts *own_charts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOwnCharts, adj_own_charts_free)

/* The books that these give belong to the charts. */

/* AdjOwnBook, for one system. Free only the array. */
GPtrArray *adj_own_charts_books(const AdjOwnCharts *own_charts, const AdjSystem *system);
AdjOwnBook *adj_own_charts_usual(const AdjOwnCharts *own_charts, const AdjSystem *system);
/* The one that has that name, in any case, or else once had it. NULL if there is none, or no `own_charts`. */
AdjOwnBook *adj_own_charts_find(const AdjOwnCharts *own_charts, const AdjSystem *system, const char *name,
                                GError **error);

/* The book for a new game, which the caller owns: his of that name, or else the one in that file; or with
 * NULL his usual one. With `own_charts` NULL he has changed nothing. */
AdjOwnBook *adj_own_charts_choose(const AdjOwnCharts *own_charts, const AdjSystem *system,
                                  const char *name_or_path, GError **error);
/* A game in the making, with no units yet, that is played by that book. */
AdjSetup *adj_own_charts_setup(const AdjOwnCharts *own_charts, const AdjSystem *system,
                               const char *name_or_path, GError **error);

/* These change them in memory, or fail and change nothing. */

/* Adds a copy of a sound book, under a name that is not taken. */
AdjOwnBook *adj_own_charts_add(AdjOwnCharts *own_charts, const AdjOwnBook *book, const char *name,
                               GError **error);
gboolean adj_own_charts_rename(AdjOwnCharts *own_charts, AdjOwnBook *book, const char *name, GError **error);
/* It frees the book. A system's last is replaced by an empty one. */
void adj_own_charts_remove(AdjOwnCharts *own_charts, AdjOwnBook *book);
void adj_own_charts_make_usual(AdjOwnCharts *own_charts, AdjOwnBook *book);
/* `name`, or if that is taken the same with a number after it. The caller frees it. */
char *adj_own_charts_unused_name(const AdjOwnCharts *own_charts, const AdjSystem *system, const char *name);
