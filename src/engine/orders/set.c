/* Correcting any field of any record. */
#include <glib/gi18n-lib.h>

#include "engine/fields.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/run.h"
#include "engine/sequence.h"
#include "engine/system.h"

static gboolean differs(const AdjRecord *before, const AdjRecord *after, guint field)
{
    return !adj_value_equal(adj_record_get(before, field), adj_record_get(after, field));
}

static gboolean is_given(const AdjRun *run, const AdjRecord *record, guint field)
{
    return adj_order_value(run->order, adj_kind_field(record->kind, field)->id, ADJ_NO_KEY) != NULL;
}

static gboolean set_on(AdjRun *run, const AdjRecord *record, const AdjGivenValue *given)
{
    guint field = 0;
    if (!adj_kind_find_field(record->kind, given->name, &field) || !adj_field_applies(record, field))
        return FALSE;
    adj_run_set(run, record->key, field, given->value);
    return TRUE;
}

/* A formation that lacks the field passes it down to those of its units that have it. */
static const AdjKind *set_within(AdjRun *run, const AdjRecord *record, const AdjGivenValue *given)
{
    guint field = 0;
    if (adj_kind_find_field(record->kind, given->name, &field))
        return set_on(run, record, given) ? record->kind : NULL;
    g_autoptr(GPtrArray) units = adj_army_members(run->state, record, ADJ_WHO_UNIT);
    gboolean any = FALSE;
    for (guint i = 0; i < units->len; i++)
        if (!adj_record_flag(adj_records_get(units, i), ADJ_UNIT_REMOVED) ||
            g_str_equal(given->name, "removed"))
            any |= set_on(run, adj_records_get(units, i), given);
    return any ? &run->context->system->unit : NULL;
}

static void say_corrected(AdjRun *run, const AdjRecord *record, const AdjKind *kind,
                          const AdjGivenValue *given)
{
    AdjValue name = adj_term(kind->id, given->name);
    AdjValue value = given->value;
    if (value.type == ADJ_VALUE_WORD)
        value = adj_term(name.text, value.text);
    else if (adj_order_field(run->context, run->order, given->name)->type == ADJ_TYPE_TALLY)
        value = adj_int((int) adj_list_length(value));
    adj_run_say(run, value.type == ADJ_VALUE_NONE
                         ? ADJ_SAY(adj_say_cleared, adj_key(record->key), name)
                         : ADJ_SAY(adj_say_corrected, adj_key(record->key), name, value));
}

static void check_label(AdjRun *run, const AdjRecord *unit)
{
    for (const AdjRecord *other = NULL; (other = adj_state_next(run->state, other, ADJ_WHO_UNIT));) {
        const char *label = adj_record_label(adj_run_record(run, other->key));
        if (other->key != unit->key && label && g_ascii_strcasecmp(label, adj_record_label(unit)) == 0)
            adj_run_reject(run, _("%s has the label %s already."), adj_record_name(other), label);
    }
}

/* A battery's weapon is the first of its guns, whichever of the two was corrected. */
static void settle_guns(const AdjRecord *before, AdjRecord *battery)
{
    AdjValue guns = adj_record_get(battery, ADJ_UNIT_GUNS);
    AdjValue weapon = adj_record_get(battery, ADJ_UNIT_WEAPON);
    if (!differs(before, battery, ADJ_UNIT_GUNS) && differs(before, battery, ADJ_UNIT_WEAPON))
        for (guint left = adj_list_length(guns); left > 0; left--)
            guns = adj_list_append(adj_list_remove(guns, adj_list_item(guns, 0)), weapon);
    guns = adj_guns_named(guns, weapon);
    adj_record_set(battery, ADJ_UNIT_GUNS, guns);
    if (adj_list_length(guns) > 0)
        adj_record_set(battery, ADJ_UNIT_WEAPON, adj_list_item(guns, 0));
}

/* Of full strength, strength and stragglers, those not given make way for those that are. */
static void settle_strength(AdjRun *run, const AdjRecord *before, AdjRecord *unit)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH);
    if (strength > full && !is_given(run, unit, ADJ_UNIT_FULL_STRENGTH))
        adj_record_set(unit, ADJ_UNIT_FULL_STRENGTH, adj_int(strength));
    else if (strength > full && !is_given(run, unit, ADJ_UNIT_STRENGTH))
        adj_record_set(unit, ADJ_UNIT_STRENGTH, adj_int(strength = full));
    if (adj_record_int(unit, ADJ_UNIT_STRAGGLERS) > strength && !is_given(run, unit, ADJ_UNIT_STRAGGLERS))
        adj_record_set(unit, ADJ_UNIT_STRAGGLERS, adj_int(strength));

    if (!(unit->who & ADJ_WHO_TROOPS))
        return;
    if (differs(before, unit, ADJ_UNIT_STRENGTH) && !is_given(run, unit, ADJ_UNIT_REMOVED) &&
        (strength == 0 || !adj_record_has(before, ADJ_UNIT_STRENGTH)))
        adj_record_set(unit, ADJ_UNIT_REMOVED, adj_flag(strength == 0));
    if (strength == 0 && !adj_record_flag(unit, ADJ_UNIT_REMOVED))
        adj_run_reject(run, _("%s needs some strength to come back into play."), adj_record_name(unit));
}

static void settle_unit(AdjRun *run, const AdjRecord *before, AdjRecord *unit)
{
    if (before->who != unit->who && (before->who | unit->who) != ADJ_WHO_REGIMENT)
        adj_run_reject(run, _("Only infantry and cavalry can be changed into each other."));
    if (differs(before, unit, ADJ_UNIT_LABEL) && adj_record_label(unit))
        check_label(run, unit);
    if (unit->who == ADJ_WHO_ARTILLERY)
        settle_guns(before, unit);
    settle_strength(run, before, unit);
    if (adj_record_flag(unit, ADJ_UNIT_REMOVED))
        adj_remove_unit(run, unit->key);
    run->context->system->corrected(run, before, unit);

    g_autoptr(GError) error = NULL;
    if (!adj_unit_check(run->context, unit, &error))
        adj_run_reject(run, "%s", error->message);
}

static gboolean outranks(const AdjRecord *above, const AdjRecord *below)
{
    return above ? (below->who & ADJ_WHO_UNIT) || above->who < below->who : below->who == ADJ_WHO_SIDE;
}

static void check_formation(AdjRun *run, const AdjRecord *formation)
{
    gboolean in_order = outranks(adj_run_record(run, adj_record_key(formation, ADJ_PARENT)), formation);
    g_autoptr(GPtrArray) children = adj_army_children(run->state, formation);
    for (guint i = 0; i < children->len; i++)
        in_order &= outranks(formation, adj_run_record(run, adj_records_get(children, i)->key));
    if (!in_order)
        adj_run_reject(run, _("%s must stay below the formation that it belongs to, and above its own."),
                       adj_record_name(formation));
}

static void settle(AdjRun *run, AdjRecord *draft)
{
    const AdjRecord *before = adj_state_get(run->state, draft->key);
    if (draft->who & ADJ_WHO_UNIT)
        settle_unit(run, before, draft);
    else if (draft->who & ADJ_WHO_FORMATION)
        check_formation(run, draft);
    else if (!is_given(run, draft, ADJ_GAME_TIME))
        adj_record_set(draft, ADJ_GAME_TIME,
                       adj_time(adj_sequence_time_of(run->context, adj_record_int(draft, ADJ_GAME_TURN))));
}

static void set(AdjRun *run)
{
    const GArray *named = run->order->slots[0].named;
    const GArray *values = run->order->values;
    if (run->order->mistake)
        return;
    if (values->len == 0)
        adj_run_need_values(run);
    for (guint n = 0; n < named->len; n++)
        for (guint v = 0; v < values->len; v++) {
            const AdjRecord *record = adj_state_get(run->state, g_array_index(named, AdjNamed, n).key);
            const AdjGivenValue *given = &g_array_index(values, AdjGivenValue, v);
            const AdjKind *kind = set_within(run, record, given);
            if (kind)
                say_corrected(run, record, kind, given);
            else
                adj_run_reject(run, _("%s has no “%s” to correct."), adj_record_name(record), given->name);
        }
    for (guint i = 0, edited = run->drafts->len; i < edited; i++)
        settle(run, g_ptr_array_index(run->drafts, i));
}

const AdjProcedure adj_set_procedure = {
    .verb = "set",
    .label = N_("Correct"),
    .help = N_("Corrects any field of a unit, a formation or the game, with no rule applied."),
    .example = "set Coster cover=fence",
    .source = ADJ_USER,
    .slots = {{.field = {"who", N_("Who"), ADJ_TYPE_WHO, ADJ_FIELD_LIST,
                         .takes = ADJ_WHO_UNIT | ADJ_WHO_FORMATION | ADJ_WHO_GAME}}},
    .tail = ADJ_TAIL_FIELDS,
    .resolve = set,
};
