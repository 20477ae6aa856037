/* Labels to cut out, one for each stand that is not lost, in strips with cut marks in the margins. */
#include <glib/gi18n-lib.h>

#include "engine/army/view.h"
#include "report/commands.h"
#include "report/kinds.h"

#define POINTS_A_MM (72 / 25.4)
#define PAD 2.0
#define CUT_MARK 4.0
#define EDGE (CUT_MARK + 1.5) /* round a strip, for its cut marks */

typedef struct {
    int tallest_figure; /* millimetres, as are the next two */
    int width;
    int height;
    double name_size;
} Size;

static const Size sizes[] = {{10, 20, 13, 6}, {20, 25, 15, 7}, {G_MAXINT, 36, 19, 9}};

/* Type is made smaller by these steps before a label is made taller. */
static const double squeezes[] = {1, 0.9, 0.8};

typedef struct {
    const AdjReportJob *job;
    const Size *size;
    double width; /* of a label */
    guint across;
    GPtrArray *strips; /* AdjBlock */
    GPtrArray *strip;  /* AdjBlock: the labels of the one being filled, all of one height */
    guint done;
    guint n_units;
} Sheet;

/* A scale is named for the height of its figures. One that is not has the middle size. */
static const Size *size_for(const AdjCharts *charts)
{
    gint64 figure = charts->scale ? g_ascii_strtoll(charts->scale, NULL, 10) : 0;
    const Size *size = figure > 0 ? sizes : &sizes[1];

    while (size < &sizes[G_N_ELEMENTS(sizes) - 1] && figure > size->tallest_figure)
        size++;
    return size;
}

static void cut_mark(AdjBlock *strip, AdjBox span)
{
    adj_block_line(strip, span, 0.4, ADJ_INK_BLACK);
}

static void end_strip(Sheet *sheet)
{
    if (sheet->strip->len == 0)
        return;

    AdjBlock *strip = adj_block_new();
    double height = ((const AdjBlock *) sheet->strip->pdata[0])->height;
    double right = EDGE + sheet->strip->len * sheet->width;

    for (guint i = 0; i <= sheet->strip->len; i++) {
        double x = EDGE + i * sheet->width;

        cut_mark(strip, (AdjBox){x, 0, 0, CUT_MARK});
        cut_mark(strip, (AdjBox){x, height + 2 * EDGE, 0, -CUT_MARK});
        if (i == sheet->strip->len)
            break;
        adj_block_frame(strip, (AdjBox){x, EDGE, sheet->width, height}, 0.2, ADJ_INK_GREY);
        adj_block_place(strip, sheet->strip->pdata[i], x, EDGE, 1);
    }
    for (int edge = 0; edge < 2; edge++) {
        cut_mark(strip, (AdjBox){0, EDGE + edge * height, CUT_MARK, 0});
        cut_mark(strip, (AdjBox){right + EDGE, EDGE + edge * height, -CUT_MARK, 0});
    }
    /* The marks beneath one strip are those above the next. */
    strip->height = height + EDGE + (EDGE - CUT_MARK);
    g_ptr_array_add(sheet->strips, strip);
    g_ptr_array_set_size(sheet->strip, 0);
}

/* It takes the label. */
static void add_label(Sheet *sheet, AdjBlock *label)
{
    const AdjBlock *first = sheet->strip->len > 0 ? sheet->strip->pdata[0] : label;

    if (sheet->strip->len == sheet->across || !G_APPROX_VALUE(first->height, label->height, 0.01))
        end_strip(sheet);
    g_ptr_array_add(sheet->strip, label);
}

static AdjBlock *face_at(const Sheet *sheet, const AdjRecord *unit, double squeeze)
{
    const AdjContext *context = sheet->job->context;
    /* A label stands on the table, where the enemy can read it. */
    g_autofree char *particulars = adj_unit_particulars(context, ADJ_TABLE_SEAT, unit);
    AdjBlock *face = adj_block_new();
    double size = sheet->size->name_size * squeeze;
    double width = sheet->width - 2 * PAD;
    AdjFace small = {.size = size * 0.82};

    double y = adj_block_text(face, (AdjFace){.size = size * 1.25, .bold = TRUE}, PAD, PAD / 2, width * 0.65,
                              adj_record_label(unit));
    y = adj_block_text(face, (AdjFace){.size = size, .bold = TRUE}, PAD, y - 1, width, adj_record_name(unit));
    y = adj_block_text(face, small, PAD, y, width, adj_record_name(adj_army_parent(context->state, unit)));
    face->height = adj_block_text(face, small, PAD, y, width, particulars) + PAD / 2;
    return face;
}

/* What all of a unit's labels share. A taller one grows by halves, so that it can share a strip. */
static AdjBlock *unit_face(const Sheet *sheet, const AdjRecord *unit)
{
    double usual = sheet->size->height * POINTS_A_MM;
    AdjBlock *face = face_at(sheet, unit, squeezes[0]);

    for (guint i = 1; i < G_N_ELEMENTS(squeezes) && face->height > usual; i++) {
        adj_block_free(face);
        face = face_at(sheet, unit, squeezes[i]);
    }
    face->height = face->height > usual ? ((int) (2 * face->height / usual) + 1) * usual / 2 : usual;
    return face;
}

static void add_unit(Sheet *sheet, const AdjRecord *unit)
{
    g_autoptr(AdjView) view = adj_view_new(sheet->job->context, unit);
    g_autoptr(AdjBlock) face = unit_face(sheet, unit);
    AdjFace corner = {.size = sheet->size->name_size * 0.7, .align = PANGO_ALIGN_RIGHT};
    guint n_stands = view->stands->len;

    if (n_stands == 0)
        add_label(sheet, g_steal_pointer(&face));
    for (guint i = 0; i < n_stands; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);
        if (stand->present + stand->straggling == 0)
            continue;

        /* Translators: which stand of how many, in the corner of a small label. */
        g_autofree char *which = g_strdup_printf(_("%u/%u"), i + 1, n_stands);
        AdjBlock *label = adj_block_new();
        adj_block_place(label, face, 0, 0, 1);
        adj_block_text(label, corner, 0, PAD, sheet->width - PAD, n_stands > 1 ? which : NULL);
        add_label(sheet, label);
    }
}

static void add_command(Sheet *sheet, AdjFlow *flow, const AdjCommand *command)
{
    for (guint body = 0; body < command->bodies->len; body++) {
        const GPtrArray *units = command->bodies->pdata[body];

        for (guint i = 0; i < units->len; i++)
            if (adj_progress_step(sheet->job->progress, sheet->done++, sheet->n_units) &&
                !adj_record_flag(units->pdata[i], ADJ_UNIT_REMOVED))
                add_unit(sheet, units->pdata[i]);
    }
    end_strip(sheet);
    adj_flow_section(flow, command->title, command->detail);
    adj_flow_add(flow, (AdjRowGroup){.rows = sheet->strips});
    g_ptr_array_set_size(sheet->strips, 0);
}

AdjDocument *adj_compose_labels(const AdjReportJob *job)
{
    const Size *size = size_for(job->context->charts);
    g_autofree char *note =
        g_strdup_printf(_("Labels are %d × %d mm. Print at actual size, and cut along the marks."),
                        size->width, size->height);
    g_autoptr(GPtrArray) commands = adj_commands(job->context->state, job->options.grouping);
    g_autoptr(GPtrArray) strips = adj_blocks_new();
    g_autoptr(GPtrArray) strip = adj_blocks_new();
    AdjFlow *flow = adj_flow_new(job->options.paper, 1, job->title, note);
    double width = size->width * POINTS_A_MM;
    guint across = (guint) ((adj_flow_width(flow) - 2 * EDGE) / width);
    Sheet sheet = {job, size, width, across, strips, strip, 0, adj_commands_n_units(commands)};

    for (guint i = 0; i < commands->len && adj_progress_check(job->progress, NULL); i++)
        add_command(&sheet, flow, commands->pdata[i]);
    return adj_flow_finish(flow);
}
