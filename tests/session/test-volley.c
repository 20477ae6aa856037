/* A volley from the first key to its result, through session/ alone. By the shipped charts, a rifled musket
 * at 1.5 inches throws three dice, woods take 2 from the total, and seven figures hit on 12 or more. */
#include "session/order/chances.h"
#include "session/order/chips.h"
#include "session/order/control.h"
#include "session/order/form.h"
#include "session/order/keying.h"
#include "session/order/line.h"
#include "session/order/picking.h"
#include "session/order/preview.h"
#include "session/order/question.h"
#include "session/order/ranges.h"
#include "session/order/result.h"
#include "session/order/verbs.h"
#include "session/order/working.h"
#include "support/sitting.h"

#define VOLLEY "f 103 206 1.5"

static const AdjContext *context_of(Sitting *s)
{
    return adj_pending_get_context(s->pending);
}

static const AdjRuling *ruling_of(Sitting *s)
{
    return adj_pending_get_ruling(s->pending);
}

static AdjQuestion *question_of(Sitting *s)
{
    return adj_question_new(context_of(s), ruling_of(s)->prompt);
}

static AdjWorking pending_working(Sitting *s)
{
    return (AdjWorking){context_of(s), ruling_of(s)->entry, .pending = ruling_of(s)->order->procedure};
}

/* The last that starts so: a figure that is overruled follows the line that it replaces. */
static AdjWorkingLine find_line(AdjWorking working, const char *start)
{
    for (guint i = working.entry->lines->len; i > 0; i--) {
        AdjWorkingLine line = adj_working_line(&working, i - 1);

        if (g_str_has_prefix(line.label, start))
            return line;
        adj_working_line_clear(&line);
    }
    g_error("No line of the working starts with “%s”", start);
}

static const AdjAnswerGroup *group_at(const AdjQuestion *question, guint index)
{
    g_assert_cmpuint(index, <, question->groups->len);
    return &g_array_index(question->groups, AdjAnswerGroup, index);
}

static void keep_odds(GObject *source, GAsyncResult *result, gpointer place)
{
    g_autoptr(GError) error = NULL;

    *(AdjOdds **) place = adj_chances_count_finish(result, &error);
    g_assert_no_error(error);
}

static GArray *count_rows(Sitting *s, AdjChanceRounding rounding)
{
    g_autoptr(AdjOdds) odds = NULL;

    g_assert_true(adj_chances_exist(ruling_of(s)));
    adj_chances_count(ruling_of(s), 0, NULL, keep_odds, &odds);
    while (odds == NULL)
        g_main_context_iteration(NULL, TRUE);
    return adj_chances_rows(context_of(s), odds, rounding);
}

static void test_whole_volley(Sitting *s, gconstpointer data)
{
    sitting_type(s, VOLLEY " woods\n");

    g_autoptr(AdjQuestion) fire = question_of(s);
    g_autofree char *placeholder = adj_order_line_placeholder(s->pending);
    const AdjAnswerGroup *hit = group_at(fire, fire->groups->len - 1);

    g_assert_cmpstr(placeholder, ==, "Total of 3d6: 134th New York fires on 6th North Carolina");
    g_assert_cmpint(fire->asking, ==, ADJ_ASK_FOR_TOTAL);
    g_assert_cmpstr(hit->meaning, ==, "1 hit");
    g_assert_cmpuint(hit->answers->len, ==, 5);
    g_assert_cmpstr(g_array_index(hit->answers, AdjAnswer, 0).label, ==, "14");
    g_assert_cmpint(adj_go_describe(s->pending).action, ==, ADJ_GO_ROLLS);
    adj_pending_answer(s->pending, g_array_index(hit->answers, AdjAnswer, 0).text);

    /* Veterans have a morale point of 3; the loss adds one, and the cover takes one away. */
    g_autoptr(AdjQuestion) morale = question_of(s);
    g_autofree char *failing = adj_question_totals(group_at(morale, 0));

    g_assert_cmpstr(morale->title, ==, "Morale of 6th North Carolina");
    g_assert_cmpstr(morale->means, ==, "2d6");
    g_assert_cmpstr(failing, ==, "2–3:");
    sitting_type(s, "3");
    g_assert_cmpstr(adj_go_describe(s->pending).label, ==, "Enter");
    adj_go_press(s->pending);

    g_auto(AdjResult) result = adj_result_for_umpire(s->pending);
    g_auto(AdjWorkingLine) roll =
        find_line((AdjWorking){context_of(s), .entry = result.entry}, "Roll of 3d6");

    g_assert_cmpstr(result.caption, ==, "fire 103 at 206 1.5 woods roll 14 3");
    g_assert_cmpstr(result.account->headline, ==, "134th New York fires on 6th North Carolina.");
    g_assert_cmpuint(result.account->n_rows, ==, 1);
    g_assert_cmpstr(roll.value, ==, "14");
}

static void test_form(Sitting *s, gconstpointer data)
{
    g_autoptr(GArray) verbs = adj_verbs_prominent(s->pending);

    adj_verbs_start(s->pending, g_array_index(verbs, AdjVerb, 0).verb);

    g_autoptr(GArray) slots = adj_form_slots(ruling_of(s)->order->procedure);
    const AdjBlank *firer = &g_array_index(slots, AdjBlank, 0);
    const AdjBlank *target = &g_array_index(slots, AdjBlank, 1);
    const AdjBlank *distance = &g_array_index(slots, AdjBlank, 2);

    g_assert_cmpint(adj_control_kind(firer), ==, ADJ_CONTROL_UNITS);
    g_assert_true(adj_control_is_wanted(firer, s->pending));
    adj_picking_put(firer, s->pending, adj_key(sitting_key(s, "103")));
    adj_picking_put(target, s->pending, adj_key(sitting_key(s, "206")));
    g_assert_true(adj_control_is_wanted(distance, s->pending));
    g_assert_false(adj_go_describe(s->pending).is_possible);

    /* The middle one of three bands runs from 1 inch to 2. */
    g_autoptr(AdjRanges) ranges = adj_ranges_new(context_of(s), ruling_of(s)->ruler);
    g_autofree char *middle = adj_ranges_distance_at(ranges, 0.5);

    adj_control_type(distance, s->pending, middle);
    adj_chips_toggle(s->pending, "woods", ADJ_NO_KEY);
    adj_chips_step_modifier(s->pending, 1);

    g_auto(AdjChips) chips = adj_chips_describe(s->pending);
    g_autoptr(AdjRanges) marked = adj_ranges_new(context_of(s), ruling_of(s)->ruler);

    g_assert_cmpstr(adj_pending_get_line(s->pending), ==, "fire 103 at 206 1.5 woods +1 ");
    g_assert_cmpstr(chips.modifier, ==, "+1");
    for (guint i = 0; i < chips.chips->len; i++) {
        const AdjChip *chip = &g_array_index(chips.chips, AdjChip, i);

        g_assert_cmpint(chip->is_on, ==, g_str_equal(chip->id, "woods"));
    }
    g_assert_cmpuint(marked->marked, ==, 1);
    g_assert_cmpfloat_with_epsilon(marked->into, 0.5, 1e-9);
}

static void test_completion(Sitting *s, gconstpointer data)
{
    guint cursor = (guint) strlen(VOLLEY " wo");

    sitting_type(s, VOLLEY " woo +1");

    g_autoptr(AdjCompletion) completion = adj_order_line_complete(s->pending, cursor);

    g_assert_cmpuint(adj_order_line_accept(s->pending, completion, 0, cursor), ==, strlen(VOLLEY " woods "));
    g_assert_cmpstr(adj_pending_get_line(s->pending), ==, VOLLEY " woods +1");
}

static void test_working(Sitting *s, gconstpointer data)
{
    sitting_type(s, VOLLEY " woods dice=4");

    AdjContext tables = *context_of(s);
    tables.seat = ADJ_TABLE_SEAT;

    AdjWorking for_players = {&tables, .entry = ruling_of(s)->entry};
    g_auto(AdjWorkingLine) woods = find_line(pending_working(s), "Target in woods");
    g_auto(AdjWorkingLine) dice = find_line(pending_working(s), "Dice");
    g_auto(AdjWorkingLine) sum = find_line(pending_working(s), "Die roll modifier");
    g_auto(AdjWorkingLine) seen = find_line(for_players, "Target in woods");

    g_assert_cmpstr(woods.value, ==, "−2");
    g_assert_cmpint(woods.origin, ==, ADJ_ORIGIN_STAND_IN);
    g_assert_cmpint(woods.click, ==, ADJ_CLICK_CORRECTS);
    g_assert_cmpint(sum.click, ==, ADJ_CLICK_OVERRULES);
    g_assert_cmpstr(dice.value, ==, "4");
    g_assert_cmpstr(dice.tag, ==, "Your figure");
    g_assert_cmpint(seen.click, ==, ADJ_CLICK_NOTHING);
}

/* Three dice make 14 or more in 35 ways out of 216. */
static void test_odds(Sitting *s, gconstpointer data)
{
    sitting_type(s, VOLLEY " woods");

    g_autoptr(GArray) whole = count_rows(s, ADJ_WHOLE_PERCENT);
    g_autoptr(GArray) tenths = count_rows(s, ADJ_TENTHS_OF_PERCENT);
    g_autofree char *losses = adj_chances_in_brief(&g_array_index(whole, AdjOddsRow, 0));
    g_autofree char *finer = adj_chances_in_brief(&g_array_index(tenths, AdjOddsRow, 0));

    g_assert_cmpstr(g_array_index(whole, AdjOddsRow, 0).title, ==, "Losses");
    g_assert_true(g_array_index(whole, AdjOddsRow, 0).deserves_bars);
    g_assert_cmpstr(losses, ==, "0 (84%) · 1 (16%)");
    g_assert_cmpstr(finer, ==, "0 (83.8%) · 1 (16.2%)");
}

/* Only three sixes hit: once in 216. */
static void test_long_odds(Sitting *s, gconstpointer data)
{
    sitting_type(s, VOLLEY " -6");

    g_autoptr(GArray) rows = count_rows(s, ADJ_WHOLE_PERCENT);
    g_autofree char *losses = adj_chances_in_brief(&g_array_index(rows, AdjOddsRow, 0));

    g_assert_cmpstr(losses, ==, "0 (>99%) · 1 (<1%)");
}

/* Nine dice have 46 totals. */
static void test_keypad(Sitting *s, gconstpointer data)
{
    sitting_type(s, VOLLEY " dice=9");

    g_autoptr(AdjQuestion) question = question_of(s);
    AdjDice dice = ruling_of(s)->prompt->dice;

    g_assert_cmpint(question->asking, ==, ADJ_ASK_BY_KEYPAD);
    adj_keying_press(s->pending, dice, 3);
    adj_keying_press(s->pending, dice, 1);

    AdjKeying keying = adj_keying_describe(s->pending, dice);

    g_assert_cmpstr(keying.figures, ==, "31");
    adj_go_press(s->pending);
    g_assert_cmpint(g_array_index(ruling_of(s)->entry->rolls, AdjRoll, 0).value, ==, 31);
}

static void test_undone(Sitting *s, gconstpointer data)
{
    g_auto(AdjResult) before = adj_result_for_umpire(s->pending);

    sitting_type(s, VOLLEY "\n3\nundo\n");

    g_auto(AdjResult) after = adj_result_for_umpire(s->pending);

    g_assert_cmpint(before.kind, ==, ADJ_SHOWS_BRIEFING);
    g_assert_cmpstr(after.sentence, ==, "1 order undone");
    g_assert_true(g_str_has_prefix(after.body, "134th New York fires"));
    g_assert_null(after.entry);
}

static void add(const char *name, void (*test)(Sitting *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/volley/", name, NULL);

    g_test_add(path, Sitting, NULL, sitting_open, test, sitting_close);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("is-typed-prompted-rolled-and-shown", test_whole_volley);
    add("the-form-writes-the-line", test_form);
    add("a-suggestion-replaces-the-whole-word", test_completion);
    add("each-line-says-whose-it-is-and-what-a-click-does", test_working);
    add("the-odds-are-rounded-either-way", test_odds);
    add("what-can-happen-never-reads-as-0-percent", test_long_odds);
    add("many-dice-are-keyed-in", test_keypad);
    add("an-undone-volley-no-longer-stands", test_undone);
    return g_test_run();
}
