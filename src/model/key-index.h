/* Which keys have a record of each sort, and which have a value in each field, as a bit for each key. It lets
 * a state find the few units that a question concerns without reading a whole army. */
#pragma once

#include "model/field.h"

/* In place of a field, for records with any values or none. */
#define ADJ_ANY_FIELD G_MAXUINT

typedef struct AdjKeyIndex AdjKeyIndex;

AdjKeyIndex *adj_key_index_new(void);
void adj_key_index_free(AdjKeyIndex *self);

/* `who` is one bit, or 0 for a key that has no record. */
void adj_key_index_set_who(AdjKeyIndex *self, AdjKey key, AdjWho who);
void adj_key_index_set_field(AdjKeyIndex *self, AdjKey key, guint field, gboolean has_value);

/* The first key from `start` on that `who` allows and that has a value in `field`; or ADJ_NO_KEY. */
AdjKey adj_key_index_find(const AdjKeyIndex *self, AdjKey start, AdjWho who, guint field);
