#include "session/charts/cell.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "model/language.h"
#include "model/text.h"

AdjCellAddress adj_cell_place(const AdjCharts *charts, const char *id)
{
    static const AdjCellRule limit_rule = {.type = ADJ_CELL_NUMBER};
    g_auto(GStrv) parts = g_strsplit(id, ".", 3);
    const AdjChart *chart = adj_charts_get(charts, parts[0]);
    const AdjHeading *row = adj_headings_find(chart->rows, parts[1]);
    const AdjHeading *column = adj_headings_find(chart->columns, parts[2]);

    if (!row || !column)
        return (AdjCellAddress){chart, NULL, &limit_rule};
    return (AdjCellAddress){chart, column, row->rule.declared ? &row->rule : &column->rule};
}

static void add_choice(GArray *choices, const char *id, const char *label)
{
    AdjChoice choice = {.id = adj_intern(id), .label = adj_intern(label)};
    g_array_append_val(choices, choice);
}

static void add_words(GArray *choices, const char *listed)
{
    g_auto(GStrv) words = g_strsplit(listed ? listed : "", " ", -1);

    for (char **word = words; *word; word++)
        add_choice(choices, *word, g_str_equal(*word, "-") ? _("None") : adj_language_word(*word));
}

static void add_rows(GArray *choices, const AdjCharts *charts, const char *chart_ids)
{
    g_auto(GStrv) ids = g_strsplit(chart_ids ? chart_ids : "", " ", -1);

    for (char **id = ids; *id; id++)
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(adj_charts_get(charts, *id), row));)
            add_choice(choices, row->name, adj_translate(row->label));
}

GArray *adj_cell_choices(const AdjCharts *charts, const AdjCell *cell)
{
    const AdjCellRule *rule = adj_cell_place(charts, cell->id).rule;
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(AdjChoice));

    if (rule->type == ADJ_CELL_FLAG) {
        add_choice(choices, "yes", _("Yes"));
        add_choice(choices, "no", _("No"));
    } else if (rule->type == ADJ_CELL_WORD) {
        add_words(choices, rule->choices);
        add_rows(choices, charts, rule->rows_of);
    }
    return choices;
}

char *adj_cell_display(const AdjCharts *charts, const AdjCell *cell)
{
    g_autoptr(GArray) choices = adj_cell_choices(charts, cell);
    g_autofree char *text = adj_cell_to_text(cell);

    for (guint i = 0; i < choices->len; i++)
        if (g_str_equal(g_array_index(choices, AdjChoice, i).id, text))
            return g_strdup(g_array_index(choices, AdjChoice, i).label);
    if (cell->value.type == ADJ_VALUE_WORD || cell->value.type == ADJ_VALUE_TEXT)
        return g_steal_pointer(&text);
    if (cell->value.type == ADJ_VALUE_DISTANCE)
        return adj_length_as_charted(cell->value.number, charts->measure);

    g_autofree char *digits = adj_fraction_display(adj_cell_number(cell));
    return *digits == '-' ? g_strconcat("−", digits + 1, NULL) : g_steal_pointer(&digits);
}
