/* The choices of roster-preview.h, each put in a form that outlasts the preview in which it was made. */
#include "files/roster/preview.h"
#include "model/text.h"

static void retype_row(const AdjRosterPreview *preview, AdjImport *import, guint row, int column,
                       const char *text)
{
    const AdjTableRow *cells = adj_table_row(preview->table, row);

    adj_import_retype(import, (AdjCellMend){cells->line, cells->hash, column, text, .row = row});
}

void adj_roster_retype_cell(const AdjRosterPreview *preview, AdjImport *import, guint row, guint column,
                            const char *text)
{
    retype_row(preview, import, row, (int) column, text);
}

static void forget_rows_within(const AdjRosterPreview *preview, AdjImport *import, const AdjBranch *branch)
{
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < preview->outline->rows->len; i++) {
        const AdjBranch *row = preview->outline->rows->pdata[i];

        if (adj_branch_is_within(row, branch))
            g_hash_table_add(rows, GUINT_TO_POINTER(row->row));
    }
    for (guint i = import->retyped->len; i > 0; i--) {
        const AdjCellMend *retyping = &g_array_index(import->retyped, AdjCellMend, i - 1);

        if (retyping->column < 0 && g_hash_table_contains(rows, GUINT_TO_POINTER(retyping->row)))
            g_array_remove_index(import->retyped, i - 1);
    }
}

static void pick_all(AdjImport *import, gboolean take)
{
    g_array_set_size(import->picks, 0);
    import->take_the_rest = take;
}

void adj_roster_take(const AdjRosterPreview *preview, AdjImport *import, const AdjBranch *branch,
                     gboolean take)
{
    if (branch->children == NULL) {
        retype_row(preview, import, branch->row, take ? ADJ_TAKE_ROW : ADJ_LEAVE_ROW, NULL);
        return;
    }
    forget_rows_within(preview, import, branch);
    if (branch->parent == NULL) {
        pick_all(import, take);
        return;
    }

    g_autofree char *under = g_strconcat(branch->path, "/", NULL);
    AdjPick pick = {branch->path, take};
    for (guint i = import->picks->len; i > 0; i--) {
        const char *path = g_array_index(import->picks, AdjPick, i - 1).path;

        if (path == branch->path || g_str_has_prefix(path, under))
            g_array_remove_index(import->picks, i - 1);
    }
    g_array_append_val(import->picks, pick);
}

void adj_roster_take_line(const AdjRosterPreview *preview, AdjImport *import, const AdjLedgerItem *line,
                          gboolean take)
{
    AdjTakenLine taken = {line->place, line->hash};

    if (take && line->fate == ADJ_LINE_LEFT_OUT)
        g_array_append_val(import->taken, taken);
    for (guint i = 0; i < line->n_rows; i++)
        retype_row(preview, import, line->first_row + i, take ? ADJ_TAKE_ROW : ADJ_LEAVE_ROW, NULL);
}

static void add_column(const AdjRosterPreview *preview, GString *map, guint column)
{
    g_autofree char *name = adj_columns_name(preview->columns, preview->table, column);

    g_string_append_printf(map, "%s%s", map->str[map->len - 1] == '=' ? "" : "+", name);
}

static void add_other_columns(const AdjRosterPreview *preview, GString *map, AdjTarget target, guint column)
{
    for (guint i = 0; i < preview->columns->bindings->len; i++) {
        const AdjBinding *binding = preview->columns->bindings->pdata[i];

        for (guint j = 0; adj_target_equal(binding->target, target) && j < binding->columns->len; j++) {
            if (g_array_index(binding->columns, guint, j) != column)
                add_column(preview, map, g_array_index(binding->columns, guint, j));
        }
    }
}

static void set_map(const AdjRosterPreview *preview, AdjImport *import, AdjTarget target, const char *map)
{
    for (guint i = import->maps->len; i > 0; i--) {
        const char *old = import->maps->pdata[i - 1];
        g_autofree char *id = g_strndup(old, strcspn(old, "="));

        if (adj_target_equal(adj_roster_target(&preview->setup->context, id, NULL), target))
            g_ptr_array_remove_index(import->maps, i - 1);
    }
    g_ptr_array_add(import->maps, ADJ_BORROWED(adj_intern(map)));
    /* The formations are others now. */
    if (target.kind == ADJ_TARGET_LEVEL)
        pick_all(import, TRUE);
}

/* Maps a target to the columns that it has, without this one. */
static void withdraw(const AdjRosterPreview *preview, AdjImport *import, AdjTarget target, guint column)
{
    if (target.kind == ADJ_TARGET_NONE)
        return;

    g_autoptr(GString) map = g_string_append_c(g_string_new(target.id), '=');
    add_other_columns(preview, map, target, column);
    set_map(preview, import, target, map->str);
}

void adj_roster_feed(const AdjRosterPreview *preview, AdjImport *import, guint column, const char *id,
                     AdjFeed how)
{
    const AdjContext *context = &preview->setup->context;
    const AdjBinding *was = adj_columns_binding_of(preview->columns, column);
    const char *header = adj_table_cell(preview->table, 0, column);
    AdjTarget target = adj_roster_target(context, id, NULL);

    if (was != NULL)
        withdraw(preview, import, was->target, column);
    if (target.kind == ADJ_TARGET_NONE) {
        /* Left to itself, it would go by its header. */
        withdraw(preview, import, adj_roster_target(context, header, NULL), column);
        return;
    }

    g_autoptr(GString) map = g_string_append_c(g_string_new(target.id), '=');
    if (how == ADJ_FEED_LAST || target.kind == ADJ_TARGET_GUN)
        add_other_columns(preview, map, target, column);
    add_column(preview, map, column);
    if (how == ADJ_FEED_FIRST && target.kind != ADJ_TARGET_GUN)
        add_other_columns(preview, map, target, column);
    set_map(preview, import, target, map->str);
}
