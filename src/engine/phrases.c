#include "engine/phrases.h"

#define PHRASES_FILE "engine/phrases.def"
#define PHRASES_PREFIX ""
#define PHRASES_NAME(name) adj_say_##name
#include "engine/phrase-table.h"

const AdjPhrase *const *const adj_engine_phrases = phrases;
