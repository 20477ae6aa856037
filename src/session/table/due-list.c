#include "session/table/due-list.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"

/* A long list is no use to read, and would push the last results away. */
enum { SHOWN_AT_FIRST = 6 };

static void show(AdjDueList *list, guint at_most)
{
    list->n_shown = MIN(at_most, list->items->len);
    for (guint i = 0; i < list->n_shown; i++)
        adj_due_word(list->context, list->items->pdata[i]);

    guint n_hidden = list->items->len - list->n_shown;
    g_clear_pointer(&list->more, g_free);
    if (n_hidden > 0)
        list->more = g_strdup_printf(ngettext("%u More…", "%u More…", n_hidden), n_hidden);
}

AdjDueList *adj_due_list_new(const AdjContext *context)
{
    AdjDueList *list = g_new0(AdjDueList, 1);

    list->context = context;
    list->items = adj_due_gather(context);
    for (guint i = 0; i < list->items->len; i++)
        list->n_must += ((const AdjDueItem *) list->items->pdata[i])->urgency == ADJ_DUE_MUST;
    list->heading =
        list->items->len > 0 ? g_strdup_printf(_("Due (%u)"), list->items->len) : g_strdup(_("Due"));
    show(list, SHOWN_AT_FIRST);
    return list;
}

void adj_due_list_free(AdjDueList *list)
{
    g_ptr_array_unref(list->items);
    g_free(list->heading);
    g_free(list->more);
    g_free(list);
}

void adj_due_list_show_more(AdjDueList *list)
{
    show(list, 2 * list->n_shown);
}

static gboolean are_grouped(const AdjDueItem *one, const AdjDueItem *other)
{
    return one->urgency == other->urgency && one->side == other->side &&
           g_strcmp0(one->player, other->player) == 0;
}

char *adj_due_list_group(const AdjDueList *list, guint place)
{
    const AdjDueItem *item = list->items->pdata[place];
    if (place > 0 && are_grouped(list->items->pdata[place - 1], item))
        return NULL;

    const char *urgency = item->urgency == ADJ_DUE_MUST ? _("Must be done") : _("May be done");
    g_autofree char *side =
        item->side != ADJ_NO_KEY ? adj_word_value(list->context, adj_key(item->side)) : NULL;
    return g_strjoin(" · ", urgency, side, item->player ? adj_name_shorten(item->player) : NULL, NULL);
}

const AdjDueItem *adj_due_list_button(const AdjDueList *list, guint number, gboolean *is_draft)
{
    for (guint i = 0; i < list->n_shown; i++) {
        const AdjDueItem *item = list->items->pdata[i];
        guint n_buttons = item->draft ? 2 : 1;
        if (number < n_buttons) {
            *is_draft = number == 1;
            return item;
        }
        number -= n_buttons;
    }
    return NULL;
}
