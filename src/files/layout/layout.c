#include "files/layout/layout.h"

#include <glib/gi18n-lib.h>

#include "files/layout/listing-words.h"
#include "files/layout/markdown.h"
#include "files/layout/source.h"
#include "files/layout/stack.h"
#include "files/problems.h"
#include "files/workbook/workbook.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"
#include "model/value.h"

/* Far more than any title and headers take. */
enum { TOP_BYTES = 1024 * 1024 };
/* Enough for a heading of every level above every unit. */
enum { MOST_LINES = 5 * ADJ_MAX_UNITS };
enum { NO_SEPARATOR = '\0' };

/* One file, while its sheets are read. */
typedef struct {
    AdjLayout *layout;
    const char *name;   /* or NULL, if it was pasted */
    AdjLinePlace place; /* of its first sheet */
    GPtrArray *sheets;  /* AdjTable */
} File;

/* With no headers to go by, a comma is a separator only if it marks an empty cell. */
static char separator_of_a_list(const char *text, const char *separators)
{
    for (const char *separator = separators; *separator != '\0'; separator++) {
        const char at_start[] = {'\n', *separator, '\0'};
        const char doubled[] = {*separator, *separator, '\0'};

        if (*separator != '\t' && (strstr(text, at_start) != NULL || strstr(text, doubled) != NULL))
            return *separator;
    }
    return separators[1] == '\0' ? separators[0] : NO_SEPARATOR;
}

/* The one that makes the best row of headers. Counting separators would be misled by a title or by names. */
static char choose_separator(AdjLayout *layout, const char *text)
{
    g_autofree char *separators = adj_table_separators(text);
    g_autofree char *start = g_utf8_make_valid(text, (gssize) MIN(strlen(text), TOP_BYTES));
    char chosen = separators[0];
    AdjBestHeader best = {0};

    for (const char *separator = separators; *separator != '\0'; separator++) {
        g_autoptr(AdjTable) top = adj_table_parse(start, *separator, ADJ_MAX_TITLE_ROWS + 1);
        AdjBestHeader found = adj_header_find_best(layout, top);

        if (found.score > best.score && (found.is_likely || adj_table_n_filled(top, found.row) > 1)) {
            best = found;
            chosen = *separator;
        }
    }
    if (best.is_likely || (best.score > 0 && best.row == 0))
        return chosen;
    return separator_of_a_list(start, separators);
}

static AdjTable *parse_text(AdjLayout *layout, const char *text)
{
    if (adj_markdown_has_table(text))
        return adj_markdown_parse(text, MOST_LINES + 1);

    char separator = choose_separator(layout, text);
    if (separator == NO_SEPARATOR)
        return adj_markdown_parse(text, MOST_LINES + 1);
    return adj_table_parse(text, separator, MOST_LINES + 1);
}

static GPtrArray *read_sheets(AdjLayout *layout, GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > ADJ_MAX_INPUT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A roster can be at most %d MiB."),
                    ADJ_MAX_INPUT_BYTES / (1024 * 1024));
        return NULL;
    }
    if (adj_is_workbook(bytes))
        return adj_workbook_read(bytes, error);

    g_autofree char *text = adj_table_decode(bytes, layout->request->encoding, error);
    if (text == NULL)
        return NULL;

    g_autoptr(AdjTable) table = parse_text(layout, text);
    if (table->rows->len > MOST_LINES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."), ADJ_MAX_UNITS);
        return NULL;
    }

    GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify) adj_table_free);
    g_ptr_array_add(sheets, g_steal_pointer(&table));
    return sheets;
}

static gboolean same_name(const char *a, const char *b)
{
    g_autofree char *folded_a = adj_text_fold(a);
    g_autofree char *folded_b = adj_text_fold(b);

    return g_str_equal(folded_a, folded_b);
}

static gboolean lists_name(const GPtrArray *names, const char *name)
{
    for (guint i = 0; name != NULL && i < names->len; i++) {
        if (same_name(names->pdata[i], name))
            return TRUE;
    }
    return FALSE;
}

/* Why a sheet is not to be looked at; NULL if it is. */
static const char *reason_to_pass_over(const File *file, const AdjTable *sheet)
{
    const GPtrArray *chosen = file->layout->request->sheets;

    if (sheet->name != NULL && chosen->len > 0)
        return lists_name(chosen, sheet->name) ? NULL : _("It is not among those that you chose.");
    return sheet->is_hidden ? _("It is hidden.") : NULL;
}

static gboolean has_a_table(const File *file, const AdjTable *sheet)
{
    return reason_to_pass_over(file, sheet) == NULL && adj_header_find_best(file->layout, sheet).is_likely;
}

/* Two sheets of units are the two sides, unless they are called "Sheet2", "Cavalry" or the like. */
static char *side_of_sheet(const char *name, gboolean is_one_of_two)
{
    static AdjPattern no_side = {.pattern = "\\d|\\b(?:units?|leaders?|generals|officers|commanders|rosters?|"
                                            "data|list|copy|old|new|day|main|extra|reserves?)\\b"};
    char *side = adj_name_side(name);
    AdjNameKind kind = adj_name_kind(name);

    if (side != NULL)
        return side;
    if (kind == ADJ_NAME_ARMY ||
        (kind == ADJ_NAME_PLAIN && is_one_of_two && !adj_pattern_matches(&no_side, name)))
        return g_strdup(name);
    return NULL;
}

static char *side_of_file(const char *name)
{
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));

    return adj_name_side(g_strdelimit(stem, "_-", ' '));
}

static AdjSheet sheet_at(const File *file, guint index, gboolean is_one_of_two)
{
    AdjSheet sheet = {.table = file->sheets->pdata[index], .place = file->place};
    g_autofree char *side =
        sheet.table->name != NULL ? side_of_sheet(sheet.table->name, is_one_of_two) : NULL;
    g_autofree char *reason = NULL;

    sheet.place.sheet = adj_intern(sheet.table->name);
    sheet.place.order += index;
    if (side != NULL)
        reason = g_strdup_printf(_("The name of the sheet “%s” gives its units’ side."), sheet.table->name);
    else if (file->name != NULL && (side = side_of_file(file->name)) != NULL)
        reason = g_strdup_printf(_("The name of the file “%s” gives its units’ side."), file->name);
    sheet.side = adj_intern(side);
    sheet.side_reason = adj_intern(reason);
    return sheet;
}

/* Beside real tables, a sheet of names and numbers is more often a summary than an army. */
static gboolean could_be_a_list(const File *file, const AdjSheet *sheet, guint n_tables)
{
    return n_tables == 0 || sheet->side != NULL || file->layout->request->sheets->len > 0;
}

/* A sheet with a few headers that are known is read even so, since the importer can say what it lacks. */
static gboolean read_last_resort(const File *file, GArray *unread)
{
    for (guint i = 0; i < unread->len; i++) {
        const AdjSheet *sheet = &g_array_index(unread, AdjSheet, i);

        if (reason_to_pass_over(file, sheet->table) == NULL &&
            adj_header_find_best(file->layout, sheet->table).score > 0) {
            adj_sheet_read_tables(file->layout, sheet);
            g_array_remove_index(unread, i);
            return TRUE;
        }
    }
    return FALSE;
}

/* FALSE if it has sheets to be looked at, and none is a roster. */
static gboolean read_file(const File *file)
{
    g_autoptr(GArray) unread = g_array_new(FALSE, FALSE, sizeof(AdjSheet));
    gboolean has_roster = FALSE;
    gboolean is_wanted = file->layout->request->sheets->len == 0;
    guint n_tables = 0;

    for (guint i = 0; i < file->sheets->len; i++)
        n_tables += has_a_table(file, file->sheets->pdata[i]) ? 1 : 0;
    for (guint i = 0; i < file->sheets->len; i++) {
        gboolean has_table = has_a_table(file, file->sheets->pdata[i]);
        AdjSheet sheet = sheet_at(file, i, has_table && n_tables == 2);
        gboolean is_looked_at = reason_to_pass_over(file, sheet.table) == NULL;

        is_wanted |= is_looked_at;
        if (has_table) {
            adj_sheet_read_tables(file->layout, &sheet);
            has_roster = TRUE;
        } else if (is_looked_at && could_be_a_list(file, &sheet, n_tables) &&
                   adj_sheet_read_list(file->layout, &sheet)) {
            has_roster = TRUE;
        } else if (sheet.table->rows->len > 0) {
            g_array_append_val(unread, sheet);
        }
    }
    if (is_wanted && !has_roster && !read_last_resort(file, unread))
        return FALSE;
    for (guint i = 0; i < unread->len; i++) {
        const AdjSheet *sheet = &g_array_index(unread, AdjSheet, i);
        const char *reason = reason_to_pass_over(file, sheet->table);

        adj_tidy_leave_sheet(file->layout->tidy, &sheet->place,
                             reason != NULL ? reason : _("It has no table of units."));
    }
    return TRUE;
}

static gboolean check_chosen_sheets(const GPtrArray *chosen, const GPtrArray *names, GError **error)
{
    for (guint i = 0; i < chosen->len; i++) {
        if (lists_name(names, chosen->pdata[i]))
            continue;

        g_autofree char *list = adj_strings_join(names, ", ");
        if (names->len == 0)
            return adj_fail(error, _("There is no sheet “%s”, since only a workbook has sheets."),
                            (const char *) chosen->pdata[i]);
        return adj_fail(error, _("There is no sheet “%1$s”. The sheets are: %2$s."),
                        (const char *) chosen->pdata[i], list);
    }
    return TRUE;
}

static void name_the_file(GError **error, const File *file)
{
    if (file->place.file != NULL)
        g_prefix_error(error, "%s: ", file->place.file);
}

/* `fault` is set if a text breaks off, which leaves the rows above it to be shown. */
static gboolean read_source(File *file, GBytes *bytes, GPtrArray *names, GError **fault, GError **error)
{
    g_autoptr(GPtrArray) sheets = read_sheets(file->layout, bytes, error);

    if (sheets == NULL)
        return FALSE;
    for (guint i = 0; i < sheets->len; i++) {
        AdjTable *sheet = sheets->pdata[i];

        if (sheet->name != NULL)
            g_ptr_array_add(names, g_strdup(sheet->name));
        if (sheet->fault != NULL && *fault == NULL) {
            *fault = g_steal_pointer(&sheet->fault);
            name_the_file(fault, file);
        }
    }
    file->sheets = sheets;
    gboolean is_read = read_file(file);
    file->sheets = NULL;
    file->place.order += sheets->len;
    if (!is_read)
        return adj_fail(error,
                        _("No row of headers was found. A roster starts with one, such as: side, brigade, "
                          "name, men. Or it lists units under their side, as in “3rd Ohio (400)”."));
    return TRUE;
}

AdjTable *adj_layout_reduce(const AdjLayoutRequest *request, AdjTidy *tidy, GError **error)
{
    g_autoptr(GHashTable) senses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) fault = NULL;
    AdjLayout layout = {request, tidy, senses};
    File file = {.layout = &layout};

    for (guint i = 0; i < request->sources->len && adj_tidy_n_rows(tidy) <= ADJ_MAX_UNITS; i++) {
        const AdjRosterSource *source = &g_array_index(request->sources, AdjRosterSource, i);

        file.name = source->name;
        file.place.file = request->sources->len > 1 ? source->name : NULL;
        if (!read_source(&file, source->bytes, names, &fault, error)) {
            name_the_file(error, &file);
            return NULL;
        }
    }

    g_autoptr(AdjTable) table = adj_tidy_finish(tidy, error);
    if (table == NULL || !check_chosen_sheets(request->sheets, names, error))
        return NULL;
    table->fault = g_steal_pointer(&fault);
    return g_steal_pointer(&table);
}
