/* The manual as the help reads it. None of this needs a display. */
#include <gtk/gtk.h>

#include "manual/search.h"
#include "session/order/account.h"
#include "support/sitting.h"
#include "support/table.h"
#include "systems/registry.h"

static void assert_leads_somewhere(const AdjPage *from, const char *address)
{
    if (!adj_manual_follow(from, address).page)
        g_test_fail_printf("%s: %s leads nowhere", from ? from->file : "F1", address);
}

static void check_passage(const AdjPage *page, const AdjPassage *passage)
{
    for (guint i = 0; i < passage->links->len; i++)
        assert_leads_somewhere(page, g_ptr_array_index(passage->links, i));
    if (passage->kind != ADJ_PASSAGE_PICTURE)
        return;

    g_autofree char *path = g_strconcat(ADJ_MANUAL_RESOURCES, passage->name, NULL);
    g_autoptr(GdkTexture) picture = gdk_texture_new_from_resource(path);
    g_assert_nonnull(picture);
    g_assert_cmpstr(passage->text->str, !=, "");
}

static void every_link_anchor_and_picture_resolves(void)
{
    const GPtrArray *pages = adj_manual_pages();

    g_assert_cmpuint(pages->len, >, 0);
    for (guint i = 0; i < pages->len; i++) {
        const AdjPage *page = g_ptr_array_index(pages, i);

        g_assert_cmpint(adj_page_passage(page, 0)->kind, ==, ADJ_PASSAGE_HEADING);
        for (guint j = 0; j < page->passages->len; j++)
            check_passage(page, adj_page_passage(page, j));
    }
}

static void a_link_to_nothing_leads_nowhere(void)
{
    const AdjPage *orders = adj_manual_follow(NULL, "orders.md").page;
    AdjBookmark dice = adj_manual_follow(orders, "#the-apps-dice");

    g_assert_cmpstr(adj_page_passage(dice.page, dice.passage)->text->str, ==, "The app's dice");
    g_assert_null(adj_manual_follow(orders, "#no-such-heading").page);
    g_assert_null(adj_manual_follow(orders, "no-such-page.md").page);
}

/* The README from its heading for developers on. */
static char *read_developers_contents(void)
{
    g_autofree char *readme = NULL;

    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "..", "README.md", NULL), &readme, NULL, NULL));
    const char *heading = strstr(readme, "\n## For developers\n");
    g_assert_nonnull(heading);
    return g_strdup(heading);
}

static void every_page_in_docs_is_in_the_help_or_for_developers(void)
{
    g_autofree char *for_developers = read_developers_contents();
    g_autoptr(GDir) folder = g_dir_open(g_test_get_filename(G_TEST_DIST, "..", "docs", NULL), 0, NULL);
    guint count = 0;

    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".md"))
            continue;
        count++;

        g_autofree char *link = g_strdup_printf("](docs/%s)", name);
        gboolean is_for_developers = strstr(for_developers, link) != NULL;
        gboolean is_in_help = adj_manual_follow(NULL, name).page != NULL;

        if (is_for_developers && is_in_help)
            g_test_fail_printf("docs/%s is for developers, but is in the help", name);
        if (!is_for_developers && !is_in_help)
            g_test_fail_printf("docs/%s needs a row in the README's tables", name);
    }
    g_assert_cmpuint(count, >=, adj_manual_pages()->len);
}

static void every_rule_system_has_its_page(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autofree char *file = g_strconcat((*system)->id, ".md", NULL);
        assert_leads_somewhere(NULL, file);
    }
}

static void text_stays_text(void)
{
    g_autoptr(AdjPage) page = adj_page_parse("page.md", "# A & B\n\n"
                                                        "<b>one\n**two**\n\n"
                                                        "| a | b |\n|---|---|\n| `x \\| y` | |\n\n"
                                                        "3. three\n4. four\n\n"
                                                        "```\n<unit/>\n```\n");

    g_assert_cmpuint(page->passages->len, ==, 7);
    g_assert_cmpstr(adj_page_passage(page, 0)->name, ==, "a--b");
    g_assert_cmpstr(adj_passage_markup(adj_page_passage(page, 1), 0), ==, "&lt;b&gt;one <b>two</b>");
    g_assert_cmpint(adj_page_passage(page, 2)->kind, ==, ADJ_PASSAGE_TABLE_HEAD);
    g_assert_cmpuint(adj_page_passage(page, 3)->cells->len, ==, 2);
    g_assert_true(g_str_has_prefix(adj_page_passage(page, 3)->text->str, "x | y"));
    g_assert_cmpstr(adj_page_passage(page, 5)->marker, ==, "4.");
    g_assert_cmpstr(adj_passage_markup(adj_page_passage(page, 6), 0), ==, "&lt;unit/&gt;");
}

/* Each hit as "heading:passage". */
static void assert_finds(const char *sought, const char *expected)
{
    g_autoptr(AdjPage) page = adj_page_parse("page.md", "# Guns\n\nThey have a range.\n\n"
                                                        "## Fire\n\nCanister is deadly.\n\nRoll 2d6 (+1).\n\n"
                                                        "## Canister\n\nAt short range, strange to say.\n");
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    g_autoptr(AdjManualQuery) query = adj_manual_query_new(sought);
    g_autoptr(GString) found = g_string_new(NULL);

    g_ptr_array_add(pages, page);
    g_autoptr(GArray) hits = adj_manual_search(pages, query);
    for (guint i = 0; i < hits->len; i++) {
        const AdjManualHit *hit = &g_array_index(hits, AdjManualHit, i);
        g_string_append_printf(found, "%s:%u ", hit->heading, hit->best.passage);
    }
    g_assert_cmpstr(g_strchomp(found->str), ==, expected);
}

static void a_search_needs_every_word_and_puts_headings_first(void)
{
    assert_finds("CANIS", "Canister:5 Fire:3");
    assert_finds(" range  canister ", "Canister:5");
    assert_finds("guns deadly", "Fire:3");
    assert_finds("(+1", "Fire:4");
    assert_finds("ange", "");
    assert_finds("a", "Guns:1");
    g_assert_null(adj_manual_query_new("  "));
}

/* What the row gives in italics. Returns the number of quotations, 0 or 1. */
static guint assert_result_is_as_quoted(const Sitting *sitting, const AdjPassage *row)
{
    g_auto(GStrv) parts = g_regex_split_simple("<i>(.*)</i>", adj_passage_markup(row, 1), 0, 0);
    if (!parts[1])
        return 0;

    g_autofree char *said =
        adj_account_gist(adj_game_context(sitting->game), sitting_last(sitting), G_MAXUINT);
    g_autofree char *markup = g_markup_escape_text(said, -1);
    if (!strstr(markup, parts[1]))
        g_test_fail_printf("The page says “%s”, and the game “%s”", parts[1], said);
    return 1;
}

/* As far as Due's list of units, which needs the window. build-aux/screenshots plays all of it there. */
static void the_first_game_goes_as_its_page_says(Sitting *sitting, gconstpointer unused)
{
    const AdjPage *page = adj_manual_follow(NULL, "first-game.md").page;
    guint end = adj_manual_follow(page, "#do-what-is-due").passage;
    guint quotations = 0;

    for (guint i = 0; i < end; i++) {
        const AdjPassage *row = adj_page_passage(page, i);
        g_autofree char *keys = NULL;

        if (row->kind != ADJ_PASSAGE_TABLE_ROW)
            continue;
        g_assert_true(pango_parse_markup(adj_passage_markup(row, 0), -1, 0, NULL, &keys, NULL, NULL));
        sitting_type(sitting, g_str_equal(keys, "Ctrl+Z") ? "undo" : keys);
        sitting_type(sitting, "\n");
        g_assert_cmpstr(adj_pending_get_problem(sitting->pending), ==, NULL);
        quotations += assert_result_is_as_quoted(sitting, row);
    }
    g_assert_cmpuint(quotations, >, 0);
    g_assert_false(adj_pending_is_at_prompt(sitting->pending));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("manual", every_link_anchor_and_picture_resolves);
    ADD_TEST("manual", a_link_to_nothing_leads_nowhere);
    ADD_TEST("manual", every_page_in_docs_is_in_the_help_or_for_developers);
    ADD_TEST("manual", every_rule_system_has_its_page);
    ADD_TEST("manual", text_stays_text);
    ADD_TEST("manual", a_search_needs_every_word_and_puts_headings_first);
    g_test_add("/manual/the_first_game_goes_as_its_page_says", Sitting, NULL, sitting_open,
               the_first_game_goes_as_its_page_says, sitting_close);
    return g_test_run();
}
