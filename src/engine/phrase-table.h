/* Defines the phrases of a `phrases.def`, and `phrases`, a static NULL-terminated list of them. A file
 * includes it once, having defined:
 *
 *   PHRASES_FILE        "systems/adf/phrases.def"
 *   PHRASES_PREFIX      "adf.", which starts each one's id in game files
 *   PHRASES_NAME(name)  adf_say_##name */
#include <glib/gi18n-lib.h>

#include "model/message.h"

#define ADJ_PHRASE(name, ...) \
    const AdjPhrase PHRASES_NAME(name) = {.id = PHRASES_PREFIX #name, .one = __VA_ARGS__};
#include PHRASES_FILE
#undef ADJ_PHRASE

#define ADJ_PHRASE(name, ...) &PHRASES_NAME(name),
static const AdjPhrase *const phrases[] = {
#include PHRASES_FILE
    NULL,
};
#undef ADJ_PHRASE
