/* The totals and the notices of a roster's preview. */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/widgets.h"
#include "files/problems.h"

enum { MOST_NOTICES = 200 };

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
    g_autofree char *n_units = adj_count_display(units);
    g_autofree char *n_brigades = adj_count_display(brigades);
    g_autofree char *n_men = adj_count_display(men);
    adj_sentences_add(parts, ngettext("%s unit", "%s units", units), n_units);
    if (brigades > 0)
        adj_sentences_add(parts, ngettext("%s brigade", "%s brigades", brigades), n_brigades);
    if (men > 0)
        adj_sentences_add(parts, ngettext("%s man listed", "%s men listed", (gulong) men), n_men);
    return adj_strings_join(parts, " · ");
}

static char *list_notices(const GPtrArray *notices)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func(g_free);
    guint more = notices->len - MIN(notices->len, MOST_NOTICES);

    for (guint i = 0; i < notices->len - more; i++)
        g_ptr_array_add(shown, g_strdup(notices->pdata[i]));
    if (more > 0)
        adj_sentences_add(shown, ngettext("There is %u more note.", "There are %u more notes.", more), more);
    return adj_strings_join(shown, "\n\n");
}

void adj_import_summary_show(AdjImportView *self)
{
    const AdjRosterPreview *preview = self->preview;
    g_autofree char *counts = list_counts(preview->setup);
    g_autofree char *notices = list_notices(preview->setup->notices);

    gtk_label_set_text(self->verdict, preview->problems->len == 0 ? _("The Armies") : _("The Armies So Far"));
    adj_part_say(self->counts,
                 adj_import_view_takes_nothing(self) ? _("Tick the formations to take.") : counts);
    adj_part_say(self->notices, notices);
    gtk_widget_set_visible(GTK_WIDGET(self->tally), preview->is_mustered);
    if (preview->is_mustered)
        adj_tally_view_show(self->tally, &preview->setup->context);
}
