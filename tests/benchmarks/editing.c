/* How the cost of an edit grows with the army, in processor time, which leaves out the wait for the disk. */
#include <glib/gstdio.h>
#include <time.h>

#include "engine/system.h"
#include "files/scenario/scenario.h"
#include "support/table.h"
#include "systems/registry.h"

enum { BATCH = 500, BATCHES = 4, UNITS_A_BRIGADE = 5 };

static double milliseconds_since(clock_t start)
{
    return (double) (clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static void add_batch(Table *t, int first)
{
    clock_t start = clock();
    for (int unit = first; unit < first + BATCH; unit++) {
        int brigade = unit / UNITS_A_BRIGADE;
        g_autofree char *organize = g_strdup_printf("organize brigade B%d in=Union", brigade);
        g_autofree char *add = g_strdup_printf("add B%d like=%d", brigade, 101 + unit);
        if (unit % UNITS_A_BRIGADE == 0)
            play(t, organize);
        play(t, add);
    }
    g_print("%s: adding units %d to %d, %.2f ms each\n", t->context->system->id, first + 1, first + BATCH,
            milliseconds_since(start) / BATCH);
}

static void time_order(Table *t, const char *order)
{
    clock_t start = clock();
    play(t, order);
    g_print("%s: %s, %.0f ms\n", t->context->system->id, order, milliseconds_since(start));
}

static void time_saving(Table *t)
{
    g_autofree char *path = g_build_filename(t->folder, "scenario.xml", NULL);
    clock_t start = clock();
    g_assert_true(adj_scenario_write(t->context, path, NULL));
    g_print("%s: saving as a scenario, %.0f ms\n", t->context->system->id, milliseconds_since(start));
    g_remove(path);
}

int main(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, NULL, NULL);
        play(t, "add Union name=\"1st Ohio\" men=300");
        for (int batch = 0; batch < BATCHES; batch++)
            add_batch(t, batch * BATCH);
        time_order(t, "set Union men=400");
        time_order(t, "renumber Union 1");
        time_saving(t);
    }
    return 0;
}
