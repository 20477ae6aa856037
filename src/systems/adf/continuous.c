#include "systems/adf/continuous.h"

#include "systems/adf/actions.h"

/* A check on the way may have disordered a unit that set out in good order. */
static gboolean set_out_in_good_order(const AdjRun *run, const AdjRecord *unit)
{
    AdfMorale morale = adj_morale_of(run->charts, unit);
    if (morale == ADF_GOOD)
        return TRUE;
    return morale != ADF_ROUTED && adj_run_word_is_for(run, "checked", unit) &&
           adj_record_flag(unit, ADF_LOST_ORDER);
}

/* Optional rules, Continuous Movement: it is for the better grades alone, in good order, and they must do
 * nothing else in the turn. */
AdjMessage adf_cannot_move_continuously(const AdjRun *run, const AdjRecord *unit)
{
    const AdjHeading *grade = adj_grade_of(run->charts, unit);
    if (!adj_cell_int(adj_row_cell(grade, "continuous")))
        return ADJ_SAY(adf_say_continuous_grade, adj_key(unit->key), grade->term);
    if (!set_out_in_good_order(run, unit))
        return ADJ_SAY(adf_say_continuous_order, adj_key(unit->key));
    if (adf_has_acted(unit))
        return ADJ_SAY(adf_say_continuous_acted, adj_key(unit->key));
    return ADJ_NO_MESSAGE;
}

static gboolean has_checked(const AdjRun *run, const AdjRecord *unit)
{
    return adj_did_this_phase(unit, ADJ_DEED_CHECKED) || adj_run_word_is_for(run, "checked", unit);
}

/* Continuous Movement: the unit gains an extra move, unless it has had to check morale. */
const char *adf_continuous_moves(const AdjRun *run, const AdjRecord *unit)
{
    return has_checked(run, unit) ? "checked" : "continuous";
}

void adf_remember_continuous_move(AdjRun *run, const AdjRecord *unit, AdfMarch march, AdjValue distance)
{
    AdfMarch cut_short = march;
    cut_short.moves = "checked";
    AdjFraction at_stake = adj_fraction_subtract(distance.number, adf_reach(run, unit, cut_short));
    adj_run_set(run, unit->key, ADF_MARCHED, adj_flag(TRUE));
    if (at_stake.num > 0 && !has_checked(run, unit))
        adj_run_set(run, unit->key, ADF_THIRD_MOVE, adj_distance(at_stake));
}

/* Continuous Movement: a check of any kind on the way costs the extra move, whether it is passed or not. */
void adf_forfeit_extra_move(AdjRun *run, const AdjRecord *unit)
{
    if (!adj_record_has(unit, ADF_THIRD_MOVE))
        return;
    adj_run_say(run,
                ADJ_SAY(adf_say_loses_third_move, adj_key(unit->key), adj_record_get(unit, ADF_THIRD_MOVE)));
    adj_run_set(run, unit->key, ADF_THIRD_MOVE, ADJ_NONE);
}
