#include "systems/adf/check.h"

#include "systems/adf/blow.h"
#include "systems/adf/stragglers.h"

int adf_leader_benefit(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, int sign)
{
    AdjMessage label;
    AdjLeader leader = adj_leaders_best(&unit->leaders, condition->fate, &label);
    if (leader.rating != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, label, adj_int(sign * leader.rating));
    return sign * leader.rating;
}

/* A unit that is about to check or to rally. */
typedef struct {
    const AdfUnit *unit;
    AdjSubject subject;
    guint rung;
    int basic_point;
    int point; /* with its modifiers */
} Test;

static int basic_point(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition)
{
    gboolean is_depleted = adf_feels_depleted(unit, condition);
    const AdjCell *basic = adj_row_cell(unit->grade, is_depleted ? "depleted" : "bmp");
    const AdjPhrase *label = is_depleted ? &adf_say_basic_point_depleted : &adf_say_basic_point;
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(*label, unit->grade->term), basic->value, basic);
    return adj_cell_int(basic);
}

static Test work_out_point(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, AdfCheck kind,
                           const AdjSubject *enemy)
{
    Test test = {unit, adf_subject(unit, condition), condition->rung,
                 .basic_point = basic_point(work, unit, condition)};
    int point = test.basic_point;
    int losses = test.subject.amounts.just_lost;
    point += adj_work_add(work, ADJ_SAY(adf_say_losses_just_taken, adj_int(losses)),
                          adj_charts_value(unit->charts, "morale", "loss"), losses);
    if (condition->check_modifier != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(adf_say_check_modifier),
                      adj_int(condition->check_modifier));
    point += condition->check_modifier;
    point += adj_work_modifiers(work, adj_charts_get(unit->charts, "morale-modifiers"), &test.subject, enemy);
    point += adf_leader_benefit(work, unit, condition, -1);
    if (kind & ADF_CHECK_MODIFIED)
        point += adj_work_own_modifier(work);
    test.point = adj_work_total(work, &adf_mmp, unit->subject.key, point);
    return test;
}

/* Whether the blow does no more than change a state. */
static gboolean only_changes_state(AdjBlow blow)
{
    blow.drops = 0;
    blow.least_rung = 0;
    return adj_blow_is_nothing(&blow);
}

static AdjMessage word_check(const AdjPlayed *played, gconstpointer data)
{
    const Test *test = data;
    const AdjCharts *charts = test->unit->charts;
    const AdjBlow *blow = &played->blows[ADJ_THE_UNIT];
    guint rung = adj_blow_rung(blow, charts, test->rung);
    if (!only_changes_state(*blow))
        return ADJ_NO_MESSAGE;
    if (rung == test->rung && !adj_rung_is_broken(charts, rung))
        return ADJ_SAY_ONLY(adj_say_need_holds);
    return ADJ_SAY(adj_say_plain, adj_rung_row(charts, rung)->term);
}

static AdjMessage word_rally(const AdjPlayed *played, gconstpointer data)
{
    const Test *test = data;
    const AdjBlow *blow = &played->blows[ADJ_THE_UNIT];
    guint rung = adj_blow_rung(blow, test->unit->charts, test->rung);
    if (!only_changes_state(*blow))
        return ADJ_NO_MESSAGE;
    if (rung == test->rung)
        return ADJ_SAY_ONLY(adj_say_need_fails);
    const AdjPhrase *meaning = rung < test->rung ? &adj_say_need_rallies_to : &adj_say_plain;
    return ADJ_SAY(*meaning, adj_rung_row(test->unit->charts, rung)->term);
}

/* Whatever table the book has there, what raises the morale point counts against the unit. */
static gboolean play_test(AdjWork *work, const Test *test, const char *moment, AdjScene scene,
                          AdjPlayed *played)
{
    scene.charts = test->unit->charts;
    scene.cast[ADJ_THE_UNIT].subject = &test->subject;
    scene.amounts[0] = (AdjSceneAmount){"basic-point", .value = adj_int(test->basic_point)};
    scene.to_beat = adj_int(test->point);
    scene.decides = &adj_morale;
    scene.subject = test->subject.key;
    scene.data = test;
    adj_book_favour(&scene, moment, test->basic_point - test->point, 0);
    return adj_book_play(work, &scene, moment, played);
}

void adf_settle_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, guint rung)
{
    const AdjHeading *worked_out = adj_rung_row(unit->charts, rung);
    const AdjHeading *state =
        adj_work_row(work, &adj_morale, unit->subject.key, worked_out->chart, worked_out);
    adf_change_state(unit, condition, state->index);
}

gboolean adf_has_faltered(const AdfUnit *unit, const AdfCondition *condition)
{
    return condition->is_stopped || (condition->morale >= ADF_SHAKEN && condition->rung > unit->start.rung);
}

static void show_verdict(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, AdfCheck kind,
                         guint before)
{
    const AdjPhrase *verdict = condition->rung > before ? &adj_say_test_failed : &adj_say_test_held;
    /* Fire may yet have halted a road column, so nothing is promised for one. */
    if ((kind & ADF_CHECK_GOING_IN) && adf_has_faltered(unit, condition))
        verdict = &adj_say_test_halts;
    else if ((kind & ADF_CHECK_GOING_IN) && !unit->halts_under_fire)
        verdict = &adj_say_test_goes_in;
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*verdict),
                  adj_rung_row(unit->charts, condition->rung)->term);
}

void adf_check_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfCheck kind,
                      const AdjSubject *enemy)
{
    AdjMessage title = ADJ_SAY(adj_say_morale_step, adj_key(unit->subject.key));
    adj_work_heading(work, title, unit->subject.key);
    Test test = work_out_point(work, unit, condition, kind, enemy);
    AdjPlayed played;
    if (!play_test(work, &test, "check", (AdjScene){.title = title, .word = word_check}, &played))
        return;

    condition->was_checked = TRUE;
    condition->owes_check = FALSE;
    condition->check_modifier = 0;
    adf_take_blow(unit, condition, &played.blows[ADJ_THE_UNIT]);
    if (!(kind & ADF_CHECK_INTERIM))
        adf_settle_morale(work, unit, condition, condition->rung);
    else if (!played.is_given)
        show_verdict(work, unit, condition, kind, test.rung);
}

void adf_rally(AdjWork *work, const AdfUnit *unit, AdfCondition *condition)
{
    AdjMessage title = ADJ_SAY(adj_say_rally_step, adj_key(unit->subject.key));
    adj_work_heading(work, title, unit->subject.key);
    Test test = work_out_point(work, unit, condition, ADF_CHECK_MODIFIED, NULL);
    AdjPlayed played;
    if (!play_test(work, &test, "rally", (AdjScene){.title = title, .word = word_rally}, &played))
        return;

    if (!played.blows[ADJ_THE_UNIT].is_void)
        adf_take_blow(unit, condition, &played.blows[ADJ_THE_UNIT]);
    adf_settle_morale(work, unit, condition, condition->rung);
    adf_recover_stragglers_by_rallying(unit, condition);
}

void adf_risk_leader(AdjWork *work, const AdfUnit *unit, AdfCondition *condition)
{
    if (condition->losses == 0 || condition->fate != ADJ_UNHURT || unit->leaders.attached.key == ADJ_NO_KEY)
        return;
    AdjSubject subject = adf_subject(unit, condition);
    AdjBlow blow = adj_work_risk_leader(work, unit->charts, &unit->leaders, &subject);
    adf_take_blow(unit, condition, &blow);
}
