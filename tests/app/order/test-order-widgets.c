#include "app/order/order-line.h"
#include "app/order/order-panel.h"
#include "app/order/ruler.h"
#include "app/order/working-view.h"
#include "app/probe.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "support/sitting.h"

typedef struct {
    Sitting sitting;
    GtkWidget *window;
    GtkWidget *panel;
    GtkWidget *line;
    GtkEditable *entry;
} Table;

static GtkWidget *named(Table *t, const char *name)
{
    GtkWidget *widget = find(t->window, is_named, name);

    if (widget == NULL)
        g_error("Nothing on show is named “%s”", name);
    return widget;
}

static void click(Table *t, const char *name)
{
    g_autoptr(GtkWidget) button = g_object_ref(named(t, name));

    g_assert_true(gtk_widget_is_sensitive(button));
    g_signal_emit_by_name(button, "clicked");
}

static gboolean press(Table *t, guint key)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(t->entry));
    gboolean handled = FALSE;

    for (guint i = 0; i < g_list_model_get_n_items(controllers) && !handled; i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_KEY(controller))
            g_signal_emit_by_name(controller, "key-pressed", key, 0, 0, &handled);
    }
    return handled;
}

static const AdjOrder *order_of(Table *t)
{
    return adj_pending_get_order(t->sitting.pending);
}

static const char *slot_label(Table *t, AdjRole role)
{
    const AdjProcedure *procedure = order_of(t)->procedure;

    return procedure->slots[adj_procedure_slot_for(procedure, role)].field.label;
}

static const char *word_label(Table *t, const char *id)
{
    g_autoptr(GArray) words =
        adj_procedure_words(order_of(t)->procedure, adj_game_context(t->sitting.game)->charts);

    for (guint i = 0; i < words->len; i++) {
        if (g_str_equal(g_array_index(words, AdjWord, i).id, id))
            return g_array_index(words, AdjWord, i).label;
    }
    g_assert_not_reached();
}

static void choose(Table *t, const char *chooser, const char *text)
{
    GtkMenuButton *button = GTK_MENU_BUTTON(named(t, chooser));

    gtk_menu_button_popup(button);
    type_in(GTK_EDITABLE(named(t, "Search the choices")), text);
}

static void assert_line_has_focus(Table *t)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;

    g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(GTK_WINDOW(t->window)), t->line));
}

static void set_up(Table *t, gconstpointer data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    sitting_open(&t->sitting, NULL);
    t->panel = adj_order_panel_new(t->sitting.pending);
    t->line = adj_order_line_new(t->sitting.pending);
    gtk_box_append(GTK_BOX(box), t->panel);
    gtk_box_append(GTK_BOX(box), t->line);
    t->window =
        g_object_new(GTK_TYPE_WINDOW, "child", box, "default-width", 600, "default-height", 750, NULL);
    gtk_window_present(GTK_WINDOW(t->window));
    gtk_test_widget_wait_for_draw(t->window);
    t->entry = GTK_EDITABLE(named(t, "Order line"));
    gtk_widget_grab_focus(t->line);
}

static void tear_down(Table *t, gconstpointer data)
{
    gtk_test_widget_wait_for_draw(t->window);
    gtk_window_destroy(GTK_WINDOW(t->window));
    sitting_close(&t->sitting, NULL);
}

static void test_typing_fills_form(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5 woods +2");
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(named(t, "Fire"))));
    g_assert_nonnull(find(named(t, slot_label(t, ADJ_ROLE_ACTOR)), says, "134th New York"));
    g_assert_nonnull(find(named(t, slot_label(t, ADJ_ROLE_TARGET)), says, "6th North Carolina"));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(named(t, slot_label(t, ADJ_ROLE_RANGE)))), ==, "1.5");
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(named(t, word_label(t, "woods")))));
}

static void test_clicking_writes_line(Table *t, gconstpointer data)
{
    click(t, "Fire");
    choose(t, slot_label(t, ADJ_ROLE_ACTOR), "134th\n");
    choose(t, slot_label(t, ADJ_ROLE_TARGET), "206\n");
    assert_line_has_focus(t);
    /* Half way along three bands that end at 1, 2 and 6 inches. */
    adj_ruler_view_measure_at(ADJ_RULER_VIEW(named(t, "Range ruler")), 0.5);
    click(t, word_label(t, "woods"));
    g_assert_true(
        g_regex_match_simple("^fire 103 (at )?206 1.5 woods $", gtk_editable_get_text(t->entry), 0, 0));
    click(t, "3");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "fire 103 at 206 1.5 woods roll 3");
}

static void test_ruler_keeps_band(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206");
    adj_ruler_view_measure_at(ADJ_RULER_VIEW(named(t, "Range ruler")), 0.334);
    g_assert_cmpstr(
        adj_value_word(adj_ruling_quantity(adj_pending_get_ruling(t->sitting.pending), "band", ADJ_NO_KEY)),
        ==, "normal");
}

static void test_result_is_shown(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5\n17\n7\n");

    g_autofree char *sentence =
        adj_word_messages(adj_game_context(t->sitting.game), sitting_last(&t->sitting)->summary);

    g_assert_nonnull(find(t->panel, says, "134th New York fires on 6th North Carolina."));
    g_assert_nonnull(find(t->panel, says, "206"));
    g_assert_nonnull(find(t->panel, says, "6th North Carolina"));
    g_assert_cmpstr(gtk_editable_get_text(t->entry), ==, "");
    assert_line_has_focus(t);
    type_in(t->entry, "undo\n");
    g_assert_nonnull(find(t->panel, says, "1 order undone"));
    g_assert_nonnull(find(t->panel, says, sentence));
}

static void test_refused_roll_is_replaced(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5\n17\n77\n");
    g_assert_nonnull(find(t->panel, says, adj_pending_get_problem(t->sitting.pending)));
    g_assert_true(gtk_editable_get_selection_bounds(t->entry, NULL, NULL));
    gtk_editable_delete_selection(t->entry);
    type_in(t->entry, "7\n");
    g_assert_cmpint(sitting_last_roll(&t->sitting, 1), ==, 7);
}

static void test_tab_completes(Table *t, gconstpointer data)
{
    g_assert_false(press(t, GDK_KEY_Tab));
    type_in(t->entry, "fir");
    g_assert_false(press(t, GDK_KEY_Return));
    g_assert_true(press(t, GDK_KEY_Tab));
    type_in(t->entry, "103 206 1.5 woo");
    g_assert_true(press(t, GDK_KEY_Tab));
    g_assert_cmpstr(gtk_editable_get_text(t->entry), ==, "fire 103 206 1.5 woods ");
}

static void test_held_backspace(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5\n17\n");
    for (int repeat = 0; repeat < 5; repeat++)
        press(t, GDK_KEY_BackSpace);
    g_assert_true(adj_pending_is_at_prompt(t->sitting.pending));
    g_assert_cmpuint(order_of(t)->rolls->len, ==, 0);
}

static void test_typed_number_counts(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 3");

    GtkEditable *distance = GTK_EDITABLE(named(t, slot_label(t, ADJ_ROLE_RANGE)));

    gtk_widget_grab_focus(GTK_WIDGET(distance));
    gtk_editable_delete_text(distance, 0, -1);
    type_in(distance, "1.5\n");
    assert_line_has_focus(t);
    type_in(t->entry, "3\n");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "fire 103 at 206 1.5 roll 3");
}

static void test_no_wheel(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5 dice=3 height=1 +1 ");
    g_assert_null(find(t->panel, is_of_type, "GtkSpinButton"));
    g_assert_null(find(t->panel, is_of_type, "GtkScale"));
}

static void test_modifier_counts_once(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5");
    click(t, "Raise your own modifier");
    click(t, "3");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "fire 103 at 206 1.5 +1 roll 3");
}

static void test_words_do_not_stick(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5");
    click(t, word_label(t, "flank"));
    click(t, "3");
    g_assert_cmpuint(sitting_entries(&t->sitting), ==, 1);
    click(t, "Fire");
    choose(t, slot_label(t, ADJ_ROLE_ACTOR), "102\n");
    g_assert_false(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(named(t, word_label(t, "flank")))));
    g_assert_cmpuint(order_of(t)->words->len, ==, 0);
}

static void test_word_for_one_unit(Table *t, gconstpointer data)
{
    AdjKey key = sitting_key(&t->sitting, "202");

    type_in(t->entry, "c 201+202 101");
    gtk_widget_activate_action(named(t, "More details"), "situation.give", "(su)", "woods", key);
    g_assert_true(adj_order_has_word(order_of(t), "woods", key));
    g_assert_false(adj_order_has_word(order_of(t), "woods", ADJ_NO_KEY));
}

static void test_overrule(Table *t, gconstpointer data)
{
    g_autoptr(AdjReference) reference = adj_reference_new_for_game(t->sitting.game);

    adj_working_view_set_reference(t->panel, reference);
    type_in(t->entry, "f 103 206 1.5");
    gtk_test_widget_wait_for_draw(t->window);
    click(t, "Correct “Dice for the range”");
    click(t, "Overrule for This Order Only");
    type_in(GTK_EDITABLE(gtk_widget_get_parent(gtk_window_get_focus(GTK_WINDOW(t->window)))), "2\n");
    g_assert_nonnull(strstr(gtk_editable_get_text(t->entry), "dice=2"));
    g_assert_nonnull(find(named(t, "Prompt"), says, "2d6"));
    g_assert_nonnull(find(t->panel, says, "Your figure"));
    assert_line_has_focus(t);

    click(t, "Overrule “Die roll modifier”");
    type_in(GTK_EDITABLE(gtk_widget_get_parent(gtk_window_get_focus(GTK_WINDOW(t->window)))), "3\n");
    g_assert_nonnull(strstr(gtk_editable_get_text(t->entry), "drm=3"));
    g_object_run_dispose(G_OBJECT(reference));
}

static void test_odds_arrive(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 1.5");
    while (find(t->panel, is_of_type, "GtkProgressBar") == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_nonnull(find(named(t, "Odds"), says, "%"));
    press(t, GDK_KEY_Escape);
    g_assert_null(find(t->panel, is_named, "Odds"));
}

static void test_refusal(Table *t, gconstpointer data)
{
    type_in(t->entry, "f 103 206 6.1\n");
    g_assert_nonnull(find(t->panel, says, adj_pending_get_ruling(t->sitting.pending)->problem));
    click(t, "Do It Anyway");
    g_assert_true(adj_pending_is_at_prompt(t->sitting.pending));
}

static void test_book_by_mouse(Table *t, gconstpointer data)
{
    type_in(t->entry, "m 206");
    gtk_widget_activate_action(t->panel, "order.results", "s", "book");
    click(t, "Shaken");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 morale=shaken");
}

static void test_percentile_by_mouse(Table *t, gconstpointer data)
{
    type_in(t->entry, "chart dice.morale.value=d100\nm 206");
    click(t, "9");
    click(t, "Clear");
    click(t, "4");
    g_assert_nonnull(find(named(t, "Prompt"), says, "Units"));
    click(t, "7");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 47");
    type_in(t->entry, "m 206\n");
    click(t, "0");
    click(t, "9");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 9");
    type_in(t->entry, "m 206\n");
    click(t, "0");
    click(t, "0");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 100");
}

static void test_several_rolls_by_mouse(Table *t, gconstpointer data)
{
    type_in(t->entry, "m 201+202+203\n");
    g_assert_nonnull(find(named(t, "Rolls"), says, "203"));
    click(t, "11");
    click(t, "Let the app roll this one");
    click(t, "12");
    g_assert_true(g_str_has_prefix(sitting_last(&t->sitting)->order, "morale 201+202+203 roll 11 ?"));
    g_assert_cmpint(sitting_last_roll(&t->sitting, 2), ==, 12);

    type_in(t->entry, "m 204+205\n");
    click(t, "Roll all the rest");
    g_assert_true(g_str_has_prefix(sitting_last(&t->sitting)->order, "morale 204+205 roll ?"));
}

static void test_working_follows_the_roll(Table *t, gconstpointer data)
{
    type_in(t->entry, "m 206+201+202+203\n");

    GtkWidget *working = find(t->panel, is_of_type, "AdjWorkingView");

    g_assert_nonnull(find(working, says, "Morale of 6th North Carolina"));
    type_in(t->entry, "11 ");
    g_assert_null(find(working, says, "Morale of 6th North Carolina"));
    g_assert_nonnull(find(working, has_style, "step"));
    g_assert_nonnull(find(named(t, "Rolls"), says, "203"));

    adj_working_view_enter(ADJ_WORKING_VIEW(working));
    g_assert_nonnull(find(working, says, "Morale of 6th North Carolina"));
    g_assert_nonnull(find(named(t, "Rolls"), says, "201"));
    g_assert_null(find(named(t, "Rolls"), says, "203"));
}

static void test_mistyped_roll_is_selected(Table *t, gconstpointer data)
{
    int start;
    int end;

    type_in(t->entry, "m 201+202+203\n11 13 12\n");
    g_assert_cmpstr(gtk_editable_get_text(t->entry), ==, "11 13 12");
    g_assert_true(gtk_editable_get_selection_bounds(t->entry, &start, &end));
    g_assert_cmpint(start, ==, 3);
    g_assert_cmpint(end, ==, 5);
}

static void test_tens_and_units(Table *t, gconstpointer data)
{
    type_in(t->entry, "chart dice.morale.value=d66\nm 206");
    g_assert_null(find(named(t, "Prompt"), says, "7"));
    click(t, "2");
    click(t, "6");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 26");
    type_in(t->entry, "m 206\n27\n");
    g_assert_nonnull(strstr(adj_pending_get_problem(t->sitting.pending), "each die shows 1 to 6"));
}

static void test_many_dice_by_mouse(Table *t, gconstpointer data)
{
    type_in(t->entry, "chart dice.morale.value=20d6\nm 206");
    click(t, "1");
    click(t, "0");
    click(t, "5");
    click(t, "Enter");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 105");
}

static void test_aside_is_clickable(Table *t, gconstpointer data)
{
    type_in(t->entry, "m 206\n");
    click(t, "Set aside");
    g_assert_null(order_of(t));
    click(t, "Go back to “m 206”");
    type_in(t->entry, "12\n");
    g_assert_cmpstr(sitting_last(&t->sitting)->order, ==, "morale 206 roll 12");
}

static void test_names_stay_text(Table *t, gconstpointer data)
{
    static const char name[] = "Hays' & Hoke's <1/2> %s";

    type_in(t->entry, "set 103 ");
    choose(t, "Choose what to correct", "name\n");
    type_in(GTK_EDITABLE(named(t, "Name")), "Hays' & Hoke's <1/2> %s\n");
    g_assert_cmpstr(adj_record_name(adj_state_get(adj_game_context(t->sitting.game)->state,
                                                  sitting_key(&t->sitting, "103"))),
                    ==, name);
    type_in(t->entry, "f 103 206 1.5");
    g_assert_nonnull(find(t->panel, says, name));
}

static void test_every_form(Table *t, gconstpointer data)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(adj_game_context(t->sitting.game));

    for (guint i = 0; i < procedures->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(procedures, i);
        int width;

        press(t, GDK_KEY_Escape);
        type_in(t->entry, procedure->example);
        g_assert_true(order_of(t)->procedure == procedure);
        g_assert_null(find(t->window, is_nameless_control, NULL));
        gtk_widget_measure(t->panel, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        g_assert_cmpint(width, <=, 400);
    }
}

static void add(const char *name, void (*test)(Table *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/order-widgets/", name, NULL);

    g_test_add(path, Table, NULL, set_up, test, tear_down);
}

static void load_style(void)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

    gtk_css_provider_load_from_resource(style, "/org/adjutant/Adjutant/ui/order/order.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "test", TRUE);
    gtk_test_init(&argc, &argv, NULL);
    adw_init();
    load_style();
    add("typing-fills-the-form", test_typing_fills_form);
    add("clicking-writes-the-line-and-fires-a-volley", test_clicking_writes_line);
    add("a-click-on-the-ruler-stays-in-its-band", test_ruler_keeps_band);
    add("the-result-and-its-undoing-are-shown", test_result_is_shown);
    add("a-refused-roll-is-typed-over", test_refused_roll_is_replaced);
    add("tab-completes-and-enter-is-left-alone", test_tab_completes);
    add("a-held-backspace-takes-back-one-roll", test_held_backspace);
    add("a-typed-number-counts-at-once", test_typed_number_counts);
    add("no-number-answers-to-the-wheel", test_no_wheel);
    add("a-modifier-counts-once", test_modifier_counts_once);
    add("words-do-not-stick-to-the-next-shot", test_words_do_not_stick);
    add("a-word-can-be-given-to-one-unit", test_word_for_one_unit);
    add("a-figure-is-overruled-by-clicking-it", test_overrule);
    add("the-odds-come-and-go-with-the-order", test_odds_arrive);
    add("a-refusal-offers-to-do-it-anyway", test_refusal);
    add("a-result-from-the-book-is-a-click", test_book_by_mouse);
    add("percentile-dice-take-two-clicks", test_percentile_by_mouse);
    add("tens-and-units-take-two-clicks-and-cannot-show-27", test_tens_and_units);
    add("a-long-total-is-keyed-in-and-entered", test_many_dice_by_mouse);
    add("several-rolls-are-given-by-mouse", test_several_rolls_by_mouse);
    add("the-working-follows-the-roll-in-hand", test_working_follows_the_roll);
    add("a-mistyped-roll-is-selected-among-the-others", test_mistyped_roll_is_selected);
    add("an-order-set-aside-is-a-click-away", test_aside_is_clickable);
    add("punctuation-in-a-name-stays-text", test_names_stay_text);
    add("every-form-is-named-and-fits-400-pixels", test_every_form);
    return g_test_run();
}
