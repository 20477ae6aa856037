/* The armies that the rows of a roster make. */
#include "files/roster/preview-private.h"

#include <glib/gi18n-lib.h>

#include "files/columns/state.h"
#include "files/problems.h"
#include "files/roster/row.h"
#include "files/roster/sides.h"
#include "files/roster/supply.h"

static void draw_outline(AdjRosterPreview *preview, AdjRowReader *reader)
{
    AdjOutline *outline = preview->outline;
    g_autoptr(AdjSides) sides = adj_sides_new(preview->setup);

    for (reader->row = 1; reader->row < preview->table->rows->len; reader->row++) {
        AdjBranch *parent = outline->root;

        for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE && (level == ADJ_SIDE || parent->parent != NULL);
             level++) {
            g_autofree char *name = adj_row_text(reader, ADJ_TARGET_LEVEL, level);

            if (*name != '\0')
                parent = adj_outline_formation(outline, parent, level,
                                               level == ADJ_SIDE ? adj_sides_name(sides, name) : name);
        }
        g_autofree char *name = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_NAME);
        adj_outline_add_row(outline, parent, reader->row, name);
    }
}

static void pick_rows(AdjRosterPreview *preview)
{
    const GArray *retyped = preview->import->retyped;
    g_autoptr(GHashTable) choices = g_hash_table_new(NULL, NULL);

    adj_outline_pick(preview->outline, preview->import, preview->problems);
    for (guint i = 0; i < retyped->len; i++) {
        AdjCellMend *retyping = &g_array_index(retyped, AdjCellMend, i);

        if (retyping->column < 0)
            g_hash_table_insert(choices, GUINT_TO_POINTER(retyping->row), retyping);
    }
    for (guint i = 0; i < preview->outline->rows->len; i++) {
        AdjBranch *row = preview->outline->rows->pdata[i];
        const AdjCellMend *choice = g_hash_table_lookup(choices, GUINT_TO_POINTER(row->row));

        if (choice != NULL)
            row->take = choice->column == ADJ_TAKE_ROW;
    }
}

/* A formation is made with its first unit, so that none is left empty. */
static AdjKey formation_key(AdjSetup *setup, AdjBranch *formation)
{
    AdjBranch *chain[ADJ_BRIGADE + 1];
    guint n_new = 0;

    for (AdjBranch *above = formation; above->parent != NULL && above->key == ADJ_NO_KEY;
         above = above->parent)
        chain[n_new++] = above;
    while (n_new > 0) {
        AdjBranch *made = chain[--n_new];

        made->key = adj_setup_formation(setup, made->parent->key, made->level, made->name);
    }
    return formation->key;
}

static void enlist(AdjSetup *setup, AdjBranch *row, const AdjRecord *unit)
{
    /* The number of rows is within the limit on units. */
    row->key =
        adj_setup_unit(setup, formation_key(setup, row->parent), row->arm, adj_record_name(unit), NULL);
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        if (adj_record_has(unit, field))
            adj_state_set(setup->state, row->key, field, adj_record_get(unit, field));
    }
}

static void read_row(AdjRosterPreview *preview, AdjRowReader *reader, AdjBranch *row)
{
    guint problems_before = reader->problems->len;

    reader->row = row->row;
    g_autofree AdjRecord *unit = adj_row_read(reader);
    row->arm = adj_record_choice(unit, ADJ_UNIT_ARM);
    row->men = adj_record_int(unit, ADJ_UNIT_MEN);
    row->guns = adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS));
    if (row->take && reader->problems->len == problems_before)
        enlist(preview->setup, row, unit);
    else if (row->take)
        row->n_faulty = 1;
}

/* FALSE when cancelled. */
static gboolean read_rows(AdjRosterPreview *preview, AdjRowReader *reader, AdjProgress *progress)
{
    const GPtrArray *rows = preview->outline->rows;
    g_autoptr(GPtrArray) unheeded = adj_roster_problems_new();
    g_autoptr(AdjRowReader) bystander = adj_row_reader_new(preview, reader->meanings, unheeded);

    for (guint i = 0; i < rows->len; i++) {
        AdjBranch *row = rows->pdata[i];

        if (!adj_progress_step(progress, i, rows->len))
            return adj_progress_check(progress, &preview->refusal);
        read_row(preview, row->take ? reader : bystander, row);
    }
    return TRUE;
}

static void complain_of_state(guint row, const AdjBinding *binding, const char *reason, gpointer data)
{
    AdjRowReader *reader = data;

    reader->row = row;
    adj_row_complain_of(reader, binding, reason);
}

static void read_state(AdjRosterPreview *preview, AdjRowReader *reader)
{
    g_autofree AdjKey *units = g_new0(AdjKey, preview->table->rows->len);

    for (guint i = 0; i < preview->outline->rows->len; i++) {
        const AdjBranch *row = preview->outline->rows->pdata[i];

        units[row->row] = row->key;
    }
    adj_state_columns_read(preview->table, preview->columns, units, preview->setup, complain_of_state,
                           reader);
}

static void notice_rows_left(AdjRosterPreview *preview)
{
    const AdjBranch *all = preview->outline->root;
    guint left = all->n_rows - all->n_taken;

    if (left > 0)
        adj_sentences_add(preview->setup->notices,
                          ngettext("%u row of %u is left out, as you chose.",
                                   "%u rows of %u are left out, as you chose.", left),
                          left, all->n_rows);
}

static void muster(AdjRosterPreview *preview, AdjRowReader *reader)
{
    g_autoptr(GError) error = NULL;

    /* A row may name another that is not there only because it has a problem. */
    if (preview->problems->len == 0)
        read_state(preview, reader);
    adj_roster_notice_repeats(preview);
    adj_roster_offer_generals(preview);

    gboolean by_side = adj_roster_give_labels(preview);
    preview->is_mustered = adj_setup_muster(preview->setup, &error);
    if (preview->is_mustered && by_side)
        adj_roster_label_additions(preview->setup);
    if (!preview->is_mustered && preview->problems->len == 0)
        adj_roster_problems_add(preview->problems, "%s", error->message);
}

void adj_roster_build(AdjRosterPreview *preview, GHashTable *meanings, AdjProgress *progress)
{
    g_autoptr(AdjRowReader) reader = adj_row_reader_new(preview, meanings, preview->problems);

    draw_outline(preview, reader);
    pick_rows(preview);
    if (!read_rows(preview, reader, progress))
        return;
    adj_outline_total(preview->outline);
    if (preview->table->fault != NULL)
        adj_roster_problems_add(preview->problems, "%s", preview->table->fault->message);
    else if (preview->outline->rows->len == 0)
        adj_roster_problems_add(preview->problems, "%s", _("There are no units below the row of headers."));
    notice_rows_left(preview);
    adj_row_reader_add_notices(reader, preview->setup->notices);
    adj_sides_notice_extra(preview->setup);
    muster(preview, reader);
}
