/* Every system's stand-ins are complete and monotonic, by the exact odds of its own procedures. */
#include "support/table.h"

static const char armies[] = "id,side,brigade,name,arm,strength,guns\n"
                             "1,Union,Bell,1st Maine,infantry,10,\n"
                             "2,Union,Bell,2nd Maine,infantry,10,\n"
                             "3,Union,Cole,1st Cavalry,cavalry,10,\n"
                             "4,Union,Dunn,Battery A,artillery,,6\n"
                             "5,Union,Bell,Colonel Bell,leader,,\n"
                             "21,Confederate,Gist,1st Texas,infantry,10,\n"
                             "22,Confederate,Gist,2nd Texas,infantry,10,\n";

typedef struct {
    const char *rules;
    const char *settings;
    const char *fights; /* the verbs of its close fights */
    const char *cover;  /* from none to the best */
    const char *states; /* from the best, without the worst */
} System;

#define BASE_RULES "-small-arms-ranges -carbines -smoothbores -rifled-artillery"
#define SNB3_COVER "open fence woods dense-woods wall works"

static const System systems[] = {
    {"adf", "@15mm", "charge", "open fence woods wall works", "good disordered shaken"},
    {"snb3", "@25mm", "charge firefight", SNB3_COVER, "good disordered"},
    {"snb3", "@15mm " BASE_RULES, "charge firefight", SNB3_COVER, "good disordered"},
};

#define GRADES "elite veteran trained green"
#define STRENGTHS "10 9 8 7 6 5 4 3 2 1"
#define DISTANCES "0 0.5 1 1.5 2 3 4 5 6 7 8 9 10 11 12 14 16 20 24 28 36 45 54 66 84"

typedef enum { FALLS = -1, RISES = 1 } Trend;

enum { RANKS = 16 };

/* For each rank of a figure, the chance of that or a higher one: more losses, a worse state, or a win for the
 * defenders. */
typedef struct {
    double at_least[RANKS];
} Tail;

static Tail tail_of(Table *t, const char *order, const char *quantity)
{
    preview(t, order);
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(t->last->plan, NULL, NULL);
    const GArray *chances = adj_odds_spread(odds, quantity)->chances;
    Tail tail = {0};
    for (guint i = 0; i < chances->len; i++) {
        const AdjChance *each = &g_array_index(chances, AdjChance, i);
        for (int rank = 0; rank <= MIN(each->rank, RANKS - 1); rank++)
            tail.at_least[rank] += each->chance;
    }
    g_assert_cmpfloat_with_epsilon(tail.at_least[0], 1, 1e-9);
    return tail;
}

/* Each step ends the order or, with a `setting`, ends that. No step may go against the trend at any rank, and
 * some step must follow it. A setting is put back afterwards. */
static void assert_trend(Table *t, const char *order, const char *setting, const char *steps,
                         const char *quantity, Trend trend)
{
    g_auto(GStrv) each = g_strsplit(steps, " ", -1);
    guint entries = adj_history_cursor(t->context->history);
    Tail before = {0};
    gboolean moved = FALSE;
    for (guint i = 0; each[i]; i++) {
        g_autofree char *line = g_strconcat(setting ? setting : order, each[i], NULL);
        g_autoptr(AdjRuling) set = setting ? adj_game_do(t->game, line, NULL) : NULL;
        g_assert_true(set || !setting || i == 0);
        Tail now = tail_of(t, setting ? order : line, quantity);
        for (int rank = 0; i > 0 && rank < RANKS; rank++) {
            double change = (now.at_least[rank] - before.at_least[rank]) * trend;
            if (change < -1e-9)
                g_error("“%s” turns the wrong way in “%s”: %s of %d or more goes from %g to %g", line, order,
                        quantity, rank, before.at_least[rank], now.at_least[rank]);
            moved |= change > 1e-9;
        }
        before = now;
    }
    if (!moved)
        g_error("“%s” makes no difference to %s in “%s”", steps, quantity, order);
    while (adj_history_cursor(t->context->history) > entries)
        play(t, "undo");
}

static void assert_fire(Table *t, const char *order, const char *setting, const char *steps)
{
    assert_trend(t, order, setting, steps, "losses", FALLS);
    assert_trend(t, order, setting, steps, "morale", FALLS);
}

static const AdjHeading *next_row(Table *t, const char *chart, const AdjHeading *row)
{
    return adj_chart_next_row(adj_charts_get(t->context->charts, chart), row);
}

static void every_weapon_does_harm_and_never_more_from_farther(gconstpointer data)
{
    static const char *const firers[][2] = {{"small-arms", "1"}, {"guns", "4"}};
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    for (size_t i = 0; i < G_N_ELEMENTS(firers); i++)
        for (const AdjHeading *weapon = NULL; (weapon = next_row(t, firers[i][0], weapon));) {
            g_autofree char *arm = i == 0 ? g_strdup_printf("set 1 weapon=%s", weapon->name)
                                          : g_strdup_printf("set 4 guns=\"6 %s\"", weapon->name);
            g_autofree char *order = g_strdup_printf("fire %s 21 ", firers[i][1]);
            g_autofree char *farthest = g_strconcat(order, "999", NULL);
            play(t, arm);
            assert_fire(t, order, NULL, DISTANCES);
            g_assert_cmpfloat(tail_of(t, farthest, "morale").at_least[1], >, 0);
        }
}

static void a_weaker_or_shakier_firer_never_does_better(gconstpointer data)
{
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    assert_fire(t, "fire 1 21 2", "set 1 strength=", STRENGTHS);
    assert_fire(t, "fire 1 21 2", "set 1 grade=", GRADES);
    assert_fire(t, "fire 1 21 2", "set 1 morale=", system->states);
    assert_fire(t, "fire 4 21 3", "set 4 strength=", "3 2 1");
    assert_fire(t, "fire 4 21 3", "set 4 grade=", GRADES);
}

static void a_better_placed_or_steadier_target_never_suffers_more(gconstpointer data)
{
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    assert_fire(t, "fire 1 21 2 ", NULL, system->cover);
    assert_fire(t, "fire 1 21 2 ", NULL, "rear flank open");
    assert_fire(t, "fire 4 21 3 ", NULL, "rear flank open");
    assert_trend(t, "fire 1 21 2", "set 21 grade=", GRADES, "morale", RISES);
    assert_trend(t, "fire 1 21 2", "set 21 morale=", system->states, "morale", RISES);
}

static void a_steadier_unit_never_checks_or_rallies_worse(gconstpointer data)
{
    static const char *const orders[] = {"morale 1 ", "rally 1 "};
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    assert_trend(t, orders[0], "set 1 morale=", system->states, "morale", RISES);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autofree char *led = g_strconcat(orders[i], "leader", NULL);
        g_autofree char *shake = g_strconcat("set 1 morale=", strrchr(system->states, ' ') + 1, NULL);
        assert_trend(t, orders[i], "set 1 grade=", GRADES, "morale", RISES);
        assert_trend(t, orders[i], "set 1 strength=", STRENGTHS, "morale", RISES);
        assert_trend(t, orders[i], NULL, system->cover, "morale", FALLS);
        assert_trend(t, orders[i], NULL, "rear flank open supported", "morale", FALLS);
        assert_trend(t, led, "set 5 rating=", "-1 0 1 2 3", "morale", FALLS);
        if (i == 0)
            play(t, shake);
    }
}

static void the_stronger_side_of_a_fight_never_wins_less_often(gconstpointer data)
{
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    g_auto(GStrv) verbs = g_strsplit(system->fights, " ", -1);
    for (guint i = 0; verbs[i]; i++) {
        g_autofree char *order = g_strconcat(verbs[i], " 1 21 ", NULL);
        g_autofree char *led = g_strconcat(order, "leader", NULL);
        g_autofree char *open_ended = g_strconcat(verbs[i], " 1 at ", NULL);
        assert_trend(t, order, "set 1 grade=", GRADES, "winner", RISES);
        assert_trend(t, order, "set 1 strength=", STRENGTHS, "winner", RISES);
        assert_trend(t, order, "set 1 morale=", "good disordered", "winner", RISES);
        assert_trend(t, led, "set 5 rating=", "-1 0 1 2 3", "winner", FALLS);
        assert_trend(t, order, "set 21 grade=", GRADES, "winner", FALLS);
        assert_trend(t, order, "set 21 strength=", STRENGTHS, "winner", FALLS);
        assert_trend(t, order, "set 21 morale=", system->states, "winner", FALLS);
        assert_trend(t, order, NULL, system->cover, "winner", RISES);
        assert_trend(t, order, NULL, "rear flank open supported", "winner", RISES);
        assert_trend(t, open_ended, NULL, "21 21+22", "winner", RISES);
    }
}

/* What the rules forbid is done anyway, so that every value is asked for. */
static void assert_every_order_resolves(Table *t, const char *unit, gboolean is_regiment)
{
    const char *const orders[][2] = {{"fire", "21 1"}, {"fire 21", "1"},  {"morale", ""},  {"rally", ""},
                                     {"move", ""},     {"charge 21", ""}, {"charge", "21"}};
    for (size_t i = 0; i < G_N_ELEMENTS(orders) - !is_regiment; i++) {
        g_autofree char *order = g_strjoin(" ", orders[i][0], unit, orders[i][1], "anyway", NULL);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, order, ADJ_DICE_ROLL);
        if (ruling->status != ADJ_RULING_READY)
            g_error("“%s” does not resolve: %s", order, ruling->problem);
        if (g_str_equal(orders[i][0], "move"))
            g_assert_cmpint(adj_ruling_quantity(ruling, "allowance", ADJ_NO_KEY).number.num, >, 0);
    }
}

static void every_arm_formation_grade_and_state_can_fight(gconstpointer data)
{
    static const char *const arms[][2] = {{"infantry", "1"}, {"cavalry", "3"}, {"artillery", "4"}};
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    for (size_t a = 0; a < G_N_ELEMENTS(arms); a++)
        for (const AdjHeading *formation = NULL; (formation = next_row(t, "formations", formation));) {
            if (!adj_cell_int(adj_row_cell(formation, arms[a][0])))
                continue;
            for (const AdjHeading *grade = NULL; (grade = next_row(t, "grades", grade));)
                for (const AdjHeading *state = NULL; (state = next_row(t, "states", state));) {
                    g_autofree char *set =
                        g_strdup_printf("set %s formation=%s grade=%s morale=%s", arms[a][1], formation->name,
                                        grade->name, state->name);
                    play(t, set);
                    assert_every_order_resolves(t, arms[a][1], !g_str_equal(arms[a][0], "artillery"));
                }
        }
}

/* Between equals in the open, neither a volley nor a charge may settle the matter in advance. */
static void an_even_fight_is_in_doubt(gconstpointer data)
{
    const System *system = data;
    g_autoptr(Table) t = table_new(system->rules, armies, system->settings);
    Tail volley = tail_of(t, "fire 1 21 1", "losses");
    g_assert_cmpfloat(volley.at_least[1], >, 0.5);
    g_assert_cmpfloat(volley.at_least[3], <, 0.1);
    g_assert_cmpfloat(tail_of(t, "fire 1 21 1", "morale").at_least[1], <, 0.5);
    double repulsed = tail_of(t, "charge 1 21", "winner").at_least[1];
    g_assert_cmpfloat(repulsed, >, 0.4);
    g_assert_cmpfloat(repulsed, <, 0.75);
    g_assert_cmpfloat(tail_of(t, "charge 1 21 flank", "winner").at_least[1], <, 0.4);
    g_assert_cmpfloat(tail_of(t, "charge 1 21 works", "winner").at_least[1], >, 0.75);
}

static void add_for_each_system(const char *name, GTestDataFunc test)
{
    for (size_t i = 0; i < G_N_ELEMENTS(systems); i++) {
        g_autofree char *path =
            g_strdup_printf("/stand-ins/%s-%.4s/%s", systems[i].rules, systems[i].settings + 1, name);
        g_test_add_data_func(path, &systems[i], test);
    }
}

#define ADD_FOR_EACH_SYSTEM(test) add_for_each_system(#test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_FOR_EACH_SYSTEM(every_weapon_does_harm_and_never_more_from_farther);
    ADD_FOR_EACH_SYSTEM(a_weaker_or_shakier_firer_never_does_better);
    ADD_FOR_EACH_SYSTEM(a_better_placed_or_steadier_target_never_suffers_more);
    ADD_FOR_EACH_SYSTEM(a_steadier_unit_never_checks_or_rallies_worse);
    ADD_FOR_EACH_SYSTEM(the_stronger_side_of_a_fight_never_wins_less_often);
    ADD_FOR_EACH_SYSTEM(every_arm_formation_grade_and_state_can_fight);
    ADD_FOR_EACH_SYSTEM(an_even_fight_is_in_doubt);
    return g_test_run();
}
