/* What a table of the umpire's book does to a unit. */
#include "engine/book/blow.h"

#include "engine/kit/checks.h"
#include "systems/cwb/combat/outcome.h"

static void run_low(AdjRun *run, const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_REGIMENT) || adj_record_choice(unit, CWB_AMMO) == CWB_AMMO_LOW)
        return;
    adj_record_set_choice(adj_run_edit(run, unit->key), CWB_AMMO, CWB_AMMO_LOW);
    adj_run_say(run, ADJ_SAY(cwb_say_runs_low, adj_key(unit->key)));
}

/* A brigade has no stands, so one is a strength point. */
void cwb_suffer(AdjRun *run, const AdjRecord *unit, const AdjBlow *blow)
{
    adj_run_recover(run, unit->key, blow->recovered);

    CwbStack stack;
    cwb_stack_of_one(run, adj_run_record(run, unit->key), &stack);
    CwbCondition condition = cwb_stack_start(&stack);
    int losses = MAX(blow->hits - blow->saves, 0) + blow->stands;
    condition.lost[0] = (gint16) CLAMP(losses, 0, stack.units[0].ranks);
    cwb_straggle(&stack, &condition, blow->stragglers);
    condition.morale = (guint8) adj_blow_rung(blow, run->charts, stack.morale);
    /* Blood lust is a result of its own, and not a step above normal. */
    if (stack.morale != CWB_BLOOD_LUST)
        condition.morale = MAX(condition.morale, CWB_NORMAL);
    if (stack.n_leaders > 0)
        condition.fates[0] = (guint8) blow->fate;
    cwb_announce(run, &stack, &condition);

    if (adj_record_flag(adj_run_record(run, unit->key), ADJ_UNIT_REMOVED))
        return;
    if (blow->ammunition > 0)
        run_low(run, unit);
    if (blow->checks) {
        adj_run_owe_check(run, &stack.units[0].subject,
                          (AdjCheck){.losses = condition.lost[0], .modifier = blow->check_modifier});
        adj_run_say(run, ADJ_SAY(adj_say_must_check, adj_key(unit->key)));
    }
}
