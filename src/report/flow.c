#include "report/flow.h"

#include <glib/gi18n-lib.h>

enum {
    HEAD_HEIGHT = 17,
    FOOT_HEIGHT = 15,
    FOOT_GAP = 4,
    GUTTER = 10,
    NUMBER_WIDTH = 80,
    LONGEST_REPEAT = 60
};

/* Of a page's height, the most that a section's title may take. */
#define TITLE_SHARE 0.3

static const AdjFace margin_left = {.size = 8, .one_line = TRUE};
static const AdjFace margin_right = {.size = 8, .align = PANGO_ALIGN_RIGHT, .one_line = TRUE};

struct AdjFlow {
    AdjDocument *document;
    guint n_columns;
    char *note;
    char *section;
    AdjBlock *page; /* the last, or NULL */
    guint column;
    double top; /* of this page's columns */
    double y;
    double type;
};

AdjFlow *adj_flow_new(AdjPaper paper, guint n_columns, const char *title, const char *note)
{
    AdjFlow *flow = g_new0(AdjFlow, 1);

    flow->document = adj_document_new(paper, title);
    flow->n_columns = n_columns;
    flow->type = ADJ_LEAST_TYPE;
    flow->note = g_strdup(note);
    return flow;
}

static double page_width(const AdjFlow *flow)
{
    return adj_paper_width(flow->document->paper) - 2 * ADJ_PAGE_MARGIN;
}

static double bottom(const AdjFlow *flow)
{
    return adj_paper_height(flow->document->paper) - ADJ_PAGE_MARGIN - FOOT_HEIGHT;
}

double adj_flow_width(const AdjFlow *flow)
{
    return (page_width(flow) - GUTTER * (flow->n_columns - 1)) / flow->n_columns;
}

static void new_page(AdjFlow *flow)
{
    double half = (page_width(flow) - GUTTER) / 2;
    double width = flow->section ? half : page_width(flow);
    AdjBlock *page = adj_block_new();

    adj_block_text(page, margin_left, ADJ_PAGE_MARGIN, ADJ_PAGE_MARGIN, width, flow->document->title);
    adj_block_text(page, margin_right, ADJ_PAGE_MARGIN + half + GUTTER, ADJ_PAGE_MARGIN, half, flow->section);
    adj_block_line(page, (AdjBox){ADJ_PAGE_MARGIN, ADJ_PAGE_MARGIN + 12, page_width(flow), 0}, 0.4,
                   ADJ_INK_GREY);
    g_ptr_array_add(flow->document->pages, page);
    flow->page = page;
    flow->column = 0;
    flow->y = flow->top = ADJ_PAGE_MARGIN + HEAD_HEIGHT;
}

static void new_column(AdjFlow *flow)
{
    flow->y = flow->top;
    if (++flow->column == flow->n_columns)
        new_page(flow);
}

void adj_flow_set_type(AdjFlow *flow, double size)
{
    flow->type = size;
}

double adj_flow_type(const AdjFlow *flow)
{
    return flow->type;
}

void adj_flow_turn_over(AdjFlow *flow, double share)
{
    if (flow->document->pages->len == 1 && flow->y > share * bottom(flow))
        new_page(flow);
}

void adj_flow_section(AdjFlow *flow, const char *title, const char *detail)
{
    g_autoptr(AdjBlock) block = adj_block_new();
    double y = adj_block_text(block, (AdjFace){.size = 15, .bold = TRUE}, 0, 0, page_width(flow), title);
    block->height = adj_block_text(block, (AdjFace){.size = 8.5}, 0, y, page_width(flow), detail) + 6;
    double scale = MIN(1, TITLE_SHARE * bottom(flow) / block->height);

    g_clear_pointer(&flow->section, g_free);
    new_page(flow);
    flow->section = g_strdup(title);
    adj_block_place(flow->page, block, ADJ_PAGE_MARGIN, flow->y, scale);
    flow->y = flow->top = flow->y + block->height * scale;
}

static double height_of(const AdjBlock *block)
{
    return block ? block->height : 0;
}

static gboolean has_room(const AdjFlow *flow, double height)
{
    return flow->y + height <= bottom(flow);
}

static void put(AdjFlow *flow, const AdjBlock *block, double scale)
{
    if (!block)
        return;
    adj_block_place(flow->page, block, ADJ_PAGE_MARGIN + flow->column * (adj_flow_width(flow) + GUTTER),
                    flow->y, scale);
    flow->y += block->height * scale;
}

static void add_row(AdjFlow *flow, const AdjRowGroup *group, guint index)
{
    const AdjBlock *row = group->rows->pdata[index];
    const AdjBlock *head = index == 0 ? group->head : NULL;

    if (!has_room(flow, height_of(head) + row->height) && flow->y > flow->top) {
        new_column(flow);
        head = index == 0 ? group->head : group->again;
    }
    double height = height_of(head) + row->height;
    double scale = has_room(flow, height) ? 1 : (bottom(flow) - flow->y) / height;
    put(flow, head, scale);
    put(flow, row, scale);
}

void adj_flow_add(AdjFlow *flow, AdjRowGroup group)
{
    double height = height_of(group.head);

    for (guint i = 0; i < group.rows->len; i++)
        height += height_of(group.rows->pdata[i]);
    if (!flow->page)
        new_page(flow);
    if (group.keep_whole && !has_room(flow, height) && flow->top + height <= bottom(flow))
        new_column(flow);
    for (guint i = 0; i < group.rows->len; i++)
        add_row(flow, &group, i);
    flow->y += group.space_after;
}

char *adj_continued(const char *title)
{
    gboolean is_long = g_utf8_strlen(title, -1) > LONGEST_REPEAT;
    g_autofree char *start = is_long ? g_utf8_substring(title, 0, LONGEST_REPEAT) : NULL;

    return is_long ? g_strdup_printf(_("%s… (continued)"), start)
                   : g_strdup_printf(_("%s (continued)"), title);
}

AdjDocument *adj_flow_finish(AdjFlow *flow)
{
    AdjDocument *document = flow->document;
    double y = bottom(flow) + FOOT_GAP;
    double width = page_width(flow) - NUMBER_WIDTH;

    if (!flow->page)
        new_page(flow);
    for (guint i = 0; i < document->pages->len; i++)
        adj_block_text(document->pages->pdata[i], margin_left, ADJ_PAGE_MARGIN, y, width, flow->note);
    g_free(flow->note);
    g_free(flow->section);
    g_free(flow);
    return document;
}

void adj_flow_end_sheet(AdjDocument *document)
{
    if (document->pages->len % ADJ_PAGES_IN_A_SHEET == 0)
        return;

    AdjFlow *flow = adj_flow_new(document->paper, 1, document->title,
                                 _("This side is left blank, so that what follows starts on a new sheet."));
    adj_document_append(document, adj_flow_finish(flow));
}

void adj_flow_number_pages(AdjDocument *document)
{
    double x = adj_paper_width(document->paper) - ADJ_PAGE_MARGIN - NUMBER_WIDTH;
    double y = adj_paper_height(document->paper) - ADJ_PAGE_MARGIN - FOOT_HEIGHT + FOOT_GAP;

    for (guint i = 0; i < document->pages->len; i++) {
        g_autofree char *number = g_strdup_printf(_("Page %u of %u"), i + 1, document->pages->len);

        adj_block_text(document->pages->pdata[i], margin_right, x, y, NUMBER_WIDTH, number);
    }
}
