#include "engine/army/setup.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/system.h"
#include "engine/tested-words.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

enum { DEFAULT_START = 9 * 60 };

static gboolean tailor(AdjSetup *setup, GError **error)
{
    AdjCharts *charts = adj_charts_for_state(setup->base_charts, setup->state, error);
    if (!charts)
        return FALSE;
    g_clear_pointer(&setup->charts, adj_charts_unref);
    setup->context.charts = setup->charts = charts;
    return TRUE;
}

static AdjValue first_row(const AdjCharts *charts, const char *chart)
{
    const AdjHeading *row = adj_chart_next_row(adj_charts_get(charts, chart), NULL);
    return adj_word(row ? row->name : NULL);
}

AdjSetup *adj_setup_new(const AdjSystem *system, AdjCharts *base_charts)
{
    AdjSetup *setup = g_new0(AdjSetup, 1);
    setup->state = adj_state_new(&system->game);
    setup->base_charts = adj_charts_ref(base_charts);
    setup->charts = adj_charts_ref(base_charts);
    setup->notices = g_ptr_array_new_with_free_func(g_free);
    setup->formations = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    setup->insisted = g_array_new(FALSE, FALSE, sizeof(AdjChange));
    setup->context = (AdjContext){system, setup->state, setup->charts, base_charts, NULL, ADJ_UMPIRE_SEAT};

    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SWITCHES, adj_default_switches(base_charts));
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SCALE, first_row(base_charts, "scales"));
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_PHASE, first_row(base_charts, "phases"));
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_TURN, adj_int(1));
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_TIME, adj_time(DEFAULT_START));
    return setup;
}

void adj_setup_free(AdjSetup *setup)
{
    adj_state_free(setup->state);
    g_clear_pointer(&setup->reinforces, adj_state_free);
    adj_charts_unref(setup->base_charts);
    adj_charts_unref(setup->charts);
    g_ptr_array_unref(setup->notices);
    g_hash_table_unref(setup->formations);
    g_array_unref(setup->insisted);
    g_free(setup);
}

gboolean adj_setup_patches(AdjSetup *setup, const GArray *patches, GError **error)
{
    for (guint i = 0; i < patches->len; i++) {
        AdjKey key = adj_state_create(setup->state, &adj_correction_kind)->key;
        adj_state_set(setup->state, key, ADJ_CORRECTION_ID, adj_text(g_array_index(patches, AdjPatch, i).id));
        adj_state_set(setup->state, key, ADJ_CORRECTION_VALUE,
                      adj_text(g_array_index(patches, AdjPatch, i).value));
    }
    if (!tailor(setup, error) || !adj_check_tested_words(setup->context.system, setup->base_charts,
                                                         setup->base_charts, setup->charts, error))
        return FALSE;
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_PHASE, first_row(setup->charts, "phases"));
    return TRUE;
}

static gboolean check_house(const AdjSetup *setup, const GArray *house, GError **error)
{
    g_autoptr(GArray) patches = adj_state_patches(setup->state);
    for (guint i = 0; i < house->len; i++)
        adj_patches_put(patches, g_array_index(house, AdjPatch, i).id,
                        g_array_index(house, AdjPatch, i).value);
    for (guint i = patches->len; i > 0; i--)
        if (g_str_equal(g_array_index(patches, AdjPatch, i - 1).value, ADJ_PATCH_OURS))
            g_array_remove_index(patches, i - 1);
    g_autoptr(AdjCharts) charts = adj_charts_with_patches(&setup->context, patches, error);
    return charts != NULL;
}

gboolean adj_setup_house(AdjSetup *setup, const GArray *house, GError **error)
{
    if (house->len == 0)
        return TRUE;
    if (!check_house(setup, house, error))
        return FALSE;
    g_autoptr(GHashTable) records = adj_state_corrections(setup->state);
    for (guint i = 0; i < house->len; i++) {
        const AdjPatch *rule = &g_array_index(house, AdjPatch, i);
        const AdjRecord *usual = g_hash_table_lookup(records, rule->id);
        AdjKey key = usual ? usual->key : adj_state_create(setup->state, &adj_correction_kind)->key;
        adj_state_set(setup->state, key, ADJ_CORRECTION_ID, adj_text(rule->id));
        adj_state_set(setup->state, key, ADJ_CORRECTION_HOUSE, adj_text(rule->value));
    }
    if (!tailor(setup, error))
        return FALSE;
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_PHASE, first_row(setup->charts, "phases"));
    return TRUE;
}

gboolean adj_setup_scale(AdjSetup *setup, const char *scale, GError **error)
{
    AdjValue value;
    if (!adj_field_parse(&setup->context, &adj_game_fields[ADJ_GAME_SCALE], scale, &value, error)) {
        g_prefix_error(error, "%s: ", _("Scale"));
        return FALSE;
    }
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SCALE, value);
    return tailor(setup, error);
}

const char *adj_setup_find_switch(const AdjSetup *setup, const char *text, GError **error)
{
    static const AdjField field = {"switch", N_("Optional rule"), .type = ADJ_TYPE_WORD,
                                   .charts = "switches"};
    const AdjSwitch *exact = adj_charts_switch(setup->charts, text);
    if (exact)
        return adj_intern(exact->id);

    AdjValue word;
    if (!adj_field_parse(&setup->context, &field, text, &word, error)) {
        g_prefix_error(error, "%s: ", adj_translate(field.label));
        return NULL;
    }
    return word.text;
}

gboolean adj_setup_switch(AdjSetup *setup, const char *id, gboolean on, GError **error)
{
    const char *found = adj_setup_find_switch(setup, id, error);
    if (!found)
        return FALSE;
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SWITCHES, adj_switches_with(setup->charts, found, on));
    return tailor(setup, error);
}

static AdjKey add_record(AdjSetup *setup, const AdjKind *kind, AdjKey parent, const char *name)
{
    AdjKey key = adj_state_create(setup->state, kind)->key;
    adj_state_set(setup->state, key, ADJ_NAME, adj_text(name));
    adj_state_set(setup->state, key, ADJ_PARENT, adj_key(parent));
    return key;
}

AdjKey adj_setup_formation(AdjSetup *setup, AdjKey parent, AdjLevel level, const char *name)
{
    g_autofree char *folded = adj_text_fold(name);
    g_autofree char *place = g_strdup_printf("%u %u %s", parent, level, folded);
    const AdjRecord *known = g_hash_table_lookup(setup->formations, place);
    if (known)
        return known->key;

    AdjKey key = add_record(setup, &setup->context.system->formation, parent, name);
    adj_state_set(setup->state, key, ADJ_FORMATION_LEVEL,
                  adj_word(adj_formation_fields[ADJ_FORMATION_LEVEL].choices[level].id));
    g_hash_table_insert(setup->formations, g_steal_pointer(&place),
                        ADJ_BORROWED(adj_state_get(setup->state, key)));
    return key;
}

AdjKey adj_setup_unit(AdjSetup *setup, AdjKey parent, AdjArm arm, const char *name, GError **error)
{
    if (setup->n_units == ADJ_MAX_UNITS) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."), ADJ_MAX_UNITS);
        return ADJ_NO_KEY;
    }
    setup->n_units++;
    AdjKey key = add_record(setup, &setup->context.system->unit, parent, name);
    adj_state_set(setup->state, key, ADJ_UNIT_ARM, adj_word(adj_unit_fields[ADJ_UNIT_ARM].choices[arm].id));
    return key;
}

void adj_setup_amend(AdjSetup *setup, AdjKey key, guint field, AdjValue value)
{
    AdjChange change = {ADJ_CHANGE_SET, key, .field = field, .to = value};
    g_array_append_val(setup->insisted, change);
}

void adj_setup_insist(AdjSetup *setup, AdjKey key, guint field, AdjValue value)
{
    adj_state_set(setup->state, key, field, value);
    adj_setup_amend(setup, key, field, value);
}

static int by_key(gconstpointer a, gconstpointer b)
{
    return (int) ((const AdjChange *) a)->key - (int) ((const AdjChange *) b)->key;
}

void adj_setup_reorder(AdjSetup *setup, AdjKey first, const AdjKey *keys)
{
    g_autoptr(AdjState) old = setup->state;
    AdjKey end = adj_state_next_key(old);
    g_autofree AdjKey *new_keys = g_new(AdjKey, end);
    for (AdjKey key = ADJ_NO_KEY; key < end; key++)
        new_keys[key < first ? key : keys[key - first]] = key;

    setup->context.state = setup->state = adj_state_new(&setup->context.system->game);
    for (AdjKey key = ADJ_GAME_KEY; key < end; key++) {
        g_autofree AdjRecord *record =
            adj_record_copy(adj_state_get(old, key < first ? key : keys[key - first]));
        record->key = key;
        for (guint field = 0; field < adj_kind_n_fields(record->kind); field++)
            record->values[field] = adj_value_with_keys(record->values[field], new_keys);
        adj_state_put(setup->state, record);
    }
    for (guint i = 0; i < setup->insisted->len; i++) {
        AdjChange *change = &g_array_index(setup->insisted, AdjChange, i);
        change->key = new_keys[change->key];
        change->to = adj_value_with_keys(change->to, new_keys);
    }
    /* A state indexes references fastest in order of key. The sort is stable. */
    g_array_sort(setup->insisted, by_key);
    g_hash_table_remove_all(setup->formations);
}

static gboolean give_out_labels(AdjState *state, GError **error)
{
    g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));) {
        g_autofree char *label = adj_record_label(unit) ? g_ascii_strdown(adj_record_label(unit), -1) : NULL;
        const AdjRecord *other = label ? g_hash_table_lookup(holders, label) : NULL;
        if (other)
            return adj_fail(error, _("%s and %s both have the label %s."), adj_record_name(other),
                            adj_record_name(unit), adj_record_label(unit));
        if (label)
            g_hash_table_insert(holders, g_steal_pointer(&label), ADJ_BORROWED(unit));
    }
    guint number = 0;
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));)
        while (!adj_record_label(unit)) {
            g_autofree char *label = g_strdup_printf("%u", ++number);
            if (!g_hash_table_contains(holders, label))
                adj_state_set(state, unit->key, ADJ_UNIT_LABEL, adj_text(label));
        }
    return TRUE;
}

/* The chart `arms` has a column, named for the field, with each arm's default. */
static void fill_default(AdjSetup *setup, AdjArm arm, guint field, gboolean is_worth_saying)
{
    const AdjField *declared = &adj_unit_fields[field];
    const AdjChoice *of_arm = &adj_unit_fields[ADJ_UNIT_ARM].choices[arm];
    const AdjCell *cell = adj_charts_cell(setup->charts, "arms", of_arm->id, declared->id);
    guint count = 0;
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_INFANTRY << arm));)
        if (cell->id && !adj_cell_is(cell, "-") && adj_field_applies(unit, field) &&
            !adj_record_has(unit, field)) {
            adj_state_set(setup->state, unit->key, field, cell->value);
            count++;
        }
    if (count == 0 || !is_worth_saying)
        return;
    g_autofree char *value = adj_field_display(&setup->context, declared, cell->value);
    /* Translators: an arm, a field such as Grade, a count, and the value that the field was given. */
    g_ptr_array_add(
        setup->notices,
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s: “%s” is not given for %u unit, so it is %s.",
                                    "%s: “%s” is not given for %u units, so it is %s.", count),
                        adj_translate(of_arm->label), adj_translate(declared->label), count, value));
}

AdjValue adj_kind_of_gun(const AdjCharts *charts, const AdjRecord *battery)
{
    return adj_record_has(battery, ADJ_UNIT_WEAPON)
               ? adj_record_get(battery, ADJ_UNIT_WEAPON)
               : adj_charts_cell(charts, "arms", "artillery", "weapon")->value;
}

AdjValue adj_guns_named(AdjValue guns, AdjValue kind)
{
    AdjValue named[ADJ_MAX_GUNS];
    guint count = MIN(adj_list_length(guns), ADJ_MAX_GUNS);
    for (guint i = 0; i < count; i++)
        named[i] = g_strcmp0(adj_value_word(adj_list_item(guns, i)), ADJ_ANY_GUN) == 0
                       ? kind
                       : adj_list_item(guns, i);
    return adj_list(named, count);
}

static void fill_defaults(AdjSetup *setup)
{
    AdjState *state = setup->state;
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_ARTILLERY));) {
        AdjValue first = adj_list_item(adj_record_get(unit, ADJ_UNIT_GUNS), 0);
        if (first.type == ADJ_VALUE_WORD && !g_str_equal(first.text, ADJ_ANY_GUN) &&
            adj_field_applies(unit, ADJ_UNIT_WEAPON))
            adj_state_set(state, unit->key, ADJ_UNIT_WEAPON, first);
    }
    for (AdjArm arm = ADJ_INFANTRY; arm <= ADJ_TRAIN; arm++) {
        fill_default(setup, arm, ADJ_UNIT_GRADE, TRUE);
        fill_default(setup, arm, ADJ_UNIT_WEAPON, TRUE);
        fill_default(setup, arm, ADJ_UNIT_RATING, TRUE);
        fill_default(setup, arm, ADJ_UNIT_FORMATION, FALSE);
    }
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next(state, unit, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN));) {

        adj_state_set(
            state, unit->key, ADJ_UNIT_GUNS,
            adj_guns_named(adj_record_get(unit, ADJ_UNIT_GUNS), adj_kind_of_gun(setup->charts, unit)));
        if (!adj_record_has(unit, ADJ_UNIT_MORALE))
            adj_state_set(state, unit->key, ADJ_UNIT_MORALE, adj_word(ADJ_GOOD_ORDER));
        if (!adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH))
            adj_state_set(state, unit->key, ADJ_UNIT_FULL_STRENGTH, adj_record_get(unit, ADJ_UNIT_STRENGTH));
        if (!adj_record_has(unit, ADJ_UNIT_STRENGTH))
            adj_state_set(state, unit->key, ADJ_UNIT_STRENGTH, adj_record_get(unit, ADJ_UNIT_FULL_STRENGTH));
    }
}

static gboolean check_troops(const AdjSetup *setup, GError **error)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_TROOPS));) {
        if (unit->who != ADJ_WHO_ARTILLERY && adj_field_applies(unit, ADJ_UNIT_STRENGTH) &&
            !adj_record_int(unit, ADJ_UNIT_MEN) && !adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH))
            return adj_fail(error, _("%s has neither men nor strength."), adj_record_name(unit));
        if (!adj_unit_check(&setup->context, unit, error))
            return FALSE;
    }
    return TRUE;
}

gboolean adj_setup_fill_in(AdjSetup *setup, GError **error)
{
    fill_defaults(setup);
    if (!check_troops(setup, error))
        return FALSE;
    setup->first_mustered = adj_state_next_key(setup->state);
    setup->context.system->muster(setup);
    for (guint i = 0; i < setup->insisted->len; i++) {
        const AdjChange *change = &g_array_index(setup->insisted, AdjChange, i);
        adj_state_set(setup->state, change->key, change->field, change->to);
    }
    return setup->insisted->len == 0 || check_troops(setup, error);
}

/* The one that the chart `first-side` names, where the rules have it; otherwise the first on the roster. */
static const AdjRecord *usual_first_side(const AdjSetup *setup)
{
    const AdjChart *named = adj_charts_get(setup->charts, "first-side");
    for (const AdjRecord *side = NULL; named && (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));)
        if (adj_chart_match_row(named, adj_record_name(side)))
            return side;
    return adj_state_next(setup->state, NULL, ADJ_WHO_SIDE);
}

gboolean adj_setup_muster(AdjSetup *setup, GError **error)
{
    const AdjRecord *first_side = usual_first_side(setup);
    if (!first_side || (!setup->may_be_empty && !adj_state_next(setup->state, NULL, ADJ_WHO_TROOPS)))
        return adj_fail(error, _("There are no regiments or batteries to play with."));
    if (!adj_record_has(adj_state_game(setup->state), ADJ_GAME_FIRST))
        adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_FIRST, adj_key(first_side->key));
    return tailor(setup, error) && give_out_labels(setup->state, error) && adj_setup_fill_in(setup, error) &&
           give_out_labels(setup->state, error);
}

void adj_setup_strength(AdjSetup *setup, const AdjRecord *unit, int strength)
{
    adj_state_set(setup->state, unit->key, ADJ_UNIT_FULL_STRENGTH, adj_int(strength));
    adj_state_set(setup->state, unit->key, ADJ_UNIT_STRENGTH, adj_int(strength));
}
