/* The Brickyard comes out as it did on the day: the line broke, two guns went, and the two sides lost over
 * 770 men, many of the Union's as prisoners. */
#include "support/refight.h"

enum { BATTLES = 100, MEN_LOST = 770 };

static void the_brickyard_is_of_historys_order(gconstpointer rules)
{
    Refights all = refight(rules, BATTLES, NULL);
    g_assert_cmpfloat(all.mean[REFIGHT_BREAKS], >, 2.0 / 3);
    g_assert_cmpfloat(all.deviation[REFIGHT_BREAKS], >, 0.01);
    g_assert_cmpfloat(all.mean[REFIGHT_TOTAL], >, MEN_LOST * 0.8);
    g_assert_cmpfloat(all.mean[REFIGHT_TOTAL], <, MEN_LOST * 1.3);
    g_assert_cmpfloat(all.mean[REFIGHT_UNION], >, all.mean[REFIGHT_CONFEDERATE]);
    g_assert_cmpfloat_with_epsilon(all.mean[REFIGHT_GUNS], 2, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/refight/adf/the_brickyard_is_of_historys_order", "adf",
                         the_brickyard_is_of_historys_order);
    g_test_add_data_func("/refight/snb3/the_brickyard_is_of_historys_order", "snb3",
                         the_brickyard_is_of_historys_order);
    return g_test_run();
}
