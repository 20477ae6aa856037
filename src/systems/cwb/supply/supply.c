/* The Supply page: the artillery pool, then the army train with the wagons and brigades that it serves. */
#include <glib/gi18n-lib.h>

#include "engine/order/who.h"
#include "engine/wording.h"
#include "systems/cwb/movement/movement.h"
#include "systems/cwb/movement/recovery.h"
#include "systems/cwb/supply/trains.h"

static void count_stock(AdjSupplyNode *node, int left, int full)
{
    node->has_ammunition = TRUE;
    node->ammunition = adj_fraction(left, MAX(MAX(full, left), 1));
    /* Translators: points of ammunition, "4 of 5". */
    node->amount = g_strdup_printf(_("%d of %d"), left, full);
}

/* It takes the sentence. */
static void advise(AdjSupplyNode *node, char *sentence)
{
    g_autofree char *earlier = node->advice;
    g_autofree char *added = sentence;
    node->advice = earlier ? g_strjoin(" ", earlier, added, NULL) : g_steal_pointer(&added);
}

static void offer_resupply(const AdjContext *context, const AdjRecord *unit, AdjSupplyNode *node)
{
    const AdjRecord *train = cwb_source_for(context->state, NULL, unit);
    if (!train) {
        advise(node, g_strdup(_("No train in its chain of command can serve it now.")));
        return;
    }
    g_autofree char *within = adj_word_value(context, cwb_field_distance(context->charts, "resupply"));
    g_autofree char *label = adj_who_to_text(context->state, train);
    g_autofree char *from = g_strconcat("from ", label, NULL);
    advise(node, g_strdup_printf(_("It refills within %s of %s."), within, adj_record_name(train)));
    adj_supply_offer(context, node, TRUE, _("Resupply"), "resupply", from);
}

static void add_stragglers(const AdjContext *context, const AdjRecord *unit, AdjSupplyNode *node)
{
    AdjMessage objection = cwb_cannot_mark(context, unit);
    adj_supply_note_stragglers(node, unit);
    if (adj_record_flag(unit, CWB_RECOVERING)) {
        advise(node, g_strdup(_("It is marked, and rolls for them in its rally phase.")));
        adj_supply_offer(context, node,
                         adj_sequence_phase_is(context, "rally") && adj_sequence_is_active(context, unit),
                         _("Roll"), "recover", NULL);
    } else if (objection.phrase) {
        advise(node, adj_word_message(context, &objection));
    } else {
        adj_supply_offer(context, node, TRUE, _("Mark"), "mark", NULL);
    }
}

static void add_brigade(const AdjContext *context, const AdjRecord *unit, AdjSupplyNode *parent)
{
    gboolean is_present = adj_unit_is_present(context->state, unit);
    if (!is_present && !cwb_can_come_back(context->charts, unit))
        return;
    AdjSupplyNode *node = adj_supply_add(parent, unit);
    node->has_ammunition = is_present;
    if (!is_present) {
        adj_supply_note(node, ADJ_TONE_DANGER, g_strdup(_("Eliminated")));
    } else if (cwb_needs_ammunition(unit)) {
        node->ammunition = adj_fraction(1, 2);
        node->amount = g_strdup(C_("ammunition", "Low"));
        adj_supply_note(node, ADJ_TONE_CAUTION, g_strdup(_("Low on ammunition")));
        offer_resupply(context, unit, node);
    }
    if (adj_record_has(unit, ADJ_UNIT_STRAGGLERS))
        add_stragglers(context, unit, node);
}

static AdjSupplyNode *add_train(const AdjContext *context, const AdjRecord *train, AdjSupplyNode *parent)
{
    AdjSupplyNode *node = adj_supply_add(parent, train);
    if (cwb_is_army_train(train)) {
        node->has_ammunition = TRUE;
        node->amount = g_strdup(C_("ammunition", "No limit"));
        return node;
    }
    count_stock(node, adj_record_int(train, CWB_LOAD), adj_record_int(train, CWB_FULL_LOAD));
    if (!adj_record_has(train, CWB_LOAD))
        adj_supply_note(node, ADJ_TONE_DANGER, g_strdup(C_("ammunition", "Empty")));
    if (cwb_needs_ammunition(train))
        offer_resupply(context, train, node);
    return node;
}

/* Adds the formation's own trains of one kind, and gives the node that stands for them: the first, or else
 * `parent`. */
static AdjSupplyNode *add_trains(const AdjContext *context, const AdjRecord *formation, gboolean of_the_army,
                                 AdjSupplyNode *parent)
{
    g_autoptr(GPtrArray) trains =
        adj_state_referrers(context->state, formation->key, ADJ_WHO_TRAIN, ADJ_PARENT);
    AdjSupplyNode *first = NULL;
    for (guint i = 0; i < trains->len; i++) {
        const AdjRecord *train = adj_records_get(trains, i);
        if (cwb_is_army_train(train) != of_the_army || !adj_unit_is_present(context->state, train))
            continue;
        AdjSupplyNode *node = add_train(context, train, parent);
        first = first ? first : node;
    }
    return first ? first : parent;
}

/* A brigade hangs from the train that is nearest above it in the chain of command. */
static void add_formation(const AdjContext *context, const AdjRecord *formation, AdjSupplyNode *parent)
{
    AdjSupplyNode *node = add_trains(context, formation, FALSE, add_trains(context, formation, TRUE, parent));
    g_autoptr(GPtrArray) children = adj_army_children(context->state, formation);
    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);
        if (child->who & ADJ_WHO_FORMATION)
            add_formation(context, child, node);
        else if (child->who & ADJ_WHO_REGIMENT)
            add_brigade(context, child, node);
    }
}

static void add_path(const AdjContext *context, const AdjRecord *command, AdjSupplyNode *node)
{
    node->is_cut_off = adj_record_flag(command, CWB_SUPPLY_CUT);
    if (!node->is_cut_off) {
        adj_supply_offer(context, node, FALSE, _("Mark Path Cut"), "supply", "cut");
        return;
    }
    adj_supply_note(node, ADJ_TONE_CAUTION, g_strdup(_("No supply path")));
    adj_supply_offer(context, node, TRUE, _("Reopen Path"), "supply", "open");
}

static void add_pool(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *parent)
{
    g_autoptr(GPtrArray) batteries = adj_army_members(context->state, side, ADJ_WHO_ARTILLERY);
    if (batteries->len == 0)
        return;
    AdjSupplyNode *pool = adj_supply_add(parent, side);
    pool->title = g_strdup(_("Artillery pool"));
    count_stock(pool, adj_record_int(side, CWB_GUN_AMMO), adj_record_int(side, CWB_FULL_GUN_AMMO));
    if (!adj_record_has(side, CWB_GUN_AMMO))
        adj_supply_note(pool, ADJ_TONE_DANGER, g_strdup(_("Artillery pool empty")));
    add_path(context, side, pool);
    if (pool->state)
        advise(pool, g_strdup(_("All its guns fire at reduced strength.")));

    g_autoptr(GPtrArray) commands = adj_army_members(context->state, side, ADJ_WHO_FORMATION);
    for (guint i = 0; i < commands->len; i++)
        if (adj_record_flag(adj_records_get(commands, i), CWB_SUPPLY_CUT))
            add_path(context, adj_records_get(commands, i),
                     adj_supply_add(pool, adj_records_get(commands, i)));
}

void cwb_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node)
{
    add_pool(context, side, node);
    add_formation(context, side, node);
}

void cwb_stores_view(const AdjRecord *record, AdjView *view)
{
    if (record->who & ADJ_WHO_FORMATION)
        adj_view_badge_if(view, adj_record_flag(record, CWB_SUPPLY_CUT), "cut-off", ADJ_TONE_CAUTION,
                          _("No supply path"));
    if (record->who != ADJ_WHO_TRAIN || cwb_is_army_train(record) ||
        adj_record_flag(record, ADJ_UNIT_REMOVED))
        return;
    AdjGauge load = {"supply", _("Supply"), ADJ_WHOLE(adj_record_int(record, CWB_LOAD)),
                     ADJ_WHOLE(MAX(adj_record_int(record, CWB_FULL_LOAD), 1))};
    g_array_append_val(view->gauges, load);
    adj_view_badge_if(view, !adj_record_has(record, CWB_LOAD), "exhausted", ADJ_TONE_DANGER,
                      C_("ammunition", "Empty"));
}
