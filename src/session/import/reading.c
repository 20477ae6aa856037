#include "session/import/reading.h"

struct AdjReading {
    AdjImport *import;
    AdjSetup *blank;
    AdjProgress progress;
    AdjRosterPreview *preview;
    AdjReadingDone done;
    gpointer data;
};

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    AdjReading *reading = data;

    reading->preview = adj_roster_preview(reading->import, reading->blank, &reading->progress);
    g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree AdjReading *reading = data;

    if (g_cancellable_is_cancelled(reading->progress.cancellable))
        adj_roster_preview_free(reading->preview);
    else
        reading->done(reading->data, reading->preview);
    adj_import_free(reading->import);
    g_object_unref(reading->progress.cancellable);
}

AdjReading *adj_reading_start(const AdjImport *import, AdjSetup *blank, AdjReadingDone done, gpointer data)
{
    AdjReading *reading = g_new0(AdjReading, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked, reading);

    *reading =
        (AdjReading){adj_import_copy(import), blank, {.cancellable = g_cancellable_new()}, NULL, done, data};
    g_task_set_task_data(task, reading, NULL);
    g_task_run_in_thread(task, work);
    return reading;
}

void adj_reading_abandon(AdjReading *reading)
{
    g_cancellable_cancel(reading->progress.cancellable);
}

double adj_reading_fraction(AdjReading *reading)
{
    return adj_progress_fraction(&reading->progress);
}
