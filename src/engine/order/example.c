#include "engine/order/example.h"

#include <string.h>

#include "engine/order/who.h"

typedef struct {
    const AdjState *state;
    const AdjCharts *charts;
    gboolean keeps_names;   /* it is only trying whether the example's own will do */
    gboolean is_miscast;    /* and they will not */
    const AdjRecord *first; /* to be named; the rest are its friends, unless they are targets */
    GHashTable *parts;      /* from a name in the example to the AdjRecord that plays it */
} Casting;

static gboolean is_cast(gpointer name, gpointer record, gpointer wanted)
{
    return record == wanted;
}

static gboolean suits_side(const Casting *casting, const AdjRecord *record, gboolean is_enemy)
{
    const AdjRecord *friends = adj_army_side(casting->state, casting->first);
    const AdjRecord *side = adj_army_side(casting->state, record);

    return !friends || !side || (side != friends) == is_enemy;
}

static gboolean can_play(const Casting *casting, const AdjRecord *record, gboolean is_enemy)
{
    if ((record->who & ADJ_WHO_UNIT) && adj_record_flag(record, ADJ_UNIT_REMOVED))
        return FALSE;
    if (g_hash_table_find(casting->parts, is_cast, ADJ_BORROWED(record)))
        return FALSE;
    return suits_side(casting, record, is_enemy);
}

static gboolean is_on_table(const AdjState *state, const AdjRecord *record)
{
    return !(record->who & ADJ_WHO_UNIT) || adj_unit_is_present(state, record);
}

/* A label is replaced by a label and a name by a name, where the slot takes both. */
static const AdjRecord *find_player(const Casting *casting, const char *name, AdjWho takes, gboolean is_enemy)
{
    const AdjWho by_label[] = {ADJ_WHO_REGIMENT, ADJ_WHO_UNIT, takes};
    const AdjWho by_name[] = {ADJ_WHO_BRIGADE, ADJ_WHO_DIVISION, takes};

    for (gsize i = 0; i < G_N_ELEMENTS(by_label); i++) {
        AdjWho who = takes & (g_ascii_isdigit(*name) ? by_label[i] : by_name[i]);
        /* A formation of the wrong side, whose other units need not be asked. */
        const AdjRecord *passed = NULL;

        for (const AdjRecord *record = NULL; (record = adj_state_next(casting->state, record, who));) {
            const AdjRecord *parent = adj_army_parent(casting->state, record);

            if (parent && parent == passed)
                continue;
            if (!suits_side(casting, record, is_enemy))
                passed = parent;
            else if (can_play(casting, record, is_enemy) && is_on_table(casting->state, record))
                return record;
        }
    }
    return NULL;
}

static char *cast_name(Casting *casting, const char *name, const AdjField *field, gboolean is_enemy)
{
    const AdjRecord *record = casting->keeps_names ? adj_who_find(casting->state, name, field->takes, NULL)
                                                   : find_player(casting, name, field->takes, is_enemy);
    if (!record || !can_play(casting, record, is_enemy)) {
        casting->is_miscast = TRUE;
        return g_utf8_strup(adj_translate(field->label), -1);
    }

    g_hash_table_insert(casting->parts, g_strdup(name), ADJ_BORROWED(record));
    if (!casting->first)
        casting->first = record;
    return adj_who_to_text(casting->state, record);
}

static char *cast_names(Casting *casting, const char *joined, const AdjField *field, gboolean is_enemy)
{
    g_auto(GStrv) names = g_strsplit(joined, "+", -1);

    for (char **name = names; *name; name++) {
        g_autofree char *declared = *name;
        *name = cast_name(casting, declared, field, is_enemy);
    }
    return g_strjoinv("+", names);
}

/* `102:flank` and `like=205` name someone too. */
static char *cast_tail(Casting *casting, const AdjProcedure *procedure, const char *word)
{
    gsize length = strcspn(word, ":=");
    g_autofree char *head = g_strndup(word, length);
    const AdjRecord *owner = g_hash_table_lookup(casting->parts, head);
    const AdjField *input = adj_procedure_input(procedure, head);

    if (word[length] == ':' && owner) {
        g_autofree char *who = adj_who_to_text(casting->state, owner);
        return g_strconcat(who, word + length, NULL);
    }
    if (word[length] == '=' && input && input->type == ADJ_TYPE_WHO) {
        g_autofree char *who = cast_names(casting, word + length + 1, input, FALSE);
        return g_strconcat(head, "=", who, NULL);
    }
    return g_strdup(word);
}

/* A word that these charts do not have is replaced by one that they do. */
static char *cast_word(Casting *casting, const char *word, const AdjField *field)
{
    const AdjChart *chart = field->charts ? adj_charts_get(casting->charts, field->charts) : NULL;
    const AdjHeading *last = chart ? adj_chart_last_row(chart) : NULL;
    if (!last || adj_chart_match_row(chart, word))
        return g_strdup(word);
    casting->is_miscast = TRUE;
    return g_strdup(last->name);
}

static char *cast_example(Casting *casting, const AdjProcedure *procedure)
{
    g_auto(GStrv) words = g_strsplit(procedure->example, " ", -1);
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const AdjSlot *slot = procedure->slots;

    casting->parts = parts;
    for (char **word = words + 1; *word; word++) {
        if (slot->field.id && g_strcmp0(*word, slot->preposition) == 0)
            continue;

        gboolean fills_slot = slot->field.id && !strpbrk(*word, ":=");
        g_autofree char *declared = *word;
        if (fills_slot && slot->field.type == ADJ_TYPE_WHO)
            *word = cast_names(casting, declared, &slot->field, slot->role == ADJ_ROLE_TARGET);
        else if (fills_slot && slot->field.type == ADJ_TYPE_WORD)
            *word = cast_word(casting, declared, &slot->field);
        else
            *word = cast_tail(casting, procedure, declared);
        if (fills_slot)
            slot++;
    }
    return g_strjoinv(" ", words);
}

char *adj_procedure_example(const AdjContext *context, const AdjProcedure *procedure)
{
    Casting declared = {context->state, context->charts, .keeps_names = TRUE};
    Casting afresh = {context->state, context->charts, .keeps_names = FALSE};

    g_free(cast_example(&declared, procedure));
    return declared.is_miscast ? cast_example(&afresh, procedure) : g_strdup(procedure->example);
}
