/* The grammars of a table's fields, other than its effects and conditions. */
#pragma once

#include "session/book/sentences.h"

extern const AdjGrammar adj_name_grammar;
extern const AdjGrammar adj_moment_grammar;
extern const AdjGrammar adj_for_grammar;
extern const AdjGrammar adj_dice_grammar;
extern const AdjGrammar adj_times_grammar;
extern const AdjGrammar adj_reading_grammar;
extern const AdjGrammar adj_against_grammar;
extern const AdjGrammar adj_down_grammar;
extern const AdjGrammar adj_across_grammar;
extern const AdjGrammar adj_results_grammar;
extern const AdjGrammar adj_modifiers_grammar;
extern const AdjGrammar adj_shows_grammar;
extern const AdjGrammar adj_instead_grammar;
