#include "app/army/battle-form.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/direct-order.h"
#include "app/widgets/field-row.h"
#include "app/widgets/panes.h"
#include "app/widgets/switch-list.h"
#include "app/widgets/widgets.h"
#include "engine/order/fields.h"
#include "session/army/lines.h"

/* The briefing is saved when he leaves it, and also after so long a pause in his typing. */
enum { PAUSE_MS = 5000, WIDE_ENTRY = 24 };

static const guint fields[] = {ADJ_NAME,           ADJ_GAME_DATE,  ADJ_GAME_TIME, ADJ_GAME_FIRST,
                               ADJ_GAME_LAST_TURN, ADJ_GAME_SCALE, ADJ_GAME_OPEN};

struct _AdjBattleForm {
    AdwBin parent_instance;

    GtkListBox *list;
    AdjSwitchList *switches;
    GtkDropDown *readers;
    GtkTextBuffer *briefing;
    GtkLabel *problem;

    AdjGame *game;
    AdjFieldRow *rows[G_N_ELEMENTS(fields)];
    AdjKey owner; /* of the briefing on show: the game, or a side */
    gboolean is_listing;
    const char *kept; /* interned: the briefing on the books when it was last looked at */
    gboolean saving;
    guint pause_source;
};

G_DEFINE_FINAL_TYPE(AdjBattleForm, adj_battle_form, ADW_TYPE_BIN)

static const AdjRecord *battle_of(AdjBattleForm *self)
{
    return adj_state_game(adj_game_context(self->game)->state);
}

static const AdjRecord *owner_of(AdjBattleForm *self)
{
    return adj_state_get(adj_game_context(self->game)->state, self->owner);
}

static guint briefing_field(AdjBattleForm *self)
{
    return self->owner == ADJ_GAME_KEY ? ADJ_GAME_BRIEFING : ADJ_FORMATION_BRIEFING;
}

static void save_briefing(AdjBattleForm *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    if (self->saving || !gtk_text_buffer_get_modified(self->briefing) || !owner_of(self))
        return;

    g_autoptr(GPtrArray) owner = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    g_object_get(self->briefing, "text", &text, NULL);
    adj_records_add(owner, owner_of(self));

    g_autofree char *line =
        adj_line_set(adj_game_context(self->game), owner,
                     adj_kind_field(owner_of(self)->kind, briefing_field(self)), text, &error);
    self->saving = TRUE;
    if (line && adj_direct_order(self->game, line, &error))
        gtk_text_buffer_set_modified(self->briefing, FALSE);
    self->saving = FALSE;
    self->kept = adj_record_text(owner_of(self), briefing_field(self));
    adj_part_say(self->problem, error ? error->message : NULL);
}

static void on_paused(gpointer data)
{
    ADJ_BATTLE_FORM(data)->pause_source = 0;
    save_briefing(data);
}

static void on_typed(AdjBattleForm *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    self->pause_source = g_timeout_add_once(PAUSE_MS, on_paused, self);
}

static void on_switched(AdjBattleForm *self, const char *id, gboolean on)
{
    g_autofree char *line = g_strdup_printf("switch %s %s", id, on ? "on" : "off");

    adj_direct_order_or_tell(GTK_WIDGET(self), self->game, line);
    adj_switch_list_show(self->switches, adj_game_context(self->game)->charts);
}

static void show_briefing(AdjBattleForm *self)
{
    self->kept = adj_record_text(owner_of(self), briefing_field(self));
    gtk_text_buffer_set_text(self->briefing, self->kept ? self->kept : "", -1);
    gtk_text_buffer_set_modified(self->briefing, FALSE);
    adj_part_say(self->problem, NULL);
}

/* The game, and then the sides. Free only the array. */
static GPtrArray *list_owners(AdjBattleForm *self)
{
    GPtrArray *owners = adj_army_sides(adj_game_context(self->game)->state);

    g_ptr_array_insert(owners, 0, ADJ_BORROWED(battle_of(self)));
    return owners;
}

static void list_readers(AdjBattleForm *self)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->readers));
    g_autoptr(GPtrArray) owners = list_owners(self);
    guint place = 0;

    self->is_listing = TRUE;
    for (guint i = 1; i < owners->len; i++) {
        g_autofree char *label =
            g_strdup_printf(_("For %s Only"), adj_record_short_name(adj_records_get(owners, i)));
        const char *listed = gtk_string_list_get_string(list, i);

        if (g_strcmp0(listed, label) != 0)
            gtk_string_list_splice(list, i, listed ? 1 : 0, (const char *[]){label, NULL});
    }
    while (gtk_string_list_get_string(list, owners->len))
        gtk_string_list_remove(list, owners->len);
    if (!g_ptr_array_find(owners, owner_of(self), &place)) {
        self->owner = ADJ_GAME_KEY;
        show_briefing(self);
    }
    gtk_drop_down_set_selected(self->readers, place);
    self->is_listing = FALSE;
}

static void on_readers_chosen(AdjBattleForm *self)
{
    guint place = gtk_drop_down_get_selected(self->readers);

    if (!self->game || self->is_listing)
        return;
    save_briefing(self);

    /* A briefing that was refused stays on show, with the reason. */
    g_autoptr(GPtrArray) owners = list_owners(self);
    if (!gtk_text_buffer_get_modified(self->briefing) && place < owners->len) {
        self->owner = adj_records_get(owners, place)->key;
        show_briefing(self);
    }
    list_readers(self);
}

void adj_battle_form_refresh(AdjBattleForm *self)
{
    gboolean has_begun = adj_record_int(battle_of(self), ADJ_GAME_TURN) > 1;

    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        adj_field_row_follow(self->rows[i]);
        if (fields[i] == ADJ_GAME_TIME)
            adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->rows[i]),
                                          has_begun ? _("Time now") : _("Starting time"));
    }
    adj_switch_list_show(self->switches, adj_game_context(self->game)->charts);

    list_readers(self);

    /* His own saving must not tidy the text under his hands. */
    if (!self->saving && adj_record_text(owner_of(self), briefing_field(self)) != self->kept)
        show_briefing(self);
}

void adj_battle_form_settle(AdjBattleForm *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        adj_field_row_settle(self->rows[i]);
    save_briefing(self);
}

static gboolean adj_battle_form_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(
        adw_action_row_get_activatable_widget(ADW_ACTION_ROW(ADJ_BATTLE_FORM(widget)->rows[0])));
}

static void adj_battle_form_dispose(GObject *object)
{
    AdjBattleForm *self = ADJ_BATTLE_FORM(object);

    self->saving = TRUE;
    self->is_listing = TRUE;
    g_clear_handle_id(&self->pause_source, g_source_remove);
    G_OBJECT_CLASS(adj_battle_form_parent_class)->dispose(object);
}

static void adj_battle_form_class_init(AdjBattleFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_battle_form_dispose;
    adj_part_class_set_home(widget_class, adj_battle_form_grab_focus);

    g_type_ensure(ADJ_TYPE_SWITCH_LIST);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("army/battle-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjBattleForm, list);
    gtk_widget_class_bind_template_child(widget_class, AdjBattleForm, switches);
    gtk_widget_class_bind_template_child(widget_class, AdjBattleForm, readers);
    gtk_widget_class_bind_template_child(widget_class, AdjBattleForm, briefing);
    gtk_widget_class_bind_template_callback(widget_class, on_readers_chosen);
    gtk_widget_class_bind_template_child(widget_class, AdjBattleForm, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, save_briefing);
}

static void adj_battle_form_init(AdjBattleForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

AdjBattleForm *adj_battle_form_new(AdjGame *game)
{
    AdjBattleForm *self = g_object_new(ADJ_TYPE_BATTLE_FORM, NULL);

    self->game = game;
    self->owner = ADJ_GAME_KEY;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        GtkWidget *row = adj_field_row_new(game, battle_of(self), fields[i]);

        if (fields[i] == ADJ_NAME)
            g_object_set(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)), "max-width-chars",
                         WIDE_ENTRY, NULL);
        gtk_widget_set_visible(row, adj_field_is_shown(adj_game_context(game), battle_of(self), fields[i]));
        gtk_list_box_append(self->list, row);
        self->rows[i] = ADJ_FIELD_ROW(row);
    }
    adj_battle_form_refresh(self);
    return self;
}
