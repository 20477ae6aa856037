/* Answering a prompt of several rolls, and the checks that follow a volley. */
#include "session/order/keying.h"
#include "session/order/question.h"
#include "support/sitting.h"
#include "support/table.h"

static const char roster[] = "id,side,brigade,name,arm,men\n"
                             "101,Union,Cutler,1st Maine,infantry,500\n"
                             "102,Union,Cutler,2nd Maine,infantry,500\n"
                             "103,Union,Cutler,3rd Maine,infantry,500\n"
                             "104,Union,Cutler,4th Maine,infantry,500\n"
                             "105,Union,Cutler,5th Maine,infantry,500\n"
                             "110,Union,Cutler,Lysander,leader,\n"
                             "201,Confederate,Davis,1st Texas,infantry,500\n"
                             "202,Confederate,Davis,2nd Texas,infantry,500\n"
                             "203,Confederate,Davis,3rd Texas,infantry,500\n"
                             "204,Confederate,Davis,4th Texas,infantry,500\n"
                             "205,Confederate,Davis,5th Texas,infantry,500\n"
                             "210,Confederate,Davis,Joseph,leader,\n";

#define FIVE_TESTS "m 101+102+103+104+105\n"
/* Each of three targets loses a casting, and so must test. */
#define VOLLEY "f Davis 101+102+103 2 losses.101=1 losses.102=1 losses.103=1"

typedef struct {
    Table *table;
    Sitting sitting;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused)
{
    f->table = table_new("snb3", roster, NULL);
    f->sitting = (Sitting){.game = f->table->game, .pending = adj_pending_new(f->table->game)};
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    g_object_unref(f->sitting.pending);
    table_free(f->table);
}

static void type(Fixture *f, const char *keys)
{
    sitting_type(&f->sitting, keys);
}

static const AdjRuling *ruling_of(Fixture *f)
{
    return adj_pending_get_ruling(f->sitting.pending);
}

static void assert_asks(Fixture *f, const char *labels)
{
    g_autoptr(GPtrArray) questions = adj_questions_new(f->table->context, ruling_of(f));
    g_autoptr(GString) all = g_string_new(NULL);

    for (guint i = 0; i < questions->len; i++)
        g_string_append_printf(all, "[%s]", ((const AdjQuestion *) questions->pdata[i])->label);
    g_assert_cmpstr(all->str, ==, labels);
}

static void assert_last_rolls(Fixture *f, const char *rolls)
{
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "");
    g_assert_cmpstr(strstr(sitting_last(&f->sitting)->order, "roll "), ==, rolls);
}

/* Answers the roll for ammunition, where the volley has one. */
static void reach_the_tests(Fixture *f)
{
    type(f, VOLLEY "\n");
    if (ruling_of(f)->asked->len == 1)
        type(f, "50\n");
}

static void five_tests_are_one_prompt(Fixture *f, gconstpointer unused)
{
    type(f, FIVE_TESTS);
    assert_asks(f, "[101][102][103][104][105]");
    type(f, "41 77 12 90 5\n");
    assert_last_rolls(f, "roll 41 77 12 90 5");
}

static void those_not_typed_are_asked(Fixture *f, gconstpointer unused)
{
    type(f, FIVE_TESTS "41 ? 12\n");
    assert_asks(f, "[104][105]");
    g_assert_true(g_array_index(ruling_of(f)->entry->rolls, AdjRoll, 1).by_app);
    g_assert_false(g_array_index(ruling_of(f)->entry->rolls, AdjRoll, 2).by_app);
}

static void a_mistyped_roll_loses_no_other(Fixture *f, gconstpointer unused)
{
    static const char *const slips[] = {"41 77 120 90 5", "41 77 12o 90 5"};

    for (guint i = 0; i < G_N_ELEMENTS(slips); i++) {
        guint start;
        guint end;

        type(f, FIVE_TESTS);
        type(f, slips[i]);
        type(f, "\n");
        assert_has(adj_pending_get_problem(f->sitting.pending), "3rd Maine (103)");
        g_assert_cmpstr(adj_pending_get_typed(f->sitting.pending), ==, slips[i]);
        g_assert_true(adj_pending_get_problem_place(f->sitting.pending, &start, &end));
        g_assert_cmpuint(start, ==, 6);
        g_assert_cmpuint(end, ==, 9);
        adj_pending_abandon(f->sitting.pending);
    }
}

static void one_roll_too_many_is_said_plainly(Fixture *f, gconstpointer unused)
{
    type(f, FIVE_TESTS "41 77 12 90 5 60\n");
    g_assert_cmpstr(adj_pending_get_problem(f->sitting.pending), ==,
                    "Too many rolls: this order took 5 rolls, and 6 were given.");
    adj_pending_abandon(f->sitting.pending);
    type(f, "60\n");
    g_assert_cmpstr(adj_pending_get_problem(f->sitting.pending), ==,
                    "No roll is wanted now, so “60” was not used.");
    refuse(f->table, "xyzzy", "“xyzzy” is not an order. An order begins with a word such as");
    refuse(f->table, "lose 101 1 7", "this order takes none");
}

static void numbers_after_a_whole_order_are_its_rolls(Fixture *f, gconstpointer unused)
{
    type(f, "m 101+102 41 77\n");
    assert_last_rolls(f, "roll 41 77");
    /* A charge's first number is its distance. */
    type(f, "c 203 103 3 90\n");
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "c 203 at 103 3 roll 90");
}

static void percentile_rolls_run_together(Fixture *f, gconstpointer unused)
{
    type(f, FIVE_TESTS "4177009005");
    g_assert_cmpuint(sitting_entries(&f->sitting), ==, 0);
    type(f, "\n");
    assert_last_rolls(f, "roll 41 77 100 90 5");
    type(f, FIVE_TESTS "41779\n");
    assert_has(adj_pending_get_problem(f->sitting.pending), "cannot be 41779");
}

static void a_run_goes_on_to_the_next_prompt(Fixture *f, gconstpointer unused)
{
    type(f, "c 201 101\n95");
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "c 201 at 101 roll 95");
    /* An Enter from habit has the app roll nothing, and 10 waits in case it is 100. */
    type(f, "\n10");
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "c 201 at 101 roll 95");
    type(f, "0\n");
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "c 201 at 101 roll 95 100");
}

static void the_mouse_gives_them_too(Fixture *f, gconstpointer unused)
{
    type(f, "m 101+102+103");

    AdjDice dice = ruling_of(f)->prompt->dice;

    adj_keying_press(f->sitting.pending, dice, 4);
    adj_keying_press(f->sitting.pending, dice, 1);
    g_assert_cmpuint(adj_keying_place(f->sitting.pending), ==, 1);
    adj_keying_choose(f->sitting.pending, "?");
    adj_keying_press(f->sitting.pending, dice, 0);
    adj_keying_press(f->sitting.pending, dice, 5);
    g_assert_cmpint(sitting_last_roll(&f->sitting, 0), ==, 41);
    g_assert_true(g_array_index(sitting_last(&f->sitting)->rolls, AdjRoll, 1).by_app);
    g_assert_cmpint(sitting_last_roll(&f->sitting, 2), ==, 5);
}

static void every_target_tests_at_one_prompt(Fixture *f, gconstpointer unused)
{
    reach_the_tests(f);
    assert_asks(f, "[101][102][103]");
    type(f, "91 92 93\n");
    g_assert_cmpstr(sitting_last(&f->sitting)->order, ==, "morale 102+103 roll 92 93");
    g_assert_null(strstr(due(f->table), "morale"));
}

static void escape_leaves_the_checks_on_due(Fixture *f, gconstpointer unused)
{
    reach_the_tests(f);
    type(f, "91\n");
    assert_asks(f, "[102][103]");
    g_assert_true(adj_pending_is_follow_on(f->sitting.pending));
    adj_pending_abandon(f->sitting.pending);
    assert_has(due(f->table), "[morale 102+103]");
}

static void a_mistyped_check_keeps_the_volley_and_the_others(Fixture *f, gconstpointer unused)
{
    reach_the_tests(f);
    type(f, "91 92 930\n");
    assert_has(adj_pending_get_problem(f->sitting.pending), "3rd Maine (103)");
    g_assert_cmpstr(adj_pending_get_typed(f->sitting.pending), ==, "92 930");
    assert_has(sitting_last(&f->sitting)->order, " 91");
}

static void one_key_rolls_the_rest(Fixture *f, gconstpointer unused)
{
    reach_the_tests(f);
    type(f, "91");
    adj_pending_roll_the_rest(f->sitting.pending);
    g_assert_cmpstr(adj_pending_get_line(f->sitting.pending), ==, "");
    assert_has(sitting_last(&f->sitting)->order, "morale 102+103 roll ?");

    type(f, "c Davis 104+105\n");
    adj_pending_roll_the_rest(f->sitting.pending);
    assert_has(sitting_last(&f->sitting)->order, "charge");
}

static guint count_prompts(Fixture *f, const char *order, GRand *rand)
{
    guint prompts = 0;

    adj_pending_give(f->sitting.pending, order);
    for (; adj_pending_is_at_prompt(f->sitting.pending); prompts++) {
        g_autoptr(GString) rolls = g_string_new(NULL);

        for (guint i = 0; i < ruling_of(f)->asked->len; i++)
            g_string_append_printf(rolls, "%d ", g_rand_int_range(rand, 1, 101));
        adj_pending_answer(f->sitting.pending, rolls->str);
    }
    assert_has(sitting_last(&f->sitting)->order, "charge");
    play(f->table, "undo");
    return prompts;
}

static void five_on_five_takes_six_prompts_at_most(Fixture *f, gconstpointer unused)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(14);

    for (guint i = 0; i < 100; i++)
        g_assert_cmpuint(count_prompts(f, "charge Davis Cutler", rand), <=, 5);
    play(f->table, "attach 110 101; attach 210 201; switch bayonet-charges on");
    for (guint i = 0; i < 100; i++)
        g_assert_cmpuint(count_prompts(f, "charge Davis Cutler bayonet", rand), <=, 6);
}

#define ADD(test) g_test_add("/rolls/" #test, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(five_tests_are_one_prompt);
    ADD(those_not_typed_are_asked);
    ADD(a_mistyped_roll_loses_no_other);
    ADD(one_roll_too_many_is_said_plainly);
    ADD(numbers_after_a_whole_order_are_its_rolls);
    ADD(percentile_rolls_run_together);
    ADD(a_run_goes_on_to_the_next_prompt);
    ADD(the_mouse_gives_them_too);
    ADD(every_target_tests_at_one_prompt);
    ADD(escape_leaves_the_checks_on_due);
    ADD(a_mistyped_check_keeps_the_volley_and_the_others);
    ADD(one_key_rolls_the_rest);
    ADD(five_on_five_takes_six_prompts_at_most);
    return g_test_run();
}
