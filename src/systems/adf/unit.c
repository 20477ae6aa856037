#include "systems/adf/unit.h"

static gboolean loses_smaller_first(const AdjCharts *charts, const AdjRecord *unit)
{
    return (unit->who & ADJ_WHO_REGIMENT) && adj_charts_is_on(charts, "unequal-stands") &&
           adj_cell_is(adj_row_cell(adj_grade_of(charts, unit), "loses"), "smaller");
}

/* Each section of a battery is a stand. */
static guint count_stands(const AdjRecord *unit)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int stands = unit->who == ADJ_WHO_ARTILLERY ? full : MAX(adj_record_int(unit, ADF_STANDS), 1);
    return (guint) CLAMP(stands, 0, full);
}

GArray *adf_stands_of(const AdjCharts *charts, const AdjRecord *unit)
{
    guint count = count_stands(unit);
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int lost = full - adj_record_int(unit, ADJ_UNIT_STRENGTH);
    int straggling = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
    GArray *stands = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(AdjStand)), count);
    for (guint turn = 0; turn < count; turn++) {
        guint place = loses_smaller_first(charts, unit) ? count - 1 - turn : turn;
        AdjStand *stand = &g_array_index(stands, AdjStand, place);
        int figures = adj_share(full, place, count);
        stand->lost = MIN(lost, figures);
        stand->straggling = MIN(straggling, figures - stand->lost);
        stand->present = figures - stand->lost - stand->straggling;
        lost -= stand->lost;
        straggling -= stand->straggling;
    }
    return stands;
}

static int fire_benefit(const AdjRun *run, const AdjRecord *unit, const AdjRecord *leader)
{
    if (!leader)
        return 0;
    gboolean has_own_for_guns =
        adj_record_flag(leader, ADF_ARTILLERY_LEADER) || adj_record_has(leader, ADF_ARTILLERY_RATING);
    if (adj_run_is_on(run, "leader-benefits") && has_own_for_guns && unit->who == ADJ_WHO_ARTILLERY)
        return adj_record_int(leader, ADF_ARTILLERY_RATING);
    if (adj_run_is_on(run, "leader-benefits") && adj_record_flag(leader, ADF_ARTILLERY_LEADER))
        return 0;
    return adj_record_int(leader, ADJ_UNIT_RATING);
}

AdfUnit adf_unit(AdjRun *run, const AdjRecord *record)
{
    const AdjRecord *attached = adj_unit_attached_leader(run->state, record);

    guint stands = count_stands(record);
    int full = adj_record_int(record, ADJ_UNIT_FULL_STRENGTH);
    gboolean is_battery = record->who == ADJ_WHO_ARTILLERY;
    AdfWithdrawal withdrawal = is_battery ? adj_record_choice(record, ADF_WITHDRAWAL) : ADF_NOT_WITHDRAWING;
    return (AdfUnit){
        .charts = run->charts,
        .subject = adj_run_subject(run, record),
        .arm = adj_record_choice(record, ADJ_UNIT_ARM),
        .grade = adj_grade_of(run->charts, record),
        .full_strength = full,
        .first_stand = adj_share(full, loses_smaller_first(run->charts, record) ? stands - 1 : 0, stands),
        .horse_hits_first = withdrawal == ADF_WITHDRAWING
                                ? adj_cell_int(adj_charts_value(run->charts, "battery-hits", "withdrawing"))
                                : 0,
        .is_limbered =
            withdrawal == ADF_NOT_WITHDRAWING && adj_record_is(record, ADJ_UNIT_FORMATION, "limbered"),
        .leaders = adj_run_leaders(run, record),
        .fire_benefit = fire_benefit(run, record, attached),
        .start = {adj_record_int(record, ADJ_UNIT_STRENGTH), adj_record_int(record, ADJ_UNIT_STRAGGLERS),
                  .morale = adj_morale_of(run->charts, record)},
    };
}

AdfUnit *adf_units(AdjRun *run, AdjPlan *plan, const AdjParty *party)
{
    AdfUnit *units = adj_plan_alloc(plan, party->count * sizeof *units);
    int most = adj_cell_int(adj_charts_value(run->charts, "morale", "steadied"));
    for (guint i = 0; i < party->count; i++) {
        units[i] = adf_unit(run, party->members[i].unit);
        if (units[i].leaders.near.key == ADJ_NO_KEY || !adj_run_is_on(run, "leader-benefits"))
            continue;
        int steadied = 0;
        for (guint earlier = 0; earlier < i; earlier++)
            steadied += units[earlier].leaders.near.key == units[i].leaders.near.key;
        if (steadied >= most) {
            adj_run_warn(
                run, ADJ_SAY(adf_say_leader_stretched, adj_key(units[i].leaders.near.key), adj_int(most)));
            units[i].leaders.near = (AdjLeader){0};
        }
    }
    return units;
}

void adf_unit_tag(AdfUnit *unit, const char *word)
{
    adj_subject_tag(&unit->subject, unit->charts, word, TRUE);
}

gboolean adf_feels_depleted(const AdfUnit *unit, const AdfCondition *condition)
{
    return unit->full_strength - condition->strength + condition->stragglers >= unit->first_stand;
}

AdjSubject adf_subject(const AdfUnit *unit, const AdfCondition *condition)
{
    const AdjCharts *charts = unit->charts;
    AdjSubject subject = unit->subject;
    if (condition->morale != unit->start.morale) {
        adj_subject_tag(&subject, charts, adj_morale_row(charts, unit->start.morale)->name, FALSE);
        adj_subject_tag(&subject, charts, adj_morale_row(charts, condition->morale)->name, TRUE);
    }
    adj_subject_tag(&subject, charts, "depleted", adf_feels_depleted(unit, condition));
    return subject;
}

static gboolean is_horse_hit(const AdfUnit *unit, int hit)
{
    int one_in =
        unit->is_limbered ? adj_cell_int(adj_charts_value(unit->charts, "battery-hits", "limbered")) : 0;
    return hit <= unit->horse_hits_first || (one_in > 0 && hit % one_in == 0);
}

int adf_most_hits(const AdfUnit *unit, const AdfCondition *condition)
{
    return condition->strength * (unit->is_limbered ? 2 : 1) +
           MAX(unit->horse_hits_first - condition->losses, 0);
}

void adf_take_hits(const AdfUnit *unit, AdfCondition *condition, int hits)
{
    for (; hits > 0 && condition->strength > 0; hits--)
        if (is_horse_hit(unit, ++condition->losses))
            condition->horse_hits++;
        else
            condition->strength--;

    /* With every figure that is left straggling, the unit has disintegrated. */
    if (condition->losses > 0 && condition->stragglers >= condition->strength)
        *condition = (AdfCondition){
            0, 0, ADF_ROUTED, condition->losses, condition->horse_hits, condition->fate, FALSE};
}

void adf_change_morale(AdfCondition *condition, AdfMorale morale)
{
    if (condition->strength == 0 || morale == condition->morale)
        return;
    if (morale == ADF_ROUTED) {
        condition->strength -= condition->stragglers;
        condition->stragglers = 0;
    }
    condition->morale = morale;
}

AdfMorale adf_worsened(AdfMorale morale, int states)
{
    int worsened = (int) morale + states;
    return (AdfMorale) CLAMP(worsened, (int) ADF_GOOD, (int) ADF_ROUTED);
}

guint adf_report_unit(const AdfUnit *unit, const AdfCondition *condition, AdjOutcome *outcomes)
{
    return adj_report_unit(condition->losses, adj_morale_row(unit->charts, condition->morale), outcomes);
}
