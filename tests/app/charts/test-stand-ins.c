/* Correcting from a working, the list of stand-ins, and passing charts on. */
#include "app/guide/book-list.h"
#include "app/guide/guide-view.h"
#include "app/lookup/what-if-view.h"
#include "app/order/order-line.h"
#include "app/order/order-panel.h"
#include "app/order/working-view.h"
#include "app/probe.h"
#include "files/charts/own-charts.h"
#include "session/tape.h"
#include "support/sitting.h"

#define WOODS "fire-modifiers.woods.value"
#define WOODS_LINE "Correct “Target in woods (6th North Carolina)”"

typedef struct {
    Sitting sitting;
    AdjReference *reference;
    GtkWidget *window;
} Desk;

static GtkWidget *named_in(GtkWidget *window, const char *name)
{
    GtkWidget *widget = find(window, is_named, name);

    if (widget == NULL)
        g_error("Nothing on show is named “%s”", name);
    return widget;
}

static void click(Desk *d, const char *name)
{
    gtk_test_widget_wait_for_draw(d->window);

    g_autoptr(GtkWidget) button = g_object_ref(named_in(d->window, name));

    g_assert_true(gtk_widget_is_sensitive(button));
    g_signal_emit_by_name(button, "clicked");
}

static GtkWidget *focus_of(Desk *d)
{
    return gtk_widget_get_parent(gtk_window_get_focus(GTK_WINDOW(d->window)));
}

static void type(Desk *d, const char *keys)
{
    if (*keys != '\n')
        gtk_editable_delete_selection(GTK_EDITABLE(focus_of(d)));
    type_in(GTK_EDITABLE(focus_of(d)), keys);
}

static const AdjContext *context_of(Desk *d)
{
    return adj_game_context(d->sitting.game);
}

static const AdjCell *cell_of(Desk *d, const char *id)
{
    return adj_charts_find_cell(context_of(d)->charts, id);
}

/* NULL when his data folder has nothing for it. */
static const char *kept(Desk *d, const char *id)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjPatch *patch =
        adj_patches_find(adj_own_charts_usual(own_charts, context_of(d)->system)->patches, id);

    return patch ? patch->value : NULL;
}

static void set_up(Desk *d, gconstpointer data)
{
    sitting_open(&d->sitting, NULL);
    d->reference = adj_reference_new_for_game(d->sitting.game);
    d->window = g_object_new(GTK_TYPE_WINDOW, "default-width", 1000, "default-height", 750, NULL);
}

static void tear_down(Desk *d, gconstpointer data)
{
    gtk_window_destroy(GTK_WINDOW(d->window));
    g_object_run_dispose(G_OBJECT(d->reference));
    g_object_unref(d->reference);
    sitting_close(&d->sitting, NULL);
}

static void present(Desk *d, GtkWidget *child, GtkWidget *focus)
{
    gtk_window_set_child(GTK_WINDOW(d->window), child);
    gtk_window_present(GTK_WINDOW(d->window));
    gtk_widget_grab_focus(focus);
}

static void show_table(Desk *d)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *line = adj_order_line_new(d->sitting.pending);

    gtk_box_append(GTK_BOX(box), adj_order_panel_new(d->sitting.pending));
    gtk_box_append(GTK_BOX(box), line);
    adj_working_view_set_reference(box, d->reference);
    present(d, box, line);
}

static void show_list(Desk *d)
{
    GtkWidget *view = adj_guide_view_new(d->reference);

    present(d, view, view);
    while (find(view, says, "confirmed or corrected") == NULL)
        g_main_context_iteration(NULL, TRUE);
}

static GtkWidget *show_books(Desk *d)
{
    GtkWidget *books = adj_book_list_new(d->reference);

    present(d, books, books);
    return books;
}

static int pending_quantity(Desk *d, const char *name)
{
    return adj_value_int(adj_ruling_quantity(adj_pending_get_ruling(d->sitting.pending), name, ADJ_NO_KEY));
}

static void test_mid_volley(Desk *d, gconstpointer data)
{
    sitting_do(&d->sitting, "chart fire-modifiers.woods.value=40");
    show_table(d);
    type(d, "f 103 206 1.5 woods\n\n");
    g_assert_true(adj_pending_is_at_prompt(d->sitting.pending));
    type(d, "1");

    g_autofree char *line = g_strdup(adj_pending_get_line(d->sitting.pending));
    int roll = g_array_index(adj_pending_get_ruling(d->sitting.pending)->entry->rolls, AdjRoll, 0).value;
    int drm = pending_quantity(d, "drm");

    click(d, WOODS_LINE);
    type(d, "30\n");
    g_assert_cmpint(pending_quantity(d, "drm"), ==, drm - 10);
    g_assert_cmpstr(adj_pending_get_line(d->sitting.pending), ==, line);
    g_assert_cmpstr(kept(d, WOODS), ==, "30");
    g_assert_cmpuint(sitting_entries(&d->sitting), ==, 2);

    g_assert_true(focus_of(d) == named_in(d->window, "Order line"));
    type(d, "2\n");
    g_assert_cmpint(sitting_last_roll(&d->sitting, 0), ==, roll);
    g_assert_cmpint(sitting_last_roll(&d->sitting, 1), ==, 12);
}

static void test_confirm_and_return(Desk *d, gconstpointer data)
{
    int ours = adj_cell_int(cell_of(d, WOODS));

    show_table(d);
    type(d, "f 103 206 1.5 woods ");
    click(d, WOODS_LINE);
    g_assert_null(find(d->window, is_nameless_control, NULL));
    click(d, "Confirm");
    g_assert_cmpint(cell_of(d, WOODS)->source, ==, ADJ_USER);
    g_assert_cmpint(adj_cell_int(cell_of(d, WOODS)), ==, ours);

    click(d, WOODS_LINE);
    click(d, "Return to Ours");
    g_assert_cmpint(cell_of(d, WOODS)->source, ==, ADJ_STAND_IN);
    g_assert_null(kept(d, WOODS));
}

static gboolean is_house_rule_tag(GtkWidget *widget, gconstpointer unused)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), "House rule");
}

static void test_house_rule(Desk *d, gconstpointer data)
{
    show_table(d);
    type(d, "f 103 206 1.5 woods ");
    click(d, WOODS_LINE);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(named_in(d->window, "House rule, for this game only")),
                                TRUE);
    type(d, "-7\n");
    g_assert_cmpint(adj_cell_int(cell_of(d, WOODS)), ==, -7);
    g_assert_null(kept(d, WOODS));
    g_assert_nonnull(find(d->window, is_house_rule_tag, NULL));

    click(d, WOODS_LINE);
    g_assert_nonnull(find(d->window, says, "A house rule, for this game alone."));
    click(d, "Drop House Rule");
    g_assert_cmpint(cell_of(d, WOODS)->source, ==, ADJ_STAND_IN);
    g_assert_null(find(d->window, is_house_rule_tag, NULL));
}

static void test_bad_number(Desk *d, gconstpointer data)
{
    show_table(d);
    type(d, "f 103 206 1.5 woods ");
    click(d, WOODS_LINE);
    type(d, "lots\n");
    g_assert_nonnull(find(named_in(d->window, "Correct a chart value"), says, "“lots”"));
    g_assert_cmpuint(sitting_entries(&d->sitting), ==, 0);
    g_assert_null(kept(d, WOODS));

    type(d, "-9\n");
    g_assert_cmpint(adj_cell_int(cell_of(d, WOODS)), ==, -9);
}

static void test_one_after_another(Desk *d, gconstpointer data)
{
    sitting_do(&d->sitting, "m 201");
    sitting_do(&d->sitting, "m 202");

    g_autoptr(GPtrArray) used = adj_entry_stand_ins(sitting_last(&d->sitting));

    show_list(d);
    g_assert_nonnull(find(named_in(d->window, "Stand-ins left"), says, "Used in 2 orders"));
    g_assert_cmpuint(used->len, >=, 2);
    type(d, "\n");
    g_assert_nonnull(find(d->window, says, "1 of "));
    type(d, "\n");
    g_assert_nonnull(find(d->window, says, "2 of "));
    g_assert_cmpint(cell_of(d, "dice.morale.value")->source, ==, ADJ_USER);

    gtk_widget_activate_action(focus_of(d), "guide.undo", NULL);
    g_assert_nonnull(find(d->window, says, "1 of "));
    g_assert_cmpuint(sitting_entries(&d->sitting), ==, 3);
}

static AdjOwnCharts *own_with_woods(Desk *d, const char *value)
{
    AdjOwnCharts *own_charts = adj_own_charts_hold(NULL);
    g_autoptr(GArray) patches = adj_patches_new();

    adj_patches_add(patches, WOODS, value);
    g_assert_true(adj_own_book_amend(adj_own_charts_usual(own_charts, context_of(d)->system), patches, NULL));
    return own_charts;
}

static void keep_woods(Desk *d, const char *value)
{
    g_autoptr(AdjOwnCharts) own_charts = own_with_woods(d, value);

    g_assert_true(adj_own_charts_keep(own_charts, NULL));
}

/* NULL when there is none. */
static GtkWidget *open_dialog(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

        if (ADW_IS_MESSAGE_DIALOG(window))
            return window;
    }
    return NULL;
}

static void answer_dialog(const char *response)
{
    g_autoptr(GtkWidget) dialog = g_object_ref(open_dialog());

    adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), response);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_import(Desk *d, gconstpointer data)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "club.xml", NULL);
    GtkWidget *books = show_books(d);

    keep_woods(d, "-8");
    adj_book_list_export(books, path);
    keep_woods(d, "-7");

    adj_book_list_import(books, path);
    gtk_test_widget_wait_for_draw(open_dialog());
    g_assert_nonnull(find(open_dialog(), says, "Target in woods"));
    g_assert_nonnull(find(open_dialog(), says, "7 → "));
    g_assert_nonnull(find(open_dialog(), says, "Replaces yours"));
    answer_dialog("close");
    g_assert_cmpstr(kept(d, WOODS), ==, "-7");
    g_assert_cmpuint(sitting_entries(&d->sitting), ==, 0);

    adj_book_list_import(books, path);
    answer_dialog("_Import");
    g_assert_cmpstr(kept(d, WOODS), ==, "-8");
    g_assert_cmpint(adj_cell_int(cell_of(d, WOODS)), ==, -8);
    g_assert_cmpuint(sitting_entries(&d->sitting), ==, 1);
}

static void test_bad_import(Desk *d, gconstpointer data)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "club.xml", NULL);
    GtkWidget *books = show_books(d);

    keep_woods(d, "-8");
    g_assert_true(g_file_set_contents(path, "<charts", -1, NULL));
    adj_book_list_import(books, path);
    g_assert_null(open_dialog());
    g_assert_nonnull(find(books, says, "club.xml"));
    g_assert_cmpstr(kept(d, WOODS), ==, "-8");
}

static void test_game_lacks(Desk *d, gconstpointer data)
{
    keep_woods(d, "-8");
    show_books(d);
    click(d, "Use My Book in This Game");
    g_assert_cmpint(adj_cell_int(cell_of(d, WOODS)), ==, -8);
    g_assert_null(find(d->window, is_named, "Use My Book in This Game"));
}

static void test_naming(Desk *d, gconstpointer data)
{
    GtkWidget *books = show_books(d);

    keep_woods(d, "-8");
    gtk_widget_activate_action(books, "books.rename", "s", ADJ_FIRST_BOOK);
    gtk_test_widget_wait_for_draw(open_dialog());
    gtk_editable_set_text(GTK_EDITABLE(named_in(open_dialog(), "The book’s name")), "Elm & <oak>");
    answer_dialog("_Rename");
    gtk_widget_activate_action(books, "books.copy", "s", "Elm & <oak>");
    answer_dialog("C_opy");
    g_assert_nonnull(find(books, says, "Elm & <oak> 2"));
    g_assert_null(find(d->window, is_nameless_control, NULL));

    gtk_widget_activate_action(books, "books.delete", "s", "Elm & <oak>");
    answer_dialog("_Delete");
    g_assert_nonnull(find(books, says, "not among your books"));
    g_assert_cmpstr(kept(d, WOODS), ==, "-8");
}

static void show_what_if(Desk *d)
{
    GtkWidget *view = adj_what_if_view_new(d->reference);

    present(d, view, view);
    adj_what_if_view_shoot(ADJ_WHAT_IF_VIEW(view), "napoleon 3 dice=2 check=no");
}

static void test_what_if_keeps_dice(Desk *d, gconstpointer data)
{
    show_what_if(d);
    type(d, "\n");
    type(d, "11\n");
    g_assert_nonnull(find(d->window, says, "Roll of 2d6"));
    sitting_do(&d->sitting, "chart " WOODS "=-8");
    g_assert_nonnull(find(d->window, says, "Roll of 2d6"));
    g_assert_nonnull(find(d->window, says, "11"));
}

static void test_what_if_in_centimetres(Desk *d, gconstpointer data)
{
    adj_tape_use_centimetres(TRUE);
    sitting_do(&d->sitting, "chart guns.napoleon.long=50");
    show_what_if(d);

    GtkEditable *distance = GTK_EDITABLE(focus_of(d));

    g_assert_cmpstr(gtk_editable_get_text(distance), ==, "7.6 cm");
    gtk_editable_set_text(distance, "");
    type(d, "126.5");
    g_assert_cmpstr(gtk_editable_get_text(distance), ==, "126.5");
    g_assert_nonnull(find(d->window, says, "Napoleon, to 127 cm"));
    adj_tape_use_centimetres(FALSE);
    g_assert_nonnull(find(d->window, says, "Napoleon, to 50 inches"));
}

static void add(const char *name, void (*test)(Desk *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/stand-ins/", name, NULL);

    g_test_add(path, Desk, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    probe_init(&argc, &argv);
    add("a-correction-in-a-volley-keeps-its-line-rolls-and-prompt", test_mid_volley);
    add("a-value-is-confirmed-and-returned-to-ours", test_confirm_and_return);
    add("a-correction-may-be-a-house-rule", test_house_rule);
    add("a-bad-number-is-explained-and-typed-over", test_bad_number);
    add("enter-confirms-one-after-another", test_one_after_another);
    add("an-import-changes-nothing-until-it-is-accepted", test_import);
    add("a-bad-file-is-refused-by-name", test_bad_import);
    add("a-game-that-lacks-his-charts-can-take-them", test_game_lacks);
    add("books-are-renamed-copied-and-deleted", test_naming);
    add("a-correction-keeps-the-dice-of-a-what-if", test_what_if_keeps_dice);
    add("a-what-if-reads-a-bare-distance-in-the-chosen-measure", test_what_if_in_centimetres);
    return g_test_run();
}
