/* The umpire's changes to single rows, made to the rows as the files now have them. */
#include "files/roster/preview-private.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"

/* Of the rows that are as the mended one was, the nearest to where it stood; 0 for none. */
static guint find_row(const AdjTable *table, const AdjCellMend *mend)
{
    guint found = 0;
    int nearest = G_MAXINT;

    for (guint i = 1; nearest > 0 && i < table->rows->len; i++) {
        const AdjTableRow *row = adj_table_row(table, i);
        int distance = ABS((int) row->line - (int) mend->line);

        if (row->hash == mend->row_hash && distance < nearest) {
            found = i;
            nearest = distance;
        }
    }
    return found;
}

/* The caller frees it. */
static char *place_of(const AdjCellMend *mend)
{
    return adj_line_place_phrase(&(AdjLinePlace){.sheet = mend->within, .line = mend->line});
}

static void follow_row(AdjRosterPreview *preview, AdjCellMend mend, GArray *made)
{
    mend.row = find_row(preview->table, &mend);
    if (mend.row == 0) {
        g_autofree char *place = place_of(&mend);

        adj_sentences_add(preview->setup->notices,
                          _("The row that you changed on %s is now different in the file, so the "
                            "file’s row is used."),
                          place);
        return;
    }

    const AdjLinePlace *found = adj_tidy_place(preview->tidy, mend.row);
    mend.line = found->line;
    mend.within = found->sheet != NULL ? found->sheet : found->file;
    if (mend.column >= 0)
        adj_table_set_cell(preview->table, mend.row, (guint) mend.column, mend.text);
    g_array_append_val(made, mend);
}

static gboolean is_called(const char *name, const char *wanted)
{
    return name != NULL && g_ascii_strcasecmp(name, wanted) == 0;
}

static gboolean is_on_line(const AdjLinePlace *place, const AdjCellMend *skip)
{
    if (place->line != skip->line)
        return FALSE;
    return skip->within == NULL || is_called(place->sheet, skip->within) ||
           is_called(place->file, skip->within);
}

gboolean adj_roster_skips_line(const AdjTableRow *line, const AdjLinePlace *place, gconstpointer import)
{
    const GArray *mends = ((const AdjImport *) import)->retyped;
    guint hash = adj_tidy_hash_of_line(line, place);
    gboolean is_skipped = FALSE;

    for (guint i = 0; i < mends->len; i++) {
        const AdjCellMend *mend = &g_array_index(mends, AdjCellMend, i);

        if (mend->column < 0 && (mend->row_hash == 0 ? is_on_line(place, mend) : mend->row_hash == hash))
            is_skipped = mend->column == ADJ_LEAVE_ROW;
    }
    return is_skipped;
}

/* A line that has no rows is left out already, which is no fault. */
static void skip_line(AdjRosterPreview *preview, const AdjCellMend *skip, GArray *made)
{
    const GArray *ledger = adj_tidy_ledger(preview->tidy);
    const AdjLedgerItem *found = NULL;

    for (guint i = 0; i < ledger->len; i++) {
        const AdjLedgerItem *item = &g_array_index(ledger, AdjLedgerItem, i);

        if (!is_on_line(&item->place, skip) || item->fate == ADJ_LINE_HEADER)
            continue;
        if (found != NULL && found->place.order != item->place.order) {
            adj_roster_problems_add(
                preview->problems,
                _("More than one sheet or file has a line %1$u. Say which to leave out, as in "
                  "--skip '%2$s!%1$u'."),
                skip->line, item->place.sheet != NULL ? item->place.sheet : item->place.file);
            return;
        }
        found = item;
        for (guint row = item->first_row; row < item->first_row + item->n_rows; row++) {
            AdjCellMend mend = {skip->line, adj_table_row(preview->table, row)->hash, skip->column,
                                .row = row};

            g_array_append_val(made, mend);
        }
    }
    if (found == NULL) {
        g_autofree char *place = place_of(skip);

        adj_roster_problems_add(preview->problems, _("There is no row on %s to leave out."), place);
    }
}

void adj_roster_make_mends(AdjRosterPreview *preview)
{
    g_autoptr(GArray) wanted = preview->import->retyped;
    GArray *made = g_array_new(FALSE, FALSE, sizeof(AdjCellMend));

    for (guint i = 0; i < wanted->len; i++) {
        const AdjCellMend *mend = &g_array_index(wanted, AdjCellMend, i);

        if (mend->row_hash == 0)
            skip_line(preview, mend, made);
        else
            follow_row(preview, *mend, made);
    }
    preview->import->retyped = made;
}
