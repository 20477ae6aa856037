#include "support/every-throw.h"

#include "model/dice-ways.h"

static void clear_roll(gpointer data)
{
    g_free(((NextRoll *) data)->order);
}

static void add_roll(GArray *rolls, const char *order, const AdjRoll *roll, double chance)
{
    AdjGivenRoll given = adj_given_roll_of(roll);
    g_autofree char *text = adj_given_roll_to_text(&given);
    NextRoll next = {g_strdup_printf("%s roll %s", order, text), chance};
    g_array_append_val(rolls, next);
}

/* Of these rising faces, in any order. */
static double chance_of(AdjDice dice, const AdjFaces *faces)
{
    double chance = 1;
    int alike = 0;
    for (int die = 0; die < faces->count; die++) {
        alike = die > 0 && faces->shown[die] == faces->shown[die - 1] ? alike + 1 : 1;
        chance *= (die + 1.0) / alike / dice.sides;
    }
    return chance;
}

static void add_faces(GArray *rolls, const char *order, AdjRoll roll)
{
    g_autoptr(GArray) ways = adj_dice_ways(roll.dice, roll.value, G_MAXUINT);
    for (guint i = 0; i < ways->len; i++) {
        roll.faces = g_array_index(ways, AdjFaces, i);
        add_roll(rolls, order, &roll, chance_of(roll.dice, &roll.faces));
    }
}

GArray *every_throw(const char *order, const AdjPrompt *prompt)
{
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(NextRoll));
    g_array_set_clear_func(rolls, clear_roll);
    g_autofree double *chances = adj_dice_chances(prompt->dice);
    guint doubt = 0;
    for (int total = adj_dice_lowest(prompt->dice); total <= adj_dice_highest(prompt->dice); total++) {
        AdjRoll roll = {prompt->dice, .value = total};
        if (doubt < prompt->in_doubt->len && g_array_index(prompt->in_doubt, int, doubt) == total) {
            add_faces(rolls, order, roll);
            doubt++;
        } else if (adj_dice_can_show(prompt->dice, total)) {
            add_roll(rolls, order, &roll, chances[total]);
        }
    }
    return rolls;
}
