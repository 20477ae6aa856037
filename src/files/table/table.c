#include "files/table/table.h"

#include <csv.h>
#include <glib/gi18n-lib.h>

#include "files/table/quotes.h"
#include "model/error.h"
#include "model/text.h"
#include "model/value.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Each is far past what any reader of a table takes, so what is left out would have been refused. */
enum { MOST_CELLS = 1024, MOST_CELL_BYTES = 64 * 1024 };
enum { TAB_WIDTH = 4 };

typedef struct {
    AdjTable *table;
    gboolean in_row;
} Parser;

static gboolean starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= strlen(magic) &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

char *adj_table_decode(GBytes *bytes, const char *encoding, GError **error)
{
    const char *from = encoding != NULL ? encoding : "UTF-8";
    g_autoptr(GError) cause = NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    if (starts_with(bytes, "<?xml")) {
        g_set_error(
            error, ADJ_ERROR, ADJ_ERROR_INPUT,
            _("This is an XML file, as games and charts are. A roster is a spreadsheet saved as CSV."));
        return NULL;
    }

    g_autofree char *text =
        g_convert(size > 0 ? data : "", (gssize) size, "UTF-8", from, NULL, &size, &cause);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_ENCODING,
                    _("There is no encoding “%s”. The usual ones are UTF-8, windows-1252 and UTF-16."), from);
        return NULL;
    }
    if (text == NULL || !g_utf8_validate_len(text, size, NULL)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_ENCODING,
                    _("This is not %s text. Save it as “CSV UTF-8”, or name its encoding, which is often "
                      "windows-1252 or UTF-16 (with --encoding on the command line)."),
                    from);
        return NULL;
    }
    return g_strdup(g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text);
}

char *adj_table_separators(const char *text)
{
    const char *line = text[0] == '"' ? text + 1 : text;
    gsize prefix = strlen("sep=");

    if (g_ascii_strncasecmp(line, "sep=", prefix) == 0 &&
        (g_ascii_ispunct(line[prefix]) || line[prefix] == '\t'))
        return g_strndup(line + prefix, 1);
    return g_strdup(",;\t");
}

AdjTable *adj_table_new(void)
{
    AdjTable *table = g_new0(AdjTable, 1);

    table->rows = g_array_new(FALSE, FALSE, sizeof(AdjTableRow));
    table->cells = g_ptr_array_new();
    table->text = g_string_chunk_new(BUFSIZ);
    return table;
}

void adj_table_add_cell(AdjTable *table, const char *text)
{
    AdjTableRow *row = &table->open_row;
    if (row->n_cells > MOST_CELLS)
        return;

    g_autofree char *clean = text != NULL && *text != '\0' ? adj_text_clean(text) : NULL;
    if (clean == NULL || *clean == '\0') {
        if (table->cells->len - row->first < MOST_CELLS)
            g_ptr_array_add(table->cells, NULL);

        return;
    }
    g_ptr_array_add(table->cells, g_string_chunk_insert(table->text, clean));
    row->n_cells = table->cells->len - row->first;
    row->hash = MAX(row->hash * 31 + g_str_hash(clean) + row->n_cells, 1);
}

void adj_table_end_row(AdjTable *table)
{
    AdjTableRow *row = &table->open_row;

    if (row->n_cells > 0)
        g_array_append_val(table->rows, *row);
    g_ptr_array_set_size(table->cells, (gint) (row->first + row->n_cells));
    *row = (AdjTableRow){.first = table->cells->len};
}

guint adj_table_measure_indent(const char *text)
{
    guint indent = 0;

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (*text == '\t')
            indent += TAB_WIDTH;
        else if (g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_SPACE_SEPARATOR)
            indent++;
        else
            break;
    }
    return indent;
}

static void on_cell(void *bytes, size_t length, void *data)
{
    Parser *parser = data;

    if (length > MOST_CELL_BYTES)
        *g_utf8_find_prev_char(bytes, (char *) bytes + MOST_CELL_BYTES) = '\0';
    adj_table_add_cell(parser->table, length > 0 ? bytes : NULL);
}

static void on_row(int terminator, void *data)
{
    Parser *parser = data;

    adj_table_end_row(parser->table);
    parser->in_row = FALSE;
}

/* It is measured on the line, since libcsv trims the cells. */
static guint indent_of_line(const char *text, char separator)
{
    while (*text == separator)
        text++;
    return adj_table_measure_indent(*text == '"' ? text + 1 : text);
}

/* With its ending, which may be LF, CR LF or CR. */
static gsize line_length(const char *text)
{
    gsize length = strcspn(text, "\r\n");

    if (text[length] == '\r')
        length++;
    return text[length] == '\n' ? length + 1 : length;
}

/* A stray quote within a line is taken as it stands (3" rifle). Once a cell runs over a line, quotes are read
 * strictly, so that one left open cannot swallow the rows below it. */
static gboolean feed_line(struct csv_parser *csv, Parser *parser, const char *text, gsize length, guint line)
{
    csv_set_opts(csv, parser->in_row ? CSV_APPEND_NULL | CSV_STRICT : CSV_APPEND_NULL);
    if (!parser->in_row) {
        parser->table->open_row.line = line;
        parser->table->open_row.indent = indent_of_line(text, (char) csv_get_delim(csv));
        parser->in_row = strspn(text, " \t") < strcspn(text, "\r\n");
    }
    return csv_parse(csv, text, length, on_cell, on_row, parser) == length;
}

AdjTable *adj_table_parse(const char *text, char separator, guint max_rows)
{
    g_autofree char *mended = adj_quotes_mend(text, separator);
    AdjTable *table = adj_table_new();
    Parser parser = {.table = table};
    struct csv_parser csv;
    gboolean sound = TRUE;

    csv_init(&csv, CSV_APPEND_NULL);
    csv_set_delim(&csv, (unsigned char) separator);
    csv_set_blk_size(&csv, BUFSIZ);
    text = mended;
    for (guint line = 1; sound && *text != '\0' && table->rows->len < max_rows; line++) {
        gsize length = line_length(text);

        sound = feed_line(&csv, &parser, text, length, line);
        text += length;
    }
    csv_set_opts(&csv, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (!sound || csv_fini(&csv, on_cell, on_row, &parser) != 0)
        g_set_error(&table->fault, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("Line %u: a cell starts with a quotation mark, but does not end with one."),
                    table->open_row.line);
    csv_free(&csv);
    return table;
}

void adj_table_free(AdjTable *table)
{
    g_array_unref(table->rows);
    g_ptr_array_unref(table->cells);
    g_string_chunk_free(table->text);
    g_clear_error(&table->fault);
    g_free(table->name);
    g_free(table);
}

const AdjTableRow *adj_table_row(const AdjTable *table, guint row)
{
    return &g_array_index(table->rows, AdjTableRow, row);
}

const char *adj_table_cell(const AdjTable *table, guint row, guint column)
{
    const AdjTableRow *cells = adj_table_row(table, row);
    const char *cell =
        column < cells->n_cells ? g_ptr_array_index(table->cells, cells->first + column) : NULL;

    return cell != NULL ? cell : "";
}

void adj_table_set_cell(AdjTable *table, guint row, guint column, const char *text)
{
    AdjTableRow *cells = &g_array_index(table->rows, AdjTableRow, row);
    guint first = table->cells->len;
    guint n_cells = 0;

    /* The row may grow, so it moves to the end. */
    for (guint i = 0; i < MAX(cells->n_cells, column + 1); i++) {
        const char *cell = i == column ? text : adj_table_cell(table, row, i);

        g_ptr_array_add(table->cells, ADJ_BORROWED(cell));
        if (*cell != '\0')
            n_cells = i + 1;
    }
    cells->first = first;
    cells->n_cells = n_cells;
}
