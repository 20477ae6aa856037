#include "engine/kit/checks.h"

#include "engine/kit/leaders.h"
#include "engine/system.h"

/* Oldest first. Free only the array. */
static GPtrArray *checks_of(const AdjState *state, AdjKey unit)
{
    GPtrArray *checks = adj_state_referrers(state, unit, ADJ_WHO_OTHER, ADJ_CHECK_UNIT);
    for (guint i = checks->len; i > 0; i--) {
        if (adj_records_get(checks, i - 1)->kind != &adj_check_kind)
            g_ptr_array_remove_index(checks, i - 1);
    }
    return checks;
}

static AdjRecord *create_check(AdjRun *run, AdjKey unit, const char *cause)
{
    AdjRecord *record = adj_run_create(run, &adj_check_kind);
    adj_record_set(record, ADJ_CHECK_UNIT, adj_key(unit));
    adj_record_set(record, ADJ_CHECK_CAUSE, adj_word(cause));
    return record;
}

/* The rows of one chart of words that the subject has. */
static void add_words(const AdjRun *run, const AdjSubject *unit, const char *chart_id, GArray *words)
{
    const AdjChart *chart = adj_charts_get(run->charts, chart_id);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        AdjTag tag = adj_charts_tag(run->charts, row->name);
        AdjValue word = adj_word(row->name);
        if (tag != ADJ_NO_TAG && adj_tags_have(&unit->tags, tag))
            g_array_append_val(words, word);
    }
}

void adj_run_owe_check(AdjRun *run, const AdjSubject *unit, AdjCheck check)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    add_words(run, unit, "situations", words);
    add_words(run, unit, "cover", words);
    AdjLeaders leaders = adj_run_leaders(run, adj_state_get(run->state, unit->key));

    AdjRecord *record = create_check(run, unit->key, check.cause);
    adj_record_set(record, ADJ_CHECK_LOSSES, adj_int(check.losses));
    adj_record_set(record, ADJ_CHECK_MODIFIER, adj_int(check.modifier));
    adj_record_set(record, ADJ_CHECK_WORDS, adj_list((const AdjValue *) words->data, words->len));
    if (!check.is_unled)
        adj_record_set(record, ADJ_CHECK_LEADER, adj_key(leaders.near.key));
    adj_record_set(record, ADJ_CHECK_SEEN, adj_flag(TRUE));
}

/* Formats 1 and 2 kept no circumstances: only a count, or a list of causes, in a field of the unit. */
static AdjValue checks_of_old(const AdjContext *context, const AdjRecord *unit)
{
    guint field = context->system->old_checks;
    return field != 0 ? adj_record_get(unit, field) : ADJ_NONE;
}

static AdjCheck pay_old_check(AdjRun *run, const AdjRecord *unit)
{
    AdjValue owed = checks_of_old(run->context, unit);
    AdjValue oldest = adj_list_item(owed, 0);
    if (owed.type == ADJ_VALUE_NUMBER)
        owed = adj_int(adj_value_int(owed) - 1);
    else
        owed = adj_list_remove(owed, oldest);
    adj_run_set(run, unit->key, run->context->system->old_checks, owed);
    return (AdjCheck){.cause = adj_value_word(oldest)};
}

AdjCheck adj_run_pay_check(AdjRun *run, const AdjRecord *unit)
{
    if (checks_of_old(run->context, unit).type != ADJ_VALUE_NONE)
        return pay_old_check(run, unit);
    g_autoptr(GPtrArray) checks = checks_of(run->state, unit->key);
    if (checks->len == 0)
        return (AdjCheck){0};

    const AdjRecord *check = adj_records_get(checks, 0);
    g_hash_table_insert(run->paying, GUINT_TO_POINTER(unit->key), ADJ_BORROWED(check));
    adj_run_discard(run, check->key);
    return (AdjCheck){.cause = adj_record_text(check, ADJ_CHECK_CAUSE),
                      .losses = adj_record_int(check, ADJ_CHECK_LOSSES),
                      .modifier = adj_record_int(check, ADJ_CHECK_MODIFIER)};
}

void adj_run_waive_checks(AdjRun *run, AdjKey unit)
{
    g_autoptr(GPtrArray) checks = checks_of(run->state, unit);
    for (guint i = 0; i < checks->len; i++)
        adj_run_discard(run, adj_records_get(checks, i)->key);
}

gboolean adj_owes_check(const AdjContext *context, const AdjRecord *unit)
{
    if (checks_of_old(context, unit).type != ADJ_VALUE_NONE)
        return TRUE;
    return adj_state_has_referrer(context->state, unit->key, &adj_check_kind, ADJ_CHECK_UNIT);
}

gboolean adj_party_owes_check(const AdjRun *run, const AdjParty *party)
{
    for (guint i = 0; i < party->count; i++) {
        if (adj_owes_check(run->context, party->members[i].unit))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *adj_units_owing_checks(const AdjContext *context)
{
    const AdjState *state = context->state;
    guint old = context->system->old_checks;
    GPtrArray *units = g_ptr_array_new();
    for (const AdjRecord *unit = NULL; old && (unit = adj_state_next_with(state, unit, ADJ_WHO_UNIT, old));)
        adj_records_add(units, unit);
    for (const AdjRecord *check = NULL; (check = adj_state_next(state, check, ADJ_WHO_OTHER));) {
        if (check->kind != &adj_check_kind)
            continue;
        const AdjRecord *unit = adj_state_get(state, adj_record_key(check, ADJ_CHECK_UNIT));
        if (unit && (unit->who & ADJ_WHO_UNIT))
            adj_records_add(units, unit);
    }
    return units;
}
