#include "manual/search.h"

/* No one means more than this, and it bounds the patterns when a page of text is pasted. */
enum { MOST_CHARACTERS = 200 };
/* A shorter word would begin too many. */
enum { SHORTEST_STEM = 3 };
/* A word in a heading outweighs any number of mentions. */
enum { HEADING_SCORE = 1000, PASSAGE_SCORE = 50 };

struct AdjManualQuery {
    GPtrArray *words; /* GRegex */
    GRegex *any;
};

static GRegex *starts_word(const char *pattern)
{
    g_autofree char *whole = g_strdup_printf("(?<![[:alnum:]])(?:%s)", pattern);

    return g_regex_new(whole, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
}

AdjManualQuery *adj_manual_query_new(const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_CHARACTERS));
    g_auto(GStrv) words = g_strsplit_set(start, " \t\n", -1);
    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify) g_regex_unref);
    g_autoptr(GString) any = g_string_new(NULL);

    for (char **word = words; *word; word++) {
        if (**word == '\0')
            continue;
        g_autofree char *escaped = g_regex_escape_string(*word, -1);
        g_autofree char *pattern =
            g_strconcat(escaped, g_utf8_strlen(*word, -1) < SHORTEST_STEM ? "(?![[:alnum:]])" : "", NULL);
        g_ptr_array_add(patterns, starts_word(pattern));
        g_string_append_printf(any, "%s%s", any->len > 0 ? "|" : "", pattern);
    }
    if (patterns->len == 0)
        return NULL;

    AdjManualQuery *query = g_new(AdjManualQuery, 1);
    *query = (AdjManualQuery){g_steal_pointer(&patterns), starts_word(any->str)};
    return query;
}

void adj_manual_query_free(AdjManualQuery *query)
{
    g_ptr_array_unref(query->words);
    g_regex_unref(query->any);
    g_free(query);
}

GRegex *adj_manual_query_pattern(const AdjManualQuery *query)
{
    return query->any;
}

static guint count_words(const AdjManualQuery *query, const char *text)
{
    guint count = 0;

    for (guint i = 0; i < query->words->len; i++) {
        if (g_regex_match(g_ptr_array_index(query->words, i), text, G_REGEX_MATCH_DEFAULT, NULL))
            count++;
    }
    return count;
}

/* Adds the section that begins at `first` if it is a hit, and returns where the next begins. */
static guint search_section(const AdjPage *page, guint first, const AdjManualQuery *query, GArray *hits)
{
    g_autoptr(GString) all = g_string_new(adj_page_title(page));
    AdjManualHit hit = {{page, first}, adj_page_passage(page, first)->text->str, 0};
    guint most = 0;
    guint i = first;

    do {
        const char *text = adj_page_passage(page, i)->text->str;
        guint count = count_words(query, text);

        g_string_append_printf(all, "\n%s", text);
        hit.score += i == first ? count * HEADING_SCORE : count;
        if (count > most) {
            most = count;
            hit.best.passage = i;
        }
        i++;
    } while (i < page->passages->len && adj_page_passage(page, i)->kind != ADJ_PASSAGE_HEADING);

    hit.score += most * PASSAGE_SCORE;
    if (most > 0 && count_words(query, all->str) == query->words->len)
        g_array_append_val(hits, hit);
    return i;
}

static int best_first(gconstpointer a, gconstpointer b)
{
    return (int) ((const AdjManualHit *) b)->score - (int) ((const AdjManualHit *) a)->score;
}

GArray *adj_manual_search(const GPtrArray *pages, const AdjManualQuery *query)
{
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(AdjManualHit));

    for (guint i = 0; i < pages->len; i++) {
        const AdjPage *page = g_ptr_array_index(pages, i);

        for (guint first = 0; first < page->passages->len;)
            first = search_section(page, first, query, hits);
    }
    g_array_sort(hits, best_first);
    return hits;
}
