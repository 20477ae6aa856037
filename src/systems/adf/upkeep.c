/* Losses and ammunition entered directly. */
#include <glib/gi18n-lib.h>

#include "model/limits.h"
#include "systems/adf/outcome.h"

static void lose(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, NULL);
    for (guint i = 0; party && i < party->count; i++) {
        AdfUnit unit = adf_unit(run, party->members[i].unit);
        AdfCondition condition = unit.start;
        int hits = MIN(adj_value_int(adj_run_slot(run, 1)), adf_most_hits(&unit, &condition));
        adf_take_hits(&unit, &condition, adj_work_total(run->work, &adj_losses, unit.subject.key, hits));
        if (!adf_announce(run, &unit, &condition, ADJ_WHOLE(0)))
            adj_run_say(run, ADJ_SAY_ONLY(adj_say_no_effect));
    }
}

static const AdjFigure *const figures[] = {&adj_losses, NULL};

const AdjProcedure adf_lose_procedure = {
    .verb = "lose",
    .label = N_("Take Losses"),
    .help = N_("A unit takes losses by the rules, with no morale check."),
    .example = "lose 101 2",
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS | ADJ_WHO_TRAIN), ADJ_ROLE_ACTOR, NULL,
               ADJ_WHO_TROOPS},
              {.field = {"count", N_("Losses"), ADJ_TYPE_INTEGER, .min = 0, .max = ADJ_MAX_STRENGTH}}},
    .figures = figures,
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
