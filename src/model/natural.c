#include "model/natural.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean read_number(const char *text, int lowest, int highest, int *out)
{
    gint64 number = 0;
    if (!g_ascii_isdigit(*text) || !g_ascii_string_to_signed(text, 10, lowest, highest, &number, NULL))
        return FALSE;
    *out = (int) number;
    return TRUE;
}

enum { HIGHEST_TOTAL = ADJ_MAX_DICE * ADJ_MAX_SIDES };

static gboolean read_totals(const char *text, AdjShows *shows)
{
    const char *rest = text + strcspn(text, "+-");
    g_autofree char *first = g_strndup(text, (gsize) (rest - text));
    if (!read_number(first, 0, HIGHEST_TOTAL, &shows->number))
        return FALSE;
    if (*rest == '-')
        return read_number(rest + 1, shows->number, HIGHEST_TOTAL, &shows->highest);
    shows->highest = *rest == '+' ? G_MAXINT : shows->number;
    return *rest == '\0' || rest[1] == '\0';
}

gboolean adj_shows_parse(const char *text, AdjShows *out)
{
    AdjShows shows = {.kind = ADJ_SHOWS_TOTAL};
    gboolean is_read = TRUE;
    if (g_str_equal(text, "doubles")) {
        shows.kind = ADJ_SHOWS_DOUBLES;
    } else if (g_str_equal(text, "alike")) {
        shows.kind = ADJ_SHOWS_ALIKE;
    } else if (g_str_has_prefix(text, "all ")) {
        shows.kind = ADJ_SHOWS_ALL;
        is_read = read_number(text + strlen("all "), 1, ADJ_MAX_SIDES, &shows.number);
    } else if (g_str_has_prefix(text, "top ")) {
        shows.kind = ADJ_SHOWS_TOP;
        is_read = read_number(text + strlen("top "), 0, HIGHEST_TOTAL, &shows.number);
    } else {
        is_read = read_totals(text, &shows);
    }
    if (is_read)
        *out = shows;
    return is_read;
}

char *adj_shows_to_text(AdjShows shows)
{
    switch (shows.kind) {
    case ADJ_SHOWS_DOUBLES:
        return g_strdup("doubles");
    case ADJ_SHOWS_ALIKE:
        return g_strdup("alike");
    case ADJ_SHOWS_ALL:
        return g_strdup_printf("all %d", shows.number);
    case ADJ_SHOWS_TOP:
        return g_strdup_printf("top %d", shows.number);
    case ADJ_SHOWS_TOTAL:
    default:
        if (shows.highest == G_MAXINT)
            return g_strdup_printf("%d+", shows.number);
        if (shows.highest == shows.number)
            return g_strdup_printf("%d", shows.number);
        return g_strdup_printf("%d-%d", shows.number, shows.highest);
    }
}

static char *display_totals(int lowest, int highest, const AdjDice *dice)
{
    gboolean is_open = dice ? highest >= adj_dice_highest(*dice) : highest == G_MAXINT;
    if (lowest == highest || (dice && is_open && lowest == adj_dice_highest(*dice)))
        return g_strdup_printf(_("Natural %d"), lowest);
    if (is_open)
        return g_strdup_printf(_("Natural %d or more"), lowest);
    return g_strdup_printf(_("Natural %d to %d"), lowest, highest);
}

char *adj_shows_display(AdjShows shows, const AdjDice *dice)
{
    int count = dice ? dice->count : 0;
    switch (shows.kind) {
    case ADJ_SHOWS_DOUBLES:
        return g_strdup(_("Any double"));
    case ADJ_SHOWS_ALIKE:
        return g_strdup(count == 2 ? _("Any double") : _("All dice alike"));
    case ADJ_SHOWS_ALL:
        if (count == 1)
            return g_strdup_printf(_("Natural %d"), shows.number);
        if (count == 2)
            return g_strdup_printf(_("Double %d"), shows.number);
        return g_strdup_printf(_("Every die a %d"), shows.number);
    case ADJ_SHOWS_TOP:
        if (dice)
            return display_totals(MAX(adj_dice_highest(*dice) - shows.number, 0), G_MAXINT, dice);
        if (shows.number == 0)
            return g_strdup(_("The highest roll"));
        return g_strdup_printf(_("Within %d of the highest roll"), shows.number);
    case ADJ_SHOWS_TOTAL:
    default:
        return display_totals(shows.number, shows.highest, dice);
    }
}

/* All that a natural can see of a throw. */
typedef struct {
    int total;
    gboolean has_doubles;
    int only_face; /* that every die shows, or 0 */
} Pattern;

typedef struct {
    AdjDice dice;
    const AdjShows *list;
    guint count;
} Naturals;

static gboolean meets(AdjDice dice, Pattern pattern, AdjShows shows)
{
    switch (shows.kind) {
    case ADJ_SHOWS_DOUBLES:
        return pattern.has_doubles;
    case ADJ_SHOWS_ALIKE:
        return pattern.has_doubles && pattern.only_face != 0;
    case ADJ_SHOWS_ALL:
        return pattern.only_face == shows.number;
    case ADJ_SHOWS_TOP:
        return pattern.total >= adj_dice_highest(dice) - shows.number;
    case ADJ_SHOWS_TOTAL:
    default:
        return pattern.total >= shows.number && pattern.total <= shows.highest;
    }
}

static AdjNaturalSet met_by(const Naturals *naturals, Pattern pattern)
{
    AdjNaturalSet met = 0;
    for (guint i = 0; i < naturals->count; i++)
        if (meets(naturals->dice, pattern, naturals->list[i]))
            met |= 1U << i;
    return met;
}

AdjNaturalSet adj_naturals_met(AdjDice dice, const AdjFaces *faces, const AdjShows *naturals,
                               guint n_naturals)
{
    g_return_val_if_fail(adj_dice_suit_faces(dice, faces) && n_naturals <= ADJ_MAX_NATURALS, 0);
    Pattern pattern = {adj_dice_total(dice, faces), .only_face = faces->shown[0]};
    gboolean is_seen[ADJ_MAX_SIDES + 1] = {0};
    for (int die = 0; die < faces->count; die++) {
        int face = faces->shown[die];
        pattern.has_doubles |= is_seen[face];
        is_seen[face] = TRUE;
        if (face != faces->shown[0])
            pattern.only_face = 0;
    }
    return met_by(&(Naturals){dice, naturals, n_naturals}, pattern);
}

/* Totals must come in rising order. */
static void add_pattern(GArray *classes, const Naturals *naturals, Pattern pattern, double chance)
{
    AdjThrowClass added = {pattern.total, met_by(naturals, pattern), chance};
    for (guint i = classes->len; i > 0; i--) {
        AdjThrowClass *known = &g_array_index(classes, AdjThrowClass, i - 1);
        if (known->total != added.total)
            break;
        if (known->met == added.met) {
            known->chance += chance;
            return;
        }
    }
    g_array_append_val(classes, added);
}

/* The chance of each total with no two dice alike. Each face in turn is left out or given to one more die. */
static double *chances_with_no_doubles(AdjDice dice)
{
    gsize width = (gsize) adj_dice_highest(dice) + 1;
    if (dice.count > dice.sides)
        return g_new0(double, width);
    g_autofree double *by_dice = g_new0(double, width *((gsize) dice.count + 1));
    by_dice[0] = 1;
    for (int face = 1; face <= dice.sides; face++) {
        gsize worth = (gsize) adj_dice_face_worth(dice, face);
        for (int used = dice.count; used > 0; used--) {
            double *with = by_dice + (gsize) used * width;
            const double *without = with - width;
            for (gsize total = worth; total < width; total++)
                with[total] += without[total - worth] * used / dice.sides;
        }
    }
    return g_memdup2(by_dice + (gsize) dice.count * width, width * sizeof(double));
}

/* The throws of one total are those with all dice alike, those with none alike, and the rest. */
static void add_by_faces(GArray *classes, const Naturals *naturals, int total, double chance,
                         double none_alike)
{
    AdjDice dice = naturals->dice;
    double one_throw = 1;
    for (int die = 0; die < dice.count; die++)
        one_throw /= dice.sides;

    double rest = chance;
    for (int face = 1; face <= dice.sides; face++)
        if (adj_dice_face_worth(dice, face) * dice.count == total) {
            add_pattern(classes, naturals, (Pattern){total, dice.count > 1, face}, one_throw);
            rest -= one_throw;
        }
    if (dice.count > 1 && none_alike > 0) {
        add_pattern(classes, naturals, (Pattern){.total = total}, none_alike);
        rest -= none_alike;
    }
    /* Where there are any others, they are never so small a share as rounding leaves. */
    static const double rounding = 1e-9;
    gboolean has_none_yet =
        classes->len == 0 || g_array_index(classes, AdjThrowClass, classes->len - 1).total != total;
    if (rest > chance * rounding || has_none_yet)
        add_pattern(classes, naturals, (Pattern){total, .has_doubles = TRUE}, rest);
}

gboolean adj_naturals_read_faces(const AdjShows *naturals, guint n_naturals)
{
    for (guint i = 0; i < n_naturals; i++)
        if (naturals[i].kind != ADJ_SHOWS_TOTAL && naturals[i].kind != ADJ_SHOWS_TOP)
            return TRUE;
    return FALSE;
}

static Pattern tens_and_units(int total)
{
    gboolean is_double = total / 10 == total % 10;
    return (Pattern){total, is_double, is_double ? total % 10 : 0};
}

GArray *adj_naturals_classify(AdjDice dice, const AdjShows *naturals, guint n_naturals)
{
    g_return_val_if_fail(n_naturals <= ADJ_MAX_NATURALS, NULL);
    Naturals all = {dice, naturals, n_naturals};
    GArray *classes = g_array_new(FALSE, FALSE, sizeof(AdjThrowClass));
    g_autofree double *chances = adj_dice_chances(dice);
    g_autofree double *none_alike = NULL;
    if (dice.reading != ADJ_DICE_TENS_UNITS && adj_naturals_read_faces(naturals, n_naturals))
        none_alike = chances_with_no_doubles(dice);

    for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++) {
        if (!adj_dice_can_show(dice, total))
            continue;
        if (none_alike)
            add_by_faces(classes, &all, total, chances[total], none_alike[total]);
        else if (dice.reading == ADJ_DICE_TENS_UNITS)
            add_pattern(classes, &all, tens_and_units(total), chances[total]);
        else
            add_pattern(classes, &all, (Pattern){.total = total}, chances[total]);
    }
    return classes;
}
