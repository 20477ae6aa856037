/* Losses and ammunition entered directly. */
#include <glib/gi18n-lib.h>

#include "systems/adf/outcome.h"

static void take_hits(AdjRun *run, const AdjRecord *record, int count)
{
    AdfUnit unit = adf_unit(run, record);
    AdfCondition condition = unit.start;
    int hits = MIN(count, adf_most_hits(&unit, &condition));
    adf_take_hits(&unit, &condition, adj_work_total(run->work, &adj_losses, unit.subject.key, hits));
    adf_announce(run, &unit, &condition);
}

static void lose(AdjRun *run)
{
    adj_run_lose(run, take_hits);
}

static const AdjQuantity *const quantities[] = {&adj_losses, NULL};

const AdjProcedure adf_lose_procedure = {
    .verb = "lose",
    .label = N_("Take Losses"),
    .help = N_("A unit takes losses by the rules, with no morale check."),
    .example = "lose 101 2",
    .is_public = TRUE,
    .slots = ADJ_LOSE_SLOTS(ADJ_WHO_TROOPS | ADJ_WHO_TRAIN),
    .quantities = quantities,
    .resolve = lose,
};

static void resupply(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, NULL);
    gboolean any = FALSE;
    for (guint i = 0; party && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_record_choice(unit, ADF_AMMO) == ADF_AMMO_FULL)
            continue;
        adj_run_set(run, unit->key, ADF_AMMO, ADJ_NONE);
        adj_run_remember(run, unit->key, ADJ_DEED_REFILLED);
        adj_run_say(run, ADJ_SAY(adj_say_resupplied, adj_key(unit->key)));
        any = TRUE;
    }
    if (party && !any)
        adj_run_say(run, ADJ_SAY(adj_say_needs_nothing, party->names));
}

const AdjProcedure adf_resupply_procedure = {
    .verb = "resupply",
    .label = N_("Resupply"),
    .help = N_("A unit fills its cartridge boxes or limber chests."),
    .example = "resupply 101",
    .source = ADJ_STAND_IN,
    .needs = "ammunition",
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR}},
    .resolve = resupply,
};
