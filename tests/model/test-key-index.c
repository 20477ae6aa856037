/* The index of keys, against a plain list that is searched from end to end. */
#include "model/key-index.h"

enum { N_KEYS = 200, N_FIELDS = 3, N_SORTS = 12, ROUNDS = 3000 };

typedef struct {
    AdjWho who;
    gboolean has[N_FIELDS];
} Plain;

static guint pick(GRand *rand, int count)
{
    return (guint) g_rand_int_range(rand, 0, count);
}

static AdjKey search(const Plain *list, AdjKey start, AdjWho who, guint field)
{
    for (AdjKey key = start; key < N_KEYS; key++) {
        if ((list[key].who & who) && (field == ADJ_ANY_FIELD || list[key].has[field]))
            return key;
    }
    return ADJ_NO_KEY;
}

static void test_it_finds_what_a_search_finds(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
    AdjKeyIndex *index = adj_key_index_new();
    Plain list[N_KEYS] = {0};

    for (guint round = 0; round < ROUNDS; round++) {
        AdjKey key = ADJ_GAME_KEY + pick(rand, N_KEYS - ADJ_GAME_KEY);
        guint field = pick(rand, N_FIELDS);

        list[key].who = pick(rand, 4) == 0 ? 0 : 1U << pick(rand, N_SORTS);
        list[key].has[field] = g_rand_boolean(rand);
        adj_key_index_set_who(index, key, list[key].who);
        adj_key_index_set_field(index, key, field, list[key].has[field]);

        AdjKey start = pick(rand, N_KEYS + 100);
        AdjWho who = pick(rand, 1 << N_SORTS);
        guint asked = g_rand_boolean(rand) ? ADJ_ANY_FIELD : pick(rand, N_FIELDS);
        g_assert_cmpuint(adj_key_index_find(index, start, who, asked), ==, search(list, start, who, asked));
    }
    adj_key_index_free(index);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/key-index/it-finds-what-a-search-finds", test_it_finds_what_a_search_finds);
    return g_test_run();
}
