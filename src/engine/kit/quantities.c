#include "engine/kit/quantities.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

const AdjQuantity adj_band = {
    .field = {"band", N_("Range"), ADJ_TYPE_WORD, .charts = "small-arms-bands gun-bands"}};
const AdjQuantity adj_hits = {.field = {"hits", N_("Hits"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}};
const AdjQuantity adj_losses = {{"losses", N_("Losses"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH},
                                .each = TRUE};
const AdjQuantity adj_check = {{"check", N_("Morale check"), .type = ADJ_TYPE_FLAG}, .each = TRUE};
const AdjQuantity adj_morale = {{"morale", N_("Morale"), ADJ_TYPE_WORD, .charts = "states"}, .each = TRUE};
const AdjQuantity adj_fate = {{"fate", N_("Leader’s fate"), ADJ_TYPE_WORD, .charts = "leader-fates"},
                              .each = TRUE};
const AdjQuantity adj_winner = {.field = {"winner", N_("Winner"), ADJ_TYPE_WHO, .takes = ADJ_WHO_SIDE}};
const AdjQuantity adj_allowance = {.field = {"allowance", N_("May move"), .type = ADJ_TYPE_DISTANCE}};

guint adj_report_unit(int losses, const AdjHeading *state, AdjOutcome *outcomes)
{
    outcomes[0] = (AdjOutcome){&adj_losses, adj_int(losses), losses};
    outcomes[1] = (AdjOutcome){&adj_morale, state->term, (int) state->index};
    return 2;
}

guint adj_report_attacker(int losses, const AdjHeading *state, AdjOutcome *outcomes)
{
    static const AdjQuantity quantities[] = {
        {.field = {"attacker_losses", N_("Attacker’s losses"), .type = ADJ_TYPE_INTEGER}},
        {.field = {"attacker_morale", N_("Attacker’s morale"), ADJ_TYPE_WORD, .charts = "states"}},
    };
    guint count = adj_report_unit(losses, state, outcomes);
    for (guint i = 0; i < count; i++)
        outcomes[i].quantity = &quantities[i];
    return count;
}

guint adj_report_ammunition(gboolean runs_low, AdjOutcome *outcomes)
{
    static const AdjQuantity quantity = {
        .field = {"runs_low", N_("Ammunition runs down"), .type = ADJ_TYPE_FLAG}};
    outcomes[0] = (AdjOutcome){&quantity, adj_flag(runs_low), runs_low};
    return 1;
}
