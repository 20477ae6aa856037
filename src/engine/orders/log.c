/* Orders about the log itself: a note in it, and moving back and forth along it. */
#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "model/limits.h"

static void note(AdjRun *run)
{
    adj_run_say(run, ADJ_SAY(adj_say_plain, adj_run_slot(run, 0)));
}

const AdjProcedure adj_note_procedure = {
    .verb = "note",
    .label = N_("Note"),
    .help = N_("Writes a line of your own in the log."),
    .example = "note The left wing reaches the brook",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {{.field = {"text", N_("Note"), .type = ADJ_TYPE_TEXT}}},
    .resolve = note,
};

/* The ruling lists the changes for those who watch; the history itself makes them. */
static void travel(AdjRun *run, gboolean forward)
{
    const AdjHistory *history = run->context->history;
    guint cursor = adj_history_cursor(history);
    guint available = forward ? adj_history_length(history) - cursor : cursor;
    guint count = (guint) MAX(adj_value_int(adj_run_slot(run, 0)), 1);
    if (available == 0) {
        adj_run_reject(run, "%s", forward ? _("There is nothing to redo.") : _("There is nothing to undo."));
        return;
    }
    if (count > available) {
        adj_run_reject(run,
                       g_dngettext(GETTEXT_PACKAGE, "There is only %u entry in that direction.",
                                   "There are only %u entries in that direction.", available),
                       available);
        return;
    }

    AdjEntry *made = run->ruling->entry;
    for (guint step = 0; step < count; step++) {
        const GArray *changes =
            adj_history_entry(history, forward ? cursor + step : cursor - 1 - step)->changes;
        for (guint i = 0; i < changes->len; i++) {
            const AdjChange *change = &g_array_index(changes, AdjChange, forward ? i : changes->len - 1 - i);
            AdjChange effect = forward ? *change : adj_change_inverse(change);
            g_array_append_val(made->changes, effect);
        }
    }
    const GArray *farthest =
        adj_history_entry(history, forward ? cursor + count - 1 : cursor - count)->summary;
    adj_run_say(run, ADJ_SAY(*(forward ? &adj_say_redone : &adj_say_undone), adj_int((int) count)));
    g_array_append_vals(made->summary, farthest->data, farthest->len);
    run->ruling->travel = forward ? (int) count : -(int) count;
}

static void undo(AdjRun *run)
{
    travel(run, FALSE);
}

static void redo(AdjRun *run)
{
    travel(run, TRUE);
}

const AdjProcedure adj_undo_procedure = {
    .verb = "undo",
    .label = N_("Undo"),
    .help = N_("Takes back the last entry, or that many."),
    .example = "undo",
    .source = ADJ_USER,
    .slots = {{.field = {"count", N_("Entries"), ADJ_TYPE_INTEGER, ADJ_FIELD_OPTIONAL, 1,
                         .max = ADJ_MAX_ENTRIES}}},
    .resolve = undo,
};

const AdjProcedure adj_redo_procedure = {
    .verb = "redo",
    .label = N_("Redo"),
    .help = N_("Puts back the last entry undone, or that many."),
    .example = "redo",
    .source = ADJ_USER,
    .slots = {{.field = {"count", N_("Entries"), ADJ_TYPE_INTEGER, ADJ_FIELD_OPTIONAL, 1,
                         .max = ADJ_MAX_ENTRIES}}},
    .resolve = redo,
};
