/* Prints the table in docs/refight.md. Given a rule system and an order, such as a correction to its charts,
 * it refights that system alone, after that order. */
#include "support/refight.h"

#include <locale.h>

enum { BATTLES = 200 };

static void print_row(const Fight *fight, const char *rules, const char *opening)
{
    Refights all = refight(fight, rules, BATTLES, opening);
    g_print("| | `%s` | %.0f%% |", rules, 100 * all.mean[REFIGHT_BREAKS]);
    for (RefightMeasure m = REFIGHT_UNION; m <= REFIGHT_CONFEDERATE; m++)
        g_print(" %.0f ± %.0f |", all.mean[m], all.deviation[m]);
    g_print(" %.1f and %.1f |\n", all.mean[REFIGHT_UNION_GUNS], all.mean[REFIGHT_CONFEDERATE_GUNS]);
}

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    g_print("| fight | | line breaks | Union men lost | Confederate | guns lost by each |\n"
            "|---|---|---|---|---|---|\n");
    for (const Fight *fight = fights; fight < fights + N_FIGHTS; fight++) {
        const History *history = &fight->history;
        g_print("| %s | history | %s | %d | %d | |\n", fight->name, history->line_broke ? "yes" : "no",
                history->union_men, history->confederate_men);
        if (argc > 1) {
            print_row(fight, argv[1], argv[2]);
        } else {
            print_row(fight, "adf", NULL);
            print_row(fight, "snb3", NULL);
        }
    }
    return 0;
}
