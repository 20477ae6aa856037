/* Conditions as sentences: who is, or is not, any of some words; or who has an amount that compares so. */
#include <glib/gi18n-lib.h>

#include "model/text.h"
#include "session/book/sentences.h"
#include "session/charts/clauses.h"

/* The words fill the slots from FIRST_WORD on, with no gaps. */
enum { WHO, TEST, COMPARISON, NUMBER, FIRST_WORD };

/* Any other test is an amount's name, which cannot begin like these. */
#define IS "="
#define IS_NOT "!"

static gboolean compares(const AdjSentence *sentence)
{
    return sentence->words[TEST] && !adj_text_lists(IS " " IS_NOT, sentence->words[TEST]);
}

static void read_conditions(const AdjCharts *charts, const char *text, GArray *sentences)
{
    g_autoptr(GArray) clauses = adj_clauses_read(text);

    for (guint i = 0; i < clauses->len; i++) {
        const AdjClause *clause = &g_array_index(clauses, AdjClause, i);
        AdjSentence sentence = {{[WHO] = clause->of_enemy ? ADJ_PARTY_ENEMY : ADJ_PARTY_UNIT,
                                 [TEST] = clause->negated ? IS_NOT : IS,
                                 [COMPARISON] = clause->comparison,
                                 [NUMBER] = clause->number}};

        if (clause->amount)
            sentence.words[TEST] = clause->amount;
        for (guint w = 0; w < MIN(adj_list_length(clause->words), ADJ_SENTENCE_WORDS - FIRST_WORD); w++)
            sentence.words[FIRST_WORD + w] = adj_value_word(adj_list_item(clause->words, w));
        g_array_append_val(sentences, sentence);
    }
}

static char *write_condition(const AdjCharts *charts, const AdjSentence *sentence)
{
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(AdjClause));
    AdjClause clause = {.of_enemy = g_strcmp0(sentence->words[WHO], ADJ_PARTY_ENEMY) == 0,
                        .negated = g_strcmp0(sentence->words[TEST], IS_NOT) == 0};

    if (!sentence->words[compares(sentence) ? NUMBER : FIRST_WORD])
        return NULL;
    if (compares(sentence)) {
        clause.amount = sentence->words[TEST];
        clause.comparison = sentence->words[COMPARISON];
        clause.number = sentence->words[NUMBER];
    }
    for (guint slot = FIRST_WORD; !clause.amount && slot < ADJ_SENTENCE_WORDS && sentence->words[slot];
         slot++)
        clause.words = adj_list_append(clause.words, adj_word(sentence->words[slot]));
    g_array_append_val(clauses, clause);
    return adj_clauses_write(clauses);
}

static void follow(AdjSentence *sentence, guint slot)
{
    if (!sentence->words[COMPARISON])
        sentence->words[COMPARISON] = adj_comparison_sign(ADJ_AT_LEAST);
    if (slot < FIRST_WORD || g_strcmp0(sentence->words[slot], "-") != 0)
        return;
    for (guint i = slot; i < ADJ_SENTENCE_WORDS; i++)
        sentence->words[i] = i + 1 < ADJ_SENTENCE_WORDS ? sentence->words[i + 1] : NULL;
}

/* Those can follow "must be", as Shaken can and Wall cannot. */
static gboolean names_only_qualities(const AdjCharts *charts, const AdjSentence *sentence)
{
    for (guint slot = FIRST_WORD; slot < ADJ_SENTENCE_WORDS && sentence->words[slot]; slot++)
        if (!adj_charts_row(charts, "states grades arms", sentence->words[slot]))
            return FALSE;
    return TRUE;
}

static void ask_test(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    gboolean of_enemy = g_strcmp0(sentence->words[WHO], ADJ_PARTY_ENEMY) == 0;
    g_autoptr(GPtrArray) amounts =
        adj_book_amounts_at(setting->context->charts, of_enemy ? NULL : adj_setting_moment(setting));
    AdjPicker *picker =
        adj_pickers_add(pickers, TEST, _("Test"), sentence->words[TEST] ? sentence->words[TEST] : IS);
    gboolean says_be = names_only_qualities(setting->context->charts, sentence);

    adj_picker_offer(picker, IS, says_be ? _("must be") : _("must meet the condition"), NULL);
    adj_picker_offer(picker, IS_NOT, says_be ? _("must not be") : _("must not meet the condition"), NULL);
    for (guint i = 0; i < amounts->len; i++) {
        const AdjHeading *amount = amounts->pdata[i];
        /* Translators: an amount, such as Stands or Fatigue, which "at least 2" or the like follows. */
        g_autofree char *label = g_strdup_printf(_("must have %s"), adj_translate(amount->label));

        adj_picker_offer(picker, amount->name, label, NULL);
    }
}

static void ask_comparison(const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = adj_pickers_add(pickers, COMPARISON, _("Comparison"), sentence->words[COMPARISON]);

    for (const AdjChoice *choice = adj_comparisons; choice->id; choice++)
        adj_picker_offer(picker, choice->id, _(choice->label), NULL);
    picker = adj_pickers_add(pickers, NUMBER, _("Number"), sentence->words[NUMBER]);
    picker->empty = _("Type a number…");
    adj_picker_offer_numbers(picker, 0, 3);
    adj_picker_offer(picker, "1/3", "1/3", NULL);
}

static void ask_word(const GArray *traits, const AdjSentence *sentence, guint slot, GArray *pickers)
{
    AdjPicker *picker =
        adj_pickers_add(pickers, slot, slot == FIRST_WORD ? _("Word") : _("Another word that will do"),
                        sentence->words[slot]);

    picker->typed = ADJ_TYPED_NAME;
    picker->makes = ADJ_MARKS;
    if (slot > FIRST_WORD) {
        picker->lead = picker->word ? _("or") : NULL;
        picker->empty = _("or…");
    }
    if (picker->word && sentence->words[FIRST_WORD + 1])
        adj_picker_offer(picker, "-", _("Leave this word out"), NULL);
    for (guint i = 0; i < traits->len; i++) {
        const AdjTrait *trait = &g_array_index(traits, AdjTrait, i);

        if (!trait->is_amount)
            adj_picker_offer(picker, trait->word, trait->label, trait->group);
    }
}

static void lay_out(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    g_autoptr(GArray) traits = adj_traits_list(setting->context);

    adj_setting_ask_party(setting, pickers, WHO, sentence->words[WHO]);
    ask_test(setting, sentence, pickers);
    if (compares(sentence)) {
        ask_comparison(sentence, pickers);
        return;
    }
    for (guint slot = FIRST_WORD; slot < ADJ_SENTENCE_WORDS; slot++) {
        ask_word(traits, sentence, slot, pickers);
        if (!sentence->words[slot])
            break;
    }
}

const AdjGrammar adj_conditions_grammar = {
    .add = N_("Add Condition"),
    .remove = N_("Remove This Condition"),
    .most = ADJ_MAX_TERMS,
    .read = read_conditions,
    .write = write_condition,
    .separator = " ",
    .lay_out = lay_out,
    .follow = follow,
};

static void lay_out_each(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker =
        adj_pickers_add(pickers, 0, _("For each"), sentence->words[0] ? sentence->words[0] : "-");

    picker->lead = _("For each of");
    adj_picker_offer(picker, "-", _("Nothing: it counts once"), NULL);
    adj_setting_offer_amounts(setting, picker, "");
    picker->typed = ADJ_TYPED_NAME;
    picker->makes = ADJ_COUNTS;
}

const AdjGrammar adj_each_grammar = {.lay_out = lay_out_each};
