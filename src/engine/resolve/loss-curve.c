#include "engine/resolve/loss-curve.h"

#include "engine/kit/quantities.h"
#include "engine/order/edit.h"
#include "engine/order/fields.h"
#include "engine/order/parse.h"

static void add_step(GArray *steps, const AdjRuler *ruler, AdjFraction limit)
{
    guint at = 0;
    while (at < steps->len && adj_fraction_compare(g_array_index(steps, AdjLossStep, at).limit, limit) < 0)
        at++;
    if (limit.num <= 0 ||
        (at < steps->len && adj_fraction_compare(g_array_index(steps, AdjLossStep, at).limit, limit) == 0))
        return;
    for (guint i = 0; i < ruler->bands->len; i++) {
        const AdjRulerBand *band = &g_array_index(ruler->bands, AdjRulerBand, i);
        if (adj_fraction_compare(limit, band->limit) <= 0) {
            AdjLossStep step = {limit, band->band, 0};
            g_array_insert_val(steps, at, step);
            return;
        }
    }
}

/* The ruler is of the longest gun alone, and in a mixed battery the others have bands of their own. */
static void add_steps_of_guns(GArray *steps, const AdjContext *context, const AdjRuling *ruling)
{
    int slot = adj_procedure_slot_for(ruling->order->procedure, ADJ_ROLE_ACTOR);
    const AdjRecord *firer =
        adj_state_get(context->state, adj_value_key(adj_list_item(ruling->order->slots[slot].value, 0)));
    AdjValue guns = firer->who == ADJ_WHO_ARTILLERY ? adj_record_get(firer, ADJ_UNIT_GUNS) : ADJ_NONE;
    for (guint i = 0; i < adj_list_length(guns); i++) {
        const AdjHeading *ranges =
            adj_weapon_ranges(context->charts, adj_field_row(context->charts, &adj_unit_fields[ADJ_UNIT_GUNS],
                                                             adj_value_word(adj_list_item(guns, i))));
        const AdjChart *bands =
            ranges && ranges->chart->bands ? adj_charts_get(context->charts, ranges->chart->bands) : NULL;
        for (const AdjHeading *band = NULL; bands && (band = adj_chart_next_row(bands, band));)
            add_step(steps, ruling->ruler,
                     adj_cell_distance(adj_row_cell(ranges, band->name), context->charts));
    }
}

/* FALSE when the shot has no odds there. */
static gboolean work_out(const AdjContext *context, const AdjOrder *order, guint slot, AdjLossStep *step)
{
    g_autofree char *distance =
        adj_field_to_text(context, &order->procedure->slots[slot].field, adj_distance(step->limit));
    g_autofree char *line = adj_order_with_slot(context, order, slot, distance);
    g_autoptr(AdjRuling) ruling = adj_resolve(context, line, (AdjTerms){ADJ_DICE_ASK, .preview = TRUE});
    g_autoptr(AdjOdds) odds =
        ruling->plan && !ruling->problem ? adj_plan_count_odds(ruling->plan, NULL, NULL) : NULL;
    const AdjSpread *spread = odds ? adj_odds_spread(odds, adj_losses.field.id) : NULL;
    for (guint i = 0; spread && i < spread->chances->len; i++) {
        const AdjChance *chance = &g_array_index(spread->chances, AdjChance, i);
        step->losses += chance->chance * adj_value_int(chance->outcome);
    }
    return spread != NULL;
}

GArray *adj_loss_curve(const AdjContext *context, const AdjRuling *ruling)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(AdjLossStep));
    int slot = ruling->ruler ? adj_procedure_slot_for(ruling->order->procedure, ADJ_ROLE_RANGE) : -1;
    if (slot < 0)
        return steps;
    for (guint i = 0; i < ruling->ruler->bands->len; i++)
        add_step(steps, ruling->ruler, g_array_index(ruling->ruler->bands, AdjRulerBand, i).limit);
    add_steps_of_guns(steps, context, ruling);

    g_autofree char *line = adj_order_with_rolls(context, ruling->order, NULL);
    g_autoptr(AdjOrder) order = adj_order_parse(context, line);
    gboolean is_allowed = FALSE;
    for (guint i = 0; i < steps->len; i++)
        is_allowed |= work_out(context, order, (guint) slot, &g_array_index(steps, AdjLossStep, i));
    return is_allowed ? steps : g_array_set_size(steps, 0);
}
