#include "session/worker.h"

struct AdjWorker {
    AdjWork work;
    AdjWorkDone done; /* NULL once it has been waited for */
    gpointer data;
    AdjProgress progress;
    GAsyncQueue *ended; /* gets one item, when the work has ended */
};

static void free_worker(gpointer data)
{
    AdjWorker *worker = data;

    g_object_unref(worker->progress.cancellable);
    g_async_queue_unref(worker->ended);
    g_free(worker);
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    AdjWorker *worker = data;

    worker->work(worker->data, &worker->progress);
    g_async_queue_push(worker->ended, worker);
    g_task_return_boolean(task, TRUE);
}

static void on_ended(GObject *source, GAsyncResult *result, gpointer data)
{
    AdjWorker *worker = data;

    if (worker->done != NULL)
        worker->done(worker->data);
}

AdjWorker *adj_worker_start(AdjWork work, AdjWorkDone done, gpointer data)
{
    AdjWorker *worker = g_new(AdjWorker, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_ended, worker);

    *worker = (AdjWorker){work, done, data, {.cancellable = g_cancellable_new()}, g_async_queue_new()};
    g_task_set_task_data(task, worker, free_worker);
    g_task_run_in_thread(task, work_in_thread);
    return worker;
}

double adj_worker_fraction(AdjWorker *worker)
{
    return adj_progress_fraction(&worker->progress);
}

void adj_worker_cancel(AdjWorker *worker)
{
    g_cancellable_cancel(worker->progress.cancellable);
}

gboolean adj_worker_wait(AdjWorker *worker, guint64 microseconds)
{
    if (g_async_queue_timeout_pop(worker->ended, microseconds) == NULL)
        return FALSE;
    worker->done = NULL;
    return TRUE;
}

void adj_worker_stop(AdjWorker *worker)
{
    adj_worker_cancel(worker);
    g_async_queue_pop(worker->ended);
    worker->done = NULL;
}
