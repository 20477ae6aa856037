#include "engine/kit/leaders.h"

#include "engine/book/play.h"
#include "engine/kit/quantities.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"

static AdjLeader leader_of(const AdjRecord *leader)
{
    return leader ? (AdjLeader){leader->key, adj_record_int(leader, ADJ_UNIT_RATING)} : (AdjLeader){0};
}

/* The one who was close by when the check that it is taking fell due, unless he has fallen since. */
static const AdjRecord *leader_at_the_time(const AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *check = g_hash_table_lookup(run->paying, GUINT_TO_POINTER(unit->key));
    const AdjRecord *leader =
        check ? adj_state_get(run->state, adj_record_key(check, ADJ_CHECK_LEADER)) : NULL;
    return leader && adj_leader_can_lead(run->state, leader, unit) ? leader : NULL;
}

static const AdjRecord *named_leader(const AdjRun *run)
{
    return adj_state_get(run->state, adj_value_key(adj_run_input(run, "leader")));
}

void adj_run_expect_friendly_leader(AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *named = named_leader(run);
    if (named && adj_army_side(run->state, named) != adj_army_side(run->state, unit))
        adj_run_warn(run, ADJ_SAY(adj_say_enemy_leader, adj_key(named->key), adj_key(unit->key)));
}

/* In a fight he may be of either side. */
static void judge_named_leader(AdjRun *run, const AdjRecord *named)
{
    if (!adj_unit_is_present(run->state, named)) {
        adj_run_warn(run, ADJ_SAY(adj_say_absent_leader, adj_key(named->key)));
        return;
    }
    const AdjRecord *side = adj_army_side(run->state, named);
    for (guint slot = 0; slot < ADJ_MAX_SLOTS; slot++) {
        const AdjParty *party = run->parties[slot];
        for (guint i = 0; party && i < party->count; i++)
            if (adj_army_side(run->state, party->members[i].unit) == side)
                return;
    }
    if (run->parties[0])
        adj_run_warn(run, ADJ_SAY(adj_say_enemy_leader, adj_key(named->key), run->parties[0]->names));
}

static gboolean is_first_of_a_party(const AdjRun *run, const AdjRecord *unit)
{
    for (guint slot = 0; slot < ADJ_MAX_SLOTS; slot++)
        if (run->parties[slot] && run->parties[slot]->members[0].unit->key == unit->key)
            return TRUE;
    return FALSE;
}

static const AdjRecord *near_leader(AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *named = named_leader(run);
    if (named && adj_leader_can_lead(run->state, named, unit))
        return named;
    if (named && is_first_of_a_party(run, unit))
        judge_named_leader(run, named);
    if (!adj_run_word_is_for(run, "leader", unit))
        return leader_at_the_time(run, unit);
    const AdjRecord *commander = adj_unit_commander(run->state, unit);
    if (!commander)
        adj_run_warn(run, ADJ_SAY(adj_say_no_leader_near, adj_key(unit->key)));
    return commander;
}

AdjLeaders adj_run_leaders(AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *attached = adj_unit_attached_leader(run->state, unit);
    const AdjRecord *near = near_leader(run, unit);
    return (AdjLeaders){leader_of(attached), leader_of(near != attached ? near : NULL)};
}

AdjLeader adj_leaders_best(const AdjLeaders *leaders, AdjFate fate, AdjMessage *label)
{
    gboolean is_attached =
        leaders->attached.key != ADJ_NO_KEY && fate == ADJ_UNHURT &&
        (leaders->near.key == ADJ_NO_KEY || leaders->attached.rating >= leaders->near.rating);
    AdjLeader best = is_attached ? leaders->attached : leaders->near;
    *label = ADJ_SAY(*(is_attached ? &adj_say_leader_attached : &adj_say_leader_near), adj_key(best.key));
    return best;
}

static const AdjHeading *fate_row(const AdjCharts *charts, AdjFate fate)
{
    return g_ptr_array_index(adj_charts_get(charts, "leader-fates")->rows, fate);
}

static AdjMessage word_fate(const AdjPlayed *played, gconstpointer charts)
{
    AdjBlow rest = played->blows[ADJ_THE_UNIT];
    const AdjHeading *row = fate_row(charts, rest.fate);
    rest.fate = ADJ_UNHURT;
    return adj_blow_is_nothing(&rest) ? ADJ_SAY(adj_say_plain, row->term) : ADJ_NO_MESSAGE;
}

AdjBlow adj_work_risk_leader(AdjWork *work, const AdjCharts *charts, const AdjLeaders *leaders,
                             const AdjSubject *unit)
{
    if (leaders->attached.key == ADJ_NO_KEY)
        return (AdjBlow){0};
    AdjMessage title = ADJ_SAY(adj_say_leader_step, adj_key(leaders->attached.key));
    adj_work_heading(work, title, unit->key);

    AdjSubject led = *unit;
    led.amounts.rating = leaders->attached.rating;
    AdjScene scene = {charts,
                      .cast[ADJ_THE_UNIT].subject = &led,
                      .title = title,
                      .decides = &adj_fate,
                      .subject = unit->key,
                      .word = word_fate,
                      .data = charts};
    AdjPlayed played;
    if (!adj_book_play(work, &scene, "leader-risk", &played))
        return (AdjBlow){0};

    AdjBlow blow = played.blows[ADJ_THE_UNIT];
    const AdjHeading *row = fate_row(charts, blow.fate);
    blow.fate = (int) adj_work_row(work, &adj_fate, unit->key, row->chart, row)->index;
    return blow;
}

guint adj_report_leader(const AdjCharts *charts, const AdjLeaders *leaders, AdjFate fate,
                        AdjOutcome *outcomes)
{
    if (leaders->attached.key == ADJ_NO_KEY)
        return 0;
    outcomes[0] = (AdjOutcome){&adj_fate, fate_row(charts, fate)->term, (int) fate};
    return 1;
}

void adj_run_mourn(AdjRun *run, const AdjLeaders *leaders, AdjFate fate)
{
    if (fate == ADJ_UNHURT)
        return;
    adj_remove_unit(run, leaders->attached.key);
    adj_run_say(run, ADJ_SAY(*(fate == ADJ_KILLED ? &adj_say_leader_killed : &adj_say_leader_wounded),
                             adj_key(leaders->attached.key)));
}
