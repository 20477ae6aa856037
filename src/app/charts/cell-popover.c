#include "app/charts/cell-popover.h"

#include "app/charts/cell-editor.h"
#include "app/widgets/widgets.h"

struct _AdjCellPopover {
    GtkPopover parent_instance;

    AdjCellEditor *editor;
    GtkWidget *overrule;
    const char *quantity; /* interned */
    AdjKey subject;
};

G_DEFINE_FINAL_TYPE(AdjCellPopover, adj_cell_popover, GTK_TYPE_POPOVER)

static guint overrule_signal;

static void on_overrule(AdjCellPopover *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, overrule_signal, 0, self->quantity, self->subject);
}

void adj_cell_popover_open(AdjCellPopover *self, AdjReference *reference, const AdjLine *line,
                           gboolean can_overrule)
{
    self->quantity = line->quantity;
    self->subject = line->subject;
    gtk_widget_set_visible(self->overrule, can_overrule);
    adj_cell_editor_show(self->editor, reference, line->cell, line);
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void adj_cell_popover_class_init(AdjCellPopoverClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    overrule_signal = g_signal_new("overrule", ADJ_TYPE_CELL_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
    g_type_ensure(ADJ_TYPE_CELL_EDITOR);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/cell-popover.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjCellPopover, editor);
    gtk_widget_class_bind_template_child(widget_class, AdjCellPopover, overrule);
    gtk_widget_class_bind_template_callback(widget_class, on_overrule);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void adj_cell_popover_init(AdjCellPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *adj_cell_popover_new(void)
{
    return g_object_new(ADJ_TYPE_CELL_POPOVER, NULL);
}
