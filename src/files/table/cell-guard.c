#include "files/table/cell-guard.h"

#define MONTH \
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
#define MARKS "[ .,:/%$€£()-]"

static const char pattern[] = "^'*+(?![1-9][0-9]{0,10}$|0$)"  /* a plain number comes back as it went */
                              "([=+@-]|[–—]$|(true|false)$"   /* a formula, a dash for nothing, a truth */
                              "|([\"”“„″〃]|(do|ditto)\\.?)$" /* a ditto mark */
                              "|(?=.*[0-9])([0-9]|" MARKS "|" MONTH ")++([ap]m|(?<= )[ap]|e[+-]?[0-9]+)?$)";

gboolean adj_cell_needs_guard(const char *text)
{
    static GRegex *at_risk;

    if (g_once_init_enter(&at_risk))
        g_once_init_leave(&at_risk, g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    return g_regex_match(at_risk, text, 0, NULL);
}

const char *adj_cell_unguarded(const char *cell)
{
    return *cell == '\'' && adj_cell_needs_guard(cell) ? cell + 1 : cell;
}
