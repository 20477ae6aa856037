/* A fallen leader is replaced at once: from below if he led a corps or the army, otherwise by a new man. */
#include <glib/gi18n-lib.h>

#include "engine/army/enlist.h"
#include "engine/army/labels.h"
#include "engine/orders/orders.h"
#include "systems/cwb/cwb.h"

/* Several leaders can fall in one order, so this goes by the drafts. The senior is the first on the roster.
 */
static const AdjRecord *senior_leader(const AdjRun *run, AdjKey formation, AdjWho level)
{
    for (AdjKey key = ADJ_GAME_KEY; key < run->next_key; key++) {
        const AdjRecord *leader = adj_run_record(run, key);
        if (!leader || leader->who != ADJ_WHO_LEADER || !adj_unit_is_present(run->state, leader))
            continue;
        const AdjRecord *led = adj_army_parent(run->state, leader);
        if (led->who == level && (led->key == formation || adj_record_key(led, ADJ_PARENT) == formation))
            return leader;
    }
    return NULL;
}

static gboolean has_troops(const AdjRun *run, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) troops = adj_army_members(run->state, formation, ADJ_WHO_TROOPS);
    for (guint i = 0; i < troops->len; i++)
        if (!adj_record_flag(adj_run_record(run, adj_records_get(troops, i)->key), ADJ_UNIT_REMOVED))
            return TRUE;
    return FALSE;
}

static void appoint(AdjRun *run, const AdjRecord *formation)
{
    g_autoptr(AdjLabels) labels = adj_labels_new(run);
    AdjValue label = adj_labels_within(labels, formation->key);
    AdjValue rating = adj_charts_value(run->charts, "command", "replacement")->value;
    g_autofree char *name = g_strdup_printf("Replacement %s", label.text);
    AdjRecord *leader = adj_run_create(run, &cwb_system.unit);
    adj_record_set(leader, ADJ_NAME, adj_text(name));
    adj_record_set(leader, ADJ_PARENT, adj_key(formation->key));
    adj_record_set(leader, ADJ_UNIT_LABEL, label);
    adj_record_set_choice(leader, ADJ_UNIT_ARM, ADJ_LEADER);
    adj_record_set(leader, ADJ_UNIT_RATING, rating);
    adj_enlist_check_limit(run);
    adj_run_say(run, ADJ_SAY(cwb_say_leader_replaced, adj_key(formation->key), label, rating));
}

/* Gives the formation that is left without a leader in its turn, or NULL. */
static const AdjRecord *fill_post(AdjRun *run, const AdjRecord *formation)
{
    if (formation->who != ADJ_WHO_SIDE)
        adj_run_set(run, formation->key, CWB_LEADER_LOST, adj_flag(TRUE));
    const AdjRecord *heir = NULL;
    for (AdjWho level = formation->who; !heir && level <= ADJ_WHO_DIVISION; level <<= 1)
        heir = senior_leader(run, formation->key, level);
    if (!heir) {
        if (has_troops(run, formation))
            appoint(run, formation);
        return NULL;
    }
    const AdjRecord *vacated = adj_army_parent(run->state, heir);
    adj_run_set(run, heir->key, ADJ_PARENT, adj_key(formation->key));
    adj_run_say(run, ADJ_SAY(cwb_say_takes_command, adj_key(heir->key), adj_key(formation->key)));
    return vacated == formation ? NULL : vacated;
}

void cwb_leader_falls(AdjRun *run, AdjKey leader)
{
    const AdjRecord *post = adj_army_parent(run->state, adj_run_record(run, leader));
    adj_remove_unit(run, leader);
    while (post && post->who != ADJ_WHO_BRIGADE)
        post = fill_post(run, post);
}
