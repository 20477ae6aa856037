/* What a unit brings to a volley, and what the volley costs it. */
#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "systems/snb3/column.h"
#include "systems/snb3/volley.h"

static const AdjHeading *weapon_of(const AdjRun *run, const AdjRecord *unit, guint gun)
{
    const AdjField *field = &adj_unit_fields[ADJ_UNIT_WEAPON];
    const AdjHeading *own = adj_field_row(
        run->charts, field, adj_value_word(adj_list_item(adj_record_get(unit, ADJ_UNIT_GUNS), gun)));
    return own ? own : adj_field_row(run->charts, field, adj_record_text(unit, ADJ_UNIT_WEAPON));
}

static guint count_pieces(const AdjRecord *unit)
{
    return unit->who == ADJ_WHO_ARTILLERY ? (guint) adj_record_int(unit, ADJ_UNIT_STRENGTH) : 1;
}

const AdjHeading *snb_longest_ranges(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach)
{
    const AdjHeading *longest = NULL;
    *reach = ADJ_WHOLE(0);
    for (guint piece = 0; piece < count_pieces(unit); piece++) {
        const AdjHeading *ranges = adj_weapon_ranges(run->charts, weapon_of(run, unit, piece));
        if (ranges && (!longest || adj_fraction_compare(adj_weapon_reach(run->charts, ranges), *reach) > 0)) {
            longest = ranges;
            *reach = adj_weapon_reach(run->charts, ranges);
        }
    }
    return longest;
}

static gboolean fires_canister(const AdjRun *run, const AdjHeading *ranges)
{
    const AdjChart *bands = adj_charts_get(run->charts, ranges->chart->bands);
    for (const AdjHeading *band = NULL; (band = adj_chart_next_row(bands, band));) {
        if (adj_cell_int(adj_row_cell(band, "last-shot")) &&
            adj_cell_number(adj_row_cell(ranges, band->name)).num > 0)
            return TRUE;
    }
    return FALSE;
}

/* Rule 16 leaves a last round only to guns that fire canister at all, as a mortar does not. */
static gboolean keeps_last_canister(const AdjRun *run, const AdjRecord *battery)
{
    if (!adj_run_is_on(run, "artillery-ammunition"))
        return FALSE;
    for (guint piece = 0; piece < count_pieces(battery); piece++) {
        const AdjHeading *ranges = adj_weapon_ranges(run->charts, weapon_of(run, battery, piece));
        if (ranges && fires_canister(run, ranges))
            return TRUE;
    }
    return FALSE;
}

static SnbAmmo battery_ammunition(const AdjRun *run, const AdjRecord *battery)
{
    SnbAmmo ammo = adj_record_choice(battery, SNB_BATTERY_AMMO);
    AdjValue has_canister = adj_run_input(run, snb_last_canister.field.id);
    if (ammo != SNB_AMMO_FULL && has_canister.type != ADJ_VALUE_NONE)
        return adj_value_int(has_canister) ? SNB_LAST_CANISTER : SNB_AMMO_OUT;
    return ammo == SNB_LAST_CANISTER && !keeps_last_canister(run, battery) ? SNB_AMMO_OUT : ammo;
}

static AdjFraction brigade_ammunition(const AdjRun *run, const AdjRecord *unit)
{
    AdjValue given = adj_run_input(run, snb_ammo.field.id);
    if (given.type != ADJ_VALUE_NONE)
        return given.number;
    return adj_run_is_on(run, "brigade-ammunition")
               ? adj_value_number(adj_record_get(adj_army_parent(run->state, unit), SNB_BRIGADE_AMMO))
               : ADJ_WHOLE(1);
}

static AdjMessage out_of_reach(const AdjRun *run, const AdjRecord *unit, AdjValue distance)
{
    AdjValue name = adj_key(unit->key);
    AdjValue canister = snb_distance(NULL, run->charts, "last-canister");
    if (unit->who == ADJ_WHO_ARTILLERY && battery_ammunition(run, unit) == SNB_LAST_CANISTER)
        return adj_fraction_compare(adj_value_number(distance), canister.number) > 0
                   ? ADJ_SAY(snb_say_only_canister, name, canister)
                   : ADJ_NO_MESSAGE;
    AdjFraction reach;
    const AdjHeading *ranges = snb_longest_ranges(run, unit, &reach);
    return ranges && !adj_run_band(run, ranges, distance, "medium")
               ? ADJ_SAY(adj_say_out_of_range, name, ranges->term, adj_distance(reach), distance)
               : ADJ_NO_MESSAGE;
}

AdjMessage snb_cannot_fire(const AdjRun *run, const AdjRecord *unit, AdjValue distance)
{
    AdjValue name = adj_key(unit->key);
    AdjMessage forming = snb_busy_forming(run, unit);
    if (snb_is_broken(run->charts, unit))
        return ADJ_SAY(snb_say_broken_cannot, name);
    if (adj_record_is(unit, ADJ_UNIT_FORMATION, "limbered"))
        return ADJ_SAY(adj_say_limbered_cannot_fire, name);
    if (unit->who == ADJ_WHO_ARTILLERY && battery_ammunition(run, unit) == SNB_AMMO_OUT)
        return ADJ_SAY(snb_say_battery_empty, name);
    if (unit->who != ADJ_WHO_ARTILLERY && brigade_ammunition(run, unit).num == 0)
        return ADJ_SAY(snb_say_brigade_cannot_fire, adj_record_get(unit, ADJ_PARENT));
    return forming.phrase ? forming : out_of_reach(run, unit, distance);
}

static int corrections_made(const AdjRun *run, const AdjRecord *battery, AdjKey target)
{
    if (adj_record_key(battery, SNB_RANGED_ON) != target)
        return 0;
    if (adj_run_is_on(run, "mortars"))
        return adj_record_int(battery, SNB_ROUNDS_FIRED);
    return adj_sequence_turn(run->context) - adj_record_int(battery, SNB_RANGING_SINCE);
}

static const AdjCell *band_value(const AdjRun *run, const char *chart, AdjFraction value)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(run->charts, chart), value), "value");
}

/* A last shot carries past the end of some guns' canister, and then fires as the farthest canister does. */
static const AdjHeading *canister_band(const AdjChart *bands, const AdjHeading *measured)
{
    const AdjHeading *farthest = adj_chart_next_row(bands, NULL);
    for (const AdjHeading *band = NULL; (band = adj_chart_next_row(bands, band));) {
        if (!adj_cell_int(adj_row_cell(band, "last-shot")))
            continue;
        farthest = band;
        if (measured && band->index >= measured->index)
            break;
    }
    return farthest;
}

static gboolean is_gun(const AdjHeading *weapon)
{
    return g_str_equal(weapon->chart->id, "guns");
}

/* For one casting or gun. */
static const AdjCell *percent_of(const AdjCharts *charts, const AdjHeading *weapon, const char *band)
{
    const AdjCell *row = adj_row_cell(adj_weapon_ranges(charts, weapon), "values");
    return adj_charts_cell(charts, is_gun(weapon) ? "gun-fire" : "small-arms-fire",
                           adj_value_word(row->value), band);
}

AdjBandEffect snb_band_effect(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band)
{
    const AdjCell *cell = percent_of(charts, weapon, band->name);
    g_autofree char *percent = adj_fraction_display(adj_cell_number(cell));

    return (AdjBandEffect){"percent", cell->id ? cell : NULL,
                           g_strdup_printf(is_gun(weapon) ? _("%s%% a gun") : _("%s%% a casting"), percent),
                           "percent"};
}

static SnbArmament arm(const AdjRun *run, const AdjMember *firer, const AdjHeading *weapon, AdjKey target,
                       gboolean is_last_shot)
{
    const AdjRecord *unit = firer->unit;
    SnbArmament armament = {weapon, .ranges = adj_weapon_ranges(run->charts, weapon)};
    const AdjChart *bands = adj_charts_get(run->charts, armament.ranges->chart->bands);
    armament.band = adj_run_band(run, armament.ranges, firer->distance, "medium");
    if (is_last_shot)
        armament.band = canister_band(bands, armament.band);
    const char *band = (armament.band ? armament.band : adj_chart_last_row(bands))->name;
    armament.each = percent_of(run->charts, weapon, band);
    if (unit->who != ADJ_WHO_ARTILLERY)
        return armament;

    AdjValue bore =
        adj_record_has(unit, SNB_BORE) ? adj_record_get(unit, SNB_BORE) : adj_row_cell(weapon, "bore")->value;
    if (adj_cell_int(adj_row_cell(armament.ranges, "by-bore")) && adj_run_is_on(run, "siege-guns"))
        armament.bore = band_value(run, "bores", adj_value_number(bore));
    if (adj_cell_int(adj_row_cell(armament.ranges, "ranges-in"))) {
        armament.corrections = corrections_made(run, unit, target);
        armament.ranging = band_value(run, "ranging", ADJ_WHOLE(armament.corrections));
    }
    return armament;
}

/* Rule 17: only formed infantry runs its brigade low, on the threshold set nearest to it. */
static void find_threshold(const AdjRun *run, const AdjRecord *unit, SnbShooter *shooter)
{
    gboolean is_battery = unit->who == ADJ_WHO_ARTILLERY;
    if (is_battery ? shooter->is_last_shot
                   : unit->who != ADJ_WHO_INFANTRY || adj_record_is(unit, ADJ_UNIT_FORMATION, "skirmish") ||
                         !adj_run_is_on(run, "brigade-ammunition"))
        return;
    for (const AdjRecord *above = unit; !is_battery && (above = adj_army_parent(run->state, above));)
        if (adj_record_has(above, SNB_THRESHOLD)) {
            shooter->runs_low_on = adj_record_int(above, SNB_THRESHOLD);
            return;
        }
    shooter->threshold = adj_charts_value(run->charts, "ammunition", is_battery ? "battery" : "brigade");
    shooter->runs_low_on = adj_cell_int(shooter->threshold);
}

/* Mortars keep to the target that they have ranged on, and otherwise take the first on the roster. */
static AdjKey choose_mark(const AdjRecord *unit, const AdjParty *targets)
{
    if (unit->who != ADJ_WHO_ARTILLERY)
        return ADJ_NO_KEY;
    AdjKey mark = targets->members[0].unit->key;
    for (guint i = 0; i < targets->count; i++) {
        AdjKey target = targets->members[i].unit->key;
        if (target == adj_record_key(unit, SNB_RANGED_ON))
            return target;
        mark = MIN(mark, target);
    }
    return mark;
}

SnbShooter *snb_shooter(const AdjRun *run, AdjPlan *plan, const AdjMember *firer, const AdjParty *targets)
{
    const AdjRecord *unit = firer->unit;
    gboolean is_battery = unit->who == ADJ_WHO_ARTILLERY;
    SnbShooter *shooter = adj_plan_alloc(plan, sizeof *shooter + count_pieces(unit) * sizeof(SnbArmament));
    shooter->ammunition = is_battery ? ADJ_WHOLE(1) : brigade_ammunition(run, unit);
    shooter->holder = is_battery ? unit->key : adj_record_key(unit, ADJ_PARENT);
    shooter->is_last_shot = is_battery && battery_ammunition(run, unit) == SNB_LAST_CANISTER;
    shooter->mark = choose_mark(unit, targets);
    find_threshold(run, unit, shooter);

    for (guint piece = 0; piece < count_pieces(unit); piece++) {
        const AdjHeading *weapon = weapon_of(run, unit, piece);
        const AdjHeading *ranges = adj_weapon_ranges(run->charts, weapon);
        if (!ranges ||
            (shooter->is_last_shot && keeps_last_canister(run, unit) && !fires_canister(run, ranges)))
            continue;
        if (shooter->count == 0 || shooter->armaments[shooter->count - 1].weapon != weapon)
            shooter->armaments[shooter->count++] =
                arm(run, firer, weapon, shooter->mark, shooter->is_last_shot);
        shooter->armaments[shooter->count - 1].guns++;
    }
    return shooter;
}

/* One high roll empties one battery: of those that fire together, the one with most guns. */
void snb_spare_smaller_batteries(SnbShooter **shooters, const SnbUnit *units, guint count)
{
    guint largest = count;
    for (guint i = 0; i < count; i++) {
        if (!shooters[i] || units[i].who != ADJ_WHO_ARTILLERY || shooters[i]->runs_low_on == 0)
            continue;
        if (largest < count && !snb_is_stronger(&units[i], &units[largest])) {
            shooters[i]->runs_low_on = 0;
            continue;
        }
        if (largest < count)
            shooters[largest]->runs_low_on = 0;
        largest = i;
    }
}

static void run_battery_down(AdjRun *run, AdjKey key)
{
    AdjRecord *battery = adj_run_edit(run, key);
    /* Rule 16: however it runs out, it keeps one shot. */
    gboolean keeps_one = keeps_last_canister(run, battery) && !adj_record_has(battery, SNB_BATTERY_AMMO);
    adj_record_set_choice(battery, SNB_BATTERY_AMMO, keeps_one ? SNB_LAST_CANISTER : SNB_AMMO_OUT);
    adj_run_say(run, ADJ_SAY(*(keeps_one ? &snb_say_down_to_canister : &adj_say_out_of_ammunition),
                             adj_key(battery->key)));
}

static AdjFraction halved(const AdjCharts *charts, AdjFraction left, int times)
{
    AdjFraction least = adj_cell_number(adj_charts_value(charts, "ammunition", "least"));
    if (times >= ADJ_ALL_AMMUNITION)
        return ADJ_WHOLE(0);
    for (int i = 0; i < times && left.num > 0; i++) {
        left = adj_fraction_multiply(left, adj_cell_number(adj_charts_value(charts, "ammunition", "step")));
        if (adj_fraction_compare(left, least) < 0)
            left = ADJ_WHOLE(0);
    }
    return left;
}

static void leave_brigade_with(AdjRun *run, AdjKey brigade, AdjFraction left)
{
    adj_run_set(run, brigade, SNB_BRIGADE_AMMO, adj_number(left));
    adj_run_say(run, left.num ? ADJ_SAY(snb_say_brigade_low, adj_key(brigade), adj_number(left))
                              : ADJ_SAY(snb_say_brigade_empty, adj_key(brigade)));
}

/* A brigade's regiments share one supply, which goes down by the most that any of them loses. */
void snb_run_down(AdjRun *run, AdjKey key, int steps)
{
    const AdjRecord *unit = adj_run_record(run, key);
    if (unit->who == ADJ_WHO_ARTILLERY && adj_record_choice(unit, SNB_BATTERY_AMMO) != SNB_AMMO_OUT)
        run_battery_down(run, key);
    if (!(unit->who & ADJ_WHO_REGIMENT) || !adj_run_is_on(run, "brigade-ammunition"))
        return;
    const AdjRecord *brigade = adj_army_parent(run->state, unit);
    AdjFraction left =
        halved(run->charts, adj_value_number(adj_record_get(brigade, SNB_BRIGADE_AMMO)), steps);
    AdjValue so_far = adj_record_get(adj_run_record(run, brigade->key), SNB_BRIGADE_AMMO);
    if (adj_fraction_compare(left, adj_value_number(so_far)) < 0)
        leave_brigade_with(run, brigade->key, left);
}

/* One volley runs a holder down once, so the roll adds nothing to what a table has done. */
static void run_low(AdjRun *run, const SnbUnit *unit, const SnbShooter *shooter)
{
    guint field = unit->who == ADJ_WHO_ARTILLERY ? SNB_BATTERY_AMMO : SNB_BRIGADE_AMMO;
    if (!adj_value_equal(adj_record_get(adj_run_record(run, shooter->holder), field),
                         adj_record_get(adj_state_get(run->state, shooter->holder), field)))
        return;
    if (unit->who == ADJ_WHO_ARTILLERY)
        run_battery_down(run, shooter->holder);
    else
        leave_brigade_with(run, shooter->holder, halved(run->charts, shooter->ammunition, 1));
}

static void correct_aim(AdjRun *run, AdjKey key, AdjKey target)
{
    AdjRecord *battery = adj_run_edit(run, key);
    if (adj_record_key(battery, SNB_RANGED_ON) != target) {
        adj_record_set(battery, SNB_RANGED_ON, adj_key(target));
        adj_record_set(battery, SNB_ROUNDS_FIRED, ADJ_NONE);
        adj_record_set(battery, SNB_RANGING_SINCE, adj_record_get(adj_state_game(run->state), ADJ_GAME_TURN));
    }
    adj_record_set(battery, SNB_ROUNDS_FIRED,
                   adj_int(MIN(adj_record_int(battery, SNB_ROUNDS_FIRED) + 1,
                               adj_kind_field(battery->kind, SNB_ROUNDS_FIRED)->max)));
}

static void forget_aim(AdjRun *run, AdjKey battery)
{
    adj_run_set(run, battery, SNB_RANGED_ON, ADJ_NONE);
    adj_run_set(run, battery, SNB_ROUNDS_FIRED, ADJ_NONE);
    adj_run_set(run, battery, SNB_RANGING_SINCE, ADJ_NONE);
}

void snb_lose_the_range(AdjRun *run, AdjKey battery)
{
    if (adj_record_has(adj_run_record(run, battery), SNB_RANGED_ON))
        forget_aim(run, battery);
}

void snb_spoil_aim_at(AdjRun *run, AdjKey target)
{
    g_autoptr(GPtrArray) batteries =
        adj_state_referrers(run->state, target, ADJ_WHO_ARTILLERY, SNB_RANGED_ON);
    for (guint i = 0; i < batteries->len; i++)
        forget_aim(run, adj_records_get(batteries, i)->key);
}

gboolean snb_runs_low(const SnbVolley *volley, const SnbEffect *effect, guint index)
{
    const SnbShooter *shooter = volley->shooters[index];
    return snb_did_fire(volley, effect, index) &&
           (shooter->is_last_shot || (shooter->runs_low_on > 0 && effect->roll >= shooter->runs_low_on));
}

void snb_spend(AdjRun *run, const SnbVolley *volley, const SnbEffect *effect)
{
    g_autoptr(GHashTable) spent = g_hash_table_new(g_int_hash, g_int_equal);
    for (guint i = 0; i < volley->count; i++) {
        const SnbShooter *shooter = volley->shooters[i];
        if (!snb_did_fire(volley, effect, i))
            continue;
        gboolean has_mortars = FALSE;
        for (guint a = 0; a < shooter->count; a++)
            has_mortars |= shooter->armaments[a].ranging != NULL;
        if (has_mortars)
            correct_aim(run, shooter->holder, shooter->mark);
        adj_run_remember(run, volley->units[i].subject.key, ADJ_DEED_FIRED);

        if (snb_runs_low(volley, effect, i) && g_hash_table_add(spent, ADJ_BORROWED(&shooter->holder)))
            run_low(run, &volley->units[i], shooter);
    }
}
