/* The umpire's book has its own weapons, bands, grades, modifiers and dice. */
#include "charts/ladder.h"
#include "engine/order/complete.h"
#include "engine/system.h"
#include "support/patching.h"
#include "support/random-order.h"
#include "systems/registry.h"

#define BRICKYARD table_new("adf", "brickyard", NULL)

static void a_number_reads_as_people_write_it(void)
{
    static const char *const cases[][3] = {
        {"small-arms.rifled-musket.long", "4,5", "4.5"},
        {"small-arms.rifled-musket.long", "4 1/2", "4.5"},
        {"small-arms.rifled-musket.long", "12.7cm", "5"},
        {"ground.woods.value", "x.5", "0.5"},
        {"ground.woods.value", "50%", "0.5"},
        {"fire-modifiers.woods.value", "−3", "-3"},
        {"fire-modifiers.woods.value", "–3", "-3"},
        {"fire-modifiers.flank.value", "+3", "3"},
        {"arms.infantry.weapon", "Breech-loading carbine", "carbine"},
    };
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        adj_patches_add(patches, cases[i][0], cases[i][1]);
        amend(t, patches);
        assert_cell(t->context->charts, cases[i][0], cases[i][2], ADJ_USER);
    }
}

static void an_added_state_counts_as_one_of_ours(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "chart states.uneasy.after=good states.wavering.before=shaken states.fled.after=routed "
            "states.tense.after=uneasy states.tense.counts-as=disordered");
    const AdjCharts *charts = t->context->charts;
    static const char *const rungs[][2] = {
        {"good", "good"},       {"uneasy", "good"},   {"tense", "disordered"}, {"disordered", "disordered"},
        {"wavering", "shaken"}, {"shaken", "shaken"}, {"routed", "routed"},    {"fled", "routed"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rungs); i++) {
        guint rung = adj_rung_worsened(charts, 0, (int) i);
        g_assert_cmpstr(adj_rung_row(charts, rung)->name, ==, rungs[i][0]);
        g_assert_cmpstr(adj_morale_row(charts, adj_rung_morale(charts, rung))->name, ==, rungs[i][1]);
        g_assert_cmpint(adj_rung_is_broken(charts, rung), ==, g_str_equal(rungs[i][1], "routed"));
    }
    g_assert_cmpuint(adj_rung_worsened(charts, 3, 99), ==, 7);
    g_assert_cmpuint(adj_rung_worsened(charts, 3, -99), ==, 0);

    play(t, "chart states.uneasy.removed=yes");
    g_assert_cmpstr(adj_rung_row(t->context->charts, adj_rung_worsened(t->context->charts, 0, 1))->name, ==,
                    "tense");
}

static void a_percent_sign_adds_nothing_to_a_percentage(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    play(t, "chart small-arms-fire.rifled-musket.short=9% grades.green.fail=50%");
    assert_cell(t->context->charts, "small-arms-fire.rifled-musket.short", "9", ADJ_USER);
    assert_cell(t->context->charts, "grades.green.fail", "50", ADJ_USER);
}

static void an_unsound_chart_is_refused_with_its_place(void)
{
    static const char *const cases[][2] = {
        {"chart small-arms.carbine.long=lots", "Small arms: Breech-loading carbine, Long"},
        {"chart small-arms.carbine.close=99", "Breech-loading carbine: “Normal” must reach"},
        {"chart fire-results.r2.to=1", "Fire results: the row that ends at 1"},
        {"chart fire-results.r10.to=40", "no chart value called “fire-results.r10.to”"},
        {"chart small-arms.lance.long=1", "small-arms.lance.long"},
        {"chart nothing=ours", "“nothing”"},
        {"chart formations.square.after=line", "know the rows of “Formations” by name"},
        {"chart states.shaken.removed=yes", "know “Shaken” by name"},
        {"chart states.shaken.counts-as=good", "counts only as itself"},
        {"chart states.uneasy.after=good states.uneasy.counts-as=shaken", "cannot count as a worse one"},
        {"chart phases.first-active.removed=yes", "by name"},
        {"chart grades.removed.bmp=yes", "know the columns of “Grades” by name"},
        {"chart grades.militia.after=levy", "there is no “levy”"},
        {"chart grades.green.removed=levy", "there is no “levy”"},
        {"chart fire-modifiers.woods.when=woods", "is not a condition"},
        {"chart arms.infantry.weapon=pike", "names “pike”"},
        {"chart morale-results.narrow.removed=yes morale-results.bad.removed=yes "
         "morale-results.collapse.removed=yes",
         "at least one row"},
    };
    g_autoptr(Table) t = BRICKYARD;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        refuse(t, cases[i][0], cases[i][1]);
}

static void a_new_weapon_is_a_stand_in_until_he_fills_it_in(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    g_autoptr(GArray) patches = adj_patches_new();
    g_assert_false(adj_reshape_add(t->context->charts, row_of(t, "small-arms", "mixed"), FALSE,
                                   "rifled  Musket", patches, NULL));
    g_assert_true(adj_reshape_add(t->context->charts, row_of(t, "small-arms", "rifled-musket"), FALSE,
                                  "Colt’s <revolving> rifle", patches, NULL));
    amend(t, patches);
    assert_cell(t->context->charts, "small-arms.rifled-musket.short", "4", ADJ_SOURCED);
    assert_cell(t->context->charts, "small-arms.colt-s-revolving-rifle.short", "4", ADJ_STAND_IN);

    play(t, "chart small-arms.colt-s-revolving-rifle.long=30; set 103 weapon=\"Colt's revolving rifle\"");
    table_reopen(t);
    preview(t, "fire 103 206 30");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "long");
    play(t, "chart small-arms.colt-s-revolving-rifle=ours");
    assert_field(t, "103", "weapon", "rifled-musket");
    table_reopen(t);
}

static void a_new_range_band_is_a_column_of_every_weapon(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", "@15mm");
    g_autoptr(GArray) patches = adj_patches_new();
    g_assert_true(adj_reshape_add(t->context->charts, adj_chart_column(chart_of(t, "small-arms"), "long"),
                                  FALSE, "Extreme", patches, NULL));
    amend(t, patches);
    assert_titles(chart_of(t, "small-arms"), ADJ_COLUMNS, "[Short][Medium][Long][Extreme][Fires as]");
    assert_titles(chart_of(t, "small-arms-fire"), ADJ_COLUMNS, "[Short][Medium][Long][Extreme]");
    refuse(t, "fire 103 206 20", "range");
    play(t, "chart small-arms.rifled-musket.extreme-15=20 small-arms-fire.rifled-musket.extreme=1");
    preview(t, "fire 103 206 20");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "extreme");

    adj_reshape_set(adj_chart_column(chart_of(t, "small-arms-fire"), "short"), "label", "Point blank",
                    patches);
    adj_reshape_remove(adj_chart_column(chart_of(t, "small-arms"), "medium"), NULL, patches);
    amend(t, patches);
    assert_titles(chart_of(t, "small-arms"), ADJ_COLUMNS, "[Point blank][Long][Extreme][Fires as]");
    preview(t, "fire 103 206 4");
    g_assert_cmpstr(quantity_text(t, "band"), ==, "long");
    play(t, "chart small-arms=ours");
    assert_titles(chart_of(t, "small-arms-fire"), ADJ_COLUMNS, "[Short][Medium][Long]");
}

static void bands_of_a_number_are_split_and_joined(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    play(t, "chart morale-results.narrow.to=2 morale-results.bad.to=4");
    g_assert_false(adj_reshape_add_band(chart_of(t, "morale-results"), ADJ_ROWS, "4", patches, NULL));
    g_assert_true(adj_reshape_add_band(chart_of(t, "morale-results"), ADJ_ROWS, "3", patches, NULL));
    g_assert_true(adj_reshape_add_band(chart_of(t, "morale-results"), ADJ_ROWS, "8", patches, NULL));
    amend(t, patches);
    assert_titles(chart_of(t, "morale-results"), ADJ_ROWS, "[Up to 2][3][4][5–8][9 or more]");
    play(t, "chart morale-results.collapse.removed=yes morale-results.narrow.removed=yes");
    assert_titles(chart_of(t, "morale-results"), ADJ_ROWS, "[Up to 3][4][5 or more]");
}

static void bands_of_a_measure_show_no_gap_between_whole_numbers(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    assert_titles(chart_of(t, "bores"), ADJ_ROWS, "[Up to 6][Over 6 to 10][Over 10]");
}

static void a_removed_grade_passes_to_its_heir(void)
{
    g_autoptr(Table) t = BRICKYARD;
    play(t, "set 101 grade=green; set 102 grade=trained");
    g_autofree char *before = snapshot(t);
    play(t, "chart grades.green.removed=trained grades.trained.removed=elite");
    assert_field(t, "101", "grade", "elite");
    assert_field(t, "102", "grade", "elite");
    assert_cell(t->context->charts, "arms.infantry.grade", "elite", ADJ_STAND_IN);
    play(t, "set 103 grade=raw");
    assert_field(t, "103", "grade", "elite");
    play(t, "undo 2");
    g_autofree char *after = snapshot(t);
    g_assert_cmpstr(after, ==, before);
}

static void a_new_modifier_is_a_word_like_any_other(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    const AdjCharts *charts = t->context->charts;
    g_assert_cmpint(adj_modifiers_usual_owner(charts, chart_of(t, "morale-modifiers")), ==, ADJ_OWNER_TARGET);
    g_assert_true(adj_reshape_add_modifier(charts, chart_of(t, "fire-modifiers"),
                                           &(AdjNewModifier){"In smoke", "-5", NULL, ADJ_OWNER_TARGET},
                                           patches, NULL));
    g_assert_true(adj_reshape_add_modifier(charts, chart_of(t, "morale-modifiers"),
                                           &(AdjNewModifier){"Hungry", "3", NULL, ADJ_OWNER_TARGET}, patches,
                                           NULL));
    amend(t, patches);

    preview(t, "fire 103 206 2");
    int drm = quantity(t, "drm");
    preview(t, "fire 103 206 2 in-smoke");
    g_assert_cmpint(quantity(t, "drm"), ==, drm - 5);
    preview(t, "morale 206");
    int mmp = quantity(t, "mmp");
    preview(t, "morale 206 hungry");
    g_assert_cmpint(quantity(t, "mmp"), ==, mmp + 3);
    g_autoptr(AdjCompletion) completion = adj_complete(t->context, "f 103 206 2 in-", 15, 9);
    g_assert_cmpstr(((const AdjSuggestion *) completion->suggestions->pdata[0])->text, ==, "in-smoke");

    play(t, "chart fire-modifiers.in-smoke.removed=yes");
    refuse(t, "fire 103 206 2 in-smoke", "not a word");
}

static void confirming_marks_only_the_stand_ins_in_sight(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", "@25mm");
    play(t, "chart small-arms.rifled-musket.long=15; chart small-arms=confirmed");
    assert_cell(t->context->charts, "small-arms.rifled-musket.short", "4", ADJ_SOURCED);
    assert_cell(t->context->charts, "small-arms.rifled-musket.long", "15", ADJ_USER);
    assert_cell(t->context->charts, "small-arms.rifled-musket.values", "rifled-musket", ADJ_USER);
    g_assert_cmpint(adj_charts_find_cell(t->context->charts, "small-arms.rifled-musket.long-15")->source, ==,
                    ADJ_STAND_IN);
    play(t, "chart small-arms.rifled-musket.long=ours");
    g_assert_cmpint(adj_charts_find_cell(t->context->charts, "small-arms.rifled-musket.long")->source, ==,
                    ADJ_STAND_IN);
}

static void reshape_at_random(Table *t, GRand *rand, GArray *patches)
{
    const AdjCharts *charts = t->context->charts;
    const AdjChart *chart = g_ptr_array_index(charts->charts, pick(rand, charts->charts->len));
    if (adj_chart_lists_parts(chart))
        return;
    AdjAxis axis = pick(rand, 3) ? ADJ_ROWS : ADJ_COLUMNS;
    g_autoptr(GPtrArray) headings = adj_chart_in_force(chart, axis);
    const AdjHeading *heading = headings->len ? headings->pdata[pick(rand, headings->len)] : NULL;
    g_autofree char *number = g_strdup_printf("%u", pick(rand, 30));
    g_autofree char *label = g_strconcat("His ", number, NULL);
    guint choice = pick(rand, 8);
    if (choice == 0)
        adj_patches_add(patches, chart->id, pick(rand, 2) ? ADJ_PATCH_OURS : ADJ_PATCH_CONFIRMED);
    else if (choice == 1 && heading)
        adj_reshape_set(heading, "label", label, patches);
    else if (!heading || !adj_heading_is_removable(charts, heading))
        return;
    else if (choice < 5)
        adj_reshape_remove(heading, NULL, patches);
    else if (adj_chart_growth(chart, axis) == ADJ_GROWS_BY_LIMIT)
        adj_reshape_add_band(chart, axis, number, patches, NULL);
    else if (adj_chart_growth(chart, axis) == ADJ_GROWS_MODIFIERS)
        adj_reshape_add_modifier(charts, chart, &(AdjNewModifier){label, "1", NULL, ADJ_OWNER_TARGET},
                                 patches, NULL);
    else
        adj_reshape_add(charts, heading, pick(rand, 2) == 1, label, patches, NULL);
}

static void play_at_random(Table *t, GRand *rand)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(t->context);
    for (int i = 0; i < 3; i++) {
        g_autofree char *line =
            random_order(t->context, procedures->pdata[pick(rand, i ? 4 : procedures->len)], rand);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, line, ADJ_DICE_ROLL);
        g_autoptr(GError) error = NULL;
        if (ruling->status == ADJ_RULING_READY && ruling->travel == 0)
            adj_game_commit(t->game, ruling, &error);
        g_assert_no_error(error);
    }
}

/* The one thing that may be refused is taking away a chart's last row, column or band. */
static void charts_of_any_shape_play_and_reopen(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, example_for((*system)->id, 1), NULL);
        guint changes = 0;
        for (int step = 0; step < (g_test_slow() ? 3000 : 200); step++) {
            g_autoptr(GArray) patches = adj_patches_new();
            reshape_at_random(t, rand, patches);
            g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
            g_autoptr(GError) error = NULL;
            g_autoptr(AdjRuling) ruling = patches->len ? adj_game_do(t->game, line, &error) : NULL;
            if (error && !strstr(error->message, "at least one") &&
                !strstr(error->message, "no range bands") && !strstr(error->message, "at most"))
                g_error("%s: %s", line, error->message);
            changes += ruling != NULL;
            play_at_random(t, rand);
        }
        g_assert_cmpuint(changes, >, 40);
        g_autofree char *before = snapshot(t);
        table_reopen(t);
        g_autofree char *after = snapshot(t);
        g_assert_cmpstr(after, ==, before);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("reshape", a_number_reads_as_people_write_it);
    ADD_TEST("reshape", a_percent_sign_adds_nothing_to_a_percentage);
    ADD_TEST("reshape", an_added_state_counts_as_one_of_ours);
    ADD_TEST("reshape", an_unsound_chart_is_refused_with_its_place);
    ADD_TEST("reshape", a_new_weapon_is_a_stand_in_until_he_fills_it_in);
    ADD_TEST("reshape", a_new_range_band_is_a_column_of_every_weapon);
    ADD_TEST("reshape", bands_of_a_number_are_split_and_joined);
    ADD_TEST("reshape", bands_of_a_measure_show_no_gap_between_whole_numbers);
    ADD_TEST("reshape", a_removed_grade_passes_to_its_heir);
    ADD_TEST("reshape", a_new_modifier_is_a_word_like_any_other);
    ADD_TEST("reshape", confirming_marks_only_the_stand_ins_in_sight);
    ADD_TEST("reshape", charts_of_any_shape_play_and_reopen);
    return g_test_run();
}
