#include "session/import/preview-words.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "platform/locale.h"

enum { SAMPLES = 3, ROWS_SAMPLED = 200 };

char *adj_preview_column_title(const AdjRosterPreview *preview, guint column)
{
    const char *header = adj_table_cell(preview->table, 0, column);

    return *header ? g_strdup(header) : g_strdup_printf(_("Column %u"), column + 1);
}

const char *adj_preview_target_label(const AdjRosterPreview *preview, AdjTarget target)
{
    if (target.kind == ADJ_TARGET_FIELD && target.index == ADJ_UNIT_MEN)
        return _("Men");
    return adj_target_label(&preview->setup->context, target);
}

char *adj_preview_sample(const AdjRosterPreview *preview, guint column)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    guint end = MIN(preview->table->rows->len, ROWS_SAMPLED);

    for (guint row = 1; row < end && cells->len < SAMPLES; row++) {
        const char *cell = adj_table_cell(preview->table, row, column);

        if (*cell && !g_ptr_array_find_with_equal_func(cells, cell, g_str_equal, NULL))
            g_ptr_array_add(cells, ADJ_BORROWED(cell));
    }
    return adj_strings_join(cells, ", ");
}

char *adj_preview_use(const AdjRosterPreview *preview, const AdjBinding *binding, guint column)
{
    guint part = 0;

    if (!binding)
        return g_strdup(_("Not used"));
    if (binding->columns->len == 1)
        return g_strdup(adj_preview_target_label(preview, binding->target));
    while (g_array_index(binding->columns, guint, part) != column)
        part++;
    /* Translators: a field that is joined from several columns, and this column's place among them. */
    return g_strdup_printf(_("%1$s, part %2$u"), adj_preview_target_label(preview, binding->target),
                           part + 1);
}

static char *join_with_counts(GPtrArray *parts, const AdjBranch *branch)
{
    g_autofree char *men = adj_locale_group_digits(branch->men);

    if (branch->guns > 0)
        adj_sentences_add(parts, ngettext("%u gun", "%u guns", branch->guns), branch->guns);
    if (branch->n_faulty > 0)
        adj_sentences_add(parts, ngettext("%u to put right", "%u to put right", branch->n_faulty),
                          branch->n_faulty);
    else if (branch->men > 0)
        adj_sentences_add(parts, ngettext("%s man", "%s men", (gulong) branch->men), men);
    return adj_strings_join(parts, " · ");
}

char *adj_preview_branch(const AdjBranch *formation)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);

    adj_sentences_add(parts, "%s",
                      _(adj_formation_fields[ADJ_FORMATION_LEVEL].choices[formation->level].label));
    adj_sentences_add(parts, ngettext("%u unit", "%u units", formation->n_rows), formation->n_rows);
    return join_with_counts(parts, formation);
}

char *adj_preview_row(const AdjBranch *row)
{
    if (row->n_faulty > 0)
        return g_strdup(_("To be put right"));

    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    /* Translators: a unit, and the formation that it belongs to. */
    adj_sentences_add(parts, _("%1$s (%2$s)"), row->name, row->parent->name);
    adj_sentences_add(parts, "%s", _(adj_unit_fields[ADJ_UNIT_ARM].choices[row->arm].label));
    return join_with_counts(parts, row);
}

gboolean adj_problem_wants_a_name(const AdjProblem *problem)
{
    return problem->word && !problem->choices;
}

char *adj_preview_problem_place(const AdjRosterPreview *preview, const AdjProblem *problem)
{
    if (problem->line == 0)
        return NULL;

    const AdjBranch *row = preview->outline->rows->pdata[problem->row - 1];
    g_autofree char *name = g_utf8_substring(row->name, 0, MIN(g_utf8_strlen(row->name, -1), 60));
    g_autofree char *who = *name ? g_strjoin(" · ", problem->place, name, NULL) : g_strdup(problem->place);
    return problem->header ? g_strjoin(" · ", who, problem->header, NULL) : g_steal_pointer(&who);
}

char *adj_preview_problem_reason(const AdjProblem *problem)
{
    if (adj_problem_wants_a_name(problem))
        return g_strdup(
            _("No column says which side each unit is on. Choose one, or name the side of them all."));
    if (!problem->word)
        return g_strdup(problem->reason);
    return g_strdup_printf(ngettext("These rules do not know “%1$s”, which is in %2$u row.",
                                    "These rules do not know “%1$s”, which is in %2$u rows.",
                                    problem->n_alike),
                           problem->word, problem->n_alike);
}
