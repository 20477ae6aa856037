/* Named books: choosing one, keeping each game to its own, managing them and taking a club-mate's. */
#include "charts/book/edit.h"
#include "files/scenario/scenario.h"
#include "files/scratch.h"
#include "game/recipe.h"
#include "game/sequel.h"
#include "model/limits.h"
#include "session/guide/book-offer.h"
#include "session/guide/books.h"
#include "session/guide/guide.h"
#include "support/patching.h"
#include "systems/registry.h"

#define LONG_RANGE "small-arms.rifled-musket.long"
#define WOODS "fire-modifiers.woods.value"
#define SET(id, value) "<set id='" id "' value='" value "'/>"
#define BOOK(name, sets) "<book rules='adf' name='" name "'>" sets "</book>"
#define FILE_OF(books) "<adjutant-charts format='2'>" books "</adjutant-charts>"

static const AdjSystem *adf(void)
{
    return adj_systems_find("adf", NULL);
}

static void correct(AdjReference *reference, const char *id, const char *value)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;
    adj_patches_add(patches, id, value);
    adj_reference_amend(reference, patches, &error);
    g_assert_no_error(error);
}

/* His first book has a long range of 7, and Elm, which is left open, has 9. */
static AdjReference *two_books(void)
{
    AdjReference *reference = adj_reference_new(adf());
    correct(reference, LONG_RANGE, "7");
    g_assert_true(adj_books_add(reference, NULL, "Elm", NULL));
    correct(reference, LONG_RANGE, "9");
    return reference;
}

/* NULL when the book leaves it as ours. */
static const char *kept(const char *name, const char *id)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjPatch *patch = adj_patches_find(adj_own_charts_find(own_charts, adf(), name, NULL)->patches, id);
    return patch ? patch->value : NULL;
}

static AdjSetup *prepare(const char *scenario, const char *book, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    return adj_recipe_prepare(&(AdjRecipe){"adf", scenario, .own_charts = own_charts, .book = book}, error);
}

static AdjGame *start(const char *book)
{
    static guint count;
    g_autofree char *name = g_strdup_printf("game-%u", count++);
    g_autofree char *path = scratch_path(name);
    g_autoptr(AdjSetup) setup = prepare("brickyard", book, NULL);
    AdjGame *game = adj_game_create(path, setup, NULL, NULL);
    adj_game_keep_charts(game);
    return game;
}

static void give(AdjGame *game, const char *order)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(game, order, &error);
    g_assert_no_error(error);
}

static void assert_played_by(const AdjSetup *setup, const char *book, const char *long_range)
{
    g_assert_cmpstr(adj_state_book(setup->state), ==, book);
    assert_cell(setup->charts, LONG_RANGE, long_range, ADJ_USER);
}

static void assert_listed(AdjReference *reference, const char *expected)
{
    g_autoptr(AdjBookListing) listing = adj_books_list(reference);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < listing->books->len; i++) {
        const AdjListedBook *book = &g_array_index(listing->books, AdjListedBook, i);
        g_string_append_printf(text, "[%s%s%s]", book->name, book->is_usual ? " usual" : "",
                               book->is_open ? " open" : "");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static AdjGameCopy copy_of(AdjReference *reference)
{
    g_autoptr(AdjBookListing) listing = adj_books_list(reference);
    return listing->copy;
}

static void a_new_game_has_the_usual_book_unless_another_is_chosen(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autoptr(AdjSetup) usual = prepare("brickyard", NULL, NULL);
    g_autoptr(AdjSetup) chosen = prepare(NULL, "elm", NULL);
    assert_played_by(usual, "My book", "7");
    assert_played_by(chosen, "Elm", "9");

    g_assert_true(adj_books_make_usual(reference, "Elm", NULL));
    g_autoptr(AdjSetup) later = prepare("brickyard", NULL, NULL);
    assert_played_by(later, "Elm", "9");

    g_autoptr(GError) error = NULL;
    g_assert_null(prepare("brickyard", "Oak", &error));
    assert_has(error->message, "My book, Elm");
}

static void a_correction_reaches_the_games_own_book_even_once_that_is_renamed(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autoptr(AdjGame) by_elm = start("Elm");
    g_autoptr(AdjGame) by_first = start(NULL);
    g_assert_true(adj_books_rename(reference, "Elm", "Wych elm", NULL));
    g_assert_true(adj_books_make_usual(reference, "Wych elm", NULL));
    give(by_elm, "chart " WOODS "=-5");
    g_assert_cmpstr(kept("Wych elm", WOODS), ==, "-5");
    g_assert_null(kept("My book", WOODS));

    give(by_first, "chart " WOODS "=-6");
    give(by_elm, "undo");
    g_assert_null(kept("Wych elm", WOODS));
    g_assert_cmpstr(kept("My book", WOODS), ==, "-6");
}

static void a_game_whose_book_he_lacks_changes_none_of_his(void)
{
    g_autofree char *path = scratch_file("oak.xml", FILE_OF(BOOK("Oak", SET(LONG_RANGE, "8"))));
    g_autoptr(AdjGame) game = start(path);
    g_autoptr(AdjReference) reference = adj_reference_new_for_game(game);
    give(game, "chart " WOODS "=-5");
    assert_has(adj_game_chart_notice(game), "no book called “Oak”");
    assert_listed(reference, "[My book usual]");
    g_assert_null(kept("My book", WOODS));
    g_assert_cmpint(copy_of(reference), ==, ADJ_COPY_ALONE);

    g_assert_true(adj_books_keep_copy(reference, NULL));
    assert_listed(reference, "[My book usual][Oak open]");
    g_assert_cmpstr(kept("Oak", WOODS), ==, "-5");
    g_assert_cmpstr(kept("Oak", LONG_RANGE), ==, "8");
}

static void a_file_with_the_name_of_another_book_is_told_apart(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autofree char *path = scratch_file("club.xml", FILE_OF(BOOK("Elm", SET(LONG_RANGE, "8"))));
    g_autoptr(AdjGame) game = start(path);
    g_assert_cmpstr(adj_state_book(adj_game_context(game)->state), ==, "Elm (club.xml)");
    give(game, "chart " LONG_RANGE "=10");
    g_assert_cmpstr(kept("Elm", LONG_RANGE), ==, "9");

    g_assert_true(adj_books_export(reference, "Elm", path, NULL));
    g_autoptr(AdjSetup) same = prepare("brickyard", path, NULL);
    assert_played_by(same, "Elm", "9");
}

static void assert_all_that_follows(AdjGame *game, const char *chosen, const char *book,
                                    const char *long_range)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autofree char *path = scratch_path("scenario.xml");
    const AdjSequel sequel = {.own_charts = own_charts, .book = chosen};
    g_assert_true(adj_scenario_write(adj_game_context(game), path, NULL));
    g_autoptr(AdjSetup) again = adj_sequel_again(adj_game_context(game), &sequel, NULL);
    g_autoptr(AdjSetup) next_day = adj_sequel_next_day(adj_game_context(game), &sequel, NULL);
    g_autoptr(AdjSetup) saved = prepare(path, chosen, NULL);
    assert_played_by(again, book, long_range);
    assert_played_by(next_day, book, long_range);
    assert_played_by(saved, book, long_range);
}

static void a_book_goes_with_play_again_the_next_day_and_a_scenario(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autoptr(AdjGame) game = start("Elm");
    give(game, "next");
    give(game, "house " WOODS "=-9");
    assert_all_that_follows(game, NULL, "Elm", "9");
    assert_all_that_follows(game, "My book", "My book", "7");
    correct(reference, LONG_RANGE, "11");
    assert_all_that_follows(game, NULL, "Elm", "11");
    g_assert_true(adj_books_delete(reference, "Elm", NULL));
    assert_all_that_follows(game, NULL, "Elm", "9");
}

static void books_are_copied_and_deleted_and_one_is_always_usual(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autofree char *name = adj_books_suggest_name(reference, "Elm");
    g_assert_true(adj_books_add(reference, "Elm", name, NULL));
    correct(reference, WOODS, "-5");
    assert_listed(reference, "[My book usual][Elm][Elm 2 open]");
    g_assert_cmpstr(kept("Elm 2", LONG_RANGE), ==, "9");
    g_assert_null(kept("Elm", WOODS));
    g_assert_false(adj_books_add(reference, NULL, " ELM ", NULL));
    g_assert_false(adj_books_rename(reference, "Elm", "elm 2", NULL));
    g_assert_false(adj_books_rename(reference, "Elm", " ", NULL));

    g_assert_true(adj_books_delete(reference, "My book", NULL));
    assert_listed(reference, "[Elm usual][Elm 2 open]");
    g_assert_true(adj_books_delete(reference, "Elm 2", NULL));
    g_assert_true(adj_books_delete(reference, "Elm", NULL));
    assert_listed(reference, "[My book usual open]");
    g_assert_null(kept("My book", LONG_RANGE));

    for (guint count = 1; count <= ADJ_MAX_BOOKS; count++) {
        g_autofree char *next = adj_books_suggest_name(reference, NULL);
        g_assert_cmpint(adj_books_add(reference, NULL, next, NULL), ==, count < ADJ_MAX_BOOKS);
    }
}

static void a_games_copy_is_brought_up_to_date_but_for_its_house_rules(void)
{
    g_autoptr(AdjReference) own = two_books();
    correct(own, "small-arms.pike.after", "smoothbore");
    correct(own, "small-arms.pike.label", "Pike");
    g_autoptr(AdjGame) game = start("Elm");
    g_autoptr(AdjReference) reference = adj_reference_new_for_game(game);
    give(game, "house " WOODS "=-9");
    correct(own, WOODS, "-5");
    g_assert_cmpint(copy_of(reference), ==, ADJ_COPY_AGREES);
    correct(own, "small-arms.pike", "ours");
    correct(own, LONG_RANGE, "11");
    g_assert_cmpint(copy_of(reference), ==, ADJ_COPY_DIFFERS);

    g_assert_true(adj_books_update_copy(reference, NULL));
    g_assert_cmpint(copy_of(reference), ==, ADJ_COPY_AGREES);
    const AdjCharts *charts = adj_game_context(game)->charts;
    assert_cell(charts, LONG_RANGE, "11", ADJ_USER);
    assert_cell(charts, WOODS, "-9", ADJ_USER);
    g_assert_null(adj_chart_row(adj_charts_get(charts, "small-arms"), "pike"));
}

static char *list_changes(const AdjBookOffer *offer, AdjMergeWay way)
{
    g_autoptr(GPtrArray) differences = adj_book_offer_preview(offer, way, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < differences->len; i++) {
        const AdjDifference *difference = differences->pdata[i];
        g_string_append_printf(text, "[%s|%s%s]", difference->place, difference->change,
                               difference->was_his ? "|his" : "");
    }
    return g_string_free(text, FALSE);
}

static void a_club_mates_values_are_shown_and_then_merged(void)
{
    g_autoptr(AdjReference) reference = adj_reference_new(adf());
    g_autofree char *path = scratch_file(
        "theirs.xml",
        "<adjutant-charts format='1'><rules id='adf'><set id='" LONG_RANGE "' value='9'/>"
        "<set id='grades.green.removed' value='yes'/>"
        "<set id='grades.elite.label' value='Crack &amp; &lt;best&gt;'/></rules></adjutant-charts>");
    correct(reference, LONG_RANGE, "8");
    correct(reference, WOODS, "-5");
    g_autoptr(AdjBookOffer) offer = adj_book_offer_read(reference, path, NULL);
    g_assert_cmpint(adj_book_offer_likely_way(offer), ==, ADJ_MERGE_OVER);
    g_autofree char *listed = list_changes(offer, ADJ_MERGE_OVER);
    g_assert_cmpstr(listed, ==,
                    "[Grades|Elite → Crack & <best>][Grades|Removed: Green]"
                    "[Small arms: Rifled musket, Long|8″ → 9″|his]");
    g_assert_cmpstr(kept("My book", LONG_RANGE), ==, "8");

    g_assert_true(adj_book_offer_take(offer, ADJ_MERGE_OVER, NULL));
    g_assert_cmpstr(kept("My book", LONG_RANGE), ==, "9");
    g_assert_cmpstr(kept("My book", WOODS), ==, "-5");
    g_autofree char *again = list_changes(offer, ADJ_MERGE_OVER);
    g_assert_cmpstr(again, ==, "");
}

static void a_new_version_replaces_a_book_or_goes_beside_it(void)
{
    g_autoptr(AdjReference) reference = two_books();
    g_autofree char *path = scratch_file("elm.xml", FILE_OF(BOOK("Elm", SET(WOODS, "-5"))));
    correct(reference, "small-arms.pike.after", "smoothbore");
    correct(reference, "small-arms.pike.label", "Pike");
    g_autoptr(AdjBookOffer) offer = adj_book_offer_read(reference, path, NULL);
    g_assert_cmpint(adj_book_offer_likely_way(offer), ==, ADJ_MERGE_REPLACE);
    g_autofree char *listed = list_changes(offer, ADJ_MERGE_REPLACE);
    assert_has(listed, "[Small arms|Removed: Pike|his]");
    assert_has(listed, "[Small arms: Rifled musket, Long|9″ → ");

    g_assert_true(adj_book_offer_take(offer, ADJ_MERGE_BESIDE, NULL));
    assert_listed(reference, "[My book usual][Elm][Elm 2 open]");
    g_assert_cmpstr(kept("Elm", LONG_RANGE), ==, "9");
    g_assert_true(adj_book_offer_take(offer, ADJ_MERGE_REPLACE, NULL));
    g_assert_null(kept("Elm", LONG_RANGE));
    g_assert_cmpstr(kept("Elm", WOODS), ==, "-5");
    g_assert_cmpstr(kept("My book", LONG_RANGE), ==, "7");
}

static void tables_codes_and_naturals_are_shown_in_words(void)
{
    g_autoptr(AdjReference) reference = adj_reference_new(adf());
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *path = scratch_path("elm.xml");
    g_assert_true(adj_books_add(reference, NULL, "Elm", NULL));
    const AdjCharts *charts = adj_reference_get_context(reference)->charts;
    const char *table =
        adj_reshape_add_table(charts, "Panic", adj_book_moment(charts, "rout"), patches, NULL);
    adj_reshape_set_part(ADJ_TABLES, table, "when", "unit.green", patches);
    adj_reshape_add_natural(charts, table, "1", "ammunition out", FALSE, patches, NULL);
    adj_reshape_put_code(charts, "2M+1", "lose 2; check +1", patches, NULL);
    adj_reference_amend(reference, patches, &error);
    g_assert_no_error(error);
    g_assert_true(adj_books_export(reference, "Elm", path, NULL));

    g_autoptr(AdjBookOffer) offer = adj_book_offer_read(reference, path, NULL);
    g_autofree char *listed = list_changes(offer, ADJ_MERGE_BESIDE);
    assert_has(listed,
               "[New table: Panic|When a unit routs. Only if “Green” is true of the unit that routed.");
    assert_has(listed, "Roll 1d6.");
    assert_has(listed, "Natural 1: Run out of ammunition.");
    assert_has(listed, "[Codes|Added: 2M+1][Codes: 2M+1, Effects|Take 2 losses. Check morale at +1]");

    correct(reference, "tables.panic.moment", "after-fire");
    correct(reference, "tables.panic.means", "drop N");
    g_autofree char *changed = list_changes(offer, ADJ_MERGE_REPLACE);
    assert_has(changed, " → When a unit routs|his]");
    assert_has(changed, " → Take N losses|his]");
}

static AdjGuide *guide_of(AdjReference *reference)
{
    g_auto(GStrv) paths = adj_guide_games(reference);
    const AdjContext *context = adj_reference_get_context(reference);
    g_autoptr(GHashTable) uses = adj_stand_ins_count_uses((const char *const *) paths, context->system, NULL);
    return adj_guide_new(context, uses);
}

/* NULL when it is not listed. */
static const AdjGuideItem *item_of(const AdjGuide *guide, const char *id)
{
    for (guint i = 0; i < guide->items->len; i++)
        if (g_str_equal(g_array_index(guide->items, AdjGuideItem, i).id, id))
            return &g_array_index(guide->items, AdjGuideItem, i);
    return NULL;
}

static void the_guide_lists_our_steps_until_they_are_confirmed_or_replaced(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    g_autoptr(AdjReference) reference = adj_reference_new_for_game(t->game);
    play(t, "morale 201 roll 99; morale 202 roll 99");
    g_autoptr(AdjGuide) first = guide_of(reference);
    g_assert_cmpstr(first->headline, ==, "0% of what your games use is now yours");
    g_assert_cmpstr(item_of(first, "tables.morale-test")->remark, ==, "Used in 2 orders");
    g_assert_null(item_of(first, "tables.rally-test")->remark);
    g_assert_nonnull(item_of(first, "leader-fates"));

    g_autoptr(GArray) patches = adj_patches_new();
    adj_reshape_add_table(t->context->charts, "Fate", adj_book_moment(t->context->charts, "leader-risk"),
                          patches, NULL);
    g_assert_true(adj_reference_amend(reference, patches, NULL));
    for (guint i = 0; i < first->items->len; i++)
        if (g_array_index(first->items, AdjGuideItem, i).remark)
            g_assert_true(adj_guide_confirm(reference, &g_array_index(first->items, AdjGuideItem, i), NULL));
    g_autoptr(AdjGuide) second = guide_of(reference);
    g_assert_cmpstr(second->headline, ==, "100% of what your games use is now yours");
    g_assert_null(item_of(second, "tables.morale-test"));
    g_assert_null(item_of(second, "tables.leader-risk"));
    g_assert_null(item_of(second, "leader-fates"));
    g_assert_nonnull(item_of(second, "tables.rally-test"));
}

/* Every value that comes with the program, and a fire table of his own that is 30 by 30. */
static void a_whole_book_fits_the_limits(void)
{
    enum { SIDE = 30 };
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
        g_autoptr(GPtrArray) cells = adj_charts_all_cells(charts);
        g_autoptr(GArray) patches = adj_patches_new();
        for (guint i = 0; i < cells->len; i++) {
            g_autofree char *text = adj_cell_to_text(cells->pdata[i]);
            adj_patches_add(patches, ((const AdjCell *) cells->pdata[i])->id, text);
        }
        for (guint i = 0; i < SIDE * SIDE; i++)
            adj_patches_add(patches, "small-arms-fire-results.r30.c30", "2M+1");
        g_autofree char *order = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
        g_assert_cmpuint(patches->len, <=, ADJ_MAX_PATCHES);
        g_assert_cmpuint(strlen(order), <=, ADJ_MAX_CHART_ORDER_BYTES);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("books", a_new_game_has_the_usual_book_unless_another_is_chosen);
    ADD_TEST("books", a_correction_reaches_the_games_own_book_even_once_that_is_renamed);
    ADD_TEST("books", a_game_whose_book_he_lacks_changes_none_of_his);
    ADD_TEST("books", a_file_with_the_name_of_another_book_is_told_apart);
    ADD_TEST("books", a_book_goes_with_play_again_the_next_day_and_a_scenario);
    ADD_TEST("books", books_are_copied_and_deleted_and_one_is_always_usual);
    ADD_TEST("books", a_games_copy_is_brought_up_to_date_but_for_its_house_rules);
    ADD_TEST("books", a_club_mates_values_are_shown_and_then_merged);
    ADD_TEST("books", a_new_version_replaces_a_book_or_goes_beside_it);
    ADD_TEST("books", tables_codes_and_naturals_are_shown_in_words);
    ADD_TEST("books", the_guide_lists_our_steps_until_they_are_confirmed_or_replaced);
    ADD_TEST("books", a_whole_book_fits_the_limits);
    return g_test_run();
}
