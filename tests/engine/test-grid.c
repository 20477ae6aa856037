/* Games in whole hexes or squares, and the loss track. */
#include "charts/charts-xml.h"
#include "engine/army/view.h"
#include "engine/wording.h"
#include "game/overnight.h"
#include "lookup/lookup.h"
#include "support/table.h"

static Table *hex_game(void)
{
    return table_new("cwb",
                     "id,side,name,arm,strength,grade,wreck\n"
                     "1,Union,Meredith,infantry,14,B,7\n2,Union,Hall,artillery,2,,\n"
                     "3,Confederate,Archer,infantry,12,C,\n",
                     NULL);
}

static void a_grid_takes_whole_numbers_and_its_own_unit(void)
{
    static const char *const whole[] = {"2", " 2 ", "2.0", "2 hexes", "2hex", "2 HEXES"};
    static const char *const wrong[] = {"1.5", "1,5",    "1 1/2",     "½",  "2in", "2\"",
                                        "2″",  "5.08cm", "2 squares", "-2", "two"};
    AdjFraction length;

    for (guint i = 0; i < G_N_ELEMENTS(whole); i++) {
        g_assert_true(adj_length_parse(whole[i], ADJ_HEXES, &length, NULL));
        g_assert_cmpint(adj_fraction_compare(length, ADJ_WHOLE(2)), ==, 0);
    }
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(adj_length_parse(wrong[i], ADJ_HEXES, &length, &error));
        assert_has(error->message, "whole hexes");
    }
    g_assert_true(adj_length_parse("1 square", ADJ_SQUARES, &length, NULL));
    g_assert_false(adj_length_parse("1 hex", ADJ_SQUARES, &length, NULL));
    g_assert_false(adj_length_parse("2 hexes", ADJ_INCHES, &length, NULL));
}

static void what_is_shown_reads_back_the_same(void)
{
    for (AdjMeasure measure = ADJ_HEXES; measure <= ADJ_SQUARES; measure++)
        for (int count = 0; count < 30; count++) {
            g_autofree char *shown = adj_length_display(ADJ_WHOLE(count), measure);
            AdjFraction length;

            g_assert_true(adj_length_parse(shown, measure, &length, NULL));
            g_assert_cmpint(adj_fraction_compare(length, ADJ_WHOLE(count)), ==, 0);
        }
}

static void a_saved_game_still_speaks_of_hexes(void)
{
    g_autoptr(Table) t = hex_game();

    table_reopen(t);
    g_autofree char *one = adj_word_value(t->context, adj_distance(ADJ_WHOLE(1)));
    g_autofree char *two = adj_word_line_value(t->context, &(AdjLine){.value = adj_distance(ADJ_WHOLE(2))});
    g_assert_cmpstr(one, ==, "1 hex");
    g_assert_cmpstr(two, ==, "2 hexes");
}

static void an_unknown_measure_is_refused(void)
{
    static const char text[] = "<rules id='x' name='X' measure='yards'/>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
    g_autoptr(GError) error = NULL;

    g_assert_null(adj_charts_parse(bytes, &error));
    assert_has(error->message, "yards");
}

static void an_order_takes_whole_hexes(void)
{
    g_autoptr(Table) t = hex_game();

    refuse(t, "fire 1 3 1.5", "whole hexes");
    refuse(t, "fire 1@1.5 3", "whole hexes");
    refuse(t, "fire 1 3 2in", "whole hexes");
    refuse(t, "fire 1 3 3", "reaches 2 hexes");
    refuse(t, "morale 1 roll 27", "each die shows 1 to 6");
    preview(t, "fire 1 3 2 hexes");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 2);
}

static void a_chart_takes_whole_hexes(void)
{
    g_autoptr(Table) t = hex_game();

    refuse(t, "chart small-arms.repeater.far=2.5", "a whole number of hexes");
    refuse(t, "chart small-arms.repeater.far=3in", "a whole number of hexes");
    play(t, "chart small-arms.repeater.far=3");
    assert_has(said(t), "3 hexes");
}

static void lookup_counts_hexes_whatever_is_preferred(void)
{
    g_autoptr(Table) t = hex_game();
    adj_measure_prefer(ADJ_CENTIMETRES);
    g_autoptr(AdjLookup) whole = adj_lookup(t->context, "smoothbore 2");
    adj_measure_prefer(ADJ_INCHES);
    g_autoptr(AdjLookup) half = adj_lookup(t->context, "smoothbore 1.5");

    assert_has(whole->summary, "Smoothbore at 2 hexes");
    g_assert_null(whole->refusal);
    g_assert_false(adj_lookup_is_a_shot(half));
    assert_has(half->refusal, "whole hexes");
}

/* 14 points: AB from 14 to 12, A from 11 to 7, B from 6 to 4, and then C. */
static void a_track_marks_losses_and_then_stragglers_from_the_strong_end(void)
{
    g_autoptr(Table) t = hex_game();
    g_autoptr(GString) drawn = g_string_new(NULL);

    play(t, "set 1 strength=12 stragglers=3");
    g_autoptr(AdjView) view = adj_view_new(t->context, who(t, "1"));
    for (int i = 0; i < view->track.boxes; i++) {
        AdjTrackBox box = adj_track_box(&view->track, i, 10);

        if (box.run > 0)
            g_string_append_printf(drawn, " %s%d:", box.level->label, box.run);
        g_string_append(drawn, box.is_lost ? "x" : "");
        g_string_append(drawn, box.is_straggling ? "/" : "");
        g_string_append(drawn, box.is_lost || box.is_straggling ? "" : "o");
        g_string_append(drawn, box.wrecks ? "|" : "");
    }
    g_assert_cmpstr(drawn->str, ==, " AB3:xx/ A5://oo|o B2:oo B1:o C3:ooo");

    g_autofree char *words = adj_track_describe(&view->track);
    g_assert_cmpstr(words, ==,
                    "Loss track: 9 of 14 left, 2 lost, 3 straggling. Fire level A, down to a strength of 7. "
                    "2 more losses wreck it.");
}

static void a_battery_has_boxes_but_no_levels_or_limit(void)
{
    g_autoptr(Table) t = hex_game();
    g_autoptr(AdjView) view = adj_view_new(t->context, who(t, "2"));

    g_assert_cmpint(view->track.boxes, ==, 2);
    g_assert_cmpuint(view->track.levels->len, ==, 0);
    g_assert_cmpint(view->track.wrecked_at, ==, 0);
}

static void a_night_brings_good_order_and_not_the_best_state(void)
{
    g_autoptr(Table) t = hex_game();

    play(t, "set 1 morale=shaken");
    g_autofree AdjRecord *unit = adj_record_copy(who(t, "1"));
    adj_night_pass(&(AdjNight){0}, unit);
    g_assert_cmpstr(adj_record_text(unit, ADJ_UNIT_MORALE), ==, "good");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("grid", a_grid_takes_whole_numbers_and_its_own_unit);
    ADD_TEST("grid", what_is_shown_reads_back_the_same);
    ADD_TEST("grid", a_saved_game_still_speaks_of_hexes);
    ADD_TEST("grid", an_unknown_measure_is_refused);
    ADD_TEST("grid", an_order_takes_whole_hexes);
    ADD_TEST("grid", a_chart_takes_whole_hexes);
    ADD_TEST("grid", lookup_counts_hexes_whatever_is_preferred);
    ADD_TEST("grid", a_track_marks_losses_and_then_stragglers_from_the_strong_end);
    ADD_TEST("grid", a_battery_has_boxes_but_no_levels_or_limit);
    ADD_TEST("grid", a_night_brings_good_order_and_not_the_best_state);
    return g_test_run();
}
