/* What an order's words say of each unit, and so how modifiers see it. */
#include "charts/ladder.h"
#include "engine/kit/memory.h"
#include "engine/resolve/run.h"
#include "model/counts.h"

gboolean adj_run_has_word(const AdjRun *run, const char *id)
{
    for (guint i = 0; i < run->order->words->len; i++)
        if (g_str_equal(g_array_index(run->order->words, AdjGivenWord, i).id, id))
            return TRUE;
    return FALSE;
}

/* Where an order has no target, all its words are the actors'. */
static gboolean is_for(const AdjRun *run, const AdjGivenWord *given, const AdjRecord *unit)
{
    if (given->subject != ADJ_NO_KEY)
        return given->subject == unit->key ||
               adj_army_is_under(run->state, unit, adj_state_get(run->state, given->subject));
    int slot = adj_procedure_slot_for(run->order->procedure, ADJ_ROLE_TARGET);
    if (slot < 0 || run->order->slots[slot].named->len == 0)
        return TRUE;
    return adj_party_has(run->parties[slot], unit->key) ==
           (adj_words_find(run->words, given->id)->owner == ADJ_OWNER_TARGET);
}

gboolean adj_run_word_is_for(const AdjRun *run, const char *id, const AdjRecord *unit)
{
    for (guint i = 0; i < run->order->words->len; i++) {
        const AdjGivenWord *given = &g_array_index(run->order->words, AdjGivenWord, i);
        if (g_str_equal(given->id, id) && is_for(run, given, unit))
            return TRUE;
    }
    return FALSE;
}

static void untag_group(const AdjRun *run, const char *chart_id, AdjSubject *subject)
{
    const AdjChart *group = adj_charts_get(run->charts, chart_id);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(group, row));)
        adj_subject_tag(subject, run->charts, row->name, FALSE);
}

/* A word takes the place of the others of its group, and of the unit's lasting one. */
static void tag_word(const AdjRun *run, const AdjWord *word, AdjSubject *subject)
{
    if (word->group)
        untag_group(run, word->group, subject);
    adj_tags_put(&subject->tags, adj_charts_tag(run->charts, word->id), TRUE);
    adj_tags_put(&subject->seen, adj_charts_tag(run->charts, word->id), TRUE);
}

static void tag_words(const AdjRun *run, const AdjRecord *unit, gboolean by_name, AdjSubject *subject)
{
    for (guint i = 0; i < run->order->words->len; i++) {
        const AdjGivenWord *given = &g_array_index(run->order->words, AdjGivenWord, i);
        if ((given->subject != ADJ_NO_KEY) == by_name && is_for(run, given, unit))
            tag_word(run, adj_words_find(run->words, given->id), subject);
    }
}

gboolean adj_run_is_outflanked(const AdjRun *run, const AdjRecord *unit)
{
    return adj_run_word_is_for(run, "flank", unit) || adj_run_word_is_for(run, "rear", unit);
}

const char *adj_run_standing_cover(const AdjRun *run, const AdjRecord *unit)
{
    const char *cover = adj_record_text(unit, ADJ_UNIT_COVER);
    if (!cover)
        return NULL;
    gboolean faces_front = adj_cell_int(adj_charts_cell(run->charts, "cover", cover, "faces-front"));
    return faces_front && adj_run_is_outflanked(run, unit) ? NULL : cover;
}

static const char *state_counted_as(const AdjCharts *charts, const char *state)
{
    return adj_morale_row(charts, adj_rung_morale(charts, adj_rung_named(charts, state)))->name;
}

static void tag_fields(const AdjRun *run, const AdjRecord *unit, AdjSubject *subject)
{
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        AdjValue value = adj_record_get(unit, field);
        if (value.type == ADJ_VALUE_NONE)
            continue;
        const char *word = adj_value_word(value);
        if (value.type == ADJ_VALUE_FLAG)
            word = adj_kind_field(unit->kind, field)->id;
        else if (field == ADJ_UNIT_COVER && (unit->who & ADJ_WHO_UNIT))
            word = adj_run_standing_cover(run, unit);
        else if (field == ADJ_UNIT_MORALE && (unit->who & ADJ_WHO_UNIT))
            adj_subject_tag(subject, run->charts, state_counted_as(run->charts, word), TRUE);
        adj_subject_tag(subject, run->charts, word, TRUE);
    }
}

/* A check that has waited is taken where the unit stood when it fell due. */
static void tag_owed_check(const AdjRun *run, AdjSubject *subject)
{
    const AdjRecord *check = g_hash_table_lookup(run->paying, GUINT_TO_POINTER(subject->key));
    if (!check || !adj_record_flag(check, ADJ_CHECK_SEEN))
        return;
    AdjValue words = adj_record_get(check, ADJ_CHECK_WORDS);
    untag_group(run, "cover", subject);
    for (guint i = 0; i < adj_list_length(words); i++)
        adj_subject_tag(subject, run->charts, adj_value_word(adj_list_item(words, i)), TRUE);
}

static AdjUnitAmounts amounts_of(const AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *leader = unit->who == ADJ_WHO_LEADER ? unit : adj_unit_commander(run->state, unit);
    const AdjRecord *check = g_hash_table_lookup(run->paying, GUINT_TO_POINTER(unit->key));
    return (AdjUnitAmounts){
        .strength = adj_record_int(unit, ADJ_UNIT_STRENGTH),
        .full_strength = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH),
        .lost = adj_unit_losses(unit),
        .just_lost = check ? adj_record_int(check, ADJ_CHECK_LOSSES) : 0,
        .stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS),
        .rating = leader ? adj_record_int(leader, ADJ_UNIT_RATING) : 0,
    };
}

static void tag_marks(const AdjRun *run, const AdjRecord *record, AdjSubject *subject)
{
    AdjValue marks = adj_record_marks(record);
    for (guint i = 0; i < adj_pairs_length(marks); i++)
        adj_subject_tag(subject, run->charts, adj_pairs_word(marks, i), TRUE);
}

/* A formation's marks count for all that is in it. */
static void take_counts_and_marks(const AdjRun *run, const AdjRecord *record, AdjSubject *subject)
{
    subject->amounts.counts = adj_record_counts(record);
    tag_marks(run, record, subject);
    for (const AdjRecord *above = record; (above = adj_army_parent(run->state, above));)
        tag_marks(run, adj_run_record(run, above->key), subject);
}

/* Charts that he kept from an earlier release may have a word of his own by that name, which keeps its sense.
 */
static void tag_unless_his(const AdjCharts *charts, const char *word, gboolean on, AdjSubject *subject)
{
    static const char *const lists[] = {"situations", "cover", "grades"};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        if (adj_chart_row(adj_charts_get(charts, lists[i]), word))
            return;
    adj_subject_tag(subject, charts, word, on);
}

static void tag_turn(const AdjRun *run, const AdjRecord *unit, AdjSubject *subject)
{
    tag_unless_his(run->charts, ADJ_IDLE, adj_is_idle(unit), subject);
    tag_unless_his(run->charts, ADJ_FOUGHT, adj_has_fought(unit), subject);
}

AdjSubject adj_run_subject(const AdjRun *run, const AdjRecord *unit)
{
    AdjSubject subject = {.key = unit->key};
    if (unit->who & ADJ_WHO_UNIT)
        subject.amounts = amounts_of(run, unit);
    if (unit->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION))
        take_counts_and_marks(run, unit, &subject);
    tag_fields(run, unit, &subject);
    if (unit->who & ADJ_WHO_UNIT)
        tag_turn(run, unit, &subject);
    tag_owed_check(run, &subject);
    tag_words(run, unit, FALSE, &subject);
    tag_words(run, unit, TRUE, &subject);
    return subject;
}
