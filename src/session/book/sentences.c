#include "session/book/sentences.h"

#include "model/text.h"

GArray *adj_sentences_read(const AdjGrammar *grammar, const AdjCharts *charts, const char *text)
{
    GArray *sentences = g_array_new(FALSE, TRUE, sizeof(AdjSentence));
    gboolean is_empty = !text || !*text || g_str_equal(text, "-");

    if (!grammar->read)
        g_array_append_val(sentences, ((AdjSentence){{text && *text ? adj_intern(text) : NULL}}));
    else if (!is_empty)
        grammar->read(charts, text, sentences);
    if (!grammar->add)
        g_array_set_size(sentences, 1);
    return sentences;
}

static char *write_one(const AdjGrammar *grammar, const AdjCharts *charts, const AdjSentence *sentence)
{
    return grammar->write ? grammar->write(charts, sentence) : g_strdup(sentence->words[0]);
}

char *adj_sentences_write(const AdjGrammar *grammar, const AdjCharts *charts, const GArray *sentences)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < sentences->len; i++) {
        g_autofree char *one = write_one(grammar, charts, &g_array_index(sentences, AdjSentence, i));

        if (one && text->len > 0)
            g_string_append(text, grammar->separator);
        if (one)
            g_string_append(text, one);
    }
    if (text->len == 0)
        g_string_append_c(text, '-');
    return g_string_free(text, FALSE);
}

void adj_sentence_fill(const AdjGrammar *grammar, AdjSentence *sentence, guint slot, const char *word)
{
    const char *lasting = word && *word ? adj_intern(word) : NULL;

    if (g_strcmp0(sentence->words[slot], lasting) == 0)
        return;
    sentence->words[slot] = lasting;
    if (grammar->follow)
        grammar->follow(sentence, slot);
}

GArray *adj_sentence_lay_out(const AdjGrammar *grammar, const AdjSetting *setting,
                             const AdjSentence *sentence)
{
    GArray *pickers = adj_pickers_new();

    grammar->lay_out(setting, sentence, pickers);
    return pickers;
}
