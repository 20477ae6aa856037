#include "app/players/players-window.h"

#include "app/order/working-view.h"
#include "app/players/magnifier.h"
#include "app/widgets/paged-text.h"
#include "app/widgets/split-box.h"
#include "app/widgets/widgets.h"
#include "engine/wording.h"
#include "session/order/result.h"

struct _AdjPlayersWindow {
    AdwWindow parent_instance;

    GtkLabel *clock;
    GtkLabel *when;
    AdjPagedText *sentence;
    AdjWorkingView *working;

    AdjGame *game;
};

G_DEFINE_FINAL_TYPE(AdjPlayersWindow, adj_players_window, ADW_TYPE_WINDOW)

static void refresh(AdjPlayersWindow *self)
{
    const AdjContext *context = adj_game_context(self->game);
    g_auto(AdjResult) result = adj_result_for_players(context);
    g_autofree char *clock = adj_word_clock(context);

    gtk_label_set_text(self->clock, clock);
    adj_part_say(self->when, result.caption);
    adj_paged_text_say(self->sentence, result.sentence);
    adj_working_view_show(self->working, context, result.entry);
}

static void on_game_changed(AdjGame *game, const AdjRuling *ruling, gpointer self)
{
    refresh(self);
}

static void adj_players_window_dispose(GObject *object)
{
    AdjPlayersWindow *self = ADJ_PLAYERS_WINDOW(object);

    if (self->game)
        adj_game_unwatch(g_steal_pointer(&self->game), self);
    G_OBJECT_CLASS(adj_players_window_parent_class)->dispose(object);
}

static gboolean leave_full_screen(GtkWidget *widget, GVariant *unused, gpointer data)
{
    gtk_window_unfullscreen(GTK_WINDOW(widget));
    return GDK_EVENT_STOP;
}

static void adj_players_window_class_init(AdjPlayersWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_players_window_dispose;
    g_type_ensure(ADJ_TYPE_MAGNIFIER);
    g_type_ensure(ADJ_TYPE_PAGED_TEXT);
    g_type_ensure(ADJ_TYPE_WORKING_VIEW);
    g_type_ensure(ADJ_TYPE_SPLIT_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("players/players-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjPlayersWindow, clock);
    gtk_widget_class_bind_template_child(widget_class, AdjPlayersWindow, when);
    gtk_widget_class_bind_template_child(widget_class, AdjPlayersWindow, sentence);
    gtk_widget_class_bind_template_child(widget_class, AdjPlayersWindow, working);
    gtk_widget_class_install_property_action(widget_class, "players.full-screen", "fullscreened");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "players.full-screen", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F7, 0, "window.close", NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, leave_full_screen, NULL);
}

static void adj_players_window_init(AdjPlayersWindow *self)
{
    /* In a group of its own, the umpire's dialogs do not block it. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    adj_working_view_set_for_players(self->working);
}

GtkWindow *adj_players_window_new(AdjGame *game)
{
    AdjPlayersWindow *self = g_object_new(ADJ_TYPE_PLAYERS_WINDOW, NULL);

    self->game = game;
    adj_game_watch(game, on_game_changed, self);
    refresh(self);
    return GTK_WINDOW(self);
}
