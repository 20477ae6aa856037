/* Importing a roster the size of Gettysburg's, from its file to a mustered setup. Give the path of another to
 * time that instead, followed by any maps. It fails when the median misses the target. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "game/recipe.h"
#include "systems/registry.h"

enum { SAMPLES = 9, TARGET_MS = 100, UNITS = 587, BRIGADES = 130, GUN_COLUMNS = 10, UNUSED_COLUMNS = 7 };

static void add_row(GString *text, guint row)
{
    guint brigade = row * BRIGADES / UNITS;
    gboolean is_battery = brigade % 5 == 4;
    const char *arm = brigade % 12 == 0 ? "Cavalry" : "Infantry";

    g_string_append_printf(text, "%s,\"State, No. %u\", %uth ,Brigade %u,Division %u,Corps %u,%s,%u",
                           is_battery ? "Artillery" : arm, row % 28, row, brigade, brigade / 4, brigade / 12,
                           brigade < BRIGADES / 2 ? "Union" : "Confederate", 100 + row % 340);
    for (guint i = 0; i < UNUSED_COLUMNS; i++)
        g_string_append_printf(text, ",%u", row * i % 97);
    for (guint i = 0; i < GUN_COLUMNS; i++)
        g_string_append_printf(text, ",%d", is_battery && i % 5 == row % 5 ? 2 : 0);
    g_string_append_c(text, '\n');
}

static char *write_roster(const char *folder)
{
    char *path = g_build_filename(folder, "roster.csv", NULL);
    g_autoptr(GString) text = g_string_new(
        "type,state,regiment,brigade,division,corps,army,men,a,b,c,d,e,f,g,3-inch rifles,4.5-inch rifles,"
        "10-pdr Parrotts,12-pdr howitzers,Napoleons,6-pdr guns,24-pdr howitzers,20-pdr Parrotts,"
        "Whitworths,James rifles\n");

    for (guint row = 0; row < UNITS; row++)
        add_row(text, row);
    if (!g_file_set_contents(path, text->str, -1, NULL))
        g_error("%s cannot be written", path);
    return path;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static gboolean time_import(const AdjRecipe *recipe)
{
    gint64 times[SAMPLES];
    guint units = 0;

    for (guint i = 0; i < SAMPLES; i++) {
        g_autoptr(GError) error = NULL;
        gint64 start = g_get_monotonic_time();
        g_autoptr(AdjSetup) setup = adj_recipe_prepare(recipe, &error);

        times[i] = g_get_monotonic_time() - start;
        if (!setup) {
            g_printerr("%s\n", error->message);
            return FALSE;
        }
        units = setup->n_units;
    }
    qsort(times, SAMPLES, sizeof *times, compare_times);
    gint64 median = times[SAMPLES / 2];
    printf("%-5s import of %u units %5.1f ms (target %d)\n", recipe->rules, units, (double) median / 1000,
           TARGET_MS);
    return median < (gint64) TARGET_MS * 1000;
}

int main(int argc, char **argv)
{
    g_autofree char *folder = g_dir_make_tmp("adjutant-import-XXXXXX", NULL);
    g_autofree char *generated = write_roster(folder);
    AdjRecipe recipe = {.roster = argc > 1 ? argv[1] : generated};
    const char *const joined[] = {"name=regiment+state", NULL};
    gboolean met = TRUE;

    recipe.roster_options.maps = argc > 1 ? (const char *const *) argv + 2 : joined;
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        recipe.rules = (*system)->id;
        met &= time_import(&recipe);
    }
    g_unlink(generated);
    g_rmdir(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
