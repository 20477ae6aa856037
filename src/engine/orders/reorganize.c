/* Moving, relabelling and deleting what is on the roster. */
#include <glib/gi18n-lib.h>

#include "engine/army/labels.h"
#include "engine/army/settle.h"
#include "engine/log/preparation.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"

enum { HIGHEST_FIRST_LABEL = 999999 };

#define ANYONE                                                                                    \
    {                                                                                             \
        "who", N_("Who"), ADJ_TYPE_WHO, ADJ_FIELD_LIST, .takes = ADJ_WHO_UNIT | ADJ_WHO_FORMATION \
    }

/* Records of the state, each once. */
typedef struct {
    GPtrArray *records; /* in the roster's order */
    GHashTable *keys;
} Group;

static Group group_new(void)
{
    return (Group){g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
}

static void group_clear(Group *group)
{
    g_ptr_array_unref(group->records);
    g_hash_table_unref(group->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Group, group_clear)

static gboolean group_has(const Group *group, const AdjRecord *record)
{
    return g_hash_table_contains(group->keys, GUINT_TO_POINTER(record->key));
}

/* With all that is under it: its leaders, its other units, and then its formations. */
static void group_add(Group *group, const AdjState *state, const AdjRecord *record)
{
    static const AdjWho in_turn[] = {ADJ_WHO_LEADER, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN, ADJ_WHO_FORMATION};
    if (!g_hash_table_add(group->keys, GUINT_TO_POINTER(record->key)))
        return;
    adj_records_add(group->records, record);
    for (size_t turn = 0; turn < G_N_ELEMENTS(in_turn); turn++) {
        g_autoptr(GPtrArray) children = adj_state_referrers(state, record->key, in_turn[turn], ADJ_PARENT);
        for (guint i = 0; i < children->len; i++)
            group_add(group, state, adj_records_get(children, i));
    }
}

static const AdjRecord *named(const AdjRun *run, guint index)
{
    return adj_state_get(run->state, adj_value_key(adj_list_item(adj_run_slot(run, 0), index)));
}

static Group group_named(const AdjRun *run)
{
    Group group = group_new();
    for (guint i = 0; named(run, i); i++)
        group_add(&group, run->state, named(run, i));
    return group;
}

/* A unit of the group that has been in play, or NULL. */
static const AdjRecord *veteran_of(const AdjRun *run, const Group *group)
{
    g_autoptr(GHashTable) played = adj_history_played(run->context->history);
    for (guint i = 0; i < group->records->len; i++) {
        const AdjRecord *record = adj_records_get(group->records, i);
        if ((record->who & ADJ_WHO_UNIT) && g_hash_table_contains(played, GUINT_TO_POINTER(record->key)))
            return record;
    }
    return NULL;
}

static gboolean crosses_over(const AdjRecord *holder, guint field, const AdjRecord *other, gpointer group)
{
    return (holder->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION)) &&
           group_has(group, holder) != group_has(group, other);
}

static void transfer(AdjRun *run)
{
    const AdjRecord *formation = adj_state_get(run->state, adj_value_key(adj_run_slot(run, 1)));
    g_auto(Group) turncoats = group_new();
    for (guint i = 0; named(run, i); i++) {
        adj_run_set(run, named(run, i)->key, ADJ_PARENT, adj_key(formation->key));
        if (adj_army_side(run->state, named(run, i)) != adj_army_side(run->state, formation))
            group_add(&turncoats, run->state, named(run, i));
    }
    if (turncoats.records->len > 0) {
        const AdjRecord *veteran = veteran_of(run, &turncoats);
        if (veteran)
            adj_run_reject(run, _("%s has been in play, so it cannot change sides."),
                           adj_record_name(veteran));
        adj_cut_ties(run, crosses_over, &turncoats);
    }
    adj_settle_edits(run);
    adj_run_say(run, ADJ_SAY(adj_say_transferred, adj_run_slot(run, 0), adj_key(formation->key)));
}

const AdjProcedure adj_transfer_procedure = {
    .verb = "transfer",
    .label = N_("Transfer"),
    .help = N_("Moves units or formations to another formation."),
    .example = "transfer 204+205 Avery",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .slots = {{.field = {"who", N_("Who"), ADJ_TYPE_WHO, ADJ_FIELD_LIST,
                         .takes = ADJ_WHO_UNIT | (ADJ_WHO_FORMATION & ~ADJ_WHO_SIDE)}},
              {.field = {"formation", N_("Belongs to"), ADJ_TYPE_WHO, .takes = ADJ_WHO_FORMATION}}},
    .resolve = transfer,
};

/* Their lowest label that is a number, or else the first of their side's. */
static int usual_start(const AdjState *state, const GPtrArray *units)
{
    guint64 lowest = G_MAXUINT64;
    for (guint i = 0; i < units->len; i++) {
        const char *label = adj_record_label(adj_records_get(units, i));
        guint64 number = 0;
        if (label && g_ascii_string_to_unsigned(label, 10, 1, HIGHEST_FIRST_LABEL, &number, NULL))
            lowest = MIN(lowest, number);
    }
    return lowest != G_MAXUINT64
               ? (int) lowest
               : adj_labels_first_of_side(state, adj_army_side(state, adj_records_get(units, 0))->key);
}

static void renumber(AdjRun *run)
{
    g_auto(Group) group = group_named(run);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    for (guint i = 0; i < group.records->len; i++)
        if (adj_records_get(group.records, i)->who & ADJ_WHO_UNIT) {
            adj_records_add(units, adj_records_get(group.records, i));
            adj_run_set(run, adj_records_get(group.records, i)->key, ADJ_UNIT_LABEL, ADJ_NONE);
        }
    if (units->len == 0) {
        adj_run_reject(run, _("%s has no units to renumber."), adj_record_name(named(run, 0)));
        return;
    }

    int start = adj_value_int(adj_run_slot(run, 1));
    g_autofree char *before = g_strdup_printf("%d", (start ? start : usual_start(run->state, units)) - 1);
    g_autoptr(AdjLabels) labels = adj_labels_new(run);
    AdjValue label = adj_text(before);
    for (guint i = 0; i < units->len; i++) {
        label = adj_labels_after(labels, label.text);
        adj_run_set(run, adj_records_get(units, i)->key, ADJ_UNIT_LABEL, label);
    }
    AdjValue first = adj_record_get(adj_run_record(run, adj_records_get(units, 0)->key), ADJ_UNIT_LABEL);
    adj_run_say(run, ADJ_SAY(adj_say_renumbered, adj_int((int) units->len), first, label));
}

const AdjProcedure adj_renumber_procedure = {
    .verb = "renumber",
    .label = N_("Renumber"),
    .help = N_("Gives units new labels in the roster’s order, passing over any that others have."),
    .example = "renumber Hays 301",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .slots = {{.field = ANYONE},
              {.field = {"first", N_("First label"), ADJ_TYPE_INTEGER, ADJ_FIELD_OPTIONAL, 1,
                         .max = HIGHEST_FIRST_LABEL}}},
    .resolve = renumber,
};

static gboolean leads_into(const AdjRecord *holder, guint field, const AdjRecord *other, gpointer group)
{
    return group_has(group, other);
}

static void keep_two_sides(AdjRun *run, const Group *going)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(run->state);
    guint had = sides->len;
    for (guint i = had; i > 0; i--)
        if (group_has(going, adj_records_get(sides, i - 1)))
            g_ptr_array_remove_index(sides, i - 1);
    if (sides->len < MIN(had, 2))
        adj_run_reject(run, "%s", _("A battle needs two sides. Rename this one, or delete what is in it."));
    else if (!adj_record_has(adj_run_record(run, ADJ_GAME_KEY), ADJ_GAME_FIRST))
        adj_run_set(run, ADJ_GAME_KEY, ADJ_GAME_FIRST, adj_key(adj_records_get(sides, 0)->key));
}

/* A record of any other kind that has lost one whom it must name is about nobody. */
static void discard_orphans(AdjRun *run)
{
    for (guint i = 0; i < run->drafts->len; i++) {
        const AdjRecord *draft = adj_records_get(run->drafts, i);
        const AdjRecord *before = adj_state_get(run->state, draft->key);
        gboolean is_orphan = FALSE;
        for (guint field = 0; draft->who == ADJ_WHO_OTHER && field < adj_kind_n_fields(draft->kind); field++)
            is_orphan |= !(adj_kind_field(draft->kind, field)->flags & ADJ_FIELD_OPTIONAL) &&
                         adj_record_has(before, field) && !adj_record_has(draft, field);
        if (is_orphan)
            adj_run_discard(run, draft->key);
    }
}

static void strike_off(AdjRun *run)
{
    g_auto(Group) group = group_named(run);
    const AdjRecord *veteran = veteran_of(run, &group);
    if (veteran) {
        adj_run_reject(
            run, _("%s has been in play, so it stays on the roster. Use “remove” to take it off the table."),
            adj_record_name(veteran));
        return;
    }
    /* To the system, each is first a unit that has left the table. */
    for (guint i = 0; i < group.records->len; i++) {
        const AdjRecord *record = adj_records_get(group.records, i);
        if (!(record->who & ADJ_WHO_UNIT))
            continue;
        adj_remove_unit(run, record->key);
        run->context->system->corrected(run, record, adj_run_edit(run, record->key));
    }
    adj_cut_ties(run, leads_into, &group);
    keep_two_sides(run, &group);
    discard_orphans(run);
    for (guint i = 0; i < group.records->len; i++)
        adj_run_discard(run, adj_records_get(group.records, i)->key);
    adj_run_say(run, ADJ_SAY(adj_say_deleted, adj_run_slot(run, 0)));
}

const AdjProcedure adj_delete_procedure = {
    .verb = "delete",
    .label = N_("Delete from the Roster"),
    .help =
        N_("Takes units that have not been in play off the roster, or formations with all that is in them."),
    .example = "delete 205",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .slots = {{.field = ANYONE}},
    .resolve = strike_off,
};
