#include "support/odds-walk.h"

#include "support/every-throw.h"

AdjOdds *count_odds(const AdjRuling *ruling, const char *line)
{
    g_autoptr(GError) error = NULL;
    AdjOdds *odds = ruling->plan ? adj_plan_count_odds(ruling->plan, NULL, &error) : NULL;
    if (!odds || odds->spreads->len == 0)
        g_error("“%s” rolls, but has no odds. %s", line, error ? error->message : "");
    for (guint s = 0; s < odds->spreads->len; s++) {
        const GArray *chances = g_array_index(odds->spreads, AdjSpread, s).chances;
        double sum = 0;
        for (guint i = 0; i < chances->len; i++) {
            g_assert_cmpfloat(g_array_index(chances, AdjChance, i).chance, >, 0);
            sum += g_array_index(chances, AdjChance, i).chance;
        }
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
    }
    return odds;
}

static void take_off(const AdjSpread *spread, AdjValue outcome, double chance, const char *line)
{
    for (guint i = 0; i < spread->chances->len; i++)
        if (adj_value_equal(g_array_index(spread->chances, AdjChance, i).outcome, outcome)) {
            g_array_index(spread->chances, AdjChance, i).chance -= chance;
            return;
        }
    g_error("“%s” comes to a “%s” that had no chance", line, spread->quantity->field.id);
}

static void take_off_what_follows(Table *t, const char *line, double reached, const AdjOdds *before)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line, ADJ_DICE_ASK);
    g_autoptr(AdjOdds) after = ruling->prompt ? count_odds(ruling, line) : NULL;
    g_assert_cmpstr(ruling->problem, ==, NULL);
    for (guint s = 0; s < before->spreads->len; s++) {
        const AdjSpread *spread = &g_array_index(before->spreads, AdjSpread, s);
        const char *name = spread->quantity->field.id;
        const GArray *chances = after ? adj_odds_spread(after, name)->chances : NULL;
        if (!after)
            take_off(spread, adj_ruling_quantity(ruling, name, ADJ_NO_KEY), reached, line);
        for (guint i = 0; chances && i < chances->len; i++)
            take_off(spread, g_array_index(chances, AdjChance, i).outcome,
                     reached * g_array_index(chances, AdjChance, i).chance, line);
    }
}

static void assert_odds_are_the_mean_of_the_next(Table *t, const AdjRuling *ruling, const char *line)
{
    g_autoptr(AdjOdds) odds = count_odds(ruling, line);
    g_autoptr(GArray) rolls = every_throw(line, ruling->prompt);
    for (guint i = 0; i < rolls->len; i++) {
        const NextRoll *next = &g_array_index(rolls, NextRoll, i);
        take_off_what_follows(t, next->order, next->chance, odds);
    }
    for (guint s = 0; s < odds->spreads->len; s++) {
        const AdjSpread *spread = &g_array_index(odds->spreads, AdjSpread, s);
        for (guint i = 0; i < spread->chances->len; i++)
            if (ABS(g_array_index(spread->chances, AdjChance, i).chance) > 1e-9)
                g_error("The odds of “%s” in “%s” are not those of its rolls", spread->quantity->field.id,
                        line);
    }
}

static gboolean is_small_tree(Table *t, const char *line, guint most_rulings)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(lines, g_strdup(line));
    for (guint i = 0; i < lines->len && lines->len <= most_rulings; i++) {
        const char *so_far = g_ptr_array_index(lines, i);
        g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, so_far, ADJ_DICE_ASK);
        g_autoptr(GArray) rolls = ruling->prompt ? every_throw(so_far, ruling->prompt) : NULL;
        for (guint r = 0; rolls && r < rolls->len; r++)
            g_ptr_array_add(lines, g_strdup(g_array_index(rolls, NextRoll, r).order));
    }
    return lines->len <= most_rulings;
}

gboolean walk_odds(Table *t, const char *order, GRand *rand, guint most_rulings)
{
    g_autoptr(GString) line = g_string_new(order);
    AdjLuck luck = {g_rand_int(rand), 0};
    for (guint place = 0;; place++) {
        g_autoptr(AdjRuling) ruling = adj_game_preview(t->game, line->str, ADJ_DICE_ASK);
        if (!ruling->prompt)
            return FALSE;
        if (is_small_tree(t, line->str, most_rulings)) {
            assert_odds_are_exact(t, line->str);
            return TRUE;
        }
        assert_odds_are_the_mean_of_the_next(t, ruling, line->str);
        AdjFaces faces = adj_dice_throw_faces(ruling->prompt->dice, luck, place);
        g_autofree char *roll = adj_faces_to_text(&faces);
        g_string_append_printf(line, " roll %s", roll);
    }
}
