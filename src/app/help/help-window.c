#include "app/help/help-window.h"

#include "app/help/help-view.h"
#include "app/help/topics.h"
#include "app/widgets/widgets.h"
#include "manual/search.h"

enum { MOST_HITS = 40, EXCERPT_LINES = 2, EXCERPT_LEAD = 24 };

struct _AdjHelpWindow {
    AdwWindow parent_instance;

    GtkEditable *search;
    GtkListBox *list;
    AdjHelpView *view;

    char *sought;          /* the text that the list is for */
    AdjManualQuery *query; /* NULL while the list is of the pages */
    GArray *places;        /* the AdjBookmark of each row */
    GArray *trail;         /* the AdjBookmarks that Back returns to */
};

G_DEFINE_FINAL_TYPE(AdjHelpWindow, adj_help_window, ADW_TYPE_WINDOW)

/* A row has no position until the list has been laid out. */
static gboolean reveal_selected(GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(GTK_LIST_BOX(list)));
    graphene_rect_t bounds;

    if (row && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    if (row && gtk_widget_compute_bounds(row, list, &bounds))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(GTK_LIST_BOX(list)), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height);
    return G_SOURCE_REMOVE;
}

static void select_page(AdjHelpWindow *self)
{
    const AdjPage *page = adj_help_view_get_place(self->view).page;

    for (guint i = 0; i < self->places->len && !self->query; i++) {
        if (g_array_index(self->places, AdjBookmark, i).page == page)
            gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int) i));
    }
    gtk_widget_add_tick_callback(GTK_WIDGET(self->list), reveal_selected, NULL, NULL);
}

static void show_place(AdjHelpWindow *self, AdjBookmark place)
{
    adj_help_view_show(self->view, place, self->query ? adj_manual_query_pattern(self->query) : NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->trail->len > 0);
    select_page(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void go_to(AdjHelpWindow *self, AdjBookmark place)
{
    AdjBookmark here = adj_help_view_get_place(self->view);

    if (here.page && (here.page != place.page || here.passage != place.passage))
        g_array_append_val(self->trail, here);
    show_place(self, place);
}

/* It asks for no width, so that the list keeps its own whatever is in it. */
static GtkWidget *new_line(const char *text, const char *style)
{
    GtkWidget *label = adj_part_paragraph(text, style);

    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
}

static GtkListBoxRow *add_row(AdjHelpWindow *self, AdjBookmark place, const char *name, GtkWidget *child)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

    adj_part_name(row, name);
    g_array_append_val(self->places, place);
    gtk_list_box_append(self->list, row);
    return GTK_LIST_BOX_ROW(row);
}

static void head_part(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    AdjHelpWindow *self = data;
    int index = gtk_list_box_row_get_index(row);
    const AdjBookmark *place = &g_array_index(self->places, AdjBookmark, (guint) index);

    if (self->query || gtk_list_box_row_get_header(row) ||
        (index > 0 && g_str_equal(place->page->part, place[-1].page->part)))
        return;

    GtkWidget *heading = new_line(place->page->part, "heading");
    gtk_widget_add_css_class(heading, "help-part");
    gtk_list_box_row_set_header(row, heading);
}

static void list_pages(AdjHelpWindow *self)
{
    const GPtrArray *pages = adj_manual_pages();

    for (guint i = 0; i < pages->len; i++) {
        const AdjPage *page = g_ptr_array_index(pages, i);
        add_row(self, (AdjBookmark){page, 0}, adj_page_title(page), new_line(adj_page_title(page), NULL));
    }
    select_page(self);
}

/* The passage from a word or two before what was found. */
static GtkWidget *new_excerpt(const AdjPassage *passage, GRegex *pattern)
{
    const char *text = passage->text->str;
    g_autoptr(GMatchInfo) match = NULL;
    int found = 0;

    if (g_regex_match(pattern, text, G_REGEX_MATCH_DEFAULT, &match))
        g_match_info_fetch_pos(match, 0, &found, NULL);

    const char *space = found > EXCERPT_LEAD ? memchr(text + found - EXCERPT_LEAD, ' ', EXCERPT_LEAD) : NULL;
    g_autofree char *excerpt = space ? g_strconcat("…", space + 1, NULL) : g_strdup(text);
    GtkWidget *label = new_line(g_strdelimit(excerpt, "\n", ' '), "caption");

    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", EXCERPT_LINES, NULL);
    return label;
}

static void add_hit(AdjHelpWindow *self, const AdjManualHit *hit)
{
    const AdjPassage *passage = adj_page_passage(hit->best.page, hit->best.passage);
    const char *title = adj_page_title(hit->best.page);
    g_autofree char *name =
        g_str_equal(title, hit->heading) ? g_strdup(title) : g_strjoin(" › ", title, hit->heading, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    gtk_box_append(GTK_BOX(box), new_line(name, "heading"));
    if (passage->kind != ADJ_PASSAGE_HEADING)
        gtk_box_append(GTK_BOX(box), new_excerpt(passage, adj_manual_query_pattern(self->query)));
    add_row(self, hit->best, name, box);
}

static void fill_list(AdjHelpWindow *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_array_set_size(self->places, 0);
    g_clear_pointer(&self->query, adj_manual_query_free);

    self->query = adj_manual_query_new(self->sought);
    if (!self->query) {
        list_pages(self);
        return;
    }

    g_autoptr(GArray) hits = adj_manual_search(adj_manual_pages(), self->query);
    for (guint i = 0; i < MIN(hits->len, MOST_HITS); i++)
        add_hit(self, &g_array_index(hits, AdjManualHit, i));
}

/* The entry waits for a pause in the typing, so whatever needs the list at once calls this too. */
static void follow_search(AdjHelpWindow *self)
{
    const char *text = gtk_editable_get_text(self->search);

    if (g_strcmp0(text, self->sought) == 0)
        return;
    g_free(self->sought);
    self->sought = g_strdup(text);
    fill_list(self);
}

static void on_row_activated(AdjHelpWindow *self, GtkListBoxRow *row)
{
    gtk_list_box_select_row(self->list, row);
    go_to(self, g_array_index(self->places, AdjBookmark, (guint) gtk_list_box_row_get_index(row)));
}

static void on_search_activated(AdjHelpWindow *self)
{
    follow_search(self);

    GtkListBoxRow *best = gtk_list_box_get_row_at_index(self->list, 0);
    if (self->query && best)
        on_row_activated(self, best);
}

static void escape(AdjHelpWindow *self)
{
    if (*gtk_editable_get_text(self->search) == '\0') {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    gtk_editable_set_text(self->search, "");
    show_place(self, adj_help_view_get_place(self->view));
}

static void escape_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    escape(ADJ_HELP_WINDOW(widget));
}

static void follow_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjHelpWindow *self = ADJ_HELP_WINDOW(widget);
    AdjBookmark place =
        adj_manual_follow(adj_help_view_get_place(self->view).page, g_variant_get_string(parameter, NULL));

    g_return_if_fail(place.page);
    go_to(self, place);
}

static void back_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjHelpWindow *self = ADJ_HELP_WINDOW(widget);
    AdjBookmark place = g_array_index(self->trail, AdjBookmark, self->trail->len - 1);

    g_array_set_size(self->trail, self->trail->len - 1);
    show_place(self, place);
}

static void search_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GtkEditable *search = ADJ_HELP_WINDOW(widget)->search;

    gtk_widget_grab_focus(GTK_WIDGET(search));
    gtk_editable_select_region(search, 0, -1);
}

/* From the list to the page, and from anywhere else to the list. */
static void cross_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjHelpWindow *self = ADJ_HELP_WINDOW(widget);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    if (!row)
        row = gtk_list_box_get_row_at_index(self->list, 0);
    if (row && !gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(row));
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void adj_help_window_finalize(GObject *object)
{
    AdjHelpWindow *self = ADJ_HELP_WINDOW(object);

    g_clear_pointer(&self->query, adj_manual_query_free);
    g_free(self->sought);
    g_array_unref(self->places);
    g_array_unref(self->trail);
    G_OBJECT_CLASS(adj_help_window_parent_class)->finalize(object);
}

static void adj_help_window_class_init(AdjHelpWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_help_window_finalize;

    g_type_ensure(ADJ_TYPE_HELP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("help/help-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjHelpWindow, search);
    gtk_widget_class_bind_template_child(widget_class, AdjHelpWindow, list);
    gtk_widget_class_bind_template_child(widget_class, AdjHelpWindow, view);
    gtk_widget_class_bind_template_callback(widget_class, follow_search);
    gtk_widget_class_bind_template_callback(widget_class, escape);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);

    gtk_widget_class_install_action(widget_class, "help.follow", "s", follow_action);
    gtk_widget_class_install_action(widget_class, "help.back", NULL, back_action);
    gtk_widget_class_install_action(widget_class, "help.search", NULL, search_action);
    gtk_widget_class_install_action(widget_class, "help.cross", NULL, cross_action);
    gtk_widget_class_install_action(widget_class, "help.escape", NULL, escape_action);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.search", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F6, 0, "help.cross", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "help.escape", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void adj_help_window_init(AdjHelpWindow *self)
{
    /* In a group of its own, it can be read while a dialog is modal. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    self->places = g_array_new(FALSE, FALSE, sizeof(AdjBookmark));
    self->trail = g_array_new(FALSE, FALSE, sizeof(AdjBookmark));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    gtk_list_box_set_header_func(self->list, head_part, self, NULL);
    follow_search(self);
}

AdjHelpWindow *adj_help_window_present(const char *address)
{
    static AdjHelpWindow *window;

    if (!window)
        g_set_weak_pointer(&window, g_object_new(ADJ_TYPE_HELP_WINDOW, NULL));
    gtk_editable_set_text(window->search, "");
    gtk_widget_activate_action(GTK_WIDGET(window), "help.follow", "s", address);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

AdjBookmark adj_help_window_get_place(AdjHelpWindow *self)
{
    g_return_val_if_fail(ADJ_IS_HELP_WINDOW(self), (AdjBookmark){0});

    return adj_help_view_get_place(self->view);
}

static void help_action(GtkWidget *window, const char *name, GVariant *parameter)
{
    g_autofree char *address = adj_help_topic(window);

    adj_help_window_present(address);
}

void adj_help_install(GtkWidgetClass *window_class)
{
    gtk_widget_class_install_action(window_class, "win.help", NULL, help_action);
    gtk_widget_class_add_binding_action(window_class, GDK_KEY_F1, 0, "win.help", NULL);
}
