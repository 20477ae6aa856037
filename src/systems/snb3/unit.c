#include "systems/snb3/unit.h"

gboolean snb_has_lasting_disorder(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_int(unit, SNB_DISORDERED_UNTIL) >= adj_sequence_turn(context) &&
           adj_charts_is_on(context->charts, "demolitions");
}

guint snb_rallies_to(const AdjContext *context, const AdjRecord *unit)
{
    SnbMorale best = snb_has_lasting_disorder(context, unit) ? SNB_DISORDERED : SNB_GOOD;
    return adj_morale_row(context->charts, best)->index;
}

static int arm_number(const AdjCharts *charts, const AdjRecord *unit, const char *column)
{
    const AdjCell *cell = adj_charts_cell(charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), column);
    return MAX(adj_cell_int(cell), 1);
}

SnbUnit snb_unit(AdjRun *run, const AdjRecord *record)
{
    return (SnbUnit){
        .charts = run->charts,
        .subject = adj_run_subject(run, record),
        .who = record->who,
        .grade = adj_grade_of(run->charts, record),
        .men_each = arm_number(run->charts, record, "men"),
        .stand = arm_number(run->charts, record, "stand"),
        .full_strength = adj_record_int(record, ADJ_UNIT_FULL_STRENGTH),
        .lost_before = adj_unit_losses(record),
        .at_best = snb_has_lasting_disorder(run->context, record) ? snb_rallies_to(run->context, record) : 0,
        .leaders = adj_run_leaders(run, record),
        .start = {adj_record_int(record, ADJ_UNIT_STRENGTH), adj_rung_of(run->charts, record),
                  .morale = adj_morale_of(run->charts, record)},
    };
}

SnbUnit *snb_units(AdjRun *run, AdjPlan *plan, const AdjParty *party)
{
    SnbUnit *units = adj_plan_alloc(plan, party->count * sizeof *units);
    for (guint i = 0; i < party->count; i++) {
        units[i] = snb_unit(run, party->members[i].unit);
        units[i].rank = party->members[i].rank;
        units[i].place = i;
    }
    return units;
}

void snb_unit_tag(SnbUnit *unit, const char *word)
{
    adj_subject_tag(&unit->subject, unit->charts, word, TRUE);
}

AdjSubject snb_subject(const SnbUnit *unit, const SnbCondition *condition)
{
    AdjSubject subject = unit->subject;
    if (condition->rung != unit->start.rung)
        adj_subject_change_rung(&subject, unit->charts, unit->start.rung, condition->rung);
    adj_subject_lose(&subject, condition->losses);
    subject.amounts.strength = condition->strength;
    subject.amounts.just_lost = unit->lost_just_now + condition->losses;
    subject.amounts.stands = snb_stands(unit, condition->strength);
    if (condition->is_behind_broken)
        adj_subject_tag(&subject, unit->charts, "behind_broken", TRUE);
    return subject;
}

void snb_put_on_rung(const SnbUnit *unit, SnbCondition *condition, guint rung)
{
    if (rung == condition->rung)
        return;
    condition->rung = rung;
    condition->morale = (SnbMorale) adj_rung_morale(unit->charts, rung);
}

void snb_take_losses(const SnbUnit *unit, SnbCondition *condition, int losses)
{
    losses = MIN(losses, condition->strength);
    condition->strength -= losses;
    condition->losses += losses;
    if (condition->strength == 0 && unit->who != ADJ_WHO_TRAIN)
        snb_put_on_rung(unit, condition, adj_morale_row(unit->charts, SNB_BROKEN)->index);
}

void snb_settle_losses(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, int losses)
{
    snb_take_losses(unit, condition,
                    adj_work_total(work, &adj_losses, unit->subject.key, MIN(losses, condition->strength)));
}

void snb_settle_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, guint rung)
{
    const AdjHeading *worked_out = adj_rung_row(unit->charts, rung);
    const AdjHeading *state =
        adj_work_row(work, &adj_morale, unit->subject.key, worked_out->chart, worked_out);
    if (condition->strength > 0)
        snb_put_on_rung(unit, condition, state->index);
}

int snb_stands(const SnbUnit *unit, int castings)
{
    return (castings + unit->stand - 1) / unit->stand;
}

/* These rules have no stragglers, so castings that straggle are lost. */
int snb_castings_hit(const SnbUnit *unit, const SnbCondition *condition, const AdjBlow *blow)
{
    int hits = blow->hits + blow->stragglers;
    if (blow->stands > 0) {
        int left = MAX(condition->strength - hits, 0);
        hits += left - MAX(snb_stands(unit, left) - blow->stands, 0) * unit->stand;
    }
    return MAX(hits - blow->saves, 0);
}

void snb_take_blow(const SnbUnit *unit, SnbCondition *condition, const AdjBlow *blow)
{
    snb_take_losses(unit, condition, snb_castings_hit(unit, condition, blow));
    if (unit->leaders.attached.key != ADJ_NO_KEY)
        condition->fate = MAX(condition->fate, (AdjFate) blow->fate);
    if (condition->strength == 0 && unit->who != ADJ_WHO_TRAIN)
        return;

    int recovered = MIN(blow->recovered, unit->lost_before + condition->losses - condition->recovered);
    condition->strength += recovered;
    condition->recovered += recovered;
    snb_put_on_rung(unit, condition, adj_blow_rung(blow, unit->charts, condition->rung));
    condition->ammunition = MIN(condition->ammunition + blow->ammunition, ADJ_ALL_AMMUNITION);
    condition->owes_test |= blow->checks != 0;
    condition->test_modifier += blow->check_modifier;
}

void snb_take_share(const SnbUnit *unit, SnbCondition *condition, AdjBlow blow, guint place, guint count)
{
    blow.hits = adj_share(MAX(blow.hits + blow.stragglers - blow.saves, 0), place, count);
    blow.recovered = adj_share(blow.recovered, place, count);
    blow.stragglers = blow.saves = 0;
    if (place > 0)
        blow.stands = 0;
    snb_take_blow(unit, condition, &blow);
}

void snb_risk_leader(AdjWork *work, const SnbUnit *unit, SnbCondition *condition)
{
    if (condition->losses == 0 || condition->fate != ADJ_UNHURT)
        return;
    AdjSubject subject = snb_subject(unit, condition);
    AdjBlow blow = adj_work_risk_leader(work, unit->charts, &unit->leaders, &subject);
    snb_take_blow(unit, condition, &blow);
}

guint snb_report_unit(const SnbUnit *unit, const SnbCondition *condition, AdjOutcome *outcomes)
{
    return adj_report_unit(condition->losses, adj_rung_row(unit->charts, condition->rung), outcomes);
}

gboolean snb_is_stronger(const SnbUnit *unit, const SnbUnit *other)
{
    if (unit->start.strength != other->start.strength)
        return unit->start.strength > other->start.strength;
    return unit->subject.key < other->subject.key;
}
