#include "files/layout/header-row.h"

enum { LONGEST_HEADER = 200, PLENTY_KNOWN = 3, MOST_UNKNOWN_AT_THE_START = 8 };

typedef struct {
    guint n_filled;
    guint n_known;
    gboolean has_name;
    gboolean has_size;
} Tally;

AdjHeaderSense adj_header_sense(AdjLayout *layout, const char *cell)
{
    if (cell[strspn(cell, G_CSET_DIGITS)] == '\0' || strlen(cell) > LONGEST_HEADER)
        return (AdjHeaderSense){.role = ADJ_ROLE_UNKNOWN};

    AdjHeaderSense *sense = g_hash_table_lookup(layout->senses, cell);
    if (sense == NULL) {
        sense = g_new(AdjHeaderSense, 1);
        *sense = layout->request->sense(cell, layout->request->sense_data);
        g_hash_table_insert(layout->senses, g_strdup(cell), sense);
    }
    return *sense;
}

static Tally count_headers(AdjLayout *layout, const AdjTable *table, guint row, guint first, guint end)
{
    Tally tally = {0};

    for (guint column = first; column < MIN(end, first + ADJ_MAX_COLUMNS); column++) {
        const char *cell = adj_table_cell(table, row, column);
        AdjColumnRole role = adj_header_sense(layout, cell).role;

        tally.n_filled += *cell != '\0';
        tally.n_known += role != ADJ_ROLE_UNKNOWN;
        tally.has_name |= role == ADJ_ROLE_NAME;
        tally.has_size |= role == ADJ_ROLE_SIZE || role == ADJ_ROLE_GUNS;
    }
    return tally;
}

static gboolean starts_with_headers(AdjLayout *layout, const AdjTable *table, guint row, guint first,
                                    guint end)
{
    guint n_unknown = 0;

    for (guint column = first; column < end && n_unknown < MOST_UNKNOWN_AT_THE_START; column++) {
        const char *cell = adj_table_cell(table, row, column);

        if (adj_header_sense(layout, cell).role != ADJ_ROLE_UNKNOWN)
            return TRUE;
        n_unknown += *cell != '\0';
    }
    return FALSE;
}

gboolean adj_header_is_certain(AdjLayout *layout, const AdjTable *table, guint row, guint first, guint end)
{
    guint n_filled = 0;

    end = MIN(end, adj_table_row(table, row)->n_cells);
    /* This settles nearly every row without asking the importer. */
    for (guint column = first; column < end; column++) {
        if (adj_layout_cell_number(adj_table_cell(table, row, column), NULL))
            return FALSE;
        n_filled += *adj_table_cell(table, row, column) != '\0';
    }
    if (n_filled < 2 || !starts_with_headers(layout, table, row, first, end))
        return FALSE;

    Tally tally = count_headers(layout, table, row, first, end);
    if (!tally.has_name)
        return FALSE;
    if (tally.has_size)
        return tally.n_known >= PLENTY_KNOWN || tally.n_known * 2 >= tally.n_filled;
    return tally.n_known == tally.n_filled;
}

static gboolean is_mostly_known(Tally tally)
{
    return tally.n_known >= 2 && tally.n_known * 2 > tally.n_filled;
}

/* A row of data may hold a few words such as "Brigade" and "no". They do not put it ahead of the row above.
 */
static guint score(Tally tally)
{
    if (tally.has_name || tally.has_size || is_mostly_known(tally))
        return 2 + tally.n_known;
    return tally.n_known > 0 ? MIN(tally.n_filled, 2) : 0;
}

AdjBestHeader adj_header_find_best(AdjLayout *layout, const AdjTable *table)
{
    AdjBestHeader best = {0};

    for (guint row = 0; row < MIN(table->rows->len, ADJ_MAX_TITLE_ROWS + 1); row++) {
        Tally tally = count_headers(layout, table, row, 0, adj_table_row(table, row)->n_cells);

        if (score(tally) <= best.score)
            continue;
        best = (AdjBestHeader){row, score(tally), is_mostly_known(tally)};
        if (tally.has_name || tally.has_size)
            best.is_likely = tally.n_known >= 2 || (row == 0 && tally.has_name);
    }
    return best;
}
