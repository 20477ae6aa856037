/* The engine's own sentences, each as adj_say_NAME. */
#pragma once

#include "model/message.h"

#define ADJ_PHRASE(name, ...) extern const AdjPhrase adj_say_##name;
#include "engine/phrases.def"
#undef ADJ_PHRASE

/* NULL-terminated. */
extern const AdjPhrase *const *const adj_engine_phrases;
