#include "systems/cwb/combat/stragglers.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

const AdjQuantity cwb_stragglers = {
    {"stragglers", N_("Stragglers"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, .each = TRUE};

AdjSubject cwb_subject(const AdjRun *run, const AdjRecord *unit)
{
    AdjSubject subject = adj_run_subject(run, unit);
    adj_subject_tag(&subject, run->charts, "night", cwb_is_night(adj_state_game(run->state)));
    adj_subject_tag(&subject, run->charts, "wrecked", cwb_is_wrecked(run->charts, unit));
    return subject;
}

const AdjHeading *cwb_straggler_column(const AdjChart *table, const AdjHeading *grade)
{
    return adj_chart_column(table, adj_value_word(adj_row_cell(grade, "stragglers")->value));
}

/* Rule 21.0, and the table on page 36: the modified roll is read under the unit's morale rating, and gives
 * the strength points that leave the ranks. */
gboolean cwb_roll_stragglers(AdjWork *work, const CwbStragglerCheck *check, int *stragglers)
{
    const AdjCharts *charts = check->charts;
    AdjKey key = check->subject.key;
    AdjMessage title = ADJ_SAY(cwb_say_straggler_step, adj_key(key));
    adj_work_heading(work, title, key);

    gboolean is_heavy = check->half == CWB_HEAVY_HALF;
    const AdjChart *half = adj_charts_get(charts, is_heavy ? "stragglers-heavy" : "stragglers-light");
    const AdjPhrase *half_label = is_heavy ? &cwb_say_heavy_half : &cwb_say_light_half;

    /* By our ruling the lines of modifiers add up, and each counts once. */
    int modifier = 0;
    if (!adj_work_is_overruled(work, &cwb_stragglers, key))
        modifier =
            adj_work_modifiers(work, adj_charts_get(charts, "straggler-modifiers"), &check->subject, NULL);

    AdjRollTable table = {
        .question = title,
        .dice = adj_charts_value(charts, "dice", "stragglers"),
        .modifier = modifier,
        .chart = half,
        .column = cwb_straggler_column(half, check->grade),
        .at_most = adj_int(check->in_the_ranks),
        .meaning = &cwb_say_need_stragglers,
        .meaning_of_zero = &cwb_say_need_no_stragglers,
        .decides = &cwb_stragglers,
        .subject = key,
    };
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return FALSE;
    adj_work_show_cell(work, rolled,
                       ADJ_SAY(*half_label, check->grade->term, adj_int(rolled->reading.total)));
    int count = adj_work_total(work, &cwb_stragglers, key, adj_value_int(rolled->value));
    *stragglers = MIN(count, check->in_the_ranks);
    return TRUE;
}
