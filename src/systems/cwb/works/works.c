#include "systems/cwb/works/works.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/wording.h"
#include "model/limits.h"

enum { MINUTES_AN_HOUR = 60 };

const AdjChoice cwb_work_choices[] = {{"idle", N_("None")},
                                      {"building", N_("Building breastworks")},
                                      {"digging", N_("Digging a trench")},
                                      {"paused", N_("Digging interrupted")},
                                      {0}};

const AdjChoice cwb_facing_choices[] = {{"unstated", N_("As its marker")}, {"north", N_("North")},
                                        {"north-east", N_("North-east")},  {"east", N_("East")},
                                        {"south-east", N_("South-east")},  {"south", N_("South")},
                                        {"south-west", N_("South-west")},  {"west", N_("West")},
                                        {"north-west", N_("North-west")},  {0}};

static const AdjField trench_fields[CWB_TRENCH_N_FIELDS] = {
    [CWB_TRENCH_NUMBER] = {"number", N_("Trench"), ADJ_TYPE_INTEGER, .flags = ADJ_FIELD_PUBLIC, .min = 1,
                           .max = CWB_MAX_TRENCHES},
    [CWB_TRENCH_FACING] = {"facing", N_("Facing"), ADJ_TYPE_WORD, ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL,
                           .choices = cwb_facing_choices},
    [CWB_TRENCH_HEX] = {"hex", N_("Hex"), ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL},
};

const AdjKind cwb_trench_kind = {"trench", .own = trench_fields, .n_own = CWB_TRENCH_N_FIELDS};

/* What all who hold a hex have alike. */
static const guint account[] = {ADJ_UNIT_COVER, CWB_WORK,   CWB_WORK_BEGUN, CWB_FACING,    CWB_HEX,
                                CWB_DUG,        CWB_TRENCH, CWB_REFACING,   CWB_NEW_FACING};

gboolean cwb_can_dig(const AdjCharts *charts, const AdjRecord *unit)
{
    return unit->who == ADJ_WHO_INFANTRY && adj_record_is(unit, ADJ_UNIT_FORMATION, "line") &&
           !adj_record_flag(unit, ADJ_UNIT_REMOVED) && adj_morale_of(charts, unit) != CWB_ROUTED;
}

gboolean cwb_is_digging(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_choice(unit, CWB_WORK) == CWB_DIGGING && cwb_can_dig(context->charts, unit) &&
           adj_charts_is_on(context->charts, "trenches");
}

gboolean cwb_has_breastworks(const AdjRecord *unit)
{
    return adj_record_is(unit, ADJ_UNIT_COVER, "breastworks") || adj_record_flag(unit, CWB_REFACING);
}

gboolean cwb_has_works(const AdjRecord *unit)
{
    return adj_record_has(unit, CWB_WORK) || adj_record_is(unit, ADJ_UNIT_COVER, "breastworks") ||
           adj_record_is(unit, ADJ_UNIT_COVER, "trench");
}

AdjValue cwb_hours_dug(const AdjRecord *unit)
{
    return adj_number(adj_fraction(adj_record_int(unit, CWB_DUG), MINUTES_AN_HOUR));
}

AdjValue cwb_hours_to_dig(const AdjCharts *charts)
{
    return adj_charts_value(charts, "digging", "trench")->value;
}

/* The others in its works who are still on the map, as a list. */
static AdjValue mates_of(const AdjRun *run, AdjKey unit)
{
    AdjValue named = adj_record_get(adj_run_record(run, unit), CWB_WORKS_WITH);
    AdjValue mates = ADJ_NONE;
    for (guint i = 0; i < adj_list_length(named); i++) {
        const AdjRecord *mate = adj_run_record(run, adj_value_key(adj_list_item(named, i)));
        if (mate && mate->key != unit && !adj_record_flag(mate, ADJ_UNIT_REMOVED))
            mates = adj_list_append(mates, adj_key(mate->key));
    }
    return mates;
}

/* The list stays in the roster's order, whoever came first. */
static AdjValue with_unit(AdjValue units, AdjKey unit)
{
    AdjValue all = ADJ_NONE;
    guint i = 0;
    for (; i < adj_list_length(units) && adj_value_key(adj_list_item(units, i)) < unit; i++)
        all = adj_list_append(all, adj_list_item(units, i));
    all = adj_list_append(all, adj_key(unit));
    for (; i < adj_list_length(units); i++)
        all = adj_list_append(all, adj_list_item(units, i));
    return all;
}

AdjValue cwb_holders(const AdjRun *run, AdjKey unit)
{
    return with_unit(mates_of(run, unit), unit);
}

AdjValue cwb_holders_before(const AdjRun *run, AdjKey unit)
{
    return with_unit(adj_record_get(adj_state_get(run->state, unit), CWB_WORKS_WITH), unit);
}

void cwb_set_for_hex(AdjRun *run, AdjKey unit, guint field, AdjValue value)
{
    AdjValue all = cwb_holders(run, unit);
    for (guint i = 0; i < adj_list_length(all); i++)
        adj_run_set(run, adj_value_key(adj_list_item(all, i)), field, value);
}

void cwb_set_work(AdjRun *run, AdjKey unit, CwbWork work)
{
    cwb_set_for_hex(run, unit, CWB_WORK, adj_word(cwb_work_choices[work].id));
}

void cwb_share_works(AdjRun *run, AdjKey unit, AdjKey host)
{
    AdjValue holders = cwb_holders(run, host);
    for (size_t i = 0; i < G_N_ELEMENTS(account); i++)
        adj_run_set(run, unit, account[i], adj_record_get(adj_run_record(run, host), account[i]));
    for (guint i = 0; i < adj_list_length(holders); i++) {
        AdjKey holder = adj_value_key(adj_list_item(holders, i));
        adj_run_set(run, holder, CWB_WORKS_WITH, with_unit(mates_of(run, holder), unit));
    }
    adj_run_set(run, unit, CWB_WORKS_WITH, holders);
}

static void part_from(AdjRun *run, AdjKey unit, AdjValue mates)
{
    for (guint i = 0; i < adj_list_length(mates); i++) {
        AdjRecord *mate = adj_run_edit(run, adj_value_key(adj_list_item(mates, i)));
        adj_record_set(mate, CWB_WORKS_WITH, adj_list_remove(mates_of(run, mate->key), adj_key(unit)));
    }
    adj_run_set(run, unit, CWB_WORKS_WITH, ADJ_NONE);
}

static gboolean any_can_dig(const AdjRun *run, AdjValue units)
{
    for (guint i = 0; i < adj_list_length(units); i++)
        if (cwb_can_dig(run->charts, adj_run_record(run, adj_value_key(adj_list_item(units, i)))))
            return TRUE;
    return FALSE;
}

static void abandon_work(AdjRun *run, const AdjRecord *unit)
{
    if (adj_record_choice(unit, CWB_WORK) == CWB_BUILDING)
        adj_run_say(run, ADJ_SAY(cwb_say_building_lost, adj_key(unit->key)));
    else if (adj_record_has(unit, CWB_DUG))
        adj_run_say(run, ADJ_SAY(cwb_say_digging_lost, cwb_hours_dug(unit), adj_key(unit->key)));
    cwb_set_work(run, unit->key, CWB_IDLE);
    cwb_set_for_hex(run, unit->key, CWB_DUG, ADJ_NONE);
}

void cwb_describe_trench(AdjRecord *trench, const AdjRecord *holder)
{
    adj_record_set(trench, CWB_TRENCH_NUMBER, adj_record_get(holder, CWB_TRENCH));
    adj_record_set(trench, CWB_TRENCH_FACING, adj_record_get(holder, CWB_FACING));
    adj_record_set(trench, CWB_TRENCH_HEX, adj_record_get(holder, CWB_HEX));
}

/* One that came with a scenario has had no record until now. */
static void leave_trench_empty(AdjRun *run, const AdjRecord *unit)
{
    int number = adj_record_int(unit, CWB_TRENCH);
    if (!cwb_find_trench(run->state, number))
        cwb_describe_trench(adj_run_create(run, &cwb_trench_kind), unit);
    adj_run_say(run, ADJ_SAY(cwb_say_trench_left, adj_int(number)));
}

static void leave_empty(AdjRun *run, const AdjRecord *last_holder)
{
    if (adj_record_is(last_holder, ADJ_UNIT_COVER, "breastworks"))
        cwb_vacate_breastworks(run, last_holder);
    if (adj_record_flag(last_holder, CWB_REFACING))
        adj_run_say(run, ADJ_SAY(cwb_say_breastworks_lost, adj_key(last_holder->key)));
    if (adj_record_has(last_holder, CWB_TRENCH))
        leave_trench_empty(run, last_holder);
}

void cwb_leave_works(AdjRun *run, AdjKey unit)
{
    AdjRecord *leaver = adj_run_edit(run, unit);
    AdjValue mates = mates_of(run, unit);
    if (adj_record_has(leaver, CWB_WORK) && !any_can_dig(run, mates))
        abandon_work(run, leaver);
    if (mates.type == ADJ_VALUE_NONE)
        leave_empty(run, leaver);
    part_from(run, unit, mates);
    for (size_t i = 0; i < G_N_ELEMENTS(account); i++)
        adj_record_set(leaver, account[i], ADJ_NONE);
}

void cwb_raze_breastworks(AdjRun *run, AdjKey unit)
{
    if (!adj_record_is(adj_run_record(run, unit), ADJ_UNIT_COVER, "breastworks"))
        return;
    AdjValue holders = cwb_holders(run, unit);
    cwb_set_for_hex(run, unit, ADJ_UNIT_COVER, ADJ_NONE);
    for (guint i = 0; i < adj_list_length(holders); i++)
        cwb_leave_works(run, adj_value_key(adj_list_item(holders, i)));
    adj_run_say(run, ADJ_SAY(cwb_say_breastworks_lost, holders));
}

/* A unit whose cover is corrected is taken to be somewhere else. */
void cwb_works_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after)
{
    if (!(after->who & ADJ_WHO_TROOPS) || !cwb_has_works(before) ||
        adj_value_equal(adj_record_get(before, ADJ_UNIT_COVER), adj_record_get(after, ADJ_UNIT_COVER)))
        return;
    part_from(run, after->key, mates_of(run, after->key));
    for (size_t i = 0; i < G_N_ELEMENTS(account); i++)
        if (adj_value_equal(adj_record_get(before, account[i]), adj_record_get(after, account[i])))
            adj_record_set(after, account[i], ADJ_NONE);
}

const AdjRecord *cwb_find_trench(const AdjState *state, int number)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));)
        if (record->kind == &cwb_trench_kind && adj_record_int(record, CWB_TRENCH_NUMBER) == number)
            return record;
    return NULL;
}

const AdjRecord *cwb_trench_holder(const AdjRun *run, int number)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(run->state, unit, ADJ_WHO_TROOPS));) {
        const AdjRecord *now = adj_run_record(run, unit->key);
        if (adj_record_int(now, CWB_TRENCH) == number && !adj_record_flag(now, ADJ_UNIT_REMOVED))
            return now;
    }
    return NULL;
}

void cwb_works_badge(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    CwbWork work = adj_record_choice(unit, CWB_WORK);
    adj_view_badge_if(view, work == CWB_BUILDING, "building", ADJ_TONE_PLAIN, _("Building"));
    if (work != CWB_DIGGING && work != CWB_PAUSED)
        return;
    g_autofree char *dug = adj_word_value(context, cwb_hours_dug(unit));
    g_autofree char *needed = adj_word_value(context, cwb_hours_to_dig(context->charts));
    /* Translators: hours dug, and the hours that a trench takes. */
    char *label =
        g_strdup_printf(work == CWB_DIGGING ? _("Digging %s/%s h") : _("Paused %s/%s h"), dug, needed);
    adj_view_add_badge(view, work == CWB_DIGGING ? "digging" : "digging-paused", ADJ_TONE_PLAIN, label);
}

static void note_trench(const AdjContext *context, const AdjRecord *trench, gboolean is_held, AdjView *view)
{
    g_autofree char *facing = adj_field_display(context, &trench_fields[CWB_TRENCH_FACING],
                                                adj_field_value(trench, CWB_TRENCH_FACING));
    adj_view_add_note(
        view,
        (AdjNote){g_strdup_printf(_("Trench %d"), adj_record_int(trench, CWB_TRENCH_NUMBER)),
                  g_strdup(adj_record_text(trench, CWB_TRENCH_HEX)), g_strdup_printf(_("Facing: %s"), facing),
                  g_strdup(is_held ? C_("trench", "Held") : C_("trench", "Empty")), ADJ_TONE_PLAIN});
}

/* Trenches are no one's, so every side lists them all. */
void cwb_note_trenches(const AdjContext *context, AdjView *view)
{
    g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(context->state, unit, ADJ_WHO_TROOPS));)
        if (adj_record_has(unit, CWB_TRENCH) && !adj_record_flag(unit, ADJ_UNIT_REMOVED))
            g_hash_table_add(held, GINT_TO_POINTER(adj_record_int(unit, CWB_TRENCH)));
    for (const AdjRecord *record = NULL; (record = adj_state_next(context->state, record, ADJ_WHO_OTHER));)
        if (record->kind == &cwb_trench_kind)
            note_trench(
                context, record,
                g_hash_table_contains(held, GINT_TO_POINTER(adj_record_int(record, CWB_TRENCH_NUMBER))),
                view);
}
