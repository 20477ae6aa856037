/* Reading, writing, tailoring and completing charts. */
#include "charts/charts-xml.h"
#include "charts/tailor.h"
#include "support/table.h"
#include "systems/registry.h"

static AdjCharts *parse(const char *inside, GError **error)
{
    g_autofree char *text =
        g_strconcat("<rules format='1' id='t' name='T'><switch id='extra' default='off'/>\n"
                    "<chart id='scales'><row id='big'/><row id='small'/></chart>\n",
                    inside, "</rules>", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return adj_charts_parse(bytes, error);
}

static void an_unsound_chart_is_refused_with_its_place(void)
{
    static const char *const cases[][2] = {
        {"<chart id='c'><column id='v'/><row id='r' v='1'/></chart>", "Line 3: The value “1” has no source"},
        {"<chart id='c' source='sourced'/>", "citation"},
        {"<chart id='c' source='stand-in'><column id='v'/><row id='r' w='1'/></chart>",
         "no column called “w”"},
        {"<chart id='c' source='stand-in'><column id='v'/><row id='r'/></chart>", "c.r.v has no value"},
        {"<chart id='c' source='stand-in'><column id='v'/><row id='r' v='1.5'/></chart>", "whole number"},
        {"<chart id='c' source='stand-in'><row id='a' to='3'/><row id='b' to='3'/></chart>", "overlap"},
        {"<chart id='c'><row id='a' needs='nothing'/></chart>", "neither a switch nor a scale"},
        {"<chart id='c'><row id='a' when='woods'/></chart>", "not a condition"},
        {"<chart id='c' colour='red'/>", "colour"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        assert_has(error->message, cases[i][1]);
    }
}

static void a_switch_and_a_scale_choose_among_variants(void)
{
    g_autoptr(AdjCharts) base = parse("<chart id='c' source='stand-in'><column id='vb' as='v' "
                                      "needs='big'/><column id='vs' as='v' needs='small'/>"
                                      "<row id='r' needs='extra' vb='16' vs='13'/><row id='base' as='r' "
                                      "needs='!extra' vb='10' vs='8'/></chart>",
                                      NULL);
    g_assert_cmpint(adj_cell_int(adj_charts_cell(base, "c", "r", "v")), ==, 10);
    g_autoptr(AdjCharts) tailored =
        adj_charts_tailor(base, &(AdjTailoring){"small", adj_word("extra"), NULL}, NULL);
    g_assert_cmpint(adj_cell_int(adj_charts_cell(tailored, "c", "r", "v")), ==, 13);
}

static void an_old_game_keeps_its_values_and_gains_those_it_lacks(void)
{
    g_autoptr(AdjCharts) old =
        parse("<chart id='c' source='stand-in'><column id='v'/><row id='r' v='1'/></chart>", NULL);
    g_autoptr(AdjCharts) shipped = parse("<chart id='c' source='stand-in'><column id='v'/><column id='w'/>"
                                         "<row id='r' v='2' w='3'/><row id='s' v='4' w='5'/></chart>",
                                         NULL);
    g_autoptr(AdjCharts) both = adj_charts_complete(old, shipped, NULL);
    g_assert_cmpint(adj_cell_int(adj_charts_cell(both, "c", "r", "v")), ==, 1);
    g_assert_cmpint(adj_cell_int(adj_charts_cell(both, "c", "r", "w")), ==, 3);
    g_assert_cmpint(adj_cell_int(adj_charts_cell(both, "c", "s", "v")), ==, 4);
}

static void shipped_charts_are_written_and_read_back_whole(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) shipped = adj_systems_charts(*system);
        g_autoptr(GString) text = g_string_new(NULL);
        adj_charts_write(shipped, text);
        g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
        g_autoptr(AdjCharts) back = adj_charts_parse(bytes, NULL);
        g_autoptr(GPtrArray) cells = adj_charts_all_cells(shipped);
        for (guint i = 0; i < cells->len; i++) {
            const AdjCell *cell = g_ptr_array_index(cells, i);
            const AdjCell *same = adj_charts_find_cell(back, cell->id);
            g_assert_true(adj_value_equal(same->value, cell->value));
            g_assert_cmpint(same->source, ==, cell->source);
            g_assert_cmpint(same->source, !=, ADJ_USER);
            g_assert_cmpstr(same->citation, ==, cell->citation);
        }
    }
}

static void a_weapon_is_known_by_its_usual_spellings(void)
{
    static const char *const cases[][2] = {{"12lb_napoleons", "napoleon"},
                                           {"3\" Ordnance Rifle", "3-inch"},
                                           {"10 pounder Parrots", "10-pdr-parrott"}};
    g_autoptr(AdjCharts) charts = adj_systems_charts(adj_systems_find("adf", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(adj_chart_match_row(adj_charts_get(charts, "guns"), cases[i][0])->id, ==,
                        cases[i][1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("charts", an_unsound_chart_is_refused_with_its_place);
    ADD_TEST("charts", a_switch_and_a_scale_choose_among_variants);
    ADD_TEST("charts", an_old_game_keeps_its_values_and_gains_those_it_lacks);
    ADD_TEST("charts", shipped_charts_are_written_and_read_back_whole);
    ADD_TEST("charts", a_weapon_is_known_by_its_usual_spellings);
    return g_test_run();
}
