#include "model/dice.h"

#include <string.h>

static gboolean read_dice(const char *text, guint most, AdjDice *out)
{
    const char *letter = strpbrk(text, "dD");
    if (!letter)
        return FALSE;
    g_autofree char *count_text = letter == text ? g_strdup("1") : g_strndup(text, (gsize) (letter - text));
    const char *sides_text = g_str_equal(letter + 1, "%") ? "100" : letter + 1;
    guint64 count = 0;
    guint64 sides = 0;
    if (!g_ascii_string_to_unsigned(count_text, 10, 1, most, &count, NULL) ||
        !g_ascii_string_to_unsigned(sides_text, 10, 2, ADJ_MAX_SIDES, &sides, NULL))
        return FALSE;
    *out = (AdjDice){ADJ_DICE_SUM, .count = (int) count, .sides = (int) sides};
    return TRUE;
}

gboolean adj_dice_parse(const char *text, AdjDice *out)
{
    if (!read_dice(text, ADJ_MAX_DICE, out))
        return FALSE;
    if (out->count == 1 && out->sides == 66)
        *out = (AdjDice){ADJ_DICE_TENS_UNITS, .count = 2, .sides = 6};
    return TRUE;
}

gboolean adj_dice_parse_pool(const char *text, int succeeds_on, AdjDice *out)
{
    AdjDice dice;
    if (!read_dice(text, ADJ_MAX_POOL, &dice) || succeeds_on < 1 || succeeds_on > dice.sides + 1)
        return FALSE;
    *out = (AdjDice){ADJ_DICE_POOL, dice.count, dice.sides, succeeds_on};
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

gboolean adj_dice_equal(AdjDice a, AdjDice b)
{
    return a.reading == b.reading && a.count == b.count && a.sides == b.sides &&
           a.succeeds_on == b.succeeds_on;
}

int adj_dice_face_worth(AdjDice dice, int face)
{
    return dice.reading == ADJ_DICE_POOL ? face >= dice.succeeds_on : face;
}

int adj_dice_lowest(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS ? 11 : dice.count * adj_dice_face_worth(dice, 1);
}

int adj_dice_highest(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS ? 11 * dice.sides
                                               : dice.count * adj_dice_face_worth(dice, dice.sides);
}

gboolean adj_dice_can_show(AdjDice dice, int total)
{
    if (total < adj_dice_lowest(dice) || total > adj_dice_highest(dice))
        return FALSE;
    return dice.reading != ADJ_DICE_TENS_UNITS || (total % 10 >= 1 && total % 10 <= dice.sides);
}

/* The chance of a total with one more die, from the chances without it. */
static double chance_with_die(AdjDice dice, const double *chances, int total)
{
    double sum = 0;
    if (dice.reading == ADJ_DICE_POOL) {
        int failures = dice.succeeds_on - 1;
        sum = chances[total] * failures + (total > 0 ? chances[total - 1] * (dice.sides - failures) : 0);
    } else {
        for (int face = 1; face <= MIN(dice.sides, total); face++)
            sum += chances[total - face];
    }
    return sum / dice.sides;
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
        for (int total = highest; total >= 0; total--)
            chances[total] = chance_with_die(dice, chances, total);
    return chances;
}

gboolean adj_faces_parse(const char *text, AdjFaces *out)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", ADJ_MAX_POOL);
    AdjFaces faces = {0};
    for (char **part = parts; *part; part++) {
        guint64 face = 0;
        if (!g_ascii_string_to_unsigned(g_str_equal(*part, "00") ? "100" : *part, 10, 0, ADJ_MAX_SIDES, &face,
                                        NULL))
            return FALSE;
        faces.shown[faces.count++] = (guint8) face;
    }
    if (faces.count == 0)
        return FALSE;
    *out = faces;
    return TRUE;
}

char *adj_faces_to_text(const AdjFaces *faces)
{
    GString *text = g_string_new(NULL);
    for (int die = 0; die < faces->count; die++)
        g_string_append_printf(text, "%s%d", die > 0 ? "+" : "", faces->shown[die]);
    return g_string_free(text, FALSE);
}

gboolean adj_dice_suit_faces(AdjDice dice, const AdjFaces *faces)
{
    for (int die = 0; die < faces->count; die++)
        if (faces->shown[die] < 1 || faces->shown[die] > dice.sides)
            return FALSE;
    return faces->count == dice.count;
}

int adj_dice_total(AdjDice dice, const AdjFaces *faces)
{
    int total = 0;
    for (int die = 0; die < faces->count; die++) {
        if (dice.reading == ADJ_DICE_TENS_UNITS)
            total *= 10;
        total += adj_dice_face_worth(dice, faces->shown[die]);
    }
    return total;
}

/* SplitMix64's step. GRand will not serve: its series is not promised to stay the same. */
static guint64 stir(guint64 bits)
{
    bits += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

AdjFaces adj_dice_throw_faces(AdjDice dice, AdjLuck luck, guint place_in_order)
{
    g_return_val_if_fail(dice.count <= ADJ_MAX_POOL, (AdjFaces){0});
    guint64 bits = stir(stir(stir(luck.seed) ^ luck.entries_written) ^ place_in_order);
    AdjFaces faces = {.count = (guint8) dice.count};
    for (int die = 0; die < dice.count; die++) {
        bits = stir(bits);
        faces.shown[die] = (guint8) (bits % (guint64) dice.sides + 1);
    }
    return faces;
}

int adj_dice_throw(AdjDice dice, AdjLuck luck, guint place_in_order)
{
    AdjFaces faces = adj_dice_throw_faces(dice, luck, place_in_order);
    return adj_dice_total(dice, &faces);
}

int adj_dice_within(AdjDice dice, int percent)
{
    enum { CERTAIN = 100 };
    static const double rounding = 1e-9;
    if (dice.count == 1)
        return percent * dice.sides / CERTAIN;

    g_autofree double *chances = adj_dice_chances(dice);
    double sum = 0;
    int highest = 0;
    for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++) {
        sum += chances[total];
        if (adj_dice_can_show(dice, total) && sum * CERTAIN <= percent + rounding)
            highest = total;
    }
    return highest;
}
