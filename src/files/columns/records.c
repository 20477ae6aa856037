#include "files/columns/records.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/sequence.h"
#include "engine/order/lexer.h"
#include "engine/system.h"
#include "files/game/soundness.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

const AdjField adj_records_column = {"records", N_("Records that the rules keep"), ADJ_TYPE_TEXT,
                                     .flags = ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN};

const char *adj_records_column_header(const AdjSystem *system)
{
    g_autofree char *header = g_strjoin(".", system->id, adj_records_column.id, NULL);

    return adj_intern(header);
}

char *adj_roster_name_of(const AdjState *state, const AdjRecord *record)
{
    return record->who & ADJ_WHO_UNIT ? g_strdup(adj_record_label(record)) : adj_army_path(state, record);
}

static void write_pair(GString *cell, const char *id, const char *text)
{
    g_autofree char *quoted = adj_lex_quote(text);

    g_string_append_printf(cell, " %s=%s", id, quoted);
}

/* A value is written as in a game file, but for references: the field is given once with each name. */
static void write_field(GString *cell, const AdjState *state, const AdjField *field, AdjValue value)
{
    if (field->type != ADJ_TYPE_WHO) {
        g_autofree char *text = adj_value_encode(value);

        write_pair(cell, field->id, text);
        return;
    }
    for (guint i = 0; i < adj_list_length(value); i++) {
        g_autofree char *name = adj_roster_name_of(state, adj_state_get(state, adj_list_item(value, i).key));

        write_pair(cell, field->id, name);
    }
}

static void write_record(GString *cell, const AdjContext *context, const AdjRecord *record)
{
    g_autofree AdjRecord *afresh = adj_sequence_count_afresh(context, record);

    g_string_append_printf(cell, "%s%s", cell->len > 0 ? " " : "", record->kind->id);
    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        if (adj_record_has(afresh, field))
            write_field(cell, context->state, adj_kind_field(record->kind, field),
                        adj_record_get(afresh, field));
    }
}

/* The row of the unit that it is about, or of a formation's first; failing those, the roster's first. */
static const AdjRecord *row_for(const AdjState *state, const AdjRecord *record)
{
    const AdjRecord *subject = adj_state_get(state, adj_record_subject(record));
    if (subject != NULL && (subject->who & ADJ_WHO_UNIT))
        return subject;

    g_autoptr(GPtrArray) members = subject != NULL ? adj_army_members(state, subject, ADJ_WHO_UNIT) : NULL;
    if (members != NULL && members->len > 0)
        return adj_records_get(members, 0);
    return adj_state_next(state, NULL, ADJ_WHO_UNIT);
}

static void cell_free(gpointer cell)
{
    g_string_free(cell, TRUE);
}

GHashTable *adj_records_column_write(const AdjContext *context)
{
    const AdjState *state = context->state;
    GHashTable *cells = g_hash_table_new_full(NULL, NULL, NULL, cell_free);

    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));) {
        const AdjRecord *row = adj_record_is_bookkeeping(record) ? row_for(state, record) : NULL;

        if (row == NULL)
            continue;
        if (!g_hash_table_contains(cells, row))
            g_hash_table_insert(cells, ADJ_BORROWED(row), g_string_new(NULL));
        write_record(g_hash_table_lookup(cells, row), context, record);
    }
    return cells;
}

typedef struct {
    AdjSetup *setup;
    GHashTable *names;
    const char *at;
} Reader;

/* The caller frees it. NULL at the cell's end. */
static char *peek(Reader *reader)
{
    reader->at += strspn(reader->at, " ");
    return *reader->at ? g_strndup(reader->at, (gsize) (adj_lex_token_end(reader->at) - reader->at)) : NULL;
}

static gboolean read_value(const Reader *reader, AdjRecord *draft, guint index, const char *text,
                           GError **error)
{
    const AdjField *field = adj_kind_field(draft->kind, index);
    AdjValue value = adj_record_get(draft, index);

    if (field->type == ADJ_TYPE_WHO) {
        const AdjRecord *named = g_hash_table_lookup(reader->names, text);

        if (named == NULL || !(named->who & field->takes))
            return TRUE;
        if (adj_list_length(value) == ADJ_MAX_IN_A_VOLLEY)
            return adj_fail(error, _("The field “%s” can name at most %d."), field->id, ADJ_MAX_IN_A_VOLLEY);
        value =
            field->flags & ADJ_FIELD_LIST ? adj_list_append(value, adj_key(named->key)) : adj_key(named->key);
    } else if (strlen(text) > ADJ_MAX_TEXT_BYTES + 1 || !adj_value_decode(text, &value)) {
        return adj_fail(error, _("The field “%s” cannot hold “%s”."), field->id, text);
    } else if (!adj_value_check(&reader->setup->context, field, value, error)) {
        return FALSE;
    }
    adj_record_set(draft, index, value);
    return TRUE;
}

/* Reads up to the next record's kind. */
static gboolean read_fields(Reader *reader, AdjRecord *draft, GError **error)
{
    for (;;) {
        g_autofree char *token = peek(reader);
        const char *equals = token != NULL ? strchr(token, '=') : NULL;
        if (equals == NULL)
            return TRUE;

        g_autofree char *id = g_strndup(token, (gsize) (equals - token));
        g_autofree char *text = adj_lex_unquote(equals + 1, token + strlen(token));
        guint field = 0;
        if (!adj_kind_find_field(draft->kind, id, &field))
            return adj_fail(error, _("A record of the kind “%s” has no field “%s”."), draft->kind->id, id);
        if (!read_value(reader, draft, field, text, error))
            return FALSE;
        reader->at += strlen(token);
    }
}

gboolean adj_records_column_read(AdjSetup *setup, GHashTable *names, const char *cell, guint *n_left_out,
                                 GError **error)
{
    Reader reader = {setup, names, cell};

    for (;;) {
        g_autofree char *id = peek(&reader);
        if (id == NULL)
            return TRUE;

        const AdjKind *kind = adj_system_kind(setup->context.system, id);
        g_autofree AdjRecord *draft =
            kind != NULL ? adj_record_new(kind, adj_state_next_key(setup->state)) : NULL;
        reader.at += strlen(id);
        if (draft == NULL || !adj_record_is_bookkeeping(draft))
            return adj_fail(error, _("These rules keep no record of the kind “%s”."), id);
        if (draft->key > ADJ_MAX_RECORDS)
            return adj_fail(error, _("A game can have at most %d records."), ADJ_MAX_RECORDS);
        if (!read_fields(&reader, draft, error))
            return FALSE;
        if (adj_record_lacks_subject(draft))
            ++*n_left_out;
        else
            adj_state_put(setup->state, draft);
    }
}
