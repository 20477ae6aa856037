#include "support/workbook.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>

#define OPEN_XML "http://schemas.openxmlformats.org/"
#define SHEET_XMLNS "xmlns='" OPEN_XML "spreadsheetml/2006/main'"
#define RELATION OPEN_XML "officeDocument/2006/relationships"
#define RELATIONS "<Relationships xmlns='" OPEN_XML "package/2006/relationships'>"
#define OASIS "urn:oasis:names:tc:opendocument:xmlns:"

static la_ssize_t append_bytes(struct archive *zip, void *bytes, const void *data, size_t size)
{
    g_byte_array_append(bytes, data, size);
    return size;
}

GBytes *workbook_zip(const char *const *parts)
{
    GByteArray *bytes = g_byte_array_new();
    struct archive *zip = archive_write_new();

    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    g_assert_cmpint(archive_write_open(zip, bytes, NULL, append_bytes, NULL), ==, ARCHIVE_OK);
    for (; parts[0] != NULL; parts += 2) {
        struct archive_entry *entry = archive_entry_new();

        archive_entry_set_pathname(entry, parts[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, strlen(parts[1]));
        g_assert_cmpint(archive_write_header(zip, entry), ==, ARCHIVE_OK);
        archive_write_data(zip, parts[1], strlen(parts[1]));
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(zip), ==, ARCHIVE_OK);
    return g_byte_array_free_to_bytes(bytes);
}

GBytes *workbook_zip_listing(const char *listing)
{
    g_autofree char *text = g_strconcat("\n", listing, NULL);
    g_auto(GStrv) sections = g_strsplit(text, "\n=== ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **section = sections + 1; *section != NULL; section++) {
        g_auto(GStrv) name_and_text = g_strsplit(*section, "\n", 2);

        if (g_strv_length(name_and_text) == 2 && *name_and_text[0] != '\0' &&
            g_str_is_ascii(name_and_text[0]))
            g_strv_builder_addv(builder, (const char **) name_and_text);
    }

    g_auto(GStrv) parts = g_strv_builder_end(builder);
    return workbook_zip((const char *const *) parts);
}

G_GNUC_PRINTF(2, 3) static void add(GString *xml, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(xml, text);
}

/* Each row as a GStrv of its cells. */
static GPtrArray *split_cells(char **lines)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify) g_strfreev);

    for (; *lines != NULL; lines++)
        g_ptr_array_add(rows, g_strsplit(*lines + (**lines == '~'), "\t", -1));
    return rows;
}

static gboolean is_covered(GPtrArray *rows, guint row, guint column)
{
    char **cells = row < rows->len ? rows->pdata[row] : NULL;

    return cells != NULL && column < g_strv_length(cells) && g_str_equal(cells[column], "^");
}

static guint rows_spanned(GPtrArray *rows, guint row, guint column)
{
    guint span = 1;

    while (is_covered(rows, row + span, column))
        span++;
    return span;
}

static gboolean is_number(const char *cell)
{
    return *cell != '0' && cell[strspn(cell, G_CSET_DIGITS)] == '\0';
}

/* Or -1 when the cell is not a time. */
static int minutes_of(const char *cell)
{
    if (strlen(cell) != strlen("10:30") || !g_regex_match_simple("^\\d\\d:\\d\\d$", cell, 0, 0))
        return -1;
    return g_ascii_strtoll(cell, NULL, 10) * 60 + g_ascii_strtoll(cell + strlen("10:"), NULL, 10);
}

static void add_xlsx_cell(GString *xml, const char *place, const char *cell, GString *strings,
                          guint *n_strings)
{
    char days[G_ASCII_DTOSTR_BUF_SIZE];

    if (is_number(cell)) {
        add(xml, "<c r='%s'><v>%s</v></c>", place, cell);
    } else if (minutes_of(cell) >= 0) {
        g_ascii_dtostr(days, sizeof days, minutes_of(cell) / 1440.0);
        add(xml, "<c r='%s' s='1'><v>%s</v></c>", place, days);
    } else {
        add(xml, "<c r='%s' t='s'><v>%u</v></c>", place, (*n_strings)++);
        add(strings, "<si><t xml:space='preserve'>%s</t></si>", cell);
    }
}

static char *xlsx_sheet(const WorkbookSheet *sheet, GString *strings, guint *n_strings)
{
    g_auto(GStrv) lines = g_strsplit(sheet->rows, "\n", -1);
    g_autoptr(GPtrArray) rows = split_cells(lines);
    g_autoptr(GString) merges = g_string_new("");
    GString *xml = g_string_new("<worksheet " SHEET_XMLNS "><sheetData>");

    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];

        add(xml, "<row r='%u' hidden='%d'>", row + 1, *lines[row] == '~');
        for (guint column = 0; cells[column] != NULL; column++) {
            if (*cells[column] == '\0' || is_covered(rows, row, column))
                continue;

            char both_letters[] = {'A' + column / 26 - 1, 'A' + column % 26, '\0'};
            const char *letters = both_letters + (column < 26);
            g_autofree char *place = g_strdup_printf("%s%u", letters, row + 1);
            guint span = rows_spanned(rows, row, column);

            add_xlsx_cell(xml, place, cells[column], strings, n_strings);
            if (span > 1)
                add(merges, "<mergeCell ref='%s:%s%u'/>", place, letters, row + span);
        }
        add(xml, "</row>");
    }
    add(xml, "</sheetData>");
    if (merges->len > 0)
        g_string_append_printf(xml, "<mergeCells>%s</mergeCells>", merges->str);
    add(xml, "</worksheet>");
    return g_string_free(xml, FALSE);
}

static GBytes *write_xlsx(const WorkbookSheet *sheets, guint n_sheets)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GString) book = g_string_new("<workbook " SHEET_XMLNS " xmlns:r='" RELATION "'><sheets>");
    g_autoptr(GString) strings = g_string_new("<sst " SHEET_XMLNS ">");
    g_autoptr(GString) relations = g_string_new(
        RELATIONS "<Relationship Id='strings' Type='" RELATION "/sharedStrings' Target='sharedStrings.xml'/>"
                  "<Relationship Id='styles' Type='" RELATION "/styles' Target='styles.xml'/>");
    guint n_strings = 0;

    for (guint i = 0; i < n_sheets; i++) {
        g_autofree char *path = g_strdup_printf("xl/worksheets/sheet%u.xml", i + 1);
        g_autofree char *xml = xlsx_sheet(&sheets[i], strings, &n_strings);

        g_strv_builder_add_many(builder, path, xml, NULL);
        add(book, "<sheet name='%s' sheetId='%u' state='%s' r:id='r%u'/>", sheets[i].name, i + 1,
            sheets[i].is_hidden ? "hidden" : "visible", i);
        add(relations, "<Relationship Id='r%u' Type='" RELATION "/worksheet' Target='%s'/>", i,
            path + strlen("xl/"));
    }
    add(book, "</sheets></workbook>");
    add(strings, "</sst>");
    add(relations, "</Relationships>");
    g_strv_builder_add_many(
        builder, "xl/workbook.xml", book->str, "xl/sharedStrings.xml", strings->str,
        "xl/_rels/workbook.xml.rels", relations->str, "xl/styles.xml",
        "<styleSheet " SHEET_XMLNS "><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/></cellXfs></styleSheet>",
        "_rels/.rels",
        RELATIONS "<Relationship Id='book' Type='" RELATION "/officeDocument' Target='xl/workbook.xml'/>"
                  "</Relationships>",
        NULL);

    g_auto(GStrv) parts = g_strv_builder_end(builder);
    return workbook_zip((const char *const *) parts);
}

static void add_ods_cell(GString *xml, const char *cell, guint span)
{
    int minutes = minutes_of(cell);
    int indent = strspn(cell, " ");

    add(xml, "<table:table-cell table:number-rows-spanned='%u' ", span);
    if (is_number(cell))
        add(xml, "office:value-type='float' office:value='%s'><text:p>", cell);
    else if (minutes >= 0)
        add(xml, "office:value-type='time' office:time-value='PT%dH%dM00S'><text:p>", minutes / 60,
            minutes % 60);
    else
        add(xml, "office:value-type='string'><text:p>");
    if (indent > 0)
        add(xml, "<text:s text:c='%d'/>", indent);
    add(xml, "%s</text:p></table:table-cell>", cell + indent);
}

static void add_ods_sheet(GString *xml, const WorkbookSheet *sheet)
{
    g_auto(GStrv) lines = g_strsplit(sheet->rows, "\n", -1);
    g_autoptr(GPtrArray) rows = split_cells(lines);

    add(xml, "<table:table table:name='%s' table:style-name='%s'>", sheet->name,
        sheet->is_hidden ? "hidden" : "shown");
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];

        add(xml, "<table:table-row table:visibility='%s'>", *lines[row] == '~' ? "collapse" : "visible");
        for (guint column = 0; cells[column] != NULL; column++) {
            if (*cells[column] == '\0')
                add(xml, "<table:table-cell/>");
            else if (is_covered(rows, row, column))
                add(xml, "<table:covered-table-cell/>");
            else
                add_ods_cell(xml, cells[column], rows_spanned(rows, row, column));
        }
        add(xml, "</table:table-row>");
    }
    add(xml, "</table:table>");
}

static GBytes *write_ods(const WorkbookSheet *sheets, guint n_sheets)
{
    g_autoptr(GString) xml = g_string_new(
        "<office:document-content xmlns:office='" OASIS "office:1.0' xmlns:table='" OASIS "table:1.0' "
        "xmlns:text='" OASIS "text:1.0' xmlns:style='" OASIS "style:1.0'><office:automatic-styles>"
        "<style:style style:name='hidden' style:family='table'><style:table-properties "
        "table:display='false'/>"
        "</style:style></office:automatic-styles><office:body><office:spreadsheet>");

    for (guint i = 0; i < n_sheets; i++)
        add_ods_sheet(xml, &sheets[i]);
    add(xml, "</office:spreadsheet></office:body></office:document-content>");
    return workbook_zip((const char *[]){"mimetype", "application/vnd.oasis.opendocument.spreadsheet",
                                         "content.xml", xml->str, NULL});
}

GBytes *workbook_write(WorkbookKind kind, const WorkbookSheet *sheets, guint n_sheets)
{
    return kind == WORKBOOK_XLSX ? write_xlsx(sheets, n_sheets) : write_ods(sheets, n_sheets);
}
