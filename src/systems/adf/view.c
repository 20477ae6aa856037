/* A unit as the roster draws it. */
#include <glib/gi18n-lib.h>

#include "systems/adf/actions.h"
#include "systems/adf/unit.h"

static char *strength_text(const AdjRecord *unit)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH);
    int stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
    if (unit->who == ADJ_WHO_ARTILLERY)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d of %d section", "%d of %d sections", (gulong) full), strength,
            full);
    if (stragglers > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d of %d figure, %d straggling",
                                           "%d of %d figures, %d straggling", (gulong) full),
                               strength, full, stragglers);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d of %d figure", "%d of %d figures", (gulong) full),
                           strength, full);
}

static gboolean has_lost_a_stand(const GArray *stands)
{
    for (guint i = 0; i < stands->len; i++)
        if (g_array_index(stands, AdjStand, i).present + g_array_index(stands, AdjStand, i).straggling == 0)
            return TRUE;
    return FALSE;
}

static void add_badges(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    AdfAmmo ammo =
        adj_charts_is_on(context->charts, "ammunition") ? adj_record_choice(unit, ADF_AMMO) : ADF_AMMO_FULL;
    int horse_hits = adj_record_int(unit, ADF_HORSE_HITS);
    adj_view_add_row_badge(view, context, unit, ADJ_UNIT_MORALE,
                           adj_morale_of(context->charts, unit) >= ADF_SHAKEN ? ADJ_TONE_DANGER
                                                                              : ADJ_TONE_CAUTION);
    adj_view_badge_if(view, ammo == ADF_AMMO_OUT, "out-of-ammo", ADJ_TONE_DANGER, _("No ammo"));
    adj_view_badge_if(view, ammo == ADF_AMMO_LOW, "low-ammo", ADJ_TONE_CAUTION, _("Low ammo"));
    adj_view_badge_if(view, adj_owes_check(context, unit), "owes-check", ADJ_TONE_CAUTION, _("Check due"));
    adj_view_badge_if(view, adj_record_flag(unit, ADF_MUST_DEPLOY), "must-deploy", ADJ_TONE_CAUTION,
                      _("Must deploy"));
    adj_view_badge_if(view, has_lost_a_stand(view->stands), "depleted", ADJ_TONE_CAUTION, _("Depleted"));
    if (horse_hits > 0)
        adj_view_add_badge(view, "horse-hit", ADJ_TONE_CAUTION,
                           g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d horse hit", "%d horse hits",
                                                       (gulong) horse_hits),
                                           horse_hits));
    adj_view_badge_if(view, adj_record_flag(unit, ADF_DISENGAGING), "disengaging", ADJ_TONE_PLAIN,
                      _("Disengaging"));
    adj_view_badge_if(view, adj_record_has(unit, ADF_WITHDRAWAL), "withdrawing", ADJ_TONE_PLAIN,
                      _("Withdrawing"));
    if (!adj_record_is(unit, ADJ_UNIT_FORMATION, "unlimbered"))
        adj_view_add_row_badge(view, context, unit, ADJ_UNIT_FORMATION, ADJ_TONE_PLAIN);
}

static void add_actions(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    AdjFraction allowed = adf_actions_allowed(context, unit);
    AdjFraction left =
        adj_fraction_subtract(allowed, adj_value_number(adj_record_get(unit, ADF_ACTIONS_USED)));
    AdjGauge gauge = {"actions", _("Actions left"), left.num > 0 ? left : ADJ_WHOLE(0), allowed};
    g_array_append_val(view->gauges, gauge);
}

static void add_stands(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    /* Which of its unequal stands loses first goes by its grade, so an enemy's figures are shown as one body.
     */
    if (!adj_context_knows(context, unit) && adj_charts_is_on(context->charts, "unequal-stands")) {
        int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH);
        int stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
        AdjStand all = {strength - stragglers, stragglers,
                        adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) - strength};
        g_array_append_val(view->stands, all);
        return;
    }
    g_autoptr(GArray) stands = adf_stands_of(context->charts, unit);
    g_array_append_vals(view->stands, stands->data, stands->len);
}

void adf_view(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    if (!(record->who & (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)))
        return;
    add_stands(context, record, view);
    view->strength = strength_text(record);
    view->guns = MIN((int) adj_list_length(adj_record_get(record, ADJ_UNIT_GUNS)),
                     adj_record_int(record, ADJ_UNIT_STRENGTH) *
                         adj_cell_int(adj_charts_value(context->charts, "basing", "section")));
    if (adj_record_flag(record, ADJ_UNIT_REMOVED))
        return;
    add_badges(context, record, view);
    if ((record->who & ADJ_WHO_TROOPS) && adj_charts_is_on(context->charts, "count-actions"))
        add_actions(context, record, view);
}
