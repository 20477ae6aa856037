/* A record: the game itself, a formation, a unit, or anything else that a rule system declares. */
#pragma once

#include "model/field.h"

/* A kind's fields are those that all systems share, followed by one system's own. */
typedef struct {
    const char *id;
    const AdjField *shared;
    guint n_shared;
    const AdjField *own;
    guint n_own;
    const char *unused; /* the ids of shared fields that the system has no use for, or NULL */
} AdjKind;

guint adj_kind_n_fields(const AdjKind *kind);
const AdjField *adj_kind_field(const AdjKind *kind, guint index);
/* Finds a field by its id, in any case, with - and _ alike. */
gboolean adj_kind_find_field(const AdjKind *kind, const char *id, guint *index);

typedef struct {
    AdjKey key;
    const AdjKind *kind;
    AdjWho who;              /* follows the arm or level */
    const char *folded_name; /* follows the name */
    AdjValue values[];
} AdjRecord;

/* Every field starts as ADJ_NONE. Free a record with g_free(). */
AdjRecord *adj_record_new(const AdjKind *kind, AdjKey key);
AdjRecord *adj_record_copy(const AdjRecord *record);

gboolean adj_record_has(const AdjRecord *record, guint field);
AdjValue adj_record_get(const AdjRecord *record, guint field);
int adj_record_int(const AdjRecord *record, guint field);
gboolean adj_record_flag(const AdjRecord *record, guint field);
/* Text or a word; NULL when there is none. */
const char *adj_record_text(const AdjRecord *record, guint field);
gboolean adj_record_is(const AdjRecord *record, guint field, const char *word);
AdjKey adj_record_key(const AdjRecord *record, guint field);
/* The place of the field's word among its fixed choices; 0 when there is none. */
guint adj_record_choice(const AdjRecord *record, guint field);

/* A false flag, the first fixed choice of an optional field, and zero in a field that is not optional are
 * all held as ADJ_NONE, so that equal states are held alike. */
void adj_record_set(AdjRecord *record, guint field, AdjValue value);
void adj_record_set_choice(AdjRecord *record, guint field, guint choice);

/* For an array of records that it does not own. */
void adj_records_add(GPtrArray *records, const AdjRecord *record);
const AdjRecord *adj_records_get(const GPtrArray *records, guint index);
/* Into the order of creation. */
void adj_records_sort(GPtrArray *records);
