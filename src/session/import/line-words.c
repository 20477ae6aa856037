#include "session/import/line-words.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "session/import/preview-words.h"

static guint n_items(const AdjRosterPreview *preview)
{
    return preview && !preview->refusal ? adj_tidy_ledger(preview->tidy)->len : 0;
}

static const AdjLedgerItem *item_at(const AdjRosterPreview *preview, guint item)
{
    return &g_array_index(adj_tidy_ledger(preview->tidy), AdjLedgerItem, item);
}

/* NULL if the line gave no such row, or the rows have not been read because the columns will not do. */
static const AdjBranch *branch_of(const AdjRosterPreview *preview, const AdjLedgerItem *item, guint which)
{
    const GPtrArray *rows = preview->outline->rows;
    guint place = item->first_row + which - 1;

    return which < item->n_rows && place < rows->len ? rows->pdata[place] : NULL;
}

static gboolean is_left_out(const AdjRosterPreview *preview, const AdjLedgerItem *item)
{
    if (item->fate != ADJ_LINE_ROWS || !branch_of(preview, item, 0))
        return item->fate == ADJ_LINE_LEFT_OUT;
    for (guint i = 0; branch_of(preview, item, i); i++)
        if (branch_of(preview, item, i)->take)
            return FALSE;
    return TRUE;
}

static gboolean is_whole_sheet(const AdjLedgerItem *item)
{
    return item->place.line == 0;
}

GArray *adj_preview_lines(const AdjRosterPreview *preview, gboolean only_left_out)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(AdjPreviewLine));
    const AdjLinePlace *last = NULL;

    for (guint i = 0; i < n_items(preview); i++) {
        const AdjLedgerItem *item = item_at(preview, i);
        const AdjLinePlace *place = &item->place;
        AdjPreviewLine title = {i, TRUE};
        AdjPreviewLine line = {i, FALSE};

        if (only_left_out && !is_left_out(preview, item))
            continue;
        if (is_whole_sheet(item) || ((place->file || place->sheet) && (!last || last->order != place->order)))
            g_array_append_val(lines, title);
        if (!is_whole_sheet(item))
            g_array_append_val(lines, line);
        last = place;
    }
    return lines;
}

guint adj_preview_n_left_out(const AdjRosterPreview *preview)
{
    guint count = 0;

    for (guint i = 0; i < n_items(preview); i++)
        if (is_left_out(preview, item_at(preview, i)))
            count++;
    return count;
}

/* The names of the sheets that are read, but for one. */
static GPtrArray *other_sheets(const AdjRosterPreview *preview, const char *sheet)
{
    GPtrArray *names = g_ptr_array_new();
    const char *last = NULL;

    for (guint i = 0; i < n_items(preview); i++) {
        const AdjLedgerItem *item = item_at(preview, i);
        const char *name = item->place.sheet;

        if (name && name != sheet && name != last && !is_whole_sheet(item))
            g_ptr_array_add(names, ADJ_BORROWED(name));
        last = name;
    }
    return names;
}

static AdjLineWords word_title(const AdjRosterPreview *preview, const AdjLedgerItem *item)
{
    AdjLinePlace whole = item->place;
    g_autoptr(GPtrArray) others = other_sheets(preview, whole.sheet);

    whole.line = 0;

    char *name = whole.sheet ? adj_line_place_text(&whole, -1) : g_strdup(whole.file);
    return (AdjLineWords){
        .number = g_strdup(""),
        .name = name,
        .text = g_strdup(name),
        .outcome = g_strdup(is_whole_sheet(item) ? item->reason : ""),
        .is_heading = TRUE,
        .is_left_out = is_whole_sheet(item),
        /* The last sheet stays, since there would be no preview left in which to tick another. */
        .can_flip = whole.sheet && others->len > 0,
    };
}

static char *describe_rows(const AdjRosterPreview *preview, const AdjLedgerItem *item)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; branch_of(preview, item, i); i++)
        g_ptr_array_add(rows, adj_preview_row(branch_of(preview, item, i)));
    if (item->reason)
        g_ptr_array_add(rows, g_strdup(item->reason));
    return adj_strings_join(rows, "; ");
}

static char *describe_outcome(const AdjRosterPreview *preview, const AdjLedgerItem *item)
{
    if (item->fate == ADJ_LINE_ROWS && is_left_out(preview, item))
        return g_strdup(_("It is left out, as you chose."));
    if (item->fate == ADJ_LINE_ROWS)
        return describe_rows(preview, item);
    if (item->reason)
        return g_strdup(item->reason);
    return g_strdup(item->fate == ADJ_LINE_HEADER ? _("The columns’ headers") : _("A heading"));
}

static AdjLineWords word_line(const AdjRosterPreview *preview, const AdjLedgerItem *item)
{
    AdjLineWords words = {
        .number = g_strdup_printf("%u", item->place.line),
        .name = adj_line_place_text(&item->place, -1),
        .text = g_strdup(item->text),
        .outcome = describe_outcome(preview, item),
        .row = item->n_rows > 0 && item->first_row < preview->table->rows->len ? item->first_row : 0,
        .is_heading = item->fate == ADJ_LINE_FORMATION,
        .is_left_out = is_left_out(preview, item),
        .is_faulty = item->is_doubtful,
        .can_flip = (item->fate == ADJ_LINE_LEFT_OUT && !item->has_no_headers) ||
                    (item->fate == ADJ_LINE_ROWS && branch_of(preview, item, 0)),
    };

    for (guint i = 0; branch_of(preview, item, i); i++)
        words.is_faulty |= branch_of(preview, item, i)->n_faulty > 0;
    return words;
}

AdjLineWords adj_preview_line(const AdjRosterPreview *preview, AdjPreviewLine line)
{
    const AdjLedgerItem *item = item_at(preview, line.item);

    return line.is_title ? word_title(preview, item) : word_line(preview, item);
}

void adj_line_words_clear(AdjLineWords *words)
{
    g_free(words->number);
    g_free(words->name);
    g_free(words->text);
    g_free(words->outcome);
}

static void flip_sheet(const AdjRosterPreview *preview, AdjImport *import, const AdjLedgerItem *item)
{
    g_ptr_array_unref(import->sheets);
    import->sheets = other_sheets(preview, item->place.sheet);
    if (is_whole_sheet(item))
        g_ptr_array_add(import->sheets, ADJ_BORROWED(item->place.sheet));
}

gboolean adj_preview_flip_line(const AdjRosterPreview *preview, AdjImport *import, AdjPreviewLine line)
{
    const AdjLedgerItem *item = item_at(preview, line.item);
    g_auto(AdjLineWords) words = adj_preview_line(preview, line);

    if (!words.can_flip)
        return FALSE;
    if (line.is_title)
        flip_sheet(preview, import, item);
    else
        adj_roster_take_line(preview, import, item, words.is_left_out);
    return TRUE;
}
