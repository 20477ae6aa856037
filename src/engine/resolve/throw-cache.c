#include "engine/resolve/throw-cache.h"

#include <string.h>

typedef struct {
    AdjDice dice;
    AdjShows naturals[ADJ_MAX_NATURALS];
    guint n_naturals;
    GArray *classes;
} Kept;

struct AdjThrowCache {
    GArray *kept;
};

static void clear_kept(gpointer data)
{
    g_array_unref(((Kept *) data)->classes);
}

AdjThrowCache *adj_throw_cache_new(void)
{
    AdjThrowCache *cache = g_new(AdjThrowCache, 1);
    cache->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_set_clear_func(cache->kept, clear_kept);
    return cache;
}

void adj_throw_cache_free(AdjThrowCache *cache)
{
    g_array_unref(cache->kept);
    g_free(cache);
}

const GArray *adj_throw_cache_classes(AdjThrowCache *cache, const AdjThrow *throw)
{
    gsize size = throw->n_naturals * sizeof(AdjShows);
    for (guint i = cache->kept->len; i > 0; i--) {
        const Kept *kept = &g_array_index(cache->kept, Kept, i - 1);
        if (adj_dice_equal(kept->dice, throw->dice) && kept->n_naturals == throw->n_naturals &&
            memcmp(kept->naturals, throw->naturals, size) == 0)
            return kept->classes;
    }
    Kept added = {throw->dice, .n_naturals = throw->n_naturals,
                  .classes = adj_naturals_classify(throw->dice, throw->naturals, throw->n_naturals)};
    memcpy(added.naturals, throw->naturals, size);
    g_array_append_val(cache->kept, added);
    return added.classes;
}
