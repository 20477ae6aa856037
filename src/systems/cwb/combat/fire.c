/* A fire order: who may shoot at what, and the whole chain from fire points to morale. */
#include <glib/gi18n-lib.h>

#include "systems/cwb/combat/check.h"
#include "systems/cwb/combat/outcome.h"
#include "systems/cwb/combat/volley-given.h"
#include "systems/cwb/movement/movement.h"
#include "systems/cwb/works/works.h"

enum { FIRERS, TARGETS };

typedef struct {
    CwbCondition firers;
    CwbCondition target;
} Progress;

static const CwbStack *target_of(gconstpointer volley)
{
    return ((const CwbVolley *) volley)->target;
}

static void shoot(AdjWork *work, gconstpointer volley, gpointer data, guint index)
{
    Progress *progress = data;
    cwb_shoot(work, volley, &progress->firers, &progress->target);
}

static void take_casualties(AdjWork *work, gconstpointer volley, gpointer progress, guint index)
{
    cwb_take_casualties(work, target_of(volley), &((Progress *) progress)->target);
}

static void risk_leader(AdjWork *work, gconstpointer volley, gpointer progress, guint index)
{
    cwb_risk_leader(work, target_of(volley), &((Progress *) progress)->target, index);
}

/* While counting, a junior's fate matters only as whether he is there to take over. */
static void forget_junior(gconstpointer volley, gpointer progress, guint index)
{
    CwbCondition *target = &((Progress *) progress)->target;
    const CwbLeader *senior = cwb_senior_leader(target_of(volley), target);
    if (index > 0)
        target->fates[index] = senior == &target_of(volley)->leaders[index] ? ADJ_UNHURT : ADJ_WOUNDED;
}

static void check_stragglers(AdjWork *work, gconstpointer volley, gpointer progress, guint index)
{
    cwb_check_stragglers(work, target_of(volley), &((Progress *) progress)->target);
}

static void check_morale(AdjWork *work, gconstpointer volley, gpointer progress, guint index)
{
    const CwbStack *stack = target_of(volley);
    CwbCondition *target = &((Progress *) progress)->target;
    AdjKey key = cwb_struck_key(stack);
    gboolean is_called_for = target->check != CWB_NO_CHECK || cwb_morale_is_given(work, stack);
    if (adj_work_is_overruled(work, &adj_check, key))
        is_called_for = adj_value_int(adj_work_quantity(work, &adj_check, key, ADJ_NONE));
    if (is_called_for || adj_work_is_ahead(work))
        cwb_check_morale(work, stack, target, FALSE);
}

static void risk_guns(AdjWork *work, gconstpointer volley, gpointer progress, guint index)
{
    cwb_risk_guns(work, target_of(volley), &((Progress *) progress)->target);
}

static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const CwbVolley *volley = setup;
    const CwbStack *stack = volley->target;
    const Progress *progress = data;
    guint count = cwb_report_stack(stack, &progress->target, outcomes);
    count += cwb_report_flight(stack, &progress->target, outcomes + count);
    if (volley->may_run_low)
        count += adj_report_ammunition(progress->firers.runs_low, outcomes + count);
    AdjLeaders senior = {.attached.key = stack->leaders[0].key};
    return count + adj_report_leader(stack->charts, &senior, progress->target.fates[0], outcomes + count);
}

static const AdjHeading *ranges_of(const AdjRun *run, const AdjRecord *unit)
{
    const char *chart = unit->who == ADJ_WHO_ARTILLERY ? "guns" : "small-arms";
    const AdjChart *weapons = adj_charts_get(run->charts, chart);
    const AdjHeading *weapon = adj_chart_row(weapons, adj_record_text(unit, ADJ_UNIT_WEAPON));
    return adj_weapon_ranges(run->charts, weapon ? weapon : adj_chart_next_row(weapons, NULL));
}

static gboolean is_beyond(const AdjRun *run, AdjValue distance, const char *row)
{
    AdjFraction limit = adj_cell_distance(adj_charts_value(run->charts, "fire", row), run->charts);
    return distance.type != ADJ_VALUE_NONE && adj_fraction_compare(distance.number, limit) > 0;
}

static AdjMessage cannot_reach(const AdjRun *run, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    const AdjHeading *ranges = ranges_of(run, unit);
    const AdjHeading *band = adj_run_band(run, ranges, member->distance, NULL);
    if (!band)
        return ADJ_SAY(adj_say_out_of_range, adj_key(unit->key), ranges->term,
                       adj_distance(adj_weapon_reach(run->charts, ranges)), member->distance);
    if (member->distance.type != ADJ_VALUE_NONE && member->distance.number.num == 0)
        return ADJ_SAY_ONLY(cwb_say_same_hex);
    if (cwb_is_night(adj_state_game(run->state)) && is_beyond(run, member->distance, "night"))
        return ADJ_SAY(cwb_say_too_dark, adj_distance(adj_cell_distance(
                                             adj_charts_value(run->charts, "fire", "night"), run->charts)));
    if (adj_record_choice(unit, CWB_AMMO) == CWB_AMMO_LOW && !adj_cell_int(adj_row_cell(band, "low")))
        return ADJ_SAY(cwb_say_too_low, adj_key(unit->key), band->term);
    return ADJ_NO_MESSAGE;
}

static AdjMessage cannot_fire(const AdjRun *run, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    const AdjHeading *formation =
        adj_chart_row(adj_charts_get(run->charts, "formations"), adj_record_text(unit, ADJ_UNIT_FORMATION));
    if (adj_morale_of(run->charts, unit) == CWB_ROUTED)
        return ADJ_SAY(cwb_say_routed_cannot_fire, adj_key(unit->key));
    if (formation && !adj_record_is(unit, ADJ_UNIT_FORMATION, "line") &&
        !adj_record_is(unit, ADJ_UNIT_FORMATION, "unlimbered"))
        return ADJ_SAY(cwb_say_formation_cannot_fire, adj_key(unit->key), formation->term);
    return cannot_reach(run, member);
}

/* With `anyway`, a firer beyond its reach fires as at its longest range. */
static CwbFirer firer_of(AdjRun *run, const AdjMember *member, const CwbUnit *unit)
{
    const AdjHeading *ranges = ranges_of(run, member->unit);
    const AdjHeading *band = adj_run_band(run, ranges, member->distance, NULL);
    int hexes = adj_value_int(adj_run_input(run, "hexes"));
    CwbFirer firer = {unit,
                      band ? band : adj_chart_last_row(adj_charts_get(run->charts, ranges->chart->bands)),
                      hexes > 0 ? MIN(hexes, unit->hexes) : unit->hexes,
                      .is_stacked = adj_run_word_is_for(run, "stacked", member->unit)};
    const AdjCell *most = adj_charts_value(run->charts, "hex", "fires-guns");
    if (unit->who == ADJ_WHO_ARTILLERY && !firer.is_stacked && unit->ranks > adj_cell_int(most))
        adj_run_warn(run, ADJ_SAY(cwb_say_guns_spread, most->value, adj_key(unit->subject.key)));
    return firer;
}

static gboolean is_farther(const AdjMember *one, const AdjMember *other)
{
    int by_distance =
        adj_fraction_compare(adj_value_number(one->distance), adj_value_number(other->distance));
    return by_distance != 0 ? by_distance > 0 : cwb_by_roster(one->unit->key, other->unit->key) < 0;
}

static void line_up(AdjRun *run, AdjPlan *plan, const AdjParty *party, CwbVolley *volley, CwbStack *target)
{
    CwbUnit *units = adj_plan_alloc(plan, party->count * sizeof *units);
    volley->firers.count = party->count;
    volley->firers.firers = adj_plan_alloc(plan, party->count * sizeof(CwbFirer));
    const AdjMember *farthest = &party->members[0];
    for (guint i = 0; i < party->count; i++) {
        const AdjMember *member = &party->members[i];
        units[i] = cwb_unit(run, member->unit);
        volley->firers.firers[i] = firer_of(run, member, &units[i]);
        if (is_farther(member, farthest))
            farthest = member;
        volley->is_range_assumed |= member->distance.type == ADJ_VALUE_NONE;
        target->is_in_zone |=
            member->distance.type != ADJ_VALUE_NONE && !is_beyond(run, member->distance, "zone");
    }
    volley->is_range_assumed &= adj_run_input(run, adj_band.field.id).type == ADJ_VALUE_NONE;
    volley->ranges = ranges_of(run, farthest->unit);
    volley->band = adj_run_band(run, volley->ranges, farthest->distance, NULL);
    adj_run_ruler(run, volley->ranges, farthest->distance);
}

static gboolean phasing_side_has_fired(const AdjRun *run)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(run->state, unit, ADJ_WHO_TROOPS));)
        if (adj_did_this_phase(unit, ADJ_DEED_FIRED) && adj_sequence_is_active(run->context, unit))
            return TRUE;
    return FALSE;
}

/* A hex is shot at once for its guns and once for its top other unit, which are marked apart. */
static void keep_count(AdjRun *run, const AdjParty *firers, const AdjParty *targets)
{
    cwb_expect_phase(run, "fire", NULL, &cwb_say_not_fire_phase);
    if (adj_sequence_phase_is(run->context, "fire") &&
        !adj_sequence_is_active(run->context, firers->members[0].unit) && phasing_side_has_fired(run))
        adj_run_warn(run, ADJ_SAY_ONLY(cwb_say_defensive_fire_first));
    adj_run_warn_of_repeat(run, firers, ADJ_DEED_FIRED, &cwb_say_has_fired);

    gboolean at_guns = targets->members[0].unit->who == ADJ_WHO_ARTILLERY;
    for (guint i = 0; i < targets->count; i++) {
        const AdjRecord *unit = targets->members[i].unit;
        if ((unit->who == ADJ_WHO_ARTILLERY) != at_guns)
            continue;
        if (adj_did_this_phase(unit, ADJ_DEED_SHOT_AT))
            adj_run_warn(run, ADJ_SAY(cwb_say_was_shot_at, adj_key(unit->key)));
        adj_run_remember(run, unit->key, ADJ_DEED_SHOT_AT);
    }
}

/* Small arms cannot reach as far as the enemy must keep from diggers, so their fire needs no range. */
static gboolean is_too_near_to_dig(const AdjRun *run, const AdjMember *firer)
{
    return firer->unit->who != ADJ_WHO_ARTILLERY ||
           cwb_is_nearer(firer->distance, cwb_field_distance(run->charts, "works"));
}

static void disturb_diggers(AdjRun *run, const AdjParty *firers, const AdjParty *targets)
{
    gboolean any_is_near = FALSE;
    for (guint i = 0; i < firers->count; i++) {
        if (!is_too_near_to_dig(run, &firers->members[i]))
            continue;
        any_is_near = TRUE;
        cwb_interrupt_digging(run, firers->members[i].unit->key);
    }
    for (guint i = 0; any_is_near && i < targets->count; i++)
        cwb_interrupt_digging(run, targets->members[i].unit->key);
}

static void forbid_idle_fire(AdjRun *run, const CwbVolley *volley)
{
    const CwbStack *target = volley->target;
    CwbCondition start = cwb_stack_start(target);
    if (cwb_has_small_arms(&volley->firers) && target->units[0].who == ADJ_WHO_ARTILLERY &&
        cwb_top(target, &start) > 0)
        adj_run_forbid(run, ADJ_SAY(cwb_say_only_guns_at_guns, adj_key(target->units[0].subject.key)));
    if (!cwb_volley_is_given(run->work, volley) && cwb_fire_points(NULL, &volley->firers, NULL).num <= 0)
        adj_run_forbid(run, ADJ_SAY_ONLY(cwb_say_no_fire_points));
}

static void plan_chain(AdjPlan *plan, const CwbStack *target)
{
    adj_plan_step(plan, shoot, 0, NULL);
    adj_plan_step(plan, take_casualties, 0, NULL);
    for (guint i = 0; i < target->n_leaders; i++)
        adj_plan_step(plan, risk_leader, i, forget_junior);
    adj_plan_step(plan, check_stragglers, 0, NULL);
    adj_plan_step(plan, check_morale, 0, NULL);
    adj_plan_side_step(plan, risk_guns, 0);
}

static void fire(AdjRun *run)
{
    const AdjParty *firers = adj_run_party(run, FIRERS, cannot_fire);
    const AdjParty *targets = firers ? adj_run_party(run, TARGETS, NULL) : NULL;
    if (!targets || !adj_run_oppose(run, firers, targets))
        return;
    keep_count(run, firers, targets);

    AdjPlan *plan = adj_plan_new(run, report);
    CwbStack *target = cwb_stack(run, plan, targets);
    if (!target)
        return;
    target->struck = 0;
    cwb_note_flank(run, target);
    CwbVolley *volley = adj_plan_alloc(plan, sizeof *volley);
    *volley = (CwbVolley){.target = target,
                          .title = ADJ_SAY(adj_say_fire_step, firers->names, targets->names),
                          .is_modified = TRUE};
    line_up(run, plan, firers, volley, target);
    if (!cwb_volley_prepare(run, plan, volley))
        return;
    if (!cwb_volley_is_given(run->work, volley) && adj_run_aim(run, firers, &cwb_points) == ADJ_AIM_MISSING)
        return;
    forbid_idle_fire(run, volley);

    Progress progress = {.target = cwb_stack_start(target)};
    plan_chain(plan, target);
    if (!adj_plan_play(plan, run, volley, &progress, sizeof progress))
        return;
    adj_run_say(run, ADJ_SAY(adj_say_fires, firers->names, targets->names));
    cwb_remember_volley(run, volley);
    if (progress.target.was_checked)
        cwb_stack_remember(run, target, ADJ_DEED_CHECKED);
    if (!cwb_announce(run, target, &progress.target))
        adj_run_say(run, ADJ_SAY_ONLY(adj_say_no_effect));
    cwb_spend_ammunition(run, &volley->firers, progress.firers.runs_low);
    disturb_diggers(run, firers, targets);
}

static const AdjWordSpec words[] = {
    {"stacked", N_("Firers in one hex"), .owner = ADJ_OWNER_ACTOR},
    {"adjacent", N_("Target next to the enemy"), ADJ_OWNER_TARGET, .is_rare = TRUE},
    CWB_YIELD_WORD(ADJ_OWNER_TARGET),
    {0},
};

static const AdjField inputs[] = {
    {"hexes", N_("Hexes of an extended line that fire"), ADJ_TYPE_INTEGER, ADJ_FIELD_OPTIONAL, .min = 1,
     .max = 9},
    {0},
};

static const AdjQuantity *const quantities[] = {
    &adj_band,  &cwb_points, &cwb_column, &cwb_result, &adj_losses,    &adj_fate, &cwb_stragglers,
    &adj_check, &cwb_row,    &adj_morale, &cwb_back,   &cwb_guns_lost, NULL};

const AdjProcedure cwb_fire_procedure = {
    .verb = "fire",
    .short_verb = "f",
    .label = N_("Fire"),
    .help =
        N_("Units fire together at one hex. Name the unit fired at first, and then the rest of its stack."),
    .example = "fire 101+102 at 201 2 flank",
    .is_public = TRUE,
    .prominent = TRUE,
    .source = ADJ_SOURCED,
    .slots = ADJ_FIRE_SLOTS,
    .words = words,
    .modifiers = "fire-shifts fire-modifiers straggler-modifiers morale-shifts standing-fast cover",
    .inputs = inputs,
    .quantities = quantities,
    .modifier_label = N_("Columns to the right"),
    .resolve = fire,
};
