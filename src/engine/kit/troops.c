#include "engine/kit/troops.h"

#include "engine/order/fields.h"
#include "engine/phrases.h"

guint adj_rung_of(const AdjCharts *charts, const AdjRecord *unit)
{
    return adj_rung_named(charts, adj_record_text(unit, ADJ_UNIT_MORALE));
}

guint adj_morale_of(const AdjCharts *charts, const AdjRecord *unit)
{
    return adj_rung_morale(charts, adj_rung_of(charts, unit));
}

void adj_run_set_rung(AdjRun *run, AdjKey unit, guint rung)
{
    adj_run_set(run, unit, ADJ_UNIT_MORALE, adj_word(adj_rung_row(run->charts, rung)->name));
}

void adj_run_set_morale(AdjRun *run, AdjKey unit, guint morale)
{
    adj_run_set_rung(run, unit, adj_morale_row(run->charts, morale)->index);
}

static void tag_rung(AdjSubject *subject, const AdjCharts *charts, guint rung, gboolean on)
{
    const AdjHeading *row = adj_rung_row(charts, rung);
    adj_subject_tag(subject, charts, row->name, on);
    if (row->model)
        adj_subject_tag(subject, charts, adj_morale_row(charts, adj_rung_morale(charts, rung))->name, on);
}

void adj_subject_change_rung(AdjSubject *subject, const AdjCharts *charts, guint from, guint to)
{
    if (from == to)
        return;
    tag_rung(subject, charts, from, FALSE);
    tag_rung(subject, charts, to, TRUE);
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

void adj_run_recover(AdjRun *run, AdjKey unit, int strength)
{
    const AdjRecord *record = adj_run_record(run, unit);
    strength = MIN(strength, adj_unit_losses(record));
    if (strength <= 0)
        return;
    adj_run_set(run, unit, ADJ_UNIT_STRENGTH, adj_int(adj_record_int(record, ADJ_UNIT_STRENGTH) + strength));
    adj_run_say(run, ADJ_SAY(adj_say_strength_returns, adj_key(unit), adj_int(strength)));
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
