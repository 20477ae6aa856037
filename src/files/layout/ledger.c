#include "files/layout/ledger.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"

/* Of the lines that are left out for one reason, so many are quoted and so many more are named. */
enum { MOST_QUOTED = 5, MOST_NAMED = 200 };
enum { N_LETTERS = 26 };

gboolean adj_line_place_equal(const AdjLinePlace *a, const AdjLinePlace *b)
{
    return a->file == b->file && a->sheet == b->sheet && a->line == b->line && a->column == b->column;
}

static char *cell_reference(const AdjLinePlace *place, guint column)
{
    g_autoptr(GString) letters = g_string_new(NULL);

    for (guint rest = column + 1; rest > 0; rest = (rest - 1) / N_LETTERS)
        g_string_prepend_c(letters, (char) ('A' + (rest - 1) % N_LETTERS));
    return g_strdup_printf("%s!%s%u", place->sheet, letters->str, place->line);
}

static char *within_file(const AdjLinePlace *place, int column)
{
    if (place->sheet == NULL)
        return g_strdup_printf(_("line %u"), place->line);
    if (place->line == 0)
        return g_strdup(place->sheet);
    if (column >= 0)
        return cell_reference(place, (guint) column);
    return g_strdup_printf(_("%1$s, row %2$u"), place->sheet, place->line);
}

char *adj_line_place_text(const AdjLinePlace *place, int column)
{
    if (place->file == NULL && place->sheet == NULL)
        return g_strdup_printf(_("Line %u"), place->line);

    g_autofree char *within = within_file(place, column);
    return place->file != NULL ? g_strjoin(", ", place->file, within, NULL) : g_steal_pointer(&within);
}

char *adj_line_place_phrase(const AdjLinePlace *place)
{
    return place->file != NULL ? adj_line_place_text(place, -1) : within_file(place, -1);
}

static void item_clear(gpointer data)
{
    AdjLedgerItem *item = data;

    g_free(item->text);
    g_free(item->reason);
}

GArray *adj_ledger_new(void)
{
    GArray *ledger = g_array_new(FALSE, FALSE, sizeof(AdjLedgerItem));

    g_array_set_clear_func(ledger, item_clear);
    return ledger;
}

static int compare_items(gconstpointer first, gconstpointer second)
{
    const AdjLinePlace *a = &((const AdjLedgerItem *) first)->place;
    const AdjLinePlace *b = &((const AdjLedgerItem *) second)->place;

    if (a->order != b->order)
        return (int) a->order - (int) b->order;
    if (a->column != b->column)
        return (int) a->column - (int) b->column;
    return (int) a->line - (int) b->line;
}

void adj_ledger_sort(GArray *ledger)
{
    g_array_sort(ledger, compare_items);
}

static void notice_item(const AdjLedgerItem *item, GPtrArray *notices)
{
    g_autofree char *place = adj_line_place_text(&item->place, -1);

    if (item->place.line == 0)
        adj_sentences_add(notices, _("The sheet “%1$s” is left out. %2$s"), place, item->reason);
    else
        adj_sentences_add(notices, _("%1$s is left out: “%2$s”. %3$s"), place, item->text, item->reason);
}

static void notice_alike(const GPtrArray *items, GPtrArray *notices)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < MIN(items->len, MOST_QUOTED); i++)
        notice_item(items->pdata[i], notices);
    if (items->len <= MOST_QUOTED)
        return;

    guint n_more = items->len - MOST_QUOTED;
    for (guint i = 0; i < MIN(n_more, MOST_NAMED); i++)
        g_ptr_array_add(places,
                        adj_line_place_phrase(&((AdjLedgerItem *) items->pdata[MOST_QUOTED + i])->place));
    if (n_more > MOST_NAMED)
        g_ptr_array_add(places, g_strdup("…"));

    g_autofree char *list = adj_strings_join(places, "; ");
    adj_sentences_add(notices,
                      ngettext("%u more is left out for the same reason: %s.",
                               "%u more are left out for the same reason: %s.", n_more),
                      n_more, list);
}

void adj_ledger_add_notices(const GArray *ledger, GPtrArray *notices)
{
    g_autoptr(GHashTable) by_reason = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref);

    for (guint i = 0; i < ledger->len; i++) {
        AdjLedgerItem *item = &g_array_index(ledger, AdjLedgerItem, i);

        if (item->reason == NULL)
            continue;
        if (item->fate != ADJ_LINE_LEFT_OUT) {
            g_autofree char *place = item->is_doubtful ? adj_line_place_text(&item->place, -1) : NULL;

            if (place != NULL)
                adj_sentences_add(notices, _("%1$s: %2$s"), place, item->reason);
            else if (item->fate == ADJ_LINE_HEADER)
                adj_sentences_add(notices, "%s", item->reason);
            continue;
        }

        GPtrArray *group = g_hash_table_lookup(by_reason, item->reason);
        if (group == NULL) {
            group = g_ptr_array_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_reason, item->reason, group);
        }
        g_ptr_array_add(group, item);
    }
    for (guint i = 0; i < groups->len; i++)
        notice_alike(groups->pdata[i], notices);
}
