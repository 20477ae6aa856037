#include "app/after/objectives-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "session/after/objectives.h"
#include "session/direct-order.h"

struct _AdjObjectivesView {
    AdwBin parent_instance;

    GtkBox *totals;
    GtkListBox *list;
    GtkEditable *name;
    GtkEditable *points; /* not a GtkSpinButton, which the wheel would change */
    GtkButton *accept;
    GtkWidget *strike;
    GtkLabel *problem;

    AdjGame *game;
    AdjKey revised; /* the objective that is in the form; ADJ_NO_KEY for a new one */
};

G_DEFINE_FINAL_TYPE(AdjObjectivesView, adj_objectives_view, ADW_TYPE_BIN)

static const AdjState *state_of(AdjObjectivesView *self)
{
    return adj_game_context(self->game)->state;
}

static const AdjRecord *objective_of(AdjObjectivesView *self, gpointer widget)
{
    return adj_state_get(state_of(self), GPOINTER_TO_UINT(g_object_get_data(widget, "objective")));
}

static void show_totals(AdjObjectivesView *self)
{
    const AdjState *state = state_of(self);

    adj_part_empty(GTK_WIDGET(self->totals));
    gtk_widget_set_visible(GTK_WIDGET(self->totals), adj_state_next(state, NULL, ADJ_WHO_OBJECTIVE) != NULL);
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        g_autofree char *points = adj_points_display(adj_tally_points(state, side));
        GtkWidget *total = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

        gtk_box_append(GTK_BOX(total), adj_part_short_label(adj_record_short_name(side), "dim-label"));
        gtk_box_append(GTK_BOX(total), adj_part_short_label(points, "title-3"));
        gtk_box_append(self->totals, total);
    }
}

/* NULL makes it ready for a new objective. */
static void fill_form(AdjObjectivesView *self, const AdjRecord *objective)
{
    g_autofree char *points =
        g_strdup_printf("%d", objective ? adj_record_int(objective, ADJ_OBJECTIVE_POINTS) : 1);

    self->revised = objective ? objective->key : ADJ_NO_KEY;
    gtk_editable_set_text(self->name, objective ? adj_record_name(objective) : "");
    gtk_editable_set_text(self->points, points);
    gtk_button_set_label(self->accept, objective ? _("_Change") : _("_Add"));
    gtk_widget_set_visible(self->strike, objective != NULL);
    adj_part_say(self->problem, NULL);
}

static gboolean give(AdjObjectivesView *self, const char *line)
{
    g_autoptr(GError) error = NULL;
    gboolean is_done = adj_direct_order(self->game, line, &error);

    adj_part_say(self->problem, is_done ? NULL : error->message);
    return is_done;
}

static void give_from_form(AdjObjectivesView *self, const char *line)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    if (give(self, line))
        adj_objectives_view_show(self, self->game);
}

static void on_accepted(AdjObjectivesView *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = adj_objective_read_name(gtk_editable_get_text(self->name), &error);
    int points = 0;

    if (!name || !adj_objective_read_points(gtk_editable_get_text(self->points), &points, &error)) {
        adj_part_say(self->problem, error->message);
        gtk_widget_grab_focus(GTK_WIDGET(name ? self->points : self->name));
        return;
    }

    const AdjRecord *revised = adj_state_get(state_of(self), self->revised);
    g_autofree char *line = adj_objective_order(state_of(self), revised, name, points);
    if (line)
        give_from_form(self, line);
    else
        fill_form(self, NULL);
}

static void on_struck(AdjObjectivesView *self)
{
    g_autofree char *line =
        adj_objective_strike_order(state_of(self), adj_state_get(state_of(self), self->revised));

    give_from_form(self, line);
}

static void on_row_activated(AdjObjectivesView *self, GtkListBoxRow *row)
{
    fill_form(self, objective_of(self, row));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static gboolean on_key(AdjObjectivesView *self, guint key)
{
    if (key != GDK_KEY_Escape || self->revised == ADJ_NO_KEY)
        return FALSE;
    fill_form(self, NULL);
    return TRUE;
}

static void on_awarded(AdjObjectivesView *self, GParamSpec *property, GtkDropDown *choice)
{
    const AdjRecord *objective = objective_of(self, choice);
    guint chosen = gtk_drop_down_get_selected(choice);

    if (chosen == adj_objective_holder(state_of(self), objective))
        return;

    g_autofree char *line = adj_objective_award_order(state_of(self), objective, chosen);
    if (give(self, line))
        show_totals(self);
    else
        gtk_drop_down_set_selected(choice, adj_objective_holder(state_of(self), objective));
}

static GtkWidget *new_choice(AdjObjectivesView *self, const AdjRecord *objective)
{
    g_auto(GStrv) holders = adj_objective_holders(state_of(self));
    g_autofree char *name = g_strdup_printf(_("Award %s to"), adj_record_name(objective));
    GtkWidget *choice = gtk_drop_down_new_from_strings((const char *const *) holders);

    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), adj_objective_holder(state_of(self), objective));
    gtk_widget_set_valign(choice, GTK_ALIGN_CENTER);
    adj_part_name(choice, name);
    g_object_set_data(G_OBJECT(choice), "objective", GUINT_TO_POINTER(objective->key));
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(on_awarded), self, G_CONNECT_SWAPPED);
    return choice;
}

static GtkWidget *new_row(AdjObjectivesView *self, const AdjRecord *objective)
{
    g_autofree char *points = adj_points_display(adj_record_int(objective, ADJ_OBJECTIVE_POINTS));
    GtkWidget *row = adj_plain_row_new(adj_record_short_name(objective), points);

    g_object_set_data(G_OBJECT(row), "objective", GUINT_TO_POINTER(objective->key));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_widget_set_tooltip_text(row, _("Change or remove this objective"));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_choice(self, objective));
    return row;
}

static void adj_objectives_view_class_init(AdjObjectivesViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("after/objectives-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, totals);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, list);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, name);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, points);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, accept);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, strike);
    gtk_widget_class_bind_template_child(widget_class, AdjObjectivesView, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_accepted);
    gtk_widget_class_bind_template_callback(widget_class, on_struck);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void adj_objectives_view_init(AdjObjectivesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_objectives_view_show(AdjObjectivesView *self, AdjGame *game)
{
    self->game = game;
    adj_list_box_empty(self->list);
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state_of(self), objective, ADJ_WHO_OBJECTIVE));)
        gtk_list_box_append(self->list, new_row(self, objective));
    show_totals(self);
    fill_form(self, NULL);
}
