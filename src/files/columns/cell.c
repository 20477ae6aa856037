#include "files/columns/cell.h"

#include <glib/gi18n-lib.h>

#include "engine/army/setup.h"
#include "engine/order/fields.h"
#include "model/limits.h"
#include "model/text.h"

#define ABOUT "about|around|roughly|approx(?:imately)?|est(?:imated)?|circa|ca|c"
#define START_OF_A_KIND "(^|[+,;&] *| and )"
#define END_OF_A_KIND "(?= *(?:[+,;&]| and |$))"

enum { LONGEST_REWRITTEN = 200 };

const AdjField adj_roster_stands_field = {"stands", N_("Stands"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH};

typedef enum { FOOTNOTE, ROUGHLY, COUNT, SLASH, TOTAL_FIRST, COUNT_LAST, PLAIN_GUNS, N_PATTERNS } Pattern;

static const struct {
    const char *pattern;
    const char *replacement;
} rewrites[N_PATTERNS] = {
    [FOOTNOTE] = {"(?<=\\S) ?(?:\\[(?:note )?\\w{1,3}\\]|[*†‡¹²³⁰⁴-⁹]++)", ""},
    [ROUGHLY] = {"^(?:[~≈]|(?:" ABOUT ")\\.?) ?(?=\\d)| ?(?:\\((?:" ABOUT "|\\?)\\.?\\)|(?<=\\d)\\?"
                 "|(?<= )(?:approx|est)\\.?)$",
                 ""},
    /* Its groups after the first are in the order of AdjCounted. */
    [COUNT] = {"^(\\d[\\d,.' ]*?) ?(?:(men|man|troops|troopers|soldiers|effectives|engaged|all ranks)"
               "|(figures?|figs?|castings?|sps?|strength points?|sections?)|(stands?|bases?)"
               "|(guns?|pieces?|cannons?))\\.?$",
               NULL},
    /* Between two numbers a slash may mean anything, so it is left to be refused. */
    [SLASH] = {"(?<=[^\\d ]) ?/ ?|(?<=[x×]\\d) ?/ ?", " + "},
    [TOTAL_FIRST] = {"^(\\d+)(?: guns?)? ?\\((\\D[^()]*|\\d+[-\"″”][^()]*)\\)$", "\\1 \\2"},
    [COUNT_LAST] = {START_OF_A_KIND
                    "(?!\\d+ ?[x×(])([^+,;&() ][^+,;&()]*?)(?: ?\\((\\d+)\\)| [x×] ?(\\d+))" END_OF_A_KIND,
                    "\\1\\3\\4 \\2"},
    [PLAIN_GUNS] = {"(?<=\\S) (?:guns?|pieces?|cannons?)" END_OF_A_KIND, ""},
};

static const GRegex *pattern(Pattern which)
{
    static GRegex *compiled[N_PATTERNS];

    if (g_once_init_enter(&compiled[which]))
        g_once_init_leave(&compiled[which], g_regex_new(rewrites[which].pattern, G_REGEX_CASELESS,
                                                        G_REGEX_MATCH_DEFAULT, NULL));
    return compiled[which];
}

/* The caller frees it. */
static char *rewrite(const char *text, Pattern first, Pattern last)
{
    char *result = g_strdup(text);

    for (Pattern which = first; which <= last && strlen(text) <= LONGEST_REWRITTEN; which++) {
        g_autofree char *before = result;

        result = g_regex_replace(pattern(which), before, -1, 0, rewrites[which].replacement,
                                 G_REGEX_MATCH_DEFAULT, NULL);
    }
    return result;
}

/* The number in "c. 480 men[2]", or else the text without its footnote and "about". The caller frees it. */
static char *bare_count(const char *text, AdjCounted *counted)
{
    g_autofree char *plain = rewrite(text, FOOTNOTE, ROUGHLY);
    g_autoptr(GMatchInfo) match = NULL;

    *counted = ADJ_COUNTS_UNSAID;
    if (!g_regex_match(pattern(COUNT), plain, G_REGEX_MATCH_DEFAULT, &match))
        return g_steal_pointer(&plain);
    *counted = (AdjCounted) (g_match_info_get_match_count(match) - 3);
    return g_match_info_fetch(match, 1);
}

char *adj_roster_spell_guns(const char *text)
{
    g_autofree char *plain = rewrite(text, FOOTNOTE, ROUGHLY);

    return rewrite(plain, SLASH, PLAIN_GUNS);
}

AdjCounted adj_roster_cell_counts(const AdjContext *context, const char *text)
{
    AdjCounted counted = ADJ_COUNTS_UNSAID;
    AdjValue guns;

    if (text[strspn(text, G_CSET_DIGITS)] == '\0')
        return ADJ_COUNTS_UNSAID;

    g_autofree char *bare = bare_count(text, &counted);
    if (counted == ADJ_COUNTS_UNSAID &&
        adj_roster_cell_parse(context, &adj_unit_fields[ADJ_UNIT_GUNS], text, &guns, NULL) &&
        adj_list_length(guns) > 0 && !g_str_equal(adj_list_item(guns, 0).text, ADJ_ANY_GUN))
        return ADJ_COUNTS_GUNS;
    return counted;
}

static AdjCounted counted_by(const AdjField *field)
{
    if (field == &adj_unit_fields[ADJ_UNIT_MEN])
        return ADJ_COUNTS_MEN;
    if (field == &adj_unit_fields[ADJ_UNIT_STRENGTH] || field == &adj_unit_fields[ADJ_UNIT_FULL_STRENGTH])
        return ADJ_COUNTS_FIGURES;
    if (field == &adj_roster_stands_field)
        return ADJ_COUNTS_STANDS;
    return g_str_equal(field->id, adj_unit_fields[ADJ_UNIT_GUNS].id) ? ADJ_COUNTS_GUNS : ADJ_COUNTS_UNSAID;
}

/* "20 figures" is no number of men. */
static char *spell_count(const AdjField *field, const char *text)
{
    AdjCounted counted;
    g_autofree char *bare = bare_count(text, &counted);

    return g_strdup(counted == ADJ_COUNTS_UNSAID || counted == counted_by(field) ? bare : text);
}

/* Squeezed, in the order of AdjArm. */
static const char *const *const arm_spellings[] = {
    (const char *const[]){"i", "inf", "foot", "sharpshooters", NULL},
    (const char *const[]){"c", "cav", "horse", "dismountedcavalry", NULL},
    (const char *const[]){"a", "art", "arty", "battery", "bty", "guns", "horseartillery", "heavyartillery",
                          NULL},
    (const char *const[]){"l", "ldr", "general", "commander", "officer", "hq", NULL},
    (const char *const[]){"wagon", "wagons", "supply", "supplytrain", "ammunitiontrain", NULL},
};

static char *spell_arm(const AdjField *field, const char *text)
{
    g_autofree char *squeezed = adj_text_squeeze(text);

    for (guint arm = 0; arm < G_N_ELEMENTS(arm_spellings); arm++) {
        if (g_strv_contains(arm_spellings[arm], squeezed))
            return g_strdup(field->choices[arm].id);
    }
    return g_strdup(text);
}

/* A column formatted as numbers makes 101.00 of the label 101. */
static char *spell_label(const char *text)
{
    gsize digits = strspn(text, G_CSET_DIGITS);
    const char *rest = text + digits;
    gboolean only_zeros = (*rest == '.' || *rest == ',') && rest[1 + strspn(rest + 1, "0")] == '\0';

    return digits > 0 && only_zeros && strlen(rest) <= strlen(".00") ? g_strndup(text, digits)
                                                                     : g_strdup(text);
}

/* A game keeps the charts that it began with, and its reinforcements may use a word that those lack. */
static char *spell_grade(const char *text)
{
    static const char *const kin[][2] = {{"crack", "elite"}, {"seasoned", "veteran"}, {"militia", "green"}};
    g_autofree char *plain = rewrite(text, FOOTNOTE, FOOTNOTE);

    for (guint i = 0; i < G_N_ELEMENTS(kin); i++) {
        if (g_ascii_strcasecmp(plain, kin[i][0]) == 0)
            return g_strdup(kin[i][1]);
    }
    return g_steal_pointer(&plain);
}

static char *without_ornament(const AdjField *field, const char *text)
{
    if (field == &adj_unit_fields[ADJ_UNIT_GRADE])
        return spell_grade(text);
    if (field->type == ADJ_TYPE_TALLY)
        return adj_roster_spell_guns(text);
    if (field->type == ADJ_TYPE_INTEGER)
        return spell_count(field, text);
    return rewrite(text, FOOTNOTE, FOOTNOTE);
}

static gboolean parse_spelled(const AdjContext *context, const AdjField *field, const char *text,
                              AdjValue *out, GError **error)
{
    g_autofree char *spelled = NULL;

    if (field == &adj_unit_fields[ADJ_UNIT_ARM])
        spelled = spell_arm(field, text);
    else if (field == &adj_unit_fields[ADJ_UNIT_LABEL])
        spelled = spell_label(text);
    return adj_field_parse(context, field, spelled != NULL ? spelled : text, out, error);
}

gboolean adj_roster_cell_parse(const AdjContext *context, const AdjField *field, const char *text,
                               AdjValue *out, GError **error)
{
    if (parse_spelled(context, field, text, out, NULL))
        return TRUE;

    g_autofree char *plain = without_ornament(field, text);
    /* The error must quote the cell as the roster has it, but of guns only the kind that is unknown. */
    if (field->type == ADJ_TYPE_TALLY)
        return parse_spelled(context, field, plain, out, error);
    return parse_spelled(context, field, plain, out, NULL) || parse_spelled(context, field, text, out, error);
}
