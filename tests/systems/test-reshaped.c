/* No rule leans on a row that the umpire may remove, or on its place among the others. */
#include "charts/reshape.h"
#include "support/table.h"

static const char armies[] = "id,side,brigade,name,arm,strength,guns\n"
                             "1,Union,Bell,1st Maine,infantry,10,\n"
                             "2,Union,Dunn,Battery A,artillery,,6\n"
                             "21,Confederate,Gist,1st Texas,infantry,10,\n";

enum { VOLLEYS = 2 }; /* the first of the orders */

static void assert_plays(Table *t, const char *change)
{
    static const char *const orders[] = {"fire 1 21 1", "fire 2 21 3", "fire 1 21 losses=1",
                                         "morale 1",    "rally 1",     "charge 1 21",
                                         "charge 21 2", "move 1",      "next"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autofree char *order = g_strconcat(orders[i], " anyway", NULL);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, order, ADJ_DICE_ROLL);
        if (ruling->status != ADJ_RULING_READY)
            g_error("After “%s”, “%s” fails: %s", change, order, ruling->problem);
    }
    for (size_t i = 0; i < VOLLEYS; i++) {
        preview(t, orders[i]);
        if (chance(t, "losses", "0") > 0.999)
            g_error("After “%s”, “%s” can do no harm", change, orders[i]);
    }
}

static void try_out(Table *t, const GArray *patches)
{
    g_autofree char *change = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
    play(t, change);
    assert_plays(t, change);
    play(t, "undo");
}

static void try_row(Table *t, const AdjCharts *charts, const AdjHeading *row)
{
    g_autoptr(GArray) removal = adj_patches_new();
    adj_reshape_remove(row, NULL, removal);
    try_out(t, removal);
    if (adj_chart_growth(row->chart, ADJ_ROWS) != ADJ_GROWS_BY_NAME ||
        row != adj_chart_next_row(row->chart, NULL))
        return;
    g_autoptr(GArray) addition = adj_patches_new();
    g_assert_true(adj_reshape_add(charts, row, TRUE, "Novelty", addition, NULL));
    try_out(t, addition);
}

static void any_row_may_go_or_have_another_put_first(gconstpointer rules)
{
    g_autoptr(Table) t = table_new(rules, armies, NULL);
    g_autoptr(AdjCharts) charts = adj_charts_ref(t->context->charts);
    guint tried = 0;
    for (guint i = 0; i < charts->charts->len; i++)
        for (const AdjHeading *row = NULL;
             (row = adj_chart_next_row(g_ptr_array_index(charts->charts, i), row));)
            if (adj_heading_is_removable(charts, row)) {
                try_row(t, charts, row);
                tried++;
            }
    g_assert_cmpuint(tried, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/reshaped/adf/any_row_may_go_or_have_another_put_first", "adf",
                         any_row_may_go_or_have_another_put_first);
    g_test_add_data_func("/reshaped/snb3/any_row_may_go_or_have_another_put_first", "snb3",
                         any_row_may_go_or_have_another_put_first);
    return g_test_run();
}
