#include "files/layout/listing-line.h"

/* Enough for a brigade that is given on one line. */
enum { MOST_PARTS = 80 };

/* What stands between two marks of punctuation. */
typedef struct {
    const char *start; /* in the line */
    char *text;
    gboolean is_bracketed;
} Part;

static void part_clear(gpointer data)
{
    g_free(((Part *) data)->text);
}

static void add_part(GArray *parts, const char *start, const char *end, gboolean is_bracketed)
{
    Part part = {start + strspn(start, " "), g_strstrip(g_strndup(start, (gsize) (end - start))),
                 is_bracketed};

    if (*part.text != '\0')
        g_array_append_val(parts, part);
    else
        g_free(part.text);
}

/* The comma of 1,200, the colon of 10:30 and the hyphen of 3-inch part nothing. */
static GArray *split(const char *line)
{
    static AdjPattern mark = {
        .pattern =
            "[][();|=—…]|(?<!\\d),|,(?!\\d{3}\\b)|(?<!\\d)–|–(?!\\d)| -+ |(?<=\\pL)- | / |(?: ?\\.){3,}|"
            "(?<=men|guns|\\d)\\.$|(?<=\\d men|\\d "
            "guns):|(?:(?<!\\d)(?<!men|guns|stands|figures|rating|arrives):|:(?!\\d\\d)(?<=\\d:))"};
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_autoptr(GMatchInfo) match = NULL;
    const char *start = line;
    guint brackets = 0;

    g_array_set_clear_func(parts, part_clear);
    for (g_regex_match(adj_pattern_regex(&mark), line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int from = 0;
        int to = 0;

        g_match_info_fetch_pos(match, 0, &from, &to);
        add_part(parts, start, line + from, brackets > 0);
        if (line[from] == '(' || line[from] == '[')
            brackets++;
        else if ((line[from] == ')' || line[from] == ']') && brackets > 0)
            brackets--;
        start = line + to;
    }
    add_part(parts, start, start + strlen(start), brackets > 0);
    return parts;
}

/* One AdjListed in the making. */
typedef struct {
    const AdjContext *context;
    AdjListed *listed;
    const char *name_start; /* in the line; NULL once anything but the name has been read */
} Reader;

static void rename_to(AdjListed *listed, char *name)
{
    g_free(listed->name);
    listed->name = name;
    listed->kind = adj_name_kind(name);
}

static gboolean is_heading(const AdjListed *listed)
{
    return listed->kind >= ADJ_NAME_SIDE && listed->kind <= ADJ_NAME_REINFORCEMENTS;
}

static void add_commander(AdjListed *listed, const char *text)
{
    g_autofree char *name = adj_name_of_commander(text);

    if (*name != '\0')
        adj_listed_add(
            listed, listed->details[ADJ_DETAIL_COMMANDER] == NULL ? ADJ_DETAIL_COMMANDER : ADJ_DETAIL_REMARKS,
            name);
}

/* "3rd Ohio 400 men" and "1st Brigade Col. Alder" have no mark after the name. */
static void cut_name(Reader *reader, const char *text)
{
    static AdjPattern wants_number = {.pattern =
                                          "(?:\\bno\\.?|#|^battery|^brigade|^division|^corps|^company)$"};
    const char *commander = adj_name_find_commander(text);

    for (const char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        gboolean is_commander = commander != NULL && space + 1 == commander;

        if (!is_commander && !g_ascii_isdigit(space[1]) && space[1] != '~' && space[1] != '+')
            continue;

        g_autofree char *name = g_strndup(text, (gsize) (space - text));
        AdjNameKind kind = adj_name_kind(name);
        if (kind == ADJ_NAME_REMARK)
            return;
        if (is_commander && kind >= ADJ_NAME_SIDE && kind <= ADJ_NAME_TROOPS_OF &&
            adj_name_kind(commander) != ADJ_NAME_REMARK)
            add_commander(reader->listed, commander);
        else if (adj_pattern_matches(&wants_number, name) ||
                 !adj_details_read(reader->context, space + 1, reader->listed))
            continue;
        rename_to(reader->listed, g_steal_pointer(&name));
        reader->name_start = NULL;
        return;
    }
}

static void begin(Reader *reader, const Part *part)
{
    static AdjPattern year = {.pattern = "^\\D.* 186[1-5]$"};
    static AdjPattern labelled = {.pattern = "^(?|#(\\d+) |(\\d+) (?=\\d+(?:st|nd|rd|th) |battery ))"};
    g_autofree char *label = adj_pattern_fetch(&labelled, part->text, 1);
    g_autofree char *value = NULL;
    gsize skipped = label != NULL ? strcspn(part->text, " ") + 1 : 0;
    const char *name = part->text + skipped;

    reader->listed = adj_listed_new(name);
    reader->listed->details[ADJ_DETAIL_LABEL] = g_steal_pointer(&label);
    reader->name_start = part->start + skipped;
    if (adj_detail_recognise(reader->context, name, &value) == ADJ_DETAIL_ARRIVES) {
        reader->listed->kind = ADJ_NAME_REINFORCEMENTS;
        reader->name_start = NULL;
        adj_listed_add(reader->listed, ADJ_DETAIL_ARRIVES, value);
    } else if (!adj_pattern_matches(&year, name) || adj_name_level(name) != ADJ_NO_LEVEL) {
        cut_name(reader, name);
    }
}

/* "Battery B, 4th U.S." and "14th Brooklyn (84th New York)" are names, marks and all. */
static void extend_name(Reader *reader, const Part *part)
{
    AdjListed *listed = reader->listed;
    const char *name_start = reader->name_start;
    AdjNameKind kind = listed->kind;
    g_autofree char *before = g_strndup(name_start, (gsize) (part->start - name_start));

    rename_to(listed, g_strdup(part->text));
    cut_name(reader, part->text);
    gboolean is_prose = listed->kind == ADJ_NAME_REMARK && !adj_name_is_numbered(before);
    rename_to(listed,
              g_strconcat(before, listed->name, part->is_bracketed && strchr(before, '(') ? ")" : "", NULL));
    if (!is_prose && listed->kind != ADJ_NAME_TOTAL)
        listed->kind = kind;
    if (part->is_bracketed)
        reader->name_start = NULL;
}

/* "Brigade: Alder", "Commander: John Alder", "Col. Alder, 1st Brigade" and "Army of the Ohio (Union)" say
 * what they are in two parts. */
static gboolean read_second_name(Reader *reader, const Part *part)
{
    static AdjPattern label = {.pattern = "^(?:side|army|corps|division|brigade)$"};
    AdjListed *listed = reader->listed;
    AdjNameKind kind = adj_name_kind(part->text);
    g_autofree char *person = adj_name_of_commander(listed->name);

    if (listed->kind == ADJ_NAME_LEADER && *person == '\0') {
        rename_to(listed, g_strdup(part->text));
        listed->kind = ADJ_NAME_LEADER;
    } else if (listed->kind == ADJ_NAME_LEADER && kind >= ADJ_NAME_SIDE && kind <= ADJ_NAME_FORMATION) {
        add_commander(listed, person);
        rename_to(listed, g_strdup(part->text));
    } else if (kind == ADJ_NAME_SIDE && listed->kind != ADJ_NAME_FORMATION && listed->kind != ADJ_NAME_UNIT &&
               !adj_listed_has_size(listed)) {
        rename_to(listed, g_strdup(part->text));
    } else if (adj_pattern_matches(&label, listed->name) && !part->is_bracketed && kind != ADJ_NAME_LEADER) {
        gboolean is_side = adj_name_level(listed->name) == ADJ_NO_LEVEL;
        gboolean is_whole = is_side || kind == ADJ_NAME_FORMATION;

        rename_to(listed, is_whole ? g_strdup(part->text) : g_strjoin(" ", part->text, listed->name, NULL));
        if (is_side)
            listed->kind = ADJ_NAME_SIDE;
    } else {
        return FALSE;
    }
    reader->name_start = NULL;
    return TRUE;
}

/* Words that the rules do not know go where the importer will ask about them, if they look like a size or a
 * grade. */
static void add_unknown(AdjListed *listed, const char *text)
{
    static AdjPattern count = {.pattern = "^\\d+(?:$|[ /x×–-])"};
    static AdjPattern one_word = {.pattern = "^\\pL+$"};

    if (adj_pattern_matches(&count, text) && adj_name_is_battery(listed->name))
        adj_listed_add(listed, ADJ_DETAIL_GUNS, text);
    else if (adj_pattern_matches(&count, text) && !adj_listed_has_size(listed) && !is_heading(listed))
        adj_listed_add(listed, ADJ_DETAIL_MEN, text);
    else if (adj_pattern_matches(&one_word, text) && adj_listed_has_size(listed) && !is_heading(listed) &&
             listed->details[ADJ_DETAIL_GRADE] == NULL)
        adj_listed_add(listed, ADJ_DETAIL_GRADE, text);
    else
        adj_listed_add(listed, ADJ_DETAIL_REMARKS, text);
}

static gboolean could_extend_name(const Reader *reader, const char *text)
{
    static AdjPattern count = {.pattern = "^\\d+(?:$|[/x×–-]| (?!u\\.?s\\b))"};

    return reader->name_start != NULL && reader->listed->kind != ADJ_NAME_SIDE &&
           strlen(reader->listed->name) < ADJ_LONGEST_LISTED_NAME && !adj_pattern_matches(&count, text) &&
           !g_unichar_islower(g_utf8_get_char(text));
}

static void read_part(Reader *reader, const Part *part)
{
    static AdjPattern junior = {.pattern = "^(?:jr|sr)\\.?$"};
    AdjListed *listed = reader->listed;
    char **commander = &listed->details[ADJ_DETAIL_COMMANDER];
    gboolean takes_commander = is_heading(listed) && *commander == NULL;

    if (g_ascii_strcasecmp(part->text, "commanding") == 0)
        return;
    if (adj_details_read(reader->context, part->text, listed) || read_second_name(reader, part)) {
        reader->name_start = NULL;
    } else if (*commander != NULL && adj_pattern_matches(&junior, part->text)) {
        g_autofree char *before = *commander;

        *commander = g_strjoin(", ", before, part->text, NULL);
    } else if (adj_name_kind(part->text) == ADJ_NAME_LEADER ||
               (takes_commander && adj_name_could_be_a_person(part->text))) {
        listed->commander_is_a_guess |= takes_commander && adj_name_kind(part->text) != ADJ_NAME_LEADER;
        add_commander(listed, part->text);
        reader->name_start = NULL;
    } else if (could_extend_name(reader, part->text)) {
        extend_name(reader, part);
    } else {
        add_unknown(listed, part->text);
        reader->name_start = NULL;
    }
}

/* As in "Alder's Brigade: 3rd Ohio (400), Bucktails (360)". `next` may be NULL. */
static gboolean starts_another(const Reader *reader, const Part *part, const Part *next)
{
    const AdjListed *listed = reader->listed;

    if (part->is_bracketed || listed->kind == ADJ_NAME_TOTAL ||
        (!is_heading(listed) && !adj_listed_has_size(listed)) ||
        adj_details_read(reader->context, part->text, NULL))
        return FALSE;

    AdjNameKind kind = adj_name_kind(part->text);
    if (kind == ADJ_NAME_UNIT)
        return adj_name_is_numbered(part->text) || g_unichar_isupper(g_utf8_get_char(part->text));
    if (kind == ADJ_NAME_FORMATION)
        return listed->kind != ADJ_NAME_FORMATION ||
               adj_name_level(part->text) > adj_name_level(listed->name);
    return kind == ADJ_NAME_PLAIN && !is_heading(listed) && g_unichar_isupper(g_utf8_get_char(part->text)) &&
           next != NULL && g_ascii_isdigit(*next->text);
}

static AdjListed *finish(AdjListed *listed)
{
    adj_listed_settle(listed);
    if (listed->kind == ADJ_NAME_LEADER) {
        g_autofree char *whole = listed->name;

        listed->name = adj_name_of_commander(whole);
        if (*listed->name == '\0')
            listed->kind = ADJ_NAME_REMARK;
    }
    return listed;
}

GPtrArray *adj_listing_line_read(const AdjContext *context, const char *text)
{
    static AdjPattern sentence = {.pattern =
                                      "^(?:the|an?|if|all|each|this|these|when) .* (?-i:[a-z]{2,})\\.$"};
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify) adj_listed_free);
    g_autoptr(GArray) parts = split(strlen(text) <= ADJ_LONGEST_LISTED_LINE ? text : "");
    const Part *part = (const Part *) parts->data;
    Reader reader = {.context = context};

    if (parts->len == 0 || parts->len > MOST_PARTS || adj_pattern_matches(&sentence, text)) {
        g_ptr_array_add(all, adj_listed_new(""));
        return all;
    }
    begin(&reader, &part[0]);
    for (guint i = 1; i < parts->len; i++) {
        if (reader.listed->kind == ADJ_NAME_REMARK) {
            /* A title may end with the side, and a long name with its size. */
            if (!adj_details_read(context, part[i].text, reader.listed))
                read_second_name(&reader, &part[i]);
        } else if (starts_another(&reader, &part[i], i + 1 < parts->len ? &part[i + 1] : NULL)) {
            g_ptr_array_add(all, finish(reader.listed));
            begin(&reader, &part[i]);
        } else {
            read_part(&reader, &part[i]);
        }
    }
    if (reader.listed->kind == ADJ_NAME_REMARK && adj_name_is_numbered(text) &&
        adj_listed_has_size(reader.listed) && !g_str_has_suffix(text, ".") && strstr(text, "186") == NULL)
        reader.listed->kind = ADJ_NAME_UNIT;
    g_ptr_array_add(all, finish(reader.listed));
    return all;
}
