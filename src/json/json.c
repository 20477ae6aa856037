#include "json/json.h"

#include "platform/locale.h"

/* Jansson puts a point in place of the locale's decimal mark, but only of a mark of one byte. */
char *adj_json_to_text(json_t *object)
{
    AdjLocale *own = adj_locale_suspend();
    char *text = json_dumps(object, JSON_COMPACT);

    adj_locale_resume(own);
    json_decref(object);
    return text;
}
