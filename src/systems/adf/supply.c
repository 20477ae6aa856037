/* Who is short of ammunition, and who has stragglers. There are no trains to draw. */
#include <glib/gi18n-lib.h>

#include "systems/adf/actions.h"

static void add_ammunition(const AdjContext *context, const AdjRecord *unit, AdjSupplyNode *node)
{
    AdfAmmo ammo = adj_record_choice(unit, ADF_AMMO);
    node->has_ammunition = TRUE;
    node->ammunition = adj_fraction(ADF_AMMO_OUT - ammo, ADF_AMMO_OUT);
    if (ammo == ADF_AMMO_FULL)
        return;
    adj_supply_note(node, ammo == ADF_AMMO_OUT ? ADJ_TONE_DANGER : ADJ_TONE_CAUTION,
                    g_strdup(ammo == ADF_AMMO_OUT ? _("Out of ammunition") : _("Low on ammunition")));
    adj_supply_offer(context, node, TRUE, _("Resupply"), "resupply", NULL);
}

static void add_stragglers(const AdjContext *context, const AdjRecord *unit, AdjSupplyNode *node)
{
    adj_supply_note_stragglers(node, unit);
    if (adf_must_deploy(context, unit)) {
        node->advice = g_strdup(_("It must form line before it can reform."));
        adj_supply_offer(context, node, TRUE, _("Form Line"), "form", "line");
    } else if (adj_morale_of(context->charts, unit) >= ADF_SHAKEN) {
        node->advice = g_strdup(_("It must rally, and then reform, to bring them in."));
        adj_supply_offer(context, node, TRUE, _("Rally"), "rally", NULL);
    } else {
        adj_supply_offer(context, node, TRUE, _("Reform"), "reform", NULL);
    }
}

static void add_units(const AdjContext *context, const AdjRecord *formation, AdjSupplyNode *group)
{
    g_autoptr(GPtrArray) units =
        adj_state_referrers(context->state, formation->key, ADJ_WHO_TROOPS, ADJ_PARENT);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        if (!adj_unit_is_present(context->state, unit))
            continue;
        AdjSupplyNode *node = adj_supply_add(group, unit);
        if (adj_charts_is_on(context->charts, "ammunition"))
            add_ammunition(context, unit, node);
        if (adj_record_has(unit, ADJ_UNIT_STRAGGLERS))
            add_stragglers(context, unit, node);
    }
}

void adf_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node)
{
    add_units(context, side, node);
    g_autoptr(GPtrArray) formations = adj_army_members(context->state, side, ADJ_WHO_FORMATION);
    for (guint i = 0; i < formations->len; i++)
        add_units(context, adj_records_get(formations, i),
                  adj_supply_add(node, adj_records_get(formations, i)));
}
