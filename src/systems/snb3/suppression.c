#include "systems/snb3/suppression.h"

#include <glib/gi18n-lib.h>

const AdjQuantity snb_frontage = {.field = {"frontage", N_("Firers’ frontage"), .type = ADJ_TYPE_DISTANCE}};
const AdjQuantity snb_suppresses = {.field = {"suppresses", N_("May suppress"), .type = ADJ_TYPE_DISTANCE}};
const AdjQuantity snb_most_suppressed = {
    .field = {"most_suppressed", N_("Units it can keep down"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_UNITS}};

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

/* Rule 13. A unit partly covered is wholly suppressed, so the two widest are taken to be at the ends, and
 * only those between them need their whole width. */
static guint count_touched(const AdjRun *run, AdjValue units)
{
    AdjValue width = adj_ruling_quantity(run->ruling, snb_suppresses.field.id, ADJ_NO_KEY);
    if (width.type == ADJ_VALUE_NONE)
        return adj_list_length(units);

    AdjFraction ends[2] = {ADJ_WHOLE(0), ADJ_WHOLE(0)};
    AdjFraction between = ADJ_WHOLE(0);
    for (guint count = 0; count < adj_list_length(units); count++) {
        AdjFraction frontage = frontage_of(run, adj_state_get(run->state, adj_list_item(units, count).key));
        AdjFraction *narrower = adj_fraction_compare(ends[0], ends[1]) < 0 ? &ends[0] : &ends[1];
        if (adj_fraction_compare(frontage, *narrower) > 0) {
            between = adj_fraction_add(between, *narrower);
            *narrower = frontage;
        } else {
            between = adj_fraction_add(between, frontage);
        }
        if (count >= 2 && adj_fraction_compare(between, width.number) >= 0)
            return count;
    }
    return adj_list_length(units);
}

static guint count_kept_down(const AdjRun *run, AdjValue units)
{
    AdjValue most = adj_ruling_quantity(run->ruling, snb_most_suppressed.field.id, ADJ_NO_KEY);
    if (most.type == ADJ_VALUE_NONE)
        return adj_list_length(units);
    return MIN(adj_list_length(units), (guint) adj_value_int(most));
}

static void show_weight(AdjRun *run, AdjValue weight)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(run->charts, "suppression"), "least");
    const AdjCell *least = adj_row_cell(row, "value");
    if (adj_cell_number(least).num == 0)
        return;
    if (weight.type == ADJ_VALUE_NONE)
        weight = adj_ruling_quantity(run->ruling, snb_percent.field.id, ADJ_NO_KEY);
    else
        adj_work_fact(run->work, ADJ_LINE_FACT, ADJ_SAY_ONLY(snb_say_weight_of_fire), weight);
    adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, row->term), least->value, least);
    adj_work_total(run->work, &snb_most_suppressed, ADJ_NO_KEY,
                   adj_fraction_floor(adj_fraction_divide(adj_value_number(weight), adj_cell_number(least))));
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
    adj_work_line(run->work, ADJ_LINE_FACT,
                  ADJ_SAY(adj_say_plain, adj_term("figures", snb_frontage.field.id)), adj_distance(frontage),
                  is_measured ? NULL : adj_charts_value(run->charts, "distances", "casting"));
    AdjFraction given =
        adj_work_quantity(run->work, &snb_frontage, ADJ_NO_KEY, adj_distance(frontage)).number;

    const AdjHeading *manner = manner_of(run, firers->members[0].unit);
    AdjFraction times =
        frontage.num ? adj_fraction_divide(width, frontage) : adj_cell_number(adj_row_cell(manner, "value"));
    adj_work_line(run->work, ADJ_LINE_FACTOR, ADJ_SAY(adj_say_plain, manner->term), adj_number(times),
                  adj_row_cell(manner, "value"));
    return adj_work_quantity(run->work, &snb_suppresses, ADJ_NO_KEY,
                             adj_distance(adj_fraction_multiply(given, times)));
}

void snb_judge_suppression(AdjRun *run, const AdjParty *firers, gboolean is_percent_known, AdjValue weight)
{
    AdjValue named = adj_run_input_troops(run, "suppress");
    const AdjRecord *firer = firers->members[0].unit;
    for (guint i = 0; i < adj_list_length(named); i++)
        if (adj_army_side(run->state, adj_state_get(run->state, adj_list_item(named, i).key)) ==
            adj_army_side(run->state, firer))
            adj_run_forbid(run, ADJ_SAY(adj_say_same_side, adj_key(firer->key), adj_list_item(named, i)));

    gboolean has_frontage = adj_run_is_on(run, "suppression-frontage");
    if (has_frontage || is_percent_known)
        adj_work_heading(run->work, ADJ_SAY_ONLY(snb_say_suppression_step), ADJ_NO_KEY);
    if (has_frontage) {
        AdjValue width = show_width(run, firers);
        if (count_touched(run, named) < adj_list_length(named))
            adj_run_forbid(run, ADJ_SAY(snb_say_too_wide, width));
    }
    if (is_percent_known) {
        show_weight(run, weight);
        if (count_kept_down(run, named) < adj_list_length(named))
            adj_run_forbid(run, ADJ_SAY(snb_say_too_light, adj_int((int) count_kept_down(run, named))));
    }
}

static AdjValue aimed_at(const AdjParty *targets)
{
    g_autofree AdjValue *keys = g_new(AdjValue, targets->count);
    guint count = 0;
    for (guint i = 0; i < targets->count; i++) {
        if (targets->members[i].rank <= 1)
            keys[count++] = adj_key(targets->members[i].unit->key);
    }
    return adj_list(keys, count);
}

void snb_suppress(AdjRun *run, const AdjParty *targets)
{
    AdjValue units = adj_run_input_troops(run, "suppress");
    guint count = adj_list_length(units);
    if (count == 0) {
        units = aimed_at(targets);
        count = MIN(count_touched(run, units), count_kept_down(run, units));
    }

    g_autoptr(GArray) newly = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    for (guint i = 0; i < count; i++) {
        AdjValue name = adj_list_item(units, i);
        AdjRecord *unit = adj_run_edit(run, name.key);
        if (!(unit->who & ADJ_WHO_TROOPS) || !adj_unit_is_present(run->state, unit))
            continue;
        if (!adj_record_flag(unit, SNB_SUPPRESSED) && !snb_is_broken(run->charts, unit))
            g_array_append_val(newly, name);
        adj_record_set(unit, SNB_SUPPRESSED, adj_flag(TRUE));
        adj_record_set(unit, SNB_ENGAGED, adj_flag(TRUE));
    }
    if (newly->len > 0)
        adj_run_say(run, ADJ_SAY(snb_say_suppressed, adj_list((const AdjValue *) newly->data, newly->len)));
}
