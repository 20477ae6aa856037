/* Importing a roster the size of Gettysburg's, from its file to a mustered setup. Give the path of another to
 * time that instead, followed by any maps. It fails when a median misses its target. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "game/recipe.h"
#include "support/army-list.h"
#include "support/workbook.h"
#include "systems/registry.h"

enum { SAMPLES = 9, UNITS = 587, BRIGADES = 130, GUN_COLUMNS = 10, UNUSED_COLUMNS = 7 };
enum { TEXT_TARGET_MS = 100, TARGET_MS = 200, GROWTH = 10, GROWTH_TARGET = 11 };

static void add_row(GString *text, guint row, guint n_units)
{
    guint brigade = row * BRIGADES / UNITS;
    gboolean is_battery = brigade % 5 == 4;
    const char *arm = brigade % 12 == 0 ? "Cavalry" : "Infantry";

    g_string_append_printf(text, "%s\tState, No. %u\t %uth \tBrigade %u\tDivision %u\tCorps %u\t%s\t%u",
                           is_battery ? "Artillery" : arm, row % 28, row, brigade, brigade / 4, brigade / 12,
                           row < n_units / 2 ? "Union" : "Confederate", 100 + row % 340);
    for (guint i = 0; i < UNUSED_COLUMNS; i++)
        g_string_append_printf(text, "\t%u", row * i % 97);
    for (guint i = 0; i < GUN_COLUMNS; i++)
        g_string_append_printf(text, "\t%d", is_battery && i % 5 == row % 5 ? 2 : 0);
    g_string_append_c(text, '\n');
}

static GBytes *wide_text(guint n_units)
{
    GString *text = g_string_new(
        "type\tstate\tregiment\tbrigade\tdivision\tcorps\tarmy\tmen\ta\tb\tc\td\te\tf\tg\t3-inch rifles\t"
        "4.5-inch rifles\t10-pdr Parrotts\t12-pdr howitzers\tNapoleons\t6-pdr guns\t24-pdr howitzers\t"
        "20-pdr Parrotts\tWhitworths\tJames rifles\n");

    for (guint row = 0; row < n_units; row++)
        add_row(text, row, n_units);
    return g_string_free_to_bytes(text);
}

static GBytes *wide_workbook(WorkbookKind kind, guint n_units)
{
    g_autoptr(GBytes) text = wide_text(n_units);
    WorkbookSheet sheet = {.name = "Order of battle", .rows = g_bytes_get_data(text, NULL)};

    return workbook_write(kind, &sheet, 1);
}

static GBytes *wide_xlsx(guint n_units)
{
    return wide_workbook(WORKBOOK_XLSX, n_units);
}

static GBytes *wide_ods(guint n_units)
{
    return wide_workbook(WORKBOOK_ODS, n_units);
}

static GBytes *random_army(ListLayout layout, guint n_units)
{
    g_autoptr(GArray) army = listed_army_new(1, n_units);
    g_autoptr(ArmyList) list = army_list_write(army, layout, 1);

    return g_bytes_ref(list->bytes);
}

static GBytes *merged_xlsx(guint n_units)
{
    return random_army(LAYOUT_XLSX, n_units);
}

static GBytes *plain_list(guint n_units)
{
    return random_army(LAYOUT_PLAIN_LIST, n_units);
}

static char *save(const char *folder, const char *name, GBytes *bytes)
{
    char *path = g_build_filename(folder, name, NULL);

    if (!g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize) g_bytes_get_size(bytes), NULL))
        g_error("%s cannot be written", path);
    g_bytes_unref(bytes);
    return path;
}

/* In milliseconds of the processor's time. */
static double time_import(const AdjRecipe *recipe)
{
    g_autoptr(GError) error = NULL;
    clock_t start = clock();
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(recipe, &error);

    if (!setup)
        g_error("%s", error->message);
    return (double) (clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double median(double *times)
{
    qsort(times, SAMPLES, sizeof *times, compare_times);
    return times[SAMPLES / 2];
}

static gboolean time_every_system(const char *path, const char *const *maps, int target)
{
    gboolean met = TRUE;

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        AdjRecipe recipe = {.rules = (*system)->id, .roster = path, .roster_options.maps = maps};
        double times[SAMPLES];

        for (guint i = 0; i < SAMPLES; i++)
            times[i] = time_import(&recipe);
        printf("%-8s %5.1f ms (target %d)\n", recipe.rules, median(times), target);
        met &= median(times) < target;
    }
    return met;
}

/* The two sizes take turns, so that a busy spell falls on both. */
static gboolean time_growth(const char *folder, const char *title, GBytes *(*write)(guint n_units),
                            const char *const *maps)
{
    g_autofree char *small = save(folder, "small", write(UNITS));
    g_autofree char *large = save(folder, "large", write(UNITS * GROWTH));
    double small_times[SAMPLES];
    double large_times[SAMPLES];

    for (guint i = 0; i < SAMPLES; i++) {
        small_times[i] =
            time_import(&(AdjRecipe){.rules = "adf", .roster = small, .roster_options.maps = maps});
        large_times[i] =
            time_import(&(AdjRecipe){.rules = "adf", .roster = large, .roster_options.maps = maps});
    }
    g_unlink(small);
    g_unlink(large);

    double ratio = median(large_times) / median(small_times);
    printf("%-18s %5.1f ms (target %d); %d times the units %6.1f ms, ratio %4.1f (target %d)\n", title,
           median(small_times), TARGET_MS, GROWTH, median(large_times), ratio, GROWTH_TARGET);
    return median(small_times) < TARGET_MS && ratio <= GROWTH_TARGET;
}

static gboolean time_generated(void)
{
    const char *const joined[] = {"name=regiment+state", NULL};
    g_autofree char *folder = g_dir_make_tmp("adjutant-import-XXXXXX", NULL);
    g_autofree char *text = save(folder, "roster.tsv", wide_text(UNITS));
    gboolean met = time_every_system(text, joined, TEXT_TARGET_MS);

    met &= time_growth(folder, "XLSX, one sheet", wide_xlsx, joined);
    met &= time_growth(folder, "ODS, one sheet", wide_ods, joined);
    met &= time_growth(folder, "XLSX, merged cells", merged_xlsx, NULL);
    met &= time_growth(folder, "A plain list", plain_list, NULL);
    g_unlink(text);
    g_rmdir(folder);
    return met;
}

int main(int argc, char **argv)
{
    gboolean met =
        argc > 1 ? time_every_system(argv[1], (const char *const *) argv + 2, TARGET_MS) : time_generated();

    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
