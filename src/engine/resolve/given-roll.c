#include "engine/resolve/given-roll.h"

#include <glib/gi18n-lib.h>

/* What every refusal names. */
typedef struct {
    const char *name;
    guint place;
    const char *as_given;
    AdjDice dice;
    const char *dice_name;
} Wanted;

static char *read_faces(const Wanted *wanted, const AdjFaces *faces, AdjRoll *roll)
{
    AdjDice dice = wanted->dice;
    if (faces->count != dice.count)
        return g_strdup_printf(ngettext("%s: roll %u cannot be %s, as %d die is thrown.",
                                        "%s: roll %u cannot be %s, as %d dice are thrown.",
                                        (gulong) dice.count),
                               wanted->name, wanted->place, wanted->as_given, dice.count);
    if (!adj_dice_suit_faces(dice, faces))
        return g_strdup_printf(_("%s: roll %u cannot be %s, as each die shows 1 to %d."), wanted->name,
                               wanted->place, wanted->as_given, dice.sides);
    roll->faces = *faces;
    roll->value = adj_dice_total(dice, faces);
    return NULL;
}

static char *read_total(const Wanted *wanted, int total, AdjRoll *roll)
{
    AdjDice dice = wanted->dice;
    roll->value = total;
    if (adj_dice_can_show(dice, total))
        return NULL;
    if (dice.reading == ADJ_DICE_TENS_UNITS)
        return g_strdup_printf(_("%s: roll %u cannot be %d. Read as tens and units, each die shows 1 to %d."),
                               wanted->name, wanted->place, total, dice.sides);
    if (dice.reading == ADJ_DICE_POOL)
        return g_strdup_printf(_("%s: roll %u cannot be %s, as %s can give only %d to %d successes."),
                               wanted->name, wanted->place, wanted->as_given, wanted->dice_name,
                               adj_dice_lowest(dice), adj_dice_highest(dice));
    return g_strdup_printf(_("%s: roll %u cannot be %d, as %s can show only %d to %d."), wanted->name,
                           wanted->place, total, wanted->dice_name, adj_dice_lowest(dice),
                           adj_dice_highest(dice));
}

static char *read_as_written(const Wanted *wanted, const AdjGivenRoll *given, AdjRoll *roll)
{
    gboolean is_pool = wanted->dice.reading == ADJ_DICE_POOL;
    if (given->faces.count > 0)
        return read_faces(wanted, &given->faces, roll);
    if (given->is_successes == is_pool)
        return read_total(wanted, given->value, roll);
    if (!is_pool)
        return g_strdup_printf(
            _("%s: roll %u cannot be %s, as it is not a count of successes. Give what %s shows."),
            wanted->name, wanted->place, wanted->as_given, wanted->dice_name);
    if (wanted->dice.count == 1)
        return read_faces(wanted, &(AdjFaces){1, {(guint8) MIN(given->value, G_MAXUINT8)}}, roll);
    return g_strdup_printf(
        _("%s: roll %u cannot be %s, as the dice of %s are not added up. Give each die, with + "
          "between them, or how many show %d or more, as in 2h."),
        wanted->name, wanted->place, wanted->as_given, wanted->dice_name, wanted->dice.succeeds_on);
}

char *adj_given_roll_read(const AdjGivenRoll *given, const AdjThrow *throw, const char *name, guint place,
                          AdjRoll *roll)
{
    g_autofree char *as_given = adj_given_roll_to_text(given);
    g_autofree char *dice_name = adj_dice_to_text(throw->dice);
    char *problem = read_as_written(&(Wanted){name, place, as_given, throw->dice, dice_name}, given, roll);
    if (problem)
        return problem;

    AdjNaturalSet in_doubt = 0;
    adj_throw_met(throw, roll, &in_doubt);
    if (in_doubt == 0)
        return NULL;
    g_autofree char *natural = adj_shows_display(throw->naturals[g_bit_nth_lsf(in_doubt, -1)], &throw->dice);
    return g_strdup_printf(
        _("%s: roll %u needs the faces, as %s does not tell whether the book’s “%s” applies. "
          "Give each die, with + between them."),
        name, place, as_given, natural);
}
