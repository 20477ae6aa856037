#include "charts/patch.h"

#include <string.h>

#include "model/text.h"

GArray *adj_patches_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(AdjPatch));
}

void adj_patches_add(GArray *patches, const char *id, const char *value)
{
    AdjPatch patch = {adj_intern(id), adj_intern(value ? value : "")};
    g_array_append_val(patches, patch);
}

const AdjPatch *adj_patches_find(const GArray *patches, const char *id)
{
    for (guint i = 0; i < patches->len; i++)
        if (g_str_equal(g_array_index(patches, AdjPatch, i).id, id))
            return &g_array_index(patches, AdjPatch, i);
    return NULL;
}

void adj_patches_put(GArray *patches, const char *id, const char *value)
{
    AdjPatch *known = ADJ_BORROWED(adj_patches_find(patches, id));
    if (known)
        known->value = adj_intern(value);
    else
        adj_patches_add(patches, id, value);
}

gboolean adj_patch_is_within(const char *id, const char *scope)
{
    return g_str_has_prefix(id, scope) && strchr(".", id[strlen(scope)]);
}
