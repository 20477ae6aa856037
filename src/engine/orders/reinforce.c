/* The armies of a mustered setup, which is the run's enclosure, join a game. */
#include <glib/gi18n-lib.h>

#include "engine/army/enlist.h"
#include "engine/army/labels.h"
#include "engine/army/namesake.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"

enum { NEW_LABELS_NAMED = 12 };

typedef struct {
    AdjRun *run;
    const AdjState *from;
    AdjKey *keys;      /* for each of the setup's keys, the game's; ADJ_NO_KEY for a record left behind */
    GPtrArray *joined; /* the setup's records that are new to the game */
} Joining;

/* Mustering gives a formation a train if its roster has none, which the game's formation does not need. */
static gboolean is_spare_train(const Joining *joining, const AdjRecord *record, AdjKey parent)
{
    const AdjSetup *setup = joining->run->enclosure;
    return record->key >= setup->first_mustered && adj_state_get(joining->run->state, parent);
}

static void place(Joining *joining, const AdjRecord *record, AdjKey parent)
{
    gboolean is_formation = (record->who & ADJ_WHO_FORMATION) != 0;
    const AdjRecord *known = is_formation ? adj_namesake(joining->run->state, record, parent) : NULL;
    if (is_spare_train(joining, record, parent))
        return;
    joining->keys[record->key] = known ? known->key : adj_run_create(joining->run, record->kind)->key;
    if (!known)
        adj_records_add(joining->joined, record);

    g_autoptr(GPtrArray) children = adj_army_children(joining->from, record);
    for (guint i = 0; i < children->len; i++)
        place(joining, adj_records_get(children, i), joining->keys[record->key]);
}

/* What the roster keeps about those who join, such as a check that one owes. */
static void place_bookkeeping(Joining *joining)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(joining->from, record, ADJ_WHO_OTHER));) {
        if (joining->keys[adj_record_subject(record)] == ADJ_NO_KEY)
            continue;
        joining->keys[record->key] = adj_run_create(joining->run, record->kind)->key;
        adj_records_add(joining->joined, record);
    }
}

static AdjRecord *draft_of(const Joining *joining, guint index)
{
    return adj_run_edit(joining->run, joining->keys[adj_records_get(joining->joined, index)->key]);
}

static void copy_records(const Joining *joining)
{
    for (guint i = 0; i < joining->joined->len; i++) {
        const AdjRecord *record = adj_records_get(joining->joined, i);
        AdjRecord *draft = draft_of(joining, i);
        for (guint field = 0; field < adj_kind_n_fields(record->kind); field++)
            adj_record_set(draft, field, adj_value_with_keys(adj_record_get(record, field), joining->keys));
    }
}

/* Every label that is free is kept before any is given afresh. */
static void settle_labels(const Joining *joining, AdjLabels *labels)
{
    g_autoptr(GPtrArray) clashing = g_ptr_array_new();
    for (guint i = 0; i < joining->joined->len; i++) {
        AdjRecord *draft = draft_of(joining, i);
        if (adj_record_label(draft) && !adj_labels_take(labels, adj_record_label(draft)))
            g_ptr_array_add(clashing, draft);
    }
    for (guint i = 0; i < clashing->len; i++) {
        AdjRecord *unit = g_ptr_array_index(clashing, i);
        AdjValue label = adj_labels_within(labels, adj_record_key(unit, ADJ_PARENT));
        if (i < NEW_LABELS_NAMED)
            adj_run_warn(joining->run, ADJ_SAY(adj_say_label_taken, adj_key(unit->key),
                                               adj_record_get(unit, ADJ_UNIT_LABEL), label));
        adj_record_set(unit, ADJ_UNIT_LABEL, label);
    }
    if (clashing->len > NEW_LABELS_NAMED)
        adj_run_warn(joining->run,
                     ADJ_SAY(adj_say_labels_taken, adj_int((int) clashing->len - NEW_LABELS_NAMED)));
}

static void announce(const Joining *joining, const AdjRecord *side)
{
    AdjKey key = joining->keys[side->key];
    g_autoptr(GPtrArray) units = adj_army_members(joining->from, side, ADJ_WHO_UNIT);
    int count = 0;
    for (guint i = 0; i < units->len; i++)
        count += joining->keys[adj_records_get(units, i)->key] != ADJ_NO_KEY;
    if (!adj_state_get(joining->run->state, key))
        adj_run_say(joining->run, ADJ_SAY(adj_say_side_added, adj_key(key)));
    adj_run_say(joining->run, ADJ_SAY(adj_say_reinforced, adj_int(count), adj_key(key)));
}

static void reinforce(AdjRun *run)
{
    const AdjSetup *setup = run->enclosure;
    if (!setup || setup->context.system != run->context->system) {
        adj_run_reject(run, "%s",
                       _("Reinforcements are brought in from a roster, read for this game’s rules."));
        return;
    }
    g_autoptr(AdjLabels) labels = adj_labels_new(run);
    g_autofree AdjKey *keys = g_new0(AdjKey, adj_state_next_key(setup->state));
    g_autoptr(GPtrArray) joined = g_ptr_array_new();
    Joining joining = {run, setup->state, keys, joined};
    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));) {
        place(&joining, side, ADJ_NO_KEY);
        announce(&joining, side);
    }
    place_bookkeeping(&joining);
    copy_records(&joining);
    settle_labels(&joining, labels);
    adj_enlist_check_limit(run);
}

const AdjProcedure adj_reinforce_procedure = {
    .verb = "reinforce",
    .label = N_("Reinforcements"),
    .help = N_("The armies of a roster join the game."),
    .example = "reinforce",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .resolve = reinforce,
};
