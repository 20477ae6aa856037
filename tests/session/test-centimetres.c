/* With centimetres chosen, what the umpire types and reads is in centimetres, and what is kept is not
 * misread. An inch is 2.54 cm. By the shipped charts a rifled musket's normal range ends at 2 inches. */
#include "charts/prose.h"
#include "engine/wording.h"
#include "session/order/control.h"
#include "session/order/ranges.h"
#include "session/order/recall.h"
#include "support/shown.h"
#include "support/sitting.h"
#include "systems/registry.h"

static void open_in_centimetres(Sitting *s, gconstpointer unused)
{
    sitting_open(s, NULL);
    adj_measure_prefer(ADJ_CENTIMETRES);
}

static void assert_distance(AdjValue distance, int hundredths_of_a_centimetre)
{
    g_assert_cmpint(distance.type, ==, ADJ_VALUE_DISTANCE);
    g_assert_cmpint(adj_fraction_compare(distance.number, adj_fraction(hundredths_of_a_centimetre, 254)), ==,
                    0);
}

static AdjValue pending_distance(Sitting *s)
{
    return adj_pending_get_order(s->pending)->slots[2].value;
}

static void a_typed_number_is_centimetres(Sitting *s, gconstpointer unused)
{
    sitting_type(s, "f 103 206 4");
    assert_distance(pending_distance(s), 400);
    sitting_type(s, "\n");
    assert_distance(pending_distance(s), 400);
    sitting_type(s, "3\n");
    g_assert_true(g_str_has_prefix(sitting_last(s)->order, "fire 103 at 206 4cm roll 3"));

    sitting_type(s, "f 101 206 2in");
    assert_distance(pending_distance(s), 508);
}

static void so_is_a_firers_own_and_an_overrule(Sitting *s, gconstpointer unused)
{
    sitting_type(s, "f 101@2.54+102@5 206\n");

    const GArray *firers = adj_pending_get_order(s->pending)->slots[0].named;
    assert_distance(g_array_index(firers, AdjNamed, 0).distance, 254);
    assert_distance(g_array_index(firers, AdjNamed, 1).distance, 500);

    adj_pending_abandon(s->pending);
    sitting_type(s, "move 206 allowance=30\n");
    g_assert_cmpstr(sitting_last(s)->order, ==, "move 206 allowance=30cm");
}

static void an_order_that_was_kept_is_inches(Sitting *s, gconstpointer unused)
{
    AdjRecall recall = {0};

    adj_measure_prefer(ADJ_INCHES);
    sitting_do(s, "f 103 206 1.5 roll 3");
    sitting_type(s, "f 102 206 3");
    adj_pending_set_aside(s->pending);
    adj_measure_prefer(ADJ_CENTIMETRES);

    g_autofree char *recalled = adj_recall_earlier(&recall, s->game, "");
    g_assert_cmpstr(recalled, ==, "fire 103 at 206 3.81cm ");
    adj_recall_clear(&recall);

    adj_pending_resume(s->pending, 0);
    assert_distance(pending_distance(s), 762);
    adj_pending_start(s->pending, "fire 101 at 206 2");
    assert_distance(pending_distance(s), 508);

    adj_pending_abandon(s->pending);
    sitting_type(s, "mend 1\n");
    assert_distance(pending_distance(s), 381);
}

static void an_order_set_aside_keeps_its_unit(Sitting *s, gconstpointer unused)
{
    sitting_type(s, "f 103 206 4");
    adj_pending_set_aside(s->pending);
    adj_measure_prefer(ADJ_INCHES);
    adj_pending_resume(s->pending, 0);
    assert_distance(pending_distance(s), 400);
}

static void a_half_made_order_outlasts_a_change_of_measure(Sitting *s, gconstpointer unused)
{
    sitting_type(s, "f 103 206 4\n");
    adj_measure_prefer(ADJ_INCHES);
    adj_pending_change_measure(s->pending);
    assert_distance(pending_distance(s), 400);
    g_assert_true(adj_pending_is_at_prompt(s->pending));

    adj_pending_abandon(s->pending);
    sitting_type(s, "f 103 206 2");
    adj_measure_prefer(ADJ_CENTIMETRES);
    adj_pending_change_measure(s->pending);
    assert_distance(pending_distance(s), 508);
}

static void the_working_and_the_ruler_say_centimetres(Sitting *s, gconstpointer unused)
{
    const AdjContext *context = adj_pending_get_context(s->pending);
    g_autoptr(GString) working = g_string_new(NULL);

    sitting_type(s, "f 103 206 4");

    const AdjRuling *ruling = adj_pending_get_ruling(s->pending);
    for (guint i = 0; i < ruling->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(ruling->entry->lines, AdjLine, i);
        g_autofree char *label = adj_word_message(context, &line->label);
        g_autofree char *value = adj_word_line_value(context, line);

        g_string_append_printf(working, "%s %s\n", label, value);
    }
    g_assert_nonnull(strstr(working->str, "to 5 cm"));
    g_assert_false(g_regex_match_simple("inch|″", working->str, 0, 0));

    g_autoptr(AdjRanges) ranges = adj_ranges_new(context, ruling->ruler);
    g_autofree char *clicked = adj_ranges_distance_at(ranges, 0);
    g_assert_cmpstr(clicked, ==, "0.5cm");
    g_assert_nonnull(strstr(ranges->description, "to 5 cm"));
}

static void prose_is_reworded_where_that_cannot_mislead(Sitting *s, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"Start 10 inches apart with 15 mm figures.", "Start 25.4 cm apart with 15 mm figures."},
        {"Move 1 inch.\n\nThen 1.5 Inches, or 2 1/2 inches.", "Move 2.5 cm.\n\nThen 3.8 cm, or 6.3 cm."},
        {"At 11:30 the 20th Maine is 5 inches off. It has 8 figures.",
         "At 11:30 the 20th Maine is 12.7 cm off. It has 8 figures."},
        {"Start 5 inches apart, and 10 with 25 mm.", "Start 5 inches [12.7 cm] apart, and 10 with 25 mm."},
        {"Keep 5-10 inches back.", "Keep 5-10 inches [25.4 cm] back."},
        {"Stay within 5\" or 10″.", "Stay within 5\" [12.7 cm] or 10″ [25.4 cm]."},
        {"He said \"wait for 101\" and “102”.", "He said \"wait for 101\" and “102”."},
        {"Two 3-inch rifles and a 10 inch mortar.", "Two 3-inch rifles and a 10 inch mortar."},
        {"99999999999999999999 inches, 100% \\0", "99999999999999999999 inches, 100% \\0"},
        {"", ""},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        adj_measure_prefer(ADJ_CENTIMETRES);
        g_autofree char *metric = adj_prose_in_measure(cases[i][0]);
        adj_measure_prefer(ADJ_INCHES);
        g_autofree char *as_written = adj_prose_in_measure(cases[i][0]);

        g_assert_cmpstr(metric, ==, cases[i][1]);
        g_assert_cmpstr(as_written, ==, cases[i][0]);
    }
}

/* A gun is named by its bore in inches, whatever the tape. The same walk in inches shows that it would find
 * one. */
static void nothing_shown_has_an_inch(gconstpointer data)
{
    const AdjSystem *system = data;
    g_autoptr(GRegex) inch =
        g_regex_new("^.*(″|\\d\"|(?<!-|Bore in )\\binch).*$", G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(AdjCharts) charts = adj_systems_charts(system);
    g_autoptr(GMatchInfo) match = NULL;

    adj_measure_prefer(ADJ_CENTIMETRES);
    g_autofree char *metric = all_that_is_shown(system->id);
    if (g_regex_match(inch, metric, 0, &match))
        g_error("%s shows “%s”", system->id, g_match_info_fetch(match, 0));
    if (adj_measure_is_grid(charts->measure))
        return;

    adj_measure_prefer(ADJ_INCHES);
    g_autofree char *imperial = all_that_is_shown(system->id);
    g_assert_true(g_regex_match(inch, imperial, 0, NULL));
    g_assert_nonnull(strstr(metric, " cm"));
}

static void add(const char *name, void (*test)(Sitting *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/centimetres/", name, NULL);

    g_test_add(path, Sitting, NULL, open_in_centimetres, test, sitting_close);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("a-typed-number-is-centimetres", a_typed_number_is_centimetres);
    add("so-is-a-firers-own-distance-and-an-overrule", so_is_a_firers_own_and_an_overrule);
    add("an-order-that-was-kept-is-inches", an_order_that_was_kept_is_inches);
    add("an-order-set-aside-keeps-its-unit", an_order_set_aside_keeps_its_unit);
    add("a-half-made-order-outlasts-a-change-of-measure", a_half_made_order_outlasts_a_change_of_measure);
    add("the-working-and-the-ruler-say-centimetres", the_working_and_the_ruler_say_centimetres);
    add("prose-is-reworded-where-that-cannot-mislead", prose_is_reworded_where_that_cannot_mislead);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autofree char *path = g_strconcat("/centimetres/nothing-shown-has-an-inch/", (*system)->id, NULL);

        g_test_add_data_func(path, *system, nothing_shown_has_an_inch);
    }
    return g_test_run();
}
