#include "engine/resolve/old-rolls.h"

#include "engine/order/parse.h"
#include "engine/phrases.h"

struct AdjOldRolls {
    const AdjEntry *entry;
    AdjOrder *was;
    const AdjOrder *order;
    AdjEntry *made;
    gboolean *used; /* for each of the entry's rolls */
};

AdjOldRolls *adj_old_rolls_new(const AdjContext *context, const AdjOrder *order, AdjEntry *made)
{
    const AdjEntry *entry = adj_history_entry(context->history, order->again - 1);
    AdjOldRolls old = {entry, adj_order_parse(context, entry->order), order, made,
                       g_new0(gboolean, entry->rolls->len + 1)};
    return g_memdup2(&old, sizeof old);
}

void adj_old_rolls_free(AdjOldRolls *old)
{
    adj_order_unref(old->was);
    g_free(old->used);
    g_free(old);
}

static gboolean names(const AdjOrder *order, AdjValue who)
{
    for (guint slot = 0; slot < ADJ_MAX_SLOTS; slot++)
        if (adj_value_key(who) != ADJ_NO_KEY && adj_list_contains(order->slots[slot].value, who))
            return TRUE;
    return FALSE;
}

typedef gboolean (*Match)(const AdjOldRolls *old, const AdjRoll *roll, const AdjRoll *wanted);

static gboolean is_same_question(const AdjOldRolls *old, const AdjRoll *roll, const AdjRoll *wanted)
{
    return adj_message_equal(&roll->question, &wanted->question);
}

/* Whether the questions differ only by units that the edit took out of the order or put into it, as when the
 * wrong target was named. A newcomer never takes the roll of a unit that is still there to want it. */
static gboolean is_recast_question(const AdjOldRolls *old, const AdjRoll *roll, const AdjRoll *wanted)
{
    if (roll->question.phrase != wanted->question.phrase)
        return FALSE;
    for (guint arg = 0; arg < ADJ_MESSAGE_MAX_ARGS; arg++) {
        AdjValue before = roll->question.args[arg];
        for (guint i = 0; i < adj_list_length(before); i++) {
            AdjValue who = adj_list_item(before, i);
            if (!adj_list_contains(wanted->question.args[arg], who) &&
                (!names(old->was, who) || names(old->order, who)))
                return FALSE;
        }
    }
    return TRUE;
}

/* A game of format 1 kept no questions, so its rolls go in turn to the dice that they suit. */
static gboolean suits_unknown_question(const AdjOldRolls *old, const AdjRoll *roll, const AdjRoll *wanted)
{
    return !roll->question.phrase && adj_dice_equal(roll->dice, wanted->dice);
}

static const AdjRoll *take_match(AdjOldRolls *old, const AdjRoll *wanted)
{
    static const Match matches[] = {is_same_question, is_recast_question, suits_unknown_question};
    for (guint m = 0; m < G_N_ELEMENTS(matches); m++)
        for (guint i = 0; i < old->entry->rolls->len; i++) {
            const AdjRoll *roll = &g_array_index(old->entry->rolls, AdjRoll, i);
            if (!old->used[i] && matches[m](old, roll, wanted)) {
                old->used[i] = TRUE;
                return roll;
            }
        }
    return NULL;
}

static AdjValue dice_word(AdjDice dice)
{
    g_autofree char *name = adj_dice_to_text(dice);
    return adj_word(name);
}

static void warn(const AdjOldRolls *old, AdjMessage warning)
{
    g_array_append_val(old->made->warnings, warning);
}

gboolean adj_old_rolls_take(AdjOldRolls *old, const AdjThrow *throw, AdjRoll *out)
{
    AdjDice dice = throw->dice;
    const AdjRoll *roll = take_match(old, &(AdjRoll){dice, .question = throw->question});
    if (!roll)
        return FALSE;
    if (roll->dice.count != dice.count || roll->dice.sides != dice.sides ||
        roll->dice.reading != dice.reading) {
        warn(old, ADJ_SAY(adj_say_roll_of_other_dice, adj_int(roll->value), dice_word(roll->dice),
                          dice_word(dice)));
        return FALSE;
    }

    *out = (AdjRoll){dice, roll->value, roll->by_app, throw->question, roll->faces};
    /* The faces of a pool still serve when the number to succeed on has changed. */
    if (roll->faces.count > 0) {
        out->value = adj_dice_total(dice, &roll->faces);
        return TRUE;
    }
    AdjNaturalSet in_doubt = 0;
    if (adj_dice_equal(roll->dice, dice)) {
        adj_throw_met(throw, out, &in_doubt);
        if (in_doubt == 0)
            return TRUE;
    }
    warn(old, ADJ_SAY(adj_say_roll_lacks_faces, adj_int(roll->value), dice_word(dice)));
    return FALSE;
}

static gboolean say_the_same(const GArray *a, const GArray *b)
{
    gboolean same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = adj_message_equal(&g_array_index(a, AdjMessage, i), &g_array_index(b, AdjMessage, i));
    return same;
}

void adj_old_rolls_account(const AdjOldRolls *old)
{
    for (guint i = 0; i < old->entry->rolls->len; i++) {
        const AdjRoll *roll = &g_array_index(old->entry->rolls, AdjRoll, i);
        if (!old->used[i])
            warn(old, ADJ_SAY(adj_say_roll_not_needed, adj_int(roll->value), dice_word(roll->dice)));
    }
    if (!say_the_same(old->entry->summary, old->made->summary))
        warn(old, ADJ_SAY(adj_say_result_changed, adj_int((int) old->order->again)));
}
