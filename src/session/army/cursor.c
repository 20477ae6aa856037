#include "session/army/cursor.h"

guint adj_cursor_n_rows(const AdjCursor *cursor)
{
    return g_list_model_get_n_items(adj_roster_model_rows(cursor->model));
}

AdjRosterItem *adj_cursor_item(const AdjCursor *cursor, guint row)
{
    g_autoptr(AdjRosterItem) item = g_list_model_get_item(adj_roster_model_rows(cursor->model), row);
    return item;
}

const AdjRecord *adj_cursor_record(const AdjCursor *cursor)
{
    return adj_state_get(cursor->context->state, cursor->key);
}

static gboolean find_row(const AdjCursor *cursor, AdjKey key, guint *row)
{
    for (guint i = 0, count = adj_cursor_n_rows(cursor); i < count; i++)
        if (adj_cursor_item(cursor, i)->key == key) {
            *row = i;
            return TRUE;
        }
    return FALSE;
}

static gboolean is_picked(const AdjCursor *cursor, AdjKey key)
{
    return g_hash_table_contains(cursor->picked, GUINT_TO_POINTER(key));
}

/* Units go with units, and a formation with those of its level. */
static AdjWho peers_of(const AdjCursor *cursor, AdjKey key)
{
    AdjWho who = adj_state_get(cursor->context->state, key)->who;
    return who & ADJ_WHO_UNIT ? ADJ_WHO_UNIT : who;
}

/* A range that only crosses a formation's heading must not take in the whole formation. */
static void pick_between(AdjCursor *cursor, guint first, guint last, AdjWho who)
{
    gboolean searching = adj_roster_model_is_searching(cursor->model);

    g_hash_table_remove_all(cursor->picked);
    for (guint row = first; row <= last; row++) {
        const AdjRosterItem *item = adj_cursor_item(cursor, row);

        if (peers_of(cursor, item->key) == who && (!searching || item->matches))
            g_hash_table_add(cursor->picked, GUINT_TO_POINTER(item->key));
    }
}

void adj_cursor_go(AdjCursor *cursor, int row, AdjRowPick pick)
{
    int count = (int) adj_cursor_n_rows(cursor);
    AdjKey left = cursor->key;
    guint anchor = 0;

    cursor->row = (guint) MAX(0, MIN(row, count - 1));
    cursor->key = count > 0 ? adj_cursor_item(cursor, cursor->row)->key : ADJ_NO_KEY;
    if (pick == ADJ_PICK_RANGE && find_row(cursor, cursor->anchor, &anchor)) {
        pick_between(cursor, MIN(anchor, cursor->row), MAX(anchor, cursor->row),
                     peers_of(cursor, cursor->anchor));
        return;
    }
    if (pick == ADJ_PICK_SAME)
        return;
    cursor->anchor = cursor->key;
    if (pick != ADJ_PICK_ALSO || count == 0) {
        g_hash_table_remove_all(cursor->picked);
        return;
    }
    if (g_hash_table_size(cursor->picked) == 0 && left != cursor->key)
        g_hash_table_add(cursor->picked, GUINT_TO_POINTER(left));
    if (!g_hash_table_remove(cursor->picked, GUINT_TO_POINTER(cursor->key)))
        g_hash_table_add(cursor->picked, GUINT_TO_POINTER(cursor->key));
}

static gboolean unfold_to(AdjCursor *cursor, const AdjRecord *record, guint *row)
{
    const AdjRecord *parent = adj_army_parent(cursor->context->state, record);

    if (parent && unfold_to(cursor, parent, row) && adj_cursor_item(cursor, *row)->folded)
        adj_roster_model_fold(cursor->model, adj_cursor_item(cursor, *row), FALSE);
    return find_row(cursor, record->key, row);
}

void adj_cursor_go_to(AdjCursor *cursor, AdjKey key)
{
    const AdjRecord *record = adj_state_get(cursor->context->state, key);
    guint row = 0;

    adj_cursor_go(cursor, (int) (record && unfold_to(cursor, record, &row) ? row : cursor->row),
                  ADJ_PICK_ONE);
}

void adj_cursor_pick_all(AdjCursor *cursor)
{
    if (cursor->key != ADJ_NO_KEY)
        pick_between(cursor, 0, adj_cursor_n_rows(cursor) - 1,
                     adj_roster_model_is_searching(cursor->model) ? ADJ_WHO_UNIT : ADJ_WHO_SIDE);
}

gboolean adj_cursor_covers(const AdjCursor *cursor, const AdjRosterItem *item)
{
    while (item && !is_picked(cursor, item->key))
        item = item->above;
    return item != NULL;
}

GPtrArray *adj_cursor_chosen(const AdjCursor *cursor)
{
    GPtrArray *chosen = g_ptr_array_new();
    guint count = g_hash_table_size(cursor->picked) > 0 ? adj_cursor_n_rows(cursor) : 0;

    for (guint row = 0; row < count; row++) {
        const AdjRosterItem *item = adj_cursor_item(cursor, row);

        if (is_picked(cursor, item->key) && !adj_cursor_covers(cursor, item->above))
            adj_records_add(chosen, adj_state_get(cursor->context->state, item->key));
    }
    if (chosen->len == 0 && adj_cursor_record(cursor))
        adj_records_add(chosen, adj_cursor_record(cursor));
    return chosen;
}

void adj_cursor_fold(AdjCursor *cursor, gboolean folded)
{
    AdjRosterItem *item = adj_cursor_item(cursor, cursor->row);

    if (item && (adj_cursor_record(cursor)->who & ADJ_WHO_UNIT))
        item = item->above;
    if (!item || adj_roster_model_is_searching(cursor->model))
        return;
    adj_roster_model_fold(cursor->model, item, folded);
    if (folded)
        adj_cursor_go_to(cursor, item->key);
}

void adj_cursor_search(AdjCursor *cursor, const char *text)
{
    AdjKey best = adj_roster_model_search(cursor->model, text);

    adj_cursor_go_to(cursor, best != ADJ_NO_KEY ? best : cursor->key);
}

void adj_cursor_follow(AdjCursor *cursor, const GArray *changes)
{
    adj_roster_model_follow(cursor->model, changes);
    if (!find_row(cursor, cursor->key, &cursor->row))
        adj_cursor_go_to(cursor, cursor->key);
}

AdjCursor *adj_cursor_new(const AdjContext *context)
{
    AdjCursor *cursor = g_new0(AdjCursor, 1);

    cursor->context = context;
    cursor->model = adj_roster_model_new(context);
    cursor->picked = g_hash_table_new(NULL, NULL);
    adj_cursor_go(cursor, 0, ADJ_PICK_ONE);
    return cursor;
}

void adj_cursor_free(AdjCursor *cursor)
{
    adj_roster_model_free(cursor->model);
    g_hash_table_unref(cursor->picked);
    g_free(cursor);
}
