#include "app/table/board-item.h"

#include <glib/gi18n-lib.h>

#include "app/table/line-drawing.h"
#include "app/widgets/widgets.h"

struct _AdjBoardItem {
    GtkWidget parent_instance;

    AdjBoardRow row;
    AdjBoardLine *line; /* NULL until it is first shown */
    AdjMark mark;
};

G_DEFINE_FINAL_TYPE(AdjBoardItem, adj_board_item, GTK_TYPE_WIDGET)

static gboolean look_alike(const AdjBoardLine *a, const AdjBoardLine *b)
{
    const GArray *stands = a->view->stands;

    return g_str_equal(a->spoken, b->spoken) && g_strcmp0(a->player, b->player) == 0 &&
           a->is_absent == b->is_absent && stands->len == b->view->stands->len &&
           (stands->len == 0 ||
            memcmp(stands->data, b->view->stands->data, stands->len * sizeof(AdjStand)) == 0);
}

static void word(AdjBoardItem *self, const AdjBoard *board, gboolean is_same_row)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(AdjBoardLine) old = self->line;

    self->line = adj_board_line_new(board, &self->row);
    if (is_same_row && look_alike(old, self->line))
        return;

    adj_part_name(widget, self->line->spoken);
    if (self->row.shape == ADJ_ROW_UNIT)
        gtk_accessible_reset_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED);
    else
        gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED,
                                    self->row.shape != ADJ_ROW_FOLDED, -1);
    gtk_widget_queue_draw(widget);
}

static void set_mark(AdjBoardItem *self, AdjMark mark)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const char *const descriptions[] = {"", "", _("In the order"), _("Target")};

    if (mark == self->mark)
        return;
    self->mark = mark;
    adj_part_style(widget, "open", mark == ADJ_MARK_CARD);
    adj_part_style(widget, "named", mark == ADJ_MARK_NAMED);
    adj_part_style(widget, "target", mark == ADJ_MARK_TARGET);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   descriptions[mark], -1);
    gtk_widget_queue_draw(widget);
}

void adj_board_item_show(AdjBoardItem *self, const AdjBoard *board, const AdjBoardRow *row,
                         gboolean game_changed)
{
    gboolean is_same_row =
        row->item == self->row.item && row->shape == self->row.shape && row->indent == self->row.indent;

    self->row = *row;
    if (game_changed || !is_same_row)
        word(self, board, is_same_row);
    set_mark(self, adj_board_mark(board, row));
    adj_part_style(GTK_WIDGET(self), "in-result", adj_board_is_in_result(board, row));
}

void adj_board_item_choose(AdjBoardItem *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "board.choose", "u", self->row.item->key);
}

gboolean adj_board_item_unfold(AdjBoardItem *self, gboolean unfolded)
{
    if (self->row.shape == ADJ_ROW_UNIT || unfolded == (self->row.shape != ADJ_ROW_FOLDED))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self), "board.unfold", "(ub)", self->row.item->key, unfolded);
    return TRUE;
}

static void on_released(AdjBoardItem *self, int n_presses, double x, double y)
{
    if (!gtk_widget_contains(GTK_WIDGET(self), x, y))
        return;
    if (self->row.shape != ADJ_ROW_UNIT && x < adj_line_fold_end(GTK_WIDGET(self), &self->row))
        adj_board_item_unfold(self, self->row.shape == ADJ_ROW_FOLDED);
    else
        adj_board_item_choose(self);
}

static gboolean adj_board_item_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, ADJ_BOARD_ITEM(widget)->line->spoken);
    return TRUE;
}

static void adj_board_item_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjBoardItem *self = ADJ_BOARD_ITEM(widget);

    adj_line_draw(widget, snapshot, &self->row, self->line, self->mark);
}

static void adj_board_item_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_BOARD_ITEM(object)->line, adj_board_line_free);
    G_OBJECT_CLASS(adj_board_item_parent_class)->finalize(object);
}

static void adj_board_item_class_init(AdjBoardItemClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_board_item_finalize;
    widget_class->snapshot = adj_board_item_snapshot;
    widget_class->query_tooltip = adj_board_item_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "boarditem");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void adj_board_item_init(AdjBoardItem *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
