#include "files/layout/listing-guesses.h"

/* A smaller number beside a brigade may count its regiments or its figures. */
enum { FEWEST_MEN = 100 };

typedef AdjListingEntry Entry;

/* NULL past either end. */
static Entry *line_at(const GPtrArray *lines, guint index)
{
    return index < lines->len ? lines->pdata[index] : NULL;
}

/* The level that a line's own words give it, or ADJ_NO_LEVEL. `entry` may be NULL. */
static int named_level(const Entry *entry)
{
    if (entry == NULL)
        return ADJ_NO_LEVEL;
    if (entry->listed->kind == ADJ_NAME_SIDE || entry->listed->kind == ADJ_NAME_ARMY)
        return ADJ_SIDE;
    return entry->listed->kind == ADJ_NAME_FORMATION ? adj_name_level(entry->listed->name) : ADJ_NO_LEVEL;
}

/* It stands among a brigade's regiments, and is far too small to be the total of those that follow. */
static gboolean is_a_regiment(const GPtrArray *lines, guint index)
{
    const Entry *before = line_at(lines, index - 1);
    const Entry *entry = line_at(lines, index);
    guint64 sum = 0;

    if (entry->size < FEWEST_MEN || named_level(entry) != ADJ_BRIGADE || before == NULL ||
        entry->follows_gap || (before->role != ADJ_ENTRY_UNIT && named_level(before) != ADJ_BRIGADE))
        return FALSE;
    for (const Entry *next; (next = line_at(lines, ++index)) != NULL && named_level(next) == ADJ_NO_LEVEL &&
                            next->size > 0 && adj_depth_compare(next->depth, entry->depth) == 0;)
        sum += next->size;
    return entry->size * 3 < sum * 2;
}

static AdjListingGuess guess_at_name(const GPtrArray *lines, guint index, AdjListingFacts facts)
{
    const Entry *heading = line_at(lines, index - 1);
    const Entry *entry = line_at(lines, index);
    const Entry *next = line_at(lines, index + 1);
    const char *name = entry->listed->name;
    int level = named_level(heading);

    if (level <= ADJ_SIDE || heading->role != ADJ_ENTRY_HEADING || next == NULL || entry->is_in_columns ||
        heading->listed->details[ADJ_DETAIL_COMMANDER] != NULL || adj_listed_has_size(entry->listed) ||
        adj_depth_compare(next->depth, entry->depth) > 0 || !adj_name_could_be_a_person(name))
        return ADJ_GUESS_NONE;
    if (strstr(heading->listed->name, adj_name_surname(name)) != NULL || named_level(next) == level + 1)
        return ADJ_GUESS_COMMANDER;
    return level == ADJ_BRIGADE && facts.needs_sizes ? ADJ_DOUBT_NAME : ADJ_GUESS_NONE;
}

void adj_guess_role(const GPtrArray *lines, guint index, AdjListingFacts facts)
{
    Entry *entry = line_at(lines, index);

    if (entry->role != ADJ_ENTRY_UNDECIDED)
        return;
    entry->guess = is_a_regiment(lines, index) ? ADJ_GUESS_UNIT : guess_at_name(lines, index, facts);
    if (entry->guess == ADJ_GUESS_NONE)
        return;
    entry->role = ADJ_ENTRY_UNIT;
    entry->nearest = line_at(lines, index - 1);
    if (entry->guess == ADJ_GUESS_COMMANDER || (entry->guess == ADJ_DOUBT_NAME && facts.names_are_commanders))
        entry->listed->kind = ADJ_NAME_LEADER;
    else
        entry->listed->kind = ADJ_NAME_UNIT;
}

static gboolean is_artillery(const Entry *entry)
{
    return entry->listed->details[ADJ_DETAIL_GUNS] != NULL || adj_name_is_battery(entry->listed->name);
}

/* Whether nothing but artillery and its officers stands between that line and the end of `formation`. */
static gboolean ends(const GPtrArray *lines, guint index, const Entry *formation)
{
    const Entry *next = line_at(lines, index);

    while (next != NULL && (is_artillery(next) || next->listed->kind == ADJ_NAME_LEADER))
        next = line_at(lines, ++index);
    return next == NULL || (named_level(next) != ADJ_NO_LEVEL && named_level(next) <= formation->level);
}

/* Where an earlier brigade has a battery, or another brigade follows, each brigade plainly has its own. */
gboolean adj_guess_artillery(const GPtrArray *lines, guint index, const AdjListingEntry *heading)
{
    Entry *entry = line_at(lines, index);
    gboolean is_formation = entry->role == ADJ_ENTRY_HEADING;

    if (heading->parent == NULL || heading->parent->level <= ADJ_SIDE ||
        heading->level != (is_formation ? ADJ_DIVISION : ADJ_BRIGADE) ||
        heading->parent->shares_out_artillery || (is_formation && named_level(entry) != ADJ_BRIGADE) ||
        !is_artillery(entry) || is_artillery(heading))
        return FALSE;
    heading->parent->shares_out_artillery = TRUE;
    if (heading->n_units == 0 || adj_depth_compare(entry->depth, heading->depth) != 0 ||
        !ends(lines, index, heading->parent))
        return FALSE;
    entry->guess = ADJ_DOUBT_ARTILLERY;
    entry->nearest = heading;
    return TRUE;
}
