/* Army lists as they are pasted from books and web pages. */
#include "files/problems.h"
#include "files/setups.h"

static AdjSetup *try_list(const char *rules, const char *text, GError **error)
{
    g_autofree char *path = scratch_path("list.txt");

    write_file(path, text, -1);
    return adj_recipe_prepare(&(AdjRecipe){.rules = rules, .roster = path}, error);
}

static AdjSetup *import(const char *rules, const char *text)
{
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = try_list(rules, text, &error);

    g_assert_no_error(error);
    return setup;
}

static void describe_unit(GString *text, const AdjRecord *unit)
{
    guint guns = adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS));

    g_string_append(text, adj_record_name(unit));
    if (unit->who & ADJ_WHO_LEADER)
        g_string_append(text, " leads");
    else if (guns > 0)
        g_string_append_printf(text, " %u guns", guns);
    else
        g_string_append_printf(text, " %d", adj_record_int(unit, ADJ_UNIT_MEN));
}

/* Each run of units after its formation's path, in which a letter gives each level below the side. */
static char *describe(const AdjSetup *setup)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(setup->state);
    GString *text = g_string_new(NULL);
    const AdjRecord *last = NULL;

    for (guint side = 0; side < sides->len; side++) {
        g_autoptr(GPtrArray) units = adj_army_members(setup->state, sides->pdata[side], ADJ_WHO_UNIT);

        for (guint i = 0; i < units->len; i++) {
            const AdjRecord *parent = adj_army_parent(setup->state, units->pdata[i]);
            g_autofree char *path = adj_army_path(setup->state, parent);

            if (parent == last)
                g_string_append(text, "; ");
            else
                g_string_append_printf(text, "%s%s [%c]: ", last != NULL ? "\n" : "", path,
                                       "SCDB"[adj_record_choice(parent, ADJ_FORMATION_LEVEL)]);
            describe_unit(text, units->pdata[i]);
            last = parent;
        }
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const char *name;
    const char *text;
    const char *army;
} List;

#define TWO_BRIGADES                                                          \
    "Union/Hale's Division/Reed's Brigade [B]: 5th Maine 410; 7th Iowa 350\n" \
    "Union/Hale's Division [D]: Battery C 4 guns\n"                           \
    "Confederate/Voss's Brigade [B]: 8th Georgia 1200"

static const List lists[] = {
    {"flat",
     "Union\nReed's Brigade\n5th Maine (410)\n7th Iowa (350)\n\nConfederate\nVoss's Brigade\n8th Georgia "
     "(520)\n",
     "Union/Reed's Brigade [B]: 5th Maine 410; 7th Iowa 350\nConfederate/Voss's Brigade [B]: 8th Georgia "
     "520"},
    {"indented",
     "UNION FORCES\n  Hale's Division\n    Reed's Brigade\n      5th Maine: 410 men\n      7th Iowa – 350\n"
     "    Battery C: 4 guns\nCONFEDERATE FORCES\n  Voss's Brigade\n    8th Georgia - 1,200 men\n",
     TWO_BRIGADES},
    {"tabs",
     "Union\n\tHale's Division\n\t\tReed's Brigade\n\t\t\t5th Maine\t410\n\t\t\t7th Iowa\t350\tGreen\n"
     "\t\tBattery C\t4 guns\nConfederate\n\tVoss's Brigade\n\t\t8th Georgia\t1200\n",
     TWO_BRIGADES},
    {"nested-bullets",
     "- **Union**\n  - Hale's Division\n    - Reed's Brigade\n      - 5th Maine (410)\n      - 7th Iowa "
     "(350)\n"
     "    - Battery C (4)\n- **Confederate**\n  - Voss's Brigade\n    - 8th Georgia (1,200)\n",
     TWO_BRIGADES},
    {"heading-rows",
     "Unit,Men,Guns\nUNION,,\n  Hale's Division,,\n    Reed's Brigade,760,\n      5th Maine,410,\n      7th "
     "Iowa,350,\n"
     "    Battery C,,4\nCONFEDERATE,,\n  Voss's Brigade,,\n    8th Georgia,1200,\nTotal,1200,\n",
     TWO_BRIGADES},
    {"staircase",
     "Union,,,,\n,Hale's Division,,,\n,,Reed's Brigade,,\n,,,5th Maine,410\n,,,7th Iowa,350\n,,Battery C,,4 "
     "guns\n"
     "Confederate,,,,\n,Voss's Brigade,,,\n,,8th Georgia,,1200\n",
     TWO_BRIGADES},
    {"staircase-with-headers",
     "Side,Division,Brigade,Unit,Men\nUnion,,,,\n,Hale,,,\n,,Reed,,\n,,,5th Maine,410\n,,Stone,,\n,,,7th "
     "Iowa,350\n"
     "Confederate,,,,\n,,Voss,,\n,,,8th Georgia,520\n",
     "Union/Hale/Reed [B]: 5th Maine 410\nUnion/Hale/Stone [B]: 7th Iowa 350\nConfederate/Voss [B]: 8th "
     "Georgia 520"},
    {"scenario-book",
     "The Battle of Cobb's Mill\nMay 9, 1862\n\nThe Federals hold the ford, and must keep it until dark.\n\n"
     "Union Order of Battle\nI Corps (Maj. Gen. Hale)\n1st Division, Brig. Gen. A. P. Stone\n"
     "1st Brigade – Col. John Reed, Jr.\n5th Maine (410, veteran, rifled muskets)\n7th Iowa ........ 350\n"
     "Total: 760 men\nCorps Artillery\nBattery B, 4th U.S. Artillery (4 Napoleons, 2 Parrotts)\n\n"
     "Reed's Brigade may not move on turn 1.\n\nConfederate Order of Battle\nVoss's Brigade\n"
     "Commander: Amos Voss (+1)\n8th Georgia 520 men Green\nVictory points: 10\n",
     "Union/I Corps [C]: Maj. Gen. Hale leads\nUnion/I Corps/1st Division [D]: Brig. Gen. A. P. Stone leads\n"
     "Union/I Corps/1st Division/1st Brigade [B]: Col. John Reed, Jr. leads; 5th Maine 410; 7th Iowa 350\n"
     "Union/I Corps/Corps Artillery [B]: Battery B, 4th U.S. Artillery 6 guns\n"
     "Confederate/Voss's Brigade [B]: Amos Voss leads; 8th Georgia 520"},
    {"markdown",
     "# Cobb's Mill\n\n## Union\n\n### Hale\n\n#### Reed\n\n* [5th Maine](https://example.org/5_(Maine)): "
     "410[1]\n"
     "* _Bucktails_ — c. 350\n\n---\n\n## Confederate\n\n**Voss**\n\n1. 8th Georgia (520)\n2. Cobb's Legion "
     "(300)\n",
     "Union/Hale/Reed [B]: 5th Maine 410; Bucktails 350\nConfederate/Voss [B]: 8th Georgia 520; Cobb's "
     "Legion 300"},
    {"markdown-table",
     "| Side | Brigade | Unit | Men |\n|:--|---|---|--:|\n| Union | Reed | **5th Maine** | 1,410 |\n"
     "| Confederate | Voss | 8th Georgia | 520 |\n",
     "Union/Reed [B]: 5th Maine 1410\nConfederate/Voss [B]: 8th Georgia 520"},
    {"markdown-tables-under-headings",
     "## Union\n### Reed's Brigade (Col. Reed)\n\n| Unit | Men |\n|---|---|\n| 5th Maine | 410 |\n\n"
     "## Confederate\n### Voss's Brigade\n\nUnit | Men | Quality\n--- | --- | ---\n8th Georgia | 520 | "
     "Green\n",
     "Union/Reed's Brigade [B]: Col. Reed leads; 5th Maine 410\nConfederate/Voss's Brigade [B]: 8th Georgia "
     "520"},
    {"a-brigade-to-a-line",
     "Union:\nReed's Brigade: 5th Maine (410), Bucktails (350); Battery C (6 guns: 4 Napoleons, 2 Parrotts)\n"
     "Confederate:\nVoss's Brigade (Col. Voss): 8th Georgia 520, 9th Georgia 300\n",
     "Union/Reed's Brigade [B]: 5th Maine 410; Bucktails 350; Battery C 6 guns\n"
     "Confederate/Voss's Brigade [B]: Col. Voss leads; 8th Georgia 520; 9th Georgia 300"},
    {"bare-names",
     "Union\nHale\nReed\n5th Maine 410\nStone\n7th Iowa 350\nMarsh\nTodd\n2nd Ohio 300\nRebels\nVoss\n8th "
     "Georgia 520\n",
     "Union/Hale/Reed [B]: 5th Maine 410\nUnion/Hale/Stone [B]: 7th Iowa 350\nUnion/Marsh/Todd [B]: 2nd Ohio "
     "300\n"
     "Rebels/Voss [B]: 8th Georgia 520"},
    {"sides-by-depth", "Blue\n  Reed\n    5th Maine: 410\nGrey\n  Voss\n    8th Georgia: 520\n",
     "Blue/Reed [B]: 5th Maine 410\nGrey/Voss [B]: 8th Georgia 520"},
    {"web-page",
     "Army of the Ohio\nMG Peter Hale, Commanding\nFirst Division[edit]\nBG Eli Stone\n1st Brigade (John "
     "Reed)\n"
     "• 14th Brooklyn (84th New York): Col Ames (410)\n• 7th Iowa: Ltc Dunn (350)\n"
     "Army of Tennessee\nBrigade: Voss\n• 1st Confederate Infantry (520)\n",
     "Army of the Ohio [S]: MG Peter Hale leads\nArmy of the Ohio/First Division [D]: BG Eli Stone leads\n"
     "Army of the Ohio/First Division/1st Brigade [B]: John Reed leads; 14th Brooklyn (84th New York) 410; "
     "7th Iowa 350\n"
     "Army of Tennessee/Voss Brigade [B]: 1st Confederate Infantry 520"},
    {"brigades-as-units",
     "Union\nHale's Division\nReed's Brigade (1,400)\nStone's Brigade (1,100)\nBattery C (4 guns)\n",
     "Union/Hale's Division [D]: Reed's Brigade 1400; Stone's Brigade 1100; Battery C 4 guns"},
    {"generals-as-headings", "Union\nCol. Reed\n  5th Maine (410)\nCol. Stone\n  7th Iowa (350)\n",
     "Union/Reed [B]: Col. Reed leads; 5th Maine 410\nUnion/Stone [B]: Col. Stone leads; 7th Iowa 350"},
    {"markdown-tables-under-bare-names",
     "# Cobb's Mill\n## Union\n### Hale\n#### Reed\n| Unit | Men |\n|---|---|\n| 5th Maine | 410 |\n\n"
     "#### Stone\n| Unit | Men |\n|---|---|\n| 7th Iowa | 350 |\n",
     "Union/Hale/Reed [B]: 5th Maine 410\nUnion/Hale/Stone [B]: 7th Iowa 350"},
    {"saved-with-no-headers", "Union,\nReed's Brigade,\n\"Battery B, 4th US\",6\n7th Iowa,\"1,200\"\n",
     "Union/Reed's Brigade [B]: Battery B, 4th US 6 guns; 7th Iowa 1200"},
    {"names-under-another-header",
     "Formation,Men,Guns\nUnion,,\n  Reed's Brigade,,\n    - 5th Maine,410,\n    - Battery C,,4\n",
     "Union/Reed's Brigade [B]: 5th Maine 410; Battery C 4 guns"},
    {"commander-named-twice", "Union\n1st Brigade (Reed)\nCol. John Reed (+1)\n5th Maine (410)\n",
     "Union/1st Brigade [B]: Col. John Reed leads; 5th Maine 410"},
    {"nickname", "Union\n1st Brigade (Irish)\n5th Maine (410)\n",
     "Union/1st Brigade (Irish) [B]: 5th Maine 410"},
    {"regiments-called-brigades",
     "Union\nReed's Brigade\n1st Potomac Home Brigade (670)\nMarine Brigade (200)\n5th Maine (410)\n"
     "Stone's Brigade (350)\n7th Iowa (350)\n",
     "Union/Reed's Brigade [B]: 1st Potomac Home Brigade 670; Marine Brigade 200; 5th Maine 410\n"
     "Union/Stone's Brigade [B]: 7th Iowa 350"},
    {"commanders-with-no-rank",
     "Union\n1st Division\nPeter Hale\nReed's Brigade\nJohn Reed\n5th Maine (410)\n",
     "Union/1st Division [D]: Peter Hale leads\nUnion/1st Division/Reed's Brigade [B]: John Reed leads; 5th "
     "Maine 410"},
    {"a-battery-to-each-brigade",
     "Union\n1st Division\n1st Brigade\n5th Maine (410)\nBattery B (4)\n2nd Brigade\n7th Iowa (350)\nBattery "
     "C (4)\n",
     "Union/1st Division/1st Brigade [B]: 5th Maine 410; Battery B 4 guns\n"
     "Union/1st Division/2nd Brigade [B]: 7th Iowa 350; Battery C 4 guns"},
    {"lower-case", "union\nreed's brigade\n5th maine 410\nbattery c 4 guns\n",
     "Union/reed's brigade [B]: 5th maine 410; battery c 4 guns"},
};

static void test_list(gconstpointer data)
{
    const List *list = data;
    g_autoptr(AdjSetup) setup = import("adf", list->text);
    g_autofree char *army = describe(setup);

    g_assert_cmpstr(army, ==, list->army);
}

static void test_details_reach_the_unit(void)
{
    g_autoptr(AdjSetup) setup =
        import("adf", "Union\nReed's Brigade (green)\n5th Maine (410, veteran, smoothbores)\n"
                      "7th Iowa: 6 figures\nCol. Reed, rating 2\n"
                      "Reinforcements, turn 4\nBattery C (2 Napoleons)\n");

    assert_field(unit_of(setup, "5th Maine"), ADJ_UNIT_GRADE, ":veteran");
    assert_field(unit_of(setup, "5th Maine"), ADJ_UNIT_WEAPON, ":smoothbore");
    assert_field(unit_of(setup, "7th Iowa"), ADJ_UNIT_GRADE, ":green");
    assert_field(unit_of(setup, "7th Iowa"), ADJ_UNIT_STRENGTH, "6");
    assert_field(unit_of(setup, "Col. Reed"), ADJ_UNIT_RATING, "2");
    assert_field(unit_of(setup, "Battery C"), ADJ_UNIT_GUNS, "[:napoleon :napoleon]");
    assert_field(unit_of(setup, "Battery C"), ADJ_UNIT_ARRIVES, "4");
    assert_belongs_to(setup, "Battery C", "Union");
}

static void test_a_cavalry_heading_mounts_its_regiments(void)
{
    g_autoptr(AdjSetup) setup = import(
        "adf", "Union\nReed's Cavalry Brigade\n5th Maine (410)\n7th Iowa Infantry (350)\nBattery C (4)\n");

    g_assert_cmpint(adj_record_choice(unit_of(setup, "5th Maine"), ADJ_UNIT_ARM), ==, ADJ_CAVALRY);
    g_assert_cmpint(adj_record_choice(unit_of(setup, "7th Iowa"), ADJ_UNIT_ARM), ==, ADJ_INFANTRY);
    g_assert_cmpint(adj_record_choice(unit_of(setup, "Battery C"), ADJ_UNIT_ARM), ==, ADJ_ARTILLERY);
}

static void test_what_is_left_out_is_named(void)
{
    g_autoptr(AdjSetup) setup =
        import("adf", "Union\nThey have marched all night.\nStone's Brigade\nReed's Brigade\n"
                      "5th Maine (410, guarding the ford)\nTotal: 500\n");
    g_autofree char *notices = adj_strings_join(setup->notices, "\n");

    assert_mentions(notices, "They have marched all night.");
    assert_mentions(notices, "Stone's Brigade");
    assert_mentions(notices, "guarding the ford");
    assert_mentions(notices, "500");
    assert_mentions(notices, "410");
}

static void test_what_is_guessed_is_told(void)
{
    g_autoptr(AdjSetup) setup =
        import("adf", "Blue\n  1st Brigade (Reed)\n    5th Maine (410)\n"
                      "Grey\n  Voss's Brigade\n    Amos Voss\n    8th Georgia (520)\n");
    g_autofree char *notices = adj_strings_join(setup->notices, "\n");

    assert_mentions(notices, "Line 1: Nothing else names the sides, so “Blue”");
    assert_mentions(notices, "Line 2: “Reed” is taken to be the commander of “1st Brigade”");
    assert_mentions(notices, "Line 6: “Amos Voss” is taken to be the commander of “Voss's Brigade”");
}

static void test_what_is_in_doubt_is_refused(void)
{
    static const char *const doubts[][2] = {
        {"Union\nReed's Brigade\n5th Maine (410)\n7th Iowa\n2nd Ohio (300)\n", "Line 4"},
        {"Union\nReed's Brigade\n5th Maine (410)\nBucktails\n2nd Ohio (300)\n", "Line 4"},
        {"Union\n5th Maine (410, vetran)\n", "vetran"},
        {"Union\n5th Maine (410/20)\n", "410/20"},
        {"Union\n5th Maine (410, 20)\n", "410; 20"},
        {"Union\nBattery C (4 Blunderbusses)\n", "Blunderbusses"},
        {"Union\n5th Maine (18)\n7th Iowa (12)\n", "--size"},
        {"Union,Reed,5th Maine,410\nUnion,Reed,7th Iowa,350\n", "No row of headers"},
        {"Reed's Brigade\n5th Maine (410)\n", "side"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(doubts); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(try_list("adf", doubts[i][0], &error));
        assert_mentions(error->message, doubts[i][1]);
    }
}

static void test_units_need_no_size_where_the_rules_have_none(void)
{
    g_autoptr(AdjSetup) listed =
        import("portable", "Union\nHale's Division\nReed's Brigade\nStone's Brigade\n");
    g_autoptr(AdjSetup) tidy = import("portable", "side,name\nUnion,Reed's Brigade\nUnion,5th Maine\n");

    assert_belongs_to(listed, "Stone's Brigade", "Union/Hale's Division");
    assert_belongs_to(tidy, "Reed's Brigade", "Union");
    assert_belongs_to(tidy, "5th Maine", "Union");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autofree char *path = g_strconcat("/listing/", lists[i].name, NULL);

        g_test_add_data_func(path, &lists[i], test_list);
    }
    g_test_add_func("/listing/details-reach-the-unit", test_details_reach_the_unit);
    g_test_add_func("/listing/a-cavalry-heading-mounts-its-regiments",
                    test_a_cavalry_heading_mounts_its_regiments);
    g_test_add_func("/listing/what-is-left-out-is-named", test_what_is_left_out_is_named);
    g_test_add_func("/listing/what-is-in-doubt-is-refused", test_what_is_in_doubt_is_refused);
    g_test_add_func("/listing/units-need-no-size-where-the-rules-have-none",
                    test_units_need_no_size_where_the_rules_have_none);
    g_test_add_func("/listing/what-is-guessed-is-told", test_what_is_guessed_is_told);
    return g_test_run();
}
