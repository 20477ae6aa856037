#include "files/layout/listing.h"

#include <glib/gi18n-lib.h>

#include "engine/system.h"
#include "files/layout/listing-entries.h"

/* No regiment on a table has this many figures. */
enum { SURELY_MEN = 100 };

/* In the order of AdjLevel. */
static const char *const level_ids[] = {"side", "corps", "division", "brigade"};

typedef struct {
    const AdjBlock *block;
    AdjTidy *tidy;
    const char *numbers_id; /* what a bare number counts */
} Writer;

static gboolean is_leader(const AdjListingEntry *entry)
{
    return entry->listed->kind == ADJ_NAME_LEADER;
}

/* Bare numbers are men, unless none is too large to be figures. */
static const char *id_for_numbers(const AdjLayoutRequest *request, const GArray *entries)
{
    const AdjListingEntry *example = NULL;

    for (guint i = 0; i < entries->len; i++) {
        const AdjListingEntry *entry = &g_array_index(entries, AdjListingEntry, i);

        if (entry->role != ADJ_ENTRY_UNIT || entry->is_in_columns ||
            entry->listed->details[ADJ_DETAIL_NUMBER] == NULL)
            continue;
        if (entry->size >= SURELY_MEN)
            return "men";
        if (example == NULL)
            example = entry;
    }
    if (example == NULL || !adj_system_has_strengths(request->context->system))
        return "men";

    const char *answer =
        adj_questions_ask(request->questions, ADJ_ASK_SIZE, "figures",
                          _("The list gives “%s” a size of %s. Are its sizes men or figures?"),
                          example->listed->name, example->listed->details[ADJ_DETAIL_NUMBER]);
    return g_str_equal(answer, "men") ? "men" : "strength";
}

/* A side is known by its one word, and a formation that is headed by its general by his surname. The caller
 * frees it. */
static char *formation_name(const AdjListingEntry *heading)
{
    const char *name = heading->listed->name;
    char *side = heading->level == ADJ_SIDE ? adj_name_side(name) : NULL;

    if (side != NULL)
        return side;
    return g_strdup(is_leader(heading) ? adj_name_surname(name) : name);
}

static void set_chain_of_command(const Writer *writer, const AdjListingEntry *entry)
{
    for (const AdjListingEntry *above = entry; above != NULL; above = above->parent) {
        g_autofree char *name = above->level != ADJ_NO_LEVEL ? formation_name(above) : NULL;

        if (name != NULL)
            adj_tidy_set(writer->tidy, level_ids[above->level], name);
    }
}

static void set_details(const Writer *writer, const AdjListingEntry *entry)
{
    static const char *const ids[] = {
        [ADJ_DETAIL_MEN] = "men",       [ADJ_DETAIL_FIGURES] = "strength", [ADJ_DETAIL_STANDS] = "stands",
        [ADJ_DETAIL_GUNS] = "guns",     [ADJ_DETAIL_ARM] = "arm",          [ADJ_DETAIL_GRADE] = "grade",
        [ADJ_DETAIL_WEAPON] = "weapon", [ADJ_DETAIL_RATING] = "rating",    [ADJ_DETAIL_ARRIVES] = "arrives",
        [ADJ_DETAIL_LABEL] = "id",
    };

    if (!entry->is_in_columns)
        adj_tidy_set(writer->tidy, writer->numbers_id, entry->listed->details[ADJ_DETAIL_NUMBER]);
    for (AdjDetail detail = ADJ_DETAIL_MEN; detail < G_N_ELEMENTS(ids); detail++) {
        if (!entry->is_in_columns || entry->listed->details[detail] == NULL)
            adj_tidy_set(writer->tidy, ids[detail], adj_listing_entry_detail(entry, detail));
    }
}

/* An outline's names may stand under no header, or under one such as "Formation". */
static void copy_filled_cells(const Writer *writer, const AdjListingEntry *entry)
{
    guint row = entry->row;
    gboolean has_names = adj_block_column(writer->block, ADJ_ROLE_NAME) >= 0;

    for (guint column = 0; column < adj_table_row(writer->block->table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(writer->block->table, row, column);

        if (*cell == '\0')
            continue;
        if ((int) column != entry->name_column) {
            adj_tidy_set_column(writer->tidy, column, cell);
            continue;
        }

        g_autofree char *name = adj_markup_strip(cell, &(AdjDepth){0});
        if (has_names)
            adj_tidy_set_column(writer->tidy, column, name);
        else
            adj_tidy_set(writer->tidy, "name", name);
    }
}

static void note_unused(const Writer *writer, const AdjListingEntry *entry, AdjLineFate fate,
                        const char *unused)
{
    if (unused == NULL)
        return;

    g_autofree char *reason = g_strdup_printf(_("The words “%s” are not used."), unused);
    adj_tidy_account(writer->tidy, writer->block, entry->row, fate, reason)->is_doubtful = TRUE;
}

static void write_unit(const Writer *writer, const AdjListingEntry *entry)
{
    static AdjPattern train = {.pattern = "\\b(?:train|wagons?)$"};
    const AdjListed *listed = entry->listed;

    adj_tidy_add_row(writer->tidy, writer->block, entry->row);
    set_details(writer, entry);
    if (is_leader(entry) && !adj_listed_has_size(listed))
        adj_tidy_set(writer->tidy, "arm", "leader");
    else if (adj_pattern_matches(&train, listed->name))
        adj_tidy_set(writer->tidy, "arm", "train");
    if (entry->is_in_columns)
        copy_filled_cells(writer, entry);
    else
        adj_tidy_set(writer->tidy, "name", listed->name);
    set_chain_of_command(writer, entry);
    if (entry->is_in_columns)
        return;

    /* A regiment's own colonel is no leader on the table. */
    g_autofree char *unused = NULL;
    if (listed->details[ADJ_DETAIL_COMMANDER] != NULL)
        unused =
            g_strjoin("; ", listed->details[ADJ_DETAIL_COMMANDER], listed->details[ADJ_DETAIL_REMARKS], NULL);
    note_unused(writer, entry, ADJ_LINE_ROWS, unused != NULL ? unused : listed->details[ADJ_DETAIL_REMARKS]);
}

static void write_commander(const Writer *writer, const AdjListingEntry *heading)
{
    const AdjListed *listed = heading->listed;
    const char *name = is_leader(heading) ? listed->name : listed->details[ADJ_DETAIL_COMMANDER];

    if (name == NULL)
        return;
    adj_tidy_add_row(writer->tidy, writer->block, heading->row);
    adj_tidy_set(writer->tidy, "name", name);
    adj_tidy_set(writer->tidy, "arm", "leader");
    adj_tidy_set(writer->tidy, "rating", listed->details[ADJ_DETAIL_RATING]);
    adj_tidy_set(writer->tidy, "arrives", adj_listing_entry_detail(heading, ADJ_DETAIL_ARRIVES));
    set_chain_of_command(writer, heading);
}

static void doubt_total(const Writer *writer, const AdjListingEntry *entry, AdjLineFate fate)
{
    g_autofree char *reason = g_strdup_printf(_("It gives a total of %u, but the units come to %u."),
                                              (guint) entry->size, (guint) MIN(entry->sum, G_MAXUINT));

    adj_tidy_account(writer->tidy, writer->block, entry->row, fate, reason)->is_doubtful = TRUE;
}

static void leave_out(const Writer *writer, const AdjListingEntry *entry, const char *reason)
{
    adj_tidy_account(writer->tidy, writer->block, entry->row, ADJ_LINE_LEFT_OUT, reason);
}

static void write_heading(const Writer *writer, const AdjListingEntry *entry)
{
    static const char *const headings[] = {N_("It heads a side."), N_("It heads a corps."),
                                           N_("It heads a division."), N_("It heads a brigade.")};
    const AdjListed *listed = entry->listed;
    gboolean has_commander = is_leader(entry) || listed->details[ADJ_DETAIL_COMMANDER] != NULL;

    if (entry->n_units == 0 && entry->n_leaders == 0 && (!has_commander || entry->level == ADJ_NO_LEVEL)) {
        leave_out(writer, entry, _("No units are listed under it."));
        return;
    }
    write_commander(writer, entry);
    if (entry->level != ADJ_NO_LEVEL)
        adj_tidy_account(writer->tidy, writer->block, entry->row, ADJ_LINE_FORMATION,
                         _(headings[entry->level]));
    else
        adj_tidy_account(writer->tidy, writer->block, entry->row, ADJ_LINE_FORMATION,
                         _("It makes no formation, so its units belong to the one above."))
            ->is_doubtful = listed->kind != ADJ_NAME_REINFORCEMENTS;
    if (entry->disagrees)
        doubt_total(writer, entry, ADJ_LINE_FORMATION);
    else
        note_unused(writer, entry, ADJ_LINE_FORMATION, listed->details[ADJ_DETAIL_REMARKS]);
}

/* The caller frees it. NULL if nothing was guessed. */
static char *describe_guess(const AdjListingEntry *entry)
{
    const AdjListed *listed = entry->listed;
    const char *commander = listed->commander_is_a_guess ? listed->details[ADJ_DETAIL_COMMANDER] : NULL;

    if (entry->guess == ADJ_GUESS_SIDE)
        return g_strdup_printf(_("Nothing else names the sides, so “%s” is taken to be one."), listed->name);
    if (entry->guess == ADJ_GUESS_UNIT)
        return g_strdup_printf(_("“%s” is taken to be a unit, since it is too small to hold those below it."),
                               listed->name);
    if (entry->guess == ADJ_GUESS_COMMANDER ||
        (commander != NULL && entry->role == ADJ_ENTRY_HEADING && entry->n_units > 0))
        return g_strdup_printf(_("“%1$s” is taken to be the commander of “%2$s”."),
                               commander != NULL ? commander : listed->name,
                               commander != NULL ? listed->name : entry->nearest->listed->name);
    return NULL;
}

/* It follows the line's own account, and keeps whatever warning that has. */
static void note_guess(const Writer *writer, const AdjListingEntry *entry)
{
    g_autofree char *guess = describe_guess(entry);

    if (guess != NULL)
        adj_tidy_add_doubt(writer->tidy, writer->block, entry->row, guess);
}

static void ask_about(AdjQuestions *questions, const AdjListingEntry *entry)
{
    if (entry->guess == ADJ_DOUBT_NAME)
        adj_questions_ask(
            questions, ADJ_ASK_NAMES, "commanders",
            _("“%1$s” stands under “%2$s” with no rank and no size. Is it a commander or a unit?"),
            entry->listed->name, entry->nearest->listed->name);
    else if (entry->guess == ADJ_DOUBT_ARTILLERY)
        adj_questions_ask(questions, ADJ_ASK_ARTILLERY, "higher",
                          _("Does “%1$s” belong to “%2$s”, which is listed above it, or directly to “%3$s”?"),
                          entry->listed->name, entry->nearest->listed->name,
                          entry->nearest->parent->listed->name);
}

/* `is_first` of its line, which has one item in the ledger. */
static void write_entry(const Writer *writer, const AdjListingEntry *entry, gboolean is_first)
{
    if (entry->role == ADJ_ENTRY_UNIT)
        write_unit(writer, entry);
    else if (entry->role == ADJ_ENTRY_HEADING)
        write_heading(writer, entry);
    else if (entry->role == ADJ_ENTRY_TOTAL && entry->disagrees)
        doubt_total(writer, entry, ADJ_LINE_LEFT_OUT);
    else if (entry->role == ADJ_ENTRY_TOTAL)
        leave_out(writer, entry, _("It is a total."));
    else if (is_first)
        leave_out(writer, entry, _("It names no unit or formation."));
}

/* Any text has lines that could be names. A list has a unit with a size, or one under a heading that says
 * what it is. */
static gboolean lists_units(const GArray *entries)
{
    for (guint i = 0; i < entries->len; i++) {
        const AdjListingEntry *entry = &g_array_index(entries, AdjListingEntry, i);

        if (entry->role == ADJ_ENTRY_UNIT && entry->listed->kind != ADJ_NAME_PLAIN &&
            adj_listed_has_size(entry->listed))
            return TRUE;
        if (entry->role == ADJ_ENTRY_HEADING && entry->n_units > 0 && entry->listed->kind != ADJ_NAME_PLAIN)
            return TRUE;
    }
    return FALSE;
}

/* Rows such as "Union, Alder, 3rd Ohio, 400" are a table that lacks its headers, and its columns would be a
 * guess. */
static gboolean repeats_its_side(const GArray *entries)
{
    const AdjListingEntry *last = NULL;

    for (guint i = 0; i + 1 < entries->len; i++) {
        const AdjListingEntry *entry = &g_array_index(entries, AdjListingEntry, i);

        if (entry->listed->kind != ADJ_NAME_SIDE || entry[1].row != entry->row)
            continue;
        if (last != NULL && last->row + 1 == entry->row &&
            g_str_equal(last->listed->name, entry->listed->name))
            return TRUE;
        last = entry;
    }
    return FALSE;
}

gboolean adj_listing_read(const AdjLayoutRequest *request, const AdjBlock *block, AdjTidy *tidy)
{
    AdjListingFacts facts = {
        .needs_sizes = adj_system_has_strengths(request->context->system),
        .has_side = block->levels[ADJ_SIDE] != NULL || request->has_default[ADJ_SIDE],
        .names_are_commanders = g_strcmp0(request->questions->answers.values[ADJ_ASK_NAMES], "units") != 0,
        .artillery_is_higher = g_strcmp0(request->questions->answers.values[ADJ_ASK_ARTILLERY], "above") != 0,
    };

    if (block->headers != NULL && !adj_listing_has_headings(block, facts.needs_sizes))
        return FALSE;

    g_autoptr(GArray) entries = adj_listing_entries(request->context, block);
    for (guint i = 0; i < entries->len; i++) {
        AdjListingEntry *entry = &g_array_index(entries, AdjListingEntry, i);

        if (adj_tidy_is_taken(tidy, block, entry->row))
            entry->role = ADJ_ENTRY_UNIT;
    }
    adj_listing_chain(entries, facts);
    if (block->headers == NULL && (!lists_units(entries) || repeats_its_side(entries)))
        return FALSE;

    Writer writer = {block, tidy, id_for_numbers(request, entries)};
    for (guint i = 0; i < entries->len; i++) {
        const AdjListingEntry *entry = &g_array_index(entries, AdjListingEntry, i);

        write_entry(&writer, entry, i == 0 || entry[-1].row != entry->row);
        note_guess(&writer, entry);
        ask_about(request->questions, entry);
    }
    return TRUE;
}
