/* The door for dice, and the three things behind it: the table's rolls, the app's, and every outcome. */
#include "engine/resolve/work-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/phrases.h"

static void find_branches(AdjWork *work, const AdjThrow *dice)
{
    if (!work->chances || memcmp(&work->dice, &dice->dice, sizeof work->dice) != 0) {
        g_free(work->chances);
        work->dice = dice->dice;
        work->chances = adj_dice_chances(dice->dice);
    }
    for (int total = adj_dice_lowest(dice->dice); total <= adj_dice_highest(dice->dice); total++) {
        if (!adj_dice_can_show(dice->dice, total))
            continue;
        AdjBranch branch = {total, dice->read(total, dice->data), work->chances[total]};
        guint i = work->branches->len;
        while (i > 0 && g_array_index(work->branches, AdjBranch, i - 1).outcome != branch.outcome)
            i--;
        if (i > 0)
            g_array_index(work->branches, AdjBranch, i - 1).chance += branch.chance;
        else
            g_array_append_val(work->branches, branch);
    }
}

static void list_needs(const AdjThrow *dice, GArray *needs)
{
    for (int total = adj_dice_lowest(dice->dice); total <= adj_dice_highest(dice->dice); total++) {
        if (!adj_dice_can_show(dice->dice, total))
            continue;
        AdjNeed need = {total, total, dice->describe(dice->read(total, dice->data), dice->data)};
        AdjNeed *last = needs->len ? &g_array_index(needs, AdjNeed, needs->len - 1) : NULL;
        if (last && adj_message_equal(&last->result, &need.result))
            last->highest = total;
        else
            g_array_append_val(needs, need);
    }
}

static AdjPrompt *wait_for(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    AdjPrompt prompt = {question, .needs = g_array_new(FALSE, FALSE, sizeof(AdjNeed)), .quantity = quantity,
                        .subject = subject == work->principal ? ADJ_NO_KEY : subject};
    work->is_ahead = TRUE;
    return work->ruling->prompt = g_memdup2(&prompt, sizeof prompt);
}

static const AdjGivenRoll *next_given(const AdjWork *work)
{
    guint made = work->ruling->entry->rolls->len;
    return made < work->order->rolls->len ? &g_array_index(work->order->rolls, AdjGivenRoll, made) : NULL;
}

static void keep_roll(AdjWork *work, const AdjThrow *dice, AdjRoll roll)
{
    g_autofree char *name = adj_dice_to_text(dice->dice);
    g_array_append_val(work->ruling->entry->rolls, roll);
    AdjMessage label = {roll.by_app ? &adj_say_app_roll : &adj_say_table_roll, {adj_word(name)}};
    adj_work_line(work, ADJ_LINE_ROLL, label, adj_int(roll.value), dice->cell);
}

static void refuse_roll(AdjWork *work, AdjDice dice, int total)
{
    g_autofree char *name = adj_dice_to_text(dice);
    guint place = work->ruling->entry->rolls->len + 1;
    adj_ruling_reject(
        work->ruling,
        dice.reading == ADJ_DICE_TENS_UNITS
            ? g_strdup_printf(_("Roll %u cannot be %d: read as tens and units, each die shows 1 to %d."),
                              place, total, dice.sides)
            : g_strdup_printf(_("Roll %u cannot be %d: %s can show only %d to %d."), place, total, name,
                              adj_dice_lowest(dice), adj_dice_highest(dice)));
}

gboolean adj_work_roll(AdjWork *work, const AdjThrow *dice, int *total)
{
    if (!work->ruling) {
        if (work->branch == 0)
            find_branches(work, dice);
        *total = g_array_index(work->branches, AdjBranch, work->branch).total;
        return TRUE;
    }
    if (work->is_ahead)
        return FALSE;

    const AdjGivenRoll *given = next_given(work);
    const AdjRoll *old = work->old_rolls ? adj_old_rolls_take(work->old_rolls, dice) : NULL;
    AdjGivenRoll kept = {.value = old ? old->value : 0, .by_app = old && old->by_app};
    if (old && !given)
        given = &kept;
    gboolean is_the_apps = given ? given->pending : work->terms.dice == ADJ_DICE_ROLL;
    AdjRoll roll = {dice->dice, given ? given->value : 0, is_the_apps || (given && given->by_app),
                    dice->question};
    if (is_the_apps && !work->terms.preview)
        roll.value = adj_dice_throw(dice->dice, work->terms.luck, work->ruling->entry->rolls->len);
    else if (given && !given->pending && !adj_dice_can_show(dice->dice, given->value))
        refuse_roll(work, dice->dice, given->value);

    if (!adj_dice_can_show(dice->dice, roll.value)) {
        gboolean from_book = !given && work->terms.dice == ADJ_DICE_BOOK;
        AdjPrompt *prompt = wait_for(work, dice->question, from_book ? dice->decides : NULL, dice->subject);
        prompt->dice = dice->dice;
        if (dice->describe && !prompt->quantity)
            list_needs(dice, prompt->needs);
        return FALSE;
    }
    keep_roll(work, dice, roll);
    *total = roll.value;
    return TRUE;
}

gboolean adj_work_asks_book(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    if (!work->ruling || work->is_ahead || work->terms.dice != ADJ_DICE_BOOK ||
        adj_work_is_overruled(work, quantity, subject))
        return FALSE;
    wait_for(work, question, quantity, subject);
    return TRUE;
}
