#include "files/layout/strips.h"

#include "files/layout/asides.h"

static void strip_clear(gpointer data)
{
    adj_table_free(((AdjStrip *) data)->table);
}

static GArray *strips_new(void)
{
    GArray *strips = g_array_new(FALSE, FALSE, sizeof(AdjStrip));

    g_array_set_clear_func(strips, strip_clear);
    return strips;
}

/* `cuts` has the column at which each strip but the first starts. */
static void add_strips(GArray *strips, const AdjStrip *whole, guint first_row, guint end_row,
                       const GArray *cuts)
{
    for (guint i = 0; i <= cuts->len; i++) {
        guint first = i > 0 ? g_array_index(cuts, guint, i - 1) : 0;
        guint end = i < cuts->len ? g_array_index(cuts, guint, i) : G_MAXUINT;
        AdjStrip strip = {adj_table_new(), whole->column + first, whole->is_aside};

        for (guint row = first_row; row < end_row; row++)
            adj_table_borrow_cells(strip.table, whole->table, row, first, end);
        g_array_append_val(strips, strip);
    }
}

static gboolean has_headers(AdjLayout *layout, const AdjTable *sheet, guint first, guint end)
{
    for (guint row = 0; row < MIN(sheet->rows->len, ADJ_MAX_TITLE_ROWS + 1); row++) {
        if (adj_header_is_certain(layout, sheet, row, first, end))
            return TRUE;
    }
    return FALSE;
}

/* Of gboolean, with an empty column after the last. */
static GArray *filled_columns(const AdjTable *sheet)
{
    GArray *filled = g_array_new(FALSE, TRUE, sizeof(gboolean));

    for (guint row = 0; row < sheet->rows->len; row++) {
        guint n_cells = adj_table_row(sheet, row)->n_cells;

        g_array_set_size(filled, MAX(filled->len, n_cells + 1));
        for (guint column = 0; column < n_cells; column++)
            g_array_index(filled, gboolean, column) |= *adj_table_cell(sheet, row, column) != '\0';
    }
    return filled;
}

/* An empty column parts two tables if each has its own headers, which need not be on one row. `asides` gains
 * a gboolean for each table, which says that it is no roster. */
static GArray *cut_at_gutters(AdjLayout *layout, const AdjTable *sheet, GArray *asides)
{
    g_autoptr(GArray) filled = filled_columns(sheet);
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean has_roster = FALSE;
    guint start = 0;

    for (guint column = 0; column < filled->len; column++) {
        if (g_array_index(filled, gboolean, column))
            continue;

        gboolean is_roster = has_headers(layout, sheet, start, column);
        gboolean is_aside = !is_roster && adj_aside_is_beside(layout, sheet, start, column);
        if (is_roster || is_aside) {
            if (asides->len > 0)
                g_array_append_val(cuts, start);
            g_array_append_val(asides, is_aside);
        }
        has_roster |= is_roster;
        start = column + 1;
    }
    if (!has_roster) {
        g_array_set_size(cuts, 0);
        g_array_set_size(asides, 0);
    }
    return cuts;
}

/* Tables that touch are told apart by a row of headers that starts over. */
static GArray *cut_at_repeats(AdjLayout *layout, const AdjTable *table, guint row)
{
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(guint));
    guint n_cells = MIN(adj_table_row(table, row)->n_cells, ADJ_MAX_COLUMNS);
    guint start = adj_table_first_filled(table, row);

    for (guint column = start + 1; column < n_cells; column++) {
        const char *cell = adj_table_cell(table, row, column);
        gboolean starts_over = g_ascii_strcasecmp(cell, adj_table_cell(table, row, start)) == 0 ||
                               (*cell != '\0' && *adj_table_cell(table, row, column - 1) == '\0');

        if (starts_over && adj_header_is_certain(layout, table, row, start, column) &&
            adj_header_is_certain(layout, table, row, column, n_cells)) {
            g_array_append_val(cuts, column);
            start = column;
        }
    }
    return cuts;
}

/* Whether a row of headers lies within one strip, or is cut where they are. */
static gboolean fits(const AdjTable *table, guint row, const GArray *own_cuts, const GArray *cuts)
{
    if (own_cuts->len > 0)
        return own_cuts->len == cuts->len &&
               memcmp(own_cuts->data, cuts->data, cuts->len * sizeof(guint)) == 0;
    for (guint i = 0; i < cuts->len; i++) {
        guint cut = g_array_index(cuts, guint, i);

        if (adj_table_first_filled(table, row) < cut && cut < adj_table_row(table, row)->n_cells)
            return FALSE;
    }
    return TRUE;
}

/* The titles that stand directly above a row of headers go with it. */
static guint first_title(const AdjTable *table, guint row, guint limit, guint n_tables)
{
    while (row > limit && adj_table_n_filled(table, row - 1) <= n_tables &&
           !adj_layout_cell_number(adj_table_cell(table, row - 1, adj_table_row(table, row - 1)->n_cells - 1),
                                   NULL))
        row--;
    return row;
}

static void cut_into_bands(AdjLayout *layout, const AdjStrip *strip, GArray *strips)
{
    const AdjTable *table = strip->table;
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(guint));
    guint start = 0;
    guint below_headers = 0;

    for (guint row = 0; row < table->rows->len; row++) {
        if (!adj_header_is_certain(layout, table, row, 0, G_MAXUINT))
            continue;

        g_autoptr(GArray) own_cuts = cut_at_repeats(layout, table, row);
        if (!fits(table, row, own_cuts, cuts)) {
            guint end = below_headers > 0 ? first_title(table, row, below_headers, own_cuts->len + 1) : 0;

            add_strips(strips, strip, start, end, cuts);
            start = end;
            g_array_unref(cuts);
            cuts = g_steal_pointer(&own_cuts);
        }
        below_headers = row + 1;
    }
    add_strips(strips, strip, start, table->rows->len, cuts);
}

GArray *adj_strips_cut(AdjLayout *layout, AdjTable *sheet)
{
    g_autoptr(GArray) asides = g_array_new(FALSE, FALSE, sizeof(gboolean));
    g_autoptr(GArray) cuts = cut_at_gutters(layout, sheet, asides);
    g_autoptr(GArray) between_gutters = strips_new();
    GArray *strips = strips_new();

    add_strips(between_gutters, &(AdjStrip){.table = sheet}, 0, sheet->rows->len, cuts);
    for (guint i = 0; i < asides->len; i++)
        g_array_index(between_gutters, AdjStrip, i).is_aside = g_array_index(asides, gboolean, i);
    for (guint i = 0; i < between_gutters->len; i++)
        cut_into_bands(layout, &g_array_index(between_gutters, AdjStrip, i), strips);
    return strips;
}
