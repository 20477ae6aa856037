#include "systems/adf/movement.h"

static const AdjHeading *rate_row(const AdjRun *run, const AdjRecord *unit, const char *manner)
{
    const char *arm = adj_record_text(unit, ADJ_UNIT_ARM);
    g_autofree char *name = unit->who & ADJ_WHO_TROOPS ? g_strconcat(arm, "-", manner, NULL) : g_strdup(arm);
    return adj_chart_row(adj_charts_get(run->charts, "movement"), name);
}

/* Disorder never makes a unit faster, unless it is running away. */
static const AdjHeading *rate_of(const AdjRun *run, const AdjRecord *unit, AdfMarch march)
{
    const AdjHeading *formed = rate_row(run, unit, adj_record_text(unit, ADJ_UNIT_FORMATION));
    const AdjHeading *disordered = rate_row(run, unit, "disorder");
    AdfMorale morale = adj_morale_of(run->charts, unit);
    gboolean is_slower = adj_fraction_compare(adj_cell_number(adj_row_cell(disordered, "value")),
                                              adj_cell_number(adj_row_cell(formed, "value"))) < 0;
    gboolean is_running = morale == ADF_ROUTED || (march.in_disorder && march.moves);
    if (!formed || is_running)
        return disordered;
    if (is_slower && (march.in_disorder || morale != ADF_GOOD))
        return disordered;
    return formed;
}

static AdjFraction add_inches(AdjWork *work, AdjMessage label, AdjFraction inches, const AdjCell *cell)
{
    if (inches.num != 0)
        adj_work_line(work, ADJ_LINE_MODIFIER, label, adj_distance(inches), cell);
    return inches;
}

static AdjFraction multiply_by_row(AdjWork *work, const AdjCharts *charts, const char *name)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(charts, "moves"), name);
    return row ? adj_work_multiply(work, ADJ_SAY(adj_say_plain, row->term), adj_row_cell(row, "value"))
               : ADJ_WHOLE(1);
}

static AdjFraction work_out(AdjWork *work, const AdjRun *run, const AdjRecord *unit, AdfMarch march)
{
    if (march.is_breakthrough) {
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adj_say_breakthrough_left),
                      adj_distance(adj_breakthrough_left(unit)));
        return adj_breakthrough_left(unit);
    }

    const AdjCharts *charts = run->charts;
    const AdjHeading *rate = rate_of(run, unit, march);
    const AdjCell *one_move = adj_row_cell(rate, "value");
    AdjFraction inches = adj_cell_distance(one_move, charts);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, rate ? rate->term : ADJ_NONE),
                  adj_distance(inches), one_move);

    inches = adj_fraction_add(
        inches, add_inches(work, ADJ_SAY(adj_say_leader_near, adj_key(march.leader.key)),
                           adj_fraction_multiply(ADJ_WHOLE(march.leader.rating), charts->stretch), NULL));
    if (march.is_charge) {
        const AdjCell *bonus = adj_charts_value(charts, "charge", "bonus");
        inches = adj_fraction_add(inches, add_inches(work, ADJ_SAY_ONLY(adj_say_charge_bonus),
                                                     adj_cell_distance(bonus, charts), bonus));
    }

    AdjSubject subject = adj_run_subject_on_the_move(run, unit);
    inches = adj_fraction_multiply(inches,
                                   adj_work_factors(work, adj_charts_get(charts, "ground"), &subject, NULL));
    gboolean uses_horses = !adj_record_is(unit, ADJ_UNIT_FORMATION, "unlimbered") || march.moves;
    for (int hit = 0; uses_horses && hit < adj_record_int(unit, ADF_HORSE_HITS); hit++)
        inches = adj_fraction_multiply(inches, multiply_by_row(work, charts, "horse-hit"));
    inches = adj_fraction_multiply(inches, multiply_by_row(work, charts, march.moves));
    return inches.num > 0 ? inches : ADJ_WHOLE(0);
}

/* Optional rules, Artillery Firing Benefit: the only movement that an artillery leader helps is of guns. */
static AdjLeader if_he_can_speed(const AdjRun *run, const AdjRecord *unit, AdjLeader leader)
{
    const AdjRecord *record = adj_state_get(run->state, leader.key);
    gboolean is_gunner = record && adj_record_flag(record, ADF_ARTILLERY_LEADER);
    if (is_gunner && unit->who != ADJ_WHO_ARTILLERY && adj_run_is_on(run, "leader-benefits"))
        return (AdjLeader){0};
    return leader;
}

static AdjLeader leader_with(AdjRun *run, const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_TROOPS))
        return (AdjLeader){0};
    AdjLeaders leaders = adj_run_leaders(run, unit);
    AdjLeader attached = if_he_can_speed(run, unit, leaders.attached);
    AdjLeader near = if_he_can_speed(run, unit, leaders.near);
    return attached.rating > near.rating ? attached : near;
}

static gpointer brigade_of(const AdjMember *member)
{
    return GUINT_TO_POINTER(adj_record_key(member->unit, ADJ_PARENT));
}

AdjLeader *adf_speeding_leaders(AdjRun *run, const AdjParty *party)
{
    g_autofree AdjLeader *own = g_new(AdjLeader, party->count);
    g_autoptr(GHashTable) best_of = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < party->count; i++) {
        own[i] = leader_with(run, party->members[i].unit);
        const AdjLeader *best = g_hash_table_lookup(best_of, brigade_of(&party->members[i]));
        if (own[i].rating > (best ? best->rating : 0))
            g_hash_table_insert(best_of, brigade_of(&party->members[i]), &own[i]);
    }

    AdjLeader *leaders = g_new0(AdjLeader, party->count);
    if (g_hash_table_size(best_of) > 0 && party->count > 1 && !adj_run_is_on(run, "leader-benefits")) {
        adj_run_warn(run, ADJ_SAY_ONLY(adf_say_leader_speeds_one));
        return leaders;
    }
    for (guint i = 0; i < party->count; i++) {
        const AdjLeader *best = g_hash_table_lookup(best_of, brigade_of(&party->members[i]));
        if (best)
            leaders[i] = if_he_can_speed(run, party->members[i].unit, *best);
    }
    return leaders;
}

AdjFraction adf_reach(const AdjRun *run, const AdjRecord *unit, AdfMarch march)
{
    return work_out(NULL, run, unit, march);
}

AdjValue adf_allowance_of(AdjRun *run, AdjValue names, const AdjRecord *unit, AdfMarch march)
{
    const AdjPhrase *title = march.is_charge ? &adj_say_reach_step : &adj_say_move_step;
    adj_work_heading(run->work, ADJ_SAY(*title, names), unit->key);
    return adj_work_quantity(run->work, &adj_allowance, ADJ_NO_KEY,
                             adj_distance(work_out(run->work, run, unit, march)));
}

void adf_leave_ground(AdjRun *run, AdjKey unit)
{
    AdjRecord *record = adj_run_edit(run, unit);
    adj_record_set(record, ADJ_UNIT_COVER, ADJ_NONE);
    if (record->who & ADJ_WHO_TROOPS)
        adj_run_remember(run, record->key, ADJ_DEED_MOVED);
}
