#include "files/layout/listing-chain.h"

#include "files/layout/listing-guesses.h"

/* Far more than there are levels. It bounds the work on each line. */
enum { DEEPEST = 16 };

typedef AdjListingEntry Entry;

typedef struct {
    GPtrArray *lines; /* Entry: all but totals and remarks */
    AdjListingFacts facts;
    gboolean names_levels; /* some heading says "Brigade" or the like */
    gboolean names_sides;
    Entry *open[DEEPEST]; /* the headings in force, the outermost first */
    guint n_open;
} Chain;

/* NULL past either end. */
static Entry *line_at(const Chain *chain, guint index)
{
    return index < chain->lines->len ? chain->lines->pdata[index] : NULL;
}

static AdjNameKind kind_of(const Entry *entry)
{
    return entry->listed->kind;
}

static gboolean is_a_side(const Entry *entry)
{
    return kind_of(entry) == ADJ_NAME_SIDE || kind_of(entry) == ADJ_NAME_ARMY;
}

static gboolean says_its_level(const Entry *entry)
{
    return is_a_side(entry) || kind_of(entry) == ADJ_NAME_FORMATION || kind_of(entry) == ADJ_NAME_TROOPS_OF;
}

static int level_by_words(const Entry *entry)
{
    if (entry->level != ADJ_NO_LEVEL)
        return entry->level;
    if (is_a_side(entry))
        return ADJ_SIDE;
    if (kind_of(entry) == ADJ_NAME_TROOPS_OF)
        return ADJ_BRIGADE;
    return kind_of(entry) == ADJ_NAME_FORMATION ? adj_name_level(entry->listed->name) : ADJ_NO_LEVEL;
}

/* Where the rules' units are brigades, a brigade with nothing under it is a unit. */
static gboolean formation_is_heading(const Chain *chain, const Entry *entry, const Entry *next)
{
    if (!adj_listed_has_size(entry->listed) &&
        (chain->facts.needs_sizes || level_by_words(entry) != ADJ_BRIGADE))
        return TRUE;
    if (next == NULL || adj_depth_is_indented(entry->depth, next->depth))
        return FALSE;
    if (says_its_level(next))
        return level_by_words(next) > level_by_words(entry);
    /* Among brigades that are units, a battery is their fellow. */
    return adj_depth_compare(next->depth, entry->depth) > 0 || !adj_name_is_battery(next->listed->name) ||
           adj_name_is_battery(entry->listed->name);
}

/* A general's name heads the units that are set in under it, unless he is the commander of the heading above.
 */
static gboolean leader_is_heading(const Entry *before, const Entry *entry, const Entry *next)
{
    if (next == NULL || adj_depth_compare(next->depth, entry->depth) <= 0)
        return FALSE;
    if (before == NULL || before->role != ADJ_ENTRY_HEADING)
        return TRUE;
    if (says_its_level(next) || level_by_words(before) == ADJ_BRIGADE)
        return FALSE;
    return adj_depth_is_indented(next->depth, entry->depth) || adj_depth_is_prominent(entry->depth) ||
           is_a_side(before);
}

static gboolean is_heading(const Chain *chain, guint index)
{
    static AdjPattern group = {.pattern = "^(?:reserve |horse )?(?:infantry|cavalry|artillery)(?: reserve)?$|"
                                          "^\\D.*\\b(?:artillery battalion|batteries)$"};
    const Entry *before = line_at(chain, index - 1);
    const Entry *entry = line_at(chain, index);
    const Entry *next = line_at(chain, index + 1);
    int step = next != NULL ? adj_depth_compare(next->depth, entry->depth) : -1;

    if (is_a_side(entry) || kind_of(entry) == ADJ_NAME_REINFORCEMENTS)
        return TRUE;
    if (says_its_level(entry))
        return formation_is_heading(chain, entry, next);
    if (kind_of(entry) == ADJ_NAME_LEADER)
        return leader_is_heading(before, entry, next);
    if (adj_listed_has_size(entry->listed))
        return kind_of(entry) == ADJ_NAME_PLAIN && step > 0 && !next->follows_gap && !says_its_level(next);
    if (step > 0 || adj_pattern_matches(&group, entry->listed->name))
        return TRUE;
    if (kind_of(entry) == ADJ_NAME_UNIT)
        return FALSE;

    /* A bare name among regiments is more likely one of them that lacks its size, and so a problem. */
    gboolean follows_unit = before != NULL && before->role == ADJ_ENTRY_UNIT && !entry->follows_gap &&
                            adj_depth_compare(entry->depth, before->depth) >= 0;
    gboolean is_set_in = before != NULL && adj_depth_compare(entry->depth, before->depth) > 0;
    gboolean opens_brigade = before != NULL && before->role == ADJ_ENTRY_HEADING &&
                             level_by_words(before) == ADJ_BRIGADE && !entry->follows_gap;
    if (opens_brigade || (follows_unit && (chain->names_levels || !chain->facts.needs_sizes || step < 0)))
        return FALSE;
    return chain->facts.needs_sizes ? !(is_set_in && step < 0) : !is_set_in && next != NULL;
}

static Entry *innermost(const Chain *chain)
{
    return chain->n_open > 0 ? chain->open[chain->n_open - 1] : NULL;
}

/* A heading whose lines are set in ends at the first line that is not. Headings are compared with headings,
 * since a list may set in its units alone. */
static gboolean ends_by_depth(const Entry *heading, const Entry *entry)
{
    const Entry *sample = entry->role == ADJ_ENTRY_HEADING ? heading->first_heading : heading->first_child;

    if (heading->level == ADJ_SIDE && is_a_side(heading))
        return FALSE;
    if (adj_depth_is_indented(heading->depth, entry->depth))
        return TRUE;
    return sample != NULL && adj_depth_compare(sample->depth, heading->depth) > 0 &&
           adj_depth_compare(entry->depth, heading->depth) <= 0;
}

static void close_by_depth(Chain *chain, const Entry *entry)
{
    while (chain->n_open > 0 && ends_by_depth(innermost(chain), entry))
        chain->n_open--;
}

static void close_from_level(Chain *chain, int level)
{
    for (guint i = 0; i < chain->n_open; i++) {
        if (chain->open[i]->level >= level)
            chain->n_open = i;
    }
}

/* Of headings that do not say their level, and stand alike, as many end as here begin. */
static void close_for_plain_heading(Chain *chain, guint index)
{
    const Entry *entry = line_at(chain, index);
    guint n_beginning = 1;

    for (const Entry *next; n_beginning < DEEPEST && (next = line_at(chain, index + n_beginning)) != NULL &&
                            next->role == ADJ_ENTRY_HEADING && !is_a_side(next) &&
                            adj_depth_compare(next->depth, entry->depth) == 0;)
        n_beginning++;
    while (chain->n_open > 0 && n_beginning > 0) {
        const Entry *heading = innermost(chain);
        int step = adj_depth_compare(entry->depth, heading->depth);

        if (heading->level == ADJ_SIDE || step > 0 || (step == 0 && heading->n_units == 0))
            return;
        chain->n_open--;
        n_beginning -= step == 0;
    }
}

/* An army is a side, unless it is listed under one. */
static gboolean army_has_a_side(const Chain *chain, const Entry *army)
{
    const Entry *side = chain->n_open > 0 ? chain->open[0] : NULL;

    if (side == NULL || kind_of(side) != ADJ_NAME_SIDE)
        return FALSE;
    return side->first_heading == NULL ? side->n_units == 0
                                       : kind_of(side->first_heading) == ADJ_NAME_ARMY ||
                                             adj_depth_compare(army->depth, side->depth) > 0;
}

static void close_for_heading(Chain *chain, guint index)
{
    Entry *entry = line_at(chain, index);

    entry->level = level_by_words(entry);
    if (kind_of(entry) == ADJ_NAME_ARMY && army_has_a_side(chain, entry)) {
        entry->level = ADJ_NO_LEVEL;
        chain->n_open = 1;
        return;
    }
    if (entry->level == ADJ_SIDE) {
        chain->n_open = 0;
        return;
    }
    close_by_depth(chain, entry);
    if (kind_of(entry) == ADJ_NAME_REINFORCEMENTS) {
        while (chain->n_open > 0 && innermost(chain)->level != ADJ_SIDE &&
               adj_depth_compare(entry->depth, innermost(chain)->depth) <= 0)
            chain->n_open--;
    } else if (kind_of(entry) == ADJ_NAME_TROOPS_OF) {
        close_from_level(chain, adj_name_level(entry->listed->name) + 1);
    } else if (entry->level != ADJ_NO_LEVEL) {
        close_from_level(chain, entry->level);
    } else {
        close_for_plain_heading(chain, index);
    }

    /* "Artillery", with its batteries, is no parent of the brigade that follows it. */
    while (entry->level != ADJ_NO_LEVEL && chain->n_open > 0 && innermost(chain)->level == ADJ_NO_LEVEL &&
           innermost(chain)->first_heading == NULL && innermost(chain)->n_units > 0 &&
           adj_depth_compare(entry->depth, innermost(chain)->depth) <= 0)
        chain->n_open--;
}

/* A commander who has a line of his own is not made a second time from his heading. */
static void drop_repeated_commander(const Entry *leader)
{
    char **commander = &leader->parent->listed->details[ADJ_DETAIL_COMMANDER];

    if (*commander != NULL &&
        g_str_equal(adj_name_surname(*commander), adj_name_surname(leader->listed->name)))
        g_clear_pointer(commander, g_free);
}

static void place(Chain *chain, guint index)
{
    Entry *entry = line_at(chain, index);
    gboolean is_leader = kind_of(entry) == ADJ_NAME_LEADER;

    if (entry->role == ADJ_ENTRY_HEADING)
        close_for_heading(chain, index);
    else
        close_by_depth(chain, entry);
    if (chain->n_open > 0 && adj_guess_artillery(chain->lines, index, innermost(chain)) &&
        chain->facts.artillery_is_higher)
        chain->n_open--;
    entry->parent = innermost(chain);
    if (entry->parent != NULL && entry->parent->first_child == NULL &&
        (!is_leader || entry->role == ADJ_ENTRY_HEADING))
        entry->parent->first_child = entry;
    if (entry->role == ADJ_ENTRY_HEADING) {
        if (entry->parent != NULL && entry->parent->first_heading == NULL)
            entry->parent->first_heading = entry;
        if (chain->n_open < DEEPEST)
            chain->open[chain->n_open++] = entry;
        return;
    }
    if (is_leader && entry->parent != NULL)
        drop_repeated_commander(entry);
    for (Entry *above = entry->parent; above != NULL; above = above->parent) {
        if (is_leader)
            above->n_leaders++;
        else
            above->n_units++;
        above->sum += entry->size;
    }
}

static gboolean needs_a_level(const Entry *entry)
{
    return entry->role == ADJ_ENTRY_HEADING && entry->level == ADJ_NO_LEVEL && entry->n_units > 0 &&
           kind_of(entry) != ADJ_NAME_REINFORCEMENTS;
}

/* Where nothing else names the sides, two outermost headings do. */
static void find_sides(const Chain *chain)
{
    Entry *outermost[2];
    guint count = 0;

    for (guint i = 0; i < chain->lines->len; i++) {
        Entry *entry = line_at(chain, i);

        if (entry->parent != NULL || entry->n_units == 0)
            continue;
        if (!needs_a_level(entry) || count == G_N_ELEMENTS(outermost))
            return;
        outermost[count++] = entry;
    }
    for (guint i = 0; count == G_N_ELEMENTS(outermost) && i < count; i++) {
        outermost[i]->level = ADJ_SIDE;
        outermost[i]->guess = ADJ_GUESS_SIDE;
    }
}

/* A heading that does not say its level has the one above the highest under it, if that is free. */
static void give_levels(const Chain *chain)
{
    for (guint i = chain->lines->len; i > 0; i--) {
        Entry *entry = line_at(chain, i - 1);
        int outer = ADJ_SIDE;

        for (const Entry *above = entry->parent; above != NULL; above = above->parent)
            outer = MAX(outer, above->level);
        if (needs_a_level(entry) && entry->highest_below - 1 > outer)
            entry->level = entry->highest_below - 1;
        if (entry->parent != NULL && entry->n_units > 0) {
            int highest = entry->level != ADJ_NO_LEVEL ? entry->level : entry->highest_below;

            entry->parent->highest_below = MIN(entry->parent->highest_below, highest);
        }
    }
}

/* A total may be of any formation that the unit before it is in, or of the whole list so far. */
static void check_total(Entry *total, const Entry *last, guint64 all)
{
    total->sum = last != NULL && last->parent != NULL ? last->parent->sum : all;
    total->disagrees = total->size > 0 && total->size != all && total->sum > 0;
    for (const Entry *above = last; above != NULL; above = above->parent) {
        if (above->sum == total->size)
            total->disagrees = FALSE;
    }
}

static void check_totals(GArray *entries)
{
    const Entry *last = NULL;
    guint64 all = 0;

    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);

        if (entry->role == ADJ_ENTRY_TOTAL)
            check_total(entry, last, all);
        else if (entry->role == ADJ_ENTRY_HEADING)
            entry->disagrees = entry->size > 0 && entry->sum > 0 && entry->size != entry->sum;
        else if (entry->role == ADJ_ENTRY_UNIT)
            all += entry->size;
        if (entry->role == ADJ_ENTRY_HEADING || entry->role == ADJ_ENTRY_UNIT)
            last = entry;
    }
}

void adj_listing_chain(GArray *entries, AdjListingFacts facts)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    Chain chain = {.lines = lines, .facts = facts};

    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);

        entry->highest_below = ADJ_BRIGADE + 1;
        if (entry->role == ADJ_ENTRY_UNDECIDED && kind_of(entry) == ADJ_NAME_TOTAL)
            entry->role = ADJ_ENTRY_TOTAL;
        else if (entry->role == ADJ_ENTRY_UNDECIDED && kind_of(entry) == ADJ_NAME_REMARK)
            entry->role = ADJ_ENTRY_REMARK;
        if (entry->role == ADJ_ENTRY_TOTAL || entry->role == ADJ_ENTRY_REMARK)
            continue;
        g_ptr_array_add(lines, entry);
        chain.names_sides = chain.names_sides || is_a_side(entry);
        chain.names_levels = chain.names_levels || level_by_words(entry) == ADJ_BRIGADE;
    }
    for (guint i = 0; i < lines->len; i++) {
        adj_guess_role(lines, i, facts);
        if (line_at(&chain, i)->role == ADJ_ENTRY_UNDECIDED)
            line_at(&chain, i)->role = is_heading(&chain, i) ? ADJ_ENTRY_HEADING : ADJ_ENTRY_UNIT;
    }
    for (guint i = 0; i < lines->len; i++)
        place(&chain, i);
    if (!facts.has_side && !chain.names_sides)
        find_sides(&chain);
    give_levels(&chain);
    check_totals(entries);
}

static gboolean inherits(const Entry *entry, AdjDetail detail)
{
    static AdjPattern says_its_arm = {.pattern = "\\b(?:infantry|inf|cavalry|cav)\\b"};
    const AdjListed *listed = entry->listed;

    if (detail == ADJ_DETAIL_ARRIVES)
        return TRUE;
    if (kind_of(entry) == ADJ_NAME_LEADER)
        return FALSE;
    if (detail != ADJ_DETAIL_WEAPON && detail != ADJ_DETAIL_ARM)
        return detail == ADJ_DETAIL_GRADE;
    if (listed->details[ADJ_DETAIL_GUNS] != NULL || adj_name_is_battery(listed->name))
        return FALSE;
    return detail == ADJ_DETAIL_WEAPON || !adj_pattern_matches(&says_its_arm, listed->name);
}

const char *adj_listing_entry_detail(const AdjListingEntry *entry, AdjDetail detail)
{
    static AdjPattern mounted = {.pattern = "\\bcav(?:alry)?\\b"};
    const char *own = entry->listed->details[detail];

    if (own != NULL || !inherits(entry, detail))
        return own;
    for (const Entry *above = entry->parent; above != NULL; above = above->parent) {
        if (above->listed->details[detail] != NULL)
            return above->listed->details[detail];
        if (detail == ADJ_DETAIL_ARM && adj_pattern_matches(&mounted, above->listed->name))
            return "cavalry";
    }
    return NULL;
}
