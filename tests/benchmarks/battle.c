#include "benchmarks/battle.h"

#include "engine/kit/due.h"
#include "game/recipe.h"
#include "model/limits.h"
#include "support/random-order.h"

/* A brigade is a leader, four regiments and a battery. */
enum { BRIGADE = 6, DIVISION = 3 * BRIGADE, CORPS = 3 * DIVISION };
enum { SEED = 1863, FIRST_LABEL = 1001, ENTRIES_A_PHASE = 50 };

static char *surname(guint number)
{
    static const char *const starts[] = {"Ash", "Bar",  "Col", "Dun", "Ever", "Fair", "Gar",  "Hal",
                                         "Kil", "Lang", "Mar", "Nor", "Pem",  "Ran",  "Stan", "Wad"};
    static const char *const middles[] = {"", "a", "er", "en", "i", "ing", "le", "o", "ring", "ter", "ver"};
    static const char *const ends[] = {"by",  "cock",  "dale", "field", "ford", "ham",  "land", "ley",  "low",
                                       "man", "ridge", "son",  "ton",   "well", "wick", "wood", "worth"};

    return g_strconcat(starts[number % G_N_ELEMENTS(starts)], middles[number % G_N_ELEMENTS(middles)],
                       ends[number % G_N_ELEMENTS(ends)], NULL);
}

static void add_regiment(GString *text, guint number, gboolean is_union)
{
    static const char *const states[][5] = {
        {"Virginia", "North Carolina", "Georgia", "Alabama", "South Carolina"},
        {"New York", "Pennsylvania", "Ohio", "New Jersey", "Massachusetts"},
    };
    static const char *const suffixes[10] = {"th", "st", "nd", "rd", "th", "th", "th", "th", "th", "th"};
    guint ordinal = number / G_N_ELEMENTS(*states) + 1;

    g_string_append_printf(text, "%u%s %s,infantry,%u,\n", ordinal,
                           suffixes[ordinal % 100 / 10 == 1 ? 0 : ordinal % 10],
                           states[is_union][number % G_N_ELEMENTS(*states)], 300 + number * 37 % 400);
}

static void add_row(GString *text, guint row, guint n_union)
{
    gboolean is_union = row < n_union;
    guint place = is_union ? row : row - n_union;
    guint first = is_union ? 0 : n_union / BRIGADE + 1;
    g_autofree char *brigade = surname(first + place / BRIGADE);
    g_autofree char *division = surname(2000 + first / 3 + !is_union + place / DIVISION);

    g_string_append_printf(text, "%u,%s,Corps %u,%s,%s,", FIRST_LABEL + row,
                           is_union ? "Union" : "Confederate", place / CORPS + 1, division, brigade);
    if (place % BRIGADE == 0)
        g_string_append_printf(text, "%s,leader,,\n", brigade);
    else if (place % BRIGADE == BRIGADE - 1)
        g_string_append_printf(text, "Battery %u,artillery,,4 Napoleon\n", row / BRIGADE + 1);
    else
        add_regiment(text, place, is_union);
}

char *battle_write_roster(const char *folder, guint n_units)
{
    char *path = g_strdup_printf("%s/%u.csv", folder, n_units);
    g_autoptr(GString) text = g_string_new("id,side,corps,division,brigade,name,arm,men,guns\n");
    g_autoptr(GError) error = NULL;

    for (guint row = 0; row < n_units; row++)
        add_row(text, row, n_units / 2);
    g_file_set_contents(path, text->str, -1, &error);
    g_assert_no_error(error);
    return path;
}

AdjGame *battle_new(const char *path, const char *rules, const char *roster)
{
    static const guint64 seed = SEED;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){.rules = rules, .roster = roster, .name = "A Great Battle"}, &error);
    AdjGame *game = setup ? adj_game_create(path, setup, &seed, &error) : NULL;

    g_assert_no_error(error);
    return game;
}

const AdjRecord *battle_regiment(const AdjContext *context, guint side, GRand *rand)
{
    const AdjState *state = context->state;
    const AdjRecord *first_side = adj_state_next(state, NULL, ADJ_WHO_SIDE);

    for (guint tries = 0; tries < ADJ_MAX_RECORDS; tries++) {
        const AdjRecord *unit = adj_state_get(state, pick(rand, adj_state_next_key(state)));

        if (unit && unit->who == ADJ_WHO_INFANTRY && adj_unit_is_present(state, unit) &&
            (adj_army_side(state, unit) == first_side) == (side == 0))
            return unit;
    }
    g_error("One side has no regiment left");
}

static char *encounter(const AdjGame *game, const char *verb, guint distance, GRand *rand)
{
    guint side = pick(rand, 2);
    const AdjRecord *actor = battle_regiment(adj_game_context(game), side, rand);
    const AdjRecord *target = battle_regiment(adj_game_context(game), !side, rand);

    return g_strdup_printf("%s %s %s %u", verb, adj_record_label(actor), adj_record_label(target), distance);
}

char *battle_volley(const AdjGame *game, GRand *rand)
{
    for (guint tries = 0; tries < ADJ_MAX_UNITS; tries++) {
        g_autofree char *line = encounter(game, "fire", 1 + pick(rand, 2), rand);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(game, line, ADJ_DICE_ROLL);

        if (ruling->status == ADJ_RULING_READY)
            return g_steal_pointer(&line);
    }
    g_error("No unit can fire");
}

static char *something_due(const AdjContext *context, GRand *rand)
{
    g_autoptr(GPtrArray) items = adj_due_list(context);
    const AdjDueItem *item = items->len > 0 ? items->pdata[pick(rand, MIN(items->len, 4))] : NULL;

    return g_strdup(item && !g_str_has_prefix(item->order, "end") ? item->order : "");
}

/* Without these the armies would be gone before the longest game ends. NULL while every regiment is there. */
static char *return_of_a_regiment(const AdjState *state)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_INFANTRY));)
        if (adj_record_flag(unit, ADJ_UNIT_REMOVED))
            return g_strdup_printf("set %s removed=no%s", adj_record_label(unit),
                                   adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH) ? " strength=3" : "");
    return NULL;
}

static char *next_order(const AdjGame *game, GRand *rand)
{
    const AdjContext *context = adj_game_context(game);
    guint chance = pick(rand, 100);

    /* Not by chance, so that games of two sizes end in the same phase and can be compared. */
    if (adj_history_cursor(context->history) % ENTRIES_A_PHASE == ENTRIES_A_PHASE / 2)
        return g_strdup("next anyway");
    char *returning = chance < 15 ? return_of_a_regiment(context->state) : NULL;
    if (returning)
        return returning;
    if (chance < 45)
        return encounter(game, "fire", 1 + pick(rand, 4), rand);
    if (chance < 47)
        return encounter(game, "charge", 1, rand);
    if (chance < 75)
        return something_due(context, rand);
    return g_strdup_printf("%s %s", chance < 80 ? "morale" : "move",
                           adj_record_label(battle_regiment(context, pick(rand, 2), rand)));
}

static void fight(AdjGame *game, guint n_entries)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

    while (adj_history_cursor(adj_game_context(game)->history) < n_entries) {
        g_autofree char *line = next_order(game, rand);
        /* One that the rules refuse is passed over. */
        g_autoptr(AdjRuling) ruling = adj_game_do(game, line, NULL);
    }
}

char *battle_copy(const char *folder, const char *rules, guint n_units, guint n_entries)
{
    g_autofree char *original = g_strdup_printf("%s/%s-%u-%u.xml", folder, rules, n_units, n_entries);
    char *copy = g_build_filename(folder, "copy.xml", NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;

    if (!g_file_test(original, G_FILE_TEST_EXISTS)) {
        g_autofree char *roster = battle_write_roster(folder, n_units);
        g_autoptr(AdjGame) game = battle_new(original, rules, roster);

        fight(game, n_entries);
    }
    if (g_file_get_contents(original, &text, NULL, &error))
        g_file_set_contents(copy, text, -1, &error);
    g_assert_no_error(error);
    return copy;
}
