#include "model/record.h"

#include <string.h>

#include "model/kinds.h"
#include "model/text.h"

guint adj_kind_n_fields(const AdjKind *kind)
{
    return kind->n_shared + kind->n_own;
}

const AdjField *adj_kind_field(const AdjKind *kind, guint index)
{
    g_assert(index < adj_kind_n_fields(kind));
    return index < kind->n_shared ? &kind->shared[index] : &kind->own[index - kind->n_shared];
}

gboolean adj_kind_find_field(const AdjKind *kind, const char *id, guint *index)
{
    for (guint i = 0; i < adj_kind_n_fields(kind); i++)
        if (adj_text_same_id(adj_kind_field(kind, i)->id, id)) {
            *index = i;
            return TRUE;
        }
    for (guint i = 0; i < kind->n_shared; i++)
        if (g_strcmp0(kind->shared[i].formerly, id) == 0) {
            *index = i;
            return TRUE;
        }
    return FALSE;
}

static gsize record_size(const AdjKind *kind)
{
    return sizeof(AdjRecord) + adj_kind_n_fields(kind) * sizeof(AdjValue);
}

static AdjWho who_is(const AdjRecord *record)
{
    const AdjField *shared = record->kind->shared;
    if (shared == adj_unit_fields)
        return (AdjWho) (ADJ_WHO_INFANTRY << adj_record_choice(record, ADJ_UNIT_ARM));
    if (shared == adj_formation_fields)
        return (AdjWho) (ADJ_WHO_SIDE << adj_record_choice(record, ADJ_FORMATION_LEVEL));
    if (record->kind == &adj_objective_kind)
        return ADJ_WHO_OBJECTIVE;
    return shared == adj_game_fields ? ADJ_WHO_GAME : ADJ_WHO_OTHER;
}

AdjRecord *adj_record_new(const AdjKind *kind, AdjKey key)
{
    AdjRecord *record = g_malloc0(record_size(kind));
    record->key = key;
    record->kind = kind;
    record->who = who_is(record);
    record->folded_name = "";
    return record;
}

AdjRecord *adj_record_copy(const AdjRecord *record)
{
    return g_memdup2(record, record_size(record->kind));
}

AdjValue adj_record_get(const AdjRecord *record, guint field)
{
    g_return_val_if_fail(field < adj_kind_n_fields(record->kind), ADJ_NONE);
    return record->values[field];
}

gboolean adj_record_has(const AdjRecord *record, guint field)
{
    return adj_record_get(record, field).type != ADJ_VALUE_NONE;
}

int adj_record_int(const AdjRecord *record, guint field)
{
    AdjValue value = adj_record_get(record, field);
    return value.type == ADJ_VALUE_NONE ? 0 : adj_value_int(value);
}

gboolean adj_record_flag(const AdjRecord *record, guint field)
{
    return adj_record_int(record, field) != 0;
}

const char *adj_record_text(const AdjRecord *record, guint field)
{
    return adj_value_text(adj_record_get(record, field));
}

gboolean adj_record_is(const AdjRecord *record, guint field, const char *word)
{
    return g_strcmp0(adj_record_text(record, field), word) == 0;
}

AdjKey adj_record_key(const AdjRecord *record, guint field)
{
    return adj_value_key(adj_record_get(record, field));
}

guint adj_record_choice(const AdjRecord *record, guint field)
{
    const AdjChoice *choices = adj_kind_field(record->kind, field)->choices;
    for (guint i = 0; choices && choices[i].id; i++)
        if (adj_record_is(record, field, choices[i].id))
            return i;
    return 0;
}

static gboolean goes_without_saying(const AdjField *field, AdjValue value)
{
    gboolean optional = (field->flags & ADJ_FIELD_OPTIONAL) != 0;
    if (value.type == ADJ_VALUE_FLAG || (value.type == ADJ_VALUE_NUMBER && !optional))
        return value.number.num == 0;
    return value.type == ADJ_VALUE_WORD && optional && field->choices &&
           g_str_equal(value.text, field->choices[0].id);
}

void adj_record_set(AdjRecord *record, guint field, AdjValue value)
{
    const AdjField *declared = adj_kind_field(record->kind, field);
    record->values[field] = goes_without_saying(declared, value) ? ADJ_NONE : value;
    if (declared->choices)
        record->who = who_is(record);
    if (field == ADJ_NAME && record->who != ADJ_WHO_OTHER) {
        g_autofree char *folded = adj_text_fold(adj_record_name(record));
        record->folded_name = adj_intern(folded);
    }
}

void adj_record_set_choice(AdjRecord *record, guint field, guint choice)
{
    adj_record_set(record, field, adj_word(adj_kind_field(record->kind, field)->choices[choice].id));
}

static int by_key(gconstpointer a, gconstpointer b)
{
    AdjKey left = (*(const AdjRecord *const *) a)->key;
    AdjKey right = (*(const AdjRecord *const *) b)->key;
    return (left > right) - (left < right);
}

void adj_records_sort(GPtrArray *records)
{
    g_ptr_array_sort(records, by_key);
}

void adj_records_add(GPtrArray *records, const AdjRecord *record)
{
    g_ptr_array_add(records, ADJ_BORROWED(record));
}

const AdjRecord *adj_records_get(const GPtrArray *records, guint index)
{
    return g_ptr_array_index(records, index);
}
