#include "game/stand-ins.h"
#include "session/charts/cell.h"
#include "support/table.h"
#include "systems/registry.h"

#define WOODS "fire-modifiers.woods.value"
#define DICE "dice.fire.value"

static AdjStandIns survey(Table *t, const char *const *paths)
{
    g_autoptr(GHashTable) uses = adj_stand_ins_count_uses(paths, t->context->system, NULL);
    g_autoptr(AdjCharts) shipped = adj_systems_charts(t->context->system);
    return adj_stand_ins_find(t->context->charts, shipped, uses);
}

static GArray *left_after(Table *t, const char *const *paths)
{
    return survey(t, paths).left;
}

/* Of a value, or of a chart that is listed whole; -1 when it is not listed. */
static int uses_of(const GArray *left, const char *id)
{
    for (guint i = 0; i < left->len; i++) {
        const AdjStandIn *stand_in = &g_array_index(left, AdjStandIn, i);
        if (stand_in->cell &&
            g_str_equal(stand_in->n_values > 1 ? stand_in->chart->id : stand_in->cell->id, id))
            return (int) stand_in->uses;
    }
    return -1;
}

static void the_most_used_come_first(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "f 103 206 1.5 woods anyway; f 102 201 1.5 anyway; f 101 202 1.5 anyway");
    g_autoptr(GArray) left = left_after(t, (const char *[]){t->path, NULL});

    g_assert_cmpint(uses_of(left, DICE), ==, 3);
    g_assert_cmpint(uses_of(left, WOODS), ==, 1);
    g_assert_cmpint(uses_of(left, "fire-results"), ==, 3);
    for (guint i = 1; i < left->len; i++)
        g_assert_cmpuint(g_array_index(left, AdjStandIn, i - 1).uses, >=,
                         g_array_index(left, AdjStandIn, i).uses);
}

static void before_any_game_the_steps_come_first_and_then_the_weapons(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    g_autoptr(GArray) left = left_after(t, (const char *[]){NULL});
    guint first = 0;

    while (g_array_index(left, AdjStandIn, first).step)
        first++;
    g_assert_cmpstr(g_array_index(left, AdjStandIn, first).chart->id, ==, "small-arms");
    for (guint i = first; i < left->len; i++)
        g_assert_null(g_array_index(left, AdjStandIn, i).step);
}

static void only_entries_in_force_of_the_same_rules_count(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    g_autoptr(Table) same = table_new("adf", "brickyard", NULL);
    g_autoptr(Table) other = table_new("snb3", "brickyard", NULL);
    g_autofree char *missing = g_build_filename(t->folder, "missing", NULL);
    play(t, "m 201; m 202; undo");
    play(same, "m 201");
    play(other, "m 201");
    g_autoptr(GArray) left = left_after(t, (const char *[]){t->path, missing, same->path, other->path, NULL});

    g_assert_cmpint(uses_of(left, "dice.morale.value"), ==, 2);
}

static void a_cancelled_count_gives_nothing(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);
    g_assert_null(adj_stand_ins_count_uses((const char *[]){t->path, NULL}, t->context->system, cancellable));
}

static void a_corrected_stand_in_leaves_the_list_and_is_settled(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    const char *const paths[] = {t->path, NULL};
    play(t, "f 103 206 1.5 woods anyway; f 102 201 1.5 woods anyway");
    g_auto(AdjStandIns) before = survey(t, paths);

    g_assert_cmpuint(before.n_settled, ==, 0);
    g_assert_cmpuint(before.uses_settled, ==, 0);
    play(t, "chart " WOODS "=-7");
    g_auto(AdjStandIns) after = survey(t, paths);

    g_assert_cmpint(uses_of(after.left, WOODS), ==, -1);
    g_assert_cmpuint(after.n_left, ==, before.n_left - 1);
    g_assert_cmpuint(after.n_settled, ==, 1);
    g_assert_cmpuint(after.uses_settled, ==, 2);
    g_assert_cmpuint(after.uses_left, ==, before.uses_left - 2);

    play(t, "f 101 202 1.5 woods anyway");
    g_auto(AdjStandIns) later = survey(t, paths);
    g_assert_cmpuint(later.uses_settled, ==, 3);
}

static void a_word_or_flag_is_among_its_own_choices(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
        g_autoptr(GPtrArray) cells = adj_charts_all_cells(charts);

        for (guint i = 0; i < cells->len; i++) {
            g_autoptr(GArray) choices = adj_cell_choices(charts, cells->pdata[i]);
            g_autofree char *text = adj_cell_to_text(cells->pdata[i]);
            gboolean found = choices->len == 0;

            for (guint c = 0; c < choices->len; c++)
                found = found || g_str_equal(g_array_index(choices, AdjChoice, c).id, text);
            if (!found)
                g_test_fail_printf("%s: %s", ((const AdjCell *) cells->pdata[i])->id, text);
        }
    }
}

static void assert_lines_lead_somewhere(Table *t)
{
    const GArray *lines = t->last->entry->lines;

    g_assert_cmpuint(lines->len, >, 0);
    for (guint i = 0; i < lines->len; i++) {
        const AdjLine *line = &g_array_index(lines, AdjLine, i);

        if (line->cell)
            g_assert_nonnull(adj_charts_find_cell(t->context->charts, line->cell));
        else if (line->source == ADJ_STAND_IN)
            g_assert_nonnull(adj_procedure_quantity(t->last->order->procedure, line->quantity));
        if (line->kind == ADJ_LINE_ROLL)
            g_assert_true(g_str_has_prefix(line->cell, "dice."));
    }
}

static void every_stand_in_of_a_working_can_be_corrected_or_overruled(void)
{
    static const char *const rules[] = {"adf", "snb3"};
    static const char *const orders[] = {"f 103 206 1.5 woods anyway", "f 104 201 3 anyway", "m 207",
                                         "charge 202 101 anyway", "move 203 woods anyway"};

    for (guint r = 0; r < G_N_ELEMENTS(rules); r++) {
        g_autoptr(Table) t = table_new(rules[r], "brickyard", NULL);

        for (guint i = 0; i < G_N_ELEMENTS(orders); i++) {
            play(t, orders[i]);
            assert_lines_lead_somewhere(t);
        }
    }
}

static void a_figure_that_reads_no_chart_is_as_sourced_as_its_procedure(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    guint seen = 0;
    play(t, "charge 202 101 anyway");
    const AdjEntry *entry = t->last->entry;

    for (guint i = 0; i < entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(entry->lines, AdjLine, i);

        if (line->kind == ADJ_LINE_QUANTITY && g_str_equal(line->quantity, "winner")) {
            g_assert_cmpint(line->source, ==, ADJ_STAND_IN);
            seen++;
        }
    }
    g_assert_cmpuint(seen, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("stand-ins", the_most_used_come_first);
    ADD_TEST("stand-ins", only_entries_in_force_of_the_same_rules_count);
    ADD_TEST("stand-ins", a_cancelled_count_gives_nothing);
    ADD_TEST("stand-ins", a_corrected_stand_in_leaves_the_list_and_is_settled);
    ADD_TEST("stand-ins", a_word_or_flag_is_among_its_own_choices);
    ADD_TEST("stand-ins", every_stand_in_of_a_working_can_be_corrected_or_overruled);
    ADD_TEST("stand-ins", a_figure_that_reads_no_chart_is_as_sourced_as_its_procedure);
    ADD_TEST("stand-ins", before_any_game_the_steps_come_first_and_then_the_weapons);
    return g_test_run();
}
