/* Changing a game's charts, its optional rules and its way of getting results. */
#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/run.h"
#include "engine/system.h"

static AdjRecord *correction_of(AdjRun *run, const char *id)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));)
        if (record->kind == &adj_correction_kind && adj_record_is(record, ADJ_CORRECTION_ID, id))
            return adj_run_edit(run, record->key);
    AdjRecord *correction = adj_run_create(run, &adj_correction_kind);
    adj_record_set(correction, ADJ_CORRECTION_ID, adj_text(id));
    return correction;
}

static void chart(AdjRun *run)
{
    const GArray *values = run->order->values;
    if (values->len == 0)
        adj_run_need_values(run);
    if (values->len == 0 || run->order->mistake)
        return;

    g_autofree AdjPatch *patches = g_new(AdjPatch, values->len);
    for (guint i = 0; i < values->len; i++) {
        const AdjGivenValue *given = &g_array_index(values, AdjGivenValue, i);
        patches[i] = (AdjPatch){given->name, adj_value_text(given->value)};
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjCharts) corrected =
        adj_charts_with_patches(run->context->base_charts, run->state, patches, values->len, &error);
    if (!corrected) {
        adj_run_reject(run, "%s", error->message);
        return;
    }
    for (guint i = 0; i < values->len; i++) {
        const AdjCell *cell = adj_charts_find_cell(corrected, patches[i].id);
        g_autofree char *text = adj_cell_to_text(cell);
        adj_record_set(correction_of(run, cell->id), ADJ_CORRECTION_VALUE, adj_text(text));
        adj_run_say(run, ADJ_SAY(adj_say_chart_corrected, adj_cell_term(cell), cell->value));
    }
}

const AdjProcedure adj_chart_procedure = {
    .verb = "chart",
    .label = N_("Correct a Chart"),
    .help = N_("Puts your book’s value into a chart of this game. Earlier results stand."),
    .example = "chart small-arms.rifled-musket.long=8",
    .source = ADJ_USER,
    .tail = ADJ_TAIL_CELLS,
    .resolve = chart,
};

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
    .source = ADJ_USER,
    .slots = {{.field = {"way", N_("Results"), ADJ_TYPE_WORD, .choices = adj_results_choices}}},
    .resolve = results,
};
