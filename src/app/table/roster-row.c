#include "app/table/roster-row.h"

#include <glib/gi18n-lib.h>

#include "app/table/badges.h"
#include "app/table/roster-layout.h"
#include "app/table/stands.h"
#include "app/widgets/widgets.h"

enum { INDENT = 6 };

struct _AdjRosterRow {
    GtkWidget parent_instance;

    GtkWidget *fold;
    GtkLabel *rank;
    GtkLabel *label;
    GtkLabel *name;
    GtkLabel *detail;
    GtkImage *mark;
    AdjStands *stands;
    AdjBadges *badges;

    AdjRosterItem *item;
    AdjMark marked;
};

G_DEFINE_FINAL_TYPE(AdjRosterRow, adj_roster_row, GTK_TYPE_WIDGET)

static void on_fold_clicked(AdjRosterRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "roster.fold", "(ub)", self->item->key, !self->item->folded);
}

static void adj_roster_row_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(adj_roster_row_parent_class)->dispose(object);
}

static void adj_roster_row_class_init(AdjRosterRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_roster_row_dispose;
    g_type_ensure(ADJ_TYPE_BADGES);
    g_type_ensure(ADJ_TYPE_STANDS);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/roster-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, fold);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, rank);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, label);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, name);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, detail);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, mark);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, stands);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterRow, badges);
    gtk_widget_class_bind_template_callback(widget_class, on_fold_clicked);
}

static void adj_roster_row_init(AdjRosterRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_part_name(GTK_WIDGET(self->mark), "");
    gtk_widget_set_layout_manager(GTK_WIDGET(self), adj_roster_layout_new());
}

void adj_roster_row_set_item(AdjRosterRow *self, AdjRosterItem *item)
{
    self->item = item;
}

AdjRosterItem *adj_roster_row_get_item(AdjRosterRow *self)
{
    return self->item;
}

static void show_fold(AdjRosterRow *self, const AdjRosterLine *line, gboolean can_fold)
{
    const char *icon = line->is_folded ? "pan-end-symbolic" : "pan-down-symbolic";

    if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(self->fold)), icon) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(self->fold), icon);
    gtk_widget_set_sensitive(self->fold, can_fold);
    adj_part_name(self->fold, line->fold_action);
}

void adj_roster_row_refresh(AdjRosterRow *self, const AdjContext *context, gboolean can_fold)
{
    const AdjRecord *record = adj_state_get(context->state, self->item->key);
    g_return_if_fail(record);

    GtkWidget *widget = GTK_WIDGET(self);
    g_auto(AdjRosterLine) line = adj_roster_line(context, self->item, can_fold);
    const AdjView *view = line.view;
    gboolean is_formation = (record->who & ADJ_WHO_FORMATION) != 0;

    /* A unit's mark has a place kept for it in the indent, so that marking a row never moves the next. */
    gtk_widget_set_margin_start(gtk_widget_get_first_child(widget),
                                (self->item->depth - !is_formation) * INDENT);
    gtk_widget_set_visible(self->fold, is_formation);
    adj_rank_show(self->rank, view->rank);
    adj_part_say(self->label, adj_record_label(record));
    gtk_label_set_text(self->name, adj_record_short_name(record));
    adj_stands_show(self->stands, record, view);
    adj_badges_show(self->badges, view, ADJ_GAUGES_AS_PIPS);
    adj_part_say(self->detail, line.detail);
    adj_part_style(GTK_WIDGET(self->detail), "level", line.is_level);
    if (is_formation)
        show_fold(self, &line, can_fold);
    else
        gtk_label_set_ellipsize(self->detail, line.is_level ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);

    adj_part_style(widget, "formation", is_formation);
    adj_part_style(widget, "in-column", view->rank > 0);
    adj_part_style(widget, "side", record->who == ADJ_WHO_SIDE);
    adj_part_style(widget, "absent", line.is_absent);
}

void adj_roster_row_set_mark(AdjRosterRow *self, AdjMark mark)
{
    gboolean in_order = mark == ADJ_MARK_NAMED || mark == ADJ_MARK_TARGET;

    gtk_widget_set_visible(GTK_WIDGET(self->mark), in_order || !gtk_widget_get_visible(self->fold));
    if (mark == self->marked)
        return;

    self->marked = mark;
    adj_part_style(GTK_WIDGET(self), "open", mark == ADJ_MARK_OPEN);
    adj_part_style(GTK_WIDGET(self), "named", mark == ADJ_MARK_NAMED);
    adj_part_style(GTK_WIDGET(self), "target", mark == ADJ_MARK_TARGET);
    if (!in_order) {
        gtk_image_clear(self->mark);
        adj_part_name(GTK_WIDGET(self->mark), "");
        return;
    }

    gboolean is_target = mark == ADJ_MARK_TARGET;
    gtk_image_set_from_icon_name(self->mark, is_target ? "find-location-symbolic" : "object-select-symbolic");
    adj_part_name(GTK_WIDGET(self->mark), is_target ? _("Target") : _("In the order"));
}
