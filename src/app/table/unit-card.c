#include "app/table/unit-card.h"

#include <glib/gi18n-lib.h>

#include "app/table/badges.h"
#include "app/table/notes-view.h"
#include "app/table/ranks-view.h"
#include "app/table/stands.h"
#include "app/table/track-view.h"
#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"
#include "engine/army/tally.h"
#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "session/count.h"

struct _AdjUnitCard {
    AdwBin parent_instance;

    GtkScrolledWindow *scroller;
    GtkLabel *title;
    GtkLabel *command;
    AdjStands *stands;
    AdjTrackView *track;
    GtkLabel *strength;
    AdjBadges *badges;
    AdwBin *orders;
    AdjRanksView *ranks;
    GtkListBox *notes;
    GtkListBox *condition;
    GtkListBox *particulars;

    AdjPending *pending;
    AdjKey key;
    AdjCharts *charts; /* those that the rows were made for */
    GPtrArray *rows;   /* AdjFieldRow */
};

G_DEFINE_FINAL_TYPE(AdjUnitCard, adj_unit_card, ADW_TYPE_BIN)

static AdjGame *game_of(AdjUnitCard *self)
{
    return adj_pending_get_game(self->pending);
}

/* "Confederate › Ewell › Early", for one of Early's brigades. */
static char *describe_command(const AdjState *state, const AdjRecord *record)
{
    GString *text = g_string_new(NULL);

    while ((record = adj_army_parent(state, record))) {
        if (text->len > 0)
            g_string_prepend(text, " › ");
        g_string_prepend(text, adj_record_short_name(record));
    }
    return g_string_free(text, FALSE);
}

static char *describe_formation(const AdjContext *context, const AdjRecord *formation)
{
    AdjTally tally = adj_tally(context, formation);
    g_autofree char *left = adj_count_display(tally.men - tally.men_lost);
    g_autofree char *men = adj_count_display(tally.men);

    if (adj_tally_counting(context) == ADJ_IN_UNITS)
        return g_strdup_printf(
            ngettext("%d of %d unit still fighting", "%d of %d units still fighting", (gulong) tally.units),
            tally.fighting, tally.units);
    return g_strdup_printf(ngettext("%1$s of %2$s men; %3$d of %4$d unit still fighting",
                                    "%1$s of %2$s men; %3$d of %4$d units still fighting",
                                    (gulong) tally.units),
                           left, men, tally.fighting, tally.units);
}

static void show_heading(AdjUnitCard *self, const AdjContext *context, const AdjRecord *record)
{
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    g_autoptr(AdjView) view = adj_view_new(context, record);
    g_autofree char *title =
        is_unit ? adj_who_display(context->state, record) : g_strdup(adj_record_short_name(record));
    g_autofree char *command = describe_command(context->state, record);
    g_autofree char *strength = is_unit ? g_strdup(view->strength) : describe_formation(context, record);

    gtk_label_set_text(self->title, title);
    adj_part_say(self->command, command);
    adj_part_say(self->strength, strength);
    adj_stands_show(self->stands, record, view);
    adj_track_view_show(self->track, &view->track);
    if (view->track.boxes > 0)
        gtk_widget_set_visible(GTK_WIDGET(self->stands), FALSE);
    adj_badges_show(self->badges, view, ADJ_GAUGES_IN_WORDS);
    adj_ranks_view_show(self->ranks, game_of(self), view);
    adj_notes_show(self->notes, view);
}

/* An order to take a formation is no use to a unit that has only one. */
static gboolean offers_no_choice(const AdjContext *context, const AdjField *slot, const AdjRecord *record)
{
    g_autoptr(GArray) choices =
        slot->id && slot->type == ADJ_TYPE_WORD ? adj_field_choices(context, slot, record) : NULL;
    return choices && choices->len == 1;
}

static void add_order_if_it_suits(AdjUnitCard *self, const AdjProcedure *procedure, const AdjRecord *record)
{
    const AdjField *first = &procedure->slots[0].field;
    if (!first->id || first->type != ADJ_TYPE_WHO || procedure->tail != ADJ_TAIL_SITUATION ||
        procedure->purpose == ADJ_FOR_ROSTER ||
        offers_no_choice(adj_game_context(game_of(self)), &procedure->slots[1].field, record))
        return;

    g_autofree char *who = adj_who_to_text(adj_game_context(game_of(self))->state, record);
    g_autofree char *line = g_strdup_printf("%s %s ", procedure->verb, who);
    g_autoptr(AdjRuling) ruling = adj_game_preview(game_of(self), line, ADJ_DICE_ASK);
    if (ruling->status == ADJ_RULING_MISTAKEN || ruling->status == ADJ_RULING_FORBIDDEN)
        return;

    GtkWidget *button = adj_part_button(adj_translate(procedure->label), "order");
    gtk_widget_set_tooltip_text(button, adj_translate(procedure->help));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", line);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "card.order");
    adj_wrap_append(ADJ_WRAP(adw_bin_get_child(self->orders)), button);
}

static void show_orders(AdjUnitCard *self, const AdjContext *context, const AdjRecord *record)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(context);

    adw_bin_set_child(self->orders, adj_wrap_new(6, 6));
    for (guint i = 0; i < procedures->len; i++)
        add_order_if_it_suits(self, procedures->pdata[i], record);
}

/* What a battle changes stands above what the roster gave. */
static gboolean is_condition(const AdjRecord *record, guint field)
{
    if (field >= record->kind->n_shared)
        return TRUE;
    return (record->who & ADJ_WHO_UNIT) && ((field >= ADJ_UNIT_STRENGTH && field <= ADJ_UNIT_COVER) ||
                                            field == ADJ_UNIT_ATTACHED || field == ADJ_UNIT_REMOVED);
}

static void make_rows(AdjUnitCard *self, const AdjContext *context, const AdjRecord *record)
{
    g_ptr_array_set_size(self->rows, 0);
    adj_list_box_empty(self->condition);
    adj_list_box_empty(self->particulars);
    g_clear_pointer(&self->charts, adj_charts_unref);
    self->charts = adj_charts_ref(context->charts);

    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        if (!adj_field_is_shown(context, record, field))
            continue;

        GtkWidget *row = adj_field_row_new(game_of(self), record, field);
        gtk_list_box_append(is_condition(record, field) ? self->condition : self->particulars, row);
        g_ptr_array_add(self->rows, row);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->condition),
                           gtk_list_box_get_row_at_index(self->condition, 0) != NULL);
}

static void order_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autofree char *line = g_variant_dup_string(parameter, NULL);

    adj_pending_start(ADJ_UNIT_CARD(widget)->pending, line);
    gtk_widget_activate_action(widget, "table.close-card", NULL);
}

/* The keys go back to the order line. */
static void corrected_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_activate_action(widget, "game.table", NULL);
}

static void adj_unit_card_finalize(GObject *object)
{
    AdjUnitCard *self = ADJ_UNIT_CARD(object);

    g_clear_pointer(&self->charts, adj_charts_unref);
    g_ptr_array_unref(self->rows);
    G_OBJECT_CLASS(adj_unit_card_parent_class)->finalize(object);
}

static void adj_unit_card_class_init(AdjUnitCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_unit_card_finalize;

    g_type_ensure(ADJ_TYPE_BADGES);
    g_type_ensure(ADJ_TYPE_RANKS_VIEW);
    g_type_ensure(ADJ_TYPE_STANDS);
    g_type_ensure(ADJ_TYPE_TRACK_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/unit-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, scroller);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, title);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, command);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, stands);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, track);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, strength);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, badges);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, orders);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, ranks);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, notes);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, condition);
    gtk_widget_class_bind_template_child(widget_class, AdjUnitCard, particulars);
    gtk_widget_class_install_action(widget_class, "card.order", "s", order_action);
    gtk_widget_class_install_action(widget_class, "card.corrected", NULL, corrected_action);
}

static void adj_unit_card_init(AdjUnitCard *self)
{
    self->rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_unit_card_set_pending(AdjUnitCard *self, AdjPending *pending)
{
    self->pending = pending;
}

void adj_unit_card_show(AdjUnitCard *self, AdjKey key)
{
    self->key = key;
    g_clear_pointer(&self->charts, adj_charts_unref);
    adj_unit_card_refresh(self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

gboolean adj_unit_card_refresh(AdjUnitCard *self)
{
    const AdjContext *context = adj_game_context(game_of(self));
    const AdjRecord *record = adj_state_get(context->state, self->key);
    if (!record)
        return FALSE;

    show_heading(self, context, record);
    show_orders(self, context, record);
    if (self->charts != context->charts) {
        make_rows(self, context, record);
        return TRUE;
    }
    for (guint i = 0; i < self->rows->len; i++)
        adj_field_row_refresh(self->rows->pdata[i]);
    return TRUE;
}
