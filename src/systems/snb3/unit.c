#include "systems/snb3/unit.h"

gboolean snb_has_lasting_disorder(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_int(unit, SNB_DISORDERED_UNTIL) >= adj_sequence_turn(context) &&
           adj_charts_is_on(context->charts, "demolitions");
}

SnbUnit snb_unit(AdjRun *run, const AdjRecord *record)
{
    return (SnbUnit){
        .charts = run->charts,
        .subject = adj_run_subject(run, record),
        .who = record->who,
        .grade = adj_grade_of(run->charts, record),
        .men_each = MAX(
            adj_cell_int(adj_charts_cell(run->charts, "arms", adj_record_text(record, ADJ_UNIT_ARM), "men")),
            1),
        .full_strength = adj_record_int(record, ADJ_UNIT_FULL_STRENGTH),
        .lost_before = adj_unit_losses(record),
        .at_best = snb_has_lasting_disorder(run->context, record) ? SNB_DISORDERED : SNB_GOOD,
        .leaders = adj_run_leaders(run, record),
        .start = {adj_record_int(record, ADJ_UNIT_STRENGTH), .morale = adj_morale_of(run->charts, record)},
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
    if (condition->morale != unit->start.morale) {
        adj_subject_tag(&subject, unit->charts, adj_morale_row(unit->charts, unit->start.morale)->name,
                        FALSE);
        adj_subject_tag(&subject, unit->charts, adj_morale_row(unit->charts, condition->morale)->name, TRUE);
    }
    if (condition->is_behind_broken)
        adj_subject_tag(&subject, unit->charts, "behind_broken", TRUE);
    return subject;
}

void snb_take_losses(const SnbUnit *unit, SnbCondition *condition, int losses)
{
    losses = MIN(losses, condition->strength);
    condition->strength -= losses;
    condition->losses += losses;
    if (condition->strength == 0 && unit->who != ADJ_WHO_TRAIN)
        condition->morale = SNB_BROKEN;
}

void snb_settle_losses(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, int losses)
{
    snb_take_losses(unit, condition,
                    adj_work_total(work, &adj_losses, unit->subject.key, MIN(losses, condition->strength)));
}

void snb_settle_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbMorale morale)
{
    const AdjHeading *worked_out = adj_morale_row(unit->charts, morale);
    const AdjHeading *state =
        adj_work_row(work, &adj_morale, unit->subject.key, worked_out->chart, worked_out);
    if (condition->strength > 0)
        condition->morale = snb_worsened(SNB_GOOD, (int) state->index);
}

SnbMorale snb_worsened(SnbMorale morale, int states)
{
    int worsened = (int) morale + states;
    return (SnbMorale) CLAMP(worsened, (int) SNB_GOOD, (int) SNB_BROKEN);
}

static int chance_to_fail(AdjWork *work, const SnbUnit *unit, const SnbCondition *condition, SnbTest kind)
{
    const AdjCharts *charts = unit->charts;
    const AdjCell *basic = adj_row_cell(unit->grade, "fail");
    AdjSubject subject = snb_subject(unit, condition);
    int gone = unit->lost_before + condition->losses;
    int just_lost = unit->lost_just_now + condition->losses;
    const AdjHeading *attrition = adj_chart_row_for(adj_charts_get(charts, "attrition"),
                                                    adj_fraction(gone, MAX(unit->full_strength, 1)));
    AdjMessage led;
    AdjLeader leader = adj_leaders_best(&unit->leaders, condition->fate, &led);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, unit->grade->term), basic->value, basic);

    int chance = adj_cell_int(basic);
    chance += adj_work_add(work, ADJ_SAY(snb_say_losses_just_taken, adj_int(just_lost)),
                           adj_charts_value(charts, "morale", "loss"), just_lost);
    chance += adj_work_add(work, ADJ_SAY(snb_say_attrition, adj_int(gone), adj_int(unit->full_strength)),
                           adj_row_cell(attrition, "value"), 1);
    chance += adj_work_modifiers(work, adj_charts_get(charts, "morale-modifiers"), &subject, NULL);
    chance += adj_work_add(work, led, adj_charts_value(charts, "morale", "leader"), leader.rating);
    chance += kind & SNB_TEST_MODIFIED ? adj_work_own_modifier(work) : 0;
    return adj_work_total(work, &snb_fail, unit->subject.key, chance);
}

typedef struct {
    const SnbUnit *unit;
    SnbMorale morale;
    int fails_on;
    int breaks_on;
    gboolean is_rally;
} Test;

enum { FAILED = 1, EACH_STATE = 2 };

static int read_test(int total, gconstpointer data)
{
    const Test *test = data;
    gboolean fails = total <= test->fails_on;
    int states = test->is_rally ? -!fails : fails + (total <= test->breaks_on);
    return (int) MAX(snb_worsened(test->morale, states), test->unit->at_best) * EACH_STATE +
           (fails ? FAILED : 0);
}

static AdjMessage describe_test(int outcome, gconstpointer data)
{
    const Test *test = data;
    if (((outcome & FAILED) != 0) == test->is_rally)
        return ADJ_SAY_ONLY(*(test->is_rally ? &adj_say_need_fails : &adj_say_need_holds));
    return ADJ_SAY(adj_say_plain,
                   adj_morale_row(test->unit->charts, (SnbMorale) (outcome / EACH_STATE))->term);
}

void snb_test_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbTest kind)
{
    AdjKey key = unit->subject.key;
    Test test = {unit, condition->morale, .is_rally = (kind & SNB_TEST_RALLY) != 0};
    AdjMessage title = ADJ_SAY(*(test.is_rally ? &adj_say_rally_step : &adj_say_morale_step), adj_key(key));
    const AdjCell *collapse = adj_charts_value(unit->charts, "morale", "collapse");
    adj_work_heading(work, title, key);
    const AdjCell *dice = adj_charts_value(unit->charts, "dice", "morale");
    int chance = chance_to_fail(work, unit, condition, kind);
    AdjFraction chance_to_break = adj_fraction_multiply(adj_cell_number(collapse), ADJ_WHOLE(MAX(chance, 0)));
    test.fails_on = snb_roll_within(dice->dice, chance);
    test.breaks_on = snb_roll_within(dice->dice, adj_fraction_floor(chance_to_break));

    SnbMorale morale = condition->morale;
    if (!adj_work_is_overruled(work, &adj_morale, key)) {
        int total = 0;
        if (!adj_work_roll(
                work, &(AdjThrow){title, dice->dice, dice, read_test, describe_test, &test, &adj_morale, key},
                &total))
            return;
        condition->has_failed = total <= test.fails_on;
        if (condition->has_failed && !test.is_rally && morale == SNB_GOOD && test.breaks_on < test.fails_on)
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(snb_say_breaks_on), adj_int(test.breaks_on),
                          collapse);
        morale = (SnbMorale) (read_test(total, &test) / EACH_STATE);
    }
    condition->was_tested = TRUE;
    if (kind & SNB_TEST_INTERIM)
        condition->morale = morale;
    else
        snb_settle_morale(work, unit, condition, morale);
}

void snb_risk_leader(AdjWork *work, const SnbUnit *unit, SnbCondition *condition)
{
    if (condition->losses > 0)
        adj_work_risk_leader(work, unit->charts, &unit->leaders, unit->subject.key, &condition->fate);
}

guint snb_report_unit(const SnbUnit *unit, const SnbCondition *condition, AdjOutcome *outcomes)
{
    return adj_report_unit(condition->losses, adj_morale_row(unit->charts, condition->morale), outcomes);
}

gboolean snb_is_stronger(const SnbUnit *unit, const SnbUnit *other)
{
    if (unit->start.strength != other->start.strength)
        return unit->start.strength > other->start.strength;
    return unit->subject.key < other->subject.key;
}
