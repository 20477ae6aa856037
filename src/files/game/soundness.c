#include "files/game/soundness.h"

#include <glib/gi18n-lib.h>

#include "engine/context.h"
#include "model/clock.h"
#include "model/counts.h"
#include "model/error.h"
#include "model/limits.h"

/* A unit, its brigade, division, corps and side. */
enum { LONGEST_CHAIN = ADJ_BRIGADE + 2 };

typedef struct {
    const AdjState *state;
    const AdjCharts *charts;
    GHashTable *patched; /* the ids of the state's corrections, filled when first wanted */
} Books;

static gboolean is_in_range(const AdjField *field, AdjFraction number)
{
    if (field->min == 0 && field->max == 0)
        return TRUE;
    return adj_fraction_compare(number, ADJ_WHOLE(field->min)) >= 0 &&
           adj_fraction_compare(number, ADJ_WHOLE(field->max)) <= 0;
}

/* Rows that are switched off count, since a unit keeps its word when a switch changes. */
static gboolean chart_has_row(const AdjChart *chart, const char *name)
{
    for (guint i = 0; chart != NULL && i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);

        if (g_str_equal(row->name, name))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_added_row(const Books *books, const char *chart, const char *name)
{
    g_autoptr(GArray) patches =
        g_hash_table_size(books->patched) == 0 ? adj_state_patches(books->state) : NULL;
    for (guint i = 0; patches != NULL && i < patches->len; i++)
        g_hash_table_add(books->patched, ADJ_BORROWED(g_array_index(patches, AdjPatch, i).id));

    g_autofree char *after = g_strjoin(".", chart, name, "after", NULL);
    g_autofree char *before = g_strjoin(".", chart, name, "before", NULL);
    return g_hash_table_contains(books->patched, after) || g_hash_table_contains(books->patched, before);
}

static gboolean is_known_word(const Books *books, const AdjField *field, const char *word)
{
    const AdjCharts *charts = books->charts;

    for (const AdjChoice *choice = field->choices; choice != NULL && choice->id != NULL; choice++) {
        if (g_str_equal(choice->id, word))
            return TRUE;
    }
    if (field->charts == NULL)
        return field->choices == NULL;
    if (field == &adj_game_fields[ADJ_GAME_SWITCHES])
        return adj_charts_switch(charts, word) != NULL;

    g_auto(GStrv) ids = g_strsplit(field->charts, " ", -1);
    for (guint i = 0; ids[i] != NULL; i++) {
        if (chart_has_row(adj_charts_get(charts, ids[i]), word))
            return TRUE;
    }
    for (guint i = 0; ids[i] != NULL; i++) {
        if (is_added_row(books, ids[i], word))
            return TRUE;
    }
    return FALSE;
}

static gboolean item_suits(const Books *books, const AdjField *field, AdjValue item)
{
    const AdjRecord *other = NULL;

    switch (field->type) {
    case ADJ_TYPE_INTEGER:
    case ADJ_TYPE_TURN:
        return item.type == ADJ_VALUE_NUMBER && item.number.den == 1 && is_in_range(field, item.number);
    case ADJ_TYPE_NUMBER:
        return item.type == ADJ_VALUE_NUMBER && is_in_range(field, item.number);
    case ADJ_TYPE_DISTANCE:
        return item.type == ADJ_VALUE_DISTANCE;
    case ADJ_TYPE_FLAG:
        return item.type == ADJ_VALUE_FLAG;
    case ADJ_TYPE_TIME:
        return item.type == ADJ_VALUE_TIME && item.number.num >= 0 && item.number.num < ADJ_MINUTES_A_DAY;
    case ADJ_TYPE_TEXT:
        return item.type == ADJ_VALUE_TEXT;
    case ADJ_TYPE_WORD:
    case ADJ_TYPE_TALLY:
    case ADJ_TYPE_COUNTS:
    case ADJ_TYPE_MARKS:
        return item.type == ADJ_VALUE_WORD && is_known_word(books, field, item.text);
    case ADJ_TYPE_WHO:
        other = adj_state_get(books->state, adj_value_key(item));
        return other != NULL && (other->who & field->takes) != 0;
    }
    return FALSE;
}

/* Its words are not looked up, since a count or a mark that the book has lost is only left unread. */
static gboolean pairs_suit(const AdjField *field, AdjValue pairs)
{
    for (guint i = 0; i < adj_pairs_length(pairs); i++) {
        AdjValue value = adj_pairs_value(pairs, i);
        AdjUntil until;
        gboolean is_count = value.type == ADJ_VALUE_NUMBER && value.number.den == 1 && value.number.num > 0 &&
                            value.number.num <= ADJ_MAX_COUNT;
        if (adj_list_item(pairs, 2 * i).type != ADJ_VALUE_WORD ||
            !(field->type == ADJ_TYPE_COUNTS ? is_count : adj_until_from_value(value, &until)))
            return FALSE;
    }
    return adj_list_length(pairs) % 2 == 0;
}

static gboolean value_suits(const Books *books, const AdjField *field, AdjValue value)
{
    if (adj_field_holds_pairs(field))
        return pairs_suit(field, value);
    if (field->type == ADJ_TYPE_TALLY && adj_list_length(value) > ADJ_MAX_GUNS)
        return FALSE;
    if (value.type == ADJ_VALUE_LIST && field->type != ADJ_TYPE_TALLY && !(field->flags & ADJ_FIELD_LIST))
        return FALSE;
    for (guint i = 0; i < adj_list_length(value); i++) {
        if (!item_suits(books, field, adj_list_item(value, i)))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_value(const Books *books, const AdjField *field, AdjValue value, GError **error)
{
    if (value_suits(books, field, value))
        return TRUE;
    g_autofree char *text = adj_value_encode(value);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("The field “%s” cannot hold “%s”."), field->id, text);
    return FALSE;
}

gboolean adj_value_check(const AdjContext *context, const AdjField *field, AdjValue value, GError **error)
{
    g_autoptr(GHashTable) patched = g_hash_table_new(g_str_hash, g_str_equal);
    const Books books = {context->state, context->charts, patched};

    return check_value(&books, field, value, error);
}

static gboolean check_field(const Books *books, const AdjRecord *record, guint index, GError **error)
{
    return check_value(books, adj_kind_field(record->kind, index), adj_record_get(record, index), error);
}

static gboolean reaches_a_side(const AdjState *state, const AdjRecord *record)
{
    for (guint i = 0; i < LONGEST_CHAIN && record != NULL; i++) {
        if (record->who == ADJ_WHO_SIDE)
            return !adj_record_has(record, ADJ_PARENT);
        record = adj_state_get(state, adj_record_key(record, ADJ_PARENT));
    }
    return FALSE;
}

static gboolean check_place(const AdjState *state, const AdjRecord *record, GError **error)
{
    if (record->who == ADJ_WHO_GAME &&
        (record->key != ADJ_GAME_KEY || !adj_record_has(record, ADJ_GAME_PHASE))) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("A game has one clock, which is always in some phase."));
        return FALSE;
    }
    if (!(record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION)) || reaches_a_side(state, record))
        return TRUE;
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("The chain of command of “%s” does not end at a side."),
                adj_record_name(record));
    return FALSE;
}

static gboolean check_record(const Books *books, const AdjRecord *record, GError **error)
{
    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        if (!check_field(books, record, field, error))
            return FALSE;
    }
    return check_place(books->state, record, error);
}

gboolean adj_state_check(const AdjState *state, const AdjCharts *charts, GError **error)
{
    g_autoptr(GHashTable) patched = g_hash_table_new(g_str_hash, g_str_equal);
    const Books books = {state, charts, patched};
    guint n_units = 0;

    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(state); key++) {
        const AdjRecord *record = adj_state_get(state, key);

        if (record == NULL)
            continue;
        if (!check_record(&books, record, error))
            return FALSE;
        if ((record->who & ADJ_WHO_UNIT) && ++n_units > ADJ_MAX_UNITS) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."),
                        ADJ_MAX_UNITS);
            return FALSE;
        }
    }
    return TRUE;
}

/* Others may refer to a unit, a formation or a row that was added, so these rare changes call for a look at
 * every record. */
static gboolean reshapes_army(const AdjChange *change)
{
    gboolean formation = change->kind->shared == adj_formation_fields;

    if (change->kind == &adj_correction_kind && change->field == ADJ_CORRECTION_HOUSE)
        return TRUE;
    if (change->type == ADJ_CHANGE_REMOVE)
        return formation || change->kind->shared == adj_unit_fields || change->kind == &adj_correction_kind;
    return change->type == ADJ_CHANGE_SET && formation &&
           (change->field == ADJ_PARENT || change->field == ADJ_FORMATION_LEVEL);
}

static gboolean check_applied(const Books *books, const GArray *changes, GError **error)
{
    gboolean reshaped = FALSE;

    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        const AdjRecord *record = adj_state_get(books->state, change->key);

        reshaped = reshaped || reshapes_army(change);
        if (record == NULL)
            continue;
        if (change->type == ADJ_CHANGE_SET && record->kind == change->kind &&
            !check_field(books, record, change->field, error))
            return FALSE;
        if (!check_place(books->state, record, error))
            return FALSE;
    }
    return !reshaped || adj_state_check(books->state, books->charts, error);
}

gboolean adj_changes_check(AdjState *state, const AdjCharts *charts, const GArray *changes, GError **error)
{
    g_autoptr(GHashTable) patched = g_hash_table_new(g_str_hash, g_str_equal);
    const Books books = {state, charts, patched};

    if (!adj_state_apply(state, changes, error))
        return FALSE;
    gboolean sound = check_applied(&books, changes, error);
    adj_state_revert(state, changes);
    return sound;
}
