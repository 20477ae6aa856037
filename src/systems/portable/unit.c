#include "systems/portable/unit.h"

#include "engine/book/blow.h"
#include "engine/kit/checks.h"
#include "engine/orders/orders.h"
#include "systems/portable/turn.h"

/* The rows of the charts `dice` and `to-hit`, and of `hits` for a unit in good order and for one that is not.
 */
static const char *const blows[][2] = {
    [PORTABLE_BY_FIRE] = {"fire", "fire-again"}, [PORTABLE_IN_COMBAT] = {"combat", "combat-again"}};

static PortableMorale state_named(const AdjCharts *charts, const char *name)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(charts, "states"), name);
    return row ? (PortableMorale) row->index : PORTABLE_GOOD;
}

PortableMorale portable_state_in(const AdjCharts *charts, const AdjHeading *result)
{
    return state_named(charts, adj_value_word(adj_row_cell(result, "morale")->value));
}

gboolean portable_is_mounted(const AdjRecord *unit)
{
    return unit->who == ADJ_WHO_CAVALRY && !adj_record_is(unit, ADJ_UNIT_FORMATION, "dismounted");
}

const AdjCell *portable_pace(const AdjCharts *charts, const AdjRecord *unit)
{
    gboolean is_dismounted = unit->who == ADJ_WHO_CAVALRY && !portable_is_mounted(unit);
    return adj_charts_value(charts, "movement",
                            is_dismounted ? "cavalry-dismounted" : adj_record_text(unit, ADJ_UNIT_ARM));
}

static gboolean has_commander(const AdjState *state, const AdjRecord *side)
{
    g_autoptr(GPtrArray) commanders = adj_army_members(state, side, ADJ_WHO_LEADER);
    for (guint i = 0; i < commanders->len; i++)
        if (adj_unit_is_present(state, adj_records_get(commanders, i)))
            return TRUE;
    return FALSE;
}

static gboolean is_next_to_commander(const AdjRun *run, const AdjRecord *unit)
{
    return adj_run_word_is_for(run, "commander", unit) || adj_run_word_is_for(run, "their-commander", unit);
}

PortableUnit portable_unit(AdjRun *run, const AdjRecord *record)
{
    gboolean is_commander = record->who == ADJ_WHO_LEADER;
    const AdjRecord *commander = is_commander ? record : adj_unit_attached_leader(run->state, record);
    PortableUnit unit = {
        run->charts,
        adj_run_subject(run, record),
        adj_chart_row(adj_charts_get(run->charts, "grades"), adj_record_text(record, ADJ_UNIT_GRADE)),
        .leaders.attached.key = commander ? commander->key : ADJ_NO_KEY,
        .is_commander = is_commander,
        .start.morale = adj_morale_of(run->charts, record),
    };
    if (commander)
        adj_subject_tag(&unit.subject, run->charts, "led", TRUE);
    if (adj_did_this_turn(record, ADJ_DEED_MOVED) || adj_record_flag(record, PORTABLE_FELL_BACK))
        adj_subject_tag(&unit.subject, run->charts, "moved", TRUE);
    adj_subject_tag(&unit.subject, run->charts, "commander", is_next_to_commander(run, record));

    const AdjRecord *side = adj_army_side(run->state, record);
    if (is_next_to_commander(run, record) && !has_commander(run->state, side))
        adj_run_warn(run, ADJ_SAY(portable_say_no_commander, adj_key(side->key)));
    return unit;
}

PortableUnit portable_fighter(AdjRun *run, const AdjRecord *record)
{
    PortableUnit unit = portable_unit(run, record);
    if (adj_run_is_on(run, "limited-commanders") && is_next_to_commander(run, record) &&
        unit.leaders.attached.key == ADJ_NO_KEY && !adj_run_word_is_for(run, "led", record))
        adj_run_warn(run, ADJ_SAY(portable_say_commander_limited, adj_key(record->key)));
    return unit;
}

gboolean portable_strike(AdjWork *work, AdjMessage title, const PortableUnit *unit, PortableBlow blow,
                         int modifier)
{
    const AdjCell *dice = adj_charts_value(unit->charts, "dice", blows[blow][0]);
    const AdjCell *to_hit = adj_charts_value(unit->charts, "to-hit", blows[blow][0]);
    modifier = adj_work_total(work, &portable_drm, unit->subject.key, modifier);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(portable_say_hits_on), to_hit->value, to_hit);

    const AdjRollBand bands[] = {
        {adj_cell_int(to_hit) - 1, {adj_flag(FALSE), .meaning = ADJ_SAY_ONLY(portable_say_need_miss)}},
        {ADJ_OR_MORE, {adj_flag(TRUE), .meaning = ADJ_SAY_ONLY(portable_say_need_hit)}},
    };
    const AdjRolled *rolled =
        adj_work_roll(work, &(AdjRollTable){title, dice, .modifier = modifier, .bands = bands});
    if (!rolled)
        return FALSE;
    gboolean hits = adj_value_int(rolled->value);
    const AdjPhrase *label = hits ? &portable_say_total_hits : &portable_say_total_misses;
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*label), adj_int(rolled->reading.total));
    return hits;
}

gboolean portable_hits_are_given(AdjWork *work, const PortableUnit *unit)
{
    AdjKey key = unit->subject.key;
    return adj_work_asks_book(work, ADJ_SAY(portable_say_ask_hits, adj_key(key)), &portable_hits, key) ||
           adj_work_is_overruled(work, &portable_hits, key);
}

static void take_hit(AdjWork *work, const PortableUnit *unit, PortableBlow blow, PortableCondition *condition)
{
    const AdjHeading *row =
        adj_chart_row(adj_charts_get(unit->charts, "hits"), blows[blow][condition->morale != PORTABLE_GOOD]);
    const AdjCell *back = adj_row_cell(row, "back");
    if (!unit->is_commander) {
        condition->morale = MAX(condition->morale, portable_state_in(unit->charts, row));
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, row->term),
                      adj_morale_row(unit->charts, condition->morale)->term, adj_row_cell(row, "morale"));
    }
    if (adj_cell_int(back) > 0 && condition->morale != PORTABLE_ROUTED)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(portable_say_falls_back_line), back->value, back);
    condition->back += adj_cell_int(back);
}

void portable_suffer(AdjWork *work, const PortableUnit *unit, PortableBlow blow, PortableCondition *condition)
{
    AdjKey key = unit->subject.key;
    adj_work_heading(work, ADJ_SAY(portable_say_effect_step, adj_key(key)), key);
    if (unit->is_commander && condition->hits > 0)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(portable_say_caught_alone), adj_int(condition->hits));
    condition->hits = adj_work_total(work, &portable_hits, key, condition->hits);
    for (int i = 0; i < condition->hits && condition->morale != PORTABLE_ROUTED; i++)
        take_hit(work, unit, blow, condition);
    if (unit->is_commander)
        return;
    const AdjHeading *state = adj_morale_row(unit->charts, condition->morale);
    condition->morale = adj_work_row(work, &adj_morale, key, state->chart, state)->index;
}

void portable_risk_commander(AdjWork *work, const PortableUnit *unit, PortableCondition *condition)
{
    if (condition->hits == 0)
        return;
    condition->aftermath = adj_work_risk_leader(work, unit->charts, &unit->leaders, &unit->subject);
    condition->fate = (AdjFate) condition->aftermath.fate;
    condition->aftermath.fate = ADJ_UNHURT;
}

guint portable_report(const PortableUnit *unit, const PortableCondition *condition, AdjOutcome *outcomes)
{
    guint count = 0;
    outcomes[count++] = (AdjOutcome){&portable_hits, adj_int(condition->hits), condition->hits};
    if (!unit->is_commander)
        outcomes[count++] = (AdjOutcome){&adj_morale, adj_morale_row(unit->charts, condition->morale)->term,
                                         (int) condition->morale};
    return count + adj_report_leader(unit->charts, &unit->leaders, condition->fate, outcomes + count);
}

void portable_set_morale(AdjRun *run, AdjKey unit, PortableMorale morale)
{
    adj_run_set_morale(run, unit, morale);
    if (morale != PORTABLE_DISORDERED)
        adj_run_set(run, unit, PORTABLE_OWES_RALLY, ADJ_NONE);
    if (morale != PORTABLE_ROUTED)
        return;
    adj_remove_unit(run, unit);
    adj_run_say(run, ADJ_SAY(portable_say_routs, adj_key(unit)));
    portable_say_losses(run, adj_army_side(run->state, adj_state_get(run->state, unit)));
}

static const AdjPhrase *verdict(const PortableUnit *unit, const PortableCondition *condition)
{
    if (condition->morale != PORTABLE_DISORDERED)
        return condition->hits > 0 ? &portable_say_is_hit : &adj_say_is_good;
    if (condition->hits == 0)
        return &adj_say_is_disordered;
    return unit->start.morale == PORTABLE_GOOD ? &portable_say_is_hit_and_disordered
                                               : &portable_say_is_hit_again;
}

gboolean portable_announce(AdjRun *run, const PortableUnit *unit, const PortableCondition *condition)
{
    AdjKey key = unit->subject.key;
    if (condition->hits == 0 && condition->morale == unit->start.morale)
        return FALSE;
    if (condition->morale != PORTABLE_ROUTED)
        adj_run_say(run, ADJ_SAY(*verdict(unit, condition), adj_key(key)));
    if (!unit->is_commander)
        portable_set_morale(run, key, condition->morale);

    gboolean is_gone =
        unit->is_commander ? condition->fate != ADJ_UNHURT : condition->morale == PORTABLE_ROUTED;
    if (condition->back > 0 && !is_gone) {
        const AdjPhrase *move = unit->is_commander ? &portable_say_move_him_back : &adj_say_move_back;
        adj_run_say(run, ADJ_SAY(*move, adj_distance(ADJ_WHOLE(condition->back))));
        adj_run_set(run, key, ADJ_UNIT_COVER, ADJ_NONE);
    }
    adj_run_mourn(run, &unit->leaders, condition->fate);
    if (!is_gone && !adj_blow_is_nothing(&condition->aftermath))
        run->context->system->suffer(run, adj_run_record(run, key), &condition->aftermath);
    return TRUE;
}

/* A unit has no strength, so a figure or a stand that it loses is a hit, as from fire. */
void portable_take_blow(AdjRun *run, const AdjRecord *record, const AdjBlow *blow)
{
    PortableUnit unit = portable_unit(run, record);
    PortableCondition condition = unit.start;

    condition.hits = MAX(blow->hits - blow->saves, 0) + blow->stands;
    condition.morale = adj_blow_rung(blow, run->charts, condition.morale);
    for (int i = 0; i < condition.hits && condition.morale != PORTABLE_ROUTED; i++)
        take_hit(NULL, &unit, PORTABLE_BY_FIRE, &condition);
    portable_announce(run, &unit, &condition);
    if (unit.leaders.attached.key != ADJ_NO_KEY)
        adj_run_mourn(run, &unit.leaders, blow->fate);
    if (blow->checks && condition.morale != PORTABLE_ROUTED) {
        adj_run_owe_check(run, &unit.subject, (AdjCheck){.modifier = blow->check_modifier});
        adj_run_say(run, ADJ_SAY(adj_say_must_check, adj_key(record->key)));
    }
}
