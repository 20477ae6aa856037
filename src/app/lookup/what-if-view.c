#include "app/lookup/what-if-view.h"

#include "app/help/topics.h"
#include "app/lookup/loss-plot.h"
#include "app/lookup/sides-view.h"
#include "app/order/odds-view.h"
#include "app/order/order-form.h"
#include "app/order/prompt-view.h"
#include "app/order/working-view.h"
#include "app/widgets/dock.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"
#include "engine/order/parse.h"
#include "engine/wording.h"
#include "session/order/keying.h"
#include "session/order/trial.h"
#include "session/tape.h"

/* The working and the plot stand side by side when each can be so wide. Below so many lines of text, the
 * totals of the dice wait until they are asked for. */
enum { COLUMN_CHARACTERS = 30, ROOMY_LINES = 32 };

struct _AdjWhatIfView {
    AdwBin parent_instance;

    AdjSidesView *sides;
    GtkToggleButton *more;
    GtkLabel *refusal;
    GtkScrolledWindow *sheet;
    AdjOrderForm *form;
    AdjWrap *columns;
    AdjWorkingView *working;
    GtkWidget *plot_card;
    AdjLossPlot *plot;
    AdjOddsView *odds;
    AdjPromptView *prompt;
    GtkLabel *sentence;
    GtkLabel *problem;
    GtkEntry *dice;
    GtkButton *go;

    AdjReference *reference;
    AdjWhatIf *what_if;
    AdjPending *pending;
    GSimpleActionGroup *actions;
    char *lines[ADJ_WHAT_IF_N_KINDS]; /* each kind's order as he left it, with no dice */
    AdjEntry *result;                 /* the last try, until anything is changed */
    gboolean settling;                /* the line is being put back, and is not yet fit to show */
    gboolean is_beside;
    AdjBookTrial trial; /* the last that was set up */
};

G_DEFINE_FINAL_TYPE(AdjWhatIfView, adj_what_if_view, ADW_TYPE_BIN)

static const AdjContext *context_of(AdjWhatIfView *self)
{
    return adj_pending_get_context(self->pending);
}

static char **line_of(AdjWhatIfView *self)
{
    return &self->lines[adj_what_if_kind(self->what_if)];
}

static void keep_line(AdjWhatIfView *self, const AdjOrder *order)
{
    char *bare = adj_trial_bare_line(context_of(self), order);

    g_free(*line_of(self));
    *line_of(self) = bare;
}

/* What is typed or, failing that, keyed in on the prompt's keypad. */
static const char *dice_text(AdjWhatIfView *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->dice));

    return text[0] == '\0' && adj_pending_is_at_prompt(self->pending) ? adj_pending_get_typed(self->pending)
                                                                      : text;
}

static void show_go(AdjWhatIfView *self)
{
    AdjGo go = adj_trial_go(self->pending, dice_text(self));

    gtk_button_set_label(self->go, go.label);
    adj_part_name(GTK_WIDGET(self->go), go.label);
    adj_part_style(GTK_WIDGET(self->go), "suggested-action", go.action != ADJ_GO_INSISTS);
    gtk_widget_set_sensitive(GTK_WIDGET(self->go), go.is_possible);
}

static void show_order(AdjWhatIfView *self)
{
    const AdjRuling *ruling = adj_pending_get_ruling(self->pending);
    const AdjEntry *entry = self->result ? self->result : ruling->entry;
    g_autofree char *sentence = adj_word_messages(context_of(self), entry->summary);

    adj_order_form_show(self->form, self->pending);
    adj_working_view_offer_quantities(self->working, ruling->order->procedure);
    adj_working_view_show(self->working, context_of(self), entry);
    gtk_widget_set_visible(self->plot_card, adj_loss_plot_show(self->plot, context_of(self), ruling));
    adj_odds_view_show(self->odds, self->pending);
    adj_prompt_view_show(self->prompt, self->pending);
    adj_part_say(self->sentence, sentence);
    adj_part_say(self->problem, adj_trial_problem(self->pending));
    show_go(self);
}

static void on_order_changed(AdjWhatIfView *self)
{
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (self->settling || !order)
        return;
    g_clear_pointer(&self->result, adj_entry_unref);
    keep_line(self, order);
    show_order(self);
}

/* Puts the order back as it was before any dice, less what the charts no longer have. */
static void start_again(AdjWhatIfView *self)
{
    if (!*line_of(self))
        *line_of(self) = adj_trial_first_line(self->what_if);

    g_autoptr(AdjOrder) order = adj_order_parse(context_of(self), *line_of(self));

    keep_line(self, order);
    self->settling = TRUE;
    adj_pending_abandon(self->pending);
    adj_pending_start(self->pending, *line_of(self));
    self->settling = FALSE;
    show_order(self);
}

static void show_sides(AdjWhatIfView *self)
{
    adj_sides_view_show(self->sides, self->what_if, gtk_toggle_button_get_active(self->more));
}

/* This watches before the pending order does, whose ruling is by then of units that are gone. */
static void before_game_changed(AdjGame *game, const AdjRuling *ruling, gpointer data)
{
    AdjWhatIfView *self = data;

    self->settling = TRUE;
    g_clear_pointer(&self->result, adj_entry_unref);
    self->result = ruling ? adj_entry_ref(ruling->entry) : NULL;
}

/* After a try, `done` starts it again. */
static void after_game_changed(AdjGame *game, const AdjRuling *ruling, gpointer data)
{
    AdjWhatIfView *self = data;
    GAction *kind = g_action_map_lookup_action(G_ACTION_MAP(self->actions), "kind");

    if (ruling)
        return;
    g_simple_action_set_state(G_SIMPLE_ACTION(kind),
                              g_variant_new_int32((int) adj_what_if_kind(self->what_if)));
    show_sides(self);
    start_again(self);
}

static void focus_dice(AdjWhatIfView *self)
{
    if (!self->is_beside || gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->dice));
}

static void on_done(AdjWhatIfView *self)
{
    start_again(self);
    focus_dice(self);
}

static void on_wants_keys(AdjWhatIfView *self)
{
    if (!self->settling)
        focus_dice(self);
}

static void forget_lines(AdjWhatIfView *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->lines); i++)
        g_clear_pointer(&self->lines[i], g_free);
}

/* The try that is on show, with its dice; NULL when none has been thrown. */
static char *thrown_line(AdjWhatIfView *self)
{
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (self->result)
        return g_strdup(self->result->order);
    return order && order->rolls->len > 0 ? g_strdup(adj_pending_get_line(self->pending)) : NULL;
}

/* A value that is corrected in the middle of a try, or after it, works with the dice already thrown. */
static void on_rules_changed(AdjWhatIfView *self)
{
    const AdjContext *rules = adj_reference_get_context(self->reference);
    gboolean is_same_game = rules->system == context_of(self)->system &&
                            g_strcmp0(rules->charts->scale, context_of(self)->charts->scale) == 0;
    g_autofree char *thrown = is_same_game ? thrown_line(self) : NULL;

    if (!is_same_game)
        forget_lines(self);
    adj_what_if_follow(self->what_if, rules);
    if (!thrown)
        return;
    adj_pending_abandon(self->pending);
    adj_pending_give(self->pending, thrown);
    if (adj_pending_get_problem(self->pending))
        start_again(self);
}

static void on_go(AdjWhatIfView *self)
{
    g_autofree char *text = g_strdup(dice_text(self));

    adj_pending_answer(self->pending, text);
    if (adj_pending_get_problem(self->pending))
        gtk_editable_select_region(GTK_EDITABLE(self->dice), 0, -1);
    else
        gtk_editable_set_text(GTK_EDITABLE(self->dice), "");
}

static void on_button(AdjWhatIfView *self)
{
    if (adj_pending_get_ruling(self->pending)->status == ADJ_RULING_FORBIDDEN)
        adj_pending_insist(self->pending);
    else
        on_go(self);
}

static void on_settled(AdjWhatIfView *self)
{
    int line = adj_widget_line_height(GTK_WIDGET(self));

    adj_prompt_view_set_cramped(self->prompt, gtk_widget_get_height(GTK_WIDGET(self)) < ROOMY_LINES * line);
    adj_odds_view_set_room(self->odds, gtk_widget_get_height(GTK_WIDGET(self)) / line);
}

static void answer(GSimpleAction *action, GVariant *text, gpointer view)
{
    adj_keying_choose(ADJ_WHAT_IF_VIEW(view)->pending, g_variant_get_string(text, NULL));
}

static void submit(GSimpleAction *action, GVariant *unused, gpointer view)
{
    adj_pending_submit(ADJ_WHAT_IF_VIEW(view)->pending);
}

static void take_back(GSimpleAction *action, GVariant *unused, gpointer view)
{
    adj_pending_take_back(ADJ_WHAT_IF_VIEW(view)->pending);
}

static void choose_kind(GSimpleAction *action, GVariant *kind, gpointer view)
{
    AdjWhatIfView *self = view;

    /* The focus leaves the form before that is made afresh. */
    gtk_widget_grab_focus(GTK_WIDGET(self->dice));
    adj_what_if_set_kind(self->what_if, (AdjWhatIfKind) g_variant_get_int32(kind));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->sheet), 0);
    gtk_widget_grab_focus(view);
}

static void clear(GSimpleAction *action, GVariant *unused, gpointer view)
{
    gtk_widget_grab_focus(GTK_WIDGET(ADJ_WHAT_IF_VIEW(view)->dice));
    forget_lines(view);
    adj_what_if_clear(ADJ_WHAT_IF_VIEW(view)->what_if);
}

void adj_what_if_view_try(AdjWhatIfView *self, const AdjBookTrial *trial)
{
    AdjBookTrial last = self->trial;

    if (trial->kind == last.kind && trial->order == last.order)
        return;
    self->trial = *trial;
    if (last.order)
        g_clear_pointer(&self->lines[last.kind], g_free);
    adj_what_if_set_kind(self->what_if, trial->kind);
    if (trial->state != last.state)
        adj_what_if_describe(self->what_if, ADJ_WHAT_IF_TARGET, "morale", trial->state ? trial->state : "",
                             NULL);
    if (trial->order) {
        g_free(*line_of(self));
        *line_of(self) = adj_book_trial_line(self->what_if, trial);
    }
    start_again(self);
}

void adj_what_if_view_shoot(AdjWhatIfView *self, const char *shot)
{
    g_auto(GStrv) parts = g_strsplit(shot, " ", 2);

    if (!parts[0] || !adj_what_if_arm_with(self->what_if, parts[0]))
        return;

    g_autofree char *line = adj_what_if_line(self->what_if);

    g_free(*line_of(self));
    *line_of(self) = parts[1] ? g_strconcat(line, " ", parts[1], NULL) : NULL;
    start_again(self);
}

static gboolean adj_what_if_view_grab_focus(GtkWidget *widget)
{
    AdjWhatIfView *self = ADJ_WHAT_IF_VIEW(widget);

    return adj_order_form_focus_distance(self->form) || gtk_widget_grab_focus(GTK_WIDGET(self->dice));
}

static void on_measure_changed(AdjWhatIfView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_order(self);
}

static void adj_what_if_view_map(GtkWidget *widget)
{
    AdjWhatIfView *self = ADJ_WHAT_IF_VIEW(widget);

    show_order(self);
    GTK_WIDGET_CLASS(adj_what_if_view_parent_class)->map(widget);
}

static void adj_what_if_view_dispose(GObject *object)
{
    AdjWhatIfView *self = ADJ_WHAT_IF_VIEW(object);

    if (self->pending) {
        g_signal_handlers_disconnect_by_data(self->reference, self);
        adj_sides_view_show(self->sides, NULL, FALSE);
        g_object_run_dispose(G_OBJECT(self->pending));
    }
    G_OBJECT_CLASS(adj_what_if_view_parent_class)->dispose(object);
    g_clear_object(&self->pending);
    g_clear_object(&self->reference);
    g_clear_object(&self->actions);
    g_clear_pointer(&self->what_if, adj_what_if_free);
    g_clear_pointer(&self->result, adj_entry_unref);
    forget_lines(self);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("lookup/what-if-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, sides);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, more);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, refusal);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, sheet);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, form);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, columns);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, working);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, plot_card);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, plot);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, odds);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, prompt);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, sentence);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, problem);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, dice);
    gtk_widget_class_bind_template_child(widget_class, AdjWhatIfView, go);
    gtk_widget_class_bind_template_callback(widget_class, show_sides);
    gtk_widget_class_bind_template_callback(widget_class, show_go);
    gtk_widget_class_bind_template_callback(widget_class, on_go);
    gtk_widget_class_bind_template_callback(widget_class, on_button);
    gtk_widget_class_bind_template_callback(widget_class, on_settled);
    gtk_widget_class_bind_template_callback(widget_class, adj_part_say);
    gtk_widget_class_bind_template_callback(widget_class, adj_order_form_edit);
}

static void adj_what_if_view_class_init(AdjWhatIfViewClass *klass)
{
    static const guint kind_keys[] = {GDK_KEY_s, GDK_KEY_k, GDK_KEY_c};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_what_if_view_dispose;
    adj_part_class_set_home(widget_class, adj_what_if_view_grab_focus);
    widget_class->map = adj_what_if_view_map;
    g_type_ensure(ADJ_TYPE_DOCK);
    g_type_ensure(ADJ_TYPE_LOSS_PLOT);
    g_type_ensure(ADJ_TYPE_ODDS_VIEW);
    g_type_ensure(ADJ_TYPE_ORDER_FORM);
    g_type_ensure(ADJ_TYPE_PROMPT_VIEW);
    g_type_ensure(ADJ_TYPE_SIDES_VIEW);
    g_type_ensure(ADJ_TYPE_WORKING_VIEW);
    g_type_ensure(ADJ_TYPE_WRAP);
    bind_template(widget_class);
    for (guint i = 0; i < G_N_ELEMENTS(kind_keys); i++)
        gtk_widget_class_add_binding_action(widget_class, kind_keys[i], GDK_ALT_MASK, "order.kind", "i", i);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_r, GDK_ALT_MASK, "order.clear", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, GDK_ALT_MASK, "order.take-back", NULL);
}

static void adj_what_if_view_init(AdjWhatIfView *self)
{
    static const GActionEntry entries[] = {
        {.name = "answer", .activate = answer, .parameter_type = "s"},
        {.name = "submit", .activate = submit},
        {.name = "take-back", .activate = take_back},
        {.name = "clear", .activate = clear},
        {.name = "kind", .activate = choose_kind, .parameter_type = "i", .state = "0"},
    };

    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "order", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "lookup.md#what-if");
    adj_wrap_set_columns(self->columns, COLUMN_CHARACTERS);
    adj_order_form_hide_parties(self->form);
}

GtkWidget *adj_what_if_view_new(AdjReference *reference)
{
    AdjWhatIfView *self = g_object_new(ADJ_TYPE_WHAT_IF_VIEW, NULL);

    self->reference = g_object_ref(reference);
    self->what_if = adj_what_if_new(adj_reference_get_context(reference));

    AdjGame *game = adj_what_if_game(self->what_if);

    adj_game_watch(game, before_game_changed, self);
    self->pending = adj_pending_new(game);
    adj_game_watch(game, after_game_changed, self);
    g_signal_connect_object(adj_tape_get(), "notify", G_CALLBACK(on_measure_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->pending, "changed", G_CALLBACK(on_order_changed), self);
    g_signal_connect_swapped(self->pending, "done", G_CALLBACK(on_done), self);
    g_signal_connect_swapped(self->pending, "wants-keys", G_CALLBACK(on_wants_keys), self);
    g_signal_connect_swapped(reference, "changed", G_CALLBACK(on_rules_changed), self);
    after_game_changed(game, NULL, self);
    return GTK_WIDGET(self);
}

GtkWidget *adj_what_if_view_new_beside(AdjReference *reference)
{
    GtkWidget *view = adj_what_if_view_new(reference);

    ADJ_WHAT_IF_VIEW(view)->is_beside = TRUE;
    return view;
}
