#include "files/layout/totals.h"

#include <glib/gi18n-lib.h>

#include "files/layout/listing-words.h"

/* What a total could be of. The first four are the present formations, by their roles. */
enum { SINCE_LAST_TOTAL = ADJ_N_LEVEL_ROLES, WHOLE_TABLE, WHOLE_SHEET, N_SCOPES };
/* Of a table's columns of men, figures and guns, so many are checked. */
enum { N_SUMS = 4 };

struct AdjTotals {
    gint64 sums[N_SCOPES][N_SUMS];
    gint64 last;                         /* the newest row's share of the first sum */
    gboolean is_unsure[N_SUMS];          /* a cell such as "c. 400" was passed over */
    guint formations[ADJ_N_LEVEL_ROLES]; /* the hashes of their names */
};

AdjTotals *adj_totals_new(void)
{
    return g_new0(AdjTotals, 1);
}

static void start_over(AdjTotals *totals, guint scope)
{
    for (guint i = 0; i < N_SUMS; i++)
        totals->sums[scope][i] = 0;
}

void adj_totals_begin_table(AdjTotals *totals)
{
    start_over(totals, SINCE_LAST_TOTAL);
    start_over(totals, WHOLE_TABLE);
}

static guint find_sum_columns(const AdjBlock *block, guint columns[N_SUMS])
{
    guint count = 0;

    for (guint column = 0; column < block->headers->len && count < N_SUMS; column++) {
        if (adj_block_role(block, column) == ADJ_ROLE_SIZE || adj_block_role(block, column) == ADJ_ROLE_GUNS)
            columns[count++] = column;
    }
    return count;
}

static gboolean says_total(const char *cell)
{
    static AdjPattern total = {
        .pattern =
            "^(?:grand |sub[- ]?)?totals?(?:$|[ :(,])|\\b(?:sub-?)?totals?:?$|^(?:sum|in all|aggregate):?$"};
    static AdjPattern regiment = {.pattern =
                                      "^total .+ (?:rifles|guards|volunteers|legion|zouaves|rangers)$"};

    /* "Total Abstinence Rifles" is somebody's name for a unit. */
    return adj_pattern_matches(&total, cell) && !adj_pattern_matches(&regiment, cell);
}

gboolean adj_row_says_total(const AdjBlock *block, guint row)
{
    const char *label = adj_block_cell(block, row, ADJ_ROLE_LABEL);
    const char *name = adj_block_cell(block, row, ADJ_ROLE_NAME);

    /* What has a label on its stand is a unit, whatever it is called. */
    if (*label != '\0')
        return says_total(label);
    if (*name != '\0' && !adj_layout_cell_number(name, NULL))
        return says_total(name);
    for (guint column = 0; column < adj_table_row(block->table, row)->n_cells; column++) {
        if (says_total(adj_table_cell(block->table, row, column)))
            return TRUE;
    }
    return FALSE;
}

/* Of the sums that a total could mean, the nearest to it; 0 if no row has come before. */
static gint64 nearest_sum(const AdjTotals *totals, guint index, gint64 stated)
{
    gint64 nearest = 0;

    for (guint scope = 0; scope < N_SCOPES; scope++) {
        gint64 sum = totals->sums[scope][index];

        if (sum == stated)
            return sum;
        if (sum > 0 && (nearest == 0 || ABS(sum - stated) < ABS(nearest - stated)))
            nearest = sum;
    }
    return nearest;
}

/* The sum of several rows, with no word beside it. */
static gboolean is_bare_total(const AdjTotals *totals, const AdjBlock *block, guint row, guint column)
{
    gint64 stated = 0;

    if (adj_block_column(block, ADJ_ROLE_NAME) < 0 || *adj_block_cell(block, row, ADJ_ROLE_NAME) != '\0' ||
        *adj_block_cell(block, row, ADJ_ROLE_LABEL) != '\0' ||
        *adj_block_cell(block, row, ADJ_ROLE_ARM) != '\0')
        return FALSE;
    return adj_layout_cell_number(adj_table_cell(block->table, row, column), &stated) &&
           stated > totals->last && nearest_sum(totals, 0, stated) == stated;
}

static void add_to_sums(AdjTotals *totals, const AdjBlock *block, guint row, const guint *columns,
                        guint n_columns)
{
    gboolean is_new = FALSE;

    for (AdjColumnRole level = ADJ_ROLE_SIDE; level <= ADJ_ROLE_BRIGADE; level++) {
        guint formation = g_str_hash(block->levels[level] != NULL ? block->levels[level] : "") +
                          g_str_hash(adj_block_cell(block, row, level));

        is_new = is_new || formation != totals->formations[level];
        totals->formations[level] = formation;
        if (is_new)
            start_over(totals, level);
    }
    for (guint i = 0; i < n_columns; i++) {
        const char *cell = adj_table_cell(block->table, row, columns[i]);
        gint64 number = 0;

        if (!adj_layout_cell_number(cell, &number) && !adj_layout_cell_is_blank(cell))
            totals->is_unsure[i] = TRUE;
        if (i == 0)
            totals->last = number;
        for (guint scope = 0; scope < N_SCOPES; scope++)
            totals->sums[scope][i] += number;
    }
}

/* NULL if the total agrees, or cannot be checked. */
static char *disagreement(const AdjTotals *totals, const AdjBlock *block, guint row, guint index,
                          guint column)
{
    const char *cell = adj_table_cell(block->table, row, column);
    gint64 stated = 0;

    if (totals->is_unsure[index] || !adj_layout_cell_number(cell, &stated))
        return NULL;

    gint64 sum = nearest_sum(totals, index, stated);
    if (sum == 0 || sum == stated)
        return NULL;

    g_autofree char *sum_text = g_strdup_printf("%" G_GINT64_FORMAT, sum);
    return g_strdup_printf(
        _("It is a total, but it gives %1$s for “%2$s”, and the rows above it add up to %3$s."), cell,
        adj_table_cell(block->table, 0, column), sum_text);
}

gboolean adj_totals_take(AdjTotals *totals, AdjTidy *tidy, const AdjBlock *block, guint row)
{
    guint columns[N_SUMS] = {0};
    guint n_columns = find_sum_columns(block, columns);
    g_autofree char *doubt = NULL;
    gboolean is_total =
        adj_row_says_total(block, row) || (n_columns > 0 && is_bare_total(totals, block, row, columns[0]));

    if (!is_total || adj_tidy_is_taken(tidy, block, row)) {
        add_to_sums(totals, block, row, columns, n_columns);
        return FALSE;
    }
    for (guint i = 0; i < n_columns && doubt == NULL; i++)
        doubt = disagreement(totals, block, row, i, columns[i]);

    AdjLedgerItem *item =
        adj_tidy_account(tidy, block, row, ADJ_LINE_LEFT_OUT, doubt != NULL ? doubt : _("It is a total."));
    item->is_doubtful = doubt != NULL;
    start_over(totals, SINCE_LAST_TOTAL);
    return TRUE;
}
