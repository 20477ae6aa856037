/* Random keys and clicks in the real window, among plausible orders. GTK's warnings are fatal. Each move is
 * logged, and `-p` runs one sitting again. */
#include <glib/gstdio.h>

#include "app/hands.h"
#include "app/probe.h"
#include "app/shell/game-view.h"
#include "app/shell/window.h"
#include "files/roster/export.h"
#include "files/scenario/scenario.h"
#include "game/recipe.h"
#include "session/start/recent-games.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

enum { LONG_SITTINGS = 40, LONG_VISITS = 30, LONG_MOVES = 40, QUICK_MOVES = 4 };

#define ONE_OF(list) ((list)[pick(luck, G_N_ELEMENTS(list))])

static const char *const keys[] = {
    "Return",
    "Return",
    "Return",
    "Tab",
    "Tab",
    "Tab",
    "<Shift>Tab",
    "Escape",
    "space",
    "space",
    "Up",
    "Down",
    "Down",
    "Left",
    "Right",
    "Home",
    "End",
    "Page_Up",
    "Page_Down",
    "BackSpace",
    "Delete",
    "Insert",
    "F2",
    "F10",
    "Menu",
    "<Shift>Down",
    "<Shift>Up",
    "<Control>Return",
    "<Control>Delete",
    "<Control>End",
    "<Alt>Up",
    "<Alt>Down",
    "<Alt>Left",
    "<Alt>Right",
    "<Control>a",
    "<Control>c",
    "<Control>d",
    "<Control>r",
    "<Control>v",
    "<Control>z",
    "<Control>y",
    "F8",
    "<Alt>1",
};
static const char *const words[] = {
    "0",         "1",     "3",           "7",    "12",  "4.5", "4,5",   "-1",
    "+2",        "1/2",   "99999999999", "101",  "206", "2d6", "flank", "woods",
    "carbine 5", "green", "Union",       "6 am", "yes", "\"",  "_",     "Hays' & Hoke's <1/2> %s",
};
static const char *const files[] = {"roster.csv",     "scenario.xml",   "charts.xml",
                                    "first.adjutant", "other.adjutant", "new"};
static const char *const clips[] = {
    "side,brigade,name,men\nUnion,Iron,2nd Wisconsin,300\nConfederate,,1st Texas,lots\n",
    "1\t2\t3\n4\t5\t6\n", "f 101 201 2", "é\t東\n"};

static GRand *luck;
static char *folder;
static guint n_moves;

static GtkWindow *main_window(void)
{
    for (GList *link = gtk_application_get_windows(hands_application()); link; link = link->next)
        if (ADJ_IS_WINDOW(link->data))
            return link->data;
    return NULL;
}

static AdjGame *game_on_show(void)
{
    GtkWidget *view = main_window() ? find(GTK_WIDGET(main_window()), is_of_type, "AdjGameView") : NULL;
    return view ? adj_game_view_get_game(ADJ_GAME_VIEW(view)) : NULL;
}

static char *in_folder(const char *name)
{
    return g_build_filename(folder, name, NULL);
}

static void press(const char *key)
{
    g_test_message("press %s", key);
    hands_press(key);
}

static void type(const char *text, gboolean enters)
{
    g_test_message("type %s", text);
    hands_type(text);
    if (enters)
        press("Return");
}

static gboolean is_control(GtkWidget *widget)
{
    return gtk_widget_get_focusable(widget) && !GTK_IS_SCROLLED_WINDOW(widget);
}

/* An open popover has first claim, as a click anywhere else would only close it. */
static GtkWidget *any_widget(const GPtrArray *widgets)
{
    g_autoptr(GPtrArray) liked = g_ptr_array_new();
    gboolean wants_control = pick(luck, 3) > 0;

    for (guint i = 0; i < widgets->len; i++) {
        if (is_open_popover(widgets->pdata[i], NULL) && pick(luck, 5) > 0) {
            for (g_ptr_array_set_size(liked, 0); i < widgets->len; i++)
                if (GTK_IS_POPOVER(gtk_widget_get_native(widgets->pdata[i])))
                    g_ptr_array_add(liked, widgets->pdata[i]);
        } else if (!wants_control || is_control(widgets->pdata[i])) {
            g_ptr_array_add(liked, widgets->pdata[i]);
        }
    }
    return liked->len > 0 ? liked->pdata[pick(luck, liked->len)] : NULL;
}

static void click(GtkWindow *window)
{
    static const Button buttons[] = {LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON,
                                     WHEEL_UP,    WHEEL_DOWN,    WHEEL_DOWN};
    g_autoptr(GPtrArray) widgets = hands_within_reach(window);
    GtkWidget *widget = any_widget(widgets);
    Button button = pick(luck, 5) > 0 ? LEFT_BUTTON : ONE_OF(buttons);
    if (!widget)
        return;

    GtkWidget *label = find(widget, is_of_type, "GtkLabel");
    g_test_message("button %d on %s “%.40s”", button, G_OBJECT_TYPE_NAME(widget),
                   label ? gtk_label_get_text(GTK_LABEL(label)) : "");
    hands_point(widget, g_rand_double_range(luck, 0.1, 0.9), g_rand_double_range(luck, 0.3, 0.7));
    /* The test must not keep alive what the click destroys. */
    g_ptr_array_set_size(widgets, 0);
    hands_click(button);
    if (pick(luck, 8) == 0)
        hands_click(button);
}

/* Some are left half made, or at a prompt, for the moves that follow. */
static void give_an_order(void)
{
    g_autofree char *line = any_order(adj_game_context(game_on_show()), luck);

    press("<Control>t");
    press("Escape");
    type(line, FALSE);
    for (guint enters = pick(luck, 5); enters > 0; enters--)
        press("Return");
}

static void choose_a_file(void)
{
    gboolean wants_folder =
        gtk_file_chooser_get_action(hands_chooser()) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    g_autofree char *path = pick(luck, 5) > 0 ? in_folder(wants_folder ? NULL : ONE_OF(files)) : NULL;

    g_test_message("choose %s", path ? path : "nothing");
    hands_choose(path);
}

/* Of GTK's controls, these two alone change their value under the wheel. */
static gboolean answers_to_the_wheel(GtkWidget *widget, gconstpointer unused)
{
    return GTK_IS_SPIN_BUTTON(widget) || GTK_IS_SCALE(widget);
}

static void make_a_move(void)
{
    /* A page may scroll in the frame after the last move's, from under whatever a click would open. */
    hands_settle();
    hands_front();
    /* A window that had gone deaf would pass every other check. */
    g_assert_true(hands_are_heard());

    GtkWindow *window = hands_front();
    guint kind = pick(luck, 20);

    n_moves++;
    g_assert_true(!window || !find(GTK_WIDGET(window), answers_to_the_wheel, NULL));
    if (hands_chooser()) {
        choose_a_file();
    } else if (!window) {
        g_application_activate(G_APPLICATION(hands_application()));
        hands_settle();
    } else if (kind < 9) {
        click(window);
    } else if (kind < 15) {
        press(ONE_OF(keys));
    } else if (kind < 16) {
        press((char[]){'<', 'A', 'l', 't', '>', (char) ('a' + pick(luck, 26)), '\0'});
    } else if (kind < 18 || window != main_window() ||
               !find(GTK_WIDGET(window), is_of_type, "AdjTablePage")) {
        type(ONE_OF(words), pick(luck, 2));
    } else {
        give_an_order();
    }
}

static void assert_opens_whole(const char *path, const AdjGame *open)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_READ, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(adj_game_repair(game), ==, NULL);
    g_assert_true(!open || adj_state_equal(adj_game_context(game)->state, adj_game_context(open)->state));
}

static void return_to_a_game(void)
{
    g_autofree char *path = in_folder("first.adjutant");

    if (hands_chooser())
        hands_choose(NULL);
    for (GtkWindow *window = NULL; (window = hands_front()) && window != main_window(); hands_settle()) {
        hands_close_popovers(window);
        gtk_window_close(window);
    }
    if (!main_window())
        g_application_activate(G_APPLICATION(hands_application()));
    hands_close_popovers(main_window());
    if (!game_on_show())
        adj_window_open(ADJ_WINDOW(main_window()), path);
    hands_settle();
    hands_front();
}

/* Every key of the application's leads to a page or a dialog, or changes the game. */
static GPtrArray *list_ways_in(void)
{
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(hands_application());
    GPtrArray *ways = g_ptr_array_new_with_free_func(g_free);

    for (char **action = actions; *action; action++) {
        g_auto(GStrv) accelerators = gtk_application_get_accels_for_action(hands_application(), *action);
        if (!g_str_has_prefix(*action, "game.due"))
            g_ptr_array_add(ways, g_strdup(accelerators[0]));
    }
    return ways;
}

static void visit(const char *way_in, guint moves)
{
    return_to_a_game();
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), ONE_OF(clips));
    press(way_in);
    for (guint i = 0; i < moves; i++)
        make_a_move();
    if (game_on_show())
        assert_opens_whole(adj_game_path(game_on_show()), game_on_show());
}

static void lay_out_files(const char *rules, guint number)
{
    const guint64 seed = number;
    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){rules, .scenario = example_for(rules, pick(luck, 6))}, NULL);
    g_autofree char *first = in_folder("first.adjutant");
    g_autofree char *other = in_folder("other.adjutant");
    g_autofree char *roster = in_folder("roster.csv");
    g_autofree char *scenario = in_folder("scenario.xml");
    g_autofree char *charts = in_folder("charts.xml");
    g_autoptr(AdjOwnCharts) own_charts =
        adj_own_charts_read(g_test_get_filename(G_TEST_DIST, "fixtures", "charts-1.xml", NULL), NULL);

    g_assert_true(adj_game_file_create(first, setup, seed, NULL) &&
                  adj_game_file_create(other, setup, seed, NULL));
    g_assert_true(adj_roster_export(&setup->context, roster, NULL));
    g_assert_true(adj_scenario_write(&setup->context, scenario, NULL));
    g_assert_true(
        adj_own_book_export(adj_own_charts_usual(own_charts, adj_systems_find("adf", NULL)), charts, NULL));
}

/* So that no sitting depends on those before it. */
static void check_and_clear(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    if (g_str_has_suffix(path, ".adjutant"))
        assert_opens_whole(path, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        check_and_clear(child);
    }
    g_remove(path);
}

/* The quick sittings share the ways in among them. */
static void test_sitting(gconstpointer data)
{
    guint number = GPOINTER_TO_UINT(data);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1863 + number);
    g_autoptr(GPtrArray) ways = list_ways_in();
    g_autofree char *own = g_build_filename(g_get_user_data_dir(), "adjutant", NULL);
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "adjutant", NULL);

    luck = rand;
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    lay_out_files(adj_systems()[number % adj_systems_count()]->id, number);
    return_to_a_game();
    for (guint i = 0; i < (g_test_slow() ? LONG_VISITS : 2); i++)
        if (game_on_show() && hands_front() == main_window())
            give_an_order();
    for (guint i = number; !g_test_slow() && i < ways->len; i += adj_systems_count())
        visit(ways->pdata[i], QUICK_MOVES);
    for (guint i = 0; g_test_slow() && i < LONG_VISITS; i++) {
        static const char *const pages[] = {"<Control>t", "<Control>k", "<Control><Shift>a", "<Control>l"};
        visit(pick(luck, 3) == 0 ? ONE_OF(pages) : ways->pdata[pick(luck, ways->len)],
              1 + pick(luck, LONG_MOVES));
    }
    hands_close_all();
    check_and_clear(folder);
    check_and_clear(own);
    check_and_clear(state);
}

static GtkWidget *open_armies(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    luck = rand;
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    lay_out_files("cwb", 1);
    return_to_a_game();
    press("<Control><Shift>a");
    return find(GTK_WIDGET(main_window()), is_of_type, "AdjArmyPage");
}

static void test_a_held_page_goes_with_its_game(void)
{
    g_autoptr(GtkWidget) page = g_object_ref(open_armies());

    press("<Control>w");
    g_assert_null(gtk_widget_get_first_child(page));
    hands_close_all();
    check_and_clear(folder);
}

static void click_on(Matches matches, const char *wanted)
{
    hands_point(find(GTK_WIDGET(main_window()), matches, wanted), 0.5, 0.5);
    hands_click(LEFT_BUTTON);
}

static void test_tooltips_outlive_a_game_closed_from_its_menu(void)
{
    open_armies();
    click_on(is_named, "Main Menu");
    click_on(says, "Close Game");
    g_assert_null(game_on_show());
    click_on(is_named, "Main Menu");
    hands_close_all();
    check_and_clear(folder);
}

static void test_a_game_closes_from_an_empty_page(void)
{
    open_armies();
    press("<Control>l");
    g_assert_true(gtk_widget_grab_focus(
        gtk_widget_get_parent(find(GTK_WIDGET(main_window()), says, "Go to the Table"))));
    press("<Control>w");
    g_assert_null(game_on_show());
    hands_close_all();
    check_and_clear(folder);
}

static void test_a_unit_named_twice_has_one_menu(void)
{
    open_armies();
    press("<Control>t");
    type("fire 101+101 at 101", FALSE);
    click_on(has_style, "details");
    g_assert_nonnull(find(GTK_WIDGET(main_window()), says, "For One Unit Only"));
    hands_close_all();
    check_and_clear(folder);
}

static void test_an_open_list_may_lose_its_place(gconstpointer action)
{
    GtkWidget *page = open_armies();

    press("F9");

    g_autoptr(GtkWidget) drop_down =
        g_object_ref(find(find(page, is_of_type, "AdjDetails"), is_of_type, "GtkDropDown"));
    hands_point(drop_down, 0.5, 0.5);
    hands_click(LEFT_BUTTON);
    g_assert_nonnull(find(drop_down, is_open_popover, NULL));
    g_assert_true(gtk_widget_activate_action(page, action, NULL));
    while (gtk_widget_get_mapped(drop_down))
        hands_settle();
    g_assert_true(hands_are_heard());
    hands_close_all();
    check_and_clear(folder);
}

static gboolean is_unit_row(GtkWidget *widget, gconstpointer unused)
{
    return is_of_type(widget, "AdjSheetRow") && !gtk_widget_has_css_class(widget, "headings");
}

static void test_a_search_that_empties_the_sheet(void)
{
    GtkWidget *page = open_armies();

    press("<Control>f");
    type("-1", FALSE);
    while (find(page, is_unit_row, NULL))
        hands_settle();
    hands_settle();
    hands_close_all();
    check_and_clear(folder);
}

int main(int argc, char **argv)
{
    hands_init();
    g_test_init(&argc, &argv, NULL);
    g_autofree char *scratch = g_build_filename(g_get_home_dir(), "files", NULL);

    folder = scratch;
    for (guint number = 0; number < (g_test_slow() ? LONG_SITTINGS : adj_systems_count()); number++) {
        g_autofree char *path = g_strdup_printf("/keys/nothing-warns-and-the-game-stays-whole/%u", number);
        g_test_add_data_func(path, GUINT_TO_POINTER(number), test_sitting);
    }
    g_test_add_func("/keys/a-held-page-goes-with-its-game", test_a_held_page_goes_with_its_game);
    g_test_add_func("/keys/tooltips-outlive-a-game-closed-from-its-menu",
                    test_tooltips_outlive_a_game_closed_from_its_menu);
    g_test_add_func("/keys/a-game-closes-from-an-empty-page", test_a_game_closes_from_an_empty_page);
    g_test_add_func("/keys/a-unit-named-twice-has-one-menu", test_a_unit_named_twice_has_one_menu);
    g_test_add_data_func("/keys/an-open-list-may-be-hidden", "game.log",
                         test_an_open_list_may_lose_its_place);
    g_test_add_data_func("/keys/an-open-list-may-be-removed", "army.add-unit",
                         test_an_open_list_may_lose_its_place);
    g_test_add_func("/keys/a-search-may-empty-the-sheet", test_a_search_that_empties_the_sheet);

    int status = g_test_run();
    g_print("# %u moves were made\n", n_moves);
    return status;
}
