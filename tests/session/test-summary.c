/* The summary of a turn. */
#include "engine/kit/sequence.h"
#include "engine/sight/sight.h"
#include "engine/system.h"
#include "session/between/summary-words.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

enum { UNION, CONFEDERATE };

static const char armies[] = "id,side,brigade,name,arm,strength,guns,arrives\n"
                             "1,Union,Iron,2nd Wisconsin,infantry,10,,\n"
                             "2,Union,Iron,6th Wisconsin,infantry,10,,\n"
                             "3,Union,Cutler,76th New York,infantry,8,,\n"
                             "4,Union,Stone,143rd Pennsylvania,infantry,12,,3\n"
                             "5,Union,Iron,Meredith,leader,,,\n"
                             "6,Confederate,Archer,1st Tennessee,infantry,10,,\n"
                             "7,Confederate,Pegram,Marye,artillery,,4,\n";

static void end_turn(Table *t)
{
    for (int turn = adj_sequence_turn(t->context); adj_sequence_turn(t->context) == turn;)
        play(t, "next");
}

static AdjSummary *sum_up(Table *t, int turn)
{
    AdjSummary *summary = adj_summary_new(t->context, turn, NULL);
    g_assert_nonnull(summary);
    return summary;
}

static void assert_takes(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void assert_losses(Table *t, int turn, guint side, const char *expected)
{
    g_autoptr(AdjSummary) summary = sum_up(t, turn);
    assert_takes(adj_summary_losses(summary, adj_summary_side(summary, side)), expected);
}

static void assert_news(Table *t, int turn, AdjNews news, const char *expected)
{
    g_autoptr(AdjSummary) summary = sum_up(t, turn);
    assert_takes(adj_summary_news(adj_summary_side(summary, UNION), news), expected);
}

static void assert_rows(Table *t, int turn, guint most, const char *expected)
{
    g_autoptr(AdjSummary) summary = sum_up(t, turn);
    g_autoptr(GPtrArray) rows = adj_summary_table(summary, adj_summary_side(summary, UNION), most);
    g_autoptr(GString) all = g_string_new(NULL);

    for (guint i = 1; i < rows->len; i++) {
        g_autofree char *row = g_strjoinv(" ", rows->pdata[i]);
        g_string_append_printf(all, "[%s]", row);
    }
    g_assert_cmpstr(all->str, ==, expected);
}

static void losses_are_told_by_turn_and_by_brigade(void)
{
    g_autoptr(Table) t = table_new("snb3", armies, NULL);

    play(t, "lose 1 2; lose 2 1; lose 7 1");
    end_turn(t);
    play(t, "lose 1 1; lose 3 2; lose 6 1; lose 7 1");
    end_turn(t);
    assert_losses(t, 1, UNION, "Lost 3 figures this turn.");
    assert_losses(t, 1, CONFEDERATE, "Lost 1 gun this turn.");
    assert_losses(t, 2, UNION, "Lost 3 figures this turn; 6 figures in all.");
    assert_losses(t, 2, CONFEDERATE, "Lost 1 figure and 1 gun this turn; 1 figure and 2 guns in all.");
    assert_losses(t, 3, UNION, "No losses this turn; 6 figures in all.");
    assert_rows(t, 1, 9, "[Iron 3 3 85%][Cutler – – 100%]");
    assert_rows(t, 2, 9, "[Iron 1 4 80%][Cutler 2 2 75%]");
    assert_rows(t, 3, 9, "[Iron – 4 80%][Cutler – 2 75%][Stone – – 100%]");
    assert_rows(t, 3, 2, "[Iron – 4 80%][2 others – 2 90%]");
}

static void a_divisions_own_units_are_not_read_as_its_total(void)
{
    g_autoptr(Table) t = table_new("snb3",
                                   "id,side,division,brigade,name,arm,strength,guns\n"
                                   "1,Union,Ames,Bell,1st Maine,infantry,10,\n"
                                   "2,Union,Ames,,Hall's battery,artillery,,4\n"
                                   "3,Union,Dunn,Egan,6th Iowa,infantry,10,\n"
                                   "4,Union,Dunn,,Cooper's battery,artillery,,4\n"
                                   "5,Union,Dunn,,Stewart's battery,artillery,,4\n"
                                   "6,Confederate,Fry,Gist,1st Texas,infantry,10,\n",
                                   NULL);

    play(t, "lose 1 5");
    assert_rows(t, 1, G_MAXUINT,
                "[Hall's battery – – 100%][Bell 5 5 50%][Dunn, other units – – 100%][Egan – – 100%]");
}

static void what_is_undone_or_mended_is_not_told(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);

    play(t, "lose 1 2; lose 3 1; undo");
    assert_losses(t, 1, UNION, "Lost 2 figures this turn.");
    end_turn(t);
    play(t, "lose 3 4; mend 1 anyway");
    assert_losses(t, 1, UNION, "No losses so far.");
    play(t, "again 2; again 3; again 4; again 1 lose 1 3");
    assert_losses(t, 1, UNION, "Lost 3 figures this turn.");
    assert_losses(t, 2, UNION, "Lost 4 figures this turn; 7 figures in all.");
}

static void losses_before_play_belong_to_no_turn(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);

    play(t, "set 1 strength=6; lose 1 1");
    assert_losses(t, 1, UNION, "Lost 1 figure this turn; 5 figures in all.");
}

static void who_broke_and_who_rallied_are_named(void)
{
    g_autoptr(Table) t = table_new("snb3", armies, NULL);

    play(t, "morale 1 morale=broken; morale 2 morale=broken; morale 3 morale=broken; set 3 morale=good");
    end_turn(t);
    play(t, "rally 1 morale=disordered; lose 3 8; remove 5");
    assert_news(t, 1, ADJ_NEWS_BROKE, "2nd Wisconsin (1), 6th Wisconsin (2)");
    assert_news(t, 1, ADJ_NEWS_RALLIED, NULL);
    assert_news(t, 1, ADJ_NEWS_REMOVED, NULL);
    assert_news(t, 2, ADJ_NEWS_BROKE, NULL);
    assert_news(t, 2, ADJ_NEWS_RALLIED, "2nd Wisconsin (1)");
    assert_news(t, 2, ADJ_NEWS_STILL_BROKEN, "6th Wisconsin (2)");
    assert_news(t, 2, ADJ_NEWS_REMOVED, "Meredith, 76th New York (3)");
}

static void a_leader_who_falls_is_named(void)
{
    g_autoptr(Table) t = table_new("snb3", armies, NULL);

    play(t, "attach 5 1; fire 6 1 1 losses=1 fate=killed morale=good");
    assert_news(t, 1, ADJ_NEWS_KILLED, "Meredith");
    assert_news(t, 1, ADJ_NEWS_REMOVED, NULL);
}

static void an_earlier_turn_is_told_as_it_stood(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);

    play(t, "objective 3 Ridge; lose 1 1; set 1 ammo=low; award Ridge Union");
    end_turn(t);
    g_assert_cmpint(adj_review_latest_turn(t->context), ==, 1);
    g_autoptr(AdjSummary) between = sum_up(t, 1);
    const AdjSummaryItem *need = &g_array_index(adj_summary_side(between, UNION)->needs, AdjSummaryItem, 0);
    g_assert_cmpstr(g_array_index(need->actions, AdjSummaryAction, 0).order, ==, "resupply 1");

    play(t, "lose 2 1; resupply 1; award Ridge Confederate");
    g_assert_cmpint(adj_review_latest_turn(t->context), ==, 2);
    g_autoptr(AdjSummary) later = sum_up(t, 1);
    need = &g_array_index(adj_summary_side(later, UNION)->needs, AdjSummaryItem, 0);
    g_assert_cmpstr(need->state, ==, "Low on ammunition");
    g_assert_cmpuint(need->actions->len, ==, 0);
    assert_news(t, 1, ADJ_NEWS_HOLDS, "Ridge (3 points)");
    assert_news(t, 2, ADJ_NEWS_HOLDS, NULL);
}

static void a_side_is_not_told_the_enemys_secrets(void)
{
    g_autoptr(Table) t = table_new("adf", armies, NULL);

    play(t, "set 1 ammo=low; set 6 ammo=low");
    end_turn(t);
    g_autoptr(AdjSight) sight = adj_sight_new(t->context, adj_seat_of_side(who(t, "Confederate")));
    g_autoptr(AdjSummary) enemys = adj_summary_new(adj_sight_context(sight), 2, NULL);
    g_autoptr(AdjSummary) umpires = sum_up(t, 2);

    g_assert_cmpuint(adj_summary_side(enemys, CONFEDERATE)->needs->len, ==, 1);
    g_assert_cmpuint(adj_summary_side(enemys, UNION)->needs->len, ==, 0);
    g_assert_null(adj_summary_all_is_well(enemys, adj_summary_side(enemys, UNION)));
    assert_takes(adj_summary_coming(enemys, adj_summary_side(enemys, UNION)), NULL);
    g_autofree char *coming = adj_summary_coming(umpires, adj_summary_side(umpires, UNION));
    g_assert_true(g_pattern_match_simple("Arriving on turn 3, at *: Stone.", coming));
}

static void the_end_of_a_turn_is_met_once_in_every_system(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, example_for((*system)->id, 0), NULL);
        int n_ends = 0;

        while (adj_sequence_turn(t->context) < 3) {
            play(t, "next");
            if (adj_ruling_ends_turn(t->context, t->last))
                g_assert_cmpint(adj_review_latest_turn(t->context), ==, ++n_ends);
        }
        g_assert_cmpint(n_ends, ==, 2);
    }
}

/* Gives how many times a side had losses in a turn. */
static guint assert_turns_add_up(const AdjContext *context)
{
    guint count = 0;
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);

    for (guint i = 0; i < sides->len; i++) {
        AdjTally tally = adj_tally(context, sides->pdata[i]);
        AdjLosses sum = {0};

        for (int turn = 1; turn <= adj_sequence_turn(context); turn++) {
            g_autoptr(AdjSummary) summary = adj_summary_new(context, turn, NULL);
            const AdjSummaryLine *total = &adj_summary_side(summary, i)->total;
            adj_losses_add(&sum, total->in_turn);
            count += !adj_losses_are_none(total->in_turn);
            g_assert_true(adj_losses_are_none(adj_losses_less(total->in_all, sum)));
        }
        g_assert_true(adj_losses_are_none(adj_losses_less(adj_losses_of(context, &tally), sum)));
    }
    return count;
}

static void the_turns_losses_add_up_to_the_tally(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
        g_autoptr(Table) t = table_new((*system)->id, example_for((*system)->id, 0), NULL);
        guint n_bloody_turns = 0;

        play(t, "next");
        for (int step = 1; step <= 400; step++) {
            g_autofree char *order = step % 6 == 0 ? g_strdup("next") : any_order(t->context, rand);
            g_autoptr(AdjRuling) ruling = adj_game_do(t->game, order, NULL);
            if (step % 20 == 0)
                n_bloody_turns += assert_turns_add_up(t->context);
        }
        g_assert_cmpuint(n_bloody_turns, >, 10);
    }
}

static void an_old_games_turns_add_up_too(void)
{
    const char *const names[] = {"format-1-snb3.xml", "format-2-cwb.xml", "format-2-portable.xml",
                                 "format-2-owed.xml"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *path = g_test_get_filename(G_TEST_DIST, "fixtures", names[i], NULL);
        g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_READ, NULL);
        assert_turns_add_up(adj_game_context(game));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("summary", losses_are_told_by_turn_and_by_brigade);
    ADD_TEST("summary", a_divisions_own_units_are_not_read_as_its_total);
    ADD_TEST("summary", what_is_undone_or_mended_is_not_told);
    ADD_TEST("summary", losses_before_play_belong_to_no_turn);
    ADD_TEST("summary", who_broke_and_who_rallied_are_named);
    ADD_TEST("summary", a_leader_who_falls_is_named);
    ADD_TEST("summary", an_earlier_turn_is_told_as_it_stood);
    ADD_TEST("summary", a_side_is_not_told_the_enemys_secrets);
    ADD_TEST("summary", the_end_of_a_turn_is_met_once_in_every_system);
    ADD_TEST("summary", the_turns_losses_add_up_to_the_tally);
    ADD_TEST("summary", an_old_games_turns_add_up_too);
    return g_test_run();
}
