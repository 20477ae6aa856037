#include "files/layout/asides.h"

#include <glib/gi18n-lib.h>

#include "files/layout/listing-markup.h"
#include "files/layout/listing-words.h"

/* What such tables are about. */
#define SUBJECTS                                                                              \
    "victory(?: points?| conditions?)?|vps?|objectives?|weather|(?:random )?events?|scores?|" \
    "scoring|terrain|turn (?:record|track|chart|sequence)|time ?(?:table|line|record)|game turns?"

static AdjPattern subject = {.pattern = "^\\W*(?:" SUBJECTS ")\\W*$"};
/* Any of these could also head a column of a roster. */
static AdjPattern header = {.pattern = "^\\W*(?:" SUBJECTS "|turns?|time|points|pts|casualties|losses)\\W*$"};

static guint count_matches(const AdjTable *table, guint row, AdjPattern *pattern)
{
    guint count = 0;

    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++)
        count += adj_pattern_matches(pattern, adj_table_cell(table, row, column)) ? 1 : 0;
    return count;
}

static gboolean has_digits(const AdjTable *table, guint row)
{
    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++) {
        if (strpbrk(adj_table_cell(table, row, column), G_CSET_DIGITS) != NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean follows_gap(const AdjTable *table, guint row)
{
    return row == 0 || adj_table_row(table, row)->line > adj_table_row(table, row - 1)->line + 1;
}

static gboolean names_troops(const AdjTable *table, guint row, int name_column)
{
    gboolean is_alone = adj_table_n_filled(table, row) == 1;
    guint column = name_column < 0 || is_alone ? adj_table_first_filled(table, row) : (guint) name_column;
    g_autofree char *name = adj_markup_strip(adj_table_cell(table, row, column), &(AdjDepth){0});

    name[strcspn(name, "(,:")] = '\0';
    AdjNameKind kind = adj_name_kind(g_strchomp(name));
    return kind >= ADJ_NAME_FORMATION && kind <= ADJ_NAME_LEADER;
}

static guint next_gap(const AdjTable *table, guint row, guint end)
{
    do
        row++;
    while (row < end && !follows_gap(table, row));
    return row;
}

static gboolean is_bare_name(const AdjTable *table, guint row)
{
    return adj_table_n_filled(table, row) == 1 && !has_digits(table, row);
}

/* Under a title, the roster may go on with no gap. It then does so from the headings over its next unit. */
static guint end_under_title(const AdjTable *table, guint title, guint end, int name_column)
{
    for (guint row = title + 1; row < end; row++) {
        if (row > title + 1 && follows_gap(table, row))
            return row;
        if (names_troops(table, row, name_column)) {
            while (row > title + 1 && is_bare_name(table, row - 1))
                row--;
            return row;
        }
    }
    return end;
}

/* Headers are known by their shape, whatever their words: they have capitals, and one of them stands over
 * a number. A unit whose size is mistyped would share a cell with the next, or stand among regiments. */
static gboolean is_shaped_as_headers(const AdjTable *table, guint row, int name_column)
{
    gboolean heads_numbers = FALSE;

    if (name_column < 0 || names_troops(table, row + 1, name_column))
        return FALSE;
    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(table, row, column);
        const char *below = adj_table_cell(table, row + 1, column);

        if (*cell == '\0')
            continue;
        if (!g_unichar_isupper(g_utf8_get_char(cell)) || g_str_equal(cell, below) ||
            adj_name_kind(cell) == ADJ_NAME_SIDE || adj_name_kind(cell) == ADJ_NAME_FORMATION)
            return FALSE;
        heads_numbers |= adj_layout_cell_number(below, NULL);
    }
    return heads_numbers && adj_table_n_filled(table, row) == adj_table_n_filled(table, row + 1) &&
           adj_table_first_filled(table, row) == adj_table_first_filled(table, row + 1);
}

guint adj_aside_end(const AdjTable *table, guint row, guint end, int name_column)
{
    if (row + 1 >= end || has_digits(table, row))
        return row;

    const char *first = adj_table_cell(table, row, adj_table_first_filled(table, row));
    if (adj_table_n_filled(table, row) == 1) {
        guint last =
            adj_pattern_matches(&subject, first) ? end_under_title(table, row, end, name_column) : row;

        return last > row + 1 ? last : row;
    }

    gboolean has_headers = adj_pattern_matches(&header, first);
    if (!has_headers && follows_gap(table, row))
        has_headers = count_matches(table, row, &header) > 0 || is_shaped_as_headers(table, row, name_column);
    return has_headers && !names_troops(table, row, name_column) ? next_gap(table, row, end) : row;
}

/* Whether it has a header that only a roster would. Points may be kept by side. */
static gboolean has_roster_header(AdjLayout *layout, const AdjTable *table, guint row)
{
    for (guint column = 0; column < MIN(adj_table_row(table, row)->n_cells, ADJ_MAX_COLUMNS); column++) {
        const char *cell = adj_table_cell(table, row, column);
        AdjColumnRole role = adj_header_sense(layout, cell).role;

        if (role != ADJ_ROLE_UNKNOWN && role != ADJ_ROLE_SIDE && !adj_pattern_matches(&header, cell))
            return TRUE;
    }
    return FALSE;
}

/* More columns of the roster would have nothing on a row that has no unit. */
static gboolean has_rows_of_its_own(const AdjTable *sheet, guint first, guint end)
{
    for (guint row = 1; row < sheet->rows->len; row++) {
        if (adj_table_row(sheet, row)->n_cells <= end && adj_table_first_filled(sheet, row) >= first &&
            adj_table_n_filled(sheet, row) > 1 && has_digits(sheet, row))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_aside_is_beside(AdjLayout *layout, const AdjTable *sheet, guint first, guint end)
{
    g_autoptr(AdjTable) top = adj_table_new();

    /* Its headers are the first of its rows to have several cells. Any above them are titles. */
    for (guint row = 0; end - first > 1 && row < MIN(sheet->rows->len, ADJ_MAX_TITLE_ROWS + 1); row++) {
        guint last = top->rows->len;

        adj_table_borrow_cells(top, sheet, row, first, end);
        if (top->rows->len == last || adj_table_n_filled(top, last) == 1)
            continue;
        if (last > 0 && count_matches(top, 0, &subject) > 0)
            return TRUE;
        if (has_roster_header(layout, top, last))
            return FALSE;
        return count_matches(top, last, &subject) > 0 || count_matches(top, last, &header) > 1 ||
               (!has_digits(top, last) && has_rows_of_its_own(sheet, first, end));
    }
    return FALSE;
}

AdjLedgerItem *adj_aside_leave_out(AdjTidy *tidy, const AdjBlock *block, guint row)
{
    return adj_tidy_account(tidy, block, row, ADJ_LINE_LEFT_OUT, _("It is in a table that lists no units."));
}
