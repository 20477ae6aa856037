/* A general for each formation that has none. He is named as the roster names him, or else after his
 * command: nobody is invented. Like all the armies' own names, these are English. */
#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "files/roster/supply.h"
#include "model/limits.h"
#include "model/text.h"

enum { LONGEST_NAME = 100 };

#define COMMANDS "corps|wing|division|div|brigade|bde|battalion"

static const char *const level_words[] = {"Army", "Corps", "Division", "Brigade"};

/* Of a column that names commanders, squeezed; and of those that say at which level. */
static const char *const offices[] = {"commander", "commandedby", "cmdr", "cdr", "general", "leader"};
static const char *const level_prefixes[] = {"army side", "corps", "division divisional div",
                                             "brigade bde brig"};

typedef struct {
    AdjRosterPreview *preview;
    GHashTable *names; /* from a formation's branch to its commander's name, interned */
    GArray *columns;   /* guint: those that gave the names */
} Staff;

/* What a header has before its word for a commander; NULL if it has no such word. The caller frees it. */
static char *before_office(const char *header)
{
    g_autofree char *squeezed = adj_text_squeeze(header);

    for (guint i = 0; i < G_N_ELEMENTS(offices); i++) {
        if (g_str_has_suffix(squeezed, offices[i]))
            return g_strndup(squeezed, strlen(squeezed) - strlen(offices[i]));
    }
    return NULL;
}

/* The formation of a row whose commander the column names: the lowest, unless the header gives a level. */
static AdjBranch *commanded(const AdjBranch *row, const char *prefix)
{
    for (AdjLevel level = ADJ_SIDE; *prefix != '\0' && level <= ADJ_BRIGADE; level++) {
        if (!adj_text_lists(level_prefixes[level], prefix))
            continue;

        AdjBranch *above = row->parent;
        while (above->parent != NULL && above->level != level)
            above = above->parent;
        return above;
    }
    return row->parent;
}

static gboolean has_letter(const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_a_name(const char *cell)
{
    g_autofree char *squeezed = adj_text_squeeze(cell);

    return has_letter(cell) && !adj_text_lists("na none unknown yes no", squeezed);
}

/* A column that differs within a formation names the regiments' own colonels, and is of no use. */
static void read_column(Staff *staff, guint column, const char *prefix)
{
    const AdjRosterPreview *preview = staff->preview;
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    gpointer formation = NULL;
    gpointer name = NULL;

    for (guint i = 0; i < preview->outline->rows->len; i++) {
        const AdjBranch *row = preview->outline->rows->pdata[i];
        const char *cell = adj_table_cell(preview->table, row->row, column);

        if (!is_a_name(cell))
            continue;
        formation = commanded(row, prefix);
        name = g_hash_table_lookup(names, formation);
        if (name != NULL && !g_str_equal(name, cell))
            return;
        g_hash_table_insert(names, formation, ADJ_BORROWED(cell));
    }
    for (g_hash_table_iter_init(&iter, names); g_hash_table_iter_next(&iter, &formation, &name);)
        g_hash_table_insert(staff->names, formation, name);
    if (g_hash_table_size(names) > 0)
        g_array_append_val(staff->columns, column);
}

static void read_columns(Staff *staff)
{
    const AdjColumns *columns = staff->preview->columns;

    for (guint column = 0; column < columns->width; column++) {
        g_autofree char *prefix = before_office(adj_table_cell(staff->preview->table, 0, column));

        if (prefix != NULL && adj_columns_binding_of(columns, column) == NULL)
            read_column(staff, column, prefix);
    }
}

static gboolean has_leader(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) leaders = adj_state_referrers(state, formation->key, ADJ_WHO_LEADER, ADJ_PARENT);

    return leaders->len > 0;
}

/* A side's generals are those of its formations, unless it has no formations or its own is named. */
static gboolean needs_general(const Staff *staff, const AdjBranch *branch)
{
    const AdjSetup *setup = staff->preview->setup;
    const AdjRecord *formation = adj_state_get(setup->state, branch->key);

    if (formation == NULL || has_leader(setup->state, formation) ||
        adj_state_count_under(setup->state, branch->key, ADJ_WHO_TROOPS) == 0)
        return FALSE;

    const AdjRecord *joined = adj_roster_joins(setup, formation);
    if (joined != NULL)
        return branch->level != ADJ_SIDE && !has_leader(setup->reinforces, joined);
    return branch->level != ADJ_SIDE || g_hash_table_contains(staff->names, branch) ||
           adj_state_count_under(setup->state, branch->key, ADJ_WHO_FORMATION) == 0;
}

/* "Alder's Brigade" is Alder's. "Alder" alone might as well be "Iron", and stays the formation's name. */
static char *name_of_general(const Staff *staff, const AdjBranch *formation)
{
    const char *given = g_hash_table_lookup(staff->names, formation);

    if (given != NULL)
        return adj_text_abridge(given, LONGEST_NAME);

    g_autofree char *spaced = g_strdelimit(adj_text_abridge(formation->name, LONGEST_NAME), "_", ' ');
    g_autofree char *name = adj_text_clean(spaced);
    g_auto(GStrv) owner = g_regex_split_simple(
        "^([^0-9(),]+?)(?:['’]s|(?<=s)['’]) .*\\b(?:" COMMANDS ")\\.?$", name, G_REGEX_CASELESS, 0);
    if (g_strv_length(owner) > 1)
        return g_strdup(owner[1]);
    if (formation->level == ADJ_SIDE ||
        g_regex_match_simple("\\b(" COMMANDS "|artillery|reserve)\\b", name, G_REGEX_CASELESS, 0))
        return g_strdup_printf("%s commander", name);
    return g_strdup_printf("%s %s commander", name, level_words[formation->level]);
}

/* He comes on with the first of his troops, and is played by their player if they have but one. */
static void enlist_general(AdjSetup *setup, AdjKey formation, const char *name)
{
    g_autoptr(GPtrArray) troops =
        adj_army_members(setup->state, adj_state_get(setup->state, formation), ADJ_WHO_TROOPS);
    const AdjRecord *first = adj_records_get(troops, 0);
    AdjValue player = adj_record_get(first, ADJ_UNIT_PLAYER);

    for (guint i = 1; i < troops->len; i++) {
        const AdjRecord *unit = adj_records_get(troops, i);

        if (adj_record_int(unit, ADJ_UNIT_ARRIVES) < adj_record_int(first, ADJ_UNIT_ARRIVES))
            first = unit;
        if (!adj_value_equal(player, adj_record_get(unit, ADJ_UNIT_PLAYER)))
            player = ADJ_NONE;
    }

    AdjValue arrives = adj_record_get(first, ADJ_UNIT_ARRIVES);
    AdjKey general = adj_setup_unit(setup, formation, ADJ_LEADER, name, NULL);
    adj_state_set(setup->state, general, ADJ_UNIT_ARRIVES, arrives);
    adj_state_set(setup->state, general, ADJ_UNIT_PLAYER, player);
}

static gboolean offer(const Staff *staff, const GPtrArray *formations)
{
    g_autofree char *example = name_of_general(staff, formations->pdata[0]);

    return adj_questions_offer(staff->preview->questions, ADJ_OFFER_GENERALS,
                               ngettext("Add a general to the %u formation that has none: “%s”",
                                        "Add generals to the %u formations that have none, such as “%s”",
                                        formations->len),
                               formations->len, example);
}

void adj_roster_offer_generals(AdjRosterPreview *preview)
{
    AdjSetup *setup = preview->setup;
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) formations = g_ptr_array_new();
    Staff staff = {preview, names, columns};

    read_columns(&staff);
    for (guint i = 0; i < preview->outline->formations->len; i++) {
        if (needs_general(&staff, preview->outline->formations->pdata[i]))
            g_ptr_array_add(formations, preview->outline->formations->pdata[i]);
    }
    if (formations->len == 0 || !offer(&staff, formations))
        return;
    if (setup->n_units + formations->len > ADJ_MAX_UNITS) {
        adj_roster_problems_add(
            preview->problems, _("With generals there would be more than the %d units that a game can have."),
            ADJ_MAX_UNITS);
        return;
    }
    for (guint i = 0; i < formations->len; i++) {
        const AdjBranch *formation = formations->pdata[i];
        g_autofree char *name = name_of_general(&staff, formation);

        enlist_general(setup, formation->key, name);
    }
    for (guint i = 0; i < columns->len; i++)
        preview->columns->names_generals[g_array_index(columns, guint, i)] = TRUE;
    if (preview->import->is_on_show)
        return;
    adj_sentences_add(setup->notices,
                      ngettext("%u general was added, for a formation that had none.",
                               "%u generals were added, for formations that had none.", formations->len),
                      formations->len);
}
