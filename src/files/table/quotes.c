#include "files/table/quotes.h"

static gboolean ends_cell(char c, char separator)
{
    return c == separator || c == '\r' || c == '\n' || c == '\0';
}

/* Just past the mark that closes the one at `cell`, or NULL. */
static const char *find_close(const char *cell)
{
    const char *mark = strchr(cell + 1, '"');

    while (mark != NULL && mark[1] == '"')
        mark = strchr(mark + 2, '"');
    return mark != NULL ? mark + 1 : NULL;
}

static gboolean is_text(const char *cell, const char *close, char separator)
{
    gboolean is_alone = ends_cell(cell[1], separator);

    if (separator != '\t' && !is_alone)
        return FALSE;
    if (close == NULL || !ends_cell(close[strspn(close, " ")], separator) || cell[1] == '\t')
        return TRUE;

    /* To take it as quoting would make one cell of parts of two rows. */
    gsize length = (gsize) (close - cell);
    return memchr(cell, separator, length) != NULL &&
           (memchr(cell, '\n', length) != NULL || memchr(cell, '\r', length) != NULL);
}

static void append_quoted(GString *mended, const char *cell, gsize length)
{
    g_string_append_c(mended, '"');
    for (gsize i = 0; i < length; i++) {
        if (cell[i] == '"')
            g_string_append_c(mended, '"');
        g_string_append_c(mended, cell[i]);
    }
    g_string_append_c(mended, '"');
}

char *adj_quotes_mend(const char *text, char separator)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    GString *mended = g_string_new(NULL);

    while (*text != '\0') {
        const char *cell = text + strspn(text, " ");
        const char *close = *cell == '"' ? find_close(cell) : NULL;
        const char *end = cell + strcspn(cell, ends);

        if (*cell == '"' && is_text(cell, close, separator)) {
            g_string_append_len(mended, text, cell - text);
            append_quoted(mended, cell, (gsize) (end - cell));
            text = end;
        } else if (close != NULL) {
            end = close + strcspn(close, ends);
        }
        if (*end != '\0')
            end++;
        g_string_append_len(mended, text, end - text);
        text = end;
    }
    return g_string_free(mended, FALSE);
}
