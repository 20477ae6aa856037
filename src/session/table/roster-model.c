#include "session/table/roster-model.h"

#include "engine/army/view.h"
#include "engine/order/who.h"
#include "session/row-list.h"

/* A formation with more units than a screen holds starts folded. */
enum { MOST_UNITS_UNFOLDED = 24 };

G_DEFINE_FINAL_TYPE(AdjRosterItem, adj_roster_item, G_TYPE_OBJECT)

static void adj_roster_item_class_init(AdjRosterItemClass *klass)
{
}

static void adj_roster_item_init(AdjRosterItem *self)
{
}

gboolean adj_roster_item_holds(const AdjRosterItem *holder, const AdjRosterItem *item)
{
    return holder->index <= item->index && item->index < holder->end;
}

struct AdjRosterModel {
    const AdjContext *context;
    GHashTable *by_key; /* owns every item that there has been, so that each keeps its fold */
    GPtrArray *items;   /* those that there are now, each formation before its members */
    AdjRowList *rows;   /* those of them that are in sight */
    char *search;       /* or NULL */
};

static gboolean is_in_sight(const AdjRosterModel *model, const AdjRosterItem *item)
{
    if (model->search)
        return item->matches || item->on_path;
    for (item = item->above; item; item = item->above)
        if (item->folded)
            return FALSE;
    return TRUE;
}

static void refilter(AdjRosterModel *model)
{
    g_autoptr(GPtrArray) in_sight = g_ptr_array_new();

    for (guint i = 0; i < model->items->len; i++)
        if (is_in_sight(model, model->items->pdata[i]))
            g_ptr_array_add(in_sight, model->items->pdata[i]);
    adj_row_list_become(model->rows, in_sight);
}

static AdjRosterItem *find_item(const AdjRosterModel *model, AdjKey key)
{
    return g_hash_table_lookup(model->by_key, GUINT_TO_POINTER(key));
}

static AdjValue ranks_of(const AdjRosterModel *model, const AdjRecord *formation)
{
    g_autoptr(AdjView) view = adj_view_new(model->context, formation);
    return view->ranks;
}

/* Those in its column come first, from front to rear. */
static GPtrArray *children_in_order(const AdjState *state, const AdjRecord *formation, AdjValue ranks)
{
    GPtrArray *children = adj_army_children(state, formation);

    for (guint i = adj_list_length(ranks); i > 0; i--) {
        gpointer unit = ADJ_BORROWED(adj_state_get(state, adj_value_key(adj_list_item(ranks, i - 1))));
        if (g_ptr_array_remove(children, unit))
            g_ptr_array_insert(children, 0, unit);
    }
    return children;
}

/* Returns the number of units that it added. */
static guint add_branch(AdjRosterModel *model, const AdjRecord *record, AdjRosterItem *above)
{
    AdjRosterItem *item = find_item(model, record->key);
    gboolean is_new = item == NULL;

    if (is_new) {
        item = g_object_new(ADJ_TYPE_ROSTER_ITEM, NULL);
        item->key = record->key;
        g_hash_table_insert(model->by_key, GUINT_TO_POINTER(record->key), item);
    }
    item->who = record->who;
    item->above = above;
    item->depth = above ? above->depth + 1 : 0;
    item->n_units = 0;
    item->index = model->items->len;
    g_ptr_array_add(model->items, item);
    item->end = model->items->len;
    if (record->who & ADJ_WHO_UNIT)
        return record->who == ADJ_WHO_LEADER ? 0 : 1;

    item->ranks = ranks_of(model, record);

    /* Its own units come first, so that none seems to belong to the formation listed before it. */
    g_autoptr(GPtrArray) children = children_in_order(model->context->state, record, item->ranks);
    static const AdjWho groups[] = {ADJ_WHO_LEADER, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN, ADJ_WHO_FORMATION};
    for (guint group = 0; group < G_N_ELEMENTS(groups); group++)
        for (guint i = 0; i < children->len; i++)
            if (((const AdjRecord *) children->pdata[i])->who & groups[group])
                item->n_units += add_branch(model, children->pdata[i], item);

    item->end = model->items->len;
    if (is_new)
        item->folded = above && item->n_units > MOST_UNITS_UNFOLDED;
    return item->n_units;
}

static AdjKey mark_matches(AdjRosterModel *model)
{
    g_autoptr(GPtrArray) found =
        adj_who_search(model->context->state, model->search, ADJ_WHO_UNIT | ADJ_WHO_FORMATION);

    for (guint i = 0; i < model->items->len; i++) {
        AdjRosterItem *item = model->items->pdata[i];
        item->matches = item->on_path = FALSE;
    }
    for (guint i = 0; i < found->len; i++) {
        AdjRosterItem *item = find_item(model, ((const AdjRecord *) found->pdata[i])->key);
        if (item)
            item->matches = TRUE;
        for (; item; item = item->above)
            item->on_path = TRUE;
    }
    for (guint i = 0; i < model->items->len; i++) {
        AdjRosterItem *item = model->items->pdata[i];
        item->matches |= item->above && item->above->matches;
    }
    return found->len > 0 ? ((const AdjRecord *) found->pdata[0])->key : ADJ_NO_KEY;
}

static void arrange(AdjRosterModel *model)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(model->context->state);

    g_ptr_array_set_size(model->items, 0);
    for (guint i = 0; i < sides->len; i++)
        add_branch(model, sides->pdata[i], NULL);
    if (model->search)
        mark_matches(model);
    refilter(model);
}

AdjRosterModel *adj_roster_model_new(const AdjContext *context)
{
    AdjRosterModel *model = g_new0(AdjRosterModel, 1);

    model->context = context;
    model->by_key = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    model->items = g_ptr_array_new();
    model->rows = adj_row_list_new();
    arrange(model);
    return model;
}

void adj_roster_model_free(AdjRosterModel *model)
{
    g_object_unref(model->rows);
    g_ptr_array_unref(model->items);
    g_hash_table_unref(model->by_key);
    g_free(model->search);
    g_free(model);
}

GListModel *adj_roster_model_rows(const AdjRosterModel *model)
{
    return G_LIST_MODEL(model->rows);
}

guint adj_roster_model_n_items(const AdjRosterModel *model)
{
    return model->items->len;
}

AdjRosterItem *adj_roster_model_item(const AdjRosterModel *model, guint index)
{
    return model->items->pdata[index];
}

AdjRosterItem *adj_roster_model_find(const AdjRosterModel *model, AdjKey key)
{
    AdjRosterItem *item = find_item(model, key);

    if (!item || item->index >= model->items->len || model->items->pdata[item->index] != item)
        return NULL;
    return item;
}

static gboolean changes_the_chain(const AdjChange *change)
{
    gboolean is_unit = change->kind->shared == adj_unit_fields;

    if (!is_unit && change->kind->shared != adj_formation_fields)
        return FALSE;
    return change->type != ADJ_CHANGE_SET || change->field == ADJ_PARENT ||
           change->field == (is_unit ? ADJ_UNIT_ARM : ADJ_FORMATION_LEVEL);
}

/* A column changes with its formation, or with one of its units. */
static gboolean changes_a_column(const AdjRosterModel *model, const AdjChange *change)
{
    const AdjState *state = model->context->state;
    const AdjRecord *record = adj_state_get(state, change->key);
    const AdjRecord *formation = record && (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION))
                                     ? adj_army_above(state, record, ADJ_WHO_FORMATION)
                                     : NULL;
    const AdjRosterItem *item = formation ? find_item(model, formation->key) : NULL;

    return item && !adj_value_equal(item->ranks, ranks_of(model, formation));
}

gboolean adj_roster_model_follow(AdjRosterModel *model, const GArray *changes)
{
    /* An optional rule may allow columns, or forbid them. */
    gboolean is_stale = adj_changes_touch_charts(changes);

    for (guint i = 0; i < changes->len && !is_stale; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        is_stale = changes_the_chain(change) || changes_a_column(model, change);
    }
    if (is_stale)
        arrange(model);
    return is_stale;
}

void adj_roster_model_fold(AdjRosterModel *model, AdjRosterItem *item, gboolean folded)
{
    item->folded = folded;
    refilter(model);
}

AdjKey adj_roster_model_search(AdjRosterModel *model, const char *text)
{
    g_free(model->search);
    model->search = *text ? g_strdup(text) : NULL;

    AdjKey best = model->search ? mark_matches(model) : ADJ_NO_KEY;
    refilter(model);
    return best;
}

gboolean adj_roster_model_is_searching(const AdjRosterModel *model)
{
    return model->search != NULL;
}
