/* Changing a game's optional rules and its way of getting results. */
#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"

static void throw_switch(AdjRun *run)
{
    const char *id = adj_value_word(adj_run_slot(run, 0));
    gboolean on = adj_value_int(adj_run_slot(run, 1));
    adj_run_set(run, ADJ_GAME_KEY, ADJ_GAME_SWITCHES, adj_switches_with(run->charts, id, on));
    adj_run_say(run, ADJ_SAY(*(on ? &adj_say_switch_on : &adj_say_switch_off), adj_term("switches", id)));
    if (run->context->system->switched)
        run->context->system->switched(run, id, on);
}

static const AdjChoice on_or_off[] = {{"on", N_("On")}, {"off", N_("Off")}, {0}};

const AdjProcedure adj_switch_procedure = {
    .verb = "switch",
    .label = N_("Optional Rule"),
    .help = N_("Switches an optional rule on or off from here on."),
    .example = "switch ammunition off",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {{.field = {"rule", N_("Optional rule"), ADJ_TYPE_WORD, .charts = "switches"}},
              {.field = {"state", N_("On or off"), ADJ_TYPE_FLAG, .choices = on_or_off}}},
    .resolve = throw_switch,
};

static void results(AdjRun *run)
{
    static const AdjPhrase *const sentences[] = {
        [ADJ_RESULTS_TABLE] = &adj_say_results_table,
        [ADJ_RESULTS_APP] = &adj_say_results_app,
        [ADJ_RESULTS_BOOK] = &adj_say_results_book,
    };
    AdjRecord *game = adj_run_edit(run, ADJ_GAME_KEY);
    adj_record_set(game, ADJ_GAME_RESULTS, adj_run_slot(run, 0));
    adj_run_say(run, ADJ_SAY_ONLY(*sentences[adj_record_choice(game, ADJ_GAME_RESULTS)]));
}

const AdjProcedure adj_results_procedure = {
    .verb = "results",
    .label = N_("Who Rolls"),
    .help =
        N_("Chooses how results are got: the players roll, the app rolls, or you read them from your book."),
    .example = "results book",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {{.field = {"way", N_("Results"), ADJ_TYPE_WORD, .choices = adj_results_choices}}},
    .resolve = results,
};
