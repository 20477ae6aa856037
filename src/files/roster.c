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
    return adj_roster_build(table, columns, setup, error);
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
