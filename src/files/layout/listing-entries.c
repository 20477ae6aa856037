#include "files/layout/listing-entries.h"

#include "model/limits.h"

static gboolean is_blank(const char *cell)
{
    return *cell == '\0' || g_strv_contains((const char *const[]){"-", "–", "—", NULL}, cell);
}

static gboolean has_cell(const AdjBlock *block, guint row, AdjColumnRole role)
{
    return !is_blank(adj_block_cell(block, row, role));
}

static gboolean has_size(const AdjBlock *block, guint row)
{
    return has_cell(block, row, ADJ_ROLE_SIZE) || has_cell(block, row, ADJ_ROLE_GUNS) ||
           has_cell(block, row, ADJ_ROLE_GUN_TYPE);
}

static gboolean is_level_column(const AdjBlock *block, guint column)
{
    return block->headers != NULL && adj_block_role(block, column) <= ADJ_ROLE_BRIGADE;
}

/* What a row has in the columns that name no level. */
typedef struct {
    guint n_filled;
    guint first; /* column */
} Filling;

static Filling filling_of(const AdjBlock *block, guint row)
{
    Filling filling = {0};

    for (guint column = 0; column < adj_table_row(block->table, row)->n_cells; column++) {
        if (is_level_column(block, column) || is_blank(adj_table_cell(block->table, row, column)))
            continue;
        if (filling.n_filled++ == 0)
            filling.first = column;
    }
    return filling;
}

/* The row's name, or else whatever it starts with. */
static const char *name_of(const AdjBlock *block, guint row)
{
    if (has_cell(block, row, ADJ_ROLE_NAME))
        return adj_block_cell(block, row, ADJ_ROLE_NAME);
    return adj_table_cell(block->table, row, filling_of(block, row).first);
}

static gboolean names_a_heading(AdjNameKind kind)
{
    return kind >= ADJ_NAME_SIDE && kind <= ADJ_NAME_REINFORCEMENTS;
}

/* It names a level, and nothing else, that the next row leaves empty. */
static gboolean is_a_step(const AdjBlock *block, guint row)
{
    for (AdjColumnRole role = ADJ_ROLE_SIDE; role <= ADJ_ROLE_BRIGADE; role++) {
        if (has_cell(block, row, role) && !has_cell(block, row + 1, role))
            return filling_of(block, row).n_filled == 0;
    }
    return FALSE;
}

static gboolean is_a_heading(const AdjBlock *block, guint row, gboolean needs_sizes)
{
    gboolean next_is_set_in =
        adj_table_row(block->table, row + 1)->indent > adj_table_row(block->table, row)->indent;
    gboolean has_side = has_cell(block, row, ADJ_ROLE_SIDE);

    if (has_cell(block, row, ADJ_ROLE_BRIGADE) || has_cell(block, row, ADJ_ROLE_ARM) ||
        filling_of(block, row).n_filled == 0 || (has_side && (has_size(block, row) || !needs_sizes)) ||
        (has_size(block, row) && !next_is_set_in))
        return FALSE;

    g_autofree char *name = adj_markup_strip_inline(name_of(block, row));
    name[strcspn(name, "(,:")] = '\0';
    AdjNameKind kind = adj_name_kind(g_strchomp(name));
    if (kind == ADJ_NAME_PLAIN)
        return !has_side &&
               (next_is_set_in || filling_of(block, row + 1).first > filling_of(block, row).first);
    return names_a_heading(kind);
}

gboolean adj_listing_has_headings(const AdjBlock *block, gboolean needs_sizes)
{
    for (guint row = 1; row + 1 < block->table->rows->len; row++) {
        if (is_a_step(block, row) || is_a_heading(block, row, needs_sizes))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const AdjContext *context;
    const AdjBlock *block;
    GArray *entries;
    guint n_sure_units;
    AdjListingEntry next;                 /* what the entries of the present row have in common */
    const char *named[ADJ_N_LEVEL_ROLES]; /* the last that each level's column has named */
} Reader;

static void entry_clear(gpointer data)
{
    adj_listed_free(((AdjListingEntry *) data)->listed);
}

/* Of the digits, whatever marks stand among them. */
static guint64 number_in(const char *text)
{
    guint64 number = 0;

    for (const char *at = text + strcspn(text, G_CSET_DIGITS); *at != '\0' && number < G_MAXINT; at++) {
        if (g_ascii_isdigit(*at))
            number = number * 10 + (guint64) g_ascii_digit_value(*at);
        else if (strchr(",. ", *at) == NULL || strspn(at + 1, G_CSET_DIGITS) != strlen("000"))
            break;
    }
    return number;
}

/* It takes `listed`, and lends the entry until the next is added. */
static AdjListingEntry *add_entry(Reader *reader, AdjListed *listed)
{
    AdjListingEntry entry = reader->next;

    entry.listed = listed;
    for (AdjDetail detail = ADJ_DETAIL_NUMBER; detail <= ADJ_DETAIL_STANDS && entry.size == 0; detail++)
        entry.size = listed->details[detail] != NULL ? number_in(listed->details[detail]) : 0;
    if (listed->kind == ADJ_NAME_UNIT && adj_listed_has_size(listed))
        reader->n_sure_units++;
    g_array_append_val(reader->entries, entry);
    reader->next.follows_gap = FALSE;
    return &g_array_index(reader->entries, AdjListingEntry, reader->entries->len - 1);
}

/* The cells from that column on, as one line. A cell that holds only a bullet or a number marks the next. */
static char *join_cells(const Reader *reader, guint first)
{
    static AdjPattern mark = {.pattern = "^(?:[•●·◦▪*o]|\\d{1,3}[.)]?|[a-z][.)])$"};
    const AdjTable *table = reader->block->table;
    guint row = reader->next.row;
    GString *line = g_string_new(adj_table_cell(table, row, first));
    const char *between = " | ";

    if (adj_pattern_matches(&mark, line->str))
        between = g_ascii_isdigit(line->str[line->len - 1]) ? ". " : " ";
    for (guint column = first + 1; column < adj_table_row(table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(table, row, column);

        if (is_blank(cell) || is_level_column(reader->block, column))
            continue;
        g_string_append(g_string_append(line, between), cell);
        between = " | ";
    }
    return g_string_free(line, FALSE);
}

static GPtrArray *read_text(Reader *reader, const char *line)
{
    g_autofree char *text = adj_markup_strip(line, &reader->next.depth);

    return adj_listing_line_read(reader->context, text);
}

static void add_line(Reader *reader, guint column)
{
    g_autofree char *line = join_cells(reader, column);
    g_autoptr(GPtrArray) all = read_text(reader, line);

    g_ptr_array_set_free_func(all, NULL);
    for (guint i = 0; i < all->len; i++) {
        const AdjListed *listed = all->pdata[i];

        add_entry(reader, all->pdata[i]);
        /* What follows a heading on its line stands under it. */
        if (names_a_heading(listed->kind))
            reader->next.depth.indent++;
    }
}

/* A cell under Side, Corps, Division or Brigade is a heading, unless it only says again what is in force. */
static void add_level(Reader *reader, AdjColumnRole role)
{
    const char *cell = adj_block_cell(reader->block, reader->next.row, role);
    gboolean is_alone = filling_of(reader->block, reader->next.row).n_filled == 0;

    if (is_blank(cell) || (g_strcmp0(cell, reader->named[role]) == 0 && !is_alone))
        return;
    for (AdjColumnRole lower = role; lower <= ADJ_ROLE_BRIGADE; lower++)
        reader->named[lower] = lower == role ? cell : NULL;

    g_autoptr(GPtrArray) all = read_text(reader, cell);
    gboolean is_read = is_alone && all->len == 1;
    AdjListingEntry *entry =
        add_entry(reader, is_read ? g_ptr_array_steal_index(all, 0) : adj_listed_new(cell));
    AdjListed *listed = entry->listed;
    if (is_alone && (listed->kind == ADJ_NAME_TOTAL || listed->kind == ADJ_NAME_REMARK))
        return;
    entry->role = ADJ_ENTRY_HEADING;
    /* A heading that runs across the table starts in its first column, whatever that holds. */
    if (!is_alone || listed->kind != ADJ_NAME_FORMATION || adj_block_column(reader->block, role) > 0) {
        listed->kind = role == ADJ_ROLE_SIDE ? ADJ_NAME_SIDE : ADJ_NAME_FORMATION;
        entry->level = (int) role;
    }
}

/* -1 if the row has no name. */
static int column_of_name(const AdjBlock *block, guint row, Filling filling)
{
    if (adj_block_column(block, ADJ_ROLE_NAME) >= 0)
        return has_cell(block, row, ADJ_ROLE_NAME) ? adj_block_column(block, ADJ_ROLE_NAME) : -1;
    return adj_block_role(block, filling.first) >= ADJ_ROLE_OTHER ? (int) filling.first : -1;
}

static void add_row(Reader *reader, Filling filling)
{
    const AdjBlock *block = reader->block;
    guint row = reader->next.row;
    g_autofree char *name = adj_markup_strip(name_of(block, row), &reader->next.depth);
    g_autoptr(GPtrArray) all = adj_listing_line_read(reader->context, name);
    AdjNameKind kind = ((AdjListed *) all->pdata[0])->kind;
    int name_column = column_of_name(block, row, filling);
    gboolean has_name = name_column >= 0;

    if (filling.n_filled == 1 && (has_name || !has_size(block, row))) {
        add_line(reader, filling.first);
        return;
    }
    if (names_a_heading(kind)) {
        g_autofree char *line = join_cells(reader, has_name ? (guint) name_column : filling.first);

        g_ptr_array_unref(all);
        all = read_text(reader, line);
    }

    AdjListed *listed = g_ptr_array_steal_index(all, 0);
    if (has_size(block, row) && !adj_listed_has_size(listed))
        listed->details[ADJ_DETAIL_NUMBER] = g_strdup(adj_block_cell(block, row, ADJ_ROLE_SIZE));

    AdjListingEntry *entry = add_entry(reader, listed);
    entry->is_in_columns = TRUE;
    entry->name_column = name_column;
    if (!names_a_heading(kind) && kind != ADJ_NAME_TOTAL &&
        (kind != ADJ_NAME_PLAIN || !has_name || has_cell(block, row, ADJ_ROLE_ARM)))
        entry->role = ADJ_ENTRY_UNIT;
}

static void read_row(Reader *reader, guint row)
{
    const AdjBlock *block = reader->block;
    const AdjTableRow *cells = adj_table_row(block->table, row);
    Filling filling = filling_of(block, row);
    guint n_before = reader->entries->len;

    reader->next = (AdjListingEntry){
        .row = row,
        .follows_gap = row > 0 && cells->line > adj_table_row(block->table, row - 1)->line + 1,
        .level = ADJ_NO_LEVEL,
    };
    for (AdjColumnRole role = ADJ_ROLE_SIDE; block->headers != NULL && role <= ADJ_ROLE_BRIGADE; role++)
        add_level(reader, role);
    if (filling.n_filled == 0 && reader->entries->len > n_before)
        return;

    /* Counting from 1 puts every name under the columns of levels. */
    reader->next.depth = (AdjDepth){.column = filling.first + 1, .indent = cells->indent};
    if (block->headers != NULL && has_cell(block, row, ADJ_ROLE_NAME))
        reader->next.depth.column = (guint) adj_block_column(block, ADJ_ROLE_NAME) + 1;
    if (block->headers != NULL && filling.n_filled > 0)
        add_row(reader, filling);
    else
        add_line(reader, filling.first);
}

GArray *adj_listing_entries(const AdjContext *context, const AdjBlock *block)
{
    Reader reader = {context, block, .entries = g_array_new(FALSE, FALSE, sizeof(AdjListingEntry))};

    g_array_set_clear_func(reader.entries, entry_clear);
    for (guint row = block->headers != NULL ? 1 : 0;
         row < block->table->rows->len && reader.n_sure_units <= ADJ_MAX_UNITS; row++)
        read_row(&reader, row);
    return reader.entries;
}
