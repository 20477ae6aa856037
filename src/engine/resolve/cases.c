#include "engine/resolve/cases.h"

#include <string.h>

/* Progresses are compared so many bytes at a time. */
enum { STRIDE = 8 };

/* A byte of a progress, and how far it lies beyond the one before, or beyond the beginning. */
typedef struct {
    guint8 gap;
    guint8 value;
} Difference;

typedef struct {
    double chance;
    guint hash;
    guint count;
    Difference differences[];
} Case;

struct AdjCases {
    const guint8 *start;
    gsize size;
    GPtrArray *all;
    GHashTable *distinct;
    Case *scratch; /* with room for every byte to differ */
};

static guint hash_case(gconstpointer one)
{
    return ((const Case *) one)->hash;
}

static gboolean cases_equal(gconstpointer a, gconstpointer b)
{
    const Case *one = a;
    const Case *other = b;
    return one->count == other->count &&
           memcmp(one->differences, other->differences, one->count * sizeof(Difference)) == 0;
}

AdjCases *adj_cases_new(gconstpointer start, gsize size)
{
    AdjCases cases = {start, size, g_ptr_array_new_with_free_func(g_free),
                      g_hash_table_new(hash_case, cases_equal),
                      g_malloc(sizeof(Case) + size * sizeof(Difference))};
    return g_memdup2(&cases, sizeof cases);
}

void adj_cases_free(AdjCases *cases)
{
    g_hash_table_unref(cases->distinct);
    g_ptr_array_unref(cases->all);
    g_free(cases->scratch);
    g_free(cases);
}

static void append(Case *one, gsize gap, guint8 value)
{
    one->differences[one->count++] = (Difference){(guint8) gap, value};
    one->hash = (one->hash * 257 + (guint) gap) * 263 + value;
}

static void find_differences(const AdjCases *cases, const guint8 *progress, Case *one)
{
    gsize last = 0;
    for (gsize from = 0; from < cases->size; from += STRIDE) {
        gsize end = MIN(from + STRIDE, cases->size);
        if (end - from == STRIDE && memcmp(progress + from, cases->start + from, STRIDE) == 0)
            continue;
        for (gsize at = from; at < end; at++) {
            if (progress[at] == cases->start[at])
                continue;
            /* A gap too wide to be told is crossed by way of bytes that have not changed. */
            for (; at - last > G_MAXUINT8; last += G_MAXUINT8)
                append(one, G_MAXUINT8, progress[last + G_MAXUINT8]);
            append(one, at - last, progress[at]);
            last = at;
        }
    }
}

void adj_cases_add(AdjCases *cases, gconstpointer progress, double chance)
{
    Case *one = cases->scratch;
    *one = (Case){.chance = chance};
    find_differences(cases, progress, one);

    Case *same = g_hash_table_lookup(cases->distinct, one);
    if (same) {
        same->chance += chance;
        return;
    }
    same = g_memdup2(one, sizeof *one + one->count * sizeof(Difference));
    g_ptr_array_add(cases->all, same);
    g_hash_table_add(cases->distinct, same);
}

guint adj_cases_count(const AdjCases *cases)
{
    return cases->all->len;
}

double adj_cases_get(const AdjCases *cases, guint index, gpointer progress)
{
    const Case *one = g_ptr_array_index(cases->all, index);
    guint8 *at = memcpy(progress, cases->start, cases->size);
    for (guint i = 0; i < one->count; i++) {
        at += one->differences[i].gap;
        *at = one->differences[i].value;
    }
    return one->chance;
}
