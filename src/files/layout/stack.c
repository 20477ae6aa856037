#include "files/layout/stack.h"

#include <glib/gi18n-lib.h>

#include "files/layout/asides.h"
#include "files/layout/ditto.h"
#include "files/layout/levels.h"
#include "files/layout/listing-line.h"
#include "files/layout/listing-markup.h"
#include "files/layout/listing.h"
#include "files/layout/strips.h"
#include "files/layout/totals.h"
#include "model/text.h"

/* One strip, read from the top down. */
typedef struct {
    AdjLayout *layout;
    const AdjSheet *sheet;
    AdjBlock whole;
    gboolean has_several; /* tables, on the sheet */
    AdjTotals *totals;
    const char *titled[ADJ_N_LEVEL_ROLES]; /* what the titles so far have named */
} Stack;

static const char *first_cell(const AdjTable *table, guint row)
{
    return adj_table_cell(table, row, adj_table_first_filled(table, row));
}

/* Dashes or the like, drawn under the headers or above a total. */
static gboolean is_rule(const AdjTable *table, guint row)
{
    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(table, row, column);

        if (cell[strspn(cell, "-=_")] != '\0')
            return FALSE;
    }
    return TRUE;
}

static gboolean is_note(const AdjBlock *block, guint row)
{
    static AdjPattern mark = {
        .pattern = "^(?:[*†‡¹²³]+(?![^*]*\\*$)|\\[\\d+\\]|(?:notes?|sources?|key|n\\.?b\\.?)(?::|$))"};
    guint n_filled = adj_table_n_filled(block->table, row);

    if (n_filled > 2)
        return FALSE;

    const char *first = first_cell(block->table, row);
    const char *last = adj_table_cell(block->table, row, adj_table_row(block->table, row)->n_cells - 1);
    if (n_filled == 2)
        return adj_pattern_matches(&mark, first) && !g_ascii_isdigit(*last) && strlen(first) < strlen(last);

    /* "* 3rd Ohio (400)" has a bullet, and is no footnote. */
    g_autofree char *bare = g_strndup(first, strcspn(first, "(:"));
    AdjNameKind kind = adj_name_kind(g_strstrip(g_strdelimit(bare, "*", ' ')));
    if (kind == ADJ_NAME_REMARK)
        return *bare != '\0' && !adj_layout_cell_is_blank(first);
    return adj_pattern_matches(&mark, first) && (*first != '*' || kind == ADJ_NAME_PLAIN);
}

static AdjNameKind kind_of_title(const AdjTable *table, guint row)
{
    g_autofree char *text = adj_markup_strip(first_cell(table, row), &(AdjDepth){0});

    return adj_name_kind(text);
}

/* A title or a note, if it stands clear of the table above. */
static gboolean could_stand_apart(const AdjTable *table, guint row)
{
    if (adj_table_n_filled(table, row) > 1)
        return FALSE;

    AdjNameKind kind = kind_of_title(table, row);
    return kind != ADJ_NAME_UNIT && kind != ADJ_NAME_LEADER && kind != ADJ_NAME_TOTAL;
}

/* Where the rows under a header give way to notes, or to the titles of the table that starts at `next`. */
static guint end_of_table(const Stack *stack, guint header, guint next)
{
    const AdjTable *table = stack->whole.table;
    guint end = next;

    for (guint row = next - 1; row > header && could_stand_apart(table, row); row--) {
        gboolean follows_gap = adj_table_row(table, row)->line > adj_table_row(table, row - 1)->line + 1;
        gboolean is_title = next < table->rows->len && kind_of_title(table, row) != ADJ_NAME_PLAIN;

        if (adj_tidy_is_taken(stack->layout->tidy, &stack->whole, row))
            break;
        if (follows_gap || is_title)
            end = row;
    }
    return adj_table_n_filled(table, header) > 1 ? end : next;
}

/* A table has no need of a title for a level that its first row names. */
static gboolean wants_level(const Stack *stack, const AdjBlock *block, AdjColumnRole level)
{
    if (stack->layout->request->has_default[level])
        return FALSE;

    /* Over a lone table whose sides are given, "Holt's Division" is only a caption. */
    gboolean has_sides =
        adj_block_column(block, ADJ_ROLE_SIDE) >= 0 || stack->layout->request->has_default[ADJ_ROLE_SIDE];
    if (level != ADJ_ROLE_SIDE)
        return (stack->has_several || !has_sides) && adj_block_column(block, level) < 0;
    return block->table->rows->len < 2 || *adj_block_cell(block, 1, level) == '\0';
}

/* A title may name its formation's commander, as a heading in a list may. */
static void add_commander(const Stack *stack, guint row, const AdjListed *title)
{
    AdjTidy *tidy = stack->layout->tidy;
    AdjBlock formation = stack->whole;

    memcpy(formation.levels, stack->titled, sizeof formation.levels);
    if (formation.levels[ADJ_ROLE_SIDE] == NULL)
        formation.levels[ADJ_ROLE_SIDE] = stack->sheet->side;
    if (title->details[ADJ_DETAIL_COMMANDER] == NULL || formation.levels[ADJ_ROLE_SIDE] == NULL)
        return;
    adj_tidy_add_row(tidy, &formation, row);
    adj_tidy_set(tidy, "name", title->details[ADJ_DETAIL_COMMANDER]);
    adj_tidy_set(tidy, "arm", "leader");
    adj_tidy_set(tidy, "rating", title->details[ADJ_DETAIL_RATING]);
}

static gboolean read_title(Stack *stack, const AdjBlock *block, guint row, guint header)
{
    AdjDepth depth = {0};
    g_autofree char *text = adj_markup_strip(first_cell(stack->whole.table, row), &depth);
    g_autoptr(GPtrArray) said = adj_listing_line_read(stack->layout->request->context, text);
    const AdjListed *title = said->pdata[0];
    g_autofree char *side = title->kind == ADJ_NAME_ARMY ? g_strdup(title->name) : adj_name_side(title->name);
    const char *name = side != NULL ? side : title->name;
    int level = side != NULL ? ADJ_ROLE_SIDE : adj_name_level(name);

    /* A bare name that is set as a heading, under a side, has its level from how near it is to the table. */
    if (title->kind == ADJ_NAME_PLAIN && adj_depth_is_prominent(depth) &&
        stack->titled[ADJ_ROLE_SIDE] != NULL && header - row <= ADJ_ROLE_BRIGADE)
        level = ADJ_N_LEVEL_ROLES - (int) (header - row);
    else if (side == NULL && title->kind != ADJ_NAME_FORMATION)
        return FALSE;
    /* "Army of the Ohio" stands for the side only where nothing names it outright. */
    if (side != NULL && adj_name_kind(side) == ADJ_NAME_ARMY &&
        (stack->sheet->side != NULL || (stack->titled[ADJ_ROLE_SIDE] != NULL &&
                                        adj_name_kind(stack->titled[ADJ_ROLE_SIDE]) == ADJ_NAME_SIDE)))
        return FALSE;
    if (adj_table_row(stack->whole.table, row)->is_hidden || !wants_level(stack, block, level))
        return FALSE;
    for (int below = level; below < ADJ_N_LEVEL_ROLES; below++)
        stack->titled[below] = below == level ? adj_intern(name) : NULL;
    add_commander(stack, row, title);

    g_autofree char *reason = g_strdup_printf(_("The table below it belongs to “%s”."), name);
    adj_tidy_account(stack->layout->tidy, &stack->whole, row, ADJ_LINE_FORMATION, reason);
    return TRUE;
}

static void read_titles(Stack *stack, AdjBlock *block, guint first, guint header)
{
    g_autofree char *above = g_strdup_printf(_("The headers are on line %u, below it."),
                                             adj_table_row(stack->whole.table, header)->line);

    for (guint row = first; row < header; row++) {
        if (!read_title(stack, block, row, header))
            adj_tidy_account(stack->layout->tidy, &stack->whole, row, ADJ_LINE_LEFT_OUT,
                             first == 0 ? above : _("It is a note or a title."))
                ->has_no_headers = first == 0;
    }
    for (AdjColumnRole level = ADJ_ROLE_SIDE; level <= ADJ_ROLE_BRIGADE; level++)
        block->levels[level] = wants_level(stack, block, level) ? stack->titled[level] : NULL;
}

static void reveal_taken_rows(const AdjLayout *layout, const AdjBlock *block)
{
    for (guint row = 0; row < block->table->rows->len; row++) {
        if (adj_tidy_is_taken(layout->tidy, block, row))
            g_array_index(block->table->rows, AdjTableRow, row).is_hidden = FALSE;
    }
}

static void leave_hidden_row(AdjLayout *layout, const AdjBlock *block, guint row)
{
    adj_tidy_account(layout->tidy, block, row, ADJ_LINE_LEFT_OUT, _("The row is hidden."));
}

static gboolean read_as_list(AdjLayout *layout, const AdjBlock *block)
{
    guint first = block->headers != NULL ? 1 : 0;
    g_autoptr(AdjTable) shown = adj_table_new();
    g_autoptr(GArray) asides = g_array_new(FALSE, FALSE, sizeof(guint));
    AdjBlock list = *block;
    guint aside_end = 0;

    for (guint row = 0; row < block->table->rows->len; row++) {
        if (row >= first && adj_table_row(block->table, row)->is_hidden)
            continue;
        /* A table with headers has had its asides taken out already. */
        if (block->headers == NULL && row >= aside_end)
            aside_end = adj_aside_end(block->table, row, block->table->rows->len, -1);
        if (row < aside_end && !adj_tidy_is_taken(layout->tidy, block, row))
            g_array_append_val(asides, row);
        else
            adj_table_borrow_row(shown, block->table, row);
    }
    list.table = shown;
    if (!adj_listing_read(layout->request, &list, layout->tidy))
        return FALSE;
    for (guint i = 0; i < asides->len; i++)
        adj_aside_leave_out(layout->tidy, block, g_array_index(asides, guint, i));
    for (guint row = first; row < block->table->rows->len; row++) {
        if (adj_table_row(block->table, row)->is_hidden)
            leave_hidden_row(layout, block, row);
    }
    return TRUE;
}

static void read_rows(Stack *stack, const AdjBlock *block)
{
    AdjLayout *layout = stack->layout;

    adj_levels_fill(layout->request, block);
    adj_totals_begin_table(stack->totals);
    for (guint row = 1; row < block->table->rows->len; row++) {
        if (adj_table_row(block->table, row)->is_hidden) {
            leave_hidden_row(layout, block, row);
        } else if (!adj_totals_take(stack->totals, layout->tidy, block, row)) {
            adj_tidy_add_row(layout->tidy, block, row);
            adj_tidy_copy_cells(layout->tidy, block, row);
        }
    }
}

static void read_table(Stack *stack, guint first_title, guint header, guint end)
{
    AdjLayout *layout = stack->layout;
    const AdjTable *strip = stack->whole.table;
    g_autoptr(AdjTable) table = adj_table_new();
    g_autoptr(GArray) headers = g_array_new(FALSE, FALSE, sizeof(AdjHeaderSense));
    AdjBlock block = {table, stack->whole.place, .headers = headers, .as_written = strip};
    gboolean could_have_notes = adj_table_n_filled(strip, header) > 1;

    for (guint column = 0; column < adj_table_row(strip, header)->n_cells; column++) {
        AdjHeaderSense sense = adj_header_sense(layout, adj_table_cell(strip, header, column));

        g_array_append_val(headers, sense);
    }

    int name_column = adj_block_column(&block, ADJ_ROLE_NAME);
    guint aside_end = header + 1;
    for (guint row = header; row < end; row++) {
        gboolean could_be_left = row > header && !adj_tidy_is_taken(layout->tidy, &stack->whole, row);

        if (could_have_notes && row >= aside_end)
            aside_end = adj_aside_end(strip, row, end, name_column);
        if (could_be_left && row < aside_end)
            adj_aside_leave_out(layout->tidy, &stack->whole, row);
        else if (row == header + 1 && is_rule(strip, row))
            adj_tidy_account(layout->tidy, &stack->whole, row, ADJ_LINE_HEADER, NULL);
        else if (could_be_left && is_rule(strip, row))
            adj_tidy_account(layout->tidy, &stack->whole, row, ADJ_LINE_LEFT_OUT, _("It is a ruled line."));
        else if (could_be_left && could_have_notes && is_note(&stack->whole, row))
            adj_tidy_account(layout->tidy, &stack->whole, row, ADJ_LINE_LEFT_OUT, _("It is a note."));
        else
            adj_table_borrow_row(table, strip, row);
    }
    read_titles(stack, &block, first_title, header);

    const char *reason = NULL;
    if (block.levels[ADJ_ROLE_SIDE] == NULL && wants_level(stack, &block, ADJ_ROLE_SIDE)) {
        block.levels[ADJ_ROLE_SIDE] = stack->sheet->side;
        reason = first_title == 0 ? stack->sheet->side_reason : NULL;
    }
    adj_tidy_begin_block(layout->tidy, &block);
    adj_tidy_account(layout->tidy, &block, 0, ADJ_LINE_HEADER, reason);
    adj_dittos_replace(&block);
    if (!read_as_list(layout, &block))
        read_rows(stack, &block);
}

/* The rows of a strip that are headers, as guint. */
static GArray *find_headers(AdjLayout *layout, const AdjTable *table)
{
    GArray *headers = g_array_new(FALSE, FALSE, sizeof(guint));
    AdjBestHeader best = adj_header_find_best(layout, table);

    for (guint row = 0; best.score > 0 && row < table->rows->len; row++) {
        if (adj_table_row(table, row)->hash == adj_table_row(table, best.row)->hash ||
            adj_header_is_certain(layout, table, row, 0, G_MAXUINT))
            g_array_append_val(headers, row);
    }
    return headers;
}

static void read_strip(Stack *stack)
{
    const AdjTable *table = stack->whole.table;
    g_autoptr(GArray) headers = find_headers(stack->layout, table);
    guint end = 0;

    stack->has_several |= headers->len > 1;
    for (guint i = 0; i < headers->len; i++) {
        guint header = g_array_index(headers, guint, i);
        guint next = i + 1 < headers->len ? g_array_index(headers, guint, i + 1) : table->rows->len;
        guint first_title = end;

        end = end_of_table(stack, header, next);
        read_table(stack, first_title, header, end);
    }
    for (guint row = end; row < table->rows->len; row++)
        adj_tidy_account(stack->layout->tidy, &stack->whole, row, ADJ_LINE_LEFT_OUT, _("It is a note."));
}

static void leave_strip(const Stack *stack)
{
    for (guint row = 0; row < stack->whole.table->rows->len; row++)
        adj_aside_leave_out(stack->layout->tidy, &stack->whole, row)->has_no_headers = TRUE;
}

void adj_sheet_read_tables(AdjLayout *layout, const AdjSheet *sheet)
{
    g_autoptr(GArray) strips = adj_strips_cut(layout, sheet->table);
    g_autofree AdjTotals *totals = adj_totals_new();
    guint n_strips = 0;

    for (guint i = 0; i < strips->len; i++)
        n_strips += g_array_index(strips, AdjStrip, i).table->rows->len > 0 &&
                    !g_array_index(strips, AdjStrip, i).is_aside;
    for (guint i = 0; i < strips->len; i++) {
        const AdjStrip *strip = &g_array_index(strips, AdjStrip, i);
        Stack stack = {
            layout, sheet, {.table = strip->table, .place = sheet->place}, n_strips > 1, .totals = totals};

        stack.whole.place.column = strip->column;
        reveal_taken_rows(layout, &stack.whole);
        if (strip->is_aside)
            leave_strip(&stack);
        else
            read_strip(&stack);
    }
}

gboolean adj_sheet_read_list(AdjLayout *layout, const AdjSheet *sheet)
{
    AdjBlock block = {.table = sheet->table, .place = sheet->place};

    if (!layout->request->has_default[ADJ_ROLE_SIDE])
        block.levels[ADJ_ROLE_SIDE] = sheet->side;
    reveal_taken_rows(layout, &block);
    return read_as_list(layout, &block);
}
