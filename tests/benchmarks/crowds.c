/* The largest orders, and the longest name, in the real window: each step must be shown within a second. */
#include "benchmarks/battle.h"
#include "benchmarks/figures.h"
#include "benchmarks/stage.h"
#include "benchmarks/targets.h"
#include "model/limits.h"
#include "session/order/follow-on.h"

/* Five of each six units are troops, so a side has a thousand of those. */
enum { BOTH_ARMIES = 2400, LONG_NAME = 4000, TARGET_MS = 1000 };

static const char *const systems[] = {"adf", "snb3", "cwb", "portable"};

/* The labels of a side's first regiments, joined as in an order. */
static char *name_regiments(const AdjState *state, guint side, guint count)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(state);
    g_autoptr(GPtrArray) units = adj_army_members(state, sides->pdata[side], ADJ_WHO_INFANTRY);
    GString *text = g_string_new(NULL);

    g_assert_cmpuint(units->len, >=, count);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "+" : "", adj_record_label(units->pdata[i]));
    return g_string_free(text, FALSE);
}

static char *volley_of(const AdjGame *game, guint count)
{
    g_autofree char *firers = name_regiments(adj_game_context(game)->state, 0, count);
    g_autofree char *targets = name_regiments(adj_game_context(game)->state, 1, count);

    return g_strdup_printf("fire %s at %s 1 anyway", firers, targets);
}

static void measure_order(const AdjGame *game, const char *rules, const char *title, const char *line)
{
    const AdjHistory *history = adj_game_context(game)->history;
    g_autoptr(AdjRuling) ruling = adj_game_resolve(game, line, ADJ_DICE_ROLL);
    guint written = adj_history_written(history);

    if (ruling->status != ADJ_RULING_READY) {
        g_print("| %s | %s | | | | | | the rules have no such order |\n", rules, title);
        return;
    }

    /* The checks that a volley causes are taken with it, as an entry of their own. */
    g_autofree char *checks = adj_follow_on_line(adj_game_context(game), ruling);
    guint entries = checks != NULL ? 2 : 1;

    double typed = stage_type(line).painted;
    double entered = stage_enter().painted;
    g_assert_cmpuint(adj_history_written(history), ==, written + entries);
    double log = stage_act("game.log").painted;
    stage_act("game.table");
    double players = stage_act("game.players").painted;
    stage_act("game.players");
    for (guint i = 0; i < entries; i++)
        stage_act("game.undo");

    table_row(MAX(MAX(typed, entered), MAX(log, players)), TARGET_MS,
              "%s | %s | %u | %.0f | %.0f | %.0f | %.0f", rules, title, ruling->entry->lines->len, typed,
              entered, log, players);
}

static void give(const char *line)
{
    stage_type(line);
    stage_enter();
}

static void measure_long_name(const AdjGame *game, const char *rules)
{
    g_autofree char *name = g_strnfill(LONG_NAME, 'W');
    g_autofree char *firer = name_regiments(adj_game_context(game)->state, 0, 1);
    g_autofree char *renaming = g_strdup_printf("set %s name=%s", firer, name);
    g_autofree char *volley = volley_of(game, 1);

    measure_order(game, rules, "Giving a name of 4,000 letters", renaming);
    stage_act("game.redo");
    measure_order(game, rules, "That unit's volley", volley);
}

static void measure_opening(const char *path, const char *rules)
{
    double start = now_ms();

    stage_open(path);
    double time = now_ms() - start;
    stage_close();
    table_row(time, TARGET_MS, "%s | Opening that game | | | %.0f | | ", rules, time);
}

void measure_crowds(const char *folder)
{
    table_begin("The largest orders",
                "rules | order | lines of working | typed, ms | Enter, ms | Log, ms | players' window, ms");
    for (guint i = 0; i < G_N_ELEMENTS(systems); i++) {
        g_autofree char *path = battle_copy(folder, systems[i], BOTH_ARMIES, 0);
        const AdjGame *game = stage_open(path);
        g_autofree char *volley = volley_of(game, ADJ_MAX_IN_A_VOLLEY);

        give("results app");
        measure_order(game, systems[i], "Morale of 1,000", "morale Union anyway");
        measure_order(game, systems[i], "A volley of 500 on 500", volley);
        measure_long_name(game, systems[i]);
        stage_close();
        measure_opening(path, systems[i]);
    }
}
