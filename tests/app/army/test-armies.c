/* The Armies page, worked through its widgets, in the Brickyard. */
#include "app/army/army-page.h"
#include "app/army/sheet.h"
#include "app/probe.h"
#include "engine/order/who.h"
#include "session/army/needs.h"
#include "support/sitting.h"

typedef struct {
    Sitting sitting;
    GtkWindow *window;
    GtkWidget *page;
    AdjSheet *sheet;
    GtkWidget *entry;
} Desk;

enum { LABEL, NAME, ARM, SIZE, GRADE, WEAPON, RATING, PLAYER, ARRIVES, NEEDS };

static void desk_open(Desk *desk, gconstpointer unused)
{
    sitting_open(&desk->sitting, NULL);
    desk->page = GTK_WIDGET(adj_army_page_new(desk->sitting.game));
    desk->window = g_object_new(GTK_TYPE_WINDOW, "child", desk->page, NULL);
    desk->sheet = ADJ_SHEET(find(desk->page, is_of_type, "AdjSheet"));
    desk->entry = find(GTK_WIDGET(desk->sheet), is_of_type, "GtkEntry");
    gtk_widget_grab_focus(desk->page);
}

static void desk_close(Desk *desk, gconstpointer unused)
{
    gtk_window_destroy(desk->window);
    sitting_close(&desk->sitting, NULL);
}

static const AdjContext *context_of(Desk *desk)
{
    return adj_game_context(desk->sitting.game);
}

static const AdjRecord *record(Desk *desk, const char *name)
{
    return adj_who_find(context_of(desk)->state, name, ADJ_WHO_UNIT | ADJ_WHO_FORMATION, NULL);
}

static const AdjRecord *in_hand(Desk *desk)
{
    return adj_cursor_record(adj_sheet_get_cursor(desk->sheet));
}

static void press(Desk *desk, guint key, GdkModifierType held)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(desk->entry);
    gboolean taken = FALSE;

    for (guint i = 0; !taken && i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_KEY(controller))
            g_signal_emit_by_name(controller, "key-pressed", key, 0, held, &taken);
    }
    g_assert_true(taken);
}

static void go_to(Desk *desk, const char *name, int column)
{
    adj_sheet_go_to(desk->sheet, record(desk, name)->key);
    press(desk, GDK_KEY_Home, 0);
    for (int i = 0; i < column; i++)
        press(desk, GDK_KEY_Right, 0);
}

static void type(Desk *desk, const char *keys)
{
    type_in(GTK_EDITABLE(desk->entry), keys);
}

static void act(Desk *desk, const char *action)
{
    g_assert_true(gtk_widget_activate_action(desk->page, action, NULL));
}

static void test_a_new_unit_is_like_the_last_and_is_named_next(Desk *desk, gconstpointer unused)
{
    go_to(desk, "103", GRADE);
    type(desk, "el");
    act(desk, "army.add-unit");
    type(desk, "Hays' & Hoke's <1/2> \"%s\"");
    press(desk, GDK_KEY_Tab, 0);
    press(desk, GDK_KEY_Tab, 0);
    type(desk, "1,200");
    press(desk, GDK_KEY_Tab, 0);

    g_assert_cmpstr(adj_record_name(in_hand(desk)), ==, "Hays' & Hoke's <1/2> \"%s\"");
    g_assert_cmpstr(adj_record_text(in_hand(desk), ADJ_UNIT_GRADE), ==, "elite");
    g_assert_cmpint(adj_record_int(in_hand(desk), ADJ_UNIT_MEN), ==, 1200);
    g_assert_cmpuint(adj_record_key(in_hand(desk), ADJ_PARENT), ==, record(desk, "Coster")->key);
}

static void test_a_regiment_becomes_a_battery_and_back(Desk *desk, gconstpointer unused)
{
    go_to(desk, "103", ARM);
    type(desk, "a");
    press(desk, GDK_KEY_Tab, 0);
    type(desk, "6\n");
    g_assert_cmpuint(adj_list_length(adj_record_get(record(desk, "103"), ADJ_UNIT_GUNS)), ==, 6);
    g_assert_false(adj_record_has(record(desk, "103"), ADJ_UNIT_MEN));

    go_to(desk, "103", ARM);
    type(desk, "c\n");
    g_assert_cmpint(record(desk, "103")->who, ==, ADJ_WHO_CAVALRY);
}

static void test_a_mistake_stays_in_its_cell_with_the_reason(Desk *desk, gconstpointer unused)
{
    go_to(desk, "101", LABEL);
    type(desk, "102\n");
    g_assert_nonnull(find(desk->page, says, "has the label 102 already"));
    g_assert_true(in_hand(desk) == record(desk, "101"));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(desk->entry)), ==, "102");

    press(desk, GDK_KEY_Escape, 0);
    g_assert_null(find(desk->page, says, "has the label 102 already"));
    g_assert_cmpuint(sitting_entries(&desk->sitting), ==, 0);
}

static void test_a_run_across_a_heading_takes_only_its_units(Desk *desk, gconstpointer unused)
{
    go_to(desk, "205", PLAYER);
    for (int i = 0; i < 3; i++) /* Avery's heading, its leader, 206 */
        press(desk, GDK_KEY_Down, GDK_SHIFT_MASK);
    type(desk, "Ann\n");

    g_assert_cmpstr(adj_record_text(record(desk, "205"), ADJ_UNIT_PLAYER), ==, "Ann");
    g_assert_cmpstr(adj_record_text(record(desk, "206"), ADJ_UNIT_PLAYER), ==, "Ann");
    g_assert_cmpstr(adj_record_text(record(desk, "207"), ADJ_UNIT_PLAYER), !=, "Ann");
    g_assert_cmpuint(sitting_entries(&desk->sitting), ==, 1);
}

static void test_a_formation_passes_a_value_to_those_it_suits(Desk *desk, gconstpointer unused)
{
    const char *gun = adj_record_text(record(desk, "104"), ADJ_UNIT_WEAPON);

    go_to(desk, "Union", WEAPON);
    type(desk, "carbine\n");
    g_assert_cmpstr(adj_record_text(record(desk, "101"), ADJ_UNIT_WEAPON), ==, "carbine");
    g_assert_cmpstr(adj_record_text(record(desk, "103"), ADJ_UNIT_WEAPON), ==, "carbine");
    g_assert_cmpstr(adj_record_text(record(desk, "104"), ADJ_UNIT_WEAPON), ==, gun);
}

static void test_choosing_all_in_a_search_spares_the_rest(Desk *desk, gconstpointer unused)
{
    type_in(GTK_EDITABLE(find(desk->page, is_of_type, "GtkSearchEntry")), "new york\n");
    press(desk, GDK_KEY_a, GDK_CONTROL_MASK);
    act(desk, "army.delete");

    g_assert_null(record(desk, "102"));
    g_assert_null(record(desk, "103"));
    g_assert_nonnull(record(desk, "101"));
}

static void test_the_cursor_keeps_its_cell_through_undo(Desk *desk, gconstpointer unused)
{
    go_to(desk, "101", NAME);
    act(desk, "army.delete");
    go_to(desk, "206", GRADE);
    sitting_do(&desk->sitting, "undo");
    g_assert_true(in_hand(desk) == record(desk, "206"));
    sitting_do(&desk->sitting, "redo");
    g_assert_true(in_hand(desk) == record(desk, "206"));
    g_assert_cmpuint(adj_sheet_get_cursor(desk->sheet)->column, ==, GRADE);
}

/* The Table's roster draws Coster's regiments with 5, 4 and 7 figures, on two stands each. */
static void test_a_formation_totals_its_figures_and_stands(Desk *desk, gconstpointer unused)
{
    g_autoptr(GHashTable) cache = adj_needs_cache_new();
    g_autofree char *text = adj_column_display(
        context_of(desk), adj_sheet_get_columns(desk->sheet)->all[NEEDS], record(desk, "Coster"), cache);

    g_assert_cmpstr(text, ==, "16 figures, 6 stands");
}

static void test_details_correct_all_the_units_of_a_formation(Desk *desk, gconstpointer unused)
{
    go_to(desk, "Avery", NAME);
    act(desk, "army.details");
    gtk_editable_set_text(GTK_EDITABLE(find(desk->page, is_named, "Stragglers")), "2");
    g_assert_true(adj_army_page_settle(ADJ_ARMY_PAGE(desk->page)));

    g_assert_cmpint(adj_record_int(record(desk, "206"), ADJ_UNIT_STRAGGLERS), ==, 2);
    g_assert_cmpint(adj_record_int(record(desk, "208"), ADJ_UNIT_STRAGGLERS), ==, 2);
    g_assert_cmpuint(sitting_entries(&desk->sitting), ==, 1);
}

static void test_the_briefing_keeps_its_paragraphs(Desk *desk, gconstpointer unused)
{
    act(desk, "army.battle");

    GtkTextView *view = GTK_TEXT_VIEW(find(desk->page, is_of_type, "GtkTextView"));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), "Hold the \"ford\".\nHelp comes.\n\nAt noon.",
                             -1);
    act(desk, "army.units");
    g_assert_cmpstr(adj_record_text(adj_state_game(context_of(desk)->state), ADJ_GAME_BRIEFING), ==,
                    "Hold the \"ford\".\n\nHelp comes.\n\nAt noon.");
}

static void test_each_side_has_a_briefing_of_its_own(Desk *desk, gconstpointer unused)
{
    const AdjState *state = context_of(desk)->state;
    const char *everyones = adj_record_text(adj_state_game(state), ADJ_GAME_BRIEFING);

    act(desk, "army.battle");

    GtkWidget *view = find(desk->page, is_of_type, "GtkTextView");
    GtkWidget *column = gtk_widget_get_parent(gtk_widget_get_parent(view));
    GtkWidget *heading = gtk_widget_get_parent(find(column, says, "Briefing"));
    GtkDropDown *readers = GTK_DROP_DOWN(find(heading, is_of_type, "GtkDropDown"));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));

    gtk_drop_down_set_selected(readers, 1);
    g_assert_cmpint(gtk_text_buffer_get_char_count(buffer), ==, 0);
    gtk_text_buffer_set_text(buffer, "Help comes.", -1);
    gtk_drop_down_set_selected(readers, 0);

    g_autofree char *shown = NULL;
    g_object_get(buffer, "text", &shown, NULL);
    g_assert_cmpstr(shown, ==, everyones);
    g_assert_cmpstr(adj_record_text(adj_state_game(state), ADJ_GAME_BRIEFING), ==, everyones);
    g_assert_cmpstr(adj_record_text(adj_state_next(state, NULL, ADJ_WHO_SIDE), ADJ_FORMATION_BRIEFING), ==,
                    "Help comes.");
}

/* Seeded: whatever is done, the cursor is on a row that exists. */
static void test_random_edits_keep_the_cursor_on_the_roster(Desk *desk, gconstpointer unused)
{
    static const char *const actions[] = {"army.add-unit",    "army.add-leader",   "army.add-battery",
                                          "army.add-brigade", "army.add-division", "army.delete"};
    static const guint keys[] = {GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Page_Down, GDK_KEY_Left};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1863);
    const AdjCursor *cursor = adj_sheet_get_cursor(desk->sheet);

    for (int step = 0; step < 150; step++) {
        press(desk, keys[g_rand_int_range(dice, 0, G_N_ELEMENTS(keys))],
              g_rand_boolean(dice) ? GDK_SHIFT_MASK : 0);
        if (g_rand_int_range(dice, 0, 4) == 0 && sitting_entries(&desk->sitting) > 0)
            sitting_do(&desk->sitting, "undo");
        else
            act(desk, actions[g_rand_int_range(dice, 0, G_N_ELEMENTS(actions))]);
        g_assert_nonnull(in_hand(desk));
        g_assert_cmpuint(adj_cursor_item(cursor, cursor->row)->key, ==, cursor->key);
    }
}

static void add(const char *name, void (*test)(Desk *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/armies/", name, NULL);
    g_test_add(path, Desk, NULL, desk_open, test, desk_close);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);

    add("a-new-unit-is-like-the-last-and-is-named-next", test_a_new_unit_is_like_the_last_and_is_named_next);
    add("a-regiment-becomes-a-battery-and-back", test_a_regiment_becomes_a_battery_and_back);
    add("a-mistake-stays-in-its-cell-with-the-reason", test_a_mistake_stays_in_its_cell_with_the_reason);
    add("a-run-across-a-heading-takes-only-its-units", test_a_run_across_a_heading_takes_only_its_units);
    add("a-formation-passes-a-value-to-those-it-suits", test_a_formation_passes_a_value_to_those_it_suits);
    add("choosing-all-in-a-search-spares-the-rest", test_choosing_all_in_a_search_spares_the_rest);
    add("the-cursor-keeps-its-cell-through-undo", test_the_cursor_keeps_its_cell_through_undo);
    add("a-formation-totals-its-figures-and-stands", test_a_formation_totals_its_figures_and_stands);
    add("details-correct-all-the-units-of-a-formation", test_details_correct_all_the_units_of_a_formation);
    add("the-briefing-keeps-its-paragraphs", test_the_briefing_keeps_its_paragraphs);
    add("each-side-has-a-briefing-of-its-own", test_each_side_has_a_briefing_of_its_own);
    add("random-edits-keep-the-cursor-on-the-roster", test_random_edits_keep_the_cursor_on_the_roster);
    return g_test_run();
}
