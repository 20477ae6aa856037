/* The stand-ins are complete and monotonic: closer, stronger, steadier or less covered is never worse. */
#include "systems/adf/adf-armies.h"

static double mean_losses(Table *t, const char *order)
{
    preview(t, order);
    double mean = 0;
    for (int losses = 1; losses <= 8; losses++) {
        g_autofree char *outcome = g_strdup_printf("%d", losses);
        mean += losses * chance(t, "losses", outcome);
    }
    return mean;
}

/* Each step, put into the order, must do no more harm than the one before it. */
static void assert_falling(Table *t, const char *setting, const char *order, const char *steps)
{
    g_auto(GStrv) each = g_strsplit(steps, " ", -1);
    double before = G_MAXDOUBLE;
    for (guint i = 0; each[i]; i++) {
        g_autofree char *set = g_strconcat(setting ? setting : order, each[i], NULL);
        if (setting)
            play(t, set);
        double now = mean_losses(t, setting ? order : set);
        g_assert_cmpfloat(now, <=, before + 1e-12);
        before = now;
    }
}

static void every_weapon_is_never_better_farther_off(void)
{
    static const char *const firers[][2] = {{"small-arms", "1"}, {"guns", "6"}};
    g_autoptr(Table) t = ADF(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(firers); i++) {
        const AdjChart *weapons = adj_charts_get(t->context->charts, firers[i][0]);
        for (const AdjHeading *weapon = NULL; (weapon = adj_chart_next_row(weapons, weapon));) {
            g_autofree char *arm = g_strdup_printf("set %s weapon=%s", firers[i][1], weapon->id);
            g_autofree char *order = g_strdup_printf("fire %s 21 ", firers[i][1]);
            g_autofree char *point_blank = g_strconcat(order, "0", NULL);
            play(t, arm);
            g_assert_cmpfloat(mean_losses(t, point_blank), >, 0);
            assert_falling(t, NULL, order, "0 0.5 1 1.5 2 3 4 6 8 10 12 16 20 28");
        }
    }
}

static void weaker_or_shakier_firers_are_never_better(void)
{
    g_autoptr(Table) t = ADF(NULL);
    assert_falling(t, NULL, "fire 1 21 2 fire_points=", "18 16 14 12 11 9 8 7 6 5 4 3 2 1");
    assert_falling(t, NULL, "fire 1 21 2 drm=", "12 9 6 4 2 1 0 -1 -2 -4 -6 -9");
    assert_falling(t, "set 1 grade=", "fire 1 21 2", "elite veteran trained green");
    assert_falling(t, "set 2 morale=", "fire 2 21 2", "good disordered shaken");
}

static void more_cover_is_never_worse(void)
{
    g_autoptr(Table) t = ADF(NULL);
    assert_falling(t, NULL, "fire 1 21 2 ", "flank open fence woods wall works");
}

static void better_troops_hold_and_win_at_least_as_often(void)
{
    static const char *const grades[] = {"green", "trained", "veteran", "elite"};
    g_autoptr(Table) t = ADF(NULL);
    double holds = 0;
    double wins = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(grades); i++) {
        g_autofree char *set = g_strconcat("set 1 grade=", grades[i], NULL);
        play(t, set);
        preview(t, "morale 1");
        g_assert_cmpfloat(chance(t, "morale", "good"), >=, holds);
        holds = chance(t, "morale", "good");
        preview(t, "charge 1 21");
        g_assert_cmpfloat(chance(t, "winner", "Union"), >=, wins);
        wins = chance(t, "winner", "Union");
    }
    preview(t, "charge 1+2 21");
    g_assert_cmpfloat(chance(t, "winner", "Union"), >, wins);
}

static void every_formation_of_every_arm_can_move(void)
{
    static const char *const orders[] = {"set 1 formation=line; move 1",
                                         "set 1 formation=extended; move 1",
                                         "set 1 formation=road-column; move 1",
                                         "set 10 formation=line; move 10",
                                         "set 10 formation=extended; move 10",
                                         "set 10 formation=road-column; move 10",
                                         "set 10 formation=dismounted; move 10",
                                         "move 6",
                                         "form 6 limbered; move 6",
                                         "disengage 6",
                                         "disengage 10",
                                         "move 8"};
    g_autoptr(Table) t = ADF(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        play(t, orders[i]);
        g_assert_cmpint(quantity(t, "allowance"), >, 0);
    }
}

static void ordinary_fire_gives_more_checks_than_losses(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    preview(t, "fire 4 21 2 mmp=99");
    double checks_without_loss = chance(t, "losses", "0") - chance(t, "morale", "good");
    g_assert_cmpfloat(checks_without_loss, >, 1 - chance(t, "losses", "0"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-charts", every_weapon_is_never_better_farther_off);
    ADD_TEST("adf-charts", weaker_or_shakier_firers_are_never_better);
    ADD_TEST("adf-charts", more_cover_is_never_worse);
    ADD_TEST("adf-charts", better_troops_hold_and_win_at_least_as_often);
    ADD_TEST("adf-charts", every_formation_of_every_arm_can_move);
    ADD_TEST("adf-charts", ordinary_fire_gives_more_checks_than_losses);
    return g_test_run();
}
