/* The examples that hints give name those who are in the game. */
#include "engine/order/example.h"
#include "engine/system.h"
#include "support/table.h"

static const char armies[] = "id,side,division,brigade,name,arm,strength,guns\n"
                             "1,Blue,Hooker,Gibbon,2nd Wisconsin,infantry,10,\n"
                             "2,Blue,Hooker,Gibbon,6th Wisconsin,infantry,10,\n"
                             "3,Blue,Hooker,Gibbon,John Gibbon,leader,,\n"
                             "4,Grey,Jackson,Starke,1st Louisiana,infantry,10,\n";

static void assert_example(Table *t, const char *verb, const char *expected)
{
    g_autofree char *example =
        adj_procedure_example(t->context, adj_system_procedure(t->context->system, verb));
    g_assert_cmpstr(example, ==, expected);
}

static void an_example_names_those_in_the_game(void)
{
    g_autoptr(Table) adf = table_new("adf", armies, NULL);
    g_autoptr(Table) snb = table_new("snb3", armies, NULL);
    g_autoptr(Table) portable = table_new("portable", armies, NULL);

    assert_example(adf, "fire", "fire 1 at 4 1.5 woods");
    assert_example(adf, "charge", "charge 1+2 at 4 flank");
    assert_example(adf, "attach", "attach 3 1");
    assert_example(adf, "organize", "organize brigade Gordon in=Hooker");
    assert_example(snb, "fire", "fire Gibbon at 4 4.5");
    assert_example(snb, "train-check", "train-check 5");
    assert_example(snb, "revoke", "revoke OBJECTIVE");
    assert_example(portable, "charge", "charge 1+2 at 4 uphill 2:flank");
    refuse(adf, "fire 2", "as in: fire 1 at 4");
}

static void an_example_that_fits_the_game_is_kept(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    assert_example(t, "fire", "fire 103 at 206 1.5 woods");
}

/* Here 103 and 206 are friends. */
static void nobody_is_shown_firing_at_a_friend(void)
{
    g_autoptr(Table) t = table_new("adf", "gettysburg-first-day", NULL);
    assert_example(t, "fire", "fire 101 at 401 1.5 woods");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("examples", an_example_names_those_in_the_game);
    ADD_TEST("examples", an_example_that_fits_the_game_is_kept);
    ADD_TEST("examples", nobody_is_shown_firing_at_a_friend);
    return g_test_run();
}
