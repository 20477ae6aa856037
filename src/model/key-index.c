#include "model/key-index.h"

enum { KEYS_A_BLOCK = 64, N_SORTS = 12, MOST_FIELDS = 96, EVERY_SORT = (1 << N_SORTS) - 1 };

G_STATIC_ASSERT(ADJ_WHO_OBJECTIVE == 1 << (N_SORTS - 1));

typedef struct {
    guint64 is[N_SORTS];
    guint64 has[MOST_FIELDS];
} Block;

struct AdjKeyIndex {
    GArray *blocks;
};

AdjKeyIndex *adj_key_index_new(void)
{
    AdjKeyIndex *self = g_new(AdjKeyIndex, 1);
    self->blocks = g_array_new(FALSE, TRUE, sizeof(Block));
    return self;
}

void adj_key_index_free(AdjKeyIndex *self)
{
    g_array_unref(self->blocks);
    g_free(self);
}

static Block *block_of(AdjKeyIndex *self, AdjKey key)
{
    guint place = key / KEYS_A_BLOCK;
    if (place >= self->blocks->len)
        g_array_set_size(self->blocks, place + 1);
    return &g_array_index(self->blocks, Block, place);
}

static void set_bit(guint64 *bits, AdjKey key, gboolean is_set)
{
    guint64 bit = G_GUINT64_CONSTANT(1) << key % KEYS_A_BLOCK;
    *bits = is_set ? *bits | bit : *bits & ~bit;
}

void adj_key_index_set_who(AdjKeyIndex *self, AdjKey key, AdjWho who)
{
    Block *block = block_of(self, key);
    for (guint sort = 0; sort < N_SORTS; sort++)
        set_bit(&block->is[sort], key, who == 1U << sort);
}

void adj_key_index_set_field(AdjKeyIndex *self, AdjKey key, guint field, gboolean has_value)
{
    g_assert(field < MOST_FIELDS);
    set_bit(&block_of(self, key)->has[field], key, has_value);
}

static guint64 keys_in(const Block *block, AdjWho who, guint field)
{
    guint64 keys = 0;
    for (guint sorts = who & (guint) EVERY_SORT; sorts != 0; sorts &= sorts - 1)
        keys |= block->is[__builtin_ctz(sorts)];
    return field == ADJ_ANY_FIELD ? keys : keys & block->has[field];
}

AdjKey adj_key_index_find(const AdjKeyIndex *self, AdjKey start, AdjWho who, guint field)
{
    guint64 wanted = G_MAXUINT64 << start % KEYS_A_BLOCK;
    for (guint place = start / KEYS_A_BLOCK; place < self->blocks->len; place++) {
        guint64 keys = keys_in(&g_array_index(self->blocks, Block, place), who, field) & wanted;
        if (keys != 0)
            return place * KEYS_A_BLOCK + (guint) __builtin_ctzll(keys);
        wanted = G_MAXUINT64;
    }
    return ADJ_NO_KEY;
}
