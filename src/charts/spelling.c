/* Matching what people call a row (a weapon, a grade) to the row. */
#include <string.h>

#include "charts/charts.h"
#include "model/text.h"

/* One spelling for the words that rosters write in many ways, and no plural. */
static char *plain_spelling(const char *text)
{
    static const char *const same[][2] = {
        {"pounders", "pdr"}, {"pounder", "pdr"}, {"pound", "pdr"}, {"lbs", "pdr"},
        {"lber", "pdr"},     {"lb", "pdr"},      {"pdrs", "pdr"},  {"inch", "in"},
    };

    g_autoptr(GString) marked = g_string_new(text);
    g_string_replace(marked, "\"", "in", 0);
    g_string_replace(marked, "″", "in", 0);
    g_string_replace(marked, "”", "in", 0);
    g_autofree char *squeezed = adj_text_squeeze(marked->str);
    GString *plain = g_string_new(squeezed);
    for (size_t i = 0; i < G_N_ELEMENTS(same); i++)
        g_string_replace(plain, same[i][0], same[i][1], 0);
    if (plain->len > 3 && plain->str[plain->len - 1] == 's')
        g_string_truncate(plain, plain->len - 1);
    return g_string_free(plain, FALSE);
}

static void add_spelling(GHashTable *spellings, const char *text, const AdjHeading *row)
{
    char *plain = plain_spelling(text);
    if (*plain && !g_hash_table_contains(spellings, plain))
        g_hash_table_insert(spellings, plain, ADJ_BORROWED(row));
    else
        g_free(plain);
}

static void add_other_spellings(GHashTable *spellings, const AdjHeading *spelt, const AdjHeading *row)
{
    g_auto(GStrv) others = g_strsplit(spelt->also ? spelt->also : "", ",", -1);
    for (guint i = 0; others[i]; i++)
        add_spelling(spellings, others[i], row);
    add_spelling(spellings, adj_translate(spelt->label), row);
    add_spelling(spellings, spelt->former ? spelt->former : spelt->label, row);
    add_spelling(spellings, spelt->name, row);
}

/* Names and labels go in first, so that no row's other spelling hides another row. */
static GHashTable *list_spellings(const AdjChart *chart)
{
    GHashTable *spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        add_spelling(spellings, row->name, row);
        add_spelling(spellings, row->label, row);
    }
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
        add_other_spellings(spellings, row, row);
    /* So that a scenario or roster that names a removed row still opens. */
    for (guint i = 0; i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (adj_row_heir(row))
            add_other_spellings(spellings, row, adj_row_heir(row));
    }
    return spellings;
}

const AdjHeading *adj_chart_match_row(const AdjChart *chart, const char *text)
{
    const AdjHeading *row = adj_chart_row(chart, text);
    if (row || !chart)
        return row;
    AdjChart *lazy = ADJ_BORROWED(chart);
    if (g_once_init_enter(&lazy->spellings))
        g_once_init_leave(&lazy->spellings, list_spellings(chart));
    g_autofree char *plain = plain_spelling(text);
    return g_hash_table_lookup(chart->spellings, plain);
}
