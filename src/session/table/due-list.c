#include "session/table/due-list.h"

#include <glib/gi18n-lib.h>

/* Rows are dear to make, and a long list is no use to read. */
enum { SHOWN_AT_FIRST = 20 };

static void show(AdjDueList *list, guint at_most)
{
    list->n_shown = MIN(at_most, list->items->len);

    guint n_hidden = list->items->len - list->n_shown;
    g_clear_pointer(&list->more, g_free);
    if (n_hidden > 0)
        list->more = g_strdup_printf(ngettext("%u More…", "%u More…", n_hidden), n_hidden);
}

AdjDueList *adj_due_list_new(const AdjContext *context)
{
    AdjDueList *list = g_new0(AdjDueList, 1);

    list->items = adj_due_list(context);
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

const char *adj_due_list_group(const AdjDueList *list, guint place)
{
    return place < list->n_must ? _("Must") : _("May");
}
