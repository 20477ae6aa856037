#include "files/roster.h"

#include <glib/gi18n-lib.h>

#include "files/input.h"
#include "files/problems.h"
#include "files/roster-army.h"
#include "model/error.h"
#include "model/limits.h"

/* The one that makes the best row of headers. Counting separators would be misled by a title or by names. */
static char choose_separator(const char *text, const AdjContext *context, const char *const *maps)
{
    g_autofree char *separators = adj_table_separators(text);
    char chosen = separators[0];
    guint best = 0;

    for (const char *separator = separators; *separator != '\0'; separator++) {
        g_autoptr(AdjTable) top = adj_table_parse(text, *separator, ADJ_MAX_TITLE_ROWS + 1);
        guint row = 0;
        guint known = adj_columns_find_header(top, context, maps, &row);

        if (known > best) {
            best = known;
            chosen = *separator;
        }
    }
    return chosen;
}

static void add_notices(const AdjTable *table, const AdjColumns *columns, GPtrArray *notices)
{
    g_autofree char *unused = adj_strings_join(columns->unused, ", ");

    if (columns->header_row > 0)
        adj_sentences_add(notices, _("The headers are on line %u. What stands above them is left out."),
                          adj_table_row(table, columns->header_row)->line);
    if (columns->unused->len > 0)
        adj_sentences_add(
            notices,
            ngettext("This column is not used: %s.", "These columns are not used: %s.", columns->unused->len),
            unused);
}

/* A third side is more often a slip in one cell than a third army. */
static void notice_extra_sides(AdjSetup *setup)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(setup->state);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    if (sides->len <= 2)
        return;
    for (guint i = 0; i < sides->len; i++)
        adj_sentences_add(names, "“%s”", adj_record_name(g_ptr_array_index(sides, i)));

    g_autofree char *list = adj_strings_join(names, ", ");
    adj_sentences_add(setup->notices, _("There are more than two sides, so check their spelling: %s."), list);
}

static gboolean load_text(const char *text, const char *const *maps, AdjSetup *setup, GError **error)
{
    char separator = choose_separator(text, &setup->context, maps);
    g_autoptr(AdjTable) table = adj_table_parse(text, separator, ADJ_MAX_TITLE_ROWS + ADJ_MAX_UNITS + 2);
    g_autoptr(AdjColumns) columns = adj_columns_match(table, &setup->context, maps, error);

    if (columns == NULL)
        return FALSE;
    if (table->rows->len - columns->header_row - 1 > ADJ_MAX_UNITS) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."), ADJ_MAX_UNITS);
        return FALSE;
    }
    add_notices(table, columns, setup->notices);
    if (!adj_roster_build(table, columns, setup, error))
        return FALSE;
    notice_extra_sides(setup);
    return TRUE;
}

gboolean adj_roster_load(const char *path, const AdjRosterOptions *options, AdjSetup *setup, GError **error)
{
    g_autoptr(GBytes) bytes = adj_input_read(path, error);

    if (bytes == NULL)
        return FALSE;

    g_autofree char *text = adj_table_decode(bytes, options->encoding, error);
    if (text != NULL && load_text(text, options->maps, setup, error))
        return TRUE;

    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, _("The roster “%s” cannot be used.\n"), name);
    return FALSE;
}
