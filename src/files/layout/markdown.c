#include "files/layout/markdown.h"

#include "files/layout/listing-markup.h"

static gsize line_length(const char *line)
{
    return strcspn(line, "\r\n");
}

/* A line ends with LF, CR LF or CR. */
static const char *next_line(const char *line)
{
    line += line_length(line);
    if (*line == '\r')
        line++;
    return *line == '\n' ? line + 1 : line;
}

static gboolean line_has(const char *line, char mark)
{
    return memchr(line, mark, line_length(line)) != NULL;
}

/* The one under a table's headers. */
static gboolean is_rule(const char *line)
{
    return strspn(line, "|-: \t") == line_length(line) && line_has(line, '|') && line_has(line, '-');
}

gboolean adj_markdown_has_table(const char *text)
{
    for (const char *line = text; *line != '\0'; line = next_line(line)) {
        if (line_has(line, '|') && is_rule(next_line(line)))
            return TRUE;
    }
    return FALSE;
}

static void add_cells_of_table(AdjTable *table, char *line)
{
    char *cell = line + strspn(line, " \t");

    if (*cell == '|')
        cell++;
    for (char *at = cell;; at++) {
        gboolean is_last = *at == '\0';

        if (!is_last && (*at != '|' || at[-1] == '\\'))
            continue;
        *at = '\0';

        g_autofree char *text = adj_markup_strip_inline(cell);
        adj_table_add_cell(table, text);
        if (is_last)
            return;
        cell = at + 1;
    }
}

static void add_cells_between_tabs(AdjTable *table, char *line)
{
    for (char *tab; (tab = strchr(line, '\t')) != NULL; line = tab + 1) {
        *tab = '\0';
        adj_table_add_cell(table, line);
    }
    adj_table_add_cell(table, line);
}

AdjTable *adj_markdown_parse(const char *text, guint max_rows)
{
    AdjTable *table = adj_table_new();
    gboolean in_table = FALSE;
    guint number = 1;

    for (const char *at = text; *at != '\0' && table->rows->len < max_rows; at = next_line(at), number++) {
        g_autofree char *line = g_strndup(at, line_length(at));

        in_table = line_has(at, '|') && (in_table || is_rule(next_line(at)));
        table->open_row.line = number;
        table->open_row.indent = in_table ? 0 : adj_table_measure_indent(line + strspn(line, "\t"));
        if (in_table && is_rule(at))
            adj_table_add_cell(table, "---");
        else if (in_table)
            add_cells_of_table(table, line);
        else
            add_cells_between_tabs(table, line);
        adj_table_end_row(table);
    }
    return table;
}
