/* Rolls that are given as faces or as a pool's successes: in an order, in the file, in a mend and at the
 * window's prompt. */
#include "charts/book/edit.h"
#include "session/order/keying.h"
#include "session/order/question.h"
#include "session/players.h"
#include "support/patching.h"
#include "support/sitting.h"

/* Replaces ADF's morale check. `cells` are pairs of a key and its text. */
static Table *with_check(const char *const *cells, const char *natural)
{
    Table *t = table_new("adf", "brickyard", NULL);
    const AdjCharts *charts = t->context->charts;
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = adj_reshape_add_table(charts, "Nerve", adj_book_moment(charts, "check"), patches, NULL);

    adj_reshape_set_part(ADJ_TABLES, id, "down", NULL, patches);
    for (; *cells != NULL; cells += 2)
        adj_reshape_set_part(ADJ_TABLES, id, cells[0], cells[1], patches);
    if (natural != NULL)
        g_assert_nonnull(adj_reshape_add_natural(charts, id, natural, "state routed", TRUE, patches, NULL));
    amend(t, patches);
    play(t, "set Coster cover=open");
    return t;
}

static Table *with_test(const char *dice, const char *natural)
{
    return with_check(
        (const char *[]){"dice", dice, "reading", "beat", "against", "5", "fails", "drop 1", NULL}, natural);
}

/* Each 5 or 6 drops a state. */
static Table *with_pool(const char *times)
{
    return with_check(
        (const char *[]){"times", times, "reading", "pool", "against", "5", "means", "drop N", NULL}, NULL);
}

static const char *last_rolls(Table *t)
{
    const AdjHistory *history = t->context->history;

    return strstr(adj_history_entry(history, adj_history_cursor(history) - 1)->order, "roll ");
}

static void faces_stand_for_a_total_and_are_saved(void)
{
    static const char *const cases[][4] = {
        {"adf", "brickyard", "morale 103", "2+5"},
        {"cwb", "mcphersons-ridge", "fire 101 201 1", "2+5"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) t = table_new(cases[i][0], cases[i][1], NULL);
        g_autofree char *line = g_strdup_printf("%s roll %s", cases[i][2], cases[i][3]);

        play(t, line);
        table_reopen(t);
        const AdjHistory *history = t->context->history;
        const AdjEntry *entry = adj_history_entry(history, adj_history_cursor(history) - 1);
        const AdjRoll *roll = &g_array_index(entry->rolls, AdjRoll, 0);
        g_assert_cmpint(roll->value, ==, 7);
        g_assert_cmpmem(roll->faces.shown, roll->faces.count, "\2\5", 2);
        assert_has(entry->order, "roll 2+5");
    }
}

static void faces_of_d66_are_its_tens_and_units(void)
{
    g_autoptr(Table) t = table_new("cwb", "mcphersons-ridge", NULL);

    play(t, "morale 101 roll 2+5");
    g_assert_cmpint(g_array_index(t->last->entry->rolls, AdjRoll, 0).value, ==, 25);
}

static void faces_that_the_dice_cannot_show_are_refused(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);

    refuse(t, "morale 103 roll 1+2+3", "2 dice are thrown");
    refuse(t, "morale 103 roll 7+1", "each die shows 1 to 6");
    refuse(t, "morale 103 roll 0+4", "each die shows 1 to 6");
    refuse(t, "morale 103 roll 4+", "not a roll");
    refuse(t, "morale 103 roll 2h", "not a count of successes");
}

static void a_total_is_refused_only_when_it_leaves_a_natural_in_doubt(void)
{
    g_autoptr(Table) t = with_test("2d6", "doubles");

    refuse(t, "morale 103 roll 8", "Any double");
    play(t, "morale 103 roll 7; morale 103 3+5");
    assert_field(t, "103", "morale", "good");
    play(t, "morale 103 roll 4+4; morale 102 roll 2; morale 101 roll 12");
    assert_field(t, "103", "morale", "routed");
    assert_field(t, "102", "morale", "routed");
    assert_field(t, "101", "morale", "routed");

    g_autoptr(Table) sixes = with_test("3d6", "all 6");
    preview(sixes, "morale 103");
    g_assert_cmpuint(sixes->last->prompt->in_doubt->len, ==, 0);
    g_assert_cmpfloat_with_epsilon(chance(sixes, "morale", "routed"), 1.0 / 216, 1e-12);
}

static void the_app_keeps_its_faces_only_for_a_book_that_reads_them(void)
{
    g_autoptr(Table) plain = with_test("2d6", NULL);
    g_autoptr(Table) doubles = with_test("2d6", "doubles");

    play(plain, "morale 103");
    play(doubles, "morale 103");
    const AdjRoll *total = &g_array_index(plain->last->entry->rolls, AdjRoll, 0);
    const AdjRoll *faces = &g_array_index(doubles->last->entry->rolls, AdjRoll, 0);
    g_assert_cmpint(total->faces.count, ==, 0);
    g_assert_cmpint(faces->faces.shown[0] + faces->faces.shown[1], ==, total->value);
}

static void a_pool_takes_faces_or_successes_and_may_come_to_nothing(void)
{
    g_autoptr(Table) t = with_pool("3");

    preview(t, "morale 103");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 8.0 / 27, 1e-12);
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "shaken"), 6.0 / 27, 1e-12);
    refuse(t, "morale 103 roll 2", "not added up");
    refuse(t, "morale 103 roll 4h", "only 0 to 3 successes");
    play(t, "morale 101 roll 0h; morale 102 2h; morale 103 roll 4+5+1");
    table_reopen(t);
    assert_field(t, "101", "morale", "good");
    assert_field(t, "102", "morale", "shaken");
    assert_field(t, "103", "morale", "disordered");
    g_assert_cmpstr(last_rolls(t), ==, "roll 4+5+1");
}

static void a_pool_may_have_200_dice_and_no_more(void)
{
    g_autoptr(Table) t = with_pool("25*strength");

    play(t, "set 103 strength=8; morale 103");
    g_assert_cmpint(g_array_index(t->last->entry->rolls, AdjRoll, 0).faces.count, ==, 200);
    g_autofree char *in_full = g_strdup(t->last->entry->order);
    play(t, "undo");
    play(t, in_full);
    table_reopen(t);

    g_autoptr(Table) larger = with_pool("26*strength");
    play(larger, "set 103 strength=8");
    refuse(larger, "morale 103", "208 dice");
}

static void a_mend_keeps_the_faces(void)
{
    g_autoptr(Table) t = with_test("2d6", "doubles");

    play(t, "morale 103 roll 4+4");
    guint number = adj_history_cursor(t->context->history);
    g_autofree char *orders = g_strdup_printf("mend %u; again %u morale 102", number, number);
    play(t, orders);
    g_assert_cmpstr(last_rolls(t), ==, "roll 4+4");
    assert_field(t, "103", "morale", "good");
    assert_field(t, "102", "morale", "routed");
}

/* ---- The prompt ---- */

static AdjQuestion *ask(Table *t)
{
    preview(t, "morale 103");
    return adj_question_new(t->context, t->last->prompt);
}

static char *answers_of(const AdjQuestion *question)
{
    GString *text = g_string_new(NULL);

    for (guint g = 0; g < question->groups->len; g++) {
        const GArray *answers = g_array_index(question->groups, AdjAnswerGroup, g).answers;

        for (guint i = 0; i < answers->len; i++)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "",
                                   g_array_index(answers, AdjAnswer, i).text);
    }
    return g_string_free(text, FALSE);
}

static void a_total_in_doubt_has_a_button_for_each_of_its_faces(void)
{
    g_autoptr(Table) t = with_test("2d6", "doubles");
    g_autoptr(AdjQuestion) question = ask(t);
    g_autofree char *answers = answers_of(question);

    g_assert_cmpstr(answers, ==, "2 3 1+3 2+2 5 1+5 2+4 3+3 7 2+6 3+5 4+4 9 4+6 5+5 11 12");
    g_assert_false(question->keys_faces);
    assert_has(question->note, "Any double: ");
    assert_has(question->note, "Give each die for a total of 4, 6, 8, 10");
}

static void nobody_is_asked_for_faces_that_the_total_tells(void)
{
    g_autoptr(Table) t = with_test("2d6", "all 1");
    g_autoptr(AdjQuestion) question = ask(t);
    g_autofree char *answers = answers_of(question);
    AdjRollsWanted wanted = adj_rolls_wanted(t->context, t->last);

    g_assert_cmpstr(answers, ==, "2 3 4 5 6 7 8 9 10 11 12");
    assert_has(question->note, "Double 1: ");
    assert_has(wanted.rolls, question->note);
    g_assert_null(strstr(wanted.rolls, "each die"));
    adj_rolls_wanted_clear(&wanted);
}

static void a_natural_that_is_the_result_of_its_totals_is_told_once(void)
{
    g_autoptr(Table) t = with_test("2d6", "2-3");
    g_autoptr(AdjQuestion) question = ask(t);

    g_assert_null(question->note);
    g_assert_cmpint(adj_question_group_for(question, 2)->highest, ==, 3);
}

static void a_pool_is_answered_by_one_click(void)
{
    g_autoptr(Table) few = with_pool("3");
    g_autoptr(AdjQuestion) of_few = ask(few);
    g_autofree char *few_answers = answers_of(of_few);
    g_assert_cmpstr(few_answers, ==, "0h 1h 2h 3h");
    g_assert_cmpstr(of_few->note, ==, "Count the dice that show 5 or more");

    g_autoptr(Table) one = with_pool("1");
    g_autoptr(AdjQuestion) of_one = ask(one);
    g_autofree char *faces = answers_of(of_one);
    g_assert_cmpstr(faces, ==, "1 2 3 4 5 6");
    g_assert_cmpuint(adj_question_group_for(of_one, 1)->answers->len, ==, 2);
    g_assert_cmpstr(of_one->note, ==, "It succeeds on 5 or more");

    /* A third of 180 succeed. */
    g_autoptr(Table) many = with_pool("180");
    g_autoptr(AdjQuestion) of_many = ask(many);
    g_autofree char *many_answers = answers_of(of_many);
    g_assert_true(g_str_has_prefix(many_answers, "40h 41h") && g_str_has_suffix(many_answers, "79h 80h"));
}

static void faces_and_successes_are_typed_among_other_rolls(void)
{
    g_autoptr(Table) t = with_test("2d6", "doubles");
    g_autoptr(AdjPending) pending = adj_pending_new(t->game);
    Sitting sitting = {.game = t->game, .pending = pending};

    sitting_type(&sitting, "m 101+102+103\n3+5\n7 4+4\n");
    g_assert_cmpstr(last_rolls(t), ==, "roll 3+5 7 4+4");

    g_autoptr(Table) pool = with_pool("3");
    g_autoptr(AdjPending) for_pool = adj_pending_new(pool->game);
    sitting = (Sitting){.game = pool->game, .pending = for_pool};
    sitting_type(&sitting, "m 101+102\n0h\n1+5+6\n");
    g_assert_cmpstr(last_rolls(pool), ==, "roll 0h 1+5+6");
}

static void faces_too_many_for_buttons_are_keyed_in(void)
{
    g_autoptr(Table) t = with_test("4d6", "doubles");
    g_autoptr(AdjQuestion) question = ask(t);
    g_autoptr(AdjPending) pending = adj_pending_new(t->game);

    g_assert_true(question->keys_faces);
    sitting_type(&(Sitting){.game = t->game, .pending = pending}, "m 103\n");
    for (int face = 2; face <= 5; face++) {
        adj_keying_next_die(pending);
        adj_keying_next_die(pending);
        adj_keying_press(pending, question->dice, face);
    }
    AdjKeying keying = adj_keying_describe(pending, question->dice);
    g_assert_cmpstr(keying.figures, ==, "2+3+4+5");
    adj_pending_submit(pending);
    g_assert_cmpstr(last_rolls(t), ==, "roll 2+3+4+5");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("faces", faces_stand_for_a_total_and_are_saved);
    ADD_TEST("faces", faces_of_d66_are_its_tens_and_units);
    ADD_TEST("faces", faces_that_the_dice_cannot_show_are_refused);
    ADD_TEST("faces", a_total_is_refused_only_when_it_leaves_a_natural_in_doubt);
    ADD_TEST("faces", the_app_keeps_its_faces_only_for_a_book_that_reads_them);
    ADD_TEST("faces", a_pool_takes_faces_or_successes_and_may_come_to_nothing);
    ADD_TEST("faces", a_pool_may_have_200_dice_and_no_more);
    ADD_TEST("faces", a_mend_keeps_the_faces);
    ADD_TEST("faces", a_total_in_doubt_has_a_button_for_each_of_its_faces);
    ADD_TEST("faces", nobody_is_asked_for_faces_that_the_total_tells);
    ADD_TEST("faces", a_natural_that_is_the_result_of_its_totals_is_told_once);
    ADD_TEST("faces", a_pool_is_answered_by_one_click);
    ADD_TEST("faces", faces_and_successes_are_typed_among_other_rolls);
    ADD_TEST("faces", faces_too_many_for_buttons_are_keyed_in);
    return g_test_run();
}
