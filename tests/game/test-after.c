/* The tally, objectives, playing again and the next day. */

#include "engine/army/tally.h"
#include "engine/system.h"
#include "game/sequel.h"
#include "support/random-order.h"
#include "systems/adf/adf-armies.h"
#include "systems/cwb/cwb-field-armies.h"
#include "systems/registry.h"
#include "systems/snb3/snb3-armies.h"

typedef AdjSetup *(*Follow)(const AdjContext *old, const AdjSequel *sequel, GError **error);

static Table *follow(const Table *old, Follow how, AdjSequel sequel)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = how(old->context, &sequel, &error);
    g_assert_no_error(error);

    Table *table = g_new0(Table, 1);
    table->folder = g_dir_make_tmp("adjutant-XXXXXX", NULL);
    table->path = g_build_filename(table->folder, "game.xml", NULL);
    table->game = adj_game_create(table->path, setup, NULL, &error);
    g_assert_no_error(error);
    table->context = adj_game_context(table->game);
    return table;
}

#define AGAIN(old) follow(old, adj_sequel_again, (AdjSequel){0})
#define NEXT_DAY(old, ...) follow(old, adj_sequel_next_day, (AdjSequel){.night = {__VA_ARGS__}})

static void go_to_turn(Table *t, int turn)
{
    while (adj_record_int(adj_state_game(t->context->state), ADJ_GAME_TURN) < turn)
        play(t, "next");
}

static int points(Table *t, const char *side)
{
    return adj_tally_points(t->context->state, who(t, side));
}

static void assert_count(Table *t, const char *name, AdjCounting counting, const char *expected)
{
    AdjTally tally = adj_tally(t->context, who(t, name));
    AdjCount count = adj_tally_count(&tally, counting);
    g_autofree char *text = g_strdup_printf("%d - %d - %d = %d", (int) count.full, (int) count.lost,
                                            (int) count.straggling, (int) count.left);
    g_assert_cmpstr(text, ==, expected);
}

static void the_tally_counts_men_figures_and_guns(void)
{
    g_autoptr(Table) t = ADF(NULL);
    /* At 60 men a figure and two guns a section. */
    play(t, "set 1 strength=5 stragglers=2; set 6 strength=2");
    assert_count(t, "1", ADJ_IN_MEN, "480 - 180 - 120 = 180");
    assert_count(t, "Ames/Bell", ADJ_IN_MEN, "1320 - 180 - 120 = 1020");
    assert_count(t, "Ames/Bell", ADJ_IN_FIGURES, "22 - 3 - 2 = 17");
    assert_count(t, "Ames/Guns", ADJ_IN_FIGURES, "0 - 0 - 0 = 0");
    assert_count(t, "Union", ADJ_IN_GUNS, "11 - 2 - 0 = 9");
}

static void an_objective_counts_for_one_side_at_a_time(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "objective 3 Round Top; objective 2 The bridge; award round Union; award bridge Union");
    g_assert_cmpint(points(t, "Union"), ==, 5);
    play(t, "award round Confederate; revise bridge points=4 name=Ford");
    table_reopen(t);
    g_assert_cmpint(points(t, "Union"), ==, 4);
    g_assert_cmpint(points(t, "Confederate"), ==, 3);
    play(t, "revoke round; revise ford strike");
    g_assert_cmpint(points(t, "Union") + points(t, "Confederate"), ==, 0);
    play(t, "undo 2; end");
    assert_has(said(t), "Union has 4 points");

    refuse(t, "objective 1 round top", "already");
    refuse(t, "revise ford name=\"Round Top\"", "already");
    refuse(t, "award mill Union", "No objective");
    refuse(t, "objective 10000 Moon", "9999");
}

static void playing_again_keeps_the_preparation_and_the_objectives(void)
{
    g_autoptr(Table) old = ADF(NULL);
    play(old,
         "set 2 grade=elite; lose 1 2; set 3 cover=woods; objective 3 Hill; award Hill Union; end Union");
    g_autoptr(Table) t = AGAIN(old);
    assert_field(t, "2", "grade", "elite");
    assert_field(t, "1", "strength", "8");
    assert_field(t, "3", "cover", "none");
    assert_field(t, "game", "over", "no");
    g_assert_cmpint(points(t, "Union"), ==, 0);
    play(t, "award Hill Confederate");
    g_assert_cmpint(points(t, "Confederate"), ==, 3);
}

static void reinforcements_come_again_on_their_turn(void)
{
    g_autoptr(Table) old = ADF(NULL);
    go_to_turn(old, 3);
    play(old, "renumber Ames/Cole 50; organize brigade Hunt in=Ames; add Hunt like=1 id=4 name=Late; "
              "set 4 grade=green; lose 4 2");
    g_autoptr(Table) t = AGAIN(old);
    assert_field(t, "4", "name", "\"4th Ohio\"");
    assert_field(t, "4.2", "parent", "Hunt");
    assert_field(t, "4.2", "arrives", "3");
    assert_field(t, "4.2", "grade", "green");
    assert_field(t, "4.2", "strength", "8");
}

static Table *hard_day(void)
{
    Table *t = ADF("ammunition");
    play(t, "set game date=1863-06-30 name=Ridge; set 1 strength=5 stragglers=2 morale=routed ammo=out "
            "owed_checks=none; lose 2 8; set 6 horse_hits=1; remove 9; remove Fry/Gist");
    go_to_turn(t, 3);
    play(t, "end Union");
    return t;
}

static void overnight_stragglers_return_ammunition_refills_and_losses_stand(void)
{
    g_autoptr(Table) old = hard_day();
    g_autoptr(Table) t = NEXT_DAY(old, 0);
    assert_field(t, "1", "strength", "5");
    assert_field(t, "1", "stragglers", "0");
    assert_field(t, "1", "morale", "good");
    assert_field(t, "1", "ammo", "full");
    assert_field(t, "2", "removed", "yes");
    assert_field(t, "6", "horse_hits", "1");
    assert_field(t, "9", "removed", "yes");
    assert_field(t, "21", "removed", "no");
    assert_field(t, "23", "removed", "no");
    assert_field(t, "11", "arrives", "none");
    assert_field(t, "12", "arrives", "2");
    assert_field(t, "game", "turn", "1");
    assert_field(t, "game", "time", "09:00");
    assert_field(t, "game", "date", "1863-07-01");
    assert_field(t, "game", "winner", "none");

    g_autoptr(Table) third = follow(t, adj_sequel_next_day, (AdjSequel){.time = "5:30 am"});
    assert_field(third, "game", "name", "\"Ridge, day 3\"");
    assert_field(third, "game", "time", "05:30");
    assert_field(third, "9", "removed", "yes");
}

static void each_setting_changes_its_own_part_of_the_night(void)
{
    g_autoptr(Table) old = hard_day();
    for (int bits = 0; bits < 8; bits++) {
        g_autoptr(Table) t = NEXT_DAY(old, bits & 1, bits & 2, bits & 4);
        assert_field(t, "1", "stragglers", bits & 1 ? "2" : "0");
        assert_field(t, "1", "ammo", bits & 2 ? "out" : "full");
        assert_field(t, "1", "strength", bits & 4 ? "8" : "5");
        assert_field(t, "2", "removed", bits & 4 ? "no" : "yes");
        assert_field(t, "9", "removed", bits & 4 ? "no" : "yes");
        assert_field(t, "6", "horse_hits", bits & 4 ? "0" : "1");
    }
}

static void brigades_and_trains_refill_and_columns_break_up(void)
{
    g_autoptr(Table) old = SNB3("brigade-ammunition ammo-trains");
    play(old, TO_FIRST_IMPULSE "; set Bell ammo=0 column=1+2 ammo_threshold=80; set 11 cut_off=yes "
                               "exhausted=yes; fire 21 at 5 1 losses=2 anyway");
    g_assert_nonnull(adj_state_next(old->context->state, NULL, ADJ_WHO_OTHER));
    g_autoptr(Table) t = NEXT_DAY(old, 0);
    assert_field(t, "Bell", "ammo", "1");
    assert_field(t, "Bell", "column", "none");
    assert_field(t, "Bell", "ammo_threshold", "80");
    assert_field(t, "11", "exhausted", "no");
    assert_field(t, "5", "strength", "8");
    assert_field(t, "5", "owed_tests", "0");
    g_assert_null(adj_state_next(t->context->state, NULL, ADJ_WHO_OTHER));

    g_autoptr(Table) hungry = NEXT_DAY(old, .keep_ammunition = TRUE);
    assert_field(hungry, "Bell", "ammo", "0");
    assert_field(hungry, "11", "exhausted", "yes");
}

static void his_charts_are_used_with_the_rows_that_the_units_need(void)
{
    g_autoptr(Table) old = ADF(NULL);
    play(old, "chart small-arms.needle.after=smoothbore; set 1 weapon=needle; next");
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GArray) patches = adj_patches_new();
    adj_patches_add(patches, "clock.turn.value", "7");
    adj_patches_add(patches, "small-arms.smoothbore.removed", "yes");
    g_autoptr(GError) error = NULL;
    adj_own_book_amend(adj_own_charts_usual(own_charts, old->context->system), patches, &error);
    g_assert_no_error(error);

    for (int day = 0; day < 2; day++) {
        g_autoptr(Table) t =
            follow(old, day ? adj_sequel_next_day : adj_sequel_again, (AdjSequel){.own_charts = own_charts});
        g_assert_cmpint(adj_cell_int(adj_charts_value(t->context->charts, "clock", "turn")), ==, 7);
        assert_field(t, "1", "weapon", "needle");
        play(t, "fire 1 at 21 1 anyway; fire 22 at 2 1 anyway");
    }
}

static void any_battle_starts_again_as_it_began_and_has_a_next_day(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
        g_autoptr(Table) old = table_new((*system)->id, adf_armies, NULL);
        g_autofree char *start = snapshot(old);
        play(old, "next");
        for (int i = 0; i < 200; i++) {
            guint n_own = 0;
            while ((*system)->procedures[n_own])
                n_own++;
            g_autofree char *line =
                random_order(old->context, (*system)->procedures[pick(rand, n_own)], rand);
            g_autoptr(AdjRuling) ruling = adj_game_do(old->game, line, NULL);
        }
        g_autoptr(Table) again = AGAIN(old);
        g_autofree char *restart = snapshot(again);
        g_assert_cmpstr(restart, ==, start);

        g_autoptr(Table) next = NEXT_DAY(old, 0);
        AdjTally evening = adj_tally(old->context, who(old, "Union"));
        AdjTally morning = adj_tally(next->context, who(next, "Union"));
        AdjCounting counting = adj_tally_counting(old->context);
        g_assert_cmpint(adj_tally_count(&evening, counting).lost, >, 0);
        g_assert_cmpint(adj_tally_count(&morning, counting).lost, ==,
                        adj_tally_count(&evening, counting).lost);
        g_assert_cmpint(morning.men_straggling, ==, 0);
    }
}

/* Able and Baker share works and dig from 6 pm. Clark has paused. */
static Table *diggers_at_dusk(void)
{
    Table *t = table_new("cwb", FIELD_ROSTER, NULL);
    play(t, "set game first=Union time=18:00 date=1864-06-01; next; set 1+3 cover=breastworks facing=west; "
            "join 2 at 1; entrench 1+3; entrench 3 paused; next");
    return t;
}

static void a_night_counts_for_those_who_are_digging(void)
{
    g_autoptr(Table) old = diggers_at_dusk();
    g_autoptr(Table) early = follow(old, adj_sequel_next_day, (AdjSequel){.time = "5:00"});
    assert_field(early, "2", "dug", "660");
    assert_field(early, "2", "cover", "breastworks");
    assert_field(early, "3", "dug", "0");

    g_autoptr(Table) late = follow(old, adj_sequel_next_day, (AdjSequel){.time = "6:00"});
    assert_field(late, "2", "cover", "trench");
    assert_field(late, "3", "cover", "breastworks");
    play(late, "move 1+2; occupy 21 1");
    assert_field(late, "21", "facing", "west");
    refuse(late, "occupy 3 2", "no trench 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("after", the_tally_counts_men_figures_and_guns);
    ADD_TEST("after", an_objective_counts_for_one_side_at_a_time);
    ADD_TEST("after", playing_again_keeps_the_preparation_and_the_objectives);
    ADD_TEST("after", reinforcements_come_again_on_their_turn);
    ADD_TEST("after", overnight_stragglers_return_ammunition_refills_and_losses_stand);
    ADD_TEST("after", each_setting_changes_its_own_part_of_the_night);
    ADD_TEST("after", brigades_and_trains_refill_and_columns_break_up);
    ADD_TEST("after", his_charts_are_used_with_the_rows_that_the_units_need);
    ADD_TEST("after", any_battle_starts_again_as_it_began_and_has_a_next_day);
    ADD_TEST("after", a_night_counts_for_those_who_are_digging);
    return g_test_run();
}
