/* From launch to the first frame, seen from outside: a patch of the screen is watched until it looks as it
 * does when the program has come to rest. In Adjutant the patch is in the board, so the game must be on
 * show. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <time.h>

#include "benchmarks/battle.h"
#include "benchmarks/figures.h"
#include "benchmarks/targets.h"

enum { SAMPLES = 11, POLL_US = 2000, REST_US = 2000000, AFTER_FRAME_US = 500000, PATIENCE_US = 60000000 };
enum { PATCH_X = 20, PATCH_Y = 130, PATCH_WIDTH = 200, PATCH_HEIGHT = 40 };

#define TIME_TARGET 2.0
#define MEMORY_TARGET 1.5

typedef struct {
    const char *argv[3];
    GBytes *at_rest;
    double ms[SAMPLES];
    double mib[SAMPLES];
} Program;

static GBytes *look(Display *display)
{
    XImage *image = XGetImage(display, DefaultRootWindow(display), PATCH_X, PATCH_Y, PATCH_WIDTH,
                              PATCH_HEIGHT, AllPlanes, ZPixmap);
    GBytes *patch = g_bytes_new(image->data, (gsize) image->bytes_per_line * PATCH_HEIGHT);

    XDestroyImage(image);
    return patch;
}

static void wait_to_see(Display *display, GBytes *wanted)
{
    for (gint64 end = g_get_monotonic_time() + PATIENCE_US; g_get_monotonic_time() < end; g_usleep(POLL_US)) {
        g_autoptr(GBytes) patch = look(display);

        if (g_bytes_equal(patch, wanted))
            return;
    }
    g_error("The screen never came to look as it should");
}

static GSubprocess *launch(const Program *program)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_newv(program->argv, G_SUBPROCESS_FLAGS_NONE, &error);

    g_assert_no_error(error);
    return process;
}

static void stop(GSubprocess *process, Display *display, GBytes *empty)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    wait_to_see(display, empty);
}

/* It waits for a look that lasts, and is not `blank`. This also brings the program's files into the cache. */
static void learn_look(Program *program, Display *display, GBytes *empty, GBytes *blank)
{
    g_autoptr(GSubprocess) process = launch(program);
    g_autoptr(GBytes) before = NULL;

    program->at_rest = g_bytes_ref(empty);
    do {
        g_bytes_unref(before);
        before = program->at_rest;
        g_usleep(REST_US);
        g_assert_nonnull(g_subprocess_get_identifier(process));
        program->at_rest = look(display);
    } while (!g_bytes_equal(program->at_rest, before) || g_bytes_equal(before, empty) ||
             g_bytes_equal(before, blank));
    stop(process, display, empty);
}

static double processor_ms(GPid process)
{
    clockid_t clock = 0;
    struct timespec time = {0};

    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static void sample(Program *program, guint index, Display *display, GBytes *empty)
{
    double start = now_ms();
    g_autoptr(GSubprocess) process = launch(program);
    GPid id = (GPid) g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10);

    wait_to_see(display, program->at_rest);
    program->ms[index] = clock_is_processor() ? processor_ms(id) : now_ms() - start;
    g_usleep(AFTER_FRAME_US);
    program->mib[index] = peak_mib(id);
    stop(process, display, empty);
}

static void compare(const char *name, double *ours, double *bare, double target)
{
    double figure = median(ours, SAMPLES);
    double baseline = median(bare, SAMPLES);

    table_row(figure / baseline, target, "%s | %.0f | %.0f | %.2f | %g", name, figure, baseline,
              figure / baseline, target);
}

void measure_launch(const char *folder)
{
    g_autofree char *game = battle_copy(folder, "adf", GETTYSBURG, LONG_DAY);
    Program ours = {.argv = {g_getenv("ADJUTANT"), game}};
    Program bare = {.argv = {g_getenv("BARE_WINDOW")}};
    Display *display = XOpenDisplay(NULL);

    g_assert_nonnull(display);
    g_autoptr(GBytes) empty = look(display);
    learn_look(&bare, display, empty, empty);
    learn_look(&ours, display, empty, bare.at_rest);
    for (guint i = 0; i < SAMPLES; i++) {
        sample(&ours, i, display, empty);
        sample(&bare, i, display, empty);
    }
    g_bytes_unref(ours.at_rest);
    g_bytes_unref(bare.at_rest);
    XCloseDisplay(display);

    table_begin("Launch", "587 units, 2,000 entries | Adjutant | bare window | ratio | target");
    compare("To the first frame, ms", ours.ms, bare.ms, TIME_TARGET);
    compare("Peak memory, MiB", ours.mib, bare.mib, MEMORY_TARGET);
}
