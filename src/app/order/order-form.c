#include "app/order/order-form.h"

#include <glib/gi18n-lib.h>

#include "app/order/field-editor.h"
#include "app/order/ruler.h"
#include "app/order/situation.h"
#include "app/widgets/chooser.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/form.h"

enum { SLOT_CHARACTERS = 18 };

struct _AdjOrderForm {
    GtkBox parent_instance;

    GtkBox *first_row; /* the slots, and the distance after them */
    AdjWrap *slots;
    AdjRulerView *ruler;
    AdjSituation *situation;
    GtkWidget *values; /* an editor for each NAME=VALUE that is given, or has been asked for */
    GtkWidget *adder;

    AdjPending *pending;
    const AdjProcedure *procedure;
    GHashTable *made; /* for each procedure that has been shown, its slots' editors, which wait hidden */
    GPtrArray *slot_editors;  /* this one's; or NULL */
    AdjFieldEditor *distance; /* one of them, or NULL */
};

G_DEFINE_FINAL_TYPE(AdjOrderForm, adj_order_form, GTK_TYPE_BOX)

/* Set on an editor that stays though the order holds nothing for it yet. */
static const char asked_for[] = "asked-for";

static GPtrArray *make_slots(AdjOrderForm *self)
{
    GPtrArray *editors = g_ptr_array_new();
    g_autoptr(GArray) blanks = adj_form_slots(self->procedure);

    for (guint slot = 0; slot < blanks->len; slot++) {
        GtkWidget *editor = adj_field_editor_new(self->pending, &g_array_index(blanks, AdjBlank, slot));

        g_ptr_array_add(editors, editor);
        if (self->procedure->slots[slot].role == ADJ_ROLE_RANGE) {
            gtk_widget_set_hexpand(editor, FALSE);
            gtk_box_append(self->first_row, editor);
        } else {
            adj_wrap_append(self->slots, editor);
        }
    }
    g_hash_table_insert(self->made, ADJ_BORROWED(self->procedure), editors);
    return editors;
}

static void change_procedure(AdjOrderForm *self, const AdjProcedure *procedure)
{
    for (guint i = 0; self->slot_editors != NULL && i < self->slot_editors->len; i++)
        gtk_widget_hide(g_ptr_array_index(self->slot_editors, i));
    adj_part_empty(self->values);
    self->distance = NULL;
    self->slot_editors = NULL;
    self->procedure = procedure;
    if (procedure == NULL)
        return;

    self->slot_editors = g_hash_table_lookup(self->made, procedure);
    if (self->slot_editors == NULL)
        self->slot_editors = make_slots(self);
    for (guint i = 0; i < self->slot_editors->len; i++) {
        gtk_widget_show(g_ptr_array_index(self->slot_editors, i));
        if (procedure->slots[i].role == ADJ_ROLE_RANGE)
            self->distance = g_ptr_array_index(self->slot_editors, i);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->first_row), self->slot_editors->len > 0);
}

static void on_dropped(AdjOrderForm *self, GtkWidget *editor)
{
    g_object_set_data(G_OBJECT(editor), asked_for, NULL);
    adj_order_form_show(self, self->pending);
}

/* The editor for a named value, made if need be. */
static GtkWidget *open_editor(AdjOrderForm *self, const AdjBlank *place)
{
    for (GtkWidget *editor = gtk_widget_get_first_child(self->values); editor != NULL;
         editor = gtk_widget_get_next_sibling(editor)) {
        const AdjBlank *other = adj_field_editor_get_place(ADJ_FIELD_EDITOR(editor));

        if (other->subject == place->subject && g_str_equal(other->field.id, place->field.id))
            return editor;
    }

    GtkWidget *editor = adj_field_editor_new(self->pending, place);

    g_signal_connect_swapped(editor, "dropped", G_CALLBACK(on_dropped), self);
    adj_wrap_append(ADJ_WRAP(self->values), editor);
    gtk_widget_show(self->values);
    return editor;
}

static gboolean is_still_wanted(GtkWidget *editor, const AdjOrder *order)
{
    GtkRoot *root = gtk_widget_get_root(editor);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    return adj_blank_text(adj_field_editor_get_place(ADJ_FIELD_EDITOR(editor)), order) != NULL ||
           g_object_get_data(G_OBJECT(editor), asked_for) != NULL ||
           (focus != NULL && gtk_widget_is_ancestor(focus, editor));
}

static void refresh_values(AdjOrderForm *self, const AdjOrder *order)
{
    g_autoptr(GArray) given = adj_form_values(self->pending);

    for (guint i = 0; i < given->len; i++)
        open_editor(self, &g_array_index(given, AdjBlank, i));
    for (GtkWidget *editor = gtk_widget_get_first_child(self->values), *next; editor != NULL; editor = next) {
        next = gtk_widget_get_next_sibling(editor);
        if (is_still_wanted(editor, order))
            adj_field_editor_refresh(ADJ_FIELD_EDITOR(editor));
        else
            gtk_widget_unparent(editor);
    }
    gtk_widget_set_visible(self->values, gtk_widget_get_first_child(self->values) != NULL);
}

void adj_order_form_show(AdjOrderForm *self, AdjPending *pending)
{
    const AdjOrder *order = adj_pending_get_order(pending);
    const AdjProcedure *procedure = order != NULL ? order->procedure : NULL;

    g_set_object(&self->pending, pending);
    if (procedure != self->procedure)
        change_procedure(self, procedure);
    if (order == NULL)
        return;

    const AdjRuler *ruler = adj_pending_get_ruling(pending)->ruler;

    for (guint i = 0; i < self->slot_editors->len; i++)
        adj_field_editor_refresh(g_ptr_array_index(self->slot_editors, i));
    adj_ruler_view_show(self->ruler, adj_pending_get_context(pending), ruler);
    adj_situation_show(self->situation, pending);
    refresh_values(self, order);
    gtk_widget_set_visible(self->adder, adj_form_adding(order) != ADJ_ADDS_NOTHING);
    gtk_widget_set_sensitive(self->adder, adj_form_adding(order) == ADJ_ADDS_NOW);
}

void adj_order_form_hide_parties(AdjOrderForm *self)
{
    g_autoptr(GtkWidget) ruler = g_object_ref(GTK_WIDGET(self->ruler));

    gtk_widget_hide(GTK_WIDGET(self->slots));
    gtk_box_remove(GTK_BOX(self), ruler);
    gtk_widget_set_hexpand(ruler, TRUE);
    gtk_widget_set_valign(ruler, GTK_ALIGN_END);
    gtk_box_append(self->first_row, ruler);
}

gboolean adj_order_form_focus_distance(AdjOrderForm *self)
{
    return self->distance != NULL && gtk_widget_get_visible(GTK_WIDGET(self->ruler)) &&
           gtk_widget_grab_focus(GTK_WIDGET(self->distance));
}

static GtkWidget *ask_for(AdjOrderForm *self, const AdjBlank *place)
{
    GtkWidget *editor = open_editor(self, place);

    g_object_set_data(G_OBJECT(editor), asked_for, self);
    return editor;
}

void adj_order_form_edit(AdjOrderForm *self, const char *name, AdjKey subject)
{
    AdjBlank place;

    if (adj_pending_get_order(self->pending) != NULL && adj_form_find(self->pending, name, subject, &place))
        gtk_widget_grab_focus(ask_for(self, &place));
}

static void on_input_chosen(AdjOrderForm *self, const char *name)
{
    if (self->procedure == NULL)
        return;

    g_autoptr(GArray) inputs = adj_form_inputs_with(self->pending, name);

    for (guint i = 0; i < inputs->len; i++)
        ask_for(self, &g_array_index(inputs, AdjBlank, i));
    adj_order_form_edit(self, name, ADJ_NO_KEY);
}

static void on_measured(AdjOrderForm *self, const char *distance)
{
    if (self->distance != NULL)
        adj_blank_put(adj_field_editor_get_place(self->distance), self->pending, distance);
    adj_pending_want_keys(self->pending);
}

static GArray *search_names(gpointer data, const char *text)
{
    AdjOrderForm *self = data;
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (order == NULL)
        return g_array_new(FALSE, FALSE, sizeof(AdjValue));
    return adj_blank_search(adj_pending_get_context(self->pending), order, text);
}

static AdjChooserRow describe_name(gpointer data, AdjValue name)
{
    AdjOrderForm *self = data;

    return adj_form_describe_name(self->pending, adj_value_word(name));
}

static void choose_name(gpointer data, AdjValue name)
{
    adj_order_form_edit(data, adj_value_word(name), ADJ_NO_KEY);
}

static void on_adder_closed(AdjOrderForm *self)
{
    adj_pending_want_keys(self->pending);
}

static void adj_order_form_finalize(GObject *object)
{
    AdjOrderForm *self = ADJ_ORDER_FORM(object);

    g_clear_object(&self->pending);
    g_hash_table_unref(self->made);
    G_OBJECT_CLASS(adj_order_form_parent_class)->finalize(object);
}

static void adj_order_form_class_init(AdjOrderFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_order_form_finalize;
    g_type_ensure(ADJ_TYPE_WRAP);
    g_type_ensure(ADJ_TYPE_RULER_VIEW);
    g_type_ensure(ADJ_TYPE_SITUATION);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/order-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjOrderForm, slots);
    gtk_widget_class_bind_template_child(widget_class, AdjOrderForm, first_row);
    gtk_widget_class_bind_template_child(widget_class, AdjOrderForm, ruler);
    gtk_widget_class_bind_template_child(widget_class, AdjOrderForm, situation);
    gtk_widget_class_bind_template_child(widget_class, AdjOrderForm, values);
    gtk_widget_class_bind_template_callback(widget_class, on_measured);
    gtk_widget_class_bind_template_callback(widget_class, on_input_chosen);
}

static void adj_order_form_init(AdjOrderForm *self)
{
    static const AdjChooserSource names = {search_names, describe_name, choose_name, NULL};

    self->made = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_wrap_set_columns(self->slots, SLOT_CHARACTERS);
    self->adder = adj_chooser_new(_("Choose what to correct"), &names, self);
    gtk_widget_set_halign(self->adder, GTK_ALIGN_START);
    g_signal_connect_swapped(self->adder, "closed", G_CALLBACK(on_adder_closed), self);
    gtk_box_append(GTK_BOX(self), self->adder);
}
