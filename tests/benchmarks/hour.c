/* Counts the keys and prompts of a scripted hour, which is typed into the window's own pending order a key at
 * a time. The players throw the dice. It fails when an order is refused, or the keys miss the target. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "engine/kit/due.h"
#include "engine/kit/sequence.h"
#include "session/heading.h"
#include "session/order/question.h"
#include "support/sitting.h"

/* The same orders and dice took this many before there were short forms: see docs/speed.md. */
enum { KEYS_IN_FULL = 1395, PROMPTS_IN_FULL = 95, TARGET_PERCENT = 60, TURN = 4 };

typedef struct {
    Sitting sitting;
    GRand *dice;
    guint keys;
    guint digits;
    guint prompts;
} Hour;

static const AdjContext *context_of(const Hour *hour)
{
    return adj_game_context(hour->sitting.game);
}

static void type(Hour *hour, const char *keys)
{
    hour->keys += (guint) strlen(keys);
    sitting_type(&hour->sitting, keys);
}

/* One key, such as F8 or Alt+1, that gives an order. */
static void press(Hour *hour, const char *order)
{
    hour->keys++;
    adj_pending_give(hour->sitting.pending, order);
}

/* Each percentile roll is typed as two digits. Enter is pressed only if the prompt still waits for it. */
static void throw_dice(Hour *hour)
{
    AdjPending *pending = hour->sitting.pending;

    while (adj_pending_is_at_prompt(pending)) {
        g_autoptr(GPtrArray) asked = adj_questions_new(context_of(hour), adj_pending_get_ruling(pending));

        hour->prompts++;
        for (guint i = 0; i < asked->len; i++) {
            g_autofree char *roll = g_strdup_printf("%02d", g_rand_int_range(hour->dice, 1, 101) % 100);

            g_assert_cmpint(((const AdjQuestion *) asked->pdata[i])->dice.sides, ==, 100);
            type(hour, roll);
            hour->digits += 2;
        }
        if (*adj_pending_get_typed(pending) != '\0')
            type(hour, "\n");
        if (adj_pending_get_problem(pending))
            break;
    }
    if (*adj_pending_get_line(pending) != '\0')
        g_error("“%s” is refused: %s", adj_pending_get_line(pending), adj_pending_get_problem(pending));
}

/* FALSE when none is left. */
static gboolean do_one_due(Hour *hour, const char *verb)
{
    g_autoptr(GPtrArray) items = adj_due_list(context_of(hour));

    for (guint i = 0; i < items->len; i++) {
        const AdjDueItem *item = items->pdata[i];

        if (g_str_has_prefix(item->order, verb) && !item->candidates) {
            press(hour, item->order);
            throw_dice(hour);
            return TRUE;
        }
    }
    return FALSE;
}

static void do_all_due(Hour *hour, const char *verb)
{
    while (do_one_due(hour, verb))
        continue;
}

static void follow(Hour *hour, const char *step)
{
    if (g_str_equal(step, "F3")) {
        g_auto(AdjWhoseTurn) turn = adj_whose_turn(context_of(hour));

        press(hour, turn.pass);
    } else if (g_str_equal(step, "F8")) {
        press(hour, "next");
    } else if (*step == '@') {
        do_all_due(hour, step + 1);
    } else {
        type(hour, step);
        type(hour, "\n");
        throw_dice(hour);
        do_all_due(hour, "morale");
    }
}

int main(int argc, char **argv)
{
    g_autofree char *script = NULL;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1863);
    Hour hour = {.dice = dice};

    g_assert_true(argc == 2 && g_file_get_contents(argv[1], &script, NULL, NULL));
    sitting_open_from(&hour.sitting, &(AdjRecipe){.rules = "snb3", .scenario = "gettysburg-first-day"});
    while (adj_sequence_turn(context_of(&hour)) < TURN)
        sitting_do(&hour.sitting, "next");

    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) steps = g_strsplit(**line == '#' ? "" : *line, ";", -1);

        for (char **step = steps; *step; step++)
            follow(&hour, *step);
    }
    g_assert_cmpint(adj_sequence_turn(context_of(&hour)), ==, TURN + 1);
    sitting_close(&hour.sitting, NULL);

    printf("%u keys, %u of them the dice's digits: %.1f%% of %d (target %d%%)\n", hour.keys, hour.digits,
           100.0 * hour.keys / KEYS_IN_FULL, KEYS_IN_FULL, TARGET_PERCENT);
    printf("%u prompts, against %d\n", hour.prompts, PROMPTS_IN_FULL);
    return 100 * hour.keys <= TARGET_PERCENT * KEYS_IN_FULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
