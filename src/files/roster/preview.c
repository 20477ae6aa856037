#include "files/roster/preview.h"

#include <glib/gi18n-lib.h>

#include "files/columns/contents.h"
#include "files/columns/meanings.h"
#include "files/columns/sense.h"
#include "files/layout/layout.h"
#include "files/problems.h"
#include "files/roster/preview-private.h"

static gboolean read_table(AdjRosterPreview *preview, GHashTable *meanings, GError **error)
{
    const AdjImport *import = preview->import;
    const AdjContext *context = &preview->setup->context;
    g_autoptr(AdjSenses) senses = adj_senses_new(context, import->maps, meanings);
    g_autoptr(AdjTidy) tidy = adj_tidy_new();
    AdjLayoutRequest request = {
        .context = context,
        .sources = import->sources,
        .encoding = import->encoding,
        .sheets = import->sheets,
        .sense = adj_senses_of_header,
        .is_way_to_form = adj_senses_is_way_to_form,
        .sense_data = senses,
        .questions = preview->questions,
        .is_skipped = adj_roster_skips_line,
        .skip_data = import,
    };

    for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE; level++) {
        AdjTarget target = adj_target_at(context, ADJ_TARGET_LEVEL, level);
        g_autofree char *otherwise = adj_meanings_apply(meanings, context, target, "");

        request.has_default[level] = *otherwise != '\0';
    }
    adj_tidy_set_taken(tidy, import->taken);
    preview->table = adj_layout_reduce(&request, tidy, error);
    if (preview->table == NULL)
        return FALSE;
    preview->tidy = g_steal_pointer(&tidy);

    g_autofree char *place = adj_line_place_text(adj_tidy_place(preview->tidy, 0), -1);
    preview->columns = adj_columns_match(preview->table, place, context, import->maps, preview->problems);
    return TRUE;
}

static void require(AdjRosterPreview *preview, GHashTable *meanings, const char *id, const char *reason)
{
    const AdjContext *context = &preview->setup->context;
    AdjTarget target = adj_roster_target(context, id, NULL);
    g_autofree char *otherwise = adj_meanings_apply(meanings, context, target, "");

    if (*otherwise != '\0' || adj_columns_binding(preview->columns, target.kind, target.index) != NULL)
        return;

    g_autofree char *known = adj_columns_list(preview->columns, preview->table, FALSE, NULL);
    g_autofree char *place = adj_line_place_phrase(adj_tidy_place(preview->tidy, 0));
    AdjProblem *problem = adj_roster_problems_add(preview->problems, "%s", reason);
    adj_problem_advise(problem,
                       _("Give one that header on %s, or map it (--map %s=COLUMN). The columns are: %s."),
                       place, id, known);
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

    adj_ledger_add_notices(adj_tidy_ledger(preview->tidy), notices);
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

    g_autoptr(GHashTable) meanings = adj_meanings_read(&blank->context, import->means, preview->problems);
    if (!read_table(preview, meanings, &preview->refusal)) {
        g_ptr_array_set_size(preview->problems, 0);
        return preview;
    }
    adj_roster_make_mends(preview);
    adj_roster_read_contents(&(AdjSurvey){&preview->setup->context, preview->table, preview->columns,
                                          meanings, preview->setup->notices, preview->questions});
    require(preview, meanings, "side", _("No column says which side each unit is on."));
    require(preview, meanings, "name", _("No column gives the units’ names."));
    if (preview->problems->len == 0)
        adj_roster_build(preview, meanings, progress);
    if (!import->is_on_show)
        notice_what_is_unused(preview);
    adj_roster_problems_group(preview->problems);
    return preview;
}

void adj_roster_preview_free(AdjRosterPreview *preview)
{
    adj_import_free(preview->import);
    g_clear_error(&preview->refusal);
    g_clear_pointer(&preview->table, adj_table_free);
    g_clear_pointer(&preview->tidy, adj_tidy_free);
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
