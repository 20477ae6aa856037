#include "systems/adf/overhead.h"

#include <glib/gi18n-lib.h>

#include "systems/adf/outcome.h"

static gboolean any_band_is(const AdfVolley *volley, const char *overhead)
{
    for (guint i = 0; i < volley->count; i++)
        for (guint a = 0; a < volley->shooters[i]->count; a++)
            if (adj_cell_is(adj_row_cell(volley->shooters[i]->armaments[a].band, "overhead"), overhead))
                return TRUE;
    return FALSE;
}

/* Optional rules, Artillery Fire Over Infantry: only guns may do it. */
static void judge_firers(AdjRun *run, const AdjParty *firers)
{
    for (guint i = 0; i < firers->count; i++) {
        const AdjRecord *firer = firers->members[i].unit;
        if (firer->who != ADJ_WHO_ARTILLERY)
            adj_run_forbid(run, ADJ_SAY(adf_say_only_guns_over, adj_key(firer->key)));
    }
}

/* Optional Canister Exception: long canister may pass over, but never point blank, and the height must be
 * the battery's own. */
static void judge_canister(AdjRun *run, const AdfVolley *volley)
{
    if (any_band_is(volley, "never"))
        adj_run_forbid(run, ADJ_SAY_ONLY(adf_say_point_blank_over));
    adj_run_require(run, "canister-over-friends");
    if (adj_run_has_word(run, "target-high"))
        adj_run_forbid(run, ADJ_SAY_ONLY(adf_say_canister_height));
}

static gboolean is_a_friend(const AdjRun *run, const AdjParty *firers, const AdjRecord *unit)
{
    return adj_army_side(run->state, unit) == adj_army_side(run->state, firers->members[0].unit) &&
           !adj_party_has(firers, unit->key) && adj_unit_is_present(run->state, unit);
}

/* Shot and shell may pass over any friends. Optional Canister Exception: canister, over infantry alone. */
static void judge_friends(AdjRun *run, const AdjParty *firers, AdjValue friends, gboolean is_canister)
{
    for (guint i = 0; i < adj_list_length(friends); i++) {
        const AdjRecord *friend = adj_state_get(run->state, adj_value_key(adj_list_item(friends, i)));
        if (!is_a_friend(run, firers, friend))
            adj_run_forbid(run, ADJ_SAY(adf_say_not_friends, adj_key(friend->key)));
        if (is_canister && friend->who != ADJ_WHO_INFANTRY)
            adj_run_forbid(run, ADJ_SAY(adf_say_canister_over_whom, adj_key(friend->key)));
    }
}

/* Artillery Fire Over Infantry: the battery or its target must stand high enough above the friends, and both
 * far enough from them. Each army has its own height and distance. */
static void judge_height_and_room(AdjRun *run, const AdjRecord *side)
{
    const AdjHeading *army =
        adj_chart_row(adj_charts_get(run->charts, "armies"), adj_record_text(side, ADF_ARMY));
    const AdjCell *height = adj_row_cell(army, "height");
    const AdjCell *clearance = adj_row_cell(army, "clearance");
    AdjValue room = adj_distance(adj_cell_distance(clearance, run->charts));
    adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_height_needed), height->value, height);
    adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_room_needed), room, clearance);
    if (adj_value_int(adj_run_input(run, "height")) < adj_cell_int(height))
        adj_run_forbid(run, ADJ_SAY(adf_say_too_low, adj_key(side->key), height->value));
    if (adj_fraction_compare(adj_value_number(adj_run_input(run, "clearance")), room.number) < 0)
        adj_run_forbid(run, ADJ_SAY(adf_say_too_near, adj_key(side->key), room));
}

/* The friends lie between, so the range is at least the clearance on each side of them. */
static void judge_range(AdjRun *run, const AdjMember *firer)
{
    AdjValue clearance = adj_run_input(run, "clearance");
    AdjFraction least = adj_fraction_add(clearance.number, clearance.number);
    if (firer->distance.type != ADJ_VALUE_NONE && adj_fraction_compare(firer->distance.number, least) < 0)
        adj_run_forbid(run, ADJ_SAY(adf_say_no_room_over, clearance, adj_distance(least), firer->distance));
}

gboolean adf_judge_overhead(AdjRun *run, const AdjParty *firers, const AdfVolley *volley)
{
    AdjValue friends = adj_run_input_troops(run, "over");
    gboolean has_friends = friends.type != ADJ_VALUE_NONE;
    gboolean has_height = adj_run_input(run, "height").type != ADJ_VALUE_NONE;
    gboolean has_clearance = adj_run_input(run, "clearance").type != ADJ_VALUE_NONE;
    if (!has_friends && !has_height && !has_clearance)
        return FALSE;
    if (!has_friends || !has_height || !has_clearance) {
        adj_run_reject(run, _("Fire over friends needs all three of over=, height= and clearance=."));
        return FALSE;
    }

    gboolean is_canister = any_band_is(volley, "canister") || any_band_is(volley, "never");
    judge_firers(run, firers);
    if (is_canister)
        judge_canister(run, volley);
    judge_friends(run, firers, friends, is_canister);
    adj_work_heading(run->work, ADJ_SAY(adf_say_over_step, friends), ADJ_NO_KEY);
    judge_height_and_room(run, adj_army_side(run->state, firers->members[0].unit));
    for (guint i = 0; i < firers->count; i++)
        judge_range(run, &firers->members[i]);
    return is_canister;
}

/* Optional Canister Exception: each time, the friends check morale as if guns had fired into their rear. */
void adf_frighten_friends(AdjRun *run)
{
    AdjValue friends = adj_run_input_troops(run, "over");
    g_autofree AdfUnit *units = adf_units_listed(run, friends);
    adj_run_say(run, ADJ_SAY(adf_say_friends_check, friends));
    for (guint i = 0; i < adj_list_length(friends); i++) {
        units[i].subject = adf_subject_from_behind(run, adj_state_get(run->state, units[i].subject.key));
        adf_owe_check(run, &units[i], (AdjCheck){.cause = "canister-overhead"});
        adf_remember_check(run, &units[i], ADF_BY_FIRE);
    }
}
