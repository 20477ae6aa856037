#include "benchmarks/figures.h"

#include <stdio.h>
#include <time.h>

static clockid_t clock_in_use = CLOCK_MONOTONIC;
static gboolean has_missed;

void clock_use_processor(void)
{
    clock_in_use = CLOCK_PROCESS_CPUTIME_ID;
}

gboolean clock_is_processor(void)
{
    return clock_in_use == CLOCK_PROCESS_CPUTIME_ID;
}

double now_ms(void)
{
    struct timespec time;

    clock_gettime(clock_in_use, &time);
    return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

double peak_mib(GPid process)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/status", process);
    g_autofree char *status = NULL;
    g_autoptr(GError) error = NULL;

    g_file_get_contents(path, &status, NULL, &error);
    g_assert_no_error(error);
    return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double median(double *samples, gsize count)
{
    qsort(samples, count, sizeof *samples, compare_doubles);
    return samples[count / 2];
}

void table_begin(const char *title, const char *columns)
{
    g_auto(GStrv) names = g_strsplit(columns, "|", -1);

    printf("\n### %s\n\n| %s | |\n|---|", title, columns);
    for (guint i = 0; names[i]; i++)
        printf("---|");
    printf("\n");
}

void table_row(double figure, double target, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cells = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (figure <= target)
        printf("| %s | met |\n", cells);
    else
        printf("| %s | missed by %.0f%% |\n", cells, MAX(1, (figure / target - 1) * 100));
    (void) fflush(stdout);
    has_missed |= figure > target;
}

gboolean all_targets_met(void)
{
    return !has_missed;
}
