#include "app/widgets/account-view.h"

#include "app/widgets/paged-text.h"
#include "app/widgets/pager.h"
#include "app/widgets/parts.h"

enum { PAGE_ROWS = 16 };
/* A headline of more characters than this is set smaller. */
enum { LONG_HEADLINE = 100 };

typedef enum { LABEL, NAME, LOSS, STATE, ACTION, N_COLUMNS } Column;

struct _AdjAccountView {
    GtkBox parent_instance;

    AdjPagedText *headline;
    GtkGrid *rows;
    AdjPager *pager;
    AdjPagedText *remarks;
    GtkLabel *earned;

    AdjAccount *account; /* or NULL */
    guint n_made;        /* rows of the grid; those that are not needed wait hidden for the next result */
};

G_DEFINE_FINAL_TYPE(AdjAccountView, adj_account_view, GTK_TYPE_BOX)

static GtkWidget *new_cell(Column column)
{
    static const char *const styles[N_COLUMNS] = {"unit-label", "name", "loss", "state", "action"};
    gboolean is_number = column == LABEL || column == LOSS;
    GtkWidget *cell =
        is_number ? adj_part_label(NULL, styles[column]) : adj_part_paragraph(NULL, styles[column]);

    gtk_label_set_yalign(GTK_LABEL(cell), 0);
    gtk_label_set_xalign(GTK_LABEL(cell), is_number ? 1 : 0);
    gtk_widget_set_hexpand(cell, column == ACTION);
    return cell;
}

static GtkWidget *cell_at(AdjAccountView *self, guint place, Column column)
{
    return gtk_grid_get_child_at(self->rows, (int) column, (int) place);
}

static void show_row(AdjAccountView *self, guint place, guint index)
{
    g_auto(AdjAccountRow) row = adj_account_row(self->account, index);
    const char *texts[N_COLUMNS] = {row.label, row.name, row.loss, row.state, row.action};

    for (Column column = 0; column < N_COLUMNS; column++) {
        if (place == self->n_made)
            gtk_grid_attach(self->rows, new_cell(column), (int) column, (int) place, 1, 1);
        gtk_label_set_text(GTK_LABEL(cell_at(self, place, column)), texts[column]);
        gtk_widget_set_visible(cell_at(self, place, column), TRUE);
    }
    self->n_made = MAX(self->n_made, place + 1);
    adj_part_style(cell_at(self, place, STATE), "warning", row.tone == ADJ_TONE_CAUTION);
    adj_part_style(cell_at(self, place, STATE), "error", row.tone == ADJ_TONE_DANGER);
}

static void show_page(AdjAccountView *self)
{
    guint first = adj_pager_get_page(self->pager) * PAGE_ROWS;
    guint count = MIN(self->account->n_rows - first, PAGE_ROWS);

    for (guint place = 0; place < count; place++)
        show_row(self, place, first + place);
    for (guint place = count; place < self->n_made; place++)
        for (Column column = 0; column < N_COLUMNS; column++)
            gtk_widget_set_visible(cell_at(self, place, column), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
}

void adj_account_view_show(AdjAccountView *self, AdjAccount *account)
{
    g_autoptr(AdjAccount) before = g_steal_pointer(&self->account);

    gtk_widget_set_visible(GTK_WIDGET(self), account != NULL);
    if (account == NULL)
        return;
    self->account = adj_account_ref(account);
    adj_paged_text_say(self->headline, account->headline);
    adj_part_style(GTK_WIDGET(self->headline), "long", g_utf8_strlen(account->headline, -1) > LONG_HEADLINE);
    adj_pager_set(self->pager, 0, (account->n_rows + PAGE_ROWS - 1) / PAGE_ROWS);
    show_page(self);
    adj_paged_text_say(self->remarks, account->remarks);
    adj_part_say(self->earned, account->earned);
}

static void adj_account_view_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_ACCOUNT_VIEW(object)->account, adj_account_unref);
    G_OBJECT_CLASS(adj_account_view_parent_class)->finalize(object);
}

static void adj_account_view_class_init(AdjAccountViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_account_view_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "account");
}

static gpointer add_part(AdjAccountView *self, gpointer part, const char *style)
{
    gtk_widget_add_css_class(part, style);
    gtk_box_append(GTK_BOX(self), part);
    return part;
}

static void adj_account_view_init(AdjAccountView *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
    self->headline = add_part(self, g_object_new(ADJ_TYPE_PAGED_TEXT, NULL), "sentence");
    self->rows = add_part(self, gtk_grid_new(), "rows");
    self->pager = add_part(self, adj_pager_new(), "pages");
    self->remarks = add_part(self, g_object_new(ADJ_TYPE_PAGED_TEXT, NULL), "remarks");
    self->earned = add_part(self, adj_part_paragraph(NULL, NULL), "earned");
    g_signal_connect_swapped(self->pager, "turned", G_CALLBACK(show_page), self);
}
