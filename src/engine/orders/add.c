/* New units and formations. */
#include <glib/gi18n-lib.h>

#include "engine/army/enlist.h"
#include "engine/army/labels.h"
#include "engine/army/settle.h"
#include "engine/order/example.h"
#include "engine/order/fields.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"

static const AdjGivenValue *given_for(const AdjRun *run, guint field)
{
    return adj_order_value(run->order, adj_kind_field(&run->context->system->unit, field)->id, ADJ_NO_KEY);
}

static void copy_roster_fields(const AdjRun *run, AdjRecord *unit, const AdjRecord *model)
{
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        if (!(adj_kind_field(unit->kind, field)->flags & ADJ_FIELD_ROSTER) || given_for(run, field))
            continue;
        adj_record_set(unit, field, adj_record_get(model, field));
        if (!adj_field_suits(run->context, unit, field))
            adj_record_set(unit, field, ADJ_NONE);
    }
    if (!adj_unit_is_to_come(run->state, model))
        adj_record_set(unit, ADJ_UNIT_ARRIVES, ADJ_NONE);

    gboolean is_resized =
        given_for(run, ADJ_UNIT_MEN) || given_for(run, ADJ_UNIT_GUNS) || given_for(run, ADJ_UNIT_STRENGTH);
    gboolean is_of_its_sort = unit->who == model->who || (unit->who | model->who) == ADJ_WHO_REGIMENT;
    if (is_of_its_sort && !is_resized)
        adj_record_set(unit, ADJ_UNIT_FULL_STRENGTH, adj_record_get(model, ADJ_UNIT_FULL_STRENGTH));
    else if (!given_for(run, ADJ_UNIT_MEN) && !is_of_its_sort)
        adj_record_set(unit, ADJ_UNIT_MEN, ADJ_NONE);
}

/* The first that no unit of its side has. */
static AdjValue name_after(const AdjRun *run, const AdjRecord *unit, const AdjRecord *model)
{
    g_autofree char *name =
        adj_name_after(adj_record_name(model), run->state, adj_army_side(run->state, unit));
    return adj_text(name);
}

static void give_label_and_name(AdjRun *run, AdjRecord *unit, const AdjRecord *model)
{
    AdjKey parent = adj_record_key(unit, ADJ_PARENT);
    g_autoptr(AdjLabels) labels = adj_labels_new(run);
    if (adj_record_label(unit))
        adj_check_label(run, unit);
    else if (model && adj_record_label(model) && adj_record_key(model, ADJ_PARENT) == parent)
        adj_record_set(unit, ADJ_UNIT_LABEL, adj_labels_after(labels, adj_record_label(model)));
    else
        adj_record_set(unit, ADJ_UNIT_LABEL, adj_labels_within(labels, parent));

    if (adj_record_has(unit, ADJ_NAME))
        return;
    const AdjChoice *arm = &adj_unit_fields[ADJ_UNIT_ARM].choices[adj_record_choice(unit, ADJ_UNIT_ARM)];
    g_autofree char *plain = g_strjoin(" ", arm->label, adj_record_label(unit), NULL);
    adj_record_set(unit, ADJ_NAME, model ? name_after(run, unit, model) : adj_text(plain));
}

static AdjValue arm_of_new_unit(const AdjRun *run, const AdjRecord *model)
{
    if (given_for(run, ADJ_UNIT_ARM))
        return given_for(run, ADJ_UNIT_ARM)->value;
    if (given_for(run, ADJ_UNIT_GUNS))
        return adj_word(adj_unit_fields[ADJ_UNIT_ARM].choices[ADJ_ARTILLERY].id);
    return model ? adj_record_get(model, ADJ_UNIT_ARM)
                 : adj_word(adj_unit_fields[ADJ_UNIT_ARM].choices[ADJ_INFANTRY].id);
}

static void take_given_fields(AdjRun *run, AdjRecord *unit)
{
    g_autofree AdjRecord *before = adj_record_copy(unit);
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        const AdjGivenValue *given = given_for(run, field);
        if (given && adj_field_applies(unit, field))
            adj_record_set(unit, field, given->value);
        else if (given)
            adj_run_reject(run, _("A unit of that arm has no “%s”."), given->name);
    }
    if (unit->who == ADJ_WHO_ARTILLERY &&
        (adj_record_has(before, ADJ_UNIT_WEAPON) || adj_record_has(before, ADJ_UNIT_GUNS)))
        adj_settle_guns(run->charts, before, unit);
}

/* `none` and `no` leave a field empty, which mustering takes for not given. */
static void keep_given_blanks(const AdjRun *run, AdjRecord *unit)
{
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        const AdjGivenValue *given = given_for(run, field);
        const AdjField *declared = adj_kind_field(unit->kind, field);
        if (given && (declared->type == ADJ_TYPE_FLAG || (declared->flags & ADJ_FIELD_OPTIONAL)))
            adj_record_set(unit, field, given->value);
    }
}

static gboolean enlist(AdjRun *run, AdjRecord *draft)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new();
    g_ptr_array_add(drafts, draft);
    return !run->ruling->problem && adj_enlist(run, drafts);
}

static void add(AdjRun *run)
{
    if (run->order->mistake)
        return;
    if (run->order->values->len == 0) {
        adj_run_need_values(run);
        return;
    }
    const AdjRecord *model = adj_state_get(run->state, adj_value_key(adj_run_input(run, "like")));
    AdjRecord *unit = adj_run_create(run, &run->context->system->unit);
    adj_record_set(unit, ADJ_PARENT, adj_run_slot(run, 0));
    adj_record_set(unit, ADJ_UNIT_ARM, arm_of_new_unit(run, model));
    if (model)
        copy_roster_fields(run, unit, model);
    take_given_fields(run, unit);
    give_label_and_name(run, unit, model);
    if (!enlist(run, unit))
        return;
    keep_given_blanks(run, unit);

    g_autoptr(GError) error = NULL;
    if (!adj_unit_check(run->context, unit, &error))
        adj_run_reject(run, "%s", error->message);
    adj_enlist_announce(run, unit);
}

static const AdjField add_inputs[] = {
    {"like", N_("Like"), ADJ_TYPE_WHO, ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_UNIT},
    {0},
};

const AdjProcedure adj_add_procedure = {
    .verb = "add",
    .label = N_("Add a Unit"),
    .help = N_("Adds a unit, leader or train to a formation."),
    .example = "add Hays like=205 men=300",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .slots = {{.field = {"formation", N_("Belongs to"), ADJ_TYPE_WHO, .takes = ADJ_WHO_FORMATION}}},
    .tail = ADJ_TAIL_NEW_UNIT,
    .inputs = add_inputs,
    .resolve = add,
};

static void organize(AdjRun *run)
{
    if (run->order->mistake)
        return;
    AdjValue parent = adj_run_input(run, "in");
    AdjRecord *formation = adj_run_create(run, &run->context->system->formation);
    adj_record_set(formation, ADJ_FORMATION_LEVEL, adj_run_slot(run, 0));
    adj_record_set(formation, ADJ_NAME, adj_run_slot(run, 1));
    adj_record_set(formation, ADJ_PARENT, parent);
    if (formation->who != ADJ_WHO_SIDE && parent.type == ADJ_VALUE_NONE) {
        g_autofree char *example = adj_procedure_example(run->context, run->order->procedure);
        adj_run_reject(run, _("Say what %s belongs to, as in: %s"), adj_record_name(formation), example);
    }
    adj_check_formation(run, formation);
    adj_run_say(run, parent.type == ADJ_VALUE_NONE
                         ? ADJ_SAY(adj_say_side_added, adj_key(formation->key))
                         : ADJ_SAY(adj_say_formation_added, adj_key(formation->key), parent));
    enlist(run, formation);
}

static const AdjField organize_inputs[] = {
    {"in", N_("Belongs to"), ADJ_TYPE_WHO, ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_FORMATION & ~ADJ_WHO_BRIGADE},
    {0},
};

const AdjProcedure adj_organize_procedure = {
    .verb = "organize",
    .label = N_("Add a Formation"),
    .help = N_("Adds a side, corps, division or brigade."),
    .example = "organize brigade Gordon in=Early",
    .source = ADJ_USER,
    .purpose = ADJ_FOR_ROSTER,
    .slots = {{.field = {"level", N_("Level"), ADJ_TYPE_WORD, .choices = adj_level_choices}},
              {.field = {"name", N_("Name"), .type = ADJ_TYPE_TEXT}}},
    .inputs = organize_inputs,
    .resolve = organize,
};
