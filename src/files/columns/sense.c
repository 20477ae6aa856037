#include "files/columns/sense.h"

#include "files/columns/cell.h"
#include "files/columns/meanings.h"
#include "model/text.h"
#include "model/value.h"

struct AdjSenses {
    const AdjContext *context;
    GHashTable *meanings;
    GHashTable *by_header; /* from a squeezed header that a map names, to its AdjHeaderSense */
    GHashTable *mapped;    /* the ids of the targets that have maps */
};

static AdjColumnRole role_of_field(guint field)
{
    switch (field) {
    case ADJ_NAME:
        return ADJ_ROLE_NAME;
    case ADJ_UNIT_LABEL:
        return ADJ_ROLE_LABEL;
    case ADJ_UNIT_ARM:
        return ADJ_ROLE_ARM;
    case ADJ_UNIT_MEN:
    case ADJ_UNIT_STRENGTH:
        return ADJ_ROLE_SIZE;
    case ADJ_UNIT_GUNS:
        return ADJ_ROLE_GUNS;
    default:
        return ADJ_ROLE_OTHER;
    }
}

static AdjHeaderSense sense_of(AdjTarget target)
{
    switch (target.kind) {
    case ADJ_TARGET_NONE:
        return (AdjHeaderSense){.role = ADJ_ROLE_UNKNOWN};
    case ADJ_TARGET_LEVEL:
        return (AdjHeaderSense){.role = target.index, .id = target.id};
    case ADJ_TARGET_FIELD:
        return (AdjHeaderSense){.role = role_of_field(target.index), .id = target.id};
    case ADJ_TARGET_STANDS:
        return (AdjHeaderSense){.role = ADJ_ROLE_SIZE, .id = target.id};
    case ADJ_TARGET_GUN:
        return (AdjHeaderSense){.role = ADJ_ROLE_GUN_TYPE};
    default:
        return (AdjHeaderSense){.role = ADJ_ROLE_OTHER};
    }
}

static void add_map(AdjSenses *senses, const char *map)
{
    g_auto(GStrv) parts = g_strsplit_set(map, "=+", -1);

    if (parts[0] == NULL)
        return;

    AdjHeaderSense sense = sense_of(adj_roster_target(senses->context, parts[0], NULL));
    sense.is_mapped = TRUE;
    sense.role = MIN(sense.role, ADJ_ROLE_OTHER);
    if (sense.id != NULL)
        g_hash_table_add(senses->mapped, ADJ_BORROWED(sense.id));
    for (guint i = 1; parts[i] != NULL; i++) {
        if (parts[i][0] != '#')
            g_hash_table_insert(senses->by_header, adj_text_squeeze(parts[i]),
                                g_memdup2(&sense, sizeof sense));
    }
}

AdjSenses *adj_senses_new(const AdjContext *context, const GPtrArray *maps, GHashTable *meanings)
{
    AdjSenses *senses = g_new0(AdjSenses, 1);

    senses->context = context;
    senses->meanings = meanings;
    senses->by_header = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    senses->mapped = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < maps->len; i++)
        add_map(senses, maps->pdata[i]);
    g_hash_table_remove(senses->by_header, "");
    return senses;
}

void adj_senses_free(AdjSenses *senses)
{
    g_hash_table_unref(senses->by_header);
    g_hash_table_unref(senses->mapped);
    g_free(senses);
}

AdjHeaderSense adj_senses_of_header(const char *header, gpointer senses)
{
    const AdjSenses *self = senses;
    g_autofree char *squeezed = adj_text_squeeze(header);
    const AdjHeaderSense *mapped = g_hash_table_lookup(self->by_header, squeezed);
    guint rank = 0;

    if (mapped != NULL)
        return *mapped;

    AdjHeaderSense sense = sense_of(adj_roster_target(self->context, header, &rank));
    sense.rank = rank + 1;
    if (sense.id != NULL && sense.role <= ADJ_ROLE_BRIGADE && g_hash_table_contains(self->mapped, sense.id))
        sense.role = ADJ_ROLE_OTHER;
    /* These may count men or figures, so another table's Men or Figures is not taken to be the same. */
    if (adj_text_lists("size strength", squeezed))
        sense.id = NULL;
    return sense;
}

gboolean adj_senses_is_way_to_form(const char *cell, gpointer senses)
{
    const AdjSenses *self = senses;
    AdjTarget target = adj_target_at(self->context, ADJ_TARGET_FIELD, ADJ_UNIT_FORMATION);
    g_autofree char *meant = adj_meanings_apply(self->meanings, self->context, target, cell);
    g_autofree char *squeezed = adj_text_squeeze(meant);
    AdjValue value;

    return g_hash_table_contains(self->mapped, target.id) || adj_text_lists(ADJ_WAYS_TO_FORM, squeezed) ||
           adj_roster_cell_parse(self->context, adj_target_field(self->context, target), meant, &value, NULL);
}
