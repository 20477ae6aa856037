#include "engine/resolve/trial.h"

#include "engine/resolve/work-private.h"

static void clear_fork(gpointer data)
{
    g_array_unref(((AdjFork *) data)->branches);
}

AdjWork *adj_trial_new(const AdjWork *work)
{
    AdjWork trial = {work->order, work->principal, .forks = g_array_new(FALSE, FALSE, sizeof(AdjFork)),
                     .throws = adj_throw_cache_new()};
    g_array_set_clear_func(trial.forks, clear_fork);
    return g_memdup2(&trial, sizeof trial);
}

void adj_trial_free(AdjWork *trial)
{
    g_array_unref(trial->forks);
    adj_throw_cache_free(trial->throws);
    g_free(trial);
}

double adj_trial_chance(const AdjWork *trial)
{
    double chance = 1;
    for (guint i = 0; i < trial->n_forks; i++) {
        const AdjFork *fork = &g_array_index(trial->forks, AdjFork, i);
        chance *= g_array_index(fork->branches, AdjBranch, fork->taken).chance;
    }
    return chance;
}

gboolean adj_trial_next(AdjWork *trial)
{
    trial->n_rolls = 0;
    for (; trial->n_forks > 0; trial->n_forks--) {
        AdjFork *fork = &g_array_index(trial->forks, AdjFork, trial->n_forks - 1);
        if (++fork->taken < fork->branches->len)
            return TRUE;
    }
    return FALSE;
}
