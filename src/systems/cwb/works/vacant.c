/* Breastworks that have been left empty. They stand until a movement phase ends, so a relief can enter them.
 */
#include <glib/gi18n-lib.h>

#include "systems/cwb/works/works.h"

enum { LEFT_BY, FACING, HEX, N_FIELDS };

static const AdjField fields[N_FIELDS] = {
    [LEFT_BY] = {"left_by", N_("Left by"), ADJ_TYPE_WHO,
                 ADJ_FIELD_PUBLIC | ADJ_FIELD_LIST | ADJ_FIELD_OF_THE_DAY,
                 .takes = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [FACING] = {"facing", N_("Facing"), ADJ_TYPE_WORD, ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL,
                .choices = cwb_facing_choices},
    [HEX] = {"hex", N_("Hex"), ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL},
};

const AdjKind cwb_vacant_kind = {"vacant-works", .own = fields, .n_own = N_FIELDS};

/* Any of those who held them when the order was given serves to name them. */
void cwb_vacate_breastworks(AdjRun *run, const AdjRecord *last_holder)
{
    AdjValue left_by = cwb_holders_before(run, last_holder->key);
    AdjRecord *vacant = adj_run_create(run, &cwb_vacant_kind);
    adj_record_set(vacant, LEFT_BY, left_by);
    adj_record_set(vacant, FACING, adj_record_get(last_holder, CWB_FACING));
    adj_record_set(vacant, HEX, adj_record_get(last_holder, CWB_HEX));
    adj_run_say(run, ADJ_SAY(cwb_say_breastworks_left, left_by));
}

const AdjRecord *cwb_vacated_by(const AdjState *state, AdjKey unit)
{
    const AdjRecord *latest = NULL;
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));) {
        if (record->kind == &cwb_vacant_kind &&
            adj_list_contains(adj_record_get(record, LEFT_BY), adj_key(unit)))
            latest = record;
    }
    return latest;
}

void cwb_take_vacant(AdjRun *run, AdjKey unit, const AdjRecord *vacant)
{
    adj_run_set(run, unit, ADJ_UNIT_COVER, adj_word("breastworks"));
    adj_run_set(run, unit, CWB_FACING, adj_record_get(vacant, FACING));
    adj_run_set(run, unit, CWB_HEX, adj_record_get(vacant, HEX));
    adj_run_discard(run, vacant->key);
}

/* A move that was entered out of its phase still stands for a movement phase. */
static gboolean is_lost_now(const AdjContext *context, const AdjRecord *vacant)
{
    if (adj_sequence_phase_is(context, "movement"))
        return TRUE;
    AdjValue left_by = adj_record_get(vacant, LEFT_BY);
    for (guint i = 0; i < adj_list_length(left_by); i++) {
        const AdjRecord *holder = adj_state_get(context->state, adj_value_key(adj_list_item(left_by, i)));
        if (holder && adj_did_this_phase(holder, ADJ_DEED_MOVED))
            return TRUE;
    }
    return FALSE;
}

void cwb_vacant_upkeep(AdjRun *run)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));) {
        if (record->kind != &cwb_vacant_kind || !is_lost_now(run->context, record))
            continue;
        adj_run_say(run, ADJ_SAY(cwb_say_breastworks_lost, adj_record_get(record, LEFT_BY)));
        adj_run_discard(run, record->key);
    }
}
