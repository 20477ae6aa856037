/* Lookup, timed at every key of some typical searches. It fails when the slowest key misses the target. */
#include <stdio.h>
#include <string.h>

#include "lookup/lookup.h"
#include "systems/registry.h"

enum { SAMPLES = 9, TARGET_MS = 16 };

static const char *const searches[] = {"carbine 5.5", "12 lb napoleon 9", "flank", "cav move",
                                       "ordinance 11cm"};

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double median_ms(const AdjContext *context, const char *typed)
{
    gint64 times[SAMPLES];

    for (guint i = 0; i < SAMPLES; i++) {
        gint64 start = g_get_monotonic_time();
        adj_lookup_free(adj_lookup(context, typed));
        times[i] = g_get_monotonic_time() - start;
    }
    qsort(times, SAMPLES, sizeof *times, compare_times);
    gint64 median = times[SAMPLES / 2];
    return (double) median / 1000;
}

static gboolean time_search(const AdjContext *context, const char *search)
{
    double slowest = 0;
    double last = 0;

    for (gsize length = 0; length <= strlen(search); length++) {
        g_autofree char *typed = g_strndup(search, length);

        last = median_ms(context, typed);
        slowest = MAX(slowest, last);
    }
    printf("%-5s %-18s %5.1f ms, slowest key %5.1f ms (target %d)\n", context->system->id, search, last,
           slowest, TARGET_MS);
    return slowest < TARGET_MS;
}

int main(void)
{
    gboolean met = TRUE;

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
        g_autoptr(AdjSetup) setup = adj_setup_new(*system, charts);

        for (guint i = 0; i < G_N_ELEMENTS(searches); i++)
            met &= time_search(&setup->context, searches[i]);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
