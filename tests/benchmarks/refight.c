/* Prints the table in docs/refight.md. Given a rule system and an order, such as a correction to its charts,
 * it refights that system alone, after that order. */
#include "support/refight.h"

#include <locale.h>

enum { BATTLES = 500 };

static void print_row(const char *rules, const char *opening)
{
    Refights all = refight(rules, BATTLES, opening);
    g_print("| `%s` | %.0f%% | %.0f%% |", rules, 100 * all.mean[REFIGHT_BREAKS],
            100 * all.mean[REFIGHT_CLEARED]);
    for (RefightMeasure m = REFIGHT_UNION; m <= REFIGHT_TOTAL; m++)
        g_print(" %.0f ± %.0f |", all.mean[m], all.deviation[m]);
    g_print(" %.1f ± %.1f |\n", all.mean[REFIGHT_GUNS], all.deviation[REFIGHT_GUNS]);
}

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    g_print("| | line breaks | fence wholly lost | Union men lost | Confederate | both | guns lost |\n"
            "|---|---|---|---|---|---|---|\n");
    if (argc > 1) {
        print_row(argv[1], argv[2]);
        return 0;
    }
    print_row("adf", NULL);
    print_row("snb3", NULL);
    return 0;
}
