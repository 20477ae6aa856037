/* Lays out or saves a document on a thread of its own, so that the window stays alive. */
#pragma once

#include "report/report.h"

typedef struct AdjWorker AdjWorker;

/* It borrows the context, whose game must not change or close until the worker is freed. */
AdjWorker *adj_worker_compose(const AdjContext *context, AdjReportOptions options);
/* As adj_pdf_save(). */
AdjWorker *adj_worker_save(AdjDocument *document, const char *path);
/* Cancels the work, and waits for its thread. */
void adj_worker_free(AdjWorker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjWorker, adj_worker_free)

/* It then ends soon, with G_IO_ERROR_CANCELLED unless it was too late. */
void adj_worker_cancel(AdjWorker *worker);
double adj_worker_fraction(AdjWorker *worker);
gboolean adj_worker_is_done(AdjWorker *worker);
/* Where it saves; NULL when it lays out. */
const char *adj_worker_path(const AdjWorker *worker);
/* Once it is done: the document that it made or saved, which belongs to the worker; or NULL and the error. */
AdjDocument *adj_worker_result(const AdjWorker *worker, const GError **error);
