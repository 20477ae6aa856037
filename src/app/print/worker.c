#include "app/print/worker.h"

#include "report/pdf.h"

struct AdjWorker {
    GThread *thread;
    AdjReportProgress progress;
    int is_done; /* atomic */

    const AdjContext *context;
    AdjReportOptions options;
    char *path;

    AdjDocument *document;
    GError *error;
};

static gpointer work(gpointer data)
{
    AdjWorker *worker = data;

    if (worker->path)
        adj_pdf_save(worker->document, worker->path, &worker->progress, &worker->error);
    else
        worker->document =
            adj_report_compose(worker->context, worker->options, &worker->progress, &worker->error);
    g_atomic_int_set(&worker->is_done, TRUE);
    return NULL;
}

static AdjWorker *start(AdjWorker model)
{
    AdjWorker *worker = g_memdup2(&model, sizeof model);

    worker->progress.cancellable = g_cancellable_new();
    worker->thread = g_thread_new("print", work, worker);
    return worker;
}

AdjWorker *adj_worker_compose(const AdjContext *context, AdjReportOptions options)
{
    return start((AdjWorker){.context = context, .options = options});
}

AdjWorker *adj_worker_save(AdjDocument *document, const char *path)
{
    return start((AdjWorker){.document = adj_document_ref(document), .path = g_strdup(path)});
}

void adj_worker_free(AdjWorker *worker)
{
    adj_worker_cancel(worker);
    g_thread_join(worker->thread);
    g_object_unref(worker->progress.cancellable);
    g_clear_pointer(&worker->document, adj_document_unref);
    g_clear_error(&worker->error);
    g_free(worker->path);

    g_free(worker);
}

void adj_worker_cancel(AdjWorker *worker)
{
    g_cancellable_cancel(worker->progress.cancellable);
}

double adj_worker_fraction(AdjWorker *worker)
{
    return adj_report_progress_fraction(&worker->progress);
}

gboolean adj_worker_is_done(AdjWorker *worker)
{
    return g_atomic_int_get(&worker->is_done);
}

const char *adj_worker_path(const AdjWorker *worker)
{
    return worker->path;
}

AdjDocument *adj_worker_result(const AdjWorker *worker, const GError **error)
{
    *error = worker->error;
    return worker->error ? NULL : worker->document;
}
