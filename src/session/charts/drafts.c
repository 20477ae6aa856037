#include "session/charts/drafts.h"

#include "model/text.h"
#include "session/charts/places.h"

static void draft_free(gpointer data)
{
    AdjDraft *draft = data;

    g_free(draft->text);
    g_free(draft->reason);
    g_free(draft);
}

GHashTable *adj_drafts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, draft_free);
}

void adj_drafts_put(GHashTable *drafts, const char *id, const char *text)
{
    AdjDraft *draft = g_new0(AdjDraft, 1);

    draft->text = g_strdup(text);
    g_hash_table_insert(drafts, ADJ_BORROWED(adj_intern(id)), draft);
}

static gboolean is_within(gpointer key, gpointer draft, gpointer whole)
{
    const char *id = key;

    return g_str_has_prefix(id, whole) && (id[strlen(whole)] == '.' || id[strlen(whole)] == '\0');
}

guint adj_drafts_drop(GHashTable *drafts, const char *id)
{
    return g_hash_table_foreach_remove(drafts, is_within, ADJ_BORROWED(id));
}

const char *adj_drafts_any(GHashTable *drafts, const char *chart)
{
    GHashTableIter iter;
    gpointer id;

    for (g_hash_table_iter_init(&iter, drafts); g_hash_table_iter_next(&iter, &id, NULL);)
        if (is_within(id, NULL, ADJ_BORROWED(chart)))
            return id;
    return NULL;
}

/* What the values that stand or fall together have in common. */
static gconstpointer group_of(AdjEditorPlace place)
{
    if (!place.row || !place.column)
        return place.row ? place.row->chart->rows : place.column->chart->columns;
    if (place.row->chart->bands && adj_chart_place_rule(place)->type == ADJ_CELL_DISTANCE)
        return place.row;
    return adj_chart_place_cell(place);
}

/* A table whose values are lists of patches. A draft whose place has gone is dropped. */
static GHashTable *gather(GHashTable *drafts, const AdjCharts *charts)
{
    GHashTable *groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
    GHashTableIter iter;
    gpointer id;
    gpointer draft;

    for (g_hash_table_iter_init(&iter, drafts); g_hash_table_iter_next(&iter, &id, &draft);) {
        AdjEditorPlace place;
        if (!adj_chart_place_find(charts, id, &place)) {
            g_hash_table_iter_remove(&iter);
            continue;
        }

        g_autofree char *value = adj_chart_place_read(charts, place, ((AdjDraft *) draft)->text);
        if (!g_hash_table_contains(groups, group_of(place)))
            g_hash_table_insert(groups, ADJ_BORROWED(group_of(place)), adj_patches_new());
        adj_patches_add(g_hash_table_lookup(groups, group_of(place)), id, value);
    }
    return groups;
}

static void hold_back(GHashTable *drafts, const GArray *patches, const GError *error)
{
    for (guint i = 0; i < patches->len; i++) {
        AdjDraft *draft = g_hash_table_lookup(drafts, g_array_index(patches, AdjPatch, i).id);

        g_free(draft->reason);
        draft->reason = g_strdup(error->message);
    }
}

void adj_drafts_settle(GHashTable *drafts, AdjReference *reference)
{
    g_autoptr(GHashTable) groups = gather(drafts, adj_reference_get_context(reference)->charts);
    g_autoptr(GArray) sound = adj_patches_new();
    g_autoptr(GError) error = NULL;
    GHashTableIter iter;
    gpointer group;

    for (g_hash_table_iter_init(&iter, groups); g_hash_table_iter_next(&iter, NULL, &group);) {
        const GArray *patches = group;
        g_autoptr(AdjCharts) tried = adj_reference_try(reference, patches, &error);

        if (tried)
            g_array_append_vals(sound, patches->data, patches->len);
        else
            hold_back(drafts, patches, error);
        g_clear_error(&error);
    }
    if (sound->len > 0 && !adj_reference_amend(reference, sound, &error)) {
        hold_back(drafts, sound, error);
        return;
    }
    for (guint i = 0; i < sound->len; i++)
        g_hash_table_remove(drafts, g_array_index(sound, AdjPatch, i).id);
}
