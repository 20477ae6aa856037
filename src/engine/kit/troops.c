#include "engine/kit/troops.h"

#include "engine/order/fields.h"
#include "engine/phrases.h"

guint adj_morale_of(const AdjCharts *charts, const AdjRecord *unit)
{
    const AdjChart *states = adj_charts_get(charts, "states");
    const AdjHeading *state = adj_chart_row(states, adj_record_text(unit, ADJ_UNIT_MORALE));
    return (state ? state : adj_chart_row(states, ADJ_GOOD_ORDER))->index;
}

const AdjHeading *adj_morale_row(const AdjCharts *charts, guint morale)
{
    return g_ptr_array_index(adj_charts_get(charts, "states")->rows, morale);
}

void adj_run_set_morale(AdjRun *run, AdjKey unit, guint morale)
{
    adj_run_set(run, unit, ADJ_UNIT_MORALE, adj_word(adj_morale_row(run->charts, morale)->name));
}

const AdjHeading *adj_grade_of(const AdjCharts *charts, const AdjRecord *unit)
{
    const AdjChart *grades = adj_charts_get(charts, "grades");
    const AdjHeading *grade = adj_chart_row(grades, adj_record_text(unit, ADJ_UNIT_GRADE));
    return grade ? grade : adj_chart_next_row(grades, NULL);
}

int adj_in_the_ranks(const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_STRENGTH) - adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
}

void adj_run_fall_back(AdjRun *run, AdjKey unit, AdjFraction distance)
{
    adj_run_say(run, ADJ_SAY(adj_say_move_back, adj_distance(distance)));
    adj_run_set(run, unit, ADJ_UNIT_COVER, ADJ_NONE);
    adj_run_set(run, unit, ADJ_UNIT_BREAKTHROUGH, ADJ_NONE);
}

void adj_run_lose(AdjRun *run, void (*lose)(AdjRun *run, const AdjRecord *unit, int count))
{
    const AdjParty *party = adj_run_party(run, 0, NULL);
    const GArray *summary = run->ruling->entry->summary;

    for (guint i = 0; party && i < party->count; i++) {
        guint said = summary->len;

        lose(run, party->members[i].unit, adj_value_int(adj_run_slot(run, 1)));
        if (summary->len == said)
            adj_run_say(run, ADJ_SAY_ONLY(adj_say_no_effect));
    }
}
