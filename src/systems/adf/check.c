#include "systems/adf/check.h"

#include "systems/adf/stragglers.h"

int adf_leader_benefit(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, int sign)
{
    AdjMessage label;
    AdjLeader leader = adj_leaders_best(&unit->leaders, condition->fate, &label);
    if (leader.rating != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, label, adj_int(sign * leader.rating));
    return sign * leader.rating;
}

static int morale_point(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, AdfCheck kind,
                        const AdjSubject *enemy)
{
    const AdjCell *basic = adj_row_cell(unit->grade, "bmp");
    AdjMessage label = ADJ_SAY(adf_say_basic_point, unit->grade->term);
    if (adf_feels_depleted(unit, condition)) {
        basic = adj_row_cell(unit->grade, "depleted");
        label = ADJ_SAY(adf_say_basic_point_depleted, unit->grade->term);
    }
    adj_work_line(work, ADJ_LINE_FACT, label, basic->value, basic);

    AdjSubject subject = adf_subject(unit, condition);
    int point = adj_cell_int(basic);
    int losses = unit->losses_before + condition->losses;
    point += adj_work_add(work, ADJ_SAY(adf_say_losses_just_taken, adj_int(losses)),
                          adj_charts_value(unit->charts, "morale", "loss"), losses);
    point += adj_work_modifiers(work, adj_charts_get(unit->charts, "morale-modifiers"), &subject, enemy);
    point += adf_leader_benefit(work, unit, condition, -1);
    if (kind & ADF_CHECK_MODIFIED)
        point += adj_work_own_modifier(work);
    return adj_work_total(work, &adf_mmp, unit->subject.key, point);
}

/* A roll that must beat the unit's modified morale point. */
typedef struct {
    const AdjCharts *charts;
    AdfMorale morale;
    int point;
} Test;

static AdjRollResult becomes(const Test *test, AdfMorale morale)
{
    AdjValue state = adj_morale_row(test->charts, morale)->term;
    return (AdjRollResult){adj_int((int) morale), .meaning = ADJ_SAY(adj_say_plain, state)};
}

/* The chart value for the margin by which a check fails; NULL when it passes. */
static const AdjCell *states_dropped(const Test *test, int total)
{
    if (total > test->point)
        return NULL;
    const AdjChart *failures = adj_charts_get(test->charts, "morale-results");
    return adj_row_cell(adj_chart_row_for(failures, ADJ_WHOLE(test->point - total)), "value");
}

static AdjRollResult check_result(const AdjReading *reading, gconstpointer data)
{
    const Test *test = data;
    const AdjCell *dropped = states_dropped(test, reading->total);
    AdfMorale morale = adf_worsened(test->morale, dropped ? adj_cell_int(dropped) : 0);
    AdjRollResult result = becomes(test, morale);
    if (morale == test->morale && morale != ADF_ROUTED)
        result.meaning = ADJ_SAY_ONLY(adj_say_need_holds);
    return result;
}

static AdjRollResult rally_result(const Test *test, int states_regained)
{
    AdfMorale morale = adf_worsened(test->morale, -states_regained);
    AdjRollResult result = becomes(test, morale);
    if (morale == test->morale)
        result.meaning = ADJ_SAY_ONLY(adj_say_need_fails);
    else
        result.meaning.phrase = &adj_say_need_rallies_to;
    return result;
}

void adf_settle_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfMorale morale)
{
    const AdjHeading *worked_out = adj_morale_row(unit->charts, morale);
    const AdjHeading *state =
        adj_work_row(work, &adj_morale, unit->subject.key, worked_out->chart, worked_out);
    adf_change_morale(condition, adf_worsened(ADF_GOOD, (int) state->index));
}

gboolean adf_has_faltered(const AdfUnit *unit, const AdfCondition *condition)
{
    return condition->morale >= ADF_SHAKEN && condition->morale > unit->start.morale;
}

static void show_verdict(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, AdfCheck kind,
                         AdfMorale before)
{
    const AdjPhrase *verdict = condition->morale > before ? &adj_say_test_failed : &adj_say_test_held;
    /* Fire may yet have halted a road column, so nothing is promised for one. */
    if ((kind & ADF_CHECK_GOING_IN) && adf_has_faltered(unit, condition))
        verdict = &adj_say_test_halts;
    else if ((kind & ADF_CHECK_GOING_IN) && !unit->halts_under_fire)
        verdict = &adj_say_test_goes_in;
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*verdict),
                  adj_morale_row(unit->charts, condition->morale)->term);
}

void adf_check_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfCheck kind,
                      const AdjSubject *enemy)
{
    AdjKey key = unit->subject.key;
    AdjMessage title = ADJ_SAY(adj_say_morale_step, adj_key(key));
    adj_work_heading(work, title, key);
    Test test = {unit->charts, condition->morale, morale_point(work, unit, condition, kind, enemy)};
    AdjRollTable table = {title,
                          adj_charts_value(unit->charts, "dice", "morale"),
                          .result_of = check_result,
                          .data = &test,
                          .decides = &adj_morale,
                          .subject = key};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;

    AdfMorale morale = condition->morale;
    if (!rolled->is_given) {
        morale = (AdfMorale) adj_value_int(rolled->value);
        const AdjCell *dropped = states_dropped(&test, rolled->reading.total);
        if (dropped)
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_states_dropped), dropped->value, dropped);
    }
    condition->was_checked = TRUE;
    if (!(kind & ADF_CHECK_INTERIM)) {
        adf_settle_morale(work, unit, condition, morale);
        return;
    }
    adf_change_morale(condition, morale);
    if (!rolled->is_given)
        show_verdict(work, unit, condition, kind, test.morale);
}

void adf_rally(AdjWork *work, const AdfUnit *unit, AdfCondition *condition)
{
    AdjKey key = unit->subject.key;
    AdjMessage title = ADJ_SAY(adj_say_rally_step, adj_key(key));
    adj_work_heading(work, title, key);
    Test test = {unit->charts, condition->morale,
                 morale_point(work, unit, condition, ADF_CHECK_MODIFIED, NULL)};
    const AdjCell *regained = adj_charts_value(unit->charts, "morale", "rally");
    const AdjRollBand bands[] = {
        {test.point, rally_result(&test, 0)},
        {ADJ_OR_MORE, rally_result(&test, adj_cell_int(regained))},
    };
    AdjRollTable table = {title, adj_charts_value(unit->charts, "dice", "morale"), .bands = bands,
                          .decides = &adj_morale, .subject = key};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;

    AdfMorale morale = condition->morale;
    if (!rolled->is_given && rolled->reading.total > test.point) {
        morale = (AdfMorale) adj_value_int(rolled->value);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_states_regained), regained->value, regained);
    }
    adf_settle_morale(work, unit, condition, morale);
    adf_recover_stragglers_by_rallying(condition);
}

void adf_risk_leader(AdjWork *work, const AdfUnit *unit, AdfCondition *condition)
{
    if (condition->losses > 0)
        adj_work_risk_leader(work, unit->charts, &unit->leaders, unit->subject.key, &condition->fate);
}
