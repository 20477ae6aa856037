/* It is run in a German locale. */
#include "platform/locale.h"

static void test_numbers_follow_the_locale(void)
{
    g_autofree char *count = adj_locale_group_digits(1234567);

    g_assert_cmpstr(count, ==, "1.234.567");
    g_assert_cmpstr(adj_locale_decimal_mark(), ==, ",");
}

static void test_german_paper_is_a4(void)
{
    g_assert_false(adj_locale_uses_letter_paper());
}

static void test_dates_are_read_in_english(void)
{
    AdjLocale *own = adj_locale_suspend();
    GDate date;

    g_date_clear(&date, 1);
    g_date_set_parse(&date, "8 October 1862");
    g_assert_true(g_date_valid(&date));
    g_assert_cmpint(g_date_get_month(&date), ==, G_DATE_OCTOBER);

    g_date_set_parse(&date, "7/1/1863");
    g_assert_cmpint(g_date_get_month(&date), ==, G_DATE_JULY);

    /* The user's locale is in force again afterwards. */
    adj_locale_resume(own);
    g_assert_cmpstr(adj_locale_decimal_mark(), ==, ",");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    adj_locale_adopt();
    g_test_add_func("/locale/numbers-follow-the-locale", test_numbers_follow_the_locale);
    g_test_add_func("/locale/german-paper-is-a4", test_german_paper_is_a4);
    g_test_add_func("/locale/dates-are-read-in-english", test_dates_are_read_in_english);
    return g_test_run();
}
