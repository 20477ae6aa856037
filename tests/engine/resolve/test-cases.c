#include <string.h>

#include "engine/resolve/cases.h"

/* Not a whole number of words, and with room for gaps of more than a byte can tell. */
enum { SIZE = 1003 };

static void change_one_byte(guint8 *progress, const guint8 *start, guint at)
{
    memcpy(progress, start, SIZE);
    progress[at]++;
}

static void test_equal_progresses_merge(void)
{
    guint8 start[SIZE];
    guint8 progress[SIZE];
    guint8 kept[SIZE];
    for (guint i = 0; i < SIZE; i++)
        start[i] = (guint8) (i * 7);
    g_autoptr(AdjCases) cases = adj_cases_new(start, SIZE);

    for (guint i = 0; i < 2 * SIZE; i++) {
        change_one_byte(progress, start, i % SIZE);
        adj_cases_add(cases, progress, 0.25);
    }
    g_assert_cmpuint(adj_cases_count(cases), ==, SIZE);
    for (guint i = 0; i < SIZE; i++) {
        change_one_byte(progress, start, i);
        g_assert_cmpfloat(adj_cases_get(cases, i, kept), ==, 0.5);
        g_assert_cmpmem(kept, SIZE, progress, SIZE);
    }
}

static void test_every_byte_may_differ(void)
{
    guint8 start[SIZE] = {0};
    guint8 progress[SIZE];
    guint8 kept[SIZE];
    g_autoptr(AdjCases) cases = adj_cases_new(start, SIZE);

    memset(progress, 9, SIZE);
    adj_cases_add(cases, progress, 1);
    adj_cases_get(cases, 0, kept);
    g_assert_cmpmem(kept, SIZE, progress, SIZE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cases/equal-progresses-merge-and-no-others", test_equal_progresses_merge);
    g_test_add_func("/cases/every-byte-may-differ", test_every_byte_may_differ);
    return g_test_run();
}
