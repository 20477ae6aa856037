#include "app/charts/heading-form.h"

#include <glib/gi18n-lib.h>

#include "app/book/picker-view.h"
#include "app/book/sentence-list.h"
#include "app/widgets/widgets.h"
#include "model/error.h"
#include "model/text.h"
#include "session/book/page.h"
#include "session/charts/places.h"

struct _AdjHeadingForm {
    AdwBin parent_instance;

    GtkLabel *title;
    GtkLabel *advice;
    GtkEditable *name;
    GtkEditable *limit;
    GtkEditable *value;
    GtkEditable *also;
    AdwComboRow *side;
    AdwComboRow *applies;
    AdwComboRow *owner;
    AdwComboRow *heir;
    GtkWidget *clauses;
    AdwBin *conditions; /* this and the next hold an AdjSentenceList */
    AdwBin *each;
    GtkLabel *bearing;
    GtkLabel *fault;
    GtkButton *accept;

    AdjReference *reference;
    AdjCharts *charts; /* those that the task points into */
    AdjHeadingTask task;
};

G_DEFINE_FINAL_TYPE(AdjHeadingForm, adj_heading_form, ADW_TYPE_BIN)

/* The items of the form's lists. Those of `owner` are in the order of AdjOwner. */
enum { SIDE_AFTER, SIDE_BEFORE };
enum { APPLIES_WHEN_SAID, APPLIES_BY_CONDITIONS };

static guint closed_signal;

static gboolean is_asked(gpointer field)
{
    return gtk_widget_get_visible(field);
}

static void ask(gpointer field, gboolean asked)
{
    gtk_widget_set_visible(field, asked);
}

static char *answer(GtkEditable *field)
{
    return adj_text_clean(gtk_editable_get_text(field));
}

static GPtrArray *list_heirs(const AdjHeading *row)
{
    GPtrArray *heirs = adj_chart_in_force(row->chart, ADJ_ROWS);

    g_ptr_array_remove(heirs, ADJ_BORROWED(row));
    return heirs;
}

static AdjSentenceList *ask_in_sentences(AdjHeadingForm *self, AdwBin *bin, const AdjGrammar *grammar,
                                         const char *text)
{
    const AdjBookTable *table = adj_book_table_using(self->charts, self->task.chart);
    GtkWidget *list = adj_sentence_list_new(self->reference, grammar, table ? table->row->name : NULL);

    adw_bin_set_child(bin, list);
    adj_sentence_list_set(ADJ_SENTENCE_LIST(list), text);
    return ADJ_SENTENCE_LIST(list);
}

static void ask_when_it_applies(AdjHeadingForm *self, const char *when, const char *each)
{
    g_autofree char *bearing = adj_book_modifier_bearing(self->charts, self->task.chart);

    adj_part_say(self->bearing, bearing);
    ask(self->each, TRUE);
    adj_sentence_list_invite(ask_in_sentences(self, self->conditions, &adj_conditions_grammar, when));
    ask_in_sentences(self, self->each, &adj_each_grammar, each);
}

/* Empty when nothing is picked, or it is not asked. */
static char *answer_in_sentences(AdjHeadingForm *self, AdwBin *bin)
{
    gboolean is_shown = bin == self->each ? is_asked(bin) : is_asked(self->clauses);
    g_autofree char *text =
        is_shown ? adj_sentence_list_get(ADJ_SENTENCE_LIST(adw_bin_get_child(bin))) : NULL;

    return g_strdup(text && !g_str_equal(text, "-") ? text : "");
}

static void on_applies(AdjHeadingForm *self)
{
    gboolean is_said = adw_combo_row_get_selected(self->applies) == APPLIES_WHEN_SAID;

    if (!is_asked(self->applies))
        return;
    ask(self->owner, is_said);
    ask(self->clauses, !is_said);
}

static void introduce(AdjHeadingForm *self, const char *title, const char *advice, const char *accept)
{
    gtk_label_set_text(self->title, title);
    adj_part_say(self->advice, advice);
    gtk_button_set_label(self->accept, accept);
    adj_part_name(GTK_WIDGET(self->accept), accept);
}

static void ask_about_row(AdjHeadingForm *self, const AdjHeading *row)
{
    AdjChartRole role = row->chart->role;

    ask(self->also,
        role != ADJ_CHART_MODIFIERS && adj_chart_growth(row->chart, ADJ_ROWS) != ADJ_GROWS_BY_LIMIT);
    ask(self->owner, role == ADJ_CHART_WORDS || role == ADJ_CHART_CHOICE);
    adw_combo_row_set_selected(self->owner, row->owner);
}

static void open_to_add_modifier(AdjHeadingForm *self)
{
    introduce(self, _("Add a Modifier"),
              _("One that applies when you say so becomes a word to click in the form or type in an order."),
              _("Add"));
    ask(self->name, TRUE);
    ask(self->value, TRUE);
    ask(self->applies, TRUE);
    ask_when_it_applies(self, NULL, NULL);
    adw_combo_row_set_selected(self->owner, adj_modifiers_usual_owner(self->charts, self->task.chart));
    adw_combo_row_set_selected(self->applies, APPLIES_WHEN_SAID);
    on_applies(self);
}

static void open_to_add_band(AdjHeadingForm *self)
{
    introduce(self, _("Add a Band"),
              _("The band that holds this number is split, so that a new one ends there."), _("Add"));
    ask(self->limit, TRUE);
}

static void open_to_add(AdjHeadingForm *self, const char *model)
{
    g_autofree char *advice = g_strdup_printf(_("It starts as a copy of “%s”, for you to type over."), model);
    g_autofree char *after = g_strdup_printf(_("After “%s”"), model);
    g_autofree char *before = g_strdup_printf(_("Before “%s”"), model);
    g_autoptr(GtkStringList) sides = gtk_string_list_new((const char *[]){after, before, NULL});

    introduce(self, self->task.axis == ADJ_ROWS ? _("Add a Row") : _("Add a Column"), advice, _("Add"));
    ask(self->name, TRUE);
    ask(self->side, TRUE);
    adw_combo_row_set_model(self->side, G_LIST_MODEL(sides));
    if (self->task.axis == ADJ_ROWS)
        ask_about_row(self, self->task.heading);
}

static void open_to_change(AdjHeadingForm *self, const char *name)
{
    const AdjHeading *heading = self->task.heading;
    g_autofree char *title = g_strdup_printf(_("Change “%s”"), name);

    introduce(self, title, adj_translate(heading->help), _("Apply"));
    ask(self->name, TRUE);
    gtk_editable_set_text(self->name, name);
    if (self->task.axis == ADJ_COLUMNS)
        return;
    ask_about_row(self, heading);
    gtk_editable_set_text(self->also, heading->also ? heading->also : "");
    ask(self->clauses, heading->chart->role == ADJ_CHART_MODIFIERS);
    if (is_asked(self->clauses))
        ask_when_it_applies(self, heading->when, heading->each);
}

static void open_to_remove(AdjHeadingForm *self, const char *name)
{
    g_autofree char *title = g_strdup_printf(_("Remove “%s”"), name);
    g_autoptr(GPtrArray) heirs = list_heirs(self->task.heading);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint place = 0;

    for (guint i = 0; i < heirs->len; i++) {
        const AdjHeading *heir = heirs->pdata[i];
        gtk_string_list_take(names, adj_heading_title(heir));
        if (heir->index < self->task.heading->index)
            place = i;
    }
    introduce(self, title, _("Units, rosters and charts that name it will use the one that takes over."),
              _("Remove"));
    ask(self->heir, TRUE);
    adw_combo_row_set_model(self->heir, G_LIST_MODEL(names));
    adw_combo_row_set_selected(self->heir, place);
}

static void clear(AdjHeadingForm *self)
{
    GtkEditable *const entries[] = {self->name, self->limit, self->value, self->also};
    const gpointer others[] = {self->side,    self->applies, self->owner,   self->heir,
                               self->clauses, self->each,    self->bearing, self->fault};

    for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
        gtk_editable_set_text(entries[i], "");
        ask(entries[i], FALSE);
    }
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        ask(others[i], FALSE);
}

void adj_heading_form_open(AdjHeadingForm *self, AdjReference *reference, AdjHeadingTask task)
{
    g_autofree char *name = task.heading ? adj_heading_title(task.heading) : NULL;

    g_clear_pointer(&self->charts, adj_charts_unref);
    self->charts = adj_charts_ref(adj_reference_get_context(reference)->charts);
    self->reference = reference;
    self->task = task;
    clear(self);
    if (task.verb == ADJ_HEADING_REMOVE)
        open_to_remove(self, name);
    else if (task.verb == ADJ_HEADING_CHANGE)
        open_to_change(self, name);
    else if (task.heading)
        open_to_add(self, name);
    else if (adj_chart_growth(task.chart, task.axis) == ADJ_GROWS_MODIFIERS)
        open_to_add_modifier(self);
    else
        open_to_add_band(self);
}

gboolean adj_heading_form_is_making(AdjHeadingForm *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    GtkWidget *picker = focus ? gtk_widget_get_ancestor(focus, ADJ_TYPE_PICKER_VIEW) : NULL;

    return picker && gtk_widget_is_ancestor(picker, GTK_WIDGET(self)) &&
           adj_picker_view_is_making(ADJ_PICKER_VIEW(picker));
}

static gboolean check_answers(AdjHeadingForm *self, GError **error)
{
    g_autofree char *name = answer(self->name);
    g_autofree char *limit = answer(self->limit);
    g_autofree char *value = answer(self->value);
    g_autofree char *when = answer_in_sentences(self, self->conditions);
    g_autofree char *each = answer_in_sentences(self, self->each);

    if (is_asked(self->name) && !*name)
        return adj_fail(error, _("Give it a name."));
    if (is_asked(self->limit) && !*limit)
        return adj_fail(error, _("Give the highest number that the new band takes."));
    if (is_asked(self->value) && !*value)
        return adj_fail(error, _("Give the modifier’s value."));
    return !is_asked(self->clauses) || *when || *each || adj_fail(error, _("Choose at least one condition."));
}

static gboolean patch_to_add(AdjHeadingForm *self, GArray *patches, GError **error)
{
    const AdjHeadingTask *task = &self->task;
    g_autofree char *name = answer(self->name);
    g_autofree char *limit = answer(self->limit);
    g_autofree char *value = answer(self->value);
    g_autofree char *when = is_asked(self->clauses) ? answer_in_sentences(self, self->conditions) : NULL;
    AdjNewModifier modifier = {name, value, when, adw_combo_row_get_selected(self->owner)};

    if (task->heading)
        return adj_reshape_add(self->charts, task->heading,
                               adw_combo_row_get_selected(self->side) == SIDE_BEFORE, name, patches, error);
    if (is_asked(self->limit))
        return adj_reshape_add_band(task->chart, task->axis, limit, patches, error);
    return adj_reshape_add_modifier(self->charts, task->chart, &modifier, patches, error);
}

static void patch_key(const AdjHeading *heading, const char *key, const char *old, const char *text,
                      GArray *patches)
{
    if (!g_str_equal(old ? old : "", text))
        adj_reshape_set(heading, key, text, patches);
}

static void patch_details(AdjHeadingForm *self, const AdjHeading *heading, GArray *patches)
{
    static const char *const owners[] = {[ADJ_OWNER_ACTOR] = "actor", [ADJ_OWNER_TARGET] = "target"};
    g_autofree char *also = answer(self->also);
    g_autofree char *each = answer_in_sentences(self, self->each);

    if (is_asked(self->each))
        patch_key(heading, "each", heading->each, each, patches);
    if (is_asked(self->also))
        patch_key(heading, "also", heading->also, also, patches);
    if (is_asked(self->owner) && !is_asked(self->applies))
        patch_key(heading, "owner", owners[heading->owner], owners[adw_combo_row_get_selected(self->owner)],
                  patches);
}

static void patch_to_change(AdjHeadingForm *self, GArray *patches)
{
    const AdjHeading *heading = self->task.heading;
    g_autofree char *title = adj_heading_title(heading);
    g_autofree char *name = answer(self->name);
    g_autofree char *when = answer_in_sentences(self, self->conditions);

    patch_key(heading, "label", title, name, patches);
    patch_details(self, heading, patches);
    if (is_asked(self->clauses))
        patch_key(heading, "when", heading->when, when, patches);
}

static const AdjHeading *find_added(const AdjHeadingTask *task, const AdjCharts *after)
{
    g_autoptr(GPtrArray) headings = adj_chart_in_force(adj_charts_get(after, task->chart->id), task->axis);

    for (guint i = 0; i < headings->len; i++)
        if (!adj_live_heading(task->chart, task->axis, ((const AdjHeading *) headings->pdata[i])->id))
            return headings->pdata[i];
    return NULL;
}

/* A new heading has an id only once it is made, so its details are patched onto a trial. */
static gboolean patch_all(AdjHeadingForm *self, GArray *patches, const char **added, GError **error)
{
    if (self->task.verb == ADJ_HEADING_CHANGE) {
        patch_to_change(self, patches);
        return TRUE;
    }
    if (self->task.verb == ADJ_HEADING_REMOVE) {
        g_autoptr(GPtrArray) heirs = list_heirs(self->task.heading);
        guint place = adw_combo_row_get_selected(self->heir);
        adj_reshape_remove(self->task.heading, place < heirs->len ? heirs->pdata[place] : NULL, patches);
        return TRUE;
    }

    g_autoptr(AdjCharts) tried =
        patch_to_add(self, patches, error) ? adj_reference_try(self->reference, patches, error) : NULL;
    const AdjHeading *heading = tried ? find_added(&self->task, tried) : NULL;
    if (heading) {
        patch_details(self, heading, patches);
        *added = heading->id;
    }
    return tried != NULL;
}

static void on_accept(AdjHeadingForm *self)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;
    const char *added = NULL;

    if (check_answers(self, &error) && patch_all(self, patches, &added, &error) &&
        (patches->len == 0 || adj_reference_amend(self->reference, patches, &error))) {
        g_signal_emit(self, closed_signal, 0, added);
        return;
    }
    adj_part_say(self->fault, error->message);
}

static void accept_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    on_accept(ADJ_HEADING_FORM(widget));
}

static void cancel_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_signal_emit(widget, closed_signal, 0, NULL);
}

static gboolean adj_heading_form_grab_focus(GtkWidget *widget)
{
    AdjHeadingForm *self = ADJ_HEADING_FORM(widget);
    GtkEditable *first = is_asked(self->name) ? self->name : self->limit;

    if (!is_asked(first))
        return gtk_widget_grab_focus(GTK_WIDGET(self->heir));
    return gtk_widget_grab_focus(GTK_WIDGET(gtk_editable_get_delegate(first)));
}

static void adj_heading_form_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_HEADING_FORM(object)->charts, adj_charts_unref);
    G_OBJECT_CLASS(adj_heading_form_parent_class)->finalize(object);
}

static void adj_heading_form_class_init(AdjHeadingFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_heading_form_finalize;
    adj_part_class_set_home(widget_class, adj_heading_form_grab_focus);
    closed_signal = g_signal_new("closed", ADJ_TYPE_HEADING_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_install_action(widget_class, "heading.accept", NULL, accept_action);
    gtk_widget_class_install_action(widget_class, "heading.cancel", NULL, cancel_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "heading.accept",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "heading.cancel", NULL);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/heading-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, title);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, advice);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, name);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, limit);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, value);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, also);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, side);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, applies);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, owner);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, heir);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, clauses);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, conditions);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, each);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, bearing);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, fault);
    gtk_widget_class_bind_template_child(widget_class, AdjHeadingForm, accept);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, on_applies);
}

static void adj_heading_form_init(AdjHeadingForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
