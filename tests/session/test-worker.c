#include "session/worker.h"

typedef struct {
    gboolean has_ended;
    guint n_done;
} Trace;

static void end_at_once(gpointer data, AdjProgress *progress)
{
    ((Trace *) data)->has_ended = TRUE;
}

static void stay_at_half(gpointer data, AdjProgress *progress)
{
    while (adj_progress_step(progress, 1, 2))
        g_usleep(100);
    ((Trace *) data)->has_ended = TRUE;
}

static void count_done(gpointer data)
{
    ((Trace *) data)->n_done++;
}

static void test_cancelled_work_is_done_in_the_main_loop(void)
{
    Trace trace = {0};
    AdjWorker *worker = adj_worker_start(stay_at_half, count_done, &trace);

    while (adj_worker_fraction(worker) < 0.5)
        g_assert_false(adj_worker_wait(worker, 100));
    adj_worker_cancel(worker);
    g_assert_cmpuint(trace.n_done, ==, 0);
    while (trace.n_done == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(trace.has_ended);
}

static void test_work_that_is_waited_for_calls_nothing_later(void)
{
    Trace awaited = {0};
    Trace stopped = {0};

    g_assert_true(adj_worker_wait(adj_worker_start(end_at_once, count_done, &awaited), G_TIME_SPAN_MINUTE));
    g_assert_true(awaited.has_ended);
    /* Each task comes back through the main loop once. */
    g_main_context_iteration(NULL, TRUE);
    adj_worker_stop(adj_worker_start(stay_at_half, count_done, &stopped));
    g_assert_true(stopped.has_ended);
    g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(awaited.n_done + stopped.n_done, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worker/cancelled-work-is-done-in-the-main-loop",
                    test_cancelled_work_is_done_in_the_main_loop);
    g_test_add_func("/worker/work-that-is-waited-for-calls-nothing-later",
                    test_work_that_is_waited_for_calls_nothing_later);
    return g_test_run();
}
