/* XLSX and ODS files, read as sheets. */
#include "files/workbook/number.h"
#include "files/workbook/package.h"
#include "files/workbook/workbook.h"
#include "model/error.h"
#include "support/workbook.h"

#define XLSX "workbook-xlsx.parts"
#define ODS "workbook-ods.parts"

/* The same sheet is in both fixtures. */
#define UNION_SHEET                                      \
    "Union\n"                                            \
    "1|Brigade|Name|Men|Arrives\n"                       \
    "2|Oak & Ash|4th Elm|300|14:15\n"                    \
    "3 hidden|Oak & Ash|5th Elm|1200|1863-07-01 10:30\n" \
    "7 indent 6||6th Elm|6 stands|#REF!\n"

/* With `from` replaced by `to`, unless it is NULL. */
static GBytes *fixture(const char *name, const char *from, const char *to)
{
    g_autofree char *text = NULL;

    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "fixtures", name, NULL), &text, NULL, NULL));
    g_autoptr(GString) parts = g_string_new(text);
    if (from != NULL)
        g_assert_cmpuint(g_string_replace(parts, from, to, 1), ==, 1);
    return workbook_zip_listing(parts->str);
}

static char *repeat(const char *text, guint times)
{
    GString *all = g_string_new("");

    for (guint i = 0; i < times; i++)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

static void describe_row(GString *text, const AdjTable *sheet, guint index)
{
    const AdjTableRow *row = adj_table_row(sheet, index);

    g_string_append_printf(text, "%u%s", row->line, row->is_hidden ? " hidden" : "");
    if (row->indent > 0)
        g_string_append_printf(text, " indent %u", row->indent);
    for (guint column = 0; column < row->n_cells; column++)
        g_string_append_printf(text, "|%s", adj_table_cell(sheet, index, column));
    g_string_append_c(text, '\n');
}

/* Takes the bytes. */
static char *describe(GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) sheets = adj_workbook_read(bytes, &error);
    GString *text = g_string_new("");

    g_assert_no_error(error);
    g_assert_true(adj_is_workbook(bytes));
    for (guint i = 0; i < sheets->len; i++) {
        const AdjTable *sheet = sheets->pdata[i];

        g_string_append_printf(text, "%s%s\n", sheet->name, sheet->is_hidden ? " hidden" : "");
        for (guint row = 0; row < sheet->rows->len; row++)
            describe_row(text, sheet, row);
    }
    return g_string_free(text, FALSE);
}

/* Takes the bytes. */
static void assert_refused(GBytes *taken, int code, const char *words)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GError) error = NULL;

    g_assert_null(adj_workbook_read(bytes, &error));
    g_assert_error(error, ADJ_ERROR, code);
    if (strstr(error->message, words) == NULL)
        g_error("“%s” is not in “%s”", words, error->message);
}

static void test_xlsx(void)
{
    g_autofree char *text = describe(fixture(XLSX, NULL, NULL));

    g_assert_cmpstr(text, ==, UNION_SHEET "Notes hidden\n1|TRUE|1862-09-17|=SUM(A1:A2)\n");
}

static void test_ods(void)
{
    g_autofree char *text = describe(fixture(ODS, NULL, NULL));

    g_assert_cmpstr(text, ==, UNION_SHEET "Notes hidden\n1|TRUE|TRUE\n2|TRUE|TRUE\n");
}

/* The two epochs are 1,462 days apart. */
static void test_1904(void)
{
    g_autofree char *text = describe(fixture(XLSX, "date1904=\"0\"", "date1904=\"1\""));

    g_assert_nonnull(strstr(text, "|1867-07-02 10:30\n"));
}

static void test_written(void)
{
    static const WorkbookSheet sheets[] = {{"A & B", "Oak\t<1st>\t400\n^\t2nd\t09:45\n\n~\t  3rd", FALSE},
                                           {"Empty", "", TRUE}};

    for (WorkbookKind kind = WORKBOOK_XLSX; kind <= WORKBOOK_ODS; kind++) {
        g_autofree char *text = describe(workbook_write(kind, sheets, G_N_ELEMENTS(sheets)));

        g_assert_cmpstr(text, ==,
                        "A & B\n1|Oak|<1st>|400\n2|Oak|2nd|09:45\n4 hidden indent 2||3rd\nEmpty hidden\n");
    }
}

static void test_indents_in_text(void)
{
    g_autoptr(AdjTable) table = adj_table_parse("Oak\n  Elm\n,\"   Ash\"\n\tYew\n", ',', G_MAXUINT);
    g_autoptr(GString) text = g_string_new("");

    for (guint row = 0; row < table->rows->len; row++)
        describe_row(text, table, row);
    g_assert_cmpstr(text->str, ==, "1|Oak\n2 indent 2|Elm\n3 indent 3||Ash\n4 indent 4|Yew\n");
}

static void test_numbers(void)
{
    static const struct {
        double value;
        const char *code;
        const char *shown;
    } cases[] = {
        {0.1 + 0.2, "General", "0.3"},
        {123456789012, "General", "123456789012"},
        {2.5, "0", "3"},
        {1200, "#,##0.00_);[Red](#,##0.00)", "1200"},
        {10.3, "0.00", "10.30"},
        {7, "000", "007"},
        {0.25, "0%", "25%"},
        {3, "\"Turn \"0", "Turn 3"},
        {1.5, "# ?/?", "1.5"},
        {1.25, "h:mm", "06:00"},
        {1.25, "[h]:mm", "30:00"},
        {0.5 + 5.0 / 86400, "hh:mm:ss", "12:00:05"},
        {1, "d-mmm-yy", "1900-01-01"},
        {61, "d-mmm-yy", "1900-03-01"},
        {36526, "m/d/yy h:mm", "2000-01-01 00:00"},
        {1e300, "yyyy", "1e+300"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        AdjNumberFormat format = adj_number_format_parse(cases[i].code);
        g_autofree char *shown = adj_number_show(cases[i].value, &format, ADJ_EPOCH_1900);

        g_assert_cmpstr(shown, ==, cases[i].shown);
    }
}

static void test_advice(void)
{
    char compound[1024] = "\xD0\xCF\x11\xE0";

    assert_refused(g_bytes_new(compound, sizeof compound), ADJ_ERROR_INPUT, "old XLS");
    for (guint i = 0; i < strlen("EncryptedPackage"); i++)
        compound[640 + 2 * i] = "EncryptedPackage"[i];
    assert_refused(g_bytes_new(compound, sizeof compound), ADJ_ERROR_INPUT, "has a password");
    assert_refused(fixture(ODS, "</manifest>", "<encryption-data/></manifest>"), ADJ_ERROR_INPUT,
                   "has a password");
    assert_refused(workbook_zip_listing("=== army.csv\nName,Men"), ADJ_ERROR_INPUT, "not an XLSX or ODS");
}

static void test_damage(void)
{
    g_autoptr(GBytes) whole = fixture(XLSX, NULL, NULL);

    assert_refused(g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2), ADJ_ERROR_INPUT,
                   "cut short");
    assert_refused(fixture(XLSX, "</mergeCells>", ""), ADJ_ERROR_INPUT, "xl/sheets/North.xml");
    assert_refused(fixture(XLSX, "=== xl/sheets/notes", "=== other"), ADJ_ERROR_INPUT, "xl/sheets/notes.xml");
    assert_refused(fixture(XLSX, "/xl/book.xml", "//../book.xml"), ADJ_ERROR_INPUT, "damaged");
    assert_refused(fixture(XLSX, "<v>3</v>", "<v>4</v>"), ADJ_ERROR_INPUT, "damaged");
    assert_refused(fixture(ODS, "</o:body></o:document-content>", ""), ADJ_ERROR_INPUT, "content.xml");
}

static void test_entities(void)
{
    assert_refused(fixture(XLSX, "<sst>", "<!DOCTYPE sst [<!ENTITY a 'b'>]><sst>"), ADJ_ERROR_INPUT,
                   "strings.xml");
}

static void test_slow_markup(void)
{
    g_autofree char *filling = g_strnfill(1000000, '>');
    g_autofree char *comment = g_strconcat("<!--", filling, "-->", NULL);
    g_autofree char *attribute = g_strconcat("<si a='", filling, "'/>", NULL);
    g_autofree char *reference = g_strconcat("&", filling, NULL);
    g_autoptr(GString) names = g_string_new("<si/>");

    for (guint i = 0; i < 60000; i++)
        g_string_append_printf(names, "<a%u/>", i);
    assert_refused(fixture(XLSX, "<si/>", comment), ADJ_ERROR_INPUT, "xl/strings.xml");
    assert_refused(fixture(XLSX, "<si/>", attribute), ADJ_ERROR_INPUT, "xl/strings.xml");
    assert_refused(fixture(XLSX, "fourth", reference), ADJ_ERROR_INPUT, "xl/strings.xml");
    assert_refused(fixture(XLSX, "<si/>", names->str), ADJ_ERROR_INPUT, "xl/strings.xml");
}

static void test_inflated_size(void)
{
    g_autofree char *spaces = g_strnfill(ADJ_WORKBOOK_MOST_BYTES, ' ');
    g_autofree char *tags = repeat("<a/>", 2000000);

    assert_refused(workbook_zip((const char *[]){"content.xml", spaces, "more.xml", " ", NULL}),
                   ADJ_ERROR_LIMIT, "unpacked");
    assert_refused(fixture(XLSX, "<si/>", tags), ADJ_ERROR_LIMIT, "unpacked");
}

static void test_repeats(void)
{
    g_autofree char *merges = repeat("<mergeCell ref='A1:XFD1048576'/>", ADJ_WORKBOOK_MOST_CELLS / 4);

    assert_refused(fixture(ODS, "rows-repeated=\"2\"", "rows-repeated=\"1000000\""), ADJ_ERROR_LIMIT,
                   "“Notes”");
    assert_refused(fixture(ODS, "columns-repeated=\"2\"", "columns-repeated=\"99999999999\""),
                   ADJ_ERROR_LIMIT, "“Notes”");
    assert_refused(fixture(XLSX, "<mergeCell ref=\"A2:A4\"/>", merges), ADJ_ERROR_LIMIT, "“Union”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workbook/xlsx-reads-as-it-is-shown", test_xlsx);
    g_test_add_func("/workbook/ods-reads-as-it-is-shown", test_ods);
    g_test_add_func("/workbook/dates-may-count-from-1904", test_1904);
    g_test_add_func("/workbook/both-kinds-give-the-same-sheets", test_written);
    g_test_add_func("/workbook/text-has-indents-as-a-sheet-has", test_indents_in_text);
    g_test_add_func("/workbook/numbers-read-as-a-person-reads-them", test_numbers);
    g_test_add_func("/workbook/xls-and-passwords-get-advice", test_advice);
    g_test_add_func("/workbook/damage-is-refused-and-placed", test_damage);
    g_test_add_func("/workbook/no-entity-can-be-declared", test_entities);
    g_test_add_func("/workbook/markup-that-would-stall-the-parser-is-refused", test_slow_markup);
    g_test_add_func("/workbook/the-limit-is-on-the-inflated-size", test_inflated_size);
    g_test_add_func("/workbook/endless-repeats-are-refused", test_repeats);
    return g_test_run();
}
