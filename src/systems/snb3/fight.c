/* The orders for a close action and a firefight: who takes part, and what to do on the table afterwards. */
#include "systems/snb3/fight.h"

#include <glib/gi18n-lib.h>

#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/movement.h"

enum { ATTACKERS, DEFENDERS, DISTANCE };

/* A breakthrough goes in with cold steel: the sabre if it is mounted, and otherwise the bayonet. */
static const char *steel_of(const AdjRun *run, const AdjRecord *lead)
{
    gboolean is_forced = adj_run_has_word(run, "breakthrough") && adj_run_is_on(run, "breakthrough-bayonet");
    if (adj_run_has_word(run, "sabre") || (is_forced && adj_record_is(lead, ADJ_UNIT_FORMATION, "mounted")))
        return "sabre";
    return is_forced || adj_run_has_word(run, "bayonet") ? "bayonet" : NULL;
}

static AdjMessage cannot_charge(const AdjRun *run, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    AdjValue name = adj_key(unit->key);
    gboolean is_mounted = adj_record_is(unit, ADJ_UNIT_FORMATION, "mounted");
    if (adj_morale_of(run->charts, unit) == SNB_BROKEN)
        return ADJ_SAY(snb_say_broken_cannot, name);
    if (adj_run_has_word(run, is_mounted ? "bayonet" : "sabre"))
        return ADJ_SAY(*(is_mounted ? &snb_say_bayonet_on_foot : &snb_say_sabre_needs_horses), name);
    AdjMessage objection =
        adj_out_of_reach(run, member, snb_reach(run, unit, (SnbMarch){FALSE, steel_of(run, unit)}));
    return objection.phrase ? objection : snb_busy_forming(run, unit);
}

static AdjMessage cannot_open_fire(const AdjRun *run, const AdjMember *member)
{
    AdjValue range = snb_distance(NULL, run->charts, "firefight");
    if (adj_fraction_compare(adj_value_number(member->distance), range.number) > 0)
        return ADJ_SAY(snb_say_too_far_for_firefight, range);
    if (snb_rank_in(snb_column_of(run->context, member->unit), member->unit->key) > 1)
        return ADJ_SAY(snb_say_only_the_front, adj_key(member->unit->key));
    return snb_cannot_fire(run, member->unit, member->distance);
}

static gboolean is_outflanked(const AdjRun *run, const AdjRecord *unit)
{
    return adj_run_word_is_for(run, "flank", unit) || adj_run_word_is_for(run, "rear", unit);
}

/* Nobody fires who is struck in flank or rear, or who is charging with the sabre. */
static SnbVolley volley_of(AdjRun *run, AdjPlan *plan, const SnbFight *fight, const AdjParty *const *parties,
                           SnbCamp camp)
{
    const AdjParty *party = parties[camp];
    const SnbUnit *targets = &fight->units[fight->forces[!camp].first];
    gboolean is_attacking = camp == SNB_ATTACKERS;
    AdjValue range = parties[SNB_ATTACKERS]->members[0].distance;
    if (!fight->is_firefight || range.type == ADJ_VALUE_NONE)
        range = snb_distance(NULL, run->charts, fight->is_firefight ? "firefight" : "volley");

    const SnbShooter **shooters = adj_plan_alloc(plan, party->count * sizeof(gpointer));
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if ((unit->who & ADJ_WHO_TROOPS) && !snb_is_bystander(fight, fight->forces[camp].first + i) &&
            !snb_cannot_fire(run, unit, range).phrase && !is_outflanked(run, unit) &&
            !(is_attacking && g_strcmp0(fight->steel, "sabre") == 0))
            shooters[i] = snb_shooter(run, plan, &(AdjMember){unit, range}, targets->subject.key);
    }
    return (SnbVolley){party->count,
                       &fight->units[fight->forces[camp].first],
                       shooters,
                       ADJ_SAY_ONLY(*(is_attacking ? &snb_say_attacking_fire : &adj_say_defensive_fire)),
                       is_attacking ? &snb_attackers_fire : &snb_defenders_fire,
                       fight->forces[camp].n_ranks,
                       MIN(fight->forces[!camp].n_ranks, snb_depth_of_fire(run->charts)),
                       targets,
                       .stops_on_failing = is_attacking};
}

static void muster_force(AdjRun *run, AdjPlan *plan, SnbFight *fight, SnbUnit *units,
                         const AdjParty *const *parties, SnbCamp camp)
{
    const AdjParty *party = parties[camp];
    g_autoptr(GArray) earlier = snb_casualties(run, party, parties[!camp], camp == SNB_ATTACKERS);
    SnbCasualties *casualties = adj_plan_alloc(plan, (earlier->len + 1) * sizeof *casualties);
    for (guint i = 0; i < earlier->len; i++)
        casualties[i] = g_array_index(earlier, SnbCasualties, i);
    SnbForce *force = &fight->forces[camp];
    *force = (SnbForce){camp == SNB_ATTACKERS ? parties[SNB_DEFENDERS]->count : 0,
                        party->count,
                        force->n_ranks,
                        adj_army_side(run->state, party->members[0].unit)->key,
                        party->names,
                        .n_casualties = earlier->len,
                        .casualties = casualties};

    for (guint i = 0; i < party->count; i++) {
        SnbUnit *unit = &units[force->first + i];
        *unit = snb_unit(run, party->members[i].unit);
        if (camp == SNB_ATTACKERS && !fight->is_firefight)
            unit->subject = adj_run_subject_on_the_move(run, party->members[i].unit);
        snb_unit_tag(unit, camp == SNB_ATTACKERS ? fight->steel : "defending");
    }
}

static const AdjPhrase *verdict(const SnbFight *fight, const SnbFightProgress *progress)
{
    if (fight->is_firefight)
        return &snb_say_wins_firefight;
    if (progress->winner == SNB_ATTACKERS)
        return snb_fight_is_contested(progress) ? &snb_say_carries : &snb_say_carries_unopposed;
    return snb_fight_is_contested(progress) ? &snb_say_repulsed : &snb_say_falters;
}

static AdjFraction result_distance(AdjRun *run, const SnbFight *fight, const SnbFightProgress *progress,
                                   const char *column)
{
    if (progress->severity == 0)
        return ADJ_WHOLE(0);
    return adj_value_number(adj_work_cell(
        run->work, g_ptr_array_index(snb_severity_chart(fight)->rows, progress->severity - 1), column));
}

static void conclude(AdjRun *run, const SnbFight *fight, const SnbFightProgress *progress,
                     const AdjParty *const *parties)
{
    const AdjRecord *acting = snb_element_of(run->state, parties[SNB_ATTACKERS]->members[0].unit);
    AdjFraction back = result_distance(run, fight, progress, "back");
    gboolean is_carried = progress->winner == SNB_ATTACKERS && !fight->is_firefight;
    adj_run_say(run, ADJ_SAY(*verdict(fight, progress), adj_key(fight->forces[progress->winner].side)));
    for (guint i = 0; i < fight->n_units; i++) {
        SnbCamp camp = i < fight->forces[SNB_ATTACKERS].first ? SNB_DEFENDERS : SNB_ATTACKERS;
        AdjKey key = fight->units[i].subject.key;
        gboolean is_driven = camp != progress->winner && (progress->fighting[camp] & 1U << i);
        snb_announce(run, &fight->units[i], &progress->conditions[i],
                     (SnbCause){parties[!camp], camp == SNB_ATTACKERS, acting->key},
                     is_driven ? back : ADJ_WHOLE(0));
        if (snb_is_rear_rank(fight, i) && !(progress->fighting[camp] & 1U << i) &&
            progress->conditions[i].losses > 0 && progress->conditions[i].strength > 0 &&
            !progress->conditions[i].has_failed)
            snb_owe_test(run, key);
        if (camp == SNB_DEFENDERS || fight->is_firefight)
            continue;
        snb_leave_ground(run, key);
        adj_run_set(run, key, SNB_OCCUPYING, adj_flag(is_carried && !progress->conditions[i].has_failed));
    }
    AdjFraction onward = is_carried ? result_distance(run, fight, progress, "breakthrough") : ADJ_WHOLE(0);
    if (onward.num > 0)
        adj_run_say(run, ADJ_SAY(adj_say_breakthrough, adj_distance(onward)));

    for (SnbCamp camp = SNB_DEFENDERS; camp <= SNB_ATTACKERS; camp++) {
        snb_spend(run, &fight->forces[camp].volley, &progress->effects[camp]);
        snb_mark_engaged(run, parties[camp]);
        snb_mark_busy(run, parties[camp]);
    }
    snb_make_acting(run, acting);
}

/* Attacked from the front, a column fights with its first regiment alone, though fire reaches those behind.
 */
static const AdjParty *facing(AdjRun *run, const AdjParty *defenders, guint *n_ranks)
{
    const AdjRecord *first = defenders->members[0].unit;
    gboolean is_named = adj_list_contains(adj_run_slot(run, DEFENDERS), adj_key(first->key));
    if (is_outflanked(run, first) || (is_named && adj_run_has_word(run, "breakthrough")))
        return defenders;
    AdjValue ranks = snb_column_of(run->context, first);
    if (is_named && snb_rank_in(ranks, first->key) > 1)
        adj_run_warn(run, ADJ_SAY(snb_say_met_by_the_front, adj_key(first->key), adj_list_item(ranks, 0)));
    return snb_as_column(run, DEFENDERS, defenders, snb_depth_of_fire(run->charts), n_ranks);
}

static void fight_it_out(AdjRun *run, const AdjParty *attackers, SnbFight model)
{
    const AdjParty *defenders = adj_run_party(run, DEFENDERS, NULL);
    if (!defenders)
        return;
    defenders = facing(run, defenders, &model.forces[SNB_DEFENDERS].n_ranks);
    if (attackers->count + defenders->count > SNB_MOST_IN_A_FIGHT) {
        adj_run_reject(run, _("At most %d units can take part in one fight."), SNB_MOST_IN_A_FIGHT);
        return;
    }
    if (!adj_run_oppose(run, attackers, defenders))
        return;
    snb_expect_phase(run, "impulse");

    const AdjParty *const parties[] = {[SNB_DEFENDERS] = defenders, [SNB_ATTACKERS] = attackers};
    AdjPlan *plan = adj_plan_new(run, snb_fight_report);
    SnbFight *fight = adj_plan_alloc(plan, sizeof *fight);
    SnbUnit *units = adj_plan_alloc(plan, (attackers->count + defenders->count) * sizeof *units);
    *fight = model;
    fight->charts = run->charts;
    fight->units = units;
    fight->n_units = attackers->count + defenders->count;
    for (SnbCamp camp = SNB_DEFENDERS; camp <= SNB_ATTACKERS; camp++)
        muster_force(run, plan, fight, units, parties, camp);
    for (SnbCamp camp = SNB_DEFENDERS; camp <= SNB_ATTACKERS; camp++)
        fight->forces[camp].volley = volley_of(run, plan, fight, parties, camp);

    gsize size = sizeof(SnbFightProgress) + fight->n_units * sizeof(SnbCondition);
    SnbFightProgress *progress = adj_plan_alloc(plan, size);
    for (guint i = 0; i < fight->n_units; i++)
        progress->conditions[i] = units[i].start;
    snb_fight_plan(plan, fight);
    if (!adj_plan_play(plan, run, fight, progress, size))
        return;
    adj_run_say(run, ADJ_SAY(*(fight->is_firefight ? &snb_say_firefights : &adj_say_charges),
                             attackers->names, defenders->names));
    conclude(run, fight, progress, parties);
}

static void charge(AdjRun *run)
{
    const AdjParty *attackers = adj_run_party(run, ATTACKERS, cannot_charge);
    if (!attackers)
        return;
    SnbFight model = {.steel = steel_of(run, attackers->members[0].unit)};
    attackers = snb_as_column(run, ATTACKERS, attackers, G_MAXUINT, &model.forces[SNB_ATTACKERS].n_ranks);
    if (model.steel || attackers->members[0].distance.type != ADJ_VALUE_NONE)
        snb_allowance(run, attackers, (SnbMarch){FALSE, model.steel});
    fight_it_out(run, attackers, model);
}

static void firefight(AdjRun *run)
{
    const AdjParty *attackers = adj_run_party(run, ATTACKERS, cannot_open_fire);
    SnbFight model = {.is_firefight = TRUE};
    if (attackers)
        fight_it_out(run,
                     snb_as_column(run, ATTACKERS, attackers, snb_depth_of_fire(run->charts),
                                   &model.forces[SNB_ATTACKERS].n_ranks),
                     model);
}

static const AdjWordSpec charge_words[] = {
    {"bayonet", N_("Bayonet"), ADJ_OWNER_ACTOR, .needs = "bayonet-charges"},
    {"sabre", N_("Sabre"), .owner = ADJ_OWNER_ACTOR},
    {"breakthrough", N_("Breakthrough"), .owner = ADJ_OWNER_ACTOR},
    ADJ_LEADER_WORD(ADJ_OWNER_ACTOR),
    {0},
};
static const AdjWordSpec firefight_words[] = {ADJ_LEADER_WORD(ADJ_OWNER_ACTOR), {0}};
static const AdjField inputs[] = {ADJ_LEADER_INPUT, {0}};
static const AdjFigure *const figures[] = {
    &adj_allowance,
    &snb_fail,
    &snb_defenders_fire,
    &snb_attackers_fire,
    &snb_attacker_casualties,
    &snb_defender_casualties,
    &snb_column_bonus,
    &snb_percent,
    &adj_winner,
    &snb_severity,
    &adj_losses,
    &adj_morale,
    &adj_fate,
    NULL,
};

#define FIGHT_SLOTS                                                                                        \
    {                                                                                                      \
        {ADJ_PARTY("attacker", N_("Attacker"), ADJ_WHO_REGIMENT), .role = ADJ_ROLE_ACTOR},                 \
            {ADJ_PARTY("defender", N_("Defender"), ADJ_WHO_TROOPS | ADJ_WHO_TRAIN), ADJ_ROLE_TARGET, "at", \
             ADJ_WHO_TROOPS},                                                                              \
        {                                                                                                  \
            ADJ_ANY_DISTANCE, .role = ADJ_ROLE_RANGE                                                       \
        }                                                                                                  \
    }

const AdjProcedure snb_charge_procedure = {
    .verb = "charge",
    .short_verb = "c",
    .label = N_("Charge"),
    .help = N_(
        "A close action: tests and fire on the way in, a roll to win, and the winner’s roll for severity."),
    .example = "charge Hays at 101 bayonet",
    .is_public = TRUE,
    .prominent = TRUE,
    .source = ADJ_STAND_IN,
    .slots = FIGHT_SLOTS,
    .words = charge_words,
    .modifiers = "action-modifiers morale-modifiers cover",
    .inputs = inputs,
    .figures = figures,
    .modifier_label = N_("Attackers’ chance"),
    .resolve = charge,
};

const AdjProcedure snb_firefight_procedure = {
    .verb = "firefight",
    .label = N_("Firefight"),
    .help = N_("Both sides fire at close range, and the loser gives ground."),
    .example = "firefight Hays at Coster 3",
    .is_public = TRUE,
    .source = ADJ_STAND_IN,
    .slots = FIGHT_SLOTS,
    .words = firefight_words,
    .modifiers = "action-modifiers cover",
    .inputs = inputs,
    .figures = figures,
    .modifier_label = N_("Attackers’ chance"),
    .resolve = firefight,
};
