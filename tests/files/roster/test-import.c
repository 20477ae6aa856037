/* The choices that an umpire makes about a roster, and what the preview then shows. */
#include "files/problems.h"
#include "files/roster/preview.h"
#include "files/setups.h"

#define ARMY                                \
    "side,division,brigade,name,men\n"      \
    "Union,Wadsworth,Smith,1st Ohio,100\n"  \
    "Union,Wadsworth,Cutler,2nd Ohio,200\n" \
    "Union,Wadsworth,,Guard,400\n"          \
    "Union,Robinson,Paul,3rd Ohio,800\n"    \
    "Rebel,Heth,Smith,1st Texas,1600\n"

typedef struct {
    AdjImport *import;
    AdjRosterPreview *preview;
} Desk;

static void desk_clear(Desk *desk)
{
    g_clear_pointer(&desk->import, adj_import_free);
    g_clear_pointer(&desk->preview, adj_roster_preview_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

static AdjSetup *blank(void)
{
    return adj_recipe_blank(&(AdjRecipe){.rules = "adf", .roster = "roster.csv"}, NULL);
}

static const AdjRosterPreview *review(Desk *desk)
{
    g_clear_pointer(&desk->preview, adj_roster_preview_free);
    desk->preview = adj_roster_preview(desk->import, blank(), NULL);
    adj_import_free(desk->import);
    desk->import = adj_import_copy(desk->preview->import);
    return desk->preview;
}

static Desk desk_with(const char *text, AdjRosterOptions options)
{
    g_autofree char *path = scratch_path("roster.csv");

    write_file(path, text, -1);
    Desk desk = {.import = adj_import_open(path, &options, NULL)};
    review(&desk);
    return desk;
}

static const AdjSetup *sound_setup(Desk *desk)
{
    g_autoptr(GError) error = NULL;

    adj_roster_preview_check(review(desk), &error);
    g_assert_no_error(error);
    return desk->preview->setup;
}

static const AdjProblem *problem(const Desk *desk, guint index)
{
    g_assert_cmpuint(index, <, desk->preview->problems->len);
    return desk->preview->problems->pdata[index];
}

static int men_taken(Desk *desk)
{
    const AdjState *state = sound_setup(desk)->state;
    int men = 0;

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_TROOPS));)
        men += adj_record_int(unit, ADJ_UNIT_MEN);
    return men;
}

static void test_sound_rows_are_shown_beside_a_bad_one(void)
{
    g_auto(Desk) desk = desk_with("Title\nside,name,Men\nA,1st,3OO\nA,2nd,200\n", (AdjRosterOptions){0});
    const AdjProblem *bad = problem(&desk, 0);

    g_assert_false(adj_roster_preview_check(desk.preview, NULL));
    g_assert_true(desk.preview->is_mustered);
    g_assert_cmpuint(desk.preview->setup->n_units, ==, 1);
    g_assert_cmpuint(desk.preview->outline->root->n_faulty, ==, 1);
    g_assert_cmpuint(bad->line, ==, 3);
    g_assert_cmpstr(bad->header, ==, "Men");
    g_assert_cmpstr(bad->value, ==, "3OO");

    adj_roster_retype_cell(desk.preview, desk.import, bad->row, (guint) bad->column, "300");
    g_assert_cmpint(men_taken(&desk), ==, 500);
}

static void test_a_mend_follows_its_row_until_the_row_changes(void)
{
    g_auto(Desk) desk = desk_with("side,name,men\nA,1st,\n", (AdjRosterOptions){0});
    g_autofree char *path = scratch_path("roster.csv");

    adj_roster_retype_cell(desk.preview, desk.import, problem(&desk, 0)->row, 2, "300");
    write_file(path, "side,name,men\nA,2nd,20\nA,1st,\n", -1);
    g_assert_true(adj_import_reread(desk.import, NULL));
    g_assert_cmpint(men_taken(&desk), ==, 320);

    write_file(path, "side,name,men\nA,1st,410\n", -1);
    g_assert_true(adj_import_reread(desk.import, NULL));
    g_assert_cmpint(men_taken(&desk), ==, 410);
    g_autofree char *notices = adj_strings_join(desk.preview->setup->notices, "\n");
    assert_mentions(notices, "now different in the file");
}

static void test_a_word_is_explained_once(void)
{
    g_auto(Desk) desk = desk_with("side,name,men,Quality,guns\nA,1st,100,Superb,\nA,2nd,100,SUPERB,\n"
                                  "A,Hall,,,2 Napoleon + 1 Long Tom\n",
                                  (AdjRosterOptions){0});

    g_assert_cmpuint(problem(&desk, 0)->n_alike, ==, 2);
    g_assert_cmpuint(problem(&desk, 1)->n_alike, ==, 0);
    g_assert_cmpuint(problem(&desk, 0)->choices->len, >, 1);
    g_assert_cmpstr(problem(&desk, 2)->word, ==, "Long Tom");
    adj_import_mean(desk.import, problem(&desk, 0)->field, problem(&desk, 0)->word, "elite");
    adj_import_mean(desk.import, problem(&desk, 2)->field, problem(&desk, 2)->word, "napoleon");

    const AdjSetup *setup = sound_setup(&desk);
    assert_field(unit_of(setup, "2nd"), ADJ_UNIT_GRADE, ":elite");
    assert_field(unit_of(setup, "Hall"), ADJ_UNIT_GUNS, "[:napoleon :napoleon :napoleon]");
}

static void test_one_side_needs_no_column(void)
{
    g_auto(Desk) desk = desk_with("name,men\n1st,100\n", (AdjRosterOptions){0});

    adj_import_mean(desk.import, problem(&desk, 0)->field, problem(&desk, 0)->word, "Union");
    assert_belongs_to(sound_setup(&desk), "1st", "Union");
}

static void test_columns_are_joined_and_replaced(void)
{
    g_auto(Desk) desk = desk_with("side,State,Regiment,men,men\nA,Ohio,1st,100,200\n", (AdjRosterOptions){0});

    adj_roster_feed(desk.preview, desk.import, 3, "", ADJ_FEED_ALONE);
    g_assert_cmpint(men_taken(&desk), ==, 200);
    adj_roster_feed(desk.preview, desk.import, 1, "name", ADJ_FEED_LAST);
    assert_field(unit_of(sound_setup(&desk), "1"), ADJ_NAME, "'1st Ohio");
    adj_roster_feed(desk.preview, desk.import, 1, "name", ADJ_FEED_FIRST);
    assert_field(unit_of(sound_setup(&desk), "1"), ADJ_NAME, "'Ohio 1st");
    adj_roster_feed(desk.preview, desk.import, 1, "brigade", ADJ_FEED_ALONE);
    assert_belongs_to(sound_setup(&desk), "1", "A/Ohio");
    assert_field(unit_of(desk.preview->setup, "1"), ADJ_NAME, "'1st");
}

static void test_only_some_formations_are_taken(void)
{
    const char *const only[] = {"wadsworth", "Rebel/Smith", NULL};
    g_auto(Desk) desk =
        desk_with(ARMY "Union,Robinson,Paul,4th Ohio,lots\n", (AdjRosterOptions){.only = only});

    g_assert_cmpint(men_taken(&desk), ==, 100 + 200 + 400 + 1600);
    /* Union, Wadsworth, Smith, Cutler. */
    adj_roster_take(desk.preview, desk.import, desk.preview->outline->formations->pdata[3], FALSE);
    g_assert_cmpint(men_taken(&desk), ==, 100 + 400 + 1600);
    adj_roster_take(desk.preview, desk.import, desk.preview->outline->rows->pdata[3], TRUE);
    g_assert_cmpint(men_taken(&desk), ==, 100 + 400 + 800 + 1600);
    adj_roster_take(desk.preview, desk.import, desk.preview->outline->formations->pdata[0], FALSE);
    g_assert_cmpint(men_taken(&desk), ==, 1600);
}

static void test_a_formation_is_not_guessed(void)
{
    const char *const only[] = {"Smith", "Jones", NULL};
    g_auto(Desk) desk = desk_with(ARMY, (AdjRosterOptions){.only = only});

    assert_mentions(problem(&desk, 0)->sentence, "Union/Wadsworth/Smith, Rebel/Heth/Smith");
    assert_mentions(problem(&desk, 1)->sentence, "no formation “Jones”");
}

static void test_a_row_is_left_out_only_when_asked(void)
{
    const char *const skips[] = {"7", NULL};
    g_auto(Desk) whole = desk_with(ARMY "Rebel,Heth,Smith,Stragglers,some\n", (AdjRosterOptions){0});
    g_auto(Desk) desk =
        desk_with(ARMY "Rebel,Heth,Smith,Stragglers,some\n", (AdjRosterOptions){.skips = skips});

    g_assert_cmpuint(problem(&whole, 0)->line, ==, 7);
    g_assert_cmpint(men_taken(&desk), ==, 3100);
}

static void test_every_spelling_of_a_time(void)
{
    static const char *const times[] = {
        "4.30pm",
        "1630",
        "16h30",
        "16 h 30",
        "4:30 p.m.",
        "16:30:00",
        "4:30:00 PM",
        "1630 hrs",
        "0.6875",
        "c. 4:30 pm",
        "1863-07-01 16:30:00",
        "1863-07-01T16:30:00",
        "7/1/1863 4:30 PM",
        "01.07.1863 16:30",
        "1-Jul-63 16:30",
        "July 1, 1863 4:30 PM",
        "1 July 16:30",
        "July 1 1630",
        "Wed, 1 July 1863 at 4.30 pm",
        "12/30/1899 4:30:00 PM",
        "4:30 in the afternoon",
    };
    g_auto(Desk) plain =
        desk_with("side,name,men,arrives\nA,1st,100,16:30\nA,2nd,100,12:00\n", (AdjRosterOptions){0});
    int turn = adj_record_int(unit_of(plain.preview->setup, "1st"), ADJ_UNIT_ARRIVES);
    int noon = adj_record_int(unit_of(plain.preview->setup, "2nd"), ADJ_UNIT_ARRIVES);

    g_assert_cmpint(turn, >, noon);
    for (guint i = 0; i < G_N_ELEMENTS(times); i++) {
        g_autofree char *text = g_strdup_printf("side;name;men;arrives\nA;1st;100;%s\nA;2nd;100;12 noon\n"
                                                "A;3rd;100;Turn 3\nA;4th;100;3rd turn\nA;5th;100;on table\n",
                                                times[i]);
        g_auto(Desk) desk = desk_with(text, (AdjRosterOptions){0});

        g_test_message("%s", times[i]);
        g_assert_true(adj_roster_preview_check(desk.preview, NULL));
        const int expected[] = {turn, noon, 3, 3, 0};
        for (guint row = 0; row < G_N_ELEMENTS(expected); row++) {
            const AdjBranch *branch = desk.preview->outline->rows->pdata[row];

            g_assert_cmpint(
                adj_record_int(adj_state_get(desk.preview->setup->state, branch->key), ADJ_UNIT_ARRIVES), ==,
                expected[row]);
        }
    }
}

static void test_two_days_are_not_run_together(void)
{
    g_auto(Desk) desk = desk_with(
        "side,name,men,arrives\nA,1st,100,7/1/1863 16:30\nA,2nd,100,7/2/1863 16:30\n", (AdjRosterOptions){0});

    assert_mentions(problem(&desk, 0)->sentence, "Line 2 gives another day");
}

static void test_a_game_under_way_reads_back(void)
{
    g_auto(Desk) desk =
        desk_with("id,side,name,arm,full_strength,strength,attached,removed\n"
                  "1,A,'=1+1,infantry,7,0,,yes\n2,A,''@b,leader,,,3,\n3,A,'Tis,infantry,7,5,,\n",
                  (AdjRosterOptions){0});
    const AdjSetup *setup = sound_setup(&desk);

    g_assert_cmpstr(adj_record_name(unit_of(setup, "1")), ==, "=1+1");
    g_assert_cmpstr(adj_record_name(unit_of(setup, "2")), ==, "'@b");
    g_assert_cmpstr(adj_record_name(unit_of(setup, "3")), ==, "'Tis");
    g_assert_cmpint(adj_record_int(unit_of(setup, "1"), ADJ_UNIT_STRENGTH), ==, 0);
    g_assert_cmpuint(adj_record_key(unit_of(setup, "2"), ADJ_UNIT_ATTACHED), ==, unit_of(setup, "3")->key);
}

static void test_cancelled_work_makes_nothing(void)
{
    g_auto(Desk) desk = desk_with(ARMY, (AdjRosterOptions){0});
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);
    g_autoptr(AdjRosterPreview) preview =
        adj_roster_preview(desk.import, blank(), &(AdjProgress){.cancellable = cancellable});
    g_assert_error(preview->refusal, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(adj_roster_preview_check(preview, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/import/sound-rows-are-shown-beside-a-bad-one",
                    test_sound_rows_are_shown_beside_a_bad_one);
    g_test_add_func("/import/a-mend-follows-its-row", test_a_mend_follows_its_row_until_the_row_changes);
    g_test_add_func("/import/a-word-is-explained-once", test_a_word_is_explained_once);
    g_test_add_func("/import/one-side-needs-no-column", test_one_side_needs_no_column);
    g_test_add_func("/import/columns-are-joined-and-replaced", test_columns_are_joined_and_replaced);
    g_test_add_func("/import/only-some-formations-are-taken", test_only_some_formations_are_taken);
    g_test_add_func("/import/a-formation-is-not-guessed", test_a_formation_is_not_guessed);
    g_test_add_func("/import/a-row-is-left-out-only-when-asked", test_a_row_is_left_out_only_when_asked);
    g_test_add_func("/import/every-spelling-of-a-time", test_every_spelling_of_a_time);
    g_test_add_func("/import/two-days-are-not-run-together", test_two_days_are_not_run_together);
    g_test_add_func("/import/a-game-under-way-reads-back", test_a_game_under_way_reads_back);
    g_test_add_func("/import/cancelled-work-makes-nothing", test_cancelled_work_makes_nothing);
    return g_test_run();
}
