#include "session/charts/spots.h"

static void add(GArray *spots, AdjSpotKind kind, const AdjHeading *row, const AdjHeading *column, int x,
                int y)
{
    AdjSpot spot = {kind, row ? row->id : NULL, column ? column->id : NULL, x, y};

    if (kind != ADJ_SPOT_CELL || adj_chart_place_cell((AdjEditorPlace){row, column})->id)
        g_array_append_val(spots, spot);
}

/* The first two rows and columns are for headings and their limits; a grid gives no room to an empty one. */
GArray *adj_spots_lay_out(const AdjChart *chart)
{
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(AdjSpot));
    int n_columns = (int) columns->len;
    int y = 2;

    for (int c = 0; c < n_columns; c++)
        add(spots, ADJ_SPOT_HEADING, NULL, columns->pdata[c], 2 + c, 0);
    for (int c = 0; c < n_columns; c++)
        add(spots, ADJ_SPOT_CELL, NULL, columns->pdata[c], 2 + c, 1);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row)); y++) {
        add(spots, ADJ_SPOT_HEADING, row, NULL, 0, y);
        add(spots, ADJ_SPOT_CELL, row, NULL, 1, y);
        for (int c = 0; c < n_columns; c++)
            add(spots, ADJ_SPOT_CELL, row, columns->pdata[c], 2 + c, y);
        if (chart->role != ADJ_CHART_TABLE && chart->role != ADJ_CHART_FIXED &&
            chart->role != ADJ_CHART_LADDER)
            add(spots, ADJ_SPOT_DETAIL, row, NULL, 2 + n_columns, y);
    }
    return spots;
}

static const AdjSpot *at(const GArray *spots, int index)
{
    return &g_array_index(spots, AdjSpot, index);
}

static gboolean is(const AdjSpot *spot, AdjSpotKind kind, const char *row, const char *column)
{
    return spot->kind == kind && g_strcmp0(spot->row, row) == 0 && g_strcmp0(spot->column, column) == 0;
}

gboolean adj_spots_equal(const GArray *a, const GArray *b)
{
    for (int i = 0; a->len == b->len && i < (int) a->len; i++)
        if (!is(at(a, i), at(b, i)->kind, at(b, i)->row, at(b, i)->column))
            return FALSE;
    return a->len == b->len;
}

int adj_spots_find(const GArray *spots, AdjSpotKind kind, const char *row, const char *column)
{
    for (int i = 0; i < (int) spots->len; i++)
        if (is(at(spots, i), kind, row, column))
            return i;
    return -1;
}

int adj_spots_beside(const GArray *spots, int from, int dx, int dy)
{
    for (int i = from + dx + dy; i >= 0 && i < (int) spots->len; i += dx + dy)
        if (dx != 0 ? at(spots, i)->y == at(spots, from)->y : at(spots, i)->x == at(spots, from)->x)
            return i;
    return -1;
}

static int next_of_kind(const GArray *spots, int from, int step, AdjSpotKind kind)
{
    for (int i = from + step; i >= 0 && i < (int) spots->len; i += step)
        if (at(spots, i)->kind == kind)
            return i;
    return -1;
}

int adj_spots_next(const GArray *spots, int from, int step)
{
    gboolean has_values = next_of_kind(spots, -1, 1, ADJ_SPOT_CELL) >= 0;

    return next_of_kind(spots, from, step, has_values ? ADJ_SPOT_CELL : ADJ_SPOT_HEADING);
}

int adj_spots_first(const GArray *spots)
{
    for (int i = 0; i < (int) spots->len; i++)
        if (at(spots, i)->row && at(spots, i)->column)
            return i;
    return adj_spots_next(spots, -1, 1);
}
