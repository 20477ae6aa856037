#include "engine/army/enlist.h"

#include <glib/gi18n-lib.h>

#include "engine/army/labels.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "model/limits.h"

static void bring(const AdjRun *run, AdjSetup *scratch, AdjKey key)
{
    while (key != ADJ_NO_KEY && !adj_state_get(scratch->state, key)) {
        const AdjRecord *record = adj_run_record(run, key);
        adj_state_put(scratch->state, record);
        key = adj_record_key(record, ADJ_PARENT);
    }
}

/* Mustering would undo some of what has befallen the others, so it is done on a copy. That holds as much as a
 * system may go by: the sides, and each draft's formation with all that is above and below it. */
static AdjSetup *surroundings(const AdjRun *run, const GPtrArray *drafts)
{
    AdjSetup *scratch = adj_setup_new(run->context->system, run->context->charts);
    g_autoptr(GHashTable) parents = g_hash_table_new(NULL, NULL);
    adj_state_put(scratch->state, adj_state_game(run->state));
    for (const AdjRecord *side = NULL; (side = adj_state_next(run->state, side, ADJ_WHO_SIDE));)
        bring(run, scratch, side->key);
    for (guint i = 0; i < drafts->len; i++) {
        const AdjRecord *parent = adj_army_parent(run->state, adj_records_get(drafts, i));
        gboolean is_new = parent && g_hash_table_add(parents, ADJ_BORROWED(parent));
        g_autoptr(GPtrArray) members =
            is_new ? adj_army_members(run->state, parent, ADJ_WHO_UNIT | ADJ_WHO_FORMATION) : NULL;
        for (guint m = 0; members && m < members->len; m++)
            bring(run, scratch, adj_records_get(members, m)->key);
        bring(run, scratch, adj_records_get(drafts, i)->key);
    }
    return scratch;
}

static void copy_fields(AdjRecord *draft, const AdjRecord *from)
{
    for (guint field = 0; field < adj_kind_n_fields(draft->kind); field++)
        adj_record_set(draft, field, adj_record_get(from, field));
}

static void adopt_units(AdjRun *run, const AdjSetup *scratch, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) made = adj_army_members(scratch->state, formation, ADJ_WHO_UNIT);
    g_autoptr(AdjLabels) labels = adj_labels_new(run);
    for (guint i = 0; i < made->len; i++) {
        AdjRecord *unit = adj_run_create(run, &run->context->system->unit);
        copy_fields(unit, adj_records_get(made, i));
        adj_record_set(unit, ADJ_UNIT_LABEL, adj_labels_within(labels, formation->key));
        adj_enlist_announce(run, unit);
    }
}

gboolean adj_enlist(AdjRun *run, const GPtrArray *drafts)
{
    g_autoptr(AdjSetup) scratch = surroundings(run, drafts);
    g_autoptr(GError) error = NULL;
    if (!adj_setup_fill_in(scratch, &error)) {
        adj_run_reject(run, "%s", error->message);
        return FALSE;
    }
    for (guint i = 0; i < drafts->len; i++) {
        AdjRecord *draft = g_ptr_array_index(drafts, i);
        copy_fields(draft, adj_state_get(scratch->state, draft->key));
        if (draft->who & ADJ_WHO_FORMATION)
            adopt_units(run, scratch, draft);
    }
    adj_enlist_check_limit(run);
    return TRUE;
}

void adj_enlist_announce(AdjRun *run, const AdjRecord *unit)
{
    adj_run_say(run, ADJ_SAY(adj_say_unit_added, adj_key(unit->key), adj_record_get(unit, ADJ_PARENT),
                             adj_record_get(unit, ADJ_UNIT_LABEL)));
    if (adj_unit_is_to_come(run->state, unit))
        adj_run_say(run, ADJ_SAY(adj_say_is_due_on, adj_record_get(unit, ADJ_UNIT_ARRIVES)));
}

void adj_enlist_check_limit(AdjRun *run)
{
    guint count = 0;
    for (const AdjRecord *side = NULL; (side = adj_state_next(run->state, side, ADJ_WHO_SIDE));)
        count += adj_state_count_under(run->state, side->key, ADJ_WHO_UNIT);
    for (guint i = 0; i < run->drafts->len; i++) {
        const AdjRecord *draft = adj_records_get(run->drafts, i);
        count += (draft->who & ADJ_WHO_UNIT) && !adj_state_get(run->state, draft->key);
    }
    if (count > ADJ_MAX_UNITS)
        adj_run_reject(run, _("A game can have at most %d units."), ADJ_MAX_UNITS);
}
