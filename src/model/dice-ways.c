#include "model/dice-ways.h"

/* Gives the dice from this one on the lowest faces, of `least` or more, with which all can come to the total.
 */
static gboolean complete(AdjDice dice, int total, AdjFaces *faces, int from, int least)
{
    for (int die = 0; die < from; die++)
        total -= adj_dice_face_worth(dice, faces->shown[die]);
    int most_each = adj_dice_face_worth(dice, dice.sides);
    for (int die = from; die < dice.count; die++) {
        int later = dice.count - die - 1;
        while (least <= dice.sides && adj_dice_face_worth(dice, least) + later * most_each < total)
            least++;
        if (least > dice.sides || adj_dice_face_worth(dice, least) * (later + 1) > total)
            return FALSE;
        faces->shown[die] = (guint8) least;
        total -= adj_dice_face_worth(dice, least);
    }
    return TRUE;
}

static gboolean next_way(AdjDice dice, int total, AdjFaces *faces)
{
    for (int die = dice.count - 1; die >= 0; die--)
        if (complete(dice, total, faces, die, faces->shown[die] + 1))
            return TRUE;
    return FALSE;
}

GArray *adj_dice_ways(AdjDice dice, int total, guint most)
{
    g_return_val_if_fail(dice.reading != ADJ_DICE_TENS_UNITS, NULL);
    g_return_val_if_fail(dice.count > 0 && dice.count <= ADJ_MAX_POOL, NULL);
    g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(AdjFaces));
    AdjFaces faces = {.count = (guint8) dice.count};
    for (gboolean found = complete(dice, total, &faces, 0, 1); found; found = next_way(dice, total, &faces)) {
        if (ways->len == most)
            return NULL;
        g_array_append_val(ways, faces);
    }
    return g_steal_pointer(&ways);
}
