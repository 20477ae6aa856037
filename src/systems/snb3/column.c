#include "systems/snb3/column.h"

#include <glib/gi18n-lib.h>

#include "systems/snb3/element.h"

AdjValue snb_ranks(const AdjContext *context, const AdjRecord *brigade)
{
    if (!brigade || brigade->who != ADJ_WHO_BRIGADE)
        return ADJ_NONE;
    AdjValue ranks = adj_record_get(brigade, SNB_COLUMN);
    for (guint i = adj_list_length(ranks); i > 0; i--) {
        const AdjRecord *unit = adj_state_get(context->state, adj_value_key(adj_list_item(ranks, i - 1)));
        if (!adj_unit_is_present(context->state, unit) || adj_record_key(unit, ADJ_PARENT) != brigade->key)
            ranks = adj_list_remove(ranks, adj_key(unit->key));
    }
    return ranks;
}

int snb_rank_in(AdjValue ranks, AdjKey unit)
{
    for (guint i = 0; i < adj_list_length(ranks); i++)
        if (adj_value_key(adj_list_item(ranks, i)) == unit)
            return (int) i + 1;
    return 0;
}

AdjValue snb_column_of(const AdjContext *context, const AdjRecord *unit)
{
    const AdjRecord *brigade = adj_army_parent(context->state, unit);
    AdjValue ranks = snb_ranks(context, brigade);
    return snb_rank_in(ranks, unit->key) && !adj_record_flag(brigade, SNB_FORMING) ? ranks : ADJ_NONE;
}

gboolean snb_is_forming(const AdjContext *context, const AdjRecord *unit)
{
    const AdjRecord *brigade = adj_army_parent(context->state, unit);
    return snb_rank_in(snb_ranks(context, brigade), unit->key) && adj_record_flag(brigade, SNB_FORMING);
}

AdjMessage snb_busy_forming(const AdjRun *run, const AdjRecord *unit)
{
    return snb_is_forming(run->context, unit)
               ? ADJ_SAY(snb_say_busy_forming, adj_record_get(unit, ADJ_PARENT))
               : ADJ_NO_MESSAGE;
}

typedef struct {
    AdjRun *run;
    GHashTable *named;   /* the party's members, by their units' keys */
    GHashTable *columns; /* the keys of the brigades that take part as columns */
    GArray *members;
    GArray *names;
} Regrouping;

static void add_name(Regrouping *regrouping, AdjKey key)
{
    AdjValue name = adj_key(key);
    g_array_append_val(regrouping->names, name);
}

static void find_columns(Regrouping *regrouping, const AdjParty *party, SnbIsApart is_apart)
{
    const AdjRun *run = regrouping->run;
    g_autoptr(GHashTable) apart = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        gpointer brigade = GUINT_TO_POINTER(adj_record_key(unit, ADJ_PARENT));
        g_hash_table_insert(regrouping->named, GUINT_TO_POINTER(unit->key), ADJ_BORROWED(&party->members[i]));
        if (snb_column_of(run->context, unit).type == ADJ_VALUE_NONE)
            continue;
        if (is_apart && is_apart(run, unit))
            g_hash_table_add(apart, brigade);
        if (g_hash_table_contains(apart, brigade))
            g_hash_table_remove(regrouping->columns, brigade);
        else
            g_hash_table_add(regrouping->columns, brigade);
    }
}

/* A regiment that was not named is as far away as the nearest that was. */
static AdjValue nearest_distance(const Regrouping *regrouping, AdjValue ranks)
{
    AdjValue nearest = ADJ_NONE;
    for (guint i = 0; i < adj_list_length(ranks); i++) {
        const AdjMember *named =
            g_hash_table_lookup(regrouping->named, GUINT_TO_POINTER(adj_list_item(ranks, i).key));
        if (!named || named->distance.type == ADJ_VALUE_NONE)
            continue;
        if (nearest.type == ADJ_VALUE_NONE ||
            adj_fraction_compare(named->distance.number, nearest.number) < 0)
            nearest = named->distance;
    }
    return nearest;
}

static void add_column(Regrouping *regrouping, AdjKey brigade, AdjValue ranks, guint depth)
{
    guint count = MIN(depth, adj_list_length(ranks));
    AdjValue distance = nearest_distance(regrouping, ranks);
    for (guint i = 0; i < count; i++) {
        AdjMember member = {adj_state_get(regrouping->run->state, adj_list_item(ranks, i).key), distance,
                            i + 1};
        g_array_append_val(regrouping->members, member);
    }
    add_name(regrouping, count > 1 ? brigade : adj_list_item(ranks, 0).key);
}

const AdjParty *snb_in_columns(AdjRun *run, guint slot, guint depth, SnbIsApart is_apart)
{
    const AdjParty *party = run->parties[slot];
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) columns = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(AdjMember));
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    Regrouping regrouping = {run, named, columns, members, names};
    find_columns(&regrouping, party, is_apart);
    if (g_hash_table_size(columns) == 0)
        return party;

    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        AdjKey brigade = adj_record_key(unit, ADJ_PARENT);
        gboolean is_of_a_column = g_hash_table_contains(columns, GUINT_TO_POINTER(brigade));
        AdjValue ranks = is_of_a_column ? snb_column_of(run->context, unit) : ADJ_NONE;
        if (ranks.type != ADJ_VALUE_NONE) {
            if (g_hash_table_add(added, GUINT_TO_POINTER(brigade)))
                add_column(&regrouping, brigade, ranks, depth);
        } else if (!is_of_a_column || adj_list_contains(adj_run_slot(run, slot), adj_key(unit->key))) {
            /* The name of a brigade in column means the column, without its skirmishers and guns. */
            g_array_append_val(members, party->members[i]);
            add_name(&regrouping, unit->key);
        }
    }
    return adj_run_regroup(run, slot, members, adj_list((const AdjValue *) names->data, names->len));
}

static void dissolve(AdjRun *run, AdjKey brigade)
{
    adj_run_set(run, brigade, SNB_COLUMN, ADJ_NONE);
    adj_run_set(run, brigade, SNB_FORMING, ADJ_NONE);
}

void snb_leave_column(AdjRun *run, AdjKey unit, gboolean has_broken)
{
    const AdjRecord *brigade =
        adj_run_record(run, adj_record_key(adj_state_get(run->state, unit), ADJ_PARENT));
    AdjValue ranks = brigade->who == ADJ_WHO_BRIGADE ? adj_record_get(brigade, SNB_COLUMN) : ADJ_NONE;
    guint rank = (guint) snb_rank_in(ranks, unit);
    if (rank == 0)
        return;
    for (guint i = rank; has_broken && i < adj_list_length(ranks); i++)
        adj_run_set(run, adj_value_key(adj_list_item(ranks, i)), SNB_BEHIND_BROKEN, adj_flag(TRUE));
    adj_run_set(run, brigade->key, SNB_COLUMN, adj_list_remove(ranks, adj_key(unit)));
    if (adj_list_length(ranks) == 1)
        dissolve(run, brigade->key);
}

static gboolean must_join(const AdjRun *run, const AdjRecord *unit)
{
    return adj_unit_is_present(run->state, unit) && adj_record_is(unit, ADJ_UNIT_MORALE, "good") &&
           !adj_record_is(unit, ADJ_UNIT_FORMATION, "skirmish");
}

static AdjMessage cannot_join(const AdjRun *run, const AdjMember *member)
{
    return adj_record_is(member->unit, ADJ_UNIT_FORMATION, "skirmish")
               ? ADJ_SAY(snb_say_cannot_join, adj_key(member->unit->key))
               : ADJ_NO_MESSAGE;
}

static AdjValue choose_ranks(AdjRun *run, const AdjRecord *brigade)
{
    AdjValue ranks = adj_run_slot(run, 1);
    gboolean are_named = ranks.type != ADJ_VALUE_NONE;
    const AdjParty *party = are_named ? adj_run_party(run, 1, cannot_join) : NULL;
    for (guint i = 0; party && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_record_key(unit, ADJ_PARENT) != brigade->key)
            adj_run_reject(run, _("%s is not a regiment of %s."), adj_record_name(unit),
                           adj_record_name(brigade));
        else if (adj_record_is(unit, ADJ_UNIT_MORALE, "broken"))
            adj_run_reject(run, _("Brigade columns: %s is broken, and cannot join one."),
                           adj_record_name(unit));
    }

    g_autoptr(GPtrArray) regiments =
        adj_state_referrers(run->state, brigade->key, ADJ_WHO_REGIMENT, ADJ_PARENT);
    for (guint i = 0; i < regiments->len; i++) {
        const AdjRecord *unit = adj_records_get(regiments, i);
        if (!must_join(run, unit) || snb_rank_in(ranks, unit->key))
            continue;
        if (are_named)
            adj_run_forbid(run, ADJ_SAY(snb_say_must_join, adj_key(unit->key)));
        else
            ranks = adj_list_append(ranks, adj_key(unit->key));
    }
    return ranks;
}

static void form_column(AdjRun *run)
{
    const AdjRecord *brigade = adj_state_get(run->state, adj_value_key(adj_run_slot(run, 0)));
    AdjValue ranks = choose_ranks(run, brigade);
    if (adj_list_length(ranks) < 2) {
        adj_run_reject(
            run, _("Brigade columns: %s has too few regiments on the table in good morale to form one."),
            adj_record_name(brigade));
        return;
    }
    snb_expect_phase(run, "impulse");
    dissolve(run, brigade->key);
    for (guint i = 0; i < adj_list_length(ranks); i++) {
        AdjRecord *unit = adj_run_edit(run, adj_value_key(adj_list_item(ranks, i)));
        if (adj_did_this_phase(unit, ADJ_DEED_BUSY) && !snb_is_forming(run->context, unit) &&
            adj_sequence_phase_is(run->context, "impulse"))
            adj_run_forbid(run, ADJ_SAY(snb_say_already_busy, adj_key(unit->key)));
        adj_record_set(unit, ADJ_UNIT_FORMATION, adj_word("line"));
        adj_run_remember(run, unit->key, ADJ_DEED_FORMED);
    }
    adj_run_set(run, brigade->key, SNB_COLUMN, ranks);
    adj_run_set(run, brigade->key, SNB_FORMING, adj_flag(TRUE));
    adj_run_set(run, brigade->key, SNB_BRIGADE_ACTED, adj_flag(TRUE));
    adj_run_say(run, ADJ_SAY(snb_say_forming_column, adj_key(brigade->key), ranks));
}

const AdjProcedure snb_column_procedure = {
    .verb = "column",
    .label = N_("Form Brigade Column"),
    .help = N_("A brigade spends a whole impulse forming its regiments one behind another."),
    .example = "column Hays 203+201+202+204+205",
    .needs = "brigade-mass",
    .slots = {{{"brigade", N_("Brigade"), ADJ_TYPE_WHO, .takes = ADJ_WHO_BRIGADE}, .role = ADJ_ROLE_ACTOR},
              {.field = {"ranks", N_("Regiments, front first"), ADJ_TYPE_WHO,
                         ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_REGIMENT}}},
    .resolve = form_column,
};

static void deploy(AdjRun *run)
{
    AdjValue brigade = adj_run_slot(run, 0);
    if (!adj_record_has(adj_state_get(run->state, brigade.key), SNB_COLUMN))
        adj_run_forbid(run, ADJ_SAY(snb_say_no_column, brigade));
    dissolve(run, brigade.key);
    adj_run_say(run, ADJ_SAY(snb_say_deploys, brigade));
}

const AdjProcedure snb_deploy_procedure = {
    .verb = "deploy",
    .label = N_("Deploy"),
    .help = N_("A brigade leaves its brigade column."),
    .example = "deploy Hays",
    .slots = {{{"brigade", N_("Brigade"), ADJ_TYPE_WHO, .takes = ADJ_WHO_BRIGADE}, .role = ADJ_ROLE_ACTOR}},
    .resolve = deploy,
};
