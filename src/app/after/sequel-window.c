#include "app/after/sequel-window.h"

#include <glib/gi18n-lib.h>

#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/shell/launch.h"
#include "app/widgets/widgets.h"
#include "engine/order/fields.h"
#include "engine/system.h"
#include "files/problems.h"
#include "game/sequel.h"
#include "model/clock.h"
#include "session/after/outcome.h"

struct _AdjSequelWindow {
    AdwWindow parent_instance;

    GtkLabel *about;
    GtkEditable *name;
    GtkEditable *time;
    GtkWidget *night;
    GtkWidget *stragglers_row;
    GtkWidget *ammunition_row;
    GtkSwitch *stragglers;
    GtkSwitch *ammunition;
    GtkSwitch *losses;
    GtkLabel *strengths;
    GtkLabel *problem;

    AdjGame *game; /* NULL until the form is filled in */
    gboolean is_next_day;
};

G_DEFINE_FINAL_TYPE(AdjSequelWindow, adj_sequel_window, ADW_TYPE_WINDOW)

static AdjSetup *prepare(AdjSequelWindow *self, const AdjContext *old, gboolean as_typed, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjSequel sequel = {
        .name = as_typed ? gtk_editable_get_text(self->name) : NULL,
        .time = as_typed ? gtk_editable_get_text(self->time) : NULL,
        .own_charts = own_charts,
        .night = {!gtk_switch_get_active(self->stragglers), !gtk_switch_get_active(self->ammunition),
                  !gtk_switch_get_active(self->losses)},
    };
    AdjSetup *setup = (self->is_next_day ? adj_sequel_next_day : adj_sequel_again)(old, &sequel, error);

    if (setup && adj_own_charts_problem(own_charts))
        adj_sentences_add(setup->notices, "%s", adj_own_charts_problem(own_charts));
    return setup;
}

static void show_strengths(AdjSequelWindow *self, const AdjSetup *setup)
{
    g_autofree char *text = adj_outcome_sequel_strengths(setup);
    gtk_label_set_text(self->strengths, text);
}

static void on_switched(AdjSequelWindow *self)
{
    g_autoptr(AdjSetup) setup = self->game ? prepare(self, adj_game_context(self->game), FALSE, NULL) : NULL;

    if (setup)
        show_strengths(self, setup);
}

static void start_in(GtkWidget *widget, const char *folder)
{
    AdjSequelWindow *self = ADJ_SEQUEL_WINDOW(widget);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = prepare(self, adj_game_context(self->game), TRUE, &error);

    if (setup)
        adj_launch(widget, setup, folder, start_in);
    else
        adj_part_say(self->problem, error->message);
}

static void on_start(AdjSequelWindow *self)
{
    g_autofree char *folder = g_path_get_dirname(adj_game_path(self->game));
    start_in(GTK_WIDGET(self), folder);
}

static void adj_sequel_window_class_init(AdjSequelWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("after/sequel-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, about);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, name);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, time);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, night);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, stragglers_row);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, stragglers);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, ammunition_row);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, ammunition);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, losses);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, strengths);
    gtk_widget_class_bind_template_child(widget_class, AdjSequelWindow, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    adj_help_install(widget_class);
}

static void adj_sequel_window_init(AdjSequelWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "after.md#playing-again");
}

static void suggest(AdjSequelWindow *self, const AdjContext *old)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = prepare(self, old, FALSE, &error);

    adj_part_say(self->problem, error ? error->message : NULL);
    if (!setup)
        return;
    g_autofree char *time = adj_clock_display(adj_record_int(adj_state_game(setup->state), ADJ_GAME_TIME));
    gtk_editable_set_text(self->name, adj_record_name(adj_state_game(setup->state)));
    gtk_editable_set_text(self->time, time);
    show_strengths(self, setup);
}

GtkWindow *adj_sequel_window_new(GtkWindow *parent, AdjGame *game, gboolean is_next_day)
{
    AdjSequelWindow *self = g_object_new(ADJ_TYPE_SEQUEL_WINDOW, "transient-for", parent, "title",
                                         is_next_day ? _("Next Day") : _("Play Again"), NULL);
    const AdjRecord *regiment = adj_state_next(adj_game_context(game)->state, NULL, ADJ_WHO_REGIMENT);

    self->is_next_day = is_next_day;
    gtk_label_set_text(self->about,
                       is_next_day
                           ? _("The survivors rally in a new game. This one is kept as it is.")
                           : _("A new game starts with the armies as they were when play began. This one is "
                               "kept as it is."));
    gtk_widget_set_visible(GTK_WIDGET(self->time), is_next_day);
    gtk_widget_set_visible(self->night, is_next_day);
    gtk_widget_set_visible(self->stragglers_row,
                           regiment && adj_field_applies(regiment, ADJ_UNIT_STRAGGLERS));
    gtk_widget_set_visible(self->ammunition_row, adj_game_context(game)->system->supply != NULL);
    suggest(self, adj_game_context(game));
    self->game = game;
    gtk_widget_grab_focus(GTK_WIDGET(is_next_day ? self->time : self->name));
    return GTK_WINDOW(self);
}
