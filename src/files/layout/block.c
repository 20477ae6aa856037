#include "files/layout/block.h"

#include "model/value.h"

enum { MOST_DIGITS = 12 };

AdjColumnRole adj_block_role(const AdjBlock *block, guint column)
{
    if (block->headers == NULL || column >= block->headers->len)
        return ADJ_ROLE_UNKNOWN;
    return g_array_index(block->headers, AdjHeaderSense, column).role;
}

int adj_block_column(const AdjBlock *block, AdjColumnRole role)
{
    int found = -1;
    guint rank = G_MAXUINT;

    for (guint column = 0; block->headers != NULL && column < block->headers->len; column++) {
        const AdjHeaderSense *sense = &g_array_index(block->headers, AdjHeaderSense, column);

        if (sense->role == role && sense->rank < rank) {
            found = (int) column;
            rank = sense->rank;
        }
    }
    return found;
}

const char *adj_block_cell(const AdjBlock *block, guint row, AdjColumnRole role)
{
    for (guint column = 0; column < adj_table_row(block->table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(block->table, row, column);

        if (adj_block_role(block, column) == role && !adj_layout_cell_is_blank(cell))
            return cell;
    }
    return "";
}

gboolean adj_layout_cell_is_blank(const char *cell)
{
    static const char *const blanks[] = {"", "-", "–", "—", NULL};

    return g_strv_contains(blanks, cell);
}

gboolean adj_layout_cell_number(const char *cell, gint64 *number)
{
    gint64 value = 0;
    guint n_digits = 0;

    if (!g_ascii_isdigit(*cell) || cell[strspn(cell, G_CSET_DIGITS ",. ")] != '\0')
        return FALSE;
    for (; *cell != '\0' && n_digits < MOST_DIGITS; cell++) {
        if (g_ascii_isdigit(*cell)) {
            value = value * 10 + g_ascii_digit_value(*cell);
            n_digits++;
        }
    }
    if (number != NULL)
        *number = value;
    return TRUE;
}

guint adj_table_n_filled(const AdjTable *table, guint row)
{
    guint count = 0;

    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++) {
        if (*adj_table_cell(table, row, column) != '\0')
            count++;
    }
    return count;
}

guint adj_table_first_filled(const AdjTable *table, guint row)
{
    guint column = 0;

    while (column < adj_table_row(table, row)->n_cells && *adj_table_cell(table, row, column) == '\0')
        column++;
    return column;
}

void adj_table_borrow_cells(AdjTable *table, const AdjTable *from, guint row, guint first, guint end)
{
    AdjTableRow part = *adj_table_row(from, row);

    end = MIN(end, part.n_cells);
    while (end > first && *adj_table_cell(from, row, end - 1) == '\0')
        end--;
    if (end <= first)
        return;
    if (first > 0 && adj_table_first_filled(from, row) < first)
        part.indent = 0;
    part.first = table->cells->len;
    part.n_cells = end - first;
    for (guint column = first; column < end; column++)
        g_ptr_array_add(table->cells, ADJ_BORROWED(adj_table_cell(from, row, column)));
    g_array_append_val(table->rows, part);
}

void adj_table_borrow_row(AdjTable *table, const AdjTable *from, guint row)
{
    adj_table_borrow_cells(table, from, row, 0, G_MAXUINT);
}
