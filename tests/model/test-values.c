/* Numbers, times, dice and the form that files hold values in. */
#include "model/clock.h"
#include "model/dice.h"
#include "model/text.h"
#include "model/value.h"
#include "support/table.h"

static void numbers_read_as_people_write_them(void)
{
    static const struct {
        const char *text;
        AdjFraction value;
    } cases[] = {{"4,5", {9, 2}}, {"4 1/2", {9, 2}}, {"x.5", {1, 2}}, {"50%", {1, 2}},
                 {"−3", {-3, 1}}, {"×¾", {3, 4}},    {"+2", {2, 1}}};
    AdjFraction read;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(adj_fraction_parse(cases[i].text, &read));
        g_assert_cmpint(adj_fraction_compare(read, cases[i].value), ==, 0);
    }
    static const char *const bad[] = {"", "1/0", "4.5.6", "99999999999", "1e3", "nan", "--1"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(adj_fraction_parse(bad[i], &read));
}

static void every_rounding_is_named(void)
{
    g_assert_cmpint(adj_fraction_round_half_up(adj_fraction(5, 2)), ==, 3);
    g_assert_cmpint(adj_fraction_round_half_up(adj_fraction(-5, 2)), ==, -2);
    g_assert_cmpint(adj_fraction_floor(adj_fraction(-1, 3)), ==, -1);
    g_assert_cmpint(adj_fraction_ceiling(adj_fraction(1, 3)), ==, 1);
}

static void assert_round_trip(AdjValue value)
{
    g_autofree char *text = adj_value_encode(value);
    AdjValue back;
    g_assert_true(adj_value_decode(text, &back));
    g_assert_true(adj_value_equal(back, value));
}

static void any_value_survives_the_file(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
    for (int i = 0; i < 2000; i++) {
        int size = 1 << g_rand_int_range(rand, 1, 31);
        AdjFraction number =
            adj_fraction(g_rand_int_range(rand, -size, size), g_rand_int_range(rand, 1, i % 2 ? 20 : size));
        assert_round_trip(adj_number(number));
        assert_round_trip(adj_distance(number));
    }
    AdjValue others[] = {adj_flag(TRUE), adj_time(930), adj_word("3-inch"), adj_term("states", "good"),
                         adj_key(7)};
    assert_round_trip(adj_list(others, G_N_ELEMENTS(others)));
    assert_round_trip(adj_text("[yes] #1"));
    assert_round_trip(ADJ_NONE);
}

static void times_read_in_any_spelling(void)
{
    static const char *const half_past_three[] = {"15:30",    "3:30 pm", "3.30 P.M.", "15h30",
                                                  "1530 hrs", "330pm",   "15:30:00"};
    int minutes = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(half_past_three); i++) {
        g_assert_true(adj_clock_parse(half_past_three[i], &minutes));
        g_assert_cmpint(minutes, ==, 15 * 60 + 30);
    }
    g_assert_true(adj_clock_parse("12am", &minutes));
    g_assert_cmpint(minutes, ==, 0);
    g_assert_false(adj_clock_parse("3", &minutes));
    g_assert_false(adj_clock_parse("25:00", &minutes));
}

static void dice_have_their_textbook_chances(void)
{
    AdjDice dice;
    g_assert_true(adj_dice_parse("3d6", &dice));
    g_autofree double *chances = adj_dice_chances(dice);
    g_assert_cmpfloat_with_epsilon(chances[10], 27.0 / 216, 1e-15);
    g_assert_cmpfloat_with_epsilon(chances[18], 1.0 / 216, 1e-15);
    g_assert_true(adj_dice_parse("d66", &dice));
    g_assert_true(adj_dice_can_show(dice, 26));
    g_assert_false(adj_dice_can_show(dice, 27));
}

/* Chi-squared with 10 degrees of freedom passes 29.6 once in a thousand. */
static void the_apps_dice_are_fair(void)
{
    enum { THROWS = 36000 };
    AdjDice dice = {ADJ_DICE_SUM, .count = 2, .sides = 6};
    int seen[13] = {0};
    for (guint i = 0; i < THROWS; i++)
        seen[adj_dice_throw(dice, (AdjLuck){1, i / 4}, i % 4)]++;
    double chi_squared = 0;
    for (int total = 2; total <= 12; total++) {
        double expected = THROWS * (6.0 - ABS(total - 7)) / 36;
        chi_squared += (seen[total] - expected) * (seen[total] - expected) / expected;
    }
    g_assert_cmpfloat(chi_squared, <, 29.6);
}

static void pasted_text_loses_its_control_characters(void)
{
    g_autofree char *clean = adj_text_clean(" 1st\x01\tMaine\r\n");
    g_assert_cmpstr(clean, ==, "1st Maine");
}

static void assert_pages(const char *text, const char *const *expected)
{
    g_auto(GStrv) pages = adj_text_pages(text, 10);
    g_assert_cmpstrv(pages, expected);
}

static void pages_end_with_a_sentence_a_word_or_a_whole_letter(void)
{
    assert_pages("", (const char *[]){"", NULL});
    assert_pages("Ten bytes.", (const char *[]){"Ten bytes.", NULL});
    assert_pages("Hold. A b c d", (const char *[]){"Hold. A b ", "c d", NULL});
    assert_pages("Steady. A man", (const char *[]){"Steady. ", "A man", NULL});
    assert_pages("aäääääää", (const char *[]){"aääää", "äää", NULL});
}

static void only_a_long_text_is_abridged(void)
{
    g_autofree char *whole = adj_text_abridge("Bär", 3);
    g_autofree char *cut = adj_text_abridge("Bären", 3);
    g_assert_cmpstr(whole, ==, "Bär");
    g_assert_cmpstr(cut, ==, "Bär…");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("values", numbers_read_as_people_write_them);
    ADD_TEST("values", every_rounding_is_named);
    ADD_TEST("values", any_value_survives_the_file);
    ADD_TEST("values", times_read_in_any_spelling);
    ADD_TEST("values", dice_have_their_textbook_chances);
    ADD_TEST("values", the_apps_dice_are_fair);
    ADD_TEST("values", pasted_text_loses_its_control_characters);
    ADD_TEST("values", pages_end_with_a_sentence_a_word_or_a_whole_letter);
    ADD_TEST("values", only_a_long_text_is_abridged);
    return g_test_run();
}
