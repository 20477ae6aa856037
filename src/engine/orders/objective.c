/* Objectives, which the umpire names and awards. Sentences hold an objective's name rather than its key, so
 * that the log still reads after one is struck out. */
#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "model/limits.h"

static AdjValue name_of(const AdjRecord *objective)
{
    return adj_record_get(objective, ADJ_NAME);
}

static AdjValue points_of(const AdjRecord *objective)
{
    return adj_int(adj_record_int(objective, ADJ_OBJECTIVE_POINTS));
}

static void give_name(AdjRun *run, AdjRecord *objective, AdjValue name)
{
    adj_record_set(objective, ADJ_NAME, name);
    guint others = 0;
    for (const AdjRecord *other = NULL; (other = adj_state_next(run->state, other, ADJ_WHO_OBJECTIVE));) {
        if (other->key == objective->key)
            continue;
        others++;
        if (other->folded_name == objective->folded_name)
            adj_run_reject(run, _("There is an objective called “%s” already."), adj_record_name(other));
    }
    if (others >= ADJ_MAX_OBJECTIVES)
        adj_run_reject(run, _("A game can have at most %d objectives."), ADJ_MAX_OBJECTIVES);
}

static void give_points(AdjRun *run, AdjRecord *objective, AdjValue points)
{
    adj_record_set(objective, ADJ_OBJECTIVE_POINTS, points);
    adj_run_say(run, ADJ_SAY(adj_say_objective_worth, name_of(objective), points));
}

static void name_objective(AdjRun *run)
{
    AdjRecord *objective = adj_run_create(run, &adj_objective_kind);
    give_name(run, objective, adj_run_slot(run, 1));
    give_points(run, objective, adj_run_slot(run, 0));
}

const AdjProcedure adj_objective_procedure = {
    .verb = "objective",
    .label = N_("New Objective"),
    .help = N_("Names something worth fighting for, and its points."),
    .example = "objective 3 The brickyard",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_UMPIRE,
    .slots = {{.field = {"points", N_("Points"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_POINTS}},
              {.field = {"name", N_("Name"), .type = ADJ_TYPE_TEXT}}},
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = name_objective,
};

static AdjRecord *edit_objective(AdjRun *run)
{
    return adj_run_edit(run, adj_value_key(adj_run_slot(run, 0)));
}

static void award(AdjRun *run)
{
    AdjRecord *objective = edit_objective(run);
    AdjValue side = adj_run_slot(run, 1);
    adj_record_set(objective, ADJ_OBJECTIVE_SIDE, side);
    adj_run_say(run, ADJ_SAY(adj_say_objective_awarded, name_of(objective), side, points_of(objective)));
}

const AdjProcedure adj_award_procedure = {
    .verb = "award",
    .label = N_("Award Objective"),
    .help = N_("Gives an objective’s points to a side, and takes them from any that had them."),
    .example = "award brickyard Confederate",
    .source = ADJ_USER,
    .slots = {{.field = {"objective", N_("Objective"), ADJ_TYPE_WHO, .takes = ADJ_WHO_OBJECTIVE}},
              {.field = {"side", N_("Side"), ADJ_TYPE_WHO, .takes = ADJ_WHO_SIDE}}},
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = award,
};

static void take_back(AdjRun *run)
{
    AdjRecord *objective = edit_objective(run);
    if (!adj_record_has(objective, ADJ_OBJECTIVE_SIDE)) {
        adj_run_reject(run, _("“%s” is not awarded to anyone."), adj_record_name(objective));
        return;
    }
    adj_run_say(run, ADJ_SAY(adj_say_objective_revoked, name_of(objective),
                             adj_record_get(objective, ADJ_OBJECTIVE_SIDE)));
    adj_record_set(objective, ADJ_OBJECTIVE_SIDE, ADJ_NONE);
}

const AdjProcedure adj_revoke_procedure = {
    .verb = "revoke",
    .label = N_("Take Back Objective"),
    .help = N_("Takes an objective back, so that no side has its points."),
    .example = "revoke brickyard",
    .source = ADJ_USER,
    .slots = {{.field = {"objective", N_("Objective"), ADJ_TYPE_WHO, .takes = ADJ_WHO_OBJECTIVE}}},
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = take_back,
};

static void strike_out(AdjRun *run)
{
    const AdjRecord *objective = adj_state_get(run->state, adj_value_key(adj_run_slot(run, 0)));
    adj_run_say(run, ADJ_SAY(adj_say_objective_struck, name_of(objective)));
    adj_run_discard(run, objective->key);
}

static void revise(AdjRun *run)
{
    AdjValue name = adj_run_input(run, "name");
    AdjValue points = adj_run_input(run, "points");
    if (adj_run_has_word(run, "strike")) {
        strike_out(run);
        return;
    }
    if (name.type == ADJ_VALUE_NONE && points.type == ADJ_VALUE_NONE)
        adj_run_need_values(run);
    AdjRecord *objective = edit_objective(run);
    if (name.type != ADJ_VALUE_NONE) {
        adj_run_say(run, ADJ_SAY(adj_say_objective_renamed, name_of(objective), name));
        give_name(run, objective, name);
    }
    if (points.type != ADJ_VALUE_NONE)
        give_points(run, objective, points);
}

const AdjProcedure adj_revise_procedure = {
    .verb = "revise",
    .label = N_("Revise Objective"),
    .help = N_("Changes an objective’s name or points, or strikes it out."),
    .example = "revise brickyard points=5",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_UMPIRE,
    .slots = {{.field = {"objective", N_("Objective"), ADJ_TYPE_WHO, .takes = ADJ_WHO_OBJECTIVE}}},
    .words = (const AdjWordSpec[]){{"strike", .label = N_("Strike it out")}, {0}},
    .inputs = (const AdjField[]){{"name", N_("New name"), .type = ADJ_TYPE_TEXT},
                                 {"points", N_("Points"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_POINTS},
                                 {0}},
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = revise,
};
