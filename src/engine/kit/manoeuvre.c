#include "engine/kit/manoeuvre.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/quantities.h"
#include "engine/phrases.h"

const AdjHeading *adj_run_band(const AdjRun *run, const AdjHeading *ranges, AdjValue distance,
                               const char *usual)
{
    const AdjChart *bands = adj_charts_get(run->charts, ranges->chart->bands);
    const AdjHeading *given = adj_chart_row(bands, adj_value_word(adj_run_input(run, adj_band.field.id)));
    if (!given && distance.type == ADJ_VALUE_NONE)
        given = adj_chart_row(bands, usual) ? adj_chart_row(bands, usual) : adj_chart_next_row(bands, NULL);
    return given ? given : adj_weapon_band(run->charts, ranges, distance.number);
}

static gboolean is_given(const AdjRun *run, const AdjQuantity *quantity)
{
    return adj_order_value(run->order, quantity->field.id, ADJ_NO_KEY) ||
           adj_order_value(run->order, quantity->field.id, run->ruling->principal);
}

gboolean adj_run_has_result(const AdjRun *run)
{
    return is_given(run, &adj_hits) || is_given(run, &adj_losses);
}

AdjAim adj_run_aim(AdjRun *run, const AdjParty *firers, const AdjQuantity *decided_by_distance)
{
    gboolean has_distances = TRUE;
    for (guint i = 0; i < firers->count; i++)
        has_distances &= firers->members[i].distance.type != ADJ_VALUE_NONE;
    if (has_distances || is_given(run, &adj_band) || is_given(run, decided_by_distance))
        return ADJ_AIM_KNOWN;
    if (!adj_run_has_result(run) && !adj_run_is_from_book(run)) {
        adj_run_need(run, (guint) adj_procedure_slot_for(run->order->procedure, ADJ_ROLE_RANGE));
        return ADJ_AIM_MISSING;
    }
    return ADJ_AIM_ASSUMED;
}

AdjSubject adj_run_subject_on_the_move(const AdjRun *run, const AdjRecord *unit)
{
    g_autofree AdjRecord *uncovered = adj_record_copy(unit);
    adj_record_set(uncovered, ADJ_UNIT_COVER, ADJ_NONE);
    return adj_run_subject(run, uncovered);
}

void adj_run_say_move(AdjRun *run, const AdjParty *party, AdjValue allowance, AdjValue distance)
{
    if (adj_fraction_compare(adj_value_number(distance), allowance.number) > 0)
        adj_run_warn(run, ADJ_SAY(adj_say_too_far, allowance));
    adj_run_say(run, distance.type == ADJ_VALUE_NONE ? ADJ_SAY(adj_say_may_move, party->names, allowance)
                                                     : ADJ_SAY(adj_say_moves, party->names, distance));

    /* The sentence may name only their brigade, so the entry lists the units that went. */
    for (guint i = 0; distance.type != ADJ_VALUE_NONE && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        AdjUnitState state = {unit->key, adj_record_get(unit, ADJ_UNIT_MORALE)};
        g_array_append_val(run->ruling->entry->states, state);
    }
}

AdjMessage adj_out_of_reach(const AdjRun *run, const AdjMember *member, AdjFraction reach)
{
    AdjValue given = adj_run_input(run, adj_allowance.field.id);
    AdjValue limit = given.type == ADJ_VALUE_NONE ? adj_distance(reach) : given;
    return adj_fraction_compare(adj_value_number(member->distance), limit.number) > 0
               ? ADJ_SAY(adj_say_out_of_reach, adj_key(member->unit->key), limit, member->distance)
               : ADJ_NO_MESSAGE;
}

static const AdjHeading *formation_ordered(const AdjRun *run)
{
    return adj_chart_row(adj_charts_get(run->charts, "formations"), adj_value_word(adj_run_slot(run, 1)));
}

AdjMessage adj_cannot_take_formation(const AdjRun *run, const AdjMember *member)
{
    const AdjHeading *formation = formation_ordered(run);
    return adj_cell_int(adj_row_cell(formation, adj_record_text(member->unit, ADJ_UNIT_ARM)))
               ? ADJ_NO_MESSAGE
               : ADJ_SAY(adj_say_wrong_arm, adj_key(member->unit->key), formation->term);
}

const AdjParty *adj_run_form(AdjRun *run, AdjObjection objection)
{
    const AdjParty *party = adj_run_party(run, 0, objection);
    const AdjHeading *formation = formation_ordered(run);
    for (guint i = 0; party && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_cannot_take_formation(run, &party->members[i]).phrase)
            adj_run_reject(run, _("“%s” is not a formation for %s."), adj_translate(formation->label),
                           adj_record_name(unit));
        adj_run_set(run, unit->key, ADJ_UNIT_FORMATION, adj_word(formation->name));
    }
    if (party)
        adj_run_say(run, ADJ_SAY(adj_say_forms, party->names, formation->term));
    return party;
}
