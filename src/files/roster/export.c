#include "files/roster/export.h"

#include <csv.h>

#include "engine/kit/sequence.h"
#include "engine/order/fields.h"
#include "engine/order/lexer.h"
#include "engine/system.h"
#include "files/columns/records.h"
#include "files/columns/state.h"
#include "files/output.h"
#include "files/table/cell-guard.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The reader takes a longer number for a time of day. */
enum { LAST_BARE_TURN = 99 };

typedef struct {
    const char *header;
    AdjWho owner; /* the row's unit, or its formation of one level */
    guint field;
} Column;

static void add_column(GArray *columns, const char *header, AdjWho owner, guint field)
{
    Column column = {header, owner, field};
    g_array_append_val(columns, column);
}

/* What a unit's card could show always has a column. Anything else has one only when it is not as usual. */
static gboolean is_worth_a_column(const AdjRecord *record, guint index)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    if (!adj_field_applies(record, index))
        return FALSE;
    if ((record->who & ADJ_WHO_UNIT) && (index == ADJ_UNIT_ARM || !(field->flags & ADJ_FIELD_HIDDEN)))
        return TRUE;
    if ((field->flags & ADJ_FIELD_SUPPLY) && field->type == ADJ_TYPE_NUMBER)
        return !adj_value_equal(adj_record_get(record, index), adj_int(field->max));
    return adj_record_has(record, index);
}

static void add_columns(GArray *columns, const AdjState *state, AdjWho owner, guint first, guint end)
{
    for (guint field = first; field < end; field++) {
        const AdjRecord *record = adj_state_next(state, NULL, owner);
        while (record && !is_worth_a_column(record, field))
            record = adj_state_next(state, record, owner);
        if (record)
            add_column(columns, adj_state_column_header(record, field), owner, field);
    }
}

static GArray *choose_columns(const AdjContext *context)
{
    const AdjSystem *system = context->system;
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    add_columns(columns, context->state, ADJ_WHO_UNIT, ADJ_UNIT_LABEL, ADJ_UNIT_LABEL + 1);
    for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE; level++)
        add_column(columns, adj_formation_fields[ADJ_FORMATION_LEVEL].choices[level].id,
                   ADJ_WHO_SIDE << level, ADJ_NAME);
    add_columns(columns, context->state, ADJ_WHO_UNIT, ADJ_NAME, ADJ_NAME + 1);
    add_columns(columns, context->state, ADJ_WHO_UNIT, ADJ_UNIT_LABEL + 1, adj_kind_n_fields(&system->unit));
    /* The fields before ADJ_FORMATION_ACTED are the name, the level and the private briefing. */
    for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE; level++)
        add_columns(columns, context->state, ADJ_WHO_SIDE << level, ADJ_FORMATION_ACTED,
                    adj_kind_n_fields(&system->formation));
    return columns;
}

/* Where mustering might fill an empty cell with a default. */
static gboolean must_spell_nothing(const AdjRecord *record, guint index)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    if (!(record->who & ADJ_WHO_UNIT))
        return FALSE;
    return index == ADJ_UNIT_GUNS || index == ADJ_UNIT_RATING ||
           (index >= ADJ_UNIT_N_FIELDS && field->type == ADJ_TYPE_WHO && !(field->flags & ADJ_FIELD_HIDDEN));
}

static gboolean has_a_row(const AdjState *state, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_UNIT)
        return TRUE;
    g_autoptr(GPtrArray) children = adj_army_children(state, record);
    for (guint i = 0; i < children->len; i++)
        if (has_a_row(state, adj_records_get(children, i)))
            return TRUE;
    return FALSE;
}

/* A formation with nobody in it is not exported, so no cell may name it. */
static AdjValue without_empty_formations(const AdjState *state, AdjValue value)
{
    AdjValue kept = value;
    for (guint i = 0; i < adj_list_length(value); i++) {
        const AdjRecord *named = adj_state_get(state, adj_value_key(adj_list_item(value, i)));
        if (named && !has_a_row(state, named))
            kept = adj_list_remove(kept, adj_key(named->key));
    }
    return kept;
}

static char *cell_text(const AdjContext *context, const AdjRecord *record, guint index)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    AdjValue value = without_empty_formations(context->state, adj_field_value(record, index));
    const AdjRecord *named = adj_state_get(context->state, adj_value_key(value));
    if (!adj_field_applies(record, index) ||
        (value.type == ADJ_VALUE_NONE && !must_spell_nothing(record, index)))
        return g_strdup("");
    if (value.type == ADJ_VALUE_TEXT)
        return g_strdup(value.text);
    if (named)
        return adj_roster_name_of(context->state, named);
    if (field->type == ADJ_TYPE_TURN && adj_value_int(value) > LAST_BARE_TURN)
        return g_strdup_printf("turn %d", adj_value_int(value));
    g_autofree char *text = adj_field_to_text(context, field, value);
    return field->type == ADJ_TYPE_TALLY ? adj_lex_unquote(text, text + strlen(text))
                                         : g_steal_pointer(&text);
}

/* A number is left for the spreadsheet to sum, unless it is a fraction, which would become a date. */
static gboolean is_sum(const AdjRecord *record, guint field, const char *text)
{
    AdjValueType type = adj_record_get(record, field).type;
    return (type == ADJ_VALUE_NUMBER || type == ADJ_VALUE_DISTANCE) && !strchr(text, '/');
}

static void write_cell(GString *csv, guint column, const char *text)
{
    if (column > 0)
        g_string_append_c(csv, ',');
    /* Some spreadsheets part cells at a semicolon too. */
    if (!strpbrk(text, ",;\"")) {
        g_string_append(csv, text);
        return;
    }
    gsize start = csv->len;
    gsize length = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(csv, start + length);
    csv_write(csv->str + start, length, text, strlen(text));
}

static void write_fields(GString *csv, const AdjContext *context, const GArray *columns,
                         const AdjRecord *unit)
{
    g_autofree AdjRecord *record = NULL;
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        const AdjRecord *owner = adj_army_above(context->state, unit, column->owner);
        if (!owner) {
            write_cell(csv, i, "");
            continue;
        }
        if (!record || record->key != owner->key) {
            g_free(record);
            record = adj_sequence_count_afresh(context, owner);
        }
        g_autofree char *text = cell_text(context, record, column->field);
        gboolean is_guarded = *text && !is_sum(record, column->field, text) && adj_cell_needs_guard(text);
        g_autofree char *cell = g_strconcat(is_guarded ? "'" : "", text, NULL);
        write_cell(csv, i, cell);
    }
}

char *adj_roster_to_csv(const AdjContext *context)
{
    g_autoptr(GArray) columns = choose_columns(context);
    g_autoptr(GHashTable) records = adj_records_column_write(context);
    gboolean has_records = g_hash_table_size(records) > 0;
    GString *csv = g_string_new(BYTE_ORDER_MARK);
    for (guint i = 0; i < columns->len; i++)
        write_cell(csv, i, g_array_index(columns, Column, i).header);
    if (has_records)
        write_cell(csv, columns->len, adj_records_column_header(context->system));
    g_string_append(csv, "\r\n");

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(context->state, unit, ADJ_WHO_UNIT));) {
        const GString *kept = g_hash_table_lookup(records, unit);
        write_fields(csv, context, columns, unit);
        if (has_records)
            write_cell(csv, columns->len, kept ? kept->str : "");
        g_string_append(csv, "\r\n");
    }
    return g_string_free(csv, FALSE);
}

gboolean adj_roster_export(const AdjContext *context, const char *path, GError **error)
{
    g_autofree char *csv = adj_roster_to_csv(context);

    return adj_output_write(path, ADJ_OUTPUT_ROSTER, csv, strlen(csv), error);
}
