#include "files/layout/listing-markup.h"

#include "files/layout/listing-words.h"
#include "model/text.h"

/* Those below STYLE_EMPHASIS are the ranks of headings. A number such as 1.2.3 adds its dots to STYLE_NUMBER.
 */
enum {
    STYLE_EMPHASIS = 7,
    STYLE_PLAIN,
    STYLE_NUMBER,
    STYLE_LETTER = STYLE_NUMBER + 5,
    STYLE_BULLET,
    STYLE_INNER_BULLET
};

int adj_depth_compare(AdjDepth a, AdjDepth b)
{
    if (adj_depth_is_indented(a, b))
        return 1;
    if (adj_depth_is_indented(b, a))
        return -1;
    return (int) a.style - (int) b.style;
}

gboolean adj_depth_is_indented(AdjDepth inner, AdjDepth outer)
{
    return inner.column != outer.column ? inner.column > outer.column : inner.indent > outer.indent;
}

gboolean adj_depth_is_prominent(AdjDepth depth)
{
    return depth.style < STYLE_PLAIN;
}

char *adj_markup_strip_inline(const char *text)
{
    static AdjPattern link = {.pattern = "\\[([^\\]\\[]*)\\]\\((?:[^()]|\\([^()]*\\))*\\)"};
    static AdjPattern marks = {
        .pattern = "\\[(?:\\^?\\d{1,2}|[a-z]|edit|note \\d+)\\]|[*`†‡]|\\b_+|_+\\b|\\\\(?=[[:punct:]])"};
    g_autofree char *unlinked = adj_pattern_replace(&link, text, "\\1");
    g_autofree char *bare = adj_pattern_replace(&marks, unlinked, "");

    return adj_text_clean(bare);
}

static guint count_inner_dots(const char *text)
{
    guint count = 0;

    for (; *text != '\0'; text++)
        count += text[0] == '.' && g_ascii_isdigit(text[1]);
    return count;
}

/* How many bytes at the start of the line are its mark. */
static gsize read_mark(const char *line, guint *style)
{
    static AdjPattern heading = {.pattern = "^(?:#{1,6} |#{2,6}|={2,6} ?)"};
    static AdjPattern bullet = {.pattern = "^(?:[-*+–—>] |[•●·■►▸] ?)+"};
    static AdjPattern inner_bullet = {.pattern = "^(?:(?-i:o) |[◦○▪‣§] ?)"};
    /* In "1. Brigade" the number is part of the name, and "A. P. Hill" has no letter of a list. */
    static AdjPattern number = {.pattern = "^(?:\\(?\\d{1,3}[.)]|\\d{1,2}(?:\\.\\d{1,2}){1,3}\\.?) "
                                           "(?!(?:corps|division|brigade)\\b)"};
    static AdjPattern letter = {.pattern = "^(?:(?-i:[a-z]|[ivx]+)\\.|\\(?[a-z]\\)) "};
    const struct {
        AdjPattern *pattern;
        guint style;
    } marks[] = {{&heading, 0},
                 {&bullet, STYLE_BULLET},
                 {&inner_bullet, STYLE_INNER_BULLET},
                 {&number, STYLE_NUMBER},
                 {&letter, STYLE_LETTER}};

    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autofree char *mark = adj_pattern_fetch(marks[i].pattern, line, 0);

        if (mark == NULL)
            continue;
        *style = marks[i].style;
        if (marks[i].pattern == &heading)
            *style = (guint) strspn(mark, "#=");
        else if (marks[i].pattern == &number)
            *style += count_inner_dots(mark);
        return strlen(mark);
    }
    *style = *line == '*' || *line == '_' ? STYLE_EMPHASIS : STYLE_PLAIN;
    return 0;
}

char *adj_markup_strip(const char *line, AdjDepth *depth)
{
    static AdjPattern rules = {.pattern = "^[-=_~─━═ ]{2,}|(?<![-=#~─━═ ])[-=#~─━═ ]{2,}$|:$"};
    /* A spreadsheet puts them round a cell that holds a comma. */
    static AdjPattern quoted = {.pattern = "(^|[,;])\"([^\"]*)\"(?=$|[,;])"};
    g_autofree char *unquoted = adj_pattern_replace(&quoted, line, "\\1\\2");
    g_autofree char *words = adj_markup_strip_inline(unquoted + read_mark(unquoted, &depth->style));

    return adj_pattern_replace(&rules, words, "");
}
