#include "files/workbook/xlsx.h"

#include "files/workbook/number.h"
#include "files/workbook/part.h"
#include "files/workbook/sheet.h"

enum {
    N_LETTERS = 26,
    MOST_COLUMN_LETTERS = 3,
    LAST_ROW = 1 << 24,
    MOST_INDENTS = 250,
    MOST_PATH_STEPS = 32
};

typedef struct {
    AdjNumberFormat format;
    guint indent;
} Style;

typedef struct {
    AdjPackage *package;
    GHashTable *sheet_paths; /* by the id of the relationship */
    GPtrArray *strings;
    GArray *styles;
    AdjEpoch epoch;
} Book;

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_TEXT, CELL_BOOLEAN, CELL_ISO_DATE } CellType;

/* A character that XML cannot hold is written as _x000D_. */
static char *unescape(const char *text)
{
    GString *plain = g_string_new("");

    while (*text != '\0') {
        gboolean is_escape = text[0] == '_' && text[1] == 'x' && g_ascii_isxdigit(text[2]) &&
                             g_ascii_isxdigit(text[3]) && g_ascii_isxdigit(text[4]) &&
                             g_ascii_isxdigit(text[5]) && text[6] == '_';
        gunichar character = is_escape ? (gunichar) g_ascii_strtoull(text + 2, NULL, 16) : 0;

        if (character != 0 && g_unichar_validate(character)) {
            g_string_append_unichar(plain, character);
            text += strlen("_x000D_");
        } else {
            g_string_append_c(plain, *text++);
        }
    }
    return g_string_free(plain, FALSE);
}

/* Runs of rich text are joined. A guide to pronunciation is no part of the text. */
static void read_string(AdjPart *part, GString *text)
{
    AdjElement string = adj_part_element(part);

    while (adj_part_next(part, string)) {
        if (adj_part_is(part, "t"))
            adj_part_finish(part, text);
        else if (adj_part_is(part, "rPh"))
            adj_part_finish(part, NULL);
    }
}

static void read_shared_strings(Book *book, const char *path)
{
    g_autoptr(AdjPart) part = adj_part_open(book->package, path);
    g_autoptr(GString) text = g_string_new("");

    while (adj_part_find(part, ADJ_WHOLE_PART, "si")) {
        read_string(part, g_string_truncate(text, 0));
        g_ptr_array_add(book->strings, unescape(text->str));
    }
}

static void read_format_codes(AdjPart *part, GHashTable *codes)
{
    AdjElement list = adj_part_element(part);

    while (adj_part_find(part, list, "numFmt"))
        g_hash_table_insert(codes, GUINT_TO_POINTER(adj_part_count(part, "numFmtId", 0)),
                            g_strdup(adj_part_attribute(part, "formatCode")));
}

static void read_cell_styles(Book *book, AdjPart *part, GHashTable *codes)
{
    AdjElement list = adj_part_element(part);

    while (adj_part_find(part, list, "xf")) {
        AdjElement element = adj_part_element(part);
        guint id = adj_part_count(part, "numFmtId", 0);
        const char *code = g_hash_table_lookup(codes, GUINT_TO_POINTER(id));
        Style style = {.format =
                           code != NULL ? adj_number_format_parse(code) : adj_number_format_built_in(id)};

        while (adj_part_find(part, element, "alignment"))
            style.indent = MIN(adj_part_count(part, "indent", 0), MOST_INDENTS) * ADJ_SPACES_AN_INDENT;
        g_array_append_val(book->styles, style);
        if (book->styles->len > ADJ_WORKBOOK_MOST_STYLES)
            adj_package_fail_limit(book->package, ADJ_LIMIT_PARTS, NULL);
    }
}

static void read_styles(Book *book, const char *path)
{
    g_autoptr(AdjPart) part = adj_part_open(book->package, path);
    g_autoptr(GHashTable) codes = g_hash_table_new_full(NULL, NULL, NULL, g_free);

    while (adj_part_next(part, ADJ_WHOLE_PART)) {
        if (adj_part_is(part, "numFmts"))
            read_format_codes(part, codes);
        else if (adj_part_is(part, "cellXfs"))
            read_cell_styles(book, part, codes);
    }
}

/* From a reference such as C7. */
static gboolean parse_place(const char *reference, AdjCellPlace *place)
{
    gsize n_letters = strspn(reference, G_CSET_A_2_Z);
    guint64 row = g_ascii_strtoull(reference + n_letters, NULL, 10);
    guint column = 0;

    if (n_letters == 0 || n_letters > MOST_COLUMN_LETTERS || row == 0 || row > LAST_ROW)
        return FALSE;
    for (gsize i = 0; i < n_letters; i++)
        column = column * N_LETTERS + (guint) (reference[i] - 'A' + 1);
    *place = (AdjCellPlace){(guint) row - 1, column - 1};
    return TRUE;
}

static CellType cell_type(const char *name)
{
    if (*name == '\0' || g_str_equal(name, "n"))
        return CELL_NUMBER;
    if (g_str_equal(name, "s"))
        return CELL_SHARED;
    if (g_str_equal(name, "b"))
        return CELL_BOOLEAN;
    return g_str_equal(name, "d") ? CELL_ISO_DATE : CELL_TEXT;
}

static char *show_shared(const Book *book, const char *value)
{
    guint64 index = g_ascii_strtoull(value, NULL, 10);

    if (index < book->strings->len)
        return g_strdup(book->strings->pdata[index]);
    adj_package_fail_damaged(book->package, "sharedStrings.xml");
    return g_strdup("");
}

static char *show_value(const Book *book, CellType type, const char *value, const Style *style)
{
    char *end = NULL;

    if (type == CELL_TEXT || *value == '\0')
        return unescape(value);
    if (type == CELL_SHARED)
        return show_shared(book, value);
    if (type == CELL_BOOLEAN)
        return g_strdup(g_str_equal(value, "0") || g_str_equal(value, "false") ? "FALSE" : "TRUE");
    if (type == CELL_ISO_DATE)
        return adj_number_show_iso_date(value);

    double number = g_ascii_strtod(value, &end);
    return *end == '\0' ? adj_number_show(number, &style->format, book->epoch) : g_strdup(value);
}

static void read_cell(const Book *book, AdjPart *part, AdjSheetDraft *draft, AdjCellPlace place)
{
    AdjElement cell = adj_part_element(part);
    if (cell.is_empty)
        return;

    CellType type = cell_type(adj_part_attribute(part, "t"));
    guint index = adj_part_count(part, "s", 0);
    Style style = index < book->styles->len ? g_array_index(book->styles, Style, index) : (Style){0};
    g_autoptr(GString) value = g_string_new("");
    g_autoptr(GString) formula = g_string_new("");

    while (adj_part_next(part, cell)) {
        if (adj_part_is(part, "is"))
            read_string(part, g_string_truncate(value, 0));
        else if (adj_part_is(part, "v") && value->len == 0)
            adj_part_finish(part, value);
        else if (adj_part_is(part, "f"))
            adj_part_finish(part, g_string_assign(formula, "="));
    }

    /* A formula that no spreadsheet has worked out must not pass for an empty cell. */
    gboolean is_unworked = type == CELL_NUMBER && value->len == 0;
    g_autofree char *text = show_value(book, type, value->str, &style);
    adj_sheet_draft_put(draft, place, is_unworked ? formula->str : text, style.indent);
}

/* A cell that does not give its place follows the one before. */
static void read_row(const Book *book, AdjPart *part, AdjSheetDraft *draft, guint row)
{
    AdjElement element = adj_part_element(part);
    gboolean is_hidden = adj_part_flag(part, "hidden");

    for (AdjCellPlace place = {.row = row}; adj_part_find(part, element, "c"); place.column++) {
        parse_place(adj_part_attribute(part, "r"), &place);
        read_cell(book, part, draft, place);
    }
    if (is_hidden)
        adj_sheet_draft_hide_row(draft, row);
}

static void read_merge(AdjPart *part, AdjSheetDraft *draft)
{
    const char *range = adj_part_attribute(part, "ref");
    const char *colon = strchr(range, ':');
    AdjCellPlace first;
    AdjCellPlace last;

    if (colon != NULL && parse_place(range, &first) && parse_place(colon + 1, &last))
        adj_sheet_draft_merge(draft, first, last);
}

static AdjTable *read_sheet(const Book *book, const char *path, const char *name, gboolean is_hidden)
{
    AdjSheetDraft *draft = adj_sheet_draft_new(book->package, name, is_hidden);
    g_autoptr(AdjPart) part = adj_part_open(book->package, path);
    guint line = 0;

    while (adj_part_next(part, ADJ_WHOLE_PART)) {
        if (adj_part_is(part, "row")) {
            line = MAX(adj_part_count(part, "r", line + 1), 1);
            read_row(book, part, draft, line - 1);
        } else if (adj_part_is(part, "mergeCell")) {
            read_merge(part, draft);
        }
    }
    return adj_sheet_draft_finish(draft);
}

static gboolean relation_is(const AdjPart *part, const char *type)
{
    return g_str_has_suffix(adj_part_attribute(part, "Type"), type);
}

/* `folder` is "" or ends in a slash. The result is only ever a key to the package's parts. */
static char *relation_target(const AdjPart *part, const char *folder)
{
    const char *target = adj_part_attribute(part, "Target");
    g_autofree char *path = g_strconcat(*target == '/' ? "" : folder, target, NULL);
    g_auto(GStrv) steps = g_strsplit(path, "/", MOST_PATH_STEPS);
    char *kept[MOST_PATH_STEPS + 1] = {NULL};
    guint n_kept = 0;

    for (char **step = steps; *step != NULL; step++) {
        if (g_str_equal(*step, "..") && n_kept > 0)
            kept[--n_kept] = NULL;
        else if (**step != '\0' && !g_str_equal(*step, "."))
            kept[n_kept++] = *step;
    }
    return g_strjoinv("/", kept);
}

static void read_relations(Book *book, const char *book_path)
{
    const char *slash = strrchr(book_path, '/');
    const char *name = slash != NULL ? slash + 1 : book_path;
    g_autofree char *folder = g_strndup(book_path, (gsize) (name - book_path));
    g_autofree char *path = g_strconcat(folder, "_rels/", name, ".rels", NULL);
    g_autoptr(AdjPart) part = adj_part_open(book->package, path);

    for (guint count = 1; adj_part_find(part, ADJ_WHOLE_PART, "Relationship"); count++) {
        g_autofree char *target = relation_target(part, folder);

        if (count > ADJ_WORKBOOK_MOST_PARTS)
            adj_package_fail_limit(book->package, ADJ_LIMIT_PARTS, NULL);
        else if (relation_is(part, "/worksheet"))
            g_hash_table_insert(book->sheet_paths, g_strdup(adj_part_attribute(part, "Id")),
                                g_steal_pointer(&target));
        else if (relation_is(part, "/sharedStrings") && adj_package_has(book->package, target))
            read_shared_strings(book, target);
        else if (relation_is(part, "/styles"))
            read_styles(book, target);
    }
}

/* A sheet that is only a chart has no path here, and is passed over. */
static void read_sheets(Book *book, const char *book_path, GPtrArray *sheets)
{
    g_autoptr(AdjPart) part = adj_part_open(book->package, book_path);

    while (adj_part_next(part, ADJ_WHOLE_PART)) {
        if (adj_part_is(part, "workbookPr") && adj_part_flag(part, "date1904"))
            book->epoch = ADJ_EPOCH_1904;
        if (!adj_part_is(part, "sheet"))
            continue;

        const char *path = g_hash_table_lookup(book->sheet_paths, adj_part_attribute(part, "id"));
        gboolean is_hidden = adj_part_attribute_is(part, "state", "hidden") ||
                             adj_part_attribute_is(part, "state", "veryHidden");
        if (path != NULL)
            g_ptr_array_add(sheets, read_sheet(book, path, adj_part_attribute(part, "name"), is_hidden));
    }
}

static char *find_book(AdjPackage *package)
{
    if (!adj_package_has(package, "_rels/.rels"))
        return NULL;

    g_autoptr(AdjPart) part = adj_part_open(package, "_rels/.rels");
    while (adj_part_find(part, ADJ_WHOLE_PART, "Relationship"))
        if (relation_is(part, "/officeDocument"))
            return relation_target(part, "");
    return NULL;
}

void adj_xlsx_read(AdjPackage *package, GPtrArray *sheets)
{
    g_autofree char *path = find_book(package);
    if (path == NULL || !g_str_has_suffix(path, ".xml"))
        return;

    g_autoptr(GHashTable) sheet_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(Style));
    Book book = {package, sheet_paths, strings, styles, ADJ_EPOCH_1900};

    read_relations(&book, path);
    read_sheets(&book, path, sheets);
}
