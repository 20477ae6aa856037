#include "session/import/summary.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "files/workbook/workbook.h"
#include "platform/locale.h"

enum { MOST_NOTICES = 200 };

char *adj_import_title(const char *const *paths)
{
    if (!paths)
        return g_strdup(_("Pasted rows"));

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *path = paths; *path; path++)
        g_ptr_array_add(names, g_filename_display_basename(*path));
    return adj_strings_join(names, ", ");
}

gboolean adj_import_has_text_file(const AdjImport *import)
{
    for (guint i = 0; i < import->sources->len; i++) {
        const AdjRosterSource *source = &g_array_index(import->sources, AdjRosterSource, i);

        if (source->path && !adj_is_workbook(source->bytes))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_preview_has_open_question(const AdjRosterPreview *preview)
{
    for (guint i = 0; i < preview->questions->asked->len; i++)
        if (((const AdjRosterQuestion *) preview->questions->asked->pdata[i])->is_open)
            return TRUE;
    return FALSE;
}

gboolean adj_preview_is_ready(const AdjRosterPreview *preview)
{
    return preview->is_mustered && preview->problems->len == 0 && !adj_preview_has_open_question(preview);
}

static char *list_counts(const AdjSetup *setup)
{
    guint units = 0;
    guint brigades = 0;
    gint64 men = 0;

    for (const AdjRecord *record = NULL;
         (record = adj_state_next(setup->state, record, ADJ_WHO_TROOPS | ADJ_WHO_BRIGADE));) {
        units += record->who != ADJ_WHO_BRIGADE;
        brigades += record->who == ADJ_WHO_BRIGADE;
        men += record->who != ADJ_WHO_BRIGADE ? adj_record_int(record, ADJ_UNIT_MEN) : 0;
    }

    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *n_units = adj_locale_group_digits(units);
    g_autofree char *n_brigades = adj_locale_group_digits(brigades);
    g_autofree char *n_men = adj_locale_group_digits(men);
    adj_sentences_add(parts, ngettext("%s unit", "%s units", units), n_units);
    if (brigades > 0)
        adj_sentences_add(parts, ngettext("%s brigade", "%s brigades", brigades), n_brigades);
    if (men > 0)
        adj_sentences_add(parts, ngettext("%s man listed", "%s men listed", (gulong) men), n_men);
    return adj_strings_join(parts, " · ");
}

/* The lines speak for themselves, but one that is in doubt could be far down a long list. */
static GPtrArray *gather_notices(const AdjRosterPreview *preview)
{
    const GArray *ledger = adj_tidy_ledger(preview->tidy);
    GPtrArray *notices = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < ledger->len; i++) {
        const AdjLedgerItem *item = &g_array_index(ledger, AdjLedgerItem, i);
        g_autofree char *place = item->is_doubtful ? adj_line_place_text(&item->place, -1) : NULL;

        if (place)
            adj_sentences_add(notices, _("%1$s: %2$s"), place, item->reason);
    }
    for (guint i = 0; i < preview->setup->notices->len; i++)
        g_ptr_array_add(notices, g_strdup(preview->setup->notices->pdata[i]));
    return notices;
}

static char *list_notices(const AdjRosterPreview *preview)
{
    g_autoptr(GPtrArray) notices = gather_notices(preview);
    g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func(g_free);
    guint more = notices->len - MIN(notices->len, MOST_NOTICES);

    for (guint i = 0; i < notices->len - more; i++)
        g_ptr_array_add(shown, g_strdup(notices->pdata[i]));
    if (more > 0)
        adj_sentences_add(shown, ngettext("There is %u more note.", "There are %u more notes.", more), more);
    return adj_strings_join(shown, "\n\n");
}

AdjImportSummary adj_import_summary(const AdjRosterPreview *preview, gboolean takes_nothing)
{
    return (AdjImportSummary){
        .title = adj_preview_is_ready(preview) ? _("The Armies") : _("The Armies So Far"),
        .counts = takes_nothing ? g_strdup(_("Tick the formations to take.")) : list_counts(preview->setup),
        .notices = list_notices(preview),
    };
}

void adj_import_summary_clear(AdjImportSummary *summary)
{
    g_free(summary->counts);
    g_free(summary->notices);
}
