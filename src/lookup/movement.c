/* The chart `movement` multiplied by the chart `ground`. A rate's row is named for its arm, and then for its
 * formation: infantry-line. */
#include <glib/gi18n-lib.h>

#include "lookup/findings.h"

static void rate_free(gpointer data)
{
    AdjLookupRate *rate = data;

    g_array_unref(rate->moves);
    g_free(rate);
}

void adj_lookup_pace_free(gpointer data)
{
    AdjLookupPace *pace = data;

    g_free(pace->title);
    g_ptr_array_unref(pace->grounds);
    g_ptr_array_unref(pace->rates);
    g_ptr_array_unref(pace->cells);
    g_free(pace->sources);
    g_free(pace);
}

static gboolean alters_a_move(const AdjCharts *charts, const AdjHeading *word)
{
    const AdjChart *ground = adj_charts_get(charts, "ground");
    AdjTag tag = adj_charts_tag(charts, word->name);

    for (const AdjHeading *row = NULL; tag != ADJ_NO_TAG && (row = adj_chart_next_row(ground, row));)
        if (adj_condition_mentions(&row->condition, tag))
            return TRUE;
    return FALSE;
}

/* The situation words that do. Free only the array. */
static GPtrArray *list_grounds(const AdjCharts *charts)
{
    GPtrArray *grounds = g_ptr_array_new();

    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = charts->charts->pdata[i];
        gboolean has_words = chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE;

        for (const AdjHeading *row = NULL; has_words && (row = adj_chart_next_row(chart, row));)
            if (alters_a_move(charts, row))
                g_ptr_array_add(grounds, ADJ_BORROWED(row));
    }
    return grounds;
}

static void add_tag(AdjTags *tags, const AdjCharts *charts, const char *word)
{
    if (word)
        adj_tags_put(tags, adj_charts_tag(charts, word), TRUE);
}

static AdjTags tags_of(const AdjContext *context, const AdjHeading *rate, const AdjHeading *column)
{
    g_auto(GStrv) parts = g_strsplit(rate->name, "-", 2);
    AdjTags tags = {0};

    for (char **part = parts; *part; part++)
        add_tag(&tags, context->charts, *part);
    add_tag(&tags, context->charts, column->name);
    if (context->system->rate_formation)
        add_tag(&tags, context->charts, context->system->rate_formation(rate));
    return tags;
}

static void add_move(AdjLookupPace *pace, AdjLookupRate *rate, const AdjCharts *charts, const AdjTags *tags)
{
    const AdjChart *ground = adj_charts_get(charts, "ground");
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    AdjLookupMove move = {.length = adj_cell_distance(rate->cell, charts)};

    g_ptr_array_add(cells, ADJ_BORROWED(rate->cell));
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(ground, row));) {
        if (!adj_condition_holds(&row->condition, tags, NULL))
            continue;
        move.length = adj_fraction_multiply(move.length, adj_cell_number(adj_row_cell(row, "value")));
        g_ptr_array_add(cells, ADJ_BORROWED(adj_row_cell(row, "value")));
    }
    move.source = adj_cells_source(cells);
    g_array_append_val(rate->moves, move);
    g_ptr_array_extend(pace->cells, cells, NULL, NULL);
}

static void add_rate(AdjLookupPace *pace, const AdjContext *context, const AdjHeading *row,
                     const AdjHeading *column, const GPtrArray *grounds)
{
    AdjLookupRate *rate = g_new(AdjLookupRate, 1);
    AdjTags in_the_open = tags_of(context, row, column);

    *rate =
        (AdjLookupRate){row, &row->cells[column->index], g_array_new(FALSE, FALSE, sizeof(AdjLookupMove))};
    add_move(pace, rate, context->charts, &in_the_open);
    for (guint i = 0; i < grounds->len; i++) {
        AdjTags tags = in_the_open;

        add_tag(&tags, context->charts, ((const AdjHeading *) grounds->pdata[i])->name);
        add_move(pace, rate, context->charts, &tags);
    }
    g_ptr_array_add(pace->rates, rate);
}

static AdjLookupPace *pace_new(const AdjHeading *column, const GPtrArray *grounds)
{
    const char *chart = adj_translate(column->chart->label);
    AdjLookupPace *pace = g_new0(AdjLookupPace, 1);

    pace->title = g_str_equal(column->name, "value")
                      ? g_strdup(chart)
                      : g_strdup_printf(_("%s: %s"), chart, adj_translate(column->label));
    pace->rates = g_ptr_array_new_with_free_func(rate_free);
    pace->cells = g_ptr_array_new();
    pace->grounds = g_ptr_array_new();
    g_ptr_array_add(pace->grounds, ADJ_BORROWED(_("Open ground")));
    for (guint i = 0; i < grounds->len; i++)
        g_ptr_array_add(pace->grounds,
                        ADJ_BORROWED(adj_translate(((const AdjHeading *) grounds->pdata[i])->label)));
    return pace;
}

static void find_pace(AdjLookup *lookup, const AdjContext *context, const GPtrArray *terms,
                      const AdjHeading *column)
{
    g_autoptr(GPtrArray) grounds = list_grounds(context->charts);
    AdjLookupPace *pace = pace_new(column, grounds);
    /* Translators: words that find the table of movement in Lookup. */
    AdjFound by_title =
        adj_terms_find_label(terms, N_("movement rates")) |
        adj_terms_find_label(terms, column->chart->label) |
        adj_terms_find_label(terms, g_str_equal(column->name, "value") ? NULL : column->label);
    AdjFound by_ground = adj_terms_find_label(terms, N_("Open ground"));

    for (guint i = 0; i < grounds->len; i++)
        by_ground |= adj_terms_find_label(terms, ((const AdjHeading *) grounds->pdata[i])->label);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(column->chart, row));) {
        AdjFound found = by_title | adj_find_in_heading(terms, row) | adj_terms_find(terms, row->name);

        if (row->cells[column->index].id && adj_terms_all(terms, found | by_ground))
            add_rate(pace, context, row, column, grounds);
    }
    lookup->paces_are_aside &= terms->len > 0 && !by_title;
    pace->sources = adj_cells_sources(pace->cells);
    if (pace->rates->len > 0)
        g_ptr_array_add(lookup->paces, pace);
    else
        adj_lookup_pace_free(pace);
}

void adj_find_paces(AdjLookup *lookup, const AdjContext *context, const GPtrArray *terms)
{
    const AdjChart *chart = adj_charts_get(context->charts, "movement");

    lookup->paces_are_aside = TRUE;
    for (guint i = 0; chart && i < chart->columns->len; i++) {
        const AdjHeading *column = chart->columns->pdata[i];
        if (column->in_force && column->rule.type == ADJ_CELL_DISTANCE)
            find_pace(lookup, context, terms, column);
    }
}
