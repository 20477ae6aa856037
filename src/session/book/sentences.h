/* A stored text, such as a list of effects or of conditions, as sentences with pickers in them. A grammar
 * says how one kind of text is read, laid out and written. */
#pragma once

#include "session/book/setting.h"

enum { ADJ_SENTENCE_WORDS = 24 };

/* Lasting words, by slot; NULL in one that is not filled. */
typedef struct {
    const char *words[ADJ_SENTENCE_WORDS];
} AdjSentence;

typedef struct {
    /* The buttons that add and remove a sentence, untranslated; NULL when there is always just one. */
    const char *add;
    const char *remove;
    guint most;
    /* Appends an AdjSentence for each in a text that is not empty. NULL puts the whole in the first slot. */
    void (*read)(const AdjCharts *charts, const char *text, GArray *sentences);
    /* NULL while the sentence is unfinished. With no function, the first slot is the text. */
    char *(*write)(const AdjCharts *charts, const AdjSentence *sentence);
    const char *separator;
    void (*lay_out)(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers);
    /* Brings the other slots into line with one that has changed. It may be NULL. */
    void (*follow)(AdjSentence *sentence, guint slot);
} AdjGrammar;

extern const AdjGrammar adj_effects_grammar;
/* The effects that a number means, each of which starts by taking that number. */
extern const AdjGrammar adj_meaning_grammar;
extern const AdjGrammar adj_conditions_grammar;
/* The amount that multiplies a modifier. */
extern const AdjGrammar adj_each_grammar;

/* An array of AdjSentence. NULL, "" and "-" have none, unless the grammar always has one. */
GArray *adj_sentences_read(const AdjGrammar *grammar, const AdjCharts *charts, const char *text);
/* Those that are finished; "-" for none. The caller frees it. */
char *adj_sentences_write(const AdjGrammar *grammar, const AdjCharts *charts, const GArray *sentences);
void adj_sentence_fill(const AdjGrammar *grammar, AdjSentence *sentence, guint slot, const char *word);
/* The AdjPicker of one sentence. Free the array. */
GArray *adj_sentence_lay_out(const AdjGrammar *grammar, const AdjSetting *setting,
                             const AdjSentence *sentence);
