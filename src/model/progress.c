#include "model/progress.h"

enum { WHOLE = 1000 };

gboolean adj_progress_step(AdjProgress *progress, guint done, guint total)
{
    if (progress)
        g_atomic_int_set(&progress->thousandths, (int) ((guint64) done * WHOLE / MAX(total, 1)));
    return adj_progress_check(progress, NULL);
}

gboolean adj_progress_check(AdjProgress *progress, GError **error)
{
    return !progress || !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}

double adj_progress_fraction(AdjProgress *progress)
{
    return (double) g_atomic_int_get(&progress->thousandths) / WHOLE;
}
