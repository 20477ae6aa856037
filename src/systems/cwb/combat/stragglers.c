#include "systems/cwb/combat/stragglers.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

const AdjQuantity cwb_stragglers = {
    {"stragglers", N_("Stragglers"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, TRUE};

AdjSubject cwb_subject(const AdjRun *run, const AdjRecord *unit)
{
    AdjSubject subject = adj_run_subject(run, unit);
    adj_subject_tag(&subject, run->charts, "night", cwb_is_night(adj_state_game(run->state)));
    adj_subject_tag(&subject, run->charts, "wrecked", cwb_is_wrecked(run->charts, unit));
    return subject;
}

typedef struct {
    const AdjHeading *column;
    int modifier;
    int most;
} Reading;

static const AdjCell *cell_for(const Reading *reading, int total)
{
    const AdjHeading *row = adj_chart_row_for(reading->column->chart, ADJ_WHOLE(total + reading->modifier));
    return &row->cells[reading->column->index];
}

static int read_stragglers(int total, gconstpointer data)
{
    const Reading *reading = data;
    return MIN(adj_cell_int(cell_for(reading, total)), reading->most);
}

static AdjMessage describe_stragglers(int outcome, gconstpointer data)
{
    return outcome > 0 ? ADJ_SAY(cwb_say_need_stragglers, adj_int(outcome))
                       : ADJ_SAY_ONLY(cwb_say_need_no_stragglers);
}

gboolean cwb_roll_stragglers(AdjWork *work, const CwbStragglerCheck *check, int *stragglers)
{
    AdjKey key = check->subject.key;
    AdjMessage title = ADJ_SAY(cwb_say_straggler_step, adj_key(key));
    adj_work_heading(work, title, key);

    int count = 0;
    if (!adj_work_is_overruled(work, &cwb_stragglers, key)) {
        const AdjChart *table = adj_charts_get(
            check->charts, check->half == CWB_HEAVY_HALF ? "stragglers-heavy" : "stragglers-light");
        const AdjCell *dice = adj_charts_value(check->charts, "dice", "stragglers");
        Reading reading = {
            adj_chart_column(table, adj_value_word(adj_row_cell(check->grade, "stragglers")->value)),
            adj_work_modifiers(work, adj_charts_get(check->charts, "straggler-modifiers"), &check->subject,
                               NULL),
            check->in_the_ranks};
        int total = 0;
        if (!adj_work_throw(work,
                            &(AdjThrow){title, dice->dice, dice, read_stragglers, describe_stragglers,
                                        &reading, &cwb_stragglers, key},
                            &total))
            return FALSE;
        const AdjCell *cell = cell_for(&reading, total);
        adj_work_line(work, ADJ_LINE_FACT,
                      ADJ_SAY(*(check->half == CWB_HEAVY_HALF ? &cwb_say_heavy_half : &cwb_say_light_half),
                              check->grade->term, adj_int(total + reading.modifier)),
                      cell->value, cell);
        count = read_stragglers(total, &reading);
    }
    count = adj_work_total(work, &cwb_stragglers, key, count);
    *stragglers = MIN(count, check->in_the_ranks);
    return TRUE;
}
