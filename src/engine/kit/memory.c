#include "engine/kit/memory.h"

#include "model/counts.h"

static AdjValue word_for(AdjDeed deed)
{
    return adj_word(adj_unit_fields[deed].id);
}

void adj_run_remember(AdjRun *run, AdjKey unit, AdjDeed deed)
{
    AdjRecord *record = adj_run_edit(run, unit);
    AdjRunDeed done = {unit, deed};
    g_array_append_val(run->deeds, done);
    adj_record_set(record, deed, adj_flag(TRUE));
    if (deed < ADJ_DEED_BUSY)
        adj_record_set(record, ADJ_DEED_BUSY, adj_flag(TRUE));
}

void adj_run_remember_party(AdjRun *run, const AdjParty *party, AdjDeed deed)
{
    for (guint i = 0; i < party->count; i++)
        adj_run_remember(run, party->members[i].unit->key, deed);
}

gboolean adj_did_this_phase(const AdjRecord *unit, AdjDeed deed)
{
    return adj_record_flag(unit, deed);
}

gboolean adj_did_this_turn(const AdjRecord *unit, AdjDeed deed)
{
    if (adj_did_this_phase(unit, deed))
        return TRUE;
    return adj_record_has(unit, ADJ_UNIT_EARLIER) &&
           adj_list_contains(adj_record_get(unit, ADJ_UNIT_EARLIER), word_for(deed));
}

gboolean adj_has_fought(const AdjRecord *unit)
{
    return adj_did_this_turn(unit, ADJ_DEED_FIRED) || adj_did_this_turn(unit, ADJ_DEED_CHARGED) ||
           adj_did_this_turn(unit, ADJ_DEED_SHOT_AT) || adj_did_this_turn(unit, ADJ_DEED_CHECKED);
}

gboolean adj_is_idle(const AdjRecord *unit)
{
    return !adj_did_this_turn(unit, ADJ_DEED_BUSY) && !adj_has_fought(unit);
}

void adj_run_warn_of_repeat(AdjRun *run, const AdjParty *party, AdjDeed deed, const AdjPhrase *warning,
                            AdjExcuse is_excused)
{
    g_autoptr(GArray) again = adj_list_begin();

    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_did_this_phase(unit, deed) && !(is_excused && is_excused(run, unit)))
            adj_list_add(again, adj_key(unit->key));
    }
    if (again->len > 0)
        adj_run_warn(run, ADJ_SAY(*warning, again->len == party->count ? party->names : adj_list_end(again)));
}

static void keep_for_the_turn(AdjRun *run, const AdjRecord *unit)
{
    gboolean has_news = FALSE;
    for (AdjDeed deed = ADJ_DEED_MOVED; deed <= ADJ_DEED_CHECKED; deed++)
        has_news |= adj_did_this_phase(unit, deed);
    if (!has_news)
        return;

    AdjValue deeds[ADJ_UNIT_N_FIELDS];
    guint count = 0;
    for (AdjDeed deed = ADJ_DEED_MOVED; deed <= ADJ_DEED_CHECKED; deed++) {
        if (adj_did_this_turn(unit, deed))
            deeds[count++] = word_for(deed);
    }
    adj_run_set(run, unit->key, ADJ_UNIT_EARLIER, adj_list(deeds, count));
}

static gboolean ends(const AdjKind *kind, guint field, AdjFieldFlags lifetimes)
{
    return (adj_kind_field(kind, field)->flags & lifetimes) != 0;
}

/* Adds a record once for each field of it that ends. */
static void find_ending(const AdjState *state, AdjWho who, AdjFieldFlags lifetimes, GPtrArray *found)
{
    const AdjRecord *first = adj_state_next(state, NULL, who);
    for (guint field = 0; first && field < adj_kind_n_fields(first->kind); field++) {
        if (!ends(first->kind, field, lifetimes))
            continue;
        for (const AdjRecord *record = NULL; (record = adj_state_next_with(state, record, who, field));)
            adj_records_add(found, record);
    }
}

static void clear_fields(AdjRun *run, const AdjRecord *record, AdjFieldFlags lifetimes)
{
    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        if (adj_record_has(record, field) && ends(record->kind, field, lifetimes))
            adj_run_set(run, record->key, field, ADJ_NONE);
    }
}

static gboolean has_field_that_ends(const AdjKind *kind, AdjFieldFlags lifetimes)
{
    for (guint field = 0; field < adj_kind_n_fields(kind); field++) {
        if (ends(kind, field, lifetimes))
            return TRUE;
    }
    return FALSE;
}

static void forget_phase(AdjRun *run, gboolean ends_turn)
{
    const AdjState *state = run->state;
    AdjFieldFlags lifetimes = ADJ_FIELD_OF_THE_PHASE | (ends_turn ? ADJ_FIELD_OF_THE_TURN : 0);
    g_autoptr(GPtrArray) ending = g_ptr_array_new();

    find_ending(state, ADJ_WHO_GAME, lifetimes, ending);
    find_ending(state, ADJ_WHO_FORMATION, lifetimes, ending);
    find_ending(state, ADJ_WHO_UNIT, lifetimes, ending);
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));) {
        if (has_field_that_ends(record->kind, lifetimes))
            adj_records_add(ending, record);
    }
    adj_records_sort(ending);

    for (guint i = 0; i < ending->len; i++) {
        const AdjRecord *record = adj_records_get(ending, i);
        if (i > 0 && record == adj_records_get(ending, i - 1))
            continue;
        if ((record->who & ADJ_WHO_UNIT) && !ends_turn)
            keep_for_the_turn(run, record);
        if (record->who == ADJ_WHO_OTHER)
            adj_run_discard(run, record->key);
        else
            clear_fields(run, record, lifetimes);
    }
}

AdjValue adj_marks_outlasting(AdjValue marks, AdjPassing passing)
{
    if (passing.brings_night)
        marks = adj_marks_without(marks, ADJ_UNTIL_NIGHT);
    return passing.ends_phase ? adj_marks_after(marks, passing.ends_turn ? ADJ_UNTIL_TURN : ADJ_UNTIL_PHASE)
                              : marks;
}

static void wear_off_marks(AdjRun *run, AdjWho who, guint field)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next_with(run->state, record, who, field));) {
        AdjValue kept = adj_marks_outlasting(adj_record_marks(record), run->passing);
        if (!adj_value_equal(kept, adj_record_marks(record)))
            adj_run_set(run, record->key, field, kept);
    }
}

void adj_run_pass_time(AdjRun *run, AdjPassing passing)
{
    run->passing = passing;
    if (passing.ends_phase)
        forget_phase(run, passing.ends_turn);
    wear_off_marks(run, ADJ_WHO_FORMATION, ADJ_FORMATION_MARKS);
    wear_off_marks(run, ADJ_WHO_UNIT, ADJ_UNIT_MARKS);
}
