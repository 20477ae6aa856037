#include "app/supply/supply-row.h"

#include "app/widgets/widgets.h"
#include "session/supply/supply-words.h"

/* In pixels. */
enum { INDENT = 40, CLEARANCE = 4, CROSS = 5 };

struct _AdjSupplyRow {
    GtkBox parent_instance;

    GtkImage *icon;
    GtkLabel *label;
    GtkLabel *name;
    GtkBox *others;
    GtkLevelBar *gauge;
    GtkLabel *amount;
    GtkWidget *trouble;
    GtkLabel *state;
    GtkLabel *advice;
    GtkBox *suggested;

    const AdjSupplyLine *line;
};

G_DEFINE_FINAL_TYPE(AdjSupplyRow, adj_supply_row, GTK_TYPE_BOX)

static void dress_button(GtkWidget *button, const AdjRemedy *remedy, const char *whom)
{
    g_autofree char *name = adj_supply_remedy_name(remedy, whom);

    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), remedy->label);
    adj_part_name(button, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", remedy->order);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "supply.give");
}

/* Buttons are used again, so that one keeps the focus through an action. */
static void show_remedies(GtkBox *box, const AdjSupplyNode *node, gboolean suggested, const char *whom)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(box));

    for (guint i = 0; i < node->remedies->len; i++) {
        const AdjRemedy *remedy = node->remedies->pdata[i];
        if (remedy->is_suggested != suggested)
            continue;

        if (!button) {
            button = adj_part_button(remedy->label, suggested ? "suggested-action" : "flat");
            gtk_box_append(box, button);
        }
        dress_button(button, remedy, whom);
        button = gtk_widget_get_next_sibling(button);
    }
    while (button) {
        GtkWidget *spare = button;
        button = gtk_widget_get_next_sibling(spare);
        gtk_box_remove(box, spare);
    }
    gtk_widget_set_visible(GTK_WIDGET(box), gtk_widget_get_first_child(GTK_WIDGET(box)) != NULL);
}

static void show_ammunition(AdjSupplyRow *self, const AdjSupplyNode *node)
{
    g_autofree char *amount = adj_supply_amount(node);

    gtk_widget_set_visible(GTK_WIDGET(self->gauge), node->has_ammunition);
    gtk_level_bar_set_value(self->gauge, adj_fraction_to_double(node->ammunition));
    adj_part_style(GTK_WIDGET(self->gauge), "short", node->ammunition.num < node->ammunition.den);
    adj_part_say(self->amount, amount);
}

static const char *icon_for(const AdjRecord *record)
{
    if (record->who == ADJ_WHO_TRAIN)
        return "adjutant-supply-symbolic";
    if (record->who & (ADJ_WHO_ARTILLERY | ADJ_WHO_SIDE))
        return "adjutant-gun-symbolic";
    return record->who & ADJ_WHO_FORMATION ? "adjutant-table-symbolic" : "avatar-default-symbolic";
}

void adj_supply_row_refresh(AdjSupplyRow *self, const AdjState *state)
{
    const AdjSupplyNode *node = self->line->node;
    const AdjRecord *record = adj_state_get(state, node->key);
    g_return_if_fail(record);

    GtkWidget *widget = GTK_WIDGET(self);
    const char *name = adj_supply_name(state, node);

    gtk_widget_set_margin_start(gtk_widget_get_first_child(widget), self->line->depth * INDENT);
    gtk_image_set_from_icon_name(self->icon, icon_for(record));
    adj_part_say(self->label, adj_record_label(record));
    gtk_label_set_text(self->name, name);
    adj_part_name(widget, name);
    show_ammunition(self, node);
    adj_part_say(self->state, node->state);
    adj_part_say(self->advice, node->advice);
    show_remedies(self->others, node, FALSE, name);
    show_remedies(self->suggested, node, TRUE, name);
    gtk_widget_set_visible(self->trouble, node->state || node->advice ||
                                              gtk_widget_get_visible(GTK_WIDGET(self->suggested)));

    adj_part_style(widget, "group", node->children->len > 0 || record->who == ADJ_WHO_TRAIN);
    adj_part_style(widget, "caution", node->tone == ADJ_TONE_CAUTION);
    adj_part_style(widget, "danger", node->tone == ADJ_TONE_DANGER);
    gtk_widget_queue_draw(widget);
}

void adj_supply_row_set_line(AdjSupplyRow *self, const AdjSupplyLine *line)
{
    self->line = line;
}

static void add_segment(cairo_t *cr, double x1, double y1, double x2, double y2)
{
    cairo_move_to(cr, x1, y1);
    cairo_line_to(cr, x2, y2);
}

/* A stub from each end, and a cross in the gap between them. */
static void draw_cut(AdjSupplyRow *self, cairo_t *cr, double from, double to, double y)
{
    GdkRGBA color = adj_widget_color(GTK_WIDGET(self), "error_color");
    double middle = (from + to) / 2;

    gdk_cairo_set_source_rgba(cr, &color);
    add_segment(cr, from, y, middle - CROSS - CLEARANCE, y);
    add_segment(cr, middle + CROSS + CLEARANCE, y, to, y);
    add_segment(cr, middle - CROSS, y - CROSS, middle + CROSS, y + CROSS);
    add_segment(cr, middle - CROSS, y + CROSS, middle + CROSS, y - CROSS);
    cairo_stroke(cr);
}

/* From left to right. Each line runs down from under the icon of the one that serves. */
static void draw_lines(AdjSupplyRow *self, cairo_t *cr, double x, double y, double radius)
{
    const AdjSupplyLine *line = self->line;
    double bottom = gtk_widget_get_height(GTK_WIDGET(self));
    gboolean is_cut = line->node->is_cut_off;
    GdkRGBA color = adj_widget_color(GTK_WIDGET(self), NULL);

    color.alpha *= 0.35F;
    gdk_cairo_set_source_rgba(cr, &color);
    if (line->serves)
        add_segment(cr, x, y + radius, x, bottom);
    for (const AdjSupplyLine *served = line; served->above; served = served->above) {
        double trunk = x - (line->depth - served->depth + 1) * INDENT;

        if (!served->is_last || served == line)
            add_segment(cr, trunk, 0, trunk, served->is_last ? y + 1 : bottom);
    }
    if (line->above && !is_cut)
        add_segment(cr, x - INDENT, y, x - radius, y);
    cairo_stroke(cr);
    if (line->above && is_cut)
        draw_cut(self, cr, x - INDENT + 1, x - radius, y);
}

static void adj_supply_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjSupplyRow *self = ADJ_SUPPLY_ROW(widget);
    graphene_rect_t icon;

    GTK_WIDGET_CLASS(adj_supply_row_parent_class)->snapshot(widget, snapshot);
    if (!self->line || !gtk_widget_compute_bounds(GTK_WIDGET(self->icon), widget, &icon))
        return;

    int width = gtk_widget_get_width(widget);
    int x = (int) (icon.origin.x + icon.size.width / 2);
    int y = (int) (icon.origin.y + icon.size.height / 2);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float) width, (float) gtk_widget_get_height(widget)));

    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
        cairo_translate(cr, width, 0);
        cairo_scale(cr, -1, 1);
        x = width - x;
    }
    draw_lines(self, cr, x, y, (double) icon.size.width / 2 + CLEARANCE);
    cairo_destroy(cr);
}

static void adj_supply_row_class_init(AdjSupplyRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->snapshot = adj_supply_row_snapshot;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("supply/supply-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, icon);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, label);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, name);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, others);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, gauge);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, amount);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, trouble);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, state);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, advice);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyRow, suggested);
}

static void adj_supply_row_init(AdjSupplyRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
