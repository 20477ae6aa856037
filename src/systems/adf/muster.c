/* From a roster's men and guns to figures, stands and sections. */
#include <glib/gi18n-lib.h>

#include "engine/army/muster.h"
#include "systems/adf/adf.h"

static int guns_a_section(const AdjCharts *charts)
{
    return MAX(adj_cell_int(adj_charts_value(charts, "basing", "section")), 1);
}

static int strength_for(const AdjContext *context, const AdjRecord *unit)
{
    const AdjCharts *charts = context->charts;
    int guns = (int) adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS));
    if (unit->who == ADJ_WHO_ARTILLERY)
        return MAX(adj_fraction_ceiling(adj_fraction(guns, guns_a_section(charts))), 1);
    gboolean has_equal_stands = (unit->who & ADJ_WHO_REGIMENT) && !adj_charts_is_on(charts, "unequal-stands");
    return adj_points_for_men(charts, unit, has_equal_stands ? adj_record_int(unit, ADF_STANDS) : 1);
}

static void find_artillery_leaders(AdjSetup *setup, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) leaders =
        adj_state_referrers(setup->state, formation->key, ADJ_WHO_LEADER, ADJ_PARENT);
    if (leaders->len == 0)
        return;
    g_autoptr(GPtrArray) batteries = adj_army_members(setup->state, formation, ADJ_WHO_ARTILLERY);
    g_autoptr(GPtrArray) regiments = adj_army_members(setup->state, formation, ADJ_WHO_REGIMENT);
    for (guint i = 0; batteries->len > 0 && regiments->len == 0 && i < leaders->len; i++)
        adj_state_set(setup->state, adj_records_get(leaders, i)->key, ADF_ARTILLERY_LEADER, adj_flag(TRUE));
}

/* The armies differ only in fire over friends. A side whose name does not tell takes the one left over. */
static void name_armies(AdjSetup *setup)
{
    const AdjChart *armies = adj_charts_get(setup->charts, "armies");
    const AdjHeading *spare = adj_chart_next_row(armies, NULL);
    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));) {
        const AdjHeading *army = adj_chart_match_row(armies, adj_record_name(side));
        if (army && !adj_record_has(side, ADF_ARMY))
            adj_state_set(setup->state, side->key, ADF_ARMY, adj_word(army->name));
        if (adj_record_is(side, ADF_ARMY, spare->name) && adj_chart_next_row(armies, spare))
            spare = adj_chart_next_row(armies, spare);
    }
    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));) {
        if (adj_record_has(side, ADF_ARMY))
            continue;
        adj_state_set(setup->state, side->key, ADF_ARMY, adj_word(spare->name));
        g_ptr_array_add(setup->notices,
                        g_strdup_printf(_("For fire over friends, %s counts as this army: %s."),
                                        adj_record_name(side), adj_translate(spare->label)));
        spare = adj_chart_next_row(armies, spare) ? adj_chart_next_row(armies, spare) : spare;
    }
}

void adf_muster(AdjSetup *setup)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_REGIMENT));)
        if (!adj_record_has(unit, ADF_STANDS))
            adj_state_set(setup->state, unit->key, ADF_STANDS,
                          adj_charts_value(setup->charts, "basing", "stands")->value);
    adj_muster_strengths(setup, strength_for, guns_a_section(setup->charts));
    for (const AdjRecord *formation = NULL;
         (formation = adj_state_next(setup->state, formation, ADJ_WHO_FORMATION));)
        find_artillery_leaders(setup, formation);
    name_armies(setup);
}

void adf_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after)
{
    if (!adj_record_is(after, ADJ_UNIT_FORMATION, "road-column"))
        adj_record_set(after, ADF_MUST_DEPLOY, ADJ_NONE);
    adj_follow_guns(run->context, before, after, strength_for);
}
