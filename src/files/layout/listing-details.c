#include "files/layout/listing-details.h"

#include "engine/order/fields.h"
#include "model/limits.h"

#define NUMBER "(?:(?:about|approx|ca?)\\.? ?|~ ?)?(\\d{1,3}(?:[,. ]\\d{3})+(?!\\d)|\\d+)"

/* A battery has fewer guns than this, and more men. */
enum { FEWEST_GUNNERS = 13, LONGEST_DETAIL = 80 };

AdjListed *adj_listed_new(const char *name)
{
    AdjListed *listed = g_new0(AdjListed, 1);

    listed->name = g_strdup(name);
    listed->kind = adj_name_kind(name);
    return listed;
}

void adj_listed_free(AdjListed *listed)
{
    for (guint i = 0; i < ADJ_N_DETAILS; i++)
        g_free(listed->details[i]);
    g_free(listed->name);
    g_free(listed);
}

gboolean adj_listed_has_size(const AdjListed *listed)
{
    for (AdjDetail detail = ADJ_DETAIL_NUMBER; detail <= ADJ_DETAIL_GUNS; detail++) {
        if (listed->details[detail] != NULL)
            return TRUE;
    }
    return FALSE;
}

void adj_listed_add(AdjListed *listed, AdjDetail detail, const char *text)
{
    g_autofree char *before = listed->details[detail];
    const char *between = detail == ADJ_DETAIL_GUNS ? " + " : "; ";

    listed->details[detail] = before != NULL ? g_strconcat(before, between, text, NULL) : g_strdup(text);
}

/* Only a chart's own spellings will do, since the abbreviations that an order may use could be anyone's name.
 */
static gboolean suits_field(const AdjContext *context, guint field, const char *text)
{
    g_auto(GStrv) charts = g_strsplit(adj_unit_fields[field].charts, " ", -1);

    for (guint i = 0; charts[i] != NULL; i++) {
        if (adj_chart_match_row(adj_charts_get(context->charts, charts[i]), text) != NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean counts_guns(const AdjContext *context, const char *text)
{
    static AdjPattern count = {.pattern = "^\\d\\d?[ x×]"};
    AdjValue guns = ADJ_NONE;

    return adj_pattern_matches(&count, text) &&
           adj_field_parse(context, &adj_unit_fields[ADJ_UNIT_GUNS], text, &guns, NULL);
}

/* ADJ_DETAIL_REMARKS for words that the rules do not know. */
static AdjDetail detail_of_word(const AdjContext *context, const char *text)
{
    if (suits_field(context, ADJ_UNIT_GRADE, text))
        return ADJ_DETAIL_GRADE;
    if (suits_field(context, ADJ_UNIT_ARM, text))
        return ADJ_DETAIL_ARM;
    if (suits_field(context, ADJ_UNIT_WEAPON, text))
        return ADJ_DETAIL_WEAPON;
    return ADJ_DETAIL_REMARKS;
}

/* "4 Napoleons" for "four Napoleons". The caller frees it. */
static char *with_digits(const char *text)
{
    static const char *const numbers[] = {"one ",  "two ", "three ", "four ",
                                          "five ", "six ", "seven ", "eight "};

    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_ascii_strncasecmp(text, numbers[i], strlen(numbers[i])) == 0)
            return g_strdup_printf("%u %s", i + 1, text + strlen(numbers[i]));
    }
    return g_strdup(text);
}

AdjDetail adj_detail_recognise(const AdjContext *context, const char *words, char **value)
{
    static struct {
        AdjDetail detail;
        AdjPattern pattern;
    } forms[] = {
        {ADJ_DETAIL_NUMBER, {.pattern = "^(?:(?:strength|size|total):? )?" NUMBER "\\??$"}},
        {ADJ_DETAIL_MEN,
         {.pattern =
              "^(?|" NUMBER " ?(?:men|all ranks|officers and men|effectives|engaged|present|strong|troops|"
              "troopers|soldiers|muskets|sabres|sabers)|men:? " NUMBER ")$"}},
        {ADJ_DETAIL_FIGURES,
         {.pattern = "^(?|(\\d+) ?(?:figures?|figs?|castings?|sps?)|(?:figures|sp):? (\\d+))$"}},
        {ADJ_DETAIL_STANDS, {.pattern = "^(?|(\\d+) ?(?:stands?|bases?)|(?:stands|bases):? (\\d+))$"}},
        {ADJ_DETAIL_GUNS, {.pattern = "^(?|(\\d+) ?(?:guns?|cannons?|pieces)|guns:? (\\d+))$"}},
        {ADJ_DETAIL_RATING, {.pattern = "^(?|(?:rating|rated|lb):? ?([-+]?\\d)|([-+]\\d))$"}},
        {ADJ_DETAIL_ARRIVES,
         {.pattern =
              "^(?|(?:arriv\\w+|enter\\w*):? (?:on |at )?(.*\\d.*|noon)|(?:on |at |from )?"
              "(turn \\d+|\\d\\d?:\\d\\d(?: ?[ap]\\.?m\\.?)?|\\d\\d?(?:\\.\\d\\d)? ?[ap]\\.?m\\.?))$"}},
    };
    static AdjPattern labelled = {.pattern = "^(?:(?:grade|quality|morale|weapons?):? |(?:armed )?with )"};
    g_autofree char *text = with_digits(words);

    if (strlen(text) > LONGEST_DETAIL)
        return ADJ_DETAIL_REMARKS;
    for (guint i = 0; strpbrk(text, G_CSET_DIGITS) != NULL && i < G_N_ELEMENTS(forms); i++) {
        *value = adj_pattern_fetch(&forms[i].pattern, text, 1);
        if (*value != NULL)
            return forms[i].detail;
    }

    g_autofree char *word = adj_pattern_replace(&labelled, text, "");
    AdjDetail detail = *word != '\0' ? detail_of_word(context, word) : ADJ_DETAIL_REMARKS;
    if (detail == ADJ_DETAIL_REMARKS && counts_guns(context, word))
        detail = ADJ_DETAIL_GUNS;
    if (detail != ADJ_DETAIL_REMARKS)
        *value = g_steal_pointer(&word);
    return detail;
}

gboolean adj_details_read(const AdjContext *context, const char *text, AdjListed *listed)
{
    if (strlen(text) > LONGEST_DETAIL || (listed != NULL && !adj_details_read(context, text, NULL)))
        return FALSE;

    g_autofree char *copy = g_strdup(text);
    for (const char *rest = text; *rest != '\0'; rest += strspn(rest, " ")) {
        g_autofree char *value = NULL;
        AdjDetail detail = ADJ_DETAIL_REMARKS;

        g_strlcpy(copy, rest, strlen(text) + 1);
        while ((detail = adj_detail_recognise(context, copy, &value)) == ADJ_DETAIL_REMARKS) {
            char *space = strrchr(copy, ' ');

            if (space == NULL)
                return FALSE;
            *space = '\0';
        }
        if (listed != NULL)
            adj_listed_add(listed, detail, value);
        rest += strlen(copy);
    }
    return TRUE;
}

static void move_detail(AdjListed *listed, AdjDetail from, AdjDetail to)
{
    g_autofree char *text = g_steal_pointer(&listed->details[from]);

    if (text != NULL)
        adj_listed_add(listed, to, text);
}

/* The name, and the other details, may say what a bare number counts. */
static void settle_number(AdjListed *listed)
{
    const char *number = listed->details[ADJ_DETAIL_NUMBER];
    gboolean is_small =
        number != NULL && g_ascii_string_to_unsigned(number, 10, 0, FEWEST_GUNNERS - 1, NULL, NULL);
    gboolean has_guns = listed->details[ADJ_DETAIL_GUNS] != NULL;

    if (listed->kind == ADJ_NAME_LEADER && is_small)
        move_detail(listed, ADJ_DETAIL_NUMBER, ADJ_DETAIL_RATING);
    else if (is_small && !has_guns && adj_name_is_battery(listed->name))
        move_detail(listed, ADJ_DETAIL_NUMBER, ADJ_DETAIL_GUNS);
    else if (has_guns || listed->details[ADJ_DETAIL_FIGURES] != NULL ||
             listed->details[ADJ_DETAIL_STANDS] != NULL)
        move_detail(listed, ADJ_DETAIL_NUMBER, ADJ_DETAIL_MEN);
}

/* "6 guns (4 Napoleons, 2 Parrotts)" counts the same guns twice. */
static void settle_guns(AdjListed *listed)
{
    g_auto(GStrv) counts = g_strsplit(listed->details[ADJ_DETAIL_GUNS], " + ", -1);
    guint64 all = 0;
    guint64 by_type = 0;

    if (counts[1] == NULL || !g_ascii_string_to_unsigned(counts[0], 10, 1, ADJ_MAX_GUNS, &all, NULL))
        return;
    for (guint i = 1; counts[i] != NULL; i++)
        by_type += g_ascii_strtoull(counts[i], NULL, 10);

    g_autofree char *types = g_strjoinv(" + ", counts + 1);
    g_free(listed->details[ADJ_DETAIL_GUNS]);
    if (by_type < all)
        listed->details[ADJ_DETAIL_GUNS] = g_strdup_printf("%s + %u", types, (guint) (all - by_type));
    else
        listed->details[ADJ_DETAIL_GUNS] = g_steal_pointer(&types);
}

void adj_listed_settle(AdjListed *listed)
{
    settle_number(listed);
    if (listed->details[ADJ_DETAIL_GUNS] != NULL)
        settle_guns(listed);
}
