#include "files/problems.h"

#include "model/error.h"

void adj_sentences_add(GPtrArray *sentences, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

gboolean adj_problems_check(const GPtrArray *problems, GError **error)
{
    if (problems->len == 0)
        return TRUE;

    g_autofree char *message = adj_strings_join(problems, "\n");
    g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_INPUT, message);
    return FALSE;
}

char *adj_strings_join(const GPtrArray *strings, const char *separator)
{
    GString *joined = g_string_new(NULL);

    for (guint i = 0; i < strings->len; i++) {
        if (i > 0)
            g_string_append(joined, separator);
        g_string_append(joined, g_ptr_array_index(strings, i));
    }
    return g_string_free(joined, FALSE);
}
