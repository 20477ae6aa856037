/* The fire order. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/outcome.h"
#include "systems/snb3/suppression.h"
#include "systems/snb3/volley.h"

enum { FIRERS, TARGETS, DISTANCE };

typedef struct {
    SnbVolley volley;
    SnbCondition *firers;
    guint n_targets;
} Fire;

typedef struct {
    SnbEffect effect;
    SnbCondition targets[];
} Progress;

/* Of a column, the front regiment's losses are the result; those behind have none unless he says so. */
static guint count_asked(const Fire *fire)
{
    return fire->volley.depth > 0 ? 1 : fire->n_targets;
}

static void shoot(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const Fire *fire = setup;
    const SnbVolley *volley = &fire->volley;
    Progress *progress = data;
    AdjFraction percent = snb_aim(work, volley, fire->firers, &volley->targets[0].subject);

    gboolean is_given = TRUE;
    for (guint i = 0; i < count_asked(fire) && !adj_work_is_overruled(work, &adj_hits, ADJ_NO_KEY); i++) {
        AdjKey key = volley->targets[i].subject.key;
        adj_work_asks_book(work, ADJ_SAY(adj_say_ask_losses, adj_key(key)), &adj_losses, key);
        is_given &= adj_work_is_overruled(work, &adj_losses, key);
    }
    if (!snb_shoot(work, volley, fire->firers, percent, is_given || volley->is_range_assumed,
                   &progress->effect))
        return;
    if (count_asked(fire) > 1 || adj_work_is_overruled(work, &adj_hits, ADJ_NO_KEY))
        progress->effect.hits[0] = adj_work_total(work, &adj_hits, ADJ_NO_KEY, progress->effect.hits[0]);
    for (guint i = 0; i < fire->n_targets; i++)
        snb_settle_losses(work, &volley->targets[i], &progress->targets[i],
                          snb_hits_on(volley, &progress->effect, i, fire->n_targets));
}

static void risk_leader(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_risk_leader(work, &((const Fire *) setup)->volley.targets[index],
                    &((Progress *) data)->targets[index]);
}

/* Any casualty calls for a test. */
static void test_target(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbUnit *unit = ((const Fire *) setup)->volley.targets;
    SnbCondition *condition = ((Progress *) data)->targets;
    gboolean is_called_for =
        condition->losses > 0 || adj_work_is_overruled(work, &adj_morale, unit->subject.key);
    if (adj_work_is_overruled(work, &adj_check, unit->subject.key))
        is_called_for = adj_value_int(adj_work_figure(work, &adj_check, unit->subject.key, ADJ_NONE));
    if (condition->strength > 0 && (is_called_for || adj_work_is_ahead(work)))
        snb_test_morale(work, unit, condition, SNB_TEST_PLAIN);
}

static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const SnbVolley *volley = &((const Fire *) setup)->volley;
    const Progress *progress = data;
    const SnbUnit *target = &volley->targets[0];
    gboolean may_run_low = FALSE;
    gboolean runs_low = FALSE;
    for (guint i = 0; i < volley->count; i++) {
        may_run_low |= volley->shooters[i]->is_last_shot || volley->shooters[i]->runs_low_on > 0;
        runs_low |= snb_runs_low(volley, &progress->effect, i);
    }
    guint count = snb_report_unit(target, &progress->targets[0], outcomes);
    if (may_run_low)
        count += adj_report_ammunition(runs_low, outcomes + count);
    return count +
           adj_report_leader(target->charts, &target->leaders, progress->targets[0].fate, outcomes + count);
}

static AdjMessage cannot_fire(const AdjRun *run, const AdjMember *member)
{
    if (snb_rank_in(snb_column_of(run->context, member->unit), member->unit->key) > 1)
        return ADJ_SAY(snb_say_only_the_front, adj_key(member->unit->key));
    return snb_cannot_fire(run, member->unit, member->distance);
}

static AdjMessage cannot_be_shot_at(const AdjRun *run, const AdjMember *member)
{
    return adj_run_has_word(run, "opportunity") && adj_record_flag(member->unit, SNB_OCCUPYING) &&
                   adj_run_is_on(run, "breakthrough-bayonet")
               ? ADJ_SAY(snb_say_only_occupying, adj_key(member->unit->key))
               : ADJ_NO_MESSAGE;
}

static Fire *set_up(AdjRun *run, AdjPlan *plan, const AdjParty *firers, const AdjParty *targets, guint depth)
{
    Fire *fire = adj_plan_alloc(plan, sizeof *fire);
    const SnbUnit *units = snb_units(run, plan, firers);
    const SnbShooter **shooters = adj_plan_alloc(plan, firers->count * sizeof(gpointer));
    fire->firers = adj_plan_alloc(plan, firers->count * sizeof *fire->firers);
    for (guint i = 0; i < firers->count; i++) {
        shooters[i] = snb_shooter(run, plan, &firers->members[i], targets->members[0].unit->key);
        fire->firers[i] = units[i].start;
    }
    fire->n_targets = targets->count;
    fire->volley = (SnbVolley){firers->count,
                               units,
                               shooters,
                               ADJ_SAY(adj_say_fire_step, firers->names, targets->names),
                               &snb_percent,
                               .depth = depth,
                               .targets = snb_units(run, plan, targets)};
    return fire;
}

/* The first target has tested already; any other that took losses owes its test. */
static void conclude(AdjRun *run, const AdjParty *firers, const AdjParty *targets, const Fire *fire,
                     const Progress *progress)
{
    SnbCause cause = {firers, adj_run_has_word(run, "opportunity"),
                      adj_record_key(adj_state_game(run->state), SNB_ACTING)};
    gboolean was_felt = FALSE;
    adj_run_say(run, ADJ_SAY(adj_say_fires, firers->names, targets->names));
    for (guint i = 0; i < fire->n_targets; i++) {
        const SnbCondition *condition = &progress->targets[i];
        AdjKey key = targets->members[i].unit->key;
        was_felt |= snb_announce(run, &fire->volley.targets[i], condition, cause, ADJ_WHOLE(0));
        if (i > 0 && condition->losses > 0 && condition->strength > 0)
            snb_owe_test(run, key);
    }
    if (!was_felt)
        adj_run_say(run, ADJ_SAY_ONLY(snb_say_no_casualties));
    snb_suppress(run, targets, count_asked(fire));
    snb_spend(run, &fire->volley, &progress->effect);

    snb_mark_busy(run, firers);
    snb_mark_engaged(run, firers);
    snb_mark_engaged(run, targets);
    if (!cause.is_reply)
        snb_make_acting(run, snb_element_of(run->state, firers->members[0].unit));
}

/* Fire from the front strikes a column's first regiment, and may reach those behind. */
static const AdjParty *in_line_of_fire(AdjRun *run, const AdjParty *targets, guint *depth)
{
    const AdjRecord *first = targets->members[0].unit;
    gboolean is_one_behind = adj_list_contains(adj_run_slot(run, TARGETS), adj_key(first->key)) &&
                             snb_rank_in(snb_column_of(run->context, first), first->key) != 1;
    if (is_one_behind || run->order->slots[TARGETS].named->len > 1 || adj_run_has_word(run, "flank") ||
        adj_run_has_word(run, "rear"))
        return targets;
    return snb_as_column(run, TARGETS, targets, snb_depth_of_fire(run->charts), depth);
}

static void fire(AdjRun *run)
{
    const AdjParty *firers = adj_run_party(run, FIRERS, cannot_fire);
    const AdjParty *targets = firers ? adj_run_party(run, TARGETS, cannot_be_shot_at) : NULL;
    if (!targets)
        return;
    guint depth = 0;
    targets = in_line_of_fire(run, targets, &depth);
    if (!adj_run_oppose(run, firers, targets))
        return;
    snb_expect_phase(run, "impulse");
    AdjFraction reach;
    adj_run_ruler(run, snb_longest_ranges(run, firers->members[0].unit, &reach), firers->members[0].distance);

    AdjAim aim = adj_run_aim(run, firers, &snb_percent);
    if (aim == ADJ_AIM_MISSING)
        return;
    AdjPlan *plan = adj_plan_new(run, aim == ADJ_AIM_KNOWN || adj_run_has_result(run) ? report : NULL);
    Fire *setup = set_up(run, plan, firers, targets, depth);
    setup->volley.is_range_assumed = aim == ADJ_AIM_ASSUMED;
    gsize size = sizeof(Progress) + targets->count * sizeof(SnbCondition);
    Progress *progress = adj_plan_alloc(plan, size);
    adj_plan_step(plan, shoot, 0, NULL);

    for (guint i = 0; i < targets->count; i++) {
        progress->targets[i] = setup->volley.targets[i].start;
        adj_plan_unit_step(plan, risk_leader, i);
    }
    adj_plan_step(plan, test_target, 0, NULL);
    gboolean is_done = adj_plan_play(plan, run, setup, progress, size);
    snb_judge_suppression(run, firers);
    if (is_done)
        conclude(run, firers, targets, setup, progress);
}

static const AdjWordSpec words[] = {
    {"opportunity", N_("Opportunity fire"), .owner = ADJ_OWNER_ACTOR},
    {"bayonet", N_("During a bayonet charge"), ADJ_OWNER_ACTOR, "bayonet-charges", TRUE},
    ADJ_LEADER_WORD(ADJ_OWNER_TARGET),
    {0},
};
static const AdjField inputs[] = {
    {"suppress", N_("Suppress"), ADJ_TYPE_WHO, ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL,
     .takes = ADJ_WHO_TROOPS | ADJ_WHO_BRIGADE},
    ADJ_LEADER_INPUT,
    {0},
};
static const AdjFigure *const figures[] = {
    &adj_band, &snb_ammo, &snb_last_canister, &snb_percent,  &adj_hits,       &adj_losses, &adj_check,
    &adj_fate, &snb_fail, &adj_morale,        &snb_frontage, &snb_suppresses, NULL};

const AdjProcedure snb_fire_procedure = {
    .verb = "fire",
    .short_verb = "f",
    .label = N_("Fire"),
    .help = N_("A unit fires, or a brigade adds all its castings into one roll."),
    .example = "fire Hays at 101 4.5",
    .is_public = TRUE,
    .prominent = TRUE,
    .source = ADJ_STAND_IN,
    .slots = ADJ_FIRE_SLOTS,
    .words = words,
    .modifiers = "firer-factors target-factors morale-modifiers cover",
    .inputs = inputs,
    .figures = figures,
    .modifier_label = N_("Percentage"),
    .resolve = fire,
};
