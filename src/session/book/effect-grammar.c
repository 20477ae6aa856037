/* A list of effects as sentences: who, what befalls him, and its name, number and time. */
#include <glib/gi18n-lib.h>

#include "model/text.h"
#include "session/book/sentences.h"

enum { WHO, WHAT, NAME, NUMBER, UNTIL };
enum { USUAL_MOST = 6 };

static gboolean find_kind(const char *words, AdjEffectKind *kind)
{
    for (*kind = 0; words && *kind < ADJ_N_EFFECTS; (*kind)++)
        if (g_str_equal(adj_effect_form(*kind)->words, words))
            return TRUE;
    return FALSE;
}

static void read_effects(const AdjCharts *charts, const char *text, GArray *sentences)
{
    g_autoptr(GArray) effects = adj_effects_parse(charts, text, NULL);

    for (guint i = 0; effects && i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        g_autofree char *number =
            effect->operand.kind == ADJ_OPERAND_NONE ? NULL : adj_operand_to_text(&effect->operand);
        AdjSentence sentence = {{[WHO] = effect->on_enemy ? ADJ_PARTY_ENEMY : ADJ_PARTY_UNIT,
                                 [WHAT] = adj_intern(adj_effect_form(effect->kind)->words),
                                 [NAME] = effect->name,
                                 [NUMBER] = adj_intern(number),
                                 [UNTIL] = adj_until_id(effect->until)}};

        g_array_append_val(sentences, sentence);
    }
}

static char *write_effect(const AdjCharts *charts, const AdjSentence *sentence)
{
    AdjEffect effect = {.on_enemy = g_strcmp0(sentence->words[WHO], ADJ_PARTY_ENEMY) == 0,
                        .name = sentence->words[NAME]};
    const char *number = sentence->words[NUMBER];

    if (!find_kind(sentence->words[WHAT], &effect.kind))
        return NULL;

    const AdjEffectForm *form = adj_effect_form(effect.kind);
    if ((form->names || effect.kind == ADJ_EFFECT_SAY) && !effect.name)
        return NULL;
    if (number && !adj_operand_parse(charts, number, &effect.operand, NULL))
        return NULL;
    if (!number && form->number != ADJ_TAKES_NO_NUMBER && effect.kind != ADJ_EFFECT_CHECK)
        return NULL;
    for (AdjUntil until = 0; until < ADJ_N_UNTILS; until++)
        if (g_strcmp0(sentence->words[UNTIL], adj_until_id(until)) == 0)
            effect.until = until;

    g_autoptr(GArray) effects = adj_effects_new();
    g_array_append_val(effects, effect);
    return adj_effects_to_text(effects);
}

/* `usual` is the number that a newly chosen effect starts with. */
static void follow_with(AdjSentence *sentence, guint slot, const char *usual)
{
    AdjEffectKind kind;

    if (slot == NUMBER && g_strcmp0(sentence->words[NUMBER], "-") == 0)
        sentence->words[NUMBER] = NULL;
    if (slot != WHAT || !find_kind(sentence->words[WHAT], &kind))
        return;

    gboolean needs_number = adj_effect_form(kind)->number != ADJ_TAKES_NO_NUMBER && kind != ADJ_EFFECT_CHECK;
    sentence->words[NAME] = NULL;
    sentence->words[NUMBER] = needs_number ? usual : NULL;
    sentence->words[UNTIL] = adj_until_id(ADJ_UNTIL_TURN);
}

static void follow(AdjSentence *sentence, guint slot)
{
    follow_with(sentence, slot, "1");
}

static void follow_meaning(AdjSentence *sentence, guint slot)
{
    follow_with(sentence, slot, "N");
}

/* What can be made in passing is offered even while there is none of it. */
static gboolean can_be_made(const char *chart)
{
    return chart && adj_text_lists(ADJ_COUNTS " " ADJ_MARKS " " ADJ_TABLES " states", chart);
}

static void ask_what(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    const AdjCharts *charts = setting->context->charts;
    const AdjMoment *moment = adj_setting_moment(setting);
    AdjPicker *picker = adj_pickers_add(pickers, WHAT, _("Effect"), sentence->words[WHAT]);

    picker->empty = _("Choose an effect…");
    for (AdjEffectKind kind = 0; kind < ADJ_N_EFFECTS; kind++) {
        const AdjEffectForm *form = adj_effect_form(kind);

        if (moment && !adj_effect_is_heeded(moment->row, kind))
            continue;
        if (adj_effect_is_offered(charts, kind) || can_be_made(form->names))
            adj_picker_offer(picker, form->words, _(form->label), NULL);
    }
}

static void ask_name(const AdjCharts *charts, const char *chart, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = adj_pickers_add(pickers, NAME, _("Which"), sentence->words[NAME]);

    if (can_be_made(chart))
        adj_picker_offer_to_make(picker, charts, chart);
    else
        adj_picker_offer_rows(picker, adj_charts_get(charts, chart), NULL);
}

static void offer_signed(AdjPicker *picker)
{
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int size = 1; size <= USUAL_MOST / 2; size++) {
            g_autofree char *word = g_strdup_printf("%d", sign * size);
            g_autofree char *label = g_strdup_printf("%s%d", sign > 0 ? "+" : "−", size);

            adj_picker_offer(picker, word, label, NULL);
        }
    }
    picker->typed = ADJ_TYPED_NUMBER;
}

static void ask_number(const AdjSetting *setting, AdjEffectKind kind, const AdjSentence *sentence,
                       GArray *pickers)
{
    AdjEffectNumber number = adj_effect_form(kind)->number;
    const char *word = sentence->words[NUMBER];
    AdjPicker *picker = adj_pickers_add(
        pickers, NUMBER, number == ADJ_TAKES_DISTANCE ? _("How far") : _("How many"), word ? word : "-");

    if (kind == ADJ_EFFECT_CHECK)
        adj_picker_offer(picker, "-", _("with no modifier"), NULL);
    if (number == ADJ_TAKES_SIGNED)
        offer_signed(picker);
    else
        adj_picker_offer_numbers(picker, 1, USUAL_MOST);
    adj_picker_offer(picker, "N", _("the number"), _("N: in the result, or of successes"));
    if (number == ADJ_TAKES_SIGNED)
        adj_picker_offer(picker, "-N", _("minus the number"), NULL);
    adj_setting_offer_amounts(setting, picker, "");
    if (number == ADJ_TAKES_SIGNED)
        adj_setting_offer_amounts(setting, picker, "-");
}

static void ask_until(const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = adj_pickers_add(pickers, UNTIL, _("Until when"), sentence->words[UNTIL]);

    for (AdjUntil until = 0; until < ADJ_N_UNTILS; until++)
        adj_picker_offer(picker, adj_until_id(until), adj_until_title(until), NULL);
}

static void lay_out(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    const AdjCharts *charts = setting->context->charts;
    AdjEffectKind kind;

    adj_setting_ask_party(setting, pickers, WHO, sentence->words[WHO]);
    ask_what(setting, sentence, pickers);
    if (!find_kind(sentence->words[WHAT], &kind))
        return;
    if (adj_effect_form(kind)->names)
        ask_name(charts, adj_effect_form(kind)->names, sentence, pickers);
    if (adj_effect_form(kind)->number != ADJ_TAKES_NO_NUMBER)
        ask_number(setting, kind, sentence, pickers);
    if (kind == ADJ_EFFECT_MARK)
        ask_until(sentence, pickers);
    if (kind == ADJ_EFFECT_SAY)
        adj_pickers_add(pickers, NAME, _("The sentence to say"), sentence->words[NAME])->typed =
            ADJ_TYPED_TEXT;
}

const AdjGrammar adj_effects_grammar = {
    .add = N_("Add Effect"),
    .remove = N_("Remove This Effect"),
    .most = ADJ_MAX_EFFECTS,
    .read = read_effects,
    .write = write_effect,
    .separator = "; ",
    .lay_out = lay_out,
    .follow = follow,
};

const AdjGrammar adj_meaning_grammar = {
    .add = N_("Add Effect"),
    .remove = N_("Remove This Effect"),
    .most = ADJ_MAX_EFFECTS,
    .read = read_effects,
    .write = write_effect,
    .separator = "; ",
    .lay_out = lay_out,
    .follow = follow_meaning,
};
