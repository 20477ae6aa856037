/* The five house rules that are shipped, as docs/house-rules.md gives them. */
#include "model/counts.h"
#include "support/own-tables.h"

static const char roster[] = "id,side,brigade,name,arm,men,guns,rating\n"
                             "1,Union,Iron,2nd Wisconsin,infantry,720,,\n"
                             "2,Union,Iron,6th Wisconsin,infantry,720,,\n"
                             "3,Union,Iron,Meredith,leader,,,1\n"
                             "4,Union,,Hall,artillery,,6,\n"
                             "5,Confederate,Archer,1st Tennessee,infantry,720,,\n"
                             "6,Confederate,Archer,7th Tennessee,infantry,720,,\n";

static Table *game_with(const char *rules, const char *house_rule)
{
    Table *t = table_new(rules, roster, house_rule);
    play(t, "results app");
    return t;
}

static int strength(Table *t, const char *name)
{
    return adj_record_int(who(t, name), ADJ_UNIT_STRENGTH);
}

static void lose(Table *t, const char *name, int losses)
{
    g_autofree char *line = g_strdup_printf("set %s strength=%d", name, strength(t, name) - losses);
    play(t, line);
}

/* The sum of the working's lines that read a row of modifiers. */
static int modifier(Table *t, const char *order, const char *row)
{
    preview(t, order);
    g_autofree char *cell = g_strdup_printf(".%s.value", row);
    int sum = 0;
    for (guint i = 0; i < t->last->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(t->last->entry->lines, AdjLine, i);
        if (line->cell && g_str_has_suffix(line->cell, cell))
            sum += adj_value_int(line->value);
    }
    return sum;
}

static void all_are_ours_and_off(void)
{
    static const char *const systems[] = {"adf", "snb3", "cwb", "portable"};
    static const char *const ids[] = {"brigade-morale", "break-point", "prisoners", "fatigue",
                                      "wounded-return"};
    guint shipped = 0;
    for (gsize s = 0; s < G_N_ELEMENTS(systems); s++) {
        g_autoptr(Table) t = game_with(systems[s], NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
            const AdjSwitch *rule = adj_charts_switch(t->context->charts, ids[i]);
            shipped += rule != NULL;
            g_assert_true(!rule || (!rule->on && !rule->citation));
        }
        play(t, "fire 1 at 5 1 losses=0 anyway");
        end_turn(t);
        assert_field(t, "1", "counts", "none");
    }
    g_assert_cmpuint(shipped, ==, 5 + 5 + 3 + 1);
}

static void a_worn_brigade_that_fought_may_give_way(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "brigade-morale");
    lose(t, "1", strength(t, "1") * 2 / 3);
    lose(t, "5", strength(t, "5") * 2 / 3 - 1);
    end_turn(t);
    g_assert_null(strstr(due(t), "[table"));
    play(t, "fire 2 at 6 1 losses=0 anyway");
    end_turn(t);
    assert_has(due(t), "[table house-brigade-morale Iron]");
    g_assert_null(strstr(due(t), "[table house-brigade-morale Archer]"));

    /* A d10 must beat 4, less the leader's 1. */
    preview(t, "table house-brigade-morale Iron");
    g_assert_cmpfloat_with_epsilon(chance(t, "drops", "1"), 0.3, 1e-9);
    play(t, "table house-brigade-morale Iron roll 3");
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "2", "morale", "disordered");
    if (g_str_equal(rules, "snb3"))
        assert_field(t, "Iron", "orders", "withdraw");
}

static void an_army_past_its_break_point_checks_worse(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "break-point");
    int worse = g_str_equal(rules, "adf") ? 2 : g_str_equal(rules, "snb3") ? 10 : -2;
    int third = (2 * strength(t, "5") + 2) / 3;
    lose(t, "5", third - 1);
    end_turn(t);
    g_assert_cmpint(modifier(t, "morale 6", "past-breaking"), ==, 0);
    lose(t, "5", 1);
    end_turn(t);
    assert_has(said(t), "Past its break point");
    g_assert_cmpint(modifier(t, "morale 6", "past-breaking"), ==, worse);
    g_assert_cmpint(modifier(t, "morale 1", "past-breaking"), ==, 0);
}

static void troops_that_run_from_a_fight_leave_prisoners(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "prisoners");
    play(t, "charge 5 at 1 winner=Confederate losses=0 morale=routed losses.5=0 morale.5=good anyway");
    assert_has(due(t), "[table house-prisoners 1]");
    int before = strength(t, "1");
    play(t, "table house-prisoners 1 roll 2h");
    g_assert_cmpint(strength(t, "1"), ==, before - 2);
    g_assert_cmpint(adj_record_count(who(t, "5"), "prisoners-taken"), ==, 2);
}

static void guns_are_left_behind_or_overrun(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "prisoners");
    int guns = strength(t, "4");
    play(t, "charge 5 at 4 winner=Confederate losses=0 morale=routed losses.5=0 morale.5=good anyway;"
            "table house-guns-left 4 roll 1h");
    g_assert_cmpint(strength(t, "4"), ==, guns - 1);
    g_assert_cmpint(adj_record_count(who(t, "5"), "guns-taken"), ==, 1);

    play(t, "undo; undo; charge 5 at 4 winner=Confederate losses=99 losses.5=0 morale.5=good anyway");
    g_assert_cmpint(adj_record_count(who(t, "5"), "guns-taken"), ==, guns);
}

static void fighting_tires_and_rest_restores(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "fatigue");
    int weary_at = g_str_equal(rules, "snb3") ? 2 : g_str_equal(rules, "portable") ? 4 : 3;
    int worse = g_str_equal(rules, "adf") ? 1 : g_str_equal(rules, "snb3") ? 5 : -1;
    for (int turn = 0; turn < weary_at; turn++) {
        g_assert_cmpint(modifier(t, "morale 1", "weary"), ==, 0);
        play(t, "fire 1 at 5 1 losses=0 anyway");
        end_turn(t);
    }
    g_assert_cmpint(modifier(t, "morale 1", "weary"), ==, worse);
    assert_field(t, "2", "counts", "none");
    end_turn(t);
    g_assert_cmpint(adj_record_count(who(t, "1"), "weariness"), ==, weary_at - 1);
    play(t, "night");
    assert_field(t, "1", "counts", "none");
}

static void a_sixth_of_the_lost_return_at_night(gconstpointer rules)
{
    g_autoptr(Table) t = game_with(rules, "wounded-return");
    int full = strength(t, "1");
    play(t, "lose 1 3; night");
    assert_has(due(t), "[table house-wounded 1]");
    preview(t, "table house-wounded 1");
    g_assert_cmpfloat_with_epsilon(chance(t, "recovered", "0"), 125.0 / 216, 1e-9);
    play(t, "table house-wounded 1 roll 2h");
    g_assert_cmpint(strength(t, "1"), ==, full - 1);
}

static void add_for(const char *systems, const char *name, GTestDataFunc test)
{
    g_auto(GStrv) ids = g_strsplit(systems, " ", -1);
    for (guint i = 0; ids[i]; i++) {
        g_autofree char *path = g_strdup_printf("/house-rules/%s/%s", ids[i], name);
        g_test_add_data_func(path, g_intern_string(ids[i]), test);
    }
}
#define ADD_FOR(systems, test) add_for(systems, #test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("house-rules", all_are_ours_and_off);
    ADD_FOR("adf snb3", a_worn_brigade_that_fought_may_give_way);
    ADD_FOR("adf snb3 cwb", an_army_past_its_break_point_checks_worse);
    ADD_FOR("adf snb3", troops_that_run_from_a_fight_leave_prisoners);
    ADD_FOR("adf snb3", guns_are_left_behind_or_overrun);
    ADD_FOR("adf snb3 cwb portable", fighting_tires_and_rest_restores);
    ADD_FOR("adf snb3 cwb", a_sixth_of_the_lost_return_at_night);
    return g_test_run();
}
