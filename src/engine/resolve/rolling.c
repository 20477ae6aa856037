/* The door for dice, and the three things behind it: the table's rolls, the app's, and every outcome. */
#include "engine/resolve/work-private.h"

#include <glib/gi18n-lib.h>

#include "engine/phrases.h"
#include "engine/resolve/given-roll.h"
#include "engine/wording.h"

/* ---- Every outcome ---- */

static AdjBranch *branch_for(GArray *branches, const AdjThrow *throw, const AdjThrowClass *class)
{
    AdjRollResult result = adj_throw_result(throw, class->total, class->met);
    AdjBranch branch = {class->total, result.value, result.side_effect, .met = class->met};
    for (guint i = branches->len; i > 0; i--) {
        AdjBranch *known = &g_array_index(branches, AdjBranch, i - 1);
        if (known->side_effect == branch.side_effect && known->met == branch.met &&
            adj_value_equal(known->value, branch.value))
            return known;
    }
    g_array_append_val(branches, branch);
    return &g_array_index(branches, AdjBranch, branches->len - 1);
}

static void find_branches(AdjWork *work, const AdjThrow *throw, GArray *branches)
{
    const GArray *classes = adj_throw_cache_classes(work->throws, throw);
    AdjBranch *branch = NULL;
    int alike = 0;
    for (guint i = 0; i < classes->len; i++) {
        const AdjThrowClass *class = &g_array_index(classes, AdjThrowClass, i);
        if (class->chance <= 0)
            continue;
        if (!branch || class->total > alike || class->met != branch->met) {
            branch = branch_for(branches, throw, class);
            alike = adj_throw_alike_up_to(throw, class->total);
        }
        branch->chance += class->chance;
    }
}

static guint count_made(const AdjWork *work)
{
    return work->made ? work->made->len : 0;
}

/* A roll's branches are found the first time that a path comes to it. */
static AdjThrowClass fall_on_the_path(AdjWork *work, const AdjThrow *throw)
{
    guint place = work->n_rolls++;
    if (place < count_made(work))
        return g_array_index(work->made, AdjThrowClass, place);

    place -= count_made(work);
    if (place == work->forks->len)
        g_array_append_val(work->forks,
                           ((AdjFork){.branches = g_array_new(FALSE, FALSE, sizeof(AdjBranch))}));
    AdjFork *fork = &g_array_index(work->forks, AdjFork, place);
    if (place == work->n_forks) {
        work->n_forks++;
        fork->taken = 0;
        find_branches(work, throw, g_array_set_size(fork->branches, 0));
    }
    const AdjBranch *branch = &g_array_index(fork->branches, AdjBranch, fork->taken);
    return (AdjThrowClass){branch->natural, .met = branch->met};
}

gboolean adj_work_tries_every_roll(const AdjWork *work)
{
    return !work->ruling && work->n_rolls >= count_made(work);
}

/* ---- The players' rolls, and the app's ---- */

static AdjPrompt *wait_for(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    AdjPrompt prompt = {question,
                        .needs = g_array_new(FALSE, FALSE, sizeof(AdjNeed)),
                        .quantity = quantity,
                        .subject = subject == work->principal ? ADJ_NO_KEY : subject,
                        .n_lines = work->ruling->entry->lines->len,
                        .naturals = g_array_new(FALSE, FALSE, sizeof(AdjNaturalNeed)),
                        .in_doubt = g_array_new(FALSE, FALSE, sizeof(int))};
    AdjPrompt *added = g_memdup2(&prompt, sizeof prompt);
    g_ptr_array_add(work->ruling->asked, added);
    work->ruling->prompt = g_ptr_array_index(work->ruling->asked, 0);
    work->is_ahead = TRUE;
    return added;
}

static const AdjGivenRoll *next_given(const AdjWork *work)
{
    guint made = work->ruling->entry->rolls->len;
    return made < work->order->rolls->len ? &g_array_index(work->order->rolls, AdjGivenRoll, made) : NULL;
}

static AdjMessage roll_label(const AdjRoll *roll)
{
    g_autofree char *name = adj_dice_to_text(roll->dice);
    if (roll->dice.reading == ADJ_DICE_POOL)
        return (AdjMessage){roll->by_app ? &adj_say_app_pool : &adj_say_table_pool,
                            {adj_word(name), adj_int(roll->dice.succeeds_on)}};
    return (AdjMessage){roll->by_app ? &adj_say_app_roll : &adj_say_table_roll, {adj_word(name)}};
}

static void keep_roll(AdjWork *work, const AdjThrow *throw, const AdjRoll *roll)
{
    g_array_append_val(work->ruling->entry->rolls, *roll);
    adj_work_line(work, ADJ_LINE_ROLL, roll_label(roll), adj_int(roll->value), throw->table->dice);
    if (roll->faces.count > 0) {
        g_autofree char *faces = adj_faces_to_text(&roll->faces);
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adj_say_faces), adj_text(faces));
    }
}

char *adj_prompt_name(const AdjContext *context, const AdjPrompt *prompt)
{
    const AdjRecord *roller = adj_state_get(context->state, prompt->roller);
    g_autofree char *title = adj_word_title(context, &prompt->question);
    if (!roller || !(roller->who & ADJ_WHO_UNIT))
        return g_steal_pointer(&title);
    /* Translators: what a roll is for, and the label of the unit that makes it. */
    return g_strdup_printf(C_("roll", "%s (%s)"), title, adj_record_label(roller));
}

static char *name_of(const AdjWork *work, const AdjThrow *throw)
{
    return adj_prompt_name(work->context, &(AdjPrompt){throw->asked_as, .roller = adj_throw_roller(throw)});
}

/* FALSE if it is refused. */
static gboolean take_given(AdjWork *work, const AdjThrow *throw, const AdjGivenRoll *given, AdjRoll *roll)
{
    g_autofree char *name = name_of(work, throw);
    guint place = work->ruling->entry->rolls->len + 1;
    char *problem = adj_given_roll_read(given, throw, name, place, roll);
    if (!problem)
        return TRUE;
    if (work->ruling->status != ADJ_RULING_MISTAKEN)
        work->ruling->refused_roll = place;
    adj_ruling_reject(work->ruling, problem);
    return FALSE;
}

/* FALSE in a preview, which rolls nothing. */
static gboolean throw_for_the_table(const AdjWork *work, const AdjThrow *throw, AdjRoll *roll)
{
    if (work->terms.preview)
        return FALSE;
    AdjFaces faces = adj_dice_throw_faces(throw->dice, work->terms.luck, work->ruling->entry->rolls->len);
    roll->value = adj_dice_total(throw->dice, &faces);
    roll->by_app = TRUE;
    if (adj_throw_reads_faces(throw))
        roll->faces = faces;
    return TRUE;
}

static void prompt_for(AdjWork *work, const AdjThrow *throw, gboolean has_a_roll)
{
    gboolean is_from_book = work->terms.dice == ADJ_DICE_BOOK;
    gboolean asks_book = is_from_book && !has_a_roll && !throw->is_apart;
    AdjPrompt *prompt =
        wait_for(work, throw->asked_as, asks_book ? throw->table->decides : NULL, throw->table->subject);
    prompt->dice = throw->dice;
    prompt->roller = adj_throw_roller(throw);
    prompt->is_owed = work->is_foreseeing;
    if (!prompt->quantity)
        adj_throw_foretell(throw, prompt);
    work->is_gathering = !is_from_book && work->ruling->asked->len < ADJ_MOST_ASKED;
}

/* Asks for a later roll with the first that is missing. Rolls are given in their order, so one that a mend
 * has kept ends those that can be asked. */
static void gather(AdjWork *work, const AdjThrow *throw)
{
    if (work->is_gathering && work->old_rolls && adj_old_rolls_take(work->old_rolls, throw, &(AdjRoll){0}))
        work->is_gathering = FALSE;
    if (work->is_gathering)
        prompt_for(work, throw, FALSE);
}

static gboolean is_left_to_the_app(const AdjWork *work, const AdjThrow *throw)
{
    if (work->terms.dice == ADJ_DICE_BOOK)
        return throw->is_apart && throw->table->apart.is_stand_in;
    return work->terms.dice == ADJ_DICE_ROLL;
}

/* The roll that the order gives, or that a mend keeps, or that the app makes. FALSE when it must be asked. */
static gboolean find_roll(AdjWork *work, const AdjThrow *throw, AdjRoll *roll)
{
    const AdjGivenRoll *given = next_given(work);
    AdjRoll old;
    gboolean has_old = work->old_rolls && adj_old_rolls_take(work->old_rolls, throw, &old);
    if (has_old && !given) {
        *roll = old;
        return TRUE;
    }
    *roll = (AdjRoll){throw->dice, .by_app = given && given->by_app, .question = throw->question};
    if (given && !given->pending)
        return take_given(work, throw, given, roll);
    return (given || is_left_to_the_app(work, throw)) && throw_for_the_table(work, throw, roll);
}

/* Whether the table asks for no more dice than can be thrown. If it does, the order is refused. */
static gboolean can_be_thrown(AdjWork *work, const AdjThrow *throw)
{
    const AdjRollTable *table = throw->table;
    int count = (int) MIN((gint64) table->dice->dice.count * table->times, G_MAXINT);
    int most = table->is_pool ? ADJ_MAX_POOL : ADJ_MAX_DICE;
    if (count <= most)
        return TRUE;
    if (work->ruling) {
        g_autofree char *name = name_of(work, throw);
        adj_ruling_reject(
            work->ruling,
            g_strdup_printf(_("%s: that is %d dice, and no more than %d can be thrown at once."), name, count,
                            most));
        work->is_ahead = TRUE;
    }
    return FALSE;
}

/* How the dice fall. FALSE while they are still to be thrown. */
static gboolean throw_dice(AdjWork *work, const AdjThrow *throw, AdjThrowClass *fall)
{
    if (!work->ruling) {
        *fall = fall_on_the_path(work, throw);
        return TRUE;
    }
    if (work->is_ahead) {
        gather(work, throw);
        return FALSE;
    }

    AdjRoll roll;
    if (!find_roll(work, throw, &roll)) {
        prompt_for(work, throw, next_given(work) != NULL);
        return FALSE;
    }
    keep_roll(work, throw, &roll);
    AdjNaturalSet in_doubt = 0;
    *fall = (AdjThrowClass){roll.value, .met = adj_throw_met(throw, &roll, &in_doubt)};
    if (work->falls)
        g_array_append_val(work->falls, *fall);
    return TRUE;
}

const AdjRolled *adj_work_roll(AdjWork *work, const AdjRollTable *table)
{
    AdjRolled *rolled = &work->rolled;
    *rolled = (AdjRolled){.value = table->decides ? adj_work_overrule(work, table->decides, table->subject)
                                                  : ADJ_NONE};
    rolled->is_given = table->is_given || rolled->value.type != ADJ_VALUE_NONE;
    AdjThrow throw;
    if (!adj_throw_init(&throw, table, rolled->is_given))
        return rolled;
    if (!can_be_thrown(work, &throw))
        return NULL;

    AdjThrowClass fall = {0};
    if (throw.dice.count > 0 && !throw_dice(work, &throw, &fall))
        return NULL;
    rolled->reading = adj_throw_locate(&throw, fall.total, fall.met);
    if (!rolled->is_given) {
        AdjRollResult result = adj_throw_result(&throw, fall.total, fall.met);
        rolled->value = result.value;
        rolled->side_effect = result.side_effect;
    }
    return rolled;
}

gboolean adj_work_foresees(AdjWork *work)
{
    work->is_foreseeing = work->is_gathering && !work->old_rolls;
    return work->is_foreseeing;
}

void adj_work_show_cell(AdjWork *work, const AdjRolled *rolled, AdjMessage label)
{
    const AdjCell *cell = rolled->reading.cell;
    if (cell)
        adj_work_line(work, ADJ_LINE_FACT, label, cell->value, cell);
}

gboolean adj_work_asks_book(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    if (!work->ruling || work->is_ahead || work->terms.dice != ADJ_DICE_BOOK ||
        adj_work_is_overruled(work, quantity, subject))
        return FALSE;
    wait_for(work, question, quantity, subject);
    return TRUE;
}
