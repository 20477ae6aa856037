#include "files/workbook/ods.h"

#include <math.h>

#include "files/workbook/number.h"
#include "files/workbook/part.h"
#include "files/workbook/sheet.h"
#include "model/error.h"

#define CONTENT "content.xml"
#define MANIFEST "META-INF/manifest.xml"

/* Places are held at FARTHEST, so that adding a repeat cannot overflow. */
enum { FARTHEST = 1 << 30, MOST_SPACES = 100, MOST_STYLED_COLUMNS = 1024 };
enum { POINTS_AN_INDENT = 10, HOURS_A_DAY = 24 };

/* Of a number, a cell or a sheet: their names do not clash. */
typedef struct {
    AdjNumberFormat format;
    guint indent;
    gboolean is_hidden;
} Style;

typedef struct {
    AdjPackage *package;
    AdjPart *part;
    GHashTable *styles;
    AdjSheetDraft *draft;
    GArray *column_styles; /* Style, for the cells that name none */
    AdjCellPlace place;
} Reader;

static Style style_named_by(const Reader *reader, const char *attribute)
{
    const Style *style = g_hash_table_lookup(reader->styles, adj_part_attribute(reader->part, attribute));

    return style != NULL ? *style : (Style){0};
}

/* From a length such as 0.353cm. */
static guint indent_of_margin(const char *length)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"pt", 1}, {"pc", 12}, {"in", 72}, {"cm", 72 / 2.54}, {"mm", 72 / 25.4}};
    char *unit = NULL;
    double amount = g_ascii_strtod(length, &unit);

    for (guint i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(unit, units[i].name) && amount > 0)
            return (guint) lround(
                fmin(amount * units[i].points / POINTS_AN_INDENT * ADJ_SPACES_AN_INDENT, MOST_SPACES));
    return 0;
}

static void read_style(Reader *reader)
{
    AdjPart *part = reader->part;
    AdjElement element = adj_part_element(part);
    char *name = g_strdup(adj_part_attribute(part, "name"));
    Style style = style_named_by(reader, "data-style-name");

    while (adj_part_next(part, element)) {
        if (adj_part_is(part, "table-properties")) {
            style.is_hidden = adj_part_attribute_is(part, "display", "false");
        } else if (adj_part_is(part, "paragraph-properties")) {
            style.indent = indent_of_margin(adj_part_attribute(part, "margin-left"));
        } else if (adj_part_is(part, "number") && *adj_part_attribute(part, "decimal-places") != '\0') {
            style.format.shown_as = ADJ_SHOWN_FIXED;
            style.format.n_decimals = adj_part_count(part, "decimal-places", 0);
            style.format.n_digits = adj_part_count(part, "min-integer-digits", 0);
        }
    }
    g_hash_table_insert(reader->styles, name, g_memdup2(&style, sizeof style));
    if (g_hash_table_size(reader->styles) > ADJ_WORKBOOK_MOST_STYLES)
        adj_package_fail_limit(reader->package, ADJ_LIMIT_PARTS, NULL);
}

static void read_paragraph(AdjPart *part, GString *text)
{
    AdjElement paragraph = adj_part_element(part);

    if (text->len > 0)
        g_string_append_c(text, '\n');
    while (adj_part_next(part, paragraph)) {
        if (adj_part_is(part, "s") && text->len < MOST_SPACES)
            g_string_append_printf(text, "%*s", (int) MIN(adj_part_count(part, "c", 1), MOST_SPACES), "");
        else if (adj_part_is(part, "s") || adj_part_is(part, "line-break"))
            g_string_append_c(text, ' ');
        else if (adj_part_is(part, "tab"))
            g_string_append_c(text, '\t');
        else if (adj_part_is(part, "annotation") || adj_part_is(part, "ruby-text"))
            adj_part_finish(part, NULL);
        else
            g_string_append(text, adj_part_text(part));
    }
}

/* Only the cell's own paragraphs count: a comment or a drawing has paragraphs too. */
static char *read_shown_text(AdjPart *part)
{
    AdjElement cell = adj_part_element(part);
    GString *text = g_string_new("");

    while (adj_part_next(part, cell)) {
        if (adj_part_is(part, "p") || adj_part_is(part, "h"))
            read_paragraph(part, text);
        else if (*adj_part_text(part) == '\0')
            adj_part_finish(part, NULL);
    }
    return g_string_free(text, FALSE);
}

/* From a duration such as PT10H30M00S. It passes 24 hours only where the cell shows that it does. */
static char *show_duration(const char *duration, const char *shown)
{
    double days = 0;

    for (const char *at = duration + strcspn(duration, G_CSET_DIGITS); *at != '\0';) {
        char *unit = NULL;
        double amount = g_ascii_strtod(at, &unit);

        if (*unit == 'D')
            days += amount;
        else if (*unit == 'H')
            days += amount / HOURS_A_DAY;
        else if (*unit == 'M')
            days += amount / HOURS_A_DAY / 60;
        else if (*unit == 'S')
            days += amount / HOURS_A_DAY / 60 / 60;
        at = unit + strcspn(unit, G_CSET_DIGITS);
    }

    gboolean is_elapsed = g_ascii_strtoll(shown, NULL, 10) >= HOURS_A_DAY;
    AdjNumberFormat format = {.shown_as = is_elapsed ? ADJ_SHOWN_DURATION : ADJ_SHOWN_TIME};
    return adj_number_show(strchr(duration, '-') != NULL ? -days : days, &format, ADJ_EPOCH_1900);
}

/* The text that is stored with a number is in the writer's locale, so it serves only where it has words: an
 * error, or a format such as "6 stands". */
static char *show_number(const char *value, const char *shown, const Style *style)
{
    gboolean has_words = strpbrk(shown, G_CSET_a_2_z "#%") != NULL && !g_str_has_prefix(shown, "##");

    if (has_words || *value == '\0')
        return g_strdup(shown);
    return adj_number_show(g_ascii_strtod(value, NULL), &style->format, ADJ_EPOCH_1900);
}

/* A cell has at most one of these attributes, according to its type. */
static char *read_value(AdjPart *part, const Style *style)
{
    g_autofree char *number = g_strdup(adj_part_attribute(part, "value"));
    g_autofree char *date = g_strdup(adj_part_attribute(part, "date-value"));
    g_autofree char *time = g_strdup(adj_part_attribute(part, "time-value"));
    g_autofree char *string = g_strdup(adj_part_attribute(part, "string-value"));
    gboolean is_boolean = adj_part_attribute_is(part, "value-type", "boolean");
    gboolean is_true = adj_part_flag(part, "boolean-value");
    g_autofree char *shown = read_shown_text(part);

    if (is_boolean)
        return g_strdup(is_true ? "TRUE" : "FALSE");
    if (*date != '\0')
        return adj_number_show_iso_date(date);
    if (*time != '\0')
        return show_duration(time, shown);
    if (*string != '\0')
        return g_steal_pointer(&string);
    return show_number(number, shown, style);
}

static Style cell_style(const Reader *reader)
{
    if (*adj_part_attribute(reader->part, "style-name") == '\0' &&
        reader->place.column < reader->column_styles->len)
        return g_array_index(reader->column_styles, Style, reader->place.column);
    return style_named_by(reader, "style-name");
}

static guint read_count(const AdjPart *part, const char *attribute)
{
    return MAX(adj_part_count(part, attribute, 1), 1);
}

/* An empty cell costs nothing, however often it is repeated. */
static void read_cell(Reader *reader)
{
    AdjPart *part = reader->part;
    AdjCellPlace place = reader->place;
    guint end = place.column + read_count(part, "number-columns-repeated");
    AdjCellPlace last = {place.row + read_count(part, "number-rows-spanned") - 1,
                         place.column + read_count(part, "number-columns-spanned") - 1};
    Style style = cell_style(reader);
    g_autofree char *text = read_value(part, &style);

    if (last.row > place.row || last.column > place.column)
        adj_sheet_draft_merge(reader->draft, place, last);
    for (; *text != '\0' && place.column < end && reader->package->fault == NULL; place.column++)
        adj_sheet_draft_put(reader->draft, place, text, style.indent);
    reader->place.column = MIN(end, FARTHEST);
}

static void read_row(Reader *reader)
{
    AdjPart *part = reader->part;
    AdjElement element = adj_part_element(part);
    guint row = reader->place.row;
    guint n_rows = read_count(part, "number-rows-repeated");
    gboolean is_hidden = adj_part_attribute_is(part, "visibility", "collapse") ||
                         adj_part_attribute_is(part, "visibility", "filter");

    while (adj_part_next(part, element))
        if (adj_part_is(part, "table-cell") || adj_part_is(part, "covered-table-cell"))
            read_cell(reader);
    if (is_hidden)
        adj_sheet_draft_hide_row(reader->draft, row);
    adj_sheet_draft_repeat_row(reader->draft, row, n_rows - 1);
    reader->place = (AdjCellPlace){.row = MIN(row + n_rows, FARTHEST)};
}

static void read_column(Reader *reader)
{
    Style style = style_named_by(reader, "default-cell-style-name");
    guint n_columns = read_count(reader->part, "number-columns-repeated");

    for (guint i = 0; i < n_columns && reader->column_styles->len < MOST_STYLED_COLUMNS; i++)
        g_array_append_val(reader->column_styles, style);
}

static AdjTable *read_sheet(Reader *reader)
{
    AdjPart *part = reader->part;
    AdjElement sheet = adj_part_element(part);

    reader->draft = adj_sheet_draft_new(reader->package, adj_part_attribute(part, "name"),
                                        style_named_by(reader, "style-name").is_hidden);
    reader->place = (AdjCellPlace){0};
    g_array_set_size(reader->column_styles, 0);
    while (adj_part_next(part, sheet)) {
        if (adj_part_is(part, "table-row"))
            read_row(reader);
        else if (adj_part_is(part, "table-column"))
            read_column(reader);
        else if (adj_part_is(part, "shapes"))
            adj_part_finish(part, NULL);
    }
    return adj_sheet_draft_finish(g_steal_pointer(&reader->draft));
}

static void check_for_password(AdjPackage *package)
{
    if (!adj_package_has(package, MANIFEST))
        return;

    g_autoptr(AdjPart) part = adj_part_open(package, MANIFEST);
    if (adj_part_find(part, ADJ_WHOLE_PART, "encryption-data"))
        adj_package_fail(package, ADJ_ERROR_INPUT, "%s", adj_package_password_advice());
}

gboolean adj_is_open_document(const AdjPackage *package)
{
    return adj_package_has(package, CONTENT) || adj_package_has(package, MANIFEST);
}

void adj_ods_read(AdjPackage *package, GPtrArray *sheets)
{
    check_for_password(package);

    g_autoptr(AdjPart) part = adj_part_open(package, CONTENT);
    g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) column_styles = g_array_new(FALSE, FALSE, sizeof(Style));
    Reader reader = {.package = package, .part = part, .styles = styles, .column_styles = column_styles};
    gboolean is_spreadsheet = FALSE;

    while (adj_part_next(part, ADJ_WHOLE_PART)) {
        if (adj_part_is(part, "style") || adj_part_is(part, "number-style"))
            read_style(&reader);
        else if (adj_part_is(part, "spreadsheet"))
            is_spreadsheet = TRUE;
        else if (adj_part_is(part, "table") && is_spreadsheet)
            g_ptr_array_add(sheets, read_sheet(&reader));
    }
}
