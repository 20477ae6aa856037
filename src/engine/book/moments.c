#include "engine/book/moments.h"

#include "engine/book/happenings.h"
#include "engine/book/notes.h"
#include "engine/book/owed.h"
#include "engine/kit/memory.h"
#include "engine/kit/sequence.h"
#include "engine/phrases.h"
#include "model/counts.h"
#include "model/limits.h"

/* Past so many, those for whom one table is played are counted and not named. */
enum { MOST_NAMED = 6 };

typedef struct {
    AdjRun *run;
    AdjWatch *watch;
    GHashTable *played;    /* a table's row and a key, as one number */
    guint first_unchained; /* of the run's drafts */
} Aftermath;

void adj_run_extend_chain(AdjRun *run, AdjValue tables)
{
    for (guint i = 0; i < adj_list_length(tables); i++) {
        if (!adj_list_contains(run->chain, adj_list_item(tables, i)))
            run->chain = adj_list_append(run->chain, adj_list_item(tables, i));
    }
}

/* ---- For whom a table is played ---- */

static void add_everyone(const AdjRun *run, const AdjBookTable *table, const AdjHappening *time,
                         GArray *cases)
{
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(run->state, record, adj_table_level(table)));) {
        AdjHappening own = {time->moment, .unit = record->key};
        if (adj_run_has_troops(run, record))
            g_array_append_val(cases, own);
    }
}

/* A check that was owed has its own chain, whatever others are taken with it. */
static AdjValue chain_of(const AdjRun *run, const AdjHappening *happening, AdjValue chain)
{
    const AdjRecord *check = g_hash_table_lookup(run->paying, GUINT_TO_POINTER(happening->unit));
    if (check && g_str_equal(happening->moment, "after-check"))
        return adj_record_get(check, ADJ_CHECK_CHAIN);
    return chain;
}

static gboolean is_in_chain(const AdjBookTable *table, AdjValue chain)
{
    return adj_list_contains(chain, adj_word(table->row->name));
}

/* A leader's fall befalls the unit that he was with, and the formations that he belongs to. */
static const AdjRecord *whom_it_befalls(const AdjState *state, const AdjBookTable *table, AdjKey key)
{
    const AdjRecord *unit = adj_state_get(state, key);
    if (table->played_for == ADJ_FOR_UNIT && adj_record_has(unit, ADJ_UNIT_ATTACHED))
        return adj_state_get(state, adj_record_key(unit, ADJ_UNIT_ATTACHED));
    return adj_army_above(state, unit, adj_table_level(table));
}

/* AdjHappening: one for each unit or formation, with the losses of all its units together. */
static GArray *cases_for(const AdjRun *run, const AdjBookTable *table, const GArray *news, AdjValue chain)
{
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(AdjHappening));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < news->len; i++) {
        AdjHappening happening = g_array_index(news, AdjHappening, i);
        if (!g_str_equal(happening.moment, table->moment->row->name) ||
            is_in_chain(table, chain_of(run, &happening, chain)) ||
            !g_hash_table_add(counted, GUINT_TO_POINTER(happening.unit)))
            continue;
        if (happening.unit == ADJ_NO_KEY) {
            add_everyone(run, table, &happening, cases);
            continue;
        }
        const AdjRecord *who = whom_it_befalls(run->state, table, happening.unit);
        if (!who || (table->played_for != ADJ_FOR_UNIT && !adj_run_has_troops(run, who)))
            continue;
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, who));
        if (place > 0) {
            g_array_index(cases, AdjHappening, place - 1).losses += happening.losses;
            continue;
        }
        happening.unit = who->key;
        if (!table->moment->enemy)
            happening.enemy = ADJ_NO_KEY;
        g_array_append_val(cases, happening);
        g_hash_table_insert(places, ADJ_BORROWED(who), GUINT_TO_POINTER(cases->len));
    }
    return cases;
}

/* ---- What it sees ---- */

static gboolean passes_time(const AdjRun *run)
{
    return run->passing.ends_phase || run->passing.brings_night;
}

/* `next` has forgotten what lasted for the phase or the turn, but their ends are moments that still know it.
 */
static AdjRecord *as_time_ended(const AdjRun *run, AdjKey key)
{
    const AdjRecord *before = adj_state_get(run->state, key);
    AdjRecord *record = adj_record_copy(adj_run_record(run, key));
    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        if (adj_kind_field(record->kind, field)->flags & (ADJ_FIELD_OF_THE_PHASE | ADJ_FIELD_OF_THE_TURN))
            adj_record_set(record, field, adj_record_get(before, field));
    }
    return record;
}

static void tag_marks_that_ended(const AdjRun *run, const AdjRecord *before, AdjSubject *subject)
{
    AdjValue marks = adj_record_marks(before);
    if (marks.type == ADJ_VALUE_NONE)
        return;
    AdjValue kept = adj_marks_outlasting(marks, run->passing);
    for (guint i = 0; i < adj_pairs_length(marks); i++) {
        if (adj_pairs_get(kept, adj_pairs_word(marks, i)).type == ADJ_VALUE_NONE)
            adj_subject_tag(subject, run->charts, adj_pairs_word(marks, i), TRUE);
    }
}

static AdjSubject subject_of(const AdjRun *run, AdjKey key)
{
    if (!passes_time(run))
        return adj_run_book_subject(run, adj_run_record(run, key));
    g_autofree AdjRecord *record = as_time_ended(run, key);
    AdjSubject subject = adj_run_book_subject(run, record);
    for (const AdjRecord *before = adj_state_get(run->state, key); before;
         before = adj_army_parent(run->state, before))
        tag_marks_that_ended(run, before, &subject);
    return subject;
}

static AdjOccasion occasion_of(const AdjRun *run, const AdjHappening *happening)
{
    AdjOccasion occasion = {.cast[ADJ_THE_UNIT] = subject_of(run, happening->unit)};
    AdjSubject *unit = &occasion.cast[ADJ_THE_UNIT];

    adj_subject_tag(unit, run->charts, adj_sequence_phase(run->context)->name, TRUE);
    unit->amounts.just_lost = MIN(happening->losses, ADJ_MAX_COUNT);
    if (happening->losses > 0)
        occasion.amounts = adj_pairs_with(ADJ_NONE, ADJ_JUST_LOST, adj_int(unit->amounts.just_lost));
    if (happening->enemy != ADJ_NO_KEY)
        occasion.cast[ADJ_THE_ENEMY] = subject_of(run, happening->enemy);
    return occasion;
}

static gboolean applies(const AdjBookTable *table, const AdjOccasion *occasion)
{
    const AdjSubject *enemy = &occasion->cast[ADJ_THE_ENEMY];
    return adj_subject_meets(&table->row->condition, &occasion->cast[ADJ_THE_UNIT],
                             enemy->key != ADJ_NO_KEY ? enemy : NULL);
}

/* ---- Playing ---- */

static gboolean is_first_time(Aftermath *aftermath, const AdjBookTable *table, AdjKey key)
{
    guint64 both = (guint64) table->row->index << 32 | key;
    return g_hash_table_add(aftermath->played, g_memdup2(&both, sizeof both));
}

/* Each volley, check, fight, rout and fall is a roll of its own. The other moments are about how things
 * stand, so a roll that is still owed from the last time will do. */
static gboolean is_owed_already(const AdjRun *run, const AdjBookTable *table, AdjKey key)
{
    gboolean is_a_standing = passes_time(run) || g_str_equal(table->moment->row->name, "formation-losses");
    return is_a_standing && adj_run_owed_roll(run, key, table);
}

static void tell_of_owing(AdjRun *run, const AdjBookTable *table, const GArray *names)
{
    if (names->len > MOST_NAMED)
        adj_run_say(run,
                    ADJ_SAY(adj_say_rolls_fall_due, adj_int((int) names->len), adj_book_name(table->row)));
    else if (names->len > 0)
        adj_run_say(run, ADJ_SAY(adj_say_must_roll, adj_list_end(names), adj_book_name(table->row)));
}

/* The working is kept only for the first few of a crowd. */
static void act(AdjRun *run, const AdjBookTable *table, const AdjOccasion *occasion, gboolean is_in_a_crowd)
{
    AdjEntry *entry = run->ruling->entry;
    AdjScene scene = adj_occasion_scene(occasion, run->charts);
    AdjPlayed played;
    guint n_lines = entry->lines->len;

    adj_book_play_table(run->work, &scene, table->row->name, &played);
    if (is_in_a_crowd)
        g_array_set_size(entry->lines, n_lines);
    for (guint whom = 0; whom < ADJ_N_CAST; whom++)
        adj_run_strike(run, occasion->cast[whom].key, &played.blows[whom]);
    adj_run_write_notes(run);
}

static gboolean tell_of_one_count(const AdjMessage *one, const AdjMessage *other)
{
    gboolean is_of_a_count = one->phrase == &adj_say_count_rises || one->phrase == &adj_say_count_falls;
    return is_of_a_count && one->phrase == other->phrase && adj_value_equal(one->args[1], other->args[1]);
}

/* Takes out the later sentences that tell of the same count as that one, and gives their number. */
static int drop_the_like(GArray *summary, guint place)
{
    AdjMessage *sentences = &g_array_index(summary, AdjMessage, 0);
    guint kept = place + 1;
    for (guint i = place + 1; i < summary->len; i++) {
        if (!tell_of_one_count(&sentences[place], &sentences[i]))
            sentences[kept++] = sentences[i];
    }
    int dropped = (int) (summary->len - kept);
    g_array_set_size(summary, kept);
    return dropped;
}

/* A crowd's counts would be a page of sentences that ask nothing of the players, so each count has one. */
static void sum_up_counts(GArray *summary, guint first_said)
{
    for (guint i = first_said; i < summary->len; i++) {
        AdjMessage first = g_array_index(summary, AdjMessage, i);
        int others = tell_of_one_count(&first, &first) ? drop_the_like(summary, i) : 0;
        const AdjPhrase *phrase =
            first.phrase == &adj_say_count_rises ? &adj_say_counts_rise : &adj_say_counts_fall;
        if (others > 0)
            g_array_index(summary, AdjMessage, i) =
                ADJ_SAY(*phrase, adj_int(others), first.args[0], first.args[1]);
    }
}

/* The checks that have been owed since the last call were brought on by that chain. */
static void chain_checks(Aftermath *aftermath, AdjValue chain)
{
    AdjRun *run = aftermath->run;
    for (; aftermath->first_unchained < run->drafts->len; aftermath->first_unchained++) {
        AdjRecord *draft = g_ptr_array_index(run->drafts, aftermath->first_unchained);
        if (draft->kind == &adj_check_kind && adj_record_has(draft, ADJ_CHECK_UNIT))
            adj_record_set(draft, ADJ_CHECK_CHAIN, chain);
    }
}

static void play_moments(Aftermath *aftermath, AdjValue chain);

static void play_table(Aftermath *aftermath, const AdjBookTable *table, const GArray *news, AdjValue chain)
{
    AdjRun *run = aftermath->run;
    g_autoptr(GArray) cases = cases_for(run, table, news, chain);
    g_autoptr(GArray) names = adj_list_begin();
    gboolean needs_dice = cases->len > 0 && adj_table_needs_dice(run->charts, table);
    guint first_said = run->ruling->entry->summary->len;

    for (guint i = 0; i < cases->len; i++) {
        const AdjHappening *happening = &g_array_index(cases, AdjHappening, i);
        AdjOccasion occasion = occasion_of(run, happening);
        if (!applies(table, &occasion) || !is_first_time(aftermath, table, happening->unit) ||
            is_owed_already(run, table, happening->unit))
            continue;
        if (needs_dice)
            adj_run_owe_roll(run, table, &occasion, chain_of(run, happening, chain));
        else
            act(run, table, &occasion, names->len >= MOST_NAMED);
        adj_list_add(names, adj_key(happening->unit));
    }
    if (!needs_dice && names->len > MOST_NAMED)
        sum_up_counts(run->ruling->entry->summary, first_said);
    if (needs_dice)
        tell_of_owing(run, table, names);
    else if (names->len > 0)
        play_moments(aftermath, adj_list_append(chain, adj_word(table->row->name)));
}

static void play_moments(Aftermath *aftermath, AdjValue chain)
{
    const GPtrArray *moments = aftermath->run->charts->book->moments;
    g_autoptr(GArray) news = adj_watch_news(aftermath->watch);

    chain_checks(aftermath, chain);
    for (guint m = 0; news->len > 0 && m < moments->len; m++) {
        const AdjMoment *moment = moments->pdata[m];
        for (guint t = 0; moment->kind == ADJ_MOMENT_AFTER && t < moment->tables->len; t++)
            play_table(aftermath, moment->tables->pdata[t], news, chain);
    }
}

static gboolean has_after_tables(const AdjCharts *charts)
{
    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *table = charts->book->tables->pdata[i];
        if (table->moment && table->moment->kind == ADJ_MOMENT_AFTER)
            return TRUE;
    }
    return FALSE;
}

void adj_run_after_moments(AdjRun *run)
{
    if (run->order->procedure->purpose != ADJ_FOR_PLAY || !has_after_tables(run->charts))
        return;
    g_autoptr(AdjWatch) watch = adj_watch_new(run);
    g_autoptr(GHashTable) played = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Aftermath aftermath = {run, watch, played, 0};

    for (guint i = 0; i < run->drafts->len; i++) {
        const AdjRecord *was = adj_state_get(run->state, adj_records_get(run->drafts, i)->key);
        if (was && was->kind == &adj_check_kind)
            adj_run_extend_chain(run, adj_record_get(was, ADJ_CHECK_CHAIN));
    }
    play_moments(&aftermath, run->chain);
}
