/* Rosters and labels. */
#include <string.h>

#include "report/printout.h"
#include "systems/registry.h"

enum { N_UNITS = 70, BRIGADE = 35, MOST_WORDS = 12 };

#define AWKWARD "Hays' & Hoke's <1/2> %s"

/* Two brigades that are each longer than a page, with names of every length between Head and Tail. */
static char *random_army(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863);
    GString *csv = g_string_new("id,side,brigade,name,men,player\n");

    for (int i = 0; i < N_UNITS; i++) {
        g_string_append_printf(csv, "%d,%s,Head%dx", 100 + i, i < BRIGADE ? "Union,Ames" : "Confederate,Bell",
                               i);
        for (int words = g_rand_int_range(rand, 0, MOST_WORDS); words > 0; words--)
            g_string_append(csv, " Volunteers");
        g_string_append_printf(csv, " Tail%dx,%d,%s\n", i, g_rand_int_range(rand, 120, 900),
                               i % 2 == 0 ? "Even" : "Odd");
    }
    return g_string_free(csv, FALSE);
}

static void assert_each_unit_is_whole_and_once(const Printout *printout)
{
    for (int i = 0; i < N_UNITS; i++) {
        g_autofree char *head = g_strdup_printf("Head%dx", i);
        g_autofree char *tail = g_strdup_printf("Tail%dx", i);

        g_assert_cmpuint(occurrences(printout->text, head), ==, 1);
        assert_has(page_with(printout, head), tail);
    }
}

static void every_unit_is_on_a_roster_once_and_on_one_page(void)
{
    g_autofree char *army = random_army();

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) table = table_new((*system)->id, army, NULL);

        for (AdjPaper paper = ADJ_PAPER_A4; paper <= ADJ_PAPER_LETTER; paper++) {
            g_autoptr(Printout) printout = printout_new(table, ADJ_REPORT_ROSTER, paper, ADJ_BY_BRIGADE);

            assert_each_unit_is_whole_and_once(printout);
            assert_has(page_with(printout, "Head34x"), "Ames (continued)");
            assert_has(page_with(printout, "Head34x"), "Union");
            g_assert_null(strstr(page_with(printout, "Head34x"), "Head35x"));
        }
    }
}

static void no_page_is_shared_by_two_players(void)
{
    g_autofree char *army = random_army();
    g_autoptr(Table) table = table_new("adf", army, NULL);
    g_autoptr(Printout) printout = printout_new(table, ADJ_REPORT_ROSTER, ADJ_PAPER_A4, ADJ_BY_PLAYER);

    assert_each_unit_is_whole_and_once(printout);
    for (int i = 0; i < N_UNITS; i++) {
        g_autofree char *head = g_strdup_printf("Head%dx", i);

        assert_has(page_with(printout, head), i % 2 == 0 ? " Even " : " Odd ");
        g_assert_null(strstr(page_with(printout, head), i % 2 == 0 ? " Odd " : " Even "));
    }
}

static void a_roster_gives_the_present_state(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);

    play(table, "set 103 strength=5 stragglers=2 morale=shaken ammo=low");
    g_autoptr(Printout) printout = printout_new(table, ADJ_REPORT_ROSTER, ADJ_PAPER_A4, ADJ_BY_PLAYER);
    assert_has(printout->text,
               "134th New York Trained · Rifled musket 5 of 7 figures, 2 straggling Shaken · Low ammo");
    assert_has(printout->text, "154th New York Trained · Rifled musket 4 of 4 figures Good order");
    assert_has(printout->text, "Full ammo");
}

static void each_stand_that_is_left_has_one_label(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);

    play(table, "set 102 strength=1; set 101 removed=yes");
    for (AdjPaper paper = ADJ_PAPER_A4; paper <= ADJ_PAPER_LETTER; paper++) {
        g_autoptr(Printout) printout = printout_new(table, ADJ_REPORT_LABELS, paper, ADJ_BY_BRIGADE);

        g_assert_cmpuint(occurrences(printout->text, "103 134th New York Coster Infantry"), ==, 2);
        g_assert_cmpuint(occurrences(printout->text, "154th"), ==, 1);
        g_assert_cmpuint(occurrences(printout->text, "27th"), ==, 0);
        g_assert_cmpuint(occurrences(printout->text, "Charles"), ==, 1);
    }
}

static void labels_keep_secrets_unless_the_game_is_open(void)
{
    g_autoptr(Table) table = table_new("adf", "brickyard", NULL);
    g_autoptr(Printout) closed = printout_new(table, ADJ_REPORT_LABELS, ADJ_PAPER_A4, ADJ_BY_PLAYER);

    g_assert_false(
        g_regex_match_simple("Trained|Veteran|Elite|Green|musket|Napoleon|Rating", closed->text, 0, 0));
    play(table, "set game open=yes");
    g_autoptr(Printout) open = printout_new(table, ADJ_REPORT_LABELS, ADJ_PAPER_A4, ADJ_BY_PLAYER);
    assert_has(open->text, "103 134th New York Coster Trained · Rifled musket");
}

static void labels_are_sized_to_the_scale(void)
{
    g_autofree char *army = random_army();
    g_autoptr(Table) small = table_new("adf", army, "@6mm");
    g_autoptr(Table) large = table_new("adf", army, "@25mm");
    g_autoptr(Printout) few = printout_new(small, ADJ_REPORT_LABELS, ADJ_PAPER_A4, ADJ_BY_BRIGADE);
    g_autoptr(Printout) many = printout_new(large, ADJ_REPORT_LABELS, ADJ_PAPER_A4, ADJ_BY_BRIGADE);

    assert_has(few->text, "20 × 13 mm");
    assert_has(many->text, "36 × 19 mm");
    g_assert_cmpuint(few->n_pages, <, many->n_pages);
    g_assert_cmpuint(occurrences(few->text, "Tail"), ==, 2 * (guint64) N_UNITS);
    g_assert_cmpuint(occurrences(many->text, "Tail"), ==, 2 * (guint64) N_UNITS);
}

static void awkward_names_and_sizes_are_printed_whole(void)
{
    g_autofree char *word = g_strnfill(300, 'Q');
    g_autofree char *longest = g_strnfill(4096, 'Z');
    g_autofree char *army = g_strdup_printf("side,brigade,name,strength\n"
                                            "Union,A,%s,4\nUnion,A,Полк Турчанинова,4\n"
                                            "Union,A,%s,4\nUnion,A,%s,4\nConfederate,B,Horde,999\n",
                                            AWKWARD, word, longest);
    g_autoptr(Table) table = table_new("adf", army, NULL);

    for (AdjPaper paper = ADJ_PAPER_A4; paper <= ADJ_PAPER_LETTER; paper++) {
        g_autoptr(Printout) roster = printout_new(table, ADJ_REPORT_ROSTER, paper, ADJ_BY_PLAYER);
        g_autoptr(Printout) labels = printout_new(table, ADJ_REPORT_LABELS, paper, ADJ_BY_PLAYER);

        assert_has(roster->text, AWKWARD);
        assert_has(roster->text, "Полк Турчанинова");
        assert_has(page_with(roster, "Horde"), "999 of 999");
        g_assert_cmpuint(occurrences(page_with(roster, "QQ"), "Q"), ==, 300);
        g_assert_cmpuint(occurrences(page_with(roster, "ZZ"), "Z"), ==, 4096);
        g_assert_cmpuint(occurrences(labels->text, AWKWARD), ==, 2);
        g_assert_cmpuint(occurrences(labels->text, "Q"), ==, 600);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("paper", every_unit_is_on_a_roster_once_and_on_one_page);
    ADD_TEST("paper", no_page_is_shared_by_two_players);
    ADD_TEST("paper", a_roster_gives_the_present_state);
    ADD_TEST("paper", each_stand_that_is_left_has_one_label);
    ADD_TEST("paper", labels_keep_secrets_unless_the_game_is_open);
    ADD_TEST("paper", labels_are_sized_to_the_scale);
    ADD_TEST("paper", awkward_names_and_sizes_are_printed_whole);
    return g_test_run();
}
