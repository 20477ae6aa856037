/* Faces, natural rolls and pools, each set against every throw of the dice counted out one by one. */
#include "model/dice-ways.h"
#include "model/natural.h"

#define ADD_TEST(test) g_test_add_func("/dice/" #test, test)

static const AdjDice small_dice[] = {
    {ADJ_DICE_SUM, 1, 6, 0},  {ADJ_DICE_SUM, 2, 6, 0},   {ADJ_DICE_SUM, 3, 3, 0},
    {ADJ_DICE_SUM, 3, 6, 0},  {ADJ_DICE_SUM, 4, 6, 0},   {ADJ_DICE_SUM, 5, 2, 0},
    {ADJ_DICE_SUM, 2, 10, 0}, {ADJ_DICE_POOL, 1, 6, 5},  {ADJ_DICE_POOL, 2, 6, 6},
    {ADJ_DICE_POOL, 4, 6, 2}, {ADJ_DICE_POOL, 3, 10, 8}, {ADJ_DICE_POOL, 3, 6, 1},
    {ADJ_DICE_POOL, 3, 6, 7}, {ADJ_DICE_POOL, 5, 3, 3},  {ADJ_DICE_TENS_UNITS, 2, 6, 0},
};

static const AdjShows naturals[] = {
    {ADJ_SHOWS_DOUBLES, 0, 0}, {ADJ_SHOWS_ALIKE, 0, 0}, {ADJ_SHOWS_ALL, 1, 0},
    {ADJ_SHOWS_ALL, 3, 0},     {ADJ_SHOWS_TOTAL, 2, 4}, {ADJ_SHOWS_TOP, 1, 0},
};

static AdjFaces first_throw(AdjDice dice)
{
    AdjFaces faces = {.count = (guint8) dice.count};
    for (int die = 0; die < dice.count; die++)
        faces.shown[die] = 1;
    return faces;
}

static gboolean next_throw(AdjDice dice, AdjFaces *faces)
{
    for (int die = 0; die < dice.count; die++) {
        if (faces->shown[die]++ < dice.sides)
            return TRUE;
        faces->shown[die] = 1;
    }
    return FALSE;
}

static AdjThrowClass *find_class(const GArray *classes, int total, AdjNaturalSet met)
{
    for (guint i = 0; i < classes->len; i++) {
        AdjThrowClass *class = &g_array_index(classes, AdjThrowClass, i);
        if (class->total == total && class->met == met)
            return class;
    }
    g_error("No class has the total %d and the naturals %u", total, met);
}

static void the_classes_are_all_the_throws_and_no_others(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(small_dice); i++) {
        AdjDice dice = small_dice[i];
        g_autoptr(GArray) classes = adj_naturals_classify(dice, naturals, G_N_ELEMENTS(naturals));
        double each = 1;
        for (int die = 0; die < dice.count; die++)
            each /= dice.sides;
        for (guint c = 0; c < classes->len; c++)
            g_assert_cmpfloat(g_array_index(classes, AdjThrowClass, c).chance, >, each / 2);

        AdjFaces faces = first_throw(dice);
        do {
            AdjNaturalSet met = adj_naturals_met(dice, &faces, naturals, G_N_ELEMENTS(naturals));
            find_class(classes, adj_dice_total(dice, &faces), met)->chance -= each;
        } while (next_throw(dice, &faces));
        for (guint c = 0; c < classes->len; c++)
            g_assert_cmpfloat_with_epsilon(g_array_index(classes, AdjThrowClass, c).chance, 0, 1e-12);
    }
}

static void faces_meet_the_naturals_that_they_show(void)
{
    enum { DOUBLES = 1, ALIKE = 2, ONES = 4, THREES = 8, LOW = 16, TOP = 32 };
    static const struct {
        const char *faces;
        AdjNaturalSet met;
    } throws[] = {
        {"1+1+1", DOUBLES | ALIKE | ONES | LOW},
        {"1+2+1", DOUBLES | LOW},
        {"3+3+3", DOUBLES | ALIKE | THREES},
        {"2+3+4", 0},
        {"6+5+6", DOUBLES | TOP},
        {"6+4+6", DOUBLES},
        {"3", THREES | LOW},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(throws); i++) {
        AdjFaces faces;
        g_assert_true(adj_faces_parse(throws[i].faces, &faces));
        AdjDice dice = {ADJ_DICE_SUM, .count = faces.count, .sides = 6};
        g_assert_cmpuint(adj_naturals_met(dice, &faces, naturals, G_N_ELEMENTS(naturals)), ==, throws[i].met);
    }
}

static gboolean is_rising(const AdjFaces *faces)
{
    for (int die = 1; die < faces->count; die++)
        if (faces->shown[die] < faces->shown[die - 1])
            return FALSE;
    return TRUE;
}

static void assert_ways(AdjDice dice, int total)
{
    guint expected = 0;
    AdjFaces faces = first_throw(dice);
    do
        expected += is_rising(&faces) && adj_dice_total(dice, &faces) == total;
    while (next_throw(dice, &faces));

    g_autoptr(GArray) ways = adj_dice_ways(dice, total, expected);
    g_assert_cmpuint(ways->len, ==, expected);
    for (guint i = 0; i < ways->len; i++) {
        g_assert_true(is_rising(&g_array_index(ways, AdjFaces, i)));
        g_assert_cmpint(adj_dice_total(dice, &g_array_index(ways, AdjFaces, i)), ==, total);
    }
    g_assert_null(adj_dice_ways(dice, total, expected - 1));
}

static void each_way_to_a_total_is_listed_once(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(small_dice); i++) {
        AdjDice dice = small_dice[i];
        if (dice.reading == ADJ_DICE_TENS_UNITS)
            continue;
        for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++)
            assert_ways(dice, total);
    }
}

static void the_largest_pool_has_every_total_and_the_binomial_mean(void)
{
    AdjDice dice = {ADJ_DICE_POOL, ADJ_MAX_POOL, 100, 100};
    g_autoptr(GArray) classes = adj_naturals_classify(dice, naturals, 1);
    double mean = 0;
    g_assert_cmpuint(classes->len, ==, ADJ_MAX_POOL + 1);
    for (guint i = 0; i < classes->len; i++)
        mean +=
            g_array_index(classes, AdjThrowClass, i).total * g_array_index(classes, AdjThrowClass, i).chance;
    g_assert_cmpfloat_with_epsilon(mean, 2, 1e-9);
}

static void what_is_not_faces_is_refused(void)
{
    static const char *const wrong[] = {"", "+", "4+", "+4", "4++4", "4+x", "4+-1", "4+101", "4+ 4"};
    AdjFaces faces;
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(adj_faces_parse(wrong[i], &faces));

    g_autoptr(GString) text = g_string_new("1");
    for (int die = 1; die < ADJ_MAX_POOL; die++)
        g_string_append(text, "+1");
    g_assert_true(adj_faces_parse(text->str, &faces));
    g_assert_cmpint(faces.count, ==, ADJ_MAX_POOL);
    g_assert_false(adj_faces_parse(g_string_append(text, "+1")->str, &faces));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_classes_are_all_the_throws_and_no_others);
    ADD_TEST(faces_meet_the_naturals_that_they_show);
    ADD_TEST(each_way_to_a_total_is_listed_once);
    ADD_TEST(the_largest_pool_has_every_total_and_the_binomial_mean);
    ADD_TEST(what_is_not_faces_is_refused);
    return g_test_run();
}
