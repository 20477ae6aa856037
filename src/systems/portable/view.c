/* Units and sides as the roster draws them, and what is due. */
#include <glib/gi18n-lib.h>

#include "engine/kit/successors.h"
#include "systems/portable/turn.h"
#include "systems/portable/unit.h"

static void view_side(const AdjContext *context, const AdjRecord *side, AdjView *view)
{
    PortableLosses losses = portable_losses(context, side);
    if (losses.is_exhausted)
        adj_view_add_badge(view, "exhausted", ADJ_TONE_DANGER, g_strdup(_("Exhausted")));
    else
        adj_view_add_badge(view, NULL, ADJ_TONE_PLAIN,
                           g_strdup_printf(_("Lost %d, limit %d"), losses.lost, losses.limit));
}

void portable_view(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    if (record->who == ADJ_WHO_SIDE && adj_context_knows(context, record))
        view_side(context, record, view);
    if (!(record->who & ADJ_WHO_TROOPS) || adj_record_flag(record, ADJ_UNIT_REMOVED))
        return;
    view->guns = (int) adj_list_length(adj_record_get(record, ADJ_UNIT_GUNS));
    adj_view_add_row_badge(view, context, record, ADJ_UNIT_MORALE, ADJ_TONE_CAUTION);
    adj_view_badge_if(view, adj_record_flag(record, PORTABLE_FELL_BACK), "fell-back", ADJ_TONE_PLAIN,
                      _("Fell back"));
    if (record->who == ADJ_WHO_CAVALRY)
        adj_view_add_row_badge(view, context, record, ADJ_UNIT_FORMATION, ADJ_TONE_PLAIN);
}

/* Each unit has an item of its own, as each has its own neighbours. */
static void list_rallies(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty rally = {ADJ_DUE_MUST, N_("Rally"), .verb = "rally"};
    static const AdjDuty retreat = {ADJ_DUE_MAY, N_("Fall Back"), .verb = "retreat"};
    const AdjState *state = context->state;
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(state, unit, ADJ_WHO_TROOPS, ADJ_UNIT_MORALE));) {
        if (portable_owes_rally(context, unit))
            adj_due_add(due, &rally, unit, ADJ_SAY(portable_say_due_rally, adj_key(unit->key)));
    }
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(state, unit, ADJ_WHO_TROOPS, PORTABLE_MAY_RETREAT));) {
        AdjValue back = adj_record_get(unit, PORTABLE_MAY_RETREAT);
        if (!portable_owes_rally(context, unit) && adj_unit_is_present(state, unit))
            adj_due_add(due, &retreat, unit, ADJ_SAY(portable_say_due_retreat, adj_key(unit->key), back));
    }
}

static gboolean waits_to_enter(const AdjContext *context, const AdjRecord *unit)
{
    return adj_sequence_enters_now(context, unit) && (unit->who & ADJ_WHO_TROOPS) &&
           !adj_did_this_turn(unit, ADJ_DEED_MOVED) && !portable_is_time_for(context, unit, PORTABLE_ACTION);
}

static void list_arrivals(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty enter = {ADJ_DUE_MAY, N_("Enter"), .verb = "move"};
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(context->state, unit, ADJ_WHO_UNIT, ADJ_UNIT_ARRIVES));)
        if (adj_sequence_enters_now(context, unit) && !adj_did_this_turn(unit, ADJ_DEED_MOVED) &&
            portable_is_time_for(context, unit, PORTABLE_ACTION) &&
            !adj_record_flag(unit, PORTABLE_FELL_BACK))
            adj_due_add(due, &enter, unit, ADJ_SAY(adj_say_due_entry, adj_key(unit->key)));
    adj_due_add_arrivals(due, waits_to_enter);
}

/* The last side that is still fresh may claim the battle. */
static void list_the_end(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty end = {ADJ_DUE_MAY, N_("End"), .verb = "end"};
    const AdjRecord *sides[2] = {NULL, NULL}; /* by whether it is exhausted */
    int n_fresh = 0;
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));) {
        gboolean is_exhausted = portable_losses(context, side).is_exhausted;
        sides[is_exhausted] = side;
        n_fresh += !is_exhausted;
    }
    if (sides[TRUE] && n_fresh <= 1)
        adj_due_add(due, &end, sides[FALSE],
                    sides[FALSE] ? ADJ_SAY(portable_say_due_exhausted, adj_key(sides[TRUE]->key))
                                 : ADJ_SAY_ONLY(portable_say_due_all_exhausted));
}

static gboolean sides_have_troops(const AdjState *state)
{
    guint n_sides = 0;
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        n_sides += adj_state_count_under(state, side->key, ADJ_WHO_TROOPS) > 0;
    return n_sides > 1;
}

void portable_list_due(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty initiative = {ADJ_DUE_MUST, N_("Roll"), .verb = "initiative"};
    const AdjRecord *game = adj_state_game(context->state);
    if (adj_record_is(game, ADJ_GAME_PHASE, "initiative") && sides_have_troops(context->state) &&
        !adj_record_flag(game, PORTABLE_INITIATIVE_ROLLED))
        adj_due_add(due, &initiative, NULL, ADJ_SAY_ONLY(portable_say_due_initiative));
    static const AdjDuty check = {ADJ_DUE_MUST, N_("Test"), .verb = "morale"};
    adj_due_add_checks(due, &check, NULL);
    list_rallies(context, due);
    list_arrivals(context, due);
    adj_due_add_successors(due);
    list_the_end(context, due);
}
