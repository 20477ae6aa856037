/* A GTask with the two things that one lacks: it tells how far it has come, and it can be waited for. Call
 * these on the main thread. */
#pragma once

#include "model/progress.h"

typedef struct AdjWorker AdjWorker;

/* Runs in another thread, and leaves its results in `data`. */
typedef void (*AdjWork)(gpointer data, AdjProgress *progress);
/* Runs in the main loop afterwards, even if the work was cancelled. The worker is gone once it returns. */
typedef void (*AdjWorkDone)(gpointer data);

AdjWorker *adj_worker_start(AdjWork work, AdjWorkDone done, gpointer data);
double adj_worker_fraction(AdjWorker *worker);
/* The work then ends soon. */
void adj_worker_cancel(AdjWorker *worker);

/* Blocks for at most that long. TRUE if the work has ended: the worker is then gone, and `done` is never
 * called. */
gboolean adj_worker_wait(AdjWorker *worker, guint64 microseconds);
/* Cancels the work, and blocks until it has ended. The worker is then gone, and `done` is never called. */
void adj_worker_stop(AdjWorker *worker);
