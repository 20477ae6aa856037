#include <glib/gi18n-lib.h>

#include "app/army/army-page-private.h"
#include "app/help/topics.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"

G_DEFINE_FINAL_TYPE(AdjArmyPage, adj_army_page, ADW_TYPE_BIN)

static gboolean shows_battle(AdjArmyPage *self)
{
    return gtk_toggle_button_get_active(self->battle_tab);
}

static gboolean adj_army_page_grab_focus(GtkWidget *widget)
{
    AdjArmyPage *self = ADJ_ARMY_PAGE(widget);

    return gtk_widget_grab_focus(shows_battle(self) ? GTK_WIDGET(self->battle) : GTK_WIDGET(self->sheet));
}

static void show_part(AdjArmyPage *self)
{
    if (shows_battle(self) && !self->battle) {
        self->battle = adj_battle_form_new(self->game);
        adw_bin_set_child(self->battle_bin, GTK_WIDGET(self->battle));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->battle_bin), shows_battle(self));
    gtk_widget_set_visible(self->units, !shows_battle(self));
    gtk_widget_set_visible(self->tools, !shows_battle(self));
}

static void on_tab_toggled(AdjArmyPage *self)
{
    adj_army_page_settle(self);
    show_part(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static char *list_choices(const GArray *choices)
{
    g_autoptr(GString) labels = g_string_new(NULL);

    for (guint i = 0; i < choices->len; i++)
        g_string_append_printf(labels, "%s%s", i > 0 ? ", " : "", g_array_index(choices, AdjChoice, i).label);
    return g_strdup_printf(_("Type the start of one, or press Alt+Down: %s"), labels->str);
}

static const char *advice_for(const AdjCursor *cursor, const AdjColumn *column, const AdjRecord *record)
{
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;

    if (g_hash_table_size(cursor->picked) > 1 && adj_column_spreads(column))
        return _("What you type here goes to all the rows chosen.");
    if (record->who == ADJ_WHO_SIDE && adj_cursor_item(cursor, cursor->row)->n_units == 0)
        return _("Type to rename the side. Alt+B adds a brigade to it, Alt+D a division and Alt+C a corps.");
    if (!is_unit && adj_column_spreads(column))
        return _("What you type here goes to all the units of the formation.");
    if (!is_unit)
        return _("Type to rename it. Ctrl+Enter adds a unit to it, Alt+G a battery and Alt+L a leader.");
    if (column->field == ADJ_UNIT_ARRIVES)
        return _("A turn, such as 3, or a time, such as 4:30pm. Leave it empty for a unit that starts on the "
                 "table.");
    if (column->sort == ADJ_COLUMN_SIZE && record->who == ADJ_WHO_ARTILLERY)
        return _("A number of guns, or a mix of kinds joined by +, each with its number.");
    return _("Type to change the cell. Tab goes on, Ctrl+Enter adds a unit like this one, and Shift+Down "
             "chooses more rows.");
}

static char *hint_for(AdjArmyPage *self)
{
    const AdjCursor *cursor = adj_sheet_get_cursor(self->sheet);
    const AdjColumn *column = adj_sheet_get_columns(self->sheet)->all[cursor->column];
    const AdjRecord *record = adj_cursor_record(cursor);
    if (!record)
        return g_strdup(_("No unit or formation matches. Try its label, or a part of its name."));

    g_autoptr(GArray) choices = adj_column_choices(cursor->context, column, record);
    return choices->len > 0 ? list_choices(choices) : g_strdup(advice_for(cursor, column, record));
}

static void on_moved(AdjArmyPage *self)
{
    g_autofree char *hint = hint_for(self);

    gtk_label_set_text(self->hint, hint);
    gtk_widget_set_visible(self->welcome,
                           !adj_state_next(adj_game_context(self->game)->state, NULL, ADJ_WHO_TROOPS));
    adj_army_actions_update(self);
}

static void on_search_changed(AdjArmyPage *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));
    adj_sheet_search(self->sheet, text);
}

static void on_search_entered(AdjArmyPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_search_stopped(AdjArmyPage *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_game_changed(AdjGame *game, const AdjRuling *ruling, gpointer data)
{
    AdjArmyPage *self = data;
    if (!ruling)
        return;

    adj_sheet_follow(self->sheet, ruling->entry->changes);
    if (self->battle)
        adj_battle_form_refresh(self->battle);
}

gboolean adj_army_page_settle(AdjArmyPage *self)
{
    adj_details_settle(self->details);
    if (self->battle)
        adj_battle_form_settle(self->battle);
    return adj_sheet_settle(self->sheet);
}

/* Closing the game takes the focus away first, so this covers that too. */
static void on_left(AdjArmyPage *self)
{
    if (self->game)
        adj_army_page_settle(self);
}

void adj_army_page_search(AdjArmyPage *self)
{
    gtk_toggle_button_set_active(self->units_tab, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void part_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjArmyPage *self = ADJ_ARMY_PAGE(widget);

    gtk_toggle_button_set_active(g_str_equal(name, "army.battle") ? self->battle_tab : self->units_tab, TRUE);
}

/* The key opens the panel and goes into it; from there it closes the panel. */
static void details_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjArmyPage *self = ADJ_ARMY_PAGE(widget);
    GtkWidget *details = GTK_WIDGET(self->details);
    gboolean is_inside = gtk_widget_get_focus_child(details) != NULL;
    gboolean was_open = gtk_widget_get_visible(details);

    if (shows_battle(self) || !adj_army_page_settle(self))
        return;
    gtk_widget_set_visible(details, TRUE);
    if (!is_inside && (gtk_widget_grab_focus(details) || !was_open))
        return;
    gtk_widget_grab_focus(widget);
    gtk_widget_set_visible(details, FALSE);
}

static void sheet_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_grab_focus(widget);
}

static void adj_army_page_dispose(GObject *object)
{
    AdjArmyPage *self = ADJ_ARMY_PAGE(object);

    if (self->game)
        adj_game_unwatch(g_steal_pointer(&self->game), self);
    G_OBJECT_CLASS(adj_army_page_parent_class)->dispose(object);
}

static void adj_army_page_class_init(AdjArmyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_army_page_dispose;
    adj_part_class_set_home(widget_class, adj_army_page_grab_focus);

    g_type_ensure(ADJ_TYPE_DETAILS);
    g_type_ensure(ADJ_TYPE_SHEET);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("army/army-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, units_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, battle_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, tools);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, units);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, welcome);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, battle_bin);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, search);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, sheet);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, details);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, hint);
    gtk_widget_class_bind_template_child(widget_class, AdjArmyPage, choosers);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_left);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);

    gtk_widget_class_install_action(widget_class, "army.units", NULL, part_action);
    gtk_widget_class_install_action(widget_class, "army.battle", NULL, part_action);
    gtk_widget_class_install_action(widget_class, "army.details", NULL, details_action);
    gtk_widget_class_install_action(widget_class, "army.sheet", NULL, sheet_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_1, GDK_CONTROL_MASK, "army.units", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_2, GDK_CONTROL_MASK, "army.battle", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F9, 0, "army.details", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "army.sheet", NULL);
    adj_army_actions_install(widget_class);
}

static void adj_army_page_init(AdjArmyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "armies.md");
}

AdjArmyPage *adj_army_page_new(AdjGame *game)
{
    AdjArmyPage *self = g_object_new(ADJ_TYPE_ARMY_PAGE, NULL);

    self->game = game;
    adj_army_actions_add_choosers(self);
    adj_sheet_set_game(self->sheet, game);
    adj_details_follow(self->details, game, self->sheet);
    adj_game_watch(game, on_game_changed, self);
    return self;
}
