#include "app/editing.h"
#include "app/probe.h"
#include "files/charts/own-charts.h"
#include "session/charts/clauses.h"
#include "session/tape.h"
#include "systems/registry.h"

#define CLOSE "small-arms.rifled-musket.close"
#define NORMAL "small-arms.rifled-musket.normal"
#define LONG "small-arms.rifled-musket.long"
#define WOODS "fire-modifiers.woods.value"

static void assert_own(Editing *e, const char *id, const char *value)
{
    g_autofree char *text = adj_cell_to_text(editing_cell(e, id));

    g_assert_cmpstr(text, ==, value);
    g_assert_cmpint(editing_cell(e, id)->source, ==, ADJ_USER);
}

static void assert_stand_in(Editing *e, const char *id)
{
    g_assert_cmpint(editing_cell(e, id)->source, ==, ADJ_STAND_IN);
}

static const AdjHeading *row_called(Editing *e, const char *chart, const char *name)
{
    return adj_chart_match_row(adj_charts_get(editing_charts(e), chart), name);
}

static void fill(Editing *e, const char *name, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(editing_named(e, name)), text);
}

static void test_typing_across(Editing *e, gconstpointer unused)
{
    g_assert_true(editing_says(e, "A stand-in of Adjutant’s own"));
    editing_type(e, "0,5\t1 1/2\t12\n");
    assert_own(e, CLOSE, "0.5");
    assert_own(e, NORMAL, "1.5");
    assert_own(e, LONG, "12");
    g_assert_true(editing_is_at(e, "Smoothbore, Long"));
    editing_press(e, GDK_KEY_Up);
    editing_press(e, GDK_KEY_Left);
    g_assert_true(editing_is_at(e, "Rifled musket, Normal"));
    g_assert_true(editing_says(e, "Your own value."));
}

static void test_centimetres(Editing *e, gconstpointer unused)
{
    g_assert_false(editing_says(e, "keep the book’s unit"));
    adj_tape_use_centimetres(TRUE);
    g_assert_true(editing_says(e, "Distances are in inches. The charts keep the book’s unit"));
    editing_type(e, "12\n");
    assert_own(e, LONG, "12");
    adj_tape_use_centimetres(FALSE);
}

static void test_overlap_waits(Editing *e, gconstpointer unused)
{
    guint entries = sitting_entries(&e->sitting);

    editing_type(e, "30\t40\t");
    assert_stand_in(e, CLOSE);
    assert_stand_in(e, NORMAL);
    g_assert_cmpstr(editing_text(e, "Rifled musket, Close"), ==, "30");
    g_assert_true(editing_says(e, "overlap"));
    editing_type(e, "50\t");
    assert_own(e, CLOSE, "30");
    assert_own(e, NORMAL, "40");
    assert_own(e, LONG, "50");
    g_assert_false(editing_says(e, "overlap"));
    g_assert_cmpuint(sitting_entries(&e->sitting), ==, entries + 1);
}

static void test_bad_number(Editing *e, gconstpointer unused)
{
    editing_type(e, "<b>%s\n-9\n");
    g_assert_true(editing_says(e, "“<b>%s”"));
    g_assert_false(editing_says(e, WOODS));
    assert_stand_in(e, WOODS);
    assert_own(e, "fire-modifiers.wall.value", "-9");
    editing_act(e, "charts.confirm-chart");
    assert_stand_in(e, WOODS);

    adj_chart_editor_show(e->editor, WOODS);
    g_assert_true(editing_press(e, GDK_KEY_Escape));
    g_assert_false(editing_says(e, "<b>%s"));
}

static void test_escape(Editing *e, gconstpointer unused)
{
    g_autofree char *before = g_strdup(editing_text(e, "Rifled musket, Long"));

    editing_type(e, "77");
    g_assert_true(editing_press(e, GDK_KEY_Escape));
    g_assert_cmpstr(editing_text(e, "Rifled musket, Long"), ==, before);
    g_assert_false(editing_press(e, GDK_KEY_Escape));
    editing_type(e, "\t");
    assert_stand_in(e, LONG);
}

static void test_lost_selection(Editing *e, gconstpointer unused)
{
    gtk_editable_select_region(GTK_EDITABLE(editing_named(e, "Rifled musket, Long")), 0, 0);
    editing_type(e, "12\n");
    assert_own(e, LONG, "12");
    editing_press(e, GDK_KEY_Up);
    editing_press(e, GDK_KEY_F2);
    editing_type(e, ".5\n");
    assert_own(e, LONG, "12.5");
}

static void test_typed_value_counts(Editing *e, gconstpointer unused)
{
    editing_type(e, "17");
    editing_act(e, "charts.confirm-chart");
    assert_own(e, LONG, "17");
    g_assert_cmpuint(adj_live_stand_ins(adj_charts_get(editing_charts(e), "small-arms")), ==, 0);
    g_assert_true(editing_is_at(e, "Rifled musket, Long"));
}

static void test_return_and_undo(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.confirm-value");
    g_assert_cmpint(editing_cell(e, CLOSE)->source, ==, ADJ_USER);
    editing_type(e, "\t20\n21");
    editing_act(e, "charts.return-row");
    assert_stand_in(e, "small-arms.smoothbore.long");
    assert_own(e, LONG, "20");
    editing_act(e, "charts.return-chart");
    assert_stand_in(e, CLOSE);
    editing_act(e, "charts.undo");
    g_assert_cmpstr(editing_text(e, "Rifled musket, Long"), ==, "20");
    adj_chart_editor_show(e->editor, LONG);
    editing_act(e, "charts.return-value");
    assert_stand_in(e, LONG);
}

static void test_words_by_label(Editing *e, gconstpointer unused)
{
    g_assert_cmpstr(editing_text(e, "Infantry, Weapon"), ==, "Rifled musket");
    editing_type(e, "breech\t");
    assert_own(e, "arms.infantry.weapon", "carbine");
    gtk_widget_activate_action(editing_named(e, "Infantry, Grade"), "cell.choose", "s", "Green");
    assert_own(e, "arms.infantry.grade", "green");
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

static void offer_block(Editing *e, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(e->window), text);
    editing_act(e, "charts.paste");
}

static GtkWidget *await_preview(void)
{
    while (!open_dialog())
        g_main_context_iteration(NULL, TRUE);
    gtk_test_widget_wait_for_draw(open_dialog());
    return open_dialog();
}

static void answer(const char *response)
{
    g_autoptr(GtkWidget) dialog = g_object_ref(await_preview());

    adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), response);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_paste(Editing *e, gconstpointer unused)
{
    offer_block(e, "3\t5\t9\r\n2\t4\t7\r\n");
    answer("close");
    g_assert_cmpuint(sitting_entries(&e->sitting), ==, 0);
    offer_block(e, "3\t5\t9\r\n2\t4\t7\r\n");
    answer("_Paste");
    g_assert_true(editing_says(e, "Pasted."));
    assert_own(e, CLOSE, "3");
    assert_own(e, "small-arms.smoothbore.long", "7");
    g_assert_true(editing_is_at(e, "Rifled musket, Close"));
    offer_block(e, "8\t5\t9\n");
    while (!editing_says(e, "overlap"))
        g_main_context_iteration(NULL, TRUE);
    assert_own(e, CLOSE, "3");
}

static void test_offers(Editing *e, gconstpointer unused)
{
    g_assert_nonnull(editing_find(e, "Add Row"));
    g_assert_nonnull(editing_find(e, "Add Column"));
    adj_chart_editor_show(e->editor, "fire-modifiers");
    g_assert_nonnull(editing_find(e, "Add Modifier"));
    g_assert_null(editing_find(e, "Add Column"));
    adj_chart_editor_show(e->editor, "arms");
    g_assert_null(editing_find(e, "Add Row"));
}

static void test_turned_paste(Editing *e, gconstpointer unused)
{
    g_autofree char *block = NULL;

    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "fixtures", "fire-turned.tsv", NULL),
                                      &block, NULL, NULL));
    g_assert_true(editing_says(e, "Modified roll ↓") && editing_says(e, "Firepower →"));
    offer_block(e, block);

    GtkWidget *preview = await_preview();
    GtkGrid *table = GTK_GRID(find(preview, is_of_type, "GtkGrid"));
    g_assert_true(find(preview, says, "Modified roll ↓") && find(preview, says, "Firepower →"));
    g_assert_true(says(gtk_grid_get_child_at(table, 1, 1), "Up to 4"));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(find(preview, is_named, "Turn it")), TRUE);
    g_assert_true(says(gtk_grid_get_child_at(table, 1, 1), "Up to 3"));
    answer("_Paste");
    g_assert_cmpstr(editing_text(e, "15 or more, 10 or more"), ==, "7");
    g_assert_cmpstr(editing_text(e, "10–14, 4–9"), ==, "1");
}

static gboolean can_add_codes(void)
{
    return adw_message_dialog_get_response_enabled(ADW_MESSAGE_DIALOG(await_preview()), "_Add Codes");
}

static void test_pasted_codes(Editing *e, gconstpointer unused)
{
    offer_block(e, "FP\t9 or less\t10+\n1-4\tNE\t2M+1\n5+\t2M+1\t3\n");
    answer("_Paste");
    g_assert_nonnull(find(await_preview(), says, "Still to be explained: NE"));
    g_assert_false(can_add_codes());
    g_assert_cmpuint(sitting_entries(&e->sitting), ==, 0);

    gtk_check_button_set_active(GTK_CHECK_BUTTON(find(await_preview(), is_named, "NE has no effect")), TRUE);
    g_assert_true(can_add_codes());
    answer("_Add Codes");
    g_assert_cmpuint(sitting_entries(&e->sitting), ==, 1);
    g_assert_cmpstr(editing_text(e, "Up to 9, Up to 4"), ==, "NE");
    g_assert_cmpstr(editing_text(e, "10 or more, Up to 4"), ==, "2M+1");
    adj_chart_editor_show(e->editor, "fire-results.r10.fp1");
    g_assert_true(editing_says(e, "2M+1: Take 2 losses. Check morale at +1."));
}

static void test_house_rule(Editing *e, gconstpointer unused)
{
    const AdjContext *context = adj_reference_get_context(e->reference);

    gtk_check_button_set_active(GTK_CHECK_BUTTON(editing_named(e, "House rule, for this game only")), TRUE);
    editing_type(e, "-7\n");
    assert_own(e, WOODS, "-7");
    adj_chart_editor_show(e->editor, WOODS);
    g_assert_true(editing_says(e, "A house rule, for this game alone."));

    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_assert_null(adj_patches_find(adj_own_charts_usual(own_charts, context->system)->patches, WOODS));
    editing_act(e, "charts.drop-house");
    assert_stand_in(e, WOODS);
}

static void test_weapon(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.add-row");
    editing_act(e, "heading.accept");
    g_assert_true(editing_says(e, "Give it a name."));
    editing_type(e, "Hall & <Co>");
    fill(e, "Other spellings, separated by commas", "flintlock");
    editing_act(e, "heading.accept");
    g_assert_true(editing_is_at(e, "Hall & <Co>, Close"));
    g_assert_nonnull(row_called(e, "small-arms", "flintlock"));

    editing_act(e, "charts.change-row");
    editing_type(e, "Hall rifle");
    editing_act(e, "heading.accept");
    g_assert_true(editing_is_at(e, "Hall rifle, Close"));

    editing_act(e, "charts.remove-row");
    editing_act(e, "heading.accept");
    g_assert_null(editing_find(e, "Hall rifle, Close"));
    g_assert_true(editing_is_at(e, "Smoothbore, Close"));
}

static void test_heir(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.remove-row");
    adw_combo_row_set_selected(ADW_COMBO_ROW(editing_named(e, "Takes over")), 2);
    editing_act(e, "heading.accept");
    g_assert_null(editing_find(e, "Trained"));
    adj_chart_editor_show(e->editor, "arms");
    g_assert_cmpstr(editing_text(e, "Infantry, Grade"), ==, "Green");
}

static void test_band(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.add-row");
    editing_type(e, "40");
    editing_act(e, "heading.accept");
    g_assert_nonnull(editing_find(e, "41 or more"));
    editing_press(e, GDK_KEY_Left);
    editing_type(e, "50\t");
    g_assert_nonnull(editing_find(e, "51 or more"));
}

static void test_fixed(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.add-row");
    g_assert_true(editing_says(e, "not added or removed"));
    editing_type(e, "3d6\n");
    assert_own(e, "dice.morale.value", "3d6");
}

static void test_said_modifier(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.add-row");
    editing_type(e, "Smoke");
    fill(e, "Value", "−2");
    adw_combo_row_set_selected(ADW_COMBO_ROW(editing_named(e, "Said of")), ADJ_OWNER_TARGET);
    editing_act(e, "heading.accept");
    g_assert_true(editing_says(e, "Enemy: Smoke"));
    g_assert_cmpint(adj_cell_int(adj_row_cell(row_called(e, "fire-modifiers", "Smoke"), "value")), ==, -2);
}

static void test_said_for_each(Editing *e, gconstpointer unused)
{
    editing_act(e, "charts.add-row");
    editing_type(e, "Smoke");
    fill(e, "Value", "−1");
    g_assert_true(editing_says(e, "The value goes under “Die roll modifier”."));
    editing_pick(e, "For each", "Stands");
    editing_act(e, "heading.accept");
    g_assert_true(editing_says(e, "Smoke; for each of Stands"));
}

static void test_conditions(Editing *e, gconstpointer unused)
{
    g_assert_true(editing_says(e, "Unit: Shaken or Routed"));
    g_assert_true(editing_says(e, "Enemy: Cavalry; Enemy: not Dismounted"));
    editing_act(e, "charts.change-row");
    g_assert_true(editing_says(e, "must meet the condition"));
    editing_pick(e, "Who", "The unit");
    editing_pick(e, "Test", "must not");
    editing_act(e, "heading.accept");
    g_assert_cmpstr(row_called(e, "fire-modifiers", "woods")->when, ==, "!unit.woods");

    editing_act(e, "charts.add-row");
    editing_type(e, "Nothing picked");
    fill(e, "Value", "1");
    adw_combo_row_set_selected(ADW_COMBO_ROW(editing_named(e, "Applies")), 1);
    editing_act(e, "heading.accept");
    g_assert_true(editing_says(e, "Choose at least one condition."));
}

static void test_search(Editing *e, gconstpointer unused)
{
    gtk_widget_grab_focus(GTK_WIDGET(e->editor));
    editing_type(e, "whitw");
    g_assert_null(editing_find(e, "Grades"));
    g_signal_emit_by_name(editing_named(e, "Find a chart"), "activate");
    g_assert_true(editing_is_at(e, "Napoleon, Point blank"));
}

static void assert_conditions_read_back(const AdjChart *chart)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        g_autoptr(GArray) clauses = adj_clauses_read(row->when);
        g_autofree char *when = adj_clauses_write(clauses);
        g_assert_cmpstr(when, ==, row->when ? row->when : "");
    }
}

static void test_every_chart(Editing *e, gconstpointer unused)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjReference) reference = adj_reference_new(*system);
        const AdjCharts *charts = adj_reference_get_context(reference)->charts;
        GtkWidget *editor = adj_chart_editor_new(reference);

        gtk_window_set_child(GTK_WINDOW(e->window), editor);
        for (guint i = 0; i < charts->charts->len; i++) {
            const AdjChart *chart = charts->charts->pdata[i];
            int width;

            if (adj_chart_lists_parts(chart))
                continue;
            adj_chart_editor_show(ADJ_CHART_EDITOR(editor), chart->id);
            assert_conditions_read_back(chart);
            gtk_widget_measure(editor, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
            g_assert_cmpint(width, <=, 1024);
        }
    }
}

static void add(const char *name, const char *start, void (*test)(Editing *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/chart-editor/", name, NULL);

    g_test_add(path, Editing, start, editing_open, test, editing_close);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "test", TRUE);
    gtk_test_init(&argc, &argv, NULL);
    adw_init();
    add("typing-replaces-and-keys-move", CLOSE, test_typing_across);
    add("an-overlap-waits-until-the-drafts-are-sound", CLOSE, test_overlap_waits);
    add("a-bad-number-is-explained-and-holds-up-no-other", WOODS, test_bad_number);
    add("typing-replaces-unless-the-caret-was-placed", LONG, test_lost_selection);
    add("the-charts-stay-in-inches-and-say-so", LONG, test_centimetres);
    add("escape-restores", LONG, test_escape);
    add("a-typed-value-counts-at-a-button", LONG, test_typed_value_counts);
    add("a-value-row-or-chart-returns-to-ours", CLOSE, test_return_and_undo);
    add("words-go-by-their-labels", "arms.infantry.weapon", test_words_by_label);
    add("a-block-is-pasted-whole-or-not-at-all", "small-arms", test_paste);
    add("only-what-can-be-added-is-offered", "small-arms", test_offers);
    add("a-paste-asks-what-new-codes-mean", "fire-results", test_pasted_codes);
    add("a-turned-table-is-shown-and-can-be-turned", "fire-results", test_turned_paste);
    add("a-house-rule-is-made-and-dropped", WOODS, test_house_rule);
    add("a-weapon-is-added-renamed-and-removed", CLOSE, test_weapon);
    add("another-grade-takes-over", "grades.trained", test_heir);
    add("a-band-is-added-and-its-limit-typed", "morale-results", test_band);
    add("dice-change-but-their-rows-are-fixed", "dice.morale.value", test_fixed);
    add("a-modifier-applies-when-i-say-so", WOODS, test_said_modifier);
    add("a-said-modifier-counts-for-each-of-an-amount", WOODS, test_said_for_each);
    add("conditions-are-shown-and-changed-in-words", WOODS, test_conditions);
    add("a-chart-is-found-by-a-row", CLOSE, test_search);
    add("every-chart-opens-and-fits-1024-pixels", CLOSE, test_every_chart);
    return g_test_run();
}
