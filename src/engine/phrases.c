#include "engine/phrases.h"

#include <glib/gi18n-lib.h>

#define ADJ_PHRASE(name, ...) const AdjPhrase adj_say_##name = {.id = #name, .one = __VA_ARGS__};
#include "engine/phrases.def"
#undef ADJ_PHRASE

#define ADJ_PHRASE(name, ...) &adj_say_##name,
const AdjPhrase *const adj_engine_phrases[] = {
#include "engine/phrases.def"
    NULL,
};
