/* An element's orders, and the batteries that serve with it. */
#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"
#include "systems/snb3/element.h"

static const AdjRecord *named(const AdjRun *run, guint slot)
{
    return adj_state_get(run->state, adj_value_key(adj_run_slot(run, slot)));
}

/* Each side is told in sentences of its own, since how far it may advance is its secret. */
static void order_side(AdjRun *run, const AdjParty *party, const AdjRecord *side, AdjValue advance)
{
    AdjValue orders = adj_run_slot(run, 1);
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) elements = adj_list_begin();

    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *element = snb_element_of(run->state, party->members[i].unit);
        if (adj_army_side(run->state, element) != side || !g_hash_table_add(told, ADJ_BORROWED(element)))
            continue;
        adj_run_set(run, element->key, snb_orders_field(element), orders);
        adj_list_add(elements, adj_key(element->key));
    }
    if (elements->len == 0)
        return;

    AdjValue names = adj_list_end(elements);
    adj_run_say(run, ADJ_SAY(snb_say_ordered, names, adj_term("orders", orders.text)));
    if (advance.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(snb_say_may_advance, names, advance));
}

static void order(AdjRun *run)
{
    const AdjParty *party = adj_run_party_to_come(run, 0, NULL);
    if (!party)
        return;
    AdjValue advance = snb_advance_allowed(run, adj_run_slot(run, 1).text);
    snb_expect_phase(run, "orders");
    for (const AdjRecord *side = NULL; (side = adj_state_next(run->state, side, ADJ_WHO_SIDE));)
        order_side(run, party, side, advance);
}

static const AdjQuantity *const order_quantities[] = {&snb_advance, NULL};

const AdjProcedure snb_order_procedure = {
    .verb = "order",
    .short_verb = "o",
    .label = N_("Give Orders"),
    .help = N_("Gives an element its orders, which stand until it has others."),
    .example = "order Hays defend",
    .source = ADJ_STAND_IN,
    .slots = {{ADJ_PARTY("element", N_("Element"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR},
              {.field = {"orders", N_("Orders"), ADJ_TYPE_WORD, .charts = "orders"}}},
    .quantities = order_quantities,
    .resolve = order,
};

static void attach(AdjRun *run)
{
    const AdjRecord *joiner = named(run, 0);
    const AdjRecord *joined = named(run, 1);
    if (joiner->who == ADJ_WHO_LEADER && joined->who == ADJ_WHO_BRIGADE) {
        adj_run_reject(run, _("A leader attaches himself to one unit, not to a whole brigade."));
    } else if (joiner->who == ADJ_WHO_LEADER) {
        adj_attach_procedure.resolve(run);
    } else if (joined->who != ADJ_WHO_BRIGADE) {
        adj_run_reject(run, _("A battery is attached to a brigade, not to one unit."));
    } else if (adj_run_party(run, 0, NULL)) {
        if (adj_army_side(run->state, joiner) != adj_army_side(run->state, joined))
            adj_run_forbid(run, ADJ_SAY(adj_say_different_sides, adj_key(joiner->key), adj_key(joined->key)));
        adj_run_set(run, joiner->key, SNB_SERVES, adj_key(joined->key));
        adj_run_say(run, ADJ_SAY(snb_say_battery_attached, adj_key(joiner->key), adj_key(joined->key)));
    }
}

const AdjProcedure snb_attach_procedure = {
    .verb = "attach",
    .label = N_("Attach"),
    .help = N_("A leader joins a unit or a train, or a battery joins a brigade."),
    .example = "attach 104 Coster",
    .slots = {{{"who", N_("Leader or battery"), ADJ_TYPE_WHO, .takes = ADJ_WHO_LEADER | ADJ_WHO_ARTILLERY},
               .role = ADJ_ROLE_ACTOR},
              {.field = {"to", N_("Unit or brigade"), ADJ_TYPE_WHO,
                         .takes = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN | ADJ_WHO_BRIGADE}}},
    .resolve = attach,
};

static void detach(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, NULL);
    for (guint i = 0; party && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        guint field = unit->who == ADJ_WHO_LEADER ? ADJ_UNIT_ATTACHED : SNB_SERVES;
        AdjMessage free_already = ADJ_SAY(adj_say_not_attached, adj_key(unit->key));
        if (!adj_record_has(unit, field))
            adj_run_forbid(run, free_already);
        adj_run_say(run, adj_record_has(unit, field)
                             ? ADJ_SAY(adj_say_detached, adj_key(unit->key), adj_record_get(unit, field))
                             : free_already);
        adj_run_set(run, unit->key, field, ADJ_NONE);
    }
}

const AdjProcedure snb_detach_procedure = {
    .verb = "detach",
    .label = N_("Detach"),
    .help = N_("A leader leaves his unit, or a battery its brigade."),
    .example = "detach 104",
    .slots = {{{"who", N_("Leader or battery"), ADJ_TYPE_WHO, ADJ_FIELD_LIST,
                .takes = ADJ_WHO_LEADER | ADJ_WHO_ARTILLERY},
               .role = ADJ_ROLE_ACTOR}},
    .resolve = detach,
};
