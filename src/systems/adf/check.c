#include "systems/adf/check.h"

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
    gboolean depleted = adf_feels_depleted(unit, condition);
    const AdjCell *basic = adj_row_cell(unit->grade, depleted ? "depleted" : "bmp");
    AdjSubject subject = adf_subject(unit, condition);
    adj_work_line(
        work, ADJ_LINE_FACT,
        ADJ_SAY(*(depleted ? &adf_say_basic_point_depleted : &adf_say_basic_point), unit->grade->term),
        basic->value, basic);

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

typedef struct {
    const AdjCharts *charts;
    AdfMorale morale;
    int point;
    gboolean is_rally;
} Test;

/* The chart value that says how many states the roll moves the unit; NULL when it stays as it is. */
static const AdjCell *states_moved(const Test *test, int total)
{
    if (test->is_rally)
        return total > test->point ? adj_charts_value(test->charts, "morale", "rally") : NULL;
    const AdjChart *failures = adj_charts_get(test->charts, "morale-results");
    return total > test->point
               ? NULL
               : adj_row_cell(adj_chart_row_for(failures, ADJ_WHOLE(test->point - total)), "value");
}

static int read_test(int total, gconstpointer data)
{
    const Test *test = data;
    const AdjCell *moved = states_moved(test, total);
    int states = moved ? adj_cell_int(moved) : 0;
    return (int) adf_worsened(test->morale, test->is_rally ? -states : states);
}

static AdjMessage describe_test(int outcome, gconstpointer data)
{
    const Test *test = data;
    if (outcome == (int) test->morale && (test->is_rally || test->morale != ADF_ROUTED))
        return ADJ_SAY_ONLY(*(test->is_rally ? &adj_say_need_fails : &adj_say_need_holds));
    return ADJ_SAY(adj_say_plain, adj_morale_row(test->charts, (AdfMorale) outcome)->term);
}

void adf_settle_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfMorale morale)
{
    const AdjHeading *worked_out = adj_morale_row(unit->charts, morale);
    const AdjHeading *state =
        adj_work_row(work, &adj_morale, unit->subject.key, worked_out->chart, worked_out);
    adf_change_morale(condition, adf_worsened(ADF_GOOD, (int) state->index));
}

void adf_check_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfCheck kind,
                      const AdjSubject *enemy)
{
    AdjKey key = unit->subject.key;
    gboolean is_rally = (kind & ADF_CHECK_RALLY) != 0;
    AdjMessage title = ADJ_SAY(*(is_rally ? &adj_say_rally_step : &adj_say_morale_step), adj_key(key));
    adj_work_heading(work, title, key);
    Test test = {unit->charts, condition->morale, morale_point(work, unit, condition, kind, enemy), is_rally};

    AdfMorale morale = condition->morale;
    if (!adj_work_is_overruled(work, &adj_morale, key)) {
        const AdjCell *dice = adj_charts_value(unit->charts, "dice", "morale");
        int total = 0;
        if (!adj_work_throw(
                work, &(AdjThrow){title, dice->dice, dice, read_test, describe_test, &test, &adj_morale, key},
                &total))
            return;
        const AdjCell *moved = states_moved(&test, total);
        if (moved)
            adj_work_line(work, ADJ_LINE_FACT,
                          ADJ_SAY_ONLY(*(is_rally ? &adf_say_states_regained : &adf_say_states_dropped)),
                          moved->value, moved);
        morale = (AdfMorale) read_test(total, &test);
    }
    condition->was_checked = TRUE;
    if (kind & ADF_CHECK_INTERIM)
        adf_change_morale(condition, morale);
    else
        adf_settle_morale(work, unit, condition, morale);
    if (is_rally && condition->morale == ADF_GOOD)
        condition->stragglers = 0;
}

void adf_risk_leader(AdjWork *work, const AdfUnit *unit, AdfCondition *condition)
{
    if (condition->losses > 0)
        adj_work_risk_leader(work, unit->charts, &unit->leaders, unit->subject.key, &condition->fate);
}
