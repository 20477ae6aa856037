#include "support/army-list.h"

#include "support/workbook.h"

#define PICK(random, choices) ((choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))])

/* Every table has a column for each level, and then these. */
enum { NAME = LIST_N_LEVELS, MEN, GUNS, GRADE, N_COLUMNS };

G_GNUC_PRINTF(1, 2) static const char *interned(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

static const char *surname(guint number)
{
    static const char *const starts[] = {"Ash", "Brad",  "Cold", "Dun", "Fair",
                                         "Har", "Kings", "Lang", "Mül", "O'Dal"};
    static const char *const middles[] = {"", "en", "er", "ing", "le", "ring", "sen", "ter", "ber", "ken"};
    static const char *const ends[] = {"by",  "ford", "ham",  "ley",  "more",
                                       "ton", "well", "wick", "wood", "worth"};

    return interned("%s%s%s%s", starts[number % 10], middles[number / 100 % 10], middles[number / 1000 % 10],
                    ends[number / 10 % 10]);
}

static const char *ordinal(guint number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    gboolean is_regular = number % 10 >= G_N_ELEMENTS(endings) || number / 10 % 10 == 1;

    return interned("%u%s", number, endings[is_regular ? 0 : number % 10]);
}

static void raise_unit(ListedUnit *unit, GRand *random, guint number)
{
    static const char *const states[] = {"Maine", "New York", "Georgia", "North Carolina", "U.S.", "Ky."};
    static const char *const grades[] = {"green", "veteran", "elite"};
    int kind = g_rand_int_range(random, 0, 6);

    unit->grade = PICK(random, grades);
    unit->men = kind == 0 ? 0 : g_rand_int_range(random, 150, 1100);
    unit->guns = kind == 0 ? g_rand_int_range(random, 2, 7) : 0;
    if (kind == 0) {
        unit->arm = "artillery";
        unit->name = interned("%s's Battery", surname(number));
    } else {
        unit->arm = kind == 1 ? "cavalry" : "infantry";
        unit->name = interned("%s %s%s", ordinal(number), PICK(random, states), kind == 1 ? " Cavalry" : "");
    }
}

GArray *listed_army_new(guint32 seed, guint n_units)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GArray *army = g_array_new(FALSE, FALSE, sizeof(ListedUnit));
    guint n_union = (guint) g_rand_int_range(random, 2, (int) n_units - 1);
    guint general = (guint) g_rand_int_range(random, 0, 100);
    ListedUnit unit = {0};

    for (guint i = 0; i < n_units; i++) {
        gboolean opens_side = i == 0 || i == n_union;
        gboolean opens_brigade = opens_side || g_rand_int_range(random, 0, 4) == 0;

        unit.formations[LIST_SIDE] = i < n_union ? "Union" : "Confederate";
        if (opens_side || (opens_brigade && g_rand_int_range(random, 0, 3) == 0))
            unit.formations[LIST_DIVISION] = interned("%s's Division", surname(general++));
        if (opens_brigade)
            unit.formations[LIST_BRIGADE] = interned("%s's Brigade", surname(general++));
        raise_unit(&unit, random, i + 1);
        g_array_append_val(army, unit);
    }
    return army;
}

typedef struct {
    const char *cells[2 * N_COLUMNS + 1]; /* room for two tables and a gap; NULL for an empty one */
} Row;

typedef struct {
    const GArray *army;
    GRand *random;
    GArray *rows; /* Row: the page in hand */
    ArmyList *list;
} Writer;

typedef struct {
    const char *side;   /* NULL for both */
    guint first_level;  /* those above it have no column */
    const char *repeat; /* what stands for a formation that the row above is in too; NULL for its name */
    gboolean has_totals;
    guint top;
    guint left;
} TableStyle;

static const ListedUnit *unit_at(const Writer *writer, guint index)
{
    return index < writer->army->len ? &g_array_index(writer->army, ListedUnit, index) : NULL;
}

/* The highest level at which a unit is the first of its formation; LIST_N_LEVELS for none. */
static guint level_opened(const Writer *writer, guint index)
{
    const ListedUnit *unit = unit_at(writer, index);
    const ListedUnit *before = unit_at(writer, index - 1);
    guint level = 0;

    while (unit && before && level < LIST_N_LEVELS && unit->formations[level] == before->formations[level])
        level++;
    return level;
}

static void put(Writer *writer, guint row, guint column, const char *text)
{
    if (row >= writer->rows->len)
        g_array_set_size(writer->rows, row + 1);
    g_array_index(writer->rows, Row, row).cells[column] = text;
}

static const char *count(int number)
{
    return number > 0 ? interned("%d", number) : NULL;
}

static void put_details(Writer *writer, guint row, guint column, const ListedUnit *unit)
{
    put(writer, row, column, count(unit->men));
    put(writer, row, column + 1, count(unit->guns));
    put(writer, row, column + 2, unit->grade);
}

static const char *const headers[N_COLUMNS] = {"Side", "Division", "Brigade", "Unit",
                                               "Men",  "Guns",     "Quality"};

static void put_table(Writer *writer, TableStyle style)
{
    guint row = style.top;
    guint left = style.left - style.first_level;
    int brigade_men = 0;

    for (guint column = style.first_level; column < N_COLUMNS; column++)
        put(writer, row, left + column, headers[column]);
    for (guint i = 0; i < writer->army->len; i++) {
        const ListedUnit *unit = unit_at(writer, i);

        if (style.side && !g_str_equal(style.side, unit->formations[LIST_SIDE]))
            continue;
        row++;
        for (guint level = style.first_level; level < LIST_N_LEVELS; level++) {
            gboolean is_named = !style.repeat || level >= level_opened(writer, i);

            put(writer, row, left + level, is_named ? unit->formations[level] : style.repeat);
        }
        put(writer, row, left + NAME, unit->name);
        put_details(writer, row, left + MEN, unit);
        brigade_men += unit->men;
        if (!style.has_totals || level_opened(writer, i + 1) == LIST_N_LEVELS)
            continue;
        row++;
        for (guint level = style.first_level; level < LIST_N_LEVELS; level++)
            put(writer, row, left + level, style.repeat ? style.repeat : unit->formations[level]);
        put(writer, row, left + NAME, "Total");
        put(writer, row, left + MEN, interned("%d", brigade_men));
        writer->list->n_totals++;
        brigade_men = 0;
    }
}

/* Each level stands `indent` spaces or `step` columns further in than the one above. */
static void put_outline(Writer *writer, int indent, guint step)
{
    guint details = step * LIST_N_LEVELS + 1;

    for (guint level = 0; level <= NAME; level++)
        put(writer, 0, level * step, headers[level]);
    for (guint column = MEN; column < N_COLUMNS; column++)
        put(writer, 0, details + column - MEN, headers[column]);
    for (guint i = 0; i < writer->army->len; i++) {
        const ListedUnit *unit = unit_at(writer, i);

        for (guint level = level_opened(writer, i); level <= NAME; level++)
            put(writer, writer->rows->len, level * step,
                interned("%*s%s", indent * (int) level, "",
                         level == NAME ? unit->name : unit->formations[level]));
        put_details(writer, writer->rows->len - 1, details, unit);
    }
}

/* `marks` has what goes before a line at each level, and before a unit. */
static void put_list(Writer *writer, const char *const *marks)
{
    static const char *const brackets[][2] = {{" (", ")"}, {": ", ""}, {" - ", ""}, {", ", ""}};
    const char *const *bracket = PICK(writer->random, brackets);
    gboolean has_gaps = g_rand_boolean(writer->random);

    for (guint i = 0; i < writer->army->len; i++) {
        const ListedUnit *unit = unit_at(writer, i);
        const char *size = unit->guns > 0 ? interned("%d guns", unit->guns) : interned("%d men", unit->men);

        for (guint level = level_opened(writer, i); level < LIST_N_LEVELS; level++)
            put(writer, writer->rows->len + has_gaps, 0,
                interned("%s%s", marks[level], unit->formations[level]));
        put(writer, writer->rows->len, 0,
            interned("%s%s%s%s, %s%s", marks[NAME], unit->name, bracket[0], size, unit->grade, bracket[1]));
    }
}

static guint row_width(const Row *row)
{
    guint width = G_N_ELEMENTS(row->cells);

    while (width > 0 && !row->cells[width - 1])
        width--;
    return width;
}

static guint page_width(const Writer *writer)
{
    guint width = 0;

    for (guint i = 0; i < writer->rows->len; i++)
        width = MAX(width, row_width(&g_array_index(writer->rows, Row, i)));
    return width;
}

static void note_lines(Writer *writer, const char *sheet)
{
    for (guint i = 0; i < writer->rows->len; i++)
        if (row_width(&g_array_index(writer->rows, Row, i)) > 0)
            g_ptr_array_add(writer->list->lines, g_strdup_printf("%s:%u", sheet, i + 1));
}

static GString *page_text(const Writer *writer, const char *margin, const char *separator,
                          const char *line_end)
{
    GString *text = g_string_new(NULL);
    guint width = page_width(writer);

    for (guint i = 0; i < writer->rows->len; i++) {
        g_string_append(text, margin);
        for (guint column = 0; column < width; column++) {
            const char *cell = g_array_index(writer->rows, Row, i).cells[column];

            /* A spreadsheet quotes a quotation mark when it saves, but not when it copies. */
            if (g_strcmp0(cell, "\"") == 0 && *separator != '\t')
                cell = "\"\"\"\"";
            g_string_append_printf(text, "%s%s", column > 0 ? separator : "", cell ? cell : "");
        }
        g_string_append_printf(text, "%s%s", margin, line_end);
    }
    return text;
}

static void save_text(Writer *writer, const char *margin, const char *separator)
{
    const char *line_end = g_rand_boolean(writer->random) ? "\n" : "\r\n";

    note_lines(writer, "");
    writer->list->bytes = g_string_free_to_bytes(page_text(writer, margin, separator, line_end));
}

static void save_markdown_table(Writer *writer)
{
    Row rule = {0};

    for (guint column = 0; column < N_COLUMNS; column++)
        rule.cells[column] = column == MEN ? "---:" : "---";
    put_table(writer, (TableStyle){0});
    g_array_insert_val(writer->rows, 1, rule);
    save_text(writer, "|", " | ");
}

/* A sheet to a side, whose name alone says which; each formation is one merged cell. */
static void save_workbook(Writer *writer, WorkbookKind kind)
{
    WorkbookSheet sheets[] = {{.name = "Union"}, {.name = "Confederate"}};
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_array_set_size(writer->rows, 0);
        put_table(writer, (TableStyle){.side = sheets[i].name,
                                       .first_level = LIST_DIVISION,
                                       .repeat = "^",
                                       .has_totals = TRUE,
                                       .top = (guint) g_rand_int_range(writer->random, 0, 3),
                                       .left = (guint) g_rand_int_range(writer->random, 0, 2)});
        note_lines(writer, sheets[i].name);
        g_ptr_array_add(texts, g_string_free(page_text(writer, "", "\t", "\n"), FALSE));
        sheets[i].rows = texts->pdata[i];
    }
    writer->list->bytes = workbook_write(kind, sheets, G_N_ELEMENTS(sheets));
}

static void put_layout(Writer *writer, ListLayout layout)
{
    static const char *const dittos[] = {"\"", "do.", "ditto"};
    static const char *const plain_marks[][NAME + 1] = {
        {"", "", "", ""}, {"", "", "", "• "}, {"", "  ", "    ", "      "}, {"", "\t", "\t\t", "\t\t\t"}};
    static const char *const markdown_marks[][NAME + 1] = {
        {"# ", "## ", "### ", "- "}, {"# ", "* ", "  * ", "    * "}, {"## ", "### ", "1. ", "   - "}};

    switch (layout) {
    case LAYOUT_STACKED:
        put_table(writer, (TableStyle){.side = "Union"});
        put_table(writer,
                  (TableStyle){.side = "Confederate",
                               .top = writer->rows->len + (guint) g_rand_int_range(writer->random, 0, 3)});
        break;
    case LAYOUT_SIDE_BY_SIDE:
        put_table(writer, (TableStyle){.side = "Union"});
        put_table(writer, (TableStyle){.side = "Confederate", .left = N_COLUMNS + 1});
        break;
    case LAYOUT_NAMED_ONCE:
        put_table(writer, (TableStyle){.repeat = ""});
        break;
    case LAYOUT_DITTO:
        put_table(writer, (TableStyle){.repeat = PICK(writer->random, dittos)});
        break;
    case LAYOUT_HEADINGS:
        put_outline(writer, 0, 0);
        break;
    case LAYOUT_INDENTED:
        put_outline(writer, g_rand_int_range(writer->random, 1, 5), 0);
        break;
    case LAYOUT_STAIRCASE:
        put_outline(writer, 0, 1);
        break;
    case LAYOUT_PLAIN_LIST:
        put_list(writer, PICK(writer->random, plain_marks));
        break;
    case LAYOUT_MARKDOWN_LIST:
        put_list(writer, PICK(writer->random, markdown_marks));
        break;
    default:
        put_table(writer, (TableStyle){.has_totals = layout == LAYOUT_TOTALS});
    }
}

const char *list_layout_name(ListLayout layout)
{
    static const char *const names[N_LAYOUTS] = {
        [LAYOUT_TIDY] = "tidy",
        [LAYOUT_STACKED] = "stacked",
        [LAYOUT_SIDE_BY_SIDE] = "side-by-side",
        [LAYOUT_NAMED_ONCE] = "named-once",
        [LAYOUT_DITTO] = "ditto",
        [LAYOUT_TOTALS] = "totals",
        [LAYOUT_HEADINGS] = "headings",
        [LAYOUT_INDENTED] = "indented",
        [LAYOUT_STAIRCASE] = "staircase",
        [LAYOUT_PLAIN_LIST] = "plain-list",
        [LAYOUT_MARKDOWN_LIST] = "markdown-list",
        [LAYOUT_MARKDOWN_TABLE] = "markdown-table",
        [LAYOUT_XLSX] = "xlsx",
        [LAYOUT_ODS] = "ods",
    };

    return names[layout];
}

ArmyList *army_list_write(const GArray *army, ListLayout layout, guint32 seed)
{
    static const char *const separators[] = {",", ";", "\t"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) rows = g_array_new(FALSE, TRUE, sizeof(Row));
    Writer writer = {.army = army, .random = random, .rows = rows, .list = g_new0(ArmyList, 1)};

    writer.list->lines = g_ptr_array_new_with_free_func(g_free);
    if (layout == LAYOUT_XLSX || layout == LAYOUT_ODS) {
        save_workbook(&writer, layout == LAYOUT_XLSX ? WORKBOOK_XLSX : WORKBOOK_ODS);
    } else if (layout == LAYOUT_MARKDOWN_TABLE) {
        save_markdown_table(&writer);
    } else {
        put_layout(&writer, layout);
        save_text(&writer, "", PICK(random, separators));
    }
    return writer.list;
}

void army_list_free(ArmyList *list)
{
    g_bytes_unref(list->bytes);
    g_ptr_array_unref(list->lines);
    g_free(list);
}
