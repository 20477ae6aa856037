#include "engine/army/settle.h"

#include <glib/gi18n-lib.h>

#include "engine/army/enlist.h"
#include "engine/kit/sequence.h"
#include "engine/log/preparation.h"
#include "engine/order/fields.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"

static gboolean differs(const AdjRecord *before, const AdjRecord *after, guint field)
{
    return !adj_value_equal(adj_record_get(before, field), adj_record_get(after, field));
}

static gboolean is_given(const AdjRun *run, const AdjRecord *record, guint field)
{
    return adj_order_value(run->order, adj_kind_field(record->kind, field)->id, ADJ_NO_KEY) != NULL;
}

void adj_check_label(AdjRun *run, const AdjRecord *unit)
{
    for (const AdjRecord *other = NULL; (other = adj_state_next(run->state, other, ADJ_WHO_UNIT));) {
        const char *label = adj_record_label(adj_run_record(run, other->key));
        if (other->key != unit->key && label && g_ascii_strcasecmp(label, adj_record_label(unit)) == 0)
            adj_run_reject(run, _("%s has the label %s already."), adj_record_name(other), label);
    }
}

/* A battery's weapon is the first of its guns, whichever of the two was corrected. */
void adj_settle_guns(const AdjCharts *charts, const AdjRecord *before, AdjRecord *battery)
{
    AdjValue guns = adj_record_get(battery, ADJ_UNIT_GUNS);
    AdjValue weapon = adj_kind_of_gun(charts, battery);
    if (!differs(before, battery, ADJ_UNIT_GUNS) && differs(before, battery, ADJ_UNIT_WEAPON))
        for (guint left = adj_list_length(guns); left > 0; left--)
            guns = adj_list_append(adj_list_remove(guns, adj_list_item(guns, 0)), weapon);
    guns = adj_guns_named(guns, weapon);
    adj_record_set(battery, ADJ_UNIT_GUNS, guns);
    if (adj_list_length(guns) > 0 && adj_field_applies(battery, ADJ_UNIT_WEAPON))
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

    if (!(unit->who & ADJ_WHO_TROOPS) || !adj_field_applies(unit, ADJ_UNIT_STRENGTH))
        return;
    if (differs(before, unit, ADJ_UNIT_STRENGTH) && !is_given(run, unit, ADJ_UNIT_REMOVED) &&
        (strength == 0 || !adj_record_has(before, ADJ_UNIT_STRENGTH)))
        adj_record_set(unit, ADJ_UNIT_REMOVED, adj_flag(strength == 0));
    if (strength == 0 && !adj_record_flag(unit, ADJ_UNIT_REMOVED))
        adj_run_reject(run, _("%s needs some strength to come back into play."), adj_record_name(unit));
}

static void settle_unit(AdjRun *run, const AdjRecord *before, AdjRecord *unit)
{
    if (differs(before, unit, ADJ_UNIT_LABEL) && adj_record_label(unit))
        adj_check_label(run, unit);
    if (unit->who == ADJ_WHO_ARTILLERY && before->who == unit->who)
        adj_settle_guns(run->charts, before, unit);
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

/* Two of one name in one place could not be told apart in an order. */
static void check_name(AdjRun *run, const AdjRecord *formation)
{
    const char *name = adj_record_name(formation);
    if (formation->who == ADJ_WHO_SIDE && !name[strspn(name, G_CSET_DIGITS)])
        adj_run_reject(run, _("A side cannot be named “%s”, which would be taken for a label."), name);
    for (const AdjRecord *each = NULL; (each = adj_state_next(run->state, each, ADJ_WHO_FORMATION));) {
        const AdjRecord *other = adj_run_record(run, each->key);
        if (other != formation && other->folded_name == formation->folded_name &&
            adj_record_key(other, ADJ_PARENT) == adj_record_key(formation, ADJ_PARENT))
            adj_run_reject(run, _("There is a formation named %s there already."), adj_record_name(other));
    }
}

void adj_check_formation(AdjRun *run, const AdjRecord *formation)
{
    gboolean in_order = outranks(adj_run_record(run, adj_record_key(formation, ADJ_PARENT)), formation);
    g_autoptr(GPtrArray) children = adj_army_children(run->state, formation);
    for (guint i = 0; i < children->len; i++)
        in_order &= outranks(formation, adj_run_record(run, adj_records_get(children, i)->key));
    if (!in_order)
        adj_run_reject(run, _("%s must stay below the formation that it belongs to, and above its own."),
                       adj_record_name(formation));
    const AdjRecord *before = adj_state_get(run->state, formation->key);
    if (!before || differs(before, formation, ADJ_NAME) || differs(before, formation, ADJ_PARENT))
        check_name(run, formation);
}

/* A train that was named after its formation follows it. */
static void rename_trains(AdjRun *run, const AdjRecord *before, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) trains = adj_state_referrers(run->state, formation->key, ADJ_WHO_TRAIN, ADJ_PARENT);
    const char *old = adj_record_name(before);
    for (guint i = 0; differs(before, formation, ADJ_NAME) && i < trains->len; i++) {
        const AdjRecord *train = adj_run_record(run, adj_records_get(trains, i)->key);
        const char *name = adj_record_name(train);
        if (!g_str_has_prefix(name, old) || g_ascii_isalnum(name[strlen(old)]) ||
            differs(adj_records_get(trains, i), train, ADJ_NAME))
            continue;
        g_autofree char *renamed = g_strconcat(adj_record_name(formation), name + strlen(old), NULL);
        adj_run_set(run, train->key, ADJ_NAME, adj_text(renamed));
    }
}

static void settle_formation(AdjRun *run, const AdjRecord *before, const AdjRecord *formation)
{
    adj_check_formation(run, formation);
    rename_trains(run, before, formation);
}

/* A stock that is given more than its full measure has a new one. */
static void settle_stocks(AdjRecord *draft)
{
    for (guint stock = 0, full = 0; stock < adj_kind_n_fields(draft->kind); stock++)
        if (adj_stock_has_measure(draft->kind, stock, &full) &&
            adj_record_int(draft, stock) > adj_record_int(draft, full))
            adj_record_set(draft, full, adj_record_get(draft, stock));
}

static void settle(AdjRun *run, AdjRecord *draft)
{
    const AdjRecord *before = adj_state_get(run->state, draft->key);
    settle_stocks(draft);
    if (draft->who & ADJ_WHO_UNIT)
        settle_unit(run, before, draft);
    else if (draft->who & ADJ_WHO_FORMATION)
        settle_formation(run, before, draft);
    else if (!is_given(run, draft, ADJ_GAME_TIME))
        adj_sequence_set_turn(run->context, draft, adj_record_int(draft, ADJ_GAME_TURN));
}

static AdjValue without_ties(const AdjRun *run, const AdjRecord *record, guint field, AdjTieTest is_cut,
                             gpointer data)
{
    AdjValue value = adj_record_get(record, field);
    for (guint i = adj_list_length(value); i > 0; i--) {
        AdjValue item = adj_list_item(value, i - 1);
        if (is_cut(record, field, adj_run_record(run, item.key), data))
            value = value.type == ADJ_VALUE_LIST ? adj_list_remove(value, item) : ADJ_NONE;
    }
    return value;
}

void adj_cut_ties(AdjRun *run, AdjTieTest is_cut, gpointer data)
{
    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(run->state); key++) {
        const AdjRecord *record = adj_run_record(run, key);
        gboolean is_in_army = record && (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION));
        for (guint field = 0; record && field < adj_kind_n_fields(record->kind); field++) {
            if (adj_kind_field(record->kind, field)->type != ADJ_TYPE_WHO ||
                (is_in_army && field == ADJ_PARENT))
                continue;
            AdjValue kept = without_ties(run, record, field, is_cut, data);
            if (!adj_value_equal(kept, adj_record_get(record, field)))
                adj_run_set(run, key, field, kept);
        }
    }
}

static gboolean no_longer_fits(const AdjRecord *holder, guint field, const AdjRecord *other, gpointer data)
{
    return !(adj_kind_field(holder->kind, field)->takes & other->who);
}

static gboolean is_of_another_sort(const AdjRecord *before, const AdjRecord *unit)
{
    return before->who != unit->who && (before->who | unit->who) != ADJ_WHO_REGIMENT;
}

static void clear_strength(AdjRecord *unit)
{
    adj_record_set(unit, ADJ_UNIT_FULL_STRENGTH, ADJ_NONE);
    adj_record_set(unit, ADJ_UNIT_STRENGTH, ADJ_NONE);
}

/* It keeps what a roster would say of it, so far as that suits its new arm, and is mustered anew. */
static void change_sort(AdjRun *run, AdjRecord *unit)
{
    for (guint field = ADJ_UNIT_ARM; field < adj_kind_n_fields(unit->kind); field++)
        if (!is_given(run, unit, field) && !((adj_kind_field(unit->kind, field)->flags & ADJ_FIELD_ROSTER) &&
                                             adj_field_suits(run->context, unit, field)))
            adj_record_set(unit, field, ADJ_NONE);
}

static gboolean strength_follows_men(AdjRun *run, const AdjRecord *before, const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_REGIMENT) || !differs(before, unit, ADJ_UNIT_MEN) ||
        adj_record_int(unit, ADJ_UNIT_MEN) == 0 || is_given(run, unit, ADJ_UNIT_STRENGTH) ||
        is_given(run, unit, ADJ_UNIT_FULL_STRENGTH))
        return FALSE;
    gboolean is_whole =
        adj_record_int(unit, ADJ_UNIT_STRENGTH) == adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) &&
        !adj_record_has(unit, ADJ_UNIT_STRAGGLERS);
    if (!is_whole)
        adj_run_warn(run, ADJ_SAY(adj_say_strength_stands, adj_key(unit->key)));
    return is_whole;
}

/* Whether any unit is of another sort than it was. */
static gboolean muster_again(AdjRun *run)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    g_autoptr(GHashTable) played = NULL;
    for (guint i = 0; i < run->drafts->len; i++) {
        AdjRecord *unit = g_ptr_array_index(run->drafts, i);
        const AdjRecord *before = adj_state_get(run->state, unit->key);
        if ((unit->who & ADJ_WHO_UNIT) && is_of_another_sort(before, unit)) {
            played = played ? played : adj_history_played(run->context->history);
            if (g_hash_table_contains(played, GUINT_TO_POINTER(unit->key)))
                adj_run_reject(run, "%s",
                               _("Only infantry and cavalry can be changed into each other once they have "
                                 "been in play."));
            change_sort(run, unit);
            g_ptr_array_add(units, unit);
        } else if (strength_follows_men(run, before, unit)) {
            clear_strength(unit);
            g_ptr_array_add(units, unit);
        }
    }
    if (units->len > 0)
        adj_enlist(run, units);
    return played != NULL;
}

void adj_settle_edits(AdjRun *run)
{
    gboolean has_changed_sorts = muster_again(run);
    for (guint i = 0, edited = run->drafts->len; i < edited; i++)
        settle(run, g_ptr_array_index(run->drafts, i));
    if (has_changed_sorts)
        adj_cut_ties(run, no_longer_fits, NULL);
}
