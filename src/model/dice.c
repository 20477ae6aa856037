#include "model/dice.h"

#include <string.h>

gboolean adj_dice_parse(const char *text, AdjDice *out)
{
    const char *letter = strpbrk(text, "dD");
    if (!letter)
        return FALSE;
    g_autofree char *count_text = letter == text ? g_strdup("1") : g_strndup(text, (gsize) (letter - text));
    const char *sides_text = g_str_equal(letter + 1, "%") ? "100" : letter + 1;
    guint64 count = 0;
    guint64 sides = 0;
    if (!g_ascii_string_to_unsigned(count_text, 10, 1, ADJ_MAX_DICE, &count, NULL) ||
        !g_ascii_string_to_unsigned(sides_text, 10, 2, ADJ_MAX_SIDES, &sides, NULL))
        return FALSE;

    if (count == 1 && sides == 66)
        *out = (AdjDice){ADJ_DICE_TENS_UNITS, 2, 6};
    else
        *out = (AdjDice){ADJ_DICE_SUM, (int) count, (int) sides};
    return TRUE;
}

char *adj_dice_to_text(AdjDice dice)
{
    if (dice.reading == ADJ_DICE_TENS_UNITS)
        return g_strdup("d66");
    if (dice.count == 1 && dice.sides == 100)
        return g_strdup("d100");
    return g_strdup_printf("%dd%d", dice.count, dice.sides);
}

int adj_dice_lowest(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS ? 11 : dice.count;
}

int adj_dice_highest(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS ? 11 * dice.sides : dice.count * dice.sides;
}

gboolean adj_dice_can_show(AdjDice dice, int total)
{
    if (total < adj_dice_lowest(dice) || total > adj_dice_highest(dice))
        return FALSE;
    return dice.reading == ADJ_DICE_SUM || (total % 10 >= 1 && total % 10 <= dice.sides);
}

double *adj_dice_chances(AdjDice dice)
{
    int highest = adj_dice_highest(dice);
    double *chances = g_new0(double, (gsize) highest + 1);
    if (dice.reading == ADJ_DICE_TENS_UNITS) {
        for (int total = 0; total <= highest; total++)
            chances[total] = adj_dice_can_show(dice, total) ? 1.0 / (dice.sides * dice.sides) : 0;
        return chances;
    }

    /* Each die is added in place, from the top down, so that a total reads only those not yet replaced. */
    chances[0] = 1;
    for (int die = 1; die <= dice.count; die++)
        for (int total = highest; total >= 0; total--) {
            double sum = 0;
            for (int face = 1; face <= MIN(dice.sides, total); face++)
                sum += chances[total - face];
            chances[total] = sum / dice.sides;
        }
    return chances;
}

/* SplitMix64's step. GRand will not serve: its series is not promised to stay the same. */
static guint64 stir(guint64 bits)
{
    bits += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int adj_dice_throw(AdjDice dice, AdjLuck luck, guint place_in_order)
{
    guint64 bits = stir(stir(stir(luck.seed) ^ luck.entries_written) ^ place_in_order);
    int total = 0;
    for (int die = 0; die < dice.count; die++) {
        bits = stir(bits);
        int face = (int) (bits % (guint64) dice.sides) + 1;
        total = (dice.reading == ADJ_DICE_TENS_UNITS ? total * 10 : total) + face;
    }
    return total;
}
