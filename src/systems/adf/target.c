#include "systems/adf/target.h"

#include <string.h>

const AdfTarget *adf_target(AdjPlan *plan, const AdfUnit *units, const AdfCondition *conditions, guint count)
{
    AdfTarget *target = adj_plan_alloc(plan, sizeof *target + count * sizeof(AdfLikeTargets));
    target->n_units = count;
    for (guint i = 0; i < count; i++) {
        AdjSubject subject = adf_subject(&units[i], &conditions[i]);
        guint kind = 0;
        while (kind < target->n_kinds &&
               memcmp(&target->kinds[kind].subject.tags, &subject.tags, sizeof subject.tags) != 0)
            kind++;
        if (kind == target->n_kinds)
            target->kinds[target->n_kinds++].subject = subject;
        target->kinds[kind].count++;
    }
    return target;
}

static guint count_bringing(const AdjHeading *modifier, const AdjSubject *firer, const AdfTarget *target)
{
    guint count = 0;
    for (guint i = 0; i < target->n_kinds; i++) {
        if (adj_subject_meets(&modifier->condition, firer, &target->kinds[i].subject))
            count += target->kinds[i].count;
    }
    return count;
}

int adf_modifiers_against(AdjWork *work, const AdjChart *chart, const AdjSubject *firer,
                          const AdfTarget *target)
{
    if (target->n_units == 1)
        return adj_work_modifiers(work, chart, firer, &target->kinds[0].subject);

    AdjFraction sum = ADJ_WHOLE(0);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        guint count = count_bringing(row, firer, target);
        if (count == 0)
            continue;
        const AdjCell *cell = adj_row_cell(row, "value");
        AdjFraction share = adj_fraction((gint64) adj_cell_int(cell) * count, target->n_units);
        AdjMessage label = ADJ_SAY(adj_say_plain, row->term);
        if (count < target->n_units)
            label = ADJ_SAY(adf_say_some_targets, row->term, adj_int((int) count),
                            adj_int((int) target->n_units));
        if (share.num != 0)
            adj_work_line(work, ADJ_LINE_MODIFIER, label, adj_number(share), cell);
        sum = adj_fraction_add(sum, share);
    }

    int rounded = adj_fraction_ceiling(adj_fraction_subtract(sum, adj_fraction(1, 2)));
    AdjFraction rounding = adj_fraction_subtract(ADJ_WHOLE(rounded), sum);
    if (rounding.num != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(adf_say_rounding), adj_number(rounding));
    return rounded;
}
