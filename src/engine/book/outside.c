#include "engine/book/outside.h"

#include "engine/book/notes.h"
#include "engine/book/reach.h"
#include "engine/kit/leaders.h"
#include "engine/kit/memory.h"
#include "engine/kit/troops.h"
#include "engine/system.h"
#include "model/counts.h"

/* ---- Who takes part ---- */

int adj_book_losses(const AdjContext *context, const AdjRecord *unit)
{
    if (!unit || !(unit->who & ADJ_WHO_TROOPS))
        return 0;
    if (adj_system_has_strengths(context->system))
        return adj_unit_losses(unit);
    return adj_rung_is_broken(context->charts, adj_rung_of(context->charts, unit));
}

static AdjUnitAmounts strength_of(const AdjContext *context, const AdjRecord *unit)
{
    int lost = adj_book_losses(context, unit);
    if (!adj_system_has_strengths(context->system))
        return (AdjUnitAmounts){.strength = 1 - lost, .full_strength = 1, .lost = lost};
    return (AdjUnitAmounts){.strength = adj_record_int(unit, ADJ_UNIT_STRENGTH),
                            .full_strength = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH),
                            .lost = lost,
                            .stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS)};
}

static int stands_of(const AdjContext *context, const AdjRecord *unit)
{
    g_autoptr(AdjView) view = adj_view_new(context, unit);
    int stands = 0;
    for (guint i = 0; i < view->stands->len; i++)
        stands += g_array_index(view->stands, AdjStand, i).present > 0;
    return stands;
}

static AdjSubject formation_subject(const AdjRun *run, const AdjRecord *formation)
{
    AdjSubject subject = adj_run_subject(run, formation);
    AdjUnitAmounts *sum = &subject.amounts;
    const AdjRecord *leader = adj_formation_leader(run->state, formation);
    g_autoptr(GPtrArray) members = adj_army_members(run->state, formation, ADJ_WHO_UNIT | ADJ_WHO_FORMATION);

    *sum = (AdjUnitAmounts){.rating = leader ? adj_record_int(leader, ADJ_UNIT_RATING) : 0};
    gboolean has_fought = FALSE;
    gboolean is_idle = TRUE;
    g_autoptr(AdjCountSum) counts = adj_count_sum_new();
    adj_count_sum_add(counts, formation);
    for (guint i = 0; i < members->len; i++) {
        const AdjRecord *member = adj_run_record(run, adj_records_get(members, i)->key);
        adj_count_sum_add(counts, member);
        if (!(member->who & ADJ_WHO_TROOPS))
            continue;
        /* The state still remembers a turn that the run is ending. */
        has_fought |= adj_has_fought(member) || adj_has_fought(adj_records_get(members, i));
        is_idle &= adj_is_idle(member) && adj_is_idle(adj_records_get(members, i));
        AdjUnitAmounts part = strength_of(run->context, member);
        sum->strength += part.strength;
        sum->full_strength += part.full_strength;
        sum->lost += part.lost;
        sum->stragglers += part.stragglers;
        sum->stands += stands_of(run->context, member);
    }
    adj_subject_tag(&subject, run->charts, ADJ_FOUGHT, has_fought);
    adj_subject_tag(&subject, run->charts, ADJ_IDLE, is_idle);
    sum->counts = adj_count_sum_pairs(counts);
    return subject;
}

AdjSubject adj_run_book_subject(const AdjRun *run, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_FORMATION)
        return formation_subject(run, record);
    AdjSubject subject = adj_run_subject(run, record);
    if (record->who & ADJ_WHO_TROOPS) {
        AdjUnitAmounts own = strength_of(run->context, record);
        subject.amounts.strength = own.strength;
        subject.amounts.full_strength = own.full_strength;
        subject.amounts.lost = own.lost;
        subject.amounts.stands = stands_of(run->context, record);
    }
    return subject;
}

static GPtrArray *troops_of(const AdjRun *run, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) units = adj_army_members(run->state, formation, ADJ_WHO_TROOPS);
    GPtrArray *troops = g_ptr_array_new();
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_run_record(run, adj_records_get(units, i)->key);
        if (adj_unit_is_present(run->state, unit))
            adj_records_add(troops, unit);
    }
    return troops;
}

gboolean adj_run_has_troops(const AdjRun *run, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_UNIT)
        return (record->who & ADJ_WHO_TROOPS) &&
               adj_unit_is_present(run->state, adj_run_record(run, record->key));
    g_autoptr(GPtrArray) children = adj_army_children(run->state, record);
    for (guint i = 0; i < children->len; i++) {
        if (adj_run_has_troops(run, adj_records_get(children, i)))
            return TRUE;
    }
    return FALSE;
}

AdjWho adj_table_level(const AdjBookTable *table)
{
    static const AdjWho levels[ADJ_N_FORS] = {
        [ADJ_FOR_UNIT] = ADJ_WHO_UNIT,         [ADJ_FOR_BRIGADE] = ADJ_WHO_BRIGADE,
        [ADJ_FOR_DIVISION] = ADJ_WHO_DIVISION, [ADJ_FOR_CORPS] = ADJ_WHO_CORPS,
        [ADJ_FOR_SIDE] = ADJ_WHO_SIDE,
    };
    return levels[table->played_for];
}

AdjScene adj_occasion_scene(const AdjOccasion *occasion, const AdjCharts *charts)
{
    const AdjSubject *unit = &occasion->cast[ADJ_THE_UNIT];
    const AdjSubject *enemy = &occasion->cast[ADJ_THE_ENEMY];
    AdjScene scene = {charts,
                      .cast = {{.subject = unit}, {.subject = enemy->key != ADJ_NO_KEY ? enemy : NULL}}};

    for (guint i = 0; i < MIN(adj_pairs_length(occasion->amounts), ADJ_MAX_AMOUNTS); i++)
        scene.amounts[i] = (AdjSceneAmount){adj_pairs_word(occasion->amounts, i),
                                            .value = adj_pairs_value(occasion->amounts, i)};
    return scene;
}

gboolean adj_table_needs_dice(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) family = g_ptr_array_new();
    adj_table_add_family(charts, table, family);
    for (guint i = 0; i < family->len; i++) {
        if (((const AdjBookTable *) family->pdata[i])->dice)
            return TRUE;
    }
    return FALSE;
}

/* ---- What comes of it ---- */

static void strike_leader(AdjRun *run, const AdjRecord *leader, AdjFate fate)
{
    if (leader && adj_unit_is_present(run->state, adj_run_record(run, leader->key)))
        adj_run_mourn(run, &(AdjLeaders){.attached.key = leader->key}, fate);
}

static void strike_unit(AdjRun *run, AdjKey key, const AdjBlow *blow)
{
    /* The system edits the draft, and may still want the unit as it was. */
    g_autofree AdjRecord *unit = adj_record_copy(adj_run_record(run, key));
    if (adj_unit_is_present(run->state, unit) && !adj_blow_is_nothing(blow))
        run->context->system->suffer(run, unit, blow);
}

static int strongest_first(gconstpointer a, gconstpointer b)
{
    return adj_in_the_ranks(*(const AdjRecord *const *) b) - adj_in_the_ranks(*(const AdjRecord *const *) a);
}

/* Deals so many out in turn, passing over those that have no more room. */
static int *deal(int total, const int *room, guint count)
{
    int *shares = g_new0(int, count);
    for (gboolean has_dealt = TRUE; total > 0 && has_dealt;) {
        has_dealt = FALSE;
        for (guint i = 0; i < count && total > 0; i++) {
            if (shares[i] >= room[i])
                continue;
            shares[i]++;
            total--;
            has_dealt = TRUE;
        }
    }
    return shares;
}

static void strike_troops(AdjRun *run, GPtrArray *troops, const AdjBlow *blow)
{
    guint count = troops->len;
    g_autofree int *can_lose = g_new(int, count);
    g_autofree int *can_recover = g_new(int, count);

    g_ptr_array_sort(troops, strongest_first);
    for (guint i = 0; i < count; i++) {
        const AdjRecord *unit = adj_records_get(troops, i);
        can_lose[i] = adj_system_has_strengths(run->context->system) ? adj_in_the_ranks(unit) : G_MAXINT;
        can_recover[i] = adj_book_losses(run->context, unit);
    }
    g_autofree int *hits = deal(blow->hits - blow->saves, can_lose, count);
    g_autofree int *stands = deal(blow->stands, can_lose, count);
    g_autofree int *stragglers = deal(blow->stragglers, can_lose, count);
    g_autofree int *recovered = deal(blow->recovered, can_recover, count);
    for (guint i = 0; i < count; i++) {
        AdjBlow share = *blow;
        share.hits = hits[i];
        share.stands = stands[i];
        share.stragglers = stragglers[i];
        share.recovered = recovered[i];
        share.saves = 0;
        share.fate = ADJ_UNHURT;
        strike_unit(run, adj_records_get(troops, i)->key, &share);
    }
}

static void pass_on_distance(AdjRun *run, AdjNoteKind kind, AdjKey formation, const GPtrArray *troops)
{
    const AdjCell *cell = NULL;
    AdjFraction distance = adj_run_take_distance(run, kind, formation, &cell);
    for (guint i = 0; distance.num > 0 && i < troops->len; i++)
        adj_work_note(run->work, (AdjBookNote){kind, adj_records_get(troops, i)->key,
                                               .value = adj_distance(distance), .cell = cell});
}

void adj_run_strike(AdjRun *run, AdjKey key, const AdjBlow *blow)
{
    const AdjRecord *record = adj_state_get(run->state, key);
    if (!record)
        return;
    if (record->who == ADJ_WHO_LEADER) {
        strike_leader(run, record, blow->fate);
    } else if (record->who & ADJ_WHO_UNIT) {
        strike_unit(run, key, blow);
    } else {
        g_autoptr(GPtrArray) troops = troops_of(run, record);
        pass_on_distance(run, ADJ_NOTE_BACK, key, troops);
        pass_on_distance(run, ADJ_NOTE_BREAKTHROUGH, key, troops);
        strike_troops(run, troops, blow);
        strike_leader(run, adj_formation_leader(run->state, record), blow->fate);
    }
}
