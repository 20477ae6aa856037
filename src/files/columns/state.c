#include "files/columns/state.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/system.h"
#include "files/columns/records.h"
#include "files/problems.h"
#include "model/text.h"

const char *adj_state_column_header(const AdjRecord *record, guint field)
{
    const AdjField *declared = adj_kind_field(record->kind, field);
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    if (is_unit && (field == ADJ_UNIT_ARM || !(declared->flags & ADJ_FIELD_HIDDEN)))
        return adj_intern(declared->id);
    g_autofree char *header =
        g_strjoin(".", is_unit ? "unit" : adj_value_word(adj_field_value(record, ADJ_FORMATION_LEVEL)),
                  declared->id, NULL);
    return adj_intern(header);
}

static AdjTarget target_in(const AdjRecord *model, const char *header)
{
    gboolean is_unit = (model->who & ADJ_WHO_UNIT) != 0;
    const char *dot = strchr(header, '.');
    guint field = 0;
    if (!adj_kind_find_field(model->kind, dot ? dot + 1 : header, &field) || field == ADJ_PARENT)
        return (AdjTarget){ADJ_TARGET_NONE};
    const char *id = adj_state_column_header(model, field);
    gboolean is_late = adj_kind_field(model->kind, field)->type == ADJ_TYPE_WHO ||
                       (dot && (is_unit || field >= ADJ_FORMATION_ACTED));
    if (!is_late || !adj_text_same_id(id, header))
        return (AdjTarget){ADJ_TARGET_NONE};
    return (AdjTarget){ADJ_TARGET_STATE, field, id, is_unit ? ADJ_WHO_UNIT : model->who};
}

AdjTarget adj_state_column_target(const AdjSystem *system, const char *header)
{
    const char *of_records = adj_records_column_header(system);
    if (adj_text_same_id(header, of_records))
        return (AdjTarget){ADJ_TARGET_STATE, .id = of_records, .owner = ADJ_WHO_OTHER};

    g_autofree AdjRecord *unit = adj_record_new(&system->unit, ADJ_NO_KEY);
    g_autofree AdjRecord *formation = adj_record_new(&system->formation, ADJ_NO_KEY);
    AdjTarget target = target_in(unit, header);
    for (AdjLevel level = ADJ_SIDE; target.kind == ADJ_TARGET_NONE && level <= ADJ_BRIGADE; level++) {
        adj_record_set_choice(formation, ADJ_FORMATION_LEVEL, level);
        target = target_in(formation, header);
    }
    return target;
}

/* Labels and paths, so that a long roster's references need no search. */
static GHashTable *index_names(const AdjState *state)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(state, record, ADJ_WHO_UNIT | ADJ_WHO_FORMATION));) {
        char *name = adj_roster_name_of(state, record);
        if (name)
            g_hash_table_insert(names, name, ADJ_BORROWED(record));
    }
    return names;
}

static gboolean read_state(AdjSetup *setup, GHashTable *names, const AdjRecord *owner, guint index,
                           const char *text, GError **error)
{
    if (!owner || !adj_field_applies(owner, index))
        return TRUE;
    const AdjField *field = adj_kind_field(owner->kind, index);
    const AdjRecord *named = g_hash_table_lookup(names, text);
    AdjValue value = ADJ_NONE;
    if (named && (named->who & field->takes) && !(field->flags & ADJ_FIELD_LIST))
        value = adj_key(named->key);
    else if (!adj_field_parse(&setup->context, field, text, &value, error))
        return FALSE;
    adj_setup_insist(setup, owner->key, index, value);
    return TRUE;
}

/* A strength or guns of 0 mean “work it out”, unless the row gives the full strength as well. */
static gboolean means_nothing(const AdjRecord *unit, guint field)
{
    if (adj_record_has(unit, field))
        return FALSE;
    if (field == ADJ_UNIT_STRENGTH || field == ADJ_UNIT_GUNS)
        return adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH);
    return field >= ADJ_UNIT_N_FIELDS || field == ADJ_UNIT_RATING;
}

static void keep_nothing(AdjSetup *setup, const AdjRecord *unit, guint field)
{
    if (!means_nothing(unit, field))
        return;
    adj_setup_insist(setup, unit->key, field, ADJ_NONE);
    if (field == ADJ_UNIT_STRENGTH && (unit->who & ADJ_WHO_TROOPS))
        adj_state_set(setup->state, unit->key, ADJ_UNIT_REMOVED, adj_flag(TRUE));
}

static gboolean read_cell(AdjSetup *setup, GHashTable *names, const AdjRecord *unit, AdjTarget target,
                          const char *text, guint *n_left_out, GError **error)
{
    if (target.kind == ADJ_TARGET_FIELD)
        keep_nothing(setup, unit, target.index);
    if (target.kind != ADJ_TARGET_STATE)
        return TRUE;
    if (target.owner == ADJ_WHO_OTHER)
        return adj_records_column_read(setup, names, text, n_left_out, error);
    return read_state(setup, names, adj_army_above(setup->state, unit, target.owner), target.index, text,
                      error);
}

void adj_state_columns_read(const AdjTable *table, const AdjColumns *columns, const AdjKey *units,
                            AdjSetup *setup, AdjCellFault fault, gpointer data)
{
    g_autoptr(GHashTable) names = index_names(setup->state);
    guint n_left_out = 0;
    /* A roster that comes from a game with trains has all that the umpire wants. */
    setup->is_complete |= adj_columns_binding(columns, ADJ_TARGET_FIELD, ADJ_UNIT_REMOVED) &&
                          adj_state_next(setup->state, NULL, ADJ_WHO_TRAIN);
    for (guint row = 0; row < table->rows->len; row++) {
        const AdjRecord *unit = adj_state_get(setup->state, units[row]);
        for (guint i = 0; unit && i < columns->bindings->len; i++) {
            const AdjBinding *binding = g_ptr_array_index(columns->bindings, i);
            g_autofree char *text = adj_binding_text(binding, table, row);
            g_autoptr(GError) error = NULL;
            if (*text && !read_cell(setup, names, unit, binding->target, text, &n_left_out, &error))
                fault(row, binding, error->message, data);
        }
    }
    if (n_left_out > 0)
        adj_sentences_add(
            setup->notices,
            ngettext(
                "%u record that the rules kept is left out, as it is about someone who is not on the roster.",
                "%u records that the rules kept are left out, as they are about someone who is not on the "
                "roster.",
                n_left_out),
            n_left_out);
}
