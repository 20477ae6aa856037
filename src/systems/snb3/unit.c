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

/* The side effect is whether the test was failed, which a demolition's disorder or a broken state can hide.
 */
static AdjRollResult test_result(const SnbUnit *unit, SnbMorale morale, gboolean has_failed)
{
    morale = MAX(morale, unit->at_best);
    return (AdjRollResult){adj_int((int) morale),
                           ADJ_SAY(adj_say_plain, adj_morale_row(unit->charts, morale)->term), has_failed};
}

static void show_verdict(AdjWork *work, const SnbUnit *unit, const SnbCondition *condition, SnbTest kind)
{
    const AdjPhrase *verdict = condition->has_failed ? &adj_say_test_failed : &adj_say_test_held;
    if (kind & SNB_TEST_GOING_IN)
        verdict = condition->has_failed ? &adj_say_test_halts : &adj_say_test_goes_in;
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*verdict),
                  adj_morale_row(unit->charts, condition->morale)->term);
}

void snb_test_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbTest kind)
{
    AdjKey key = unit->subject.key;
    gboolean is_rally = (kind & SNB_TEST_RALLY) != 0;
    AdjMessage title = ADJ_SAY(*(is_rally ? &adj_say_rally_step : &adj_say_morale_step), adj_key(key));
    adj_work_heading(work, title, key);

    const AdjCell *dice = adj_charts_value(unit->charts, "dice", "morale");
    const AdjCell *collapse = adj_charts_value(unit->charts, "morale", "collapse");
    int chance = chance_to_fail(work, unit, condition, kind);
    AdjFraction chance_to_break = adj_fraction_multiply(adj_cell_number(collapse), ADJ_WHOLE(MAX(chance, 0)));
    int fails_on = snb_roll_within(dice->dice, chance);
    int breaks_on = snb_roll_within(dice->dice, adj_fraction_floor(chance_to_break));

    /* A failed test drops a state, and a bad failure two. A rally that is passed regains one. */
    SnbMorale morale = condition->morale;
    AdjRollBand bands[] = {
        {breaks_on, test_result(unit, is_rally ? morale : snb_worsened(morale, 2), TRUE)},
        {fails_on, test_result(unit, is_rally ? morale : snb_worsened(morale, 1), TRUE)},
        {ADJ_OR_MORE, test_result(unit, is_rally ? snb_worsened(morale, -1) : morale, FALSE)},
    };
    if (is_rally) {
        bands[0].result.meaning = bands[1].result.meaning = ADJ_SAY_ONLY(adj_say_need_fails);
        bands[2].result.meaning.phrase = &adj_say_need_rallies_to;
    } else {
        bands[2].result.meaning = ADJ_SAY_ONLY(adj_say_need_holds);
    }
    const AdjRolled *rolled = adj_work_roll(
        work, &(AdjRollTable){title, dice, .bands = bands, .decides = &adj_morale, .subject = key});
    if (!rolled)
        return;

    if (!rolled->is_given) {
        condition->has_failed = rolled->side_effect;
        if (condition->has_failed && !is_rally && morale == SNB_GOOD && breaks_on < fails_on)
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(snb_say_breaks_on), adj_int(breaks_on), collapse);
        morale = (SnbMorale) adj_value_int(rolled->value);
    }
    condition->was_tested = TRUE;
    if (!(kind & SNB_TEST_INTERIM)) {
        snb_settle_morale(work, unit, condition, morale);
        return;
    }
    condition->morale = morale;
    if (!rolled->is_given)
        show_verdict(work, unit, condition, kind);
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
