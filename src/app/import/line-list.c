/* Each line of the roster beside what became of it, with a tick where the umpire can decide otherwise. */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "session/import/line-words.h"

enum { PLACE_CHARACTERS = 5, MOST_OUTCOME_LINES = 3, GAP = 8 };

static AdjPreviewLine line_at(AdjImportView *self, guint place)
{
    return g_array_index(self->lines, AdjPreviewLine, place);
}

static gboolean has_line_at(AdjImportView *self, guint place)
{
    return place < self->lines->len;
}

static void flip(AdjImportView *self, guint place)
{
    if (has_line_at(self, place) && adj_preview_flip_line(self->preview, self->import, line_at(self, place)))
        adj_import_view_review(self);
}

static void correct(AdjImportView *self, guint place)
{
    g_auto(AdjLineWords) words = adj_preview_line(self->preview, line_at(self, place));

    if (words.row > 0)
        adj_row_editor_open(self, words.row);
}

static void on_ticked(GtkWidget *tick, AdjImportView *self)
{
    if (!self->showing)
        flip(self, adj_row_place(tick));
}

static void on_correct_clicked(GtkWidget *button, AdjImportView *self)
{
    correct(self, adj_row_place(button));
}

static GtkWidget *make_row(gpointer self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "can-focus", FALSE, NULL);
    GtkWidget *place = adj_part_label("", "sample");
    GtkWidget *outcome = adj_part_short_label("", "outcome");
    GtkWidget *halves =
        g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "spacing", GAP, NULL);
    GtkWidget *pencil = g_object_new(GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic", "has-frame",
                                     FALSE, "focusable", FALSE, NULL);

    gtk_label_set_width_chars(GTK_LABEL(place), PLACE_CHARACTERS);
    gtk_label_set_xalign(GTK_LABEL(place), 1);
    gtk_label_set_wrap(GTK_LABEL(outcome), TRUE);
    gtk_label_set_lines(GTK_LABEL(outcome), MOST_OUTCOME_LINES);
    gtk_widget_add_css_class(pencil, "dim-label");
    g_signal_connect(tick, "toggled", G_CALLBACK(on_ticked), self);
    g_signal_connect(pencil, "clicked", G_CALLBACK(on_correct_clicked), self);
    gtk_box_append(GTK_BOX(halves), adj_row_keep(row, "text", adj_part_short_label("", NULL)));
    gtk_box_append(GTK_BOX(halves), adj_row_keep(row, "outcome", outcome));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "tick", tick));
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "place", place));
    gtk_box_append(GTK_BOX(row), halves);
    gtk_box_append(GTK_BOX(row), adj_row_keep(row, "pencil", pencil));
    return row;
}

static void say(GtkWidget *label, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text);
    adj_part_tip(label, text);
}

static void fill_row(gpointer data, GtkWidget *row, guint place)
{
    AdjImportView *self = data;
    g_auto(AdjLineWords) words = adj_preview_line(self->preview, line_at(self, place));
    g_autofree char *take = g_strdup_printf(_("Take %s"), words.name);
    g_autofree char *edit = g_strdup_printf(_("Correct %s"), words.name);

    self->showing = TRUE;
    gtk_check_button_set_active(adj_row_part(row, "tick"), !words.is_left_out);
    self->showing = FALSE;
    adj_row_offer(adj_row_part(row, "tick"), words.can_flip, take);
    adj_row_offer(adj_row_part(row, "pencil"), words.row > 0, edit);
    gtk_label_set_text(adj_row_part(row, "place"), words.number);
    say(adj_row_part(row, "text"), words.text);
    say(adj_row_part(row, "outcome"), words.outcome);
    adj_part_style(adj_row_part(row, "text"), "heading", words.is_heading);
    adj_part_style(row, "left-out", words.is_left_out);
    adj_part_style(row, "faulty", words.is_faulty);
}

static gboolean on_key_pressed(AdjImportView *self, guint key)
{
    if (key != GDK_KEY_space)
        return GDK_EVENT_PROPAGATE;
    flip(self, adj_recycler_focus_place(self->line_list));
    return GDK_EVENT_STOP;
}

void adj_line_list_init(AdjImportView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    adj_recycler_attach(self->line_list, make_row, fill_row, self);
    g_signal_connect_swapped(self->line_list, "activate", G_CALLBACK(correct), self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self->line_list), keys);
}

void adj_line_list_show(AdjImportView *self)
{
    g_autofree char *label = g_strdup_printf(_("Left O_ut (%u)"), adj_preview_n_left_out(self->preview));

    gtk_button_set_label(GTK_BUTTON(self->left_out_tab), label);
    g_clear_pointer(&self->lines, g_array_unref);
    self->lines = adj_preview_lines(self->preview, gtk_toggle_button_get_active(self->left_out_tab));
    adj_recycler_show(self->line_list, self->lines->len);
}
