/* What comes with any table of a book: its working, its prompt, its odds, What If and Lookup. */
#include "charts/book/edit.h"
#include "engine/wording.h"
#include "game/what-if.h"
#include "lookup/lookup.h"
#include "support/own-tables.h"
#include "support/patching.h"
#include "systems/adf/adf-armies.h"
#include "systems/snb3/snb3-armies.h"

#define assert_chance(t, name, outcome, expected) \
    g_assert_cmpfloat_with_epsilon(chance(t, name, outcome), expected, 1e-12)

/* Fire is a d6, and 1 more for veteran firers: up to 3 nothing, 4 or 5 the code 1*, and more the code 2M+1.
 * 1* is a hit on a further d6 of 5 or 6. A natural 1 empties the pouches. */
static Table *with_own_fire(void)
{
    Table *t = ADF("ammunition");
    add_part(t->game, "tables", "Graze", "dice", "d6", "reading", "beat", "against", "4", "passes", "lose 1",
             NULL);
    add_part(t->game, "codes", "1*", "effects", "roll graze", NULL);
    add_part(t->game, "codes", "2M+1", "effects", "lose 2; check +1", NULL);
    add_part(t->game, "tables", "Musketry", "moment", "fire-roll", "dice", "d6", "down", "roll", NULL);
    play(t, "house musketry.miss.before=rest musketry.miss.to=3 musketry.near.before=rest musketry.near.to=5 "
            "musketry.miss.value=- musketry.near.value=1* musketry.rest.value=2M+1 "
            "musketry-modifiers.old.after=- musketry-modifiers.old.label=Marksmen "
            "musketry-modifiers.old.when=enemy.veteran musketry-modifiers.old.value=1");
    add_part(t->game, "naturals", "One", "table", "musketry", "shows", "1", "effects",
             "enemy: ammunition out", NULL);
    return t;
}

/* A line each, as "label = value (source)". */
static const char *working_of(Table *t, const AdjEntry *entry)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(entry->lines, AdjLine, i);
        g_autofree char *label = adj_word_message(t->context, &line->label);
        g_autofree char *value = adj_word_line_value(t->context, line);
        g_string_append_printf(text, "%s = %s (%s)\n", label, value,
                               line->cell ? adj_source_id(line->source) : "");
    }
    g_free(t->text);
    return t->text = g_string_free(text, FALSE);
}

static const char *outcomes_told(Table *t)
{
    const AdjPrompt *prompt = t->last->prompt;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *result = adj_word_message(t->context, &need->result);
        g_string_append_printf(text, "[%d-%d %s]", need->lowest, need->highest, result);
    }
    for (guint i = 0; i < prompt->naturals->len; i++) {
        g_autofree char *result =
            adj_word_message(t->context, &g_array_index(prompt->naturals, AdjNaturalNeed, i).result);
        g_string_append_printf(text, "(%s)", result);
    }
    g_free(t->text);
    return t->text = g_string_free(text, FALSE);
}

static void the_odds_follow_one_table_into_the_next(void)
{
    g_autoptr(Table) t = with_own_fire();
    preview(t, "fire 2 22 1.5");
    assert_chance(t, "losses", "2", 1.0 / 6);
    assert_chance(t, "losses", "1", 2.0 / 6 * 2 / 6);
    assert_odds_are_exact(t, "fire 2 22 1.5");
}

static void a_sum_of_too_many_dice_is_refused_and_not_cut_down(void)
{
    g_autoptr(Table) t = with_own_fire();
    play(t, "house tables.musketry.dice=2d6 tables.musketry.times=10; fire 2 22 1.5; undo");
    play(t, "house tables.musketry.times=11");
    refuse(t, "fire 2 22 1.5", "that is 22 dice, and no more than 20");
}

static void a_word_of_his_keeps_its_sense_though_the_program_knows_one_like_it(void)
{
    g_autoptr(Table) t = ADF("ammunition");
    play(t, "house situations.idle.after=moved fire-modifiers.idle.after=woods "
            "fire-modifiers.idle.when=unit.idle "
            "fire-modifiers.idle.value=3");
    preview(t, "fire 2 22 1.5");
    int without = adj_value_int(adj_ruling_quantity(t->last, "drm", ADJ_NO_KEY));
    preview(t, "fire 2 22 1.5 idle");
    g_assert_cmpint(adj_value_int(adj_ruling_quantity(t->last, "drm", ADJ_NO_KEY)), ==, without + 3);
}

static void a_roll_that_is_made_stands_while_its_step_waits_for_another(void)
{
    g_autoptr(Table) t = with_own_fire();
    preview(t, "fire 2 22 1.5 roll 4");
    assert_chance(t, "losses", "1", 2.0 / 6);
    assert_chance(t, "losses", "0", 4.0 / 6);
}

static void a_prompt_says_what_each_throw_would_do(void)
{
    g_autoptr(Table) t = with_own_fire();
    preview(t, "fire 2 22 1.5");
    assert_has(outcomes_told(t), "[1-3 No effect][4-5 Roll on “Graze”][6-6 ");
    assert_has(outcomes_told(t), "ammunition (the firers))");
    preview(t, "fire 2 22 1.5 roll 4");
    g_assert_cmpstr(outcomes_told(t), ==, "[1-4 No effect][5-6 Take 1 loss]");
}

static void the_working_names_each_table_modifier_cell_and_code(void)
{
    g_autoptr(Table) t = with_own_fire();
    play(t, "fire 1 22 1.5 drm=0 roll 3 5");
    const char *working = working_of(t, t->last->entry);
    assert_has(working, "Musketry =  ()\nMarksmen = +1 (user)\n");
    assert_has(working, "Musketry, for a total of 4 = 1* (user)\nNext table for 2nd Texas = Graze (user)\n");
    assert_has(working, "Graze: 2nd Texas =  ()\nThe roll must be more than = 4 (user)\n");
    assert_has(working, "Hits on 2nd Texas = 1 (user)\n");
}

static void an_entry_is_worded_the_same_once_its_tables_are_gone(void)
{
    g_autoptr(Table) t = with_own_fire();
    play(t, "fire 1 22 1.5 drm=0 roll 3 5");
    guint number = adj_history_cursor(t->context->history) - 1;
    g_autofree char *before = g_strdup(working_of(t, t->last->entry));

    g_autoptr(GArray) patches = adj_patches_new();
    adj_reshape_remove_part(t->context->charts, row_of(t, "tables", "musketry"), patches);
    adj_reshape_remove_part(t->context->charts, adj_book_code(t->context->charts, "1*")->row, patches);
    adj_reshape_remove_part(t->context->charts, row_of(t, "tables", "graze"), patches);
    g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_HOUSE);
    play(t, line);
    table_reopen(t);
    g_assert_null(adj_book_table(t->context->charts, "musketry"));
    g_assert_cmpstr(working_of(t, adj_history_entry(t->context->history, number)), ==, before);
}

/* Otherwise the second unit's roll would be taken for the first unit's further one. */
static void no_roll_is_asked_together_with_one_that_may_lead_to_another(void)
{
    g_autoptr(Table) t = ADF(NULL);
    preview(t, "morale 1+2");
    g_assert_cmpuint(t->last->asked->len, ==, 2);
    add_part(t->game, "tables", "Panic", "dice", "d6", "reading", "beat", "against", "2", "fails",
             "state routed", NULL);
    play(t, "house tables.check.fails=\"roll panic\"");
    preview(t, "morale 1+2");
    g_assert_cmpuint(t->last->asked->len, ==, 1);
}

static void a_table_can_be_read_by_a_units_words(void)
{
    g_autoptr(Table) t = ADF(NULL);
    add_part(t->game, "tables", "Nerve", "moment", "check", "dice", "d6", "reading", "beat", "down", "grades",
             "fails", "drop 1", NULL);
    play(t, "house nerve.elite.value=1 nerve.veteran.value=2 nerve.trained.value=3 nerve.green.value=4");
    preview(t, "morale 3");
    assert_chance(t, "morale", "good", 5.0 / 6);
    preview(t, "morale 5");
    assert_chance(t, "morale", "good", 2.0 / 6);
}

/* Of 36 throws of a d6 each, 15 are lost by the first side, and 6 are tied. */
static void a_contest_has_exact_odds_before_and_after_its_first_roll(void)
{
    g_autoptr(Table) t = ADF(NULL);
    add_part(t->game, "tables", "Duel", "dice", "d6", "reading", "higher", "fails", "drop 1", NULL);
    preview(t, "table duel 2 at 22");
    assert_chance(t, "morale", "disordered", 15.0 / 36);
    preview(t, "table duel 2 at 22 roll 2");
    assert_chance(t, "morale", "disordered", 4.0 / 6);
}

static void what_if_plays_by_the_book(void)
{
    g_autoptr(Table) t = with_own_fire();
    g_autoptr(AdjWhatIf) what_if = adj_what_if_new(t->context);
    g_assert_true(adj_what_if_describe(what_if, ADJ_WHAT_IF_ACTOR, "grade", "trained", NULL));
    g_autofree char *start = adj_what_if_line(what_if);
    g_autofree char *line = g_strconcat(start, " 1.5", NULL);
    g_autoptr(AdjRuling) ruling = adj_game_preview(adj_what_if_game(what_if), line, ADJ_DICE_ASK);
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(ruling->plan, NULL, NULL);
    const GArray *losses = adj_odds_spread(odds, "losses")->chances;

    g_assert_cmpuint(losses->len, ==, 3);
    g_assert_cmpfloat_with_epsilon(g_array_index(losses, AdjChance, 1).chance, 1.0 / 9, 1e-12);
}

/* The summary, and then a line for each note: "topic|title|detail". */
static const char *found_by(Table *t, const char *words)
{
    g_autoptr(AdjLookup) lookup = adj_lookup(t->context, words);
    GString *text = g_string_new(lookup->summary);
    for (guint i = 0; i < lookup->topics->len; i++) {
        const AdjLookupTopic *topic = lookup->topics->pdata[i];
        for (guint n = 0; n < topic->notes->len; n++) {
            const AdjLookupNote *note = topic->notes->pdata[n];
            g_string_append_printf(text, "\n%s|%s|%s", topic->title, note->title,
                                   note->detail ? note->detail : "");
        }
    }
    g_free(t->text);
    return t->text = g_string_free(text, FALSE);
}

static void lookup_finds_tables_codes_and_naturals(void)
{
    g_autoptr(Table) t = with_own_fire();
    g_assert_cmpstr(found_by(t, "2m+1"), ==, "1 match\nResult codes|2M+1|Take 2 losses · Check morale at +1");
    g_assert_cmpstr(found_by(t, "1*"), ==, "1 match\nResult codes|1*|Roll on “Graze”");
    assert_has(found_by(t, "codes"), "Result codes|2M+1|");
    assert_has(found_by(t, "graze"), "Roll 1d6, which must beat 4. On a pass: Take 1 loss.");
    assert_has(found_by(t, "natural"), "Natural rolls|Musketry: Natural 1|");
    assert_has(found_by(t, "marksmen"), "|Marksmen|Enemy: Veteran");
}

static void lookup_leaves_out_what_his_table_replaces(void)
{
    g_autoptr(Table) ours = ADF(NULL);
    g_autoptr(Table) his = with_own_fire();
    assert_has(found_by(ours, "fire results"), "\nFire results");
    g_assert_null(strstr(found_by(his, "fire results"), "\nFire results"));
    assert_has(found_by(ours, "napoleon 4"), "dice");
    g_assert_null(strstr(found_by(his, "napoleon 4"), "dice"));
}

static void lookup_quotes_the_books_number_for_a_range(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    add_part(t->game, "tables", "Musketry", "moment", "fire-roll", "when", "!enemy.artillery", "dice", "d10",
             "times", "stands-firing", "reading", "pool", "down", "small-arms-bands", "means", "lose N",
             NULL);
    play(t, "house musketry.short.value=6 musketry.medium.value=8 musketry.long.value=10");
    assert_has(found_by(t, "rifled musket 8"), "Medium · each 1d10 hits on 8");
    assert_has(found_by(t, "napoleon 8"), "% a gun");
}

static void lookup_words_comparisons_and_multiplied_modifiers(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    add_part(t->game, "counts", "Blisters", NULL);
    add_part(t->game, "morale-modifiers", "Footsore", "when", "unit.blisters>=2", "each", "blisters", "value",
             "5", NULL);
    assert_has(found_by(t, "footsore"), "|Footsore (× Blisters)|Unit: Blisters ≥ 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("tables", the_odds_follow_one_table_into_the_next);
    ADD_TEST("tables", a_sum_of_too_many_dice_is_refused_and_not_cut_down);
    ADD_TEST("tables", a_word_of_his_keeps_its_sense_though_the_program_knows_one_like_it);
    ADD_TEST("tables", a_roll_that_is_made_stands_while_its_step_waits_for_another);
    ADD_TEST("tables", a_prompt_says_what_each_throw_would_do);
    ADD_TEST("tables", the_working_names_each_table_modifier_cell_and_code);
    ADD_TEST("tables", an_entry_is_worded_the_same_once_its_tables_are_gone);
    ADD_TEST("tables", no_roll_is_asked_together_with_one_that_may_lead_to_another);
    ADD_TEST("tables", a_table_can_be_read_by_a_units_words);
    ADD_TEST("tables", a_contest_has_exact_odds_before_and_after_its_first_roll);
    ADD_TEST("tables", what_if_plays_by_the_book);
    ADD_TEST("tables", lookup_finds_tables_codes_and_naturals);
    ADD_TEST("tables", lookup_leaves_out_what_his_table_replaces);
    ADD_TEST("tables", lookup_quotes_the_books_number_for_a_range);
    ADD_TEST("tables", lookup_words_comparisons_and_multiplied_modifiers);
    return g_test_run();
}
