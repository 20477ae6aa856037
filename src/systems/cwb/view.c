/* A unit or division as the roster draws it. */
#include <glib/gi18n-lib.h>

#include "systems/cwb/unit.h"

static char *strength_text(const AdjContext *context, const AdjRecord *unit, const AdjStand *points)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    gboolean has_level = (unit->who & ADJ_WHO_REGIMENT) && adj_context_knows(context, unit);
    const AdjHeading *level = has_level ? cwb_level_of(context->charts, unit) : NULL;
    if (unit->who == ADJ_WHO_ARTILLERY)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d of %d gun point", "%d of %d gun points", (gulong) full),
            points->present, full);
    if (!level)
        return g_strdup_printf(_("%d of %d SP"), points->present, full);
    if (points->straggling > 0)
        return g_strdup_printf(_("Level %s, %d of %d SP, %d straggling"), adj_translate(level->label),
                               points->present, full, points->straggling);
    return g_strdup_printf(_("Level %s, %d of %d SP"), adj_translate(level->label), points->present, full);
}

static void add_badges(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    static const AdjTone tones[] = {ADJ_TONE_GOOD, ADJ_TONE_PLAIN, ADJ_TONE_CAUTION, ADJ_TONE_DANGER,
                                    ADJ_TONE_DANGER};
    CwbMorale morale = adj_morale_of(context->charts, unit);
    adj_view_badge_if(view, morale != CWB_NORMAL, NULL, tones[morale],
                      adj_translate(adj_morale_row(context->charts, morale)->label));
    adj_view_badge_if(view, adj_context_knows(context, unit) && cwb_is_wrecked(context->charts, unit),
                      "wrecked", ADJ_TONE_DANGER, _("Wrecked"));
    adj_view_badge_if(view, adj_record_choice(unit, CWB_AMMO) == CWB_AMMO_LOW, "low-ammo", ADJ_TONE_CAUTION,
                      _("Low ammo"));
    adj_view_badge_if(view, adj_record_flag(unit, CWB_RECOVERING), "recovering", ADJ_TONE_PLAIN,
                      _("Recovering"));
    adj_view_badge_if(view, adj_record_has(unit, CWB_EXTENDED), "extended", ADJ_TONE_PLAIN, _("Extended"));
    cwb_works_badge(context, unit, view);
    if (!adj_record_is(unit, ADJ_UNIT_FORMATION, "unlimbered"))
        adj_view_add_row_badge(view, context, unit, ADJ_UNIT_FORMATION, ADJ_TONE_PLAIN);
}

static void add_track(const AdjContext *context, const AdjRecord *unit, const AdjStand *points, AdjView *view)
{
    const AdjCharts *charts = context->charts;
    AdjValue own = adj_record_get(unit, CWB_LEVELS);
    view->track.boxes = points->present + points->straggling + points->lost;
    view->track.lost = points->lost;
    view->track.straggling = points->straggling;
    if (!adj_context_knows(context, unit))
        return;
    view->track.wrecked_at = MIN(cwb_wreck_limit(charts, unit), view->track.boxes);
    for (int strength = view->track.boxes; (unit->who & ADJ_WHO_REGIMENT) && strength > 0; strength--) {
        const AdjHeading *level = cwb_level_for(charts, own, strength);
        if (level != cwb_level_for(charts, own, strength - 1))
            adj_view_add_level(view, adj_translate(level->label), strength);
    }
}

static void view_secrets(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    cwb_view_command(context, record, view);
    if (record->who == ADJ_WHO_DIVISION)
        adj_view_badge_if(view, cwb_division_is_wrecked(context, record), "wrecked", ADJ_TONE_DANGER,
                          _("Wrecked"));
    cwb_stores_view(record, view);
}

void cwb_view(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    if (adj_context_knows(context, record))
        view_secrets(context, record, view);
    if (record->who == ADJ_WHO_SIDE)
        cwb_note_trenches(context, view);
    if (!(record->who & (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)))
        return;
    int strength = adj_record_int(record, ADJ_UNIT_STRENGTH);
    int stragglers = adj_record_int(record, ADJ_UNIT_STRAGGLERS);
    int full = MAX(adj_record_int(record, ADJ_UNIT_FULL_STRENGTH), 1);
    AdjStand points = {strength - stragglers, stragglers, full - strength};
    g_array_append_val(view->stands, points);
    if (record->who & ADJ_WHO_TROOPS) {
        add_track(context, record, &points, view);
        view->strength = strength_text(context, record, &points);
    }
    view->guns = adj_fraction_round_half_up(
        adj_fraction((gint64) adj_list_length(adj_record_get(record, ADJ_UNIT_GUNS)) * strength, full));
    if (!adj_record_flag(record, ADJ_UNIT_REMOVED))
        add_badges(context, record, view);
}
