#include "engine/resolve/run.h"

#include <glib/gi18n-lib.h>

#include "engine/order/example.h"
#include "engine/phrases.h"
#include "engine/resolve/work-private.h"

const AdjRecord *adj_run_record(const AdjRun *run, AdjKey key)
{
    const AdjRecord *draft = g_hash_table_lookup(run->draft_for, &key);
    return draft ? draft : adj_state_get(run->state, key);
}

static AdjRecord *keep_draft(AdjRun *run, AdjRecord *draft)
{
    g_ptr_array_add(run->drafts, draft);
    g_hash_table_insert(run->draft_for, &draft->key, draft);
    return draft;
}

AdjRecord *adj_run_edit(AdjRun *run, AdjKey key)
{
    AdjRecord *draft = g_hash_table_lookup(run->draft_for, &key);
    return draft ? draft : keep_draft(run, adj_record_copy(adj_state_get(run->state, key)));
}

/* A unit or formation that is added again after a mend is the same one: it has its old place on the roster,
 * and the dice that were rolled for it. */
static AdjKey key_as_before(const AdjRun *run, const AdjKind *kind)
{
    if (!run->order->again || (kind->shared != adj_unit_fields && kind->shared != adj_formation_fields))
        return ADJ_NO_KEY;
    const GArray *changes = adj_history_entry(run->context->history, run->order->again - 1)->changes;
    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        if (change->type == ADJ_CHANGE_CREATE && change->kind == kind && !adj_run_record(run, change->key))
            return change->key;
    }
    return ADJ_NO_KEY;
}

AdjRecord *adj_run_create(AdjRun *run, const AdjKind *kind)
{
    AdjKey key = key_as_before(run, kind);
    return keep_draft(run, adj_record_new(kind, key != ADJ_NO_KEY ? key : run->next_key++));
}

void adj_run_discard(AdjRun *run, AdjKey key)
{
    AdjRecord *draft = adj_run_edit(run, key);
    for (guint field = 0; field < adj_kind_n_fields(draft->kind); field++)
        adj_record_set(draft, field, ADJ_NONE);
    g_hash_table_add(run->discarded, GUINT_TO_POINTER(key));
}

void adj_run_set(AdjRun *run, AdjKey key, guint field, AdjValue value)
{
    adj_record_set(adj_run_edit(run, key), field, value);
}

void adj_run_say(AdjRun *run, AdjMessage sentence)
{
    g_array_append_val(run->ruling->entry->summary, sentence);
}

void adj_run_warn(AdjRun *run, AdjMessage warning)
{
    GArray *warnings = run->ruling->entry->warnings;
    for (guint i = 0; i < warnings->len; i++)
        if (adj_message_equal(&g_array_index(warnings, AdjMessage, i), &warning))
            return;
    g_array_append_val(warnings, warning);
}

void adj_run_forbid(AdjRun *run, AdjMessage rule)
{
    if (!run->refusal.phrase)
        run->refusal = rule;
    if (run->order->anyway)
        adj_run_warn(run, rule);
    else
        run->work->terms.preview = TRUE; /* A refused order must not give away what the app would roll. */
}

void adj_run_require(AdjRun *run, const char *switch_id)
{
    if (switch_id && !adj_run_is_on(run, switch_id))
        adj_run_forbid(run,
                       ADJ_SAY(adj_say_switched_off, adj_term("switches", switch_id), adj_word(switch_id)));
}

void adj_run_reject(AdjRun *run, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    adj_ruling_reject(run->ruling, g_strdup_vprintf(format, args));
    va_end(args);
}

static void need(AdjRun *run, int slot, const char *label)
{
    if (run->ruling->problem)
        return;
    run->ruling->status = ADJ_RULING_INCOMPLETE;
    run->ruling->empty_slot = slot;
    g_autofree char *example = adj_procedure_example(run->context, run->order->procedure);
    /* Translators: the label of a slot, such as Target or Distance, and then an example of the order. */
    run->ruling->problem = g_strdup_printf(_("“%s” is still to be given, as in: %s"), label, example);
}

void adj_run_need(AdjRun *run, guint slot)
{
    need(run, (int) slot, adj_translate(run->order->procedure->slots[slot].field.label));
}

void adj_run_need_values(AdjRun *run)
{
    need(run, -1, _("Value"));
}

gboolean adj_run_is_on(const AdjRun *run, const char *switch_id)
{
    return adj_charts_is_on(run->charts, switch_id);
}

gboolean adj_run_is_from_book(const AdjRun *run)
{
    return run->work->terms.dice == ADJ_DICE_BOOK;
}

AdjValue adj_run_slot(const AdjRun *run, guint slot)
{
    return run->order->slots[slot].value;
}

AdjValue adj_run_input(const AdjRun *run, const char *id)
{
    const AdjGivenValue *given = adj_order_value(run->order, id, ADJ_NO_KEY);
    return given ? given->value : ADJ_NONE;
}

AdjValue adj_run_input_troops(const AdjRun *run, const char *id)
{
    AdjValue named = adj_run_input(run, id);
    g_autoptr(GArray) troops = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    for (guint i = 0; i < adj_list_length(named); i++) {
        const AdjRecord *record = adj_state_get(run->state, adj_value_key(adj_list_item(named, i)));
        g_autoptr(GPtrArray) units = adj_army_members(run->state, record, ADJ_WHO_TROOPS);
        if (record->who & ADJ_WHO_UNIT)
            adj_records_add(units, record);
        for (guint u = 0; u < units->len; u++) {
            const AdjRecord *unit = adj_records_get(units, u);
            AdjValue key = adj_key(unit->key);
            if (unit == record || adj_unit_is_present(run->state, unit))
                g_array_append_val(troops, key);
        }
    }
    return adj_list((const AdjValue *) troops->data, troops->len);
}

void adj_run_ruler(AdjRun *run, const AdjHeading *weapon, AdjValue distance)
{
    if (run->ruling->ruler || !weapon)
        return;
    AdjRuler ruler = {weapon->term, g_array_new(FALSE, FALSE, sizeof(AdjRulerBand)), distance};
    const AdjChart *bands = adj_charts_get(run->charts, weapon->chart->bands);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(bands, row));) {
        AdjRulerBand band = {row->term, adj_cell_distance(adj_row_cell(weapon, row->name), run->charts)};
        if (band.limit.num > 0)
            g_array_append_val(ruler.bands, band);
    }
    run->ruling->ruler = g_memdup2(&ruler, sizeof ruler);
}
