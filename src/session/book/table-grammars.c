#include "session/book/table-grammars.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "model/text.h"

enum { USUAL_MOST = 12 };

/* The only picker of its sentence, in which nothing is a dash. */
static AdjPicker *ask(GArray *pickers, const char *name, const AdjSentence *sentence)
{
    return adj_pickers_add(pickers, 0, name, sentence->words[0] ? sentence->words[0] : "-");
}

static void lay_out_name(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    adj_pickers_add(pickers, 0, _("Name"), sentence->words[0])->typed = ADJ_TYPED_TEXT;
}

const AdjGrammar adj_name_grammar = {.lay_out = lay_out_name};

static void lay_out_moment(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    const GPtrArray *moments = setting->context->charts->book->moments;
    AdjPicker *picker = ask(pickers, _("Played at"), sentence);

    adj_picker_offer(picker, "-", _("Only when an order or another table calls for it"), NULL);
    for (guint i = 0; i < moments->len; i++) {
        const AdjMoment *moment = moments->pdata[i];

        if (moment->kind != ADJ_MOMENT_FIXED)
            adj_picker_offer(picker, moment->row->name, adj_translate(moment->row->label),
                             adj_procedure_title(moment->procedure));
    }
}

const AdjGrammar adj_moment_grammar = {.lay_out = lay_out_moment};

static void lay_out_for(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = ask(pickers, _("Played for"), sentence);

    if (g_str_equal(picker->word, "-"))
        picker->word = adj_table_for_id(ADJ_FOR_UNIT);
    for (AdjTableFor whom = 0; whom < ADJ_N_FORS; whom++)
        adj_picker_offer(picker, adj_table_for_id(whom), adj_table_for_title(whom), NULL);
}

const AdjGrammar adj_for_grammar = {.lay_out = lay_out_for};

static void lay_out_dice(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    static const char *const usual[] = {"1d6", "2d6", "3d6", "1d10", "1d20", "1d100"};
    const AdjChart *named = adj_charts_get(setting->context->charts, "dice");
    AdjPicker *picker = ask(pickers, _("Dice"), sentence);

    picker->typed = ADJ_TYPED_DICE;
    for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
        adj_picker_offer(picker, usual[i], usual[i], NULL);
    adj_picker_offer(picker, "-", _("No dice"), NULL);
    for (const AdjHeading *row = NULL; named && (row = adj_chart_next_row(named, row));) {
        g_autofree char *dice = adj_cell_to_text(adj_row_cell(row, "value"));
        /* Translators: dice, and the name of their row in the chart of dice: "2d6 (Morale and rally)". */
        g_autofree char *label = g_strdup_printf(C_("dice", "%s (%s)"), dice, adj_translate(row->label));

        adj_picker_offer(picker, row->name, label, adj_translate(named->label));
    }
}

const AdjGrammar adj_dice_grammar = {.lay_out = lay_out_dice};

static void read_factors(const AdjCharts *charts, const char *text, GArray *sentences)
{
    g_auto(GStrv) factors = g_strsplit(text, "*", -1);

    for (char **factor = factors; *factor; factor++)
        g_array_append_val(sentences, ((AdjSentence){{adj_intern(g_strstrip(*factor))}}));
}

static void lay_out_factor(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = adj_pickers_add(pickers, 0, _("Multiplied by"), sentence->words[0]);

    picker->lead = "×";
    adj_setting_offer_amounts(setting, picker, "");
    adj_picker_offer_numbers(picker, 2, 3);
}

const AdjGrammar adj_times_grammar = {
    .add = N_("Multiply the Dice"),
    .remove = N_("Remove This Multiplier"),
    .most = ADJ_MAX_FACTORS,
    .read = read_factors,
    .separator = "*",
    .lay_out = lay_out_factor,
};

static void lay_out_reading(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = ask(pickers, _("How the dice are read"), sentence);

    if (g_str_equal(picker->word, "-"))
        picker->word = adj_table_reading_id(ADJ_READ_TOTAL);
    for (AdjTableReading reading = 0; reading < ADJ_N_READINGS; reading++)
        adj_picker_offer(picker, adj_table_reading_id(reading), adj_table_reading_title(reading), NULL);
}

const AdjGrammar adj_reading_grammar = {.lay_out = lay_out_reading};

static void lay_out_against(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = ask(pickers, _("The number needed"), sentence);

    adj_picker_offer(picker, "-", _("The step’s own, or the one in the results"), NULL);
    adj_setting_offer_amounts(setting, picker, "");
    adj_picker_offer_numbers(picker, 2, USUAL_MOST);
}

const AdjGrammar adj_against_grammar = {.lay_out = lay_out_against};

static void offer_read_by(const AdjCharts *charts, AdjPicker *picker, AdjReadBy by)
{
    g_autofree char *word = adj_read_by_to_text(&by);
    g_autofree char *title = adj_read_by_title(charts, &by);

    adj_picker_offer(picker, word, title, NULL);
}

static void offer_words(const AdjSetting *setting, AdjPicker *picker, const AdjChart *words,
                        gboolean of_enemy)
{
    g_autofree char *word =
        adj_read_by_to_text(&(AdjReadBy){.kind = ADJ_BY_WORDS, .words = words, .of_enemy = of_enemy});

    adj_setting_offer_of_party(setting, picker, word, adj_translate(words->label), of_enemy);
}

static void offer_axes(const AdjSetting *setting, AdjPicker *picker, AdjAxis axis)
{
    const AdjCharts *charts = setting->context->charts;
    const AdjMoment *moment = adj_setting_moment(setting);
    g_autoptr(GPtrArray) words = adj_book_word_charts(charts);

    offer_read_by(charts, picker, (AdjReadBy){.kind = ADJ_BY_ROLL});
    offer_read_by(charts, picker, (AdjReadBy){.kind = ADJ_BY_NOTHING});
    if (axis == ADJ_COLUMNS)
        offer_read_by(charts, picker, (AdjReadBy){.kind = ADJ_BY_ALL});
    for (guint i = 0; i < words->len; i++) {
        offer_words(setting, picker, words->pdata[i], FALSE);
        if (!moment || moment->enemy)
            offer_words(setting, picker, words->pdata[i], TRUE);
    }
    adj_setting_offer_amounts(setting, picker, "");
}

static void lay_out_down(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    offer_axes(setting, ask(pickers, _("Rows are read by"), sentence), ADJ_ROWS);
}

const AdjGrammar adj_down_grammar = {.lay_out = lay_out_down};

static void lay_out_across(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    offer_axes(setting, ask(pickers, _("Columns are read by"), sentence), ADJ_COLUMNS);
}

const AdjGrammar adj_across_grammar = {.lay_out = lay_out_across};

static void offer_charts(const AdjSetting *setting, AdjPicker *picker, gboolean of_modifiers)
{
    const GPtrArray *charts = setting->context->charts->charts;

    adj_picker_offer(picker, "-", C_("chart", "None"), NULL);
    for (guint i = 0; i < charts->len; i++) {
        const AdjChart *chart = charts->pdata[i];
        gboolean is_own = chart->table && g_strcmp0(chart->table, setting->table) == 0;

        if (of_modifiers ? chart->role == ADJ_CHART_MODIFIERS : chart->takes_codes)
            adj_picker_offer(picker, chart->id, is_own ? _("This table’s own") : adj_translate(chart->label),
                             NULL);
    }
}

static void lay_out_results(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    offer_charts(setting, ask(pickers, _("Chart of results"), sentence), FALSE);
}

const AdjGrammar adj_results_grammar = {.lay_out = lay_out_results};

static void lay_out_modifiers(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    offer_charts(setting, ask(pickers, _("Chart of modifiers"), sentence), TRUE);
}

const AdjGrammar adj_modifiers_grammar = {.lay_out = lay_out_modifiers};

static void lay_out_instead(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = ask(pickers, _("Instead or as well"), sentence);

    adj_picker_offer(picker, "yes", _("Instead of the table’s result"), NULL);
    adj_picker_offer(picker, "no", _("As well as the table’s result"), NULL);
}

const AdjGrammar adj_instead_grammar = {.lay_out = lay_out_instead};
