/* Tables as people lay them out, and what becomes of each of their lines. */
#include "files/problems.h"
#include "files/roster/preview.h"
#include "files/setups.h"
#include "support/workbook.h"

#define HEADERS "Side,Brigade,Unit,Men\n"
#define NORTH "Union/Holt/4th Maine 310; Union/Holt/5th Maine 290"
#define SOUTH "Confederate/Vance/8th Georgia 450"

static AdjRosterPreview *preview_files(const char *const *paths, AdjRosterOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjImport) import = adj_import_open_all(paths, &options, &error);

    g_assert_no_error(error);
    return adj_roster_preview(import,
                              adj_recipe_blank(&(AdjRecipe){.rules = "adf", .roster = paths[0]}, NULL), NULL);
}

static AdjRosterPreview *preview_text(const char *text, AdjRosterOptions options)
{
    g_autofree char *path = scratch_path("roster.csv");

    write_file(path, text, -1);
    return preview_files((const char *const[]){path, NULL}, options);
}

static AdjRosterPreview *preview_book(const WorkbookSheet *sheets, guint n_sheets, AdjRosterOptions options)
{
    g_autofree char *path = scratch_path("book.xlsx");
    g_autoptr(GBytes) bytes = workbook_write(WORKBOOK_XLSX, sheets, n_sheets);

    write_file(path, g_bytes_get_data(bytes, NULL), (gssize) g_bytes_get_size(bytes));
    return preview_files((const char *const[]){path, NULL}, options);
}

static void assert_army(const AdjRosterPreview *preview, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);
    const AdjState *state = preview->setup->state;

    adj_roster_preview_check(preview, &error);
    g_assert_no_error(error);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_TROOPS));) {
        g_autofree char *path = adj_army_path(state, adj_army_parent(state, unit));

        adj_sentences_add(units, "%s/%s %d", path, adj_record_name(unit), adj_record_int(unit, ADJ_UNIT_MEN));
    }

    g_autofree char *army = adj_strings_join(units, "; ");
    g_assert_cmpstr(army, ==, expected);
}

/* A letter for each item: Rows, Formation, Header or Left out. */
static void assert_fates(const AdjRosterPreview *preview, const char *expected)
{
    const GArray *ledger = adj_tidy_ledger(preview->tidy);
    g_autoptr(GString) fates = g_string_new(NULL);

    for (guint i = 0; i < ledger->len; i++)
        g_string_append_c(fates, "RFHL"[g_array_index(ledger, AdjLedgerItem, i).fate]);
    g_assert_cmpstr(fates->str, ==, expected);
}

static void assert_notice(const AdjRosterPreview *preview, const char *part)
{
    g_autofree char *all = adj_strings_join(preview->setup->notices, "\n");

    assert_mentions(all, part);
}

static void assert_refused(const AdjRosterPreview *preview, const char *part)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(adj_roster_preview_check(preview, &error));
    assert_mentions(error->message, part);
}

static void test_each_layout_gives_the_same_army(void)
{
    static const char *const layouts[][2] = {
        /* Stacked, with other headers in another order. */
        {HEADERS "Union,Holt,4th Maine,310\nUnion,Holt,5th Maine,290\n"
                 "Regiment,Engaged,Quality,Bde,Army\n8th Georgia,450,green,Vance,Confederate\n",
         "HRRHR"},
        /* Titles give the sides, and then the brigades too. */
        {"Mill Run\nUNION FORCES\nBrigade,Unit,Men\nHolt,4th Maine,310\nHolt,5th Maine,290\n\n"
         "Confederate\nBrigade,Unit,Men\nVance,8th Georgia,450\n",
         "LFHRRFHR"},
        /* Side by side: apart, touching, and starting on different rows. */
        {"Union,,,,Confederate\nBrigade,Unit,Men,,Brigade,Unit,Men\nHolt,4th Maine,310,,Vance,8th "
         "Georgia,450\n"
         "Holt,5th Maine,290\n",
         "FHRRFHR"},
        {"Union,,,Confederate\nBrigade,Unit,Men,Brigade,Unit,Men\nHolt,4th Maine,310,Vance,8th Georgia,450\n"
         "Holt,5th Maine,290\n",
         "FHRRFHR"},
        {HEADERS "Union,Holt,4th Maine,310,,Unit,Men,Side,Brigade\n"
                 "Union,Holt,5th Maine,290,,8th Georgia,450,Confederate,Vance\n",
         "HRRHR"},
        /* Ditto marks, quoted and not. */
        {HEADERS "Union,Holt,4th Maine,310\ndo.,\"\"\"\",5th ditto,290\nConfederate,Vance,8th Georgia,450\n",
         "HRRR"},
        {HEADERS "Union,Holt,4th Maine,310\nDitto,\",5th Maine,290\nConfederate,Vance,\"8th Georgia\",450\n",
         "HRRR"},
        {"Side\tBrigade\tUnit\tMen\nUnion\tHolt\t4th Maine\t310\n\"\t\"\t5th Maine\t290\n"
         "Confederate\tVance\t8th Georgia\t450\n",
         "HRRR"},
        /* Named once, where the side is too. */
        {HEADERS "Union,Holt,4th Maine,310\n,,5th Maine,290\nConfederate,Vance,8th Georgia,450\n", "HRRR"},
        {"Side,Formation,Unit,Men\nUnion,Holt,4th Maine,310\n,,5th Maine,290\nConfederate,Vance,8th "
         "Georgia,450\n",
         "HRRR"},
        /* Totals, with and without the word, and notes. */
        {HEADERS "Union,Holt,4th Maine,310\nUnion,Holt,5th Maine,290\n,,,600\n* Counted at dawn\n"
                 "Confederate,Vance,8th Georgia,450\n,,Total Vance,450\nGrand Total,,,\"1,050\"\n"
                 "Source:,the returns for June\n\nPainted Figures\n",
         "HRRLLRLLLL"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_test_message("layout %u", i);
        g_autoptr(AdjRosterPreview) preview = preview_text(layouts[i][0], (AdjRosterOptions){0});

        assert_army(preview, NORTH "; " SOUTH);
        assert_fates(preview, layouts[i][1]);
    }
}

static void test_titles_name_the_formations_of_several_tables(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_text("Union\nHolt's Brigade\nUnit,Men\n4th Maine,310\n"
                                                       "Ames's Brigade\nUnit,Men\n5th Maine,290\n",
                                                       (AdjRosterOptions){0});
    g_autoptr(AdjRosterPreview) alone =
        preview_text("Holt's Brigade\nSide,Unit,Men\nUnion,4th Maine,310\n", (AdjRosterOptions){0});

    assert_army(preview, "Union/Holt's Brigade/4th Maine 310; Union/Ames's Brigade/5th Maine 290");
    g_autoptr(AdjRosterPreview) told =
        preview_text("Holt's Brigade\nUnit,Men\n4th Maine,310\n",
                     (AdjRosterOptions){.means = (const char *const[]){"side:=Union", NULL}});
    assert_army(told, "Union/4th Maine 310");
    assert_army(alone, "Union/4th Maine 310");
}

static void test_quotation_marks_stand_in_copied_cells(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_text(
        "side\tname\tmen\nA\t\"Tigers\" 1st\t200\nA\t\"two\nlines\"\t300\n", (AdjRosterOptions){0});

    assert_army(preview, "A/\"Tigers\" 1st 200; A/two lines 300");
}

static void test_a_level_named_once_is_asked_about(void)
{
    const char *text =
        HEADERS "Union,Holt,4th Maine,310\nUnion,,5th Maine,290\nConfederate,,8th Georgia,450\n";
    g_autoptr(AdjRosterPreview) asked = preview_text(text, (AdjRosterOptions){0});
    g_autoptr(AdjRosterPreview) above =
        preview_text(text, (AdjRosterOptions){.answers.values[ADJ_ASK_BLANKS] = "above"});
    g_autoptr(AdjRosterPreview) empty =
        preview_text(text, (AdjRosterOptions){.answers.values[ADJ_ASK_BLANKS] = "empty"});

    assert_refused(asked, "--blanks above");
    assert_refused(asked, "“5th Maine” (line 3)");
    assert_army(above, NORTH "; Confederate/8th Georgia 450");
    assert_army(empty, "Union/Holt/4th Maine 310; Union/5th Maine 290; Confederate/8th Georgia 450");
}

static void test_a_tidy_table_is_not_asked_about(void)
{
    static const char *const tables[][2] = {
        {HEADERS "Union,Holt,4th Maine,310\nUnion,Holt,5th Maine,290\nUnion,,Guard,90\n",
         NORTH "; Union/Guard 90"},
        {HEADERS "Union,Holt,4th Maine,310\nUnion,,Battery C,90\n",
         "Union/Holt/4th Maine 310; Union/Battery C 90"},
        {HEADERS "Union,Holt,4th Maine,310\nUnion,-,Guard,90\n", "Union/Holt/4th Maine 310; Union/Guard 90"},
        {"Side,Formation,Unit,Men\nUnion,column,4th Maine,310\nUnion,,Guard,90\n",
         "Union/4th Maine 310; Union/Guard 90"},
        {"Side,Brigade,Unit,Men,Arm\nUnion,Holt,4th Maine,310\nUnion,,Ames,,leader\n",
         "Union/Holt/4th Maine 310"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(AdjRosterPreview) preview = preview_text(tables[i][0], (AdjRosterOptions){0});

        assert_army(preview, tables[i][1]);
    }
}

static void test_what_the_umpire_says_of_an_empty_side_holds(void)
{
    g_autoptr(AdjRosterPreview) preview =
        preview_text("Side,Unit,Men\nConfederate,8th Georgia,450\n,4th Maine,310\n",
                     (AdjRosterOptions){.means = (const char *const[]){"side:=Union", NULL}});

    assert_army(preview, "Confederate/8th Georgia 450; Union/4th Maine 310");
}

static void test_ruled_lines_are_accounted_for(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_text(
        HEADERS "----,----,----,---\nUnion,Holt,4th Maine,310\n,,,===\nUnion,Holt,5th Maine,290\n",
        (AdjRosterOptions){0});

    assert_army(preview, NORTH);
    assert_fates(preview, "HHRLR");
}

static void test_a_name_is_not_taken_for_a_total_or_a_ditto(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_text(
        HEADERS "Union,Holt,Total Abstinence Guards,310\nUnion,Do,5th Maine,290\n", (AdjRosterOptions){0});

    assert_army(preview, "Union/Holt/Total Abstinence Guards 310; Union/Do/5th Maine 290");
}

static void test_a_total_that_disagrees_is_pointed_out(void)
{
    const char *text = HEADERS "Union,Holt,4th Maine,310\nUnion,Holt,5th Maine,290\nUnion,Holt,Total,610\n";
    g_autoptr(AdjRosterPreview) preview = preview_text(text, (AdjRosterOptions){0});
    g_autoptr(AdjRosterPreview) skipped =
        preview_text(text, (AdjRosterOptions){.skips = (const char *const[]){"4", NULL}});
    g_autoptr(AdjRosterPreview) labelled =
        preview_text("id,side,name,men\n7,A,Total,300\n", (AdjRosterOptions){0});

    assert_army(preview, NORTH);
    assert_notice(preview, "Line 4 is left out");
    assert_notice(preview, "gives 610 for “Men”, and the rows above it add up to 600");
    assert_army(skipped, NORTH);
    assert_army(labelled, "A/Total 300");
}

static void test_the_columns_listed_are_the_first_row(void)
{
    g_autoptr(AdjRosterPreview) preview =
        preview_text("Army,Person,Post,Hurt\nUnion,Holt,Brigade,no\n", (AdjRosterOptions){0});

    assert_refused(preview, "The columns are: Army, Person, Post, Hurt.");
}

static const WorkbookSheet book[] = {
    {.name = "Sums", .rows = "Union\t600\nMaine\t600\n"},
    {.name = "Union",
     .rows = "Brigade\tUnit\tMen\nHolt\t4th Maine\t310\n~^\t9th Maine\t100\n^\t5th Maine\t290\n"},
    {.name = "Confederate", .rows = "Unit\tBrigade\tMen\n8th Georgia\tVance\t450\n"},
    {.name = "Old", .rows = "Side\tUnit\tMen\nUnion\t1st Ohio\t100\n", .is_hidden = TRUE},
};

static void test_sheets_give_sides_and_the_rest_is_named(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_book(book, G_N_ELEMENTS(book), (AdjRosterOptions){0});

    assert_army(preview, NORTH "; " SOUTH);
    assert_fates(preview, "LHRLRHRL");
    assert_notice(preview, "The sheet “Sums” is left out.");
    assert_notice(preview, "The sheet “Old” is left out. It is hidden.");
    assert_notice(preview, "Union, row 3 is left out");
}

static void test_sheets_are_chosen(void)
{
    g_autoptr(AdjRosterPreview) chosen = preview_book(
        book, G_N_ELEMENTS(book), (AdjRosterOptions){.sheets = (const char *const[]){"old", NULL}});
    g_autoptr(AdjRosterPreview) missing = preview_book(
        book, G_N_ELEMENTS(book), (AdjRosterOptions){.sheets = (const char *const[]){"New", NULL}});

    assert_army(chosen, "Union/1st Ohio 100");
    assert_refused(missing, "The sheets are: Sums, Union, Confederate, Old.");
}

static void test_a_line_is_skipped_on_one_sheet(void)
{
    g_autoptr(AdjRosterPreview) unclear =
        preview_book(book, G_N_ELEMENTS(book), (AdjRosterOptions){.skips = (const char *const[]){"2", NULL}});
    g_autoptr(AdjRosterPreview) clear = preview_book(
        book, G_N_ELEMENTS(book), (AdjRosterOptions){.skips = (const char *const[]){"Union!2", NULL}});

    assert_refused(unclear, "More than one sheet");
    assert_army(clear, "Union/Holt/5th Maine 290; " SOUTH);
}

static void test_a_problem_names_its_sheet_and_cell(void)
{
    const WorkbookSheet sheets[] = {
        {.name = "Union", .rows = "Unit\tMen\n4th Maine\t310\n"},
        {.name = "Confederate", .rows = "\tBrigade\tUnit\tMen\n\tVance\t8th Georgia\tlots\n"},
    };
    g_autoptr(AdjRosterPreview) preview = preview_book(sheets, G_N_ELEMENTS(sheets), (AdjRosterOptions){0});

    assert_refused(preview, "Confederate!D2, column “Men”");
}

static void test_files_are_read_together(void)
{
    g_autofree char *north = scratch_path("union.csv");
    g_autofree char *south = scratch_path("south.csv");
    const char *const paths[] = {north, south, NULL};

    write_file(north, "Brigade;Unit;Men\nHolt;4th Maine;310\nHolt;5th Maine;290\n", -1);
    write_file(south, HEADERS "Confederate,Vance,8th Georgia,lots\n", -1);
    g_autoptr(AdjRosterPreview) wrong = preview_files(paths, (AdjRosterOptions){0});
    assert_refused(wrong, "south.csv, line 2, column “Men”");

    g_autoptr(AdjImport) import = adj_import_copy(wrong->import);
    const AdjProblem *problem = wrong->problems->pdata[0];
    adj_roster_retype_cell(wrong, import, problem->row, (guint) problem->column, "450");
    g_autoptr(AdjRosterPreview) mended = adj_roster_preview(
        import, adj_recipe_blank(&(AdjRecipe){.rules = "adf", .roster = north}, NULL), NULL);
    assert_army(mended, NORTH "; " SOUTH);
}

#define MAINE "Union,Holt,4th Maine,310\nUnion,Holt,5th Maine,290\n"

static void test_other_tables_are_left_out(void)
{
    static const char *const sheets[][2] = {
        {HEADERS MAINE "\nSide,Objective,Place,Points\nUnion,Hold,Mill,150\n", "HRRLL"},
        {HEADERS MAINE "\nVictory points\nUnion,Hold,Mill,150\nUnion,Take,Ford,100\n", "HRRLLL"},
        {HEADERS MAINE "\nPlace,Holder,Feature,Worth\nMill,Union,Stone wall,150\n", "HRRLL"},
        {HEADERS MAINE "Turn,Time\n1,9:00\n2,9:30\n", "HRRLLL"},
        {HEADERS "Union,Holt,4th Maine,310\n\nTurn,Weather\n1,Rain\n\nUnion,Holt,5th Maine,290\n", "HRLLR"},
        {"Side,Brigade,Unit,Men,,Turn,Time\nUnion,Holt,4th Maine,310,,1,9:00\nUnion,Holt,5th "
         "Maine,290,,2,9:30\n",
         "HRRLLL"},
        {"Place,Worth,,Side,Brigade,Unit,Men\nMill,3,,Union,Holt,4th Maine,310\nFord,2,,Union,Holt,5th "
         "Maine,290\nHill,1\n",
         "LLLLHRR"},
        {"Union\nHolt\n4th Maine (310)\n5th Maine (290)\n\nVictory Points\nStone Mill: 150\n", "FFRRLL"},
        /* These columns are the roster's own. */
        {"Side,Brigade,Unit,Men,,Grade,Turn\nUnion,Holt,4th Maine,310,,green,2\nUnion,Holt,5th "
         "Maine,290,,green,2\n",
         "HRR"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(AdjRosterPreview) preview = preview_text(sheets[i][0], (AdjRosterOptions){0});

        assert_army(preview, NORTH);
        assert_fates(preview, sheets[i][1]);
        if (strchr(sheets[i][1], 'L') != NULL)
            assert_notice(preview, "a table that lists no units");
    }
}

static AdjRosterPreview *preview_answering(const char *text, AdjTopic topic, const char *answer)
{
    g_autofree char *path = scratch_path("roster.csv");
    g_autoptr(AdjRosterPreview) asked = preview_text(text, (AdjRosterOptions){0});
    g_autoptr(AdjImport) import = adj_import_copy(asked->import);

    assert_refused(asked, adj_topic_info(topic)->id);
    g_assert_nonnull(adj_questions_find(asked->questions, topic));
    import->answers.values[topic] = answer;
    return adj_roster_preview(import, adj_recipe_blank(&(AdjRecipe){.rules = "adf", .roster = path}, NULL),
                              NULL);
}

static void test_the_last_artillery_of_a_flat_list_is_asked_about(void)
{
    static const char *const lists[][3] = {
        {"Union\n1st Division\n1st Brigade\n4th Maine (310)\nBattery C (4 guns)\n",
         "Union/1st Division/1st Brigade", "Union/1st Division"},
        {"Union\nI Corps\n1st Division\n1st Brigade\n4th Maine (310)\nArtillery Brigade\nBattery C (4 "
         "guns)\n",
         "Union/I Corps/1st Division/Artillery Brigade", "Union/I Corps/Artillery Brigade"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(AdjRosterPreview) above = preview_answering(lists[i][0], ADJ_ASK_ARTILLERY, "above");
        g_autoptr(AdjRosterPreview) higher = preview_answering(lists[i][0], ADJ_ASK_ARTILLERY, "higher");

        assert_belongs_to(above->setup, "Battery C", lists[i][1]);
        assert_belongs_to(higher->setup, "Battery C", lists[i][2]);
    }
}

static void test_a_lone_name_is_asked_about(void)
{
    const char *list = "Union\n1st Brigade\nJohn Holt\n4th Maine (310)\n";
    g_autoptr(AdjRosterPreview) led = preview_answering(list, ADJ_ASK_NAMES, "commanders");
    g_autoptr(AdjRosterPreview) lacking = preview_answering(list, ADJ_ASK_NAMES, "units");

    assert_army(led, "Union/1st Brigade/4th Maine 310");
    g_assert_true(unit_of(led->setup, "John Holt")->who & ADJ_WHO_LEADER);
    assert_refused(lacking, "Line 3");
}

static void test_a_skipped_row_raises_no_question(void)
{
    const char *text = HEADERS "Union,Holt,4th Maine,310\nUnion,,5th Maine,290\n";
    g_autoptr(AdjRosterPreview) asked = preview_text(text, (AdjRosterOptions){0});
    g_autoptr(AdjRosterPreview) skipped =
        preview_text(text, (AdjRosterOptions){.skips = (const char *const[]){"3", NULL}});

    assert_refused(asked, "--blanks");
    assert_army(skipped, "Union/Holt/4th Maine 310");
}

static void test_a_problem_with_headers_names_its_sheet(void)
{
    const WorkbookSheet sheet = {.name = "Union", .rows = "Unit\tMen\tMEN\n4th Maine\t310\t290\n"};
    g_autoptr(AdjRosterPreview) preview = preview_book(&sheet, 1, (AdjRosterOptions){0});

    assert_refused(preview, "Union, row 1: the columns");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/tables/each-layout-gives-the-same-army", test_each_layout_gives_the_same_army);
    g_test_add_func("/tables/titles-name-the-formations-of-several-tables",
                    test_titles_name_the_formations_of_several_tables);
    g_test_add_func("/tables/quotation-marks-stand-in-copied-cells",
                    test_quotation_marks_stand_in_copied_cells);
    g_test_add_func("/tables/a-level-named-once-is-asked-about", test_a_level_named_once_is_asked_about);
    g_test_add_func("/tables/a-tidy-table-is-not-asked-about", test_a_tidy_table_is_not_asked_about);
    g_test_add_func("/tables/what-the-umpire-says-of-an-empty-side-holds",
                    test_what_the_umpire_says_of_an_empty_side_holds);
    g_test_add_func("/tables/ruled-lines-are-accounted-for", test_ruled_lines_are_accounted_for);
    g_test_add_func("/tables/a-name-is-not-taken-for-a-total-or-a-ditto",
                    test_a_name_is_not_taken_for_a_total_or_a_ditto);
    g_test_add_func("/tables/a-total-that-disagrees-is-pointed-out",
                    test_a_total_that_disagrees_is_pointed_out);
    g_test_add_func("/tables/the-columns-listed-are-the-first-row",
                    test_the_columns_listed_are_the_first_row);
    g_test_add_func("/tables/sheets-give-sides-and-the-rest-is-named",
                    test_sheets_give_sides_and_the_rest_is_named);
    g_test_add_func("/tables/sheets-are-chosen", test_sheets_are_chosen);
    g_test_add_func("/tables/a-line-is-skipped-on-one-sheet", test_a_line_is_skipped_on_one_sheet);
    g_test_add_func("/tables/a-problem-names-its-sheet-and-cell", test_a_problem_names_its_sheet_and_cell);
    g_test_add_func("/tables/files-are-read-together", test_files_are_read_together);
    g_test_add_func("/tables/other-tables-are-left-out", test_other_tables_are_left_out);
    g_test_add_func("/tables/the-last-artillery-of-a-flat-list-is-asked-about",
                    test_the_last_artillery_of_a_flat_list_is_asked_about);
    g_test_add_func("/tables/a-lone-name-is-asked-about", test_a_lone_name_is_asked_about);
    g_test_add_func("/tables/a-skipped-row-raises-no-question", test_a_skipped_row_raises_no_question);
    g_test_add_func("/tables/a-problem-with-headers-names-its-sheet",
                    test_a_problem_with_headers_names_its_sheet);
    return g_test_run();
}
