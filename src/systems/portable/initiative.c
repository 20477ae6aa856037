/* Which side goes first this turn. */
#include <glib/gi18n-lib.h>

#include "systems/portable/turn.h"

enum { FIRST, SECOND };

typedef struct {
    const AdjCell *dice;
    AdjKey sides[2];
    AdjKey holder; /* keeps it on a tie */
} Contest;

typedef struct {
    int rolls[2];
    AdjKey by_the_dice;
    AdjKey winner; /* the same side, or the umpire's */
} Progress;

static AdjRollResult goes_to(AdjKey side)
{
    return (AdjRollResult){adj_key(side), .meaning = ADJ_SAY(portable_say_need_initiative, adj_key(side))};
}

/* The first side's roll only sets the mark. The second's decides. */
static void roll(AdjWork *work, gconstpointer setup, gpointer data, guint side)
{
    const Contest *contest = setup;
    Progress *progress = data;
    adj_work_asks_book(work, ADJ_SAY_ONLY(portable_say_ask_initiative), &adj_winner, ADJ_NO_KEY);
    if (adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY) || adj_work_is_ahead(work))
        return;
    AdjMessage title = ADJ_SAY(portable_say_initiative_step, adj_key(contest->sides[side]));
    adj_work_heading(work, title, ADJ_NO_KEY);
    const AdjRollBand reply[] = {
        {progress->rolls[FIRST] - 1, goes_to(contest->sides[FIRST])},
        {progress->rolls[FIRST], goes_to(contest->holder)},
        {ADJ_OR_MORE, goes_to(contest->sides[SECOND])},
    };
    AdjRollTable table = {title, contest->dice, .bands = side == SECOND ? reply : NULL};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    progress->rolls[side] = rolled->reading.total;
    if (side == SECOND)
        progress->by_the_dice = adj_value_key(rolled->value);
}

static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const Contest *contest = setup;
    Progress *progress = data;
    if (adj_work_is_ahead(work))
        return;
    adj_work_heading(work, ADJ_SAY_ONLY(adj_say_outcome_step), ADJ_NO_KEY);
    if (progress->rolls[FIRST] > 0 && progress->rolls[FIRST] == progress->rolls[SECOND])
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(portable_say_tie_keeps), adj_key(contest->holder));
    progress->winner =
        adj_value_key(adj_work_quantity(work, &adj_winner, ADJ_NO_KEY, adj_key(progress->by_the_dice)));
}

static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const Contest *contest = setup;
    const Progress *progress = data;
    outcomes[0] =
        (AdjOutcome){&adj_winner, adj_key(progress->winner), progress->winner != contest->sides[FIRST]};
    return 1;
}

static void initiative(AdjRun *run)
{
    const AdjRecord *first = adj_state_next(run->state, NULL, ADJ_WHO_SIDE);
    const AdjRecord *second = first ? adj_state_next(run->state, first, ADJ_WHO_SIDE) : NULL;
    if (!second) {
        adj_run_reject(run, "%s", _("It takes two sides to roll for the initiative."));
        return;
    }
    if (adj_sequence_side(run->context, adj_sequence_phase(run->context)))
        adj_run_warn(run, ADJ_SAY_ONLY(portable_say_initiative_too_late));
    if (adj_record_flag(adj_state_game(run->state), PORTABLE_INITIATIVE_ROLLED))
        adj_run_warn(run, ADJ_SAY(portable_say_initiative_rolled, adj_key(ADJ_GAME_KEY)));
    adj_run_set(run, ADJ_GAME_KEY, PORTABLE_INITIATIVE_ROLLED, adj_flag(TRUE));

    AdjPlan *plan = adj_plan_new(run, report);
    Contest *contest = adj_plan_alloc(plan, sizeof *contest);
    *contest = (Contest){adj_charts_value(run->charts, "dice", "initiative"),
                         {first->key, second->key},
                         portable_initiative(run->state)};
    Progress progress = {0};
    adj_plan_step(plan, roll, FIRST, NULL);
    adj_plan_step(plan, roll, SECOND, NULL);
    adj_plan_step(plan, decide, 0, NULL);
    if (!adj_plan_play(plan, run, contest, &progress, sizeof progress))
        return;
    adj_run_set(run, ADJ_GAME_KEY, PORTABLE_INITIATIVE, adj_key(progress.winner));
    adj_run_say(run, ADJ_SAY(portable_say_has_initiative, adj_key(progress.winner)));
}

static const AdjQuantity *const quantities[] = {&adj_winner, NULL};

const AdjProcedure portable_initiative_procedure = {
    .verb = "initiative",
    .short_verb = "i",
    .label = N_("Initiative"),
    .help = N_("Each side rolls, and the higher goes first this turn."),
    .example = "initiative roll 4 2",
    .is_public = TRUE,
    .source = ADJ_STAND_IN,
    .quantities = quantities,
    .resolve = initiative,
};
