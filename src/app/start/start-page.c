#include "app/start/start-page.h"

#include <glib/gi18n-lib.h>

#include "app/shell/launch.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"
#include "files/scenario/scenario.h"
#include "game/recipe.h"
#include "model/clock.h"
#include "model/language.h"
#include "session/start/recent-games.h"
#include "systems/registry.h"

struct _AdjStartPage {
    AdwBin parent_instance;

    AdwPreferencesGroup *left_open;
    AdwPreferencesGroup *recent;
    AdwPreferencesGroup *examples;
    GtkWidget *first_choice; /* what Enter opens */
    const char *rules;       /* these two were last chosen, and are interned */
    const char *example;
};

G_DEFINE_FINAL_TYPE(AdjStartPage, adj_start_page, ADW_TYPE_BIN)

static GtkWidget *add_choice(AdjStartPage *self, AdwPreferencesGroup *group, const char *title,
                             const char *subtitle)
{
    GtkWidget *row = adj_plain_row_new(title, subtitle);

    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    adw_preferences_group_add(group, row);
    gtk_widget_set_visible(GTK_WIDGET(group), TRUE);
    if (!self->first_choice)
        self->first_choice = row;
    return row;
}

static void add_recent_game(AdjStartPage *self, const AdjRecentGame *game)
{
    g_autofree char *subtitle = adj_recent_game_describe(game);
    g_autofree char *place = g_filename_display_name(game->path);
    GtkWidget *row = add_choice(self, game->left_open ? self->left_open : self->recent,
                                adj_language_example(game->name), subtitle);

    gtk_widget_set_tooltip_text(row, place);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "^ay", game->path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-path");
}

static GtkWidget *play_button(const AdjExample *example, const AdjSystem *system)
{
    g_autoptr(AdjCharts) charts = adj_systems_charts(system);
    const char *rules = adj_translate(charts->name);
    /* Translators: a battle, and then the name of a set of rules. */
    g_autofree char *name = g_strdup_printf(_("Play %1$s with %2$s"), example->name, rules);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", name, NULL);

    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("media-playback-start-symbolic"));
    gtk_box_append(GTK_BOX(content), adj_part_short_label(rules, NULL));
    adj_part_name(button, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ss)", system->id, example->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "start.play");
    return button;
}

/* It has a button for each system that plays it. */
static void add_example(AdjStartPage *self, const AdjExample *example)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *buttons = adj_wrap_new(8, 6);

    for (const AdjSystem *const *system = adj_systems(); *system; system++)
        if (g_strv_contains((const char *const *) example->rules, (*system)->id))
            adj_wrap_append(ADJ_WRAP(buttons), play_button(example, *system));
    gtk_widget_set_margin_top(buttons, 6);
    gtk_widget_add_css_class(box, "example");
    gtk_box_append(GTK_BOX(box), adj_part_paragraph(example->name, "heading"));
    gtk_box_append(GTK_BOX(box), adj_part_paragraph(example->summary, "subtitle"));
    gtk_box_append(GTK_BOX(box), buttons);
    adw_preferences_group_add(self->examples, g_object_new(ADW_TYPE_PREFERENCES_ROW, "child", box,
                                                           "activatable", FALSE, "focusable", FALSE, NULL));
    if (!self->first_choice)
        self->first_choice = gtk_widget_get_first_child(buttons);
}

static void start_in(GtkWidget *widget, const char *folder)
{
    AdjStartPage *self = ADJ_START_PAGE(widget);
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(
        &(AdjRecipe){.rules = self->rules, .scenario = self->example, .own_charts = own_charts}, &error);

    if (setup)
        adj_launch(widget, setup, folder, start_in);
    else
        adj_dialog_tell(widget, _("The Game Cannot Be Started"), error->message);
}

static void play_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjStartPage *self = ADJ_START_PAGE(widget);
    g_autofree char *folder = adj_games_folder();

    g_variant_get(parameter, "(&s&s)", &self->rules, &self->example);
    self->rules = g_intern_string(self->rules);
    self->example = g_intern_string(self->example);
    start_in(widget, folder);
}

static gboolean adj_start_page_grab_focus(GtkWidget *widget)
{
    AdjStartPage *self = ADJ_START_PAGE(widget);
    return self->first_choice && gtk_widget_grab_focus(self->first_choice);
}

static void adj_start_page_class_init(AdjStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    adj_part_class_set_home(widget_class, adj_start_page_grab_focus);
    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("start/start-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjStartPage, left_open);
    gtk_widget_class_bind_template_child(widget_class, AdjStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, AdjStartPage, examples);
    gtk_widget_class_install_action(widget_class, "start.play", "(ss)", play_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste-roster", NULL);
}

static void adj_start_page_init(AdjStartPage *self)
{
    g_autoptr(GPtrArray) games = adj_recent_games();
    g_autoptr(GPtrArray) examples = adj_scenario_examples();

    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < games->len; i++)
        add_recent_game(self, games->pdata[i]);
    for (guint i = 0; i < examples->len; i++)
        add_example(self, examples->pdata[i]);
}

GtkWidget *adj_start_page_new(void)
{
    return g_object_new(ADJ_TYPE_START_PAGE, NULL);
}
