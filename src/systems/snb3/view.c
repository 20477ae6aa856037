/* Units and brigades as the roster and the Supply page draw them. */
#include <glib/gi18n-lib.h>

#include "engine/order/who.h"
#include "engine/wording.h"
#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/train.h"
#include "systems/snb3/unit.h"

/* Stands are filled in turn, and the last is lost first. */
static void add_stands(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    int size = MAX(
        adj_cell_int(adj_charts_cell(context->charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "stand")),
        1);
    int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH);
    int full = strength + adj_unit_losses(unit);
    for (int before = 0; before < full; before += size) {
        int castings = MIN(size, full - before);
        int present = CLAMP(strength - before, 0, castings);
        AdjStand stand = {present, 0, castings - present};
        g_array_append_val(view->stands, stand);
    }
    view->guns = MIN((int) adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS)), strength);
    view->strength = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%d of %d casting", "%d of %d castings", (gulong) full), strength, full);
}

static void view_element(const AdjContext *context, const AdjRecord *element, AdjView *view)
{
    const AdjHeading *orders = adj_chart_row(adj_charts_get(context->charts, "orders"),
                                             adj_record_text(element, snb_orders_field(element)));
    adj_view_badge_if(view, adj_record_key(adj_state_game(context->state), SNB_ACTING) == element->key,
                      "acting", ADJ_TONE_GOOD, _("Acting"));
    adj_view_badge_if(view, orders != NULL, NULL, ADJ_TONE_PLAIN,
                      orders ? adj_translate(orders->label) : NULL);
}

static char *fire_left(const AdjContext *context, const AdjRecord *brigade)
{
    g_autofree char *factor = adj_word_value(context, adj_record_get(brigade, SNB_BRIGADE_AMMO));
    return *factor ? g_strdup_printf(_("Low ammo: fire ×%s"), factor) : g_strdup(_("No ammo"));
}

static void view_formation(const AdjContext *context, const AdjRecord *formation, AdjView *view)
{
    gboolean has_some = adj_record_has(formation, SNB_BRIGADE_AMMO);
    view->ranks = snb_ranks(context, formation);
    if (view->ranks.type != ADJ_VALUE_NONE) {
        gboolean is_forming = adj_record_flag(formation, SNB_FORMING);
        g_autofree char *brigade = adj_who_to_text(context->state, formation);
        view->reorder = g_strjoin(" ", snb_column_procedure.verb, brigade, NULL);
        adj_view_add_badge(view, is_forming ? "forming-column" : "column", ADJ_TONE_PLAIN,
                           g_strdup(is_forming ? _("Forming column") : _("Column")));
    }
    if (snb_is_short(context, formation) && adj_context_knows(context, formation))
        adj_view_add_badge(view, has_some ? "low-ammo" : "out-of-ammo",
                           has_some ? ADJ_TONE_CAUTION : ADJ_TONE_DANGER, fire_left(context, formation));
    view_element(context, formation, view);
}

static void view_battery(const AdjContext *context, const AdjRecord *battery, AdjView *view)
{
    const AdjRecord *brigade = adj_state_get(context->state, adj_record_key(battery, SNB_SERVES));
    adj_view_badge_if(view, snb_is_short(context, battery), "out-of-ammo", ADJ_TONE_DANGER, _("No ammo"));
    adj_view_badge_if(view,
                      adj_record_choice(battery, SNB_BATTERY_AMMO) == SNB_LAST_CANISTER &&
                          adj_charts_is_on(context->charts, "artillery-ammunition"),
                      "last-canister", ADJ_TONE_CAUTION, _("Last canister"));
    if (brigade && brigade->key != adj_record_key(battery, ADJ_PARENT))
        adj_view_add_badge(view, "attached", ADJ_TONE_PLAIN,
                           g_strdup_printf(_("With %s"), adj_record_name(brigade)));
    view_element(context, battery, view);
}

static void view_train(const AdjContext *context, const AdjRecord *train, AdjView *view)
{
    gboolean is_captured = snb_captor_of(context->state, train) != NULL;
    adj_view_badge_if(view, is_captured, "captured", ADJ_TONE_DANGER, _("Captured"));
    adj_view_badge_if(view, !is_captured && !adj_record_has(train, ADJ_UNIT_STRENGTH), "no-crew",
                      ADJ_TONE_DANGER, _("No crew"));
    adj_view_badge_if(
        view, adj_record_has(train, ADJ_UNIT_STRENGTH) && snb_why_unmanned(context->charts, train).phrase,
        "no-crew", ADJ_TONE_DANGER, _("Crew driven off"));
    adj_view_badge_if(view, adj_record_flag(train, SNB_EXHAUSTED), "exhausted", ADJ_TONE_DANGER,
                      _("Exhausted"));
    adj_view_badge_if(view, snb_is_cut_off(context, train), "cut-off", ADJ_TONE_CAUTION, _("Cut off"));
}

void snb_view(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    if (record->who & ADJ_WHO_FORMATION)
        view_formation(context, record, view);
    if (!(record->who & (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)))
        return;
    add_stands(context, record, view);
    if (adj_record_flag(record, ADJ_UNIT_REMOVED))
        return;

    view->rank = snb_rank_in(snb_ranks(context, adj_army_parent(context->state, record)), record->key);
    adj_view_add_row_badge(view, context, record, ADJ_UNIT_MORALE,
                           adj_morale_of(context->charts, record) == SNB_BROKEN ? ADJ_TONE_DANGER
                                                                                : ADJ_TONE_CAUTION);
    adj_view_badge_if(view, adj_owes_check(context, record), "owes-check", ADJ_TONE_CAUTION, _("Test due"));
    adj_view_badge_if(view, snb_has_lasting_disorder(context, record), "lasting-disorder", ADJ_TONE_CAUTION,
                      _("Cannot reform"));
    adj_view_badge_if(view, adj_record_flag(record, SNB_BEHIND_BROKEN), "behind-broken", ADJ_TONE_CAUTION,
                      _("Passed through"));
    adj_view_badge_if(view, adj_did_this_phase(record, ADJ_DEED_FIXED_BAYONETS), "bayonets", ADJ_TONE_PLAIN,
                      _("Bayonets"));
    adj_view_badge_if(view, adj_record_flag(record, SNB_SUPPRESSED), "suppressed", ADJ_TONE_PLAIN,
                      _("Suppressed"));
    if (!adj_record_is(record, ADJ_UNIT_FORMATION, "unlimbered"))
        adj_view_add_row_badge(view, context, record, ADJ_UNIT_FORMATION, ADJ_TONE_PLAIN);
    if (record->who == ADJ_WHO_ARTILLERY)
        view_battery(context, record, view);
    if (record->who == ADJ_WHO_TRAIN)
        view_train(context, record, view);
}

static void offer_refill(const AdjContext *context, const AdjRecord *holder, AdjSupplyNode *node)
{
    const AdjRecord *train = snb_best_train(context, holder);
    gboolean needs_train = snb_needs_train(context, holder);
    g_autofree char *within =
        adj_word_value(context, snb_distance(NULL, context->charts, needs_train ? "train" : "engagement"));
    if (!needs_train) {
        node->advice = g_strdup_printf(
            _("It refills in a grand tactical phase spent more than %s from the enemy."), within);
        if (snb_may_refill_now(context, holder))
            adj_supply_offer(context, node, TRUE, _("Refill"), "resupply", NULL);
    } else if (train) {
        g_autofree char *label = adj_who_to_text(context->state, train);
        g_autofree char *from = g_strconcat("from ", label, NULL);
        node->advice = g_strdup_printf(_("It refills in a grand tactical phase spent within %s of %s."),
                                       within, adj_record_name(train));
        if (snb_may_refill_now(context, holder))
            adj_supply_offer(context, node, TRUE, _("Refill"), "resupply", from);
    } else {
        node->advice = g_strdup(_("No train can serve it now."));
    }
}

static void add_holder(const AdjContext *context, const AdjRecord *holder, AdjSupplyNode *parent)
{
    gboolean is_battery = holder->who == ADJ_WHO_ARTILLERY;
    AdjSupplyNode *node = adj_supply_add(parent, holder);
    node->has_ammunition = TRUE;
    if (!snb_is_short(context, holder))
        return;
    node->ammunition = is_battery ? ADJ_WHOLE(0) : adj_value_number(adj_record_get(holder, SNB_BRIGADE_AMMO));
    gboolean has_canister = is_battery && adj_record_choice(holder, SNB_BATTERY_AMMO) == SNB_LAST_CANISTER &&
                            adj_charts_is_on(context->charts, "artillery-ammunition");
    adj_supply_note(node, node->ammunition.num ? ADJ_TONE_CAUTION : ADJ_TONE_DANGER,
                    is_battery ? g_strdup(has_canister ? _("Only its last canister") : _("Out of ammunition"))
                               : fire_left(context, holder));
    offer_refill(context, holder, node);
}

static AdjSupplyNode *add_train(const AdjContext *context, const AdjRecord *train, AdjSupplyNode *parent)
{
    AdjSupplyNode *node = adj_supply_add(parent, train);
    g_autoptr(AdjView) view = adj_view_new(context, train);
    for (guint i = 0; i < view->badges->len; i++)
        if (g_array_index(view->badges, AdjBadge, i).tone >= ADJ_TONE_CAUTION)
            adj_supply_note(node, g_array_index(view->badges, AdjBadge, i).tone,
                            g_strdup(g_array_index(view->badges, AdjBadge, i).label));
    node->is_cut_off = snb_is_cut_off(context, train);

    if (snb_captor_of(context->state, train))
        node->advice = g_strdup(_("It serves no one until it is taken back and given a crew."));
    else if (!adj_record_has(train, ADJ_UNIT_STRENGTH))
        node->advice = g_strdup(_("Infantry can recrew it."));
    else if (snb_why_unmanned(context->charts, train).phrase)
        node->advice = g_strdup(_("It serves no one until its crew rallies."));
    else if (snb_has_lost_its_source(context, train))
        node->advice = g_strdup(_("The corps train is not working, so its line cannot be opened."));
    else if (node->is_cut_off)
        node->advice = g_strdup(adj_record_flag(train, SNB_EXHAUSTED)
                                    ? _("It serves no one until its line is open again.")
                                    : _("It still serves, but rolls at the end of each hour."));
    if (!snb_captor_of(context->state, train) && !adj_record_has(train, ADJ_UNIT_STRENGTH))
        adj_supply_offer(context, node, TRUE, _("Recrew…"), "recrew", NULL);
    gboolean owes_roll = adj_record_has(train, SNB_OWED_ROLLS) ||
                         (adj_sequence_phase_is(context, "end") && snb_rolls_this_hour(context, train));
    if (node->is_cut_off && owes_roll && !adj_record_flag(train, SNB_EXHAUSTED))
        adj_supply_offer(context, node, TRUE, _("Roll"), "train-check", NULL);
    if (snb_has_lost_its_source(context, train))
        return node;
    if (node->is_cut_off || adj_record_flag(train, SNB_EXHAUSTED))
        adj_supply_offer(context, node, TRUE, _("Reopen Line"), "supply", "open");
    else if (snb_has_a_line(context->state, train))
        adj_supply_offer(context, node, FALSE, _("Mark Line Cut"), "supply", "cut");
    return node;
}

/* A formation's train stands in its place, with all that it serves beneath. */
static void add_formation(const AdjContext *context, const AdjRecord *formation, AdjSupplyNode *parent)
{
    const AdjRecord *train =
        adj_charts_is_on(context->charts, "ammo-trains") ? snb_train_of(context->state, formation) : NULL;
    gboolean is_holder = snb_holds_ammunition(context->state, formation) &&
                         adj_charts_is_on(context->charts, "brigade-ammunition");
    AdjSupplyNode *node = parent;
    if (train)
        node = add_train(context, train, parent);
    else if (!is_holder && formation->who != ADJ_WHO_SIDE)
        node = adj_supply_add(parent, formation);
    if (is_holder)
        add_holder(context, formation, node);

    g_autoptr(GPtrArray) children = adj_army_children(context->state, formation);
    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);
        if (child->who & ADJ_WHO_FORMATION)
            add_formation(context, child, node);
        else if (child->who == ADJ_WHO_ARTILLERY && adj_unit_is_present(context->state, child))
            add_holder(context, child, node);
    }
}

void snb_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node)
{
    add_formation(context, side, node);
}
