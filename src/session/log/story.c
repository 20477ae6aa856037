#include "session/log/story.h"

#include <glib/gi18n-lib.h>

#include "engine/log/preparation.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/sight/seen-entry.h"
#include "engine/wording.h"
#include "files/problems.h"
#include "session/order/account.h"

static gboolean is_an_event(const AdjContext *context, const AdjEntry *entry)
{
    const AdjProcedure *const events[] = {&adj_note_procedure, &adj_award_procedure, &adj_revoke_procedure,
                                          &adj_remove_procedure, &adj_reinforce_procedure};

    for (gsize i = 0; i < G_N_ELEMENTS(events); i++)
        if (adj_entry_is_of(entry, events[i]))
            return TRUE;
    return adj_entry_is_news(context->system, entry);
}

static gboolean is_told(const AdjPhrase *phrase, gboolean tells_remarks)
{
    if (phrase == &adj_say_night_falls || phrase == &adj_say_day_breaks || phrase == &adj_say_new_date)
        return TRUE;
    return phrase->part == ADJ_TELLS_HEADLINE || (tells_remarks && phrase->part == ADJ_TELLS_REMARK);
}

/* Beside rows, the remarks are advice to the table. */
static char *word_headline(const AdjAccount *account)
{
    gboolean tells_remarks = account->n_rows == 0 && is_an_event(account->context, account->entry);
    g_autoptr(GArray) told = g_array_new(FALSE, FALSE, sizeof(AdjMessage));

    for (guint i = 0; i < account->outcomes.others->len; i++) {
        const AdjMessage *sentence = account->outcomes.others->pdata[i];
        if (sentence->phrase && is_told(sentence->phrase, tells_remarks))
            g_array_append_val(told, *sentence);
    }
    return adj_word_messages(account->context, told);
}

static gboolean has_a_story(const AdjUnitOutcome *outcome)
{
    for (guint i = 0; i < outcome->told->len; i++) {
        AdjTelling part = ((const AdjMessage *) outcome->told->pdata[i])->phrase->part;
        if (part == ADJ_TELLS_STORY || part == ADJ_TELLS_END)
            return TRUE;
    }
    return outcome->losses != 0;
}

static char *word_row(const AdjAccount *account, guint index)
{
    g_auto(AdjAccountRow) row = adj_account_row(account, index);
    g_autofree char *name =
        *row.label ? g_strdup_printf(_("%s (%s)"), row.name, row.label) : g_strdup(row.name);
    GString *line = g_string_new(name);

    if (*row.loss)
        g_string_append_printf(line, " · %s", row.loss);
    if (*row.state)
        g_string_append_printf(line, " · %s", row.state);
    return g_string_free(line, FALSE);
}

char *adj_story_of(const AdjContext *context, const AdjEntry *entry)
{
    g_autoptr(AdjAccount) account = adj_account_new(context, entry);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *headline = word_headline(account);

    if (*headline)
        g_ptr_array_add(lines, g_steal_pointer(&headline));
    for (guint i = 0; i < account->n_rows; i++)
        if (has_a_story(account->rows->pdata[i]))
            g_ptr_array_add(lines, word_row(account, i));
    return adj_strings_join(lines, "\n");
}
