#include "files/roster/preview.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "files/roster/contents.h"
#include "files/roster/meanings.h"
#include "files/roster/preview-private.h"
#include "model/error.h"
#include "model/limits.h"

/* Far more than any title and headers take. */
enum { TOP_BYTES = 1024 * 1024 };

/* The one that makes the best row of headers. Counting separators would be misled by a title or by names. */
static char choose_separator(const char *text, const AdjContext *context, const GPtrArray *maps)
{
    g_autofree char *separators = adj_table_separators(text);
    g_autofree char *start = g_utf8_make_valid(text, (gssize) MIN(strlen(text), TOP_BYTES));
    char chosen = separators[0];
    guint best = 0;

    for (const char *separator = separators; *separator != '\0'; separator++) {
        g_autoptr(AdjTable) top = adj_table_parse(start, *separator, ADJ_MAX_TITLE_ROWS + 1);
        guint row = 0;
        guint known = adj_columns_find_header(top, context, maps, &row);

        if (known > best) {
            best = known;
            chosen = *separator;
        }
    }
    return chosen;
}

static gboolean read_table(AdjRosterPreview *preview, GError **error)
{
    const AdjImport *import = preview->import;
    GBytes *bytes = g_array_index(import->sources, AdjRosterSource, 0).bytes;
    const AdjContext *context = &preview->setup->context;

    if (g_bytes_get_size(bytes) > ADJ_MAX_INPUT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A roster can be at most %d MiB."),
                    ADJ_MAX_INPUT_BYTES / (1024 * 1024));
        return FALSE;
    }

    g_autofree char *text = adj_table_decode(bytes, import->encoding, error);
    if (text == NULL)
        return FALSE;

    g_autoptr(AdjTable) table = adj_table_parse(text, choose_separator(text, context, import->maps),
                                                ADJ_MAX_TITLE_ROWS + ADJ_MAX_UNITS + 2);
    g_autoptr(AdjColumns) columns = adj_columns_match(table, context, import->maps, preview->problems, error);
    if (columns == NULL)
        return FALSE;
    if (table->rows->len - columns->header_row - 1 > ADJ_MAX_UNITS) {
        g_ptr_array_set_size(preview->problems, 0);
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."), ADJ_MAX_UNITS);
        return FALSE;
    }
    preview->table = g_steal_pointer(&table);
    preview->columns = g_steal_pointer(&columns);
    return TRUE;
}

/* Of the rows that are as the mended one was, the nearest to where it stood; 0 for none. */
static guint find_row(const AdjRosterPreview *preview, const AdjCellMend *retyping)
{
    guint found = 0;
    int nearest = G_MAXINT;

    for (guint i = preview->columns->header_row + 1; nearest > 0 && i < preview->table->rows->len; i++) {
        const AdjTableRow *row = adj_table_row(preview->table, i);
        int distance = ABS((int) row->line - (int) retyping->line);

        if ((retyping->row_hash != 0 ? row->hash == retyping->row_hash : distance == 0) &&
            distance < nearest) {
            found = i;
            nearest = distance;
        }
    }
    return found;
}

static void retype_cells(AdjRosterPreview *preview)
{
    GArray *retyped = preview->import->retyped;

    for (guint i = retyped->len; i > 0; i--) {
        AdjCellMend *retyping = &g_array_index(retyped, AdjCellMend, i - 1);
        guint row = find_row(preview, retyping);

        if (row > 0) {
            retyping->line = adj_table_row(preview->table, row)->line;
            if (retyping->column >= 0)
                adj_table_set_cell(preview->table, row, (guint) retyping->column, retyping->text);
            continue;
        }
        if (retyping->row_hash == 0)
            adj_roster_problems_add(preview->problems, _("There is no row on line %u to leave out."),
                                    retyping->line);
        else
            adj_sentences_add(preview->setup->notices,
                              _("The row that you changed on line %u is now different in the file, so the "
                                "file’s row is used."),
                              retyping->line);
        g_array_remove_index(retyped, i - 1);
    }
}

static void require(AdjRosterPreview *preview, GHashTable *meanings, const char *id, const char *reason)
{
    const AdjContext *context = &preview->setup->context;
    AdjTarget target = adj_roster_target(context, id, NULL);
    g_autofree char *otherwise = adj_meanings_apply(meanings, context, target, "");

    if (*otherwise != '\0' || adj_columns_binding(preview->columns, target.kind, target.index) != NULL)
        return;

    g_autofree char *known = adj_columns_list(preview->columns, preview->table, FALSE, NULL);
    AdjProblem *problem = adj_roster_problems_add(preview->problems, "%s", reason);
    adj_problem_advise(
        problem, _("Give one that header on line %u, or map it (--map %s=COLUMN). The columns are: %s."),
        adj_table_row(preview->table, preview->columns->header_row)->line, id, known);
    if (target.kind == ADJ_TARGET_LEVEL) {
        problem->field = target.id;
        problem->word = "";
    }
}

static void notice_what_is_unused(const AdjRosterPreview *preview)
{
    GPtrArray *notices = preview->setup->notices;
    guint n_unused = 0;
    g_autofree char *unused = adj_columns_list(preview->columns, preview->table, TRUE, &n_unused);

    if (preview->columns->header_row > 0)
        adj_sentences_add(notices, _("The headers are on line %u. What stands above them is left out."),
                          adj_table_row(preview->table, preview->columns->header_row)->line);
    if (n_unused > 0)
        adj_sentences_add(
            notices, ngettext("This column is not used: %s.", "These columns are not used: %s.", n_unused),
            unused);
}

AdjRosterPreview *adj_roster_preview(const AdjImport *import, AdjSetup *blank, AdjProgress *progress)
{
    AdjRosterPreview *preview = g_new0(AdjRosterPreview, 1);

    preview->import = adj_import_copy(import);
    preview->questions = adj_questions_begin(&import->answers);
    preview->outline = adj_outline_new();
    preview->problems = adj_roster_problems_new();
    preview->setup = blank;
    if (!read_table(preview, &preview->refusal))
        return preview;

    g_autoptr(GHashTable) meanings = adj_meanings_read(&blank->context, import->means, preview->problems);
    retype_cells(preview);
    adj_roster_read_contents(preview, meanings);
    require(preview, meanings, "side", _("No column says which side each unit is on."));
    require(preview, meanings, "name", _("No column gives the units’ names."));
    if (preview->problems->len == 0)
        adj_roster_build(preview, meanings, progress);
    notice_what_is_unused(preview);
    adj_roster_problems_group(preview->problems);
    return preview;
}

void adj_roster_preview_free(AdjRosterPreview *preview)
{
    adj_import_free(preview->import);
    g_clear_error(&preview->refusal);
    g_clear_pointer(&preview->table, adj_table_free);
    g_clear_pointer(&preview->columns, adj_columns_free);
    adj_questions_free(preview->questions);
    adj_outline_free(preview->outline);
    g_ptr_array_unref(preview->problems);
    g_clear_pointer(&preview->setup, adj_setup_free);
    g_free(preview);
}

gboolean adj_roster_preview_check(const AdjRosterPreview *preview, GError **error)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);

    if (preview->refusal != NULL) {
        g_propagate_error(error, g_error_copy(preview->refusal));
        return FALSE;
    }
    for (guint i = 0; i < preview->questions->asked->len; i++) {
        const AdjRosterQuestion *question = preview->questions->asked->pdata[i];

        if (question->is_open)
            g_ptr_array_add(sentences, adj_question_with_options(question));
    }
    for (guint i = 0; i < preview->problems->len; i++)
        g_ptr_array_add(sentences, g_strdup(((AdjProblem *) preview->problems->pdata[i])->sentence));
    return adj_problems_check(sentences, error);
}
