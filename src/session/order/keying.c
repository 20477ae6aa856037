#include "session/order/keying.h"

#include <glib/gi18n-lib.h>

enum { PERCENTILE_SIDES = 100 };

/* Whether one die gives the tens, and another the units. */
static gboolean is_read_by_digits(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS || (dice.count == 1 && dice.sides == PERCENTILE_SIDES);
}

/* The digits of the total so far; none while anything else is being typed. */
static const char *keyed(AdjPending *pending)
{
    const char *typed = adj_pending_get_typed(pending);

    return adj_pending_is_at_prompt(pending) && typed[strspn(typed, "0123456789")] == '\0' ? typed : "";
}

AdjKeying adj_keying_describe(AdjPending *pending, AdjDice dice)
{
    const char *digits = keyed(pending);
    const char *blanks = digits[0] == '\0' ? "– –" : "";
    AdjKeying keying = {.highest_key = 9, .cue = C_("dice", "Total"), .can_clear = digits[0] != '\0'};

    if (dice.reading == ADJ_DICE_TENS_UNITS) {
        keying.lowest_key = 1;
        keying.highest_key = dice.sides;
    }
    if (is_read_by_digits(dice) && digits[0] == '\0') {
        keying.cue = C_("die", "Tens");
    } else if (is_read_by_digits(dice) && strlen(digits) == 1) {
        keying.cue = C_("die", "Units");
        blanks = " –";
    }
    g_snprintf(keying.figures, sizeof keying.figures, "%.4s%s", digits, blanks);
    return keying;
}

void adj_keying_press(AdjPending *pending, AdjDice dice, int digit)
{
    if (!adj_pending_is_at_prompt(pending))
        adj_pending_submit(pending);
    if (!adj_pending_is_at_prompt(pending))
        return;

    const char *before = is_read_by_digits(dice) && strlen(keyed(pending)) > 1 ? "" : keyed(pending);
    g_autofree char *total = g_strdup_printf("%s%d", before, digit);

    if (is_read_by_digits(dice) && strlen(total) == 2)
        adj_pending_answer(pending, total);
    else
        adj_pending_set_typed(pending, total);
}
