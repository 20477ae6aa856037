/* However a random army is written down, the same army comes back, and every line is accounted for. */
#include "files/roster/preview.h"
#include "game/recipe.h"
#include "model/army.h"
#include "support/army-list.h"

enum { QUICK_SEEDS = 12, SLOW_SEEDS = 500, FEWEST_UNITS = 4, MOST_UNITS = 40 };

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *) a, *(const char *const *) b);
}

/* Sorted, one to a line, and each once if `as_set`. */
static char *join_sorted(GPtrArray *lines, gboolean as_set)
{
    GString *text = g_string_new(NULL);

    g_ptr_array_sort(lines, compare_lines);
    for (guint i = 0; i < lines->len; i++)
        if (!as_set || i == 0 || !g_str_equal(lines->pdata[i], lines->pdata[i - 1]))
            g_string_append_printf(text, "%s\n", (const char *) lines->pdata[i]);
    return g_string_free(text, FALSE);
}

static char *describe_written(const GArray *army)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < army->len; i++) {
        const ListedUnit *unit = &g_array_index(army, ListedUnit, i);

        g_ptr_array_add(lines,
                        g_strdup_printf("%s/%s/%s/%s: %s, %s, %d men, %d guns", unit->formations[LIST_SIDE],
                                        unit->formations[LIST_DIVISION], unit->formations[LIST_BRIGADE],
                                        unit->name, unit->arm, unit->grade, unit->men, unit->guns));
    }
    return join_sorted(lines, FALSE);
}

static void assert_levels(const AdjState *state, const AdjRecord *unit)
{
    static const AdjLevel upwards[] = {ADJ_BRIGADE, ADJ_DIVISION, ADJ_SIDE};
    const AdjRecord *record = unit;

    for (guint i = 0; i < G_N_ELEMENTS(upwards); i++) {
        record = adj_army_parent(state, record);
        g_assert_cmpuint(adj_record_choice(record, ADJ_FORMATION_LEVEL), ==, upwards[i]);
    }
}

static char *describe_read(const AdjState *state)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));) {
        g_autofree char *path = adj_army_path(state, adj_army_parent(state, unit));

        g_ptr_array_add(
            lines, g_strdup_printf("%s/%s: %s, %s, %d men, %u guns", path, adj_record_text(unit, ADJ_NAME),
                                   adj_record_text(unit, ADJ_UNIT_ARM), adj_record_text(unit, ADJ_UNIT_GRADE),
                                   adj_record_int(unit, ADJ_UNIT_MEN),
                                   adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS))));
    }
    return join_sorted(lines, FALSE);
}

static void assert_accounted_for(const GArray *ledger, const ArmyList *list, guint n_units)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    guint n_rows = 0;
    guint n_totals = 0;

    for (guint i = 0; i < ledger->len; i++) {
        const AdjLedgerItem *item = &g_array_index(ledger, AdjLedgerItem, i);

        g_ptr_array_add(
            places, g_strdup_printf("%s:%u", item->place.sheet ? item->place.sheet : "", item->place.line));
        g_assert_false(item->is_doubtful);
        n_rows += item->n_rows;
        if (item->fate == ADJ_LINE_LEFT_OUT) {
            g_assert_nonnull(item->reason);
            n_totals += strstr(item->text, "Total") != NULL;
        }
    }

    /* A line that runs through two tables has an item in each. */
    g_autofree char *accounted = join_sorted(places, TRUE);
    g_autofree char *written = join_sorted(list->lines, TRUE);
    g_assert_cmpstr(accounted, ==, written);
    g_assert_cmpuint(n_rows, ==, n_units);
    g_assert_cmpuint(n_totals, ==, list->n_totals);
}

static void check_army(ListLayout layout, guint32 seed)
{
    g_autoptr(GArray) army = listed_army_new(seed, FEWEST_UNITS + seed * 7 % (MOST_UNITS - FEWEST_UNITS));
    g_autoptr(ArmyList) list = army_list_write(army, layout, seed);
    g_autoptr(AdjImport) import = adj_import_new(list->bytes);
    g_autoptr(GError) error = NULL;

    /* Without indents, a division's last battery could be anyone's. Nothing else is in doubt in any layout.
     */
    if (layout == LAYOUT_HEADINGS || layout == LAYOUT_PLAIN_LIST)
        import->answers.values[ADJ_ASK_ARTILLERY] = "above";

    g_autoptr(AdjRosterPreview) preview =
        adj_roster_preview(import, adj_recipe_blank(&(AdjRecipe){.rules = "adf"}, NULL), NULL);
    g_test_message("Seed %u", seed);
    adj_roster_preview_check(preview, &error);
    g_assert_no_error(error);

    const AdjState *state = preview->setup->state;
    g_autofree char *written = describe_written(army);
    g_autofree char *read = describe_read(state);
    g_assert_cmpstr(read, ==, written);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));)
        assert_levels(state, unit);
    assert_accounted_for(adj_tidy_ledger(preview->tidy), list, army->len);
}

static void test_the_same_army_comes_back(gconstpointer layout)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? SLOW_SEEDS : QUICK_SEEDS); seed++)
        check_army(GPOINTER_TO_UINT(layout), seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (ListLayout layout = 0; layout < N_LAYOUTS; layout++) {
        g_autofree char *path =
            g_strconcat("/any-layout/the-same-army-comes-back/", list_layout_name(layout), NULL);

        g_test_add_data_func(path, GUINT_TO_POINTER(layout), test_the_same_army_comes_back);
    }
    return g_test_run();
}
