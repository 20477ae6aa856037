/* Moving and changing formation. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/movement.h"
#include "systems/snb3/train.h"

static const AdjHeading *rate_row(const AdjRun *run, const char *arm, const char *manner)
{
    g_autofree char *name = g_strjoin("-", arm, manner, NULL);
    return adj_chart_row(adj_charts_get(run->charts, "movement"), name);
}

/* A limbered battery goes at the pace of its heaviest gun, and a train as siege artillery. */
static const AdjHeading *rate_of(const AdjRun *run, const AdjRecord *unit)
{
    if (!adj_record_is(unit, ADJ_UNIT_FORMATION, "limbered"))
        return unit->who == ADJ_WHO_TRAIN ? rate_row(run, "artillery", "siege")
                                          : rate_row(run, adj_record_text(unit, ADJ_UNIT_ARM),
                                                     adj_record_text(unit, ADJ_UNIT_FORMATION));
    const AdjHeading *slowest = NULL;
    AdjValue guns =
        adj_list_append(adj_record_get(unit, ADJ_UNIT_GUNS), adj_record_get(unit, ADJ_UNIT_WEAPON));
    for (guint i = 0; i < adj_list_length(guns); i++) {
        const AdjCell *pace =
            adj_charts_cell(run->charts, "guns", adj_value_word(adj_list_item(guns, i)), "pace");
        const AdjHeading *rate = rate_row(run, "artillery", adj_value_word(pace->value));
        if (rate && (!slowest || rate->index > slowest->index))
            slowest = rate;
    }
    return slowest;
}

const char *snb_rate_formation(const AdjHeading *rate)
{
    gboolean is_drawn =
        g_str_has_prefix(rate->name, "artillery-") && !g_str_has_suffix(rate->name, "-unlimbered");
    return is_drawn ? "limbered" : NULL;
}

static AdjFraction work_out(AdjWork *work, const AdjRun *run, const AdjRecord *unit, SnbMarch march)
{
    const AdjHeading *rate = rate_of(run, unit);
    const AdjCell *basic = adj_row_cell(rate, march.is_grand ? "grand" : "tactical");
    AdjFraction inches = adj_cell_distance(basic, run->charts);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, rate ? rate->term : ADJ_NONE),
                  adj_distance(inches), basic);

    AdjSubject subject = adj_run_subject_on_the_move(run, unit);
    adj_subject_tag(&subject, run->charts, "grand", march.is_grand);
    inches = adj_fraction_multiply(
        inches, adj_work_factors(work, adj_charts_get(run->charts, "ground"), &subject, NULL));
    if (!march.steel)
        return inches;
    const AdjHeading *steel = adj_chart_row(adj_charts_get(run->charts, "distances"), march.steel);
    AdjValue bonus = snb_distance(NULL, run->charts, march.steel);
    adj_work_line(work, ADJ_LINE_MODIFIER, ADJ_SAY(adj_say_plain, steel->term), bonus,
                  adj_row_cell(steel, "value"));
    return adj_fraction_add(inches, bonus.number);
}

AdjFraction snb_reach(const AdjRun *run, const AdjRecord *unit, SnbMarch march)
{
    return work_out(NULL, run, unit, march);
}

AdjValue snb_allowance(AdjRun *run, const AdjParty *party, SnbMarch march)
{
    const AdjRecord *slowest = party->members[0].unit;
    for (guint i = 1; i < party->count; i++)
        if (adj_fraction_compare(snb_reach(run, party->members[i].unit, march),
                                 snb_reach(run, slowest, march)) < 0)
            slowest = party->members[i].unit;
    adj_work_heading(
        run->work,
        ADJ_SAY(*(march.is_grand ? &snb_say_grand_step : &adj_say_move_step), adj_key(slowest->key)),
        slowest->key);
    return adj_work_figure(run->work, &adj_allowance, ADJ_NO_KEY,
                           adj_distance(work_out(run->work, run, slowest, march)));
}

void snb_leave_ground(AdjRun *run, AdjKey unit)
{
    adj_run_set(run, unit, ADJ_UNIT_COVER, ADJ_NONE);
    adj_run_set(run, unit, SNB_OCCUPYING, ADJ_NONE);
    snb_let_go_of_trains(run, unit);
}

static AdjMessage cannot_move(const AdjRun *run, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    if (unit->who == ADJ_WHO_TRAIN && !adj_record_has(unit, ADJ_UNIT_STRENGTH) &&
        !snb_captor_of(run->state, unit))
        return ADJ_SAY(snb_say_train_crewless, adj_key(unit->key));
    return snb_busy_forming(run, unit);
}

static void judge_captured_train(AdjRun *run, const AdjRecord *train)
{
    const AdjCell *needed = adj_charts_value(run->charts, "trains", "take");
    if (adj_work_total(run->work, &snb_held, ADJ_NO_KEY, adj_record_int(train, SNB_HELD)) <
        adj_cell_int(needed))
        adj_run_forbid(run, ADJ_SAY(snb_say_not_held_long_enough, adj_key(train->key), needed->value));
}

static void judge_orders(AdjRun *run, const AdjRecord *unit)
{
    const AdjRecord *element = snb_element_of(run->state, unit);
    AdjValue limit = snb_advance_allowed(run, adj_record_text(element, snb_orders_field(element)));
    if (limit.type == ADJ_VALUE_NONE)
        return;
    adj_run_say(run, ADJ_SAY(snb_say_may_advance, adj_key(element->key), limit));
    if (adj_fraction_compare(adj_value_number(adj_run_input(run, "past")), limit.number) > 0)
        adj_run_forbid(run, ADJ_SAY(snb_say_past_baseline, adj_key(element->key), limit));
}

static void move(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, cannot_move);
    if (!party)
        return;
    guint n_ranks = 0;
    party = snb_as_column(run, 0, party, G_MAXUINT, &n_ranks);
    gboolean is_tactical = adj_run_has_word(run, "tactical") || adj_run_has_word(run, "bayonet") ||
                           adj_run_has_word(run, "breakthrough") ||
                           adj_sequence_phase_is(run->context, "impulse");
    SnbMarch march = {adj_run_has_word(run, "grand") || !is_tactical,
                      adj_run_has_word(run, "bayonet") ? "bayonet" : NULL};
    snb_expect_phase(run, march.is_grand ? "grand" : "impulse");
    adj_run_say_move(run, party, snb_allowance(run, party, march), adj_run_slot(run, 1));

    const AdjRecord *first = party->members[0].unit;
    if (first->who & ADJ_WHO_TROOPS)
        judge_orders(run, first);
    if ((first->who & ADJ_WHO_TROOPS) && !march.is_grand)
        snb_make_acting(run, snb_element_of(run->state, first));
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (unit->who == ADJ_WHO_TRAIN && snb_captor_of(run->state, unit))
            judge_captured_train(run, unit);
        snb_leave_ground(run, unit->key);
    }
    snb_mark_busy(run, party);
}

static const AdjWordSpec words[] = {
    {"grand", N_("Grand tactical"), ADJ_OWNER_ACTOR, NULL, TRUE},
    {"tactical", N_("In an impulse"), ADJ_OWNER_ACTOR, NULL, TRUE},
    {"bayonet", N_("Bayonet charge"), ADJ_OWNER_ACTOR, "bayonet-charges", TRUE},
    {"breakthrough", N_("Breakthrough"), .owner = ADJ_OWNER_ACTOR},
    {0},
};
static const AdjField inputs[] = {
    {"past", N_("Ends this far past its baseline"), ADJ_TYPE_DISTANCE, .flags = ADJ_FIELD_OPTIONAL}, {0}};
static const AdjFigure *const figures[] = {&adj_allowance, &snb_advance, &snb_held, NULL};

const AdjProcedure snb_move_procedure = {
    .verb = "move",
    .label = N_("Move"),
    .help = N_(
        "Gives how far a unit or a brigade may go: an impulse’s move, or outside one a grand tactical move."),
    .example = "move Hays dense-woods",
    .prominent = TRUE,
    .source = ADJ_STAND_IN,
    .slots = ADJ_MOVE_SLOTS,
    .words = words,
    .modifiers = "ground",
    .inputs = inputs,
    .figures = figures,
    .resolve = move,
};

static AdjMessage cannot_form(const AdjRun *run, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    AdjMessage objection = adj_cannot_take_formation(run, member);
    if (objection.phrase)
        return objection;
    if (adj_record_is(unit, ADJ_UNIT_MORALE, "broken"))
        return ADJ_SAY(snb_say_broken_cannot, adj_key(unit->key));
    return snb_rank_in(snb_ranks(run->context, adj_army_parent(run->state, unit)), unit->key)
               ? ADJ_SAY(snb_say_stays_in_line, adj_key(unit->key))
               : ADJ_NO_MESSAGE;
}

static void form(AdjRun *run)
{
    const AdjParty *party = adj_run_form(run, cannot_form);
    for (guint i = 0; party && i < party->count; i++)
        snb_leave_column(run, party->members[i].unit->key, FALSE);
    if (party)
        snb_mark_busy(run, party);
}

const AdjProcedure snb_form_procedure = {
    .verb = "form",
    .label = N_("Change Formation"),
    .help = N_("A unit changes formation, limbers or unlimbers, mounts or dismounts."),
    .example = "form 201 skirmish",
    .slots = ADJ_FORM_SLOTS,
    .resolve = form,
};
