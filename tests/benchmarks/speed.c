/* The speeds that an umpire notices, each beside its target. It fails when one is missed. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "engine/wording.h"
#include "game/game.h"
#include "game/recipe.h"

enum { KEYSTROKE_SAMPLES = 21, ACTION_SAMPLES = 101, SHORT_GAME = 50, LONG_GAME = 5000 };

#define GROWTH_TARGET 1.2
/* Its result is given, so that the game stays playable however long it goes on. */
#define ACTION "fire 103 at 206 1.5 losses=0 morale=good roll 9"

typedef struct {
    const char *name;
    const char *rules;
    const char *scenario;
    const char *preparation; /* orders, one a line */
    const char *order;
    double target_ms;
} Keystroke;

/* To time another order, add a row. */
static const Keystroke keystrokes[] = {
    {"one regiment's volley", "adf", "brickyard", "", "fire 103 at 206 1.5", 16},
    {"a brigade's volley, at a leader", "adf", "brickyard", "attach Hays 205\nattach Coster 103",
     "fire 201@1+202@1+203@1+204@1+205@1 at 103 flank", 16},
    {"canister, at a leader", "adf", "brickyard", "attach Avery 206", "fire 104 at 206 0.5", 16},
    {"one regiment's morale", "adf", "brickyard", "attach Avery 206", "morale 206", 16},
    {"a division's morale", "adf", "brickyard", "", "morale Early", 16},
    {"a charge of three on two", "adf", "brickyard", "", "charge 206+207+208 at 101+103", 100},
    {"the same, with leaders", "adf", "brickyard", "attach Avery 206\nattach Coster 103",
     "charge 206+207+208 at 101+103", 100},
    {"CWB: the whole fire chain", "cwb", "mcphersons-ridge", "", "fire 101+103 at 201 2 flank", 16},
    {"CWB: the same, at a stack with two leaders", "cwb", "mcphersons-ridge",
     "attach 211 201\nattach 212 201", "fire 101+103+104+105 at 201+203 1 flank", 16},
    {"CWB: close combat", "cwb", "mcphersons-ridge", "", "charge 202 at 101", 100},
    {"CWB: the same, with stacks, guns and leaders", "cwb", "mcphersons-ridge",
     "attach 211 201\nattach 212 201\nattach 111 101\nattach 114 101\nlose 101 3\nlose 201 1",
     "charge 201+202 at 101+104+105", 100},
    {"SNB3: a whole brigade's volley", "snb3", "mcphersons-ridge", "next\nnext", "fire Archer at 101 3", 16},
    {"SNB3: the same, at a whole brigade", "snb3", "mcphersons-ridge", "next\nnext",
     "fire Archer at Cutler 3", 16},
    {"SNB3: a five-regiment column's close action", "snb3", "mcphersons-ridge",
     "next\nnext\ncolumn Archer\nnext", "charge Archer at 101", 100},
    {"SNB3: the same, with leaders and bayonets", "snb3", "mcphersons-ridge",
     "attach 214 201\nattach 117 101\nnext\nnext\ncolumn Archer\nnext", "charge Archer at 101 bayonet", 100},
    {0},
};

static const Keystroke under_larch[] = {
    {"Larch: one regiment's volley", "adf", "brickyard", "", "fire 103 at 206 1.5", 16},
    {"Larch: a brigade's, at a leader by a wall", "adf", "brickyard", "attach Hays 205\nattach Coster 103",
     "fire 201@1+202@1+203@1+204@1+205@1 at 103 wall", 16},
    {"Larch: a charge of three on two", "adf", "brickyard", "", "charge 206+207+208 at 101+103", 100},
    {"Larch: the same, with leaders and a wall", "adf", "brickyard", "attach Avery 206\nattach Coster 103",
     "charge 206+207+208 at 101+103 wall", 100},
    {0},
};

static const Keystroke under_rowan[] = {
    {"Rowan: a whole brigade's volley", "snb3", "mcphersons-ridge", "next\nnext", "fire Archer at 101 3", 16},
    {"Rowan: the same, at a whole brigade", "snb3", "mcphersons-ridge", "next\nnext",
     "fire Archer at Cutler 3", 16},
    {"Rowan: a five-regiment column's close action", "snb3", "mcphersons-ridge",
     "next\nnext\ncolumn Archer\nnext", "charge Archer at 101", 100},
    {"Rowan: the same, with leaders and bayonets", "snb3", "mcphersons-ridge",
     "attach 214 201\nattach 117 101\nnext\nnext\ncolumn Archer\nnext", "charge Archer at 101 bayonet", 100},
    {0},
};

static double ms_since(gint64 start)
{
    return (double) (g_get_monotonic_time() - start) / 1000;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double median(double *samples, gsize count)
{
    qsort(samples, count, sizeof *samples, compare_doubles);
    return samples[count / 2];
}

static gboolean report(const char *name, double figure, double target, const char *unit)
{
    printf("  %-44s %8.2f %-5s  target %5.1f  %s\n", name, figure, unit, target,
           figure <= target ? "met" : "MISSED");
    return figure <= target;
}

static void give(AdjGame *game, const char *order)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(game, order, &error);

    g_assert_no_error(error);
}

/* In the working folder, since the system's temporary one may be in memory, where a sync costs nothing. */
static AdjGame *new_game(const char *rules, const char *scenario, const char *book)
{
    static const guint64 seed = 1863;
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *path = g_strdup_printf("benchmark-%s.xml", id);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){.rules = rules, .scenario = scenario, .book = book}, &error);
    AdjGame *game = setup != NULL ? adj_game_create(path, setup, &seed, &error) : NULL;

    g_assert_no_error(error);
    return game;
}

static void discard(AdjGame *game)
{
    g_remove(adj_game_path(game));
    adj_game_close(game);
}

/* All that the window asks of the engine when a key is typed. */
static double time_keystroke(const AdjGame *game, const char *order)
{
    const AdjContext *context = adj_game_context(game);
    gint64 start = g_get_monotonic_time();
    g_autoptr(AdjRuling) ruling = adj_game_preview(game, order, ADJ_DICE_ASK);
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(ruling->problem, ==, NULL);
    for (guint i = 0; i < ruling->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(ruling->entry->lines, AdjLine, i);

        g_free(adj_word_message(context, &line->label));
        g_free(adj_word_line_value(context, line));
    }
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(ruling->plan, NULL, &error);
    g_assert_no_error(error);
    return ms_since(start);
}

static gboolean measure_keystroke(const Keystroke *row, const char *book)
{
    AdjGame *game = new_game(row->rules, row->scenario, book);
    g_auto(GStrv) preparation = g_strsplit(row->preparation, "\n", -1);
    double samples[KEYSTROKE_SAMPLES];

    for (guint i = 0; preparation[i] != NULL; i++)
        give(game, preparation[i]);
    for (guint i = 0; i < KEYSTROKE_SAMPLES; i++)
        samples[i] = time_keystroke(game, row->order);
    discard(game);
    return report(row->name, median(samples, KEYSTROKE_SAMPLES), row->target_ms, "ms");
}

/* `book` is a file in tests/fixtures/books, or NULL for our charts. */
static gboolean measure_keystrokes(const Keystroke *rows, const char *book)
{
    g_autofree char *path = book != NULL ? g_build_filename(BOOKS_FOLDER, book, NULL) : NULL;
    gboolean met = TRUE;

    for (const Keystroke *row = rows; row->name != NULL; row++)
        met = measure_keystroke(row, path) && met;
    return met;
}

static AdjGame *game_of_length(guint entries)
{
    AdjGame *game = new_game("adf", "brickyard", NULL);

    for (guint i = 0; i < entries; i++)
        give(game, ACTION);
    return game;
}

static double time_action(AdjGame *game)
{
    gint64 start = g_get_monotonic_time();

    give(game, ACTION);
    return ms_since(start);
}

/* The two games take turns, so that a slow spell of the disk falls on both. The samples of each are centred
 * on its length. */
static gboolean measure_growth(void)
{
    AdjGame *long_game = game_of_length(LONG_GAME - ACTION_SAMPLES / 2);
    AdjGame *short_game = game_of_length(SHORT_GAME - ACTION_SAMPLES / 2);
    double early[ACTION_SAMPLES];
    double late[ACTION_SAMPLES];

    for (guint i = 0; i < ACTION_SAMPLES; i++) {
        early[i] = time_action(short_game);
        late[i] = time_action(long_game);
    }
    discard(short_game);
    discard(long_game);

    double early_ms = median(early, ACTION_SAMPLES);
    double late_ms = median(late, ACTION_SAMPLES);
    printf("  %-44s %8.2f ms\n  %-44s %8.2f ms\n", "at entry 50", early_ms, "at entry 5,000", late_ms);
    return report("the later against the earlier", late_ms / early_ms, GROWTH_TARGET, "times");
}

int main(void)
{
    gboolean met = TRUE;

    printf("From a keystroke to the working and exact odds (median of %d)\n", KEYSTROKE_SAMPLES);
    met = measure_keystrokes(keystrokes, NULL) && met;
    met = measure_keystrokes(under_larch, "larch.xml") && met;
    met = measure_keystrokes(under_rowan, "rowan.xml") && met;
    printf("An action, resolved, saved and synced (median of %d)\n", ACTION_SAMPLES);
    met = measure_growth() && met;
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
