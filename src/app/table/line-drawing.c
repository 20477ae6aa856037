#include "app/table/line-drawing.h"

#include "app/table/figures.h"
#include "app/table/signs.h"
#include "app/widgets/widgets.h"

/* In ems. */
#define SIGN 1.0
#define INDENT 0.36
#define GAP 0.3
#define BADGE_PADDING 0.36
#define BADGE_HEIGHT 1.2
#define LEAST_BADGE 3.1
#define LEAST_NAME 4.2

#define SMALL 0.84
#define HEADING 0.9
#define LARGE 1.14
#define FAINT 0.6F

enum { MOST_BADGES = 6 };

/* Parts are drawn from both ends inwards. */
typedef struct {
    GtkWidget *widget;
    GtkSnapshot *snapshot;
    double em;
    int height;
    int start;
    int end;
    gboolean is_stark; /* high contrast */
    gboolean is_italic;
    GdkRGBA ink;
} Pen;

typedef struct {
    const AdjBadge *badge;
    PangoLayout *text;
    int width;
    int least;
} Pill;

static int ems(const Pen *pen, double count)
{
    return (int) (count * pen->em + 0.5);
}

static GdkRGBA fade(GdkRGBA color, float strength)
{
    color.alpha *= strength;
    return color;
}

static GdkRGBA faint_ink(const Pen *pen)
{
    return pen->is_stark ? pen->ink : fade(pen->ink, 0.7F);
}

static PangoLayout *new_text(const Pen *pen, const char *text, double scale, gboolean is_bold)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(pen->widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    if (is_bold)
        pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (pen->is_italic)
        pango_attr_list_insert(attributes, pango_attr_style_new(PANGO_STYLE_ITALIC));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    return layout;
}

static int width_of(PangoLayout *text)
{
    int width = 0;

    pango_layout_get_pixel_size(text, &width, NULL);
    return width;
}

static void draw_text(const Pen *pen, PangoLayout *text, int x, int width, GdkRGBA color)
{
    int height = 0;

    if (width < width_of(text)) {
        pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
        pango_layout_set_width(text, MAX(width, 0) * PANGO_SCALE);
    }
    pango_layout_get_pixel_size(text, NULL, &height);

    int top = (pen->height - height) / 2;
    gtk_snapshot_save(pen->snapshot);
    gtk_snapshot_translate(pen->snapshot, &GRAPHENE_POINT_INIT((float) x, (float) top));
    gtk_snapshot_append_layout(pen->snapshot, text, &color);
    gtk_snapshot_restore(pen->snapshot);
}

/* Centred from top to bottom. */
static graphene_rect_t box_at(const Pen *pen, int x, int width, int height)
{
    int top = (pen->height - height) / 2;

    return GRAPHENE_RECT_INIT((float) x, (float) top, (float) width, (float) height);
}

static void draw_sign(const Pen *pen, AdjSign sign, int x, GdkRGBA color)
{
    graphene_rect_t square = box_at(pen, x, ems(pen, SIGN), ems(pen, SIGN));

    adj_sign_draw(pen->snapshot, sign, &color, &square);
}

static void draw_plate(const Pen *pen, int x, int width, float radius, GdkRGBA color)
{
    graphene_rect_t box = box_at(pen, x, width, ems(pen, BADGE_HEIGHT));
    GskRoundedRect plate;

    gsk_rounded_rect_init_from_rect(&plate, &box, radius);
    gtk_snapshot_push_rounded_clip(pen->snapshot, &plate);
    gtk_snapshot_append_color(pen->snapshot, &color, &box);
    gtk_snapshot_pop(pen->snapshot);
    if (pen->is_stark)
        gtk_snapshot_append_border(pen->snapshot, &plate, (float[]){1, 1, 1, 1},
                                   (GdkRGBA[]){pen->ink, pen->ink, pen->ink, pen->ink});
}

static void draw_mark(Pen *pen, AdjMark mark, AdjActivity activity)
{
    if (mark == ADJ_MARK_TARGET)
        draw_sign(pen, ADJ_SIGN_TARGET, pen->start, adj_widget_color(pen->widget, "error_color"));
    else if (mark == ADJ_MARK_NAMED)
        draw_sign(pen, ADJ_SIGN_NAMED, pen->start, adj_widget_color(pen->widget, "accent_color"));
    else if (activity == ADJ_IS_ACTING)
        draw_sign(pen, ADJ_SIGN_ACTING, pen->start, adj_widget_color(pen->widget, "accent_color"));
    else if (activity == ADJ_HAS_ACTED)
        draw_sign(pen, ADJ_SIGN_ACTED, pen->start, adj_widget_color(pen->widget, "success_color"));
    else if (activity == ADJ_YET_TO_ACT)
        draw_sign(pen, ADJ_SIGN_YET_TO_ACT, pen->start, faint_ink(pen));
}

static void draw_rank(Pen *pen, int rank)
{
    g_autofree char *number = g_strdup_printf("%d", rank);
    g_autoptr(PangoLayout) text = new_text(pen, number, SMALL, TRUE);
    int width = MAX(ems(pen, SIGN), width_of(text));
    gboolean is_front = rank == 1;

    draw_plate(pen, pen->start, width, (float) ems(pen, GAP),
               is_front ? adj_widget_color(pen->widget, "accent_bg_color") : fade(pen->ink, 0.12F));
    draw_text(pen, text, pen->start + (width - width_of(text)) / 2, width,
              is_front ? adj_widget_color(pen->widget, "accent_fg_color") : pen->ink);
    pen->start += width + ems(pen, GAP);
}

static void draw_label(Pen *pen, const char *label)
{
    g_autoptr(PangoLayout) text = new_text(pen, label, 1, TRUE);
    int width = MIN(width_of(text), ems(pen, LEAST_NAME));

    draw_text(pen, text, pen->start, width, adj_widget_color(pen->widget, "accent_color"));
    pen->start += width + ems(pen, GAP);
}

static void draw_at_end(Pen *pen, const char *words, gboolean is_bold, int most)
{
    g_autoptr(PangoLayout) text = new_text(pen, words, SMALL, is_bold);
    int width = MIN(width_of(text), most);

    draw_text(pen, text, pen->end - width, width, is_bold ? pen->ink : faint_ink(pen));
    pen->end -= width + ems(pen, GAP);
}

static Pill measure_pill(const Pen *pen, const AdjBadge *badge)
{
    Pill pill = {.badge = badge, .text = new_text(pen, badge->label, SMALL, badge->tone >= ADJ_TONE_CAUTION)};
    gboolean has_sign = adj_badge_ammunition(badge) != ADJ_AMMUNITION_ENOUGH;

    pill.width = width_of(pill.text) + 2 * ems(pen, BADGE_PADDING);
    pill.least = has_sign ? MIN(pill.width, ems(pen, BADGE_HEIGHT)) : pill.width;
    return pill;
}

static void draw_pill(Pen *pen, const Pill *pill, int width)
{
    static const struct {
        const char *ink;
        const char *plate;
        float strength;
    } looks[] = {
        [ADJ_TONE_PLAIN] = {NULL, NULL, 0.09F},
        [ADJ_TONE_GOOD] = {"success_color", "success_bg_color", 0.15F},
        [ADJ_TONE_CAUTION] = {NULL, "warning_bg_color", 0.4F},
        [ADJ_TONE_DANGER] = {"error_fg_color", "error_bg_color", 1},
    };
    AdjTone tone = pill->badge->tone;
    AdjAmmunition ammunition = adj_badge_ammunition(pill->badge);
    GdkRGBA ink = adj_widget_color(pen->widget, looks[tone].ink);
    gboolean is_sign = width < pill->width && ammunition != ADJ_AMMUNITION_ENOUGH;
    int padding = ems(pen, BADGE_PADDING);

    if (is_sign)
        width = pill->least;
    draw_plate(pen, pen->start, width, (float) ems(pen, BADGE_HEIGHT) / 2,
               fade(adj_widget_color(pen->widget, looks[tone].plate), looks[tone].strength));
    if (is_sign)
        draw_sign(pen, ammunition == ADJ_AMMUNITION_OUT ? ADJ_SIGN_NO_AMMUNITION : ADJ_SIGN_LOW_AMMUNITION,
                  pen->start + (width - ems(pen, SIGN)) / 2, ink);
    else
        draw_text(pen, pill->text, pen->start + padding, width - 2 * padding, ink);
    pen->start += width + ems(pen, GAP) / 2;
}

static int least_of_pills(const Pen *pen, const Pill *pills, guint count)
{
    int least = 0;

    for (guint i = 0; i < count; i++)
        least += pills[i].least + ems(pen, GAP) / 2;
    return least;
}

/* As many as fit whole or as a sign, and a plus for the rest. A warning that is first is never left out. */
static void draw_pills(Pen *pen, const Pill *pills, guint count)
{
    guint shown = count;

    if (least_of_pills(pen, pills, count) > pen->end - pen->start) {
        draw_at_end(pen, "+", FALSE, ems(pen, SIGN));
        while (shown > 0 && least_of_pills(pen, pills, shown) > pen->end - pen->start)
            shown--;
    }
    if (shown == 0 && count > 0 && pills[0].badge->tone >= ADJ_TONE_CAUTION &&
        pen->end - pen->start >= ems(pen, LEAST_BADGE))
        draw_pill(pen, &pills[0], pen->end - pen->start);
    for (guint i = 0; i < shown; i++) {
        int room = pen->end - pen->start - least_of_pills(pen, pills + i + 1, shown - i - 1);
        draw_pill(pen, &pills[i], MIN(pills[i].width, room));
    }
}

/* What the name must leave for the badges: the gravest warning, the signs of ammunition, and a plus. */
static int pressing_width(const Pen *pen, const Pill *pills, guint count)
{
    guint kept = count > 0 && pills[0].badge->tone >= ADJ_TONE_CAUTION ? 1 : 0;

    while (kept < count && adj_badge_ammunition(pills[kept].badge) != ADJ_AMMUNITION_ENOUGH)
        kept++;
    return least_of_pills(pen, pills, kept) + (kept < count ? ems(pen, SIGN) : 0);
}

/* A bar alone would not say how many there are. */
static void draw_count(Pen *pen, const GArray *stands)
{
    int present = 0;

    for (guint i = 0; i < stands->len; i++)
        present += g_array_index(stands, AdjStand, i).present;

    g_autofree char *count = g_strdup_printf("%d", present);
    draw_at_end(pen, count, TRUE, pen->end - pen->start);
}

static void draw_figures(Pen *pen, const AdjBoardLine *line, int wanted_by_the_rest)
{
    AdjFiguresSize size = adj_figures_measure(pen->widget, line->who, line->view);
    int width = CLAMP(pen->end - pen->start - wanted_by_the_rest, size.least_width, size.width);

    if (width == 0)
        return;

    gboolean is_crowded = width < size.tight_width;
    if (is_crowded)
        width = size.least_width;

    graphene_rect_t box = box_at(pen, pen->end - width, width, size.height);
    adj_figures_draw(pen->widget, pen->snapshot, line->who, line->view, &box);
    pen->end -= width + ems(pen, GAP);
    if (is_crowded)
        draw_count(pen, line->view->stands);
}

static gboolean is_heading(AdjWho who)
{
    return who == ADJ_WHO_CORPS || who == ADJ_WHO_DIVISION;
}

static double name_scale(AdjWho who)
{
    if (who == ADJ_WHO_SIDE)
        return LARGE;
    return is_heading(who) ? HEADING : 1;
}

static void draw_name_and_state(Pen *pen, const AdjBoardLine *line)
{
    g_autoptr(PangoLayout) name =
        new_text(pen, line->name, name_scale(line->who), (line->who & ADJ_WHO_FORMATION) != 0);
    Pill pills[MOST_BADGES] = {0};
    guint n_pills = MIN(line->view->badges->len, MOST_BADGES);
    int wanted = width_of(name) + 2 * ems(pen, GAP);

    for (guint i = 0; i < n_pills; i++) {
        pills[i] = measure_pill(pen, &g_array_index(line->view->badges, AdjBadge, i));
        wanted += pills[i].width + ems(pen, GAP) / 2;
    }

    int pressing = pressing_width(pen, pills, n_pills);
    draw_figures(pen, line, width_of(name) + 2 * ems(pen, GAP) + pressing);
    if (line->figure)
        draw_at_end(pen, line->figure, TRUE, pen->end - pen->start);
    if (line->player && pen->end - pen->start - wanted >= ems(pen, LEAST_BADGE))
        draw_at_end(pen, line->player, FALSE, pen->end - pen->start - wanted);

    int room = pen->end - pen->start - ems(pen, GAP);
    int width = MIN(width_of(name), MAX(room - pressing, MIN(room, ems(pen, LEAST_NAME))));
    draw_text(pen, name, pen->start, width, is_heading(line->who) ? faint_ink(pen) : pen->ink);
    pen->start += width + ems(pen, GAP);
    draw_pills(pen, pills, n_pills);
    for (guint i = 0; i < n_pills; i++)
        g_object_unref(pills[i].text);
}

/* A side has no mark, so its row starts where the marks stand. */
static double indent_of(const AdjBoardRow *row)
{
    return row->indent == 0 ? 0 : SIGN + (row->indent - 1) * INDENT;
}

double adj_line_fold_end(GtkWidget *widget, const AdjBoardRow *row)
{
    return (indent_of(row) + SIGN + GAP) * adj_widget_em(widget);
}

void adj_line_draw(GtkWidget *widget, GtkSnapshot *snapshot, const AdjBoardRow *row, const AdjBoardLine *line,
                   AdjMark mark)
{
    Pen pen = {.widget = widget,
               .snapshot = snapshot,
               .em = adj_widget_em(widget),
               .height = gtk_widget_get_height(widget),
               .end = gtk_widget_get_width(widget),
               .is_stark = adw_style_manager_get_high_contrast(adw_style_manager_get_default()),
               .is_italic = line->is_absent,
               .ink = adj_widget_color(widget, NULL)};

    if (row->indent > 0)
        draw_mark(&pen, mark, line->activity);
    pen.start = ems(&pen, indent_of(row));
    if (row->shape != ADJ_ROW_UNIT) {
        draw_sign(&pen, row->shape == ADJ_ROW_FOLDED ? ADJ_SIGN_FOLDED : ADJ_SIGN_UNFOLDED, pen.start,
                  faint_ink(&pen));
        pen.start += ems(&pen, SIGN);
    }
    pen.start += ems(&pen, GAP) / 2;
    gtk_snapshot_push_opacity(snapshot, line->is_absent && !pen.is_stark ? FAINT : 1);
    if (line->view->rank > 0)
        draw_rank(&pen, line->view->rank);
    if (line->label)
        draw_label(&pen, line->label);
    draw_name_and_state(&pen, line);
    gtk_snapshot_pop(snapshot);
}
