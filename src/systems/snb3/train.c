#include "systems/snb3/train.h"

const AdjRecord *snb_captor_of(const AdjState *state, const AdjRecord *train)
{
    const AdjRecord *captor = adj_state_get(state, adj_record_key(train, SNB_CAPTOR));
    return captor && adj_unit_is_present(state, captor) ? captor : NULL;
}

/* Rule 18: a train does not work without a crew. */
AdjMessage snb_why_unmanned(const AdjCharts *charts, const AdjRecord *train)
{
    if (!adj_record_has(train, ADJ_UNIT_STRENGTH))
        return ADJ_SAY(snb_say_train_crewless, adj_key(train->key));
    if (snb_is_broken(charts, train))
        return ADJ_SAY(snb_say_train_deserted, adj_key(train->key));
    return ADJ_NO_MESSAGE;
}

static gboolean is_working(const AdjContext *context, const AdjRecord *train)
{
    const AdjState *state = context->state;
    return !adj_record_flag(train, ADJ_UNIT_REMOVED) && !snb_captor_of(state, train) &&
           !snb_why_unmanned(context->charts, train).phrase;
}

const AdjRecord *snb_would_be_captor(const AdjContext *context, const AdjRecord *train)
{
    const AdjState *state = context->state;
    const AdjRecord *enemy = adj_state_get(state, adj_record_key(train, SNB_OVERRUN_BY));
    gboolean is_there_for_the_taking = adj_unit_is_present(state, train) && !snb_captor_of(state, train) &&
                                       snb_why_unmanned(context->charts, train).phrase;
    if (!enemy || !is_there_for_the_taking || adj_army_side(state, enemy) == adj_army_side(state, train))
        return NULL;
    return adj_unit_is_present(state, enemy) && !snb_is_broken(context->charts, enemy) ? enemy : NULL;
}

/* Rule 18: a division's train is in supply while it can trace a line to that of its corps. */
gboolean snb_has_a_line(const AdjState *state, const AdjRecord *train)
{
    return (adj_army_parent(state, train)->who & (ADJ_WHO_DIVISION | ADJ_WHO_BRIGADE)) != 0;
}

gboolean snb_has_lost_its_source(const AdjContext *context, const AdjRecord *train)
{
    const AdjState *state = context->state;
    const AdjRecord *corps = adj_army_above(state, train, ADJ_WHO_CORPS);
    if (!corps || !snb_has_a_line(state, train))
        return FALSE;
    g_autoptr(GPtrArray) sources = adj_state_referrers(state, corps->key, ADJ_WHO_TRAIN, ADJ_PARENT);
    for (guint i = 0; i < sources->len; i++)
        if (is_working(context, adj_records_get(sources, i)))
            return FALSE;
    return sources->len > 0;
}

gboolean snb_is_cut_off(const AdjContext *context, const AdjRecord *train)
{
    return adj_record_flag(train, SNB_CUT_OFF) || snb_has_lost_its_source(context, train);
}

gboolean snb_needs_train(const AdjContext *context, const AdjRecord *customer)
{
    for (const AdjRecord *above = customer; above; above = adj_army_parent(context->state, above)) {
        g_autoptr(GPtrArray) trains =
            adj_state_referrers(context->state, above->key, ADJ_WHO_TRAIN, ADJ_PARENT);
        if (trains->len > 0)
            return adj_charts_is_on(context->charts, "ammo-trains");
    }
    return FALSE;
}

static gboolean has_corps_commander(const AdjState *state, const AdjRecord *train, const AdjRecord *corps)
{
    g_autoptr(GPtrArray) leaders = adj_state_referrers(state, train->key, ADJ_WHO_LEADER, ADJ_UNIT_ATTACHED);
    for (guint i = 0; i < leaders->len; i++)
        if (adj_army_parent(state, adj_records_get(leaders, i)) == corps)
            return TRUE;
    return FALSE;
}

/* Rule 18: the corps train supplies anyone in the corps. A division's supplies only its own, unless the corps
 * commander attaches himself to it. */
static const AdjRecord *formation_served(const AdjState *state, const AdjRecord *train)
{
    const AdjRecord *corps = adj_army_above(state, train, ADJ_WHO_CORPS);
    if (corps && has_corps_commander(state, train, corps))
        return corps;
    return adj_army_parent(state, train);
}

AdjMessage snb_train_refusal(const AdjContext *context, const AdjRecord *train, const AdjRecord *customer)
{
    const AdjState *state = context->state;
    AdjValue name = adj_key(train->key);
    const AdjRecord *served = formation_served(state, train);
    if (customer != served && !adj_army_is_under(state, customer, served)) {
        const AdjRecord *corps = adj_army_above(state, train, ADJ_WHO_CORPS);
        if (corps && adj_army_is_under(state, customer, corps))
            return ADJ_SAY(snb_say_not_its_train, name, adj_key(served->key));
        return ADJ_SAY(snb_say_not_its_corps, name, adj_key(served->key));
    }

    /* Rule 18: it serves no one while it is captured, has no crew, or is exhausted. */
    if (snb_captor_of(state, train))
        return ADJ_SAY(snb_say_train_captured, name);
    if (snb_why_unmanned(context->charts, train).phrase)
        return snb_why_unmanned(context->charts, train);
    if (adj_record_flag(train, SNB_EXHAUSTED))
        return ADJ_SAY(snb_say_train_exhausted, name);
    if (adj_record_has(train, SNB_OWED_ROLLS) && snb_is_cut_off(context, train))
        return ADJ_SAY(snb_say_train_owes_roll, name);
    return ADJ_NO_MESSAGE;
}

const AdjRecord *snb_train_of(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) trains = adj_state_referrers(state, formation->key, ADJ_WHO_TRAIN, ADJ_PARENT);
    for (guint i = 0; i < trains->len; i++)
        if (adj_unit_is_present(state, adj_records_get(trains, i)))
            return adj_records_get(trains, i);
    return NULL;
}

const AdjRecord *snb_best_train(const AdjContext *context, const AdjRecord *customer)
{
    const AdjState *state = context->state;
    for (const AdjRecord *above = customer; above; above = adj_army_parent(state, above)) {
        const AdjRecord *train = snb_train_of(state, above);
        if (train && !snb_train_refusal(context, train, customer).phrase)
            return train;
    }
    for (const AdjRecord *train = NULL; (train = adj_state_next(state, train, ADJ_WHO_TRAIN));)
        if (adj_unit_is_present(state, train) && !snb_train_refusal(context, train, customer).phrase)
            return train;
    return NULL;
}

/* Rule 18 counts each battery, and each brigade, that was engaged. */
GPtrArray *snb_engaged(const AdjState *state, const AdjRecord *train)
{
    g_autoptr(GPtrArray) units = adj_army_members(state, adj_army_parent(state, train), ADJ_WHO_TROOPS);
    GPtrArray *engaged = g_ptr_array_new();
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        const AdjRecord *counted = unit->who == ADJ_WHO_ARTILLERY ? unit : adj_army_parent(state, unit);
        if (adj_record_flag(unit, SNB_ENGAGED) && !g_ptr_array_find(engaged, counted, NULL))
            adj_records_add(engaged, counted);
    }
    return engaged;
}

/* Rule 18: a train that is out of supply rolls at the end of each hourly round. */
gboolean snb_rolls_this_hour(const AdjContext *context, const AdjRecord *train)
{
    return snb_is_cut_off(context, train) && !adj_record_flag(train, SNB_EXHAUSTED) &&
           adj_unit_is_present(context->state, train) && !snb_captor_of(context->state, train) &&
           adj_record_int(train, SNB_ROLLED_IN) != adj_sequence_turn(context);
}

gboolean snb_is_short(const AdjContext *context, const AdjRecord *holder)
{
    if (holder->who == ADJ_WHO_ARTILLERY)
        return adj_record_has(holder, SNB_BATTERY_AMMO);
    return adj_record_int(holder, SNB_BRIGADE_AMMO) < 1 &&
           adj_charts_is_on(context->charts, "brigade-ammunition");
}

GPtrArray *snb_refillers(const AdjState *state, const AdjRecord *holder)
{
    GPtrArray *units = adj_state_referrers(state, holder->key, ADJ_WHO_REGIMENT, ADJ_PARENT);
    if (holder->who == ADJ_WHO_ARTILLERY)
        adj_records_add(units, holder);
    for (guint i = units->len; i > 0; i--) {
        if (!adj_unit_is_present(state, adj_records_get(units, i - 1)))
            g_ptr_array_remove_index(units, i - 1);
    }
    return units;
}

const AdjRecord *snb_too_busy_to_refill(const AdjContext *context, const AdjRecord *holder)
{
    g_autoptr(GPtrArray) units = snb_refillers(context->state, holder);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        if (adj_did_this_phase(unit, ADJ_DEED_MOVED) || adj_did_this_phase(unit, ADJ_DEED_FIRED) ||
            adj_did_this_phase(unit, ADJ_DEED_CHARGED))
            return unit;
    }
    return NULL;
}

gboolean snb_may_refill_now(const AdjContext *context, const AdjRecord *holder)
{
    return adj_sequence_phase_is(context, "grand") && !snb_too_busy_to_refill(context, holder);
}
