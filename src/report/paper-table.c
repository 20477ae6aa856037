#include "report/paper-table.h"

#include <string.h>

#define GAP 3.0
#define SPACE_AFTER 6.0
#define TYPE_STEP 0.5
#define HEADING_LINES 2.5 /* about the most that a heading wraps to */
#define LABEL_SHARE 0.25  /* of the width, the least that is kept for labels that wrap */
#define VALUE_SHARE 0.42  /* and the most that one column takes */

/* The rows of a list that is set in two halves. */
enum { FEWEST_HALVED = 4, MOST_HALVED = 30 };

/* A table as it is to be shown. */
typedef struct {
    const AdjPaperTable *table;
    guint n_rows;
    guint n_columns;
    gboolean is_turned;
    double width;
    double type;
} Grid;

AdjPaperTable *adj_paper_table_new(const char *title, const char *help, guint n_columns)
{
    AdjPaperTable *table = g_new(AdjPaperTable, 1);

    *table = (AdjPaperTable){g_strdup(title), g_strdup(help), g_ptr_array_new_with_free_func(g_free),
                             .n_columns = n_columns};
    return table;
}

void adj_paper_table_free(AdjPaperTable *table)
{
    g_free(table->title);
    g_free(table->help);
    g_ptr_array_unref(table->texts);
    g_free(table);
}

void adj_paper_table_take(AdjPaperTable *table, char *text)
{
    g_ptr_array_add(table->texts, text);
}

void adj_paper_table_add(AdjPaperTable *table, const char *text)
{
    adj_paper_table_take(table, g_strdup(text));
}

static const char *text_at(const Grid *grid, guint row, guint column)
{
    return grid->table->texts
        ->pdata[grid->is_turned ? column * grid->n_rows + row : row * grid->n_columns + column];
}

static AdjFace face_at(const Grid *grid, guint column)
{
    gboolean is_left = column == 0 || grid->table->is_prose;

    return (AdjFace){.size = grid->type, .align = is_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER};
}

/* Headings may wrap between words; values do not. */
static double column_width(const Grid *grid, guint column)
{
    AdjFace face = face_at(grid, column);
    double width = 0;

    for (guint row = 0; row < grid->n_rows; row++) {
        const char *text = text_at(grid, row, column);
        gboolean may_wrap = (row == 0 || column == 0) && strchr(text, ' ');
        double wanted = may_wrap ? adj_text_least_width(face, text) : adj_text_width(face, text);

        if (column == 0 && may_wrap)
            wanted = MAX(wanted, MIN(adj_text_width(face, text), grid->width * LABEL_SHARE));
        else if (may_wrap)
            wanted = MAX(wanted, adj_text_width(face, text) / HEADING_LINES);
        width = MAX(width, wanted + (grid->table->is_prose ? 4 * GAP : GAP));
    }
    return MIN(width, grid->width * (grid->table->is_prose ? LABEL_SHARE : VALUE_SHARE));
}

/* The column after the last that fits beside the labels, starting from `first`. */
static guint end_of_part(const Grid *grid, guint first)
{
    double used = column_width(grid, 0);
    guint end = first;

    for (; end < grid->n_columns; end++) {
        used += column_width(grid, end);
        if (used > grid->width + 0.01)
            break;
    }
    return end;
}

static double unwrapped_width(const Grid *grid, guint column, guint first_row, guint end_row)
{
    double width = 0;

    for (guint row = first_row; row < end_row; row++)
        width = MAX(width, adj_text_width(face_at(grid, column), text_at(grid, row, column)) + GAP);
    return width;
}

/* One for each column, and 0 for those outside the part. The labels have first call on spare room. */
static double *part_widths(const Grid *grid, guint first, guint end)
{
    double *widths = g_new0(double, grid->n_columns);
    double spare = grid->width;

    for (guint column = first; column < end; column++) {
        widths[column] = column_width(grid, column);
        spare -= widths[column];
    }
    if (grid->table->is_prose) {
        widths[0] = column_width(grid, 0);
        widths[end - 1] += spare - widths[0];
        return widths;
    }
    widths[0] = MIN(MAX(column_width(grid, 0), unwrapped_width(grid, 0, 0, grid->n_rows)), spare);
    for (guint column = first; column < end; column++)
        widths[column] += (spare - widths[0]) / (end - first);
    return widths;
}

static AdjBlock *row_block(const Grid *grid, guint row, const double *widths, gboolean is_tinted)
{
    g_autoptr(AdjBlock) words = adj_block_new();
    AdjBlock *block = adj_block_new();
    double x = 0;

    for (guint column = 0; column < grid->n_columns; column++) {
        if (widths[column] > 0)
            adj_block_text(words, face_at(grid, column), x + 1, 0, widths[column] - 2,
                           text_at(grid, row, column));
        x += widths[column];
    }
    if (is_tinted)
        adj_block_fill(block, (AdjBox){0, 0, grid->width, words->height}, ADJ_INK_TINT);
    adj_block_place(block, words, 0, 0, 1);
    if (row == 0 && block->height > 0)
        adj_block_line(block, (AdjBox){0, block->height, grid->width, 0}, 0.3, ADJ_INK_GREY);
    return block;
}

static AdjBlock *title_block(const AdjFlow *flow, const char *title, const char *help)
{
    double width = adj_flow_width(flow);
    double size = adj_flow_type(flow);
    AdjBlock *block = adj_block_new();
    double y = adj_block_text(block, (AdjFace){.size = size + 1, .bold = TRUE}, 1, 0, width - 2, title);

    adj_block_line(block, (AdjBox){0, y, width, 0}, 0.7, ADJ_INK_BLACK);
    block->height = adj_block_text(block, (AdjFace){.size = size}, 1, y + 1, width - 2, help);
    return block;
}

void adj_flow_add_titled(AdjFlow *flow, const char *title, const GPtrArray *rows)
{
    g_autofree char *continued = adj_continued(title);
    g_autoptr(AdjBlock) head = title_block(flow, title, NULL);
    g_autoptr(AdjBlock) again = title_block(flow, continued, NULL);

    adj_flow_add(flow, (AdjRowGroup){head, again, rows, .space_after = SPACE_AFTER});
}

static void add_part(AdjFlow *flow, const Grid *grid, guint first, guint end)
{
    g_autofree double *widths = part_widths(grid, first, end);
    g_autofree char *continued = adj_continued(grid->table->title);
    g_autoptr(AdjBlock) heads = row_block(grid, 0, widths, FALSE);
    g_autoptr(AdjBlock) head = title_block(flow, grid->table->title, grid->table->help);
    g_autoptr(AdjBlock) again = title_block(flow, continued, NULL);
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    adj_block_place(head, heads, 0, head->height, 1);
    adj_block_place(again, heads, 0, again->height, 1);
    for (guint row = 1; row < grid->n_rows; row++)
        g_ptr_array_add(rows, row_block(grid, row, widths, row % 2 == 0));
    adj_flow_add(flow, (AdjRowGroup){first == 1 ? head : again, again, rows,
                                     .keep_whole = !grid->table->is_prose, .space_after = SPACE_AFTER});
}

/* The one column's heading goes beside the title, since both halves would repeat it. */
static void add_halves(AdjFlow *flow, Grid grid)
{
    double width = grid.width;
    g_autoptr(AdjBlock) head = title_block(flow, grid.table->title, grid.table->help);
    g_autoptr(GPtrArray) rows = adj_blocks_new();
    g_autoptr(GPtrArray) lines = adj_blocks_new();
    AdjBlock *both = adj_block_new();
    double total = 0;

    adj_block_text(head, (AdjFace){.size = grid.type, .align = PANGO_ALIGN_RIGHT}, 0, 1, width - 1,
                   text_at(&grid, 0, 1));
    grid.width = width / 2 - GAP;

    double values = unwrapped_width(&grid, 1, 1, grid.n_rows);
    const double widths[] = {grid.width - values, values};

    for (guint row = 1; row < grid.n_rows; row++) {
        g_ptr_array_add(lines, row_block(&grid, row, widths, row % 2 == 0));
        total += ((const AdjBlock *) lines->pdata[row - 1])->height;
    }
    double x = 0;
    double y = 0;
    for (guint i = 0; i < lines->len; i++) {
        const AdjBlock *line = lines->pdata[i];

        if (x == 0 && y + line->height / 2 > total / 2 + 0.01) {
            x = width - grid.width;
            y = 0;
        }
        adj_block_place(both, line, x, y, 1);
        y += line->height;
    }
    /* Without a rule, a value would seem to belong to the label after it. */
    adj_block_line(both, (AdjBox){width / 2, 0, 0, both->height}, 0.6, ADJ_INK_BLACK);
    g_ptr_array_add(rows, both);
    adj_flow_add(flow, (AdjRowGroup){head, .rows = rows, .space_after = SPACE_AFTER});
}

/* Labels that mostly wrap in half the width are hard to read, and save no room. */
static gboolean labels_fit(const Grid *grid, double width)
{
    guint n_wrapped = 0;

    for (guint row = 1; row < grid->n_rows; row++)
        n_wrapped += unwrapped_width(grid, 0, row, row + 1) > width;
    return 2 * n_wrapped <= grid->n_rows - 1;
}

static gboolean suits_halves(const Grid *grid)
{
    if (grid->n_columns != 2 || grid->table->is_prose || grid->n_rows - 1 < FEWEST_HALVED ||
        grid->n_rows - 1 > MOST_HALVED)
        return FALSE;

    double title = adj_text_width((AdjFace){.size = grid->type + 1, .bold = TRUE}, grid->table->title);
    double values = unwrapped_width(grid, 1, 1, grid->n_rows);

    return title + unwrapped_width(grid, 1, 0, 1) + GAP < grid->width &&
           values < grid->width / 2 * VALUE_SHARE && labels_fit(grid, grid->width / 2 - values);
}

static gboolean fits_across(const Grid *grid)
{
    return end_of_part(grid, 1) == grid->n_columns;
}

/* A table is better turned, or set smaller, than cut in two. If neither helps, it is left as it is. */
static Grid fit_across(Grid grid)
{
    for (Grid plain = grid; plain.type >= ADJ_LEAST_TYPE; plain.type -= TYPE_STEP) {
        Grid turned = {plain.table, plain.n_columns, plain.n_rows, TRUE, plain.width, plain.type};

        if (fits_across(&plain))
            return plain;
        if (grid.table->may_turn && fits_across(&turned))
            return turned;
    }
    return grid;
}

void adj_flow_add_table(AdjFlow *flow, const AdjPaperTable *table)
{
    Grid grid = {table,
                 table->texts->len / table->n_columns,
                 table->n_columns,
                 FALSE,
                 adj_flow_width(flow),
                 adj_flow_type(flow)};

    if (suits_halves(&grid)) {
        add_halves(flow, grid);
        return;
    }
    grid = fit_across(grid);

    guint first = 1;
    do {
        guint end = end_of_part(&grid, first);
        add_part(flow, &grid, first, end);
        first = end;
    } while (first < grid.n_columns);
}
