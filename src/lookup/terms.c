#include "lookup/terms.h"

#include <string.h>

#include "charts/charts.h"
#include "model/text.h"

/* A term has a bit in AdjFound. */
enum { MAX_TERMS = 31, SHORTEST_WITH_A_SLIP = 5, SHORTEST_ABBREVIATION = 2 };

/* Marks a meaning that may be misspelled. */
#define SLIP '~'

/* What umpires say, and the beginning of the word that charts use for it. */
static const struct {
    const char *said;
    const char *meant;
} synonyms[] = {
    {"pounders", "pdr"},
    {"lbs", "pdr"},
    {"lber", "pdr"},
    {"pdr", "pounder"},
    {"inches", "in"},
    {"arty", "artillery"},
    {"cannon", "gun"},
    {"ammo", "ammunition"},
    {"movement", "move"},
    {"moving", "move"},
    {"speed", "move"},
    {"forest", "wood"},
    {"trees", "wood"},
    {"enfilade", "flank"},
    {"flanked", "flank"},
    {"melee", "charg"},
    {"melee", "action"},
    {"melee", "impact"},
    {"charge", "charg"},
    {"drm", "modifier"},
    {"mods", "modifier"},
    {"shooting", "fire"},
    {"firing", "fire"},
    {"hill", "uphill"},
    {"stragglers", "straggl"},
    {"terrain", "ground"},
    {"general", "leader"},
    {"officer", "leader"},
    {"skirmishers", "skirmish"},
};

static const char *const fillers[] = {"at", "the", "of", "in", "for", "and", NULL};

static void term_free(gpointer data)
{
    AdjSearchTerm *term = data;

    g_free(term->text);
    g_free(term->typed);
    g_clear_pointer(&term->meanings, g_ptr_array_unref);
    g_free(term);
}

static gboolean is_letter(const char *at)
{
    return g_unichar_isalpha(g_utf8_get_char(at));
}

static const char *end_of_word(const char *at)
{
    while (is_letter(at))
        at = g_utf8_next_char(at);
    return at;
}

static gboolean starts_a_number(const char *at)
{
    return g_ascii_isdigit(*at) || g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_OTHER_NUMBER ||
           (*at == '.' && g_ascii_isdigit(at[1]));
}

static AdjSearchTerm *read_number(const char **cursor)
{
    const char *start = *cursor;
    const char *after_number = start;
    AdjFraction number;
    AdjFraction inches;

    if (!adj_fraction_scan(&after_number, &number) || !adj_distance_scan(cursor, &inches))
        return NULL;

    AdjSearchTerm *term = g_new0(AdjSearchTerm, 1);
    term->is_number = TRUE;
    term->has_unit = *cursor != after_number;
    term->typed = g_strndup(start, (gsize) (*cursor - start));
    term->text = adj_fraction_to_text(inches);
    return term;
}

static AdjSearchTerm *read_word(const char **cursor)
{
    const char *end = end_of_word(*cursor);
    g_autofree char *typed = g_strndup(*cursor, (gsize) (end - *cursor));
    AdjSearchTerm *term = g_new0(AdjSearchTerm, 1);
    term->text = adj_text_fold(typed);
    gsize length = strlen(term->text);

    *cursor = end;
    term->meanings = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(term->meanings,
                    g_strndup(term->text, length - (length > 3 && g_str_has_suffix(term->text, "s"))));
    for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
        gboolean is_enough = length >= MAX(SHORTEST_ABBREVIATION, strlen(synonyms[i].said) / 2);
        if (is_enough && g_str_has_prefix(synonyms[i].said, term->text))
            g_ptr_array_add(term->meanings, g_strdup(synonyms[i].meant));
    }
    return term;
}

/* One at the very end is kept, since it may be the start of a longer word. */
static gboolean is_filler(const AdjSearchTerm *term, const char *rest)
{
    return *rest && g_strv_contains(fillers, term->text);
}

GPtrArray *adj_terms_read(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_strdown(valid, -1);
    GPtrArray *terms = g_ptr_array_new_with_free_func(term_free);

    for (const char *at = lower; *at && terms->len < MAX_TERMS;) {
        const char *next = at;
        AdjSearchTerm *term = is_letter(at) ? read_word(&next) : NULL;

        if (!term && starts_a_number(at))
            term = read_number(&next);
        at = term ? next : g_utf8_next_char(at);
        if (term && is_filler(term, at))
            term_free(term);
        else if (term)
            g_ptr_array_add(terms, term);
    }
    return terms;
}

void adj_terms_allow_slips(GPtrArray *terms)
{
    for (guint i = 0; i < terms->len; i++) {
        AdjSearchTerm *term = terms->pdata[i];
        if (!term->is_number && strlen(term->text) >= SHORTEST_WITH_A_SLIP)
            g_ptr_array_add(term->meanings, g_strdup_printf("%c%s", SLIP, term->text));
    }
}

/* The lengths are compared first only because it is quicker. */
static gboolean is_one_slip(const char *typed, const char *word)
{
    return strlen(typed) <= strlen(word) + 1 && strlen(word) <= strlen(typed) + 1 &&
           adj_text_slips(typed, word) <= 1;
}

static gboolean means(const AdjSearchTerm *term, const char *word)
{
    if (term->is_number)
        return g_str_equal(term->text, word);
    for (guint i = 0; i < term->meanings->len; i++) {
        const char *meaning = term->meanings->pdata[i];
        if (*meaning == SLIP ? is_one_slip(meaning + 1, word) : g_str_has_prefix(word, meaning))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_terms_is_weight(const GPtrArray *terms, guint index)
{
    return index + 1 < terms->len && means(terms->pdata[index + 1], "pdr");
}

/* A number in inches is not the same number of pounds. */
static AdjFound find_word(const GPtrArray *terms, const char *word, const char *rest)
{
    gboolean is_in_inches = g_str_has_prefix(rest + strspn(rest, " -"), "in") || *rest == '"';
    AdjFound found = 0;

    for (guint i = 0; i < terms->len; i++) {
        const AdjSearchTerm *term = terms->pdata[i];
        if (means(term, word) && (!term->has_unit || is_in_inches))
            found |= 1U << i;
    }
    return found;
}

AdjFound adj_terms_find(const GPtrArray *terms, const char *text)
{
    if (!text)
        return 0;

    g_autofree char *folded = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : adj_text_fold(text);
    AdjFound found = 0;

    for (const char *at = folded; *at;) {
        const char *end = g_ascii_isdigit(*at) ? at + strspn(at, "0123456789.") : end_of_word(at);
        g_autofree char *word = end > at ? g_strndup(at, (gsize) (end - at)) : NULL;

        found |= word ? find_word(terms, word, end) : 0;
        at = word ? end : g_utf8_next_char(at);
    }
    return found;
}

AdjFound adj_terms_find_label(const GPtrArray *terms, const char *label)
{
    const char *translated = adj_translate(label);
    return adj_terms_find(terms, label) | (translated == label ? 0 : adj_terms_find(terms, translated));
}

gboolean adj_terms_all(const GPtrArray *terms, AdjFound found)
{
    return found == (1U << terms->len) - 1;
}
