#include "session/table/close-up.h"

static gboolean has(const GPtrArray *items, const AdjRosterItem *item)
{
    return g_ptr_array_find(ADJ_BORROWED(items), item, NULL);
}

static void add(GPtrArray *items, const AdjRosterItem *item)
{
    if (!has(items, item))
        g_ptr_array_add(items, ADJ_BORROWED(item));
}

/* A formation of more than `room` units stands for itself. */
static void add_troops(const AdjRosterModel *roster, GPtrArray *items, const AdjRosterItem *item, guint room)
{
    if (!(item->who & ADJ_WHO_FORMATION) || item->n_units > room) {
        add(items, item);
        return;
    }
    for (guint i = item->index; i < item->end; i++)
        if (adj_roster_model_item(roster, i)->who & ADJ_WHO_TROOPS)
            add(items, adj_roster_model_item(roster, i));
}

/* The formation takes the place of the first that it holds, so the rows stay in order of need. */
static void roll_up(GPtrArray *items, const AdjRosterItem *formation)
{
    guint place = 0;

    for (guint i = items->len; i > 0; i--) {
        if (adj_roster_item_holds(formation, items->pdata[i - 1])) {
            place = i - 1;
            g_ptr_array_remove_index(items, place);
        }
    }
    g_ptr_array_insert(items, (int) place, ADJ_BORROWED(formation));
}

static gboolean holds_any(const AdjRosterItem *formation, const GPtrArray *items, guint start, guint end)
{
    for (guint i = start; i < end; i++)
        if (adj_roster_item_holds(formation, items->pdata[i]))
            return TRUE;
    return FALSE;
}

/* Of the formations that hold two or more of them, the lowest that spares the most pressing; or NULL. */
static const AdjRosterItem *formation_to_roll_up(const GPtrArray *items)
{
    for (guint end = items->len; end > 0; end--) {
        guint first = end - 1;

        for (const AdjRosterItem *holder = items->pdata[first]; holder && !holds_any(holder, items, 0, first);
             holder = holder->above)
            if (holds_any(holder, items, end, items->len))
                return holder;
    }
    return NULL;
}

static gboolean is_held(const GPtrArray *items, const AdjRosterItem *item)
{
    for (guint i = 0; i < items->len; i++)
        if (adj_roster_item_holds(items->pdata[i], item))
            return TRUE;
    return FALSE;
}

static GPtrArray *needed_rows(const AdjRosterModel *roster, const GPtrArray *wanted, guint room)
{
    GPtrArray *rows = g_ptr_array_new();
    gboolean is_crowded = FALSE;

    for (guint i = 0; i < wanted->len; i++) {
        if (is_crowded && is_held(rows, wanted->pdata[i]))
            continue;
        add_troops(roster, rows, wanted->pdata[i], room);
        is_crowded |= rows->len > room;
        for (const AdjRosterItem *formation; rows->len > room && (formation = formation_to_roll_up(rows));)
            roll_up(rows, formation);
    }
    return rows;
}

static gboolean are_in_sight(const GPtrArray *close_up, const GPtrArray *needed, guint room)
{
    for (guint i = 0; i < needed->len; i++) {
        guint place = 0;

        if (!g_ptr_array_find(ADJ_BORROWED(close_up), needed->pdata[i], &place) || place >= room)
            return FALSE;
    }
    return TRUE;
}

gboolean adj_close_up_shows(const AdjRosterModel *roster, const GPtrArray *close_up, const GPtrArray *wanted,
                            guint room)
{
    g_autoptr(GPtrArray) needed = needed_rows(roster, wanted, room);

    return are_in_sight(close_up, needed, room);
}

static void add_members(const AdjRosterModel *roster, GPtrArray *rows, const AdjRosterItem *formation,
                        AdjWho who, guint most)
{
    g_autoptr(GPtrArray) before = g_ptr_array_copy(rows, NULL, NULL);

    for (guint i = formation->index + 1; i < formation->end && rows->len < most;
         i = adj_roster_model_item(roster, i)->end)
        if ((adj_roster_model_item(roster, i)->who & who) && !has(before, adj_roster_model_item(roster, i)))
            g_ptr_array_add(rows, adj_roster_model_item(roster, i));
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const AdjRosterItem *first = *(AdjRosterItem *const *) a;
    const AdjRosterItem *second = *(AdjRosterItem *const *) b;

    return (int) first->index - (int) second->index;
}

GPtrArray *adj_close_up_choose(const AdjRosterModel *roster, const AdjRosterItem *open,
                               const GPtrArray *wanted, guint room)
{
    static const AdjWho neighbours[] = {ADJ_WHO_TROOPS, ADJ_WHO_UNIT};
    g_autoptr(GPtrArray) needed = needed_rows(roster, wanted, room);
    GPtrArray *rows = g_ptr_array_copy(needed, NULL, NULL);

    for (guint kind = 0; kind < G_N_ELEMENTS(neighbours); kind++)
        if (open)
            add_members(roster, rows, open, neighbours[kind], room);
    for (guint kind = 0; kind < G_N_ELEMENTS(neighbours); kind++) {
        for (guint i = 0; i < needed->len; i++) {
            const AdjRosterItem *item = needed->pdata[i];

            if ((item->who & ADJ_WHO_UNIT) && (item->above->who & ADJ_WHO_BRIGADE))
                add_members(roster, rows, item->above, neighbours[kind], room);
        }
    }
    g_ptr_array_sort(rows, compare_places);

    /* What is left of the open formation is reached by scrolling. */
    if (open)
        add_members(roster, rows, open, ADJ_WHO_UNIT, G_MAXUINT);
    return rows;
}
