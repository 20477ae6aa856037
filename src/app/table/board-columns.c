#include "app/table/board-columns.h"

#include <glib/gi18n-lib.h>

#include "app/table/board-list.h"
#include "app/widgets/widgets.h"

/* In ems. The rows of a small battle spread out or close up, so as to show it whole. */
#define ROW 1.54
#define CLOSEST_ROW 1.28
#define WIDEST_ROW 1.75

enum { LEAST_ROWS = 4 };

typedef struct {
    GtkWidget *scroller;
    AdjBoardList *list;
} Part;

typedef struct {
    Part lines;
    GtkWidget *caption;
    Part close_up;
} Column;

struct _AdjBoardColumns {
    GtkWidget parent_instance;

    AdjBoard *board;
    Column columns[ADJ_BOARD_MOST_COLUMNS];
};

G_DEFINE_FINAL_TYPE(AdjBoardColumns, adj_board_columns, GTK_TYPE_WIDGET)

static int row_height_in(AdjBoardColumns *self, int height)
{
    double em = adj_widget_em(GTK_WIDGET(self));
    int n_rows = (int) adj_roster_model_n_items(adj_board_roster(self->board));

    if (adj_board_n_columns(self->board) > 1)
        return (int) (ROW * em + 0.5);
    return CLAMP(height / MAX(n_rows, 1), (int) (CLOSEST_ROW * em), (int) (WIDEST_ROW * em));
}

static void place(GtkWidget *child, GtkAllocation area)
{
    int least = 0;

    gtk_widget_set_child_visible(child, area.height > 0);
    gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN, area.height == 0, -1);
    if (area.height == 0)
        return;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, area.width, &least, NULL, NULL, NULL);
    area.height = MAX(area.height, least);
    gtk_widget_size_allocate(child, &area, -1);
}

/* A scrolled window holds on to Tab when nothing in it takes the focus. */
static void show_part(AdjBoardColumns *self, const Part *part, const GArray *rows, int row_height)
{
    adj_board_list_show(part->list, self->board, rows, row_height);
    gtk_widget_set_can_focus(part->scroller, rows->len > 0);
}

static void place_column(AdjBoardColumns *self, guint index, GtkAllocation area, int row_height)
{
    Column *column = &self->columns[index];
    int close_up = 0;
    int caption = 0;

    if (index < adj_board_n_columns(self->board)) {
        const AdjBoardColumn *shown = adj_board_column(self->board, index);
        g_autofree char *names = adj_board_caption(self->board, index);

        show_part(self, &column->lines, shown->lines, row_height);
        show_part(self, &column->close_up, shown->close_up, row_height);
        if (!g_str_equal(names, gtk_label_get_text(GTK_LABEL(column->caption)))) {
            gtk_label_set_text(GTK_LABEL(column->caption), names);
            adj_board_list_rewind(column->close_up.list);
        }
        caption = shown->close_up_room > 0 ? row_height : 0;
        close_up = (int) shown->close_up_room * row_height - caption;
    } else {
        area.height = 0;
    }

    int lines = MAX(area.height - caption - close_up, 0);
    place(column->lines.scroller, (GtkAllocation){area.x, 0, area.width, lines});
    place(column->caption, (GtkAllocation){area.x, lines, area.width, caption});
    place(column->close_up.scroller, (GtkAllocation){area.x, lines + caption, area.width, close_up});
}

static void adj_board_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjBoardColumns *self = ADJ_BOARD_COLUMNS(widget);

    if (!self->board)
        return;

    int row_height = row_height_in(self, height);
    int n_columns = (int) adj_board_n_columns(self->board);
    adj_board_set_room(self->board, (guint) (height / row_height));
    for (int i = 0; i < ADJ_BOARD_MOST_COLUMNS; i++) {
        int start = width * i / n_columns;

        place_column(self, (guint) i, (GtkAllocation){start, 0, width * (i + 1) / n_columns - start, height},
                     row_height);
    }
}

static void adj_board_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline)
{
    *minimum = *natural = (int) (LEAST_ROWS * (ROW * adj_widget_em(widget) + 1));
}

static void adj_board_columns_dispose(GObject *object)
{
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_board_columns_parent_class)->dispose(object);
}

static void adj_board_columns_class_init(AdjBoardColumnsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_board_columns_dispose;
    widget_class->measure = adj_board_columns_measure;
    widget_class->size_allocate = adj_board_columns_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "boardcolumns");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static Part add_part(AdjBoardColumns *self, const char *name)
{
    Part part = {.list = g_object_new(ADJ_TYPE_BOARD_LIST, NULL)};

    part.scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable",
                                 FALSE, "child", part.list, NULL);
    adj_part_name(GTK_WIDGET(part.list), name);
    gtk_widget_set_parent(part.scroller, GTK_WIDGET(self));
    return part;
}

static void adj_board_columns_init(AdjBoardColumns *self)
{
    for (guint i = 0; i < ADJ_BOARD_MOST_COLUMNS; i++) {
        Column *column = &self->columns[i];

        column->lines = add_part(self, _("Chain of command"));
        column->caption = adj_part_short_label("", NULL);
        gtk_widget_set_parent(column->caption, GTK_WIDGET(self));
        column->close_up = add_part(self, _("Close-up"));
    }
    gtk_widget_add_css_class(self->columns[1].lines.scroller, "second");
    gtk_widget_add_css_class(self->columns[1].caption, "second");
    gtk_widget_add_css_class(self->columns[1].close_up.scroller, "second");
}

void adj_board_columns_set_board(AdjBoardColumns *self, AdjBoard *board)
{
    self->board = board;
}

void adj_board_columns_refresh(AdjBoardColumns *self, gboolean game_changed)
{
    for (guint i = 0; i < ADJ_BOARD_MOST_COLUMNS && game_changed; i++) {
        adj_board_list_game_changed(self->columns[i].lines.list);
        adj_board_list_game_changed(self->columns[i].close_up.list);
    }
    adj_part_style(GTK_WIDGET(self), "two", adj_board_n_columns(self->board) > 1);
    /* Rows come and go as it is laid out, which GTK allows only while all above it are laid out too. */
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void adj_board_columns_rewind(AdjBoardColumns *self)
{
    for (guint i = 0; i < ADJ_BOARD_MOST_COLUMNS; i++)
        adj_board_list_rewind(self->columns[i].lines.list);
}
