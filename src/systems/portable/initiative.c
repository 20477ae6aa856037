/* Which side goes first this turn. */
#include <glib/gi18n-lib.h>

#include "systems/portable/turn.h"

typedef struct {
    const AdjCell *dice;
    AdjKey sides[2];
    AdjKey holder; /* keeps it on a tie */
} Contest;

typedef struct {
    int rolls[2];
    AdjKey winner;
} Progress;

typedef struct {
    const Contest *contest;
    int to_beat;
} Reply;

static int read_first(int roll, gconstpointer data)
{
    return roll;
}

static int read_second(int roll, gconstpointer data)
{
    const Reply *reply = data;
    return (int) (roll == reply->to_beat ? reply->contest->holder
                                         : reply->contest->sides[roll > reply->to_beat]);
}

static AdjMessage describe_second(int side, gconstpointer data)
{
    return ADJ_SAY(portable_say_need_initiative, adj_key((AdjKey) side));
}

static void roll(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const Contest *contest = setup;
    Progress *progress = data;
    if (adj_work_asks_book(work, ADJ_SAY_ONLY(portable_say_ask_initiative), &adj_winner, ADJ_NO_KEY) ||
        adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY) || adj_work_is_ahead(work))
        return;
    AdjMessage title = ADJ_SAY(portable_say_initiative_step, adj_key(contest->sides[index]));
    Reply reply = {contest, progress->rolls[0]};
    adj_work_heading(work, title, ADJ_NO_KEY);
    adj_work_throw(work,
                   &(AdjThrow){title, contest->dice->dice, contest->dice, index ? read_second : read_first,
                               index ? describe_second : NULL, .data = &reply},
                   &progress->rolls[index]);
}

static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const Contest *contest = setup;
    Progress *progress = data;
    progress->winner = (AdjKey) read_second(progress->rolls[1], &(Reply){contest, progress->rolls[0]});
    if (adj_work_is_ahead(work))
        return;
    adj_work_heading(work, ADJ_SAY_ONLY(adj_say_outcome_step), ADJ_NO_KEY);
    if (progress->rolls[0] > 0 && progress->rolls[0] == progress->rolls[1])
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(portable_say_tie_keeps), adj_key(contest->holder));
    progress->winner =
        adj_value_key(adj_work_quantity(work, &adj_winner, ADJ_NO_KEY, adj_key(progress->winner)));
}

static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    AdjKey side = ((const Progress *) data)->winner;
    outcomes[0] = (AdjOutcome){&adj_winner, adj_key(side), side != ((const Contest *) setup)->sides[0]};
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
    adj_plan_step(plan, roll, 0, NULL);
    adj_plan_step(plan, roll, 1, NULL);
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
