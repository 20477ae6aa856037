/* The umpire's own charts, for every rule system: his patches, kept apart from the shipped charts so that
 * they outlive an update to those. The same file is kept in his data folder and passed to a club-mate. */
#pragma once

#include "engine/army/setup.h"

typedef struct AdjOwnCharts AdjOwnCharts;

/* The one in the user's data folder, or an empty one. Never NULL: when that file will not do, this is the
 * last good one, and adj_own_charts_problem() says why. */
AdjOwnCharts *adj_own_charts_current(void);
/* A translated sentence, or NULL. */
const char *adj_own_charts_problem(const AdjOwnCharts *own_charts);
/* The same book, to be changed. Any other that would change it waits until this one is kept or freed. */
AdjOwnCharts *adj_own_charts_hold(GError **error);
gboolean adj_own_charts_keep(AdjOwnCharts *own_charts, GError **error);

/* The error names the file and the place. */
AdjOwnCharts *adj_own_charts_read(const char *path, GError **error);
gboolean adj_own_charts_write(const AdjOwnCharts *own_charts, const char *path, GError **error);
void adj_own_charts_free(AdjOwnCharts *own_charts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOwnCharts, adj_own_charts_free)

/* His patches to one system, which may be none. They belong to the book. */
const GArray *adj_own_charts_patches(const AdjOwnCharts *own_charts, const AdjSystem *system);
/* Changes it in memory. When that would leave a chart unsound it fails, names the place and changes nothing.
 */
gboolean adj_own_charts_amend(AdjOwnCharts *own_charts, const AdjSystem *system, const GArray *patches,
                              GError **error);

/* The same, making the change that a game has made to its own patches. An undo leaves alone whatever he has
 * changed elsewhere since. */
gboolean adj_own_charts_follow(AdjOwnCharts *own_charts, const AdjSystem *system, const GArray *before,
                               const GArray *after, gboolean is_undo, GError **error);
/* A game in the making, with no units yet, that has his charts. With `book` NULL it has ours. */
AdjSetup *adj_own_charts_setup(const AdjOwnCharts *own_charts, const AdjSystem *system);

/* One thing that taking another's charts would change. The texts are translated. */
typedef struct {
    const AdjSystem *system;
    char *place;      /* "Small arms: Rifled musket, Long" */
    char *from;       /* NULL for what is added */
    char *to;         /* NULL for what is removed */
    gboolean was_his; /* it replaces a value that he entered or confirmed */
} AdjDifference;

/* Lays `theirs` over `book` in memory, all or nothing, and gives the AdjDifference that this made. */
GPtrArray *adj_own_charts_merge(AdjOwnCharts *own_charts, const AdjOwnCharts *theirs, GError **error);
