#include "systems/snb3/suppression.h"

#include <glib/gi18n-lib.h>

const AdjFigure snb_frontage = {.field = {"frontage", N_("Firers’ frontage"), .type = ADJ_TYPE_DISTANCE}};
const AdjFigure snb_suppresses = {.field = {"suppresses", N_("May suppress"), .type = ADJ_TYPE_DISTANCE}};

static AdjFraction frontage_of(const AdjRun *run, const AdjRecord *unit)
{
    if (adj_record_has(unit, SNB_FRONTAGE))
        return adj_record_get(unit, SNB_FRONTAGE).number;
    const AdjCell *spread =
        adj_charts_cell(run->charts, "formations", adj_record_text(unit, ADJ_UNIT_FORMATION), "frontage");
    AdjFraction in_line = adj_fraction_multiply(snb_distance(NULL, run->charts, "casting").number,
                                                ADJ_WHOLE(adj_record_int(unit, ADJ_UNIT_STRENGTH)));
    return spread->id ? adj_fraction_multiply(in_line, adj_cell_number(spread)) : in_line;
}

static const AdjHeading *manner_of(const AdjRun *run, const AdjRecord *unit)
{
    return adj_chart_row(adj_charts_get(run->charts, "suppression"),
                         adj_record_is(unit, ADJ_UNIT_FORMATION, "skirmish") ? "skirmish" : "formed");
}

/* A unit partly covered is wholly suppressed, so only those between the two ends need their whole width. */
static guint count_touched(const AdjRun *run, AdjValue units)
{
    AdjValue width = adj_ruling_figure(run->ruling, snb_suppresses.field.id, ADJ_NO_KEY);
    AdjFraction between = ADJ_WHOLE(0);
    for (guint count = 2; width.type != ADJ_VALUE_NONE && count < adj_list_length(units); count++) {
        between = adj_fraction_add(
            between, frontage_of(run, adj_state_get(run->state, adj_list_item(units, count - 1).key)));
        if (adj_fraction_compare(between, width.number) >= 0)
            return count;
    }
    return adj_list_length(units);
}

static AdjValue show_width(AdjRun *run, const AdjParty *firers)
{
    AdjFraction frontage = ADJ_WHOLE(0);
    AdjFraction width = ADJ_WHOLE(0);
    gboolean is_measured = TRUE;
    for (guint i = 0; i < firers->count; i++) {
        const AdjRecord *unit = firers->members[i].unit;
        frontage = adj_fraction_add(frontage, frontage_of(run, unit));
        width = adj_fraction_add(
            width, adj_fraction_multiply(frontage_of(run, unit),
                                         adj_cell_number(adj_row_cell(manner_of(run, unit), "value"))));
        is_measured &= adj_record_has(unit, SNB_FRONTAGE);
    }
    adj_work_heading(run->work, ADJ_SAY_ONLY(snb_say_suppression_step), ADJ_NO_KEY);
    adj_work_line(run->work, ADJ_LINE_FACT,
                  ADJ_SAY(adj_say_plain, adj_term("figures", snb_frontage.field.id)), adj_distance(frontage),
                  is_measured ? NULL : adj_charts_value(run->charts, "distances", "casting"));
    AdjFraction given = adj_work_figure(run->work, &snb_frontage, ADJ_NO_KEY, adj_distance(frontage)).number;

    const AdjHeading *manner = manner_of(run, firers->members[0].unit);
    AdjFraction times =
        frontage.num ? adj_fraction_divide(width, frontage) : adj_cell_number(adj_row_cell(manner, "value"));
    adj_work_line(run->work, ADJ_LINE_FACTOR, ADJ_SAY(adj_say_plain, manner->term), adj_number(times),
                  adj_row_cell(manner, "value"));
    return adj_work_figure(run->work, &snb_suppresses, ADJ_NO_KEY,
                           adj_distance(adj_fraction_multiply(given, times)));
}

void snb_judge_suppression(AdjRun *run, const AdjParty *firers)
{
    AdjValue named = adj_run_input_troops(run, "suppress");
    const AdjRecord *firer = firers->members[0].unit;
    for (guint i = 0; i < adj_list_length(named); i++)
        if (adj_army_side(run->state, adj_state_get(run->state, adj_list_item(named, i).key)) ==
            adj_army_side(run->state, firer))
            adj_run_forbid(run, ADJ_SAY(adj_say_same_side, adj_key(firer->key), adj_list_item(named, i)));
    if (!adj_run_is_on(run, "suppression-frontage"))
        return;
    AdjValue width = show_width(run, firers);
    if (count_touched(run, named) < adj_list_length(named))
        adj_run_forbid(run, ADJ_SAY(snb_say_too_wide, width));
}

void snb_suppress(AdjRun *run, const AdjParty *targets, guint n_targets)
{
    AdjValue units = adj_run_input_troops(run, "suppress");
    gboolean are_named = units.type != ADJ_VALUE_NONE;
    for (guint i = 0; !are_named && i < n_targets; i++)
        units = adj_list_append(units, adj_key(targets->members[i].unit->key));

    AdjValue newly = ADJ_NONE;
    guint count = are_named ? adj_list_length(units) : count_touched(run, units);
    for (guint i = 0; i < count; i++) {
        AdjRecord *unit = adj_run_edit(run, adj_list_item(units, i).key);
        if (!(unit->who & ADJ_WHO_TROOPS) || !adj_unit_is_present(run->state, unit))
            continue;
        if (!adj_record_flag(unit, SNB_SUPPRESSED) && !adj_record_is(unit, ADJ_UNIT_MORALE, "broken"))
            newly = adj_list_append(newly, adj_key(unit->key));
        adj_record_set(unit, SNB_SUPPRESSED, adj_flag(TRUE));
        adj_record_set(unit, SNB_ENGAGED, adj_flag(TRUE));
    }
    if (newly.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(snb_say_suppressed, newly));
}
