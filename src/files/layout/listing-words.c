#include "files/layout/listing-words.h"

#include "model/text.h"

#define RANK                                                                                    \
    "(?:(?:brevet|bvt|acting|lieutenant|lieut|lt|major|maj|brigadier|brig)[. -]*)*"             \
    "(?:general|genl|gen|colonel|col|major|maj|captain|capt|cpt|lieutenant|lieut|lt|brigadier|" \
    "bg|mg|ltg|ltc|bgen|mgen)\\b\\.?"
#define COMMANDER                                                                  \
    "(?:(?:army|corps|divisional|division|brigade|overall) )?(?:commanded by|led " \
    "by|commander|cmdr|cdr|leader|c-in-c|cinc)\\b\\.?"
#define SIDE "(union|federals?|usa|u\\.s\\.a\\.|confederates?|confederacy|csa|c\\.s\\.a\\.|rebels?)"
#define TROOPS                                                                                          \
    "infantry|inf|cavalry|cav|artillery|arty|battery|batteries|bty|btry|regiment|regt|volunteers|vols|" \
    "rifles|"                                                                                           \
    "sharpshooters|zouaves|guards|legion|militia|rangers|company|companies|section|train|wagons?"

/* No name of a unit or formation has more. */
enum { MOST_WORDS = 14, MOST_WORDS_OF_A_PERSON = 4, FEWEST_WORDS_OF_A_SENTENCE = 4 };

GRegex *adj_pattern_regex(AdjPattern *pattern)
{
    if (g_once_init_enter(&pattern->regex))
        g_once_init_leave(&pattern->regex, g_regex_new(pattern->pattern, G_REGEX_CASELESS, 0, NULL));
    return pattern->regex;
}

gboolean adj_pattern_matches(AdjPattern *pattern, const char *text)
{
    return g_regex_match(adj_pattern_regex(pattern), text, 0, NULL);
}

char *adj_pattern_fetch(AdjPattern *pattern, const char *text, int group)
{
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(adj_pattern_regex(pattern), text, 0, &match))
        return NULL;
    return g_match_info_fetch(match, group);
}

char *adj_pattern_replace(AdjPattern *pattern, const char *text, const char *replacement)
{
    if (strlen(text) > ADJ_LONGEST_LISTED_LINE || !adj_pattern_matches(pattern, text))
        return g_strdup(text);
    return g_regex_replace(adj_pattern_regex(pattern), text, -1, 0, replacement, 0, NULL);
}

int adj_name_level(const char *name)
{
    static AdjPattern level = {
        .pattern = "\\b(corps|division(?:al)?|divn?|brigade|bde|brig(?![. -]*gen)(?=\\.?$))\\b"};
    g_autofree char *word = adj_pattern_fetch(&level, name, 1);

    if (word == NULL)
        return ADJ_NO_LEVEL;
    switch (g_ascii_tolower(*word)) {
    case 'c':
        return ADJ_CORPS;
    case 'd':
        return ADJ_DIVISION;
    default:
        return ADJ_BRIGADE;
    }
}

char *adj_name_side(const char *name)
{
    static AdjPattern side = {.pattern =
                                  "^(?:the )?" SIDE
                                  "(?: (?:states|army|forces?|side|troops|player|order of battle|oob|roster|"
                                  "reinforcements|units|deployment))*(?: army of .*)?$"};
    char *word = adj_pattern_fetch(&side, name, 1);

    if (word == NULL)
        return NULL;

    /* Initials keep their capitals. */
    gboolean is_initials = strlen(word) == strlen("CSA") || strchr(word, '.') != NULL;
    for (char *at = word; *at != '\0'; at++)
        *at = at == word || is_initials ? g_ascii_toupper(*at) : g_ascii_tolower(*at);
    return word;
}

const char *adj_name_find_commander(const char *name)
{
    static AdjPattern commander = {.pattern =
                                       "(?:^|(?<= ))(?:(?:under )?" RANK "(?! reserve) ?[^ ]|" COMMANDER ")"};
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;

    if (!g_regex_match(adj_pattern_regex(&commander), name, 0, &match))
        return NULL;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    return name + start;
}

char *adj_name_of_commander(const char *name)
{
    static AdjPattern office = {.pattern = "^(?:" COMMANDER "|under\\b) *|[, ]+commanding$"};

    return adj_pattern_replace(&office, name, "");
}

const char *adj_name_surname(const char *name)
{
    const char *space = strrchr(name, ' ');

    return space != NULL ? space + 1 : name;
}

gboolean adj_name_is_battery(const char *name)
{
    static AdjPattern battery = {.pattern = "\\b(?:battery|bty|btry|artillery|arty|howitzers|section)\\b"};

    return adj_pattern_matches(&battery, name);
}

gboolean adj_name_is_numbered(const char *name)
{
    static AdjPattern ordinal = {.pattern = "^(?:\\d+(?:st|nd|rd|th|d)\\b|(?:battery|bty|btry)\\b)"};

    return adj_pattern_matches(&ordinal, name);
}

/* Names have capitals, but for the small words that join them and the words for troops. */
static gboolean is_sentence(const char *name, guint fewest_words)
{
    static AdjPattern of_a_name = {
        .pattern =
            "^(?:of|the|and|de|du|la|von|van|light|heavy|horse|mounted|dismounted|reserve|state|battalion|"
            "provisional|army|corps|division|brigade|total|commanding|by|under|commander|forces?|"
            "command|detachment|column|wing|group|men|" TROOPS ")\\W*$"};
    g_auto(GStrv) words = g_strsplit(name, " ", MOST_WORDS + 1);
    guint n_words = g_strv_length(words);
    gboolean has_capital = FALSE;
    guint n_others = 0;

    for (guint i = 0; i < n_words; i++) {
        gunichar first = g_utf8_get_char(words[i]);

        has_capital = has_capital || g_unichar_isupper(first);
        if (g_unichar_islower(first) && !adj_pattern_matches(&of_a_name, words[i]))
            n_others++;
    }
    if (n_words > MOST_WORDS)
        return TRUE;
    if (!has_capital)
        return n_others >= FEWEST_WORDS_OF_A_SENTENCE;
    return n_others > 0 && (n_words >= fewest_words || g_str_has_suffix(name, "."));
}

static gboolean is_title(const char *name)
{
    static AdjPattern title = {
        .pattern =
            "\\b(?:battle|scenario|oob|army lists?|victory|game length|special rules?|186[1-5]|https?)\\b|"
            "^(?:turns?|page|scale|date|time|start|map|table|terrain|weather|notes?|sources?|points|"
            "objectives?|casualties|losses|killed|wounded|missing|deployment|set-?up|rules)\\b|"
            "^(?:morale|ammunition|initiative|strength|guns|men)(?: \\d+)?$|"
            "^(?:\\d+\\w* )?(?:january|february|march|april|may|june|july|august|september|october|november|"
            "december)(?: \\d+\\w*)?$|^\\PL*$"};

    return adj_pattern_matches(&title, name);
}

AdjNameKind adj_name_kind(const char *name)
{
    static AdjPattern total = {.pattern = "\\b(?:sub-?)?totals?\\b|^(?:sum|in all|aggregate)$"};
    static AdjPattern army = {.pattern = "^(?:the )?(?:army|department) of\\b|\\barmy$"};
    static AdjPattern troops_of = {.pattern =
                                       "^(?:[ivx]+ |\\d\\w* )?(?:corps|division|divisional|div\\.?) "
                                       "(?:reserve|artillery|cavalry|troops|assets)\\b(?!.*\\bbrigade)"};
    static AdjPattern reinforcements = {.pattern =
                                            "^(?:reinforcements?|arrivals|on (?:the )?table|at start)\\b"};
    static AdjPattern troops = {.pattern = "\\b(?:" TROOPS ")\\b"};
    static AdjPattern regiment = {.pattern =
                                      "^\\d+(?:st|nd|rd|th|d) .*\\b(?:regiment|regt|home)\\b.* brigade\\b"};
    static AdjPattern possessive = {.pattern = "['’]s? "};

    if (strlen(name) > ADJ_LONGEST_LISTED_NAME)
        return ADJ_NAME_REMARK;

    g_autofree char *side = adj_name_side(name);
    if (side != NULL)
        return ADJ_NAME_SIDE;
    if (adj_pattern_matches(&reinforcements, name))
        return ADJ_NAME_REINFORCEMENTS;
    if (adj_pattern_matches(&total, name))
        return ADJ_NAME_TOTAL;
    if (is_sentence(name, FEWEST_WORDS_OF_A_SENTENCE) || is_title(name))
        return ADJ_NAME_REMARK;
    if (adj_name_find_commander(name) == name && !adj_pattern_matches(&possessive, name))
        return ADJ_NAME_LEADER;
    if (adj_pattern_matches(&troops_of, name))
        return ADJ_NAME_TROOPS_OF;
    if (adj_name_level(name) != ADJ_NO_LEVEL && !adj_pattern_matches(&regiment, name))
        return ADJ_NAME_FORMATION;
    if (adj_pattern_matches(&army, name))
        return ADJ_NAME_ARMY;
    if (adj_name_is_numbered(name) || adj_pattern_matches(&troops, name))
        return ADJ_NAME_UNIT;
    return is_sentence(name, 0) ? ADJ_NAME_REMARK : ADJ_NAME_PLAIN;
}

gboolean adj_name_could_be_a_person(const char *name)
{
    static AdjPattern other = {.pattern =
                                   "\\d|\\b(?:reserve|attached|detached|provisional|wing|part|the)\\b"};
    static AdjPattern nickname = {
        .pattern =
            "^(?:irish|german|iron|stonewall|excelsior|orphan|lightning|laurel|bucktails?|eagle|regulars?|"
            "light|heavy|philadelphia|(?:new )?jersey|new york|vermont|michigan|maryland|ohio|pennsylvania|"
            "california|texas|virginia|(?:north|south) carolina|georgia|florida|alabama|mississippi|"
            "louisiana(?: tigers)?|tennessee|kentucky|arkansas|missouri)$"};
    g_auto(GStrv) words = g_strsplit(name, " ", MOST_WORDS_OF_A_PERSON + 1);

    return g_strv_length(words) <= MOST_WORDS_OF_A_PERSON && g_unichar_isupper(g_utf8_get_char(name)) &&
           adj_name_kind(name) == ADJ_NAME_PLAIN && !adj_pattern_matches(&other, name) &&
           !adj_pattern_matches(&nickname, name);
}
