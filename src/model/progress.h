/* How another thread watches and stops long work. Wherever one is taken it may be NULL. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GCancellable *cancellable;
    int thousandths; /* atomic */
} AdjProgress;

/* FALSE when the work is to stop. */
gboolean adj_progress_step(AdjProgress *progress, guint done, guint total);
/* FALSE, with G_IO_ERROR_CANCELLED, when the work is to stop. */
gboolean adj_progress_check(AdjProgress *progress, GError **error);
double adj_progress_fraction(AdjProgress *progress);
