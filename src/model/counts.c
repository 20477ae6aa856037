#include "model/counts.h"

#include <glib/gi18n-lib.h>

#include "model/kinds.h"
#include "model/limits.h"

const AdjChoice adj_until_choices[] = {
    {"phase", N_("until the phase ends")},         {"turn", N_("until the turn ends")},
    {"next-turn", N_("until the next turn ends")}, {"night", N_("until night")},
    {"cleared", N_("until it is cleared")},        {0},
};

gboolean adj_field_holds_pairs(const AdjField *field)
{
    return field->type == ADJ_TYPE_COUNTS || field->type == ADJ_TYPE_MARKS;
}

guint adj_pairs_length(AdjValue pairs)
{
    return adj_list_length(pairs) / 2;
}

const char *adj_pairs_word(AdjValue pairs, guint index)
{
    return adj_value_word(adj_list_item(pairs, 2 * index));
}

AdjValue adj_pairs_value(AdjValue pairs, guint index)
{
    return adj_list_item(pairs, 2 * index + 1);
}

AdjValue adj_pairs_get(AdjValue pairs, const char *word)
{
    for (guint i = 0; i < adj_pairs_length(pairs); i++) {
        if (g_str_equal(adj_pairs_word(pairs, i), word))
            return adj_pairs_value(pairs, i);
    }
    return ADJ_NONE;
}

static void add_pair(GArray *items, const char *word, AdjValue value)
{
    if (value.type == ADJ_VALUE_NONE)
        return;
    adj_list_add(items, adj_word(word));
    adj_list_add(items, value);
}

AdjValue adj_pairs_with(AdjValue pairs, const char *word, AdjValue value)
{
    g_autoptr(GArray) items = adj_list_begin();
    guint i = 0;
    for (; i < adj_pairs_length(pairs) && strcmp(adj_pairs_word(pairs, i), word) < 0; i++)
        add_pair(items, adj_pairs_word(pairs, i), adj_pairs_value(pairs, i));
    add_pair(items, word, value);
    for (; i < adj_pairs_length(pairs); i++) {
        if (!g_str_equal(adj_pairs_word(pairs, i), word))
            add_pair(items, adj_pairs_word(pairs, i), adj_pairs_value(pairs, i));
    }
    return adj_list_end(items);
}

gboolean adj_until_from_value(AdjValue value, AdjUntil *until)
{
    for (*until = ADJ_UNTIL_PHASE; *until <= ADJ_UNTIL_CLEARED; ++*until) {
        if (g_strcmp0(adj_value_word(value), adj_until_choices[*until].id) == 0)
            return TRUE;
    }
    *until = ADJ_UNTIL_CLEARED;
    return FALSE;
}

guint adj_counts_field(const AdjRecord *record)
{
    return record->who & ADJ_WHO_FORMATION ? ADJ_FORMATION_COUNTS : ADJ_UNIT_COUNTS;
}

guint adj_marks_field(const AdjRecord *record)
{
    return record->who & ADJ_WHO_FORMATION ? ADJ_FORMATION_MARKS : ADJ_UNIT_MARKS;
}

AdjValue adj_record_counts(const AdjRecord *record)
{
    return adj_record_get(record, adj_counts_field(record));
}

AdjValue adj_record_marks(const AdjRecord *record)
{
    return adj_record_get(record, adj_marks_field(record));
}

int adj_record_count(const AdjRecord *record, const char *count)
{
    return adj_value_int(adj_pairs_get(adj_record_counts(record), count));
}

int adj_record_add_count(AdjRecord *record, const char *count, int change)
{
    int before = adj_record_count(record, count);
    int after = before + CLAMP(change, -before, ADJ_MAX_COUNT - before);
    AdjValue number = after > 0 ? adj_int(after) : ADJ_NONE;
    adj_record_set(record, adj_counts_field(record),
                   adj_pairs_with(adj_record_counts(record), count, number));
    return after - before;
}

gboolean adj_record_is_marked(const AdjRecord *record, const char *mark)
{
    return adj_pairs_get(adj_record_marks(record), mark).type != ADJ_VALUE_NONE;
}

void adj_record_mark(AdjRecord *record, const char *mark, AdjUntil until)
{
    AdjValue marks = adj_record_marks(record);
    AdjUntil had;
    if (adj_until_from_value(adj_pairs_get(marks, mark), &had))
        until = MAX(until, had);
    adj_record_set(record, adj_marks_field(record),
                   adj_pairs_with(marks, mark, adj_word(adj_until_choices[until].id)));
}

void adj_record_unmark(AdjRecord *record, const char *mark)
{
    adj_record_set(record, adj_marks_field(record), adj_pairs_with(adj_record_marks(record), mark, ADJ_NONE));
}

AdjValue adj_marks_after(AdjValue marks, AdjUntil ended)
{
    g_autoptr(GArray) items = adj_list_begin();
    for (guint i = 0; i < adj_pairs_length(marks); i++) {
        AdjUntil until;
        adj_until_from_value(adj_pairs_value(marks, i), &until);
        if (until <= ended)
            continue;
        if (until == ADJ_UNTIL_NEXT_TURN && ended == ADJ_UNTIL_TURN)
            until = ADJ_UNTIL_TURN;
        add_pair(items, adj_pairs_word(marks, i), adj_word(adj_until_choices[until].id));
    }
    return adj_list_end(items);
}

AdjValue adj_marks_without(AdjValue marks, AdjUntil until)
{
    g_autoptr(GArray) items = adj_list_begin();
    for (guint i = 0; i < adj_pairs_length(marks); i++) {
        if (!adj_value_equal(adj_pairs_value(marks, i), adj_word(adj_until_choices[until].id)))
            add_pair(items, adj_pairs_word(marks, i), adj_pairs_value(marks, i));
    }
    return adj_list_end(items);
}

AdjCountSum *adj_count_sum_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

void adj_count_sum_add(AdjCountSum *sum, const AdjRecord *record)
{
    AdjValue counts = adj_record_counts(record);
    for (guint i = 0; i < adj_pairs_length(counts); i++) {
        gpointer word = ADJ_BORROWED(adj_pairs_word(counts, i));
        int so_far = GPOINTER_TO_INT(g_hash_table_lookup(sum, word));
        g_hash_table_insert(sum, word, GINT_TO_POINTER(so_far + adj_value_int(adj_pairs_value(counts, i))));
    }
}

AdjValue adj_count_sum_pairs(AdjCountSum *sum)
{
    AdjValue pairs = ADJ_NONE;
    GHashTableIter iter;
    gpointer word;
    gpointer number;
    g_hash_table_iter_init(&iter, sum);
    while (g_hash_table_iter_next(&iter, &word, &number))
        pairs = adj_pairs_with(pairs, word, adj_int(GPOINTER_TO_INT(number)));
    return pairs;
}
