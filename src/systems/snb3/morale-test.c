/* The morale test and the rally, as every procedure takes them. */
#include "systems/snb3/points.h"
#include "systems/snb3/unit.h"

typedef struct {
    const SnbUnit *unit;
    const SnbCondition *condition;
    SnbTest kind;
} Test;

static int add_owed_modifier(AdjWork *work, int modifier)
{
    if (modifier != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(adj_say_owed_modifier), adj_int(modifier));
    return modifier;
}

static int add_own_modifier(AdjWork *work, const Test *test)
{
    return test->kind & SNB_TEST_MODIFIED ? adj_work_own_modifier(work) : 0;
}

static int chance_to_fail(AdjWork *work, const Test *test, const AdjSubject *subject)
{
    const SnbUnit *unit = test->unit;
    const AdjCharts *charts = unit->charts;
    const AdjCell *basic = adj_row_cell(unit->grade, "fail");
    int gone = unit->lost_before + test->condition->losses - test->condition->recovered;
    int just_lost = subject->amounts.just_lost;
    const AdjHeading *attrition = adj_chart_row_for(adj_charts_get(charts, "attrition"),
                                                    adj_fraction(gone, MAX(unit->full_strength, 1)));
    AdjMessage led;
    AdjLeader leader = adj_leaders_best(&unit->leaders, test->condition->fate, &led);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, unit->grade->term), basic->value, basic);

    int chance = adj_cell_int(basic);
    chance += adj_work_add(work, ADJ_SAY(snb_say_losses_just_taken, adj_int(just_lost)),
                           adj_charts_value(charts, "morale", "loss"), just_lost);
    chance += adj_work_add(work, ADJ_SAY(snb_say_attrition, adj_int(gone), adj_int(unit->full_strength)),
                           adj_row_cell(attrition, "value"), 1);
    chance += adj_work_modifiers(work, adj_charts_get(charts, "morale-modifiers"), subject, NULL);
    chance += adj_work_add(work, led, adj_charts_value(charts, "morale", "leader"), leader.rating);
    chance += add_owed_modifier(work, test->condition->test_modifier);
    chance += add_own_modifier(work, test);
    return adj_work_total(work, &snb_fail, unit->subject.key, chance);
}

static void supply_chance(AdjScene *scene, int chance)
{
    AdjFraction share = adj_cell_number(adj_charts_value(scene->charts, "morale", "collapse"));
    int to_break = adj_fraction_floor(adj_fraction_multiply(share, ADJ_WHOLE(MAX(chance, 0))));
    scene->amounts[0] = (AdjSceneAmount){"fail", adj_int(chance), .is_percentage = TRUE};
    scene->amounts[1] = (AdjSceneAmount){"collapse", adj_int(to_break), .is_percentage = TRUE};
}

/* Rule 10: friends who have gone through its ranks count against it, whatever the table. */
static int add_friends_through(AdjWork *work, const AdjScene *scene, const char *moment, int worse)
{
    const AdjChart *modifiers = adj_charts_get(scene->charts, "morale-modifiers");
    const AdjHeading *row = adj_chart_row(modifiers, "friends-through");
    if (!row || adj_book_step(scene, moment)->modifiers == modifiers ||
        !adj_subject_meets(&row->condition, scene->cast[ADJ_THE_UNIT].subject, NULL))
        return 0;
    const AdjCell *cell = adj_row_cell(row, "value");
    int modifier = worse * snb_points_on_dice(scene, moment, adj_cell_int(cell));
    adj_work_line(work, ADJ_LINE_MODIFIER, ADJ_SAY(adj_say_plain, row->term), adj_int(modifier), cell);
    return modifier;
}

/* A table that goes by the chance to fail has every modifier in that. Any other has its own, and these. */
static void set_the_scene(AdjWork *work, const Test *test, AdjScene *scene, const char *moment)
{
    AdjCast *cast = &scene->cast[ADJ_THE_UNIT];
    const AdjBookTable *table = adj_book_step(scene, moment);
    if (adj_table_reads(table, "fail") || adj_table_reads(table, "collapse")) {
        supply_chance(scene, chance_to_fail(work, test, cast->subject));
        return;
    }
    int worse = -snb_helpful_sign(scene->charts, table);
    cast->modifier = add_friends_through(work, scene, moment, worse);
    cast->modifier += add_owed_modifier(work, worse * test->condition->test_modifier);
    cast->modifier += add_own_modifier(work, test);
}

/* Rule 15: no test ends a demolition's disorder. */
static guint rung_after(const Test *test, const AdjBlow *blow)
{
    return MAX(adj_blow_rung(blow, test->unit->charts, test->condition->rung), test->unit->at_best);
}

static gboolean has_failed(const Test *test, const AdjPlayed *played)
{
    const AdjBlow *blow = &played->blows[ADJ_THE_UNIT];
    return played->has_failed || blow->drops > 0 || (guint) blow->least_rung > test->condition->rung;
}

static AdjMessage word_result(const AdjPlayed *played, gconstpointer data)
{
    const Test *test = data;
    AdjBlow rest = played->blows[ADJ_THE_UNIT];
    guint rung = rung_after(test, &rest);
    gboolean regains = rest.drops < 0;
    rest.drops = rest.least_rung = 0;
    if (!adj_blow_is_nothing(&rest))
        return ADJ_NO_MESSAGE;

    AdjValue state = adj_rung_row(test->unit->charts, rung)->term;
    if (regains)
        return ADJ_SAY(adj_say_need_rallies_to, state);
    if ((test->kind & SNB_TEST_RALLY) && rung == test->condition->rung)
        return ADJ_SAY_ONLY(adj_say_need_fails);
    return has_failed(test, played) ? ADJ_SAY(adj_say_plain, state) : ADJ_SAY_ONLY(adj_say_need_holds);
}

static void show_verdict(AdjWork *work, const SnbUnit *unit, const SnbCondition *condition, SnbTest kind)
{
    const AdjPhrase *verdict = condition->has_failed ? &adj_say_test_failed : &adj_say_test_held;
    if (kind & SNB_TEST_GOING_IN)
        verdict = condition->has_failed ? &adj_say_test_halts : &adj_say_test_goes_in;
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*verdict),
                  adj_rung_row(unit->charts, condition->rung)->term);
}

void snb_test_morale(AdjWork *work, const SnbUnit *unit, SnbCondition *condition, SnbTest kind)
{
    AdjKey key = unit->subject.key;
    gboolean is_rally = (kind & SNB_TEST_RALLY) != 0;
    const char *moment = is_rally ? "rally" : "check";
    Test test = {unit, condition, kind};
    AdjSubject subject = snb_subject(unit, condition);
    AdjScene scene = {
        .charts = unit->charts,
        .cast = {{.subject = &subject}},
        .title = ADJ_SAY(*(is_rally ? &adj_say_rally_step : &adj_say_morale_step), adj_key(key)),
        .decides = &adj_morale,
        .subject = key,
        .word = word_result,
        .data = &test,
    };
    adj_work_heading(work, scene.title, key);
    set_the_scene(work, &test, &scene, moment);
    AdjPlayed played;
    if (!adj_book_play(work, &scene, moment, &played))
        return;

    condition->was_tested = TRUE;
    condition->owes_test = FALSE;
    condition->test_modifier = 0;
    if (!played.is_given) {
        condition->has_failed = has_failed(&test, &played);
        snb_take_blow(unit, condition, &played.blows[ADJ_THE_UNIT]);
        snb_put_on_rung(unit, condition, MAX(condition->rung, unit->at_best));
    }
    if (!(kind & SNB_TEST_INTERIM))
        snb_settle_morale(work, unit, condition, condition->rung);
    else if (!played.is_given)
        show_verdict(work, unit, condition, kind);
}
