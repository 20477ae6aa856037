/* The book's editor, worked as the window works it: by searching its pickers and pressing its buttons. */
#include "session/book/changes.h"
#include "session/book/trial.h"
#include "session/charts/clauses.h"
#include "session/charts/kept-drafts.h"
#include "support/sitting.h"
#include "systems/registry.h"

typedef struct {
    Sitting sitting;
    AdjReference *reference;
    GHashTable *drafts;
    const char *page;
} Desk;

static void desk_open(Desk *desk, gconstpointer rules)
{
    sitting_open_under(&desk->sitting, rules);
    desk->reference = adj_reference_new_for_game(desk->sitting.game);
    desk->drafts = adj_drafts_new();
}

/* His book outlasts a game, so each test takes its changes back for the next. */
static void desk_close(Desk *desk, gconstpointer unused)
{
    while (adj_reference_can_undo(desk->reference))
        g_assert_true(adj_reference_undo(desk->reference, NULL));
    g_hash_table_unref(desk->drafts);
    g_object_run_dispose(G_OBJECT(desk->reference));
    g_object_unref(desk->reference);
    sitting_close(&desk->sitting, NULL);
}

static const AdjCharts *charts_of(Desk *desk)
{
    return adj_reference_get_context(desk->reference)->charts;
}

static AdjBookPage *lay_out(Desk *desk)
{
    return adj_book_page_new(adj_reference_get_context(desk->reference), desk->drafts, desk->page);
}

/* The last whose title or id has the text; or NULL. */
static const AdjPageItem *find(const AdjBookPage *page, const char *text)
{
    const AdjPageItem *found = NULL;

    for (guint i = 0; i < page->items->len; i++) {
        const AdjPageItem *item = page->items->pdata[i];
        if (g_strcmp0(item->title, text) == 0 || g_str_equal(item->id, text))
            found = item;
    }
    return found;
}

static const AdjPageItem *need(const AdjBookPage *page, const char *text)
{
    if (!find(page, text))
        g_error("The page has no “%s”", text);
    return find(page, text);
}

static gboolean asks(Desk *desk, const char *title)
{
    g_autoptr(AdjBookPage) page = lay_out(desk);

    return find(page, title) != NULL;
}

static void follow(Desk *desk, AdjBookTurn turn)
{
    if (turn.show)
        desk->page = turn.show;
}

static gboolean try_to_press(Desk *desk, const char *title, const char *label, GError **error)
{
    g_autoptr(AdjBookPage) page = lay_out(desk);
    const GArray *buttons = need(page, title)->buttons;
    AdjBookTurn turn;

    for (guint i = 0; i < buttons->len; i++) {
        const AdjPageButton *button = &g_array_index(buttons, AdjPageButton, i);
        if (!g_str_equal(button->label, label))
            continue;
        if (!adj_book_press(desk->reference, desk->drafts, button, &turn, error))
            return FALSE;
        follow(desk, turn);
        return TRUE;
    }
    g_error("“%s” has no button “%s”", title, label);
}

static void press(Desk *desk, const char *title, const char *label)
{
    g_autoptr(GError) error = NULL;

    try_to_press(desk, title, label, &error);
    g_assert_no_error(error);
}

static const char *search(Desk *desk, const AdjPicker *picker, const char *text)
{
    if (picker->typed == ADJ_TYPED_TEXT)
        return text;

    g_autoptr(GArray) found = adj_picker_search(picker, charts_of(desk), text);
    g_autoptr(GError) error = NULL;
    if (found->len == 0)
        g_error("“%s” offers nothing for “%s”", picker->name, text);

    const char *word = adj_picker_take(picker, &g_array_index(found, AdjOption, 0), desk->reference, &error);
    g_assert_no_error(error);
    return word;
}

/* Fills a field afresh. Sentences are parted by semicolons, and what is typed into each picker of one by
 * bars. A picker that is left empty stays as it is. */
static void fill(Desk *desk, const char *title, const char *typed)
{
    g_autoptr(AdjBookPage) page = lay_out(desk);
    const AdjPageItem *item = need(page, title);
    g_autoptr(GArray) sentences = g_array_new(FALSE, TRUE, sizeof(AdjSentence));
    g_auto(GStrv) lines = g_strsplit(typed, ";", -1);

    g_array_set_size(sentences, g_strv_length(lines));
    for (guint s = 0; lines[s]; s++) {
        g_auto(GStrv) searches = g_strsplit(lines[s], "|", -1);
        AdjSentence *sentence = &g_array_index(sentences, AdjSentence, s);

        for (guint p = 0; searches[p]; p++) {
            AdjSetting setting = {adj_reference_get_context(desk->reference), page->table};
            g_autoptr(GArray) pickers = adj_sentence_lay_out(item->grammar, &setting, sentence);
            g_assert_cmpuint(p, <, pickers->len);

            const AdjPicker *picker = &g_array_index(pickers, AdjPicker, p);
            if (*searches[p])
                adj_sentence_fill(item->grammar, sentence, picker->slot, search(desk, picker, searches[p]));
        }
    }

    g_autofree char *text = adj_sentences_write(item->grammar, charts_of(desk), sentences);
    follow(desk, adj_book_fill(desk->reference, desk->drafts, item->id, text));
}

static void assert_no_drafts(Desk *desk)
{
    GHashTableIter iter;
    gpointer draft;

    for (g_hash_table_iter_init(&iter, desk->drafts); g_hash_table_iter_next(&iter, NULL, &draft);)
        g_error("“%s” is still a draft: %s", ((AdjDraft *) draft)->text, ((AdjDraft *) draft)->reason);
}

static void assert_holds(Desk *desk, const char *title, const char *stored)
{
    g_autoptr(AdjBookPage) page = lay_out(desk);

    assert_no_drafts(desk);
    g_assert_cmpstr(need(page, title)->value, ==, stored);
}

static void add_table(Desk *desk, const char *moment, const char *button, const char *name)
{
    const char *step = adj_book_id(ADJ_MOMENTS, moment);

    desk->page = adj_book_page_for(charts_of(desk), step);
    press(desk, step, button);
    fill(desk, "Your book calls it", name);
    assert_no_drafts(desk);
}

static void test_saves(Desk *desk, gconstpointer unused)
{
    add_table(desk, "hits", "Add a Table Here", "Saves");
    fill(desk, "Conditions", "||wall|works");
    fill(desk, "How many", "hits");
    g_assert_false(asks(desk, "Number needed"));
    fill(desk, "Read as", "each die");
    fill(desk, "Number needed", "5");
    fill(desk, "The number of successes means", "|save");
    assert_holds(desk, "Conditions", "unit.wall|works");
    assert_holds(desk, "How many", "hits");
    assert_holds(desk, "Read as", "pool");
    assert_holds(desk, "The number of successes means", "save N");
    assert_holds(desk, "Rows are read by", "-");
    fill(desk, "Read as", "the total");
    assert_holds(desk, "Rows are read by", "roll");
}

static void test_replaced_check(Desk *desk, gconstpointer unused)
{
    add_table(desk, "check", "Replace This Step", "Nerve");
    assert_holds(desk, "Read as", "beat");
    fill(desk, "If it fails", "|drop");
    press(desk, "add-natural", "Add a Natural Roll");
    fill(desk, "Then", "|take a morale|routed");
    fill(desk, "That comes", "instead");
    assert_holds(desk, "When they show", "2");
    assert_holds(desk, "Then", "state routed");
    press(desk, "add-natural", "Add a Natural Roll");
    fill(desk, "When they show", "every die|6");
    assert_holds(desk, "When they show", "all 6");

    const char *form = desk->page;
    desk->page = adj_book_page_listed(charts_of(desk), form);
    g_autoptr(AdjBookPage) replaced = lay_out(desk);
    g_assert_cmpstr(need(replaced, "Nerve")->source, ==, "✓ Yours");
    g_assert_cmpstr(need(replaced, "tables.check")->source, ==, "Replaced, and so not played");

    desk->page = form;
    press(desk, "end", "Remove This Table");
    g_autoptr(AdjBookPage) restored = lay_out(desk);
    g_assert_null(find(restored, "Nerve"));
    g_assert_cmpstr(need(restored, "tables.check")->source, ==, "≈ Stand-in");
}

static void test_made_in_passing(Desk *desk, gconstpointer unused)
{
    desk->page = ADJ_CODES;
    fill(desk, "New code", "2P*");
    fill(desk, "It means",
         "|take losses|2;enemy|add to a count|Prisoners|+1;|take a mark|Pinned|next turn;"
         "|take a morale|Unsettled;|roll on|Lucky shot;|check|+2");
    assert_holds(desk, "It means",
                 "lose 2; enemy: count prisoners +1; mark pinned until next-turn; state unsettled; "
                 "roll lucky-shot; check +2");
    g_assert_cmpuint(adj_chart_row(adj_charts_get(charts_of(desk), "states"), "unsettled")->index, ==, 1);
    press(desk, "It means", "Open “Lucky shot”");
    assert_holds(desk, "Name", "Lucky shot");
}

static void test_in_use(Desk *desk, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;

    desk->page = ADJ_CODES;
    fill(desk, "New code", "P");
    fill(desk, "It means", "|add to a count|Captives");
    desk->page = ADJ_COUNTS;
    g_assert_false(try_to_press(desk, "counts.captives.label", "Remove", &error));
    g_assert_nonnull(strstr(error->message, "aptives"));
}

static void test_brigade(Desk *desk, gconstpointer unused)
{
    add_table(desk, "turn-end", "Add a Table Here", "Shaky brigades");
    fill(desk, "Played for", "brigade");
    fill(desk, "Conditions", "|have share|at least|1/3");
    fill(desk, "Dice", "d10");
    fill(desk, "New column", "Taken");
    fill(desk, "In “Taken” it means", "|add to a count|Captives|the number");
    assert_holds(desk, "Conditions", "unit.share-lost>=1/3");
    assert_holds(desk, "In “Taken” it means", "count captives +N");
    press(desk, "In “Taken” it means", "Remove This Column");
    g_assert_false(asks(desk, "In “Taken” it means"));
}

static void assert_summary(Desk *desk, const char *summary)
{
    g_autoptr(AdjBookPage) page = lay_out(desk);

    assert_no_drafts(desk);
    g_assert_cmpstr(need(page, "title")->text, ==, summary);
}

static void test_no_dice(Desk *desk, gconstpointer unused)
{
    add_table(desk, "turn-end", "Add a Table Here", "Marching");
    fill(desk, "Dice", "no dice");
    fill(desk, "What happens", "|add to a count|Blisters");
    assert_summary(desk, "With no roll: Blisters +1.");
    fill(desk, "Dice", "2d6");
    assert_holds(desk, "Rows are read by", "roll");
}

static void test_parties(Desk *desk, gconstpointer unused)
{
    add_table(desk, "fire-roll", "Replace This Step", "Volleys");
    fill(desk, "Conditions", "firers|not|artillery");
    fill(desk, "Number needed", "stands (the firers");
    fill(desk, "Rows are read by", "grades (the firers");
    assert_holds(desk, "Conditions", "!enemy.artillery");
    assert_holds(desk, "Number needed", "enemy.stands");
    assert_holds(desk, "Rows are read by", "enemy.grades");

    add_table(desk, "turn-end", "Add a Table Here", "Wavering");
    fill(desk, "Played for", "brigade");
    fill(desk, "Conditions", "the brigade|have share|at least|1/3");
    assert_summary(desk,
                   "Each brigade. Only if “Share of strength lost at least 1/3” is true of the brigade. "
                   "Roll 1d6.");
}

static void test_draft_waits(Desk *desk, gconstpointer unused)
{
    add_table(desk, "turn-end", "Add a Table Here", "Nerves");

    guint entries = sitting_entries(&desk->sitting);
    fill(desk, "Read as", "beat");
    g_autoptr(AdjBookPage) page = lay_out(desk);
    g_assert_nonnull(strstr(need(page, "Read as")->refusal, "needs a number"));
    g_assert_cmpint(adj_book_table(charts_of(desk), "nerves")->reading, ==, ADJ_READ_TOTAL);

    const char *owner = adj_drafts_owner(desk->reference);
    g_assert_true(adj_drafts_keep(desk->drafts, owner, ADJ_DRAFTS_OF_PARTS, NULL));
    adj_drafts_load(desk->drafts, owner, ADJ_DRAFTS_OF_VALUES);
    g_assert_false(asks(desk, "Number needed"));
    adj_drafts_load(desk->drafts, owner, ADJ_DRAFTS_OF_PARTS);

    fill(desk, "Number needed", "4");
    assert_holds(desk, "Read as", "beat");
    g_assert_cmpuint(sitting_entries(&desk->sitting), ==, entries + 1);
    g_assert_true(adj_reference_undo(desk->reference, NULL));
    g_assert_cmpint(adj_book_table(charts_of(desk), "nerves")->reading, ==, ADJ_READ_TOTAL);
}

static void test_loop(Desk *desk, gconstpointer unused)
{
    add_table(desk, "night", "Add a Table Here", "Round");
    fill(desk, "A number means", "|roll on|Round");

    g_autoptr(AdjBookPage) page = lay_out(desk);
    g_assert_nonnull(strstr(need(page, "A number means")->refusal, "rolls on itself"));
    g_assert_true(adj_book_page_has_draft(charts_of(desk), desk->drafts, "procedure.turn"));
    press(desk, "A number means", "Drop the Draft");
    assert_holds(desk, "A number means", "lose N");
}

static void test_comparisons(Desk *desk, gconstpointer unused)
{
    g_autoptr(GArray) traits = adj_traits_list(adj_reference_get_context(desk->reference));
    g_autoptr(GArray) clauses = adj_clauses_read("!unit.stands>2 !enemy.strength=4");
    g_autofree char *written = adj_clauses_write(clauses);
    g_autofree char *worded = adj_clauses_word(traits, written);

    g_assert_cmpstr(written, ==, "unit.stands<=2 !enemy.strength=4");
    g_assert_cmpstr(worded, ==, "Unit: Stands at most 2; Enemy: Strength other than 4");
}

static void check_field(Desk *desk, const AdjBookPage *page, const AdjPageItem *item)
{
    AdjSetting setting = {adj_reference_get_context(desk->reference), page->table};
    g_autoptr(GArray) sentences = adj_sentences_read(item->grammar, charts_of(desk), item->value);
    g_autofree char *written = adj_sentences_write(item->grammar, charts_of(desk), sentences);
    gboolean is_empty = !item->value || g_str_equal(item->value, "-");

    g_assert_cmpint(g_str_equal(written, "-"), ==, is_empty);
    for (guint s = 0; s < sentences->len; s++) {
        g_autoptr(GArray) pickers =
            adj_sentence_lay_out(item->grammar, &setting, &g_array_index(sentences, AdjSentence, s));

        for (guint p = 0; p < pickers->len; p++) {
            const AdjPicker *picker = &g_array_index(pickers, AdjPicker, p);
            const char *label = adj_picker_label(picker);

            if (picker->typed != ADJ_TYPED_TEXT && label == picker->word && !g_ascii_isdigit(*label))
                g_error("%s shows the stored word “%s”", item->id, label);
        }
    }
}

static void check_page(Desk *desk, const char *id)
{
    desk->page = id;
    g_assert_true(adj_book_page_for(charts_of(desk), id) == id);

    g_autoptr(AdjBookPage) page = lay_out(desk);
    for (guint i = 0; i < page->items->len; i++)
        if (((const AdjPageItem *) page->items->pdata[i])->grammar)
            check_field(desk, page, page->items->pdata[i]);
}

static void test_no_ids(Desk *desk, gconstpointer unused)
{
    g_autoptr(GArray) pages = adj_book_pages_list(charts_of(desk));
    const GPtrArray *tables = charts_of(desk)->book->tables;

    g_assert_cmpuint(pages->len, >, 0);
    for (guint i = 0; i < pages->len; i++)
        check_page(desk, g_array_index(pages, AdjChartWord, i).word);
    for (guint i = 0; i < tables->len; i++)
        check_page(desk, adj_book_id(ADJ_TABLES, ((const AdjBookTable *) tables->pdata[i])->row->id));
}

/* Whatever is added or replaced starts out sound, and its trial comes to a roll or a result. */
static void test_every_moment(Desk *desk, gconstpointer unused)
{
    for (guint i = 0; i < charts_of(desk)->book->moments->len; i++) {
        const AdjMoment *moment = charts_of(desk)->book->moments->pdata[i];
        AdjBookTrial trial;

        if (moment->kind == ADJ_MOMENT_FIXED)
            continue;
        add_table(desk, moment->row->name,
                  moment->kind == ADJ_MOMENT_STEP ? "Replace This Step" : "Add a Table Here", "Mine");
        check_page(desk, desk->page);
        g_assert_true(adj_book_trial_for(charts_of(desk), desk->page, &trial));

        g_autoptr(AdjWhatIf) what_if = adj_what_if_new(adj_reference_get_context(desk->reference));
        adj_what_if_set_kind(what_if, trial.kind);
        if (trial.state)
            g_assert_true(adj_what_if_describe(what_if, ADJ_WHAT_IF_TARGET, "morale", trial.state, NULL));

        g_autofree char *line = adj_book_trial_line(what_if, &trial);
        g_autoptr(AdjRuling) ruling =
            line ? adj_game_preview(adj_what_if_game(what_if), line, ADJ_DICE_ASK) : NULL;
        if (ruling && ruling->status != ADJ_RULING_WAITING)
            g_error("“%s” asks for no roll: %s", line, ruling->problem);
        g_assert_true(adj_reference_undo(desk->reference, NULL));
    }
}

static void add(const char *rules, const char *name, void (*test)(Desk *, gconstpointer))
{
    g_autofree char *path = g_strjoin("/", "/book-pages", rules, name, NULL);

    g_test_add(path, Desk, rules, desk_open, test, desk_close);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    add("adf", "a-saving-roll-is-picked-together", test_saves);
    add("adf", "a-step-is-replaced-and-comes-back", test_replaced_check);
    add("adf", "counts-marks-states-and-tables-are-made-in-passing", test_made_in_passing);
    add("adf", "a-count-that-is-in-use-stays", test_in_use);
    add("snb3", "a-brigade-rolls-when-an-amount-compares", test_brigade);
    add("snb3", "a-table-with-no-dice-is-in-force-at-once", test_no_dice);
    add("snb3", "each-party-goes-by-its-name-at-the-moment", test_parties);
    add("adf", "a-draft-is-kept-until-it-is-sound", test_draft_waits);
    add("adf", "a-loop-is-refused-beside-its-field", test_loop);
    add("adf", "a-negated-comparison-reads-as-its-opposite", test_comparisons);
    for (guint i = 0; adj_systems()[i]; i++) {
        add(adj_systems()[i]->id, "no-page-shows-an-id", test_no_ids);
        add(adj_systems()[i]->id, "every-moment-takes-a-table-and-has-a-trial", test_every_moment);
    }
    return g_test_run();
}
